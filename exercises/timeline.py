"""Where a practice has got to. Its driver supplies the time: audio samples, or a clock."""

from collections import deque
from dataclasses import dataclass
from typing import Literal

from exercises.patterns import Pattern, PatternError, Phase

SHORTEST_MINUTES, LONGEST_MINUTES = 0.25, 60.0

# Long holds come in sets, with a minute of easy breathing after each.
SET_BREATHS, PRACTISED_SET_BREATHS, EASY_BREATHS = 4, 8, 6
EASY = Pattern("easy", "easy breathing", inhale=4, hold=0, exhale=6)

PACE_STEP = 1.12
ROUNDING = 1e-6

State = Literal["running", "paused", "done", "stopped"]


@dataclass(frozen=True)
class Step:
    phase: Phase
    start: float
    seconds: float
    breath: int
    easy: bool
    cues: str = "breath"

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Timeline:
    """Plans a breath at a time, so changes apply from the next one and the last is whole."""

    def __init__(self, pattern: Pattern, seconds: float, *, fades: bool = False) -> None:
        self.pattern = pattern
        self.length = seconds
        self.fades = fades
        self.set_breaths = SET_BREATHS
        self.state: State = "running"
        self.elapsed = 0.0
        self.breaths = 0
        self._steps: deque[Step] = deque()

    @property
    def step(self) -> Step | None:
        """None before the first breath, and whenever it is not running."""
        return self._steps[0] if self._steps else None

    @property
    def remaining(self) -> float:
        end = self._steps[-1].end if self._steps else self.elapsed
        breath = self.breaths + bool(self._steps)
        while end < self.length - ROUNDING:
            end += self._pattern_of(breath).seconds
            breath += 1
        return end - self.elapsed

    def advance(self, seconds: float) -> None:
        if self.state != "running":
            return
        if not self._steps:
            self._plan_breath(self.elapsed)
        self.elapsed += seconds
        while self._steps and self._steps[0].end <= self.elapsed + ROUNDING:
            finished = self._steps.popleft()
            if not self._steps:
                self.breaths += 1
                self._plan_breath(finished.end)

    def pause(self) -> None:
        """Nobody waits with their lungs half full, so resuming starts the breath afresh."""
        self.state = "paused"
        self._steps.clear()

    def resume(self) -> None:
        self.state = "running"

    def stop(self) -> None:
        self.state = "stopped"
        self._steps.clear()

    def replace_pattern(self, pattern: Pattern) -> None:
        """Takes effect at once, with a new breath."""
        self.pattern = pattern
        self._steps.clear()

    def change_pace(self, *, slower: bool) -> bool:
        """False where another step would leave the safe limits."""
        try:
            self.pattern = self.pattern.stretched(PACE_STEP if slower else 1 / PACE_STEP).checked()
        except PatternError:
            return False
        return True

    def _is_easy(self, breath: int) -> bool:
        place = breath % (self.set_breaths + EASY_BREATHS)
        return self.pattern.has_long_hold and place >= self.set_breaths

    def _pattern_of(self, breath: int) -> Pattern:
        return EASY if self._is_easy(breath) else self.pattern

    def _plan_breath(self, start: float) -> None:
        if start >= self.length - ROUNDING:
            self.state, self.elapsed = "done", start
            return
        easy = self._is_easy(self.breaths)
        for phase, seconds in self._pattern_of(self.breaths).phases:
            self._steps.append(Step(phase, start, seconds, self.breaths, easy, self.pattern.cues))
            start += seconds
