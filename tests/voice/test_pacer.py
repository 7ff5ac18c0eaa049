import numpy as np
import pytest

from coach.events import Sound
from coach.wording import cue_texts
from exercises.patterns import BOX, BUILT_IN, CYCLIC_SIGH, SLOW, Phase, find_pattern
from exercises.timeline import Timeline
from voice.audio import SPEAKING_RATE as RATE
from voice.engines import load_piper
from voice.laptop.play_buffer import PlayBuffer
from voice.models import catalog
from voice.pacer.tones import tone
from voice.playback import Playback

BLOCK = RATE // 50


@pytest.fixture(scope="module")
def clips():
    piper = load_piper(catalog.COACH_VOICE)
    piper.keep(cue_texts())
    return {text: piper.kept(text) for text in cue_texts()}


def pacing(timeline, clips, cues="both", rate=RATE):
    playback = Playback(rate, Sound(100, cues))
    playback.pace(timeline, clips)
    return playback


def listen(playback, seconds):
    return np.concatenate([playback.read(playback.rate // 50) for _ in range(int(seconds * 50))])


def onsets(audio, rate=RATE):
    loud = np.flatnonzero(np.abs(audio) > 0.002)
    return loud[np.diff(loud, prepend=-rate) > 0.4 * rate] / rate


def pitch(audio):
    return np.abs(np.fft.rfft(audio, RATE)).argmax()


@pytest.mark.parametrize("rate", [RATE, 44_100])
def test_every_cue_is_within_20_ms_of_plan_for_20_minutes(clips, rate):
    heard = onsets(listen(pacing(Timeline(SLOW, 1200), clips, "voice", rate), 1201), rate)
    assert heard == pytest.approx(np.arange(220) * 30 / 5.5, abs=0.02)


def test_stalls_in_the_event_loop_do_not_push_later_cues_back(clips):
    playback, buffer = pacing(Timeline(BOX, 1200), clips, "voice"), PlayBuffer(RATE)
    played = []
    for block in range(1200 * 50):
        is_stalled = 100 <= block % 200 < 130
        while not is_stalled and buffer.seconds < 0.1:
            buffer.write(playback.read(BLOCK))
        played.append(buffer.read(BLOCK))
    assert onsets(np.concatenate(played)) == pytest.approx(np.arange(300) * 4, abs=0.02)


def test_tones_rise_for_in_and_fall_for_out():
    rising, falling = (np.split(tone(phase, 4, RATE), 4) for phase in (Phase.IN, Phase.OUT))
    assert np.all(np.diff(list(map(pitch, rising))) > 0)
    assert np.all(np.diff(list(map(pitch, falling))) < 0)


@pytest.mark.parametrize("pattern", BUILT_IN.values())
def test_nothing_clicks(pattern):
    timeline = Timeline(pattern, 300)
    playback = pacing(timeline, dict.fromkeys(cue_texts(), np.zeros(1, "f4")), "tones")
    parts = [listen(playback, 21.3)]
    playback.sound = Sound(40, "tones")
    parts.append(listen(playback, 1))
    playback.sound = Sound(100, "tones")
    timeline.pause()
    parts.append(listen(playback, 0.02))
    timeline.resume()
    playback.pace(timeline, dict.fromkeys(cue_texts(), np.zeros(1, "f4")))
    parts.append(listen(playback, 1.5))
    timeline.stop()
    parts.append(listen(playback, 0.2))
    # A step shows in the second difference, which for these tones stays under 0.002.
    assert np.abs(np.diff(np.concatenate(parts), 2)).max() < 0.003
    assert not parts[-1][RATE // 10 :].any()


def test_cues_thin_out_over_tones_but_not_when_they_are_the_only_guide(clips):
    def words_per_breath(cues):
        audio = listen(pacing(Timeline(BOX, 160), clips, cues), 160)
        if cues == "both":
            audio -= listen(pacing(Timeline(BOX, 160), clips, "tones"), 160)
        return [np.count_nonzero(np.abs(breath) > 0.002) for breath in np.split(audio, 10)]

    both, voice = words_per_breath("both"), words_per_breath("voice")
    assert both[0] > both[1] > both[4] > both[7] == 0 < both[8]
    assert voice[0] > voice[7] > 0


@pytest.mark.parametrize("pattern", [CYCLIC_SIGH, find_pattern("2-1-2-1", {})])
def test_each_phase_has_a_cue_that_ends_within_it(clips, pattern):
    audio = listen(pacing(Timeline(pattern, 60), clips, "voice"), pattern.seconds)
    ends = np.cumsum([int(seconds * RATE) for _, seconds in pattern.phases])
    for phase in np.split(audio, ends[:-1]):
        assert np.abs(phase).max() > 0.1 and not phase[-RATE // 20 : -2].any()


def test_a_practice_for_sleep_fades_to_nothing(clips):
    audio = listen(pacing(Timeline(BOX, 192, fades=True), clips, "tones"), 192)
    levels = [breath.std() for breath in np.split(audio, 12)]
    assert levels[7] == pytest.approx(levels[0], 0.01)
    assert levels[8] > levels[9] > levels[10] > levels[11] and levels[11] < levels[0] / 4


def test_pacing_waits_for_the_introduction(clips):
    timeline = Timeline(BOX, 60)
    playback = pacing(timeline, clips)
    playback.say(np.full(2 * RATE, 0.1, "f4"))
    listen(playback, 3)
    assert timeline.elapsed == pytest.approx(1)


def test_speech_ducks_then_waits_then_carries_on_after_a_false_alarm():
    playback = Playback(RATE, Sound(100))
    playback.say(np.full(2 * RATE, 0.4, "f4"))
    playback.yield_floor()
    assert listen(playback, 0.1)[-1] == pytest.approx(0.1)
    assert listen(playback, 10)[-1] == 0
    playback.take_floor()
    assert listen(playback, 1)[-1] == pytest.approx(0.4)
    playback.clear()
    tail = listen(playback, 0.1)
    assert tail[0] > 0.39 and tail[-1] == 0 and not playback.is_speaking
