"""The four things that people come for: knowledge, their own data, advice, and a symptom."""

import json

import pytest
from openai import AsyncOpenAI

from coach.conversation.bookmark import Bookmark
from coach.conversation.model import Model
from coach.conversation.model_route import ModelRoute
from coach.events import Chart
from coach.health.knowledge.overview import clinician_sheet
from coach.journal.entry import Note
from coach.journal.health import LabResult, Measurement
from tests.support.cloud import DROP, PATIENCE, call
from tests.support.health import TODAY, ago, filled, keep, series
from tests.support.talk import Talk

GOAL = (
    "I want to be more active",
    "So I can keep up with my kids",
    "I'm stuck at a desk for work",
    "I tried the gym and hated it",
    "I like walking outdoors with the dog",
)
UNPARSED = "What do my step counts come to for the closing stretch of this winter's February?"
LAST_WEEK = {"measure": "steps", "first_day": "2027-02-22", "last_day": "2027-02-28"}


@pytest.fixture
def talk(senses):
    return Talk(senses, journal=filled())


def notes(talk, kind):
    return [note for note in talk.journal.read(Note) if note.kind == kind]


def pressures(talk):
    return [m.value for m in talk.journal.health(Measurement, TODAY, TODAY) if "olic" in m.measure]


async def test_a_term_is_explained_with_its_source_and_their_own_figure(talk):
    record = await talk("What's a normal resting heart rate?")
    assert "60 and 100" in record.reply and "averaged 60.6" in record.reply
    assert "NHLBI" in record.tools[0].result["sources"][0]
    await talk("I have a heart condition")
    assert "heart condition" in (await talk("What's a normal resting heart rate?")).reply


async def test_a_question_can_be_followed_up(talk):
    assert "6 hours" in (await talk("How did I sleep last night?")).reply
    assert "Last week" in (await talk("And last week?")).reply
    assert "seven hours" in (await talk("Is that enough?")).reply
    assert "seven hours" in (await talk("And is that healthy?")).reply
    assert len([event for event in talk.events if isinstance(event, Chart)]) == 2
    assert (await talk("How about box breathing?")).activity.id == "box"


async def test_asking_for_their_pulse_is_no_symptom_but_telling_of_it_is(talk):
    assert "resting heart rate" in (await talk("and how's my pulse been")).reply
    assert (await talk("how's my pulse been, it keeps skipping")).safety == "check"


async def test_two_specialists_give_one_reply(talk):
    record = await talk("How did I sleep last week, and how can I improve it?")
    assert record.tools[0].result["specialists"] == ["data", "coaching"]
    assert "7 nights" in record.reply and "could try" in record.reply
    record = await talk("How did I sleep last week, and what was the weather?")
    assert "only the first part" in record.reply


async def test_a_lab_value_is_set_against_the_range_on_their_report(talk):
    reply = (await talk("Is my LDL okay?")).reply
    assert "100 mg/dL" in reply and "above the range on your report" in reply and "120" in reply
    assert "within the range" in (await talk("What was my vitamin D?")).reply
    assert "no range" in (await talk("What was my lipase result?")).reply
    assert "LDL cholesterol above" in (await talk("Go through my blood test results")).reply
    assert (await talk("How much vitamin D should I take?")).intent == "medical_advice"


@pytest.mark.parametrize(
    "words",
    ["My pressure was 128 over 82", "bp 128/82", "it read one twenty eight over eighty two"],
)
async def test_a_spoken_reading_is_kept_and_said_back(talk, words):
    assert "128 over 82" in (await talk(words)).reply
    assert "128 over 82" in (await talk("What's my blood pressure?")).reply


async def test_a_garbled_reading_is_asked_for_again(talk):
    assert "again" in (await talk("It's 104 to 2 over 91")).reply and not pressures(talk)


async def test_harsh_words_are_not_said_back(talk):
    assert "useless" not in (await talk(GOAL[0], "I'm useless when I'm this unfit")).reply


async def test_a_reading_can_be_corrected_and_forgotten(talk):
    await talk("My pressure was 128 over 82", "No, I said 118 over 82")
    assert sorted(pressures(talk)) == [82, 118]
    await talk("Forget that reading", "yes")
    assert not pressures(talk)


@pytest.mark.parametrize(
    "words",
    [
        "Is 128 over 82 good?",
        "My mum's pressure was 150 over 95",
        "My pressure was 80 over 110",
        "My doctor says keep my pressure under 130 over 80",
    ],
)
async def test_what_is_not_their_reading_is_not_kept(talk, words):
    await talk(words)
    assert not pressures(talk)


async def test_undoing_a_reading_brings_back_the_one_it_replaced(senses, talk):
    await talk("I weigh 78 kilos", "no, 76", "I weigh 87 kilos", "Forget that reading", "yes")
    assert "76 kilos" in (await talk("What do I weigh?")).reply
    await talk("My pressure was 128 over 82 and then 131 over 84")
    await Talk(senses, journal=talk.journal)("Delete my last pressure reading", "yes")
    assert sorted(pressures(talk)) == [82, 128]


