"""The figures that a file can give, their units, and how large each can be."""

import re
import unicodedata
from functools import lru_cache

from coach.health.measures import ORDINARY_MEASURES

# Parts of active time that some vendors give apart.
EFFORTS = ("moderate_minutes", "vigorous_minutes")
UNIT_OF = (
    {name: measure.unit for name, measure in ORDINARY_MEASURES.items() if measure.unit != "clock"}
    | dict.fromkeys((*EFFORTS, "duration"), "min")
    | {"speed": "m/min", "elevation": "m", "heart_rate": "bpm", "bmi": "bmi", "stride": "m"}
)

# For each unit that is kept: the spellings of others, and what to multiply and divide them by.
_SPELLINGS: dict[str, dict[str, tuple[float, float]]] = {
    "min": {
        "m|mins?|minutes?": (1, 1),
        "h|hrs?|hours?|hh?mm(?:ss)?": (60, 1),
        "s|secs?|seconds?": (1, 60),
        "ms|millis|milliseconds?": (1, 60_000),
    },
    "m": {
        "m|met(?:er|re)s?": (1, 1),
        "kms?|kilomet(?:er|re)s?": (1000, 1),
        "cm": (1, 100),
        "mi|miles?": (1609.344, 1),
        "ft|feet": (0.3048, 1),
        "yds?|yards?": (0.9144, 1),
    },
    "m/min": {
        "m(?:per)?min": (1, 1),
        "m(?:per|p)?s": (60, 1),
        "km(?:per|p)?hr?|kph": (1000, 60),
        "mph|mihr?": (1609.344, 60),
    },
    "kg": {
        "kgs?|kilos?|kilograms?": (1, 1),
        "g|grams?": (1, 1000),
        "lbs?|pounds?": (0.45359237, 1),
        "st|stones?": (6.35029318, 1),
    },
    "kcal": {"k?cals?|(?:kilo)?calories": (1, 1), "kj|kilojoules?": (1, 4.184)},
    "mmHg": {"mmhg": (1, 1), "kpa": (760, 101.325)},
    "bpm": {"bpm|(?:count|beats|1)?(?:per)?min(?:ute)?": (1, 1)},
    "ms": {"ms|milliseconds?": (1, 1)},
    "%": {"percent(?:age)?|pct": (1, 1)},
    "breaths/min": {"br?pm|rpm|(?:count|breaths)?(?:per)?min(?:ute)?": (1, 1)},
    "ml/kg/min": {"mlkgmin|mlminkg": (1, 1)},
    "points": {"points|percent|0100|100": (1, 1)},
    "steps": {"steps|count": (1, 1)},
    "floors": {"floors|count": (1, 1)},
    "bmi": {"kgm2": (1, 1)},
}

# Wide enough for any person. A figure outside is a device's placeholder, or a slip.
_RANGES: dict[str, tuple[float, float]] = {
    "min": (0, 1500),
    "m": (0, 1_000_000),
    "m/min": (0, 100_000),
    "kg": (2, 650),
    "kcal": (0, 30_000),
    "bpm": (20, 300),
    "ms": (0.1, 1000),
    "%": (0, 100),
    "breaths/min": (2, 90),
    "ml/kg/min": (5, 100),
    "points": (1, 100),
    "steps": (0, 300_000),
    "floors": (0, 5000),
    "bmi": (8, 200),
    "systolic": (40, 350),
    "diastolic": (20, 250),
    "oxygen": (50, 100),
    "body_fat": (1, 80),
    "sleep_efficiency": (1, 100),
    "zone_minutes": (0, 3000),
    "duration": (0, 14_400),
    "elevation": (-20_000, 100_000),
    "heart_rate": (0, 300),
}
# Some files give these as a share of one.
_SHARES = ("oxygen", "body_fat", "sleep_efficiency")


@lru_cache(4096)
def squashed(text: str) -> str:
    """So that "Deep Sleep %", `deep_sleep_percent` and `deepSleepPercent` are one name."""
    text = unicodedata.normalize("NFKC", text[:200]).casefold().replace("%", "percent")
    return re.sub(r"[\W_]", "", text)


def spellings(field: str) -> str:
    """A pattern for every unit that the field can be given in."""
    return "|".join(_SPELLINGS[UNIT_OF[field]])


def is_unit(field: str, unit: str) -> bool:
    return _ratio(field, unit) is not None


def converted(field: str, value: float, unit: str) -> float:
    """With no unit, the value is already in ours."""
    if not (ratio := _ratio(field, unit)):
        raise ValueError(f"a unit that converts to {UNIT_OF[field]}")
    return value * (100 if field in _SHARES and value <= 1 else ratio[0]) / ratio[1]


def is_possible(field: str, value: float) -> bool:
    low, high = _RANGES.get(field) or _RANGES[UNIT_OF[field]]
    return low <= value <= high


@lru_cache(1024)
def _ratio(field: str, unit: str) -> tuple[float, float] | None:
    known = [("", (1, 1)), *_SPELLINGS[UNIT_OF[field]].items()]
    return next((ratio for form, ratio in known if re.fullmatch(form, squashed(unit))), None)
