"""What the coach remembers of a person, read back, added to, and forgotten one item at a time."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from coach.activity import Reply
from coach.journal.entry import Note, NoteKind
from coach.nlu.words import normalise
from coach.own_words import quote
from coach.session import Session
from coach.wording import joined, line, phrase

LONGEST_CHARACTERS, MOST_READ_BACK = 400, 4

# What people call each kind, when they ask to have it forgotten.
_CALLED = {
    "goal": "goal aim",
    "plan": "plan target",
    "reason": "reason why motivation",
    "barrier": "barrier obstacle constraint",
    "tried": "tried",
    "preference": "preference like dislike",
    "symptom": "symptom",
    "condition": "condition",
    "medicine": "medicine medication",
}
_ASKING = re.compile(
    r"\b(forget|delete|remove|erase|drop|scrap|wipe|clear|get rid|take|off|please|can|could|would"
    r"|you|your|i|i'm|i've|me|my|the|an?|that|this|about|of|to|from|what|said|told|thing|bit|part"
    r"|notes?|memory|profile|have|had|am|is|was|it|and|just|want|on|in|for|don't|remember|ever)\b"
)


@dataclass(frozen=True)
class Item:
    """`said` completes "I remember…"."""

    said: str
    keywords: set[str]
    forget: Callable[[], None]


def keep(session: Session, kind: NoteKind, text: str, **details: Any) -> Note:
    text = " ".join(text.split())[:LONGEST_CHARACTERS]
    note = Note(session.now(), kind, "".join(filter(str.isprintable, text)), details)
    session.save(note)
    own_up_if_unkept(session)
    return note


def own_up_if_unkept(session: Session) -> None:
    notice = Reply(line("memory.unkept"), at_most_every=timedelta(days=1))
    if not session.journal.is_kept and session.is_due(notice):
        session.notices.append(notice.text)


def notes(session: Session, kind: NoteKind, area: str | None = None) -> list[Note]:
    of_kind = [note for note in session.read(Note) if note.kind == kind]
    return [note for note in of_kind if area in (None, note.details.get("area"))]


def drop(session: Session, note: Note) -> None:
    with session.saving() as journal:
        journal.remove(note)


def read_back(session: Session) -> str:
    """The newest, with goals and plans first."""
    kept = session.read(Note)[::-1]
    kept.sort(key=lambda note: note.kind not in ("goal", "plan"))
    told = [line("memory.item", item=_said(note)) for note in kept[:MOST_READ_BACK]]
    return joined(*told, line("memory.more") if len(kept) > MOST_READ_BACK else "")


def named_in(session: Session, words: str) -> Item | None:
    """The item that shares the most of these words, and of equals the newest."""
    asked = _stems(_ASKING.sub(" ", words))
    best = max(_items(session)[::-1], key=lambda item: len(item.keywords & asked), default=None)
    return best if best and 2 * len(best.keywords & asked) >= max(len(asked), 1) else None


def _items(session: Session) -> list[Item]:
    items = [
        Item(text, _stems(f"{text} {_CALLED[kind]}"), partial(session.set_in_profile, text, None))
        for text, kind in session.profile.items()
    ]
    for note in session.read(Note):
        words = f"{note.text} {_CALLED.get(note.kind, '')} {note.details.get('area', '')}"
        items.append(Item(_said(note), _stems(words), partial(forget, session, note)))
    return items


def plans_for(session: Session, area: str, goal: str) -> list[Note]:
    plans = notes(session, "plan", area)
    return [each for each in plans if area != "other" or each.details.get("goal") == goal]


def forget(session: Session, note: Note) -> None:
    """A plan would go on asking after a goal that was forgotten."""
    area = note.details.get("area", "")
    plans = plans_for(session, area, normalise(note.text)) if note.kind == "goal" else []
    for each in (note, *plans):
        drop(session, each)


def _said(note: Note) -> str:
    if note.kind in ("plan", "symptom"):
        return phrase(f"memory.{note.kind}", words=note.text)
    said = quote(note.text)
    return (
        phrase(f"memory.{note.kind}", words=said) if said else phrase("memory.long", kind=note.kind)
    )


def _stems(text: str) -> set[str]:
    return {
        re.sub(r"(?<=\w{3})(n?ing|ming|ed|es|s|e)$", "", w)
        for w in re.findall(r"\w\w+", normalise(text))
    }
