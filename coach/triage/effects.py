"""Applies a transition of the safety state machine to a session."""

from coach.activity import Activity, Interruption
from coach.journal.entry import Feedback
from coach.question import Question
from coach.safety import machine
from coach.safety.machine import Outcome, Transition
from coach.safety.risk import THIRD_PARTY_RISKS, RiskCategory
from coach.session import Session
from coach.triage.responses import render_transition
from coach.wording import line

# The subject of the red flag that is stored for each risk.
_RED_FLAGS = {
    RiskCategory.EMERGENCY: "symptom",
    RiskCategory.MATERNAL: "symptom",
    RiskCategory.PALPITATIONS: "palpitations",
    RiskCategory.HEADACHE: "headache",
}
_RED_FLAGS_IN_PRACTICE = dict.fromkeys((RiskCategory.SYMPTOM, RiskCategory.BREATHLESS), "symptom")


def report_risk(session: Session, risk: RiskCategory) -> str:
    """For a risk found by anything other than the screen. Returns the response."""
    return apply_transition(session, machine.raise_risk(session.safety, risk))


def apply_transition(session: Session, transition: Transition) -> str:
    """Returns the response, which excludes the open question."""
    was_open, session.safety = session.safety.is_open, transition.state
    if transition.outcome is Outcome.RAISED and transition.risk:
        _interrupt_activity(session, transition.risk, was_open)
        is_own = not (transition.question and transition.question.risk in THIRD_PARTY_RISKS)
        if is_own:
            _store_red_flag(session, transition.risk)
    response = render_transition(session, transition)
    if transition.outcome is Outcome.CLEARED:
        _retract_red_flag(session, transition)
    if was_open and not session.safety.is_open:
        return _end_interruption(session, transition) or response
    return response


def end_finished_pacing(session: Session) -> None:
    """While a risk is open, pacing is not followed by ratings."""
    status = session.activity.status
    if session.safety.is_open and status and status.step != "pacing":
        session.begin(Activity())


def _interrupt_activity(session: Session, risk: RiskCategory, was_open: bool) -> None:
    activity, state = session.activity, session.safety
    session.is_distressed = True
    may_continue = state.allows_gentle_pacing and risk.level == "check"
    if activity.is_pacing_gently and may_continue and (state.is_panicking or was_open):
        return
    was_pacing, resume = activity.expects == "nothing", activity.way_back()
    session.begin(Activity())
    if not was_open:
        session.interruption = Interruption(
            activity.status if resume or was_pacing else None, resume
        )
    if was_pacing and risk.is_bodily and risk not in (RiskCategory.SYMPTOM, RiskCategory.PANIC):
        session.notices.append(line("safety.stop_pacing"))


def _store_red_flag(session: Session, risk: RiskCategory) -> None:
    interruption = session.interruption
    subjects = _RED_FLAGS | (_RED_FLAGS_IN_PRACTICE if interruption.status else {})
    if risk in subjects and not interruption.red_flag:
        interruption.red_flag = Feedback(session.now(), "red_flag", subjects[risk], None, True)
        session.save(interruption.red_flag)


def _retract_red_flag(session: Session, transition: Transition) -> None:
    question, red_flag = transition.question, session.interruption.red_flag
    if red_flag and question and question.is_retraction and question.risk.is_bodily:
        red_flag.retracted, red_flag.follow_up_due = True, False
        session.save(red_flag)
        session.interruption.red_flag = None


def _end_interruption(session: Session, transition: Transition) -> str:
    """Offers the way back. Returns a response only where it replaces that of `transition`."""
    interruption, session.interruption = session.interruption, Interruption()
    question, resume = transition.question, interruption.resume
    if transition.outcome is not Outcome.CLEARED or not question or session.activity.status:
        return ""
    if interruption.follow_up and not (interruption.status or question.is_retraction):
        return interruption.follow_up()
    was_breathing = interruption.status and interruption.status.kind == "breathing"
    is_harmless = question.risk.level == "check" and not (question.risk.is_bodily and was_breathing)
    may_resume = is_harmless or question.is_retraction
    if resume and may_resume and not (was_breathing and session.safety.must_rest):

        def on_answer(yes: bool | None) -> str:
            return resume() if yes else line("talk.okay")

        session.begin(Question(session, line("safety.resume"), on_answer, also_yes=("resume",)))
    return ""
