"""Preserves an abnormal reading that a day's mean, or another source's figure, would hide."""

from collections.abc import Sequence

from coach.health.alarms import is_from_wearable
from coach.health.measures import EXTREME_PREFIX
from coach.health.stored_readings import group_readings, is_abnormal, rank_values
from coach.journal.health import Measurement
from coach.safety.readings import Severity

# A day's measurements, by measure and minute.
DayMeasurements = dict[tuple[str, int], Measurement]


def select_extreme(
    readings: Sequence[dict[str, float]], day_values: dict[str, float]
) -> dict[str, float]:
    """The worst of `readings` by extreme measure. Empty if it is normal or equals `day_values`."""
    worst = max(readings, key=rank_values, default={})
    is_hidden = is_abnormal(worst) and worst != day_values
    return {EXTREME_PREFIX + name: value for name, value in worst.items()} if is_hidden else {}


def select_credible_samples(measure: str, source: str, values: Sequence[float]) -> set[float]:
    """`values` are one device's samples for a day, in time order.

    Wearables record brief false dips. Their samples count only at the emergency level, and only
    if there are two, or no later sample shows recovery.
    """
    if not is_from_wearable(measure, source):
        return set(values)
    severe = {each for each in set(values) if rank_values({measure: each})[0] == Severity.EMERGENCY}
    is_confirmed = values[-1] in severe or sum(value in severe for value in values) > 1
    return severe if is_confirmed else set()


def merge_extremes(day: DayMeasurements, batch: list[Measurement], is_new: bool) -> None:
    """Called after the ordinary measurements of `batch` have been merged into `day`."""
    readings = group_readings(batch)
    for reading in readings:
        # A new import of a source's own figure is a correction, and replaces its extreme too.
        for extreme in reading.to_extreme_measurements() if is_new else ():
            key = extreme.measure, extreme.minute
            if key in day and day[key].source == reading.source:
                del day[key]
    for reading in (each for each in readings if is_abnormal(each.values)):
        stored = [day.get((name, reading.minute)) for name in reading.values]
        is_displaced = any(
            each and each.source != reading.source and each.value != reading.values[each.measure]
            for each in stored
        )
        extremes = reading.to_extreme_measurements()
        keys = [(each.measure, each.minute) for each in extremes]
        rivals = group_readings(day[key] for key in keys if key in day)
        is_worst = all(rank_values(reading.values) > rank_values(each.values) for each in rivals)
        if (reading.is_extreme or is_displaced) and is_worst:
            day.update(zip(keys, extremes, strict=True))
