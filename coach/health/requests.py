"""Which words are for the health agent, and for which of its tools. No side effects."""

import re

from coach.activity import Call, Move, Reply
from coach.health import memory, orchestrator, readings, spoken
from coach.health.coaching.habit import area_in
from coach.health.coaching.interview import WANTS_ADVICE
from coach.health.data.parser import LONGEST_CHARACTERS, is_personal
from coach.health.data.subjects import OF_PRACTICES
from coach.health.knowledge.symptom import is_for_advice
from coach.nlu.reading import GOALS, Reading
from coach.safety.conditions import is_of_someone_else
from coach.safety.medicine import asks_of_a_lab_test
from coach.session import Session
from coach.wording import line
from kb.symptoms import find_symptom

_TOOLS = {
    "my_labs": "ask_about_health",
    "my_health": "sum_up_health",
    "for_clinician": "prepare_for_clinician",
    "progress": "check_progress",
    "set_goal": "start_coaching",
}
_ASKS = re.compile(
    r"(^|, )((so|and|okay|well|hey|please|just|right) )*(what|how|when|which|did|do|does|have|has"
    r"|should|am|is|are|was|were|any|tell|show|give|compare|average|total"
    r"|(can|could|would) you|i wonder)\b"
)
_TELLS = re.compile(r"(\w+ , )?(i|i'm|i've|i'd|i'll|my|we|let's|no|not|slept|didn't|just|been)\b")
_COUNTS = re.compile(r"\bhow (many|much|often)\b|\b(average|total|longest|shortest)\b")
_REMEMBER = re.compile(
    r"(?i)\W*(?:(?:please|can you|could you|and|also|just)\W+)*(?:remember|note|bear in mind"
    r"|keep in mind|make a note|don't forget)(?: that)?,? (?=(?:i|i'm|i've|my)\b)(.+)"
)
_FORGET = re.compile(
    r"((please|can you|could you|would you|and|now|actually|just|i want you to|okay|,) )*"
    r"(forget|delete|remove|erase|scrap|drop|get rid of) "
    r"(?!(about )?(it|that|this|the (\w+ )?(exercise|practice|questions?|whole \w+))($| ,| then))"
)
_OF_A_MEMORY = re.compile(
    r"\b(i (said|told|mentioned)|that i|that my|(goal|plan|note|reading)s?)\b"
)
_EVERYTHING = re.compile(
    r"\b(everything|all|my (data|history|account|records|profile|information))\b"
)
_HAS_NONE = re.compile(r"\b(no|not|never|without|\w+n't( have| got)?|gone|stopped|better)\b")


def of_memory(session: Session, reading: Reading) -> Call | None:
    """Plain enough to come before whatever is under way, unless that is pacing or a concern."""
    words = reading.words
    if _is_occupied(session):
        return None
    if _FORGET.match(words) and not _EVERYTHING.search(words):
        is_meant = _OF_A_MEMORY.search(words) or item_to_forget(session, words)
        return Call("forget_item") if is_meant else None
    fact = None if reading.step_kind else _REMEMBER.match(reading.text[:LONGEST_CHARACTERS])
    is_a_reading = fact and "note" in words and spoken.readings_in(reading.text, session.now())
    is_a_fact = fact and not fact[1].endswith("?") and not is_a_reading
    return Call("remember", {"fact": fact[1]}) if fact and is_a_fact else None


def item_to_forget(session: Session, words: str) -> memory.Item | None:
    is_a_reading = re.search(r"\b(readings?|measurements?|last 1)\b", words)
    return (readings.to_forget if is_a_reading else memory.named_in)(session, words)


def route(session: Session, reading: Reading) -> Move | None:
    words, text, intent = reading.words, reading.text, reading.intent
    if _is_occupied(session):
        return None
    if (reading.is_a_request and intent == "panic") or len(text) > LONGEST_CHARACTERS:
        return None
    if spoken.readings_in(readings.meant(session, reading)[0], session.now()):
        return Call("record_reading")
    if spoken.is_garbled(words):
        return Reply(line("reading.implausible"), waits=True)
    if spoken.lacks_a_unit(words):
        return Reply(line("reading.which_unit"), waits=True)
    if reading.is_a_control and intent != "time_left":
        return None
    if _is_of_their_data(session, reading):
        return Call("ask_about_health")
    if reading.is_a_request:
        return None
    if intent == "my_data" and not orchestrator.can_answer(session, text):
        # A guess, so that a language model gets the turn if there is one.
        return Reply(orchestrator.consult(session, text).answer.reply, is_guess=True)
    if intent == "my_data":
        return Call("ask_about_health")
    if tells_of_a_symptom(reading):
        return Call("check_symptom")
    area = orchestrator.area_meant(session, words)
    if area and not area_in(words) and orchestrator.HOW_TO.search(words):
        return Call("give_tips")
    is_advice = intent == "advice" or (intent == "set_goal" and WANTS_ADVICE.search(words))
    if is_advice and reading.topic:
        return Call("look_up", {"topic": reading.topic})
    if is_advice:
        return Call("give_tips" if area else "start_coaching")
    return Call(_TOOLS[intent]) if intent in _TOOLS else None


def tells_of_a_symptom(reading: Reading) -> bool:
    words = reading.words
    if not is_for_advice(words) or (
        _HAS_NONE.search(words) and not re.search(r"won't|can't", words)
    ):
        return False
    is_named = find_symptom(words) not in (None, "tiredness") and is_personal(words)
    is_free = reading.intent not in (*GOALS, "start", "exercise", "panic", "off_topic")
    return reading.intent == "symptom" or bool(is_named and (is_free or not reading.is_sure))


def _is_occupied(session: Session) -> bool:
    return session.safety.level != "none" or session.activity.expects == "nothing"


def _is_of_their_data(session: Session, reading: Reading) -> bool:
    words, intent = reading.words, reading.intent
    is_asked = bool(_ASKS.search(words)) or reading.text.rstrip().endswith("?")
    earlier = orchestrator.earlier_answer(session)
    if earlier and orchestrator.asks_only_for_a_judgement(session, reading.text):
        return is_asked
    if is_asked and spoken.pressure_in(reading.text) and not is_of_someone_else(words):
        return True
    if is_asked and re.search(r"\bmy\b", words) and asks_of_a_lab_test(words):
        return not re.search(r"\b(lower|raise|improve|reduce|boost|help|get)\b", words)
    if intent != "my_data" and "help me" in words:
        return False
    is_follow_up = earlier and re.match(r"(and|what about|how about)\b", words)
    if _TELLS.match(words) and not is_asked and intent != "my_data":
        return False
    # Every word has to be understood for there to be a plan, which says more than the intent.
    if not (plan := orchestrator.has_a_plan(session, reading.text)):
        return False
    is_figure = plan.statistic in ("median", "deviation", "total", "days") or plan.first_day
    if plan.measure in OF_PRACTICES:
        # The history and the digest tell more of a practice than one figure does.
        is_counted = _COUNTS.search(words) and intent not in ("time_left", "why")
        return intent == "my_data" or bool(is_counted and (is_figure or intent != "question"))
    is_theirs = is_asked and (is_personal(words) or " it " in words)
    return bool(
        intent == "my_data" or is_follow_up or is_theirs or (is_figure and intent not in GOALS)
    )
