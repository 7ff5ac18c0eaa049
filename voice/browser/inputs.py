"""Applies the page's inputs once each and in order, across connections and workers.

The page numbers its inputs, and resends any after `Cursor.sequence` when it reconnects. Such an
input is replayed on the bookmark that preceded it, which is safe unless it wrote to the journal.
So after a write, the snapshot is also stored as a checkpoint until the page confirms receipt.
"""

import asyncio
import hashlib
import math
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Engine

from coach.conversation.bookmark import Bookmark
from coach.events import TurnRecord
from coach.journal.checkpoints import delete_checkpoint, save_checkpoint
from coach.journal.store import JournalError
from coach.session import Session
from kb.help_lines import get_entry_key
from voice.access_monitor import run_access_query
from voice.browser.resumption import Count, Cursor, Snapshot
from voice.pipeline.call import Call

# Turns above this rate are delayed.
MAX_TURNS_PER_WINDOW, RATE_WINDOW_SECONDS = 10, 5.0
# Greater than the page's MAX_IN_FLIGHT, so the page never fills the queue.
MAX_QUEUED_INPUTS = 64
# The page's SILENT_MS: it cannot have moved to another worker this soon after receiving a beat.
LEASE_SECONDS = 5.0
# An input waits this long for the previous turn, and then interrupts the language model.
TURN_TIMEOUT_SECONDS = 1.0
POLL_INTERVAL_SECONDS = 0.02


class PageInput(BaseModel, str_strip_whitespace=True):
    type: Literal["words", "country"]
    # For "country", a code, or empty for a country that is not listed.
    text: str = ""
    # None from a client that does not resend.
    sequence: Count | None = None
    # For a tap, the question that was displayed. None for typed text.
    question_id: str | None = None


class BeatReply(BaseModel):
    """Echoes the `sent_at` and `cursor.sequence` of a beat."""

    sent_at: float
    sequence: Count


