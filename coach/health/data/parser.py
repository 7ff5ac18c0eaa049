"""From a question to a plan, on the device. Every word is used, or there is no plan."""

import re
from contextlib import suppress
from datetime import date, timedelta
from itertools import takewhile
from typing import Any

from pydantic import ValidationError

from coach.health.data.asked import Asked
from coach.health.data.comparing import selection_of, sides
from coach.health.data.conditions import Condition, gather_conditions
from coach.health.data.plan import COUNTS, Filter, Plan, Selection, Subject
from coach.health.data.row import Row, Unanswerable, subject_of
from coach.health.data.subjects import (
    CALENDAR,
    PRACTICES,
    SUBJECTS,
    WORKOUTS,
    is_event,
)
from coach.health.data.tokens import Token, spelled, tokenise
from coach.health.data.units import UNITS
from coach.nlu.periods import LATELY_DAYS

LONGEST_CHARACTERS = 600

_ASKS_WHAT = re.compile(r"(what(?! about)|how(?! about)|does|is|can)\b")
_IT = re.compile(r"\b(is|was|has|does|did) it\b|\bit's\b")
_COVERS_GROUND = re.compile(r"run|ran|cycled?|ridden|rode|sw[iau]m|hiked?")
_HOW_OFTEN = re.compile(r"\b(often|times|weekday|day of|frequent\w*|common\w*)\b")
_FOLLOWS_ON = re.compile(r"(?:okay |so |, )*(?:and|what about|how about)\b")


def parse(text: str, today: date, earlier: Plan | None = None, about: str | None = None) -> Plan:
    """`earlier` is the plan that "and last month?" goes on from, and `about` what "it" is."""
    if len(text) > LONGEST_CHARACTERS:
        raise Unanswerable
    row, words = Row(tokenise(text, today)), spelled(text)
    if unknown := row.of("?"):
        together = takewhile(
            lambda token: token.code == "?" and not token.gap, row[row.index(unknown[0]) + 1 :]
        )
        raise Unanswerable(" ".join(token.words for token in [unknown[0], *together][:3]))
    if not row.of("M") and (meant := _unnamed(words, row, about)):
        row.insert(0, Token("M", meant, ""))
    is_general = row.of("J") or (_ASKS_WHAT.match(words) and not row.of("SPKN"))
    if is_general and not (is_personal(words) or row.of("P") or _IT.search(words)):
        raise Unanswerable
    try:
        if earlier and _FOLLOWS_ON.match(words) and (plan := _changed(earlier, Row(row), today)):
            return plan
        return _Question(row, words, today).plan()
    except ValidationError:
        raise Unanswerable from None


def _unnamed(words: str, row: Row, about: str | None) -> str | None:
    if _IT.search(words) and row and not row.find("(?<!W)A"):
        return about
    if row.of("S") and not row.of("AU") and not any(each.value[1] for each in row.of("S")):
        return about or ("systolic" if "reading" in words else None)
    return None


def is_personal(words: str) -> bool:
    return bool(re.search(r"\b(i|my|mine)\b|(?<!tell )(?<!give )\bme\b", words))


def _changed(earlier: Plan, row: Row, today: date) -> Plan | None:
    row.take("&")
    if set(row.codes) - set("MAPY") or not row or earlier.versus or earlier.correlate_with:
        return None
    fields = earlier.model_dump()
    if named := row.take("MA"):
        subject = subject_of(named)
        is_same_figure = is_event(earlier.measure) and subject.measure == WORKOUTS
        fields |= {"activity": subject.activity} if is_same_figure else subject.model_dump()
        fields |= {"unit": None}
        if fields["statistic"] == "total" and SUBJECTS[fields["measure"]].kind != "total":
            fields["statistic"] = "mean"
    days = selection_of(_as_nights(row, fields["measure"], today))
    fields |= days.model_dump(exclude_defaults=True)
    if row and fields["statistic"] == "latest":
        fields["statistic"] = "mean"
    return Plan(**fields)


