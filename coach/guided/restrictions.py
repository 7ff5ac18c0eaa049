"""The exercises that the safety state rules out."""

from coach.safety.conditions import CHILD
from coach.safety.state import Situation
from coach.session import Session
from coach.wording import line
from exercises.catalog import Exercise


def find_restriction(session: Session, exercise: Exercise) -> str:
    """The spoken reason that `exercise` cannot be done now, or an empty string."""
    situation = session.safety.situation
    # Every exercise takes attention from the road.
    if situation is Situation.DRIVING or (
        situation and (exercise.has_hold or exercise.closes_eyes)
    ):
        return line(f"situation.no_exercise_{situation}")
    is_child = CHILD in session.known_conditions
    return line("safety.child_no_holds") if is_child and exercise.has_hold else ""