class InputProcessor:
    def __init__(
        self, call: Call, engine: Engine, snapshot: Snapshot, on_stale_tap: Callable[[], None]
    ) -> None:
        self._call = call
        self._session = call.conversation.session
        self._engine = engine
        self._person = self._session.journal.person
        self._on_stale_tap = on_stale_tap
        self._queue: asyncio.Queue[PageInput] = asyncio.Queue(MAX_QUEUED_INPUTS)
        self._dispatch_times = deque([-math.inf] * MAX_TURNS_PER_WINDOW, MAX_TURNS_PER_WINDOW)
        self._lease_expires_at = -math.inf
        cursor = snapshot.cursor
        self._conversation_id, self._turn_count = cursor.conversation_id, cursor.turn_count
        self._received_sequence = self._applied_sequence = cursor.sequence
        # The sequence number of a checkpoint that may be stored, by this worker or an earlier one.
        self._checkpoint_sequence = cursor.sequence if snapshot.bookmark else None
        self._in_flight_count = self._initial_write_count = 0
        self._question_id: str | None = None
        # None until the greeting has restored the bookmark into the session.
        self._snapshot: Snapshot | None = None

    def enqueue(self, page_input: PageInput) -> None:
        """Ignores a duplicate, and an input whose predecessor has not been received."""
        if page_input.sequence in (None, self._received_sequence + 1) and not self._queue.full():
            self._received_sequence = page_input.sequence or self._received_sequence
            self._queue.put_nowait(page_input)

    async def confirm_beat(self, reply: BeatReply) -> None:
        self._lease_expires_at = reply.sent_at + LEASE_SECONDS
        if self._checkpoint_sequence is not None and reply.sequence >= self._checkpoint_sequence:
            self._checkpoint_sequence = None
            key = self._person, self._conversation_id
            # On failure the checkpoint remains until it expires.
            with suppress(JournalError):
                await run_access_query(delete_checkpoint, self._engine, *key, reply.sequence)

    def update_question(self, record: TurnRecord) -> str:
        """Returns the id of the question that `record` leaves open."""
        self._turn_count += record.heard is not None
        self._question_id = f"{self._turn_count}-{compute_question_fingerprint(self._session)}"
        if self._snapshot is None:
            self.update_snapshot()
        return self._question_id

    def get_snapshot(self) -> Snapshot | None:
        """Returns the latest snapshot that contains no effect of an unacknowledged input."""
        if self._snapshot and not self._in_flight_count:
            self.update_snapshot()
        return self._snapshot

    def update_snapshot(self) -> Snapshot:
        cursor = Cursor(
            conversation_id=self._conversation_id,
            sequence=self._applied_sequence,
            turn_count=self._turn_count,
            erasure_count=self._call.access_monitor.journal.get_erasure_count(),
            country=get_entry_key(self._session.country),
        )
        # Copied, because the bookmark refers to the practice's mutable entry.
        bookmark = Bookmark.of(self._session).model_copy(deep=True)
        self._snapshot = Snapshot(bookmark=bookmark, cursor=cursor)
        return self._snapshot

    async def run(self) -> None:
        while True:
            page_input = await self._queue.get()
            while not self._can_dispatch(page_input):
                await asyncio.sleep(POLL_INTERVAL_SECONDS)
            if not self._in_flight_count:
                self._initial_write_count = self._session.journal.write_count
            is_stale_tap = self._is_stale_tap(page_input)
            self._in_flight_count += 1
            if page_input.type == "country":
                self._session.set_location(page_input.text)
            elif is_stale_tap:
                self._on_stale_tap()
            elif page_input.text:
                if page_input.question_id:
                    self._question_id = None
                self._dispatch_times.append(time.monotonic())
                await self._call.hear(page_input.text, partial(self._complete_input, page_input))
                continue
            self._complete_input(page_input, True)

    def _can_dispatch(self, page_input: PageInput) -> bool:
        now = time.monotonic()
        has_lease = page_input.sequence is None or now < self._lease_expires_at
        is_turn_pending = (
            self._in_flight_count and now - self._dispatch_times[-1] < TURN_TIMEOUT_SECONDS
        )
        return (
            self._snapshot is not None
            and has_lease
            and not is_turn_pending
            and now - self._dispatch_times[0] >= RATE_WINDOW_SECONDS
        )

    def _is_stale_tap(self, page_input: PageInput) -> bool:
        if page_input.question_id is None:
            return False
        # Pacing has controls but no question, so an unfinished turn cannot have answered one.
        is_being_answered = (
            self._call.has_pending_turn and self._call.conversation.expects != "nothing"
        )
        return is_being_answered or page_input.question_id != self._question_id

    def _complete_input(self, page_input: PageInput, is_applied: bool) -> None:
        self._in_flight_count -= 1
        if is_applied:
            self._applied_sequence = max(self._applied_sequence, page_input.sequence or 0)
        if self._in_flight_count:
            return
        snapshot, journal = self.update_snapshot(), self._session.journal
        safety = self._session.safety
        # Talk of suicide or abuse never reaches the disk, at the cost of a possible replay.
        is_storable = all(risk.is_bodily for risk in (*safety.open_risks, *safety.cleared_risks))
        if is_storable and journal.is_kept and journal.write_count != self._initial_write_count:
            # Synchronous, so that nothing runs between the turn's write and its checkpoint.
            with suppress(JournalError):
                state = snapshot.model_dump_json()
                save_checkpoint(journal, self._conversation_id, self._applied_sequence, state)
                self._checkpoint_sequence = self._applied_sequence


def compute_question_fingerprint(session: Session) -> str:
    """Is equal on any worker that has restored the same question from a bookmark."""
    expects, state = session.expects, session.safety
    # Other questions have several wordings, and are identified by the activity's status.
    wording = session.question if expects == "yes_no" else ""
    status = None if state.is_open else session.status
    is_idle = expects == "open" and (not status or status.step == "end")
    identity = (expects, state.level, wording, None if is_idle else status)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
