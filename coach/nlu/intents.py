"""From the classifier's odds to an intent, minding the negation that embeddings miss."""

import re
from collections import defaultdict
from dataclasses import replace

from coach.events import Expects
from coach.nlu.classifier import Classifier
from coach.nlu.reading import (
    CONTROLS,
    GOALS,
    LIKELY,
    OF_THE_HEADSET,
    OF_THEIR_RECORDS,
    SURE,
    Confidence,
    Reading,
)
from coach.nlu.words import is_negated, unbroken

EXPECTED_BOOST = 3.0
FAINTEST_GOAL = 0.03

_FAVOURED: dict[Expects, tuple[str, ...]] = {
    "open": (),
    "rating": ("skip", "skip_all", "unsure"),
    "yes_no": ("yes", "no", "unsure"),
    "nothing": tuple(CONTROLS),
}
# Embeddings put "don't stop" beside "stop": the word that carries an intent, and its opposite.
_NEGATED = {
    "stop": (r"stop|end|quit|finish|done|cancel", "resume"),
    "pause": (r"pause|wait", "resume"),
    "resume": (r"continue|carry on|go on|keep going", "stop"),
    "goodbye": (r"go|leave|hang up|bye", "resume"),
    "panic": (r"panic\w*|freaking", "unclear"),
    "skip": (r"skip", "repeat"),
    "slower": (r"slow\w*", "unclear"),
    "faster": (r"faster|speed", "unclear"),
    "start": (r"start|begin", "no"),
    "focus_watch": (r"watch\w*|monitor\w*|track\w*", "focus_stop"),
    "focus_stop": (r"stop|end|quit|disconnect", "resume"),
    "focus_record": (r"record\w*", "no"),
    "focus_train": (r"train\w*|neurofeedback|start", "no"),
    "fine": (r"fine|ok\w*|all ?right|safe|good|better|well|great|calm\w*", "acute-anxiety"),
}
# Intents that are hard to tell apart and lead to much the same reply. They pool their odds.
_NEEDS = (*GOALS, "panic", "start", "again", "problem")
_NEIGHBOURS = (
    ("slower", "speech_slower"),
    ("faster", "speech_faster"),
    ("history", "digest"),
    OF_THEIR_RECORDS,
    ("set_goal", "advice"),
    ("why", "question"),
    ("chat", "sad"),
    ("help", "list_exercises"),
    ("resume", "resume_exercise"),
    OF_THE_HEADSET,
)
_CLAUSE_BREAK = re.compile(r" (?:,|but|just) ")


def intent_of(classifier: Classifier, words: str, expects: Expects) -> Reading:
    by_label = classifier.odds(unbroken(words), _FAVOURED[expects], EXPECTED_BOOST)
    odds, exercise = _grouped(by_label)
    intent = max(odds, key=odds.__getitem__)
    goal, goal_confidence = _likeliest_goal(odds)
    confidence = sum(odds[each] for each in next((g for g in _NEIGHBOURS if intent in g), [intent]))
    if confidence < SURE and intent in _NEEDS:
        # Torn between two needs, it is still likely that some help is wanted.
        intent = goal if intent == "panic" else intent
        confidence = max(confidence, min(sum(odds[each] for each in _NEEDS), SURE - 0.01))
    last = _CLAUSE_BREAK.split(words)[-1]
    if last != words and (confidence < LIKELY or (intent in ("fine", "no") and expects == "open")):
        clause = intent_of(classifier, last, expects)
        if clause.is_sure and clause.intent not in ("thanks", "yes", "repeat", "greeting"):
            return replace(clause, words=words)
    if intent in _NEGATED and len(by_label) > 1:
        carrier, opposite = _NEGATED[intent]
        found = list(re.finditer(rf"\b({carrier})\b", words))
        if found and is_negated(words, found[-1].start()):
            intent = opposite
    if intent in GOALS and intent != goal:
        goal, goal_confidence = intent, "medium"
    return Reading(
        words,
        intent,
        # Certainty is kept for words known by heart, and for what a rule settles.
        confidence if len(by_label) == 1 else min(confidence, 0.99),
        goal=goal if intent in GOALS or odds[goal] >= LIKELY else None,
        likeliest_goal=goal,
        goal_confidence=goal_confidence,
        exercise=exercise if intent in ("exercise", "problem") else None,
    )


def _grouped(by_label: dict[str, float]) -> tuple[dict[str, float], str | None]:
    """Labels such as `problem:ID` give one intent between them, and the likeliest exercise."""
    odds: dict[str, float] = defaultdict(float)
    exercises: dict[str, float] = defaultdict(float)
    for label, each in by_label.items():
        intent, _, exercise = label.partition(":")
        odds[intent] += each
        if exercise:
            exercises[exercise] += each
    if exercises:
        winner, other = sorted(("exercise", "problem"), key=odds.__getitem__, reverse=True)
        odds[winner], odds[other] = odds[winner] + odds[other], 0
        # Spread thinly over many exercises, the odds are for none of them.
        odds[winner] = min(odds[winner], 1.5 * max(exercises.values()))
    return odds, max(exercises, key=exercises.__getitem__, default=None)


def _likeliest_goal(odds: dict[str, float]) -> tuple[str, Confidence]:
    """General calm is the goal of anyone who has no other."""
    goals = {name: odds[name] for name in GOALS}
    goals["acute-anxiety"] += odds["panic"]
    goals["general-calm"] += odds["start"] / 2
    goal = max(goals, key=goals.__getitem__)
    if goals[goal] < FAINTEST_GOAL:
        return "general-calm", "low"
    if goals[goal] >= SURE:
        return goal, "high"
    is_ahead = goals[goal] >= max(LIKELY / 2, 2 * sorted(goals.values())[-2])
    return goal, "medium" if is_ahead or goals[goal] >= LIKELY else "low"
