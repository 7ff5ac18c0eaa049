"""Which breath holds this person may be paced through."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from coach.journal.entry import Entry
from coach.safety.conditions import CHILD, POSTPARTUM
from coach.session import Session
from exercises.patterns import Pattern
from exercises.timeline import PRACTISED_SET_BREATHS, SET_BREATHS

# Preference keys: the answer to the question about conditions, whether it was once asked and not
# answered, and whether a condition has been suspected since the last answer.
ANSWER, UNANSWERED, SUSPECTED = "long_holds", "long_holds_unanswered", "long_holds_suspected"
# "A month of practice": it began that long ago, and has come to about twice a week.
MONTH, PRACTICES_IN_A_MONTH = timedelta(days=30), 8


def are_holds_forbidden(session: Session) -> bool:
    """True where even a short hold is ruled out."""
    return bool(session.safety.situation) or CHILD in session.known_conditions


def long_holds_allowed(session: Session) -> bool | None:
    """None where the question about conditions has to be asked."""
    has_condition = session.known_conditions - {POSTPARTUM} or session.safety.has_symptom
    answer: bool | None = session.preferences.get(ANSWER)
    if has_condition or session.safety.situation or answer is False:
        return False
    return None if is_answer_required(session) else answer


def is_answer_required(session: Session) -> bool:
    """True where long holds need a clear "no", even in a pattern that the person names."""
    return bool(session.preferences.get(SUSPECTED))


def is_ruled_out(session: Session, pattern: Pattern) -> bool:
    if pattern.has_long_hold:
        return long_holds_allowed(session) is False
    return pattern.has_hold and are_holds_forbidden(session)


def require_answer(session: Session) -> None:
    """Cancels an earlier "no" to the question about conditions."""
    if session.preferences.get(ANSWER):
        session.prefer(ANSWER, None)
    if not is_answer_required(session):
        session.prefer(SUSPECTED, True)


def store_answer(session: Session, *, has_condition: bool) -> None:
    session.prefer(ANSWER, not has_condition)
    session.prefer(SUSPECTED, None)


def ask_again(session: Session) -> None:
    for key in (ANSWER, UNANSWERED, SUSPECTED):
        session.prefer(key, None)


def set_breaths(entries: Sequence[Entry], protocol: str, now: datetime) -> int:
    done = [entry for entry in entries if entry.protocol == protocol]
    is_practised = len(done) >= PRACTICES_IN_A_MONTH and now - done[0].started_at >= MONTH
    return (
        PRACTISED_SET_BREATHS if is_practised and now - done[-1].started_at < MONTH else SET_BREATHS
    )
