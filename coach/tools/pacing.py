"""Controlling a practice that is under way."""

from typing import Literal

from pydantic import Field

from coach.session import Session
from coach.tools.practice import checked_minutes, has_practice, is_pacing, practice_of
from coach.tools.registry import Arguments, Outcome, tool
from coach.wording import duration, joined, line


def _is_under_way(session: Session) -> bool:
    return has_practice(session) and practice_of(session).step != "end"


class Pause(Arguments):
    is_uneasy: bool = Field(False, description="The practice is making them feel worse")


@tool(is_pacing)
def pause_pacing(session: Session, arguments: Pause) -> Outcome:
    """Pause the pacing for a moment."""
    practice_of(session).timeline.pause()
    return Outcome(line("practice.uneasy" if arguments.is_uneasy else "practice.paused"))


@tool(is_pacing)
def resume_pacing(session: Session, arguments: Arguments) -> Outcome:
    """Carry on after a pause."""
    if practice_of(session).timeline.state == "paused":
        practice_of(session).pace()
    return Outcome(line("practice.resumed"))


@tool(_is_under_way)
def stop_practice(session: Session, arguments: Arguments) -> Outcome:
    """End the practice early."""
    practice = practice_of(session)
    return Outcome(practice.stop(), {"seconds": round(practice.timeline.elapsed)})


class PaceChange(Arguments):
    direction: Literal["slower", "faster"]


@tool(_is_under_way)
def change_pace(session: Session, arguments: PaceChange) -> Outcome:
    """Make the breaths slower or faster."""
    timeline, slower = practice_of(session).timeline, arguments.direction == "slower"
    at_limit = "slowest" if slower else "fastest"
    key = arguments.direction if timeline.change_pace(slower=slower) else at_limit
    per_minute = round(60 / timeline.pattern.seconds, 1)
    return Outcome(line(f"practice.{key}"), {"breaths_per_minute": per_minute})


class Length(Arguments):
    minutes: float
    extra: bool = Field(False, description="Add the minutes, rather than make them the total")


@tool(has_practice)
def change_length(session: Session, arguments: Length) -> Outcome:
    """Make the practice longer or shorter."""
    practice = practice_of(session)
    timeline = practice.timeline
    so_far = timeline.length if practice.moment == "before" else timeline.elapsed
    minutes = arguments.minutes + (so_far / 60 if arguments.extra else 0)
    checked_minutes(arguments.minutes)
    checked_minutes(minutes)
    timeline.length = minutes * 60
    swapped = ""
    if practice.moment == "after":
        practice.step = "pacing"
        swapped = practice.apply_restrictions()
        practice.pace()
    key = "practice.extended" if arguments.extra else "practice.length"
    reply = joined(swapped, line(key, duration=duration(arguments.minutes * 60)))
    return Outcome(reply, {"minutes": round(minutes, 1)})


@tool(_is_under_way)
def time_left(session: Session, arguments: Arguments) -> Outcome:
    """Say how long is left."""
    timeline = practice_of(session).timeline
    left = timeline.remaining
    key = "practice.nearly_done" if left <= timeline.pattern.seconds else "practice.left"
    return Outcome(line(key, duration=duration(left)), {"seconds": round(left)})
