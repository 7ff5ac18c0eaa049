"""The journal refuses a withdrawn credential, and a write that predates an erasure."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from openai import AsyncOpenAI

from coach.conversation.model import Model
from coach.conversation.model_route import ModelRoute
from coach.errors import UserError
from coach.journal import checkpoints
from coach.journal.database import get_utc_now, open_database
from coach.journal.entry import Note
from coach.journal.health import Measurement
from coach.journal.people import LINK_LASTS, People
from coach.journal.store import AccessRevokedError, Journal, JournalError
from tests.support.cloud import PATIENCE, STALL
from tests.support.deployment import count_rows
from tests.support.postgres import postgres
from tests.support.server import NUMBER, PIN
from tests.support.talk import BOX, NOW, Talk
from voice.access_monitor import AccessMonitor

STEPS = Measurement("steps", NOW.date(), 1, "table")
WRITES = [
    lambda journal: journal.save(Note(NOW, "fact", "text")),
    lambda journal: journal.add_all([Note(NOW, "fact", "text")]),
    lambda journal: journal.replace_health(Measurement, STEPS.day, STEPS.day, [STEPS]),
    lambda journal: journal.set_in_profile("asthma", "condition"),
    lambda journal: journal.prefer("long_holds", True),
    lambda journal: journal.save_pattern("evening", "4-0-6-0"),
    lambda journal: checkpoints.save_checkpoint(journal, "conversation", 1, "{}"),
]


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def engine(request, home):
    if request.param == "sqlite":
        yield open_database(home / "journal.db")
    else:
        with postgres() as url:
            yield open_database(url)


def sign_in(engine, people, name):
    """Returns a journal opened with a link, and one opened with a PIN."""
    people.add(name)
    person = people.id_of(name)
    people.set_pin(person, f"{NUMBER}{name}", PIN)
    link = people.authenticate_link(people.new_token(person, revoke_others=True))
    pin = people.authenticate_pin(f"{NUMBER}{name}", PIN)
    return Journal(engine, person, link), Journal(engine, person, pin)


def test_a_withdrawn_credential_can_neither_read_nor_write(engine):
    offset = timedelta()
    people = People(engine, lambda: get_utc_now() + offset)

    def assert_refused(journal):
        assert journal.get_access_status().is_revoked
        for operation in (*WRITES, Journal.entries, Journal.erase):
            with pytest.raises(AccessRevokedError):
                operation(journal)

    by_link, by_pin = sign_in(engine, people, "first")
    people.new_token(by_link.person, revoke_others=True)
    assert_refused(by_link)
    assert by_pin.entries() == []
    people.set_pin(by_pin.person, f"{NUMBER}first", "1234")
    assert_refused(by_pin)
    by_link, by_pin = sign_in(engine, people, "second")
    offset = LINK_LASTS
    assert_refused(by_link)
    people.remove("second")
    assert_refused(by_pin)
    with pytest.raises(UserError, match="removed"):
        people.new_token(by_link.person, revoke_others=False)
    assert count_rows(engine, by_link.person) == {}


def test_writes_that_race_a_removal_leave_no_rows(engine):
    people = People(engine)
    journals = sign_in(engine, people, "lodger")
    Journal(engine, journals[0].person).erase(["notes"])
    barrier = threading.Barrier(len(journals) + 1, timeout=60)

    def write_until_refused(journal):
        WRITES[0](journal)
        barrier.wait()
        with pytest.raises(AccessRevokedError):
            for write in WRITES * 10_000:
                write(journal)
                # SQLite's write lock is not fair.
                threading.Event().wait(0.002)

    with ThreadPoolExecutor() as pool:
        results = pool.map(write_until_refused, journals)
        barrier.wait()
        people.remove("lodger")
        list(results)
    assert count_rows(engine, journals[0].person) == {}


def test_an_erasure_refuses_the_writes_of_journals_that_were_already_open(engine):
    stale, eraser, unrelated = Journal(engine), Journal(engine), Journal(engine, "other")
    for journal in (stale, unrelated):
        for write in WRITES:
            write(journal)
    eraser.erase()
    for write in WRITES:
        with pytest.raises(JournalError, match="erased"):
            write(stale)
    assert stale.get_access_status().is_erased
    assert count_rows(engine, stale.person) == {"erasures": 1}
    for journal in (eraser, unrelated, stale.reopen()):
        WRITES[0](journal)
        assert not journal.get_access_status().is_erased


def test_a_checkpoint_is_deleted_once_confirmed_or_expired(engine, monkeypatch):
    journal = Journal(engine)
    checkpoints.save_checkpoint(journal, "confirmed", 2, "state")
    checkpoints.delete_checkpoint(engine, journal.person, "confirmed", 1)
    checkpoints.delete_expired_checkpoints(engine)
    assert checkpoints.load_checkpoint(journal, "confirmed", 1) == "state"
    assert checkpoints.load_checkpoint(journal, "confirmed", 2) is None
    assert checkpoints.load_checkpoint(Journal(engine, "other"), "confirmed", 1) is None
    checkpoints.delete_checkpoint(engine, journal.person, "confirmed", 2)
    monkeypatch.setattr(checkpoints, "CHECKPOINT_LIFETIME", timedelta())
    checkpoints.save_checkpoint(journal, "expired", 1, "state")
    checkpoints.delete_expired_checkpoints(engine)
    assert count_rows(engine, journal.person) == {}


async def test_an_unmonitored_conversation_writes_nothing_back_after_an_erasure(senses, engine):
    talk = Talk(senses, journal=Journal(engine))
    await talk("I have asthma", *BOX)
    Journal(engine).erase()
    talk.wait(70)
    await talk("three", "five")
    talk.conversation.close()
    assert count_rows(engine, "local") == {"erasures": 1}


async def test_an_erasure_clears_the_language_models_history(senses, cloud, home):
    engine = open_database(home / "journal.db")
    async with AsyncOpenAI(max_retries=0) as client:
        route = ModelRoute(Model(client, "model", PATIENCE), every_turn=True)
        talk = Talk(senses, route, Journal(engine))
        monitor = AccessMonitor(talk.conversation)
        cloud.replies.extend([["I see."], ["Go on. And then ", STALL], ["I see."]])
        await talk("the kettle is on the landing again")
        interrupted_turn = asyncio.create_task(talk("the ladder is in the pantry again"))
        while "Go on." not in talk.spoken:
            await asyncio.sleep(0.01)
        assert "kettle" in str(cloud.requests["chat"][-1])
        Journal(engine).erase()
        monitor.discard_personal_data(await monitor.wait_for_change())
        assert await interrupted_turn is None
        await talk("the bucket is on the porch again")
    request = str(cloud.requests["chat"][-1])
    assert "bucket" in request and "kettle" not in request and "ladder" not in request