def _as_nights(tokens: list[Token], measure: str, today: date) -> list[Token]:
    """Last night ended today."""
    is_slept = SUBJECTS[measure].kind == "night" or measure in ("hrv", "resting_heart_rate")
    shifted = []
    for token in tokens:
        if is_slept and token.code == "P" and re.search(r"\bnight\b", token.words):
            first, last = token.value
            token = Token("P", (first + timedelta(1), min(last + timedelta(1), today)), "")
        elif is_slept and token.code == "Y" and token.words.endswith(" nights"):
            is_named = len(token.value) == 1
            token = Token("Y", ((token.value[0] + 1) % 7,) if is_named else token.value, "")
        shifted.append(token)
    return shifted


class _Question:
    def __init__(self, row: Row, words: str, today: date) -> None:
        self._row, self._words, self._today = row, words, today
        self._fields: dict[str, Any] = {}

    def plan(self) -> Plan:
        row = self._row
        self._tidy()
        gather_conditions(row)
        self._said = {token.value[0] for token in row.of("S")}
        self._implied = next((t.value[1] for t in row.of("S") if t.value[1]), None)
        self._asks_amount, self._units = bool(row.take("H")), row.of("U")
        if self._said == {"change"} and not self._asks_amount and not row.of("U"):
            self._said = {"trend"}
        is_relating = bool(row.of("LVR") or "trend" in self._said or row.find("[PYZ]&[PYZ]"))
        subject = (self._linked() if is_relating else None) or self._subject()
        row[:] = _as_nights(row, subject.measure, self._today)
        days = self._days(subject)
        if "correlate_with" not in self._fields or self._said:
            asked = Asked(self._said, self._words, self._asks_amount, "versus" in self._fields)
            self._fields |= asked.settled(row, subject, days)
        if self._fields.pop("is_about_lately", False):
            days = days.model_copy(update={"first_day": self._today - timedelta(LATELY_DAYS - 1)})
        if shifted := [t.words for t in row.of("K") if re.search("before|prior", t.words)]:
            raise Unanswerable(shifted[0])
        row.take("MAUSJDK")
        if leftover := [token for token in row if token.value != "and"]:
            raise Unanswerable(leftover[0].words if leftover[0].code in "NT" else "")
        unit = next((t.value for t in self._units if t.value in UNITS), None)
        if unit and self._fields["statistic"] not in COUNTS:
            self._fields["unit"] = unit
        return Plan(**days.model_dump() | subject.model_dump(exclude_none=True) | self._fields)

    def _tidy(self) -> None:
        row = self._row
        while row.codes.startswith("&"):
            del row[0]
        is_clock = any(t.value in ("bedtime", "wake_time") for t in row.of("M"))
        for index, token in enumerate(row):
            if token.code == "Q" and index == 0 and re.search(r"^when (i|my)\b", self._words):
                row[index] = Token("W", "when", token.words)
            elif is_clock and token.words == "latest":
                row[index] = Token("S", ("highest", None), token.words)
        if is_clock:
            row.take("Z")
            # Of a bedtime, "when" asks for the time.
            if not row.of("CK") and all(token.value[0] == "mean" for token in row.of("S")):
                row.take("Q")

    def _linked(self) -> Subject | None:
        """Two things set against each other: a correlation, or days with one and days without."""
        row = self._row
        if len(row.of("A")) == 2 and not row.of("L"):
            return None
        relative = [t for t in row.of("F") if _is_relative(t.value.filters[0])]
        subjects = _subjects(row)
        if relative and len(subjects) == 1 and not row.of("V"):
            row.remove(relative[0])
            other = relative[0].value.filters[0]
            subjects.insert(0, Subject(measure=other.measure, activity=other.activity))
        elif len(subjects) != 2 or not (row.of("L") or len({s.measure for s in subjects}) == 2):
            return None
        elif not row.of("L"):
            with suppress(Unanswerable):
                subject_of(row.of("MAU"), self._implied)
                return None
        is_directed = relative or re.search(r"affect|effect|impact|influenc|help", self._words)
        is_reversed = re.search(r"\b(affected|influenced) by|depend", self._words)
        if is_reversed or (not is_directed and SUBJECTS[subjects[0].measure].kind == "night"):
            subjects.reverse()
        if subjects[1].measure in (WORKOUTS, PRACTICES):
            subjects.reverse()
        first, second = subjects
        self._said -= {"trend", "mean", "total"}
        row.take("MALRVW&")
        if first.measure in (WORKOUTS, PRACTICES):
            did = Token("F", Condition((Filter(**first.model_dump()),)), "")
            row += [did, Token("V", "than", "")]
        else:
            self._fields |= {"correlate_with": first, "statistic": "mean"}
        return second

    def _subject(self) -> Subject:
        row = self._row
        named = row.of("MAU")
        kinds = {token.value for token in row.of("A")}
        if len(kinds) == 2 and row.of("VR") and all(kind for _, kind in kinds):
            ((table, _), _) = kinds
            named = [*row.of("MU"), Token("A", (table, None), "")]
        is_covered = any(_COVERS_GROUND.fullmatch(token.words) for token in row.of("A"))
        is_most = "highest" in self._said and is_covered and not _HOW_OFTEN.search(self._words)
        if is_most or ("best" in self._said and row.of("A")):
            self._implied = self._implied or "distance"
        if not row.of("MA") and (conditions := row.of("F")):
            first = conditions[0].value.filters[0]
            if first.test == "none":
                return Subject(measure=CALENDAR)
            measure = first.measure
            if is_event(measure) and first.test == "any":
                if self._asks_amount and conditions[0].value.lead == "days" and not named:
                    self._said.add("days")
                row.remove(conditions[0])
                return subject_of(
                    [*named, Token("A", (measure, first.activity), "")], self._implied
                )
            return Subject(measure=measure, activity=first.activity)
        if self._implied == "duration" and not named:
            self._implied = "sleep"
        if (
            not row.of("MA")
            and not self._implied
            and any("night" in t.words for t in row.of("DQG"))
        ):
            self._implied = "sleep"
        if [token.value for token in row.of("K")] == [-1] and row.of("A") and not row.of("QS"):
            self._implied = "duration"
        if "longest_streak" in self._said:
            self._implied = None
        return subject_of(named, self._implied)

    def _days(self, subject: Subject) -> Selection:
        row = self._row
        # "Did I sleep well?" asks how it went, and compares nothing.
        row[:] = [t for t in row if not (t.code == "R" and _is_a_verdict(t) and not row.of("FY"))]
        is_compared = bool(row.of("VL") or (row.of("R") and row.of("PYZF&")))
        is_compared |= "trend" in self._said and bool(row.of("F"))
        if row.of("R") and not row.of("VYZF") and len(row.of("A")) < 2 and len(row.of("P")) < 2:
            is_gradual = re.search(r"\b(get\w*|got\w*|becom\w+|since|over|been)\b", self._words)
            if is_gradual or not row.of("P"):
                is_compared, self._said = False, self._said | {"trend"}
        if is_compared and (both := sides(row, self._today)):
            row.take("L")
            self._said -= {"trend", "change"}
            self._fields["versus"] = selection_of(both[1])
            return selection_of(both[0])
        if "trend" in self._said:
            row.take("R&V")
        return selection_of(row.take("PYZF"))


def _subjects(row: Row) -> list[Subject]:
    """Each that is named, where an activity and its figure side by side are one."""
    found: list[list[Token]] = []
    for named in re.finditer(r"[MAU]", row.codes):
        token = row[named.start()]
        is_joined = named.start() and row[named.start() - 1].code in "MAU"
        if found and is_joined:
            with suppress(Unanswerable):
                subject_of([*found[-1], token])
                found[-1].append(token)
                continue
        found.append([token])
    subjects = []
    for tokens in found:
        with suppress(Unanswerable):
            subjects.append(subject_of(tokens))
    return list(dict.fromkeys(subjects))


def _is_relative(kept: Filter) -> bool:
    return kept.value is None and kept.test in ("<", ">")


def _is_a_verdict(token: Token) -> bool:
    return token.words in (
        "well",
        "badly",
        "poorly",
        "high",
        "low",
        "late",
        "early",
        "long",
        "a lot",
    )
