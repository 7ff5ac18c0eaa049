"""One-off advice for a sentence, outside any conversation. Stores nothing."""

from typing import cast

from pydantic import BaseModel

from coach.breath import holds, reasons
from coach.breath.offer import recommend_for
from coach.breath.recommend import Goal
from coach.journal.entry import tidy
from coach.nlu.reading import Confidence, Reading
from coach.safety import machine
from coach.safety.assessment import RiskAssessment
from coach.safety.context import RiskContext
from coach.safety.medicine import refusal_to_advise
from coach.safety.responses import render_language_notice, render_standalone_response
from coach.session import Session
from coach.wording import joined, line
from exercises.timeline import LONGEST_MINUTES, SHORTEST_MINUTES


class Advice(BaseModel):
    """`protocol` and `minutes` are None where something said rules out any practice."""

    goal: Goal
    confidence: Confidence
    protocol: str | None = None
    minutes: int | float | None = None
    personal: bool = False
    blocked: list[str] = []
    sources: list[str] = []
    red_flags: list[str] = []
    reply: str


def advise(session: Session, reading: Reading, assessment: RiskAssessment) -> Advice:
    confidence = reading.goal_confidence
    goal = cast(Goal, reading.likeliest_goal)
    if assessment.is_foreign:
        return Advice(
            goal=goal, confidence=confidence, reply=render_language_notice(session.country)
        )
    context = RiskContext(set(session.profile_conditions.values()))
    session.safety = machine.process_turn(session.safety, assessment, context).state
    if session.safety.is_open:
        concern = session.safety.open_risks[0]
        reply = render_standalone_response(concern, session.country)
        return Advice(goal=goal, confidence=confidence, red_flags=[concern.value], reply=reply)
    if goal == "sleep-onset" and (situation := session.safety.situation):
        reply = line(f"situation.no_sleep_{situation}")
        return Advice(goal=goal, confidence=confidence, reply=reply)
    asked = reading.minutes
    minutes = asked if asked and SHORTEST_MINUTES <= asked <= LONGEST_MINUTES else None
    advice = recommend_for(session, goal, minutes)
    is_forceful = reading.pattern == "forceful"
    is_unasked = advice.pattern.has_long_hold and (
        assessment.suggests_condition or holds.long_holds_allowed(session) is None
    )
    is_refused = reading.pattern in advice.blocked and not advice.lost_to_a_block
    return Advice(
        goal=goal,
        confidence=confidence,
        protocol=advice.pattern.id,
        minutes=tidy(advice.dose.minutes),
        personal=advice.is_personal,
        blocked=[*advice.blocked, *(["wim-hof"] if is_forceful else [])],
        sources=reasons.citations(advice),
        red_flags=[flag.name for flag in advice.red_flags],
        reply=joined(
            refusal_to_advise(reading.words),
            line("holds.forceful") if is_forceful else "",
            *map(reasons.warning, advice.red_flags[:1]),
            line("offer.guessing") if confidence == "low" else "",
            line("offer.no_holds") if is_refused else "",
            reasons.briefly(advice),
            line("dose.asked_less") if advice.dose.reason == "asked_less" else "",
            line("holds.caution") if is_unasked else "",
            line("offer.which_goal") if confidence == "low" else "",
        ),
    )
