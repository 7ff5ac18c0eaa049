"""Durations and breath patterns named in normalised words."""

import re
from collections.abc import Iterable
from functools import cache

from coach.nlu.words import is_negated, normalise, unbroken
from exercises.catalog import catalog

_N = r"\d+(?:\.\d+)?"
_AMOUNTS = {
    "quarter of an": 0.25, "half an": 0.5, "half a": 0.5, "a couple of": 2, "a couple": 2,
    "couple of": 2, "couple": 2, "a few": 3, "few": 3, "another": 1, "an": 1, "a": 1,
    "to": 2, "too": 2,
}  # fmt: skip
_DURATION = re.compile(
    rf"(?P<later>\b(?:in|for the last|past) )?\b(?P<amount>{_N}|{'|'.join(_AMOUNTS)})"
    r" (?:more |extra )?(?P<unit>min(?:ute)?|sec(?:ond)?|hour)s?\b(?P<half> and a half)?"
    r"(?P<ago> ago| from now| before| until| away)?"
)
_MINUTES_IN = {"min": 1.0, "sec": 1 / 60, "hou": 60.0}

_NAMES = {
    "cyclic-sigh": r"\b(?:cycl\w+|psych\w+|sick ?l\w+|physiological) (?:s[iy]\w*|psy\w*|sa\w+)"
    r"|\bcyclic\b|\bsighing\b|\b(?:the|a|double) sigh\b|\bsigh breath|\bdouble inhale",
    "box": r"\b(?:box\w*|square|fox|bucks|books?) breath|\b(?:do|try|start|use|to|want) box\b"
    r"|^box\b",
    "4-7-8": r"\b(?:4|for) ?7 ?(?:8|ate)\b",
    "slow": r"\b(?:slow(?: paced)?|coheren\w+|resonan\w+) breath|\bthe slow 1\b"
    r"|^(?:(?:let's )?(?:do|try) )?slow(?: for |$)",
    "forceful": r"\b[wv]h?im+ hoff?\b|\b(?:breathe? of fire|holotropic|tummo)\b"
    r"|\b(?:kapalabhati|bhastrika)\b"
    r"|\b(?:fast|rapid|bellows|fire|power)(?: deep)? breath(?:ing|s)\b"
    r"|\bhold(?: \w+){0,3} as long as",
}
_UNIT = r"(?: (?:sec(?:ond)?s?|counts?))?"
_PHASE = r"in(?:hale)?|out|exhale|hold|rest"
_PHASE_FIRST = re.compile(rf"\b({_PHASE})(?: it)?(?: for)?(?: a count of)? ({_N})\b(?! min| hour)")
_COUNT_FIRST = re.compile(rf"\b({_N}){_UNIT} ({_PHASE})\b(?! of)")
_BARE_COUNTS = re.compile(
    rf"\b{_N}(?: {_N}){{2,3}}\b(?! min)|\b{_N} {_N}(?= breath| pattern| as )"
    r"|\b\d{3,4}(?= breath| pattern)"
)
_LEVEL = re.compile(
    r"\bvolume\b(?: (?!by\b)[a-z]+){0,5} (\d{1,3})\b( percent)?(?! notch| min| sec)"
)
_SAVE = re.compile(
    r"\b(?:(?:save|remember|store)\b.*\bas|(?:call|name) (?:it|this|that)(?: 1| pattern)?) "
    r"(?!an? |\d|(quits|off)\b)(?:my )?(?P<name>[\w' ]+?)(?: pattern)?(?: please)?$"
)


def find_minutes(words: str) -> float | None:
    """How long to practise, which "in 10 minutes" and "in for 4 seconds" are not."""
    wanted = [
        match
        for match in _DURATION.finditer(unbroken(words))
        if not (match["later"] or match["ago"] or is_negated(unbroken(words), match.start()))
    ]
    for match in reversed(wanted):
        amount = _AMOUNTS.get(match["amount"]) or float(match["amount"])
        minutes = (amount + (0.5 if match["half"] else 0)) * _MINUTES_IN[match["unit"][:3]]
        if not match["unit"].startswith("sec") or amount >= 15:
            return minutes
    return None


def find_pattern(words: str, saved: Iterable[str]) -> str | None:
    """A built-in id, a saved name, seconds such as "4-0-6", or "forceful"."""
    names = _NAMES | {name: _saved_name(name) for name in saved}
    named = [
        (match.start(), name)
        for name, spelling in names.items()
        for text in (words, unbroken(words))
        for match in re.finditer(spelling, text)
        if (text == words or name == "4-7-8") and not is_negated(text, match.start())
    ]
    counts = _counts(unbroken(words))
    # Seconds beat a name, so that "box breathing, 5 5 5 5" gets fives.
    return counts or (max(named)[1] if named else None)


def find_level(words: str) -> int | None:
    """A volume in percent. Up to ten, people mean a scale of ten."""
    match = _LEVEL.search(unbroken(words))
    if not match or int(match[1]) > 100:
        return None
    return int(match[1]) * (10 if int(match[1]) <= 10 and not match[2] else 1)


def find_exercise(words: str) -> str | None:
    """By its id or one of its names. The last named wins, but for "this and then that"."""
    words = unbroken(words)
    named = [
        (match.end(), len(match[0]), exercise)
        for exercise, names in _exercise_names().items()
        for match in names.finditer(words)
        if not is_negated(words, match.start())
    ]
    if named and re.search(
        r"\b(then|followed by|after that)\b", words[min(named)[0] : max(named)[0]]
    ):
        return min(named, key=lambda each: (each[0], -each[1]))[2]
    return max(named)[2] if named else None


@cache
def _exercise_names() -> dict[str, re.Pattern[str]]:
    def any_of(names: list[str]) -> re.Pattern[str]:
        spellings = (re.escape(unbroken(normalise(name))) for name in names)
        return re.compile(rf"\b(?:{'|'.join(sorted(spellings, key=len, reverse=True))})\b")

    return {each.id: any_of([each.id, each.name, *each.called]) for each in catalog().values()}


def find_save_name(words: str) -> str | None:
    match = _SAVE.search(unbroken(words))
    return match["name"] if match else None


def _saved_name(name: str) -> str:
    """Needs asking for, so that a pattern called "evening" does not claim "good evening"."""
    name = re.escape(name)
    return rf"^{name}$|\b(?:do|try|start|use|run)(?: the| my)? {name}\b|\b{name} (?:pattern|breath)"


def _counts(words: str) -> str | None:
    phase_first = _PHASE_FIRST.findall(words)
    count_first = [(phase, count) for count, phase in _COUNT_FIRST.findall(words)]
    seconds: dict[str, str] = {}
    for phase, count in max(phase_first, count_first, key=len):
        phase = {"inhale": "in", "exhale": "out"}.get(phase, phase)
        seconds["rest" if phase == "hold" and "out" in seconds else phase] = count
    if "in" in seconds and "out" in seconds:
        return "-".join(seconds.get(phase, "0") for phase in ("in", "hold", "out", "rest"))
    bare = _BARE_COUNTS.search(words)
    if not bare or is_negated(words, bare.start()):
        return None
    return "-".join(bare[0].split() if " " in bare[0] else bare[0])
