"""One or two workers on one database, with direct access to it for assertions."""

import secrets
from dataclasses import dataclass

import httpx
from sqlalchemy import Engine, func, select

from coach.journal.people import People
from coach.journal.schema import metadata
from coach.journal.store import Journal
from tests.support.server import Server


@dataclass
class Account:
    name: str
    person: str
    token: str
    link: str
    engine: Engine

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def open_journal(self):
        return Journal(self.engine, self.person)

    def count_rows(self):
        return count_rows(self.engine, self.person)


@dataclass
class Deployment:
    """Calls begin on `primary`. With one worker, `secondary` is the same."""

    primary: Server
    secondary: Server
    engine: Engine

    def create_account(self):
        name, people = f"Person {secrets.token_hex(3)}", People(self.engine)
        people.add(name)
        person = people.id_of(name)
        token = people.new_token(person, revoke_others=True)
        return Account(name, person, token, f"{self.primary.url}/?token={token}", self.engine)

    def erase_records(self, account):
        response = httpx.post(f"{self.secondary.url}/api/erase", headers=account.headers)
        assert response.status_code == 204

    async def route_offers_to_secondary(self, page, account):
        async def forward(route):
            async with httpx.AsyncClient(headers=account.headers, timeout=30) as http:
                url = route.request.url.replace(self.primary.url, self.secondary.url)
                response = await http.post(url, content=route.request.post_data_buffer)
            await route.fulfill(status=response.status_code, body=response.content)

        await page.route("**/api/offer?*", forward)


def count_rows(engine, person):
    """Returns the row count of each table that has rows for `person`."""
    tables = [table for table in metadata.tables.values() if "person" in table.c]
    with engine.connect() as connection:
        return {
            table.name: row_count
            for table in tables
            if (
                row_count := connection.scalar(select(func.count()).where(table.c.person == person))
            )
        }
