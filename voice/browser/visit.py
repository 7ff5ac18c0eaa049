"""One conversation on the page: audio over WebRTC, and what to show over its data channel."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from pydantic import ValidationError

from coach.events import Chart, Event, Glow, Say, TurnRecord
from coach.guided.exercise import Guided
from coach.journal.credentials import AccessStatus
from coach.session import Session
from exercises.timeline import Step
from kb.help_lines import get_entry_key
from voice.browser.inputs import BeatReply, InputProcessor, PageInput
from voice.browser.resumption import Snapshot
from voice.pacer.motion import motion
from voice.remote.peer import Peer
from voice.remote.switchboard import Switchboard

BEAT_SECONDS = 1.0
# Sooner than the page reconnects, so that the old call has saved before the new one begins.
DEAD_AFTER_SECONDS = 4.0
# Lets the last message leave before the connection closes.
PARTING_SECONDS = 0.2


class Visit:
    def __init__(
        self, board: Switchboard, peer: Peer, session: Session, snapshot: Snapshot
    ) -> None:
        self._board = board
        self._peer = peer
        self._session = session
        self._call = board.connect("browser", peer, session, self._on_event, snapshot.bookmark)
        self._inputs = InputProcessor(self._call, board.database, snapshot, self._on_stale_tap)
        # One for each turn that has ended and is not yet displayed.
        self._question_ids: deque[str] = deque()
        self._call.set_turn_listener(self._on_turn_end)
        self._call.on_access_change = self._on_access_change
        self._step: Step | None = None
        self._beat_at = time.monotonic()

    async def run(self) -> None:
        self._peer.dead_after_seconds, self._peer.on_play = DEAD_AFTER_SECONDS, self._on_play
        self._peer.connection.add_event_handler("app-message", self._on_message)
        processing = asyncio.create_task(self._board.contained("browser", self._inputs.run()))
        processing.add_done_callback(lambda _: self._call.hang_up())
        try:
            await self._board.run(self._call, self._peer)
        finally:
            processing.cancel()
        if self._call.is_closing:
            self._beat()
            self._tell("end")
            await asyncio.sleep(PARTING_SECONDS)

    async def _on_message(self, _connection: object, message: dict[str, Any]) -> None:
        self._peer.touch()
        with suppress(ValidationError):
            if message["type"] == "leave":
                self._peer.end()
            elif message["type"] == "beat":
                await self._inputs.confirm_beat(BeatReply.model_validate(message))
            else:
                self._inputs.enqueue(PageInput.model_validate(message))

    def _on_turn_end(self, record: TurnRecord) -> None:
        self._question_ids.append(self._inputs.update_question(record))

    def _on_stale_tap(self) -> None:
        self._tell("stale")

    def _on_access_change(self, status: AccessStatus) -> None:
        self._tell("access", is_revoked=status.is_revoked, erasure_count=status.erasure_count)
        self._inputs.update_snapshot()
        self._beat()

    def _on_event(self, event: Event | str) -> None:
        match event:
            case str():
                self._tell("heard", text=event[:500])
            case Say(text):
                self._tell("say", text=text)
                # Acknowledges an input together with the first caption of its reply.
                self._beat()
            case Glow(level, label):
                self._tell("glow", level=level, label=label)
            case Chart():
                self._tell("chart", **asdict(event))
            case TurnRecord():
                shown = event.model_dump(include={"expects", "safety", "activity"})
                shown["country"] = get_entry_key(self._session.country)
                question_id = self._question_ids.popleft()
                self._tell("turn", **shown, exercise=self._exercise(), question_id=question_id)
                self._beat()

    def _on_play(self) -> None:
        """A step is announced with the block of audio that it begins in."""
        pacer = self._call.playback.pacer
        step = pacer.timeline.step if pacer else None
        if pacer and step and step is not self._step:
            shape = motion(step, pacer.timeline.pattern)._asdict()
            self._tell("breath", **shape, seconds=step.seconds, left=pacer.timeline.remaining)
        elif self._step and not step:
            self._tell("still")
        self._step = step
        if time.monotonic() - self._beat_at >= BEAT_SECONDS:
            self._beat()

    def _beat(self) -> None:
        self._beat_at = time.monotonic()
        if snapshot := self._inputs.get_snapshot():
            self._tell("beat", **snapshot.model_dump(mode="json"), sent_at=self._beat_at)

    def _exercise(self) -> dict[str, Any] | None:
        guided = self._session.activity
        if not isinstance(guided, Guided) or guided.is_over:
            return None
        run, count = guided.run, len(guided.run.steps)
        return {"name": run.exercise.name, "step": min(run.index + 1, count), "steps": count}

    def _tell(self, kind: str, /, **content: object) -> None:
        self._peer.connection.send_app_message({"type": kind, **content})
