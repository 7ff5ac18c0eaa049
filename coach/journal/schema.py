"""The tables as they are at REVISION. Any change needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    false,
)

REVISION = "0006"

metadata = MetaData()


def _dated(name: str, *columns: Column[Any]) -> Table:
    return Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        Column("person", String, nullable=False),
        # UTC sorts correctly; the offset keeps the person's own time of day.
        Column("started_utc", DateTime, nullable=False),
        Column("utc_offset_minutes", Integer, nullable=False),
        *columns,
        Index(f"{name}_by_person", "person", "started_utc"),
    )


def _named(name: str, value: type[JSON] | type[String]) -> Table:
    return Table(
        name,
        metadata,
        Column("person", String, primary_key=True),
        Column("name", String, primary_key=True),
        Column("value", value, nullable=False),
    )


practices = _dated(
    "practices",
    Column("protocol", String, nullable=False),
    Column("goal", String),
    Column("seconds", Float, nullable=False),
    Column("completed", Boolean, nullable=False),
    Column("anxiety_before", Float),
    Column("anxiety_after", Float),
    Column("energy_before", Float),
    Column("energy_after", Float),
    Column("follow_up_due", Boolean, nullable=False),
    Column("helped", Boolean),
    Column("imported", Boolean, nullable=False, server_default=false()),
)

feedback = _dated(
    "feedback",
    Column("kind", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("value", Float),
    Column("follow_up_due", Boolean, nullable=False),
    Column("retracted", Boolean, nullable=False, server_default=false()),
)

exercises = _dated(
    "exercises",
    Column("exercise", String, nullable=False),
    Column("step", String),
    Column("answers", JSON, nullable=False),
    Column("summary", String, nullable=False),
    Column("follow_up_due", Boolean, nullable=False),
)

notes = _dated(
    "notes",
    Column("kind", String, nullable=False),
    Column("text", String, nullable=False),
    Column("details", JSON, nullable=False),
)

focus_recordings = _dated(
    "focus_recordings",
    Column("headset", String, nullable=False),
    Column("label", String, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("tags", JSON, nullable=False),
    Column("powers", JSON, nullable=False),
)

measurements = Table(
    "measurements",
    metadata,
    Column("person", String, primary_key=True),
    Column("measure", String, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("minute", Integer, primary_key=True),
    Column("value", Float, nullable=False),
    Column("source", String, nullable=False),
)

workouts = Table(
    "workouts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person", String, nullable=False),
    Column("activity", String, nullable=False),
    Column("day", Date, nullable=False),
    Column("minute", Integer, nullable=False),
    Column("source", String, nullable=False),
    *(Column(name, Float) for name in ("duration", "distance", "speed", "elevation")),
    *(Column(name, Float) for name in ("calories", "heart_rate", "steps", "zone_minutes")),
    Index("workouts_by_person", "person", "day"),
)

labs = Table(
    "labs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person", String, nullable=False, index=True),
    Column("test", String, nullable=False),
    Column("day", Date, nullable=False),
    *(Column(name, String, nullable=False) for name in ("result", "unit", "printed_range", "flag")),
    *(Column(name, Float) for name in ("value", "low", "high")),
)

preferences = _named("preferences", JSON)
patterns = _named("patterns", String)
# A condition or a medicine as the person wrote it, and which of the two it is.
profile = _named("profile", String)

# A number and its PIN, both hashed, and the wrong guesses since the last right one.
phones = Table(
    "phones",
    metadata,
    Column("person", String, primary_key=True),
    Column("number_hash", String, nullable=False, index=True),
    Column("pin_hash", String, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("missed_utc", DateTime),
)

# What erasing everything empties. The tables below control access to those records.
PERSONAL = tuple(metadata.tables)

people = Table(
    "people",
    metadata,
    Column("person", String, primary_key=True),
    Column("name", String, nullable=False, unique=True),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("person", String, nullable=False),
    Column("expires_utc", DateTime, nullable=False),
)

# How many times a person has erased records. Open conversations poll it.
erasures = Table(
    "erasures",
    metadata,
    Column("person", String, primary_key=True),
    Column("erasure_count", Integer, nullable=False),
)

# Deleted by every erasure, even a partial one. See `coach.journal.checkpoints`.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("person", String, primary_key=True),
    Column("conversation_id", String, primary_key=True),
    Column("sequence", Integer, nullable=False),
    Column("state", String, nullable=False),
    Column("expires_utc", DateTime, nullable=False),
)

# One row. Numbers share a salt, because a caller is looked up by theirs.
salts = Table("salts", metadata, Column("salt", String, primary_key=True))