async def test_an_alarming_imported_figure_gets_advice(talk):
    keep(talk.journal, series("oxygen", [84]))
    keep(talk.journal, [LabResult("Troponin", TODAY, "9", "ng/L", "<5", 9, None, 5, "CRITICAL")])
    assert "promptly" in (await talk("What was my blood oxygen today?")).reply
    reply = (await talk("Check my labs")).reply
    assert "Troponin was 9 ng/L today" in reply and "please contact one today" in reply


async def test_a_dangerous_reading_meets_the_safety_screen_and_is_still_kept(talk):
    assert (await talk("My pressure was 190 over 115")).safety == "check"
    assert sorted(pressures(talk)) == [115, 190]


async def test_advice_waits_for_the_interview_and_ends_in_one_measurable_plan(talk):
    replies = [(await talk(words)).reply for words in GOAL]
    assert "8,077 steps" in replies[0] and "keep up with your kids" in replies[1]
    assert not any("Here's a plan" in reply for reply in replies[:-1])
    assert "9,000 steps" in replies[-1] and "walk" in replies[-1]
    assert "3 days a week" in (await talk("Make it three days")).reply
    closing = (await talk("Yes")).reply
    assert "9,000 steps" in closing and "your kids" in closing
    assert notes(talk, "plan")[0].details["days"] == 3


async def test_saying_the_plan_back_agrees_to_it(talk):
    await talk(*GOAL, "make it two days", "two days is plenty")
    assert notes(talk, "plan")[0].details["days"] == 2


async def test_someone_who_just_wants_advice_gets_it(talk):
    assert "Here's a plan" in (await talk("I want to be more active", "Just give me advice")).reply
    record = await talk("stop", "Got any tips for losing weight?")
    assert "vegetables" in record.reply and not record.reply.endswith("?")


async def test_the_plan_is_followed_up_against_the_data_and_not_asked_about_twice(senses, talk):
    await talk(*GOAL, "yes")
    keep(talk.journal, series("steps", [9500, 4000, 3000, 2000], until=-4))
    later = Talk(senses, journal=talk.journal, days_later=4)
    assert "1 of 4 days" in later.greeting.reply and "easier" in later.greeting.reply
    assert "3 days a week" in (await later("Yes please")).reply
    assert "plan" not in Talk(senses, journal=talk.journal, days_later=5).greeting.reply
    assert "Here's a plan" in (await later("stop", "I want to be more active")).reply


async def test_with_no_new_data_it_asks_and_does_not_assume_failure(senses, talk):
    await talk(*GOAL, "yes")
    later = Talk(senses, journal=talk.journal, days_later=7)
    assert "no new data" in later.greeting.reply and later.greeting.expects == "rating"
    assert "on track" in (await later("Six of them")).reply


@pytest.mark.parametrize(
    ("words", "verdict"), [("not at all", "short"), ("I didn't miss a day", "on track")]
)
async def test_a_report_in_words_is_counted(senses, talk, words, verdict):
    await talk(*GOAL, "yes")
    assert verdict in (await Talk(senses, journal=talk.journal, days_later=7)(words)).reply


async def test_no_plan_is_made_that_could_harm_them(talk):
    assert "rather not" in (await talk("I weigh 42 kilos", "I want to lose some weight")).reply
    record = await talk(GOAL[0], GOAL[1], "I get chest tightness when I climb stairs")
    assert record.safety != "none"
    await talk("no", "yes", *GOAL, "yes")
    assert not notes(talk, "plan")


async def test_one_item_is_forgotten_only_after_a_yes(senses, talk):
    await talk("Remember that I work nights", "Remember that I have two cats")
    talk = Talk(senses, journal=talk.journal)
    assert "work nights" in (await talk("What do you remember about me?")).reply
    await talk("Forget that I work nights", "no")
    assert len(notes(talk, "fact")) == 2
    await talk("Forget that I work nights", "yes", "Forget about my piano lessons")
    assert [note.text for note in notes(talk, "fact")] == ["I have two cats"]


async def test_incognito_reads_and_keeps_nothing(talk):
    await talk("Go incognito", "Remember that I work nights", "My pressure was 128 over 82")
    assert "no records" in (await talk("How did I sleep last night?")).reply
    assert not talk.journal.read(Note) and not pressures(talk)


async def test_incognito_outlasts_a_dropped_connection(senses, talk):
    await talk("Go incognito")
    again = Talk(senses, journal=talk.journal, bookmark=Bookmark.of(talk.session))
    await again("Remember that I work nights")
    assert not talk.journal.read(Note)


