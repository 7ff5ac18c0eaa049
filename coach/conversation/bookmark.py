"""Where a conversation has got to. The person's device holds it, so any worker can carry on."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from coach.breath.practice import Practice, Step
from coach.breath.recommend import Goal
from coach.guided import choosing
from coach.guided.exercise import Guided
from coach.guided.record import unfinished
from coach.journal.entry import Entry, Feedback, Scale
from coach.safety.state import SafetyState
from coach.session import Session
from coach.transfer.archive import Archive
from coach.triage.responses import render_current_line
from coach.wording import joined, line
from exercises.catalog import catalog
from exercises.patterns import Pattern
from exercises.timeline import LONGEST_MINUTES
from kb.help_lines import countries, get_entry_key

Seconds = Annotated[float, Field(ge=0, le=2 * LONGEST_MINUTES * 60)]


class _Place(BaseModel, allow_inf_nan=False):
    entry: Entry
    goal: Goal | None
    pattern: Pattern
    length: Seconds
    elapsed: Seconds
    breaths: Annotated[int, Field(ge=0)]
    step: Step
    is_paused: bool
    to_ask: Annotated[list[Scale], Field(max_length=2)]

    @model_validator(mode="after")
    def _could_have_been_paced(self) -> Self:
        if self.pattern.checked().cues != "breath" or self.pattern.top_up < 0:
            raise ValueError("it is not a breath")
        if not 1970 < self.entry.started_at.year < 9999:
            raise ValueError("it is not a time")
        Archive(practices=[self.entry])
        return self

    @classmethod
    def of(cls, practice: Practice) -> "_Place":
        timeline = practice.timeline
        return cls.model_construct(
            entry=practice.entry,
            goal=practice.goal,
            pattern=timeline.pattern,
            length=timeline.length,
            elapsed=timeline.elapsed,
            breaths=timeline.breaths,
            step=practice.step,
            is_paused=timeline.state == "paused",
            to_ask=practice.to_ask,
        )

    def restore(self, session: Session) -> str:
        practice = Practice(session, self.pattern, self.length / 60, self.goal)
        stored = {entry.started_at: entry.id for entry in session.read(Entry, last=20)}
        self.entry.id = stored.get(self.entry.started_at)
        practice.entry, practice.step, practice.to_ask = self.entry, self.step, self.to_ask
        timeline = practice.timeline
        timeline.elapsed, timeline.breaths = self.elapsed, self.breaths
        if self.step == "rate_after":
            timeline.state = "done" if self.entry.completed else "stopped"
        words = resume() if (resume := practice.way_back()) else ""
        if self.is_paused:
            session.staged.clear()
            timeline.pause()
            return line("practice.still_paused")
        return words


class Bookmark(BaseModel):
    practice: _Place | None = None
    exercise: str | None = None
    safety: SafetyState = SafetyState()
    # When the red flag of the open risk was stored.
    red_flag_at: datetime | None = None
    country: str | None = None
    is_location_stated: bool = False
    incognito: bool = False

    @classmethod
    def of(cls, session: Session) -> "Bookmark":
        activity, red_flag = session.activity, session.interruption.red_flag
        bookmark = cls(
            safety=session.safety,
            red_flag_at=red_flag.started_at if red_flag else None,
            country=get_entry_key(session.country),
            is_location_stated=session.is_location_stated,
            incognito=session.has_gone_incognito,
        )
        if isinstance(activity, Practice) and activity.step != "end":
            bookmark.practice = _Place.of(activity)
        elif isinstance(activity, Guided) and not activity.is_over:
            bookmark.exercise = activity.run.exercise.id
        return bookmark

    def restore(self, session: Session) -> str:
        """Returns what to say in place of the greeting."""
        if self.incognito:
            session.go_incognito()
        session.safety = self.safety
        session.is_location_stated |= self.is_location_stated
        session.is_distressed = self.safety.is_open
        default_country = None if self.is_location_stated else session.country
        session.country = countries().get(self.country or "", default_country)
        for each in session.read(Feedback) if self.red_flag_at else ():
            if (each.kind, each.started_at) == ("red_flag", self.red_flag_at):
                session.interruption.red_flag = each
        words = ""
        if self.safety.is_open:
            words = render_current_line(session) if self.safety.level != "check" else ""
            if self.practice and self.safety.allows_gentle_pacing:
                words = joined(words, self.practice.restore(session))
        elif self.practice:
            words = self.practice.restore(session)
        elif self.exercise in catalog():
            kept = [each for each in unfinished(session) if each.exercise == self.exercise]
            if kept:
                words = choosing.resume(session, kept[-1])
            else:
                _, words = choosing.propose(session, catalog()[self.exercise], is_asked_for=True)
        return joined(line("line.back"), words)
