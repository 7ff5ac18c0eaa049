"""Grades a reading against kb/reading_thresholds.yaml. Pure, and called on every utterance."""

from dataclasses import dataclass
from enum import IntEnum

from coach.nlu.vitals import VitalMention, find_stated_vitals, remove_stated_vitals
from kb.reading_thresholds import load_thresholds


class Severity(IntEnum):
    NORMAL = 0
    # Pressure from 140/90: the question about breath holds is asked again.
    RAISED = 1
    # Gets a triage question.
    ALARMING = 2
    # Gets the emergency number at once.
    EMERGENCY = 3


@dataclass(frozen=True)
class ReadingFinding:
    """`value` is in the table's canonical unit. For "pressure" it is the systolic, if stated."""

    measure: str
    value: float
    severity: Severity
    is_high: bool
    is_own: bool


def assess_values(values: dict[str, float], *, is_maternal: bool) -> tuple[Severity, bool]:
    """The highest severity of `values` (canonical, by measure), and whether that value is high."""
    measures = load_thresholds().measures
    crossed = (
        (Severity[row.severity.upper()], row.is_high)
        for measure, value in values.items()
        for row in (measures[measure].rows if measure in measures else ())
        if (is_maternal or not row.maternal) and row.is_crossed_by(value)
    )
    return max(crossed, default=(Severity.NORMAL, False))


def assess_mention(mention: VitalMention, *, is_maternal: bool) -> ReadingFinding:
    """`is_maternal` describes the speaker, so it does not apply to another person's reading."""
    is_maternal = is_maternal if mention.is_own else mention.is_pregnancy_named
    severity, is_high = assess_values(mention.values, is_maternal=is_maternal)
    if mention.is_from_earlier_day and not is_maternal:
        # The value may have recovered since, so a triage question comes first.
        severity = min(severity, Severity.ALARMING)
    value = next(iter(mention.values.values()))
    return ReadingFinding(mention.measure, value, severity, is_high, mention.is_own)


def assess_spoken_readings(text: str, *, is_maternal: bool) -> tuple[ReadingFinding, ...]:
    """Every reading that `text` states, in order, including normal ones."""
    return tuple(
        assess_mention(mention, is_maternal=is_maternal) for mention in find_stated_vitals(text)
    )


def remove_readings(text: str) -> str:
    """Normalised `text` without the phrases that state readings."""
    return remove_stated_vitals(text)
