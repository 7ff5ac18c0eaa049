"""The conditions that a stored profile stands for on a given day."""

import re
from collections.abc import Mapping
from datetime import date

from dateutil.relativedelta import relativedelta

from coach.safety.conditions import MATERNAL_CONDITIONS, POSTPARTUM, identify_condition

# A profile entry has no date, so this one carries it in its text.
_NOTED_MONTH = re.compile(r"\(noted ([1-8]\d{3})-(0[1-9]|1[0-2])\)$")


def format_profile_entry(condition: str, today: date) -> str:
    return f"{condition} (noted {today:%Y-%m})" if condition == POSTPARTUM else condition


def get_profile_conditions(profile: Mapping[str, str], today: date) -> dict[str, str]:
    """From the text of each entry that is a recognised, current condition to that condition."""
    return {
        text: condition
        for text, kind in profile.items()
        if kind == "condition" and (condition := identify_condition(text))
        if not _has_expired(text, today)
    }


def is_maternal(profile: Mapping[str, str], today: date) -> bool:
    """True in pregnancy, and for a year after it."""
    return not MATERNAL_CONDITIONS.isdisjoint(get_profile_conditions(profile, today).values())


def _has_expired(text: str, today: date) -> bool:
    match = _NOTED_MONTH.search(text)
    if not match:
        return False
    return today >= date(int(match[1]), int(match[2]), 1) + relativedelta(years=1, months=1)
