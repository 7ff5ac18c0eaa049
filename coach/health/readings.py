"""Keeping a spoken reading, saying it back, and taking it back."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from coach.health import memory, spoken
from coach.health.alarms import format_values
from coach.health.data.phrases import day_name
from coach.health.data.units import amount, usual_unit
from coach.health.measures import EXTREME_PREFIX, MEASURES
from coach.journal.health import ALL_DAY, Measurement
from coach.journal.store import Journal
from coach.nlu.periods import find_when
from coach.nlu.reading import Reading
from coach.safety.profile import is_maternal
from coach.session import Session
from coach.wording import line, listed, phrase
from kb.help_lines import code_of


@dataclass(frozen=True)
class Kept:
    text: str
    readings: list[Measurement]
    # The day's earlier figures, which come back if it is undone.
    replaced: list[Measurement]


def meant(session: Session, reading: Reading) -> tuple[str, bool]:
    """The statement in full, and whether it puts the last one right."""
    last = session.last_reading
    is_fresh = isinstance(last, Kept) and said_back(session, last.readings) in session.last_reply
    if isinstance(last, Kept) and is_fresh and (text := spoken.corrected(last.text, reading.words)):
        return text, True
    return reading.text, reading.is_correction and is_fresh


def keep(session: Session, text: str, *, is_correction: bool = False) -> bool:
    """Stores a plain statement of readings, and any own alarming reading within longer talk."""
    said, last = _find_measurements(session, text), session.last_reading
    if not said:
        return False
    with session.saving() as journal, journal.transaction():
        if is_correction and isinstance(last, Kept) and last.readings[0].measure == said[0].measure:
            _swap(journal, last.readings, last.replaced)
        days = [each.day for each in said]
        held = journal.health(Measurement, min(days), max(days))
        # Two readings in one minute are both kept, and a day's figure is replaced.
        said = _assign_free_minutes(said, held)
        keys = set(map(_get_key, said))
        replaced = [each for each in held if _get_key(each) in keys]
        _swap(journal, replaced, said)
        session.last_reading = Kept(text, said, replaced)
        memory.own_up_if_unkept(session)
        return True
    return False


def _find_measurements(session: Session, text: str) -> list[Measurement]:
    now = session.now()
    stated = spoken.readings_in(text, now)
    stated = stated if spoken.is_plausible(stated) else []
    maternal = is_maternal(session.profile, now.date())
    alarming = spoken.find_alarming_readings(text, now, is_maternal=maternal)
    # `stated` has either all of a measure's readings or none.
    measures = {each.measure for each in stated}
    return stated + [each for each in alarming if each.measure not in measures]


def _assign_free_minutes(said: list[Measurement], held: list[Measurement]) -> list[Measurement]:
    """Of several figures for a whole day, the last is retained."""
    taken = {(each.day, each.minute) for each in held}
    minutes = {(each.day, ALL_DAY): ALL_DAY for each in said}
    for day, minute in sorted({(each.day, each.minute) for each in said} - minutes.keys()):
        candidates = sorted(range(24 * 60), key=lambda at: (at < minute, abs(at - minute)))
        free = next((at for at in candidates if (day, at) not in taken), candidates[0])
        minutes[day, minute] = free
        taken.add((day, free))
    moved = (replace(each, minute=minutes[each.day, each.minute]) for each in said)
    return list({_get_key(each): each for each in moved}.values())


def _get_key(measurement: Measurement) -> tuple[str, date, int]:
    return measurement.measure, measurement.day, measurement.minute


def _get_identity(measurement: Measurement) -> tuple[str, date, float]:
    """The same for a day's figure and for its extreme record."""
    return measurement.measure.removeprefix(EXTREME_PREFIX), measurement.day, measurement.value


def said_back(session: Session, said: list[Measurement]) -> str:
    return line("reading.noted", figures=_figures(session, said))


def to_forget(session: Session, words: str) -> memory.Item | None:
    """The last that was spoken, of any kind and day that the words name."""
    today = session.now().date()
    _, days = find_when(words, today) or ("", (date.min, today))
    said = [r for r in session.journal.health(Measurement, *days) if r.source == spoken.SOURCE]
    named = [r for r in said if set(MEASURES[r.measure].name.split()) & set(words.split())]
    last, pool = session.last_reading, named or said
    if not (isinstance(last, Kept) and last.readings[0] in pool):
        if not pool:
            return None
        newest = max(pool, key=lambda each: (each.day, each.minute))
        same = [r for r in said if (r.day, r.minute) == (newest.day, newest.minute)]
        same += [
            r for r in said if r.minute == ALL_DAY and _get_identity(r) == _get_identity(newest)
        ]
        last = Kept("", [newest] if newest.minute == ALL_DAY else same, [])
    undo = partial(_undo, session, last)
    return memory.Item(_figures(session, last.readings), set(), undo)


def _undo(session: Session, kept: Kept) -> None:
    with session.saving() as journal:
        _swap(journal, kept.readings, kept.replaced)
    session.last_reading = None


def _figures(session: Session, said: list[Measurement]) -> str:
    lower = {each.minute: each.value for each in said if each.measure == "diastolic"}
    upper = [each for each in said if each.measure == "systolic"]
    parts = [f"{each.value:g} over {lower[each.minute]:g}" for each in upper]
    for (name, *_), each in {_get_identity(each): each for each in said}.items():
        if each.measure in ("systolic", "diastolic"):
            continue
        if name == each.measure:
            written = amount(each.value, name, usual_unit(name, code_of(session.country)))
        else:
            written = format_values({name: each.value})
        parts.append(phrase("reading.figure", amount=written, name=MEASURES[each.measure].name))
    today = session.now().date()
    return listed(parts) + (f" for {day_name(said[0].day, today, on='')}" * (said[0].day != today))


def _swap(journal: Journal, old: list[Measurement], new: list[Measurement]) -> None:
    days = [each.day for each in (*old, *new)]
    span = min(days), max(days)
    with journal.transaction():
        others = [each for each in journal.health(Measurement, *span) if each not in old]
        journal.replace_health(Measurement, *span, others + new)
