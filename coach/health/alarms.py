"""Finds the alarming readings in a journal, and says what each was and what to do about it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from coach.health.data.phrases import day_name
from coach.health.lab_severity import assess_lab_result
from coach.health.measures import EXTREME_PREFIX, MEASURES
from coach.health.stored_readings import StoredReading, group_readings, rank_values
from coach.journal.health import ALL_DAY, PLAIN, LabResult, Measurement
from coach.journal.store import Journal
from coach.nlu.vitals import PRESSURE
from coach.safety.profile import is_maternal
from coach.safety.readings import Severity, assess_values
from coach.wording import joined, line, phrase
from kb.help_lines import Country
from kb.labs import find_lab, labs
from kb.reading_thresholds import load_thresholds

RECENT_DAYS, RECENT_LAB_DAYS = 30, 90
# A reading from today or yesterday may still hold, so it gets the advice to act at once.
CURRENT_DAYS = 2
SPOKEN_SOURCE = "spoken"
# A wearable's low resting heart rate is not alarming if the person's median is under this.
ATHLETIC_MEDIAN_BPM, MIN_BASELINE_DAYS = 45, 7

_WEARABLE_MEASURES = ("oxygen", "resting_heart_rate", "breathing_rate")
_UNIT_NAMES = {
    "%": "percent", "bpm": "beats a minute", "breaths/min": "breaths a minute", "ratio": "",
    "mmHg": "", "C": "degrees Celsius", "F": "Fahrenheit", "10^9/L": "billion a litre",
}  # fmt: skip


@dataclass(frozen=True)
class Alarm:
    """`measure` is a key of the threshold table or of kb/labs.yaml, or else a test's name."""

    measure: str
    name: str
    figure: str
    day: date
    severity: Severity
    is_high: bool
    is_lab: bool = False
    is_wearable: bool = False
    # Whether a maternal row raised the severity.
    is_maternal: bool = False
    # Orders the readings of one measure and severity; the worst is greatest.
    magnitude: float = 0

    def to_json(self) -> dict[str, str]:
        return {
            "measure": self.measure,
            "figure": self.figure,
            "day": self.day.isoformat(),
            "severity": self.severity.name.lower(),
        }


def find_recent_alarms(journal: Journal, today: date, day_count: int = RECENT_DAYS) -> list[Alarm]:
    """The worst first. Lab results count for `RECENT_LAB_DAYS`, whatever `day_count` is."""
    maternal = is_maternal(journal.profile(), today)
    readings = load_recent_readings(journal, today, day_count)
    results = journal.health(
        LabResult, today - timedelta(RECENT_LAB_DAYS - 1), today + timedelta(1)
    )
    rates = [each.values[each.measure] for each in readings if each.measure == "resting_heart_rate"]
    is_athletic = len(rates) >= MIN_BASELINE_DAYS and median(rates) < ATHLETIC_MEDIAN_BPM
    # Where a source's readings were averaged, the extreme record stands for the day, not the mean.
    averaged = {_get_slot(each) for each in readings if each.is_extreme and each.minute == ALL_DAY}
    readings = [each for each in readings if each.is_extreme or _get_slot(each) not in averaged]
    candidates = [
        *(_create_reading_alarm(each, maternal, is_athletic) for each in readings),
        *(create_lab_alarm(each, maternal) for each in results),
    ]
    # A day's figure and its extreme record can be the same reading.
    alarms = {(each.measure, each.figure, each.day): each for each in candidates if each}
    return sorted(
        alarms.values(),
        key=lambda each: (_is_current(each, today), each.severity, each.magnitude, each.day),
        reverse=True,
    )


def load_recent_readings(
    journal: Journal, today: date, day_count: int = RECENT_DAYS
) -> list[StoredReading]:
    """Includes tomorrow, which a file from another time zone may have."""
    first_day, last_day = today - timedelta(day_count - 1), today + timedelta(1)
    return group_readings(journal.health(Measurement, first_day, last_day))


def create_lab_alarm(result: LabResult, maternal: bool) -> Alarm | None:
    severity, is_high = assess_lab_result(result, is_maternal=maternal)
    if severity < Severity.ALARMING:
        return None
    key = find_lab(result.test)
    figure = joined(result.result, "" if result.unit in result.result else result.unit)
    name = labs()[key].name if key else result.test
    return Alarm(get_lab_measure(result), name, figure, result.day, severity, is_high, is_lab=True)


def get_lab_measure(result: LabResult) -> str:
    return find_lab(result.test) or result.test


