"""Short-lived conversation state, stored between a journal write and its acknowledgement."""

from datetime import timedelta

from sqlalchemy import Engine, delete, insert, select

from coach.journal.database import get_utc_now
from coach.journal.schema import checkpoints
from coach.journal.store import Journal, explained

# Longer than the 5 minutes for which the page tries to reconnect.
CHECKPOINT_LIFETIME = timedelta(minutes=6)


def save_checkpoint(journal: Journal, conversation_id: str, sequence: int, state: str) -> None:
    """Replaces the conversation's checkpoint. `state` includes every input up to `sequence`."""
    key = {"person": journal.person, "conversation_id": conversation_id}
    expires_utc = get_utc_now() + CHECKPOINT_LIFETIME
    with journal.write_transaction() as connection:
        connection.execute(delete(checkpoints).filter_by(**key))
        connection.execute(
            insert(checkpoints).values(
                sequence=sequence, state=state, expires_utc=expires_utc, **key
            )
        )


def load_checkpoint(journal: Journal, conversation_id: str, after_sequence: int) -> str | None:
    """Returns the stored state if its sequence number is greater than `after_sequence`."""
    query = (
        select(checkpoints.c.state)
        .filter_by(person=journal.person, conversation_id=conversation_id)
        .where(checkpoints.c.sequence > after_sequence)
    )
    with journal.transaction() as connection:
        state: str | None = connection.scalar(query)
    return state


def delete_checkpoint(engine: Engine, person: str, conversation_id: str, max_sequence: int) -> None:
    statement = delete(checkpoints).filter_by(person=person, conversation_id=conversation_id)
    with explained(), engine.begin() as connection:
        connection.execute(statement.where(checkpoints.c.sequence <= max_sequence))


def delete_expired_checkpoints(engine: Engine) -> None:
    with explained(), engine.begin() as connection:
        connection.execute(delete(checkpoints).where(checkpoints.c.expires_utc <= get_utc_now()))
