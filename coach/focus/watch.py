"""Background monitoring: an occasional neutral note, and a break offered after a long shift."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from coach.activity import Activity, Call, Move, Reply
from coach.focus import kept, telling
from coach.nlu.reading import Reading
from coach.question import Question
from coach.session import Session
from coach.wording import line
from eeg.contrast import Contrast
from eeg.pattern import HALF_MINUTE, Detector, State
from eeg.windows import Layout, Window

BETWEEN_NOTES, BETWEEN_BREAKS = timedelta(minutes=20), timedelta(hours=1)


def is_free(activity: Activity) -> bool:
    """Whether a note would interrupt nothing."""
    is_under_way = activity.status and activity.status.state in ("running", "paused")
    return not (is_under_way or activity.question)


class Watch:
    """A note is made from the state as it is when the coach is free, so none is ever stale."""

    def __init__(self, session: Session, contrast: Contrast | State, layout: Layout) -> None:
        self.state: State = "no_signal"
        self._session = session
        self._layout = layout
        self._detector = Detector(contrast)
        self._poor: deque[Window] = deque(maxlen=HALF_MINUTE)
        self._was_live = False

    def step(self, window: Window | None) -> State:
        self.state = self._detector.step(window)
        if window and self.state == "poor_signal":
            self._poor.append(self._detector.checked(window))
        else:
            self._poor.clear()
        return self.state

    def note(self, *, is_live: bool, has_news: bool) -> str:
        was_live, self._was_live = self._was_live, is_live
        if not is_live:
            return self._seldom(line("focus.lost")) if was_live else ""
        if not has_news:
            return ""
        if self.state == "fatigue_shift" and self._is_break_due():
            kept.choose(self._session, "fatigue_mentioned_at", self._session.now().isoformat())
            self._session.begin(BreakOffer(self._session))
            return line("watch.shift")
        if len(self._poor) == HALF_MINUTE and self._seldom(line("fit.unusable")):
            return telling.of_unread(self._poor, self._layout)
        return self._seldom(line("watch.pattern")) if self.state == "focused_pattern" else ""

    def _seldom(self, words: str) -> str:
        return words if self._session.is_due(Reply(words, at_most_every=BETWEEN_NOTES)) else ""

    def _is_break_due(self) -> bool:
        with suppress(TypeError, ValueError):
            last = datetime.fromisoformat(kept.choice(self._session, "fatigue_mentioned_at"))
            if abs(self._session.now() - last) < BETWEEN_BREAKS:
                return False
        # The journal may have been unable to keep the last time.
        return self._session.is_due(Reply(line("watch.shift"), at_most_every=BETWEEN_BREAKS))


class _PrivateQuestion(Question):
    @property
    def is_private(self) -> bool:
        return True


class BreakOffer(_PrivateQuestion):
    def __init__(self, session: Session) -> None:
        super().__init__(session, line("watch.offer"), lambda _: line("watch.declined"))

    @property
    def explanation(self) -> str:
        return line("watch.shift")

    def route(self, reading: Reading) -> Move | None:
        if reading.intent == "stop":
            return Call("stop_watching")
        if "break" in reading.words.split() and reading.intent != "no":
            return Call("answer_question", {"answer": "no"})
        if reading.intent in ("yes", "start") and not reading.pattern:
            return Call("ask_coach", {"goal": "focus-prep"})
        return super().route(reading)


class Consent(_PrivateQuestion):
    def __init__(self, session: Session, on_answer: Callable[[bool | None], str]) -> None:
        super().__init__(session, line("watch.consent"), on_answer)

    def route(self, reading: Reading) -> Move | None:
        """Only a plain yes is consent."""
        if reading.intent == "yes" and not reading.is_sure:
            return Reply(line("talk.missed"), is_miss=True)
        return super().route(reading)
