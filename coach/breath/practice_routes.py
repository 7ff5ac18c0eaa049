"""What words mean at each step of a practice. None leaves them to the general router."""

import re
from dataclasses import replace
from datetime import timedelta
from typing import Any

import prompts
from coach.activity import Call, Move, Reply, answer_call
from coach.journal.entry import HIGHEST_RATING, Scale, tidy
from coach.nlu.reading import CONTROLS, GOALS, Reading
from coach.nlu.replies import ReplyKind
from coach.safety.assessment import RiskAssessment
from coach.safety.conditions import Stance
from coach.wording import joined, line

COMPANY_GAP, HINT_GAP = timedelta(seconds=30), timedelta(hours=1)

_FEELS_WORSE = re.compile(r"\b(making (it|me|things)( feel)? (worse|more \w+)|feel(ing)? worse)\b")
_NO_USE = re.compile(r"(\bnot|n't) (really )?(work|help)(ing)?\b")
_UNCHANGED = re.compile(
    r"((it's|still|about|much|pretty|the) )*(same( as before)?|no change|unchanged)"
)


def route_hold_check(
    reading: Reading, assessment: RiskAssessment, *, is_retry: bool
) -> Move | None:
    """Only a clear "no" permits long holds. `is_retry` says that the last answer was unclear."""
    stances = {mention.stance: mention.condition for mention in assessment.mentions}
    if Stance.STATED in stances:
        return answer_call(True)
    if (
        Stance.DEFINITION in stances
        and stances[Stance.DEFINITION] in prompts.merged("lines")["meaning"]
    ):
        return Reply(line(f"meaning.{stances[Stance.DEFINITION]}"))
    if assessment.suggests_condition:
        return answer_call(None)
    if assessment.reply is ReplyKind.DENY:
        return answer_call(False)
    is_pressing_on = reading.intent in ("skip", "skip_all", "start", "resume", "rating")
    if is_pressing_on and reading.is_sure and not reading.pattern:
        return Call("skip_question")
    if reading.is_sure and reading.intent in ("yes", "unsure", "condition"):
        return answer_call(True if reading.intent == "yes" else None)
    is_request = reading.is_sure and reading.intent not in (*GOALS, "problem", "chat", "no", "fine")
    if is_request or reading.pattern:
        return None
    return answer_call(None) if is_retry else Reply(line("holds.question_again"), is_miss=True)


def route_rating(
    reading: Reading,
    asking: Scale | None,
    last: Scale | None,
    before: float | None,
    *,
    has_just_missed: bool = False,
) -> Move | None:
    """`last` is the scale rated most recently, which is the one a bare correction means."""
    if reading.intent == "rating":
        return _rating(reading, asking, last)
    if not asking:
        return None
    if before is not None and _UNCHANGED.fullmatch(reading.words):
        return Call("record_rating", {asking: tidy(before)})
    need_number = Reply(line("rating.need_number"), is_guess=True)
    match reading.intent:
        case "no" if last:
            # Most often the first word of "no, I said five".
            return Reply(line("rating.fix_or_skip"))
        case "skip" | "unsure":
            return Call("skip_rating")
        case "skip_all":
            return Call("skip_rating", {"both": True})
        case "start" | "resume" if not reading.pattern and reading.is_sure:
            return Call("skip_rating", {"both": True})
        case "goodbye" if reading.words == "bye":
            # What speech recognition makes of a clipped "five" or "nine".
            return need_number
        case "help" | "yes" | "no" | "fine" | "unclear" | "start" if not reading.pattern:
            return need_number
    if reading.intent not in (*GOALS, "problem", "chat"):
        return None
    # Someone who twice answers with their trouble needs the practice more than its questions.
    is_pressing = has_just_missed and before is None and reading.intent in GOALS
    return (
        Call("skip_rating", {"both": True}) if is_pressing else replace(need_number, is_miss=True)
    )


def route_pacing(
    reading: Reading, last: Scale | None, *, paused: bool, goal: str | None
) -> Move | None:
    if reading.pattern and reading.intent in ("start", "why", "save_pattern"):
        return None
    if _FEELS_WORSE.search(reading.words) and not paused and reading.intent not in CONTROLS:
        return Call("pause_pacing", {"is_uneasy": True})
    if _NO_USE.search(reading.words) and not paused and not reading.is_a_control:
        return _aside("practice.takes_time", COMPANY_GAP)
    if reading.intent in ("exercise", "resume_exercise") and not reading.is_a_request:
        return Call("resume_pacing") if paused and reading.intent != "exercise" else Reply("")
    match reading.intent:
        case "rating" if reading.is_correction:
            return _rating(reading, None, last)
        case "resume" | "yes" | "start" | "fine" if paused:
            return Call("resume_pacing")
        case "goodbye" if goal == "sleep-onset" and "night" in reading.words and not paused:
            return Reply("")
        case "help":
            is_plea = goal == "acute-anxiety" and not reading.words.startswith(("what", "how"))
            return Reply(
                joined(line("practice.with_you") if is_plea else "", line("practice.help"))
            )
        case "resume" | "yes" | "no" | "start" | "fine" | "thanks" | "rating" if not paused:
            return Reply("")
        case "unclear" | "chat" | "off_topic" | "unsure" | "no" | "skip" | "again":
            if paused:
                return _aside("practice.still_paused", COMPANY_GAP)
            if len(reading.words.split()) <= 2 or reading.intent == "off_topic":
                return Reply("", is_guess=True)
            # Someone in distress needs company, not a menu.
            if goal == "acute-anxiety":
                return _aside("practice.with_you", COMPANY_GAP)
            return _aside("practice.help", HINT_GAP)
    if reading.intent in (*GOALS, "sad", "problem") and not paused:
        return _aside("practice.with_you", COMPANY_GAP)
    return None


def _aside(key: str, gap: timedelta) -> Reply:
    return Reply(line(key), is_guess=True, at_most_every=gap)


def _rating(reading: Reading, asking: Scale | None, last: Scale | None) -> Move:
    correcting = reading.is_correction and last is not None
    unnamed = last if correcting else asking
    values = {rating.scale or unnamed: tidy(rating.value) for rating in reading.ratings}
    if not (asking or correcting):
        return Reply(line("rating.not_now"), is_guess=True)
    if not values or len(values) < len(reading.ratings):
        return Reply(line("rating.need_number"))
    if not all(0 <= rating.value <= HIGHEST_RATING for rating in reading.ratings):
        return Reply(line("rating.out_of_range"))
    arguments: dict[str, Any] = {str(scale): value for scale, value in values.items()}
    # Naming the scale that was just answered changes that answer.
    if correcting or (asking not in values and last in values):
        arguments["correction"] = True
    return Call("record_rating", arguments)
