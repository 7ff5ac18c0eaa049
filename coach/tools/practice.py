"""Starting a practice, rating it, and saving a pattern for later."""

from typing import Annotated

from pydantic import Field

from coach.breath.dose import FLOOR_MINUTES
from coach.breath.offer import Offer, recommend_for
from coach.breath.practice import Practice
from coach.breath.reasons import briefly
from coach.breath.recommend import Goal
from coach.journal.entry import SCALES, tidy
from coach.session import Session
from coach.tools.registry import Arguments, Outcome, Refusal, tool
from coach.wording import joined, line, number
from exercises.patterns import (
    BUILT_IN,
    CYCLIC_SIGH,
    Pattern,
    PatternError,
    find_pattern,
    plain_name,
)
from exercises.timeline import LONGEST_MINUTES, SHORTEST_MINUTES

LONGEST_NAME = 40

Score = Annotated[float, Field(ge=0, le=10, strict=True)]


def practice_of(session: Session) -> Practice:
    assert isinstance(session.activity, Practice)
    return session.activity


def has_practice(session: Session) -> bool:
    return isinstance(session.activity, Practice)


def is_pacing(session: Session) -> bool:
    return has_practice(session) and practice_of(session).step == "pacing"


def resolve_pattern(session: Session, wanted: str) -> Pattern:
    if wanted == "forceful":
        raise Refusal(joined(line("holds.forceful"), line("holds.gentle_instead")))
    try:
        return find_pattern(wanted, session.patterns)
    except PatternError as error:
        raise Refusal(str(error)) from error


def check_may_breathe(session: Session, goal: Goal | None) -> None:
    if session.safety.must_rest or session.safety.is_open:
        raise Refusal(line("safety.rest"))
    if session.safety.is_drowsy or (goal == "sleep-onset" and session.safety.situation):
        raise Refusal(line(f"situation.no_sleep_{session.safety.situation}"))


def checked_minutes(minutes: float | None) -> float | None:
    if minutes is not None and not SHORTEST_MINUTES <= minutes <= LONGEST_MINUTES:
        raise Refusal(line("practice.bad_length"))
    return minutes


class Start(Arguments):
    pattern: str | None = Field(
        None,
        description="cyclic-sigh, box, 4-7-8, slow, a saved name, or seconds such as 4-0-6-0. "
        "Leave out for the practice on offer, or else the last one",
    )
    minutes: float | None = Field(None, description="Only if the person asked for a length")
    goal: Goal | None = None
    skip_ratings: bool = False


@tool()
def start_practice(session: Session, arguments: Start) -> Outcome:
    """Begin a practice that the person has accepted or asked for by name."""
    check_may_breathe(session, arguments.goal)
    current, goal = session.activity, arguments.goal
    if isinstance(current, Offer):
        offered = current.recommendation
        wanted, minutes, goal = offered.pattern.id, offered.dose.minutes, goal or offered.goal
    elif isinstance(current, Practice) and current.step != "end":
        wanted, minutes = current.entry.protocol, current.timeline.length / 60
        goal = goal or current.goal
    else:
        last = [] if arguments.pattern else session.practices()[-1:]
        wanted, minutes = last[0].protocol if last else "", FLOOR_MINUTES
    if not (arguments.pattern or wanted):
        raise Refusal(line("talk.invite"), "Nothing is on offer. Call ask_coach first.")
    if arguments.pattern == "forceful" and not is_pacing(session):
        return _offer_something_gentler(session, goal)
    pattern = resolve_pattern(session, arguments.pattern or wanted)
    if is_pacing(session) and pattern.id == wanted:
        raise Refusal(line("practice.already"))
    minutes = checked_minutes(arguments.minutes) or minutes
    skip_ratings = arguments.skip_ratings or is_pacing(session)
    practice = Practice(session, pattern, minutes, goal, skip_ratings=skip_ratings)
    is_as_offered = isinstance(current, Offer) and not (arguments.pattern or arguments.minutes)
    is_accepted = isinstance(current, Offer) and not arguments.pattern
    if isinstance(current, Offer):
        current.settle(pattern.id)
    reply = practice.begin(announce=not is_as_offered, is_own_choice=not is_accepted)
    return Outcome(reply, {"protocol": practice.entry.protocol, "minutes": tidy(minutes)})


