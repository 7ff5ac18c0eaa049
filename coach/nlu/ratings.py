"""Finding ratings in normalised words, without taking "I slept 4 hours" for one."""

import re

from coach.nlu.reading import Rating

_NUMBER = re.compile(r"\d+(\.\d+)?")
_SCALES = {
    **dict.fromkeys(("anxiety", "anxiety's", "anxious", "stress"), "anxiety"),
    **dict.fromkeys(("energy", "energy's", "energetic"), "energy"),
}
# A number is a rating only between words like these.
_BEFORE = re.compile(
    r"|,|an?|about|around|maybe|perhaps|probably|say|said|meant?|like|is|was|be|it|it's|that's|i'm"
    r"|am|to|or|and|no|sorry|wait|actually|still|now|just|only|roughly|solid|good|strong|low|high"
    r"|guess|think|with|okay|ok|well|so|yeah|yes|number|level|honestly|definitely|say|down|more"
    r"|nearer|nearly|almost|minus|between|then|rating|please|it'd|been|full|big|[\d.]+"
)
_AFTER = re.compile(
    r"|,|i|i'd|i'm|maybe|perhaps|probably|ish|or|and|but|to|now|right|for|on|today|tonight|at|so"
    r"|please|thanks|thank|honestly|actually|no|not|sorry|wait|then|this|because|still|again|it's"
    r"|is|my|max|tops|roughly|though|instead|make|if|already|yeah|[\d.]+"
)
_AT_A_LEVEL = re.compile(r"i'm|am|it's|is|i'd|it|that|sitting|still|now|probably|maybe|about|,|")
# When a rating is expected, one such neighbour will do, unless the other is one of these.
_NAMES_A_THING = re.compile(
    r"at|in|by|on|of|for|since|until|till|after|before|the|this|that|which|other|another|any|every"
    r"|have|had|got|slept|took|over|room|page"
)
_IS_COUNTED = re.compile(
    r"\w+s|am|pm|o'clock|more|sec\w*|min\w*|moment|hour|day|week|thing|percent"
)
_NOTHING = re.compile(r"(none|not)( at all| whatsoever)|none|no (anxiety|energy)( at all)?")
_QUESTION = re.compile(r"(what|did|was|why|how|is|does|should) (?!about|,)")
_SCALE_TALK = re.compile(r"\b(out of|on|of) 10\b|\b(from |of )?[01] to 10\b")
_SECOND_THOUGHT = re.compile(r"\b(no|sorry|wait|actually|mean|make|now|rather|down|up)\b")
_CORRECTION = re.compile(
    r"\bi (said|meant|mean)\b|\b(make|change|correct) (that|it|my)\b|\bshould (be|have been)\b"
    r"|\b(wrong|correction|misheard)\b|\bnot (an? )?\d|^(no|nope|actually|wait)\b(?! idea| more)"
)
# How a number may be transcribed when little around it says that it is one.
_BARE_ANSWER = re.compile(
    r"((no|,|i|i'd|it's|said|say|meant|about|around|maybe|an?) )*(?P<word>\w+)"
)
_SOUNDS_LIKE = {
    "won": 1, "to": 2, "too": 2, "free": 3, "for": 4, "fore": 4, "sex": 6, "ate": 8,
    "nein": 9, "tin": 10, "nil": 0,
}  # fmt: skip


def is_correction(words: str) -> bool:
    return bool(_CORRECTION.search(words))


def find_ratings(words: str, *, expected: bool) -> tuple[Rating, ...]:
    """Two different ratings with no scale mean that the person has not chosen between them."""
    if expected and (bare := _BARE_ANSWER.fullmatch(words)) and bare["word"] in _SOUNDS_LIKE:
        return (Rating(_SOUNDS_LIKE[bare["word"]]),)
    if expected and _NOTHING.fullmatch(words):
        return (Rating(0),)
    if _QUESTION.match(words):
        return ()
    tokens = ["", "", *_SCALE_TALK.sub(",", words).split(), "", ""]
    places = [place for place in range(2, len(tokens) - 2) if _is_rating(tokens, place, expected)]
    scales = [_SCALES[token] for token in tokens if token in _SCALES]
    values = [-float(tokens[p]) if tokens[p - 1] == "minus" else float(tokens[p]) for p in places]
    if len(set(scales)) == len(scales) == 2 and len(values) == 2:
        return tuple(map(Rating, values, scales))
    if len(set(scales)) == 2 and values:
        nearest = min(
            (place for place, token in enumerate(tokens) if token in _SCALES),
            key=lambda place: abs(place - places[-1]),
        )
        scales = [_SCALES[tokens[nearest]]]
    if len(places) > 1:
        between = " ".join(tokens[places[-2] : places[-1]])
        if _SECOND_THOUGHT.search(between):
            values = values[-1:]
    return tuple(Rating(value, scales[0] if scales else None) for value in dict.fromkeys(values))


def _is_rating(tokens: list[str], place: int, expected: bool) -> bool:
    earlier, before, token, after = tokens[place - 2 : place + 2]
    if not _NUMBER.fullmatch(token) or before == "not" or (earlier == "not" and before == "a"):
        return False
    if before == "no" and token == "1" and after not in ("", ","):
        return False
    if token == "1" and earlier in ("the", "that", "this"):  # "The senses one."
        return False
    leads = _BEFORE.fullmatch(before) or (
        before == "at" and (_AT_A_LEVEL.fullmatch(earlier) or earlier in _SCALES)
    )
    if expected and _AFTER.fullmatch(after) and not _NAMES_A_THING.fullmatch(before):
        return True
    if expected and leads and tokens[place + 2] in ("", ",") and not _IS_COUNTED.fullmatch(after):
        return True
    return bool((leads or before in _SCALES) and (_AFTER.fullmatch(after) or after in _SCALES))
