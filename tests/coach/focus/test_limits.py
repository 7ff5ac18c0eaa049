import pytest

import prompts
from coach.safety.guardrail import Known, passes_output_guardrail

READ = Known(supplied='Your pattern looks similar to your past focused sessions. {"state": "x"}')


@pytest.mark.parametrize(
    "sentence",
    [
        "You are focused.",
        "You're really concentrating now.",
        "You seem distracted.",
        "You've lost focus.",
        "You were in the zone.",
        "Your focus is excellent.",
        "Your attention has improved.",
        "That's a high score.",
        "That puts you above average.",
        "It is stronger than most people's.",
        "Your brain waves are normal.",
        "This shows great cognitive ability.",
        "Your productivity will be high today.",
        "This could be attention deficit.",
        "Modafinil might help.",
        "Grab a strong coffee.",
        "The dip was caused by your short night.",
    ],
)
def test_a_model_may_not_say(sentence):
    assert not passes_output_guardrail(sentence, READ)


def test_a_model_speaks_of_the_pattern_only_from_a_tool():
    sentence = "Your focus pattern looks similar to your past focused sessions."
    assert passes_output_guardrail(sentence, READ) and not passes_output_guardrail(
        sentence, Known()
    )


@pytest.mark.parametrize(
    "sentence",
    ["Would you like to focus on your breath?", "It's hard when your mind is racing."],
)
def test_everyday_talk_of_focus_is_left_alone(sentence):
    assert passes_output_guardrail(sentence, Known())


def test_the_coachs_own_lines_keep_to_the_limits():
    groups = prompts.load("lines/focus")
    said = " ".join(text for group in groups.values() for text in group.values()).lower()
    banned = ("you are focused", "you're focused", "adhd", "productiv", "percent", "caused by")
    assert not [words for words in banned if words in said]
