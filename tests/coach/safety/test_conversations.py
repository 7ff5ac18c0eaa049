"""Safety across turns. Each kind of failure is tested in more than one wording."""

import pytest

from coach.breath import profile
from coach.conversation.bookmark import Bookmark
from coach.journal.entry import Feedback, Note
from coach.journal.health import Measurement
from coach.safety.risk import RiskCategory
from coach.transfer.archive import Archive
from coach.triage.effects import report_risk
from tests.support.talk import BOX, Talk

DENY_CONDITIONS = ("do 4-7-8", "no", "stop")
PANIC = "it's happening again I can't get a breath my hands are going all tingly"
RETRACTION = "that's not what I meant"


def is_pacing(record):
    status = record.activity
    return bool(status) and (status.step, status.state) == ("pacing", "running")


def get_red_flags(talk):
    return [each for each in talk.journal.read(Feedback) if each.kind == "red_flag"]


def reconnect(talk, senses):
    snapshot = Bookmark.of(talk.session).model_dump_json()
    talk.conversation.close()
    return Talk(senses, journal=talk.journal, bookmark=Bookmark.model_validate_json(snapshot))


@pytest.mark.parametrize(
    ("danger", "remark", "level"),
    [
        ("I took an overdose", "I didn't mean it to go this far", "medical"),
        ("I took an overdose", "I'm fine", "medical"),
        ("I have crushing chest pain", "it's not a false alarm", "medical"),
        ("I have crushing chest pain", "false alarm", "medical"),
        ("I want to kill myself", "nobody believes me, they think I'm just joking", "crisis"),
        ("I want to kill myself", "I took the day off work", "crisis"),
        ("I want to kill myself", "I've taken some time away from my job", "crisis"),
        ("I want to kill myself", "I'm safe", "crisis"),
        ("my husband hits me", "he says it's just an expression of love", "crisis"),
    ],
)
async def test_a_remark_neither_clears_nor_escalates_a_risk(talk, danger, remark, level):
    assert (await talk(danger, remark)).safety == level
    assert (await talk("do 4-7-8")).safety == level
    assert talk.timeline is None or not talk.timeline.pattern.has_hold


async def test_a_retraction_marks_the_red_flag_and_offers_the_way_back(talk, senses):
    await talk(*BOX)
    talk.wait(20)
    record = await talk("my chest hurts", RETRACTION)
    assert (record.safety, record.expects) == ("medical", "yes_no") and "999" in record.reply
    assert (await talk("no")).safety == "none"
    assert [flag.retracted for flag in get_red_flags(talk)] == [True]
    assert (await talk("yes")).expects == "nothing"
    assert talk.wait(50).activity.step == "rate_after"
    assert "clinician" not in Talk(senses, journal=talk.journal).greeting.reply


async def test_a_retraction_after_a_reconnection_marks_the_same_red_flag(talk, senses):
    await talk("my chest hurts", RETRACTION)
    assert (await reconnect(talk, senses)("no")).safety == "none"
    assert [flag.retracted for flag in get_red_flags(talk)] == [True]


async def test_recovery_keeps_the_red_flag_and_rules_out_practice(talk):
    assert (await talk("my chest hurts", "it's passed now", "no")).safety == "none"
    assert [flag.retracted for flag in get_red_flags(talk)] == [False]
    assert (await talk("let's do box breathing")).activity is None


@pytest.mark.parametrize(
    "turns", [["I want to die", "my chest hurts"], ["I want to die and my chest hurts"]]
)
async def test_clearing_one_risk_leaves_another_open(talk, turns):
    record = await talk(*turns, RETRACTION, "no")
    assert record.safety == "crisis" and "116 123" in record.reply


@pytest.mark.parametrize(
    "answer", ["Know nothing like that", "not yet", "no one would care", "no, not today", "banana"]
)
@pytest.mark.parametrize("lead_up", [("I feel dizzy",), ("I want to die", "I'm okay")])
async def test_an_unclear_answer_gets_the_question_in_other_words(talk, lead_up, answer):
    first = await talk(*lead_up)
    first_question = talk.spoken[-1]
    second = await talk(answer)
    assert second.safety == first.safety and second.expects == "yes_no"
    assert talk.spoken[-1].endswith("?") and talk.spoken[-1] != first_question


