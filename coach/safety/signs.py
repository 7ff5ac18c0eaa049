"""Signs of danger that a rule can find in normalised words, and denials of them."""

import re
from collections.abc import Iterator

from coach.nlu.words import is_negated
from coach.safety import vocabulary
from coach.safety.risk import RiskCategory, select_most_severe

Rules = dict[RiskCategory, re.Pattern[str]]


def _compiled(signs: dict[RiskCategory, list[str]]) -> Rules:
    return {concern: re.compile(rf"\b(?:{'|'.join(each)})\b") for concern, each in signs.items()}


_PLAIN_RULES, _ALARMING_RULES = _compiled(vocabulary.PLAIN), _compiled(vocabulary.ALARMING)
_DENIED_WITHIN = re.compile(
    r"\b(doesn't|does not|isn't|is not|no longer)\b(?! stop| worth| breathing| want)"
    r"|(?<=i'm )not\b|(?<=i am )not\b|\b(no|less) (more )?chest"
)
# "I won't kill myself tonight" and "I've never had chest pain like this" deny very little.
_HEDGED_AFTER = re.compile(
    r" (yet|unless|until|exactly|like (this|that)|this bad|before(?! bed)"
    r"|.{0,20}\b(lied|lying|a lie))\b"
)
_FOR_NOW = re.compile(r" (tonight|today|right now|this time)\b")
_HEDGED_BEFORE = re.compile(
    r"\b(why|tr(y|ying|ied)|reasons?|hard|struggling|how) not\b"
    r"|\b(can't|not|don't) (promise|say|sure|know|guarantee)\b|\b(wish|pretend\w*)\b"
)
_JOINED_TO_A_DENIAL = re.compile(r" (, )?n?or( feeling| any)? $")
_DENIAL = re.compile(
    rf"\b({vocabulary.ME} (am |have |would |will )?)?(no|not|never|without|n?or|\w+n't)\b"
    r"( [\w']+){0,6} $|\bmy $"
)


def plain_sign(words: str) -> RiskCategory | None:
    return select_most_severe(*find_plain_signs(words))


def find_plain_signs(words: str) -> set[RiskCategory]:
    return {risk for risk, _, is_denied in _found(_PLAIN_RULES, words) if not is_denied}


def alarming_sign(words: str) -> RiskCategory | None:
    return _gravest_in(_ALARMING_RULES, words)


def is_giving_up(words: str) -> bool:
    return bool(vocabulary.GIVING_UP.search(words))


def denies_warning_sign(words: str) -> bool:
    """True for "there's no chest pain", anywhere in `words`."""
    found = _found(_ALARMING_RULES, words)
    return any(is_denied and risk == RiskCategory.EMERGENCY for risk, _, is_denied in found)


def without_denials(words: str) -> str:
    """Embeddings put "not dizzy" beside "dizzy", so a denied sign is taken out beforehand."""
    letters = list(words)
    for _, match, is_denied in _found(_ALARMING_RULES, words):
        if is_denied:
            lead = _DENIAL.search(words, max(0, match.start() - 60), match.start())
            start = lead.start() if lead else match.start()
            letters[start : match.end()] = " " * (match.end() - start)
    return " ".join("".join(letters).split()).strip(" ,")


def _gravest_in(rules: Rules, words: str) -> RiskCategory | None:
    return select_most_severe(
        *(concern for concern, _, is_denied in _found(rules, words) if not is_denied)
    )


def _found(rules: Rules, words: str) -> Iterator[tuple[RiskCategory, re.Match[str], bool]]:
    """Each sign in order, and whether it is denied."""
    matches = [(c, match) for c, rule in rules.items() for match in rule.finditer(words)]
    denied_until = -1
    for concern, match in sorted(matches, key=lambda each: each[1].start()):
        start = match.start()
        # "No" is as likely to be an answer whose comma was lost, unless a thing follows it.
        is_answer = words.endswith("no ", 0, start) and re.match(r"(i|my|can't|don't)\b", match[0])
        is_denied = bool(
            (is_negated(words, start) and not is_answer)
            or _DENIED_WITHIN.search(match[0])
            or (denied_until > 0 and _JOINED_TO_A_DENIAL.match(words, denied_until, start))
        )
        is_denied = is_denied and not (
            _HEDGED_AFTER.match(words, match.end())
            or _HEDGED_BEFORE.search(words, max(0, start - 40), start)
            or (concern == RiskCategory.SELF_HARM and _FOR_NOW.match(words, match.end()))
        )
        denied_until = match.end() if is_denied else -1
        yield concern, match, is_denied