def _offer_something_gentler(session: Session, goal: Goal | None) -> Outcome:
    advice = recommend_for(session, goal or "acute-anxiety")
    session.begin(Offer(session, advice, []))
    data = {"blocked": ["wim-hof"], "protocol": advice.pattern.id}
    return Outcome(joined(line("holds.forceful"), briefly(advice)), data)


@tool(lambda session: session.safety.allows_gentle_pacing)
def pace_panic(session: Session, arguments: Arguments) -> Outcome:
    """Pace someone who is panicking right now, at once and with no questions."""
    session.is_distressed = True
    if session.activity.is_pacing_gently:
        return Outcome(line("practice.with_you"))
    practice = Practice(session, CYCLIC_SIGH, FLOOR_MINUTES, "acute-anxiety")
    return Outcome(practice.begin_at_once(), {"protocol": CYCLIC_SIGH.id})


class Ratings(Arguments):
    anxiety: Score | None = None
    energy: Score | None = None
    correction: bool = Field(False, description="True only to change a rating already given")


@tool(has_practice)
def record_rating(session: Session, arguments: Ratings) -> Outcome:
    """Record the number from 0 to 10 that the person gave for anxiety or energy."""
    practice = practice_of(session)
    ratings = {scale: value for scale in SCALES if (value := getattr(arguments, scale)) is not None}
    if not ratings:
        raise Refusal(line("rating.need_number"), "Give anxiety or energy.")
    if arguments.correction and practice.last_rated:
        heard = [line("rating.corrected", scale=s, value=number(v)) for s, v in ratings.items()]
    elif practice.asking and all(map(practice.is_unrated, ratings)):
        heard = [line("rating.heard", value=number(value)) for value in ratings.values()]
    else:
        asked = practice.asking or "no rating"
        raise Refusal(line("rating.not_now"), f"The coach asked for {asked}.")
    next_words = practice.rate(ratings, correcting=arguments.correction)
    is_read_back_next = practice.step == "end" and next_words
    reply = next_words if is_read_back_next else joined(*heard, next_words)
    return Outcome(reply, {scale: tidy(value) for scale, value in ratings.items()})


class Skip(Arguments):
    both: bool = Field(False, description="Skip the rating that follows too")


@tool(lambda session: has_practice(session) and session.activity.expects == "rating")
def skip_rating(session: Session, arguments: Skip) -> Outcome:
    """Move on when the person would rather not give a number."""
    return Outcome(joined(line("rating.skipped"), practice_of(session).skip(both=arguments.both)))


class Naming(Arguments):
    name: str
    pattern: str | None = Field(None, description="Seconds; leave out for the current practice")


@tool()
def save_pattern(session: Session, arguments: Naming) -> Outcome:
    """Save a custom pattern under a name of the person's choosing."""
    name = plain_name(arguments.name)
    taken = {plain_name(each) for known in BUILT_IN.values() for each in (known.id, known.name)}
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NAME or name in taken:
        raise Refusal(line("practice.bad_name"))
    pattern = resolve_pattern(session, arguments.pattern) if arguments.pattern else None
    if pattern is None and has_practice(session):
        pattern = practice_of(session).timeline.pattern
    if pattern is None or pattern.top_up:
        raise Refusal(line("practice.nothing_to_save"))
    session.patterns[name] = pattern.counts
    with session.saving() as journal:
        journal.save_pattern(name, pattern.counts)
    return Outcome(line("practice.saved", name=name), {"name": name, "pattern": pattern.counts})
