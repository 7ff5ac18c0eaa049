import os
import sqlite3
import stat
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from coach.errors import UserError
from coach.focus.kept import Baseline, layout_of
from coach.journal.database import open_database
from coach.journal.entry import Entry, Feedback, FocusRecording
from coach.journal.people import People
from coach.journal.schema import REVISION, metadata
from coach.journal.store import Journal
from tests.support.talk import BOX, Talk

JOURNALS = Path(__file__).parents[1] / "journals"


def entry(when="2027-03-01T23:30:00-08:00"):
    return Entry(datetime.fromisoformat(when), "box", anxiety_before=6.5, energy_before=0)


def test_the_migrations_build_the_current_schema(tmp_path):
    with open_database(tmp_path / "journal.db").connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION


def test_entries_come_back_whole_in_order_and_in_their_own_time_zone(home):
    later, earlier = entry(), entry("2027-03-02T08:00:00+05:30")
    for each in (later, earlier):
        Journal(open_database(home / "journal.db")).save(each)
    found = Journal(open_database(home / "journal.db")).entries()
    assert found == [earlier, later]
    assert found[1].as_log_row()["started_at"] == "2027-03-01T23:30:00-08:00"


def test_people_are_kept_apart():
    engine = open_database(None)
    mine, theirs, practice = Journal(engine, "one"), Journal(engine, "two"), entry()
    mine.save(practice)
    mine.prefer("long_holds", True)
    mine.save_pattern("evening", "4-0-6-0")
    practice.anxiety_before = 1
    theirs.save(practice)
    assert (theirs.entries(), theirs.preferences(), theirs.patterns()) == ([], {}, {})
    assert mine.entries()[0].anxiety_before == 6.5


def test_only_its_owner_can_read_it(home):
    before = os.umask(0)
    try:
        open_database(home / "journal.db")
    finally:
        os.umask(before)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (home, *home.iterdir())]
    assert modes == [0o700, 0o600]


def test_a_newer_or_damaged_journal_is_refused_and_left_alone(home):
    path = home / "journal.db"
    open_database(path).dispose()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for content, cause in ((path.read_bytes(), "newer"), (b"x" * 5000, "not a database")):
        path.write_bytes(content)
        with pytest.raises(UserError, match=cause):
            open_database(path)
        assert path.read_bytes() == content


async def test_a_journal_that_cannot_be_written_is_owned_up_to_and_blocks_nothing(senses):
    engine = open_database(None)
    talk = Talk(senses, journal=Journal(engine))
    with engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE practices")
    assert "won't be saved" in (await talk(*BOX[:2])).reply
    assert (await talk("four")).expects == "nothing"
    assert (await talk("my chest hurts")).safety == "medical"


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text())
    return open_database(folder / "old.db")


@pytest.mark.parametrize("dump", sorted(JOURNALS.glob("*.sql")))
def test_a_journal_from_each_release_opens_whole(dump, tmp_path):
    journal = Journal(restored(dump, tmp_path))
    (practice,) = journal.entries()
    assert (practice.protocol, practice.anxiety_before, practice.imported) == ("box", 7, False)
    assert journal.patterns() == {"evening": "4-2-6-0"}
    assert journal.preferences() == {"sound": {"volume": 55}, "long_holds": False}
    assert not any(feedback.retracted for feedback in journal.read(Feedback))
    flag = Feedback(entry("2027-04-01T09:00:00Z").started_at, "red_flag", retracted=True)
    journal.save(flag)
    assert journal.read(Feedback, last=1) == [flag]


async def test_all_that_format_0005_holds_is_still_used(senses, tmp_path):
    engine = restored(JOURNALS / "0005.sql", tmp_path)
    talk = Talk(senses, journal=Journal(engine))
    for asked, told in {
        "What do you remember about me?": "asthma",
        "How am I doing on my goal?": "8,000 steps",
        "How many steps did I take today?": "8,200",
        "What's my blood pressure?": "128 over 82",
        "How far did I run today in kilometres?": "5 kilometres",
        "What was my LDL?": "120 mg/dL",
        "What did I do today?": "self-compassion",
    }.items():
        assert told in (await talk(asked)).reply
    (recording,) = talk.journal.read(FocusRecording)
    (take,) = Baseline.of([recording], layout_of(recording)).takes
    assert take.tags == ["coffee"] and len(talk.journal.read(Feedback)) == 1
    people = People(engine)
    assert people.authenticate_pin("+12025550123", "481516").person == people.id_of("visitor")
