"""Days named in normalised words. People ask about the past, so "Monday" is the last one."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

Period = tuple[date, date]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
LATELY_DAYS = 14

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! i\b)|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
_NTH = r"(?:\d{1,2} ?(?:st|nd|rd|th)|(?:20 )?second)"
_DAY = rf"(?:{_NTH}|\d{{1,2}})"
_YEAR = r"(?:(?: of)? (?:(?:19|20)\d\d|(?:this|last) year))?"
_UNIT = r"(day|night|week|wk|fortnight|month|quarter|year)"
_COUNT = r"(\d{1,4}|an?|(?:a )?couple(?: of)?|(?:a )?few|half a)"
_AMOUNTS = {"couple": 2, "few": 3}
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "wk": 7, "fortnight": 14}


def _back(today: date, count: str | None, unit: str) -> date:
    if count == "half a":
        return today - (today - _back(today, "1", unit)) // 2
    words = (count or "").split()
    times = next((int(w) if w.isdecimal() else _AMOUNTS[w] for w in words if _is_amount(w)), 1)
    if unit in _DAYS_IN:
        return today - timedelta(times * _DAYS_IN[unit])
    if unit == "month" and times == 1:
        return today - timedelta(30)
    return today - relativedelta(months=times * {"month": 1, "quarter": 3, "year": 12}[unit])


def _is_amount(word: str) -> bool:
    return word.isdecimal() or word in _AMOUNTS


def _around(day: date, unit: str) -> Period:
    """The calendar week, weekend, month or year that holds the day."""
    monday = day - timedelta(day.weekday())
    return {
        "week": (monday, monday + timedelta(6)),
        "weekend": (monday + timedelta(5), monday + timedelta(6)),
        "month": (day.replace(day=1), day + relativedelta(day=31)),
        "year": (date(day.year, 1, 1), date(day.year, 12, 31)),
    }.get(unit, (day, day))


def _before(today: date, unit: str, times: int = 1) -> Period:
    if unit == "month":
        return _around(today - relativedelta(months=times), unit)
    return _around(_back(today, str(times), unit.replace("weekend", "week")), unit)


def _weekend(today: date) -> Period:
    return _before(today, "weekend", 0 if today.weekday() >= 5 else 1)


def _weekday(today: date, which: str | None, name: str, week: str | None) -> Period:
    index = WEEKDAYS.index(name)
    if week:
        day = _before(today, "week", week == "last")[0] + timedelta(index)
    else:
        day = today - timedelta((today.weekday() - index) % 7 or (0 if which == "this" else 7))
    return day, day


def _named(today: date, words: str) -> Period:
    """A date or a month, in the latest year that does not put it in the future."""
    given = re.search(r"\d{4}|(this|last) year", words)
    name = re.search(rf"\b{_MONTH}\b", words)
    number = _day_in(words)
    day = 1 if number is None else number
    if not name:
        found = (today if day <= today.day else today - relativedelta(months=1)).replace(day=day)
        return found, found
    month = MONTHS.index(name[0][:3]) + 1
    if given:
        year = today.year - (given[1] == "last") if given[1] else int(given[0])
    else:
        is_ahead = (month, day) > (today.month, today.day)
        year = today.year - (is_ahead or (words.startswith("last") and month == today.month))
    return _around(date(year, month, day), "day" if number else "month")


def _edge(today: date, edge: str, unit: str, rest: str) -> Period:
    """ "The first week of March", and "the start of the month"."""
    first, last = _resolve(rest, today) if rest[:3] != "the" else _around(today, rest[4:])
    days = {"week": 7, "2 weeks": 14, "half": ((last - first).days + 1) // 2}.get(unit, 1)
    if edge in ("1st", "1 st", "start", "beginning"):
        return first, first + timedelta(days - 1)
    return (first + timedelta(days) if unit == "half" else last - timedelta(days - 1)), last


_WHOLE = rf"(?:{_MONTH}{_YEAR}|(?:the|this|last) (?:week|month|year))"
_SIMPLE: dict[str, Callable[..., Period]] = {
    r"(1 ?st|last|final|second) (week|2 weeks|half|day) (?:of|in) "
    f"({_WHOLE})": _edge,
    rf"(start|beginning|end|1 ?st(?= of (?:the|this|last)))() of ({_WHOLE})": _edge,
    r"(?:day before yesterday|night before last)": lambda t: _before(t, "day", 2),
    r"(week|weekend|month|year) before last": lambda t, unit: _before(t, unit, 2),
    r"today|tonight|this (?:morning|afternoon|evening)": lambda t: (t, t),
    r"yesterday|yday|last night": lambda t: _before(t, "day"),
    rf"(?:last|past|previous|most recent) {_COUNT} {_UNIT}s?": lambda t, count, unit: (
        _back(t, count, unit) + timedelta(1),
        t,
    ),
    r"(?:(?:this )?past|(?:the|this) last(?! \w+ (?:of|in))|(?:last|this)(?= fortnight)) "
    r"(week|fortnight|month|quarter|year)": lambda t, unit: (_back(t, "1", unit) + timedelta(1), t),
    r"(?:last|past) 24 hours": lambda t: (t, t),
    rf"{_COUNT} {_UNIT}s? (?:ago|back)": lambda t, count, unit: _around(
        _back(t, count, unit), unit if unit in ("month", "year") else "day"
    ),
    r"(?:this past|this|past) weekend|weekend just gone": _weekend,
    r"(?:this|current) (week|month|year)": lambda t, unit: _around(t, unit),
    r"(week|month|year) (?:to date|so far)": lambda t, unit: _around(t, unit),
    r"(?:last|previous) (week|weekend|month|year)": lambda t, unit: _before(t, unit),
    r"lately|recently|these days|of late": lambda t: (t - timedelta(LATELY_DAYS - 1), t),
    r"new year(?:'s)?(?: day)?": lambda t: _named(t, "january 1"),
    r"new year's eve": lambda t: _named(t, "december 31"),
    r"christmas(?: day)?": lambda t: _named(t, "december 25"),
    r"(\d{4}) (\d\d) (\d\d)": lambda t, *parts: (date(*map(int, parts)),) * 2,
    rf"(?:{_WEEKDAY} (?:the )?)?({_DAY} (?:of )?{_MONTH}{_YEAR}"
    rf"|{_MONTH} (?:the )?{_DAY}\b(?! (?:k|hours?|min\w*)\b){_YEAR})": _named,
    rf"((?:last )?{_MONTH}{_YEAR})": _named,
    rf"(?:{_WEEKDAY} the |(?<=on the )|(?<=since the ))(\d{{1,2}} ?(?:st|nd|rd|th))": _named,
    rf"(?:(last|this) |this past )?({_WEEKDAY})(?: (?:of )?(last|this) week)?": _weekday,
    r"(?<!than )(?<!over )(?<!under )(20[1-4]\d)(?! (?:steps|k?cal|met))": lambda t, year: _around(
        date(int(year), 1, 1), "year"
    ),
}
_RULES = [
    (re.compile(rf"(?:{pattern})(?: night)?(?:'s)?\b"), rule) for pattern, rule in _SIMPLE.items()
]
_SINCE = re.compile(r"(since|after|before|until|up to|from|between) (?:the )?")
_UNTIL = re.compile(r" (?:to|until|till|through|thru|and) (?:the )?")
_BARE_DAY = re.compile(rf"{_DAY}\b")


def period_at(words: str, start: int, today: date) -> tuple[int, Period] | None:
    """Where the period that begins here ends, and its days. One that does not exist is none."""
    try:
        found = _span_at(words, start, today) or _simple_at(words, start, today)
    except (ValueError, OverflowError):
        return None
    if not found or found[1][0] > today:
        return None
    return found[0], (found[1][0], min(found[1][1], today))


def find_when(words: str, today: date) -> tuple[str, Period] | None:
    for word in re.finditer(r"\b\w", words):
        if found := period_at(words, word.start(), today):
            return words[word.start() : found[0]], found[1]
    return None


def _simple_at(words: str, start: int, today: date) -> tuple[int, Period] | None:
    matches = [(match, rule) for pattern, rule in _RULES if (match := pattern.match(words, start))]
    if not matches:
        return None
    match, rule = max(matches, key=lambda each: each[0].end())
    return match.end(), rule(today, *match.groups())


def _resolve(words: str, today: date) -> Period:
    if not (found := _simple_at(words, 0, today)):
        raise ValueError("no period")
    return found[1]


def _span_at(words: str, start: int, today: date) -> tuple[int, Period] | None:
    if not (lead := _SINCE.match(words, start)):
        return None
    if lead[1] in ("from", "between"):
        return _range_at(words, lead.end(), today)
    if not (found := _simple_at(words, lead.end(), today)):
        return None
    end, (first, last) = found
    return end, {
        "since": (first, today),
        "after": (last + timedelta(1), today),
        "before": (date.min, first - timedelta(1)),
    }.get(lead[1], (date.min, last))


def _range_at(words: str, start: int, today: date) -> tuple[int, Period] | None:
    """One end may be a bare day, in the other's month."""
    if not (until := _UNTIL.search(words, start)):
        return None
    opening = _simple_at(words[: until.start()], start, today)
    closing = _simple_at(words, until.end(), today)
    if opening and opening[0] < until.start():
        return None
    if opening and closing:
        first, last = opening[1][0], closing[1][1]
        is_weekdays = (first - last).days < 7
        step = relativedelta(weeks=1) if is_weekdays else relativedelta(years=1)
        return closing[0], (first - step if first > last else first, last)
    if closing and (day := _BARE_DAY.fullmatch(words, start, until.start())):
        return closing[0], (closing[1][1].replace(day=_day_in(day[0]) or 0), closing[1][1])
    if opening and (day := _BARE_DAY.match(words, until.end())):
        return day.end(), (opening[1][0], opening[1][0].replace(day=_day_in(day[0]) or 0))
    return None


def _day_in(words: str) -> int | None:
    found = re.search(r"\b\d{1,2}(?!\d)", words.replace("20 second", "22").replace("second", "2"))
    return int(found[0]) if found else None
