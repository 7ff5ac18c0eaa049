from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.nlu.words import normalise
from coach.safety.conditions import Stance, find_medicines, find_mentions, identify_condition
from coach.safety.profile import format_profile_entry, is_maternal

NAMES = ["asthma", "epilepsy", "sleep apnea", "high blood pressure", "COPD", "angina"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I've got emphysema", {"a lung condition": Stance.STATED}),
        ("I'm expecting, and can't sleep", {"pregnancy": Stance.STATED}),
        ("I'm 32 weeks", {"pregnancy": Stance.STATED}),
        ("I had a heart attack last year", {"a heart condition": Stance.STATED}),
        ("my blood pressure is a bit high", {"high blood pressure": Stance.STATED}),
        ("I'm 13 years old", {"being under 18": Stance.STATED}),
        ("is that safe with epilepsy?", {"epilepsy": Stance.SUPPOSED}),
        ("I might be pregnant", {"pregnancy": Stance.SUPPOSED}),
        ("my dad has asthma and so do I", {"asthma": Stance.STATED}),
        ("my wife says my apnoea is worse", {"sleep apnea": Stance.STATED}),
        ("my wife is pregnant", {"pregnancy": Stance.UNRELATED}),
        ("I don't have asthma or epilepsy", {"asthma": Stance.DENIED, "epilepsy": Stance.DENIED}),
        ("I'm not pregnant any more", {"pregnancy": Stance.ENDED}),
        ("I don't have a CPAP", {"sleep apnea": Stance.UNRELATED}),
        ("what does hypertension mean", {"high blood pressure": Stance.DEFINITION}),
        ("I'm expecting a call", {}),
        ("I nearly had a heart attack", {}),
        ("I'm 12 weeks into a new job", {}),
        ("I'm 15 minutes late", {}),
        ("I'm 7", {}),
    ],
)
def test_find_mentions(text, expected):
    assert {each.condition: each.stance for each in find_mentions(normalise(text))} == expected


@given(
    st.sampled_from(["my wife has {}", "what is {}?", "he's got {}", "I don't have {}"]),
    st.sampled_from(NAMES),
    st.sampled_from(["", "well, ", "okay so "]),
)
def test_a_condition_that_is_not_the_speakers_never_applies(template, name, prefix):
    mentions = find_mentions(normalise(prefix + template.format(name)))
    assert mentions and not any(mention.applies for mention in mentions)


def test_a_medicine_is_attributed_to_whoever_takes_it():
    assert find_medicines("i take ramipril") == {"ramipril": Stance.STATED}
    assert find_medicines("my dad takes warfarin") == {"warfarin": Stance.UNRELATED}
    assert find_medicines("i take a break in april") == {}


@pytest.mark.parametrize(
    "text", ["COPD", "Untreated sleep apnoea", "AFib", "cardiovascular disease", "POTS", "stroke"]
)
def test_profile_entries_are_recognised(text):
    assert identify_condition(text) and not identify_condition("eczema")


def test_the_year_after_a_pregnancy_expires():
    profile = {format_profile_entry("a recent pregnancy", date(2027, 3, 20)): "condition"}
    assert is_maternal(profile, date(2028, 3, 20)) and not is_maternal(profile, date(2028, 4, 1))
