"""Keeping the profile up to date, from the command line or from what the person says."""

from coach.breath import holds
from coach.journal.entry import ProfileKind
from coach.nlu.words import normalise
from coach.safety.conditions import find_medicines
from coach.session import Session
from coach.wording import joined, line, listed


def add(session: Session, text: str, kind: ProfileKind) -> None:
    if find(session, text):
        return
    session.set_in_profile(text, kind)
    if kind == "condition" or find_medicines(normalise(text)):
        holds.require_answer(session)


def find(session: Session, text: str) -> str | None:
    return next((each for each in session.profile if each.casefold() == text.casefold()), None)


def of_kind(session: Session, kind: ProfileKind) -> list[str]:
    return sorted(text for text, each in session.profile.items() if each == kind)


def summary(session: Session) -> str:
    """Empty where there is nothing to tell."""
    known = [
        line(f"profile.{kind}s", items=listed(items))
        for kind in ("condition", "medicine")
        if (items := of_kind(session, kind))
    ]
    no_holds = line("offer.no_holds") if holds.long_holds_allowed(session) is False else ""
    return joined(*known, no_holds)
