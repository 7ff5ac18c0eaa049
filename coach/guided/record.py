"""What is kept of an exercise: its place while unfinished, and then a short summary."""

import re
from datetime import timedelta

from coach.journal.entry import ExerciseRecord
from coach.nlu.words import is_negated, normalise
from coach.own_words import quote
from coach.session import Session
from coach.wording import capitalised, joined, line
from exercises.catalog import Exercise, catalog
from exercises.runner import Run

REMIND_WITHIN = timedelta(days=7)

_BETTER = re.compile(
    r"\b(better|good|great|nice|lovely|calm\w*|help\w*|relax\w*|lighter|useful|easier|settled"
    r"|grounded|clearer|looser|steadier|peace\w*|liked|hopeful|less \w+)\b"
)
_WORSE = re.compile(r"\b(worse|awful|horrible|upset\w*|more (anxious|tense|stressed|sad))\b")
_SAME = re.compile(r"\b(same|no (different|difference|change)|meh|useless|pointless|not really)\b")


class Keeper:
    def __init__(self, session: Session, run: Run, record: ExerciseRecord | None = None) -> None:
        self._session = session
        self.run = run
        self._record = record or ExerciseRecord(session.now(), run.exercise.id)

    @classmethod
    def resuming(cls, session: Session, record: ExerciseRecord) -> "Keeper":
        """By the step's id, so that a place outlives edits to the exercise."""
        run = Run(catalog()[record.exercise], session.channel, answers=dict(record.answers))
        ids = [step.id for step in run.steps]
        run.index = ids.index(record.step) if record.step in ids else 0
        return cls(session, run, record)

    def keep(self, *, remind: bool = False, feeling: str | None = None) -> None:
        """An exercise left at its first step leaves nothing behind."""
        run, record = self.run, self._record
        if not run.index:
            return
        if record.id is None:
            for earlier in unfinished(self._session):
                if earlier.exercise == record.exercise:
                    with self._session.saving() as journal:
                        journal.remove(earlier)
        needed = {
            name: quote(words) for name, words in run.answers.items() if name in run.exercise.quoted
        }
        record.step = run.step.id if run.step else None
        record.answers = {name: str(words) for name, words in needed.items() if words and run.step}
        record.follow_up_due = bool(run.step and (remind or run.step.waits))
        record.summary = (
            ""
            if run.step
            else _summary(run.exercise, needed.get(run.exercise.takeaway or ""), feeling)
        )
        self._session.save(record)


def unfinished(session: Session) -> list[ExerciseRecord]:
    """Oldest first."""
    return [
        each for each in session.read(ExerciseRecord) if each.step and each.exercise in catalog()
    ]


def feeling_in(text: str) -> str | None:
    words = normalise(text)
    for feeling, pattern in (("worse", _WORSE), ("same", _SAME), ("better", _BETTER)):
        if found := pattern.search(words):
            is_denied = is_negated(words, found.start()) or re.search(
                r"n't\b", words[: found.start()]
            )
            return "same" if is_denied else feeling
    return None


def _summary(exercise: Exercise, takeaway: str | None, feeling: str | None) -> str:
    return joined(
        capitalised(line("summary.did", exercise=exercise.name)),
        line("summary.takeaway", words=takeaway) if takeaway else "",
        line(f"summary.{feeling}") if feeling else "",
    )
