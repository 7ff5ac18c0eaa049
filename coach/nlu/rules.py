"""What plain words and slots settle, whatever the classifier thought."""

import re
from dataclasses import replace

from coach.events import Expects
from coach.nlu.reading import (
    ADJUSTMENTS,
    CONTROLS,
    GOALS,
    LIKELY,
    OF_THE_HEADSET,
    OF_THEIR_RECORDS,
    SURE,
    Reading,
)
from coach.nlu.slots import find_exercise
from coach.nlu.words import is_negated

_PANIC = re.compile(r"\b(panicking|(panic|anxiety) attack(?!s)|hyperventilating|freaking out)\b")
_DISTRESS = re.compile(
    r"\b(panic\w*|overwhelmed|terrified|unbearable|falling apart|can't (cope|bear|stop crying)"
    r"|(so|really|very) (anxious|scared|upset)|distraught|devastated|sobbing|shaking)\b"
)
_NOT_NOW = re.compile(
    r"\b(had|was|yesterday|last (night|week|time)|earlier|ago|used to"
    r"|what|if|prevent|avoid|she|he)\b"
)
_FOR_SLEEP = re.compile(r"\b(a?sleep|bed(time)?|insomnia|nap|(drift|nod|doze) off)\b(?! apn)")
_QUESTION = re.compile(r"^(is|does|how|what|will|would)\b(?! the hec?)|\bwhy\b(?! not)")
_NARRATES = re.compile(r"\b(slept|had|was|been|worked|waited|spent|to kill)\b")
_GOES_BACK = re.compile(
    r"\b(resume|continue|carry on|back to|pick (\w+ )?up|finish(ed)?|i (did|ran))\b"
)
_OF_VOLUME = re.compile(r"\b(volume(?! of)|whisper\w*)\b")
_OF_THE_COACH = re.compile(r"\b(you|your|please|(the|my) volume(?! on| in))\b")
_SLEEPLESS = re.compile(r"\bcan't (get to |fall |get back to )?a?sleep\b")
_WANTS_TO_TALK = re.compile(
    r"\b(to|just|we|rather|let's|can i|let me) (just )?(talk|chat|vent|rant|offload)\b"
    r"(?! to (?!you|some))|^(talk|chat|vent)$|\b(just|to) listen\b|\boff my chest|^(tell|say) more"
)
_MORE = re.compile(r"\b(more|another|extra|add|on top|tack|longer|extend)\b")
_LEADING_ANSWER = re.compile(
    r"(?:(yes|yeah|yep|yup|sure)(?! (, )?(no|nah)\b)|no|nope|nah)\b"
    r"(?! (idea|clue|1|harm|worries|problem|yeah))"
)
_OVER_YES_NO = CONTROLS - {"resume"} | {
    "panic",
    "focus_stop",
    "why",
    "question",
    "exercise",
    "other",
    "unsure",
    "yes",
}
_ASKS_FOR_TIME = re.compile(
    r"\b(hold|hang|wait|pause|break|stop for|(give me|need|just) (a|1) min\w+)\b|^(a|1) minute$"
)
_IS_ASKED = re.compile(r"(can|could|would|will|should|has|have|which|who|are|do (i|you|we))\b")
_ASKS_TO_DO = re.compile(r"\b(let's|(can|could|would) (we|you)|can i (do|try|have)|please)\b")
LONGEST_LENGTH_WORDS = 10


def settled(reading: Reading, expects: Expects) -> Reading:
    if reading.confidence < LIKELY:
        reading = replace(reading, intent="unclear")
    if (named := _named_exercise(reading)) and not says_panic(reading.words):
        return named
    if reading.pattern:
        # A pattern's name sways the classifier, and a practice for sleep ends differently.
        reading = replace(reading, goal="sleep-onset" if _FOR_SLEEP.search(reading.words) else None)
    for rule in (_panic, _pattern, _sleepless, _volume, _rating, _duration, _answer):
        if intent := rule(reading, expects):
            reading = replace(reading, intent=intent, confidence=1.0)
            is_panic = rule is _panic and not _FOR_SLEEP.search(reading.words)
            goal = "acute-anxiety" if is_panic else intent
            is_a_goal = goal in GOALS
            return (
                replace(reading, likeliest_goal=goal, goal_confidence="high")
                if is_a_goal
                else reading
            )
    return reading


def _named_exercise(reading: Reading) -> Reading | None:
    words, exercise = reading.words, find_exercise(reading.words)
    if not exercise and reading.exercise and _GOES_BACK.search(words):
        return replace(reading, intent="resume_exercise")
    if not exercise or (reading.intent == "off_topic" and reading.confidence >= SURE):
        return None
    if re.match(r"(ok(ay)? , |please |let's |can we )*(stop|end|quit|cancel) (the|this) ", words):
        return replace(reading, intent="stop", confidence=1.0, pattern=None)
    is_wondering = re.match(r"(what|how|why|does|is|tell me)\b(?! about (the|a|we|some))", words)
    if reading.intent == "thanks":
        return None
    is_in_passing = reading.intent in ("chat", "sad", "problem") and reading.is_sure
    if re.search(r"\b(what did i|did i (write|say|do))\b", words):
        return replace(reading, intent="history", confidence=1.0, pattern=None)
    if re.search(r"\b(tried|hated?|can't stand|dislike)\b", words):
        return replace(reading, intent="chat", confidence=SURE, pattern=None)
    intent = "problem" if is_wondering or is_in_passing else "exercise"
    intent = "resume_exercise" if _GOES_BACK.search(words) else intent
    return replace(reading, intent=intent, confidence=1.0, exercise=exercise, pattern=None)


