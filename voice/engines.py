"""Chooses and loads what hears and what speaks. Each model loads once per process."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from coach.nlu.language import preload_language_models
from coach.wording import cue_texts, opening_sentences
from voice.listening.ear import Silero
from voice.listening.transcriber import BufferedTranscript, Transcriber, with_fallback
from voice.listening.whisper import Whisper
from voice.models import catalog
from voice.settings import Settings, required_key
from voice.speaking.piper import Piper
from voice.speaking.speech import Service

if TYPE_CHECKING:
    from deepgram import AsyncDeepgramClient
    from openai import AsyncOpenAI


@dataclass(frozen=True)
class Engines:
    """The local models are always there, to take over from a service that fails."""

    silero: Silero
    whisper: Whisper
    piper: Piper
    hearing_service: Transcriber | None
    voice_service: Service | None


@asynccontextmanager
async def open_engines(settings: Settings) -> AsyncIterator[Engines]:
    async with AsyncExitStack() as stack:
        hearing, voice = hearing_service(settings, stack), voice_service(settings, stack)
        whisper, piper = _whisper(settings), coach_voice(settings)
        piper.keep([*opening_sentences(), *cue_texts()])
        piper.warm_up()
        preload_language_models()
        yield Engines(load_silero(), whisper, piper, hearing, voice)


def open_transcriber(settings: Settings, stack: AsyncExitStack) -> Transcriber:
    """For listening with nothing to say."""
    service, whisper = hearing_service(settings, stack), _whisper(settings)
    return with_fallback(service, whisper, tell=lambda: None) if service else whisper


@cache
def load_silero() -> Silero:
    return Silero()


def _whisper(settings: Settings) -> Whisper:
    return load_whisper(whisper_name(settings))


def whisper_name(settings: Settings) -> str:
    return (settings.stt == "local" and settings.stt_model) or catalog.WHISPER


@cache
def load_whisper(name: str) -> Whisper:
    """With language detection."""
    return Whisper(catalog.whisper(name), load_plain_whisper(catalog.LANGUAGE_DETECTOR))


@cache
def load_plain_whisper(name: str) -> Whisper:
    """Loads, and if necessary downloads, only the model `name`."""
    return Whisper(catalog.whisper(name))


@cache
def load_piper(name: str) -> Piper:
    return Piper(catalog.piper_voice(name))


def coach_voice(settings: Settings) -> Piper:
    return load_piper(voice_name(settings))


def voice_name(settings: Settings) -> str:
    return (settings.tts == "local" and settings.voice) or catalog.COACH_VOICE


def voice_service(settings: Settings, stack: AsyncExitStack) -> Service | None:
    if settings.tts == "deepgram":
        from voice.speaking import deepgram

        return partial(deepgram.speak, _deepgram(settings, "--tts", stack), settings.voice)
    if settings.tts == "openai":
        from voice.speaking import openai

        return partial(openai.speak, _openai("--tts", stack), settings.tts_model, settings.voice)
    return None


def hearing_service(settings: Settings, stack: AsyncExitStack) -> Transcriber | None:
    if settings.stt == "deepgram":
        from voice.listening.deepgram import DeepgramTranscript

        client = _deepgram(settings, "--stt", stack)
        return lambda _expects: DeepgramTranscript(client, settings.stt_model)
    if settings.stt == "openai":
        from voice.listening.openai import transcribe

        recognise = partial(transcribe, _openai("--stt", stack), settings.stt_model)
        return lambda _expects: BufferedTranscript(recognise)
    return None


def _openai(flag: str, stack: AsyncExitStack) -> "AsyncOpenAI":
    from openai import AsyncOpenAI

    client = AsyncOpenAI(api_key=required_key("OPENAI_API_KEY", f"{flag} openai"), max_retries=0)
    stack.push_async_callback(client.close)
    # The SDK imports each part at its first use, which would stall a conversation's sound.
    _ = client.audio, client.realtime
    return client


def _deepgram(settings: Settings, flag: str, stack: AsyncExitStack) -> "AsyncDeepgramClient":
    import httpx
    from deepgram import AsyncDeepgramClient, DeepgramClientEnvironment

    key = required_key("DEEPGRAM_API_KEY", f"{flag} deepgram")
    hosts = DeepgramClientEnvironment.PRODUCTION
    if url := (settings.deepgram_url or "").rstrip("/"):
        socket = url.replace("http", "ws", 1)
        hosts = DeepgramClientEnvironment(base=url, production=socket, agent=socket, agent_rest=url)
    http = httpx.AsyncClient()
    stack.push_async_callback(http.aclose)
    client = AsyncDeepgramClient(api_key=key, environment=hosts, max_retries=0, httpx_client=http)
    _ = client.listen.v1, client.speak.v1.audio  # As for OpenAI.
    return client
