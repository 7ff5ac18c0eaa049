"""The response to each outcome of the safety state machine."""

import prompts
from coach.nlu.replies import ReplyKind
from coach.safety import conditions
from coach.safety.machine import Outcome, Transition
from coach.safety.responses import render_help_line, render_opening
from coach.safety.risk import THIRD_PARTY_RISKS, RiskCategory
from coach.safety.state import TriageQuestion
from coach.session import Session
from coach.wording import joined, line


def render_transition(session: Session, transition: Transition) -> str:
    """`session.safety` is `transition.state` already."""
    risk, question = transition.risk, transition.question
    match transition.outcome:
        case Outcome.RAISED if question and question.risk in THIRD_PARTY_RISKS:
            return joined(line(f"{question.risk.value}.confirmed"), render_current_line(session))
        case Outcome.RAISED if risk:
            first_aid = line("alarm.low_glucose") if session.assessment.has_low_glucose else ""
            return joined(_render_raised(session, risk), first_aid)
        case Outcome.CLEARED if question:
            return _render_cleared(session, question)
        case Outcome.ASKED if question:
            is_urgent = question.risk.level == "medical"
            lead = line(
                "safety.check_retraction" if question.is_retraction else "safety.check_well"
            )
            return joined(render_current_line(session) if is_urgent else "", lead)
        case Outcome.ASKED_AGAIN if risk == RiskCategory.PANIC:
            return line("practice.with_you")
        case Outcome.ASKED_AGAIN:
            is_grave = session.safety.level != "check"
            return joined(render_current_line(session) if is_grave else "", line("company.asking"))
        case Outcome.UNANSWERED if risk:
            return _render_unanswered(session, risk)
        case Outcome.SUPPORTED if risk:
            return _render_support(session, risk)
    return ""


def render_current_line(session: Session) -> str:
    """The help line for the most severe open risk."""
    return _render_line(session, session.safety.open_risks[0].confirmed)


def render_parting(session: Session) -> str:
    state = session.safety
    if state.level == "check":
        return _render_unanswered(session, state.open_risks[0])
    if state.has_called:
        return line("safety.in_good_hands")
    return joined(render_current_line(session), line("safety.parting"))


def _render_line(session: Session, risk: RiskCategory, *, asks: bool = False) -> str:
    is_child = conditions.CHILD in session.known_conditions
    # The abuse lines are for adults.
    risk = RiskCategory.SELF_HARM if is_child and risk == RiskCategory.ABUSE else risk
    help_line = render_help_line(
        risk, session.country, asks=asks and not session.is_location_stated
    )
    return joined(line("safety.tell_an_adult") if is_child else "", help_line)


def _render_raised(session: Session, risk: RiskCategory) -> str:
    if risk.level == "check":
        return render_opening(risk, session.country)
    # A crisis during an emergency gets its own line, and then the emergency number again.
    is_secondary = risk.level != session.safety.level
    return joined(
        line(f"{risk.value}.opening"),
        _render_line(session, risk, asks=not is_secondary),
        render_current_line(session) if is_secondary else "",
    )


def _render_cleared(session: Session, question: TriageQuestion) -> str:
    risk, state = question.risk, session.safety
    if state.is_open:
        remaining = render_current_line(session) if state.level != "check" else ""
        return joined(line("safety.thanks"), remaining)
    if question.is_retraction and risk != RiskCategory.PANIC:
        return line("safety.misheard")
    if risk.level != "check":
        return line(f"safety.{risk.level}_back")
    if state.must_rest and risk in (RiskCategory.SYMPTOM, RiskCategory.BREATHLESS):
        return line("safety.again")
    lacks_line = risk in THIRD_PARTY_RISKS and not session.country
    return joined(line(f"{risk.value}.cleared"), line("safety.find_a_line") if lacks_line else "")


def _render_unanswered(session: Session, risk: RiskCategory) -> str:
    """Someone who cannot answer must not be kept from the number by the question."""
    key = "panic.no_answer" if risk == RiskCategory.PANIC else "safety.no_answer"
    return joined(line(key), _render_line(session, risk.confirmed))


def _render_support(session: Session, risk: RiskCategory) -> str:
    """The number comes again soon, in case it was talked over, and then every other time."""
    state, reply, help_line = session.safety, session.assessment.reply, render_current_line(session)
    if state.level == "check":
        return line("company.asking")
    if state.level == "medical" and session.assessment.risk == RiskCategory.DESPAIR:
        return joined(
            help_line, line("despair.line"), _render_line(session, RiskCategory.SELF_HARM)
        )
    if reply is ReplyKind.NUMBER_REQUEST:
        return help_line
    if reply is ReplyKind.CALLED:
        return line("company.calling")
    if reply is ReplyKind.RECOVERED and risk == RiskCategory.ATTEMPT:
        return joined(line("attempt.feels_okay"), help_line)
    if state.level == "medical" and state.has_called:
        return line("company.waiting")
    if state.level == "crisis" and reply is ReplyKind.MEANS:
        return joined(line("company.means"), help_line)
    if state.level == "crisis" and reply is ReplyKind.WILL_NOT_CALL:
        return line("company.will_not_call")
    wordings = prompts.variants(f"company.{state.level}")
    is_line_due = state.level == "medical" or state.support_turn_count % 2
    company = wordings[(state.support_turn_count - 1) % len(wordings)]
    return joined(company, help_line if is_line_due else "")
