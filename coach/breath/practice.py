"""One breathing practice: ratings, pacing, ratings again, and what changed."""

from collections.abc import Callable
from typing import Literal

from coach.activity import Activity, Move
from coach.breath import holds
from coach.breath.follow_ups import Helpfulness
from coach.breath.interpret import interpret
from coach.breath.practice_routes import route_hold_check, route_pacing, route_rating
from coach.breath.reasons import describe, explain
from coach.breath.recommend import Goal
from coach.breath.red_flags import note_if_new, red_flags
from coach.events import ActivityStatus, Close, Expects, Pace
from coach.journal.entry import SCALES, Entry, Feedback, Scale
from coach.nlu.reading import Reading
from coach.session import Session
from coach.wording import duration, joined, line
from exercises.patterns import SLOW, Pattern
from exercises.timeline import State, Timeline

Step = Literal["hold_check", "rate_before", "pacing", "rate_after", "end"]

SAVE_EVERY_SECONDS = 10.0
DISTRESS = 7
_EXPECTS: dict[Step, Expects] = {
    "hold_check": "yes_no",
    "rate_before": "rating",
    "pacing": "nothing",
    "rate_after": "rating",
    "end": "open",
}


class Practice(Activity):
    def __init__(
        self,
        session: Session,
        pattern: Pattern,
        minutes: float,
        goal: Goal | None,
        *,
        skip_ratings: bool = False,
    ) -> None:
        self._session = session
        self.timeline = Timeline(pattern, minutes * 60, fades=goal == "sleep-onset")
        self.goal = goal
        self.entry = Entry(session.now(), pattern.id, goal)
        self.step: Step = "rate_before"
        self.last_rated: tuple[Scale, str] | None = None
        self.to_ask: list[Scale] = [] if skip_ratings else list(SCALES)
        self._is_own_choice = False
        self._flag: Feedback | None = None
        if pattern.has_long_hold:
            done = session.practices()
            self.timeline.set_breaths = holds.set_breaths(done, pattern.id, session.now())

    @property
    def expects(self) -> Expects:
        return "open" if self.timeline.state == "paused" else _EXPECTS[self.step]

    @property
    def asking(self) -> Scale | None:
        return self.to_ask[0] if self.expects == "rating" else None

    @property
    def question(self) -> str:
        if self.step == "hold_check":
            return line("holds.question")
        return line(f"rating.{self.asking}_{self.moment}") if self.asking else ""

    @property
    def moment(self) -> str:
        return "after" if self.step in ("rate_after", "end") else "before"

    @property
    def has_paced(self) -> bool:
        return self.step not in ("hold_check", "rate_before")

    @property
    def status(self) -> ActivityStatus:
        state: State = self.timeline.state
        if state == "done" and self.step != "end":
            state = "running"
        return ActivityStatus(kind="breathing", id=self.entry.protocol, step=self.step, state=state)

    @property
    def on_device_only(self) -> bool:
        return self.step == "hold_check"

    @property
    def is_pacing(self) -> bool:
        return self.step == "pacing" and self.timeline.state == "running"

    @property
    def is_pacing_gently(self) -> bool:
        return self.is_pacing and not (self.timeline.pattern.has_hold or self.timeline.fades)

    @property
    def outlasts_silence(self) -> bool:
        return self.step == "pacing"

    @property
    def explanation(self) -> str:
        if self.step == "hold_check":
            return line("holds.caution")
        return line("rating.scale") if self.asking else explain(self.timeline.pattern)

    def is_unrated(self, scale: Scale) -> bool:
        return getattr(self.entry, f"{scale}_{self.moment}") is None

    def route(self, reading: Reading) -> Move | None:
        if self.step == "hold_check":
            session = self._session
            return route_hold_check(reading, session.assessment, is_retry=session.has_just_missed)
        correctable = self.last_rated[0] if self.last_rated else None
        if self.step == "pacing":
            paused = self.timeline.state == "paused"
            return route_pacing(reading, correctable, paused=paused, goal=self.goal)
        before = self.entry.ratings(self.asking)[0] if self.asking else None
        has_just_missed = self._session.has_just_missed
        return route_rating(
            reading, self.asking, correctable, before, has_just_missed=has_just_missed
        )

    def begin(self, *, announce: bool = False, is_own_choice: bool = False) -> str:
        """`is_own_choice` says that they named the pattern, rather than accepted it."""
        self._take_over()
        self._is_own_choice = is_own_choice
        pattern, allowed = self.timeline.pattern, holds.long_holds_allowed(self._session)
        if holds.is_ruled_out(self._session, pattern):
            return joined(self._remove_holds(), self._move_on())
        was_asked = self._may_skip_hold_check and self._session.preferences.get(holds.UNANSWERED)
        if pattern.has_long_hold and not (allowed or was_asked):
            self.step = "hold_check"
            return ""
        named = line("practice.named", practice=pattern.name, duration=self._length)
        return joined(named if announce else "", self._move_on())

    def begin_at_once(self) -> str:
        """For panic: no introduction and no questions."""
        self._take_over()
        self.pace()
        return line("practice.panic")

    def answer(self, yes: bool | None) -> str:
        """Yes means that they have a condition; "not sure" counts as yes for today."""
        if yes is not None:
            holds.store_answer(self._session, has_condition=yes)
        self.step = "rate_before"
        return joined("" if yes is False else self._remove_holds(), self._move_on())

    def give_up(self) -> str | None:
        if self.step == "rate_before" and self.timeline.fades:
            # Too sleepy to answer is no reason to leave them lying there.
            return self.skip(both=True)
        if self.step != "hold_check":
            return None
        if not self._may_skip_hold_check:
            return self.answer(None)
        self._session.prefer(holds.UNANSWERED, True)
        self.step = "rate_before"
        return joined(line("holds.unanswered"), self._move_on())

    def apply_restrictions(self) -> str:
        session, pattern = self._session, self.timeline.pattern
        is_too_drowsy = session.safety.is_drowsy and not session.safety.is_panicking
        if is_too_drowsy or (self.timeline.fades and session.safety.situation):
            session.begin(Activity())
            return ""
        if self.step not in ("rate_before", "pacing"):
            return ""
        is_suspect = pattern.has_long_hold and holds.is_answer_required(session)
        return self._remove_holds() if is_suspect or holds.is_ruled_out(session, pattern) else ""

    def rate(self, ratings: dict[Scale, float], *, correcting: bool) -> str:
        moment = self.last_rated[1] if correcting and self.last_rated else self.moment
        for scale, value in ratings.items():
            setattr(self.entry, f"{scale}_{moment}", value)
            self.last_rated = (scale, moment)
            if moment == self.moment and scale in self.to_ask:
                self.to_ask.remove(scale)
        if "anxiety" in ratings:
            self._session.is_distressed = ratings["anxiety"] >= DISTRESS
        self._save()
        is_over_early = self.step == "end" and moment == "before" and not self.timeline.breaths
        return "" if self.step == "pacing" or is_over_early else self._move_on()

    def skip(self, *, both: bool) -> str:
        self.to_ask = [] if both else self.to_ask[1:]
        return self._move_on()

    def pace(self) -> None:
        self.step = "pacing"
        self.timeline.resume()
        self._session.staged.append(Pace(self.timeline))
        self._save()

    def stop(self) -> str:
        if self.step == "rate_after":
            return self.skip(both=True)
        self.leave()
        if self.timeline.breaths and not self.timeline.fades:
            self.step, self.to_ask = "rate_after", list(SCALES)
        return line("practice.stopped")

    def way_back(self) -> Callable[[], str] | None:
        step = self.step
        if step == "end":
            return None

        def resume() -> str:
            self._session.begin(self)
            self.step = step
            if self.timeline.state == "stopped" and step != "rate_after":
                self.timeline.resume()
            swapped = self.apply_restrictions()
            if self._session.activity is not self:
                return line(f"situation.no_sleep_{self._session.safety.situation}")
            if step == "pacing":
                self.pace()
            return joined(swapped, line("practice.resumed"))

        return resume

    def leave(self) -> None:
        if self.timeline.state != "done":
            self.timeline.stop()
        if self.step == "pacing":
            self._save()
        self.step = "end"

    def tick(self) -> str | None:
        if self.step != "pacing":
            return None
        is_done = self.timeline.state == "done"
        if is_done or self.timeline.elapsed - self.entry.seconds >= SAVE_EVERY_SECONDS:
            self._save()
        if not is_done:
            return None
        if self.timeline.fades:
            self.step = "end"
            self._session.staged.append(Close())
            return ""
        self.step, self.to_ask = "rate_after", list(SCALES)
        return line("practice.finished")

    @property
    def _may_skip_hold_check(self) -> bool:
        return self._is_own_choice and not holds.is_answer_required(self._session)

    def _remove_holds(self) -> str:
        """Discards the breath under way too, so that its hold is never cued."""
        self.timeline.replace_pattern(SLOW)
        self.entry.protocol = SLOW.id
        return line("holds.swapped")

    @property
    def _length(self) -> str:
        return duration(self.timeline.length)

    def _take_over(self) -> None:
        """A change of practice keeps the ratings already given."""
        earlier = self._session.activity
        if isinstance(earlier, Practice) and earlier.last_rated and not earlier.has_paced:
            given = earlier.entry
            given.protocol, given.goal = self.entry.protocol, self.entry.goal
            self.entry, self.last_rated = given, earlier.last_rated
            self.to_ask = [scale for scale in self.to_ask if scale in earlier.to_ask]
        elif isinstance(earlier, Practice) and earlier.step == "pacing":
            self.entry.anxiety_before = earlier.entry.anxiety_before
            self.entry.energy_before = earlier.entry.energy_before
        self._session.begin(self)

    def _move_on(self) -> str:
        if self.to_ask and self.step != "end":
            return ""
        if self.step != "rate_before":
            self.step = "end"
            return self._conclude()
        self.pace()
        eyes_open = line("situation.eyes_open") if self._session.safety.situation else ""
        closing = "practice.will_fade" if self.timeline.fades else "practice.controls"
        return joined(describe(self.timeline.pattern), line(closing), eyes_open)

    def _save(self) -> None:
        self.entry.seconds = self.timeline.elapsed
        self.entry.completed = self.timeline.state == "done"
        self.entry.follow_up_due = self.timeline.fades and self.timeline.breaths > 0
        self._session.save(self.entry)

    def _conclude(self) -> str:
        """Runs again after a correction, which can raise a red flag or withdraw one."""
        session = self._session
        if self._flag:
            with session.saving() as journal:
                journal.remove(self._flag)
        entries = [*(each for each in session.practices() if each.id != self.entry.id), self.entry]
        flags = red_flags(entries) if self.entry.anxiety_change is not None else []
        self._flag = note_if_new(session, flags)
        if not flags and self.entry.completed and Helpfulness.is_due(session, entries):
            session.activity = Helpfulness(session, self)
        return interpret(entries, session.now(), self._flag.subject if self._flag else None)
