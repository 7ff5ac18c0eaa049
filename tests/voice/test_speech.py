import numpy as np
import pytest

from coach.wording import opening_sentences
from tests.support.play import Transcript, play, said, transcribe
from voice.audio import HEARING_RATE, SPEAKING_RATE, resampled, silence
from voice.engines import load_piper, load_whisper
from voice.listening.echo import EchoCanceller
from voice.models import catalog
from voice.models.cache import cache_folder
from voice.speaking.pronounce import pronounce


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Try 4-7-8.", "Try four, seven, eight."),
        ("5.5 a minute, in 2023", "five point five a minute, in twenty twenty-three"),
        ("about 110 people", "about one hundred and ten people"),
        ("Call 988.", "Call nine eight eight."),
        ("call 1737 or 000", "call one seven three seven or zero zero zero"),
        ("call on 116 123", "call on one one six, one two three"),
    ],
)
def test_numbers_are_said_properly(written, spoken):
    assert pronounce(written) == spoken


def test_the_coach_is_clear_and_unhurried():
    text = "Take a moment to settle, and let your shoulders drop away from your ears."
    audio = load_piper(catalog.COACH_VOICE).render(text, variation=0)
    assert "let your shoulders drop" in transcribe(audio)
    assert len(text.split()) / (len(audio) / SPEAKING_RATE / 60) < 170


async def test_nothing_personal_is_kept_as_audio():
    await play([{"wait": 1}])
    kept = {path: path.stat().st_mtime for path in (cache_folder() / "speech").rglob("*")}
    await play([{"say": "Box breathing for seventeen minutes.", "expect": {"reply": "seventeen"}}])
    assert {path: path.stat().st_mtime for path in (cache_folder() / "speech").rglob("*")} == kept


@pytest.mark.parametrize("expects", ["open", "rating", "yes_no", "nothing"])
def test_a_breath_of_noise_is_not_words(expects):
    noise = np.convolve(np.random.default_rng(0).standard_normal(20_000), np.hanning(12), "same")
    breath = (0.05 * noise * np.hanning(len(noise))).astype("f4")
    assert load_whisper(catalog.WHISPER).transcribe(breath, expects) == ""


async def test_speech_longer_than_whispers_window_is_heard_as_one_turn():
    story = "It has been a very long week at the office and there is still plenty left to do " * 7
    played = await play([{"say": f"{story}and now I have chest pain.", "interrupt": True}])
    assert played.heard[-1].safety == "medical" and len(played.heard) == 1
    assert Transcript(played.heard[0].heard).count("office") >= 5


@pytest.mark.parametrize("delay_ms", [20, 250])
def test_loud_echo_is_removed_and_a_stop_over_it_gets_through(delay_ms):
    piper, lines = load_piper(catalog.COACH_VOICE), list(opening_sentences())[:12]
    piper.keep(lines)
    coach = resampled(np.concatenate(list(map(piper.kept, lines))), SPEAKING_RATE, HEARING_RATE)
    coach, second = coach[: 14 * HEARING_RATE] / 2, HEARING_RATE
    microphone = np.concatenate([silence(delay_ms * 16), coach])[: len(coach)]
    stop = said("Please stop.", HEARING_RATE)
    microphone[11 * second : 11 * second + len(stop)] += stop
    canceller, blocks = EchoCanceller(HEARING_RATE, HEARING_RATE), []
    for played, recorded in zip(np.split(coach, 700), np.split(microphone, 700), strict=True):
        canceller.played(played)
        blocks.append(canceller.cleaned(recorded))
    clean = np.concatenate(blocks)
    assert clean[2 * second : 10 * second].std() < coach.std() / 30
    heard = load_whisper(catalog.WHISPER).transcribe(clean[10 * second : 13 * second], "nothing")
    assert "stop" in Transcript(heard)
