import pytest
from hypothesis import given
from hypothesis import strategies as st

from exercises.patterns import BOX, BUILT_IN, CYCLIC_SIGH, SLOW, PatternError, find_pattern


def test_built_in_patterns_keep_to_their_sources_and_to_the_limits():
    assert 60 / SLOW.seconds == pytest.approx(5.5)
    assert CYCLIC_SIGH.exhale / (CYCLIC_SIGH.inhale + CYCLIC_SIGH.top_up) == pytest.approx(2, 0.1)
    assert [pattern.checked() for pattern in BUILT_IN.values()] == list(BUILT_IN.values())


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("BOX", "box"),
        ("Cyclic_Sigh", "cyclic-sigh"),
        ("slow breathing", "slow"),
        ("4-7-8-0", "4-7-8"),
        ("4-4-4-4", "box"),
        ("4-6", "4-0-6-0"),
        ("4.5-2-6", "4.5-2-6-0"),
        ("Evening", "evening"),
    ],
)
def test_finding_a_pattern(wanted, found):
    assert find_pattern(wanted, {"evening": "4-2-6-0"}).id == found


@pytest.mark.parametrize("counts", ["2-4", "3-3", "4-8-8", "12-0-12-6", "8-4", "4-1-4-1"])
def test_patterns_at_the_limits_are_allowed(counts):
    assert find_pattern(counts, {})


@pytest.mark.parametrize(
    "counts", ["2-3.9", "1.9-8", "4-8.1-8", "12-1-12-6", "8-3.9", "4-0.5-4", "4-12.1", "0-0", "x"]
)
def test_patterns_past_the_limits_are_refused(counts):
    with pytest.raises(PatternError):
        find_pattern(counts, {})


def test_only_a_hold_over_four_seconds_is_long():
    assert not BOX.has_long_hold
    assert find_pattern("4-0-4-4.5", {}).has_long_hold


@given(st.text("0123456789.-", max_size=14) | st.text(max_size=20))
def test_no_text_yields_fast_breathing_or_a_crash(text):
    try:
        pattern = find_pattern(text, {})
    except PatternError:
        return
    assert 60 / pattern.seconds <= 10
    assert max(pattern.hold, pattern.rest) <= 8
