"""Who may sign in with a link, or call and key in a PIN. No secret or number is stored as it is."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, Engine, Exists, delete, exists, insert, select, update

from coach.errors import UserError
from coach.journal.credentials import Credential
from coach.journal.database import get_utc_now, take_turn
from coach.journal.schema import links, people, phones, salts
from coach.journal.store import LOCAL_PERSON, Journal, explained

# The name of whoever uses the command line.
OWNER = "me"
LONGEST_NAME = 60
LINK_LASTS = timedelta(days=90)
SHORTEST_PIN, LONGEST_PIN = 4, 12
# Past the first, a number gets one guess an hour; past the second, none until a new PIN is set.
FREE_GUESSES, MOST_GUESSES, GUESS_EVERY = 5, 15, timedelta(hours=1)


@dataclass(frozen=True)
class Person:
    name: str
    has_link: bool
    has_pin: bool
    is_locked: bool


class People:
    def __init__(self, engine: Engine, now: Callable[[], datetime] = get_utc_now) -> None:
        self._engine = engine
        self._now = now

    def add(self, name: str) -> None:
        name = " ".join(name.split())
        if not (name and name.isprintable() and len(name) <= LONGEST_NAME):
            raise UserError(f"A name takes 1 to {LONGEST_NAME} printable characters.")
        with self._transaction() as connection:
            if _find(connection, name):
                raise UserError(f"There is already someone called {name}. Choose another name.")
            # Not the name, so that a later namesake inherits nothing.
            connection.execute(insert(people).values(person=secrets.token_hex(8), name=name))

    def remove(self, name: str) -> None:
        """With everything kept about them."""
        person = self.id_of(name)
        if person == LOCAL_PERSON:
            raise UserError("You cannot remove yourself. `evenbreath forget` erases your records.")
        Journal(self._engine, person).delete_person()

    def id_of(self, name: str) -> str:
        with self._transaction() as connection:
            if person := _find(connection, " ".join(name.split())):
                return person
        raise UserError(f"There is nobody called {name!r}. `evenbreath people add` adds someone.")

    def get_name(self, person: str) -> str | None:
        with explained(), self._engine.connect() as connection:
            return _names(connection.execution_options(outside_transaction=True)).get(person)

    def everyone(self) -> list[Person]:
        with self._transaction() as connection:
            current = select(links.c.person).where(links.c.expires_utc > self._now())
            linked = set(connection.scalars(current))
            misses = {row.person: row.misses for row in connection.execute(select(phones))}
            return [
                Person(name, each in linked, each in misses, misses.get(each, 0) >= MOST_GUESSES)
                for each, name in _names(connection).items()
            ]

    def new_token(self, person: str, *, revoke_others: bool) -> str:
        token, now = secrets.token_urlsafe(24), self._now()
        row = {"token_hash": _digest(token), "person": person, "expires_utc": now + LINK_LASTS}
        with self._transaction() as connection:
            _lock_person(connection, person)
            connection.execute(delete(links).where(links.c.expires_utc <= now))
            if revoke_others:
                connection.execute(delete(links).filter_by(person=person))
            connection.execute(insert(links).values(row))
        return token

    def authenticate_link(self, token: str) -> Credential | None:
        matches_token = links.c.token_hash == _digest(token)

        def build_validity_clause() -> Exists:
            return exists().where(matches_token, links.c.expires_utc > self._now())

        query = select(links.c.person).where(matches_token, links.c.expires_utc > self._now())
        with explained(), self._engine.connect() as connection:
            person = connection.execution_options(outside_transaction=True).scalar(query)
        return Credential(person, build_validity_clause) if person else None

    def set_pin(self, person: str, number: str, pin: str) -> None:
        if not re.fullmatch(rf"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", pin):
            raise UserError(f"A PIN takes {SHORTEST_PIN} to {LONGEST_PIN} digits.")
        number_hash = self._hash_of(number)
        row = {"number_hash": number_hash, "pin_hash": _stretched(pin, number_hash)}
        with self._transaction() as connection:
            _lock_person(connection, person)
            connection.execute(delete(phones).filter_by(person=person))
            if connection.scalar(select(phones.c.person).filter_by(**row)):
                raise UserError("Two people on one number need different PINs. Choose another.")
            connection.execute(insert(phones).values(person=person, misses=0, **row))

    def authenticate_pin(self, number: str, pin: str) -> Credential | None:
        """Slow on purpose, and as slow for an unknown number."""
        number_hash, now = self._hash_of(number), self._now()
        pin_hash = _stretched(pin, number_hash)
        theirs = update(phones).filter_by(number_hash=number_hash)
        with self._transaction() as connection:
            rows = connection.execute(select(phones).filter_by(number_hash=number_hash)).all()
            open_to_guesses = [
                row
                for row in rows
                if row.misses < FREE_GUESSES
                or (row.misses < MOST_GUESSES and now - row.missed_utc >= GUESS_EVERY)
            ]
            for row in open_to_guesses:
                if secrets.compare_digest(row.pin_hash, pin_hash):
                    connection.execute(theirs.filter_by(person=row.person).values(misses=0))
                    key = {"person": row.person, "number_hash": number_hash, "pin_hash": pin_hash}
                    return Credential(row.person, select(phones).filter_by(**key).exists)
            for row in open_to_guesses:
                missed = theirs.filter_by(person=row.person)
                connection.execute(missed.values(misses=row.misses + 1, missed_utc=now))
        return None

    def _hash_of(self, number: str) -> str:
        with self._transaction() as connection:
            if not (salt := connection.scalar(select(salts.c.salt))):
                connection.execute(insert(salts).values(salt=(salt := secrets.token_hex(16))))
        return _stretched(number, salt)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with explained(), self._engine.begin() as connection:
            take_turn(connection, "people")
            yield connection


def _lock_person(connection: Connection, person: str) -> None:
    """Serialises a credential change with the person's journal transactions and their removal."""
    take_turn(connection, person)
    if person not in _names(connection):
        raise UserError("That person has been removed. `evenbreath people add` adds someone.")


def _names(connection: Connection) -> dict[str, str]:
    rows = connection.execute(select(people).order_by(people.c.name))
    return {LOCAL_PERSON: OWNER} | {row.person: row.name for row in rows}


def _find(connection: Connection, name: str) -> str | None:
    found = (id_ for id_, each in _names(connection).items() if each.casefold() == name.casefold())
    return next(found, None)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _stretched(secret: str, salt: str) -> str:
    return hashlib.scrypt(secret.encode(), salt=salt.encode(), n=2**14, r=8, p=1).hex()
