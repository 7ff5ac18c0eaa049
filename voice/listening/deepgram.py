"""Deepgram's streaming transcription. Only speech is sent, while it is being spoken."""

import asyncio

from deepgram import AsyncDeepgramClient
from deepgram.listen.v1.types import ListenV1Error, ListenV1Metadata, ListenV1Results

from coach.wording import joined
from voice.audio import HEARING_RATE, Samples, to_pcm

MODEL = "nova-3"


class DeepgramTranscript:
    """One connection for each stretch of speech.

    CloseStream is the one message that Deepgram always answers with the final words. Finalize
    may go unanswered, and a connection held open between turns needs keeping alive.
    """

    def __init__(self, client: AsyncDeepgramClient, model: str | None) -> None:
        self._client = client
        self._model = model or MODEL
        self._audio: asyncio.Queue[bytes | None] | None = None
        self._stretches: list[asyncio.Task[str]] = []

    def add(self, samples: Samples) -> None:
        if self._audio is None:
            self._audio = asyncio.Queue()
            self._stretches.append(asyncio.create_task(self._stream(self._audio)))
        self._audio.put_nowait(to_pcm(samples))

    async def text(self) -> str:
        if self._audio:
            self._audio.put_nowait(None)
            self._audio = None
        # Shielded, because the wait is cancelled when the person goes on speaking.
        return joined(*[await asyncio.shield(stretch) for stretch in self._stretches])

    def close(self) -> None:
        for stretch in self._stretches:
            if not stretch.cancel() and not stretch.cancelled():
                stretch.exception()  # Marks it as seen, or asyncio would log its text.

    async def _stream(self, audio: asyncio.Queue[bytes | None]) -> str:
        async with self._client.listen.v1.connect(
            model=self._model,
            language="en",
            encoding="linear16",
            sample_rate=HEARING_RATE,
            punctuate="true",
            mip_opt_out="true",
        ) as connection:
            while (pcm := await audio.get()) is not None:
                await connection.send_media(pcm)
            await connection.send_close_stream()
            parts: list[str] = []
            async for message in connection:
                if isinstance(message, ListenV1Results) and message.is_final:
                    parts.append(message.channel.alternatives[0].transcript)
                elif isinstance(message, ListenV1Metadata):
                    return joined(*parts)
                elif isinstance(message, ListenV1Error):
                    break
        raise ConnectionError("Deepgram ended the stream before its summary.")
