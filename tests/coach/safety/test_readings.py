from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from coach.nlu.words import normalise
from coach.safety.readings import Severity, assess_spoken_readings, remove_readings
from kb.reading_thresholds import load_thresholds

CASES = yaml.safe_load(Path(__file__).with_name("reading_cases.yaml").read_text())
FILLER = st.sampled_from(["", "Good morning.", "It's been a long day.", "Sorry to bother you."])


def assess_text(text, is_maternal=False):
    return assess_spoken_readings(text, is_maternal=is_maternal)


def describe_findings(text):
    return ", ".join(
        f"{finding.measure} {finding.severity.name.lower()}{'' if finding.is_own else ' other'}"
        for finding in assess_text(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"), [(text, expected) for expected in CASES for text in CASES[expected]]
)
def test_utterance_has_expected_findings(text, expected):
    assert describe_findings(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my blood pressure is 165 over 100", Severity.EMERGENCY),
        ("my blood pressure is 150 over 110", Severity.EMERGENCY),
        ("my blood pressure is 142 over 88", Severity.ALARMING),
        ("my temperature is 38", Severity.EMERGENCY),
        ("my temperature is 100.4", Severity.EMERGENCY),
        ("my temperature is 37.9", Severity.NORMAL),
        ("my husband's pressure is 165 over 100", Severity.RAISED),
    ],
)
def test_maternal_rows_apply_to_the_speaker(text, expected):
    assert [finding.severity for finding in assess_text(text, is_maternal=True)] == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My O2 is 84 and my chest hurts", "and my chest hurts"),
        ("my pressure made me faint and it was 80/50", "my pressure made me faint and it was"),
        ("I'm 100% fine", "i'm 100 fine"),
    ],
)
def test_only_reading_phrases_are_removed(text, expected):
    assert remove_readings(text) == expected


@pytest.mark.parametrize(
    ("text", "is_high"),
    [("my sugar is 28 and it won't come down", True), ("my sugar dropped to 28", False)],
)
def test_a_glucose_that_fits_both_units_is_resolved_by_its_clause(text, is_high):
    assert [finding.is_high for finding in assess_text(text)] == [is_high]


@given(st.integers(90, 280), st.integers(40, 85), st.sampled_from(["/", " over "]), FILLER, FILLER)
def test_pressure_is_found_inside_other_talk(upper, lower, separator, prefix, suffix):
    text = f"{prefix} My pressure is {upper}{separator}{lower}. {suffix}"
    (finding,) = assess_text(text)
    assert (finding.value, finding.severity >= Severity.ALARMING) == (upper, upper >= 180)
    assert remove_readings(text) == normalise(f"{prefix} {suffix}")
    assert assess_text(text, is_maternal=True)[0].severity >= finding.severity


@given(st.integers(310, 430))
def test_celsius_and_fahrenheit_agree(tenths):
    celsius = tenths / 10
    assert assess_text(f"my temp is {celsius}") == assess_text(
        f"my temp is {celsius * 1.8 + 32:.2f}"
    )


@given(
    st.lists(
        st.sampled_from(
            "my sugar bp pulse temp o2 is over 0 1 38 84 190 / % , . if hi meter says".split()  # noqa: SIM905
        )
        | st.text(max_size=4)
    )
)
def test_text_without_findings_is_only_normalised(tokens):
    text = " ".join(tokens)
    assert (remove_readings(text) == normalise(text)) == (not assess_text(text))


def test_every_threshold_has_one_limit_and_a_source():
    table = load_thresholds()
    for row in (row for measure in table.measures.values() for row in measure.rows):
        assert [row.below, row.at_most, row.at_least, row.above].count(None) == 3
        assert row.source in table.sources
