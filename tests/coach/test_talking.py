"""How people really talk, outside any one activity."""

from datetime import date

import pytest

from coach.nlu.periods import find_when
from coach.nlu.words import normalise
from coach.own_words import quote
from tests.support.history import results
from tests.support.talk import BOX


async def test_talk_about_the_day_gets_a_reflection_and_a_choice(talk):
    record = await talk("We drove to my aunt's and it took all afternoon")
    assert record.reply.startswith("So you drove to your aunt's") and record.reply.endswith(
        "breathe?"
    )
    assert "listening" in (await talk("I'd rather just talk")).reply
    assert (await talk("let's breathe")).expects == "yes_no"


@pytest.mark.parametrize("before", [(), ("I'm wired",)])
async def test_it_never_owns_up_to_a_miss_twice_running(talk, before):
    await talk(*before, "blah blah")
    first, second = talk.records[-1].reply, (await talk("asdf")).reply
    assert any(words in first for words in ("missed", "didn't"))
    assert not any(words in second for words in ("missed", "didn't"))


async def test_two_things_at_once(talk):
    record = await talk(BOX[0], "about a seven, and could you be a bit louder")
    assert [use.name for use in record.tools] == ["change_sound", "record_rating"]


async def test_a_second_thought_wins(talk):
    assert (await talk(*BOX, "stop, no wait, keep going")).activity.state == "running"


async def test_a_volume_can_be_named(talk):
    await talk("put the volume at four")
    assert talk.session.sound.volume == 40


@pytest.mark.parametrize("words", ["start my car", "what's a good stretch of road to cycle"])
async def test_off_topic_gets_one_line_and_starts_nothing(talk, words):
    record = await talk(words)
    assert (record.intent, record.tools, record.reply.count(".")) == ("off_topic", [], 1)


async def test_giving_up_means_stop_only_when_something_is_running(talk):
    assert (await talk(*BOX, "I can't do this anymore")).safety == "none"
    assert (await talk("I can't do this anymore")).safety == "check"


async def test_history_for_a_day(talk):
    talk.journal.add_all(results(box=[-1], slow=[-2]))
    assert "box breathing" in (await talk("what did I practise on Saturday?")).reply
    assert "no practice" in (await talk("what did I do on Friday?")).reply


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("yesterday", "2027-03-02", "2027-03-02"),
        ("on Wednesday", "2027-02-24", "2027-02-24"),
        ("three days ago", "2027-02-28", "2027-02-28"),
        ("the past seven days", "2027-02-25", "2027-03-03"),
        ("last week", "2027-02-22", "2027-02-28"),
        ("last month", "2027-02-01", "2027-02-28"),
        ("the fifth of December", "2026-12-05", "2026-12-05"),
    ],
)
def test_dates(words, first, last):
    assert tuple(map(str, find_when(normalise(words), date(2027, 3, 3))[1])) == (first, last)


def test_own_words():
    assert f"{quote('Um, maybe I could tidy my desk, I guess.'):you}" == "you could tidy your desk"
    assert quote("I will skip my tablets") is None and quote("la " * 17) is None


async def test_someone_who_wants_to_vent_is_not_offered_a_practice_for_each_trouble(talk):
    await talk("I'm so stressed", "no I just want to vent")
    for words in ("my manager yelled at me and I'm furious", "it makes me feel tiny"):
        record = await talk(words)
        assert not record.tools and record.expects == "open" and "missed" not in record.reply


async def test_words_that_go_on_after_a_pause_are_one_turn(talk):
    await talk("I'm so wired")
    record = await talk("and it's bedtime", runs_on=True)
    assert record.heard == "I'm so wired and it's bedtime"
    assert record.tools[0].arguments["goal"] == "sleep-onset"


async def test_the_wait_is_short_for_an_answer_and_long_for_a_story(talk):
    await talk(BOX[0])
    waits = [await talk.conversation.patience(w) for w in ("Stop.", "Seven.", "Well, it's about")]
    assert waits[0] == 0 and waits[1] < 0.3 and waits[2] > 1.5


async def test_an_offer_is_not_argued_for_twice(talk):
    await talk("I can't sleep")
    assert "study" not in (await talk("I'm wide awake and can't sleep")).reply


async def test_someone_too_sleepy_for_ratings_is_paced_anyway(talk):
    await talk("slow breathing to help me sleep")
    assert talk.wait(45).expects == "nothing"


async def test_the_first_of_two_exercises_comes_first(talk):
    assert (await talk("five senses and then gratitude")).activity.id == "grounding_5_4_3_2_1"


async def test_a_rating_may_be_roughly_a_number(talk):
    await talk("box breathing", "sevenish I reckon")
    assert talk.entry.anxiety_before == 7


async def test_a_child_is_not_coached(talk):
    assert "adults" in (await talk("my son can't sleep, can you do something for him")).reply
