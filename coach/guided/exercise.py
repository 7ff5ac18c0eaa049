"""One guided exercise, from its opening to the check-in."""

from collections.abc import Callable
from typing import Any

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.events import ActivityStatus, Expects, Pace
from coach.guided import detours, judge, script
from coach.guided.record import Keeper, feeling_in
from coach.guided.restrictions import find_restriction
from coach.nlu.reading import Reading
from coach.nlu.rules import wants_to_talk
from coach.own_words import is_harsh
from coach.question import ANSWERS
from coach.session import Session
from coach.wording import joined, line, number
from exercises.catalog import Step
from exercises.runner import Run, Turnout, Verdict
from exercises.timeline import State, Timeline

CHECK_IN = "check_in"
TIME_TO_THINK = 45.0
_PAINFUL = ("sad", "problem")


class Guided(Activity):
    def __init__(self, session: Session, keeper: Keeper) -> None:
        self._session = session
        self._keeper = keeper
        self.run: Run = keeper.run
        self.state: State = "running"
        self.timeline: Timeline | None = None
        self._prompt = ""
        self._offers_to_move_on = False

    @property
    def is_over(self) -> bool:
        return self.state in ("done", "stopped")

    @property
    def step_id(self) -> str:
        return self.run.step.id if self.run.step else CHECK_IN

    @property
    def expects(self) -> Expects:
        if self.state == "running" and self.run.is_timed:
            return "nothing"
        return "yes_no" if self._offers_to_move_on and not self.is_over else "open"

    @property
    def question(self) -> str:
        return self._prompt if self.state == "running" and not self.run.is_timed else ""

    @property
    def status(self) -> ActivityStatus:
        step = "end" if self.is_over else self.step_id
        return ActivityStatus(kind="exercise", id=self.run.exercise.id, step=step, state=self.state)

    @property
    def is_at_a_step(self) -> bool:
        return not self.is_over and self.expects != "nothing"

    @property
    def is_pacing(self) -> bool:
        return self.expects == "nothing"

    @property
    def outlasts_silence(self) -> bool:
        return self.expects == "nothing"

    @property
    def time_to_think(self) -> float | None:
        return TIME_TO_THINK

    @property
    def explanation(self) -> str:
        return detours.explanation(self.run)

    @property
    def brief(self) -> dict[str, Any]:
        """The approach is the exercise's own, so no side question can change it."""
        if self.is_over:
            return {}
        run, following = self.run, self.run.steps[self.run.index + 1 :][:1]
        judged_by = run.step.model_dump(include={"mode", "criteria"}) if run.step else {}
        return {
            "exercise": run.exercise.id,
            "approach": run.exercise.approach,
            "step": self.step_id,
            **judged_by,
            "next_step": script.pick(following[0].say, run) if following else None,
        }

    def begin(self, *, resuming: bool = False) -> str:
        if restriction := find_restriction(self._session, self.run.exercise):
            return restriction
        self._session.begin(self)
        self.state = "running"
        opening = (
            line("guided.resumed") if resuming else script.pick(self.run.exercise.opening, self.run)
        )
        return joined(opening, self._put_step(on_return=resuming))

    def route(self, reading: Reading) -> Move | None:
        if self.is_over or reading.is_a_request:
            return None
        if self.state == "running" and (move := detours.detour(self.run, reading)):
            return move
        if self.expects == "nothing" or (self.run.is_timed and self.state == "paused"):
            return self._route_timed(reading)
        kind = reading.step_kind
        if "pause" in reading.words.split() and reading.intent == "pause":
            return Call("pause_exercise")
        if self.state == "paused" and reading.intent in ("resume", "yes", "resume_exercise"):
            return Call("resume_exercise")
        if self._offers_to_move_on and reading.intent in ANSWERS and kind != "answer":
            return answer_call(reading.intent != "no")
        if kind == "control":
            return Reply("") if reading.intent == "repeat" and self.question else None
        if kind == "question" and reading.intent in ("history", "digest") and reading.is_sure:
            return None
        if kind == "question":
            return detours.aside(self.run, reading)
        if not self.run.step:
            return self._record("complete")
        if kind == "skip":
            return Call("skip_step")
        return self._record(judge.verdict_on(self.run, reading))

    def is_sure_of(self, reading: Reading) -> bool | None:
        if not self.is_at_a_step or reading.step_kind in (None, "control"):
            return None
        is_nuanced = self.run.step and self.run.step.mode == "llm_judged"
        return reading.is_sure_of_step and not (is_nuanced and reading.step_kind == "answer")

    def record(self, step_id: str, verdict: Verdict, words: str, wording: str = "") -> Reply:
        """`wording` is a model's way of putting the next step, used if it still is that step."""
        step = self.run.step
        if not step and step_id == CHECK_IN:
            return Reply(self._finish(words if verdict != "exit" else ""))
        had_items = len(self.run.items)
        turnout = self.run.record(step_id, verdict, words)
        assert step
        was_offering, reading = self._offers_to_move_on, self._session.reading
        self.state, self._offers_to_move_on = "running", False
        match turnout:
            case Turnout.EXITED:
                self.leave(by_choice=True)
                if reading and wants_to_talk(reading.words):
                    return Reply(line("listening.go_on"))
                return Reply(line("guided.kept" if self.run.index else "guided.left_off"))
            case Turnout.ADVANCED:
                thanks = script.pick(step.reply, self.run) if words else ""
                is_painful = words and reading and reading.is_sure and reading.intent in _PAINFUL
                kind = (
                    "sorrow"
                    if is_painful
                    else "response"
                    if words and not step.min_items
                    else step.mode
                )
                return Reply(self._go_on(thanks or line(f"guided.after_{kind}"), wording))
            case Turnout.EASED:
                self._prompt = step.easier
                was_harsh = step.wants_warmth and reading and is_harsh(reading.words)
                return Reply(line("guided.harsh" if was_harsh else "guided.no_matter"))
            case Turnout.OFFER_TO_MOVE_ON:
                self._offers_to_move_on = True
                self._prompt = line(
                    "guided.set_aside" if self.run.exercise.sequential else "guided.move_on"
                )
                return Reply(line("guided.still_stuck"))
        if was_offering:
            self._prompt = step.easier
        return Reply(self._encourage(step, words, len(self.run.items) - had_items), waits=True)

    def answer(self, yes: bool | None) -> str:
        assert self.run.step
        self._offers_to_move_on = False
        if yes is False:
            self._prompt = self.run.step.easier
            return line("guided.staying")
        if self.run.exercise.sequential:
            return self.record(self.step_id, "exit", "").text
        return self.skip()

    def go_back(self, *, to_the_start: bool) -> str:
        self.run.go_back(to_the_start=to_the_start)
        return self._go_on(line("guided.going_back"))

    def skip(self, *, for_the_body: bool = False) -> str:
        if self.run.exercise.sequential:
            return joined(line("guided.cannot_skip"), self.record(self.step_id, "stuck", "").text)
        self.run.skip()
        return self._go_on(line("guided.leave_it_out" if for_the_body else "rating.skipped"))

    def pause(self) -> None:
        self.state = "paused"
        if self.timeline:
            self.timeline.pause()

    def nudge(self) -> Reply:
        step = self.run.step
        if step and step.waits:
            return Reply("", waits=True)
        if step and step.mode == "items" and len(self.run.items) >= step.min_items:
            return self.record(step.id, "complete", "")
        return Reply(line("guided.no_rush"), waits=True)

    def tick(self) -> str | None:
        if self.expects != "nothing" or not self.timeline or self.timeline.state != "done":
            return None
        self.run.advance()
        return self._go_on("")

    def apply_restrictions(self) -> str:
        restriction = "" if self.is_over else find_restriction(self._session, self.run.exercise)
        if restriction:
            self._session.begin(Activity())
        return restriction

    def way_back(self) -> Callable[[], str] | None:
        return None if self.is_over else lambda: self.begin(resuming=True)

    def leave(self, *, by_choice: bool = False) -> None:
        if self.timeline:
            self.timeline.stop()
        if not self.is_over:
            self.state = "stopped" if self.run.step else "done"
            self._keeper.keep(remind=not by_choice)

    def _record(self, verdict: Verdict) -> Call:
        return Call("record_step", {"step": self.step_id, "verdict": verdict})

    def _route_timed(self, reading: Reading) -> Move | None:
        match reading.intent:
            case "stop" if reading.is_sure:
                return self._record("exit")
            case "pause" | "stop":
                return Call("pause_exercise")
            case "skip":
                return Call("skip_step")
            case "resume" | "yes" | "start" | "fine" | "resume_exercise" if self.state == "paused":
                return Call("resume_exercise")
            case "why" | "help" | "time_left":
                return detours.aside(self.run, reading)
        if reading.is_a_control and reading.intent not in ("resume", "extend"):
            return None
        return Reply(line("practice.still_paused") if self.state == "paused" else "")

    def _go_on(self, thanks: str, wording: str = "") -> str:
        self._keeper.keep(remind=True)
        said, step = self._put_step(), self.run.step
        if wording and step and not self.run.is_timed and script.keeps_to(step, wording):
            self._prompt = wording
            return ""
        return joined(thanks, said)

    def _put_step(self, *, on_return: bool = False) -> str:
        """Sets the open question. Returns what must be said before it, or in place of it."""
        run, self._offers_to_move_on = self.run, False
        if self.timeline:
            self.timeline.stop()
        if not run.step:
            self._prompt = line("guided.check_in")
            return script.pick(run.exercise.closing, run)
        self._prompt = script.instruction(run, on_return=on_return)
        if not (run.is_timed and (timed := run.step.timed)):
            return ""
        self.timeline = Timeline(timed.paced, timed.paced.seconds * timed.breaths)
        self._session.staged.append(Pace(self.timeline))
        return self._prompt

    def _encourage(self, step: Step, words: str, new_items: int) -> str:
        if new_items:
            wanted = step.target_items - len(self.run.items)
            return line("guided.more_items", count=number(max(1, wanted)))
        if step.waits:
            return line("guided.waiting")
        if words and step.more:
            return step.more
        is_bare_yes = self._session.reading and self._session.reading.step_kind == "done"
        return line("guided.in_words" if is_bare_yes else "guided.hold")

    def _finish(self, words: str) -> str:
        feeling = feeling_in(words)
        self.state = "done"
        self._keeper.keep(feeling=feeling)
        self._session.is_distressed &= feeling != "better"
        return joined(line(f"guided.felt_{feeling or 'unsaid'}"), line("guided.saved"))
