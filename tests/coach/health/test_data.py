from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.health.orchestrator import consult
from coach.journal.database import open_database
from coach.journal.entry import Entry
from coach.journal.store import Journal
from coach.nlu.periods import find_when
from coach.nlu.words import normalise
from coach.session import Session
from tests.support.health import TODAY, filled, keep, series
from tests.support.postgres import postgres
from tests.support.talk import NOW

ANSWERS = {
    "how many steps did I take yesterday": 6000,
    "average steps over the last 3 days": 5500,
    "how many steps did I do in the last three days?": 11000,
    "how many hours did I sleep last night": 6,
    "how long did I sleep on Saturday night": 421,
    "what was my median sleep in the past 3 nights": 362,
    "how many days did I hit 10k steps last week": 2,
    "how many nights did I get under six and a half hours in the last 4 days": 2,
    "how far did I run in kilometres": 17,
    "when was my longest run": "2027-02-21",
    "what was my average heart rate on my last run": 150,
    "what's my best running pace": 5,
    "how many runs were over 10 km": 1,
    "how many days did I exercise": 2,
    "how many workout days did I have": 2,
    "how many days since my last bike ride": 8,
    "how many blood pressure readings do I have": 3,
    "how long do my runs last on average": 45,
    "how many times did I exercise": 3,
    "how many times did I swim last week": 0,
    "how many rest days did I have last week": 6,
    "total run time on days when I slept more than 7 hours": 30,
    "what kinds of exercise did I do": "Outdoor Bike, Running",
    "what's my blood pressure": 130,
    "average diastolic in the morning": 80,
    "how many of my pressure readings were 130 or more": 2,
    "which day of the week do I walk the most steps": "Tuesday",
    "average steps last week, excluding weekends": 8600,
    "longest streak of days over 8000 steps": 3,
    "how many minutes of breathing did I do last week": 15,
    "anything unusual in my HRV this month or not": 0,
    "anything unusual in my HRV last week": 1,
    "I've been shattered, how did I sleep last night?": 360,
}


class Asker:
    def __init__(self, journal):
        self.session = Session(journal, now=lambda: NOW)

    def ask(self, question):
        return consult(self.session, question).answer


@pytest.fixture(scope="module")
def data():
    return Asker(filled())


def specialist_of(records):
    keep(journal := Journal(open_database(None)), records)
    return Asker(journal)


@pytest.mark.parametrize(("question", "value"), ANSWERS.items())
def test_questions_get_their_figure(data, question, value):
    assert data.ask(question).value == value


def test_postgresql_gives_the_same_answers(data):
    with postgres() as url:
        engine = open_database(url)
        other = Asker(filled(Journal(engine)))
        for question in [
            *ANSWERS,
            "do I sleep better on days I breathe",
            "are my steps tied to HRV",
        ]:
            assert other.ask(question).reply == data.ask(question).reply
        engine.dispose()


def test_an_answer_names_its_period_and_its_days_and_has_a_chart(data):
    answer = data.ask("what were my average steps in the last 7 days")
    assert "last 7 days" in answer.reply and "6 days" in answer.reply
    assert len(answer.chart.points) == 6 and answer.chart.points[-1] == ("2027-03-01", 5000)


def test_practice_is_set_against_the_night_that_follows_it(data):
    answer = data.ask("Do I sleep better on days I breathe?")
    assert answer.value == pytest.approx(60, abs=3) and answer.details["verdict"] == "up"
    assert "29 nights" in answer.reply and "doesn't show that one causes" in answer.reply


def test_a_plain_table_is_joined_on_its_own_dates_and_a_practice_on_its_local_day():
    journal = Journal(open_database(None))
    keep(journal, series("sleep", [400, 500, 300], source="table"))
    journal.save(Entry(datetime.fromisoformat("2027-02-28T23:30-08:00"), "box", seconds=60))
    assert Asker(journal).ask("my sleep on days I breathe").value == 500


