"""Someone who is only talking gets a reflection, and now and then a choice."""

import re

from coach.activity import Activity, Call, Move, Reply
from coach.events import ActivityStatus
from coach.nlu.reading import GOALS, Reading
from coach.nlu.rules import wants_to_talk
from coach.own_words import quote
from coach.session import Session
from coach.wording import joined, line

# More words than this that are no question, and they are taken to be telling of their day.
FRAGMENT_WORDS = 5

_ABOUT_THEM = re.compile(r"(i|i'm|i've|my|we|our|work|today)\b", re.I)
_ASKS_FOR_HELP = re.compile(r"\b(help|can (we|you)|let's|need|want to|breath\w*|exercise)\b")
_TROUBLES = ("sad", "problem", "acute-anxiety")


class Listening(Activity):
    """They have asked just to talk, so a trouble that they tell of is not met with an offer."""

    def __init__(self, session: Session, stopped: ActivityStatus | None = None) -> None:
        self._session = session
        self._stopped = stopped

    @property
    def status(self) -> ActivityStatus | None:
        return self._stopped

    def route(self, reading: Reading) -> Move | None:
        is_telling = reading.intent in (*GOALS, *_TROUBLES, "unclear", "unsure", "condition")
        is_doubtful = not reading.is_sure and reading.intent != "off_topic"
        if (is_telling or is_doubtful) and not _ASKS_FOR_HELP.search(reading.words):
            return reflection(self._session, reading)
        return Reply(line("listening.go_on")) if reading.intent == "yes" else None


def is_talk(reading: Reading) -> bool:
    is_a_statement = len(reading.words.split()) > FRAGMENT_WORDS and "?" not in reading.text
    return reading.intent in ("chat", "sad") or (reading.intent == "unclear" and is_a_statement)


def invitation(reading: Reading) -> Call | None:
    is_asked = wants_to_talk(reading.words) and reading.intent in ("chat", "no", "stop", "unclear")
    return Call("just_listen") if is_asked else None


def reflection(session: Session, reading: Reading) -> Reply:
    """A guess, so that a language model gets the turn if there is one."""
    said, last = quote(reading.text), session.last_reply
    is_repeatable = said and _ABOUT_THEM.match(said) and not re.search(r"\byou|\?", reading.text)
    if reading.intent in _TROUBLES:
        heard = line("listening.sad")
    elif is_repeatable and not last.startswith("So "):
        heard = line("listening.echo", words=said)
    else:
        heard = line("listening.heard")
    if session.activity.question:
        return Reply(heard, is_guess=True)
    is_choice_due = not last.endswith(("breathe?", "listening.", "Go ahead."))
    return Reply(
        joined(heard, line("listening.choice" if is_choice_due else "listening.more")),
        is_guess=True,
    )
