"""The verdict on a reply to a step, on the device and with no side effects."""

import re

from coach.nlu.reading import Reading
from coach.own_words import is_harsh
from exercises.catalog import Step
from exercises.runner import Run, Verdict

_THAT_IS_ALL = re.compile(
    r"\b(that's (all|it|about it|everything|the lot)|(nothing|anything) (else|more)|no more"
    r"|any more|any others|all i can|run out)\b"
)
_STILL_TO_COME = re.compile(r"\b(i'?ll|i will|will do|going to|gonna|tomorrow|haven't|not yet)\b")
_NOT_DONE = re.compile(r"\b((didn't|haven't|did not|have not) (do|done|tr[yi]|start)|not yet)")
_SAYS_DONE = re.compile(r"\b(done|did|finished|next|ready|got (them|it)|in my head|silently)\b")
_PLACE_ON_A_SCALE = re.compile(r"\d|\b(middle|half ?way|top|bottom|average|hundred)\b")


def verdict_on(run: Run, reading: Reading) -> Verdict:
    step, kind = run.step, reading.step_kind
    assert step
    if kind == "exit":
        return "exit"
    if step.nothing_will_do and re.match(r"(no|nothing|not much)\b", reading.words):
        return "complete"
    is_undone = step.mode == "confirmation" and kind != "stuck" and _NOT_DONE.search(reading.words)
    if is_undone or (step.waits and _STILL_TO_COME.search(reading.words)):
        return "hold"
    if step.wants_warmth and is_harsh(reading.words):
        return "stuck"
    has_run_dry = kind == "stuck" or _THAT_IS_ALL.search(reading.words)
    if (
        step.mode == "items"
        and has_run_dry
        and len(run.items) >= ((kind == "stuck" and step.min_items) or 1)
    ):
        return "complete"
    if kind == "stuck":
        return "stuck"
    if step.wants_number and _PLACE_ON_A_SCALE.search(reading.words) and kind != "question":
        return "complete"
    return "complete" if kind != "hold" and _is_enough(run, step, reading) else "hold"


def _is_enough(run: Run, step: Step, reading: Reading) -> bool:
    """Whatever was asked for once and not given is not asked for again."""
    if step.mode == "confirmation":
        return True
    if reading.step_kind == "done":
        is_said_outright = step.mode == "items" and _SAYS_DONE.search(reading.words)
        return not step.waits and bool(run.times_held or run.times_stuck or is_said_outright)
    if step.mode == "items":
        return run.has_enough_with(reading.text) or bool(_THAT_IS_ALL.search(reading.words))
    is_thin = step.wants_number or len(reading.words.split()) < step.fewest_words
    return not is_thin or bool(run.times_held or run.times_stuck)
