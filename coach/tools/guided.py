"""Listing the guided exercises, loading one, and recording how each step went."""

from typing import Annotated, Any

from pydantic import Field

from coach.guided import choosing
from coach.guided.detours import CORRECTION
from coach.guided.exercise import Guided
from coach.guided.record import unfinished
from coach.listening import Listening
from coach.nlu.rules import wants_to_talk
from coach.safety.guardrail import Known, passes_output_guardrail
from coach.session import Session
from coach.tools.registry import Arguments, Outcome, Refusal, tool
from coach.wording import line, listed, sentences
from exercises.catalog import Exercise, catalog
from exercises.runner import IllegalMove, Verdict

LONGEST_WORDING = 300


def _list_ids(schema: dict[str, Any]) -> None:
    schema["enum"] = list(catalog())


ExerciseId = Annotated[str, Field(json_schema_extra=_list_ids)]


def _is_guiding(session: Session) -> bool:
    return isinstance(session.activity, Guided) and not session.activity.is_over


def _guided(session: Session) -> Guided:
    assert isinstance(session.activity, Guided)
    return session.activity


def _exercise(wanted: str) -> Exercise:
    if wanted not in catalog():
        raise Refusal(line("talk.missed"), "There is no such exercise. Call list_exercises.")
    return catalog()[wanted]


@tool(only_reads=True)
def list_exercises(session: Session, arguments: Arguments) -> Outcome:
    """List the guided exercises that can be offered now, and what each is for."""
    suitable = choosing.suitable(session)
    if not suitable:
        raise Refusal(line("situation.no_exercise_driving"))
    # By ear, one from each family is as much as anyone can hold.
    by_family = {each.family: each for each in suitable}
    named = suitable if session.channel == "text" else list(by_family.values())
    key = "guided.list" if named == suitable else "guided.some"
    rows = [each.model_dump(include={"id", "name", "family", "purpose"}) for each in suitable]
    return Outcome(line(key, exercises=listed([each.name for each in named])), {"exercises": rows})


class Choice(Arguments):
    exercise: ExerciseId
    ask_first: bool = Field(False, description="True unless the person asked for this very one")


@tool()
def load_exercise(session: Session, arguments: Choice) -> Outcome:
    """Start a guided exercise, or offer one that fits a problem the person has described."""
    wanted = _exercise(arguments.exercise)
    if _is_guiding(session) and _guided(session).run.exercise == wanted:
        raise Refusal(line("practice.already"))
    chosen, words = choosing.propose(session, wanted, is_asked_for=not arguments.ask_first)
    steps = [step.id for step in chosen.steps_for(session.channel)]
    data = {"exercise": chosen.id, "approach": chosen.approach, "steps": steps}
    return Outcome(words, data | {"started": _is_guiding(session)})


class Resumption(Arguments):
    exercise: ExerciseId | None = None


@tool()
def resume_exercise(session: Session, arguments: Resumption) -> Outcome:
    """Go back to a guided exercise that was paused or left unfinished."""
    if _is_guiding(session) and arguments.exercise in (None, _guided(session).run.exercise.id):
        guided = _guided(session)
        guided.state = "stopped"  # So that taking over from itself is not a reason to remind.
        return Outcome(guided.begin(resuming=True))
    kept = [each for each in unfinished(session) if arguments.exercise in (None, each.exercise)]
    if not kept:
        raise Refusal(line("guided.nothing_to_resume"))
    return Outcome(choosing.resume(session, kept[-1]), {"exercise": kept[-1].exercise})


class Progress(Arguments):
    step: str = Field(description="The current step's id")
    verdict: Verdict = Field(description="The first that applies: exit, stuck, complete, hold")
    wording: str = Field(
        "",
        max_length=LONGEST_WORDING,
        description="With complete: a brief, warm response and then next_step, in your own words",
    )


@tool(_is_guiding)
def record_step(session: Session, arguments: Progress) -> Outcome:
    """Judge the person's reply to the current step of a guided exercise."""
    guided, reading = _guided(session), session.reading
    is_content = reading and (reading.step_kind == "answer" or not guided.run.step)
    words = reading.text if reading and is_content else ""
    known = Known(heard=words, supplied=str(guided.brief.get("next_step")))
    is_safe = all(
        passes_output_guardrail(sentence, known) for sentence in sentences(arguments.wording)
    )
    try:
        wording = arguments.wording if is_safe else ""
        reply = guided.record(arguments.step, arguments.verdict, words, wording)
    except IllegalMove as error:
        raise Refusal("", str(error)) from error
    if arguments.verdict == "exit" and reading and wants_to_talk(reading.words):
        session.activity = Listening(session, guided.status)
    return Outcome(reply.text, {"step": guided.status.step}, waits=reply.waits)


@tool(_is_guiding, for_models=False)
def amend_answer(session: Session, arguments: Arguments) -> Outcome:
    """Correct the last answer, or join to it words that came straight after it."""
    assert session.reading
    run, text = _guided(session).run, session.reading.text
    earlier = run.steps[run.index - 1].id
    before = run.answers.pop(earlier, "")
    if not (correction := CORRECTION.match(text)):
        run.answers[earlier] = f"{before.rstrip('.')} {text}"
    elif "change" in correction[0].lower():
        # "I meant my sister" mends only a part, so then the answer is no longer quoted at all.
        run.answers[earlier] = text[correction.end() :]
    return Outcome(line("guided.after_response"))


class Skipping(Arguments):
    for_the_body: bool = False


@tool(_is_guiding, for_models=False)
def skip_step(session: Session, arguments: Skipping) -> Outcome:
    """Move on, because the person asked to, or because their body cannot do the step."""
    return Outcome(_guided(session).skip(for_the_body=arguments.for_the_body))


class Return(Arguments):
    to_the_start: bool = False


@tool(_is_guiding, for_models=False)
def go_back(session: Session, arguments: Return) -> Outcome:
    """Do the last step, or all of them, again."""
    return Outcome(_guided(session).go_back(to_the_start=arguments.to_the_start))


@tool(_is_guiding, for_models=False)
def pause_exercise(session: Session, arguments: Arguments) -> Outcome:
    """Wait for as long as the person likes."""
    _guided(session).pause()
    return Outcome(line("practice.paused"))
