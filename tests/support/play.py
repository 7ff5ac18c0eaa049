"""A script through the real pipeline, in this process."""

import asyncio
import re
from dataclasses import dataclass
from functools import partial

import numpy as np

from coach.events import TurnRecord
from coach.nlu.words import normalise
from voice.audio import HEARING_RATE, SPEAKING_RATE, resampled
from voice.coaching import open_coach
from voice.engines import load_piper, load_whisper, open_engines
from voice.models import catalog
from voice.replay.player import Player, prepare
from voice.replay.room import Room
from voice.replay.script import Script
from voice.settings import load_settings


@dataclass
class Played:
    records: list
    audio: np.ndarray
    failures: list

    @property
    def heard(self):
        return [record for record in self.records if record.heard is not None]


async def play(script, **flags):
    (played,) = await play_together([script], **flags)
    return played


async def play_together(scripts, **flags):
    """Most of a script's time goes on waiting, so several at once take little longer than one."""
    scripts = [each if isinstance(each, Script) else Script(steps=each) for each in scripts]
    settings = load_settings(**flags)
    sounds = [prepare(script, settings, SPEAKING_RATE) for script in scripts]
    async with open_coach(settings) as coach, open_engines(settings) as engines:
        played = await asyncio.gather(*map(partial(_play, coach, engines), scripts, sounds))
    failed = [(each.failures, [r.heard for r in each.heard]) for each in played if each.failures]
    assert not failed, str(failed)
    return played


async def _play(coach, engines, script, sounds):
    events, blocks = [], []

    async def overhear(samples):
        blocks.append(samples)

    room = Room(script.room, SPEAKING_RATE, overhear)
    failures = await Player(coach, engines, room, events.append).play(script.steps, sounds)
    records = [event for event in events if isinstance(event, TurnRecord)]
    return Played(records, np.concatenate(blocks), failures)


class Transcript:
    """STT output. `in`, `==` and `count` ignore case, punctuation, spacing and number format."""

    __hash__ = None

    def __init__(self, text):
        self.text = text
        self._key = _compute_comparison_key(text)

    def __contains__(self, phrase):
        return self.count(phrase) > 0

    def __eq__(self, phrase):
        return self._key == _compute_comparison_key(phrase)

    def __repr__(self):
        return f"Transcript({self.text!r})"

    def count(self, phrase):
        key = _compute_comparison_key(phrase)
        assert key, f"phrase={phrase!r} contains no word to search for"
        return self._key.count(key)


def _compute_comparison_key(text):
    return re.sub(r"[\W_]", "", normalise(text))


def transcribe(audio, rate=SPEAKING_RATE):
    padded = np.pad(resampled(audio, rate, HEARING_RATE), 4000)
    return Transcript(load_whisper(catalog.WHISPER).transcribe(padded, "open"))


def said(text, rate):
    audio = load_piper(catalog.SCRIPT_VOICES[0]).render(text, variation=0) / 2
    return resampled(audio, SPEAKING_RATE, rate)
