"""Everything kept about one person, as one JSON document."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, StrictBool, ValidationError, model_validator

from coach.events import Sound
from coach.health.measures import MEASURES
from coach.journal.entry import (
    HIGHEST_RATING,
    LOWEST_RATING,
    SCALES,
    Entry,
    ExerciseRecord,
    Feedback,
    FocusRecording,
    Note,
    ProfileKind,
)
from coach.journal.health import ALL_DAY, LabResult, Measurement, Workout
from coach.journal.store import Dated, Journal
from coach.transfer.table import FileFault
from exercises.patterns import find_pattern

MARK, VERSION = "evenbreath_export", 3
# Exported, and never restored: a file cannot agree to anything on the person's behalf.
CONSENTS = ("focus",)
_DATED = ("practices", "feedback", "exercises", "notes", "focus_recordings")


class Archive(BaseModel, extra="forbid", allow_inf_nan=False):
    evenbreath_export: Annotated[int, Field(le=VERSION)] = VERSION
    practices: list[Entry] = []
    feedback: list[Feedback] = []
    exercises: list[ExerciseRecord] = []
    notes: list[Note] = []
    focus_recordings: list[FocusRecording] = []
    measurements: list[Measurement] = []
    workouts: list[Workout] = []
    labs: list[LabResult] = []
    profile: dict[str, ProfileKind] = {}
    preferences: dict[str, Any] = {}
    patterns: dict[str, str] = {}

    @classmethod
    def of(cls, journal: Journal) -> "Archive":
        with journal.transaction():
            return cls.model_construct(
                practices=journal.entries(),
                feedback=journal.read(Feedback),
                exercises=journal.read(ExerciseRecord),
                notes=journal.read(Note),
                focus_recordings=journal.read(FocusRecording),
                measurements=journal.health(Measurement),
                workouts=journal.health(Workout),
                labs=journal.health(LabResult),
                profile=journal.profile(),
                preferences=journal.preferences(),
                patterns=journal.patterns(),
            )

    @classmethod
    def parse(cls, document: dict[str, Any]) -> "Archive":
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            fault = error.errors()[0]
            if fault["loc"] == (MARK,):
                raise FileFault("it is from a newer Evenbreath. Update this one") from error
            where = ".".join(map(str, fault["loc"])) or "it"
            raise FileFault(f"{where} is not as exported ({fault['msg']}). Export again") from error

    @property
    def dated(self) -> list[list[Any]]:
        return [getattr(self, name) for name in _DATED]

    def as_json(self) -> str:
        no_ids: dict[str, Any] = {name: {"__all__": {"id"}} for name in _DATED}
        return self.model_dump_json(indent=1, exclude=no_ids)

    @model_validator(mode="after")
    def _could_have_been_kept(self) -> Self:
        """An edited file must not leave a journal that no longer opens."""
        for record in (each for records in self.dated for each in records):
            record.started_at = record.started_at.astimezone(record.started_at.tzinfo)
        ratings = (r for entry in self.practices for s in SCALES for r in entry.ratings(s))
        if not all(LOWEST_RATING <= (rating or 0) <= HIGHEST_RATING for rating in ratings):
            raise ValueError("a rating is off the scale")
        if not all(each.measure in MEASURES for each in self.measurements):
            raise ValueError("a measure is not known")
        minutes = [each.minute for each in self.measurements] + [w.minute for w in self.workouts]
        if not all(ALL_DAY <= minute < 24 * 60 for minute in minutes):
            raise ValueError("a minute is outside its day")
        for note in self.notes:
            _check_details(note)
        for counts in self.patterns.values():
            find_pattern(counts, {})
        _Preferences.model_validate(self.preferences)
        return self


class _Preferences(BaseModel, extra="forbid"):
    sound: Sound = Sound()
    long_holds: StrictBool | None = None
    long_holds_unanswered: bool = False
    long_holds_suspected: bool = False
    digest_said_on: str = ""
    focus: dict[str, Any] = {}


class _Symptom(BaseModel, strict=True):
    severity: float | None = None


def _check_details(note: Note) -> None:
    if note.kind == "plan":
        # Only here, because `export` and `history` need not wait for the health agent to load.
        from coach.health.coaching.habit import Habit

        Habit.model_validate(note.details)
    elif note.kind == "symptom":
        _Symptom.model_validate(note.details)


def identity(record: Dated) -> tuple[object, ...]:
    """What makes a record the same one again, apart from when it began."""
    if isinstance(record, Feedback):
        return (record.kind, record.subject)
    if isinstance(record, ExerciseRecord):
        return (record.exercise,)
    if isinstance(record, Note):
        return (record.kind, record.text)
    if isinstance(record, FocusRecording):
        return (record.headset, record.label)
    is_undated = record.started_at.time() == datetime.min.time()
    # With only a date to go by, two practices on one day differ by their ratings.
    return (record.protocol, *(map(record.ratings, SCALES) if is_undated else ()))
