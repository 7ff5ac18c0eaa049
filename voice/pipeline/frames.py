from collections.abc import Callable
from dataclasses import dataclass

from pipecat.frames.frames import DataFrame, SystemFrame

from coach.events import Event, Say


@dataclass
class HeardFrame(SystemFrame):
    """The person has finished. `text` is empty if the sound was not words."""

    text: str
    speech_ended_at: float
    # It began too soon after their last words to be an answer to the coach's reply.
    runs_on: bool
    # Called when the turn is complete: with False if it was ignored because the call is closing.
    on_done: Callable[[bool], None] = lambda _: None


@dataclass
class EventFrame(DataFrame):
    """An interruption drops what is yet to be said, and never an effect."""

    event: Event

    def __post_init__(self) -> None:
        super().__post_init__()  # type: ignore[no-untyped-call]
        self.interruptible = isinstance(self.event, Say)
