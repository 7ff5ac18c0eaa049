"""Words about the headset, which can be said in the middle of most things."""

import re
from typing import Any

from coach.activity import Call, Move, Reply
from coach.focus.focus import Focus
from coach.focus.watch import is_free
from coach.nlu.reading import OF_THE_HEADSET, Reading
from coach.nlu.words import is_negated
from coach.session import Session
from coach.wording import line

_QUESTIONS = {
    "focus_now": "read_focus",
    "focus_status": "headset_status",
    "focus_trends": "focus_trends",
    "focus_stop": "stop_watching",
}
# Words that mean the headset only to someone who has one set up.
_WITH_ONE_ON = {
    "focus_status": r"\b(train\w* (\w+ )?yet|how many more"
    r"|(is|till|until) (it|this) (work|ready|on\b))",
    "focus_check": r"\b(test|try) (it|this|the (headset|band))( out)?\b",
    "focus_train": r"\btrain(ing)?\b(?! (for an?|station|ride))(?<!the train)",
    "focus_record": r"\brecord (1|another|it|now)\b|\b(for|to) my bas[es] ?line",
}
_TAGS = {
    "coffee": r"coffees?|espresso|latte|cappuccino|caffeine",
    "tea": r"tea",
    "music": r"music",
    "headphones": r"headphones|noise cancel\w+",
    "exercise": r"exercis\w+|work ?out|gym|a run|a walk",
    "breathing": r"breathing|breathwork",
}
_NAMED_TAG = re.compile(r"\btag(?:ged)?(?: it| this| that)?(?: as| with)? (\w+)")
_OF_REST = re.compile(r"\b(rest|resting|relax\w*)\b")


def route(session: Session, reading: Reading) -> Move | None:
    focus, activity, intent = session.background, session.activity, reading.intent
    is_watching = isinstance(focus, Focus) and focus.watch
    is_stop = intent == "focus_stop" or (intent == "stop" and is_free(activity))
    if is_watching and is_stop:
        return Call("stop_watching")
    has_headset = isinstance(focus, Focus) and focus.headset
    is_vague = not reading.is_sure or intent in ("yes", "length", "question", "chat", "start")
    if has_headset and is_vague and is_free(activity) and not reading.pattern:
        named = (each for each, words in _WITH_ONE_ON.items() if re.search(words, reading.words))
        intent = intent if intent in OF_THE_HEADSET else next(named, intent)
    if intent not in OF_THE_HEADSET or activity.on_device_only:
        return None
    if reading.step_kind and not (reading.is_sure and reading.step_kind == "question"):
        return None
    if not reading.is_sure and not (has_headset and (intent in _QUESTIONS or is_free(activity))):
        return None
    if intent in _QUESTIONS:
        return Call(_QUESTIONS[intent])
    given: dict[str, Any] = {"minutes": reading.minutes, "tags": _tags(reading.words)}
    if intent == "focus_record":
        given["only_rest"] = bool(_OF_REST.search(reading.words))
    given = {name: value for name, value in given.items() if value}
    return {
        "focus_record": Call("record_focus", given),
        "focus_train": Call("train_focus", given),
        "focus_check": Call("try_headset"),
        "focus_watch": Call("watch_focus"),
    }.get(intent) or Reply(line("focus.limits"), is_private=True)


def _tags(words: str) -> list[str]:
    found = ((tag, re.search(rf"\b({spellings})\b", words)) for tag, spellings in _TAGS.items())
    known = [tag for tag, said in found if said and not is_negated(words, said.start())]
    return list(dict.fromkeys([*known, *_NAMED_TAG.findall(words)]))
