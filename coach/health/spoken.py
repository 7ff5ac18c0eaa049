"""Finds the readings that a person states of themselves."""

import re
from datetime import date, datetime, timedelta

from coach.health.alarms import SPOKEN_SOURCE
from coach.health.data.tokens import spelled
from coach.health.data.units import UNITS
from coach.health.measures import EXTREME_PREFIX, ORDINARY_MEASURES
from coach.journal.health import ALL_DAY, Measurement
from coach.nlu.periods import find_when
from coach.nlu.vitals import (
    find_pressure_pairs,
    find_stated_vitals,
    join_pressure_digits,
    rewrite_symbols,
)
from coach.nlu.words import is_negated
from coach.safety.readings import Severity, assess_mention

SOURCE = SPOKEN_SOURCE
# Each takes a minute of its day, so a turn must not be able to fill the day.
MAX_READINGS_PER_TURN = 50
# Outside these, it was misheard.
PLAUSIBLE = {
    "systolic": (60, 300), "diastolic": (30, 200), "pulse": (25, 250), "weight": (20, 400),
    "resting_heart_rate": (25, 200), "hrv": (1, 300), "oxygen": (50, 100), "sleep": (1, 1200),
    "steps": (1, 150_000),
}  # fmt: skip

_N = r"\d+(?:\.\d+)?"
_PULSE = re.compile(r"\b(?:pulse|heart rate)(?: was| is| of| at)? (\d{2,3})\b")
_NOT_A_RECORD = re.compile(
    r"\b(he|she|his|her|their|my \w+(?<!pressure)(?<!bp)(?<!reading)(?<!pulse)(?<!weight)'s|if"
    r"|want\w*|goal|target|aim\w*|get (it )?(down )?to|should (be|stay)|under|below|above|keep"
    r"|usually|always|average\w*|used to|ago|last (week|month|year)|forget|delete|days|times)\b"
)
_ONLY_ASKS = re.compile(r"(is|what|what's|would|does|how|was|are|can|when|has)\b(?! you)")
_LEAD = r"(?:(?:please|okay|so|and|well|no|sorry|i meant?|can you|log|record|note|add|that|,) )*"
_IS = r"(?:'s)?(?: is| was| of| at| as| came out at| read)?(?: about| around)?"
_BEATS = r"(?P<n>\d+)(?: bpm| beats.*)?"
_STATEMENTS = {
    "weight": rf"(?:i weigh(?:ed)?(?: in at)?|(?:my |a )?weight){_IS} (?P<n>{_N}) "
    r"(?P<unit>kilo\w*|kgs?|pounds|lbs?|stone)(?: (?P<pounds>\d+)(?: pounds)?)?",
    "resting_heart_rate": rf"(?:my |a )?resting (?:heart rate|pulse){_IS} {_BEATS}",
    "pulse": rf"(?:my |a )?(?:heart rate|pulse){_IS} {_BEATS}",
    "hrv": rf"(?:my |an )?(?:hrv|heart rate variability){_IS} (?P<n>{_N})(?: ms| milliseconds)?",
    "oxygen": rf"(?:my )?(?:blood )?oxygen{_IS} (?P<n>\d+)(?: percent)?",
    "sleep": rf"i slept(?: for)?{_IS} (?P<n>{_N}) (?P<unit>hours|minutes)",
    "steps": rf"(?:i (?:did|walked|took|got){_IS} )?(?P<n>\d+) steps",
}
_NO_UNIT = re.compile(rf"{_LEAD}(?:i weigh(?:ed)?|my weight){_IS} {_N}")
_CORRECTION = re.compile(
    r"(?:(?:no|sorry|wait|actually|i meant?|i said|it was|it's|make (?:that|it)|,) )+"
    rf"(?P<pulse>(?:the |my )?pulse (?:was |is )?)?(?P<n>{_N})"
)
_SIZES = {"kil": 1, "kg": 1, "kgs": 1, "hou": 60, "min": 1, "sto": UNITS["stone"][1]}
_HOURS = {"morning": 8, "afternoon": 14, "evening": 20, "night": 21}
_TIMED = ("systolic", "diastolic", "pulse")


def readings_in(text: str, now: datetime) -> list[Measurement]:
    """Of several pressures in one breath, each is a minute after the last."""
    words = _joined_up(text)
    said, (day, last) = find_when(words, now.date()) or ("", (now.date(), now.date()))
    if day != last or _NOT_A_RECORD.search(words) or _ONLY_ASKS.match(words):
        return []
    minute = _estimate_minute(words, day, now)
    undated = re.sub(rf"\b(on )?{said}\b( morning| evening)?", "", words) if said else words
    takes = _pressures(words) or [_statement(" ".join(undated.split()).strip(" ,"))]
    if "sleep" in takes[0] and "night" in said:
        day = min(day + timedelta(1), now.date())
    return [
        Measurement(name, day, value, SOURCE, minute + index if name in _TIMED else ALL_DAY)
        for index, figures in enumerate(takes)
        for name, value in figures.items()
    ]


