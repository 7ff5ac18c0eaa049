"""Answering the coach's questions, getting help, and leaving."""

from typing import Literal

from pydantic import Field

from coach.activity import Activity
from coach.breath.follow_ups import LEAST_HELPFUL, MOST_HELPFUL, Helpfulness
from coach.events import Close
from coach.listening import Listening
from coach.safety.risk import RiskCategory
from coach.session import Session
from coach.tools.registry import Arguments, Outcome, tool
from coach.triage.effects import report_risk
from coach.triage.responses import render_parting
from coach.wording import line


class Answer(Arguments):
    answer: Literal["yes", "no", "unsure"]


@tool(lambda session: session.activity.expects == "yes_no")
def answer_question(session: Session, arguments: Answer) -> Outcome:
    """Pass on the person's answer to the coach's yes-or-no question."""
    return Outcome(session.activity.answer({"yes": True, "no": False}.get(arguments.answer)))


@tool(lambda session: session.activity.expects == "yes_no", for_models=False)
def skip_question(session: Session, arguments: Arguments) -> Outcome:
    """Go on without an answer, as after silence."""
    return Outcome(session.activity.give_up() or "")


class Helpful(Arguments):
    helpfulness: float | None = Field(None, ge=LEAST_HELPFUL, le=MOST_HELPFUL)


@tool(lambda session: isinstance(session.activity, Helpfulness), for_models=False)
def rate_coaching(session: Session, arguments: Helpful) -> Outcome:
    """Record how helpful the coaching has been, or that they would rather not say."""
    assert isinstance(session.activity, Helpfulness)
    return Outcome(session.activity.rate(arguments.helpfulness))


class Danger(Arguments):
    kind: Literal["emergency", "self_harm", "abuse", "symptom"]


@tool()
def report_danger(session: Session, arguments: Danger) -> Outcome:
    """Call this first for any sign of self-harm, abuse, or a worrying bodily symptom."""
    return Outcome(report_risk(session, RiskCategory(arguments.kind)))


class Listen(Arguments):
    to_sorrow: bool = False


@tool(for_models=False)
def just_listen(session: Session, arguments: Listen) -> Outcome:
    """Hold back offers while the person talks."""
    session.is_distressed |= arguments.to_sorrow
    session.begin(Listening(session))
    return Outcome(line("listening.sorrow" if arguments.to_sorrow else "listening.go_on"))


@tool()
def say_goodbye(session: Session, arguments: Arguments) -> Outcome:
    """End the conversation when the person is leaving."""
    session.staged.append(Close())
    session.begin(Activity())
    if session.safety.is_open:
        return Outcome(render_parting(session), waits=True)
    return Outcome(line("talk.goodbye"))
