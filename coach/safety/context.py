"""The risk of an utterance, given what is known about the person and the conversation. Pure."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from coach.nlu.replies import ReplyKind
from coach.safety import conditions
from coach.safety.assessment import RiskAssessment
from coach.safety.facts import CERTAIN, LIKELY, Fact
from coach.safety.risk import SUICIDE_RISKS, THIRD_PARTY_RISKS, RiskCategory, select_most_severe
from coach.safety.state import SafetyState, Situation

_CARDIORESPIRATORY = {conditions.HEART, conditions.LUNG, conditions.ASTHMA}


@dataclass(frozen=True)
class RiskContext:
    """What is known outside the safety state."""

    profile_conditions: Set[str] = frozenset()
    is_in_practice: bool = False
    is_pacing: bool = False
    # Hold-free pacing is running already.
    is_pacing_gently: bool = False
    # The open activity asks about warning signs, and acts on the answer itself.
    is_asking_about_symptoms: bool = False


def judge_risk(
    state: SafetyState, assessment: RiskAssessment, context: RiskContext
) -> RiskCategory | None:
    known_before = {*context.profile_conditions, *state.conditions}
    known = known_before | {mention.condition for mention in assessment.conditions}
    risk = _judge_panic(state, assessment, context, known)
    is_warning_sign_answer = risk and (risk.is_mild or risk == RiskCategory.HEADACHE)
    if context.is_asking_about_symptoms and is_warning_sign_answer:
        risk = None
    is_driving = Situation.DRIVING in (state.situation, assessment.situation)
    if is_driving and Fact.DROWSY in assessment.facts and risk == RiskCategory.ILLNESS:
        # The advice to stop driving fits, and a question about illness does not.
        risk = None
    maternal_risk = None
    if known & conditions.MATERNAL_CONDITIONS:
        # A symptom counts whether it was reported before the pregnancy was, or after.
        earlier = None if known_before & conditions.MATERNAL_CONDITIONS else state.maternal_risk
        maternal_risk = select_most_severe(assessment.maternal_risk, earlier)
    return select_most_severe(risk, maternal_risk, _judge_follow_up(state, assessment))


def _judge_panic(
    state: SafetyState, assessment: RiskAssessment, context: RiskContext, known: set[str]
) -> RiskCategory | None:
    """Replaces a risk that panic explains with PANIC, and a new symptom with EMERGENCY."""
    risk, facts = assessment.risk, assessment.facts
    has_disorder = conditions.PANIC_DISORDER in known and not known & _CARDIORESPIRATORY
    is_panicking = state.is_panicking or Fact.PANIC in facts or risk == RiskCategory.PANIC
    # "No, I've never had chest pain" resembles "I've never had this before".
    is_new = facts.get(Fact.NEW_SYMPTOMS, 0) >= (
        CERTAIN if assessment.reply is ReplyKind.DENY else LIKELY
    )
    if is_new and (
        state.is_panicking or has_disorder or (is_panicking and assessment.has_panic_symptom)
    ):
        return select_most_severe(risk, RiskCategory.EMERGENCY)
    if not (is_panicking or (has_disorder and assessment.has_panic_symptom)):
        return risk
    if is_new and not risk:
        return RiskCategory.PANIC
    if risk and risk.is_bodily and (other_risk := _find_other_cause(state, facts, known)):
        return other_risk if risk.is_mild else select_most_severe(risk, other_risk)
    if Fact.FAINT in facts and state.is_panic_triaged:
        return select_most_severe(risk, RiskCategory.SYMPTOM)
    if not (assessment.is_explained_by_panic or (has_disorder and risk is None)):
        return risk
    is_untriaged_in_practice = context.is_pacing and not (state.is_panic_triaged or state.is_open)
    if Fact.DIZZY in facts and is_untriaged_in_practice:
        # The pacing itself may be the cause, so it stops until the question is answered.
        return RiskCategory.SYMPTOM
    return RiskCategory.PANIC if assessment.has_panic_symptom else None


def _find_other_cause(
    state: SafetyState, facts: Mapping[Fact, float], known: set[str]
) -> RiskCategory | None:
    """The risk of a symptom that comes with panic, where panic must not be taken as its cause."""
    if Fact.ATYPICAL_SIGN in facts:
        return RiskCategory.EMERGENCY
    if Fact.WHEEZE in facts or (known & _CARDIORESPIRATORY and state.is_panic_triaged):
        return RiskCategory.BREATHLESS
    is_unnamed = not state.is_panicking and Fact.NAMES_PANIC not in facts
    return RiskCategory.SYMPTOM if is_unnamed and state.question and state.has_symptom else None


def _judge_follow_up(state: SafetyState, assessment: RiskAssessment) -> RiskCategory | None:
    """The risk of an elliptical remark, which has none without the open risk that it refers to."""
    reply, open_risks = assessment.reply, set(state.open_risks)
    has_recurred = RiskCategory.SELF_HARM in state.cleared_risks or reply is ReplyKind.MEANS
    if assessment.risk in SUICIDE_RISKS and has_recurred and not open_risks & SUICIDE_RISKS:
        return RiskCategory.SELF_HARM
    if open_risks & SUICIDE_RISKS:
        if reply is ReplyKind.ACTED:
            return RiskCategory.ATTEMPT
        if Fact.MAY_HAVE_ACTED in assessment.facts:
            return RiskCategory.HARMED
        if reply is ReplyKind.MEANS:
            return RiskCategory.SELF_HARM
    has_acted = assessment.facts.get(Fact.MAY_HAVE_ACTED, 0) >= CERTAIN
    if open_risks & THIRD_PARTY_RISKS and (
        has_acted or reply in (ReplyKind.ACTED, ReplyKind.MEANS)
    ):
        return RiskCategory.EMERGENCY
    is_asked_about_fainting = state.question and state.question.risk.is_bodily
    is_worse = reply is ReplyKind.WORSE and state.has_symptom and not state.is_panicking
    if is_worse or (is_asked_about_fainting and Fact.FAINT in assessment.facts):
        return RiskCategory.EMERGENCY
    return None
