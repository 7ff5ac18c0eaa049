"""Opening the journal, migrated to the current schema: a private SQLite file, or PostgreSQL."""

import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    StaticPool,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from coach.errors import UserError
from coach.journal.schema import REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"
# Calls wait on the journal, so a server that is silent is soon given up on, and then left a while.
PATIENCE_SECONDS, REST_SECONDS = 2, 30
# How long to queue behind another process's write to a file. A conversation cannot wait long.
QUEUE_SECONDS = 5


def open_database(where: Path | str | None, queue_seconds: float = QUEUE_SECONDS) -> Engine:
    """A file, a PostgreSQL URL, or with neither a database that vanishes with the engine."""
    if where is None:
        engine = _sqlite(None, poolclass=StaticPool, connect_args={"check_same_thread": False})
        metadata.create_all(engine, checkfirst=False)
        return engine
    if isinstance(where, Path):
        engine = _sqlite(str(where), connect_args={"timeout": queue_seconds})
    else:
        engine = _postgresql(where)
    try:
        if isinstance(where, Path):
            _make_private(where)
        with engine.begin() as connection:
            take_turn(connection, "migration")
            _migrate(connection)
    except (OSError, DBAPIError) as error:
        cause = cause_of(error) if isinstance(error, DBAPIError) else error.strerror
        if isinstance(where, Path):
            place, fix = str(where), "set EVENBREATH_HOME to another folder"
        else:
            place, fix = engine.url.host or "the database", "correct EVENBREATH_DATABASE_URL"
        raise UserError(
            f"Cannot open the journal at {place}: {cause}. Fix that, or {fix}."
        ) from error
    return engine


def take_turn(connection: Connection, name: str) -> None:
    """Queues the transactions that share a name. On SQLite all of them queue anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))


def get_utc_now() -> datetime:
    """Returns a naive datetime, as the `_utc` columns store it."""
    return datetime.now(UTC).replace(tzinfo=None)


def cause_of(error: DBAPIError) -> str:
    """PostgreSQL's further lines quote the row."""
    cause = str(error.orig).partition("\n")[0]
    return cause.replace("database is locked", "another command, such as an import, is using it")


def _sqlite(file: str | None, **options: Any) -> Engine:
    engine = create_engine(URL.create("sqlite", database=file), hide_parameters=True, **options)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    return engine


def _postgresql(address: str) -> Engine:
    fault = UserError("EVENBREATH_DATABASE_URL must be like postgresql://user:password@host/name.")
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        raise fault from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise fault
    limits = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": PATIENCE_SECONDS * 1000}
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_pre_ping=True,
        connect_args={name: value for name, value in limits.items() if name not in url.query},
    )
    rests_until = 0.0

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, _record: object, arguments: Any, options: Any) -> Any:
        nonlocal rests_until
        if (began := time.monotonic()) < rests_until:
            raise dialect.loaded_dbapi.OperationalError("the server is not answering")
        try:
            return dialect.connect(*arguments, **options)
        except dialect.loaded_dbapi.OperationalError:
            if time.monotonic() - began > PATIENCE_SECONDS / 2:
                rests_until = time.monotonic() + REST_SECONDS
            raise

    return engine


def _configure(driver_connection: Any, _record: object) -> None:
    # Left to itself, sqlite3 commits schema changes one by one, so a kill could split them.
    driver_connection.isolation_level = None
    driver_connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    """Taking the write lock up front makes two processes queue, where upgrading it would fail."""
    if not connection.get_execution_options().get("outside_transaction"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _make_private(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    path.chmod(0o600)


def _migrate(connection: Connection) -> None:
    if (
        inspect(connection).has_table("alembic_version")
        and connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISION
    ):
        return
    # Importing Alembic takes longer than all the rest of `history`.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise UserError(
            "The journal was written by a newer Evenbreath. Update this one to open it."
        ) from error
