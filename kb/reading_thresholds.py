"""The table of alarming readings, with the units in which each measure is reported."""

import re
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel

# Equivalent spellings of a unit, applied in order to its lower-case form without spaces.
_UNIT_ALIASES = {
    r"[µμ]|mc(?=[lm])": "u",
    r"^(°|º|deg(rees?)?)": "",
    r"^gm": "g",
    r"(?<=g)%$": "/dl",
    r"(mm3|cumm|cmm)$": "ul",
    r"^[x\u00d7*]?(10[\^*e]?[9⁹]/l|(10[\^*e]?[3³]|k|thou\w*|1000)/ul)$|^/nl$": "10^9/l",
    r"^cells/": "/",
}


class Unit(BaseModel, frozen=True, extra="forbid"):
    range: tuple[float, float]
    inferred_range: tuple[float, float] | None = None
    factor: float = 1
    offset: float = 0


class Threshold(BaseModel, frozen=True, extra="forbid"):
    """Exactly one of the four limits is set, in the measure's canonical unit."""

    severity: Literal["raised", "alarming", "emergency"]
    source: str
    maternal: bool = False
    below: float | None = None
    at_most: float | None = None
    at_least: float | None = None
    above: float | None = None

    @property
    def is_high(self) -> bool:
        return self.at_least is not None or self.above is not None

    def is_crossed_by(self, value: float) -> bool:
        return (
            (self.below is not None and value < self.below)
            or (self.at_most is not None and value <= self.at_most)
            or (self.at_least is not None and value >= self.at_least)
            or (self.above is not None and value > self.above)
        )


class MeasureThresholds(BaseModel, frozen=True, extra="forbid"):
    units: dict[str, Unit]
    rows: tuple[Threshold, ...]


class ThresholdTable(BaseModel, frozen=True, extra="forbid"):
    sources: dict[str, str]
    critical_flags: frozenset[str]
    critical_flag_codes: frozenset[str]
    measures: dict[str, MeasureThresholds]


@cache
def load_thresholds() -> ThresholdTable:
    text = files("kb").joinpath("reading_thresholds.yaml").read_text("utf-8")
    return ThresholdTable.model_validate(yaml.load(text, yaml.CBaseLoader))


def convert_to_canonical(measure: str, value: float, unit: str = "") -> float | None:
    """An empty `unit` is inferred from `value`.

    Returns None if the table lacks `measure` or `unit`, or `value` is implausible in that unit.
    """
    thresholds, unit_key = load_thresholds().measures.get(measure), _normalise_unit(unit)
    for name, candidate in thresholds.units.items() if thresholds else ():
        minimum, maximum = (not unit_key and candidate.inferred_range) or candidate.range
        if unit_key in ("", name.lower()) and minimum <= value <= maximum:
            return round((value - candidate.offset) * candidate.factor, 2)
    return None


def _normalise_unit(unit: str) -> str:
    key = "".join(unit.lower().split())
    for pattern, replacement in _UNIT_ALIASES.items():
        key = re.sub(pattern, replacement, key)
    return key
