"""Two workers on a real PostgreSQL, behind a load balancer that knows nothing of calls."""

import asyncio
import itertools
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from playwright.async_api import expect

from coach.errors import UserError
from coach.journal.database import _postgresql, open_database
from coach.journal.people import FREE_GUESSES, People
from coach.journal.schema import phones
from coach.journal.store import Journal
from tests.support.browser import opened, tap, type_in, until_said
from tests.support.command import ratings
from tests.support.postgres import free_port, postgres
from tests.support.server import NUMBER, PIN, server


async def balancer(workers):
    turns = itertools.cycle(workers)

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65_536):
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        worker = next(each for each in turns if each.process.poll() is None)
        answers, questions = await asyncio.open_connection(*worker.url[7:].split(":"))
        await asyncio.gather(pipe(reader, questions), pipe(answers, writer))

    return await asyncio.start_server(forward, "127.0.0.1", 0)


@pytest.mark.long
async def test_a_practice_whose_worker_is_killed_carries_on_at_the_other(tmp_path):
    with (
        postgres() as url,
        server(tmp_path, database_url=url) as first,
        server(tmp_path, database_url=url) as second,
    ):
        front = await balancer([first, second])
        address = f"http://127.0.0.1:{front.sockets[0].getsockname()[1]}"
        for worker in (first, second):
            assert httpx.get(first.link.replace(first.url, worker.url)).status_code == 200
        async with opened(first.link.replace(first.url, address)) as page:
            await tap(page, "Start")
            await until_said(page, "feeling")
            await type_in(page, "box breathing for twenty seconds")
            await tap(page, "8")
            await until_said(page, "energy")
            await tap(page, "2")
            await expect(page.locator("#phase")).to_have_text("Breathe out")
            busy, spare = (first, second) if first.turns() else (second, first)
            busy.process.kill()
            await expect(page.locator("#status")).to_contain_text("reconnect")
            await until_said(page, "back with you")
            await tap(page, "4")
            await until_said(page, "energy")
            await tap(page, "6")
            await until_said(page, "Anxiety fell from eight to four")
        front.close()
        (practice,) = spare.history()
        assert ratings(practice) == [8, 2, 4, 6] and practice["completed"]
    assert not (tmp_path / "home/journal.db").exists()


def test_workers_that_start_and_write_at_once_lose_nothing_and_share_the_guesses():
    with postgres() as url, ThreadPoolExecutor(4) as pool:
        open_database(url).dispose()
        engines = list(pool.map(open_database, [url] * 4))
        People(engines[0]).set_pin("local", NUMBER, PIN)

        def work(engine):
            for value in range(20):
                Journal(engine).prefer("sound", {"volume": value})
            return [People(engine).authenticate_pin(NUMBER, "0000") for _ in range(2)]

        assert not any(itertools.chain(*pool.map(work, engines)))
        assert Journal(engines[0]).preferences() == {"sound": {"volume": 19}}
        with engines[0].connect() as connection:
            assert connection.execute(phones.select()).one().misses == FREE_GUESSES


@pytest.mark.parametrize(
    "url", ["mysql://a:hunter2@b/c", "hunter2", "postgres://a:hunter2@127.0.0.1:{}/c"]
)
def test_a_bad_address_gets_one_line_without_its_password(url):
    with pytest.raises(UserError, match="EVENBREATH_DATABASE_URL") as raised:
        open_database(url.format(free_port()))
    assert "hunter2" not in str(raised.value) and "\n" not in str(raised.value)


def test_a_server_that_never_answers_is_not_waited_for_twice():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        journal = Journal(_postgresql(f"postgresql://a@127.0.0.1:{silent.getsockname()[1]}/b"))
        for cause in ("timeout", "not answering"):
            with pytest.raises(UserError, match=cause):
                journal.entries()
