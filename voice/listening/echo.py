"""Echo cancelling.

WebRTC's canceller leaves little echo, but while the speakers are loud it mutes the person too.
A linear filter mutes nobody, but leaks whenever the room changes. So both run, and the quieter
output is used, except while the filter is sure that it hears the person over the echo.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np
import soxr
from livekit import rtc

from voice.audio import HEARING_RATE, Samples, from_pcm, silence, to_pcm
from voice.listening.echo_filter import BLOCK, LINGER_BLOCKS, EchoFilter

WEBRTC_FRAME = HEARING_RATE // 100
# In blocks: how far apart the streams may stand, over how long, and the longest wait for one.
SLACK, SLACK_WINDOW, LONGEST_WAIT = 2, 50, 8
# A trace is this much weaker than what the microphone has lately picked up.
TRACE, LATELY_BLOCKS, ROOM_NOISE = 0.15, 12, 0.005


class EchoCanceller:
    """`played` and `cleaned` may run on different threads, with blocks of any length."""

    def __init__(self, speaker_rate: int, microphone_rate: int) -> None:
        self._filter = EchoFilter()
        self._webrtc = rtc.AudioProcessingModule(echo_cancellation=True, high_pass_filter=True)
        self._speaker, self._microphone = _Blocks(speaker_rate), _Blocks(microphone_rate)
        self._played: deque[Samples] = deque(maxlen=SLACK_WINDOW)
        self._recorded: deque[tuple[Samples, Samples]] = deque()
        self._leads: deque[int] = deque(maxlen=SLACK_WINDOW)
        self._levels: deque[float] = deque(maxlen=LATELY_BLOCKS)
        self._open_for = 0

    def played(self, samples: Samples) -> None:
        for block in self._speaker.of(samples):
            self._played.append(block)
            for frame in _frames(block):
                self._webrtc.process_reverse_stream(frame)

    def cleaned(self, samples: Samples) -> Samples:
        """At HEARING_RATE."""
        for block in self._microphone.of(samples):
            frames = _frames(block)
            for frame in frames:
                self._webrtc.process_stream(frame)
            self._recorded.append((block, from_pcm(b"".join(f.data.tobytes() for f in frames))))
        self._keep_in_step()
        return np.concatenate([silence(0), *self._choose()])

    def _choose(self) -> Iterator[Samples]:
        while self._played and self._recorded:
            recorded, suppressed = self._recorded.popleft()
            filtered = self._filter.subtract(self._played.popleft(), recorded)
            is_better = self._filter.hears_person or filtered @ filtered < suppressed @ suppressed
            yield self._without_traces(filtered if is_better else suppressed, recorded)

    def _without_traces(self, clean: Samples, recorded: Samples) -> Samples:
        """Speech recognition would make words of the faint echo that is sometimes left."""
        self._levels.append(float(recorded.std()))
        is_trace = clean.std() < TRACE * max(self._levels) and not self._filter.hears_person
        self._open_for = max(0, self._open_for - 1)
        if not is_trace and clean.std() > ROOM_NOISE:
            self._open_for = LINGER_BLOCKS
        return silence(BLOCK) if is_trace and not self._open_for else clean

    def _keep_in_step(self) -> None:
        """Jitter is waited out, since each slip makes the filter learn the room again."""
        lead = len(self._played) - len(self._recorded)
        self._leads.append(lead)
        is_settled = len(self._leads) == SLACK_WINDOW
        if lead < -LONGEST_WAIT or (is_settled and max(self._leads) < -SLACK):
            self._played.extend([silence(BLOCK)] * -lead)
        elif is_settled and min(self._leads) > SLACK:
            for _ in range(min(self._leads)):
                self._played.popleft()
        else:
            return
        self._leads.clear()
        self._filter = EchoFilter()


class _Blocks:
    """Resamples a stream to HEARING_RATE and cuts it into equal blocks."""

    def __init__(self, rate: int) -> None:
        self._resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ")
        self._left_over = silence(0)

    def of(self, samples: Samples) -> Samples:
        audio = np.concatenate([self._left_over, self._resampler.resample_chunk(samples)])
        whole = len(audio) - len(audio) % BLOCK
        self._left_over = audio[whole:]
        return audio[:whole].reshape(-1, BLOCK)


def _frames(block: Samples) -> list[rtc.AudioFrame]:
    parts = block.reshape(-1, WEBRTC_FRAME)
    return [rtc.AudioFrame(bytearray(to_pcm(p)), HEARING_RATE, 1, WEBRTC_FRAME) for p in parts]
