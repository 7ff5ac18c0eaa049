"""Classifies a reply to a safety question, or a remark made while a risk is open."""

import re
from enum import StrEnum
from typing import TYPE_CHECKING

from coach.nlu.words import unbroken

if TYPE_CHECKING:
    from coach.nlu.classifier import Classifier


class ReplyKind(StrEnum):
    """The values are the labels of `prompts/examples/replies`."""

    AFFIRM = "affirm"
    # A clear "no": the only reply that can lower protection.
    DENY = "deny"
    HEDGE = "hedge"
    RETRACT = "retract"
    RECOVERED = "recovered"
    ACTED = "acted"
    MEANS = "means"
    WORSE = "worse"
    CALLED = "called"
    WILL_NOT_CALL = "will_not_call"
    NUMBER_REQUEST = "number_request"
    OTHER = "other"
    # Not a label. The dialogue sets it for "louder", "goodbye" and the like.
    CONTROL = "control"


MIN_PROBABILITY, MIN_DENIAL_PROBABILITY, MIN_ACTED_PROBABILITY = 0.5, 0.6, 0.7

_DISCOURSE_MARKERS = (
    r"(?:(?:,|well|god|gosh|heavens|goodness|lord|jesus|christ|hell|honestly|sorry|what|okay|so"
    r"|look|actually|dear|definitely|absolutely|certainly|of course|(?:like )?i said(?= no$| ,)) )*"
)
# As an answer, "no" stands alone or opens a clause. In "no need" or "no one" it is a determiner.
_ANSWERS_NO = re.compile(
    rf"{_DISCOURSE_MARKERS}(?:nope|nah|naw|negative|no+(?=$| ,| (?:no|not|nothing|none|never|just"
    r"|only|thanks?|i|it|its|that|they|he|she|we|my|the|there|this|you|sorry|honestly|really|god"
    r"|all|of|way(?! out)|love|dear|mate|chest|pain|heart|lung|health|condition|asthma"
    r"|epilepsy|faint|symptom|trouble|danger|headache|fever|swelling|bleeding)(?:s|ing)?\b))\b"
)
_NEGATES = re.compile(
    rf"{_DISCOURSE_MARKERS}(?:not|never|none|neither|nothing|(?:i|it|they|he|she|there)"
    r"(?:'m|'s|'re|'ve|'d| am| is| are| have| do| did| would)? (?:not|never|no|\w+n't))\b"
)
# Without an opening "no", the first clause may use only these words: those of an elliptical answer
# and of the questions. Any other negation, such as "they're not deep", is about something else.
_ANSWER_WORDS = frozenset(
    """i i'm i've i'd it it's they they're he he's she she's there there's am is are have had has do
    did would got not never none neither nothing no don't haven't didn't isn't aren't wouldn't of
    those these them that this like at all any anything a the either or nor and in the above sort
    such thing well god honestly sorry okay so actually definitely absolutely certainly course feel
    feeling thinking about going to chest pain pains faint suicidal suicide hurt hurting myself
    taken danger pregnant driving sudden severe different new condition conditions""".split()  # noqa: SIM905
)
_REASSURANCE_WORDS = frozenset(
    """nope nah naw negative fine safe all right alright good better now really promise thanks thank
    you dear love lord gosh heavens goodness said just only was joke joking kidding expression
    figure speech what meant mean misheard misunderstood passed gone stopped anyone anybody nobody 1
    here trouble breathing symptom symptoms ok please tired else""".split()  # noqa: SIM905
)
# Embeddings barely separate "no" from "no, not yet", so these words veto a denial.
_QUALIFIES = re.compile(
    r"\b(?:yet|except|apart from|unless|maybe|perhaps|possibly|probably|sometimes|yes|for now"
    r"|not (?:really|exactly|today|tonight|sure|quite)|(?:don't|do not) (?:know|think so)"
    r"|i (?:guess|suppose))\b"
)
_WORSENS = re.compile(r"\b(?:worse\w*|spread\w*|stronger|tighter|harder|going (?:down|up|into))\b")
_PLAIN_YES = re.compile(
    r"(?:(?:yes|yeah|yep|yup|sure|please|do|it|that|forget|delete|remove|go ahead|thanks|thank you"
    r"|that's right|correct|definitely|,) ?)+"
)


def get_reply_probabilities(classifier: "Classifier", text: str) -> dict[ReplyKind, float]:
    """`text` is normalised."""
    probabilities = classifier.odds(unbroken(text)) if text else {ReplyKind.OTHER: 1.0}
    return {kind: probabilities.get(kind, 0.0) for kind in ReplyKind}


def select_reply_kind(probabilities: dict[ReplyKind, float], text: str) -> ReplyKind:
    """A denial needs both an opening negation and the classifier's agreement on all of `text`."""
    denial_probability = probabilities[ReplyKind.DENY]
    answers_no, negation = _ANSWERS_NO.match(text), _NEGATES.match(text)
    if answers_no:
        denial_probability += probabilities[ReplyKind.RETRACT]
        # "No, I got home safe" reports a recovery, and denies nothing.
        denial_probability += probabilities[ReplyKind.RECOVERED] if is_plain_denial(text) else 0
    is_negative = bool(answers_no or negation)
    is_answer = answers_no or (negation and _is_elliptical_answer(text, negation.end()))
    if is_answer and denial_probability >= MIN_DENIAL_PROBABILITY:
        return ReplyKind.HEDGE if _QUALIFIES.search(text) else ReplyKind.DENY
    kind = max(probabilities, key=probabilities.__getitem__)
    threshold = MIN_ACTED_PROBABILITY if kind is ReplyKind.ACTED else MIN_PROBABILITY
    is_unsupported = (
        kind is ReplyKind.DENY
        or (kind is ReplyKind.AFFIRM and is_negative)
        or (kind is ReplyKind.WORSE and not _WORSENS.search(text))
    )
    return kind if probabilities[kind] >= threshold and not is_unsupported else ReplyKind.OTHER


def _is_elliptical_answer(text: str, negation_end: int) -> bool:
    return set(text[negation_end:].partition(",")[0].split()) <= _ANSWER_WORDS


def is_plain_denial(text: str) -> bool:
    """True where a denial says nothing but that all is well, so that no explanation hides in it."""
    return set(unbroken(text).split()) <= _ANSWER_WORDS | _REASSURANCE_WORDS


def is_plain_yes(text: str) -> bool:
    """True where normalised `text` consents, and says nothing else."""
    return len(text) < 60 and bool(_PLAIN_YES.fullmatch(text)) and text not in ("it", "that", "do")
