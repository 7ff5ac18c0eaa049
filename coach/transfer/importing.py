"""Files into the journal: all of them or none, and nothing twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from itertools import chain
from pathlib import Path
from typing import TypeVar

from coach.health.alarms import Alarm, find_recent_alarms, get_lab_measure, load_recent_readings
from coach.health.stored_readings import group_readings
from coach.journal.health import LabResult, Measurement
from coach.journal.store import Dated, Journal
from coach.nlu.vitals import PRESSURE
from coach.safety.readings import Severity, assess_values
from coach.transfer import archive
from coach.transfer.archive import Archive
from coach.transfer.health import merging
from coach.transfer.health.account import Hints, Units
from coach.transfer.health.merging import Tally
from coach.transfer.reading import Progress, Reading, Report

_Record = TypeVar("_Record", bound=Dated)


@dataclass
class Outcome:
    """Health data is counted over all the paths, since one day can be split between files."""

    reports: list[Report]
    health: Tally
    today: date
    # The recent alarming readings of the days and measures that the files hold.
    alarms: list[Alarm]


def import_files(
    journal: Journal,
    paths: Sequence[Path],
    day_first: bool | None = None,
    *,
    units: Units | None = None,
    zone: tzinfo | None = None,
    progress: Progress = lambda done, total: None,
    today: date | None = None,
) -> Outcome:
    """Everything is read before the journal is locked, so a long import holds up no call."""
    reading = Reading(journal.patterns(), Hints(day_first, units, zone), progress)
    reports, found = reading.of(paths), reading.findings
    measurements, tally = list(found.measurements()), Tally(skipped=found.skipped)
    today = today or datetime.now(zone).date()
    with journal.transaction():
        raised_before = _find_raised_pressures(journal, today)
        for report in reports:
            for each in report.archives:
                _merge(journal, each, report)
                _restore_health(journal, each, tally)
        merging.merge_measurements(journal, measurements, tally)
        merging.merge_workouts(journal, found.workouts, tally)
        merging.merge_labs(journal, found.labs, tally)
        has_new_raised = _find_raised_pressures(journal, today) - raised_before
        if has_new_raised:
            journal.prefer("long_holds_suspected", True)
            if journal.preferences().get("long_holds"):
                journal.prefer("long_holds", None)
    archives = [each for report in reports for each in report.archives]
    alarms = _find_imported_alarms(
        journal,
        today,
        chain(*measurements, *(each.measurements for each in archives)),
        chain(found.labs, *(each.labs for each in archives)),
    )
    return Outcome(reports, tally, today, alarms)


def _find_raised_pressures(journal: Journal, today: date) -> set[tuple[object, ...]]:
    return {
        (reading.day, reading.minute, *sorted(reading.values.items()))
        for reading in load_recent_readings(journal, today)
        if reading.measure == PRESSURE
        and assess_values(reading.values, is_maternal=False)[0] >= Severity.RAISED
    }


def _find_imported_alarms(
    journal: Journal, today: date, measurements: Iterable[Measurement], results: Iterable[LabResult]
) -> list[Alarm]:
    alarms = find_recent_alarms(journal, today)
    days = {alarm.day for alarm in alarms}
    readings = group_readings(each for each in measurements if each.day in days)
    imported = {(reading.measure, reading.day) for reading in readings}
    imported |= {(get_lab_measure(each), each.day) for each in results if each.day in days}
    return [alarm for alarm in alarms if (alarm.measure, alarm.day) in imported]


def _merge(journal: Journal, found: Archive, report: Report) -> None:
    """What is already kept wins, except that a caution about holds is never lost."""
    new = [_new(each, journal.read(type(each[0]))) if each else [] for each in found.dated]
    for records in new:
        journal.add_all(records)
    report.added += len(new[0])
    report.already_there += len(found.practices) - len(new[0])
    report.other_items += sum(map(len, new[1:]))
    preferences = journal.preferences()
    if found.preferences.get("long_holds") is False and preferences.get("long_holds"):
        del preferences["long_holds"]
    for name in found.preferences.keys() - preferences.keys():
        if name in archive.CONSENTS:
            report.account.remarks.add(f"left out your {name} settings, which hold consents")
        else:
            journal.prefer(name, found.preferences[name])
            report.other_items += 1
    for name in found.patterns.keys() - journal.patterns().keys():
        journal.save_pattern(name, found.patterns[name])
        report.other_items += 1
    for text in found.profile.keys() - journal.profile().keys():
        journal.set_in_profile(text, found.profile[text])
        report.other_items += 1


def _restore_health(journal: Journal, found: Archive, tally: Tally) -> None:
    batches = defaultdict(list)
    for each in found.measurements:
        batches[each.source, each.day].append(each)
    merging.merge_measurements(journal, list(batches.values()), tally, is_new=False)
    merging.merge_workouts(journal, [found.workouts], tally, is_new=False)
    merging.merge_labs(journal, found.labs, tally)


def _new(found: Sequence[_Record], kept: Sequence[_Record]) -> list[_Record]:
    """Matches by the instant or by the clock time, which is all that survives a move abroad."""

    def keys(record: Dated) -> list[tuple[object, ...]]:
        when, same = record.started_at.replace(microsecond=0), archive.identity(record)
        return [(when.timestamp(), *same), (when.replace(tzinfo=None), *same)]

    held = Counter(key for record in kept for key in keys(record))
    seen: Counter[tuple[object, ...]] = Counter()
    new, exact = [], set()
    for record in found:
        is_timed = record.started_at.hour or record.started_at.minute
        if is_timed and repr(record) in exact:
            continue
        exact.add(repr(record))
        seen.update(own := keys(record))
        if all(seen[key] > held[key] for key in own):
            new.append(record)
    return new
