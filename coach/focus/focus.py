"""The headset in one conversation: a look on request, and monitoring where that is agreed."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from coach.activity import Background, Reply
from coach.focus import kept, telling
from coach.focus.kept import Baseline
from coach.focus.watch import Watch, is_free
from coach.journal.entry import FocusRecording
from coach.session import Session
from coach.wording import line
from eeg.pattern import HALF_MINUTE, SUSTAINED_WINDOWS, Detector, State
from eeg.quality import Fit, fit_of
from eeg.windows import Layout, Window

if TYPE_CHECKING:
    from eeg.live import Feed, Headset

# How long a headset that has yet to connect is waited for, before it is called silent.
CONNECTING_SECONDS = 10.0


@dataclass(frozen=True)
class Look:
    state: State
    fit: Fit | None = None


class Focus(Background):
    """Without consent the last half minute is only held, and is judged when the person asks."""

    def __init__(self, session: Session, headset: "Headset | None") -> None:
        self.headset = headset
        self.watch: Watch | None = None
        # Is told each state as it is judged, for a command that prints them.
        self.on_state: Callable[[State], None] = lambda _: None
        # How to word a look that was asked for before there was enough signal.
        self.awaited: Callable[[Look], str] | None = None
        self._session = session
        self._feed: Feed | None = None
        self._recent: deque[Window] = deque(maxlen=HALF_MINUTE)
        self._has_streamed = False
        self._baseline: tuple[int, Baseline] | None = None
        self._must_announce = False
        if headset:
            # Learned now, so that no question in the middle of pacing has to wait for it.
            self.baseline()
            self._connect()
            if kept.has_agreed(session, "monitoring"):
                self.begin_watching()
                self._must_announce = True

    @property
    def outlasts_silence(self) -> bool:
        return bool(self.watch and self.headset and self.headset.is_live)

    @property
    def layout(self) -> Layout:
        """The headset's, or with none that of the latest recording."""
        return self.headset.layout if self.headset else kept.latest_layout(self._session)

    def baseline(self) -> Baseline:
        count = 0
        with self._session.saving() as journal:
            count = journal.count("focus_recordings")
        if not self._baseline or self._baseline[0] != count:
            self._baseline = count, Baseline.of(self._session.read(FocusRecording), self.layout)
        return self._baseline[1]

    def look(self) -> Look | None:
        """The state now, or None while the signal is still settling."""
        assert self.headset
        feed = self._connect()
        self._poll()
        if not self.headset.is_live:
            is_connecting = not self._has_streamed and feed.silent_for < CONNECTING_SECONDS
            return None if is_connecting and not self.headset.error else Look("no_signal")
        if len(self._recent) < SUSTAINED_WINDOWS:
            return None
        contrast = self.baseline().contrast
        detector = Detector(contrast)
        states = [detector.step(window) for window in self._recent]
        fit = fit_of(list(map(detector.checked, self._recent))[-SUSTAINED_WINDOWS:])
        # One blink, or the question itself, should not cost them the answer.
        read = [state for state in states[-SUSTAINED_WINDOWS:] if state != "poor_signal"]
        if not (fit.is_usable and read):
            return Look("poor_signal", Fit(fit.fault or detector.fault, fit.channels, False))
        is_tiring = self.watch and self.watch.state == "fatigue_shift"
        return Look("fatigue_shift" if is_tiring else read[-1], fit)

    def tell(self, look: Look) -> str:
        return telling.of_state(look.state, look.fit, self.baseline(), self.layout)

    def begin_watching(self) -> None:
        self._connect()
        self.watch = self.watch or Watch(self._session, self.baseline().contrast, self.layout)

    def tick(self) -> Reply | None:
        if not (self._feed and self.headset):
            return None
        has_news, session, words = self._poll(), self._session, ""
        if session.safety.level != "none":
            self.awaited = None
        elif self.awaited and (has_news or not self.headset.is_live) and (look := self.look()):
            words, self.awaited = self.awaited(look), None
        elif self.watch and is_free(session.activity):
            if self._must_announce:
                words, self._must_announce = line("watch.still_on"), False
            elif has_news and not kept.has_agreed(session, "monitoring"):
                self.watch = None
            else:
                words = self.watch.note(is_live=self.headset.is_live, has_news=has_news)
        return Reply(words, is_private=not kept.has_agreed(session, "cloud")) if words else None

    def close(self) -> None:
        if self._feed:
            self._feed.close()
        self._feed = self.watch = self.awaited = None
        self._has_streamed = self._must_announce = False
        self._recent.clear()

    def _connect(self) -> "Feed":
        assert self.headset
        self._feed = self._feed or self.headset.listen()
        return self._feed

    def _poll(self) -> bool:
        windows = self._feed.take() if self._feed else []
        for window in windows:
            self._has_streamed = True
            if window:
                self._recent.append(window)
            else:
                self._recent.clear()
            if self.watch:
                self.on_state(self.watch.step(window))
        return bool(windows)
