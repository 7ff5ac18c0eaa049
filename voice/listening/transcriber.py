import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

import numpy as np

from coach.events import Expects
from coach.outage import Outage
from voice.audio import Samples

SERVICE_PATIENCE = 4.0


class Transcript(Protocol):
    """One utterance, which may grow after `text` has been asked for."""

    def add(self, samples: Samples) -> None: ...

    async def text(self) -> str:
        """The words so far; empty where the sound was not speech."""

    def close(self) -> None: ...


Transcriber = Callable[[Expects], Transcript]


class BufferedTranscript:
    """For recognisers that take the whole of the audio each time."""

    def __init__(self, recognise: Callable[[Samples], Awaitable[str]]) -> None:
        self._recognise = recognise
        self._blocks: list[Samples] = []

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)

    async def text(self) -> str:
        return await self._recognise(np.concatenate(self._blocks))

    def close(self) -> None:
        self._blocks.clear()


class FallbackTranscript:
    """Keeps the audio for the device too, so that a failing service loses no words."""

    def __init__(
        self, service: Transcript, device: Transcript, outage: Outage, tell: Callable[[], None]
    ) -> None:
        self._service = service
        self._device = device
        self._outage = outage
        self._tell = tell

    def add(self, samples: Samples) -> None:
        self._service.add(samples)
        self._device.add(samples)

    async def text(self) -> str:
        if not self._outage.ongoing:
            try:
                async with asyncio.timeout(SERVICE_PATIENCE):
                    return await self._service.text()
            except Exception as error:
                if self._outage.begin(error):
                    self._tell()
        return await self._device.text()

    def close(self) -> None:
        self._service.close()
        self._device.close()


def with_fallback(
    service: Transcriber, device: Transcriber, tell: Callable[[], None]
) -> Transcriber:
    outage = Outage("transcription service")

    def begin(expects: Expects) -> Transcript:
        if outage.ongoing:
            return device(expects)
        return FallbackTranscript(service(expects), device(expects), outage, tell)

    return begin
