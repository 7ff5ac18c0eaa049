"""Made-up histories."""

from dataclasses import replace
from datetime import timedelta

from hypothesis import strategies as st

from coach.journal.entry import Entry
from coach.nlu.reading import GOALS
from tests.support.talk import NOW


def done(protocol="box", change=None, minutes=5, hour=9, goal=None, before=6):
    after = None if change is None else before + change
    return Entry(NOW.replace(hour=hour), protocol, goal, minutes * 60, True, before, after)


def daily(*entries, every=1):
    """In order, with the last one yesterday."""
    return [
        replace(entry, started_at=entry.started_at - timedelta(days=1 + every * back))
        for back, entry in reversed(list(enumerate(reversed(entries))))
    ]


def results(**changes):
    names = {"sigh": "cyclic-sigh", "holds": "4-7-8"}
    return daily(*(done(names.get(name, name), each) for name in changes for each in changes[name]))


rating = st.none() | st.integers(0, 20).map(lambda halves: halves / 2)
entries = st.builds(
    Entry,
    started_at=st.integers(0, 24 * 40).map(lambda hours: NOW - timedelta(hours=hours)),
    protocol=st.sampled_from(
        ["box", "slow", "cyclic-sigh", "4-7-8", "4-6-6-0", "4-0-6-0", "1-0-1-0", "wim hof", "mine"]
    ),
    goal=st.sampled_from([None, *GOALS]),
    seconds=st.floats(0, 3600),
    completed=st.just(True),
    anxiety_before=rating,
    anxiety_after=rating,
    energy_before=rating,
    energy_after=rating,
)
histories = st.lists(entries, max_size=40).map(
    lambda each: sorted(each, key=lambda e: e.started_at)
)
