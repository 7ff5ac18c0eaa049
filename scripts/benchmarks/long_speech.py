"""Spontaneous speech: how many of its pauses are talked over, and how many words are wrong."""

import asyncio
import re
from pathlib import Path

import numpy as np

from benchmarks.trial import Trial
from coach.conversation import floor
from coach.nlu.words import normalise, unbroken
from voice.audio import HEARING_RATE, Samples, read_recording
from voice.cli.hear import hear
from voice.coaching import load_senses
from voice.engines import load_silero, load_whisper
from voice.listening.ear import WINDOW, Ear, Onset, Pause
from voice.models import catalog

SHORTEST_PAUSE = 0.25


def run(trial: Trial) -> None:
    if not trial.data:
        print("  needs --data")
        return
    folder = trial.data / "speech/hesitations"
    files = sorted(path for path in folder.iterdir() if path.suffix in (".wav", ".flac"))
    pauses = [each for path in files for each in _pauses(read_recording(path, HEARING_RATE))]
    trial.report("pauses talked over", pauses, good=False)

    from faster_whisper import WhisperModel

    stock = WhisperModel(str(catalog.whisper(catalog.WHISPER)), device="cpu", compute_type="int8")
    total = ours = theirs = 0
    for path in (each for each in files if each.with_suffix(".TextGrid").exists()):
        audio, said = read_recording(path, HEARING_RATE), _transcript(path.with_suffix(".TextGrid"))
        total += len(said)
        ours += _errors(said, asyncio.run(hear(load_whisper(catalog.WHISPER), audio, "open")))
        theirs += _errors(said, " ".join(part.text for part in stock.transcribe(audio, "en")[0]))
    print(f"  word errors in {total} words: {ours}, against {theirs} for pipecat's Whisper call")


def _pauses(audio: Samples) -> list[tuple[bool, object]]:
    """Whether the coach would have taken its turn in each pause that more speech follows."""
    ear, found = Ear(load_silero().stream()), []
    heard: list[Samples] = []
    paused_at: float | None = None
    for start in range(0, len(audio), WINDOW):
        now = (start + WINDOW) / HEARING_RATE
        for event in ear.hear(audio[start : start + WINDOW]):
            if isinstance(event, Pause):
                paused_at = now - event.seconds_ago
            elif not isinstance(event, Onset):
                heard.append(event)
            elif paused_at and (gap := now - paused_at) >= SHORTEST_PAUSE:
                text = load_whisper(catalog.WHISPER).transcribe(np.concatenate(heard), "open")
                reading = load_senses().reader.read(text, "open")
                is_over = gap > floor.patience(text, reading, "open", is_safety_matter=False)
                found.append(
                    (is_over and bool(reading.words), (round(gap, 2), reading.intent, text))
                )
                heard = [] if is_over else heard
    return list(found)


def _transcript(grid: Path) -> list[str]:
    """The first tier of a TextGrid holds the words."""
    tier = grid.read_text("utf-8").split('"IntervalTier"')[1]
    _name, *words = re.findall(r'"([^"]*)"', tier)
    return _plain(" ".join(word for word in words if not word.startswith(("<", "["))))


def _plain(text: str) -> list[str]:
    return unbroken(normalise(text)).split()


def _errors(said: list[str], text: str) -> int:
    row = list(range(len(said) + 1))
    for word in _plain(text):
        above, row = row, [row[0] + 1]
        for index, wanted in enumerate(said):
            row.append(min(row[-1] + 1, above[index + 1] + 1, above[index] + (word != wanted)))
    return row[-1]
