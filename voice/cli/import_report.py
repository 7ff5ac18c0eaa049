"""What `import` says: how far it has got, and then what it took and what it skipped."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

from coach.health.alarms import describe_alarms
from coach.health.data.units import counted
from coach.health.measures import MEASURES
from coach.journal.health import PLAIN
from coach.transfer.cells import label
from coach.transfer.health.merging import Tally
from coach.transfer.health.units import EFFORTS
from coach.transfer.importing import Outcome
from coach.transfer.reading import Report

MOST_LISTED = 12
PROGRESS_FROM_BYTES = 10 * 2**20
_NAMES = {name: measure.name for name, measure in MEASURES.items()}
_NAMES |= dict.fromkeys(EFFORTS, _NAMES["active_minutes"])
_NAMES |= {"workouts": "workouts", "labs": "lab results"}
_NOUNS = {"figures": "figure", "workouts": "workout", "labs": "lab result"}


class Meter:
    """One line that counts up on a terminal, and a line for each tenth in a log."""

    def __init__(self) -> None:
        self._step, self._end = (1, "\r") if sys.stderr.isatty() else (10, "\n")
        self._shown = -1

    def __call__(self, done: int, total: int) -> None:
        if (
            total >= PROGRESS_FROM_BYTES
            and (percent := 100 * done // total) // self._step > self._shown
        ):
            self._shown = percent // self._step
            end = "\n" if done == total else self._end
            print(f"Read {percent}% of {total / 1e6:,.0f} MB", end=end, file=sys.stderr, flush=True)


def lines(outcome: Outcome) -> Iterator[str]:
    for report in outcome.reports:
        yield label(f"{report.path}: {'; '.join(_taken(report))}.")
        yield from (f"  {label(line)}." for line in _left(report))
    if outcome.health.days or outcome.health.skipped:
        yield from _health(outcome.health)
    if outcome.alarms:
        yield label(f"Warning: {describe_alarms(outcome.alarms, outcome.today, country=None)}")


def _taken(report: Report) -> Iterator[str]:
    if report.archives:
        yield f"added {counted(report.added, 'practice')}"
    if report.already_there:
        yield f"left {report.already_there} already in your history"
    if report.other_items:
        yield f"restored {counted(report.other_items, 'other item')}"
    for source, taken in report.account.taken.items():
        if names := dict.fromkeys(name for key, name in _NAMES.items() if key in taken):
            yield f"from {'a table' if source == PLAIN else source}, read {', '.join(names)}"


def _left(report: Report) -> Iterator[str]:
    account = report.account
    yield from (remark[0].upper() + remark[1:] for remark in sorted(account.remarks))
    if account.files:
        # An export has thousands that differ only by their dates.
        kinds = Counter(re.sub(r"[ _-]*\d{4}-\d\d[\d()-]*", "*", name) for name in account.files)
        yield f"Skipped {counted(len(account.files), 'file')} of other kinds: {_listed(kinds)}"
    if account.types:
        kinds_by_count = (f"{name} ({count:,})" for name, count in account.types.most_common())
        yield f"Skipped other records: {_listed(kinds_by_count)}"
    if columns := sorted({heading.strip()[:40] for heading in account.columns}):
        yield f"Skipped the columns {_listed(map(repr, columns))}"
    for what, count in account.skipped.items():
        place = account.first_places[what]
        yield f"Skipped {what}: {count:,}{f', first at {place}' if place else ''}"


def _health(tally: Tally) -> Iterator[str]:
    def of(counts: Counter[str]) -> str:
        return ", ".join(counted(counts[key], noun) for key, noun in _NOUNS.items() if counts[key])

    parts = [f"added {of(tally.added) or 'nothing'}"]
    parts += [f"updated {of(tally.updated)}"] if tally.updated else []
    parts += [f"left {of(tally.left)} already there"] if tally.left else []
    span = f" from {min(tally.days)} to {max(tally.days)}" if tally.days else ""
    yield f"Health data{span}: {'; '.join(parts)}."
    yield from (f"  Skipped {what}: {count:,}." for what, count in tally.skipped.items())


def _listed(names: Iterable[str]) -> str:
    every = list(names)
    more = f" and {len(every) - MOST_LISTED:,} more" if len(every) > MOST_LISTED else ""
    return ", ".join(every[:MOST_LISTED]) + more
