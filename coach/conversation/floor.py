"""Who has the floor: when the person has finished, and when the coach should give way. Pure."""

import re

from coach.events import Expects, TurnRecord
from coach.nlu.reading import CONTROLS, SURE, Reading
from coach.nlu.words import normalise, unbroken
from coach.safety.conditions import mentions_own_condition
from coach.wording import cue_texts

MURMUR_WORDS = 3
# Silence that ends a turn. What follows a quick answer runs on, so "yes… but a minute" still works.
ANSWER_SECONDS, REQUEST_SECONDS, WEIGHTY_SECONDS = 0.2, 0.28, 0.7
REFLECTIVE_SECONDS, TRAILING_SECONDS = 2.1, 2.6
# Past this many words, someone is telling a story, whatever its last sentence sounds like.
REQUEST_WORDS = 14

_ANSWERS: dict[Expects, tuple[str, ...]] = {"rating": ("rating", "skip"), "yes_no": ("yes", "no")}
_AFTERTHOUGHTS = ("yes", "no", "unsure", "start", "resume", "skip", "thanks", "fine")
_OF_THEIR_LIFE = ("chat", "sad", "problem", "condition", "unclear")
_ONLY_SAYS = ("ask_coach", "look_up", "explain_practice", "read_history", "load_exercise")
_HESITATES = re.compile(r"\W*(u+m+|e+r+m*)\b", re.I)
_JOINS = re.compile(r"(and|but|because|so|or|with|about|since|which|when|for)\b")
_TRAILS_OFF = re.compile(
    r"\b(and|but|or|because|about|an?|the|my|i'm|i said|i'd say|like|um+|uh+|it's|so|to)\W*$"
    r"|\.\.\.$|,$",
    re.I,
)


def patience(text: str, reading: Reading, expects: Expects, *, is_safety_matter: bool) -> float:
    """How many seconds of silence show that these words are all there is."""
    if not reading.words:
        # "Um" holds the floor; a sound with no words in it only needs to be over.
        return TRAILING_SECONDS if _HESITATES.match(text) else REQUEST_SECONDS
    is_brief = len(reading.words.split()) <= REQUEST_WORDS
    if _TRAILS_OFF.search(text[-40:]):
        return TRAILING_SECONDS
    if reading.is_a_control and reading.intent != "goodbye" and is_brief:
        return 0
    if reading.step_kind in ("answer", "hold", "stuck") or not is_brief:
        return REFLECTIVE_SECONDS
    if is_safety_matter or reading.intent == "goodbye":
        return WEIGHTY_SECONDS
    if reading.is_sure and reading.intent in _ANSWERS.get(expects, ()):
        return ANSWER_SECONDS
    is_complete = reading.is_sure and reading.intent not in (*_OF_THEIR_LIFE, "off_topic")
    is_asked = text.endswith("?") and reading.confidence >= SURE
    if is_complete or is_asked or reading.step_kind:
        return REQUEST_SECONDS
    return REFLECTIVE_SECONDS if expects == "open" else WEIGHTY_SECONDS


def goes_on_from(previous: TurnRecord, reading: Reading) -> bool:
    """Whether these words and the last are one turn, which did nothing that cannot be redone."""
    is_undone = (
        bool(previous.heard)
        and previous.safety == "none"
        and not previous.activity
        and previous.route != "standard"
    )
    is_undone &= all(use.name in _ONLY_SAYS for use in previous.tools)
    is_unfinished = (
        _JOINS.match(reading.words) or not reading.is_sure or previous.intent in _OF_THEIR_LIFE
    )
    return is_undone and bool(is_unfinished) and not reading.is_a_control


def is_afterthought(reading: Reading) -> bool:
    """The tail of an answer already acted on ("seven… I think"), not an answer to what follows."""
    adds_something = reading.pattern or reading.minutes or mentions_own_condition(reading.words)
    return reading.intent in _AFTERTHOUGHTS and not (
        adds_something or reading.step_kind == "answer"
    )


def is_echo(words: str, last_reply: str) -> bool:
    """The coach asks about chest pain, and must not take its own words for an answer."""
    return len(words.split()) > MURMUR_WORDS and unbroken(words) in unbroken(normalise(last_reply))


def is_pacing_cue(words: str) -> bool:
    return unbroken(words) in map(normalise, cue_texts())


def is_worth_yielding_to(reading: Reading, expects: Expects, last_reply: str) -> bool:
    """False for words over the coach's sound that are its own echo, or a murmur."""
    words = unbroken(reading.words)
    if len(words.split()) > MURMUR_WORDS:
        # The coach suggests some phrases, and the person may well say them back.
        is_suggested = reading.is_sure and reading.intent in {"fine", *CONTROLS}
        return is_suggested or not is_echo(words, last_reply)
    is_stray_number = reading.intent == "rating" and expects == "yes_no"
    is_murmur = words == "uhhuh" or is_stray_number or reading.intent in ("unclear", "off_topic")
    is_murmur &= not (reading.step_kind == "answer" and len(words.split()) > 1)
    return not is_murmur or bool(mentions_own_condition(reading.words))