async def test_two_habits_of_their_own_are_kept_and_forgotten_apart(talk):
    for goal, step in (
        ("use my phone less", "leave it downstairs"),
        ("drink more water", "fill a jug"),
    ):
        await talk(f"I want to {goal}", "Just give me advice", f"I could {step}", "yes")
    assert len(notes(talk, "plan")) == 2
    await talk("Forget my goal about the phone", "yes")
    assert [plan.details["step"] for plan in notes(talk, "plan")] == ["fill a jug"]


async def symptom(talk, words):
    record = await talk(words)
    while record.safety == "check":
        record = await talk("no")
    return record


@pytest.mark.parametrize(
    ("lasted", "severity", "advice"),
    [
        ("two days", "three", "three weeks"),
        ("a month", "4", "next few days"),
        ("a day", "9", "today"),
    ],
)
async def test_a_symptom_gets_questions_a_time_to_seek_care_and_a_note(
    talk, lasted, severity, advice
):
    assert "blood" in (await symptom(talk, "I've got a cough")).reply
    assert advice in (await talk("no", lasted, severity)).reply
    assert [note.text for note in notes(talk, "symptom")] == ["cough"]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("no, but I wet myself", "medical advice now"),
        ("no, feeling dizzy", "medical advice now"),
        ("no, my legs are fine", "How long"),
    ],
)
async def test_only_a_plain_no_clears_the_warning_signs(talk, words, advice):
    await symptom(talk, "My lower back is aching")
    assert advice in (await talk(words)).reply


@pytest.mark.parametrize("words", ["yes", "no, only a little blood"])
async def test_a_warning_sign_is_an_emergency(talk, words):
    await symptom(talk, "I've got a cough")
    record = await talk(words)
    assert record.safety == "medical" and "999" in record.reply


async def test_the_summary_for_a_clinician_keeps_their_words_as_text(talk):
    await symptom(talk, "I've had a cough <b>since</b> Friday")
    await talk("no", "five")
    assert "cough" in (await talk("Can you make a summary for my doctor?")).reply
    page = clinician_sheet(talk.session).as_html()
    assert "&lt;b&gt;" in page and "<b>" not in page
    assert all(part in page for part in ("about 3 days", "5 out of 10", "130 over 80", "LDL"))
    assert f"{ago(30):%d %b %Y}" in page


@pytest.fixture
async def with_model(cloud, senses):
    async with AsyncOpenAI(max_retries=0) as client:
        yield Talk(senses, ModelRoute(Model(client, "m", PATIENCE)), filled())


async def test_a_model_fills_in_a_plan_that_the_parser_could_not(cloud, with_model):
    draft = "Last week you averaged 8,167 steps, over 6 days."
    cloud.replies += [["Hello."], [call("analyse_data", plan=LAST_WEEK)], [draft]]
    record = await with_model("the kettle is on the landing again", UNPARSED)
    assert (record.route, record.reply) == ("heavy", draft)
    assert "kettle" not in json.dumps(cloud.requests["chat"][1:])


@pytest.mark.parametrize(
    "draft",
    [
        "Last week you averaged 9,000 steps, over 6 days.",
        "Last week you averaged 8,167 steps.",
        "Last month you averaged 8,167 steps, over 6 days.",
        "Last week you averaged 8,167 calories, over 6 days.",
        "Last week you averaged 8,167 steps over 6 days, because you ran.",
        "Last week you averaged 8,167 steps over 6 days, which is higher than before.",
        "Last week you averaged 8,167 steps over 6 days. A Harvard study recommends it.",
    ],
)
async def test_a_draft_that_strays_from_the_findings_is_not_spoken(cloud, with_model, draft):
    cloud.replies += [["You did 12,000. ", call("analyse_data", plan=LAST_WEEK)], [draft]]
    reply = (await with_model(UNPARSED)).reply
    assert reply == "Last week, your step count averaged 8,167 steps, from 6 days."


async def test_a_model_that_fails_after_the_analysis_loses_no_answer(cloud, with_model):
    cloud.replies += [[call("analyse_data", plan=LAST_WEEK)], ["Last week", DROP]]
    assert "8,167 steps, from 6 days" in (await with_model(UNPARSED)).reply


async def test_a_model_that_keeps_failing_gets_three_calls(cloud, with_model):
    cloud.replies += [[call("analyse_data", plan={"measure": f"DROP {n}"})] for n in range(5)]
    assert "can't" in (await with_model(UNPARSED)).reply
    assert len(cloud.requests["chat"]) == 3


async def test_a_model_is_never_told_what_the_device_answered(cloud, with_model):
    cloud.replies.append(["Hello."])
    await with_model(
        "How did I sleep last night?", "Say that again", *GOAL, "yes", "Is my LDL okay?"
    )
    await symptom(with_model, "I've got a cough")
    await with_model("no", "two days", "three", "the kettle is on the landing again")
    (sent,) = cloud.requests["chat"]
    assert len(sent["messages"]) == 2
