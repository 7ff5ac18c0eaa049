"""Acts on what a person says about their conditions, medicines and situation."""

import prompts
from coach.breath import holds, profile
from coach.safety import conditions, machine
from coach.safety.assessment import RiskAssessment
from coach.safety.conditions import Mention, Stance
from coach.safety.facts import CERTAIN, Fact
from coach.safety.profile import format_profile_entry
from coach.safety.state import SafetyState, Situation
from coach.session import Session
from coach.triage.confirmation import Confirmation
from coach.wording import joined, line, listed


def store_disclosures(session: Session, assessment: RiskAssessment) -> str:
    """Only ever raises protection. Returns a notice of what was stored."""
    stored = set(session.profile_conditions.values())
    new_conditions = [
        mention.condition
        for mention in assessment.conditions
        if mention.stance is Stance.STATED and mention.condition not in stored
    ]
    for condition in new_conditions:
        profile.add(session, format_profile_entry(condition, session.now().date()), "condition")
    new_medicines = [
        name
        for name, stance in assessment.medicines.items()
        if stance is Stance.STATED and not profile.find(session, name)
    ]
    for name in new_medicines:
        profile.add(session, name, "medicine")
    if assessment.suggests_condition:
        holds.require_answer(session)
    noted = listed([*new_conditions, *new_medicines])
    key = "profile.noted_for_now" if session.has_gone_incognito else "profile.noted"
    return line(key, conditions=noted) if noted else ""


def render_cautions(session: Session, previous: SafetyState, text: str) -> str:
    """The advice that is due in the turn that changed `previous` into `session.safety`."""
    state, assessment = session.safety, session.assessment
    has_pauses = assessment.conditions and conditions.SIGN_OF_APNEA in text
    # The help line carries its own advice for a child.
    is_new_child = conditions.CHILD in state.conditions - previous.conditions and not state.is_open
    hazard = line(f"situation.{state.situation}") if state.situation != previous.situation else ""
    if state.situation is Situation.DRIVING and state.is_panicking:
        hazard = line("situation.panic_driving")
    elif state.is_drowsy and Fact.DROWSY in assessment.facts:
        hazard = line("situation.drowsy")
    return joined(
        hazard,
        line("safety.child") if is_new_child else "",
        line("profile.pauses") if has_pauses and not state.is_open else "",
    )


def end_situation_if_stated(session: Session, assessment: RiskAssessment) -> str:
    """Returns a notice where the person says, beyond doubt, that the situation is over."""
    is_certain = assessment.facts.get(Fact.SITUATION_OVER, 0) >= CERTAIN
    if not (session.safety.situation and is_certain) or assessment.situation:
        return ""
    session.safety = machine.end_situation(session.safety)
    return line("situation.over")


def ask_before_lowering(session: Session, assessment: RiskAssessment) -> bool:
    """Opens the direct question for a denied condition or an ended situation, if there is one."""
    if session.activity.expects == "nothing" or isinstance(session.activity, Confirmation):
        return False
    stated = {mention.condition for mention in assessment.conditions}
    for mention in assessment.mentions:
        is_denied = mention.stance in (Stance.DENIED, Stance.ENDED)
        if is_denied and mention.condition in session.known_conditions - stated:
            _ask_about_condition(session, mention)
            return True
    situation = session.safety.situation
    if not (situation and Fact.SITUATION_OVER in assessment.facts) or assessment.situation:
        return False

    def on_answer(is_ongoing: bool | None) -> str:
        if is_ongoing is not False:
            return line(f"situation.{situation}")
        session.safety = machine.end_situation(session.safety)
        return line("situation.over")

    wordings = prompts.variants(f"situation.{situation}_question")
    session.activity = Confirmation(session, wordings, on_answer, behind=session.activity)
    return True


def _ask_about_condition(session: Session, mention: Mention) -> None:
    condition = mention.condition

    def on_answer(has_condition: bool | None) -> str:
        if has_condition is not False:
            return line("profile.kept")
        for text, each in session.profile_conditions.items():
            if each == condition:
                session.set_in_profile(text, None)
        session.safety = machine.remove_condition(session.safety, condition)
        session.prefer(holds.ANSWER, None)
        holds.require_answer(session)
        if condition == conditions.PREGNANCY and mention.stance is Stance.ENDED:
            entry = format_profile_entry(conditions.POSTPARTUM, session.now().date())
            profile.add(session, entry, "condition")
            return line("profile.after_pregnancy")
        return line("profile.removed", conditions=condition)

    keys = {conditions.PREGNANCY: "is_pregnant", conditions.CHILD: "is_child"}
    templates = prompts.variants(f"profile.{keys.get(condition, 'has_condition')}")
    wordings = [template.format(condition=condition) for template in templates]
    session.activity = Confirmation(session, wordings, on_answer, behind=session.activity)
