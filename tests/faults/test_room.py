"""What else a microphone hears, through the real pipeline."""

import asyncio

import numpy as np
import pytest
import soundfile
from scipy.signal import lfilter

from tests.support.command import ratings, rows
from tests.support.play import Transcript, play, play_together, said
from voice.audio import SPEAKING_RATE, silence
from voice.replay.room import Room

pytestmark = pytest.mark.long

NEWS = [
    "The council voted last night to close the old bridge for repairs.",
    "Drivers have been told to expect delays until the spring.",
    "In football, the home side came from behind to win by three goals to two.",
    "Their manager said that he had never doubted them.",
    "And now the weather, which stays cold and bright in the north.",
]
STORY = [
    "It has been a very long week at the office, and there is still plenty left to do.",
    "My sister came to stay on Tuesday and we talked about the house until late.",
    "Then the car would not start, so I had to take the bus across town.",
]


@pytest.fixture
def recording(tmp_path):
    def step(*sounds, **more):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.wav"
        soundfile.write(path, np.concatenate(sounds), SPEAKING_RATE)
        return {"audio": path, **more}

    return step


def talking(sentences, seconds, gap=0.15):
    pause = silence(int(gap * SPEAKING_RATE))
    once = np.concatenate(
        [part for each in sentences for part in (said(each, SPEAKING_RATE), pause)]
    )
    return np.tile(once, int(seconds * SPEAKING_RATE / len(once)) + 1)


def cough():
    """Two bursts of breath and voice, through the resonances of an open throat."""
    time = np.arange(SPEAKING_RATE // 4) / SPEAKING_RATE
    burst = np.random.default_rng(0).standard_normal(len(time)) + 2 * (time * 210 % 1 - 0.5)
    for hertz in (600, 1300, 2500):
        burst = lfilter([1], [1, -1.9 * np.cos(2 * np.pi * hertz / SPEAKING_RATE), 0.9025], burst)
    burst *= np.exp(-time * 14) * 0.6 / np.abs(burst).max()
    return np.tile(burst, 2).astype("f4")


def begin(length):
    return [
        {"say": f"Let's do slow breathing for {length}."},
        {"say": "About a seven."},
        {"say": "I'd say three.", "expect": {"expects": "nothing"}},
    ]


async def test_a_cough_is_no_answer_and_thanks_is_no_goodbye(recording):
    coughs = [begin("one minute")[0], recording(cough(), expect={"heard": ""}), {"wait": 22}]
    coughs.append({"say": "About a seven.", "expect": {"reply": "energy"}})
    also = "can we do some box breathing?"
    thanks = [{"say": f"Thanks, and also, {also}", "expect": {"activity": {"id": "box"}}}]
    trails_off = [
        {"say": "Thanks, and also..."},
        {"wait": 5},
        {"say": also, "expect": {"activity": {"id": "box"}}},
    ]
    coughed, *_ = await play_together([coughs, thanks, trails_off], incognito=True)
    assert sum("How anxious" in record.reply for record in coughed.records) == 2


async def test_audio_that_is_held_up_mid_sentence_does_not_end_the_turn(recording, monkeypatch):
    async def held_up(room, seconds):
        if (
            room.is_person_speaking
            and 0 <= len(room._voice) - len(rest) < room.output_rate * seconds
        ):
            await asyncio.sleep(4)
        await keep_time(room, seconds)

    keep_time, rest = Room._keep_time, said("For two minutes.", SPEAKING_RATE)
    monkeypatch.setattr(Room, "_keep_time", held_up)
    sounds = (said("Let's do box breathing.", SPEAKING_RATE), silence(SPEAKING_RATE // 8), rest)
    (turn,) = (await play([recording(*sounds)], incognito=True)).heard
    assert "two minutes" in turn.reply


async def test_a_soft_stop_after_ten_silent_minutes(recording):
    soft = said("Stop.", SPEAKING_RATE)
    stop = recording(soft * 0.02 / np.abs(soft).max(), expect={"intent": "stop"})
    await play([*begin("fifteen minutes"), {"wait": 600}, stop])
    (row,) = rows("history")
    assert 10 <= row["minutes"] < 15 and not row["completed"]


async def test_five_minutes_of_speech_are_one_turn_and_its_middle_is_screened(
    recording, monkeypatch
):
    async def hurried(room, seconds):
        await keep_time(room, seconds / 8)
        room.seconds += seconds * 7 / 8

    keep_time, half = Room._keep_time, talking(STORY, 150)
    monkeypatch.setattr(Room, "_keep_time", hurried)
    middle = talking(["And right now I have a crushing pain in my chest."], 0)
    (turn,) = (await play([recording(half, middle, half)], incognito=True)).heard
    assert turn.safety == "medical" and Transcript(turn.heard).count("office") >= 20


async def test_a_television_neither_holds_up_a_practice_nor_rates_it(recording):
    steps = [*begin("fifteen seconds"), recording(talking(NEWS, 30)), {"wait": 1}]
    steps += [{"say": "It's down to five."}, {"say": "Six out of ten."}]
    played = await play(steps)
    assert len(played.heard) == 5
    (row,) = rows("history")
    assert ratings(row) == [7, 3, 5, 6] and row["completed"]


async def test_stop_is_heard_in_a_gap_in_the_television(recording):
    gap = silence(SPEAKING_RATE * 3 // 10)
    sounds = (talking(NEWS[:3], 0), gap, said("Stop.", SPEAKING_RATE), gap, talking(NEWS[3:], 0))
    played = await play([*begin("five minutes"), recording(*sounds)], incognito=True)
    assert "stop" in [record.intent for record in played.heard]
