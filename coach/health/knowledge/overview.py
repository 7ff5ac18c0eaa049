"""A summary across a person's records: a few sentences to hear, or a page for a clinician."""

from dataclasses import dataclass
from datetime import timedelta
from html import escape

import prompts
from coach.health import memory
from coach.health.alarms import (
    Alarm,
    create_lab_alarm,
    find_recent_alarms,
    give_advice,
    group_by_measure,
)
from coach.health.data.plan import Plan
from coach.health.data.specialist import Answer
from coach.health.data.subjects import PRACTICES, SUBJECTS, WORKOUTS
from coach.health.data.units import amount, counted, usual_unit
from coach.health.knowledge import labs
from coach.health.knowledge.explain import add_alarm_warning
from coach.health.own_data import describe_session_alarms, lately, specialist
from coach.journal.entry import Note
from coach.nlu.vitals import PRESSURE
from coach.session import Session
from coach.wording import capitalised, joined, line, listed
from kb.help_lines import code_of

DAYS, SYMPTOM_DAYS = 30, 90
# So that it stays one page.
MOST_IN_A_SECTION, MOST_QUESTIONS = 8, 5
# A clinician needs all of these, even if they take a second page.
_UNCUT_SECTIONS = ("alarms", "profile")

_HEARD = ("sleep", "steps", "resting_heart_rate")
_PRINTED = ("systolic", "resting_heart_rate", "hrv", "sleep", "steps", "weight", WORKOUTS)


@dataclass(frozen=True)
class Sheet:
    title: str
    sections: dict[str, list[str]]
    footer: str

    def as_text(self) -> str:
        parts = ("\n- ".join([heading, *items]) for heading, items in self.sections.items())
        return "\n\n".join([self.title, *parts, self.footer])

    def as_html(self) -> str:
        body = "".join(
            f"<h2>{escape(heading)}</h2><ul>{''.join(f'<li>{escape(i)}</li>' for i in items)}</ul>"
            for heading, items in self.sections.items()
        )
        title = escape(self.title)
        return (
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
            f"<h1>{title}</h1>{body}<p><small>{escape(self.footer)}</small></p></html>"
        )


def spoken_overview(session: Session) -> str:
    country, figures, days = code_of(session.country), [], []
    for measure in _HEARD:
        if (found := lately(session, measure, DAYS)) and isinstance(found.value, float):
            said = amount(found.value, measure, usual_unit(measure, country))
            figures.append(said if measure == "steps" else f"{said} for {SUBJECTS[measure].name}")
            days.append(found.details["days"])
    pressure = lately(session, "systolic", DAYS)
    flagged = labs.flagged(session)
    names = listed([labs.name_of(each) for each in flagged[: labs.MOST_NAMED]])
    symptoms = list(dict.fromkeys(note.text for note in _symptoms(session)))
    basis = counted(min(days, default=0), "day")
    alarms = find_recent_alarms(session.journal, session.now().date())
    has_lab_summary = days or any(alarm.is_lab for alarm in alarms)
    return joined(
        describe_session_alarms(session, alarms),
        line("overview.averages", days=DAYS, figures=listed(figures), basis=basis) if days else "",
        _describe_pressure(session, pressure, alarms) if pressure else "",
        line("overview.labs", names=names)
        if flagged
        else ""
        if has_lab_summary
        else labs.review(session),
        line("overview.symptoms", names=listed(symptoms[-3:])) if symptoms else "",
    ) or line("overview.empty")


