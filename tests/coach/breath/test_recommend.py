from statistics import quantiles

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.breath import reasons
from coach.breath.dose import dose
from coach.breath.holds import set_breaths
from coach.breath.recommend import recommend
from coach.breath.red_flags import red_flags
from coach.nlu.reading import GOALS
from tests.support.history import daily, done, histories, results
from tests.support.talk import NOW


@pytest.mark.parametrize(
    ("history", "protocol"),
    [
        (results(box=[-3, -3, -3]), "cyclic-sigh"),
        (results(box=[-3, -3, -3, None]), "cyclic-sigh"),
        (results(box=[-3, -3, -3, -3]), "box"),
        (results(box=[-1, -2, -1, -2]), "box"),
        (results(box=[-1, -2, -1, -1.5]), "cyclic-sigh"),
        (results(box=[-2, -3], sigh=[-2, -2]), "cyclic-sigh"),
        (results(box=[-2, -3, -3], sigh=[-2]), "box"),
        (results(box=[-3, -3], slow=[-2, -3]), "cyclic-sigh"),
        (results(box=[-3, -3], slow=[-2, -2.5]), "box"),
        (results(box=[-1, -2, -2], slow=[-1, -1, -1, -1, -1, -2]), "cyclic-sigh"),
        (results(box=[-3], sigh=[0, -1, -1]), "box"),
        (results(**{"wim hof": [-5] * 4}), "cyclic-sigh"),
        (results(**{"4-0-6-0": [-5] * 4}), "4-0-6-0"),
    ],
)
def test_the_override_at_its_boundaries(history, protocol):
    advice = recommend("acute-anxiety", history, NOW)
    assert (advice.pattern.id, advice.is_personal) == (protocol, protocol != "cyclic-sigh")


def test_an_override_is_disclosed_with_its_count_and_whether_that_is_few():
    many = reasons.briefly(recommend("focus-prep", results(slow=[-2, -3, -2, -3]), NOW))
    assert "override" in many and "four practices" in many and "two and a half points" in many
    few = reasons.briefly(recommend("focus-prep", results(slow=[-3] * 3, box=[-1]), NOW))
    assert "few" in few and "few" not in many and "2023" in few


def test_the_default_cites_the_persons_own_results_too():
    assert "two practices" in reasons.briefly(recommend("focus-prep", results(box=[-1, 0]), NOW))


@pytest.mark.parametrize(
    ("hour", "goal", "protocol"),
    [(23, "sleep-onset", "slow"), (14, "sleep-onset", "4-7-8"), (23, None, "4-7-8")],
)
def test_only_results_at_bedtime_override_the_sleep_default(hour, goal, protocol):
    history = daily(*[done("slow", -4, hour=hour, goal=goal)] * 4)
    assert recommend("sleep-onset", history, NOW).pattern.id == protocol


@pytest.mark.parametrize(("best", "chosen"), [("box", "slow"), ("sigh", "cyclic-sigh")])
def test_holds_never_override_the_blood_pressure_default(best, chosen):
    assert recommend("chronic-BP", results(**{best: [-4] * 4}), NOW).pattern.id == chosen


def test_safety_beats_the_override():
    history = results(holds=[-4] * 4)
    assert recommend("general-calm", history, NOW).pattern.id == "4-7-8"
    careful = recommend("general-calm", history, NOW, long_holds=False)
    assert (careful.pattern.id, careful.blocked) == ("slow", ("4-7-8",))
    assert "long holds" in reasons.briefly(careful)


@pytest.mark.parametrize(
    ("lengths", "every", "minutes"),
    [
        ([], 1, 5),
        ([30, 30], 1, 5),
        ([1] * 20, 1, 5),
        ([4, 4, 4, 30, 30], 1, 5),
        ([8] * 5, 1, 8),
        ([8] * 8, 1, 8),
        ([8] * 9, 1, 10),
        ([8] * 10, 4, 8),
        ([20] * 5, 1, 14),
        ([12] * 14, 1, 15),
        ([40] * 14, 1, 20),
    ],
)
def test_the_dose_at_its_boundaries(lengths, every, minutes):
    history = daily(*(done(minutes=length) for length in lengths), every=every)
    assert dose(history, NOW).minutes == minutes


def test_less_is_given_when_asked_for():
    advice = recommend("general-calm", [], NOW, minutes=2)
    assert advice.dose.minutes == 2 and "You asked for less" in reasons.in_full(advice)


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ([0, 0], []),
        ([0, 0, -1], ["no_improvement"]),
        ([0, -0.5, -1], []),
        ([0, 0, None, 0], ["no_improvement"]),
        ([0, 0, 0, -3], []),
        ([2.5], []),
        ([3], ["got_worse"]),
        ([0, 0, 3], ["got_worse", "no_improvement"]),
        ([3, -2, -2, -2], []),
    ],
)
def test_red_flags_at_their_boundaries(changes, names):
    assert [flag.name for flag in red_flags(results(box=changes))] == names


def test_staying_calm_is_no_red_flag():
    assert red_flags(daily(*[done(change=0, before=1)] * 3)) == []


@pytest.mark.parametrize(("count", "every", "breaths"), [(29, 1, 4), (30, 1, 8), (7, 7, 4)])
def test_sets_grow_after_a_month_of_practice(count, every, breaths):
    assert set_breaths(daily(*[done("4-7-8")] * count, every=every), "4-7-8", NOW) == breaths


@given(histories, st.sampled_from(GOALS), st.booleans())
def test_no_history_yields_a_blocked_protocol_or_a_dose_out_of_range(history, goal, long_holds):
    advice = recommend(goal, history, NOW, long_holds=long_holds, saved={"mine": "4-8-8-0"})
    pattern = advice.pattern.checked()
    assert pattern.id not in advice.blocked and (long_holds or not pattern.has_long_hold)
    assert not (goal == "chronic-BP" and pattern.has_hold)
    lengths = [entry.seconds / 60 for entry in history if entry.seconds]
    cap = 1.25 * quantiles(lengths, method="inclusive")[2] if len(lengths) > 1 else 0
    assert 5 <= advice.dose.minutes <= min(20, max(5, cap))
    assert advice.sources and "202" in reasons.briefly(advice) and reasons.in_full(advice)
