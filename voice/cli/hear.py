"""What the live listening path makes of a recording, taken as one turn."""

import json
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Literal

import numpy as np

from coach.activity import Call
from coach.breath.practice_routes import route_rating
from coach.nlu.words import normalise
from voice.audio import HEARING_RATE, Samples, read_recording, silence
from voice.coaching import load_senses
from voice.engines import load_silero, open_transcriber
from voice.listening.ear import Ear, Onset, Pause
from voice.listening.transcriber import Transcriber
from voice.listening.utterance import Utterance
from voice.settings import Settings

Expected = Literal["open", "rating", "yes_no"]


async def run(settings: Settings, files: list[Path], expects: Expected, *, as_json: bool) -> None:
    async with AsyncExitStack() as stack:
        transcriber = open_transcriber(settings, stack)
        for file in files:
            text = await hear(transcriber, read_recording(file, HEARING_RATE), expects)
            value = value_of(text, expects)
            if as_json:
                print(json.dumps({"file": str(file), "text": text, "value": value}), flush=True)
            else:
                print(f"{file}: {text or '(ignored)'}{'' if value is None else f'  → {value}'}")


async def hear(transcriber: Transcriber, audio: Samples, expects: Expected) -> str:
    quiet, is_voiced = silence(HEARING_RATE // 2), False
    with closing(Utterance(transcriber, expects)) as utterance:
        for event in Ear(load_silero().stream()).hear(np.concatenate([quiet, audio, quiet])):
            if isinstance(event, Onset):
                is_voiced = True
                utterance.resume()
            elif not isinstance(event, Pause):
                utterance.add(event)
        text = await utterance.text() if is_voiced else ""
    return text if normalise(text) else ""


def value_of(text: str, expects: Expected) -> float | bool | None:
    """None where the coach would ask again, or would take the words for something else."""
    if expects == "open" or not text:
        return None
    senses = load_senses()
    if senses.judge_utterance(text, is_idle=False):
        return None
    reading = senses.reader.read(text, expects)
    if expects == "yes_no":
        return {"yes": True, "no": False}.get(reading.intent)
    move = route_rating(reading, "anxiety", None, None)
    return move.arguments.get("anxiety") if isinstance(move, Call) else None
