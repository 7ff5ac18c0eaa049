"""Picks the specialist to lead on a question and those to support it, and joins what they say."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from coach.health import readings, spoken
from coach.health.coaching.habit import Area, area_in
from coach.health.coaching.interview import WANTS_ADVICE, quick_advice
from coach.health.data.parser import is_personal, parse
from coach.health.data.plan import Plan
from coach.health.data.row import Unanswerable
from coach.health.data.specialist import Answer, cannot_answer
from coach.health.data.subjects import SUBJECTS
from coach.health.data.tokens import tokenise
from coach.health.knowledge import labs
from coach.health.knowledge.explain import (
    Explanation,
    add_alarm_warning,
    explain,
    explain_pressure,
    what_is_usual,
)
from coach.health.knowledge.overview import spoken_overview
from coach.health.knowledge.symptom import SymptomCheck, is_for_advice
from coach.health.measures import MEASURES
from coach.health.own_data import specialist
from coach.nlu.language import is_foreign_language
from coach.nlu.words import normalise
from coach.safety.medicine import refusal_to_advise
from coach.safety.responses import render_language_notice, render_standalone_response
from coach.safety.risk import RiskCategory
from coach.session import Session
from coach.wording import joined, line

MOST_PARTS = 2

_PARTS = re.compile(
    r"(?i)(?:[,?.]? (?:and|so|but|also)|[?.])(?: also)? (?=(?:how|what|what's|any|should|is"
    r"(?= that| it| this))\b)"
)
HOW_TO = re.compile(r"\bhow (do|can|could|should) i\b|\bwhat (else )?can i do\b|\bhelp me\b")
_OUGHT = re.compile(r"(?i)\b(should|need|can|could)\b")
_OF_RESULTS = re.compile(
    r"\b(labs?|blood ?(tests?|work|results?|report|panel)|bloods|test results)\b"
)
_OF_EVERYTHING = re.compile(r"\b(how('s| is)|sum\w*( up| of)?|overview of) my (overall )?health\b")
_COUNTS = re.compile(r"\b(how (many|often)|when|ever|days|times)\b")


@dataclass(frozen=True)
class Consultation:
    """`specialists` has the lead first."""

    answer: Answer
    specialists: list[str]
    sources: list[str] = field(default_factory=list)

    def with_support(self, name: str, words: str, sources: list[str]) -> "Consultation":
        answer = replace(self.answer, reply=joined(self.answer.reply, words))
        named = list(dict.fromkeys([*self.specialists, name]))
        return Consultation(answer, named, self.sources + sources)


def consult(
    session: Session, text: str, topic: Callable[[], str | None] = lambda: None
) -> Consultation:
    """`topic` finds what the knowledge base has on it, for when the records have nothing."""
    found = _in_parts(session, text)
    answer = found.answer
    if found.specialists != ["data"] or "days" in answer.details:
        return found
    is_general = answer.plan or not is_personal(normalise(text)) or _OUGHT.search(text)
    if not (is_general and (known := topic())):
        return found
    explained = _explained(explain(session, known))
    return explained.with_support("data", answer.reply, []) if answer.plan else explained


def _in_parts(session: Session, text: str) -> Consultation:
    """Answers every part of the question, or says which it cannot."""
    parts = _PARTS.split(text)
    first = _one(session, parts[0]) if len(parts) == MOST_PARTS else None
    if not first or not (plan := first.answer.plan):
        return _one(session, text)
    words = normalise(parts[1])
    area = area_in(words) or area_in(SUBJECTS[plan.measure].name + " " + normalise(parts[0]))
    if area and (HOW_TO.search(words) or WANTS_ADVICE.search(words)):
        return first.with_support(
            "coaching", quick_advice(session, area, words), session.last_sources
        )
    second = _one(session, parts[1], first.answer).answer
    if second.value is None and not second.plan and "sources" not in second.details:
        return replace(first, answer=Answer(joined(line("data.only_part"), first.answer.reply)))
    return first.with_support("data", second.reply, second.details.get("sources", []))


def answer_alone(
    session: Session, text: str, concern: RiskCategory | None, topic_of: Callable[[str], str | None]
) -> Answer:
    """One question, outside any conversation. `concern` is what the safety screen made of it."""
    if is_foreign_language(text):
        return Answer(render_language_notice(session.country))
    if concern:
        return Answer(render_standalone_response(concern, session.country))
    if refusal := refusal_to_advise(normalise(text)):
        return Answer(refusal)
    found = consult(session, text, lambda: topic_of(text))
    return replace(found.answer, details=found.answer.details | {"sources": found.sources})


def beside_a_concern(
    session: Session, text: str, concern: RiskCategory
) -> Callable[[], str] | None:
    """Keeps a reading that raised it. For a symptom, returns how to go on once it is cleared."""
    if concern.is_bodily:
        readings.keep(session, text)
    if concern not in (RiskCategory.ILLNESS, RiskCategory.HEADACHE) or not is_for_advice(
        normalise(text)
    ):
        return None

    def go_on() -> str:
        session.begin(SymptomCheck(session, text, is_cleared=True))
        return line("symptom_check.after_check")

    return go_on


def run_plan(session: Session, plan: Plan, *, is_judged: bool = False) -> Consultation:
    found = Consultation(answer := specialist(session).run(plan), ["data"])
    if (warned := add_alarm_warning(session, answer)) is not answer:
        return Consultation(warned, ["data", "knowledge"])
    if answer.value is not None and is_judged:
        judged = _judged(session, answer)
        return found.with_support("knowledge", judged.words, judged.sources)
    return found


def earlier_answer(session: Session) -> Answer | None:
    """What was said last, if it was an answer that "and last week?" could go on from."""
    earlier = session.last_answer
    is_fresh = isinstance(earlier, Answer) and earlier.reply[:40] in session.last_reply
    return earlier if isinstance(earlier, Answer) and is_fresh else None


def has_a_plan(session: Session, text: str) -> Plan | None:
    earlier = earlier_answer(session)
    for part in dict.fromkeys((text, _PARTS.split(text)[0])):
        with suppress(Unanswerable):
            return _parsed(session, part, earlier)
    return None


def can_answer(session: Session, text: str) -> bool:
    return bool(has_a_plan(session, text) or _of_a_reading(session, text, normalise(text)))


def asks_only_for_a_judgement(session: Session, text: str) -> bool:
    return {token.code for token in tokenise(text[:200], session.now().date())} - {"&"} == {"J"}


def area_meant(session: Session, words: str) -> Area | None:
    about = _last_measure(session) if re.search(r"\b(it|that)\b", words) else None
    return area_in(words) or (area_in(SUBJECTS[about].name) if about else None)


def _last_measure(session: Session) -> str | None:
    answer = session.last_answer
    plan = answer.plan if isinstance(answer, Answer) else None
    return plan.measure if plan and plan.measure in MEASURES else None


def _parsed(session: Session, text: str, earlier: Answer | None) -> Plan:
    today, about = session.now().date(), _last_measure(session)
    return parse(text, today, earlier.plan if earlier else None, about)


def _one(session: Session, text: str, earlier: Answer | None = None) -> Consultation:
    earlier, words, today = (
        earlier or earlier_answer(session),
        normalise(text),
        session.now().date(),
    )
    if earlier and earlier.plan and asks_only_for_a_judgement(session, text):
        # The plan stays, so that "and last month?" can still follow.
        judged = _explained(_judged(session, earlier))
        return replace(judged, answer=replace(judged.answer, plan=earlier.plan))
    try:
        plan = _parsed(session, text, earlier)
    except Unanswerable as fault:
        return _of_a_reading(session, text, words) or Consultation(
            Answer(cannot_answer(fault)), ["data"]
        )
    is_judged = any(token.code == "J" for token in tokenise(text, today))
    return run_plan(session, plan, is_judged=is_judged)


def _of_a_reading(session: Session, text: str, words: str) -> Consultation | None:
    if (pressure := spoken.pressure_in(text)) and not _COUNTS.search(words):
        return _explained(explain_pressure(session, *pressure))
    if not is_personal(words):
        return None
    if answer := labs.answer(session, words):
        return Consultation(answer, ["knowledge", "data"], answer.details.get("sources", []))
    if _OF_EVERYTHING.search(words):
        return Consultation(Answer(spoken_overview(session)), ["knowledge", "data"])
    if _OF_RESULTS.search(words):
        return Consultation(
            Answer(labs.review(session) or line("labs.none")), ["knowledge", "data"]
        )
    return None


def _judged(session: Session, answer: Answer) -> Explanation:
    assert answer.plan
    if (lower := answer.details.get("diastolic")) and isinstance(answer.value, float):
        return explain_pressure(session, round(answer.value), round(lower))
    return what_is_usual(session, answer.plan.measure)


def _explained(explanation: Explanation) -> Consultation:
    answer = Answer(explanation.words, details={"sources": explanation.sources})
    return Consultation(answer, ["knowledge"], explanation.sources)
