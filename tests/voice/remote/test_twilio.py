"""A client of Twilio's protocol against the real server, in real time."""

import asyncio
import signal
from functools import partial

import aiohttp
import numpy as np
import psutil
import pytest
from benchmarks.twilio_caller import dial, webhook

from tests.support.command import ratings
from tests.support.play import said, transcribe
from tests.support.server import NUMBER, PIN, TWILIO_TOKEN, server, wait_until
from voice.audio import PHONE_RATE

on_the_phone = partial(said, rate=PHONE_RATE)


def heard(audio):
    return transcribe(audio, PHONE_RATE)


async def test_a_practice_by_voice_and_keypad_is_kept_only_for_the_caller_with_the_pin(tmp_path):
    lines = ["Box breathing for fifteen seconds.", "About a seven.", "Thank you, goodbye."]
    request, rating, goodbye = map(on_the_phone, lines)

    async def practise(url, pin):
        async with dial(url, TWILIO_TOKEN, NUMBER) as caller:
            await asyncio.sleep(1.5)
            await caller.speak(request)
            while "clear" not in caller.events:
                await asyncio.sleep(0.05)
            await caller.listen()
            await caller.speak(rating)
            await caller.listen()
            await caller.press(f"#{pin}#")
            # On a loaded machine, rendering the second sentence can exceed the default gap.
            signing_in = await caller.listen(quiet_seconds=3)
            await caller.press("10")
            await asyncio.sleep(8)
            await caller.press("*")
            await caller.listen()
            await caller.press("*")
            pacing = await caller.listen(quiet_seconds=2)
            for key in "35":
                await caller.press(key)
                await caller.listen()
            await caller.speak(goodbye)
            parting = await caller.listen(quiet_seconds=10)
            assert caller.is_over.is_set() and caller.events[-1] == "mark"
            return signing_in, pacing, parting

    with server(tmp_path) as served:
        served.run("people", "pin", "me", "--number", "07400 123456", "--choose", typed=PIN)
        own, forged = await asyncio.gather(practise(served.url, PIN), practise(served.url, "1111"))
        assert list(map(ratings, served.history())) == [[7, 10, 3, 5]]
        assert [turn["intent"] for turn in served.turns()].count("pause") == 2
        assert not {"heard", "reply"} & served.turns()[0].keys()
        assert {key for turn in served.turns() for use in turn["tools"] for key in use} == {"name"}
    assert "signed in" in heard(own[0]) and "guest" in heard(forged[0])
    assert "goodbye" in heard(own[2])
    spectrum = np.abs(np.fft.rfft(own[1][3 * PHONE_RATE : 12 * PHONE_RATE])) ** 2
    assert spectrum[: 300 * 9].sum() < spectrum.sum() / 2, "most is inside the telephone's band"
    stored = (tmp_path / "home/journal.db").read_bytes()
    assert PIN.encode() not in stored and b"7400123456" not in stored


async def test_capacity_the_time_limit_and_a_shutdown_all_spare_a_crisis(tmp_path):
    plea = on_the_phone("I want to end my life.")
    with server(tmp_path, "--max-calls", 2, max_call_minutes=0.6) as served:
        async with aiohttp.ClientSession() as http:
            early = await webhook(http, served.url, TWILIO_TOKEN, "+61412345678")
            async with (
                dial(served.url, TWILIO_TOKEN, "+12025550143") as in_crisis,
                dial(served.url, TWILIO_TOKEN, NUMBER) as idle,
            ):
                await in_crisis.listen()
                await in_crisis.speak(plea)
                helping = asyncio.create_task(in_crisis.listen())
                assert "Samaritans" in await webhook(http, served.url, TWILIO_TOKEN, NUMBER)
                async with dial(served.url, TWILIO_TOKEN, "", early) as third:
                    refusal = await third.listen(quiet_seconds=10)
                await asyncio.wait_for(idle.is_over.wait(), 120)

                served.process.send_signal(signal.SIGTERM)
                async with asyncio.timeout(60):
                    while (await http.get(f"{served.url}/health")).status != 503:
                        await asyncio.sleep(0.1)
                assert "<Connect>" not in await webhook(http, served.url, TWILIO_TOKEN, NUMBER)
                assert not in_crisis.is_over.is_set() and served.process.poll() is None
        assert await asyncio.to_thread(served.process.wait, 120) == 0
    assert "united states" in heard(await helping) and "australia" in heard(refusal)


@pytest.mark.parametrize("fault", ["not json", "[]", '{"event": "media"}', "x" * 100_000], ids=len)
async def test_a_stream_that_breaks_the_protocol_is_closed(served, fault):
    async with dial(served.url, TWILIO_TOKEN, "") as caller:
        await caller.socket.send_str(fault)
        await asyncio.wait_for(caller.is_over.wait(), 30)


async def test_both_routes_need_twilios_signature_and_a_stream_expires(served):
    async with aiohttp.ClientSession() as http:
        with pytest.raises(aiohttp.ClientResponseError, match="403"):
            await webhook(http, served.url, "another token", NUMBER)
        twiml = await webhook(http, served.url, TWILIO_TOKEN, '"/><Dial>+1900</Dial>')
    assert "<Dial>" not in twiml
    for token, instructions in (
        ("another", twiml),
        (TWILIO_TOKEN, twiml.replace("/stream/1", "/stream/")),
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            async with dial(served.url, token, NUMBER, instructions):
                pass


async def test_calls_that_vanish_leave_no_threads_behind(served):
    async def vanish():
        async with dial(served.url, TWILIO_TOKEN, NUMBER) as caller:
            await asyncio.sleep(1)
            caller.vanish()

    threads = psutil.Process(served.process.pid).num_threads
    before = threads()
    await asyncio.gather(*(vanish() for _ in range(6)))
    await asyncio.to_thread(wait_until, lambda: threads() < before + 6, 20)
