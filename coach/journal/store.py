from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from datetime import UTC, date, datetime, timedelta, timezone
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Table, delete, func, insert, select, true, update
from sqlalchemy.exc import DBAPIError

from coach.errors import UserError
from coach.journal import schema
from coach.journal.credentials import AccessStatus, Credential
from coach.journal.database import cause_of, take_turn
from coach.journal.entry import Entry, ExerciseRecord, Feedback, FocusRecording, Note, ProfileKind
from coach.journal.health import LabResult, Measurement, Workout

LOCAL_PERSON = "local"

Dated = Entry | Feedback | ExerciseRecord | Note | FocusRecording
SomeDated = TypeVar("SomeDated", bound=Dated)
SomeHealth = TypeVar("SomeHealth", Measurement, Workout, LabResult)
_TABLES: dict[type, Table] = {
    Entry: schema.practices,
    Feedback: schema.feedback,
    ExerciseRecord: schema.exercises,
    Note: schema.notes,
    FocusRecording: schema.focus_recordings,
    Measurement: schema.measurements,
    Workout: schema.workouts,
    LabResult: schema.labs,
}


class JournalError(UserError):
    pass


class AccessRevokedError(JournalError):
    pass


class Journal:
    """One person's view of the database. Every write is on disk before it returns.

    Once `credential` is invalid, every transaction is refused. Once another instance has erased
    records, writes are refused, since they may derive from those records; `reopen` continues.
    """

    def __init__(
        self, engine: Engine, person: str = LOCAL_PERSON, credential: Credential | None = None
    ) -> None:
        self._engine = engine
        self.person = person
        self.write_count = 0
        self._credential = credential
        self._erasure_count: int | None = None
        self._open: Connection | None = None

    @property
    def is_kept(self) -> bool:
        return bool(self._engine.url.database)

    def reopen(self) -> "Journal":
        return Journal(self._engine, self.person, self._credential)

    def get_erasure_count(self) -> int:
        """Returns the count as of this instance's first transaction or its own latest erasure."""
        if self._erasure_count is None:
            with self.transaction() as connection:
                return self._read_access_status(connection).erasure_count
        return self._erasure_count

    def get_access_status(self) -> AccessStatus:
        """Takes no lock, and may be called from another thread while this instance is in use."""
        with explained(), self._engine.connect() as connection:
            return self._read_access_status(connection.execution_options(outside_transaction=True))

    def save(self, record: Dated) -> None:
        table, row = _TABLES[type(record)], self._row(record)
        with self.write_transaction() as connection:
            if record.id is None:
                saved_id = connection.scalar(insert(table).values(row).returning(table.c.id))
            else:
                # A number can be given out again after `forget`, so the time must match too.
                same = {name: row[name] for name in ("person", "started_utc")}
                connection.execute(update(table).filter_by(id=record.id, **same).values(row))
                saved_id = record.id
        record.id = saved_id

    def remove(self, record: Dated) -> None:
        same = {name: self._row(record)[name] for name in ("person", "started_utc")}
        with self.write_transaction() as connection:
            connection.execute(delete(_TABLES[type(record)]).filter_by(id=record.id, **same))

    def add_all(self, records: Sequence[Dated]) -> None:
        if records:
            with self.write_transaction() as connection:
                connection.execute(insert(_TABLES[type(records[0])]), list(map(self._row, records)))

    def read(self, kind: type[SomeDated], last: int | None = None) -> list[SomeDated]:
        """Oldest first."""
        table = _TABLES[kind]
        columns = [table.c[field.name] for field in fields(kind)[1:]]
        query = (
            select(table.c.started_utc, table.c.utc_offset_minutes, *columns)
            .filter_by(person=self.person)
            .order_by(table.c.started_utc.desc(), table.c.id.desc())
            .limit(last)
        )
        with self.transaction() as connection:
            rows = connection.execute(query).all()
        make: Any = kind
        return [make(_local(row[0], row[1]), *row[2:]) for row in reversed(rows)]

    def entries(self, last: int | None = None) -> list[Entry]:
        return self.read(Entry, last)

    def health(
        self, kind: type[SomeHealth], first: date = date.min, last: date = date.max
    ) -> list[SomeHealth]:
        """Oldest day first."""
        table = _TABLES[kind]
        query = (
            select(*(table.c[field.name] for field in fields(kind)))
            .where(table.c.person == self.person, table.c.day.between(first, last))
            .order_by(table.c.day, *table.primary_key)
        )
        with self.transaction() as connection:
            return [kind(*row) for row in connection.execute(query)]

    def replace_health(
        self, kind: type[SomeHealth], first: date, last: date, records: Iterable[SomeHealth]
    ) -> None:
        """Afterwards, the days from `first` to `last` hold just these records."""
        table, names = _TABLES[kind], [field.name for field in fields(kind)]
        rows = [{name: getattr(record, name) for name in names} for record in records]
        with self.write_transaction() as connection:
            mine = delete(table).filter_by(person=self.person)
            connection.execute(mine.where(table.c.day.between(first, last)))
            if rows:
                connection.execute(insert(table).values(person=self.person), rows)

    def preferences(self) -> dict[str, Any]:
        return self._named(schema.preferences)

    def prefer(self, name: str, value: object) -> None:
        self._set_named(schema.preferences, name, value)

    def patterns(self) -> dict[str, str]:
        return self._named(schema.patterns)

    def save_pattern(self, name: str, counts: str) -> None:
        self._set_named(schema.patterns, name, counts)

    def profile(self) -> dict[str, ProfileKind]:
        return self._named(schema.profile)

    def set_in_profile(self, text: str, kind: ProfileKind | None) -> None:
        self._set_named(schema.profile, text, kind)

    def count(self, table: str) -> int:
        query = select(func.count()).select_from(schema.metadata.tables[table])
        with self.transaction() as connection:
            return connection.scalar(query.filter_by(person=self.person)) or 0

    def erase(self, tables: Iterable[str] = schema.PERSONAL) -> None:
        """Empties `tables`, and increments the erasure count that open conversations poll."""
        with self.transaction() as connection:
            erasure_count = self._read_access_status(connection).erasure_count + 1
            self._delete_rows(connection, [*tables, schema.checkpoints.name, schema.erasures.name])
            connection.execute(
                insert(schema.erasures).values(person=self.person, erasure_count=erasure_count)
            )
        self._erasure_count = erasure_count
        self._vacuum()

    def delete_person(self) -> None:
        """Deletes the person's rows from every table, which also invalidates their credentials."""
        tables = [name for name, table in schema.metadata.tables.items() if "person" in table.c]
        with self.transaction() as connection:
            self._delete_rows(connection, tables)
        self._vacuum()

    def _delete_rows(self, connection: Connection, tables: Iterable[str]) -> None:
        for name in tables:
            connection.execute(delete(schema.metadata.tables[name]).filter_by(person=self.person))

    def _vacuum(self) -> None:
        """Rewrites a SQLite file, so that its free pages retain nothing."""
        if self._engine.dialect.name == "sqlite":
            with explained(), self._engine.connect() as connection:
                connection.execution_options(outside_transaction=True).exec_driver_sql("VACUUM")

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Everything done inside, however nested, happens together or not at all."""
        if self._open:
            yield self._open
            return
        try:
            with explained(), self._engine.begin() as self._open:
                take_turn(self._open, self.person)
                if self._credential or self._erasure_count is None:
                    status = self._read_access_status(self._open)
                    if status.is_revoked:
                        raise AccessRevokedError("The link or PIN is no longer valid.")
                    if self._erasure_count is None:
                        self._erasure_count = status.erasure_count
                yield self._open
        finally:
            self._open = None

    @contextmanager
    def write_transaction(self) -> Iterator[Connection]:
        """Erasure takes the same lock, so a write either precedes it or is refused."""
        with self.transaction() as connection:
            if self._read_access_status(connection).is_erased:
                raise JournalError("Records were erased meanwhile, so this was not saved.")
            yield connection
        self.write_count += 1

    def _read_access_status(self, connection: Connection) -> AccessStatus:
        is_valid = self._credential.build_validity_clause() if self._credential else true()
        count = select(schema.erasures.c.erasure_count).filter_by(person=self.person)
        row = connection.execute(select(is_valid, func.coalesce(count.scalar_subquery(), 0))).one()
        is_erased = self._erasure_count is not None and row[1] > self._erasure_count
        return AccessStatus(is_revoked=not row[0], is_erased=is_erased, erasure_count=row[1])

    def _named(self, table: Table) -> dict[str, Any]:
        query = select(table.c.name, table.c.value).filter_by(person=self.person)
        with self.transaction() as connection:
            return {row.name: row.value for row in connection.execute(query)}

    def _set_named(self, table: Table, name: str, value: object) -> None:
        """None removes it."""
        key = {"person": self.person, "name": name}
        with self.write_transaction() as connection:
            connection.execute(delete(table).filter_by(**key))
            if value is not None:
                connection.execute(insert(table).values(value=value, **key))

    def _row(self, record: Dated) -> dict[str, Any]:
        offset = record.started_at.utcoffset() or timedelta()
        return {field.name: getattr(record, field.name) for field in fields(record)[1:-1]} | {
            "person": self.person,
            "started_utc": record.started_at.astimezone(UTC).replace(tzinfo=None),
            "utc_offset_minutes": offset // timedelta(minutes=1),
        }


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise JournalError(
            f"The journal could not be used: {cause_of(error)}. Check its disk and permissions."
        ) from error


def _local(utc: datetime, offset_minutes: int) -> datetime:
    # `combine` is several times quicker than `replace`, which tells over a long history.
    return datetime.combine(utc, utc.time(), UTC).astimezone(_zone(offset_minutes))


@cache
def _zone(offset_minutes: int) -> timezone:
    return timezone(timedelta(minutes=offset_minutes))
