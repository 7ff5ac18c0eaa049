"""From a reading to a tool call or a line, on the device and with no side effects."""

import re
from typing import Any

from coach import listening
from coach.activity import Call, Move, Reply
from coach.focus import requests as focus
from coach.health import requests as health
from coach.nlu.periods import find_when
from coach.nlu.reading import GOALS, Reading
from coach.session import Session
from coach.tools import TOOLS
from coach.wording import line

EXTRA_MINUTES = 2

_CHILD = r"my (\w+ )?(son|daughter|kid|child|toddler|baby|\d+ year old)"
_FOR_A_CHILD = re.compile(rf"\b(for|help) {_CHILD}\b(?!'s)|^{_CHILD}\b.*\b(for|help) (him|her)\b")

# The first call that applies is the one made.
_CALLS = {
    "panic": [Call("pace_panic")],
    "again": [Call("start_practice")],
    "digest": [Call("read_digest")],
    "profile": [Call("read_profile")],
    "goodbye": [Call("say_goodbye")],
    "list_exercises": [Call("list_exercises")],
    "stop": [Call("stop_practice"), Call("answer_question", {"answer": "no"})],
    "pause": [Call("pause_pacing")],
    "time_left": [Call("time_left")],
    **{
        way: [
            Call("change_pace", {"direction": way}),
            Call("change_sound", {"change": f"speech_{way}"}),
        ]
        for way in ("slower", "faster")
    },
    **{
        intent: [Call("change_sound", {"change": change})]
        for intent, change in {
            "tones_only": "tones",
            "voice_only": "voice",
            "both_cues": "both",
        }.items()
    },
    **{
        intent: [Call("change_sound", {"change": intent})]
        for intent in ("quieter", "louder", "speech_slower", "speech_faster")
    },
}
_LINES = {
    "help": "talk.help",
    "other": "talk.help",
    "identity": "talk.identity",
    "thanks": "talk.thanks",
    "erase": "profile.how_to_erase",
    "off_topic": "talk.off_topic",
}
# Lines that suit only when no question is open.
_IDLE_LINES = {
    "greeting": "talk.greeting",
    "fine": "talk.fine",
    "condition": "profile.thanks",
    "no": "talk.okay",
    "stop": "talk.okay",
    "yes": "talk.invite",
    "unsure": "talk.invite",
    "resume": "talk.nothing_running",
    "time_left": "talk.nothing_running",
    "extend": "talk.nothing_running",
    "rating": "rating.not_now",
}
# A wrong guess at these would end something that the person wants to go on.
_ONLY_WHEN_SURE = ("goodbye", "stop", "again")


def route(session: Session, reading: Reading) -> Move:
    activity = session.activity
    if request := focus.route(session, reading) or health.of_memory(session, reading):
        return request
    is_idle = not (activity.question or activity.outlasts_silence)
    if is_idle and (invitation := listening.invitation(reading)):
        return invitation
    if reading.intent in _ONLY_WHEN_SURE and not reading.is_sure and not reading.step_kind:
        return _unsure_of_ending(session, reading)
    if move := activity.route(reading) or health.route(session, reading):
        return move
    if reading.intent in (*GOALS, "start") and _FOR_A_CHILD.search(reading.words):
        return Reply(line("offer.for_a_child"))
    if reading.intent in GOALS and reading.goal_confidence == "low" and is_idle:
        return Reply(line("offer.which_goal"), is_miss=True)
    return _call(session, reading) or _reply(session, reading)


def route_control(session: Session, reading: Reading) -> Move:
    """For the few controls that work while a risk is open."""
    return session.activity.route(reading) or _call(session, reading) or _reply(session, reading)


def adjustment(session: Session, reading: Reading) -> Call | None:
    return _applicable(session, _CALLS[reading.also]) if reading.also else None


def _unsure_of_ending(session: Session, reading: Reading) -> Move:
    """Pausing honours a doubtful "stop" and costs nothing if it was misheard."""
    pauses = [Call("pause_pacing"), Call("pause_exercise"), Call("steer_focus", {"to": "pause"})]
    if reading.intent != "again" and session.activity.expects == "nothing":
        return _applicable(session, pauses) or Reply("")
    if session.activity.question:
        return Reply(line("talk.missed"), is_miss=True)
    if len(reading.words.split()) > listening.FRAGMENT_WORDS:
        return listening.reflection(session, reading)
    return Reply(line("talk.okay"), is_guess=True)


def _call(session: Session, reading: Reading) -> Call | None:
    intent, activity = reading.intent, session.activity
    length = _given(minutes=reading.minutes)
    pattern = _given(pattern=reading.pattern)
    exercise = _given(exercise=reading.exercise)
    choices: list[Call]
    if intent in GOALS:
        choices = [Call("ask_coach", {"goal": intent, **length})]
    elif intent == "start" and reading.pattern:
        choices = [Call("start_practice", pattern | length | _given(goal=reading.goal))]
    elif intent in ("start", "skip_all", "length"):
        offer = Call("ask_coach", {"goal": reading.goal or "general-calm", **length})
        is_under_way = activity.expects != "open" or activity.outlasts_silence
        choices = [Call("change_length", length), offer] if length and is_under_way else [offer]
    elif intent in ("exercise", "problem") and exercise:
        is_asked_for = intent == "exercise" and reading.is_sure
        choices = [Call("load_exercise", exercise | {"ask_first": not is_asked_for})]
    elif intent == "resume_exercise" or (intent == "resume" and session.has_unfinished_exercise):
        choices = [Call("resume_exercise", exercise)]
    elif intent == "extend":
        extra = {"minutes": reading.minutes or EXTRA_MINUTES, "extra": True}
        choices = [Call("change_length", extra)]
    elif intent == "save_pattern":
        choices = [Call("save_pattern", {"name": reading.save_as, **pattern})]
    elif intent == "set_volume":
        choices = [Call("set_volume", _given(percent=reading.level))]
    elif intent == "history":
        when = find_when(reading.words, session.now().date())
        choices = [Call("read_history", _given(when=when and when[0]))]
    elif intent == "question" or (reading.topic and not (activity.explanation or pattern)):
        choices = [Call("look_up", _given(topic=reading.topic))]
    elif intent == "why":
        choices = [Call("explain_practice", pattern)]
    else:
        choices = _CALLS.get(intent, [])
    return _applicable(session, choices)


def _applicable(session: Session, calls: list[Call]) -> Call | None:
    return next((call for call in calls if TOOLS[call.tool].applies(session)), None)


def _reply(session: Session, reading: Reading) -> Reply:
    intent = reading.intent
    if intent == "repeat":
        last, is_private = session.last_reply, session.is_last_reply_private
        return Reply(last or line("talk.invite"), waits=bool(last), is_private=is_private)
    if intent == "pause":
        return Reply(line("talk.wait"), waits=True)
    if intent == "shorten":
        return Reply(line("offer.how_long"), waits=True)
    if listening.is_talk(reading):
        return listening.reflection(session, reading)
    if intent in _LINES:
        return Reply(line(_LINES[intent]))
    if session.activity.expects != "open":
        if intent == "condition":
            return Reply(line("profile.heard"))
        if intent in ("greeting", "resume"):
            return Reply(line("talk.still_here"))
        return Reply(line("talk.missed"), is_miss=True)
    if intent in _IDLE_LINES:
        return Reply(line(_IDLE_LINES[intent]))
    return Reply(line("talk.unclear"), is_miss=True)


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
