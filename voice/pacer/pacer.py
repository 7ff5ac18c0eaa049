import math
from collections.abc import Mapping

import numpy as np

from coach.events import Cues
from exercises.timeline import Step, Timeline
from voice.audio import SPEAKING_RATE, Samples, resampled, silence
from voice.pacer.cues import candidates
from voice.pacer.fader import Fader
from voice.pacer.tones import tone

CUE_MARGIN_SECONDS = 0.1
FADE_SECONDS = 60.0
UNDER_SPEECH = 0.5


class Pacer:
    """Plays a timeline until it pauses, stops or ends. The samples it gives out are its clock."""

    def __init__(self, timeline: Timeline, clips: Mapping[str, Samples], rate: int) -> None:
        self.timeline = timeline
        self._clips = clips
        self._rate = rate
        self._first_breath = timeline.breaths
        self._step: Step | None = None
        self._tone = self._cue = silence(0)
        self._tone_fader, self._cue_fader = Fader(rate), Fader(rate)
        self._fade = 1.0
        self._released = False

    @property
    def is_silent(self) -> bool:
        """Finished, with nothing left to fade."""
        return self._released and not self._tone_fader.gain and not self._cue_fader.gain

    def release(self) -> None:
        self._released = True

    def read(self, count: int, cues: Cues, *, under_speech: bool = False) -> Samples:
        blocks = []
        while count:
            if not self._released:
                self.timeline.advance(0)
            step = None if self._released else self.timeline.step
            self._released = step is None
            take = count
            if step:
                if step is not self._step:
                    self._begin(step, cues, under_speech)
                take = min(count, math.ceil((step.end - self.timeline.elapsed) * self._rate))
                self.timeline.advance(take / self._rate)
            blocks.append(self._play(take, cues, under_speech))
            count -= take
        return np.concatenate(blocks)

    def _begin(self, step: Step, cues: Cues, under_speech: bool) -> None:
        settled = step.breath - self._first_breath
        texts = candidates(step, self._step, settled, has_tones=cues != "voice")
        longest = (step.seconds - CUE_MARGIN_SECONDS) * SPEAKING_RATE
        fitting = (self._clips[text] for text in texts if len(self._clips[text]) <= longest)
        clip = silence(0) if under_speech or cues == "tones" else next(fitting, silence(0))
        self._cue = resampled(clip, SPEAKING_RATE, self._rate)
        self._cue_fader.gain = self._fade
        self._tone = tone(step.phase, step.seconds, self._rate)
        self._step = step

    def _play(self, count: int, cues: Cues, under_speech: bool) -> Samples:
        if self.timeline.fades and not self._released:
            over = min(FADE_SECONDS, self.timeline.length / 2)
            self._fade = min(1.0, self.timeline.remaining / over)
        level = 0.0 if self._released else self._fade
        tone_level = 0.0 if cues == "voice" else level * (UNDER_SPEECH if under_speech else 1)
        # A cue that has been talked over stays out, rather than coming back mid-word.
        is_cut = under_speech or cues == "tones" or not self._cue_fader.gain
        tone_block, self._tone = _take(self._tone, count)
        cue_block, self._cue = _take(self._cue, count)
        return self._tone_fader.apply(tone_block, tone_level) + self._cue_fader.apply(
            cue_block, 0.0 if is_cut else level
        )


def _take(samples: Samples, count: int) -> tuple[Samples, Samples]:
    block = silence(count)
    block[: len(samples)] = samples[:count]
    return block, samples[count:]
