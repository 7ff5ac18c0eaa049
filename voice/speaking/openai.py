"""OpenAI's voices. Both protocols give 16-bit audio at 24 kHz.

OpenAI retires every model of its speech endpoint on 6 January 2027 in favour of the Realtime
API. Compatible servers go on offering the endpoint, so it is the default for them.
"""

import asyncio
import base64
from collections.abc import AsyncIterator
from contextlib import suppress

from openai import AsyncOpenAI

import prompts
from coach.nlu.words import normalise

REALTIME_MODEL, ENDPOINT_MODEL = "gpt-realtime-2.1-mini", "gpt-4o-mini-tts"
VOICE = "sage"
UNHURRIED = 0.9
# Closing waits on the server, for ten seconds if that has stalled.
CLOSING_SECONDS = 0.2


def speak(
    client: AsyncOpenAI, model: str | None, voice: str | None, text: str, rate: float
) -> AsyncIterator[bytes]:
    is_openai = client.base_url.host.endswith("api.openai.com")
    model = model or (REALTIME_MODEL if is_openai else ENDPOINT_MODEL)
    protocol = _realtime if "realtime" in model else _endpoint
    return protocol(client, model, voice or VOICE, text, round(UNHURRIED * rate, 2))


async def _endpoint(
    client: AsyncOpenAI, model: str, voice: str, text: str, speed: float
) -> AsyncIterator[bytes]:
    async with client.audio.speech.with_streaming_response.create(
        model=model, voice=voice, input=text, response_format="pcm", speed=speed
    ) as response:
        async for piece in response.iter_bytes():
            yield piece


async def _realtime(
    client: AsyncOpenAI, model: str, voice: str, text: str, speed: float
) -> AsyncIterator[bytes]:
    """This model may answer the text instead of reading it, so it is checked before it plays."""
    audio, transcript, status = b"", "", None
    connection = await client.realtime.connect(model=model, max_retries=0).enter()
    try:
        await connection.session.update(
            session={"type": "realtime", "audio": {"output": {"voice": voice, "speed": speed}}}
        )
        await connection.response.create(
            response={
                "conversation": "none",
                "input": [],
                "output_modalities": ["audio"],
                "instructions": f"{prompts.load('model')['read_aloud']}\n\n{text}",
            }
        )
        async for event in connection:
            if event.type == "response.output_audio.delta":
                audio += base64.b64decode(event.delta)
                yield b""
            elif event.type == "response.output_audio_transcript.done":
                transcript += event.transcript
            elif event.type == "response.done":
                status = event.response.status
                break
            elif event.type == "error":
                break
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(connection.close(), CLOSING_SECONDS)
    if status != "completed" or _letters(transcript) != _letters(text):
        raise ConnectionError("The Realtime API did not read the text as written.")
    yield audio


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, normalise(text)))