def find_alarming_readings(text: str, now: datetime, *, is_maternal: bool) -> list[Measurement]:
    """The speaker's own alarming readings, wherever in `text` they are."""
    measurements = []
    for index, mention in enumerate(find_stated_vitals(text)[:MAX_READINGS_PER_TURN]):
        finding = assess_mention(mention, is_maternal=is_maternal)
        if not finding.is_own or finding.severity < Severity.ALARMING:
            continue
        when = find_when(mention.time_scope, now.date()) if mention.is_from_earlier_day else None
        day = when[1][1] if when else now.date()
        minute = _estimate_minute(mention.time_scope, day, now) + index
        # The ordinary pressure measures are stored only in pairs.
        is_half_pressure = mention.measure not in mention.values and len(mention.values) == 1
        for name, value in mention.values.items():
            is_ordinary = name in ORDINARY_MEASURES and not is_half_pressure
            if is_ordinary:
                own_minute = minute if name in _TIMED else ALL_DAY
                measurements.append(Measurement(name, day, value, SOURCE, own_minute))
            # A later reading replaces a day's figure, so the extreme record preserves this one.
            if not (is_ordinary and name in _TIMED):
                measurements.append(Measurement(EXTREME_PREFIX + name, day, value, SOURCE, minute))
    return measurements


def pressure_in(text: str) -> tuple[float, float] | None:
    pairs = [(each["systolic"], each["diastolic"]) for each in _pressures(_joined_up(text))]
    return max((pair for pair in pairs if pair[0] > pair[1]), default=None)


def lacks_a_unit(words: str) -> bool:
    return bool(_NO_UNIT.fullmatch(words))


def is_garbled(words: str) -> bool:
    """Such as "104 to 2 over 91", which was 142."""
    return bool(re.search(r"\b1\d\d (\w+ )?\d over \d\d\b", words))


def corrected(earlier: str, words: str) -> str | None:
    """What was said before, with the one number that "no, 76" puts right."""
    earlier, fix = _joined_up(earlier), _CORRECTION.fullmatch(words)
    if not fix:
        return None
    if fix["pulse"]:
        return f"{_PULSE.sub('', earlier)} pulse {fix['n']}" if _pressures(earlier) else None
    return re.sub(_N, fix["n"], earlier) if len(re.findall(_N, earlier)) == 1 else None


def is_plausible(readings: list[Measurement]) -> bool:
    upper, lower = ([r.value for r in readings if r.measure == name] for name in _TIMED[:2])
    in_range = all(PLAUSIBLE[r.measure][0] <= r.value <= PLAUSIBLE[r.measure][1] for r in readings)
    return in_range and all(top > bottom for top, bottom in zip(upper, lower, strict=True))


def _estimate_minute(words: str, day: date, now: datetime) -> int:
    part = re.search(rf"\b({'|'.join(_HOURS)})\b", words)
    if part and (day < now.date() or now.hour - _HOURS[part[0]] > 4):
        return _HOURS[part[0]] * 60
    return now.hour * 60 + now.minute if day == now.date() else 12 * 60


def _joined_up(text: str) -> str:
    return join_pressure_digits(spelled(rewrite_symbols(text)))


def _pressures(words: str) -> list[dict[str, float]]:
    takes = [
        {"systolic": float(pair["upper"]), "diastolic": float(pair["lower"])}
        for pair in find_pressure_pairs(words)
        if not is_negated(words, pair.start()) or words.endswith("no ", 0, pair.start())
    ]
    if takes and (pulse := _PULSE.search(words)):
        takes[-1]["pulse"] = float(pulse[1])
    return takes


def _statement(words: str) -> dict[str, float]:
    """The whole of what was said, so that "I slept four hours and feel awful" is not one."""
    for measure, pattern in _STATEMENTS.items():
        if found := re.fullmatch(f"{_LEAD}{pattern}(?: ,)?(?: please)?", words):
            unit, extra = found.groupdict().get("unit"), found.groupdict().get("pounds")
            size = _SIZES.get(unit[:3], UNITS["pounds"][1]) if unit else 1
            return {measure: float(found["n"]) * size + float(extra or 0) * UNITS["pounds"][1]}
    return {}
