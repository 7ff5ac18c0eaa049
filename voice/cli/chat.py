"""The coach, typed. The clock stands in for the audio that would advance a practice."""

import asyncio
import sys
import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import chain

from rich.console import Console

from coach.events import Close, Event, Glow, Pace, TurnRecord
from coach.wording import line as render_line
from exercises.timeline import Step, Timeline
from voice.access_monitor import AccessMonitor
from voice.coaching import Coach, open_coach, open_session
from voice.laptop import view
from voice.settings import Settings

TICK_SECONDS = 0.1


async def run(settings: Settings, *, as_json: bool) -> None:
    async with open_coach(settings) as coach:
        chat = Chat(coach, as_json=as_json)
        lines = _typed_lines()
        try:
            # A person can leave with a goodbye; piped input gets an answer to every line.
            while not (chat.is_closed and sys.stdin.isatty()):
                try:
                    line = await asyncio.wait_for(lines.get(), TICK_SECONDS)
                except TimeoutError:
                    chat.tick()
                    continue
                if line is None:
                    return
                if line.strip() == "/new":
                    chat.close()
                    chat = Chat(coach, as_json=as_json, is_quiet=True)
                else:
                    await chat.hear(line.strip())
        finally:
            chat.close()


class Chat:
    def __init__(self, coach: Coach, *, as_json: bool, is_quiet: bool = False) -> None:
        self.is_closed = False
        self._as_json = as_json
        self._is_quiet = is_quiet
        self._console = Console(stderr=as_json)
        self._timeline: Timeline | None = None
        self._shown: Step | None = None
        self._glow_label = ""
        self._ticked_at = time.monotonic()
        self._conversation = coach.converse(self._on_event, open_session(coach.settings))
        self._conversation.greet()
        self._is_quiet = False
        self._monitoring = asyncio.create_task(self._monitor_erasure())

    async def hear(self, text: str) -> None:
        self.tick()
        await self._conversation.hear(text)

    def tick(self) -> None:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        if self._timeline:
            self._timeline.advance(self._ticked_at - before)
            step = self._timeline.step
            if step and step is not self._shown and not self._as_json:
                view.print_line(self._console, "", view.step_label(step, self._timeline))
            self._shown = step
        self._conversation.tick()

    async def _monitor_erasure(self) -> None:
        monitor = AccessMonitor(self._conversation)
        while True:
            monitor.discard_personal_data(await monitor.wait_for_change())
            self._conversation.announce(render_line("line.erased"))

    def close(self) -> None:
        self._monitoring.cancel()
        self._conversation.close()

    def _on_event(self, event: Event) -> None:
        match event:
            case Pace(timeline):
                self._timeline, self._ticked_at = timeline, time.monotonic()
            case Glow(label=label):
                if label not in ("", self._glow_label) and not self._as_json:
                    self._console.print(view.glow_line(event))
                self._glow_label = label
            case Close():
                self.is_closed = True
            case TurnRecord(heard=str()) if self._as_json:
                print(event.model_dump_json(), flush=True)
            case TurnRecord(reply=reply) if reply and not self._is_quiet:
                view.print_line(self._console, "Coach", reply)


def _typed_lines() -> asyncio.Queue[str | None]:
    """Read on a daemon thread, so that a waiting read never holds up the exit."""
    lines: asyncio.Queue[str | None] = asyncio.Queue(maxsize=1)
    loop = asyncio.get_running_loop()

    def read() -> None:
        with (
            open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as file,
            suppress(RuntimeError, CancelledError),  # The conversation ended first.
        ):
            for line in chain(file, [None]):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

    threading.Thread(target=read, daemon=True).start()
    return lines
