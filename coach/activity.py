"""An activity is a small state machine that owns the coach's current question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from coach.events import ActivityStatus, Expects
from coach.journal.entry import Feedback
from coach.nlu.reading import Reading
from coach.wording import line


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """Words and nothing else. The open question follows them unless `waits`."""

    text: str
    waits: bool = False
    is_guess: bool = False
    # It owns up to not understanding, which is never done twice running.
    is_miss: bool = False
    # For replies that a television in the room could otherwise draw out again and again.
    at_most_every: timedelta = timedelta()
    # No model is told of it, and no voice service speaks it.
    is_private: bool = False


Move = Call | Reply


class Activity:
    """The base is the state in which nothing is going on."""

    @property
    def expects(self) -> Expects:
        return "open"

    @property
    def question(self) -> str:
        return ""

    @property
    def status(self) -> ActivityStatus | None:
        return None

    @property
    def on_device_only(self) -> bool:
        """Whether the answer is a safety matter, which no model may see or judge."""
        return False

    @property
    def is_pacing(self) -> bool:
        """Whether the pacer is running for it."""
        return False

    @property
    def is_pacing_gently(self) -> bool:
        """Whether it is pacing breaths with no holds, and will not fade into sleep."""
        return False

    @property
    def asks_of_the_body(self) -> bool:
        """Whether it is asking about warning signs, and will itself act on any in the answer."""
        return False

    @property
    def is_private(self) -> bool:
        """Whether its turns are kept from every model and voice service."""
        return False

    @property
    def outlasts_silence(self) -> bool:
        return False

    @property
    def explanation(self) -> str:
        """The answer to "why?"."""
        return ""

    @property
    def is_at_a_step(self) -> bool:
        """Whether words are to be read as a reply to a step of an exercise."""
        return False

    @property
    def time_to_think(self) -> float | None:
        """Seconds of silence before a nudge, where the usual wait would hurry them."""
        return None

    @property
    def brief(self) -> dict[str, Any]:
        """What a language model needs to know of it."""
        return {}

    def is_sure_of(self, reading: Reading) -> bool | None:
        """Whether its own route for these words needs no second opinion. None if it has no view."""
        return None

    def nudge(self) -> Reply:
        """For the first silence after its question, which follows unless the reply waits."""
        return Reply(line("rating.need_number") if self.expects == "rating" else "")

    def route(self, reading: Reading) -> Move | None:
        """What these words mean here, or None to leave them to the general router. No effects."""
        return None

    def gives_way_to(self, reading: Reading) -> "Activity | None":
        """What should take these words instead, where they leave an optional question behind."""
        return None

    def answer(self, yes: bool | None) -> str:
        """Take the answer to a yes-or-no question, where None is "not sure"."""
        raise NotImplementedError

    def apply_restrictions(self) -> str:
        """Drops whatever the safety state now rules out. Returns a notice of any change."""
        return ""

    def tick(self) -> str | None:
        """Words to say unprompted, if time has moved things on."""
        return None

    def give_up(self) -> str | None:
        """The question has twice been met with silence. Returns any words to say."""
        return None

    def way_back(self) -> Callable[[], str] | None:
        """Asked just before an interruption: how to pick up from here afterwards."""
        return None

    def leave(self) -> None:
        """Something else is taking over."""


@dataclass
class Interruption:
    """What an open risk displaced, and what follows once it is cleared."""

    status: ActivityStatus | None = None
    resume: Callable[[], str] | None = None
    # Begins the symptom check.
    follow_up: Callable[[], str] | None = None
    red_flag: Feedback | None = None


class Background:
    """Goes on behind the activities for a whole conversation. The base does nothing."""

    @property
    def outlasts_silence(self) -> bool:
        return False

    def tick(self) -> Reply | None:
        """Anything to say unprompted."""
        return None

    def close(self) -> None:
        """The conversation is over."""


def answer_call(yes: bool | None) -> Call:
    return Call("answer_question", {"answer": {True: "yes", False: "no", None: "unsure"}[yes]})
