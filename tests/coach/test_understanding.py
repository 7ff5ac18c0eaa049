import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

import prompts
from coach.nlu.ratings import find_ratings
from coach.nlu.slots import find_minutes, find_pattern
from coach.nlu.words import normalise, unbroken


def values(text):
    return [(each.scale, each.value) for each in find_ratings(normalise(text), expected=True)]


@given(
    st.integers(0, 10),
    st.sampled_from(["{}", "Um, {}.", "I'd say a {} out of ten", "maybe {} I think", "{}/10"]),
    st.booleans(),
)
def test_a_rating_is_found_however_it_is_put(value, frame, in_words):
    spelled = num2words(value) if in_words and "/" not in frame else value
    assert values(frame.format(spelled)) == [(None, value)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("six and a half", [(None, 6.5)]),
        ("not seven, five", [(None, 5)]),
        ("seven, no wait, six", [(None, 6)]),
        ("it was 8 and now it's 4", [(None, 4)]),
        ("energy three, anxiety nine", [("energy", 3), ("anxiety", 9)]),
        ("on a scale of 1 to 10 I'm at 6", [(None, 6)]),
        ("For.", [(None, 4)]),
        ("about a sex", [(None, 6)]),
        ("-2", [(None, -2)]),
        ("I have a meeting at 3", []),
        ("I've had two coffees", []),
        ("give me one second", []),
        ("not that one", []),
    ],
)
def test_ratings(text, found):
    assert values(text) == found


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("two and a half minutes", 2.5),
        ("a minute and a half", 1.5),
        ("90 seconds", 1.5),
        ("a 10-minute practice", 10),
        ("not five minutes, three minutes", 3),
        ("I'm on in ten minutes", None),
        ("I woke up an hour ago", None),
        ("in for 4 seconds", None),
    ],
)
def test_durations(text, minutes):
    assert find_minutes(normalise(text)) == minutes


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("four, seven, eight", "4-7-8"),
        ("the 478 one", "4-7-8"),
        ("square breathing", "box"),
        ("physiological sigh", "cyclic-sigh"),
        ("not box breathing, slow breathing", "slow"),
        ("four zero six zero", "4-0-6-0"),
        ("inhale 4 hold 2 exhale 6 hold 1", "4-2-6-1"),
        ("five seconds in, seven seconds out", "5-0-7-0"),
        ("I don't want box breathing", None),
        ("it's in the box", None),
    ],
)
def test_patterns(text, pattern):
    assert find_pattern(normalise(text), []) == pattern


@pytest.mark.parametrize(
    ("text", "expects", "intent"),
    [
        ("please don't stop yet", "nothing", "resume"),
        ("could you hang on a tick", "nothing", "pause"),
        ("right, I've had enough of this", "nothing", "stop"),
        ("Yes please, for one minute.", "yes_no", "yes"),
        ("thanks, and also I can't sleep", "open", "sleep-onset"),
        ("who directed Jaws", "open", "off_topic"),
    ],
)
def test_intents(reader, text, expects, intent):
    assert reader.read(text, expects).intent == intent


@pytest.mark.parametrize("folder", ["intents", "safety", "steps"])
def test_no_example_is_listed_under_two_labels(folder):
    labels = {}
    for label, listed in prompts.merged(f"examples/{folder}").items():
        for each in listed:
            assert labels.setdefault(unbroken(normalise(each)), label) == label, each


WORDS = "no not 7 one minute in out hold save as call it box , . - / stop ten a half é ²".split()  # noqa: SIM905


@given(st.text(max_size=60) | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_any_text_can_be_read(reader, text):
    assert 0 <= reader.read(text, "rating").confidence <= 1
