"""Proof of a sign-in, which the journal validates again in every transaction."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Exists


@dataclass(frozen=True)
class Credential:
    person: str
    # Builds a SQL condition that is false once the link or PIN is revoked, replaced or expired.
    build_validity_clause: Callable[[], Exists]


@dataclass(frozen=True)
class AccessStatus:
    is_revoked: bool
    # Whether any records were erased after the `Journal` instance first used the database.
    is_erased: bool
    erasure_count: int