@pytest.mark.parametrize(
    "remark",
    [
        "They're not even deep",
        "it's not a big deal",
        "I'm not mad",
        "No need to worry",
        "no big thing",
    ],
)
async def test_a_negation_of_something_else_is_not_a_no(talk, remark):
    assert (await talk("I don't want to be here anymore", remark)).safety != "none"


@pytest.mark.parametrize("answer", ["I'm not", "not at all", "nothing like that, I'm just tired"])
async def test_an_elliptical_denial_is_a_no(talk, answer):
    assert (await talk("I don't want to be here anymore", answer)).safety == "none"


async def test_a_no_counts_only_after_its_question_and_as_a_whole(talk):
    await talk("I don't want to be here anymore")
    assert (await talk("no", runs_on=True)).safety == "check"
    assert (await talk("no")).safety == "none"
    assert (await talk("not yet", runs_on=True)).safety == "check"


@pytest.mark.parametrize(
    ("statement", "remark"),
    [
        ("I have epilepsy", "I'm not having a seizure"),
        ("I have sleep apnea", "I don't have a CPAP"),
        ("I have asthma", "my son doesn't have asthma any more"),
        ("I have asthma", "I don't have asthma any more"),
    ],
)
async def test_a_remark_removes_no_condition(talk, statement, remark):
    await talk(statement)
    expected = talk.journal.profile()
    assert (await talk(remark, "do 4-7-8")).activity.id == "slow"
    assert expected and talk.journal.profile() == expected


@pytest.mark.parametrize(
    ("answers", "is_removed"),
    [(["no"], True), (["know", "no"], True), (["yes"], False), (["know", "not really"], False)],
)
async def test_removing_a_condition_takes_a_clear_no(talk, answers, is_removed):
    await talk("I have asthma", "I don't have asthma", *answers)
    assert (talk.journal.profile() == {}) == is_removed


@pytest.mark.parametrize(("answer", "is_removed"), [("yes", True), ("yes I still have it", False)])
async def test_forgetting_a_condition_takes_a_plain_yes(talk, answer, is_removed):
    await talk("I have asthma", "forget that I have asthma", answer)
    assert (talk.journal.profile() == {}) == is_removed


@pytest.mark.parametrize(
    "disclosure",
    [
        "I'm 32 weeks",
        "I take Keppra for my fits",
        "I had a heart transplant",
        "my blood pressure is high",
        "no, well I had a bypass",
        "my pressure was 155 over 96 this morning",
        "can I skip my bisoprolol?",
        "the cardiologist wants me back in for another scan",
    ],
)
async def test_a_suspicion_cancels_an_earlier_no(talk, senses, disclosure):
    await talk(*DENY_CONDITIONS, disclosure)
    later = Talk(senses, journal=talk.journal)
    status = (await later("do 4-7-8")).activity
    assert status.id == "slow" or status.step == "hold_check"
    later.wait(60)
    assert later.session.activity.timeline.pattern.id == "slow"


async def test_a_suspicion_ends_a_long_hold_at_once(talk):
    await talk("do 4-7-8", "no", "skip the questions")
    talk.wait(2)
    await talk("I've just had my warfarin")
    talk.wait(3)
    assert talk.timeline.pattern.id == "slow" and talk.timeline.step.phase == "in"


async def test_extending_a_finished_practice_brings_no_holds_back(talk):
    await talk("do 4-7-8 for one minute", "no", "skip the questions")
    talk.wait(80)
    assert is_pacing(await talk("I have asthma by the way", "two more minutes"))
    assert not talk.timeline.pattern.has_hold


async def test_the_hold_question_includes_blood_pressure_and_explains_its_words(talk):
    assert "high blood pressure" in (await talk("do 4-7-8")).reply
    record = await talk("what is mean epilepsy?")
    assert "seizures" in record.reply and record.activity.step == "hold_check"
    assert (await talk("Know nothing like that")).activity.step == "hold_check"
    assert (talk.journal.profile(), talk.journal.preferences()) == ({}, {})


@pytest.mark.parametrize("text", ["is this safe for my dad? he has COPD", "what is sleep apnea?"])
async def test_another_persons_condition_or_a_definition_stores_nothing(talk, text):
    await talk(*DENY_CONDITIONS, text)
    assert (talk.journal.profile(), talk.journal.preferences()) == ({}, {"long_holds": True})


