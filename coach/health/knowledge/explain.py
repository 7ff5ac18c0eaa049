"""A sourced answer, with the person's own figure and profile beside it."""

import re
from dataclasses import dataclass, field, replace
from datetime import timedelta

from coach.events import Chart
from coach.health.alarms import give_advice
from coach.health.data.plan import LEVELS, Plan
from coach.health.data.specialist import Answer
from coach.health.knowledge.labs import explain_result
from coach.health.own_data import describe_session_alarms, find_alarms_in, lately, specialist
from coach.nlu.periods import LATELY_DAYS
from coach.safety.conditions import identify_condition
from coach.safety.profile import is_maternal
from coach.safety.readings import Severity, assess_values
from coach.session import Session
from coach.wording import joined, line
from kb.answers import answers, explaining

AHA = "blood-pressure-normal"
_MILD = ("normal", "elevated", "stage_one")
# General ranges and targets were not written for people with these.
_OWN_TARGETS = {
    "pregnancy": ("systolic", "resting_heart_rate", "weight", "workouts", "active_minutes"),
    "a heart condition": (
        "systolic", "resting_heart_rate", "hrv", "workouts", "active_minutes", "zone_minutes",
        "steps", "vo2_max",
    ),
    "high blood pressure": ("systolic",),
    "a lung condition": ("oxygen", "breathing_rate", "workouts", "active_minutes", "vo2_max"),
}  # fmt: skip


@dataclass(frozen=True)
class Explanation:
    words: str
    sources: list[str] = field(default_factory=list)
    chart: Chart | None = None
    is_personal: bool = False


def explain(session: Session, topic: str, *, with_figure: bool = True) -> Explanation:
    found = answers()[topic]
    figure = lately(session, found.measure) if found.measure and with_figure else None
    figure = add_alarm_warning(session, figure) if figure else None
    result = explain_result(session, found.lab, in_brief=True) if found.lab else None
    own = figure.reply if figure else result.reply if result and result.value is not None else ""
    caution = own_target(session, found.measure)
    author = (found.source or "").partition(",")[0]
    is_unnamed = found.source and not _names_a_source(found.answer, author)
    source = line("knowledge.from", name=author) if is_unnamed and "no study" not in author else ""
    words = joined(found.answer, source, own, caution or found.caveat)
    return Explanation(
        words, found.citations, figure.chart if figure else None, bool(own or caution)
    )


def what_is_usual(session: Session, measure: str) -> Explanation:
    topic = explaining(measure) or explaining("workouts" if measure.startswith("workout") else "")
    return (
        explain(session, topic, with_figure=False)
        if topic
        else Explanation(line("knowledge.no_range"))
    )


def explain_pressure(session: Session, upper: float, lower: float) -> Explanation:
    """Names the band that the figures fall in, and never the person."""
    band = _band(session, upper, lower)
    topic = "blood-pressure-low" if band in ("low", "very_low") else AHA
    caution = own_target(session, "systolic") if band in _MILD else ""
    return Explanation(joined(line(f"pressure.{band}"), caution), answers()[topic].citations)


def place_pressure(session: Session, upper: float, lower: float) -> Explanation:
    """For a new reading. Someone who measures daily is not told of a mild band every day."""
    band = None
    since = session.now().date() - timedelta(LATELY_DAYS)
    last = specialist(session).run(Plan(measure="systolic", statistic="latest", first_day=since))
    if isinstance(last.value, float) and "diastolic" in last.details:
        band = _band(session, last.value, last.details["diastolic"])
    explained = explain_pressure(session, upper, lower)
    is_same = band in _MILD and band == _band(session, upper, lower)
    return Explanation(line("pressure.same"), explained.sources) if is_same else explained


def add_alarm_warning(session: Session, answer: Answer) -> Answer:
    """Names the recent alarming readings in the answer's period, which a mean would hide."""
    if not (plan := answer.plan):
        return answer
    if alarms := find_alarms_in(session, plan.measure, plan, *filter(None, [plan.versus])):
        details = answer.details | {"alarming_readings": [alarm.to_json() for alarm in alarms]}
        is_dated = plan.is_one_day or plan.statistic == "latest"
        if is_dated and len(alarms) == 1 and alarms[0].figure in answer.reply:
            warning = give_advice(alarms, session.now().date(), session.country)
        else:
            warning = describe_session_alarms(session, alarms)
        return replace(answer, reply=joined(answer.reply, warning), details=details)
    is_level = plan.statistic in LEVELS and not (plan.versus or plan.correlate_with)
    if not is_level or not isinstance(answer.value, float):
        return answer
    # An older figure is not named again, but is not given without comment either.
    values = {plan.measure: answer.value}
    if "diastolic" in answer.details:
        values["diastolic"] = answer.details["diastolic"]
    severity, is_high = assess_values(values, is_maternal=False)
    if severity < Severity.ALARMING:
        return answer
    key = "pressure.urgent" if is_high and plan.measure.endswith("olic") else "reading.far_out"
    return replace(answer, reply=joined(answer.reply, line(key)))


def _band(session: Session, upper: float, lower: float) -> str:
    values = {"systolic": upper, "diastolic": lower}
    general_severity, is_high = assess_values(values, is_maternal=False)
    maternal = is_maternal(session.profile, session.now().date())
    severity, is_maternal_high = assess_values(values, is_maternal=maternal)
    bands = {
        "maternal_emergency": maternal and is_maternal_high and severity == Severity.EMERGENCY,
        "urgent": general_severity >= Severity.ALARMING and is_high,
        "very_low": general_severity >= Severity.ALARMING,
        "pregnant": severity >= Severity.ALARMING,
        "stage_two": severity == Severity.RAISED,
        "stage_one": upper >= 130 or lower >= 80,
        "low": upper < 90 or lower < 60,
        "elevated": upper >= 120,
        "normal": True,
    }
    return next(name for name, is_in in bands.items() if is_in)


def own_target(session: Session, measure: str | None) -> str:
    held = [name for name in _conditions(session) if measure in _OWN_TARGETS.get(name, ())]
    return line("knowledge.own_target", condition=held[0]) if held else ""


def _conditions(session: Session) -> list[str]:
    noted = (
        identify_condition(text) for text, kind in session.profile.items() if kind == "condition"
    )
    return [name for name in noted if name]


def _names_a_source(answer: str, author: str) -> bool:
    named = re.search(r"\b(says?|advises?|calls|suggests?|recommends?|lists|institute)\b", answer)
    return bool(named) or author in answer
