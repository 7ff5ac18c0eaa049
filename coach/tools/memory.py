"""What the coach remembers, and the person's say over it."""

from pydantic import Field

from coach.breath import profile
from coach.health import memory, requests
from coach.safety.conditions import Stance
from coach.session import Session
from coach.tools.health import heard, is_free
from coach.tools.registry import Arguments, Outcome, tool
from coach.triage.confirmation import Confirmation
from coach.wording import joined, line


@tool(for_models=False, is_personal=True)
def read_profile(session: Session, arguments: Arguments) -> Outcome:
    """Say what is remembered: conditions, medicines, goals, plans and preferences."""
    listed = "" if session.has_gone_incognito else profile.summary(session)
    noted = joined(listed, memory.read_back(session))
    closing = line("memory.how_to_forget") if noted else line("profile.also_kept")
    return Outcome(joined(noted or line("profile.empty"), closing), {"sources": []})


class Fact(Arguments):
    fact: str = Field(min_length=1)


@tool(is_free, for_models=False, is_personal=True)
def remember(session: Session, arguments: Fact) -> Outcome:
    """Keep something that the person has asked to have remembered."""
    # A condition has gone into the profile, and a second copy would outlive forgetting it.
    if not any(each.stance is Stance.STATED for each in session.assessment.mentions):
        memory.keep(session, "fact", arguments.fact)
    return Outcome(line("memory.kept"))


@tool(is_free, for_models=False, is_personal=True)
def forget_item(session: Session, arguments: Arguments) -> Outcome:
    """Forget one thing that the person names, once they have confirmed which."""
    if not (item := requests.item_to_forget(session, heard(session).words)):
        return Outcome(line("memory.not_found"))
    forget = item.forget

    def on_answer(yes: bool | None) -> str:
        if yes:
            forget()
        return line("memory.forgotten" if yes else "memory.left")

    wordings = [line("memory.confirm"), line("safety.confirm_forgetting")]
    session.begin(Confirmation(session, wordings, on_answer, is_yes_safe=False))
    return Outcome(line("memory.found", item=item.said))


@tool(for_models=False)
def go_incognito(session: Session, arguments: Arguments) -> Outcome:
    """Read and keep nothing for the rest of this conversation."""
    if not session.has_gone_incognito:
        session.go_incognito()
    return Outcome(line("memory.incognito"))