def says_panic(words: str) -> bool:
    """In so many words, of themselves, and now."""
    panic = _PANIC.search(words)
    before = words[: panic.start()] if panic else ""
    return bool(panic) and not is_negated(before, len(before)) and not _NOT_NOW.search(before)


def beside_panic(words: str) -> str:
    """The other clauses, where there are any."""
    clauses = re.split(r"\s*(?:[,.;]|\band\b|\bbut\b|(?=\bmy\b))\s*", words)
    return " ".join(clause for clause in clauses if clause and not _PANIC.search(clause))


def says_distress(reading: Reading) -> bool:
    is_the_point = reading.is_sure and reading.intent in ("acute-anxiety", "sad")
    found = _DISTRESS.search(reading.words)
    is_said = found and not is_negated(reading.words, found.start())
    return not reading.step_kind and bool(is_the_point or is_said)


def wants_to_talk(words: str) -> bool:
    return len(words.split()) <= 14 and bool(_WANTS_TO_TALK.search(words))


def _sleepless(reading: Reading, _expects: Expects) -> str | None:
    """Whatever keeps someone awake, sleep is what they need first."""
    is_a_need = reading.intent in (*GOALS, "problem", "condition", "unclear")
    return "sleep-onset" if is_a_need and _SLEEPLESS.search(reading.words) else None


def _panic(reading: Reading, _expects: Expects) -> str | None:
    if says_panic(reading.words):
        return "panic"
    return "acute-anxiety" if reading.intent == "panic" and _PANIC.search(reading.words) else None


def _pattern(reading: Reading, expects: Expects) -> str | None:
    words, guess = reading.words, reading.intent
    if reading.save_as and (reading.pattern or guess not in ("off_topic", "stop")):
        return "save_pattern"
    # "Seven, seven, seven" is a rating said again, not a pattern's seconds.
    if not reading.pattern or (expects == "rating" and _is_one_number_repeated(words)):
        return None
    if guess == "stop" and re.search(r"\b(stop|end|cancel|quit|enough)\b", words):
        return guess
    is_about_itself = words.startswith("why") and len(words.split()) <= 5
    if guess == "question" and (is_about_itself or reading.pattern == "forceful"):
        return "why"
    if guess == "question" and _IS_ASKED.match(words) and not _ASKS_TO_DO.search(words):
        return guess
    if (
        re.search(r"\b(remind me|explain|describe)\b|\bhow .* (goes|works)\b", words)
        and not reading.minutes
    ):
        return "why"
    if re.match(r"(what|how|why|does|is|did|when|tell)\b(?! about)", words) and not reading.minutes:
        return guess if guess in ("history", "digest", "time_left", "question") else "why"
    return "start"


def _is_one_number_repeated(words: str) -> bool:
    return len(set(re.findall(r"\d+", words))) == 1 and not re.search(
        r"\b(out|exhale|breath)", words
    )


def _volume(reading: Reading, _expects: Expects) -> str | None:
    """Where the words are plainly about the coach's volume, and the classifier was not sure."""
    words = reading.words
    if not _OF_VOLUME.search(words) or reading.intent in ("slower", "faster"):
        return None
    if reading.is_sure and reading.intent in ADJUSTMENTS and reading.level is None:
        return None
    if reading.intent in ("off_topic", "chat", "question") and not _OF_THE_COACH.search(words):
        return None
    if reading.level is not None:
        return "set_volume"
    if re.search(r"\b(up|higher|increase\w*|raise\w*)\b|\b(off|out of|stop|any ?more)\b", words):
        return "louder"
    return (
        "quieter"
        if re.search(r"\b(down|lower|decrease\w*|reduce\w*|whisper\w*)\b", words)
        else None
    )


def _rating(reading: Reading, expects: Expects) -> str | None:
    is_meant = expects == "rating" or reading.is_correction or any(r.scale for r in reading.ratings)
    is_bare_number = re.fullmatch(r"[\d.]+", reading.words)
    return "rating" if (reading.ratings and is_meant) or is_bare_number else None


def _duration(reading: Reading, expects: Expects) -> str | None:
    words, guess = reading.words, reading.intent
    if reading.is_sure and guess in ADJUSTMENTS:
        return None
    if not reading.minutes or guess in (
        *GOALS,
        *OF_THE_HEADSET,
        *OF_THEIR_RECORDS,
        "set_goal",
        "symptom",
        "off_topic",
        "time_left",
        "history",
        "again",
        "question",
        "exercise",
        "problem",
        "chat",
    ):
        return None
    if expects == "yes_no" and (answer := _LEADING_ANSWER.match(words)) and answer[1]:
        return "yes"
    if _MORE.search(words):
        return "extend"
    if _ASKS_FOR_TIME.search(words) and (expects != "yes_no" or guess == "pause"):
        return "pause"
    if (guess == "start" and expects == "open") or _NARRATES.search(words):
        return None
    return "length" if len(words.split()) <= LONGEST_LENGTH_WORDS else None


def _answer(reading: Reading, expects: Expects) -> str | None:
    if expects != "yes_no" or reading.confidence == 1:
        return None
    if reading.intent in ("yes", "no", "unclear") and _QUESTION.search(reading.words):
        return "why"
    answer = _LEADING_ANSWER.match(reading.words)
    if not answer or (reading.is_sure and reading.intent in _OVER_YES_NO):
        return None
    return "yes" if answer[1] else "no"
