import numpy as np

from voice.audio import Samples

FULL_SWING_SECONDS = 0.05


class Fader:
    """A gain that slides to where it is sent, since a jump would click."""

    def __init__(self, rate: int, gain: float = 1.0) -> None:
        self.gain = gain
        self._step = 1 / (FULL_SWING_SECONDS * rate)

    def apply(self, samples: Samples, target: float) -> Samples:
        if self.gain == target or not samples.size:
            return samples * np.float32(self.gain)
        reach = self._step * np.arange(1, len(samples) + 1)
        gains = self.gain + np.clip(target - self.gain, -reach, reach)
        self.gain = target if abs(gains[-1] - target) < self._step else float(gains[-1])
        return np.asarray(samples * gains, np.float32)
