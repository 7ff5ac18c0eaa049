"""Grades a lab result by the threshold table and by the report's own critical flag."""

import re
from dataclasses import dataclass

from coach.journal.health import LabResult
from coach.nlu.vitals import METER_MAXIMUM, METER_MINIMUM, find_stated_vitals
from coach.safety.readings import Severity, assess_values
from kb.labs import find_lab, labs
from kb.reading_thresholds import convert_to_canonical, load_thresholds

_NUMBER = re.compile(
    r"(?i)[\s*!]*(?:(?P<above>[>≥\uff1e]|over|above|(?:greater|more) than)"
    r"|(?P<below>[<≤\uff1c]|under|below|less than))?\s*=?\s*"
    r"(?P<whole>\d{1,3}(?:,\d{3})+|\d+)(?:[.,](?P<fraction>\d+))?(?![\d/:-])"
)
# A limit stands for a value just beyond it.
_LIMIT_MARGIN = 0.01
_METER_LIMITS = {"hi": METER_MAXIMUM + _LIMIT_MARGIN, "lo": METER_MINIMUM - _LIMIT_MARGIN}


@dataclass(frozen=True)
class NumericResult:
    """`direction` is 1 for a lower limit such as ">600", -1 for an upper limit, and otherwise 0."""

    value: float
    direction: int = 0


def parse_numeric_result(result: LabResult) -> NumericResult | None:
    """Also reads a limit, and a number with a flag that the importer stored as text."""
    if result.value is not None:
        return NumericResult(result.value)
    if (limit := _METER_LIMITS.get(result.result.casefold())) and find_lab(
        result.test
    ) == "glucose":
        is_mmol = "mmol" in result.unit.casefold()
        factor = load_thresholds().measures["glucose"].units["mmol/L"].factor if is_mmol else 1
        return NumericResult(limit / factor, 1 if limit > METER_MAXIMUM else -1)
    if not (match := _NUMBER.match(result.result)):
        return None
    direction = bool(match["above"]) - bool(match["below"])
    value = float(f"{match['whole'].replace(',', '')}.{match['fraction'] or 0}")
    return NumericResult(value + direction * _LIMIT_MARGIN, direction)


def has_critical_flag(result: LabResult) -> bool:
    """In the flag column, or after the number in the result cell."""
    table = load_thresholds()
    flag_text = f"{result.flag} {result.result}".casefold()
    words = set(re.findall(r"(?<![a-z/])(?<!not )(?<!non-)(?<!non )(?:[a-z]+|!!)", flag_text))
    is_coded = result.flag.strip("()[] ").casefold() in table.critical_flag_codes
    return is_coded or not words.isdisjoint(table.critical_flags)


def assess_lab_result(result: LabResult, *, is_maternal: bool) -> tuple[Severity, bool]:
    """The severity, and whether the value is high. It is low only if a threshold says so."""
    severity, is_high = _assess_value(result, is_maternal=is_maternal)
    if severity < Severity.ALARMING and has_critical_flag(result):
        return Severity.ALARMING, True
    return severity, is_high


def _assess_value(result: LabResult, *, is_maternal: bool) -> tuple[Severity, bool]:
    normal = Severity.NORMAL, False
    if not (measure := find_lab(result.test)):
        # A report may list a vital sign or an INR as a test.
        mentions = find_stated_vitals(f"{result.test} is {result.result} {result.unit}")
        values = next((each.values for each in mentions if each.measure not in labs()), {})
        return assess_values(values, is_maternal=is_maternal)
    if not (number := parse_numeric_result(result)):
        return normal
    has_range = result.low is not None and result.high is not None
    if has_range and (result.low or 0) <= number.value <= (result.high or 0):
        # The report's range shows that this is another specimen or unit than the table's.
        return normal
    value = convert_to_canonical(measure, number.value, result.unit)
    if value is None and has_range:
        value = convert_to_canonical(measure, number.value)
    if value is None:
        return normal
    severity, is_high = assess_values({measure: value}, is_maternal=is_maternal)
    # "<500" does not show that a value is high.
    return normal if number.direction == (-1 if is_high else 1) else (severity, is_high)
