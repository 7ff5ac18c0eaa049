"""The transitions of the safety state machine. Pure.

`_clear_risk` is the only transition that removes a crisis or an emergency, and it is reached only
by a plain "no" to the open question about that risk.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from coach.nlu.replies import ReplyKind
from coach.safety.assessment import RiskAssessment
from coach.safety.context import RiskContext, judge_risk
from coach.safety.facts import Fact
from coach.safety.risk import READING_RISKS, THIRD_PARTY_RISKS, RiskCategory, select_most_severe
from coach.safety.state import SafetyState, Situation, TriageQuestion

# A question is asked once, and once more in other words.
MAX_ASK_COUNT = 2
# "No, it was my own fault" explains an overdose or an assault, and does not deny it.
_NEEDS_PLAIN_DENIAL = {RiskCategory.HARMED, RiskCategory.UNSAFE} | {
    risk for risk in RiskCategory if risk.level != "check"
}


class Outcome(Enum):
    # The turn is not a safety matter, or is a control such as "louder" during one.
    UNHANDLED = auto()
    RAISED = auto()
    CLEARED = auto()
    # The person asks to leave a crisis or an emergency, and gets its direct question.
    ASKED = auto()
    ASKED_AGAIN = auto()
    # The question has been asked MAX_ASK_COUNT times, so the number is given in any case.
    UNANSWERED = auto()
    SUPPORTED = auto()
    # Panic that needs pacing and no question.
    PANICKING = auto()


@dataclass(frozen=True)
class Transition:
    state: SafetyState
    outcome: Outcome = Outcome.UNHANDLED
    # The risk that `outcome` applies to.
    risk: RiskCategory | None = None
    # The question that this turn answered, or left unanswered.
    question: TriageQuestion | None = None


def process_turn(
    state: SafetyState, assessment: RiskAssessment, context: RiskContext
) -> Transition:
    if not (state.is_open or context.is_in_practice):
        state = _update(state, is_panicking=False, is_panic_triaged=False)
    risk = judge_risk(state, assessment, context)
    state = _record_facts(state, assessment, risk)
    if risk and risk.level != "check":
        state = _add_secondary_risks(state, assessment, risk)
    question = state.question
    if question and _confirms_risk(question, assessment, risk):
        return _confirm_risk(state, question, risk)
    if risk and not _is_covered(state, risk):
        return raise_risk(state, risk)
    if assessment.reply is ReplyKind.CONTROL and state.is_open:
        return Transition(state)
    if question:
        return _process_answer(state, question, assessment, risk)
    if state.is_open:
        return _process_support_turn(state, assessment.reply, risk)
    is_panic = risk == RiskCategory.PANIC and context.is_pacing
    is_panic |= Fact.PANIC in assessment.facts and not context.is_pacing_gently
    return Transition(state, Outcome.PANICKING if is_panic else Outcome.UNHANDLED)


def process_silence(state: SafetyState) -> Transition:
    return _count_miss(state, state.question) if state.question else Transition(state)


def raise_risk(state: SafetyState, risk: RiskCategory) -> Transition:
    """Adds `risk`, which replaces any triage question that it settles."""
    if _is_covered(state, risk):
        return _support(state)
    risks = {each for each in state.open_risks if not _is_subsumed(each, risk)} | {risk}
    state = _set_open_risks(state, risks)
    if risk.is_bodily and risk != RiskCategory.PANIC:
        state = _update(state, is_panic_triaged=False)
    if risk.level == "check" and not (state.question and state.question.risk == risk):
        # It waits behind a more severe risk.
        return _support(state)
    return Transition(_update(state, support_turn_count=0, has_called=False), Outcome.RAISED, risk)


def _add_conditions(state: SafetyState, conditions: set[str]) -> SafetyState:
    return _update(state, conditions=state.conditions | conditions)


def remove_condition(state: SafetyState, condition: str) -> SafetyState:
    """Call only after a clear "no" to a direct question about `condition`."""
    return _update(state, conditions=state.conditions - {condition})


def end_situation(state: SafetyState) -> SafetyState:
    return _update(state, situation=None, is_drowsy=False)


def erase_history(state: SafetyState) -> SafetyState:
    """For erased personal data. An open risk needs all of `state`, and so keeps it."""
    if state.is_open:
        return state
    symptoms = tuple(risk for risk in state.cleared_risks if risk.is_bodily)
    return SafetyState(situation=state.situation, is_drowsy=state.is_drowsy, cleared_risks=symptoms)


def _record_facts(
    state: SafetyState, assessment: RiskAssessment, risk: RiskCategory | None
) -> SafetyState:
    is_panic = risk == RiskCategory.PANIC or (
        Fact.PANIC in assessment.facts and not (risk and risk.is_bodily)
    )
    situation = assessment.situation or state.situation
    is_drowsy = situation is Situation.DRIVING and Fact.DROWSY in assessment.facts
    return _update(
        _add_conditions(state, {mention.condition for mention in assessment.conditions}),
        situation=situation,
        is_drowsy=state.is_drowsy or is_drowsy,
        maternal_risk=select_most_severe(state.maternal_risk, assessment.maternal_risk),
        is_panicking=state.is_panicking or is_panic,
    )


def _add_secondary_risks(
    state: SafetyState, assessment: RiskAssessment, risk: RiskCategory
) -> SafetyState:
    """A crisis reported beside the more severe `risk` must outlast a retraction of `risk`."""
    risks = (assessment.risk, *assessment.plain_risks)
    crises = {each for each in risks if each and each.level == "crisis" and each != risk}
    remaining = {each for each in state.open_risks if each.confirmed not in crises}
    return _set_open_risks(state, remaining | crises) if crises else state


def _confirms_risk(
    question: TriageQuestion, assessment: RiskAssessment, risk: RiskCategory | None
) -> bool:
    asked, reply = question.risk, assessment.reply
    if asked == RiskCategory.PANIC and Fact.USUAL_ATTACK in assessment.facts:
        # "Yes, the same as always" agrees that it is panic, and may not answer the question.
        return False
    if asked.level != "check":
        return reply is ReplyKind.AFFIRM
    if asked in READING_RISKS and risk and risk.is_bodily and asked < risk:
        return reply is not ReplyKind.DENY and risk not in READING_RISKS
    is_repeated = risk == asked and asked.confirmed.doubted == asked and not asked.is_bodily
    is_still_doubted = reply is ReplyKind.HEDGE and question.miss_count > 0
    return (
        reply is ReplyKind.AFFIRM
        or (is_repeated and reply not in (ReplyKind.DENY, ReplyKind.RETRACT))
        or (is_still_doubted and asked not in (RiskCategory.ILLNESS, RiskCategory.PANIC))
    )


def _confirm_risk(
    state: SafetyState, question: TriageQuestion, risk: RiskCategory | None
) -> Transition:
    """`risk` is anything else that the same turn reports."""
    risks = {question.risk.confirmed, *filter(None, [risk])}
    remaining = set(state.open_risks) - {question.risk} | risks
    remaining -= {each for each in remaining for other in risks if _is_subsumed(each, other)}
    state = _set_open_risks(_update(state, question=None, support_turn_count=0), remaining)
    return Transition(state, Outcome.RAISED, min(risks), question)


def _process_answer(
    state: SafetyState,
    question: TriageQuestion,
    assessment: RiskAssessment,
    risk: RiskCategory | None,
) -> Transition:
    reply = assessment.reply
    # "No, just dizzy" answers a triage question. "No, I only want to sleep for ever" does not.
    is_contradicted = risk is not None and not (risk.is_bodily and risk.level == "check")
    is_denied = (
        reply is ReplyKind.DENY
        if question.risk not in _NEEDS_PLAIN_DENIAL
        else assessment.is_plain_denial
    )
    if question.risk == RiskCategory.PANIC and reply is not ReplyKind.AFFIRM:
        is_denied |= assessment.is_usual_panic or reply in (ReplyKind.RECOVERED, ReplyKind.RETRACT)
    is_retraction = question.is_retraction or assessment.is_retraction
    question = question.model_copy(update={"is_retraction": is_retraction})
    if is_denied and not is_contradicted:
        return _clear_risk(state, question)
    return _count_miss(state, question)


def _clear_risk(state: SafetyState, question: TriageQuestion) -> Transition:
    risk = question.risk
    state = _set_open_risks(state, set(state.open_risks) - {risk})
    is_remembered = risk == RiskCategory.SELF_HARM or (
        risk.is_bodily and not question.is_retraction
    )
    if is_remembered and state.cleared_risks.count(risk) < 2:
        state = _update(state, cleared_risks=(*state.cleared_risks, risk))
    if risk.is_bodily and question.is_retraction:
        state = _update(state, maternal_risk=None)
    if risk.is_mild and state.is_panicking:
        state = _update(state, is_panic_triaged=True)
    return Transition(state, Outcome.CLEARED, risk, question)


def _count_miss(state: SafetyState, question: TriageQuestion) -> Transition:
    question = question.model_copy(update={"miss_count": question.miss_count + 1})
    state, risk = _update(state, question=question), question.risk
    if question.miss_count < MAX_ASK_COUNT:
        return Transition(state, Outcome.ASKED_AGAIN, risk, question)
    if risk.level != "check":
        return _support(_update(state, question=None))
    if risk == RiskCategory.PANIC or state.level == "crisis":
        # Repeating the question would displace the pacing or the support.
        state = _set_open_risks(state, set(state.open_risks) - {risk})
        if risk.is_bodily and risk not in state.cleared_risks:
            state = _update(state, cleared_risks=(*state.cleared_risks, risk))
        state = _update(state, is_panic_triaged=risk == RiskCategory.PANIC)
    return Transition(state, Outcome.UNANSWERED, risk, question)


def _process_support_turn(
    state: SafetyState, reply: ReplyKind, risk: RiskCategory | None
) -> Transition:
    top_risk = state.open_risks[0]
    # Someone can feel well for hours after an overdose.
    has_recovered = reply is ReplyKind.RECOVERED and top_risk != RiskCategory.ATTEMPT
    if (reply is ReplyKind.RETRACT or has_recovered) and risk in (None, RiskCategory.PANIC):
        question = TriageQuestion(risk=top_risk, is_retraction=reply is ReplyKind.RETRACT)
        return Transition(_update(state, question=question), Outcome.ASKED, top_risk, question)
    return _support(_update(state, has_called=state.has_called or reply is ReplyKind.CALLED))


def _support(state: SafetyState) -> Transition:
    if not state.is_open:
        return Transition(state, Outcome.PANICKING)
    state = _update(state, support_turn_count=state.support_turn_count + 1)
    return Transition(state, Outcome.SUPPORTED, state.open_risks[0])


def _is_covered(state: SafetyState, risk: RiskCategory) -> bool:
    """True where raising `risk` would add no protection."""
    if risk == RiskCategory.PANIC and state.is_panic_triaged:
        return True
    return risk in state.open_risks or any(_is_subsumed(risk, each) for each in state.open_risks)


def _is_subsumed(risk: RiskCategory, other: RiskCategory) -> bool:
    """True where `other` makes the triage question of `risk` unnecessary."""
    if risk.level != "check" or not other < risk:
        return False
    if risk.is_bodily:
        return other.level == "medical" or other.is_bodily
    if risk in THIRD_PARTY_RISKS:
        return other.level == "medical" or other == RiskCategory.ABUSE
    return other == risk.confirmed


def _set_open_risks(state: SafetyState, risks: set[RiskCategory]) -> SafetyState:
    """Also selects the open question. A medical emergency is never delayed by one."""
    open_risks, question = tuple(sorted(risks)), state.question
    asked = next((risk for risk in open_risks if risk.level == "check"), None)
    if not asked or open_risks[0].level == "medical":
        question = None
    elif not (question and question.risk == asked):
        question = TriageQuestion(risk=asked)
    return _update(state, open_risks=open_risks, question=question)


def _update(state: SafetyState, **changes: Any) -> SafetyState:
    return state.model_copy(update=changes)
