"""A plan's parts in words, so that an answer says just what was worked out."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from num2words import num2words

from coach.health.data.plan import Filter, Selection, Subject, is_of_the_row
from coach.health.data.subjects import (
    ACTIVITIES,
    OF_PRACTICES,
    PRACTICES,
    SUBJECTS,
    WORKOUTS,
    is_event,
)
from coach.health.data.units import amount, usual_unit
from coach.nlu.periods import WEEKDAYS
from coach.wording import listed
from exercises.patterns import BUILT_IN

_TESTS = {"<": "under", "<=": "at most", "=": "exactly", "!=": "not", ">=": "at least", ">": "over"}
_CLOCK_TESTS = {"<": "before", "<=": "by", "=": "at", "!=": "not", ">=": "from", ">": "after"}
MOST_DAYS_COUNTED = 120


def day_name(day: date, today: date, *, on: str = "on ") -> str:
    if (ago := (today - day).days) in (0, 1):
        return ("today", "yesterday")[ago]
    year = f", {day.year}" if ago > 300 else ""
    weekday = f"{day:%A} " if ago < 7 else ""
    return f"{on}{weekday}{day:%B} {num2words(day.day, to='ordinal_num')}{year}"


def month_name(day: date, today: date) -> str:
    return f"{day:%B}" if (today - day).days < 330 else f"{day:%B %Y}"


def period_name(first: date, last: date, today: date, *, is_night: bool = False) -> str:
    days, monday = (last - first).days + 1, today - timedelta(today.weekday())
    if days == 1:
        if not is_night:
            return day_name(first, today)
        named = {0: "last night", 1: "the night before last"}.get((today - first).days)
        return named or f"in the night to {day_name(first, today, on='')}"
    if first.day == 1 and last == min(first + relativedelta(day=31), today):
        return f"in {month_name(first, today)}"
    if (first.month, first.day) == (1, 1) and last == min(date(first.year, 12, 31), today):
        return f"in {first.year}"
    if (first, last) == (monday - timedelta(7), monday - timedelta(1)):
        return "last week"
    if last != today:
        return f"from {day_name(first, today, on='')} to {day_name(last, today, on='')}"
    if first == monday and days < 7:
        return "this week"
    if days <= 31 or (days <= MOST_DAYS_COUNTED and first.day != 1):
        return f"in the last {days} days"
    return f"since {day_name(first, today, on='')}"


def event_name(subject: Subject | Selection, measure: str) -> str:
    """One of them: a run, a workout, a box breathing practice."""
    kind = subject.activity
    if measure in OF_PRACTICES:
        return f"{BUILT_IN[kind].name if kind in BUILT_IN else kind or 'breathing'} practice"
    return ACTIVITIES[kind][0] if kind in ACTIVITIES else f"{kind or ''} workout".strip()


def subject_name(subject: Subject) -> str:
    name = SUBJECTS[subject.measure].name
    if not is_event(subject.measure):
        return name
    event = event_name(subject, subject.measure)
    if subject.measure in (WORKOUTS, PRACTICES):
        return f"number of {event}s"
    if name.endswith(("before", "after")):
        return f"{name} {event}"
    return f"{name} over {one(event)}" if name.startswith("fall") else f"{event} {name}"


def narrowing(days: Selection, measure: str, country: str | None) -> list[str]:
    """Everything that narrows it down, but for the period."""
    parts = []
    if days.weekdays:
        named = {(5, 6): "at weekends", (0, 1, 2, 3, 4): "on weekdays"}.get(days.weekdays)
        plurals = [f"{WEEKDAYS[day].title()}s" for day in days.weekdays]
        on = "on nights ending on" if SUBJECTS[measure].kind == "night" else "on"
        parts.append(named or ("on other days" if len(plurals) == 6 else f"{on} {listed(plurals)}"))
    if days.part_of_day:
        parts.append(f"in the {days.part_of_day}")
    for kept in days.filters:
        is_own = is_of_the_row(kept, Subject(measure=measure, activity=days.activity))
        lead = "with" if is_own else "after days with" if kept.day_before else "on days with"
        parts.append(f"{lead} {had(kept, country, is_own=is_own)}")
    return parts


def had(kept: Filter, country: str | None, *, is_own: bool = False) -> str:
    """What a day that passes has: "a run", "under 5,000 steps", "a bedtime after midnight"."""
    measure = SUBJECTS[kept.measure]
    if kept.test in ("any", "none"):
        event = event_name(kept, kept.measure)
        return f"no {event}" if kept.test == "none" else one(event)
    name = measure.name if is_own else subject_name(kept)
    if kept.value is None:
        return f"{name} {_TESTS[kept.test]} your usual"
    said = amount(kept.value, kept.measure, usual_unit(kept.measure, country))
    limit = f"{(_CLOCK_TESTS if measure.unit == 'clock' else _TESTS)[kept.test]} {said}"
    if is_event(kept.measure) or measure.unit not in ("steps", "kcal", "floors", "min"):
        return f"{one(name)} {'of ' * limit.startswith(('at l', 'at m', 'ex'))}{limit}"
    return f"{limit} of {name}" if measure.unit == "min" else limit


def one(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
