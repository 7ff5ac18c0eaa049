"""Turns the microphone's audio into whole turns of text."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from pipecat.frames.frames import Frame, InputAudioRawFrame, VADUserStartedSpeakingFrame
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from coach.conversation.conversation import Conversation
from coach.nlu.words import normalise
from voice.audio import HEARING_RATE, from_pcm
from voice.listening.ear import Ear, Onset, Pause
from voice.listening.transcriber import Transcriber
from voice.listening.utterance import Utterance
from voice.pipeline.frames import HeardFrame
from voice.playback import Playback

# Words that begin this soon after the coach took its turn cannot be an answer to its reply.
RUNS_ON_SECONDS = 0.8
# Where a wasted transcription would hold up another, it waits until the pause is this long.
SURER_PAUSE_SECONDS = 0.25
# How far the audio may lag the clock before a turn's end waits for it.
LAG_SECONDS = 0.06
# Talk that goes on this long over the pacing may well be the room's: a television, say.
BACKGROUND_SECONDS = 8


@dataclass
class _Turn:
    utterance: Utterance
    runs_on: bool
    over_coach: bool
    # On the audio's clock; never, unless it began over the pacing.
    background_from: float


class Listener(FrameProcessor):
    """Transcribes at the first hint of silence, and throws the result away if speech resumes."""

    def __init__(
        self,
        ear: Ear,
        transcriber: Transcriber,
        conversation: Conversation,
        playback: Playback,
        is_loaded: Callable[[], bool],
    ) -> None:
        super().__init__()
        self.seconds_heard = 0.0
        self.level = 0.0
        self._ear = ear
        self._is_loaded = is_loaded
        self._transcriber = transcriber
        self._conversation = conversation
        self._playback = playback
        self._turn: _Turn | None = None
        self._taken_at = -RUNS_ON_SECONDS
        self._paused_at = 0.0
        self._concluding: asyncio.Task[None] | None = None
        self._sifting: set[asyncio.Task[None]] = set()

    @property
    def is_hearing(self) -> bool:
        return self._turn is not None

    @property
    def hears_background(self) -> bool:
        """The coach does not wait for the end of such talk."""
        return self._turn is not None and self.seconds_heard > self._turn.background_from

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, InputAudioRawFrame):
            await self.push_frame(frame, direction)
            return
        samples = from_pcm(frame.audio)
        self.seconds_heard += len(samples) / HEARING_RATE
        self.level = float(abs(samples).max(initial=0))
        for event in self._ear.hear(samples):
            if isinstance(event, Onset):
                self._on_voice()
                await self.push_frame(VADUserStartedSpeakingFrame())
            elif self._turn and isinstance(event, Pause):
                ended_at = time.monotonic() - event.seconds_ago
                self._paused_at = self.seconds_heard - event.seconds_ago
                self._concluding = self.create_task(self._conclude(self._turn, ended_at))
            elif self._turn and not isinstance(event, Pause):
                self._turn.utterance.add(event)

    async def cleanup(self) -> None:
        for task in filter(None, [self._concluding, *self._sifting]):
            await self.cancel_task(task)
        if self._turn:
            self._turn.utterance.close()
        await super().cleanup()  # type: ignore[no-untyped-call]

    def _on_voice(self) -> None:
        if self._concluding:
            self._concluding.cancel()
        if self._turn:
            self._turn.utterance.resume()
            return
        is_pacing = self._conversation.expects == "nothing"
        self._turn = _Turn(
            Utterance(self._transcriber, self._conversation.expects),
            runs_on=self.seconds_heard - self._taken_at < RUNS_ON_SECONDS,
            over_coach=self._playback.is_speaking or self._playback.is_pacing,
            background_from=self.seconds_heard + BACKGROUND_SECONDS if is_pacing else math.inf,
        )

    async def _sift(self, turn: _Turn, sentence: asyncio.Task[str]) -> None:
        """A command or a concern in the midst of background talk is a turn by itself."""
        conversation, text = self._conversation, await sentence
        if await conversation.is_a_concern(text):
            turn.background_from = math.inf
        elif await conversation.patience(text):
            return
        so_far = await turn.utterance.take(sentence)
        text = so_far if await conversation.is_a_concern(so_far) else text
        await self.push_frame(HeardFrame(text, time.monotonic(), runs_on=False))

    async def _conclude(self, turn: _Turn, ended_at: float) -> None:
        if self._is_loaded() or turn.utterance.is_long:
            await asyncio.sleep(ended_at + SURER_PAUSE_SECONDS - time.monotonic())
        if self.hears_background:
            sifting = self.create_task(self._sift(turn, turn.utterance.cut()))
            self._sifting.add(sifting)
            sifting.add_done_callback(self._sifting.discard)
        if self._sifting:
            await asyncio.wait(self._sifting)
        try:
            text = await turn.utterance.text()
        except Exception as error:
            await self.push_error("Transcription failed", error)
            return
        conversation, is_words = self._conversation, bool(normalise(text))
        patience = await conversation.patience(text)
        if is_words and self.hears_background and conversation.expects != "nothing":
            # It began before the question that is now open, so it is no answer to that.
            is_words = await conversation.is_a_concern(text)
        elif is_words and turn.over_coach:
            is_words = await conversation.is_worth_yielding_to(text, runs_on=turn.runs_on)
        await asyncio.sleep(ended_at + patience - time.monotonic())
        # After a stall, the rest of the sentence may be in audio that has yet to get here.
        while self.seconds_heard < self._paused_at + patience - LAG_SECONDS:
            await asyncio.sleep(0.01)
        self._turn = self._concluding = None
        turn.utterance.close()
        if is_words:
            self._taken_at = self.seconds_heard
        await self.push_frame(HeardFrame(text if is_words else "", ended_at, turn.runs_on))
