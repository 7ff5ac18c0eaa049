"""Admits calls, watches over them, and lets them finish at a shutdown."""

import asyncio
import gc
import logging
import os
import time
from collections.abc import Coroutine
from typing import Any

from sqlalchemy import Engine

from coach.conversation.bookmark import Bookmark
from coach.events import Event
from coach.journal.people import People
from coach.session import Session
from coach.wording import line as say
from voice.coaching import Coach
from voice.engines import Engines
from voice.pipeline.call import Call
from voice.pipeline.speaker import Watcher
from voice.remote.line import Line
from voice.remote.monitor import Door, Monitor

WATCH_EVERY_SECONDS = 0.5
# After a safety matter, a call outlasts its limit, and a silent line, by this long.
GRACE_SECONDS = 15 * 60.0
# Beyond capacity: callers being told so, and those coming back to a safety matter.
SPARE_LINES = 10
# Past this, speech recognition gives up working ahead and second looks.
CALLS_PER_CORE = 3

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(self, coach: Coach, engines: Engines, database: Engine, monitor: Monitor) -> None:
        self.coach = coach
        self.settings = coach.settings
        self.engines = engines
        self.database = database
        self.people = People(database)
        self.monitor = monitor
        self.is_draining = False
        self.calls: set[asyncio.Task[None]] = set()

    def has_room(self, *, is_urgent: bool = False) -> bool:
        if is_urgent:
            return len(self.calls) < self.settings.max_calls + SPARE_LINES
        return len(self.calls) < self.settings.max_calls and not self.is_draining

    def admit(self, door: Door, serving: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """The call holds its place until `serving` ends."""

        async def counted() -> None:
            with self.monitor.counting(door):
                await self.contained(door, serving)

        task = asyncio.create_task(counted())
        self.calls.add(task)
        task.add_done_callback(self._release)
        self._note_load()
        return task

    async def contained(self, door: Door, serving: Coroutine[Any, Any, None]) -> None:
        """A fault in one call harms no other."""
        try:
            await serving
        except Exception as error:
            self.monitor.failed(door)
            log.error("A call failed (%s).", type(error).__name__)

    def connect(
        self,
        door: Door,
        line: Line,
        session: Session,
        watch: Watcher,
        bookmark: Bookmark | None = None,
    ) -> Call:
        note = self.monitor.watcher(door)

        def watch_all(event: Event | str) -> None:
            if isinstance(event, str):
                line.cut_short()
            note(event)
            watch(event)

        return Call(self.coach, self.engines, line, watch_all, session, bookmark)

    async def run(self, call: Call, line: Line) -> None:
        watching = [
            asyncio.create_task(each) for each in (self._watch(call, line), line.ended.wait())
        ]
        for task in watching:
            task.add_done_callback(lambda _: call.hang_up())
        try:
            await call.run()
        finally:
            for task in watching:
                task.cancel()

    async def drain(self) -> None:
        self.is_draining = True
        while self.calls:
            await asyncio.wait(self.calls)

    async def hang_up(self) -> None:
        for task in self.calls:
            task.cancel()
        await self.drain()

    def _release(self, call: asyncio.Task[None]) -> None:
        self.calls.discard(call)
        self._note_load()
        # A call's resamplers hold threads until they are collected, and an idle process never is.
        if not self.calls:
            asyncio.get_running_loop().call_later(1, gc.collect)

    def _note_load(self) -> None:
        self.engines.whisper.is_crowded = len(self.calls) > CALLS_PER_CORE * (os.cpu_count() or 1)

    async def _watch(self, call: Call, line: Line) -> None:
        """Returns when the far end has gone."""
        ends_at = time.monotonic() + self.settings.max_call_minutes * 60
        while True:
            await asyncio.sleep(WATCH_EVERY_SECONDS)
            now, safety = time.monotonic(), call.conversation.session.safety.level
            # A question that was walked away from has had its help line, and is let go in the end.
            is_at_risk = safety != "none" and (
                safety != "check" or call.quiet_seconds < GRACE_SECONDS
            )
            if now - line.alive_at > (GRACE_SECONDS if is_at_risk else line.dead_after_seconds):
                return
            # Words still being heard may yet be a safety matter, so they are waited for.
            is_mid_turn = call.is_working and now < ends_at + GRACE_SECONDS
            if is_at_risk:
                ends_at = max(ends_at, now + GRACE_SECONDS)
            elif now > ends_at and not (is_mid_turn or call.is_closing):
                call.conversation.sign_off(say("line.time_up"))
