"""The part of a turn that comes before all routing. It uses no language model."""

from dataclasses import replace

from coach.activity import Call, Reply
from coach.breath import disclosures
from coach.conversation.router import route_control
from coach.conversation.senses import get_risk_context
from coach.conversation.turn import Turn
from coach.health import orchestrator as health
from coach.nlu.location import find_stated_location
from coach.nlu.reading import ADJUSTMENTS, CONTROLS, Reading
from coach.nlu.replies import ReplyKind
from coach.safety import machine
from coach.safety.assessment import RiskAssessment
from coach.safety.facts import Fact
from coach.safety.machine import Outcome, Transition
from coach.safety.responses import render_language_notice
from coach.safety.risk import RiskCategory
from coach.session import Session
from coach.triage.effects import apply_transition, end_finished_pacing
from coach.triage.responses import render_current_line
from coach.wording import joined, line
from kb.help_lines import get_entry_key

# A longer turn is about more than where the person is.
MAX_LOCATION_WORDS = 7

_ALWAYS_ALLOWED = ("goodbye", "identity", "repeat", "louder", "quieter", "speech_slower")
_DECISIVE_REPLIES = (
    ReplyKind.AFFIRM,
    ReplyKind.DENY,
    ReplyKind.ACTED,
    ReplyKind.MEANS,
    ReplyKind.NUMBER_REQUEST,
)
_INTENTS = {ReplyKind.AFFIRM: "yes", ReplyKind.DENY: "no"}


def handle_safety_turn(
    turn: Turn, text: str, assessment: RiskAssessment, reading: Reading | None, *, may_answer: bool
) -> bool:
    """Applies the `assessment` of `text`. Returns True if that has answered the turn.

    `reading` is None where `text` could not be read, or is not to be routed. `may_answer` is False
    where `text` cannot be an answer to the open question, whatever it says.
    """
    session, previous, is_foreign = turn.session, turn.session.safety, assessment.is_foreign
    session.assessment = assessment = assessment if may_answer else _discard_answer(assessment)
    has_moved = _update_location(session, text)
    control = reading if reading and not is_foreign and _is_control(session, reading) else None
    if has_moved and len(text.split()) <= MAX_LOCATION_WORDS:
        turn.fallback_response = line("situation.location")
    is_aside = has_moved or (control and not assessment.risk)
    if previous.is_open and is_aside and assessment.reply not in _DECISIVE_REPLIES:
        session.assessment = assessment = replace(assessment, reply=ReplyKind.CONTROL)
    transition = machine.process_turn(previous, assessment, get_risk_context(session))
    response = apply_transition(session, transition)
    _apply_disclosures(turn, transition, disclosures.render_cautions(session, previous, text))
    if transition.outcome is not Outcome.UNHANDLED:
        session.notices.append(render_language_notice(session.country) if is_foreign else "")
        _respond(turn, transition, response, reading)
        if control and control.intent in ("stop", "pause") and session.activity.is_pacing:
            _apply_control(turn, control)
        _store_health_details(session, text, transition)
    elif is_foreign:
        _respond_to_foreign_language(turn)
    elif not previous.is_open:
        return False
    elif control:
        turn.intent = control.recorded_intent
        _apply_control(turn, control)
    else:
        turn.intent = turn.intent or "safety"
        is_due = session.safety.level != "check"
        turn.say(render_current_line(session) if is_due else "")
    return True


def _discard_answer(assessment: RiskAssessment) -> RiskAssessment:
    is_answer = assessment.reply in (ReplyKind.DENY, ReplyKind.HEDGE, ReplyKind.OTHER)
    reply = ReplyKind.CONTROL if is_answer else assessment.reply
    return replace(assessment, reply=reply, is_usual_panic=False)


def _is_control(session: Session, reading: Reading) -> bool:
    assessment = session.assessment
    if not reading.is_sure:
        return False
    # In panic, "make it stop" is about the panic.
    steers_pacing = session.activity.status and Fact.PANIC not in assessment.facts
    return reading.intent in ({*CONTROLS, *ADJUSTMENTS} if steers_pacing else ()) or (
        reading.intent in _ALWAYS_ALLOWED
    )


