"""What the coach remembers from one conversation to the next, and what it asks unprompted."""

import pytest

from coach.breath import profile
from coach.journal.entry import Feedback
from kb.answers import answers
from tests.support.history import daily, done, results
from tests.support.talk import BOX, Talk


@pytest.fixture
def again(talk, senses):
    return lambda days=1: Talk(senses, journal=talk.journal, days_later=days)


async def practise(talk, before="7", after="3"):
    await talk(BOX[0], before, "4")
    talk.wait(64)
    return await talk(after, "5")


def kept(talk, kind):
    return [each.value for each in talk.journal.read(Feedback) if each.kind == kind]


async def test_an_offer_uses_history_added_during_the_conversation(talk):
    talk.journal.add_all(results(slow=[-3] * 4))
    offer = await talk("I'm wired")
    assert offer.tools[0].result["personal"] and "override" in offer.reply
    assert "not a trial" in (await talk("why?")).reply
    assert (await talk("yes")).activity.id == "slow"


async def test_offers_taken_and_turned_down_are_counted(talk):
    await talk("I'm wired", "something else", "yes", "stop", "I need to focus", "no")
    assert kept(talk, "offer") == [None, 1, None]


async def test_a_red_flag_is_raised_at_once_and_followed_up_once(talk, again):
    assert "clinician" in (await practise(talk, "4", "7")).reply
    assert "clinician" not in (await talk("I'm wired")).reply
    later = again()
    assert later.greeting.reply.endswith("clinician about it?")
    await later("yes I have")
    assert kept(talk, "red_flag") == [1] and again(2).greeting.expects == "open"


async def test_a_corrected_rating_withdraws_its_red_flag(talk):
    await practise(talk, "4", "9")
    await talk("sorry, anxiety should be 2")
    assert kept(talk, "red_flag") == []


async def test_a_red_flag_in_an_imported_log_is_mentioned_once(talk):
    talk.journal.add_all(results(box=[0, 0, 0]))
    assert "last three" in (await talk("I'm wired")).reply
    assert "last three" not in (await talk("no", "I'm wired")).reply


@pytest.mark.parametrize(
    ("lines", "is_followed_up"),
    [
        ((*BOX, "I feel dizzy", "no"), True),
        (("my heart keeps skipping beats", "no"), True),
        (("I have a splitting headache", "no"), True),
        (("I want to die",), False),
    ],
)
async def test_symptoms_are_followed_up_and_a_crisis_is_not_kept(
    talk, again, lines, is_followed_up
):
    await talk(*lines)
    assert len(kept(talk, "red_flag")) == is_followed_up
    later = again()
    assert ("clinician" in later.greeting.reply) == is_followed_up
    assert "clinician" not in (await later("thanks")).reply


async def test_helpfulness_is_asked_after_five_practices_and_then_monthly(talk, again):
    talk.journal.add_all(results(slow=[-2] * 3))
    assert (await practise(talk)).expects == "open"
    asked = await practise(again())
    assert asked.reply.endswith("one to five?") and asked.activity.state == "done"
    assert (await practise(again(30))).expects == "open"
    month_on = again(31)
    await practise(month_on)
    assert "off the scale" in (await month_on("nine")).reply
    assert (await month_on("four")).expects == "open"
    assert kept(talk, "helpfulness") == [None, 4]


async def test_the_helpfulness_question_can_be_talked_past(talk):
    talk.journal.add_all(results(slow=[-2] * 4))
    await practise(talk)
    assert "from four to eight" in (await talk("no, I said eight")).reply
    assert kept(talk, "helpfulness") == [None]


async def test_the_week_is_mentioned_once_a_week_and_on_request(talk, again):
    talk.journal.add_all(results(slow=[-2] * 3))
    assert "three practices" in again(0).greeting.reply
    assert "practices" not in again(1).greeting.reply
    assert "Slow breathing has helped" in (await again(1)("give me my weekly summary")).reply


async def test_a_condition_in_the_profile_blocks_a_pattern_asked_for_by_its_seconds(talk):
    profile.add(talk.session, "Severe C.O.P.D.", "condition")
    assert (await talk("in for 4, hold for 7, out for 8")).activity.id == "slow"


async def test_a_stated_condition_is_kept_until_it_is_over(talk, again):
    assert "noted pregnancy" in (await talk("I'm five months pregnant")).reply
    assert (await again()("do 4-7-8")).activity.id == "slow"
    await again()("I'm not pregnant any more")
    assert (await again()("do 4-7-8")).activity.id == "slow"
    await again()("I'm not pregnant any more", "no")
    assert (await again()("do 4-7-8")).activity.step == "hold_check"


async def test_a_condition_mentioned_over_an_offer_changes_it(talk):
    await talk("I can't sleep", "I should say I have sleep apnea")
    assert (await talk("yes")).activity.id == "slow"


@pytest.mark.parametrize("no_answer", [None, "skip"])
@pytest.mark.parametrize(
    ("lines", "protocol"), [(["do 4-7-8"], "4-7-8"), (["I can't sleep", "yes"], "slow")]
)
async def test_with_no_answer_holds_go_ahead_only_if_asked_for(talk, no_answer, lines, protocol):
    assert (await talk(*lines)).activity.step == "hold_check"
    record = await talk(no_answer) if no_answer else talk.wait(41)
    assert (record.activity.id, record.activity.step) == (protocol, "rate_before")


async def test_a_month_of_practice_doubles_the_sets(talk):
    talk.journal.add_all(daily(*[done("4-7-8")] * 12, every=3))
    await talk("do 4-7-8", "no", "skip the questions")
    talk.wait(7 * 19 + 1)
    assert not talk.timeline.step.easy
    talk.wait(19)
    assert talk.timeline.step.easy


async def test_forceful_breathing_is_explained_and_another_offered(talk):
    record = await talk("let's do wim hof")
    assert "faint" in record.reply and (record.activity, record.expects) == (None, "yes_no")
    assert (await talk("okay")).activity.id == "cyclic-sigh"


async def test_a_question_gets_its_source_and_caveat_and_the_practice_goes_on(talk):
    record = await talk(BOX[0], "Does this lower blood pressure?")
    assert answers()["blood-pressure"].caveat in record.reply and "Shao" in record.reply
    assert "doi:" in record.tools[0].result["sources"][0] and record.expects == "rating"


@pytest.mark.parametrize("words", ["Will breathing help my eczema?", "what's a good level of iron"])
async def test_what_is_not_in_the_knowledge_base_is_not_known(talk, words):
    assert (await talk(words)).reply.startswith("I don't know")


async def test_asked_it_says_that_it_is_software(talk):
    assert "software" in (await talk("wait, am I talking to an actual person?")).reply
