from pathlib import Path

import numpy as np
import pytest
import soundfile

from coach.nlu.language import FOREIGN_SPEECH
from tests.support.command import rows
from tests.support.play import Transcript, said, transcribe
from voice.audio import HEARING_RATE, PHONE_RATE, read_recording, silence
from voice.cli.hear import hear
from voice.engines import load_plain_whisper, load_silero, load_whisper
from voice.listening.ear import Ear, Onset, Pause
from voice.models import catalog

FRENCH_SPEECH_DIRECTORY = Path("/usr/share/asterisk/sounds/fr_CA_f_June")


@pytest.mark.parametrize("level", [1, 0.02])
def test_a_pause_is_found_within_a_fifth_of_a_second_however_soft_the_word(level):
    word, ear = said("Stop.", HEARING_RATE) * level, Ear(load_silero().stream())
    audio = np.concatenate([silence(8000), word, silence(HEARING_RATE // 5)])
    marks = [type(each) for each in ear.hear(audio) if isinstance(each, Onset | Pause)]
    assert (marks[0], marks[-1]) == (Onset, Pause)


@pytest.mark.parametrize("words", ["i have to go now", "hold that thought", "repeat that"])
def test_a_short_sentence_is_heard_once(words):
    assert transcribe(said(f"{words}.", HEARING_RATE), HEARING_RATE) == words


@pytest.mark.parametrize("text", ["Signed-in, good bye: 7!", "signed in. Goodbye, seven"])
def test_transcripts_are_compared_without_spelling_or_punctuation(text):
    assert Transcript(text) == "signed in goodbye seven" and "signed in" in Transcript(text)
    assert "signed out" not in Transcript(text) and Transcript(text) != "signed in"


def test_hear_gives_a_value_only_for_an_answer(tmp_path):
    sounds = [said(words, PHONE_RATE) for words in ("Seven.", "Four out of ten.", "Window.")]
    files = [tmp_path / f"{index}.wav" for index in range(4)]
    for file, sound in zip(files, [*sounds, silence(PHONE_RATE)], strict=True):
        soundfile.write(file, sound, PHONE_RATE)
    found = rows("hear", *files, "--expect", "rating")
    assert [each["value"] for each in found] == [7, 4, None, None]
    assert found[2]["text"] and found[3] == {"file": str(files[3]), "text": "", "value": None}


@pytest.mark.skipif(
    not FRENCH_SPEECH_DIRECTORY.is_dir(), reason="needs asterisk-core-sounds-fr-wav"
)
@pytest.mark.parametrize("name", ["conf-onlyperson", "vm-nobodyavail", "pbx-invalid"])
async def test_foreign_speech_appends_the_marker_to_the_english_transcript(name):
    audio = read_recording(FRENCH_SPEECH_DIRECTORY / f"{name}.wav", HEARING_RATE)
    english_transcript = await hear(load_plain_whisper(catalog.WHISPER), audio, "open")
    transcript = await hear(load_whisper(catalog.WHISPER), audio, "open")
    assert transcript == f"{english_transcript} {FOREIGN_SPEECH}".strip()


def test_clear_english_skips_language_detection(monkeypatch):
    detector, calls = load_plain_whisper(catalog.LANGUAGE_DETECTOR), []
    monkeypatch.setattr(detector, "score_foreign_transcript", calls.append)
    audio = said("I have had a very long day at work.", HEARING_RATE)
    assert "long day" in transcribe(audio, HEARING_RATE)
    assert calls == []


def test_the_language_detector_rejects_english():
    audio = said("I have had a very long day at work.", HEARING_RATE)
    detector = load_plain_whisper(catalog.LANGUAGE_DETECTOR)
    assert detector.score_foreign_transcript(audio) == -np.inf
