"""What the listening path makes of real words, and of sounds that are none."""

import asyncio
from pathlib import Path

import numpy as np

from benchmarks.trial import Trial
from coach.nlu.language import is_foreign_language
from coach.nlu.words import normalise
from voice.audio import HEARING_RATE, Samples, read_recording
from voice.cli.hear import Expected, hear, value_of
from voice.coaching import load_senses
from voice.engines import load_whisper
from voice.models import catalog

SOFT, NOISE_DECIBELS, ROOM_CLIP_SECONDS = 0.05, 10, 5
# Debian's asterisk-core-sounds-{es,fr,it,ru}-wav: telephone prompts, each set by one speaker.
FOREIGN_SPEECH_DIRECTORY = Path("/usr/share/asterisk/sounds")
FOREIGN_LANGUAGES = ("es", "fr", "it", "ru")
FOREIGN_CLIP_STRIDE = 20


def run(trial: Trial) -> None:
    _report_foreign_speech(trial)
    if not trial.data:
        print("  needs --data")
        return
    words = [(normalise(label), path) for label, path in spoken_words(trial.data)][:: trial.every]
    rated = [
        (word, value_of(_heard(_read(path), "rating"), "rating"), path) for word, path in words
    ]
    digits = [(int(word), value, path.name) for word, value, path in rated if word.isdigit()]
    trial.report("ratings right", [(case[0] == case[1], case) for case in digits])
    wrong = [(case[1] not in (None, case[0]), case) for case in digits]
    trial.report("ratings wrong", wrong, good=False)
    forced = [(value is not None, (word, value)) for word, value, _ in rated if not word.isdigit()]
    trial.report("other words taken for numbers", forced, good=False)

    rooms = [_read(path) for path in sorted(trial.data.glob("nonspeech/rooms/*.flac"))]
    short = [(word, _read(path)) for word, path in words if word in ("yes", "no", "stop")]
    found = [
        (word, _meaning(_heard(version, "yes_no")))
        for word, audio in short
        for version in (audio, audio * SOFT, *(_in_noise(audio, room) for room in rooms))
    ]
    trial.report("yes, no, stop: plain, soft and in noise", [(a == b, (a, b)) for a, b in found])

    length = ROOM_CLIP_SECONDS * HEARING_RATE
    sounds = [_read(path) for path in sorted(trial.data.glob("nonspeech/people/*/*.wav"))]
    sounds += [room[at : at + length] for room in rooms for at in range(0, len(room), length)]
    expectations: tuple[Expected, ...] = ("open", "rating", "yes_no")
    for expects in expectations:
        texts = [_heard(sound, expects) for sound in sounds[:: trial.every]]
        trial.report(
            f"sounds that became words, {expects}", [(bool(t), t) for t in texts], good=False
        )

    for corpus in ("accented", "phone"):
        paths = sorted(trial.data.glob(f"speech/{corpus}/*.flac"))[:: trial.every]
        trial.report(
            f"English taken for another language, {corpus}", _detect_foreign(paths), good=False
        )


def _report_foreign_speech(trial: Trial) -> None:
    for language in FOREIGN_LANGUAGES:
        paths = sorted(FOREIGN_SPEECH_DIRECTORY.glob(f"{language}_*/*.wav"))
        if not paths:
            print(f"  needs the package asterisk-core-sounds-{language}-wav")
        outcomes = _detect_foreign(paths[:: FOREIGN_CLIP_STRIDE * trial.every])
        trial.report(f"another language detected, {language}", outcomes)


def _detect_foreign(paths: list[Path]) -> list[tuple[bool, object]]:
    transcripts = {path.name: _heard(_read(path), "open") for path in paths}
    return [(is_foreign_language(text), (name, text)) for name, text in transcripts.items()]


def spoken_words(data: Path) -> list[tuple[str, Path]]:
    digits = [(path.name[0], path) for path in sorted(data.glob("speech/digits/*.wav"))]
    return digits + [(path.parent.name, path) for path in sorted(data.glob("speech/words/*/*.wav"))]


def _read(path: Path) -> Samples:
    return read_recording(path, HEARING_RATE)


def _heard(audio: Samples, expects: Expected) -> str:
    return asyncio.run(hear(load_whisper(catalog.WHISPER), audio, expects))


def _meaning(text: str) -> str:
    return load_senses().reader.read(text, "yes_no").intent if text else ""


def _in_noise(audio: Samples, room: Samples) -> Samples:
    padded = np.pad(audio, HEARING_RATE)
    noise = room[10 * HEARING_RATE :][: len(padded)]
    return padded + noise * np.float32(audio.std() / noise.std() / 10 ** (NOISE_DECIBELS / 20))
