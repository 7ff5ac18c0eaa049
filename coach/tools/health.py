"""The health agent's tools. Those that take no words use the turn's own, and never a model's."""

import re

from coach.activity import Activity, Call
from coach.breath.offer import Offer
from coach.health import orchestrator, readings, spoken
from coach.health.coaching import progress
from coach.health.coaching.habit import AREAS, area_in, reason_not_to
from coach.health.coaching.interview import Interview, quick_advice
from coach.health.data.plan import Plan
from coach.health.data.specialist import Answer
from coach.health.knowledge.explain import Explanation, place_pressure
from coach.health.knowledge.overview import questions_to_ask, spoken_overview
from coach.health.knowledge.symptom import SymptomCheck
from coach.health.memory import notes
from coach.health.orchestrator import Consultation
from coach.health.own_data import lately
from coach.nlu.reading import Reading
from coach.session import Session
from coach.tools.practice import is_pacing
from coach.tools.registry import Arguments, Outcome, Refusal, run, tool
from coach.wording import joined, line

_WANTS_TO_BREATHE = re.compile(r"\b(breath\w*|practi[cs]e|help|lower|bring|down|calm)\b")


def is_free(session: Session) -> bool:
    return session.safety.level == "none" and not is_pacing(session)


def heard(session: Session) -> Reading:
    assert session.reading
    return session.reading


@tool(is_free, only_reads=True, for_models=False, is_personal=True)
def ask_about_health(session: Session, arguments: Arguments) -> Outcome:
    """Answer a question about the person's own figures or lab results, on the device."""
    reading = heard(session)
    return _told(session, orchestrator.consult(session, reading.text, lambda: reading.topic))


class Analysis(Arguments):
    plan: Plan


@tool(is_free, only_reads=True, is_personal=True)
def analyse_data(session: Session, arguments: Analysis) -> Outcome:
    """Answer a question about the person's own sleep, activity, heart, weight or practice data.
    Do not call it if any part of the question has no place in the plan: say that you cannot."""
    return _told(session, orchestrator.run_plan(session, arguments.plan))


def _told(session: Session, found: Consultation) -> Outcome:
    answer = session.last_answer = found.answer
    session.last_sources = found.sources
    if answer.chart:
        session.staged.append(answer.chart)
    data = {"value": answer.value, "unit": answer.unit, "specialists": found.specialists}
    plan = answer.plan and answer.plan.as_data()
    return Outcome(answer.reply, data | {"plan": plan, "sources": found.sources})


@tool(is_free, is_personal=True)
def sum_up_health(session: Session, arguments: Arguments) -> Outcome:
    """Sum up the person's health records as a whole."""
    return Outcome(spoken_overview(session), {"sources": []})


@tool(is_free, is_personal=True)
def prepare_for_clinician(session: Session, arguments: Arguments) -> Outcome:
    """Tell the person of their one-page summary for a clinician, and what they might ask."""
    questions = questions_to_ask(session)
    words = line("overview.for_clinician", question=questions[0])
    return Outcome(words, {"questions": questions, "sources": []}, waits=True)


@tool(is_free, for_models=False, is_personal=True)
def record_reading(session: Session, arguments: Arguments) -> Outcome:
    """Keep a reading that the person has said, and say it back."""
    text, is_correction = readings.meant(session, heard(session))
    said = spoken.readings_in(text, session.now())
    if not said or not spoken.is_plausible(said):
        raise Refusal(line("reading.implausible"))
    pressure = spoken.pressure_in(text)
    meaning = place_pressure(session, *pressure) if pressure else Explanation("")
    if not readings.keep(session, text, is_correction=is_correction):
        return Outcome(meaning.words)
    noted, plan = readings.said_back(session, said), Plan(measure=said[0].measure)
    value, details = (pressure[0], {"diastolic": pressure[1]}) if pressure else (said[0].value, {})
    session.last_answer = Answer(noted, value, plan=plan, details=details)
    session.last_sources, offer = meaning.sources, ""
    if isinstance(session.activity, Offer):
        session.begin(Activity())
    if pressure and _WANTS_TO_BREATHE.search(heard(session).words) and not session.safety.must_rest:
        offer = run(session, Call("ask_coach", {"goal": "chronic-BP"})).say
    data = {each.measure: each.value for each in said} | {"sources": meaning.sources}
    return Outcome(joined(noted, meaning.words, offer), data)


@tool(is_free, is_personal=True)
def check_symptom(session: Session, arguments: Arguments) -> Outcome:
    """Ask about an everyday bodily symptom of the person's, and say how soon to seek care."""
    session.begin(SymptomCheck(session, heard(session).text))
    return Outcome(line("symptom_check.opening"))


@tool(is_free, is_personal=True)
def start_coaching(session: Session, arguments: Arguments) -> Outcome:
    """Work out a plan with someone who wants to change a habit, such as sleep or activity."""
    reading = heard(session)
    area = orchestrator.area_meant(session, reading.words)
    return Outcome(Interview(session).begin(reading.text, area))


@tool(is_free, is_personal=True)
def give_tips(session: Session, arguments: Arguments) -> Outcome:
    """Give a tip on sleep, activity, stress, pressure, pulse or weight, with no questions."""
    words = heard(session).words
    if not (area := orchestrator.area_meant(session, words)):
        raise Refusal(line("knowledge.unknown"))
    if reason := reason_not_to(session, area):
        return Outcome(reason)
    outcome = AREAS[area].outcome
    figure = lately(session, outcome) if outcome else None
    tips = quick_advice(session, area, words)
    said = joined(figure.reply if figure else "", tips, line("coaching.offer_plan"))
    return Outcome(said, {"sources": session.last_sources})


@tool(is_free, is_personal=True)
def check_progress(session: Session, arguments: Arguments) -> Outcome:
    """Say how the person is doing against the plan that they agreed."""
    plans = notes(session, "plan", area_in(heard(session).words)) or notes(session, "plan")
    if not plans:
        return Outcome(line("progress.no_plan"))
    return Outcome(progress.review(session, plans[-1]), {"sources": []})


def _is_asking_openly(session: Session) -> bool:
    return isinstance(session.activity, Interview | SymptomCheck | progress.SelfReport)


@tool(_is_asking_openly, for_models=False, is_personal=True)
def answer_openly(session: Session, arguments: Arguments) -> Outcome:
    """Pass on an answer in the person's own words."""
    assert isinstance(session.activity, Interview | SymptomCheck | progress.SelfReport)
    return Outcome(session.activity.take(heard(session)))


@tool(lambda session: isinstance(session.activity, Interview), for_models=False, is_personal=True)
def end_coaching(session: Session, arguments: Arguments) -> Outcome:
    """Leave the interview without a plan."""
    assert isinstance(session.activity, Interview)
    return Outcome(session.activity.end())
