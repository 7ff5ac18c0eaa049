"""From a goal and a history to a protocol and a dose. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from coach.breath.dose import Dose, as_asked, dose
from coach.breath.habits import was_for_the_night
from coach.breath.override import Result, personal_best, results
from coach.breath.red_flags import RedFlag, red_flags
from coach.journal.entry import Entry
from exercises.patterns import (
    BOX,
    BUILT_IN,
    CYCLIC_SIGH,
    FOUR_SEVEN_EIGHT,
    SLOW,
    Pattern,
    PatternError,
    find_pattern,
)
from kb.studies import Study, studies

Goal = Literal["acute-anxiety", "focus-prep", "sleep-onset", "chronic-BP", "general-calm"]

_DEFAULTS: dict[Goal, tuple[Pattern, tuple[str, ...]]] = {
    "acute-anxiety": (CYCLIC_SIGH, ("balban-2023",)),
    "focus-prep": (BOX, ("balban-2023",)),
    "sleep-onset": (FOUR_SEVEN_EIGHT, ("vierra-2022",)),
    "general-calm": (SLOW, ("fincham-2023",)),
    "chronic-BP": (SLOW, ("shao-2024", "landman-2014")),
}


@dataclass(frozen=True)
class Recommendation:
    goal: Goal
    pattern: Pattern
    dose: Dose
    # What the goal would have got without this person's results.
    default: Pattern
    # Their own results with the pattern, where they have any.
    own: Result | None = None
    rated: int = 0
    blocked: tuple[str, ...] = ()
    lost_to_a_block: bool = False
    red_flags: tuple[RedFlag, ...] = ()

    @property
    def is_personal(self) -> bool:
        return self.pattern.id != self.default.id

    @property
    def evidence_for(self) -> Goal:
        """The goal whose evidence is cited: another one where the pattern is not its default."""
        is_default = self.pattern.id == _DEFAULTS[self.goal][0].id
        return self.goal if is_default else default_goal_of(self.pattern) or "general-calm"

    @property
    def sources(self) -> list[Study]:
        return studies_for(self.evidence_for)


def recommend(
    goal: Goal,
    entries: Sequence[Entry],
    now: datetime,
    *,
    minutes: float | None = None,
    long_holds: bool = True,
    short_holds: bool = True,
    avoid: Sequence[str] = (),
    saved: Mapping[str, str] | None = None,
) -> Recommendation:
    """`minutes` is a length that the person asked for, and `avoid` what they have turned down."""
    overall = results(entries)
    relevant = results(filter(was_for_the_night, entries)) if goal == "sleep-onset" else overall
    patterns = BUILT_IN | _paceable(overall, saved or {})
    blocked = [
        name
        for name, each in patterns.items()
        if (each.has_long_hold and not long_holds) or (each.has_hold and not short_holds)
    ]

    def choose(ruled_out: Sequence[str]) -> tuple[Pattern, Pattern]:
        in_order = (_DEFAULTS[goal][0], SLOW, CYCLIC_SIGH, BOX)
        default = next((each for each in in_order if each.id not in ruled_out), SLOW)
        candidates = [
            each
            for each in relevant
            if each.protocol in patterns
            and each.protocol not in ruled_out
            and not (goal == "chronic-BP" and patterns[each.protocol].has_hold)
        ]
        best = personal_best(sum(each.count for each in overall), candidates, default.id)
        return patterns[best.protocol] if best else default, default

    pattern, default = choose([*blocked, *avoid])
    return Recommendation(
        goal,
        pattern,
        as_asked(minutes) if minutes else dose(entries, now),
        default,
        own=next((each for each in relevant if each.protocol == pattern.id), None),
        rated=sum(each.count for each in overall),
        blocked=tuple(blocked),
        lost_to_a_block=choose(avoid)[0].id in blocked,
        red_flags=tuple(red_flags(entries)),
    )


def default_goal_of(pattern: Pattern) -> Goal | None:
    """None for a custom pattern."""
    return next((goal for goal, (each, _) in _DEFAULTS.items() if each.id == pattern.id), None)


def studies_for(goal: Goal) -> list[Study]:
    return [studies()[name] for name in _DEFAULTS[goal][1]]


def _paceable(tried: list[Result], saved: Mapping[str, str]) -> dict[str, Pattern]:
    """A log can name anything, but only a pattern within the safe limits can be recommended."""
    found = {}
    for result in tried:
        try:
            pattern = find_pattern(result.protocol, saved)
        except PatternError:
            continue
        if pattern.id == result.protocol:
            found[pattern.id] = pattern
    return found
