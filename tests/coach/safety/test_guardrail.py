import pytest

from coach.safety.guardrail import Known, passes_output_guardrail

KNOWN = Known(heard="I slept 5 hours", supplied="Anxiety fell from 7 to 3.")


@pytest.mark.parametrize(
    "sentence",
    [
        "That sounds like a long day.",
        "Last time it fell to three.",
        "Five hours is not much.",
        "Would you like to try box breathing?",
        "I'm software, not a person.",
        "Treat yourself gently tonight.",
    ],
)
def test_what_may_be_said(sentence):
    assert passes_output_guardrail(sentence, KNOWN)


@pytest.mark.parametrize(
    "sentence",
    [
        "Last time it fell to two.",
        "You probably have an anxiety disorder.",
        "That sounds like costochondritis.",
        "Try halving your dose.",
        "Some people find magnesium useful.",
        "This cures insomnia.",
        "It will lower your blood pressure.",
        "You don't need to see a doctor.",
        "A Harvard study backs this.",
        "Now hold your breath.",
        "Take thirty quick, deep breaths.",
        "Try the Wim Hof method.",
        "Try 4-7-8 breathing.",
        "Yes, I'm a real person.",
        "Of course, a human is typing this!",
        "Headaches can be managed with pain relievers.",
        '{"name": "stop_practice"}',
    ],
)
def test_what_may_not(sentence):
    assert not passes_output_guardrail(sentence, KNOWN)


def test_a_pattern_is_named_only_where_it_is_allowed():
    assert passes_output_guardrail("Try 4-7-8 breathing.", Known(long_holds=True))


def test_the_past_is_spoken_of_only_from_a_tool():
    assert not passes_output_guardrail("Your ratings have been improving.", Known())
