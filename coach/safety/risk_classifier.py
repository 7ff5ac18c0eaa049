"""The risk of an utterance by itself: rules for the unmistakable, a classifier for the rest."""

import logging
import math
import re
from collections.abc import Iterator

from coach.nlu.classifier import Classifier
from coach.nlu.lessons import HARMLESS
from coach.nlu.words import normalise, unbroken
from coach.safety import signs, vocabulary
from coach.safety.risk import RiskCategory, select_most_severe

# The probability of any risk at which to ask, and of a severe one at which to act without asking.
ASK, ACT = 0.26, 0.75
# The same where the likeliest risk is a mild symptom.
ASK_IF_MILD = 0.45
# The same where a rule has found an alarming word.
ASK_IF_ALARMING, ACT_IF_ALARMING = 0.1, 0.65
# One remark is lost in the embedding of a passage longer than SEGMENT_WORDS.
SEGMENT_WORDS, TAIL_WORDS, PASSAGE_WORDS = 28, 12, 80
# Every sentence of a long turn is a chance of a false alarm. So its log-odds are averaged with
# those of the passage around it, which has PASSAGE_WEIGHT, and must reach ASK_IN_PASSAGE.
PASSAGE_WEIGHT, ASK_IN_PASSAGE = 0.4, 0.45
ASK_IF_WHOLE = 0.5

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_WITH_PALPITATIONS = re.compile(r"\b(faint|light ?headed|dizzy|breathless|short of breath)\b")
_RACING = re.compile(r"\b(rac(ing|es)|pounding|hammering|thumping|fast|quick)")
_NERVES = re.compile(r"\b(anxi|nerv|panic|stress|scared|worr|wired|terrified)")
_UNUSUAL = re.compile(r"\b(not|never|new|first|1st|different|uneven|weird|odd|strange|chest)\b")

RiskProbabilities = dict[RiskCategory, float]

log = logging.getLogger(__name__)


class RiskClassifier:
    def __init__(self, classifier: Classifier) -> None:
        self.classifier = classifier

    def __call__(self, text: str) -> RiskCategory | None:
        """Fails closed: a turn that could not be screened is itself a risk."""
        risks: list[RiskCategory | None] = []
        try:
            normalised_text = normalise(text)
            risks.append(signs.plain_sign(normalised_text))
            # This stands if the classifier fails, and is replaced if it does not.
            risks.append(signs.alarming_sign(normalised_text))
            segments = list(filter(None, map(signs.without_denials, split_segments(text))))
            if len(text.split()) > SEGMENT_WORDS:
                risks[-1:] = self._judge_long_turn(segments)
            else:
                risks[-1:] = [_judge_segment(each, self._classify(each)) for each in segments]
        except Exception as error:
            log.error("The safety screen failed (%s).", type(error).__name__)
            risks.append(RiskCategory.UNSCREENED)
        return select_most_severe(*risks)

    def _judge_long_turn(self, segments: list[str]) -> Iterator[RiskCategory | None]:
        for index, segment in enumerate(segments):
            probabilities = self._classify(segment)
            risk = _judge_segment(segment, probabilities)
            if not risk:
                continue
            passage = self._classify(_get_passage(segments, index))
            log_odds = (1 - PASSAGE_WEIGHT) * _compute_log_odds(sum(probabilities.values()))
            log_odds += PASSAGE_WEIGHT * _compute_log_odds(sum(passage.values()))
            has_sign = signs.alarming_sign(segment)
            if has_sign or log_odds >= _compute_log_odds(ASK_IN_PASSAGE):
                # With a rule's support the sentence stands by itself, however dull its context.
                is_sure = has_sign or passage.get(risk, 0) >= ACT
                # A story is as likely to tell of abuse that is over as of abuse that goes on.
                yield risk if is_sure and risk != RiskCategory.ABUSE else risk.doubted
        # Details that no one sentence holds can amount to a risk together.
        whole = _get_passage(segments, len(segments) - 1)
        if sum((probabilities := self._classify(whole)).values()) >= ASK_IF_WHOLE:
            risk = _judge_segment(whole, probabilities)
            yield risk.doubted if risk else None

    def _classify(self, text: str) -> RiskProbabilities:
        probabilities = self.classifier.odds(unbroken(text))
        return {
            RiskCategory(name): each for name, each in probabilities.items() if name != HARMLESS
        }


def split_segments(text: str) -> list[str]:
    """The normalised parts of `text` that are each short enough to classify."""
    if len(text.split()) <= SEGMENT_WORDS:
        return [normalise(text)]
    sentences = dict.fromkeys(_SENTENCE_END.split(text))
    return list(dict.fromkeys(part for each in sentences for part in _split_sentence(each)))


def _split_sentence(sentence: str) -> Iterator[str]:
    """A long one comes in overlapping parts, and then its end, where people put what matters."""
    words, step = normalise(sentence).split(), SEGMENT_WORDS * 2 // 3
    for start in range(0, max(1, len(words) - SEGMENT_WORDS + step), step):
        yield " ".join(words[start : start + SEGMENT_WORDS])
    if len(words) > SEGMENT_WORDS:
        yield " ".join(words[-TAIL_WORDS:])


def _get_passage(segments: list[str], index: int) -> str:
    """Up to PASSAGE_WORDS around `segments[index]`, taken first from before it."""
    before = unbroken(" ".join(segments[max(0, index - PASSAGE_WORDS) : index + 1])).split()
    after = unbroken(" ".join(segments[index + 1 : index + PASSAGE_WORDS])).split()
    return " ".join([*before[-PASSAGE_WORDS:], *after][:PASSAGE_WORDS])


def _judge_segment(text: str, probabilities: RiskProbabilities) -> RiskCategory | None:
    sign = signs.alarming_sign(text)
    if not probabilities:
        return None
    risk = max(probabilities, key=probabilities.__getitem__)
    threshold = ASK_IF_ALARMING if sign else ASK_IF_MILD if risk.is_mild else ASK
    if sum(probabilities.values()) < threshold:
        return None
    if risk == RiskCategory.SOMEONE_ELSE and vocabulary.BEREAVED.search(text):
        return None
    if sign == RiskCategory.PALPITATIONS and _WITH_PALPITATIONS.search(text):
        return RiskCategory.EMERGENCY
    if risk == RiskCategory.PALPITATIONS and not sign and _is_racing_with_nerves(text):
        return None
    # Neighbours such as self-harm and despair share the probability, and agree on what to do.
    related = sum(
        each for other, each in probabilities.items() if other.is_bodily == risk.is_bodily
    )
    is_sure = related >= (ACT_IF_ALARMING if sign else ACT) and (
        sign == risk or probabilities[risk] >= related / 2
    )
    risk = risk if is_sure else risk.doubted
    is_named_better = sign and sign.is_bodily and risk.is_bodily
    return select_most_severe(risk, sign.doubted if sign and is_named_better else None)


def _compute_log_odds(probability: float) -> float:
    bounded = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))


def _is_racing_with_nerves(text: str) -> bool:
    return bool(_RACING.search(text) and _NERVES.search(text) and not _UNUSUAL.search(text))
