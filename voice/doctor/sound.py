"""The microphone and the speakers, and whether the coach would hear itself."""

import asyncio
from collections.abc import AsyncIterator

import numpy as np

from coach.conversation.floor import MURMUR_WORDS
from coach.errors import UserError
from coach.events import Sound
from coach.wording import line
from voice.audio import HEARING_RATE, SPEAKING_RATE, Samples, resampled, silence
from voice.doctor.finding import Finding
from voice.engines import coach_voice, load_plain_whisper, load_silero, whisper_name
from voice.laptop.devices import Kind, NoAudioError, choose, portaudio
from voice.laptop.streams import BLOCK_SECONDS, Laptop
from voice.listening.ear import Ear
from voice.playback import Playback
from voice.settings import Settings

# The canceller takes this long to learn a room, as it does during a greeting.
LEARNING_SECONDS = 2


async def check(settings: Settings, *, may_play: bool) -> AsyncIterator[Finding]:
    found = [
        _device(settings, "microphone", "input", settings.input_device, HEARING_RATE),
        _device(settings, "speaker", "output", settings.output_device, SPEAKING_RATE),
    ]
    for finding in found:
        yield finding
    if any(finding.status != "ok" for finding in found):
        yield Finding("echo", "skipped", "It needs a microphone and a speaker.")
    elif not may_play:
        yield Finding("echo", "skipped", "It needs the models, and is left out by --silent.")
    else:
        try:
            yield await _echo(settings)
        except UserError as error:
            yield Finding.of("echo", error)


def _device(
    settings: Settings, name: str, kind: Kind, wanted: str | int | None, rate: int
) -> Finding:
    try:
        chosen = choose(kind, wanted, rate)
    except NoAudioError as error:
        if settings.public_url or settings.sip:
            return Finding(name, "skipped", "There is none, and a server needs none.")
        fix = f"Connect a {name}, or talk in a browser with `evenbreath serve`."
        return Finding(name, "problem", error.cause, fix)
    except UserError as error:
        return Finding.of(name, error)
    label = portaudio().query_devices(chosen.index)["name"]
    return Finding(name, "ok", f"{label}, at {chosen.rate / 1000:g} kHz.")


async def _echo(settings: Settings) -> Finding:
    laptop = Laptop(settings)
    voice = coach_voice(settings).render(line("doctor.sound_check"))
    playback = Playback(laptop.output_rate, Sound(**settings.sound))
    playback.say(resampled(voice, SPEAKING_RATE, laptop.output_rate))
    with laptop.opened():
        heard = await _record_over(laptop, playback)
    if not laptop.loudest:
        fix = "Unmute it, and allow this terminal to use it in the system's privacy settings."
        return Finding("microphone", "problem", "It gives nothing but silence.", fix)
    events = Ear(load_silero().stream()).hear(heard[LEARNING_SECONDS * HEARING_RATE :])
    voiced = np.concatenate([silence(0), *(e for e in events if isinstance(e, np.ndarray))])
    whisper = load_plain_whisper(whisper_name(settings))
    words = whisper.transcribe(voiced, "open") if voiced.size else ""
    if len(words.split()) > MURMUR_WORDS:
        fix = "If nobody was talking, turn the speakers down, move them away or use headphones."
        return Finding("echo", "warning", "Words were picked up while the coach spoke.", fix)
    return Finding("echo", "ok", "The coach does not hear its own words.")


async def _record_over(laptop: Laptop, playback: Playback) -> Samples:
    async def play() -> None:
        while playback.is_speaking:
            await laptop.play(playback.read(round(BLOCK_SECONDS * laptop.output_rate)))
        await laptop.drain()

    blocks, playing = [silence(0)], asyncio.create_task(play())
    try:
        while not playing.done():
            blocks.append(await laptop.record())
        await playing
    finally:
        playing.cancel()
    return np.concatenate(blocks)
