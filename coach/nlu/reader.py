"""Combines the classifiers with the slots and the rules."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from coach.events import Expects
from coach.nlu import slots
from coach.nlu.classifier import Classifier
from coach.nlu.intents import intent_of
from coach.nlu.lessons import UNKNOWN
from coach.nlu.ratings import find_ratings, is_correction
from coach.nlu.reading import ADJUSTMENTS, CONTROLS, LIKELY, SURE, Reading
from coach.nlu.rules import settled
from coach.nlu.words import normalise, unbroken

# A wrong answer is worse than "I don't know".
LEAST_FOR_A_TOPIC, MOST_DOUBT = 0.3, 0.2
BEYOND_DOUBT = 0.9

_SECOND_THOUGHT = re.compile(
    r"(?<=\S) (?:, )?(?:no (?:, )?(?:wait|sorry|actually)|wait (?:, )?no|actually (?:, )?no"
    r"|i mean|scratch that|on second thoughts?|or rather|sorry (?:, )?i meant?) (?:, )?(?=\S)"
)
_AND = re.compile(r" (?:, )?(?:and|but|also)(?: also)? (?:, )?| , ")
_OF_SOUND_OR_PACE = re.compile(r"\b(loud|quiet|volume|soft|slow|fast|quick|speak|speed|tones|turn)")
_ASKS = re.compile(
    r"(^|, )((so|and|but|wait|sorry) )*(what|why|how|who|when|where|which|is|are|am|do|does|did|can"
    r"|could|should|would|will)('s)?\b"
)
_ORDERS = re.compile(r"(please )?(play|set an?|tell me|turn (on|off) the|order|find me|show me)\b")
_CONFIRMS = re.compile(
    r"\b(ok\w*|y[eu]\w*[hsp]|sure|right|al+right|done|did|finished|ready|next|got|thank\w*|fine|good"
    r"|that's|on|will do|uhhuh|have|there|cool|go)\b"
)
_NEEDS_A_MOMENT = re.compile(
    r"\b(give me|i need) (a|\d+|a few) (min|sec|mo)\w*$|\b(be right back|brb)\b"
)
_SKIPS_ONE = re.compile(r"\bskip (that|this|it)\b(?! whole| exercise| thing| all)")
_STEP_CONTROLS = CONTROLS - {"stop", "resume", "time_left", "extend"}


class Reader:
    def __init__(self, classifiers: Mapping[str, Classifier]) -> None:
        self.classifier = classifiers["intents"]
        self._topics = classifiers["topics"]
        self.steps = classifiers["steps"]

    def read(
        self, text: str, expects: Expects, saved: Iterable[str] = (), *, at_a_step: bool = False
    ) -> Reading:
        """`saved` names the person's own patterns."""
        whole = normalise(text)
        if not whole:
            if re.fullmatch(r"\W*(huh|eh|hm+)\?\W*", text.lower()):
                return Reading(whole, "repeat", 1.0, step_kind="control" if at_a_step else None)
            return Reading(whole, "unclear", 0.0, step_kind="hold" if at_a_step else None)
        also, words = self._take_adjustment(whole, expects, at_a_step)
        meant = _SECOND_THOUGHT.split(words)[-1]
        reading = intent_of(self.classifier, meant, expects)
        if meant != words and not reading.is_sure:
            reading, meant = intent_of(self.classifier, words, expects), words
        reading = replace(
            reading,
            words=meant if reading.intent in ("yes", "no", *CONTROLS) else words,
            text=text,
            also=also,
            minutes=slots.find_minutes(words),
            pattern=slots.find_pattern(words, saved),
            save_as=slots.find_save_name(words),
            ratings=find_ratings(words, expected=expects == "rating"),
            is_correction=is_correction(words),
            level=slots.find_level(words),
        )
        reading = replace(settled(reading, expects), words=words)
        if reading.intent in ("question", "why", "advice"):
            reading = replace(reading, topic=self._topic(unbroken(words)))
        return self._at_a_step(reading, meant) if at_a_step else reading

    def _take_adjustment(
        self, words: str, expects: Expects, at_a_step: bool
    ) -> tuple[str | None, str]:
        """Splits "yes, and a bit louder" into the adjustment and the rest."""
        breaks = list(_AND.finditer(words))
        if not breaks or not _OF_SOUND_OR_PACE.search(words, breaks[-1].end()):
            return None, words
        rest, last = words[: breaks[-1].start()], words[breaks[-1].end() :]
        second = intent_of(self.classifier, last, expects)
        # "Slow down" may well be the end of an answer to a step.
        is_meant = second.is_sure and not (at_a_step and second.intent in ("slower", "faster"))
        if not (is_meant and second.intent in ADJUSTMENTS):
            return None, words
        first = intent_of(self.classifier, rest, expects)
        is_separate = first.is_sure and (
            expects == "yes_no" or first.intent not in ("yes", "resume")
        )
        is_separate &= first.recorded_intent != second.recorded_intent
        is_answer = first.intent == "yes" and expects == "yes_no"
        says_more = is_answer or first.intent in ADJUSTMENTS or breaks[-1][0] != " , "
        has_slot = find_ratings(rest, expected=expects == "rating") or slots.find_pattern(rest, ())
        return (second.intent, rest) if (is_separate and says_more) or has_slot else (None, words)

    def _topic(self, words: str) -> str | None:
        odds = self._topics.odds(words)
        topic = max(odds, key=odds.__getitem__)
        is_known = topic != UNKNOWN and odds.get(UNKNOWN, 0) < MOST_DOUBT
        return topic if is_known and odds[topic] >= LEAST_FOR_A_TOPIC else None

    def _at_a_step(self, reading: Reading, words: str) -> Reading:
        """Ending or steering an exercise by mistake costs more than one more "take your time"."""
        odds = dict(self.steps.odds(unbroken(words)))
        is_control = reading.is_sure and reading.intent in _STEP_CONTROLS - {"pause"}
        if is_control and odds.get("answer", 0) + odds.get("stuck", 0) < LIKELY:
            return replace(reading, step_kind="control", is_sure_of_step=True)
        odds.pop("control", None)
        if reading.is_sure and reading.intent == "stop":
            odds["exit"] = odds.get("exit", 0) + odds.pop("skip", 0)
        if odds.get("exit", 0) < LIKELY and reading.intent != "stop":
            odds.pop("exit", None)
        is_asked = reading.text.rstrip().endswith("?") or _ASKS.search(words)
        if (
            reading.intent == "off_topic"
            and reading.confidence >= BEYOND_DOUBT
            and (is_asked or _ORDERS.match(words))
        ):
            return replace(reading, step_kind="question", is_sure_of_step=True)
        if not (is_asked or (reading.is_sure and reading.intent in ("why", "question", "help"))):
            odds["answer"] = odds.get("answer", 0) + odds.pop("question", 0)
        kind = max(odds, key=odds.__getitem__, default="hold")
        if kind == "done" and not _CONFIRMS.search(words):
            kind = "answer"
        elif kind == "exit" and _SKIPS_ONE.search(words):
            kind = "skip"
        elif kind != "exit" and _NEEDS_A_MOMENT.search(words):
            kind = "hold"
        return replace(reading, step_kind=kind, is_sure_of_step=odds.get(kind, 0) >= SURE)
