"""How long a symptom has lasted, from normalised text."""

import re
from collections.abc import Iterator
from datetime import date

from coach.nlu.periods import period_at

HOURS_PER_DAY = 24
_HOURS_PER_UNIT = {
    "second": 1 / 3600, "minute": 1 / 60, "hour": 1, "day": 24, "week": 168, "fortnight": 336,
    "month": 720, "year": 8760, "decade": 87_600,
}  # fmt: skip
_UNIT_ALIASES = {
    "sec": "second", "min": "minute", "hr": "hour", "h": "hour", "d": "day", "night": "day",
    "wk": "week", "mo": "month", "yr": "year", "age": "month",
}  # fmt: skip
_QUANTIFIERS = {
    "3 quarters of": 0.75, "quarter of": 0.25, "half": 0.5, "couple": 2, "few": 3, "several": 3,
    "many": 5,
}  # fmt: skip
# An uncounted plural, as in "for weeks".
_PLURAL_COUNT = 3
_MAX_COUNT = 9999
# The time of day is not known, so these are typical durations.
_SAME_DAY_HOURS = {
    r"just (?:now|started|began|came on)|not (?:very |that )?long": 0.25,
    r"this (?:afternoon|evening)|tonight|earlier|since (?:lunch|dinner|noon|midday)\w*"
    r"|since (?:about |around )?\d\d?(?: \d\d)? (?:am|pm|o'clock)": 3,
    r"this morning|today|woke|since breakfast|all (?:morning|afternoon|evening)": 6,
    r"all (?:day|night)|last night|overnight": 12,
}
_SPAN = re.compile(
    r"\b(?:(?P<count>\d+(?:\.\d+)?)(?P<half_count> and a (?:half|1 2))? "
    rf"|(?P<quantifier>{'|'.join(_QUANTIFIERS)})(?: of| an?| more)? "
    r"|(?P<single>an?|all|(?:the|this) (?:last|past|whole)) )?(?:(?:whole|full|good|solid) )?"
    rf"(?P<unit>{'|'.join([*_HOURS_PER_UNIT, *_UNIT_ALIASES])})(?P<plural>s)?\b"
    r"(?P<half_unit> and a half)?(?P<or_two> or 2\b(?! [a-z]+s\b))?"
)
# A frequency, an age, a stage of pregnancy or a future time.
_EXCLUDED_PREFIX = re.compile(
    r"\b(?:every|each|per|once|twice|times|in|within|next|these|those|some|most|slept|sleep"
    r"|pregnant for|i'm|i am|she's|baby is|baby's)(?: (?:about|only|other|nearly|for))?"
    r"(?: \d+(?: to| or)?)?(?: an?)? $"
)
_EXCLUDED_SUFFIX = re.compile(
    r" (?:old|of age|pregnant|along|gone|postpartum|post partum|apart|of sleep|sleep|at a time"
    r"|(?:a|per|each|every) (?:day|night|week|month))\b"
)
_COUNTED_RATE = re.compile(r"\b(?:\d+|hours?|minutes?|days?|nights?|tablets?|pills?) $")
_CONTEXT_CHARACTERS = 40


def find_duration_hours(normalised_text: str, today: date) -> float | None:
    """The longest duration named, so "for months, and worse today" is months. None if none is."""
    spans = list(_find_counted_spans(normalised_text))
    same_day = [
        hours
        for pattern, hours in _SAME_DAY_HOURS.items()
        if re.search(rf"\b(?:{pattern})\b", normalised_text)
    ]
    durations = [*spans, *_find_onsets(normalised_text, today)]
    return max(durations or same_day, default=None)


def format_duration(hours: float) -> str:
    """Such as "about 5 hours". A unit is used from two of it upwards, to limit rounding error."""
    if hours == HOURS_PER_DAY:
        return "about 1 day"
    unit = next(
        (
            unit
            for unit in ("year", "month", "week", "day", "hour")
            if hours >= 2 * _HOURS_PER_UNIT[unit] or hours == _HOURS_PER_UNIT[unit]
        ),
        "minute",
    )
    count = max(1, round(hours / _HOURS_PER_UNIT[unit]))
    return f"about {count} {unit}{'' if count == 1 else 's'}"


def _find_counted_spans(text: str) -> Iterator[float]:
    """Adjacent spans in decreasing units, as in "1 week and 2 days", are summed."""
    total, previous_end, previous_unit_hours = 0.0, 0, 0.0
    for match in _SPAN.finditer(text):
        if (count := _get_count(match)) is None or _is_excluded(text, match):
            continue
        unit_hours = _HOURS_PER_UNIT[_UNIT_ALIASES.get(match["unit"], match["unit"])]
        is_adjacent = text[previous_end : match.start()] in (" ", " and ")
        is_continuation = is_adjacent and unit_hours < previous_unit_hours
        total = (total if is_continuation else 0) + count * unit_hours
        previous_end, previous_unit_hours = match.end(), unit_hours
        yield total


def _get_count(match: re.Match[str]) -> float | None:
    extra = 0.5 * bool(match["half_count"] or match["half_unit"]) + bool(match["or_two"])
    if match["count"]:
        return min(float(match["count"]), _MAX_COUNT) + extra
    if len(match["unit"]) == 1 or match[0] in ("all day", "all night"):
        return None
    if match["quantifier"]:
        return _QUANTIFIERS[match["quantifier"]]
    if match["plural"]:
        return None if match["unit"] == "night" else _PLURAL_COUNT
    return 1 + extra if match["single"] or extra or match["unit"] == "fortnight" else None


def _is_excluded(text: str, match: re.Match[str]) -> bool:
    prefix = text[max(0, match.start() - _CONTEXT_CHARACTERS) : match.start()]
    is_rate = match["single"] in ("a", "an") and _COUNTED_RATE.search(prefix)
    # "I'm 3 days into a fever" and "I haven't eaten in 3 days" are durations despite the prefix.
    is_elapsed = text.startswith((" into ", " in "), match.end()) or (
        prefix.endswith(" in ") and "n't " in prefix
    )
    has_excluded_prefix = _EXCLUDED_PREFIX.search(prefix) and not is_elapsed
    return bool(is_rate or has_excluded_prefix or _EXCLUDED_SUFFIX.match(text, match.end()))


def _find_onsets(text: str, today: date) -> Iterator[float]:
    """Hours since each named day before `today`. Counted periods are left to the span parser."""
    text, position = text.replace("the weekend", "this past weekend"), 0
    for word in re.finditer(r"\b\w", text):
        # A bounded slice keeps the search for a range's end linear in the text's length.
        segment = text[word.start() : word.start() + 2 * _CONTEXT_CHARACTERS]
        if word.start() < position or not (period := period_at(segment, 0, today)):
            continue
        length, (first_day, _) = period
        position, phrase = word.start() + length, segment[:length]
        is_counted = any(_get_count(span) for span in _SPAN.finditer(phrase))
        is_same_day = first_day == today or phrase.endswith("last night")
        if not (is_counted or is_same_day or first_day == date.min or phrase == "may"):
            yield (today - first_day).days * HOURS_PER_DAY
