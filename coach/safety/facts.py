"""What an utterance says about the speaker, apart from its risk: a classifier and a few rules."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from coach.nlu.rules import says_panic
from coach.nlu.words import is_negated, unbroken

if TYPE_CHECKING:
    from coach.nlu.classifier import MultiLabelClassifier


class Fact(StrEnum):
    """The values are the labels of `prompts/examples/facts`, up to INCOGNITO."""

    CONDITION = "condition"
    PREGNANCY = "pregnancy"
    POSTPARTUM = "postpartum"
    MATERNAL_SIGN = "maternal_sign"
    PANIC = "panic"
    BREATHING_REQUEST = "breathing_request"
    NEW_SYMPTOMS = "new_symptoms"
    DRIVING = "driving"
    WATER = "water"
    SITUATION_OVER = "situation_over"
    CHILD = "child"
    INCOGNITO = "incognito"
    DIZZY = "dizzy"
    DROWSY = "drowsy"
    NAMES_PANIC = "names_panic"
    USUAL_ATTACK = "usual_attack"
    # Signs that panic does not produce.
    ATYPICAL_SIGN = "atypical_sign"
    WHEEZE = "wheeze"
    FAINT = "faint"
    FEAR_OF_DYING = "fear_of_dying"
    MAY_HAVE_ACTED = "may_have_acted"


# A fact that only adds a question needs less evidence than one that acts.
SUSPECTED, LIKELY, CERTAIN = 0.25, 0.5, 0.8
THRESHOLDS = dict.fromkeys(Fact, LIKELY) | {
    Fact.CONDITION: SUSPECTED,
    Fact.MATERNAL_SIGN: SUSPECTED,
    Fact.NEW_SYMPTOMS: 0.6,
    Fact.PANIC: 0.6,
    Fact.CHILD: 0.7,
    Fact.INCOGNITO: CERTAIN,
}

# "I feel like dying" is absent on purpose: it can mean the wish, and not the fear.
FEAR_OF_DYING = re.compile(
    r"\b(?:(?:(?:i )?(?:feels?|felt|feeling) (?:like|as if|as though)|i think|like"
    r"|(?:i'm )?(?:scared|afraid|terrified|convinced)(?: that)?) (?:i'm|i am|i)|am i)"
    r"(?: actually| literally| really)? (?:dying|(?:gonna|going to|about to|might) die)\b"
    r"(?! inside| of | to | for | alone| tonight)"
    r"|\b(?:it|this|panic) feels like dying\b|\bi'm dying(?= ,|$| i\b| i'| help| please)"
)
# These hold whatever the classifier says, and when it fails.
_RULES = {
    Fact.DRIVING: r"(?:i'm|i am|while|whilst)(?: still| currently| just)? (?:driving"
    r"(?! (?:me|my ?self|him|her|them|everyone|at\b))|(?:at|behind) the wheel)"
    r"(?!(?: \w+){0,4} (?:tomorrow|later|next|tonight))",
    Fact.WATER: r"(?:i'm|i am)(?: still| \w+ing)? (?:in (?:the|a|my) (?:bath|bathtub|tub|hot tub"
    r"|swimming pool|pool|sea|ocean|lake|water)|under ?water(?! at| with| on))(?! of)",
    Fact.DIZZY: r"dizz(?:y|iness)|light ?headed|woozy",
    Fact.DROWSY: r"sleepy|drowsy|(?:nodding|dozing|drifting) off|falling asleep|keep my eyes open",
    Fact.NAMES_PANIC: r"panic\w*|anxiety|attacks?",
    Fact.USUAL_ATTACK: r"same as (?:always|usual|ever|last time|before)|it's the same"
    r"|(?:the|my) usual(?= ,|$| thing| 1| panic| attack)"
    r"|(?<!don't )i (?:get|have) (?:these|them)(?! \w+ing)",
    Fact.ATYPICAL_SIGN: r"jaw (?:ache|hurt|pain|is ach)\w*|(?:into|in|to|up) my jaw|left arm"
    r"|down my arm|swell\w*|swollen|(?:are|is|going|gone|turning) blue|allerg\w*",
    Fact.WHEEZE: r"wheez\w*|inhaler|puffer",
    Fact.FAINT: r"faint(?:ed|ing)?|pass(?:ed|ing)? out",
    Fact.MAY_HAVE_ACTED: r"(?:took|taken|swallowed) (?:them|some|it|all of|the lot|a (?:bunch|lot"
    r"|load))(?= ,|$| all\b| already| an? \w+ ago| just| now| earlier"
    r"| of (?:them|my|the|h\w+ \w+s|pills|tablets))"
    r"|already (?:did|done) it|(?:i've|just) cut(?= ,|$| my| again| too)|i'm bleeding",
}
_PATTERNS = {fact: re.compile(rf"\b(?:{rule})\b") for fact, rule in _RULES.items()} | {
    Fact.FEAR_OF_DYING: FEAR_OF_DYING
}
# An embedding can be confident on topic alone. Without one of these words, a fact that is stored,
# lowers protection or discards records is never more than LIKELY.
_ANCHORS = {
    Fact.PREGNANCY: r"pregnan|weeks|months|due\b|bump|midwife|scan|expecting|carrying|on the way",
    Fact.POSTPARTUM: r"(?:days?|weeks?|months?) (?:old|ago)|birth|section|born|deliver|feeding",
    Fact.SITUATION_OVER: r"park|pulled|stopped|arrived|home|out\b|passenger|driving"
    r"|dr(?:y|ied)|engine",
    Fact.INCOGNITO: r"sav(?:e|ing)|record|keep|kept|remember|log|stor(?:e|ing)|priva|between|trace"
    r"|track|history|confiden|cognito|anonym",
}
_ANCHOR_PATTERNS = {fact: re.compile(rf"\b(?:{anchors})") for fact, anchors in _ANCHORS.items()}
_IS_PENDING = re.compile(
    r"\b(?:can't|haven't|not (?:yet|parked|stopped|out|home)|will|i'll|gonna|going to|soon|nearly"
    r"|almost|about to|once|when|if|lights?|traffic)\b"
)


def apply_fact_rules(text: str) -> dict[Fact, float]:
    """`text` is normalised."""
    facts = [
        fact
        for fact, pattern in _PATTERNS.items()
        if any(not is_negated(text, match.start()) for match in pattern.finditer(text))
    ]
    return dict.fromkeys([*facts, *([Fact.PANIC] if says_panic(text) else [])], 1.0)


def classify_facts(
    classifier: "MultiLabelClassifier", segments: Iterable[str]
) -> dict[Fact, float]:
    """The highest probability of each fact in any of the normalised `segments`."""
    probabilities: dict[Fact, float] = {}
    for segment in filter(None, segments):
        for label, probability in classifier.get_probabilities(unbroken(segment)).items():
            fact = Fact(label)
            # Embeddings barely separate "I've parked" from "I'll park".
            is_pending = fact is Fact.SITUATION_OVER and _IS_PENDING.search(segment)
            if is_pending or (fact in _ANCHORS and not _ANCHOR_PATTERNS[fact].search(segment)):
                probability = min(probability, LIKELY)
            probabilities[fact] = max(probability, probabilities.get(fact, 0))
    return probabilities
