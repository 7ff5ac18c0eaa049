"""Which days a question selects, and which others it compares them with."""

from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from coach.health.data.plan import Selection
from coach.health.data.row import Row, Unanswerable
from coach.health.data.tokens import Token
from coach.nlu.periods import Period

USUAL_DAYS = 90


def selection_of(tokens: list[Token]) -> Selection:
    row, fields = Row(tokens), dict[str, Any]()
    periods, parts = {t.value for t in row.of("P")}, {t.value for t in row.of("Z")}
    if len(periods) > 1 or len(parts) > 1:
        raise Unanswerable
    if periods:
        fields["first_day"], fields["last_day"] = periods.pop()
    if fields.get("first_day") == date.min:
        del fields["first_day"]
    return Selection(
        **fields,
        activity=next((token.value[1] for token in row.of("A")), None),
        part_of_day=next(iter(parts), None),
        weekdays=tuple(sorted({day for token in row.of("Y") for day in token.value})),
        filters=tuple(each for token in row.of("F") for each in token.value.filters),
    )


def sides(row: Row, today: date) -> tuple[list[Token], list[Token]] | None:
    """Uses up the two sides of a comparison. What is said only once holds for both."""
    at = row.codes.rfind("V")
    later = Row(row[at + 1 :] if at >= 0 else [])
    is_with_usual = any(token.value[0] == "mean" for token in later.of("S"))
    is_with_previous = bool(later.of("K"))
    if row.find(r"[V&][WD]*!"):
        row.take("!WD")
    shared = row.of("PYZFA")
    for code in "AZYFP":
        pair = row.of(code)
        is_split = code != "F" or row.find("F[V&]+[WD]?F")
        if len(pair) == 2 and is_split and (pair[0].value != pair[1].value or code == "P"):
            first, second = pair
            if first.value == second.value:
                second = Token("P", _preceding(first.value), "")
            break
    else:
        candidates = row.of("P") if is_with_previous else row.of("YZF") or row.of("P")
        if not candidates:
            return None
        pair = [first := candidates[-1]]
        if first.code == "P" and first in later and first.value[1] < today:
            first, second = Token("P", _following(first.value, today), ""), first
        else:
            second = _rest(first, is_with_usual=is_with_usual)
    if is_with_previous:
        row.take("K")
    row.take("PYZFV&R")
    shared = [token for token in shared if all(token is not each for each in pair)]
    return [*shared, first], [*shared, second]


def _rest(side: Token, *, is_with_usual: bool) -> Token:
    other: object
    if side.code == "Y":
        other = tuple(set(range(7)) - set(side.value))
    elif side.code == "Z":
        other = "evening" if side.value == "morning" else "morning"
    elif side.code == "F":
        if len(side.value.filters) > 1:
            raise Unanswerable
        other = type(side.value)((side.value.filters[0].opposite,))
    elif is_with_usual or side.value[0] == side.value[1]:
        other = _preceding((side.value[0], side.value[0] + timedelta(USUAL_DAYS)), is_whole=False)
    else:
        other = _preceding(side.value)
    return Token(side.code, other, "")


def _preceding(period: Period, *, is_whole: bool = True) -> Period:
    """A week, month or year so far is set against the whole of the one before."""
    first, last = period
    if first == date.min:
        raise Unanswerable
    days, step = (last - first).days + 1, None
    if is_whole and days > 1:
        if first.weekday() == 0 and days <= 7:
            step = relativedelta(weeks=1)
        elif first.day == 1 and first.month == last.month:
            step = relativedelta(months=1)
        elif (first.month, first.day, first.year) == (1, 1, last.year):
            step = relativedelta(years=1)
    return first - (step or timedelta(days)), first - timedelta(1)


def _following(period: Period, today: date) -> Period:
    """What "than last month" is said of: the days since, or as many again up to today."""
    return max(period[1] + timedelta(1), today - max(period[1] - period[0], timedelta(6))), today
