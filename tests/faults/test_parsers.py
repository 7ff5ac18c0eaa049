"""Whatever our parsers are given, they end in a value or in one clear line."""

import asyncio
import base64
import copy
import json
import math
from types import SimpleNamespace

import pytest
import yaml
from aiohttp import WSMsgType
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from coach.conversation.bookmark import Bookmark
from coach.errors import UserError
from coach.journal.people import LONGEST_PIN, SHORTEST_PIN
from coach.nlu import slots
from coach.nlu.ratings import find_ratings
from coach.nlu.words import normalise
from coach.regulation.linked import linked_records
from coach.regulation.regulation import Regulation
from exercises.timeline import LONGEST_MINUTES
from tests.support.talk import BOX, NOW, Talk
from voice.cli.records import run_validate
from voice.phone.keypad import Keypad, Keys, Pin, meaning
from voice.phone.sip import _key_in
from voice.phone.twilio import Stream
from voice.remote.peer import KEYS
from voice.replay.script import load_script
from voice.settings import Settings, load_settings
from voice.speaking.pronounce import pronounce

fuzz = settings(max_examples=50, suppress_health_check=list(HealthCheck))

AWKWARD = ["", " ", "~nobody-at-all/x", "\0", "a\nb", "nan", "-1", "1e999", "9" * 400, "²", "٣"]
SCALARS = (
    st.sampled_from([*AWKWARD, None, True, 0, -1, 10**30, 1e-9, math.inf, math.nan])
    | st.text(max_size=8)
    | st.floats(-100, 5000)
)
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(st.text(max_size=3), SCALARS)


def places(document):
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from places(document[key])


@st.composite
def spoiled(draw, sound):
    """A sound document with one part changed or gone, which gets far deeper than noise does."""
    document = copy.deepcopy(sound)
    holder, key = draw(st.sampled_from(list(places(document))))
    if draw(st.integers(0, 5)):
        holder[key] = draw(VALUES)
    else:
        del holder[key]
    return document


def read_or_refused(read, *arguments):
    try:
        read(*arguments)
    except UserError as error:
        assert len(str(error).splitlines()) == 1


SCRIPT = {
    "room": {"echo": 0.5, "delay_ms": 60},
    "steps": [
        {"say": "Hi", "interrupt": True, "expect": {"intent": "yes"}},
        {"audio": "a.wav"},
        {"wait": 3},
    ],
}


@fuzz
@given(spoiled(SCRIPT).map(yaml.safe_dump).map(str.encode) | st.binary(max_size=30))
@example(b"steps: [audio: ~nobody-at-all/a.wav]")
def test_scripts(tmp_path, content):
    (tmp_path / "script.yaml").write_bytes(content)
    read_or_refused(load_script, tmp_path / "script.yaml")


@fuzz
@given(
    st.tuples(st.sampled_from(list(Settings.model_fields)) | st.text(max_size=4), VALUES).map(
        lambda pair: f"{json.dumps(pair[0])} = {json.dumps(pair[1])}".encode()
    )
    | st.binary(max_size=30)
)
def test_config(home, content):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_bytes(content)
    read_or_refused(load_settings)


SAVED = Regulation("before_model_call", "known_kata_available", "reuse_kata", 0.9, 0.7, "odds")
RECORDS = [
    json.loads(each.model_dump_json(by_alias=True, exclude_unset=True))
    for each in linked_records(SAVED, "id", NOW)
]


@fuzz
@given(st.data())
def test_regulation_records(tmp_path, data):
    record = data.draw(st.sampled_from(RECORDS).flatmap(spoiled))
    (tmp_path / "record").write_text(data.draw(st.sampled_from([json.dumps, yaml.dump]))(record))
    read_or_refused(run_validate, [tmp_path / "record"])


MESSAGES = [
    {"event": "start", "start": {"streamSid": "MZ1", "customParameters": {"caller": "+1"}}},
    {"event": "media", "media": {"payload": base64.b64encode(bytes(range(200)) * 2).decode()}},
    {"event": "dtmf", "dtmf": {"digit": "5"}},
    {"event": "mark", "mark": {"name": "goodbye"}},
]


@fuzz
@given(st.lists(st.sampled_from(MESSAGES).flatmap(spoiled) | VALUES, max_size=4))
def test_twilios_messages(messages):
    async def socket():
        for message in messages:
            yield SimpleNamespace(type=WSMsgType.TEXT, data=json.dumps(message))

    stream, keys = Stream(socket()), []
    stream.on_key = keys.append
    asyncio.run(stream.read())
    assert stream.ended.is_set() and set(keys) <= set(KEYS)


@fuzz
@given(st.text("Signal=0123456789٣*# \r\n", max_size=14) | st.text("0129٣", max_size=2))
def test_keys_sent_as_sip_info(content):
    assert _key_in({"type": "application/dtmf-relay", "content": content}) in (None, "", *KEYS)


@fuzz
@given(
    st.lists(st.tuples(st.sampled_from(KEYS), st.floats(0, 6)), max_size=30),
    st.sampled_from(["open", "rating", "yes_no", "nothing"]),
)
def test_the_keypad_invents_no_digit_and_leaves_none_waiting(presses, expects):
    keypad, now, taken = Keypad(), 0, []
    for key, wait in presses:
        now += wait
        taken += [keypad.tick(now), keypad.press(key, expects, now)]
    taken.append(keypad.tick(now + 60))
    assert keypad.tick(now + 120) is None
    pressed = "".join(key for key, _ in presses)
    for each in taken:
        if isinstance(each, Pin):
            assert each.digits in pressed and SHORTEST_PIN <= len(each.digits) <= LONGEST_PIN + 1
        elif isinstance(each, Keys):
            assert each.pressed in pressed and len(each.pressed) < SHORTEST_PIN
            assert meaning(each.pressed, expects, is_paused=False) != ""


@pytest.fixture
async def bookmark(talk, senses):
    await talk(*BOX)
    talk.wait(20)
    concern = Talk(senses)
    await concern("I feel dizzy")
    both = [Bookmark.of(each.session).model_dump(mode="json") for each in (talk, concern)]
    return st.sampled_from(both).flatmap(spoiled)


@fuzz
@given(st.data())
def test_a_bookmark_is_refused_or_carries_on_within_the_limits(senses, bookmark, data):
    try:
        restored = Bookmark.model_validate_json(json.dumps(data.draw(bookmark)))
    except ValidationError:
        return
    talk = Talk(senses, bookmark=restored)
    talk.wait(3)
    assert talk.greeting.reply
    assert not talk.timeline or talk.timeline.remaining <= 2 * LONGEST_MINUTES * 60


WORDS = (
    "0 1 4 7 10 2.5 1e9 -3 ٣ ² ½ 1,000 4-7-8 seven hundred million point minus oh and a half out of"
    " in for hold minutes seconds hour volume percent energy anxiety no not , . / save as call "
    + "9"
    * 400
).split()


@fuzz
@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
@example("9" * 400)
def test_numbers_in_speech(text):
    words = normalise(text)
    assert (slots.find_minutes(words) or 0) >= 0 and 0 <= (slots.find_level(words) or 0) <= 100
    assert slots.find_pattern(words, ["a+(b"]) != ""
    assert not any(math.isnan(rating.value) for rating in find_ratings(words, expected=True))
    assert not any(map(str.isdecimal, pronounce(text)))