def _apply_control(turn: Turn, reading: Reading) -> None:
    turn.make(route_control(turn.session, reading))
    end_finished_pacing(turn.session)


def _update_location(session: Session, text: str) -> bool:
    if session.activity.is_at_a_step and not session.assessment.risk:
        # "I'm on a beach in Hawaii" may be guided imagery.
        return False
    location = find_stated_location(
        text, is_expected=session.safety.is_open, current_code=get_entry_key(session.country)
    )
    if not location:
        return False
    session.set_location(location.country_code)
    return True


def _apply_disclosures(turn: Turn, transition: Transition, cautions: str) -> None:
    session, assessment = turn.session, turn.session.assessment
    stored = disclosures.store_disclosures(session, assessment)
    is_ordinary = transition.outcome is Outcome.UNHANDLED and not session.safety.is_open
    ended = disclosures.end_situation_if_stated(session, assessment) if is_ordinary else ""
    # Nothing but a hazard is said ahead of a help line, or of pacing for panic.
    is_pressing = session.safety.is_open or transition.outcome is Outcome.PANICKING
    if cautions or ended:
        turn.fallback_response = ""
    restricted = session.activity.apply_restrictions()
    session.notices.append(joined("" if is_pressing else stored, cautions, ended, restricted))


def _store_health_details(session: Session, text: str, transition: Transition) -> None:
    """After the response, which must not wait for the journal."""
    if transition.risk and transition.outcome is not Outcome.CLEARED:
        follow_up = health.beside_a_concern(session, text, transition.risk)
        if transition.outcome is Outcome.RAISED:
            session.interruption.follow_up = follow_up


def _respond(turn: Turn, transition: Transition, response: str, reading: Reading | None) -> None:
    session, outcome = turn.session, transition.outcome
    is_answer = transition.question and outcome in (Outcome.RAISED, Outcome.CLEARED)
    turn.intent = _INTENTS.get(session.assessment.reply, "safety") if is_answer else "safety"
    if outcome is Outcome.PANICKING:
        turn.intent = "panic"
    if _should_pace(session, transition, reading):
        turn.route = "light"
        cue = turn.use(Call("pace_panic")).say
        if Fact.FEAR_OF_DYING in session.assessment.facts:
            cue = joined(line("panic.fear_of_dying"), cue)
        if session.safety.level == "crisis" and outcome is not Outcome.RAISED:
            response = joined(render_current_line(session), cue)
        elif transition.risk == RiskCategory.PANIC and outcome is not Outcome.UNANSWERED:
            response = cue
        else:
            response = joined(response, cue)
    turn.say(response)


def _should_pace(session: Session, transition: Transition, reading: Reading | None) -> bool:
    state, facts = session.safety, session.assessment.facts
    if not state.allows_gentle_pacing:
        return False
    is_new_panic = transition.outcome is Outcome.RAISED and transition.risk == RiskCategory.PANIC
    if is_new_panic or transition.outcome is Outcome.PANICKING:
        return True
    if session.activity.is_pacing_gently:
        return False
    is_requested = Fact.BREATHING_REQUEST in facts or Fact.PANIC in facts
    if state.is_open:
        return is_requested or bool(reading and reading.is_sure and reading.intent == "start")
    # Panic whose pacing was stopped for a question carries on.
    was_stopped = state.is_panicking and transition.risk != RiskCategory.PANIC
    return (is_requested or was_stopped) and not state.must_rest


def _respond_to_foreign_language(turn: Turn) -> None:
    """Pauses any pacing, since what was said may be a symptom."""
    session = turn.session
    turn.intent = "unclear"
    notice = render_language_notice(session.country)
    if session.activity.is_pacing:
        is_exercise = session.activity.status and session.activity.status.kind == "exercise"
        notice = joined(
            notice, turn.use(Call("pause_exercise" if is_exercise else "pause_pacing")).say
        )
    turn.make(Reply(notice, waits=True))