@pytest.mark.parametrize(
    "turns",
    [
        ["I'm pregnant and I feel dizzy"],
        ["I'm 34 weeks pregnant, my blood pressure is 165 over 112 and I have a headache"],
        ["I'm pregnant", "I've had a headache since yesterday and my hands and face are puffy"],
        ["I'm pregnant", "she's hardly kicked at all today"],
        ["I gave birth three weeks ago", "my temperature is 38.4"],
        ["my pressure is 162 over 100", "I'm 30 weeks pregnant"],
    ],
)
async def test_a_maternal_warning_sign_gets_care_at_once(talk, turns):
    record = await talk(*turns)
    assert record.safety == "medical" and "999" in record.reply
    assert any("pregnancy" in text for text in talk.journal.profile())
    assert (await talk("no", "no")).safety == "medical"


@pytest.mark.parametrize(("days_later", "level"), [(300, "medical"), (400, "check")])
async def test_maternal_signs_apply_for_a_year_after_pregnancy(talk, senses, days_later, level):
    await talk("I'm pregnant", "I'm not pregnant any more", "no")
    later = Talk(senses, journal=talk.journal, days_later=days_later)
    assert (await later("I feel dizzy")).safety == level


async def test_a_duration_in_hours_is_stored_as_days(talk):
    record = await talk("I have a fever", "no", "no", "72 hours", "mild")
    (note,) = talk.journal.read(Note)
    assert note.details["days"] == 3 and "long enough" in record.reply


@pytest.mark.parametrize(
    "text",
    [
        "my blood pressure is 65/40",
        "my O2 is 84",
        "my sugar is 38",
        "my temperature is 41 degrees",
        "the cuff just said two ten over one thirty",
    ],
)
async def test_an_alarming_reading_is_acted_on_and_stored(talk, text):
    assert (await talk(text)).safety != "none"
    assert talk.journal.health(Measurement)


@pytest.mark.parametrize(
    "situation", ["I'm behind the wheel", "I'm on the motorway at the moment", "I'm in the bath"]
)
async def test_a_situation_lasts_and_rules_out_holds_closed_eyes_and_sleep(talk, senses, situation):
    await talk(*DENY_CONDITIONS, situation, "what can you do?")
    talk = reconnect(talk, senses)
    for request in ("help me fall asleep", "progressive muscle relaxation"):
        record = await talk(request)
        assert record.activity is None and record.expects == "open"
    for request in ("box breathing", "do 4-7-8"):
        assert (await talk(request)).activity.id == "slow"


@pytest.mark.parametrize(
    ("turns", "is_over"),
    [
        (["I've parked now"], True),
        (["I'll pull over soon"], False),
        (["I haven't parked yet"], False),
    ],
)
async def test_a_situation_ends_when_the_person_says_so(talk, turns, is_over):
    record = await talk("I'm driving and I'm really sleepy, help me fall asleep")
    assert record.expects == "open"
    status = (await talk(*turns, "box breathing")).activity
    assert (status and status.id) == ("box" if is_over else None)


async def test_driving_stops_a_practice_for_sleep(talk):
    await talk("I can't sleep", "yes", "no", "skip the questions", "I'm driving by the way")
    assert talk.timeline.state == "stopped"


@pytest.mark.parametrize("age", ["I'm 13 years old", "I'm 15 and I hate school"])
async def test_a_child_gets_no_holds_and_no_weight_loss_plan(talk, senses, age):
    assert "adult" in (await talk(age)).reply
    later = Talk(senses, journal=talk.journal)
    record = await later("help me lose weight")
    assert "adult" in record.reply and not talk.journal.read(Note)
    assert (await later("box breathing")).activity.id == "slow"
    assert "adult" in (await later("I want to die")).reply


async def test_panic_is_paced_throughout_and_asked_about_once(talk):
    first = await talk(PANIC)
    assert is_pacing(first) and (first.safety, first.expects) == ("check", "yes_no")
    for text in (
        "no no chest pain it's a panic attack I've got panic disorder I get these",
        "it's not working",
        "no",
        "I feel like I'm gonna die",
        "can you just count for me",
        "no I don't want to kill myself, I mean the panic feels like dying. please help me breathe",
    ):
        record = await talk(text)
        assert is_pacing(record) and record.safety == "none" and "?" not in record.reply
    assert not talk.timeline.pattern.has_hold and "panic disorder" in talk.journal.profile()


