"""Finds vital signs and lab values in an utterance, by binding each figure to a measure's name."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from coach.nlu.vital_context import WINDOW_CHARACTERS, FigureContext
from coach.nlu.words import normalise
from kb.reading_thresholds import convert_to_canonical

PRESSURE = "pressure"

_NAMES = {
    "systolic": r"systolic|(?:top|upper|1 ?st) (?:numbers?|figure|1)",
    "diastolic": r"diastolic|(?:bottom|lower) (?:numbers?|figure|1)|the bottom(?='s| is| was| \d)",
    PRESSURE: r"(?<!tyre )(?<!tire )(?<!air )(?<!water )(?:blood )?pressures?|b ?p|cuff",
    "oxygen": r"(?:blood )?oxygen(?: sat\w*)?|sats|sets(?= are| were)|saturations?"
    r"|(?:sp ?|s p )?(?:o|(?<![\d.])(?<!\d )0) ?2(?: sat\w*)?"
    r"|satting|(?:pulse )?ox(?:imeter|y)?|finger (?:thing|clip|monitor|gadget)\w*"
    r"|(?:thing|clip|gadget|monitor|sensor)\w* on (?:my|his|her|the) finger",
    "resting_heart_rate": r"resting (?:heart ?rate|pulse|hr)(?: rate)?|rhr",
    "pulse": r"(?:heart|hart|part) ?(?:rates?(?! variab| recov)|beat)|pulse(?: rate)?"
    r"|(?<!\d )hr"
    r"|heart(?:'s| is| was)? (?:going|beating|racing|pounding|doing)",
    "breathing_rate": r"(?:breathing|breath|respiratory|respiration|resp) rate|respirations",
    "glucose": r"(?:blood )?(?:(?<!up )(?<!off )(?<!quit )sugars?|glucose)|bgl?"
    r"|(?:diabetic|type [12])(?=(?: ,| and)+ (?:my|the|i'm at)\b)|glucometer|dexcom|libre|cgm"
    r"|finger ?(?:prick|stick)|pricked my finger",
    "temperature": r"(?:body )?temp(?:erature)?|(?<!hay )fever|thermometer|burning up",
    "potassium": r"potassium",
    "sodium": r"sodium",
    "calcium": r"calcium(?! score)",
    "hemoglobin": r"ha?emoglobin(?! a ?1)",
    "platelets": r"platelets?",
    "creatinine": r"creatinine(?! clearance)",
    "inr": r"i ?n ?r",
}
_NAME = re.compile(
    r"\b(?:" + "|".join(f"(?P<{key}>{pattern})" for key, pattern in _NAMES.items()) + r")\b"
)
# Unit patterns, each with the measure that it implies if no name is bound, and its table key.
_UNITS = {
    r"percent|per cent": (None, "%"),
    r"bpm|beats(?: (?:a|per) min\w*)?": ("pulse", "bpm"),
    r"(?:breaths|times) (?:a|per) min\w*": (None, "breaths/min"),
    r"(?:degrees? )?(?:c|celsius|centigrade)": (None, "C"),
    r"(?:degrees? )?(?:f|fahrenheit)": (None, "F"),
    r"degrees?": (None, ""),
    r"(?:mmols?|millimol\w*)(?: (?:per )?(?:l|lit\w+))?": (None, "mmol/L"),
    r"(?:mg|milligrams) (?:per )?(?:dl|decilit\w+)": (None, "mg/dL"),
    r"mm ?hg": (None, "mmHg"),
}
_UNIT = "|".join(f"({pattern})" for pattern in _UNITS)
# "One forty-eight" is normalised to "1 48", and "one oh four" to "1 4".
_DIGIT_GROUPS = r"[1-6] (?:0 \d|\d\d)|1 \d"
_FIGURE = re.compile(
    rf"(?<![\w.])(?P<number>(?:3[4-9]|4[0-2]) \d(?![\d.])|(?:{_DIGIT_GROUPS}|\d{{1,6}})(?:\.\d+)?)"
    rf"(?P<decade> s)?\b(?: (?:{_UNIT})\b)?"
)
_OTHER_UNIT = re.compile(
    r" (?:(?:or|to) \d+ )?(?:sec\w*|min|mins|minutes?|h|hrs?|hours?|days?|nights|weeks?|months?"
    r"|years?|times|am|pm|[ap] , m|o'clock|out of \d+|g|grams?|mg|milligrams?"
    r"|mcg|units?|lit(?:re|er)s?"
    r"|l|ml|\w*spoons?|cubes?|lumps?|cups?|tablets?|pills?|calories|steps|points|k|km|miles?"
    r"|kilos?|kg|pounds|lbs|psi|dollars|quid|st|nd|rd|th|people|higher|lower|more|less"
    r"|of (?:the|my|them))\b"
)
_LINK = (
    r"(?:'s|levels?|readings?|numbers?|count|results?|monitor|meter|machine|is|are|was|were|has"
    r"|have|had|been|be|being|says?|said|saying|reads?|reading|show\w*|came|come|coming|back|out|in|into"
    r"|at|of|as|to|on|drop\w*|dip\w*|fell|fall\w*|crash\w*|spik\w+|shot|jump\w*|ris\w+|rose|climb\w*"
    r"|went|gone|going|goes|got|getting|hit|hits|hitting|reach\w*|sitting|running|hovering|stuck"
    r"|stay\w*|keeps?|down|up|only|just|about|around|roughly|nearly|almost|like|maybe|over|under"
    r"|above|below|now|right|still|currently|already|again|really|very|way|so|high|low|mid|a|the"
    r"|today|tonight|yesterday|this|last|morning|afternoon|evening|night|earlier|rest|resting"
    r"|dangerously|critically|extremely|sky|too|quite|pretty|super"
    r"|fasting|measur\w+|registered|all|day|between|from|won't|go|get|,)"
)
# The figure directly follows the name, or follows a pronoun or conjunction that refers back to it.
_DIRECT_GAP = re.compile(rf"(?:'s)?(?: {_LINK})* ")
_ANAPHORIC_GAP = re.compile(
    r"\b(?:(?:its?|they|that|which|mine|reading|meter|monitor|machine|watch|result)(?:'s|'re)?"
    rf"|(?:and|but) (?:now|got|then)|(?:i'm|i am) (?:\w+ )?(?:at|to)|i got|says|said|reads"
    r"|no wait|i mean)"
    rf"(?: {_LINK})* $|\d(?: percent)? (?:down |up )?(?:to|then|now) $"
    # A copula in the name's own clause, as in "my sugar after lunch was".
    r"|^(?: (?!and\b|but\b|when\b|so\b)[\w']+){1,6} (?:is|was) $"
)
# A new subject between the name and the figure takes over the pronoun.
_TOPIC_CHANGE = re.compile(
    r"\b(?:age|weight|weigh|stress|anxiety|mood|pain|energy|score|battery|time|cost|price|hrv"
    r"|variability|cholesterol|a ?1 ?c|birthday|intake|diet)\b"
)
_CLOCK_TIME = re.compile(r"\b(?:at|since|around|by|until) $")
_PAIR = re.compile(
    r"(?<![\w.])(?P<upper>\d{2,3}) (?P<separator>over |on |by |, |slash |)(?:a )?"
    r"(?P<lower>\d{2,3})\b(?!\.| percent| out of)"
)
_PRESSURE_CUE = re.compile(
    r"\b(?:pressures?|b ?p|cuff|readings?|monitor|measured|machine|systolic)\b"
)
_SPLIT_PRESSURE = re.compile(
    r"(?<![\w.])[12][ .](?:0 \d|\d\d?)(?= (?:over|on|slash) (?:a )?\d)"
    r"|(?<=\d over )1[ .](?:0 \d|\d\d?)\b|(?<=\d on )1 \d\d\b"
)
# STT writes the "-ty" of a number as "to", and a leading "two" as "to".
_MISHEARD_TENS = re.compile(
    r"(?<![\w.])(?:(?P<hundreds>[12])0)?(?P<tens>[2-9]) to (?P<ones>[1-9])\b(?!\.)"
)
_MISHEARD_TWO = re.compile(r"\btoo? ([1-5]\d)(?= over 1\d\d\b)")
_METER_LIMIT = re.compile(
    r"\b(?:meter|glucometer|dexcom|libre|cgm|(?:sugar|glucose) monitor)"
    r"(?:'s| is| was| just| only| now| keeps| still)* (?:says?|said|saying|reads?|reading|show\w*"
    r"|flashing|displays?) (?:just )?(?:(?P<high>hi|high|h i)|lo|low|l o)\b(?! batt)"
)
# A glucose meter displays HI above 600 mg/dL and LO below 20.
METER_MAXIMUM, METER_MINIMUM = 600, 20
_LOW_CUE = re.compile(r"\b(?:low|hypo|only|dropped|down to|fell|crashed)\b")
_BREATHING_CUE = re.compile(r"\b(?:breath\w*)\b")
_DETERMINER = re.compile(r"\b(?:(?:my|the|an?|his|her) )*$")


@dataclass(frozen=True)
class VitalMention:
    """`values` is keyed by measure, in canonical units. `span` indexes the normalised text."""

    measure: str
    values: dict[str, float]
    span: tuple[int, int]
    is_own: bool
    is_from_earlier_day: bool
    is_pregnancy_named: bool
    time_scope: str


@dataclass(frozen=True)
class _Candidate:
    values: dict[str, float]
    context: FigureContext
    span: tuple[int, int]


def get_reading_measure(table_measure: str) -> str:
    """The two figures of a pressure are one reading."""
    return PRESSURE if table_measure in ("systolic", "diastolic") else table_measure


def rewrite_symbols(text: str) -> str:
    """Spells out the punctuation in figures that `normalise` would discard."""
    text = re.sub(r"(?<=\d\d) ?/ ?(?=\d\d)(?!10\b)", " slash ", text)
    text = re.sub(r"(?i)\b(thir|for|fif|six|seven|eigh|nine)ties\b", r"\1ty s", text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    return re.sub(r"(?<=\d),(?=\d\b)", ".", text).replace("%", " percent ")


def join_pressure_digits(normalised_text: str) -> str:
    """Rewrites "1 28 over 1 5" as "128 over 105"."""
    return _SPLIT_PRESSURE.sub(
        lambda match: _join_digits(match[0].replace(".", " ")), normalised_text
    )


def find_pressure_pairs(normalised_text: str) -> list[re.Match[str]]:
    """Pairs with groups `upper` and `lower` that read as a pressure, even an implausible one."""
    cue_ends = [match.end() for match in _PRESSURE_CUE.finditer(normalised_text)]
    pairs, position = [], 0
    while pair := _PAIR.search(normalised_text, position):
        separator = pair["separator"].strip()
        if separator in ("", ","):
            index = bisect_left(cue_ends, pair.start())
            is_pair = index > 0 and _is_linked(normalised_text, cue_ends[index - 1], pair.start())
        else:
            # Without a cue, "70/30" is more often a ratio than a pressure.
            minimum = {"over": 50, "slash": 90}.get(separator)
            is_pair = bool(cue_ends) or (minimum is not None and int(pair["upper"]) >= minimum)
        if is_pair := is_pair and not _OTHER_UNIT.match(normalised_text, pair.end()):
            pairs.append(pair)
        position = pair.end() if is_pair else pair.end("upper")
    return pairs


def find_stated_vitals(text: str) -> tuple[VitalMention, ...]:
    """The plausible readings that `text` reports as taken, in order."""
    return _parse_vitals(text)[1]


def remove_stated_vitals(text: str) -> str:
    normalised_text, mentions = _parse_vitals(text)
    if not mentions:
        return normalise(text)
    parts, position = [], 0
    for start, end in (mention.span for mention in mentions):
        parts.append(_DETERMINER.sub("", normalised_text[position:start]))
        position = max(position, end)
    remainder = " ".join(" ".join([*parts, normalised_text[position:]]).split())
    return re.sub(r"(, )+", ", ", remainder).strip(" ,")


def _parse_vitals(text: str) -> tuple[str, tuple[VitalMention, ...]]:
    text = join_pressure_digits(normalise(rewrite_symbols(text)))
    text = _MISHEARD_TWO.sub(r"2\1", _MISHEARD_TENS.sub(_repair_tens, text))
    names = list(_NAME.finditer(text))
    pairs = list(_bind_pressure_pairs(text, names))
    candidates = [*pairs, *_bind_figures(text, names, pairs), *_find_meter_limits(text)]
    candidates.sort(key=lambda candidate: candidate.span)
    return text, tuple(filter(None, map(_create_mention, candidates)))


def _repair_tens(match: re.Match[str]) -> str:
    """Rewrites "8 to 4" as "84" only where it cannot be a range."""
    text = match.string
    names = list(_NAME.finditer(text[max(0, match.start() - WINDOW_CHARACTERS) : match.start()]))
    is_two_digit_measure = names and names[-1].lastgroup in ("oxygen", "pulse", "temperature")
    is_misheard = (
        match["hundreds"] or is_two_digit_measure or text.startswith(" over ", match.end())
    )
    if is_misheard and not _OTHER_UNIT.match(text, match.end()):
        return "".join(match.groups(""))
    return match[0]


def _create_mention(candidate: _Candidate) -> VitalMention | None:
    context, (measure, value) = candidate.context, next(iter(candidate.values.items()))
    subject = context.find_subject()
    is_excluded = (
        subject == "nonhuman"
        # The table's rates are for adults.
        or (subject == "infant" and measure in ("pulse", "breathing_rate"))
        or (measure == "pulse" and value >= 90 and context.is_during_exercise())
        or (measure == "breathing_rate" and context.is_during_exercise())
    )
    if is_excluded or not context.is_stated():
        return None
    return VitalMention(
        get_reading_measure(measure),
        candidate.values,
        candidate.span,
        subject == "speaker",
        context.is_from_earlier_day(),
        context.is_pregnancy_named(),
        context.get_time_scope(),
    )


def _bind_pressure_pairs(text: str, names: list[re.Match[str]]) -> Iterator[_Candidate]:
    for pair in find_pressure_pairs(text):
        upper = convert_to_canonical("systolic", float(pair["upper"]))
        lower = convert_to_canonical("diastolic", float(pair["lower"]))
        name = _find_adjacent_names(names, pair.start())[0]
        is_other_measure = name and name.lastgroup not in (PRESSURE, "systolic")
        if is_other_measure and name and _DIRECT_GAP.fullmatch(text, name.end(), pair.start()):
            continue
        if upper and lower and upper > lower:
            values = {"systolic": upper, "diastolic": lower}
            yield _create_candidate(text, values, None if is_other_measure else name, pair)


def _bind_figures(
    text: str, names: list[re.Match[str]], pairs: list[_Candidate]
) -> Iterator[_Candidate]:
    used_spans = [name.span() for name in names]
    used_spans += [(pair.context.value_start, pair.context.end) for pair in pairs]
    masked = list(text)
    for start, end in used_spans:
        masked[start:end] = "#" * (end - start)
    for figure in _FIGURE.finditer("".join(masked)):
        implied_measure, unit = next(
            (
                entry
                for entry, match in zip(_UNITS.values(), figure.groups()[2:], strict=True)
                if match
            ),
            (None, ""),
        )
        if _OTHER_UNIT.match(text, figure.end()) and not unit:
            continue
        previous, following = _find_adjacent_names(names, figure.start())
        bindings: list[tuple[str | None, re.Match[str] | None]] = []
        if previous and _is_linked(text, previous.end(), figure.start()):
            bindings.append((previous.lastgroup, previous))
        if following and _is_premodifier(figure, following):
            bindings.append((following.lastgroup, following))
        context = FigureContext(text, figure.start(), figure.start(), figure.end())
        if unit == "breaths/min" and _BREATHING_CUE.search(context.get_clause()):
            implied_measure = "breathing_rate"
        if implied_measure and _is_about_person(context):
            bindings.append((implied_measure, None))
        for measure, name in bindings:
            if values := _read_values(text, measure or "", name, figure, unit):
                yield _create_candidate(text, values, name, figure)
                break


def _is_premodifier(figure: re.Match[str], name: re.Match[str]) -> bool:
    """As in "a 104 fever" and "84 on my oximeter", and not "2 sugars"."""
    gap = name.string[figure.end() : name.start()]
    return gap in (" on my ", " on the ") or (gap == " " and name.lastgroup != "glucose")


def _is_about_person(context: FigureContext) -> bool:
    """Whether a figure with only a unit describes a body, not music or a pacing request."""
    clause = context.get_clause()
    is_personal = re.search(
        r"\b(?:i'm|i am|he's|she's|is (?:breathing|taking)|watch|fitbit|heart)\b", clause
    )
    return bool(is_personal) and not re.search(r"\b(?:music|song|playlist|tempo|metronome)", clause)


def _read_values(
    text: str, measure: str, name: re.Match[str] | None, figure: re.Match[str], unit: str
) -> dict[str, float]:
    """Empty if `figure` is not a plausible value of `measure`."""
    digits = figure["number"]
    context = FigureContext(text, name.start() if name else figure.start(), *figure.span())
    if re.fullmatch(r"\d\d \d", digits):
        # "Thirty-nine five" is a decimal only as a temperature.
        digits = digits.replace(" ", ".") if measure == "temperature" else digits[:2]
    # "In the eighties" is taken as the middle of that decade.
    value = float(_join_digits(digits)) + (5 if figure["decade"] else 0)
    is_clock_time = re.fullmatch(r"(?:\d|1[0-2])(?: [0-5]\d)?", figure[0]) and _CLOCK_TIME.search(
        context.get_prefix(figure.start())
    )
    if is_clock_time and name and not _has_copula(text[name.start() : figure.start()]):
        return {}
    if measure == PRESSURE:
        # A lone figure is the systolic only if it is too high to be anything else.
        measure = "systolic" if value >= 130 else ""
    elif measure == "temperature" and name and name[0] != "fever":
        prefix = context.get_prefix(name.start())
        is_possessed = re.search(r"\b(?:my|his|her|\w+'s) $", prefix)
        is_weather = name[0].startswith("temp") and prefix.endswith("the ")
        if is_weather or context.is_ambient(include_prefix=not is_possessed):
            return {}
    elif measure == "pulse" and unit == "breaths/min":
        unit = "bpm" if "times" in figure[0] else unit
    elif measure == "glucose" and not unit and value >= 20 and value.is_integer():
        # Meters show 20 to 33 in both units; a word such as "low" selects mg/dL.
        unit = "mg/dL" if _LOW_CUE.search(context.get_clause()) else ""
    canonical = convert_to_canonical(measure, value, unit)
    return {} if canonical is None else {measure: canonical}


def _has_copula(gap: str) -> bool:
    return bool(
        re.search(r"(?:'s|\b(?:is|are|was|were|sitting|stuck|in|back))(?: \w+)? \w+ $", gap)
    )


def _find_meter_limits(text: str) -> Iterator[_Candidate]:
    for match in _METER_LIMIT.finditer(text):
        context = FigureContext(text, match.start(), match.end() - 2, match.end())
        has_figure = re.match(r"(?: ,| at)? \d", text[match.end() : match.end() + 6])
        if not has_figure and not _PRESSURE_CUE.search(context.get_prefix(match.start())):
            value = METER_MAXIMUM if match["high"] else METER_MINIMUM
            yield _Candidate({"glucose": value}, context, match.span())


def _create_candidate(
    text: str, values: dict[str, float], name: re.Match[str] | None, figure: re.Match[str]
) -> _Candidate:
    start, end = figure.span()
    if name and name.start() > start:
        return _Candidate(
            values, FigureContext(text, start, start, name.end()), (start, name.end())
        )
    context = FigureContext(text, name.start() if name else start, start, end)
    # Words other than links between the name and the figure may be a symptom, so they stay.
    is_direct = name and _DIRECT_GAP.fullmatch(text, name.end(), start)
    return _Candidate(values, context, (context.start if is_direct else start, end))


def _find_adjacent_names(
    names: list[re.Match[str]], position: int
) -> tuple[re.Match[str] | None, re.Match[str] | None]:
    """The names before and after `position`, if they are within the window."""
    index = bisect_left(names, position, key=lambda name: name.start())
    previous, following = (
        name if name and abs(name.start() - position) <= WINDOW_CHARACTERS else None
        for name in (
            names[index - 1] if index else None,
            names[index] if index < len(names) else None,
        )
    )
    return previous, following


def _is_linked(text: str, name_end: int, figure_start: int) -> bool:
    if figure_start - name_end > WINDOW_CHARACTERS:
        return False
    gap = text[name_end:figure_start]
    return bool(
        _DIRECT_GAP.fullmatch(gap) or (_ANAPHORIC_GAP.search(gap) and not _TOPIC_CHANGE.search(gap))
    )


def _join_digits(digits: str) -> str:
    hundreds, _, remainder = digits.partition(" ")
    whole, point, fraction = remainder.replace(" ", "").partition(".")
    return f"{hundreds}{whole:0>2}{point}{fraction}" if remainder else digits
