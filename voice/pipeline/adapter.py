"""The thin processor between pipecat's frames and the conversation's text and events."""

import asyncio
from collections.abc import Callable

from pipecat.frames.frames import Frame, InterruptionFrame, StartFrame
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from coach.conversation.bookmark import Bookmark
from coach.conversation.conversation import Conversation
from coach.events import Close, Event, TurnRecord
from voice.pipeline.frames import EventFrame, HeardFrame


class ConversationAdapter(FrameProcessor):
    def __init__(
        self, converse: Callable[[Callable[[Event], None]], Conversation], bookmark: Bookmark | None
    ) -> None:
        super().__init__()
        self._bookmark = bookmark
        self.conversation = converse(self._emit)
        self.is_closed = self.is_screening = False
        self.pending_turn_count = 0
        # Called synchronously as each turn ends, before its reply is rendered.
        self.on_turn_end: Callable[[TurnRecord], None] = lambda _: None
        self._outbox: asyncio.Queue[Frame] = asyncio.Queue()
        self._running: set[asyncio.Task[object]] = set()

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, HeardFrame) and self.is_closed:
            # Only a safety matter takes a goodbye back.
            self.is_screening = True
            self.is_closed = not (frame.text and await self.conversation.is_a_concern(frame.text))
            self.is_screening = False
            frame.text = "" if self.is_closed else frame.text
        if isinstance(frame, HeardFrame) and frame.text:
            self.pending_turn_count += 1
            await self.interrupt_speech()
        await self.push_frame(frame, direction)
        if isinstance(frame, StartFrame):
            self._keep(self.create_task(self._send()))
            self.conversation.greet(self._bookmark)
        elif isinstance(frame, HeardFrame) and frame.text:
            self._keep(self.create_task(self._handle_turn(frame)))
        elif isinstance(frame, HeardFrame):
            self.conversation.hear_no_words()
            frame.on_done(False)

    async def interrupt_speech(self) -> None:
        await self.push_frame(InterruptionFrame())

    async def cleanup(self) -> None:
        self.conversation.close()
        for task in list(self._running):
            await self.cancel_task(task)
        await super().cleanup()  # type: ignore[no-untyped-call]

    async def _handle_turn(self, frame: HeardFrame) -> None:
        try:
            await self.conversation.hear(frame.text, runs_on=frame.runs_on)
        finally:
            self.pending_turn_count -= 1
        frame.on_done(True)

    def _emit(self, event: Event) -> None:
        if isinstance(event, TurnRecord):
            self.on_turn_end(event)
        self.is_closed |= isinstance(event, Close)
        self._outbox.put_nowait(EventFrame(event))

    async def _send(self) -> None:
        while True:
            await self.push_frame(await self._outbox.get())

    def _keep(self, task: asyncio.Task[object]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)
