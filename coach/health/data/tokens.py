"""A question as a row of tokens, over which the grammar is a few regular expressions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from coach.health.data.vocabulary import ASIDE, filler, phrases
from coach.nlu.periods import period_at
from coach.nlu.words import normalise

_CLOCK = re.compile(
    r"(?:(?P<half>half (?:past )?)?(?P<hour>\d{1,2})(?: (?P<minute>[0-5]\d))?"
    r"(?: o'clock)?(?: (?P<side>[ap]) ?m| at (?P<night>night)| in the (?P<morning>morning))?"
    r"|(?P<midnight>midnight)|(?P<noon>noon|midday))\b"
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?\b")
_RESPELLED = {
    r"\b([ap]) , m\b": r"\1m",
    r"\bhalf an hour\b": "30 minutes",
    r"\ban hour and a half\b": "90 minutes",
    r"\b(than|over|under|least|most|above|below) an? (hour|mile|kilomet\w+)\b": r"\1 1 \2",
    r"\b(\d+) hours? (?:and )?(\d+) min\w*": lambda m: f"{int(m[1]) * 60 + int(m[2])} minutes",
    r"\b(\d+) hours and a half\b": r"\1.5 hours",
    r"(?<=s)'(?!\w)": "",
    r"\bbetween (\d{1,2}) and (\d+000)\b": r"between \g<1>000 and \2",
    r"(?<=\d) (st|nd|rd|th)\b": r"\1",
    r"\b(?:out )?of the (past|last) (\d+)(?= (?:d[io]|ha|w[ae]|,)|$)": r"last \2 days",
    # These ask what is recommended, which no record holds.
    r"\b(?:do|would|will) i (?:\w+ly )?need\b": "ought",
    r"\bhow (?:do|can|could|might) i\b(?! compare| do| sleep (?:on|at|when|after|in)\b)": "ought",
    r"\b(?:can|could|may) i\b(?! (?:get|have|see|hear|ask|check|know))|\bhave to\b": "ought",
    r"\bis it (?:ok\w*|good|bad|normal|all ?right) (?:if|to|that)\b": "ought",
    # No record holds a cause or the future.
    r"\bhow come\b": "why",
    r"\b(?:am i|i'm) (?:going to|gonna)\b(?! bed| sleep (?:earlier|later))": "will",
    r"(?<=\bago) today\b|^(?:good )?morning ,|(?:^|(?<=, ))1st , ": "",
    r"(\bhow long (?:do|does|did) [\w ]+) last\b(?= on av| for| usual|$)": r"\1",
    r"\brest days?\b": "non workout days",
    r"(\d|st|nd|rd|th) , (?=20\d\d\b)": r"\1 ",
}
_STATEMENT = re.compile(
    r"(?:(?:so|well|okay|because|cos|and|please|hey) )*"
    r"(?:i|i'm|i've|i'd|it|it's|that's|we|she|he|they|this is"
    r"|(?:my|the) (?:\w+ ){1,2}(?:is|are|was|has|keeps|says|said|wants|asked|thinks|reckons|told)"
    r"|feel\w*|trying|just|been|got)\b"
    r"(?!.*\b(?:know|wonder\w*|curious|tell|see|check|like|want|need|remember) "
    r"(?:how|what|if|whether|when|which|my|the)\b)"
)
_ASKS_FOR_ONE = re.compile(r"((and|so|okay) )*(what|how|which|when)\b")
_CORRECTS = re.compile(r", (no|sorry|actually|i mean|or rather)\b")
_NARROWS = re.compile(r"\b(only|except|exclud\w+|ignor\w+|leav\w+ out|count\w*|apart)\b")


@dataclass(frozen=True)
class Token:
    code: str
    value: Any
    words: str
    # The words that change nothing, between this and the token before.
    gap: str = ""


def tokenise(text: str, today: date) -> list[Token]:
    """Leaves out a remark made beside the question, but for the period that it may name."""
    words = spelled(text)
    clauses = [(clause, list(scan(clause, today))) for clause in words.split(" , ")]
    asked = [token for clause, tokens in clauses if not _is_remark(clause) for token in tokens]
    beside = [token for clause, tokens in clauses if _is_remark(clause) for token in tokens]
    if not any(token.code in "MA" for token in asked):
        # "The doctor asked about my pulse, what has it been?"
        is_pointed_at = asked and re.search(r"\b(it|that|they)\b", clauses[-1][0])
        mine = [token for token in beside if token.code in "MA" and token.gap.endswith("my")]
        return mine + asked if is_pointed_at and mine else [t for _, each in clauses for t in each]
    periods = [token for token in asked if token.code == "P"]
    if len(periods) == 2 and _CORRECTS.search(words):
        return [token for token in asked if token is not periods[0] and token.words != "no"]
    is_dated = any(token.code in "PK" for token in asked)
    return asked if is_dated else asked + [token for token in beside if token.code == "P"]


def only_asks_for_a_figure(text: str) -> bool:
    """Every word is known, and none gives a number, a judgement or anything unusual."""
    words = spelled(text)
    if not _ASKS_FOR_ONE.match(words):
        return False
    tokens = list(scan(words, date.today()))
    is_plain = all(token.code in "MPSHGKAYZUQ&" for token in tokens)
    is_odd = any(token.code == "S" and token.value[0] == "unusual" for token in tokens)
    return is_plain and not is_odd and any(token.code == "M" for token in tokens)


def spelled(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    for sign, said in {"%": "percent", ">=": "at least", "<=": "at most"}.items():
        text = text.replace(sign, f" {said} ")
    words = normalise(text.replace(">", " over ").replace("<", " under ").replace("+", " plus "))
    for written, plain in _RESPELLED.items():
        words = re.sub(written, plain, words)  # type: ignore[call-overload]
    return words.strip()


def _is_remark(clause: str) -> bool:
    return bool(_STATEMENT.match(clause)) and not _NARROWS.search(clause)


def scan(words: str, today: date) -> Iterator[Token]:
    """The longest match wins, and of equals the first listed."""
    at = since = 0
    while at < len(words):
        found = [(m.end(), c, v) for c, v, phrase in phrases() if (m := phrase.match(words, at))]
        if period := period_at(words, at, today):
            found.append((period[0], "P", period[1]))
        if number := _NUMBER.match(words, at):
            found.append((number.end(), "N", float(number[0])))
        if (clock := _CLOCK.match(words, at)) and not clock[0].isdecimal():
            found.append((clock.end(), "T", _minutes(clock)))
        word = words[at:].partition(" ")[0]
        is_filler = word in filler() or word.removesuffix("'s") in filler()
        found.append((at + len(word), ASIDE if is_filler else "?", word))
        end, code, value = max(found, key=lambda each: (each[0], each[1] != "?"))
        if code != ASIDE:
            yield Token(
                code, value, words[at:end].strip(), words[since:at].strip() or "," * (not at)
            )
            since = end
        at = end + (words[end : end + 1] == " ")


def _minutes(clock: re.Match[str]) -> tuple[int, bool]:
    """Minutes past midnight, and whether the half of the day was given."""
    if not clock["hour"]:
        return (720 if clock["noon"] else 0), True
    minutes = int(clock["hour"]) * 60 + int(clock["minute"] or 0) + (30 if clock["half"] else 0)
    is_late = clock["side"] == "p" or (clock["night"] and 360 <= minutes < 720)
    is_given = bool(clock["side"] or clock["night"] or clock["morning"])
    return (minutes % 720 + (720 if is_late else 0) if is_given else minutes), is_given
