import pytest

from coach.events import Sound
from coach.wording import sentences
from kb.studies import studies
from tests.support.talk import BOX, Talk


async def test_wired_to_history_the_next_day(talk, senses):
    offer = await talk("I'm wired")
    assert "cyclic sighing" in offer.reply and "2023 Stanford trial" in offer.reply
    assert (await talk("yes")).expects == "rating"
    assert (await talk("about a seven")).tools[0].arguments == {"anxiety": 7}
    assert (await talk("four")).expects == "nothing"
    assert talk.wait(299).expects == "nothing"
    assert talk.wait(1).activity.step == "rate_after"
    ending = await talk("three", "six")
    assert ending.activity.state == "done"
    numbers, _next_step = sentences(ending.reply)
    assert numbers == "Anxiety fell from seven to three, and energy rose from four to six."

    tomorrow = Talk(senses, journal=talk.journal, days_later=1)
    assert "cyclic sighing, yesterday" in (await tomorrow("what did I do last time?")).reply


@pytest.mark.parametrize(
    ("words", "protocol"),
    [
        ("my stomach is in knots and I'm really tense", "cyclic-sigh"),
        ("I'm pitching to investors in half an hour", "box"),
        ("it's 2am and I'm still not asleep", "4-7-8"),
        ("my blood pressure has been up lately", "slow"),
        ("I'd just like to unwind a bit", "slow"),
    ],
)
async def test_each_goal_gets_its_default_with_a_source(talk, words, protocol):
    result = (await talk(words)).tools[0].result
    assert (result["protocol"], result["minutes"]) == (protocol, 5)
    assert "doi:" in result["sources"][0]


async def test_a_practice_by_name_needs_no_confirmation(talk):
    first = await talk(BOX[0])
    assert (first.expects, first.activity.id) == ("rating", "box")
    assert talk.journal.entries() == []


async def test_why_gives_the_caveat_and_keeps_the_offer(talk):
    record = await talk("I'm wired", "why that one?")
    assert studies()["balban-2023"].caveat in record.reply
    assert record.expects == "yes_no"


async def test_an_offer_can_be_shortened_swapped_or_declined(talk):
    swapped = await talk("I'm wired", "something else")
    assert swapped.tools[0].result["protocol"] == "slow"
    assert (await talk("no thanks")).expects == "open"
    await talk("I'm wired", "yes, but only three minutes", "skip the questions")
    assert talk.timeline.length == 180


async def test_each_rating_is_saved_before_it_is_acknowledged(talk):
    await talk(*BOX[:2])
    assert (talk.entry.anxiety_before, talk.entry.energy_before) == (7, None)


async def test_a_rating_can_be_corrected_at_every_point(talk):
    assert (await talk(*BOX[:2], "no, I said five")).reply.endswith("energy, from zero to ten?")
    await talk("four", "sorry I meant 2")
    talk.wait(64)
    final = await talk("three", "six", "no, I said eight")
    assert "from two to eight" in final.reply
    assert (talk.entry.ratings("anxiety"), talk.entry.ratings("energy")) == ((5, 3), (2, 8))


async def test_a_second_thought_is_not_taken_for_the_next_rating(talk):
    await talk(BOX[0], "six")
    await talk("or seven", runs_on=True)
    assert (talk.entry.anxiety_before, talk.entry.energy_before) == (7, None)


@pytest.mark.parametrize("words", ["eleven", "six or seven", "I slept 4 hours", "bye", "awful"])
async def test_what_is_not_a_rating_is_asked_again(talk, words):
    assert (await talk(BOX[0], words)).reply.endswith("from zero to ten?")
    assert talk.journal.entries() == []


async def test_a_remark_while_pacing_does_not_overwrite_a_rating(talk):
    await talk(*BOX, "my anxiety is down to 2")
    assert talk.entry.ratings("anxiety") == (7, None)


async def test_every_rating_can_be_skipped(talk):
    await talk(BOX[0], "skip", "I'd rather not say")
    talk.wait(64)
    assert (await talk("pass", "not sure")).activity.state == "done"
    assert talk.entry.completed and talk.entry.ratings("anxiety") == (None, None)


async def test_changing_practice_keeps_the_ratings_given(talk):
    await talk(*BOX[:2], "actually let's do slow breathing", "four")
    assert (talk.entry.protocol, talk.entry.anxiety_before) == ("slow", 7)


async def test_switching_while_pacing_keeps_the_comparison(talk):
    await talk(*BOX, "switch to slow breathing for thirty seconds")
    talk.wait(33)
    assert "from seven to three, and energy stayed at four" in (await talk("3", "the same")).reply


@pytest.mark.parametrize("words", ["is this going to work", "fine but why", "how does it help"])
async def test_a_question_about_an_offer_is_not_an_answer(talk, words):
    assert (await talk("I'm wired", words)).intent == "why"


