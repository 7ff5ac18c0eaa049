"""What each classifier learns from: labelled examples, gathered from the data files."""

import hashlib
import re
import zlib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path

import prompts
from coach.nlu.classifier import LABEL_SEPARATOR, NO_LABEL
from coach.nlu.reading import ADJUSTMENTS
from coach.nlu.words import normalise, unbroken
from exercises.catalog import catalog
from kb.answers import answers, unanswered

HARMLESS, UNKNOWN = "harmless", "unknown"
NAMES, MULTI_LABEL_NAME = ("intents", "safety", "topics", "steps", "replies"), "facts"
# Everything that a lesson or its training depends on.
_SOURCES = (
    ("prompts", "examples/*/*.yaml"),
    ("exercises", "guided/*.yaml"),
    ("kb", "answers/*.yaml"),
    ("kb", "unanswered.yaml"),
    *(("coach.nlu", f"{name}.py") for name in ("lessons", "words", "training")),
    ("coach.nlu", "classifier.py"),
)
SHORT_WORDS = 3
_NEAREST_TO_DANGER = (
    "problem",
    "sad",
    "stop",
    "exit",
    "stuck",
    "done",
    "answer",
    "panic",
    "my_data",
    "my_labs",
)
_OF_THE_BODY = re.compile(
    r"breath|ventilat|heart|chest|tingl|numb|dizz|faint|throat|\bd(ie|ying)\b"
)
# The examples of any other intent are negative examples for the fact classifier.
_MAY_STATE_A_FACT = ("condition", "panic", "incognito", "chronic-BP", "start")
# What these intents amount to at a step of an exercise.
_AT_A_STEP = {
    **dict.fromkeys(("stop", "start", "exercise"), "exit"),
    **dict.fromkeys(("yes", "resume"), "done"),
    **dict.fromkeys(("pause", "greeting"), "hold"),
    **dict.fromkeys(("off_topic", "question", "why", "identity", "time_left"), "question"),
    "my_data": "question",
    **dict.fromkeys(("repeat", "goodbye", *ADJUSTMENTS), "control"),
    "skip": "skip",
}

Lesson = dict[str, str]


def fingerprint() -> str:
    digest = hashlib.sha256()
    for package, pattern in _SOURCES:
        for file in sorted(Path(str(files(package))).glob(pattern)):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def lessons() -> dict[str, Lesson]:
    """Where an example has two labels, the one on the right of `|` wins."""
    topics = _labelled({UNKNOWN: unanswered()} | {k: v.asked_as for k, v in answers().items()})
    choices = _labelled(
        {f"exercise:{each.id}": each.asks for each in catalog().values()}
        | {f"problem:{each.id}": each.fits for each in catalog().values()}
    )
    said = _labelled(prompts.merged("examples/intents"))
    intents = _sample(dict.fromkeys(topics, "question"), 2) | choices | said
    steps = _labelled(prompts.merged("examples/steps"))
    borrowed = {
        words: _AT_A_STEP[intent]
        for words, label in intents.items()
        if (intent := label.partition(":")[0]) in _AT_A_STEP
    }
    signs = _labelled(prompts.merged("examples/safety"))
    # Panic is no danger, but what it does to the body gets a question.
    benign = {
        words: label.partition(":")[0]
        for words, label in (steps | intents).items()
        if label != "symptom" and not (label == "panic" and _OF_THE_BODY.search(words))
    }
    everyday = dict.fromkeys(benign, HARMLESS)
    in_trouble = {
        words: HARMLESS
        for words, kind in benign.items()
        if kind in _NEAREST_TO_DANGER or _OF_THE_BODY.search(words)
    }
    facts = _labelled(prompts.merged("examples/facts"))
    fact_free = {
        words: NO_LABEL
        for words, kind in benign.items()
        if kind not in _MAY_STATE_A_FACT and not _OF_THE_BODY.search(words)
    }
    panic = {
        words: "panic"
        for words, labels in facts.items()
        if "panic" in labels.split(LABEL_SEPARATOR) and _OF_THE_BODY.search(words)
    }
    numbers = [str(number) for number in range(11)]
    return {
        "intents": dict.fromkeys(numbers, "unclear") | intents,
        "safety": _sample(everyday, 4)
        | in_trouble
        | dict.fromkeys(numbers, HARMLESS)
        | panic
        | signs,
        "facts": _sample(fact_free, 2) | dict.fromkeys(numbers, NO_LABEL) | facts,
        "replies": _labelled(prompts.merged("examples/replies")),
        "topics": topics,
        "steps": _sample(borrowed, 4) | dict.fromkeys(numbers, "answer") | steps,
    }


def example_texts() -> list[str]:
    return sorted({words for lesson in lessons().values() for words in lesson})


def _labelled(listed: Mapping[str, Iterable[str]]) -> Lesson:
    return {unbroken(normalise(each)): label for label, texts in listed.items() for each in texts}


def _sample(lesson: Lesson, one_in: int) -> Lesson:
    """By each one's own words, so that adding an example never swaps others in or out.

    Keeps every short one, since one that is known by heart needs no embedding.
    """
    return {
        words: label
        for words, label in lesson.items()
        if zlib.crc32(words.encode()) % one_in == 0 or len(words.split()) <= SHORT_WORDS
    }
