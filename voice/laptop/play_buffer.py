import threading

import numpy as np

from voice.audio import Samples, silence

# Beyond this the machine was asleep or stalled, and the practice should pick up where it was.
LONGEST_CATCH_UP_SECONDS = 2


class PlayBuffer:
    """Audio on its way from the event loop to the device's thread.

    If the writer is late the device plays silence, and as many samples are then dropped, so a
    stall costs a moment of sound and leaves every later cue on time.
    """

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._lock = threading.Lock()
        self._waiting = silence(0)
        self._owed: int | None = None

    @property
    def seconds(self) -> float:
        return len(self._waiting) / self._rate

    def write(self, samples: Samples) -> None:
        with self._lock:
            owed = self._owed or 0
            self._waiting = np.concatenate([self._waiting, samples[owed:]])
            self._owed = max(0, owed - len(samples))

    def read(self, count: int) -> Samples:
        block = silence(count)
        with self._lock:
            ready, self._waiting = self._waiting[:count], self._waiting[count:]
            if self._owed is not None:
                self._owed += count - len(ready)
                self._owed = min(self._owed, LONGEST_CATCH_UP_SECONDS * self._rate)
        block[: len(ready)] = ready
        return block
