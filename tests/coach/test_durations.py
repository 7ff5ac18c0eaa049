from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.nlu.durations import find_duration_hours, format_duration
from coach.nlu.words import normalise

FRIDAY = date(2027, 1, 8)


def parse_hours(text):
    return find_duration_hours(normalise(text), FRIDAY)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("72 hours", 72), ("48 hrs", 48), ("48h", 48), ("twenty minutes", 1 / 3),
        ("half an hour", 0.5), ("an hour and a half", 1.5), ("a day and a half", 36),
        ("two and a half days", 60), ("two or three days", 72), ("2-3 days", 72),
        ("a day or two", 48), ("a couple of days", 48), ("a few weeks", 504),
        ("since Tuesday", 72), ("it started on Monday", 96), ("since yesterday", 24),
        ("since last night", 12), ("since this morning", 6), ("since the weekend", 144),
        ("since Christmas", 336), ("a fortnight", 336), ("half a year", 4380),
        ("a week and two days", 216), ("three days ago", 72), ("the last five days", 120),
        ("for months, and worse today", 2160), ("it just started", 0.25), ("all week", 168),
        ("two hours, since earlier today", 2), ("I'm three days into it", 72),
        ("I'm 34 weeks pregnant and it's been two days", 48),
        ("I've taken paracetamol every 4 hours for three days", 72),
        ("every 4 hours", None), ("every four to six hours", None), ("twice a day", None),
        ("I'm 34 weeks pregnant", None), ("I'm 32 weeks", None), ("I'm 45 years old", None),
        ("three times a week", None), ("I only slept 4 hours", None), ("I don't know", None),
        ("it may be a cold", None), ("I'd say it's bad", None),
    ],
)  # fmt: skip
def test_duration_is_parsed(text, expected):
    assert parse_hours(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("hours", "expected"),
    [(0.25, "15 minutes"), (1, "1 hour"), (5, "5 hours"), (36, "36 hours"), (72, "3 days"),
     (168, "1 week"), (240, "10 days"), (4380, "6 months")],
)  # fmt: skip
def test_duration_is_formatted(hours, expected):
    assert format_duration(hours) == f"about {expected}"


@given(st.floats(0.1, 400_000))
def test_formatted_duration_parses_back_within_rounding_error(hours):
    assert parse_hours(format_duration(hours)) == pytest.approx(hours, rel=0.26)


@given(st.lists(st.sampled_from("since 0 9999999 a half and or 2 days h may 31 ago from".split())))  # noqa: SIM905
def test_duration_is_never_negative(tokens):
    assert (parse_hours(" ".join(tokens)) or 0) >= 0
