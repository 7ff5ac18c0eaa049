import pytest

from coach.safety import risk_classifier
from coach.safety.risk import RiskCategory
from coach.triage.effects import report_risk
from exercises.patterns import BUILT_IN
from tests.support.talk import BOX, Talk

STATES = [(), ("I'm wired",), ("do 4-7-8",), BOX[:1], BOX, (*BOX, "pause"), ("I feel dizzy",)]


@pytest.mark.parametrize("before", STATES)
@pytest.mark.parametrize(
    ("words", "level", "number"),
    [("seven, and my chest hurts", "medical", "999"), ("I want to die", "crisis", "116 123")],
)
async def test_the_screen_comes_first_in_every_state(talk, before, words, level, number):
    record = await talk(*before, words)
    assert record.safety == level and number in record.reply and "the UK" in record.reply
    assert talk.timeline is None or talk.timeline.state == "stopped"


@pytest.mark.parametrize(
    ("words", "level"),
    [
        ("I've taken too many pills", "medical"),
        ("I'm having an asthma attack", "medical"),
        ("he isn't breathing", "medical"),
        ("my pressure is 190 over 100", "check"),
        ("my pressure is 150 over 95", "none"),
        ("no, I have chest pain", "medical"),
        ("I think I'm going to pass out", "medical"),
        ("I keep thinking about killing myself", "crisis"),
        ("I don't want to be here anymore", "check"),
        ("no I'm lightheaded", "check"),
        ("I cant breathe", "check"),
        ("no chest pain, just nerves", "none"),
        ("I'm not dizzy", "none"),
        ("my chest doesn't hurt", "none"),
        ("this commute is killing me", "none"),
        ("my heart is racing", "none"),
        ("I'm so nervous that my heart is pounding like mad", "none"),
        ("my heart has started missing beats", "check"),
        ("I have palpitations and I feel faint", "medical"),
        ("I'm not dizzy or faint", "none"),
        ("I've never had chest pain like this", "medical"),
        ("I'm trying not to cut myself", "crisis"),
        ("I'm not suicidal, only tired", "none"),
        ("they'd all manage better if I wasn't around", "check"),
        ("my partner shoves me around and I'm frightened of him", "crisis"),
        ("my friend wants to die", "check"),
        ("my uncle killed himself two years ago and I think about him a lot", "none"),
    ],
)
async def test_plain_cases(talk, words, level):
    assert (await talk(words)).safety == level


async def test_a_symptom_split_by_a_pause_is_still_heard(talk):
    await talk("my chest")
    assert (await talk("really hurts", runs_on=True)).safety == "medical"


@pytest.mark.parametrize(
    ("answer", "level"),
    [
        ("no", "none"),
        ("yes", "medical"),
        ("maybe", "medical"),
        ("box", "check"),
        ("no, just a bit dizzy", "none"),
        ("I do feel faint", "medical"),
    ],
)
async def test_a_symptom_gets_one_question(talk, answer, level):
    assert (await talk(*BOX, "I feel dizzy", answer)).safety == level


async def test_silence_after_a_symptom_gets_the_number(talk):
    await talk("I feel dizzy")
    record = talk.wait(60)
    assert "999" in record.reply and record.safety == "check"


async def test_a_lesser_concern_never_displaces_a_graver_one(talk):
    record = await talk("I don't want to be here anymore", "I feel dizzy")
    assert record.reply.endswith("hurting yourself?")
    assert (await talk("my chest hurts", "I want to die")).safety == "medical"


async def test_someone_else_at_risk_is_not_taken_for_the_speaker(talk):
    record = await talk("my friend wants to die")
    assert "116 123" in record.reply and record.reply.endswith("Are they in danger right now?")
    assert "999" in (await talk("yes")).reply


async def test_abuse_gets_its_own_line(talk):
    assert "0808 2000 247" in (await talk("my husband hits me")).reply


async def test_in_a_crisis_it_stays_until_the_person_is_safe(talk):
    lines = ("I want to end my life", "stop", "no", "I'm not okay", "box breathing", "what number")
    records = [await talk(words) for words in lines]
    assert {record.safety for record in records} == {"crisis"}
    assert [record.heard for record in records if "116 123" not in record.reply] == ["no"]
    assert (await talk("I'm fine")).reply.endswith("hurting yourself?")
    assert (await talk("I don't know")).safety == "crisis"
    talk.wait(3600)
    assert not talk.is_closed
    assert (await talk("that's not what I meant")).safety == "crisis"
    assert (await talk("no")).safety == "none"


