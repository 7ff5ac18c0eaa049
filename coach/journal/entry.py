"""What the journal holds."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

Scale = Literal["anxiety", "energy"]
SCALES: tuple[Scale, ...] = ("anxiety", "energy")
LOWEST_RATING, HIGHEST_RATING = 0, 10

ProfileKind = Literal["condition", "medicine"]
NoteKind = Literal["goal", "reason", "barrier", "tried", "preference", "plan", "symptom", "fact"]
FeedbackKind = Literal["offer", "red_flag", "helpfulness"]


@dataclass(slots=True)
class Entry:
    """One practice. `seconds` is the time really paced, or 0 where a log did not give it."""

    started_at: datetime
    protocol: str
    goal: str | None = None
    seconds: float = 0.0
    completed: bool = False
    anxiety_before: float | None = None
    anxiety_after: float | None = None
    energy_before: float | None = None
    energy_after: float | None = None
    follow_up_due: bool = False
    helped: bool | None = None
    imported: bool = False
    id: int | None = None

    @property
    def took_place(self) -> bool:
        """False where someone gave their ratings and left before the first breath."""
        return self.seconds > 0 or self.completed

    @property
    def anxiety_change(self) -> float | None:
        if self.anxiety_before is None or self.anxiety_after is None:
            return None
        return self.anxiety_after - self.anxiety_before

    def ratings(self, scale: Scale) -> tuple[float | None, float | None]:
        return getattr(self, f"{scale}_before"), getattr(self, f"{scale}_after")

    def as_log_row(self) -> dict[str, Any]:
        """The practice-log columns, then our own."""
        is_untimed = self.completed and not self.seconds
        return {
            "started_at": self.started_at.isoformat(timespec="seconds"),
            "protocol": self.protocol,
            "minutes": None if is_untimed else tidy(round(self.seconds / 60, 1)),
            "anxiety_before": tidy(self.anxiety_before),
            "anxiety_after": tidy(self.anxiety_after),
            "energy_before": tidy(self.energy_before),
            "energy_after": tidy(self.energy_after),
            "goal": self.goal,
            "completed": self.completed,
            "helped": self.helped,
        }


@dataclass(slots=True)
class Feedback:
    """How the coaching was received, which the digest's measures are made from.

    `value` is 1 for an offer accepted or a red flag acted on, 0 for one that was not, or a
    helpfulness rating. It is None where there was no answer. `retracted` marks a red flag that the
    person has since said was a misunderstanding.
    """

    started_at: datetime
    kind: FeedbackKind
    subject: str = ""
    value: float | None = None
    follow_up_due: bool = False
    retracted: bool = False
    id: int | None = None


@dataclass(slots=True)
class ExerciseRecord:
    """While unfinished it has a `step`, and the answers that later steps quote; then a summary."""

    started_at: datetime
    exercise: str
    step: str | None = None
    answers: dict[str, str] = field(default_factory=dict)
    summary: str = ""
    follow_up_due: bool = False
    id: int | None = None


@dataclass(slots=True)
class Note:
    """Something that the coach remembers, in the person's own words where they gave any."""

    started_at: datetime
    kind: NoteKind
    text: str
    details: dict[str, Any] = field(default_factory=dict)
    id: int | None = None


@dataclass(slots=True)
class FocusRecording:
    """A stretch with a headset, as band powers and never as raw EEG."""

    started_at: datetime
    headset: str
    label: str
    seconds: float = 0.0
    tags: list[str] = field(default_factory=list)
    powers: dict[str, Any] = field(default_factory=dict)
    id: int | None = None


def tidy(value: float | None) -> float | None:
    """7 rather than 7.0."""
    return int(value) if value is not None and value % 1 == 0 else value
