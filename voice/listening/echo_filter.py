"""Learns the path from speaker to microphone and subtracts the echo that it predicts."""

from collections import deque

import numpy as np
from numpy.fft import irfft, rfft

from voice.audio import Samples, silence

BLOCK = 320
# With 20 ms blocks, this covers 600 ms of device latency and reverberation.
PARTITIONS = 30
# How much of the path is expected to carry over from one block to the next.
STEADINESS = 0.999
FIRST_UNCERTAINTY, LEAST_UNCERTAINTY, LEAST_POWER = 0.1, 1e-4, 1e-6
FLOOR = 3e-3

# Shares of the echo's power. The filter is trusted once it has left under CONVERGED in most
# recent blocks with echo; then what is left is the person if it is over VOICE, beyond doubt...
CONVERGED, VOICE, QUIETEST_ECHO = 0.02, 0.1, 1e-5
TRUST_BLOCKS, TRUSTED_SHARE = 100, 0.6
# ...unless it resembles the echo, as it does when the room or the volume has changed.
ALIKE, COMPARED_BLOCKS, LINGER_BLOCKS = 0.35, 5, 15


class EchoFilter:
    """A partitioned frequency-domain Kalman filter. It only subtracts."""

    def __init__(self) -> None:
        shape = (PARTITIONS, BLOCK + 1)
        self._last_played = silence(BLOCK)
        self._played = np.zeros(shape, np.complex64)
        self._path = np.zeros(shape, np.complex64)
        self._uncertainty = np.full(shape, FIRST_UNCERTAINTY, np.float32)
        self._noise = silence(BLOCK + 1)
        self._recent: deque[tuple[float, ...]] = deque(maxlen=COMPARED_BLOCKS)
        self._converged = deque([False] * TRUST_BLOCKS, maxlen=TRUST_BLOCKS)
        self._linger = 0

    @property
    def hears_person(self) -> bool:
        return self._linger > 0

    def subtract(self, played: Samples, recorded: Samples) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        echo = irfft((self._path * self._played).sum(axis=0))[BLOCK:]
        left = np.asarray(recorded - echo, np.float32)
        power = np.abs(self._played) ** 2
        # How much echo the filter expects to have missed, at each frequency.
        doubt = (self._uncertainty * power).sum(axis=0)
        self._learn(left, power, doubt)
        self._listen_for_person(recorded - left, left, float(doubt.mean()))
        return left

    def _learn(self, left: Samples, power: Samples, doubt: Samples) -> None:
        error = rfft(np.concatenate([silence(BLOCK), left]))
        # The person's voice counts as noise here, which slows the learning while they speak.
        self._noise = (self._noise + np.abs(error) ** 2) / 2
        expected = doubt + 2 * self._noise + LEAST_POWER
        # A tone says nothing about other frequencies, and must not unteach them.
        gain = self._uncertainty / (expected + FLOOR * expected.max())
        self._path += rfft(irfft(gain * self._played.conj() * error)[:, :BLOCK], 2 * BLOCK)
        drift = (1 - STEADINESS) * (np.abs(self._path) ** 2 + LEAST_UNCERTAINTY)
        self._uncertainty = STEADINESS * (1 - gain * power / 2) * self._uncertainty + drift

    def _listen_for_person(self, echo: Samples, left: Samples, doubt: float) -> None:
        self._recent.append((float(echo @ echo), float(left @ left), float(echo @ left), doubt))
        echo_power, left_power, overlap, doubt = map(sum, zip(*self._recent, strict=True))
        self._linger = max(0, self._linger - 1)
        if echo_power > QUIETEST_ECHO * BLOCK * COMPARED_BLOCKS:
            self._converged.append(left_power < CONVERGED * echo_power)
            if left_power > VOICE * echo_power + doubt:
                is_changed = overlap**2 > ALIKE**2 * echo_power * left_power
                is_trusted = sum(self._converged) > TRUSTED_SHARE * TRUST_BLOCKS
                if is_trusted and not is_changed:
                    self._linger = LINGER_BLOCKS
