"""What the files of one import hold, and then one figure for each source, measure and day."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from math import fsum
from statistics import fmean
from typing import Any

from coach.health.measures import MEASURES
from coach.journal.health import ALL_DAY, LabResult, Measurement, Workout
from coach.transfer.health import nights
from coach.transfer.health.extremes import select_credible_samples, select_extreme
from coach.transfer.health.nights import Figures, Sleep, Stage
from coach.transfer.health.units import EFFORTS, is_possible
from kb.reading_thresholds import load_thresholds

PRESSURE = ("systolic", "diastolic", "pulse")
TOTALS = {name for name, measure in MEASURES.items() if measure.kind == "total"} | set(EFFORTS)
# What only makes sense together, and so always comes from one source.
NIGHT = {name for name, measure in MEASURES.items() if measure.kind == "night"} - {"sleep_score"}
_SIGNS_OF_WEAR = TOTALS - {"calories", "active_calories", "sedentary_minutes"} | {
    "resting_heart_rate"
}
_DAY_MINUTES = 1440
_EPOCH = datetime(1970, 1, 1)


class _Samples:
    """Packed, because a large export has millions."""

    __slots__ = ("seconds", "values")

    def __init__(self) -> None:
        self.seconds, self.values = array("I"), array("d")

    def figure(self, measure: str) -> tuple[float, float]:
        """The day's figure, after how well it stands against another device's."""
        distinct = sorted(set(zip(self.seconds, self.values, strict=True)))
        if measure in TOTALS:
            total = fsum(dict(distinct).values())
            return total, total
        return len(distinct), fmean(value for _, value in distinct)

    def get_ordered_values(self) -> list[float]:
        return [value for _, value in sorted(set(zip(self.seconds, self.values, strict=True)))]


class Findings:
    def __init__(self) -> None:
        # A list for each table, since the same workout twice in one table may be two.
        self.workouts: list[list[Workout]] = []
        self.labs: list[LabResult] = []
        self.stages: defaultdict[str, list[Stage]] = defaultdict(list)
        self.without_zeros: set[tuple[str, str]] = set()
        # Where a table has columns of shares, a gap in them is its own judgement of that night.
        self.with_own_shares: set[tuple[str, date]] = set()
        self.skipped: Counter[str] = Counter()
        self._samples: defaultdict[tuple[str, date, str, str], _Samples] = defaultdict(_Samples)
        self._nights: dict[tuple[str, date], Figures] = {}
        self._sleeps: defaultdict[str, dict[tuple[datetime, datetime], Figures]] = defaultdict(dict)
        self._pressures: defaultdict[tuple[str, date], dict[Any, Figures]] = defaultdict(dict)

    def add_sample(
        self, source: str, device: str, measure: str, when: datetime, value: float
    ) -> None:
        samples = self._samples[source, when.date(), measure, device]
        seconds = when.timestamp() if when.tzinfo else (when - _EPOCH).total_seconds()
        samples.seconds.append(int(seconds))
        samples.values.append(value)

    def add_day(self, source: str, device: str, when: datetime, figures: Figures) -> None:
        night = {}
        for measure, value in figures.items():
            if measure in NIGHT:
                night[measure] = value
            else:
                self.add_sample(source, device, measure, when, value)
        if night:
            self._add_night(source, when.date(), night)

    def add_sleep(self, source: str, start: datetime, end: datetime, figures: Figures) -> None:
        self._sleeps[source].setdefault((start, end), {}).update(figures)

    def add_pressure(self, source: str, when: datetime, is_timed: bool, figures: Figures) -> None:
        minute = when.hour * 60 + when.minute if is_timed else ALL_DAY
        same = (minute, when.second, figures["systolic"], figures["diastolic"])
        self._pressures[source, when.date()].setdefault(same, {}).update(figures)

    def measurements(self) -> Iterator[list[Measurement]]:
        """A list for each source and day. It empties the findings as it goes, to save memory."""
        days = self._days()
        for (source, day), readings in self._pressures.items():
            yield list(self._readings(source, day, readings))
        while days:
            (source, day), figures = days.popitem()
            yield [Measurement(name, day, value, source) for name, value in figures.items()]

    def _add_night(self, source: str, day: date, night: Figures) -> None:
        other = self._nights.get((source, day), {})
        if other.get("sleep", night.get("sleep")) != night.get("sleep", other.get("sleep")):
            self.skipped["shorter sleeps on a date that has two"] += 1
            self._nights[source, day] = max(other, night, key=nights.length)
        else:
            self._nights[source, day] = other | night

    def _days(self) -> dict[tuple[str, date], Figures]:
        days: defaultdict[tuple[str, date], Figures] = defaultdict(dict)
        best: dict[tuple[str, date, str], float] = {}
        extremes: defaultdict[tuple[str, date, str], list[Figures]] = defaultdict(list)
        while self._samples:
            (source, day, measure, _), samples = self._samples.popitem()
            standing, value = samples.figure(measure)
            if measure in TOTALS and len(set(samples.seconds)) == 1 < len(set(samples.values)):
                self.skipped["smaller totals on a date that has two"] += 1
            if not is_possible(measure, value):
                self.skipped["impossible totals"] += 1
            elif standing >= best.get((source, day, measure), 0):
                best[source, day, measure], days[source, day][measure] = standing, value
            if measure in load_thresholds().measures:
                values = select_credible_samples(measure, source, samples.get_ordered_values())
                extremes[source, day, measure] += ({measure: each} for each in values)
        for (source, day, measure), readings in extremes.items():
            figures = days[source, day]
            figures.update(select_extreme(readings, {measure: figures[measure]}))
        for source in {*self.stages, *self._sleeps}:
            sleeps = [Sleep(*span, figures) for span, figures in self._sleeps[source].items()]
            sleeps += nights.from_stages(self.stages.pop(source, []))
            for day, figures in nights.by_day(sleeps, self.skipped).items():
                self._add_night(source, day, {n: v for n, v in figures.items() if n in NIGHT})
                days[source, day].update({n: v for n, v in figures.items() if n not in NIGHT})
        for key, night in self._nights.items():
            whole = nights.completed(night)
            days[key].update(whole if key in self.with_own_shares else nights.with_shares(whole))
        for figures in days.values():
            self._settle(figures)
        for source, measure in self.without_zeros:
            listed = [day for s, day in days if s == source and measure in days[s, day]]
            first, last = min(listed, default=date.max), max(listed, default=date.min)
            for (its_source, day), figures in days.items():
                if its_source == source and first < day < last and figures.get("steps"):
                    figures.setdefault(measure, 0)
        return dict(sorted(days.items(), reverse=True))

    def _settle(self, figures: Figures) -> None:
        """A tracker in a drawer still reports no steps, a day of sitting and a calorie burn."""
        if efforts := [figures.pop(name) for name in EFFORTS if name in figures]:
            figures.setdefault("active_minutes", sum(efforts))
        is_still = figures.get("steps") == 0 or figures.get("sedentary_minutes", 0) >= _DAY_MINUTES
        if is_still and not any(figures.get(name) for name in _SIGNS_OF_WEAR):
            self.skipped["days when it was not worn"] += 1
            for name in TOTALS:
                figures.pop(name, None)
        if figures.get("calories") == 0:
            del figures["calories"]

    def _readings(self, source: str, day: date, given: dict[Any, Figures]) -> Iterator[Measurement]:
        """Only one fits in a minute, so a second goes in the next. Untimed ones are averaged."""
        untimed = [figures for (minute, *_), figures in given.items() if minute == ALL_DAY]
        if len(untimed) > 1:
            self.skipped["single readings with no time, kept as their day's mean"] += len(untimed)
        for name in PRESSURE:
            if values := [figures[name] for figures in untimed if name in figures]:
                yield Measurement(name, day, fmean(values), source)
        for names in (PRESSURE[:2], PRESSURE[2:]):
            readings = [{n: each[n] for n in names} for each in untimed if names[0] in each]
            means = {name: fmean(each[name] for each in readings) for name in names if readings}
            for name, value in select_extreme(readings, means).items():
                yield Measurement(name, day, value, source)
        free = 0
        for key in sorted((key for key in given if key[0] != ALL_DAY), key=lambda key: key[:2]):
            free = (minute := max(free, key[0])) + 1
            if minute >= _DAY_MINUTES:
                self.skipped["further readings in a day's last minute"] += 1
                continue
            yield from (Measurement(n, day, v, source, minute) for n, v in given[key].items())


def workout_of(activity: str, day: date, source: str, minute: int, figures: Figures) -> Workout:
    if figures.get("distance") and figures.get("duration"):
        figures = {"speed": figures["distance"] / figures["duration"]} | figures
    words = " ".join(activity.replace("_", " ").split())
    return Workout(words or "Workout", day, source, minute, **figures)
