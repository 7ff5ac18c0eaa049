"""Asking the deterministic coach, its knowledge base, and the person's own records."""

from typing import Any

from pydantic import Field

from coach.breath import reasons
from coach.breath.digest import digest
from coach.breath.interpret import summarise
from coach.breath.offer import Offer, recommend_for
from coach.breath.recommend import Goal
from coach.breath.red_flags import note_if_new
from coach.health.knowledge.explain import explain
from coach.journal.entry import Entry, ExerciseRecord, Feedback
from coach.nlu.periods import find_when
from coach.nlu.words import normalise
from coach.session import Session
from coach.tools.practice import (
    check_may_breathe,
    checked_minutes,
    is_pacing,
    practice_of,
    resolve_pattern,
)
from coach.tools.registry import Arguments, Outcome, Refusal, tool
from coach.wording import joined, line, listed
from kb.answers import answers

RECENT_PRACTICES, FAMILIAR_AFTER = 10, 3
STORY_WORDS = 9


class Need(Arguments):
    goal: Goal
    minutes: float | None = Field(None, description="Only if the person asked for a length")
    avoid: str | None = Field(None, description="A protocol that they have turned down")


@tool(lambda session: not is_pacing(session))
def ask_coach(session: Session, arguments: Need) -> Outcome:
    """Offer the right practice when the person says how they feel or what they need."""
    check_may_breathe(session, arguments.goal)
    earlier = session.activity.turned_down if isinstance(session.activity, Offer) else []
    avoid = [*earlier, arguments.avoid] if arguments.avoid else []
    advice = recommend_for(session, arguments.goal, checked_minutes(arguments.minutes), avoid)
    if advice.pattern.id in avoid:
        raise Refusal(line("offer.no_more"))
    offered = session.activity.recommendation if isinstance(session.activity, Offer) else None
    is_same = offered and (offered.pattern, offered.dose) == (advice.pattern, advice.dose)
    session.begin(Offer(session, advice, avoid))
    flag = note_if_new(session, list(advice.red_flags))
    data = {
        "goal": advice.goal,
        "protocol": advice.pattern.id,
        "minutes": advice.dose.minutes,
        "personal": advice.is_personal,
        "blocked": list(advice.blocked),
        "sources": reasons.citations(advice),
        "red_flags": [each.name for each in advice.red_flags],
    }
    warning = (
        reasons.warning(next(f for f in advice.red_flags if f.name == flag.subject)) if flag else ""
    )
    is_a_story = session.reading and len(session.reading.words.split()) > STORY_WORDS
    sympathy = line("offer.sympathy") if is_a_story and advice.goal == "acute-anxiety" else ""
    if is_same:
        return Outcome(joined(warning, line("offer.still", practice=advice.pattern.name)), data)
    lately = session.practices()[-RECENT_PRACTICES:]
    coached = sum(each.protocol == advice.pattern.id and not each.imported for each in lately)
    reason = reasons.briefly(advice, is_familiar=coached >= FAMILIAR_AFTER)
    return Outcome(joined(sympathy, warning, reason), data)


class Subject(Arguments):
    pattern: str | None = Field(None, description="Leave out for the current practice or question")


@tool()
def explain_practice(session: Session, arguments: Subject) -> Outcome:
    """Say what a practice is and what the evidence shows, or why a question was asked."""
    if not arguments.pattern:
        # A citation is spoken only as far as its first comma: the authors and the year.
        names = listed([source.partition(",")[0] for source in session.last_sources])
        otherwise = (
            line("knowledge.source", names=names) if names else line("talk.nothing_to_explain")
        )
        return Outcome(session.activity.explanation or otherwise, {"sources": session.last_sources})
    pattern = resolve_pattern(session, arguments.pattern)
    return Outcome(joined(reasons.describe(pattern), reasons.explain(pattern)), {"sources": []})


def _list_topics(schema: dict[str, Any]) -> None:
    schema["anyOf"][0]["enum"] = list(answers())


class Topic(Arguments):
    topic: str | None = Field(
        None,
        description="Leave out unless one of these answers the very question",
        json_schema_extra=_list_topics,
    )


@tool()
def look_up(session: Session, arguments: Topic) -> Outcome:
    """Answer any factual question about breathing, sleep, stress or health."""
    if arguments.topic not in answers():
        return Outcome(line("knowledge.unknown"), {"sources": []})
    found = explain(session, arguments.topic)
    session.last_sources = found.sources
    session.staged += [found.chart] if found.chart else []
    return Outcome(found.words, {"sources": found.sources}, is_personal=found.is_personal)


class Period(Arguments):
    when: str | None = Field(None, description="As they said it: yesterday, Monday, last week")


@tool(only_reads=True)
def read_history(session: Session, arguments: Period) -> Outcome:
    """Read the person's past practices, ratings and guided exercises."""
    entries, exercises = _finished(session), session.read(ExerciseRecord)
    when = find_when(normalise(arguments.when or ""), session.now().date())
    if days := when and when[1]:
        entries = [each for each in entries if days[0] <= each.started_at.date() <= days[1]]
        exercises = [each for each in exercises if days[0] <= each.started_at.date() <= days[1]]
    done = [each for each in exercises if each.summary]
    is_latest = done and (days or not entries or done[-1].started_at >= entries[-1].started_at)
    practices = summarise(entries, session.now(), is_of_a_period=bool(days))
    words = joined(done[-1].summary if is_latest else "", practices if entries or not done else "")
    recent = [entry.as_log_row() for entry in entries[-RECENT_PRACTICES:]]
    return Outcome(words, {"practices": len(entries), "recent": recent})


@tool()
def read_digest(session: Session, arguments: Arguments) -> Outcome:
    """Sum up the person's week, their streak, and what works best for them."""
    entries = _finished(session)
    found = digest(entries, session.read(Feedback), session.now())
    too_soon = joined(summarise(entries, session.now()), line("digest.too_soon"))
    return Outcome(found.spoken if found else too_soon, {"practices": len(entries)})


def _finished(session: Session) -> list[Entry]:
    under_way = practice_of(session).entry.id if is_pacing(session) else None
    return [entry for entry in session.practices() if entry.id != under_way]
