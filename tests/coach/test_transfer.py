import io
import json
import time

import pytest
from hypothesis import given

from coach.errors import UserError
from coach.journal.database import open_database
from coach.journal.entry import Feedback
from coach.journal.store import Journal
from coach.transfer import practice_log
from coach.transfer.archive import Archive
from coach.transfer.importing import import_files
from tests.support.history import done, histories
from tests.support.talk import BOX

HEADER = "started_at,protocol,minutes,anxiety_before,anxiety_after,energy_before,energy_after\n"
CLEAN = HEADER + "2027-01-13T08:30:00,box,5.5,7,3,4,\n2027-02-01T21:00:00,4-7-8,,6,,,\n"
AS_JSON = [
    {"startedAt": "2027-01-13 08:30", "protocol": "box", "minutes": 5.5, "anxietyBefore": 7}
    | {"anxietyAfter": 3, "energyBefore": 4, "energyAfter": None},
    {"startedAt": "2027-02-01 21:00", "protocol": "4-7-8", "anxietyBefore": "6"},
]


@pytest.fixture
def load(tmp_path):
    def load(*contents, journal=None, day_first=None):
        journal = journal or Journal(open_database(None))
        paths = [tmp_path / f"log{index}" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        import_files(journal, paths, day_first)
        return journal

    return load


def rows(journal):
    return [entry.as_log_row() for entry in journal.entries()]


def test_a_clean_log(load):
    first, second = rows(load(CLEAN))
    assert first["started_at"].startswith("2027-01-13T08:30")
    assert list(first.values())[1:7] == ["box", 5.5, 7, 3, 4, None]
    assert (second["protocol"], second["minutes"], second["anxiety_after"]) == ("4-7-8", None, None)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").replace("5.5", "5,5").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"Mon journal à moi\n\n{CLEAN},,,\nTotal,,5.5\n".encode("cp1252"),
        "Date,Time,Practice,Duration (min),Pre anxiety,Post anxiety,Energy Before\n"
        "13/01/2027,8:30 am,Box Breathing,5:30,7/10,3,4\n01/02/2027,9 PM,478,-,6,N/A,\n",
        HEADER + '"Jan 13, 2027 08:30",SQUARE,330 s,7,3,4\n46419.875,4/7/2008,,6\n',
        json.dumps(AS_JSON),
        json.dumps({"sessions": AS_JSON}),
        "\n".join(map(json.dumps, AS_JSON)),
    ],
)
def test_a_log_as_people_save_it_reads_the_same(load, content):
    assert rows(load(content)) == rows(load(CLEAN))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + "2027-02-02,box,5,14,3", "line 4 has '14' for anxiety_before"),
        (CLEAN + "2027-02-02,box,5,nan5", "It needs a number"),
        (CLEAN + "2027-02-02,box,5,5,7,3,4,5", "more cells"),
        (CLEAN + ",box,5,7,3", "no started_at"),
        (CLEAN + "March 3,box,5,7,3", "whole date"),
        (HEADER + "01/02/2027,box,5,7,3", "--day-first"),
        ("steps,calories\n1,2", "no header"),
        ("", "no header"),
        (b"PK\x03\x04\x00\x00\x08\x00" * 9, "zip is damaged"),
        (b"\x89PNG\x00\x00\x08\x00" * 9, "not text"),
        ('{"a":' * 100_000, "not valid JSON"),
        ('{"evenbreath_export": 4}', "newer"),
        ('{"evenbreath_export": 1, "preferences": {"sound": {"pitch": 1}}}', "not as exported"),
    ],
    ids=lambda value: repr(value[-20:]),
)
def test_a_bad_file_is_named_and_nothing_is_imported(load, content, cause):
    journal = Journal(open_database(None))
    with pytest.raises(UserError, match=cause):
        load(CLEAN, content, journal=journal)
    assert journal.entries() == []


def test_an_ambiguous_date_is_read_as_told(load):
    log = HEADER + "01/02/2027,box,5,7,3"
    assert [load(log, day_first=way).entries()[0].started_at.month for way in (True, False)] == [
        2,
        1,
    ]


def test_twice_changes_nothing_even_after_a_move_abroad(load, monkeypatch):
    log = CLEAN + "2027-02-02,box,5,7,3\n2027-02-02,box,5,7,3\n2027-02-02,box,5,6,3\n"
    journal = load(log, log)
    with monkeypatch.context() as abroad:
        abroad.setenv("TZ", "JST-9")
        time.tzset()
        load(log, journal=journal)
    time.tzset()
    assert len(journal.entries()) == 5


async def test_an_export_restores_everything(talk, load):
    await talk("I'm wired", "no", "save 4-2-6 as evening", "quieter", "I have asthma", *BOX, "stop")
    await talk("stop", "gratitude", "gratitude", "my dog, tea and the rain")
    exported = Archive.of(talk.journal).as_json()
    kept = {name for name, part in json.loads(exported).items() if part}
    assert kept >= {"practices", "feedback", "exercises", "profile", "preferences", "patterns"}
    assert Archive.of(load(exported, exported)).as_json() == exported


@pytest.mark.parametrize(("version", "fields"), [(1, {}), (2, {}), (3, {"retracted": True})])
def test_a_red_flag_is_imported_from_every_export_version(load, version, fields):
    flag = {"started_at": "2027-03-01T09:00:00Z", "kind": "red_flag", "subject": "chest"}
    journal = load(json.dumps({"evenbreath_export": version, "feedback": [flag | fields]}))
    for imported in (journal, load(Archive.of(journal).as_json())):
        (stored,) = imported.read(Feedback)
        assert (stored.subject, stored.retracted) == ("chest", bool(fields))


@given(histories.filter(bool))
def test_a_written_log_is_recognised_as_the_same_practices(tmp_path_factory, history):
    journal, path = Journal(open_database(None)), tmp_path_factory.mktemp("log") / "log.csv"
    journal.add_all(history)
    with path.open("w", newline="") as file:
        practice_log.write(history, file)
    assert import_files(journal, [path], None).reports[0].added == 0


def test_a_name_stays_text_in_a_spreadsheet():
    file = io.StringIO()
    practice_log.write([done("=cmd()")], file)
    assert ",'=cmd()," in file.getvalue()
