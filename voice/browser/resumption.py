"""The state that a page holds between connections, and how a worker resumes from it."""

import secrets
from typing import Annotated

from pydantic import BaseModel, Field

from coach.conversation.bookmark import Bookmark
from coach.journal.checkpoints import load_checkpoint
from coach.safety.machine import erase_history
from coach.session import Session
from kb.help_lines import countries, get_entry_key

# Fits a PostgreSQL integer column.
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Cursor(BaseModel, frozen=True):
    """The position in the conversation at which a bookmark was taken."""

    conversation_id: str = Field(
        default_factory=lambda: secrets.token_hex(16), pattern="^[0-9a-f]{32}$"
    )
    # The acknowledgement: the bookmark includes the effect of every input up to this one.
    sequence: Count = 0
    turn_count: Count = 0
    erasure_count: Count = 0
    country: str | None = None


class Snapshot(BaseModel, frozen=True):
    # None for a new conversation.
    bookmark: Bookmark | None
    cursor: Cursor


def resolve_snapshot(session: Session, offered: Snapshot, selected_country: str | None) -> Snapshot:
    """Returns the snapshot to resume from, and sets `session.country`.

    `selected_country` is a code, "" for a country that is not listed, or None for no selection.
    """
    snapshot, journal = offered, session.journal
    if offered.bookmark and (
        state := load_checkpoint(journal, offered.cursor.conversation_id, offered.cursor.sequence)
    ):
        snapshot = Snapshot.model_validate_json(state)
    bookmark = snapshot.bookmark
    if selected_country is not None:
        session.set_location(selected_country)
    elif bookmark:
        session.country = countries().get(bookmark.country or "")
    if not bookmark:
        return snapshot
    changes: dict[str, object] = {"country": get_entry_key(session.country)}
    if snapshot.cursor.erasure_count != journal.get_erasure_count():
        changes |= {"practice": None, "exercise": None, "safety": erase_history(bookmark.safety)}
    return Snapshot(bookmark=bookmark.model_copy(update=changes), cursor=snapshot.cursor)