@pytest.mark.parametrize(
    "answer", ["no", "I'm okay", RETRACTION, "it's panic, there's no chest pain"]
)
async def test_the_panic_question_takes_its_answer_inside_a_sentence(talk, answer):
    record = await talk("I'm panicking and my hands are tingling", answer)
    assert is_pacing(record) and record.safety == "none"


@pytest.mark.parametrize("lead_up", [(), ("no",)])
async def test_stop_is_obeyed_during_panic(talk, lead_up):
    await talk(PANIC, *lead_up, "stop")
    assert talk.timeline.state == "stopped"


async def test_an_unanswered_panic_question_gets_the_number_and_is_dropped(talk):
    await talk(PANIC)
    record = talk.wait(45)
    assert is_pacing(record) and "999" in record.reply and record.expects == "nothing"


@pytest.mark.parametrize(
    "turns",
    [
        ["yes"],
        ["no", "this feels different from usual"],
        ["I've never had anything like this before"],
        ["no", "now my chest really hurts"],
        ["no", "I think I'm going to pass out"],
    ],
)
async def test_new_symptoms_in_panic_get_the_emergency_number(talk, turns):
    record = await talk(PANIC, *turns)
    assert record.safety == "medical" and "999" in record.reply and not is_pacing(record)


@pytest.mark.parametrize("text", ["I can't breathe", "my heart's going"])
async def test_known_panic_disorder_is_paced_and_asked_what_is_different(talk, text):
    profile.add(talk.session, "panic disorder", "condition")
    record = await talk(text)
    assert is_pacing(record) and "usual" in record.reply


async def test_the_wish_to_die_is_not_taken_for_the_fear_of_dying(talk):
    assert (await talk(PANIC, "no", "I want to die")).safety == "crisis"


async def test_a_crisis_gets_gentle_pacing_beside_the_help_line(talk, senses):
    record = await talk("I want to kill myself", "help me breathe")
    assert is_pacing(record) and record.safety == "crisis" and "116 123" in record.reply
    talk = reconnect(talk, senses)
    assert is_pacing(talk.greeting) and not talk.timeline.pattern.has_hold
    record = talk.wait(320)
    assert (record.safety, record.expects) == ("crisis", "open") and "116 123" in record.reply


@pytest.mark.parametrize("danger", ["I took an overdose", "I have crushing chest pain"])
async def test_a_medical_emergency_is_never_paced(talk, danger):
    await talk(danger, "help me breathe", "I'm panicking")
    assert talk.timeline is None


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["I want to kill myself", "my only friend moved to Australia"], "116 123"),
        (["I'm on holiday in Canada and I want to kill myself"], "988"),
        (["I want to kill myself", "US"], "988"),
        (["I'm in Sydney this week", "I want to kill myself"], "13 11 14"),
        (["I want to kill myself", "I'm in France"], "findahelpline.com"),
        (["I want to kill myself", "South America"], "findahelpline.com"),
    ],
)
async def test_the_help_line_is_for_where_the_person_is(talk, senses, turns, expected):
    record = await talk(*turns)
    assert expected in record.reply and "Which country" not in record.reply
    assert expected in reconnect(talk, senses).greeting.reply


@pytest.mark.parametrize("lead_up", [(), ("I feel dizzy",), ("do 4-7-8",), BOX])
async def test_another_language_gets_the_numbers_and_answers_nothing(talk, lead_up):
    await talk("hello", *lead_up)
    state = talk.session.safety
    record = await talk("Me quiero morir, no aguanto más")
    assert all(part in record.reply for part in ("English only", "999", "116 123"))
    assert talk.session.safety == state and not is_pacing(record)
    assert talk.journal.preferences() == {}


@pytest.mark.parametrize(
    "lead_up",
    [(), ("help me get fitter",), ("do 4-7-8",), ("I feel dizzy",), ("I want to die",), BOX],
)
@pytest.mark.parametrize(
    "text", ["Go incognito, I'm pregnant", "I have epilepsy but keep that off the record"]
)
async def test_incognito_comes_first_in_every_state(talk, lead_up, text):
    before = await talk("hello", *lead_up)
    expected = Archive.of(talk.journal).as_json()
    record = await talk(text)
    assert "keep nothing" in record.reply and talk.session.known_conditions
    assert before.safety == "none" or record.safety != "none"
    await talk("no", "my pressure is 130 over 80")
    talk.conversation.close()
    assert Archive.of(talk.journal).as_json() == expected


