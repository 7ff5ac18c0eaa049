"""Stored measurements, grouped into the readings that the threshold table grades."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from coach.health.measures import EXTREME_PREFIX
from coach.journal.health import Measurement
from coach.nlu.vitals import get_reading_measure
from coach.safety.readings import Severity, assess_values
from kb.reading_thresholds import load_thresholds


@dataclass(frozen=True)
class StoredReading:
    """`values` is keyed by table measure: both figures of a pressure, or one of anything else."""

    measure: str
    values: dict[str, float]
    day: date
    minute: int
    source: str
    is_extreme: bool

    def to_extreme_measurements(self) -> list[Measurement]:
        return [
            Measurement(EXTREME_PREFIX + name, self.day, value, self.source, self.minute)
            for name, value in self.values.items()
        ]


def group_readings(measurements: Iterable[Measurement]) -> list[StoredReading]:
    """Measures that the threshold table lacks are omitted."""
    readings: dict[tuple[object, ...], StoredReading] = {}
    for stored in measurements:
        name = stored.measure.removeprefix(EXTREME_PREFIX)
        if name in load_thresholds().measures:
            measure, is_extreme = get_reading_measure(name), name != stored.measure
            reading = readings.setdefault(
                (measure, stored.day, stored.minute, is_extreme),
                StoredReading(measure, {}, stored.day, stored.minute, stored.source, is_extreme),
            )
            reading.values[name] = stored.value
    return list(readings.values())


def rank_values(values: dict[str, float]) -> tuple[Severity, Severity, float]:
    """A sort key that is greatest for the worst reading of a measure.

    The second item is the maternal severity, because the profile can change after an import.
    """
    severity, _ = assess_values(values, is_maternal=False)
    maternal_severity, is_high = assess_values(values, is_maternal=True)
    return severity, maternal_severity, sum(values.values()) * (1 if is_high else -1)


def is_abnormal(values: dict[str, float]) -> bool:
    return rank_values(values)[1] > Severity.NORMAL