def test_trends_and_links_need_enough_days_and_more_than_chance(data):
    assert data.ask("is my resting heart rate going down").details["verdict"] == "down"
    assert data.ask("is my step count going up").details["verdict"] == "unclear"
    assert data.ask("is my sleep linked to my steps").details["verdict"] == "unclear"
    for question in (
        "did my sleep trend up last week",
        "was my sleep linked to my steps last week",
    ):
        answer = data.ask(question)
        assert answer.value is None and "at least" in answer.reply
    assert "too few" in data.ask("did I sleep more at the weekend than on weekdays last week").reply


@pytest.mark.parametrize(
    "question",
    [
        "how many steps did I take on rainy days",
        "how many steps did my wife take",
        "my average sleep, only when travelling",
        "how many steps and how much sleep yesterday",
        "how many times did I wake up last night",
        "why was my sleep so short",
        "how well am I going to sleep tonight",
        "how many rainy days did I run",
        "my top three step days",
        "how many days did I get under 4000 steps or under 6 hours of sleep",
        "my steps the day before a run",
        "how many steps will I take tomorrow",
        "my steps on February 30th",
        "what is a normal resting heart rate",
        "how much sleep do I need",
        "my sleep in kilometres",
        "my steps " * 100,
    ],
)
def test_it_would_rather_not_answer_than_drop_a_part(data, question):
    answer = data.ask(question)
    assert answer.value is None and "can't" in answer.reply


def test_missing_data_is_never_zero():
    old = specialist_of(series("steps", [4000], until=40))
    for question in ("total steps last week", "how many days did I get over 100 steps last week"):
        answer = old.ask(question)
        assert answer.value is None and "January 20th" in answer.reply
    assert "no records" in old.ask("my weight").reply


def test_one_person_never_sees_another(data):
    engine = open_database(None)
    filled(Journal(engine, "someone"))
    mine = Asker(Journal(engine))
    assert all(mine.ask(question).value is None for question in ANSWERS)


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("the last 7 days", "2027-02-23", "2027-03-01"),
        ("last week", "2027-02-22", "2027-02-28"),
        ("in the last week", "2027-02-23", "2027-03-01"),
        ("on Monday", "2027-02-22", "2027-02-22"),
        ("in December", "2026-12-01", "2026-12-31"),
        ("since the second of February", "2027-02-02", "2027-03-01"),
        ("from December 20th to January 5th", "2026-12-20", "2027-01-05"),
        ("between the 3rd and the 9th of January 2025", "2025-01-03", "2025-01-09"),
        ("the first week of February", "2027-02-01", "2027-02-07"),
        ("last year", "2026-01-01", "2026-12-31"),
    ],
)
def test_periods(words, first, last):
    assert find_when(normalise(words), TODAY)[1] == tuple(map(date.fromisoformat, (first, last)))


PIECES = [
    *{word for question in ANSWERS for word in question.split()},
    *("than", "versus", "not", "between", "and", "or", "first", "0", "9999", "11 pm", "bedtime"),
    *("linked to", "after", "a week", "which month", "before 1999", "trend", "share of days", ","),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(sorted(PIECES)), max_size=9), st.text(max_size=3))
def test_any_words_get_a_reply(data, pieces, noise):
    assert data.ask(" ".join([*pieces, noise] if len(pieces) == 3 else pieces)).reply


@settings(max_examples=40)
@given(st.lists(st.none() | st.integers(1, 30000), min_size=2, max_size=20), st.integers(1, 25))
def test_figures_agree_with_plain_arithmetic(steps, days):
    data = specialist_of(series("steps", [1, *steps]))
    worn = [each for each in [1, *steps][-days:] if each]
    total = data.ask(f"total steps in the last {days} days").value
    over = data.ask(f"how many days did I walk over 9,000 steps in the last {days} days").value
    assert (total, over) == ((sum(worn), sum(n > 9000 for n in worn)) if worn else (None, None))


@given(st.data())
def test_a_word_that_changes_nothing_changes_nothing(data, drawn):
    question = drawn.draw(st.sampled_from(list(ANSWERS)))
    opener = drawn.draw(st.sampled_from(["please", "hey", "okay so", "quick question,"]))
    assert data.ask(f"{opener} {question.upper()}").value == ANSWERS[question]