def is_from_wearable(measure: str, source: str) -> bool:
    return measure in _WEARABLE_MEASURES and source not in (PLAIN, SPOKEN_SOURCE)


def group_by_measure(alarms: Iterable[Alarm]) -> list[list[Alarm]]:
    groups = defaultdict(list)
    for alarm in alarms:
        groups[alarm.measure].append(alarm)
    return list(groups.values())


def describe_alarms(alarms: Sequence[Alarm], today: date, country: Country | None) -> str:
    """Names the first of each measure in `alarms`, counts the rest, and says what to do."""
    groups = group_by_measure(alarms)
    statements = (
        line(
            "alarm.reading_with_others" if others else "alarm.reading",
            name=first.name,
            figure=first.figure,
            on=day_name(first.day, today),
            count=len(others) + 1,
        )
        for first, *others in groups
    )
    return joined(*statements, give_advice([group[0] for group in groups], today, country))


def give_advice(alarms: Sequence[Alarm], today: date, country: Country | None) -> str:
    """One line for the most urgent of `alarms`, after first aid for a low glucose."""
    if not alarms:
        return ""
    keys = {_select_advice(alarm, today) for alarm in alarms}
    key = min(keys, key=_ADVICE_BY_URGENCY.index)
    is_hypoglycemic = any(
        alarm.measure == "glucose" and not alarm.is_high and _is_current(alarm, today)
        for alarm in alarms
    )
    emergency = country.emergency if country else phrase("alarm.any_emergency_number")
    return joined(
        line("alarm.low_glucose") if is_hypoglycemic else "", line(key, emergency=emergency)
    )


def format_values(values: dict[str, float]) -> str:
    """Canonical `values`, with the other common unit for a temperature or a glucose."""
    if len(values) > 1:
        return f"{values['systolic']:.0f} over {values['diastolic']:.0f}"
    ((measure, value),) = values.items()
    units = list(load_thresholds().measures[measure].units.items())
    first, *others = (
        joined(f"{round(value / unit.factor + unit.offset, 1):g}", _UNIT_NAMES.get(name, name))
        for name, unit in units[: 2 if measure in ("temperature", "glucose") else 1]
    )
    return joined(first, *(f"({other})" for other in others))


def get_reading_name(values: dict[str, float]) -> str:
    return "blood pressure" if len(values) > 1 else MEASURES[EXTREME_PREFIX + min(values)].name


_ADVICE_BY_URGENCY = (
    "alarm.maternal_emergency", "alarm.lab_emergency", "alarm.emergency", "alarm.maternal",
    "alarm.today", "pressure.urgent", "alarm.earlier", "alarm.wearable",
)  # fmt: skip


def _select_advice(alarm: Alarm, today: date) -> str:
    is_current = _is_current(alarm, today)
    is_emergency = is_current and alarm.severity == Severity.EMERGENCY
    if alarm.is_wearable:
        return "alarm.wearable"
    if alarm.is_maternal:
        return "alarm.maternal_emergency" if is_emergency else "alarm.maternal"
    if is_emergency:
        return "alarm.lab_emergency" if alarm.is_lab else "alarm.emergency"
    if alarm.measure == PRESSURE and alarm.is_high and is_current:
        return "pressure.urgent"
    return "alarm.today" if is_current or alarm.is_lab else "alarm.earlier"


def _get_slot(reading: StoredReading) -> tuple[str, date, int, str]:
    return reading.measure, reading.day, reading.minute, reading.source


def _is_current(alarm: Alarm, today: date) -> bool:
    return (today - alarm.day).days < CURRENT_DAYS


def _create_reading_alarm(
    reading: StoredReading, maternal: bool, is_athletic: bool
) -> Alarm | None:
    is_wearable = is_from_wearable(reading.measure, reading.source)
    # A wearable's overnight oxygen is often under the maternal limit in healthy people.
    severity, is_high = assess_values(reading.values, is_maternal=maternal and not is_wearable)
    is_usual = is_athletic and is_wearable and reading.measure == "resting_heart_rate"
    if severity < Severity.ALARMING or (is_usual and not is_high and severity < Severity.EMERGENCY):
        return None
    general_severity, _, magnitude = rank_values(reading.values)
    return Alarm(
        reading.measure,
        get_reading_name(reading.values),
        format_values(reading.values),
        reading.day,
        severity,
        is_high,
        is_wearable=is_wearable,
        is_maternal=severity > general_severity,
        magnitude=magnitude,
    )
