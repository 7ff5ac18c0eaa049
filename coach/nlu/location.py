"""Finds where the speaker says that they are now, as opposed to a place that they mention."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from kb.help_lines import strip_subdivision
from kb.places import Place, load_places, strip_accents

MAX_NAME_TOKENS = 4
CONTEXT_TOKENS = 16


@dataclass(frozen=True)
class Location:
    # A key of `kb.help_lines.countries()`, or None for somewhere without help lines.
    country_code: str | None


class _Relation(IntEnum):
    """How the speaker relates to a place. The highest in a turn decides."""

    ABSENCE = 1
    RESIDENCE = 2
    PRESENCE = 3


@dataclass(frozen=True)
class _Mention:
    start: int
    end: int
    place: Place


# The patterns match lower-case tokens, each followed by a space. "," stands for any punctuation.
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,;:!?()\n\u2013\u2014]|\.(?![A-Za-z]\b\.)|(?<= )-")
_ADVERBS = (
    r"(?:(?:actually|currently|now|right|just|still|already|really|also|only|temporarily|recently"
    r"|finally|back|over|out|up|down|here|away|abroad|somewhere|all|um|uh|er|like|,) )*"
)
_BE = rf"(?:i'm|im|i {_ADVERBS}am|we're|we {_ADVERBS}are|(?:^|(?<=, )|(?<=but ))am) {_ADVERBS}"
_HAVE = rf"(?:i've|ive|i have|we've|we have) {_ADVERBS}"
_SUBJECT = rf"(?:i|we|(?:i'm|im|i am) from (?:\S+ ){{1,4}}(?:but|and)) {_ADVERBS}"
# What may come between "I'm" and the place: "alone", "at a hotel", "a student".
_CIRCUMSTANCE = (
    r"(?:(?:alone|stuck|stranded|home|homeless|located|staying|sitting|standing|lying|driving"
    r"|working|studying|travell?ing|holidaying|vacationing|backpacking|by myself"
    r"|(?:on|at|in|with|visiting|an?) "
    r"(?:(?!(?:to|with|from|about|of|for|who|that|and|but|phone|call|love|list) )\w+ ){0,2}"
    rf"(?!(?:phone|call|list) )\w+) {_ADVERBS}){{0,3}}"
)
_AREA = (
    r"(?:the )?(?:(?:(?:north|south|east|west)(?:east|west)?(?:ern)?|central|rural|upstate|downtown"
    r"|greater|sunny|county|co|state|city|middle|(?:small )?town|village|a|part|of|in|near|the) )*"
)
_IN = rf"(?:in|near|outside(?: of)?) {_AREA}"
_RELATION_PATTERNS = [
    (relation, re.compile(rf"(?<!\S)(?:{pattern})$"))
    for relation, pattern in (
        (
            _Relation.ABSENCE,
            rf"(?:{_BE}(?:not|no longer) {_ADVERBS}(?:living |based )?in|{_BE}outside(?: of)?"
            rf"|(?:i|we) (?:don't|dont|do not|no longer) {_ADVERBS}live in|^(?:no (?:, )?)?not in)"
            r" (?:the )?",
        ),
        (
            _Relation.PRESENCE,
            rf"{_BE}{_CIRCUMSTANCE}{_IN}|{_BE}(?:visiting|travell?ing around|touring) {_AREA}"
            rf"|here in {_AREA}|(?:my (?:location|country) is) {_AREA}"
            rf"|(?:{_BE}|^|, )(?:calling|ringing|phoning|writing|texting) (?:you )?from {_AREA}"
            rf"|(?:{_HAVE}|(?:i|we) just )(?:arrived|landed) {_IN}"
            rf"|(?:^|, )(?:currently|on holiday|on vacation|stuck|alone) {_IN}",
        ),
        (
            _Relation.RESIDENCE,
            rf"(?:{_SUBJECT}(?:live|living|reside|stay)|(?:{_BE}|^)(?:living|based)"
            rf"|{_HAVE}been living) {_ADVERBS}{_CIRCUMSTANCE}{_IN}"
            rf"|(?:{_HAVE}|(?:i|we) (?:just|recently) )(?:moved|emigrated) {_ADVERBS}to {_AREA}",
        ),
    )
]
# Before a statement, these make it hypothetical, habitual, future or someone else's belief.
_NON_ASSERTION = re.compile(
    r"\b(?:if|when|whenever|while|once|until|unless|time|tomorrow|next \w+|wish"
    r"|(?:imagin|pretend|dream|pictur|suppos)\w*"
    r"|(?:feels?|feeling|it's) like|as though|thinks|believes|(?:they|people) think|told \w+)"
    r" (?:that )?$"
)
_OTHER_TIME = re.compile(
    r"(?:(?:from|as of|starting) )?(?:tomorrow|next|soon|later|every|sometimes|often|twice"
    r"|in (?:my (?:head|mind|dreams?|imagination)|spirit|a (?:week|month|few)|\d)"
    r"|on (?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b"
)
# Any other word after a name may form a compound with it: "Reading class", "China Town".
_NAME_BOUNDARY = re.compile(
    r"$|(?:,|and|but|so|or|because|cos|though|tho|not|no|now|right|rn|atm|btw|here|today|tonight"
    r"|this|these|at|on|in|for|with|without|by|near|until|till|since|to|from|as|where|what|who|which"
    r"|how|can|could|do|please|pls|help|alone|any ?more|again|too|still|just|all|mate|area|state"
    r"|city|i|im|ive|we|my|it|its|there|whats|thanks|\w+ly|\w+ing)\b|, "
)
_QUALIFIER_GAP = re.compile(rf"(?:, )?(?:in {_AREA})?")
_ANSWER_PREFIX = re.compile(
    r"(?:(?:,|um|uh|er|oh|well|no|yes|yeah|ok|okay|sorry|actually|it's|its|i said|i mean|in) )*"
    + _AREA
)
_ANSWER_SUFFIX = re.compile(
    r"(?:(?:,|actually|now|right now|at the moment|currently|please|thanks|mate|sorry|though) )*"
)


def find_stated_location(
    text: str, *, is_expected: bool, current_code: str | None = None
) -> Location | None:
    """Returns None unless `text` states where the speaker is.

    With `is_expected`, a turn that is only a place name counts. `current_code` is the key of the
    help lines in use, which resolves an ambiguous name such as Perth.
    """
    text = strip_accents(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    # The full stop of an abbreviation ("U.S.", "St. Louis") is not punctuation.
    text = re.sub(r"(?i)\b([a-z]|st|co)\.", r"\1 ", text)
    cased_tokens = [token if token[0].isalnum() else "," for token in _TOKEN.findall(text)]
    tokens = [token.lower() for token in cased_tokens]
    statements: dict[_Relation, Place] = {}
    for mention in _merge_qualifiers(_find_mentions(tokens, cased_tokens), tokens):
        relation = _classify_relation(mention, tokens)
        if not relation and is_expected and _is_bare_answer(mention, tokens, current_code):
            relation = _Relation.PRESENCE
        if relation is _Relation.ABSENCE and not _covers_current(mention.place, current_code):
            continue
        if relation:
            statements[relation] = mention.place
    if not statements:
        return None
    relation = max(statements)
    if relation is _Relation.ABSENCE:
        return Location(None)
    return Location(_resolve_code(statements[relation], current_code))


def _join_tokens(tokens: list[str]) -> str:
    return "".join(f"{token} " for token in tokens)


def _find_mentions(tokens: list[str], cased_tokens: list[str]) -> Iterator[_Mention]:
    """Leftmost longest matches, so that New South Wales is not Wales."""
    places, next_start = load_places(), 0
    for start in range(len(tokens)):
        if start < next_start:
            continue
        for end in range(min(start + MAX_NAME_TOKENS, len(tokens)), start, -1):
            name = " ".join(tokens[start:end])
            if not (place := places.get(name)):
                continue
            has_article = tokens[start - 1 : start] == ["the"]
            if place.is_common_word and (has_article or cased_tokens[start].islower()):
                continue
            if name == "us" and cased_tokens[start] != "US":
                continue
            yield _Mention(start, end, place)
            next_start = end
            break


def _merge_qualifiers(mentions: Iterator[_Mention], tokens: list[str]) -> list[_Mention]:
    """Makes one mention of a place and the region after it: "London, Ontario"."""
    merged: list[_Mention] = []
    for mention in mentions:
        if (
            merged
            and mention.place.is_region
            and not merged[-1].place.is_country
            and _QUALIFIER_GAP.fullmatch(_join_tokens(tokens[merged[-1].end : mention.start]))
            and _ends_name(mention, tokens)
        ):
            previous = merged.pop()
            codes = (previous.place.codes & mention.place.codes) or mention.place.codes
            place = replace(mention.place, codes=codes, is_given_name=False)
            mention = _Mention(previous.start, mention.end, place)
        merged.append(mention)
    return merged


def _get_right_context(mention: _Mention, tokens: list[str]) -> str:
    return _join_tokens(tokens[mention.end : mention.end + CONTEXT_TOKENS])


def _ends_name(mention: _Mention, tokens: list[str]) -> bool:
    return bool(_NAME_BOUNDARY.match(_get_right_context(mention, tokens)))


def _classify_relation(mention: _Mention, tokens: list[str]) -> _Relation | None:
    if not _ends_name(mention, tokens) or _OTHER_TIME.match(_get_right_context(mention, tokens)):
        return None
    context_start = max(0, mention.start - CONTEXT_TOKENS)
    # The ellipsis stops "^" from matching at the start of a truncated context.
    left_context = "... " * bool(context_start) + _join_tokens(
        tokens[context_start : mention.start]
    )
    for relation, pattern in _RELATION_PATTERNS:
        if match := pattern.search(left_context):
            return None if _NON_ASSERTION.search(left_context[: match.start()]) else relation
    return None


def _is_bare_answer(mention: _Mention, tokens: list[str], current_code: str | None) -> bool:
    if len(tokens) > CONTEXT_TOKENS or (mention.place.is_given_name and current_code):
        return False
    # Alone in a turn, a common word is capitalised whatever it means: "Nice."
    return bool(
        not mention.place.is_common_word
        and _ANSWER_PREFIX.fullmatch(_join_tokens(tokens[: mention.start]))
        and _ANSWER_SUFFIX.fullmatch(_join_tokens(tokens[mention.end :]))
    )


def _covers_current(place: Place, current_code: str | None) -> bool:
    """Whether being outside `place` rules out the help lines in use."""
    return place.is_country and (current_code is None or current_code in place.codes)


def _resolve_code(place: Place, current_code: str | None) -> str | None:
    """Prefers `current_code`, then its country. None if the candidates' countries differ."""
    if current_code and current_code in place.codes | place.namesake_codes:
        return current_code
    current_country = current_code and strip_subdivision(current_code)
    local_codes = {
        code for code in place.codes if code and strip_subdivision(code) == current_country
    }
    codes = local_codes or place.codes
    if len(codes) == 1:
        return next(iter(codes))
    country_codes = {code and strip_subdivision(code) for code in codes}
    return country_codes.pop() if len(country_codes) == 1 else None
