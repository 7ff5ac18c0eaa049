"""What people say at a step that is no reply to it: questions, corrections, and pain."""

import re

from coach.activity import Call, Move, Reply
from coach.nlu.reading import Reading
from coach.nlu.words import is_negated
from coach.wording import counted, line
from exercises.runner import Run

_HOW_MUCH_IS_LEFT = re.compile(r"\b(how (many|much|long)\b.*\b(left|more|steps|longer)|nearly)")
_ABOUT_THE_EXERCISE = re.compile(
    r"\b(why|point|purpose|(for|do)$|(this|it) (help|work)s?\b(?! with| for| my)"
    r"|what is this|what's this|evidence|cbt|dbt|act|therapy|come from|invented)\b"
)
_OF_THE_STEP = re.compile(r"\b(hold|tense|squeeze|count|name|say|eyes|step)\b")
_LOSS = re.compile(r"\b(died|passed away|funeral|crying|lost my|left me|broke up)\b")
_HURTS = re.compile(r"\b(ow+|ouch|hurts?|painful|cramp\w*|injur\w+|bad (back|shoulder|knee))\b")
_CANNOT = re.compile(r"\bi('m| am) (blind|deaf|paraly[sz]ed)\b|\bno sense of (smell|taste)\b")
_GO_BACK = re.compile(
    r"((ok\w*|wait|sorry|no|actually|can we|could we|let's|please|,) )*"
    r"(go back( a step| 1)?|(the )?previous step|(?P<start>start (over|again)|from the top))"
    r"( please)?"
)
_IS_BACK = re.compile(r"\b(back|where were we|don't stop)\b")
CORRECTION = re.compile(
    r"((no|wait|sorry|actually)\W+)*(i meant|change (that|it) to|make that)\W+", re.IGNORECASE
)


def detour(run: Run, reading: Reading) -> Move | None:
    words, step = reading.words, run.step
    if found := _GO_BACK.fullmatch(words):
        return Call("go_back", {"to_the_start": bool(found["start"])})
    if reading.intent == "resume" and _IS_BACK.search(words):
        return Reply("")
    if run.index and (
        CORRECTION.match(words) or (reading.runs_on and reading.step_kind == "answer")
    ):
        return Call("amend_answer")
    hurts = _HURTS.search(words)
    is_hurt = step and step.timed and hurts and not is_negated(words, hurts.start())
    if step and not run.exercise.sequential and (is_hurt or _CANNOT.search(words)):
        return Call("skip_step", {"for_the_body": True})
    if (
        step
        and run.exercise.in_distress_instead
        and reading.intent == "sad"
        and _LOSS.search(words)
    ):
        return Call("just_listen", {"to_sorrow": True})
    return None


def aside(run: Run, reading: Reading) -> Move:
    """The answer to a side question, after which the step is put again."""
    if _HOW_MUCH_IS_LEFT.search(reading.words):
        left = len(run.steps) - run.index - 1
        return Reply(
            line("guided.left", steps=counted(left, "step")) if left > 0 else line("guided.last")
        )
    if reading.intent in ("identity", "off_topic") and reading.confidence >= 0.9:
        return Reply(line(f"talk.{reading.intent}"))
    if _ABOUT_THE_EXERCISE.search(reading.words) or not run.step:
        return Reply(explanation(run), is_guess=True)
    is_general = (
        reading.intent == "question" and reading.is_sure and not _OF_THE_STEP.search(reading.words)
    )
    if is_general and (reading.topic or reading.confidence >= 0.9):
        return Call("look_up", {"topic": reading.topic} if reading.topic else {})
    return Reply(run.step.help, is_guess=True)


def explanation(run: Run) -> str:
    return f"{run.exercise.purpose} {line(f'approach.{run.exercise.approach}')}"
