"""Applies a revocation or an erasure, made by any process, to an open conversation."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from coach.conversation.conversation import Conversation
from coach.focus.focus import Focus
from coach.journal.credentials import AccessStatus
from coach.journal.database import open_database
from coach.journal.store import Journal, JournalError
from coach.wording import line

POLL_INTERVAL_SECONDS = 0.5

# Separate from asyncio's default executor, so a stalled database cannot delay risk classification.
_executor = ThreadPoolExecutor(2, "access")
_Result = TypeVar("_Result")


async def run_access_query(query: Callable[..., _Result], *arguments: object) -> _Result:
    return await asyncio.get_running_loop().run_in_executor(_executor, query, *arguments)


class AccessMonitor:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        # Not `session.journal`: access is still monitored after the session goes incognito.
        self.journal = conversation.session.journal

    async def wait_for_change(self) -> AccessStatus:
        """Returns once access is revoked or records are erased. A database outage is neither."""
        while True:
            await asyncio.sleep(POLL_INTERVAL_SECONDS)
            if not self.journal.is_kept:
                continue
            try:
                status = await run_access_query(self.journal.get_access_status)
            except JournalError:
                continue
            if status.is_revoked or status.is_erased:
                return status

    def discard_personal_data(self, status: AccessStatus) -> None:
        """Continues as a guest if `status.is_revoked`, and otherwise on the remaining records."""
        session = self._conversation.session
        background, empty_journal = session.background, Journal(open_database(None))
        journal = empty_journal if status.is_revoked else self.journal.reopen()
        try:
            session.discard_personal_data(empty_journal if session.has_gone_incognito else journal)
            journal.get_erasure_count()
            self.journal = journal
        except JournalError:
            # `self.journal` remains stale, so the next successful poll reloads the records.
            session.discard_personal_data(empty_journal)
        session.is_guest = status.is_revoked and not session.has_gone_incognito
        # A write that was refused since the change has queued this notice.
        session.notices[:] = [text for text in session.notices if text != line("trouble.journal")]
        if isinstance(background, Focus) and not status.is_revoked:
            session.background = Focus(session, background.headset)
        self._conversation.clear_history()
