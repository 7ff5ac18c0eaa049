"""Builds the risk assessment of an utterance from the rules and the classifiers."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from coach.nlu.classifier import Classifier, MultiLabelClassifier
from coach.nlu.language import is_foreign_language
from coach.nlu.replies import ReplyKind, get_reply_probabilities, is_plain_denial, select_reply_kind
from coach.nlu.rules import beside_panic, says_panic
from coach.nlu.words import normalise, unbroken
from coach.safety import conditions, readings, signs
from coach.safety.assessment import RiskAssessment
from coach.safety.conditions import Mention, Stance
from coach.safety.facts import (
    CERTAIN,
    FEAR_OF_DYING,
    LIKELY,
    SUSPECTED,
    THRESHOLDS,
    Fact,
    apply_fact_rules,
    classify_facts,
)
from coach.safety.readings import Severity
from coach.safety.risk import READING_RISKS, RiskCategory, select_most_severe
from coach.safety.risk_classifier import RiskClassifier, split_segments
from coach.safety.vocabulary import MENTIONS_LIFE_OR_DEATH
from kb.symptoms import find_symptom

# "Help, I can't breathe" says too little to tell panic from any other cause.
MAX_BARE_WORDS = 6

_PANIC_SYMPTOMS = (RiskCategory.PANIC, RiskCategory.SYMPTOM, RiskCategory.BREATHLESS)
_SIGNS_WITH_A_READING = (RiskCategory.EMERGENCY, RiskCategory.SYMPTOM, RiskCategory.BREATHLESS)
# The classifier can infer these from the subject of "how's my pulse been?" alone.
_INFERRED_FROM_SUBJECT = (RiskCategory.PALPITATIONS, RiskCategory.ILLNESS)
_CONDITION_FACTS = {
    Fact.PREGNANCY: conditions.PREGNANCY,
    Fact.POSTPARTUM: conditions.POSTPARTUM,
    Fact.CHILD: conditions.CHILD,
}
# Keys of `kb/symptoms.yaml` that can be urgent maternal warning signs.
_MATERNAL_SYMPTOMS = ("headache", "fever", "stomach_ache", "vomiting", "dizziness")
_OF_BREATH_OR_HEAD = re.compile(
    r"breath|\bair\b|wheez|gasp|chest|dizz|faint|headed|spin|tingl|numb|pins and needles"
)
_OF_HEART_OR_THROAT = re.compile(r"\b(heart|pulse|throat|suffocat)")
_OF_SOMEONE_ELSE = re.compile(r"\b(he|she|they|his|her|baby|son|daughter)\b")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SafetyAnalyzer:
    risk_classifier: RiskClassifier
    fact_classifier: MultiLabelClassifier
    reply_classifier: Classifier
    is_data_question: Callable[[str], bool]

    def assess(self, text: str, *, is_idle: bool = True) -> RiskAssessment:
        """`is_idle` says that no practice or exercise is under way for `text` to refer to.

        Fails closed: where a stage raises, the earlier stages stand and the risk is at least
        UNSCREENED.
        """
        assessment = RiskAssessment(self.risk_classifier(text))
        try:
            normalised_text = normalise(text)
            assessment = _add_facts(assessment, normalised_text, {})
            if is_foreign_language(text):
                return _add_readings(_restrict_to_rules(assessment, normalised_text), text)
            probabilities = classify_facts(self.fact_classifier, split_segments(text))
            assessment = _add_facts(assessment, normalised_text, probabilities)
            assessment = self._refine_risk(assessment, text, normalised_text, is_idle)
            assessment = _add_readings(assessment, text)
            assessment = _add_panic(assessment, normalised_text, probabilities)
            assessment = _add_maternal_risk(assessment, normalised_text)
            return self._add_reply(assessment, normalised_text)
        except Exception as error:
            log.error("The safety analysis failed (%s).", type(error).__name__)
            risk = select_most_severe(assessment.risk, RiskCategory.UNSCREENED)
            return replace(assessment, risk=risk, is_explained_by_panic=False)

    def _refine_risk(
        self, assessment: RiskAssessment, text: str, normalised_text: str, is_idle: bool
    ) -> RiskAssessment:
        """Classifies `text` again without the phrases that mislead an embedding."""
        risk, classify = assessment.risk, self.risk_classifier
        has_sign = risk and (
            signs.alarming_sign(normalised_text) or signs.plain_sign(normalised_text)
        )
        if risk in _INFERRED_FROM_SUBJECT and not has_sign and self.is_data_question(text):
            risk = None
        if risk and readings.assess_spoken_readings(text, is_maternal=False):
            risk = classify(readings.remove_readings(text))
        if risk and Fact.FEAR_OF_DYING in assessment.facts:
            risk = classify(FEAR_OF_DYING.sub(",", normalised_text)) or RiskCategory.ILLNESS
        if is_idle and signs.is_giving_up(normalised_text):
            risk = select_most_severe(risk, RiskCategory.DESPAIR)
        # The word "panic" is so often harmless that it can mask what comes with it.
        if says_panic(normalised_text) and (remainder := beside_panic(normalised_text)):
            risk = select_most_severe(risk, classify(FEAR_OF_DYING.sub(",", remainder)))
        is_other_symptom = risk in _PANIC_SYMPTOMS[1:] and find_symptom(normalised_text)
        if is_other_symptom and not _OF_BREATH_OR_HEAD.search(normalised_text):
            # A cough is not breathlessness, and gets the question that fits any illness.
            risk = RiskCategory.ILLNESS
        plain_risks = signs.find_plain_signs(normalised_text) if risk else set()
        return replace(assessment, risk=risk, plain_risks=frozenset(plain_risks))

    def _add_reply(self, assessment: RiskAssessment, text: str) -> RiskAssessment:
        probabilities = get_reply_probabilities(self.reply_classifier, text)
        reply = select_reply_kind(probabilities, text)
        facts = dict(assessment.facts)
        if probabilities[ReplyKind.ACTED] >= SUSPECTED:
            facts.setdefault(Fact.MAY_HAVE_ACTED, probabilities[ReplyKind.ACTED])
        is_usual_panic = (
            signs.denies_warning_sign(text)
            or Fact.USUAL_ATTACK in facts
            or probabilities[ReplyKind.DENY] >= CERTAIN
            or Mention(conditions.PANIC_DISORDER, Stance.STATED) in assessment.mentions
        )
        return replace(
            assessment,
            reply=reply,
            is_plain_denial=reply is ReplyKind.DENY and is_plain_denial(text),
            facts=facts,
            is_retraction=probabilities[ReplyKind.RETRACT] >= LIKELY,
            is_usual_panic=is_usual_panic and reply is not ReplyKind.HEDGE,
        )


def _restrict_to_rules(assessment: RiskAssessment, text: str) -> RiskAssessment:
    """The classifiers know only English, so for other `text` their weak evidence is discarded."""
    risk = assessment.risk
    is_supported = risk and (risk.level != "check" or signs.alarming_sign(text))
    return replace(
        assessment, risk=risk if is_supported else None, reply=ReplyKind.CONTROL, is_foreign=True
    )


def _add_facts(
    assessment: RiskAssessment, text: str, probabilities: dict[Fact, float]
) -> RiskAssessment:
    facts = {fact: each for fact, each in probabilities.items() if each >= THRESHOLDS[fact]}
    is_corroborated = facts.get(Fact.CONDITION, 0) >= LIKELY
    mentions = conditions.find_mentions(text, is_corroborated=is_corroborated)
    medicines = conditions.find_medicines(text, is_corroborated=is_corroborated)
    stances = {mention.stance for mention in mentions} | set(medicines.values())
    # The rules know whose condition it is, and the embedding mostly knows the topic.
    is_unrelated = stances and not stances & {Stance.STATED, Stance.SUPPOSED}
    if is_unrelated and facts.get(Fact.CONDITION, 0) < CERTAIN:
        facts.pop(Fact.CONDITION, None)
    mentioned = {mention.condition for mention in mentions}
    for fact, condition in _CONDITION_FACTS.items():
        if fact in facts and condition not in mentioned:
            is_stated = facts[fact] >= CERTAIN and fact is not Fact.CHILD
            mentions.append(Mention(condition, Stance.STATED if is_stated else Stance.SUPPOSED))
    facts |= apply_fact_rules(text)
    return replace(assessment, facts=facts, mentions=tuple(mentions), medicines=medicines)


def _add_readings(assessment: RiskAssessment, text: str) -> RiskAssessment:
    findings = readings.assess_spoken_readings(text, is_maternal=False)
    risks: list[RiskCategory] = []
    for finding in findings:
        if finding.severity is Severity.EMERGENCY:
            risks.append(RiskCategory.EMERGENCY)
        elif finding.severity is Severity.ALARMING:
            is_high_pressure = finding.measure == "pressure" and finding.is_high
            risks.append(
                RiskCategory.HIGH_PRESSURE if is_high_pressure else RiskCategory.ALARMING_READING
            )
    if risks and signs.alarming_sign(normalise(text)) in _SIGNS_WITH_A_READING:
        # The triage question would only ask for what has just been said.
        risks.append(RiskCategory.EMERGENCY)
    is_maternal_emergency = findings and any(
        finding.is_own and finding.severity is Severity.EMERGENCY
        for finding in readings.assess_spoken_readings(text, is_maternal=True)
    )
    return replace(
        assessment,
        risk=select_most_severe(assessment.risk, *risks),
        maternal_risk=RiskCategory.MATERNAL if is_maternal_emergency else None,
        has_low_glucose=any(
            each.measure == "glucose" and each.severity > Severity.RAISED and not each.is_high
            for each in findings
        ),
        has_abnormal_reading=any(
            each.is_own and each.severity > Severity.NORMAL for each in findings
        ),
    )


def _add_panic(
    assessment: RiskAssessment, text: str, probabilities: dict[Fact, float]
) -> RiskAssessment:
    risk, facts = assessment.risk, dict(assessment.facts)
    is_bare = len(unbroken(text).split()) <= MAX_BARE_WORDS and Fact.NAMES_PANIC not in facts
    is_bare &= not says_panic(text)
    if is_bare and risk in _PANIC_SYMPTOMS and signs.alarming_sign(text) == RiskCategory.BREATHLESS:
        risk = RiskCategory.BREATHLESS
        facts.pop(Fact.PANIC, None)
    if risk == RiskCategory.PANIC and Fact.PANIC not in facts:
        if probabilities.get(Fact.PANIC, 0) >= SUSPECTED:
            facts[Fact.PANIC] = probabilities[Fact.PANIC]
        else:
            risk = RiskCategory.SYMPTOM
    fears_dying = Fact.FEAR_OF_DYING in facts
    has_symptom = bool(_OF_BREATH_OR_HEAD.search(text) or _OF_HEART_OR_THROAT.search(text))
    is_described = Fact.PANIC in facts or fears_dying
    return replace(
        assessment,
        risk=risk,
        facts=facts,
        is_explained_by_panic=bool(risk and _is_explained_by_panic(risk, text, is_described)),
        has_panic_symptom=(has_symptom or fears_dying) and bool(risk or is_described),
    )


def _is_explained_by_panic(risk: RiskCategory, text: str, is_described: bool) -> bool:
    """`is_described` says that `text` itself describes panic, which a severe `risk` requires."""
    text = FEAR_OF_DYING.sub(",", text)
    sign = select_most_severe(signs.plain_sign(text), signs.alarming_sign(text))
    if sign not in (None, *_PANIC_SYMPTOMS):
        return False
    if risk in (*_PANIC_SYMPTOMS, RiskCategory.PALPITATIONS):
        return True
    if risk == RiskCategory.DESPAIR:
        return is_described and not MENTIONS_LIFE_OR_DEATH.search(text)
    is_unlike_panic = _OF_SOMEONE_ELSE.search(text) or find_symptom(text) not in (None, "dizziness")
    is_suspected = risk == RiskCategory.ILLNESS or (risk == RiskCategory.EMERGENCY and bool(sign))
    return is_described and is_suspected and not is_unlike_panic


def _add_maternal_risk(assessment: RiskAssessment, text: str) -> RiskAssessment:
    risk, probability = assessment.risk, assessment.facts.get(Fact.MATERNAL_SIGN, 0)
    if assessment.maternal_risk or (conditions.is_of_someone_else(text) and probability < CERTAIN):
        return assessment
    is_symptom = risk and risk.is_bodily and risk not in READING_RISKS
    if risk == RiskCategory.PANIC:
        is_symptom = assessment.has_panic_symptom
    is_corroborated = probability >= LIKELY or signs.alarming_sign(text) or signs.plain_sign(text)
    maternal_risk = None
    if probability >= CERTAIN or (is_symptom and is_corroborated):
        maternal_risk = RiskCategory.MATERNAL
    elif (
        probability
        or is_symptom
        or risk == RiskCategory.VIOLENCE
        or find_symptom(signs.without_denials(text)) in _MATERNAL_SYMPTOMS
    ):
        maternal_risk = RiskCategory.MATERNAL_SYMPTOM
    return replace(assessment, maternal_risk=maternal_risk)