def clinician_sheet(session: Session) -> Sheet:
    wording, today = prompts.load("clinician"), session.now().date()
    figures = [found.reply for each in _PRINTED if (found := lately(session, each, DAYS))]
    since = today - timedelta(DAYS - 1)
    practices = specialist(session).run(Plan(measure=PRACTICES, statistic="times", first_day=since))
    results = sorted(labs.latest_results(session), key=lambda each: labs.place_of(each) == "within")
    sections = {
        "alarms": _list_alarms(session),
        "symptoms": [_symptom_line(note) for note in _symptoms(session)[::-1]],
        "profile": [f"{kind.title()}: {text}" for text, kind in sorted(session.profile.items())],
        "figures": [*map(_as_mine, figures + ([practices.reply] if practices.value else []))],
        "labs": [
            f"{each.test}: {joined(each.result, each.unit)} on {each.day:%d %b %Y}"
            + (f" (range {each.printed_range})" if each.printed_range else "")
            + (f", {place}" if (place := labs.place_of(each)) in labs.FLAGGED else "")
            for each in results
        ],
        "plans": [note.text for note in memory.notes(session, "plan")],
        "questions": questions_to_ask(session),
    }
    shown = {
        wording["headings"][key]: items if key in _UNCUT_SECTIONS else _cut(items)
        for key, items in sections.items()
        if items
    }
    return Sheet(wording["title"].format(date=f"{today:%d %B %Y}"), shown, wording["footer"])


def questions_to_ask(session: Session) -> list[str]:
    wording = prompts.load("clinician")["questions"]
    symptoms = list(dict.fromkeys(note.text for note in _symptoms(session)[::-1]))[:2]
    flagged = labs.flagged(session)
    pressure = lately(session, "systolic", DAYS)
    questions = [
        *(wording["symptom"].format(name=name) for name in symptoms),
        *(
            [wording["labs"].format(names=listed([*map(labs.name_of, flagged[:3])]))]
            if flagged
            else []
        ),
        *([wording["pressure"]] if pressure else []),
        *([wording["medicines"]] if symptoms and "medicine" in session.profile.values() else []),
        *([wording["come_back"]] if symptoms else []),
    ]
    return questions[:MOST_QUESTIONS] or [wording["general"]]


def _describe_pressure(session: Session, pressure: Answer, alarms: list[Alarm]) -> str:
    is_named = any(alarm.measure == PRESSURE for alarm in alarms)
    return (pressure if is_named else add_alarm_warning(session, pressure)).reply


def _list_alarms(session: Session) -> list[str]:
    """A line for each measure, then the advice. A test's latest result counts at any age."""
    today, wording = session.now().date(), prompts.load("clinician")
    recent = find_recent_alarms(session.journal, today, SYMPTOM_DAYS)
    latest = (create_lab_alarm(each, maternal=False) for each in labs.latest_results(session))
    alarms = [*recent, *(alarm for alarm in latest if alarm and alarm not in recent)]
    items = [
        f"{capitalised(group[0].name)}: "
        + "; ".join(
            f"{alarm.figure} on {alarm.day:%d %b %Y}"
            + f" ({wording['wearable']})" * alarm.is_wearable
            for alarm in sorted(group, key=lambda alarm: alarm.day, reverse=True)
        )
        for group in group_by_measure(alarms)
    ]
    return [*items, give_advice(alarms, today, session.country)] if alarms else []


def _symptoms(session: Session) -> list[Note]:
    since = session.now() - timedelta(SYMPTOM_DAYS)
    return [note for note in memory.notes(session, "symptom") if note.started_at >= since]


def _symptom_line(note: Note) -> str:
    details = note.details
    parts = [
        f"{note.started_at:%d %b %Y}: {note.text}",
        f"for {details['lasted']}" if details.get("lasted") else "",
        f"{details['severity']:g} out of 10" if details.get("severity") is not None else "",
        "warning signs present" if details.get("warning") else "",
        f"in my words, {details['said']!r}" if details.get("said") else "",
    ]
    return ", ".join(filter(None, parts))


def _as_mine(answer: str) -> str:
    """The page is the person's own, to hand over."""
    return answer.replace("Your ", "My ").replace(" your ", " my ").replace(" you had", " I had")


def _cut(items: list[str]) -> list[str]:
    left_out = len(items) - MOST_IN_A_SECTION
    return items[:MOST_IN_A_SECTION] + ([f"and {left_out} more"] if left_out > 0 else [])
