"""The practice log: its columns under the names people give them, read and written."""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import TextIO, TypeVar

from coach.journal.entry import HIGHEST_RATING, LOWEST_RATING, SCALES, Entry
from coach.nlu.reading import GOALS
from coach.nlu.slots import find_pattern as pattern_spoken_of
from coach.nlu.words import normalise
from coach.transfer import cells
from coach.transfer.table import FileFault, Row
from exercises.patterns import BUILT_IN, PatternError, find_pattern, plain_name

LONGEST_MINUTES, LONGEST_PROTOCOL = 120, 100
UNNAMED = "unnamed"

_RATINGS = [f"{scale}_{moment}" for scale in SCALES for moment in ("before", "after")]
_COLUMNS = {
    "started_at": r"start(ed)?( at| date)?|date( ?time)?|time ?stamp|when|day",
    "time": r"(start )?time( of day)?",
    "protocol": r"protocol|pattern|practice|technique|exercise",
    "minutes": r"((duration|length) )?min(ute)?s?( min)?|duration|length",
    "goal": r"goal",
    "completed": r"completed",
    "helped": r"helped",
    **{
        f"{scale}_{moment}": rf"({scale} ?({words})|({words}) ?{scale})( [01] 10)?"
        for scale in SCALES
        for moment, words in (("before", "before|pre|start"), ("after", "after|post|end"))
    },
}
_GOALS = {plain_name(goal): goal for goal in GOALS} | dict(
    zip(("anxiety", "focus", "sleep", "blood pressure", "calm"), GOALS, strict=True)
)
_TRUTHS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "0"), False
)

_Value = TypeVar("_Value")


@lru_cache(4096)
def column_of(heading: str) -> str | None:
    words = plain_name(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]))
    return next((name for name, form in _COLUMNS.items() if re.fullmatch(form, words)), None)


def is_log(headings: Collection[str], rival: int, opening: str) -> bool:
    """`rival` is how many of the columns make sense as something else."""
    known = set(filter(None, map(column_of, headings)))
    if known.intersection(_RATINGS):
        return True
    if len(known) == rival and "exercise" in map(plain_name, headings):
        # A date, an exercise and its minutes could as well be a run.
        return bool(re.search(r"(?i)breath|\bbox\b|sigh|\b4-?7-?8\b|\bslow\b", opening))
    return len(known) >= max(rival, 2) and bool(known & {"protocol", "minutes"})


def read(
    rows: Iterable[Row], saved: Mapping[str, str], day_first: bool | None
) -> tuple[list[Entry], list[str]]:
    """The practices, and the places of rows that are only a note or a total."""
    filled = [Row(row.place, _tidied(row.cells)) for row in rows]
    notes = [row.place for row in filled if row.cells and _is_note(row)]
    practices = [row for row in filled if row.cells and not _is_note(row)]
    if day_first is None:
        day_first = cells.puts_day_first(row.cells.get("started_at", "") for row in practices)
    protocol_of = cache(partial(_protocol, saved=saved))
    return [_entry(row, protocol_of, day_first) for row in practices], notes


def write(entries: Iterable[Entry], file: TextIO) -> None:
    writer = csv.DictWriter(file, list(Entry(datetime.min, "").as_log_row()))
    writer.writeheader()
    for entry in entries:
        # A spreadsheet would run a name as a formula, or turn 4-7-8 into a date.
        is_text = entry.protocol[:1].isalpha()
        name = entry.protocol if is_text else f"'{entry.protocol}"
        writer.writerow(entry.as_log_row() | {"protocol": name})


def _tidied(given: dict[str, str]) -> dict[str, str]:
    found = {name: cells.plain(cell) for name, cell in given.items() if not cells.is_blank(cell)}
    if "time" in found:
        found["started_at"] = f"{found.get('started_at', '')} {found.pop('time')}".strip()
    return found


def _is_note(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    return cells.is_total(first) or bool(len(row.cells) == 1 and re.search(r"[^\W\d]{4}", first))


def _entry(row: Row, protocol_of: Callable[[str], str], day_first: bool | None) -> Entry:
    def cell(name: str, parse: Callable[[str], _Value]) -> _Value | None:
        if name not in row.cells:
            return None
        try:
            return parse(row.cells[name])
        except ValueError as error:
            shown = row.cells[name][:40]
            raise FileFault(f"{row.place} has {shown!r} for {name}. It needs {error}") from error

    started_at = cell("started_at", partial(cells.moment, day_first=day_first))
    if not started_at:
        raise FileFault(f"{row.place} has no started_at. Give every practice its date")
    entry = Entry(
        started_at,
        cell("protocol", protocol_of) or UNNAMED,
        _GOALS.get(plain_name(row.cells.get("goal", ""))),
        seconds=(cell("minutes", _minutes) or 0) * 60,
        completed=cell("completed", _truth) is not False,
        helped=cell("helped", _truth),
        imported=True,
    )
    for name in _RATINGS:
        setattr(entry, name, cell(name, _rating))
    return entry


def _protocol(cell: str, saved: Mapping[str, str]) -> str:
    """One of ours under any of its names; otherwise the name as it was written."""
    if len(cell) > LONGEST_PROTOCOL:
        raise ValueError(f"a name of at most {LONGEST_PROTOCOL} characters")
    if re.fullmatch(r"0?[47]([/.-])0?[47]\1(20)?08|2004-07-08|2008-0[47]-0[47]", cell):
        return "4-7-8"  # What a spreadsheet makes of it.
    try:
        return find_pattern(cell, saved).id
    except PatternError:
        spoken = pattern_spoken_of(normalise(f"{cell} breathing"), ())
    try:
        named = find_pattern(spoken or "", {}).id
    except PatternError:
        named = ""
    return (
        named if named in BUILT_IN else " ".join(re.sub(r"[\x00-\x1f]", " ", cell).split()).lower()
    )


def _minutes(cell: str) -> float:
    if not 0 <= (value := cells.minutes(cell.lower())) <= LONGEST_MINUTES:
        raise ValueError(f"0 to {LONGEST_MINUTES} minutes")
    return value


def _rating(cell: str) -> float:
    value = cells.number(re.sub(r" ?(/|out of) ?10$", "", cell))
    if not LOWEST_RATING <= value <= HIGHEST_RATING:
        raise ValueError(f"a rating from {LOWEST_RATING} to {HIGHEST_RATING}")
    return value


def _truth(cell: str) -> bool:
    if cell.lower() not in _TRUTHS:
        raise ValueError("true or false")
    return _TRUTHS[cell.lower()]