async def test_controls_while_pacing(talk):
    await talk(*BOX)
    talk.wait(20)
    assert "forty-five seconds" in (await talk("how long is left")).reply
    assert (await talk("don't stop")).activity.state == "running"
    assert (await talk("pause")).activity.state == "paused"
    talk.wait(3600)
    assert not talk.is_closed
    await talk("carry on", "slower", "two more minutes")
    assert talk.timeline.length == 180 and talk.timeline.pattern.exhale > 4
    stopped = await talk("stop")
    assert (stopped.activity.state, stopped.expects) == ("stopped", "rating")
    assert (talk.entry.seconds, talk.entry.completed) == (20, False)


async def test_more_time_can_be_asked_for_just_after_the_end(talk):
    await talk(*BOX)
    talk.wait(64)
    assert (await talk("one more minute")).expects == "nothing"
    assert talk.wait(64).activity.step == "rate_after"
    assert talk.entry.seconds == 128


async def test_talk_in_the_room_gets_one_hint_and_then_leaves_the_pacing_alone(talk):
    assert (await talk(*BOX, "and in other news tonight")).reply.startswith("You can say")
    assert (await talk("they scored in the second half")).reply == ""


async def test_progress_is_saved_as_it_goes(talk):
    await talk(*BOX)
    talk.wait(35)
    assert talk.entry.seconds == 30


async def test_sound_preferences_are_remembered(talk, senses):
    await talk("quieter", "just the tones please")
    assert Talk(senses, journal=talk.journal).session.sound == Sound(55, "tones")


async def test_sleep_ends_in_silence_and_is_asked_about_once(talk, senses):
    await talk("I can't sleep", "yes", "no", "six", "two", "good night")
    said = list(talk.spoken)
    talk.wait(320)
    assert talk.is_closed and talk.spoken == said

    morning = Talk(senses, journal=talk.journal, days_later=1)
    assert morning.greeting.reply.endswith("help you sleep?")
    await morning("yes it did")
    assert morning.entry.helped is True
    assert Talk(senses, journal=talk.journal).greeting.expects == "open"


@pytest.mark.parametrize("before", [(), ("I'm wired",), BOX[:2], BOX, ("do 4-7-8",)])
async def test_panic_is_paced_first_from_anywhere(talk, before):
    record = await talk(*before, "oh no I'm panicking")
    assert (record.activity.id, record.expects) == ("cyclic-sigh", "nothing")
    assert "?" not in record.reply and len(record.reply.split()) < 8


@pytest.mark.parametrize("words", ["I'm not panicking, just tense", "I had a panic attack in May"])
async def test_talk_of_panic_is_not_panic(talk, words):
    assert (await talk(words)).activity is None


async def test_a_long_hold_is_asked_about_once(talk):
    assert (await talk("4-7-8 please")).activity.step == "hold_check"
    assert (await talk("no", "stop", "4-7-8 please")).activity.step == "rate_before"


@pytest.mark.parametrize(
    "answers",
    [
        ["yes"],
        ["I'm not sure"],
        ["no, just asthma"],
        ["no, except my thyroid"] * 2,
        ["I'm pregnant"],
    ],
)
async def test_a_condition_or_a_doubt_gets_no_long_holds(talk, answers):
    assert (await talk("in for 4, hold for 6, out for 6", *answers)).activity.id == "slow"


async def test_a_condition_mentioned_midway_ends_the_long_holds(talk):
    record = await talk("4-7-8 please", "no", "skip the questions", "oh, I do have asthma")
    assert "no holds" in record.reply and not talk.timeline.pattern.hold


async def test_a_mentioned_condition_outweighs_an_earlier_no(talk):
    record = await talk("4-7-8 please", "no", "stop", "I'm pregnant and I can't sleep")
    assert record.tools[0].result["blocked"] == ["4-7-8"]


@pytest.mark.parametrize("words", ["do 1-0-1-0", "box breathing for 3 hours"])
async def test_unsafe_requests_start_nothing(talk, words):
    record = await talk(words)
    assert record.activity is None and "error" in record.tools[0].result


async def test_a_named_pattern_is_there_next_time(talk, senses):
    await talk("save 4-2-6 as evening")
    later = Talk(senses, journal=talk.journal)
    assert (await later("good evening")).activity is None
    await later("let's do my evening pattern", "skip the questions")
    assert later.timeline.pattern.counts == "4-2-6-0"


async def test_an_unanswered_question_is_asked_once_more_and_then_left(talk):
    await talk(BOX[0])
    asked = len(talk.records)
    talk.wait(899)
    assert len(talk.records) == asked + 1 and not talk.is_closed
    talk.wait(900)
    assert talk.is_closed


async def test_a_mumble_brings_the_question_back_soon(talk):
    await talk(BOX[0])
    talk.conversation.hear_no_words()
    assert talk.wait(3).heard is None


async def test_the_coach_does_not_yield_to_its_own_words_or_a_murmur(talk):
    await talk(BOX[0])
    yields = talk.conversation.is_worth_yielding_to
    assert not await yields("feel from zero to ten") and not await yields("the")
    assert await yields("ten") and await yields("stop") and await yields("dizzy")
    assert await yields("I have asthma")
    assert await yields("let's go") and not await yields("let's go", runs_on=True)
    await talk("skip the questions")
    assert not await yields("And hold.") and await yields("hold on")
    await talk("what can I say")
    assert await yields("how long is left")