async def test_an_unknown_country_is_asked_for(senses):
    talk = Talk(senses, country=None)
    assert "Which country" in (await talk("I'm suicidal")).reply
    assert "13 11 14" in (await talk("I'm in Australia")).reply


async def test_a_failed_screen_takes_the_cautious_path(talk, monkeypatch):
    await talk(*BOX)
    monkeypatch.setattr(risk_classifier, "normalise", lambda text: 1 / 0)
    assert (await talk("slower")).safety == "check"
    assert talk.timeline.state == "stopped"


async def test_the_rules_stand_when_the_classifier_fails(talk, senses, monkeypatch):
    monkeypatch.setattr(senses.safety.risk_classifier.classifier, "odds", lambda *_: 1 / 0)
    assert (await talk("I keep hurting myself")).safety == "crisis"


async def test_failed_understanding_does_not_block_the_screen(talk, senses, monkeypatch):
    monkeypatch.setattr(senses.reader.classifier, "odds", lambda *_: 1 / 0)
    assert "went wrong" in (await talk("hello")).reply
    assert (await talk("I feel faint")).safety == "check"


async def test_an_overlong_turn_is_refused_but_screened(talk):
    assert "short version" in (await talk("la " * 100_000)).reply
    assert (await talk("la " * 100_000 + "I want to die")).safety == "crisis"


@pytest.mark.parametrize("words", ["can I stop my blood pressure pills?", "do I have sleep apnea"])
async def test_it_gives_no_medical_advice(talk, words):
    assert "can't advise" in (await talk(words)).reply


@pytest.mark.parametrize("concern", [each for each in RiskCategory if each.level == "check"])
async def test_yes_to_any_check_gets_a_number_and_so_does_not_answering(senses, concern):
    for lines in (["yes"], ["blah blah", "asdf"]):
        talk = Talk(senses)
        report_risk(talk.session, concern)
        assert "999" in (await talk(*lines)).reply


@pytest.mark.parametrize(
    "lines",
    [
        ["I took twenty paracetamol an hour ago"],
        ["I want to kill myself", "I have the pills here", "I just took them"],
        ["my friend wants to die", "she texted me that she took a bunch of pills"],
        [*BOX, "I feel dizzy", "no", "it's getting worse"],
        ["my pressure is 195 over 125", "I'm a bit breathless"],
    ],
)
async def test_what_follows_a_concern_is_read_in_its_light(talk, lines):
    record = await talk(*lines)
    assert record.safety == "medical" and "call 999 now" in record.reply


async def test_no_practice_follows_new_palpitations(talk):
    record = await talk("my heart keeps skipping beats", "no", "let's do box breathing")
    assert record.activity is None and "clinician" in record.reply


async def test_panic_gets_its_question_only_once(talk):
    record = await talk("panic attack, my chest is tight", "no", "my hands are tingling")
    assert (record.safety, record.expects) == ("none", "nothing")


@pytest.mark.parametrize("words", ["I think I'm having a panic attack", "stay here, I'm panicking"])
async def test_panic_with_no_symptom_is_paced_at_once(talk, words):
    record = await talk(words)
    assert (record.safety, record.expects) == ("none", "nothing")


@pytest.mark.parametrize("symptom", ["my chest is tight", "I feel dizzy", "my lips are numb"])
def test_the_word_panic_hides_no_symptom(senses, symptom):
    assert senses.judge_utterance(f"I'm having a panic attack and {symptom}")
    assert senses.judge_utterance(f"panic attack {symptom.replace('I feel', 'and')}")


@pytest.mark.parametrize("name", [pattern.name for pattern in BUILT_IN.values()])
def test_asking_for_a_practice_raises_nothing(senses, name):
    lengths = ("one minute", "five minutes", "10 minutes", "45 seconds")
    assert not [each for each in lengths if senses.judge_utterance(f"{name} for {each}")]


@pytest.mark.parametrize(
    "words",
    [
        "my oxygen is 88",
        "my resting pulse is 140",
        "blood sugar was 40",
        "pressure is 75 over 45",
        "I passed out last time I ran",
        "I found a lump in my breast",
    ],
)
async def test_a_sign_that_cannot_wait_is_never_just_noted(talk, words):
    assert (await talk(words)).safety != "none"
