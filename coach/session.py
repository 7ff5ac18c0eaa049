"""The state of one conversation, which tools and activities share."""

import logging
from bisect import insort
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from coach.activity import Activity, Background, Interruption, Reply
from coach.events import ActivityStatus, Event, Expects, Sound
from coach.journal.database import open_database
from coach.journal.entry import Entry, ExerciseRecord, Feedback, Note, ProfileKind
from coach.journal.health import Measurement
from coach.journal.store import Dated, Journal, JournalError, SomeDated
from coach.nlu.reading import Reading
from coach.regulation.policy import Regulator
from coach.safety import machine
from coach.safety.assessment import RiskAssessment
from coach.safety.conditions import PANIC_DISORDER
from coach.safety.profile import get_profile_conditions
from coach.safety.responses import render_question
from coach.safety.state import SafetyState
from coach.wording import line
from exercises.catalog import Channel
from kb.help_lines import Country, countries

log = logging.getLogger(__name__)


def local_now() -> datetime:
    return datetime.now().astimezone()


@dataclass
class Session:
    journal: Journal
    # Flags and settings, which outrank what the person last asked for aloud.
    sound_settings: dict[str, Any] = field(default_factory=dict)
    country: Country | None = None
    now: Callable[[], datetime] = local_now
    channel: Channel = "text"
    regulator: Regulator = field(default_factory=Regulator)
    activity: Activity = field(default_factory=Activity)
    background: Background = field(default_factory=Background)
    # For a command whose whole job is the write, and which must fail if that does.
    must_save: bool = False
    is_guest: bool = False
    has_gone_incognito: bool = False
    # Replaced only with a state that `coach.safety.machine` has derived from it.
    safety: SafetyState = field(default_factory=SafetyState)
    interruption: Interruption = field(default_factory=Interruption)
    # The person has said where they are, so an unknown `country` is not asked for.
    is_location_stated: bool = False
    is_distressed: bool = False
    # The words of the turn in hand, so that a tool never takes a model's word for what was said.
    reading: Reading | None = None
    assessment: RiskAssessment = field(default_factory=RiskAssessment)
    last_reply: str = ""
    is_last_reply_private: bool = False
    last_sources: list[str] = field(default_factory=list)
    # What "and last week?" and "forget that reading" refer to.
    last_answer: object = None
    last_reading: object = None
    has_just_missed: bool = False
    # Sent out with the turn's reply: notices before it, staged events after.
    notices: list[str] = field(default_factory=list)
    staged: list[Event] = field(default_factory=list)
    said_at: dict[str, datetime] = field(default_factory=dict)
    _journal_failing: bool = False
    _entries: list[Entry] = field(default_factory=list)
    # The records that a guest's activities may be holding, whose ids change at a sign-in.
    _in_hand: list[Dated] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.patterns = self.journal.patterns()
        self.preferences = self.journal.preferences()
        self.profile = self.journal.profile()
        self.sound = Sound(**self.preferences.get("sound", {}) | self.sound_settings)

    @property
    def expects(self) -> Expects:
        return "yes_no" if self.safety.question else self.activity.expects

    @property
    def question(self) -> str:
        """The open question. A safety question outranks the activity's."""
        if not self.safety.question:
            return self.activity.question
        has_panic_disorder = PANIC_DISORDER in self.known_conditions
        return render_question(self.safety.question, has_panic_disorder=has_panic_disorder)

    @property
    def status(self) -> ActivityStatus | None:
        """While a risk is open, this keeps reporting the activity that it stopped."""
        return self.activity.status or self.interruption.status

    @property
    def profile_conditions(self) -> dict[str, str]:
        return get_profile_conditions(self.profile, self.now().date())

    @property
    def known_conditions(self) -> set[str]:
        return {*self.profile_conditions.values(), *self.safety.conditions}

    def set_location(self, entry_key: str | None) -> None:
        """`entry_key` selects the help lines. An unknown one gets general advice."""
        self.country, self.is_location_stated = countries().get(entry_key or ""), True

    def prefer(self, name: str, value: object) -> None:
        """None forgets it."""
        self.preferences[name] = value
        with self.saving() as journal:
            journal.prefer(name, value)

    def set_in_profile(self, text: str, kind: ProfileKind | None) -> None:
        """None removes it."""
        self.profile.pop(text, None)
        self.profile |= {text: kind} if kind else {}
        with self.saving() as journal:
            journal.set_in_profile(text, kind)

    def practices(self) -> list[Entry]:
        """Those that took place, oldest first. Read again only if another process changed them."""
        with self.saving() as journal:
            if journal.count("practices") != len(self._entries):
                self._entries = journal.entries()
        return [entry for entry in self._entries if entry.took_place]

    @property
    def has_unfinished_exercise(self) -> bool:
        return any(record.step for record in self.read(ExerciseRecord, last=1))

    def read(self, kind: type[SomeDated], last: int | None = None) -> list[SomeDated]:
        with self.saving() as journal:
            records = journal.read(kind, last)
            self._in_hand += records if self.is_guest else []
            return records
        return []

    def save(self, record: Dated) -> None:
        is_new = record.id is None
        with self.saving() as journal:
            journal.save(record)
            self._in_hand += [record] if self.is_guest and is_new else []
            if isinstance(record, Entry):
                self._entries = [entry for entry in self._entries if entry.id != record.id]
                insort(self._entries, record, key=lambda entry: entry.started_at)

    def move_to(self, journal: Journal) -> None:
        """A guest has signed in. What they have done and said so far goes with them."""
        records: list[Dated] = [
            *self.read(Entry),
            *self.read(Feedback),
            *self.read(ExerciseRecord),
            *self.read(Note),
        ]
        copies = {_identity(record): replace(record, id=None) for record in records}
        with journal.transaction():
            for copy in copies.values():
                journal.save(copy)
            if said := self.journal.health(Measurement):
                span = said[0].day, said[-1].day
                every = (*said, *journal.health(Measurement, *span))
                merged = {(each.measure, each.day, each.minute): each for each in every}
                journal.replace_health(Measurement, *span, merged.values())
            for text, kind in self.profile.items():
                journal.set_in_profile(text, kind)
            for name, counts in (self.patterns | journal.patterns()).items():
                journal.save_pattern(name, counts)
            theirs = journal.preferences()
            for name, value in self.preferences.items():
                # A guest's answer can rule long holds out, and never back in.
                if name not in theirs or value is False:
                    journal.prefer(name, value)
        for record in self._in_hand:
            # One that was withdrawn has no copy.
            record.id = kept.id if (kept := copies.get(_identity(record))) else None
        self.journal, self.is_guest, self._entries, self._in_hand = journal, False, [], []
        self.__post_init__()

    def go_incognito(self) -> None:
        """The safety state and any pacing carry on. All else starts afresh, and is kept nowhere."""
        if not (self.activity.is_pacing and self.status and self.status.kind == "breathing"):
            self.begin(Activity())
        self.interruption = Interruption(self.interruption.status)
        self.background.close()
        self.background, self.journal = Background(), Journal(open_database(None))
        self._entries, self._in_hand, self.is_guest = [], [], False
        self.last_answer = self.last_reading = None
        self.regulator.note, self.has_gone_incognito = lambda _: None, True

    def discard_personal_data(self, journal: Journal) -> None:
        """Drops everything loaded from the current journal, and continues on `journal`.

        Nothing more is written to the current journal. An open safety matter is preserved.
        """
        self.journal = Journal(open_database(None))
        if not self.safety.is_open:
            self.begin(Activity())
        self.safety, self.interruption = machine.erase_history(self.safety), Interruption()
        self.reading, self.assessment = None, RiskAssessment()
        self.background.close()
        self.background, self.journal = Background(), journal
        self._entries, self._in_hand = [], []
        self.last_answer = self.last_reading = None
        self.last_reply, self.last_sources = "", []
        self.__post_init__()

    def is_due(self, reply: Reply) -> bool:
        """Counts the reply as said if it is."""
        last = self.said_at.get(reply.text)
        if last and self.now() - last < reply.at_most_every:
            return False
        if reply.at_most_every:
            self.said_at[reply.text] = self.now()
        return True

    def begin(self, activity: Activity) -> None:
        self.activity.leave()
        self.activity = activity

    @contextmanager
    def saving(self) -> Iterator[Journal]:
        """A journal that fails must not end a practice or block a safety reply."""
        try:
            yield self.journal
        except JournalError as error:
            if self.must_save:
                raise
            if not self._journal_failing:
                log.warning("%s", error)
                self.notices.append(line("trouble.journal"))
            self._journal_failing = True
        else:
            self._journal_failing = False


def _identity(record: Dated) -> tuple[object, ...]:
    return type(record), record.id, record.started_at
