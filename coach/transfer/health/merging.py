"""New health data into the journal, leaving one figure for each measure, day and minute."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from itertools import chain

from coach.errors import UserError
from coach.health.measures import EXTREME_PREFIX
from coach.journal.health import ALL_DAY, PLAIN, LabResult, Measurement, Workout
from coach.journal.store import Journal, SomeHealth
from coach.transfer.health.extremes import DayMeasurements, merge_extremes
from coach.transfer.health.findings import NIGHT, TOTALS
from coach.transfer.health.units import squashed

MOST_WORKOUTS_A_DAY = 200


@dataclass
class Tally:
    """Counts of `figures`, `workouts` and `labs`, and of what was skipped and why."""

    added: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    days: set[date] = field(default_factory=set)


def merge_measurements(
    journal: Journal, batches: Sequence[list[Measurement]], tally: Tally, is_new: bool = True
) -> None:
    """A batch is of one source and one day. Unless `is_new`, it may be from an old backup."""
    years = defaultdict(list)
    for batch in filter(None, batches):
        years[batch[0].day.year].append(batch)
    # A year at a time, so that memory does not grow with what the journal already holds.
    for year, found in years.items():
        span = date(year, 1, 1), date(year, 12, 31)
        kept = journal.health(Measurement, *span)
        days: defaultdict[date, DayMeasurements] = defaultdict(dict)
        for each in kept:
            days[each.day][each.measure, each.minute] = each
        for batch in found:
            _merge_day(days[batch[0].day], batch, is_new)
            tally.days.add(batch[0].day)
        before = {(each.day, each.measure, each.minute): each.value for each in kept}
        for key in {(each.day, each.measure, each.minute) for each in chain(*found)}:
            now = days[key[0]].get(key[1:])
            is_same = not now or now.value == before.get(key)
            counts = tally.left if is_same else tally.updated if key in before else tally.added
            counts["figures"] += 1
        _keep(journal, Measurement, span, kept, (m for day in days.values() for m in day.values()))


def merge_workouts(
    journal: Journal, tables: Sequence[list[Workout]], tally: Tally, is_new: bool = True
) -> None:
    if not (dates := {each.day for each in chain(*tables)}):
        return
    span = min(dates), max(dates)
    kept = journal.health(Workout, *span)
    days = defaultdict(list)
    for each in kept:
        days[each.day].append(each)
    for table in tables:
        # Two rows of one table are two workouts, unless they are alike down to their start.
        claimed: set[tuple[date, int]] = set()
        seen: set[Workout] = set()
        for new in table:
            if new in seen and new.minute != ALL_DAY:
                tally.skipped["repeated workouts"] += 1
                continue
            seen.add(new)
            day = days[new.day]
            same = [
                index
                for index, old in enumerate(day)
                if _is_same(old, new)
                and (old.source != new.source or (new.day, index) not in claimed)
            ]
            index = min(same, key=lambda index: day[index] != new, default=len(day))
            claimed.add((new.day, index))
            if same:
                old = day[index]
                is_update = is_new and old.source == new.source
                day[index] = _filled(new, old) if is_update else _filled(old, new)
                (tally.left if day[index] == old else tally.updated)["workouts"] += 1
            elif len(day) < MOST_WORKOUTS_A_DAY:
                day.append(new)
                tally.added["workouts"] += 1
            else:
                cause = f"{new.day} has over {MOST_WORKOUTS_A_DAY} workouts"
                raise UserError(f"{cause}. Check the dates. Nothing was imported.")
    tally.days |= dates
    _keep(journal, Workout, span, kept, chain(*days.values()))


def merge_labs(journal: Journal, found: Sequence[LabResult], tally: Tally) -> None:
    def identity(lab: LabResult) -> tuple[object, ...]:
        return (
            lab.day,
            squashed(lab.test),
            lab.result.casefold() if lab.value is None else lab.value,
        )

    if not (dates := {each.day for each in found}):
        return
    span = min(dates), max(dates)
    kept = journal.health(LabResult, *span)
    merged, places = list(kept), {identity(each): index for index, each in enumerate(kept)}
    for new in found:
        index = places.setdefault(identity(new), len(merged))
        if index == len(merged):
            merged.append(new)
            tally.added["labs"] += 1
        elif new.printed_range and not merged[index].printed_range:
            merged[index] = new
            tally.updated["labs"] += 1
        else:
            tally.left["labs"] += 1
    tally.days |= dates
    _keep(journal, LabResult, span, kept, merged)


def _merge_day(day: DayMeasurements, batch: list[Measurement], is_new: bool) -> None:
    source = batch[0].source
    night = {each.measure: each for each in batch if each.measure in NIGHT}
    old_night = {name: day[name, ALL_DAY] for name in NIGHT if (name, ALL_DAY) in day}
    if night and _night_wins(night, old_night, is_new):
        for name, old in old_night.items():
            if old.source != source or _sleep_of(night) not in (None, _sleep_of(old_night)):
                del day[name, ALL_DAY]
        day.update({(name, ALL_DAY): each for name, each in night.items()})
    for new in batch:
        if new.measure in NIGHT or new.measure.startswith(EXTREME_PREFIX):
            continue
        old = day.setdefault((new.measure, new.minute), new)
        is_update = is_new and old.source == source
        # A device's total only grows through a day, but a person may correct their own table.
        if new.measure in TOTALS and not (is_update and source == PLAIN):
            is_update = new.value > old.value and (is_new or old.source != PLAIN)
        if is_update:
            day[new.measure, new.minute] = new
    merge_extremes(day, batch, is_new)


def _night_wins(new: dict[str, Measurement], old: dict[str, Measurement], is_new: bool) -> bool:
    """A night comes whole from one source: the one that says more about it."""
    sources = {each.source for each in chain(new.values(), old.values())}
    if not old or not is_new:
        return not old
    if len(sources) > 1:
        return ("sleep" in new, len(new)) > ("sleep" in old, len(old))
    return sources == {PLAIN} or "sleep" not in new or new["sleep"].value >= (_sleep_of(old) or 0)


def _sleep_of(night: dict[str, Measurement]) -> float | None:
    return night["sleep"].value if "sleep" in night else None


def _is_same(old: Workout, new: Workout) -> bool:
    is_named_alike = squashed(old.activity) == squashed(new.activity)
    if ALL_DAY in (old.minute, new.minute):
        is_as_long = not old.duration or not new.duration or abs(old.duration - new.duration) < 1
        return is_named_alike and is_as_long
    if old.source == new.source:
        return is_named_alike and old.minute == new.minute
    lengths = [each.duration or 1 for each in (old, new)]
    shared = min(old.minute + lengths[0], new.minute + lengths[1]) - max(old.minute, new.minute)
    return shared > min(lengths) / 2


def _filled(first: Workout, second: Workout) -> Workout:
    gaps = (name for name, value in asdict(first).items() if value is None)
    minute = second.minute if first.minute == ALL_DAY else first.minute
    return replace(first, minute=minute, **{name: getattr(second, name) for name in gaps})


def _keep(
    journal: Journal,
    kind: type[SomeHealth],
    span: tuple[date, date],
    kept: list[SomeHealth],
    merged: Iterable[SomeHealth],
) -> None:
    if Counter(records := list(merged)) != Counter(kept):
        journal.replace_health(kind, *span, records)
