"""A timed stretch with the headset on. Its clock is the signal, so a dropout costs it no time."""

from dataclasses import dataclass, field
from datetime import timedelta

from coach.activity import Activity, Call, Move, Reply
from coach.events import ActivityStatus, Expects
from coach.focus import telling
from coach.focus.focus import CONNECTING_SECONDS, Focus
from coach.nlu.reading import Reading
from coach.session import Session
from coach.wording import duration, joined, line
from eeg.pattern import SUSTAINED_WINDOWS, Detector, State
from eeg.windows import WINDOW_SECONDS, Window
from exercises.timeline import State as Progress

# Time to hear an instruction and settle into it, which is not recorded.
LEAD_IN_SECONDS = 10
GIVE_UP_SECONDS = 60.0
BETWEEN_HINTS = timedelta(minutes=1)
_UNADDRESSED = ("unclear", "chat", "off_topic", "unsure", "yes", "no", "thanks", "fine", "rating")


@dataclass
class Phase:
    step: str
    seconds: float
    lead_in: float = LEAD_IN_SECONDS
    windows: list[Window] = field(default_factory=list)

    @property
    def left(self) -> float:
        return self.lead_in + self.seconds - len(self.windows) * WINDOW_SECONDS


class Sitting(Activity):
    id: str

    def __init__(self, session: Session, focus: Focus, phases: list[Phase]) -> None:
        assert focus.headset
        self.state: Progress = "running"
        self.phases = phases
        self.detector = Detector("no_baseline")
        self._session = session
        self._focus = focus
        self._headset = focus.headset
        self._feed = focus.headset.listen()
        self._started_at = session.now()
        self._poor: list[Window] = []
        self._was_live = self._is_lost = False

    @property
    def phase(self) -> Phase:
        return next((each for each in self.phases if each.left > 0), self.phases[-1])

    @property
    def is_over(self) -> bool:
        return self.state in ("done", "stopped")

    @property
    def expects(self) -> Expects:
        return "nothing" if self.state == "running" else "open"

    @property
    def status(self) -> ActivityStatus:
        step = "end" if self.is_over else self.phase.step
        return ActivityStatus(kind="focus", id=self.id, step=step, state=self.state)

    @property
    def is_private(self) -> bool:
        return True

    @property
    def outlasts_silence(self) -> bool:
        return self.state == "running"

    def begin(self) -> str:
        self._session.begin(self)
        return joined(line(f"{self.id}.opening"), self.instruction())

    def instruction(self) -> str:
        return line(f"{self.id}.{self.phase.step}", duration=duration(self.phase.seconds))

    def conclude(self) -> str:
        """Keeps what there is to keep, and says how it went."""
        raise NotImplementedError

    def show(self, state: State | None) -> None:
        """None where there is nothing more to show."""

    def next_phase(self) -> str:
        return self.instruction()

    def route(self, reading: Reading) -> Move | None:
        match reading.intent:
            case "stop":
                return Call(
                    "steer_focus", {"to": "discard" if "cancel" in reading.words else "stop"}
                )
            case "pause":
                return Call("steer_focus", {"to": "pause"})
            case "resume" | "yes" | "start" if self.state == "paused" and not reading.pattern:
                return Call("steer_focus", {"to": "resume"})
            case "time_left":
                return Reply(
                    line("practice.left", duration=duration(sum(p.left for p in self.phases)))
                )
            case "help" | "why":
                return Reply(joined(self.instruction(), line("practice.controls")))
        return Reply("") if reading.intent in (*_UNADDRESSED, "resume") else None

    def gives_way_to(self, reading: Reading) -> Activity | None:
        return Activity() if self.is_over else None

    def pause(self) -> None:
        self.state = "paused"
        self.show(None)

    def resume(self) -> None:
        self._feed.take()
        self.detector.step(None)
        self.state = "running"

    def end(self, how: Progress, *, keeps: bool = True) -> str:
        if self.is_over:
            return ""
        self.state = how
        self._feed.close()
        self.show(None)
        return self.conclude() if keeps else line("focus.discarded")

    def leave(self) -> None:
        self.end("stopped")

    def tick(self) -> str | None:
        if self.state != "running":
            return None
        words = [self._take(window) for window in self._feed.take()]
        return joined(*words, "" if self.is_over else self._mind_the_link()) or None

    def _take(self, window: Window | None) -> str:
        if self.is_over:
            return ""
        phase, state = self.phase, self.detector.step(window)
        self._focus.on_state(state)
        self.show(state)
        if not window:
            return ""
        if phase.lead_in > 0:
            phase.lead_in -= WINDOW_SECONDS
        else:
            phase.windows.append(window)
        if phase.left <= 0:
            return self.end("done") if phase is self.phases[-1] else self.next_phase()
        self._poor = [*self._poor, self.detector.checked(window)] if state == "poor_signal" else []
        hint = Reply(line("fit.unusable"), at_most_every=BETWEEN_HINTS)
        if len(self._poor) >= SUSTAINED_WINDOWS and self._session.is_due(hint):
            return telling.of_unread(self._poor[-SUSTAINED_WINDOWS:], self._headset.layout)
        return ""

    def _mind_the_link(self) -> str:
        if self._headset.is_live:
            was_lost, self._was_live, self._is_lost = self._is_lost, True, False
            return line("focus.back") if was_lost else ""
        if self._feed.silent_for > GIVE_UP_SECONDS:
            return joined(line("focus.gave_up"), self.end("stopped"))
        if self._is_lost or not (self._was_live or self._feed.silent_for > CONNECTING_SECONDS):
            return ""
        self._is_lost = True
        self.show("no_signal")
        return line("focus.lost" if self._was_live else "focus.no_signal")
