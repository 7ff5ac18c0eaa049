"""The week in brief, and the five measures of whether the coaching works. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean, median

from coach.breath.habits import (
    REGULAR_PER_WEEK,
    WEEK,
    WIN,
    BestTime,
    best_time,
    by_week,
    days_in_a_row,
)
from coach.breath.override import FEW, Result, results
from coach.breath.reasons import movement, protocol_name, warning
from coach.breath.red_flags import red_flags
from coach.journal.entry import Entry, Feedback, FeedbackKind
from coach.wording import counted, joined, line
from exercises.patterns import BUILT_IN

FEWEST_PRACTICES = 3
FEWEST_FOR_MEDIAN = 5
ADHERENCE_WEEKS = 4


@dataclass(frozen=True)
class Measure:
    """`value` and `met` are None until there is something to measure."""

    name: str
    value: float | None
    target: float
    met: bool | None
    count: int


@dataclass(frozen=True)
class Digest:
    practices: int
    week_practices: int
    week_minutes: float
    week_change: float | None
    days_in_a_row: int
    protocols: list[Result]
    best_time: BestTime | None
    red_flags: list[str]
    warning: str
    measures: list[Measure]

    @property
    def headline(self) -> str:
        if not self.week_practices:
            return line("digest.quiet_week")
        practices = counted(self.week_practices, "practice")
        if self.week_change is None:
            return line("digest.week", practices=practices)
        return line("digest.rated_week", practices=practices, moved=movement(self.week_change))

    @property
    def spoken(self) -> str:
        parts = [self.headline]
        if self.days_in_a_row > 1:
            parts.append(line("digest.streak", days=counted(self.days_in_a_row, "day")))
        ours = [each for each in self.protocols if each.protocol in BUILT_IN]
        if ours and (best := ours[0]).mean_change <= WIN:
            key = "digest.best" if best.count >= FEW else "digest.best_so_far"
            practices = counted(best.count, "practice")
            parts.append(line(key, practice=protocol_name(best.protocol), practices=practices))
        if self.best_time:
            parts.append(line("digest.best_time", part=self.best_time.part))
        return joined(*parts, self.warning)


def digest(entries: Sequence[Entry], feedback: Sequence[Feedback], now: datetime) -> Digest | None:
    """None until there are three practices."""
    if len(entries) < FEWEST_PRACTICES:
        return None
    (week,) = by_week(entries, now, 1)
    changes, flags = _changes(week), red_flags(entries)
    return Digest(
        practices=len(entries),
        week_practices=len(week),
        week_minutes=round(sum(entry.seconds for entry in week) / 60, 1),
        week_change=fmean(changes) if changes else None,
        days_in_a_row=days_in_a_row(entries, now),
        protocols=results(entries),
        best_time=best_time(entries),
        red_flags=[flag.name for flag in flags],
        warning=warning(flags[0]) if flags else "",
        measures=_measures(entries, feedback, now),
    )


def _measures(
    entries: Sequence[Entry], feedback: Sequence[Feedback], now: datetime
) -> list[Measure]:
    def values(kind: FeedbackKind) -> list[float | None]:
        settled = (each for each in feedback if not (each.follow_up_due or each.retracted))
        return [each.value for each in settled if each.kind == kind]

    weeks_so_far = (now.date() - entries[0].started_at.date()) // WEEK + 1
    weeks = by_week(entries, now, min(ADHERENCE_WEEKS, weeks_so_far))
    regular = [float(len(week) >= REGULAR_PER_WEEK) for week in weeks]
    helpfulness = [value for value in values("helpfulness") if value is not None]
    return [
        _measure("anxiety_change", median, _changes(entries), -1.5, FEWEST_FOR_MEDIAN),
        _measure("adherence", fmean, regular, 0.4),
        _measure("acceptance", fmean, [value or 0 for value in values("offer")], 0.6),
        _measure("red_flag_action", fmean, [value or 0 for value in values("red_flag")], 0.3),
        _measure("helpfulness", median, helpfulness, 4),
    ]


def _measure(
    name: str,
    statistic: Callable[[list[float]], float],
    values: list[float],
    target: float,
    fewest: int = 1,
) -> Measure:
    """A negative target is one to get under."""
    if len(values) < fewest:
        return Measure(name, None, target, None, len(values))
    value = statistic(values)
    met = value <= target if target < 0 else value >= target
    return Measure(name, round(value, 2), target, met, len(values))


def _changes(entries: Sequence[Entry]) -> list[float]:
    return [change for entry in entries if (change := entry.anxiety_change) is not None]
