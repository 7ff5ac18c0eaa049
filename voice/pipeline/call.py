"""One spoken conversation, from the greeting to the goodbye."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from pipecat.frames.frames import ErrorFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.workers.runner import WorkerRunner

from coach.conversation.bookmark import Bookmark
from coach.events import TurnRecord
from coach.journal.credentials import AccessStatus
from coach.session import Session
from coach.wording import joined, line
from voice.access_monitor import AccessMonitor
from voice.audio import HEARING_RATE
from voice.coaching import Coach
from voice.engines import Engines
from voice.listening.ear import Ear
from voice.listening.transcriber import Transcriber, with_fallback
from voice.pipeline.adapter import ConversationAdapter
from voice.pipeline.frames import HeardFrame
from voice.pipeline.listener import Listener
from voice.pipeline.speaker import Speaker, Watcher
from voice.pipeline.transport import Device, DeviceInput, DeviceOutput, PlaybackMixer
from voice.playback import Playback
from voice.speaking.speech import Speech

# Lets the last word clear the device's buffers.
LINGER_SECONDS = 0.3
# Words over the goodbye may be a safety matter, so they are heard out for this long.
HEAR_OUT_SECONDS = 15.0
TURN_POLL_INTERVAL_SECONDS = 0.05


class Call:
    def __init__(
        self,
        coach: Coach,
        engines: Engines,
        device: Device,
        watch: Watcher,
        session: Session | None = None,
        bookmark: Bookmark | None = None,
    ) -> None:
        self._adapter = ConversationAdapter(partial(coach.converse, session=session), bookmark)
        self.conversation = self._adapter.conversation
        self.access_monitor = AccessMonitor(self.conversation)
        self.on_access_change: Callable[[AccessStatus], None] = lambda _: None
        # The key of the line that explains a revocation.
        self.revocation_line = "line.link_revoked"
        self.playback = Playback(device.output_rate, self.conversation.session.sound)
        ear = Ear(engines.silero.stream())
        self.listener = Listener(
            ear,
            self._transcriber(engines),
            self.conversation,
            self.playback,
            engines.whisper.is_busy,
        )
        speech = Speech(engines.piper, engines.voice_service, lambda: self._tell("trouble.voice"))
        self._speaker = Speaker(speech, self.playback, watch)
        pipeline = Pipeline(
            [
                DeviceInput(device),
                self.listener,
                self._adapter,
                self._speaker,
                DeviceOutput(device, PlaybackMixer(self.playback, self._on_block)),
            ]
        )
        self._worker = PipelineWorker(
            pipeline,
            params=PipelineParams(audio_in_sample_rate=HEARING_RATE),
            # A practice can be silent for longer than any idle limit.
            idle_timeout_secs=None,
            enable_rtvi=False,
            enable_turn_tracking=False,
        )
        self._worker.add_event_handler("on_pipeline_error", self._on_error)
        self._over = asyncio.Event()
        self._error: Exception | None = None
        self.quiet_seconds = self._lingered = self._parted_for = 0.0

    @property
    def is_working(self) -> bool:
        """Whether a turn is being heard, thought about or rendered."""
        return self.listener.is_hearing or self.conversation.is_busy or self._speaker.is_rendering

    @property
    def is_closing(self) -> bool:
        return self._adapter.is_closed

    @property
    def has_pending_turn(self) -> bool:
        return self._adapter.pending_turn_count > 0

    def set_turn_listener(self, listener: Callable[[TurnRecord], None]) -> None:
        """`listener` is called as each turn ends, while the session is in that turn's state."""
        self._adapter.on_turn_end = listener

    async def hear(self, text: str, on_done: Callable[[bool], None] = lambda _: None) -> None:
        """Queues text that was typed, tapped or keyed. See `HeardFrame.on_done`."""
        await self._worker.queue_frame(HeardFrame(text, time.monotonic(), False, on_done))

    def hang_up(self) -> None:
        self._over.set()

    async def run(self) -> None:
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(self._worker)
        running = asyncio.create_task(runner.run())
        running.add_done_callback(lambda _: self.hang_up())
        monitoring = asyncio.create_task(self._monitor_access())
        try:
            await self._over.wait()
        finally:
            monitoring.cancel()
            self.conversation.close()
            await runner.cancel()
            await running
        if self._error:
            raise self._error

    async def _monitor_access(self) -> None:
        try:
            while True:
                await self._handle_access_change(await self.access_monitor.wait_for_change())
        except Exception as error:
            # A call must not continue unmonitored.
            self._error = self._error or error
            self.hang_up()

    async def _handle_access_change(self, status: AccessStatus) -> None:
        conversation, session = self.conversation, self.conversation.session
        self.access_monitor.discard_personal_data(status)
        self.playback.sound = session.sound
        self.on_access_change(status)
        if not (session.safety.is_open or self.is_closing):
            # Queued speech may quote the discarded data.
            await self._adapter.interrupt_speech()
        # A turn in progress may open a safety matter.
        while self.has_pending_turn:
            await asyncio.sleep(TURN_POLL_INTERVAL_SECONDS)
        if self.is_closing:
            return
        reason = joined(
            line("line.erased") if status.is_erased else "",
            line(self.revocation_line) if status.is_revoked else "",
        )
        if not status.is_revoked:
            conversation.announce(reason)
        elif session.safety.is_open:
            conversation.announce(joined(reason, line("line.staying")))
        else:
            conversation.sign_off(joined(reason, line("line.ending")))

    def _on_block(self, seconds: float) -> None:
        is_active = self.is_working or self.playback.is_speaking
        self.quiet_seconds = 0 if is_active else self.quiet_seconds + seconds
        if self._adapter.is_closed:
            self.playback.take_floor()
            is_speaking = self.playback.is_speaking or self._speaker.is_rendering
            self._parted_for = 0 if is_speaking else self._parted_for + seconds
            is_hearing = self.listener.is_hearing or self._adapter.is_screening
            self._lingered = 0 if is_speaking or is_hearing else self._lingered + seconds
            if self._lingered > LINGER_SECONDS or self._parted_for > HEAR_OUT_SECONDS:
                self.hang_up()
        elif self.listener.hears_background:
            self.playback.take_floor()
            self.conversation.tick()
        elif not self.listener.is_hearing:
            self.conversation.tick(self.quiet_seconds)

    async def _on_error(self, _worker: PipelineWorker, frame: ErrorFrame) -> None:
        error = frame.exception or RuntimeError(frame.error)
        self._error = self._error or error
        self.hang_up()

    def _transcriber(self, engines: Engines) -> Transcriber:
        if service := engines.hearing_service:
            return with_fallback(service, engines.whisper, lambda: self._tell("trouble.hearing"))
        return engines.whisper

    def _tell(self, key: str) -> None:
        self.conversation.session.notices.append(line(key))
