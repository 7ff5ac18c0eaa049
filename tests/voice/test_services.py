"""The real Deepgram and OpenAI SDKs, against local servers that follow their protocols."""

import asyncio

import numpy as np
import pytest

from tests.support.cloud import DROP, FREEZE, PATIENCE, STALL, call
from tests.support.command import ratings, rows
from tests.support.play import Transcript, play, transcribe
from voice.audio import HEARING_RATE, SPEAKING_RATE, resampled
from voice.coaching import open_coach
from voice.engines import load_piper, open_engines
from voice.listening import transcriber
from voice.models import catalog
from voice.settings import load_settings
from voice.speaking import speech

PRACTICE = [
    {"say": "I'm so wired right now."},
    {"say": "Let's do it for thirty seconds."},
    {"say": "About a seven."},
    {"say": "I'd say three."},
    {"wait": "pacing"},
    {"say": "It's down to five."},
    {"say": "Six out of ten.", "expect": {"activity": {"state": "done"}}},
]
REALTIME = {"tts": "openai", "tts_model": "gpt-realtime-2.1-mini"}
VOICES = [{"tts": "deepgram"}, {"tts": "openai"}, REALTIME]
FAULTS = [401, 429, 500, STALL, FREEZE, DROP]


@pytest.fixture(autouse=True)
def unhurried(cloud, monkeypatch):
    """Only a stall uses up the patience, however slow the machine."""
    monkeypatch.setattr(transcriber, "SERVICE_PATIENCE", PATIENCE)
    monkeypatch.setattr(speech, "SERVICE_PATIENCE", PATIENCE)
    monkeypatch.setenv("EVENBREATH_LLM_TIMEOUT", str(PATIENCE))
    cloud.stall_seconds = PATIENCE


async def assert_whole_practice(played):
    assert not any("isn't answering" in record.reply for record in played.records)
    assert "anxiety fell" in transcribe(played.audio[-12 * SPEAKING_RATE :])
    assert list(map(ratings, await asyncio.to_thread(rows, "history"))) == [[7, 3, 5, 6]]


async def test_a_practice_on_deepgram(cloud):
    await assert_whole_practice(await play(PRACTICE, stt="deepgram", tts="deepgram"))
    assert "Breathe in." in cloud.requests["speak"]
    streams = cloud.requests["listen"]
    assert all(len(pieces) > 10 for pieces in streams)
    seconds_sent = sum(len(b"".join(pieces)) for pieces in streams) / 2 / HEARING_RATE
    assert seconds_sent < 20, "only speech should leave the machine"


async def test_a_practice_on_openai_with_every_turn_through_the_model(cloud):
    calls = [call("ask_coach", goal="acute-anxiety"), call("start_practice", minutes=0.5)]
    calls += [call("record_rating", anxiety=7), call("record_rating", energy=3)]
    calls += [call("record_rating", anxiety=5), call("record_rating", energy=6)]
    cloud.replies += [[each] for each in calls]
    played = await play(PRACTICE, stt="openai", llm="openai", llm_turns="all", **REALTIME)
    await assert_whole_practice(played)
    assert {record.route for record in played.heard} == {"standard"}
    assert set(cloud.requests["transcriptions"]) == {"gpt-transcribe"}
    assert cloud.requests["chat"][0]["reasoning_effort"] == "none"


async def test_keys_alone_switch_nothing_on(cloud):
    await play([{"say": "The kettle is on the landing again."}])
    assert not cloud.requests


async def test_openais_key_is_not_sent_to_another_server(cloud):
    async with open_coach(load_settings(llm=f"{cloud.url}/v1")) as coach:
        await coach.converse(lambda event: None).hear("the kettle is on the landing again")
    assert cloud.requests["keys"] == ["Bearer none"]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("stt", ["deepgram", "openai"])
async def test_a_failing_transcriber_loses_no_words(cloud, stt, fault):
    cloud.fault, told = fault, []
    audio = load_piper(catalog.SCRIPT_VOICES[0]).render("Please stop now.", variation=0)
    async with open_engines(load_settings(stt=stt)) as engines:
        begin = transcriber.with_fallback(
            engines.hearing_service, engines.whisper, lambda: told.append(1)
        )
        for _ in range(2):
            transcript = begin("open")
            transcript.add(np.pad(resampled(audio, SPEAKING_RATE, HEARING_RATE), 4000))
            assert "stop" in Transcript(await transcript.text())
            transcript.close()
    assert len(told) == len(cloud.requests["keys"]) == 1


async def say_twice(flags, text):
    told = []
    async with open_engines(load_settings(**flags)) as engines:
        voice = speech.Speech(engines.piper, engines.voice_service, lambda: told.append(1))
        first, _ = [[block async for block in voice.say(text, 1)] for _ in range(2)]
    return np.concatenate(first), len(told)


@pytest.mark.parametrize("flags", VOICES)
async def test_a_service_voice_arrives_whole(cloud, flags):
    audio, told = await say_twice(flags, "Breathe out for 8 seconds.")
    assert "breathe out" in transcribe(audio) and not told


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("flags", VOICES)
async def test_a_failing_voice_loses_no_sentence(cloud, flags, fault):
    cloud.fault = fault
    audio, told = await say_twice(flags, "Call your local emergency number now.")
    assert "emergency number now" in transcribe(audio)
    assert told == len(cloud.requests["keys"]) == 1


async def test_a_realtime_voice_that_ad_libs_is_not_played(cloud):
    cloud.ad_lib = "Sure, I feel great."
    audio, told = await say_twice(REALTIME, "How are you feeling?")
    assert "great" not in transcribe(audio) and told == 1


async def test_the_person_is_told_once_that_a_service_is_down(cloud):
    cloud.fault = 500
    played = await play(PRACTICE[:2], stt="deepgram", tts="openai")
    replies = " ".join(record.reply for record in played.records)
    assert replies.count("transcription service") == replies.count("voice service") == 1
