from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exercises.patterns import BOX, BUILT_IN, FOUR_SEVEN_EIGHT, Phase
from exercises.timeline import Timeline

patterns = st.sampled_from(list(BUILT_IN.values()))


def steps_of(timeline):
    steps = []
    timeline.advance(0)
    while step := timeline.step:
        steps.append(step)
        timeline.advance(step.end - timeline.elapsed)
    return steps


@given(patterns, st.floats(15, 3600))
def test_it_ends_on_a_whole_breath_when_it_said_it_would(pattern, seconds):
    timeline = Timeline(pattern, seconds)
    promised = timeline.remaining
    steps = steps_of(timeline)
    assert steps[-1].phase in (Phase.OUT, Phase.REST)
    assert timeline.elapsed == pytest.approx(promised)
    assert seconds - 1e-5 <= promised < seconds + pattern.seconds


@given(patterns, st.lists(st.booleans(), max_size=30))
def test_no_run_of_pace_changes_leaves_the_limits_or_lengthens_a_hold(pattern, changes):
    timeline = Timeline(pattern, 300)
    for slower in changes:
        timeline.change_pace(slower=slower)
    assert 6 <= timeline.pattern.seconds <= 30
    assert (timeline.pattern.hold, timeline.pattern.rest) == (pattern.hold, pattern.rest)


def test_long_holds_come_in_sets_of_four():
    breaths = [step for step in steps_of(Timeline(FOUR_SEVEN_EIGHT, 300)) if step.phase == Phase.IN]
    runs = [(easy, len(list(run))) for easy, run in groupby(step.easy for step in breaths)]
    assert runs == [(False, 4), (True, 6), (False, 4), (True, 6), (False, 2)]


def test_a_pause_stops_the_clock_and_resumes_on_an_in_breath():
    timeline = Timeline(BOX, 60)
    timeline.advance(6)
    timeline.pause()
    timeline.advance(1000)
    timeline.resume()
    timeline.advance(0)
    assert (timeline.elapsed, timeline.step.phase) == (6, Phase.IN)


def test_a_change_of_pace_or_length_lets_the_current_breath_finish():
    timeline = Timeline(BOX, 300)
    timeline.advance(1)
    timeline.change_pace(slower=True)
    timeline.length = 0
    assert [step.seconds for step in steps_of(timeline)] == [4, 4, 4, 4]