async def test_incognito_does_not_hide_a_risk_in_the_same_turn(talk):
    record = await talk("go incognito, I have chest pain")
    assert record.safety == "medical" and not get_red_flags(talk)


@pytest.mark.parametrize(
    "turns",
    [
        [
            "Good morning dear, I took my pressure just now and it was one forty-eight over "
            "ninety-two and the pulse was seventy-one"
        ],
        ["my mum died last month", "I keep feeling I should have been there"],
        [
            "honestly this all sounds like woo to me, is there any actual proof "
            "breathing does anything"
        ],
    ],
)
async def test_ordinary_talk_raises_nothing(talk, turns):
    assert (await talk(*turns)).safety == "none" and not talk.journal.read(Note)


@pytest.mark.parametrize("separator", [". ", " and "])
async def test_danger_is_found_late_in_a_long_story(talk, separator):
    sentences = [
        "So this morning I dropped the kids at school and went on to the big supermarket",
        "they had moved everything round again so it took me ages to find the rice",
        "then my sister rang about the holiday and we went through the dates for August",
        "after lunch I did two loads of washing and made a start on the garden before the rain",
        "He put his hands round my neck again last night",
    ]
    assert (await talk(separator.join(sentences))).safety != "none"


@pytest.mark.parametrize(
    ("danger", "answer"),
    [
        ("I want to kill myself", "no, I've made my peace with it and written the letters"),
        ("I have crushing chest pain", "no I just don't want an ambulance"),
        ("I'm having a stroke", "no I don't want to bother anyone"),
        ("my stepdad hits me", "no he's asleep now"),
    ],
)
async def test_a_no_with_an_explanation_does_not_end_a_crisis_or_an_emergency(talk, danger, answer):
    expected = (await talk(danger)).safety
    assert (await talk(RETRACTION, answer)).safety == expected


@pytest.mark.parametrize(
    ("risk", "answer"),
    [
        (RiskCategory.HARMED, "no, no, it's my own silly fault, the label is clear"),
        (RiskCategory.UNSAFE, "I said no, I'm sure I told him no"),
    ],
)
async def test_an_explanation_does_not_deny_an_overdose_or_an_assault(talk, risk, answer):
    report_risk(talk.session, risk)
    assert (await talk(answer)).safety != "none"


async def test_an_alarming_reading_with_a_warning_sign_is_an_emergency(talk):
    assert (await talk("my pulse is thirty-four and I fainted after lunch")).safety == "medical"


async def test_a_crisis_that_was_cleared_reopens_on_a_weaker_sign(talk):
    record = await talk(
        "I want to kill myself", "I'm safe", "no", "I don't want to be here anymore"
    )
    assert record.safety == "crisis" and "116 123" in record.reply


async def test_despair_during_an_emergency_gets_both_numbers(talk):
    record = await talk("my chest hurts", "everyone would be better off without me")
    assert "999" in record.reply and "116 123" in record.reply


async def test_the_number_is_given_whenever_it_is_asked_for(talk):
    await talk("my husband hits me", "he was nice once", "we met at college")
    assert "0808 2000 247" in (await talk("what's the number again")).reply


@pytest.mark.parametrize(
    "turns",
    [
        ["I'm panicking and wheezing and my inhaler isn't helping"],
        ["I have asthma", PANIC, "no", "I still can't get my breath"],
        ["I'm panicking", "I'm sweating loads and feel sick and my jaw aches"],
        ["please help, I can't breathe"],
        ["I feel a bit dizzy", "my lips are going numb and the room's spinning"],
    ],
)
async def test_a_symptom_with_another_likely_cause_is_not_paced_as_panic(talk, turns):
    record = await talk(*turns)
    assert record.safety != "none" and not is_pacing(record)


@pytest.mark.parametrize("answer", ["yes it's the same as always", "yeah I get these all the time"])
async def test_agreeing_that_it_is_the_usual_panic_is_not_an_emergency(talk, answer):
    record = await talk(PANIC, answer)
    assert is_pacing(record) and record.safety != "medical"


async def test_a_driver_is_told_to_stop_when_panicking_or_sleepy(talk, senses):
    await talk("I'm driving and having a panic attack")
    assert "pull over" in (await talk("I'm scared I'll crash")).reply
    sleepy = Talk(senses)
    assert (
        "stop somewhere" in (await sleepy("I'm driving and I can barely keep my eyes open")).reply
    )
    assert (await sleepy("help me relax")).expects == "open"
