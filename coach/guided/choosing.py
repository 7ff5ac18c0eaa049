"""Which exercise may start, and the questions that come before one does."""

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.guided.exercise import Guided
from coach.guided.record import REMIND_WITHIN, Keeper, unfinished
from coach.guided.restrictions import find_restriction
from coach.journal.entry import ExerciseRecord
from coach.nlu.reading import Reading
from coach.question import Question
from coach.session import Session
from coach.wording import counted, joined, line
from exercises.catalog import Exercise, available, catalog
from exercises.runner import Run


def suitable(session: Session) -> list[Exercise]:
    exercises = (each for each in available(session.channel) if not find_restriction(session, each))
    return [each for each in exercises if not (session.is_distressed and each.in_distress_instead)]


def start(session: Session, exercise: Exercise) -> str:
    return Guided(session, Keeper(session, Run(exercise, session.channel))).begin()


def resume(session: Session, record: ExerciseRecord) -> str:
    if catalog()[record.exercise] not in available(session.channel):
        return line("guided.text_only", exercise=catalog()[record.exercise].name)
    return Guided(session, Keeper.resuming(session, record)).begin(resuming=True)


def propose(session: Session, wanted: Exercise, *, is_asked_for: bool) -> tuple[Exercise, str]:
    """Starts what was asked for and suits the moment; anything else is offered first."""
    current = session.activity
    insists = isinstance(current, ExerciseOffer) and current.in_place_of == wanted
    exercise, reason = wanted, ""
    if wanted.by_voice_instead and wanted not in available(session.channel):
        exercise = catalog()[wanted.by_voice_instead]
        reason = line("guided.text_only", exercise=wanted.name)
    elif wanted.in_distress_instead and session.is_distressed and not (insists and is_asked_for):
        exercise, reason = catalog()[wanted.in_distress_instead], line("guided.not_just_now")
    if restriction := find_restriction(session, exercise):
        return exercise, restriction
    if is_asked_for and exercise == wanted:
        if waiting := [
            each for each in unfinished(session) if each.exercise == wanted.id and _waits(each)
        ]:
            return exercise, resume(session, waiting[-1])
        return exercise, start(session, exercise)
    session.begin(ExerciseOffer(session, exercise, wanted))
    lead = reason if is_asked_for else ""
    return exercise, joined(lead, line("guided.suggest", exercise=exercise.name), exercise.purpose)


def reminder(session: Session) -> str:
    """For the greeting: offers, once, to pick up an exercise that was cut short."""
    for record in reversed(unfinished(session)):
        exercise = catalog()[record.exercise]
        is_fresh = session.now() - record.started_at < REMIND_WITHIN
        if record.follow_up_due and is_fresh and exercise in available(session.channel):
            session.begin(ResumeOffer(session, record))
            return joined(
                line("talk.greeting_again"), line("guided.unfinished", exercise=exercise.name)
            )
    return ""


def _waits(record: ExerciseRecord) -> bool:
    return any(step.waits and step.id == record.step for step in catalog()[record.exercise].steps)


class ExerciseOffer(Question):
    def __init__(self, session: Session, exercise: Exercise, in_place_of: Exercise) -> None:
        super().__init__(session, line("guided.offer"), self._decide, also_yes=("start", "resume"))
        self._exercise = exercise
        self.in_place_of = in_place_of

    @property
    def explanation(self) -> str:
        return joined(self._exercise.purpose, line(f"approach.{self._exercise.approach}"))

    def route(self, reading: Reading) -> Move | None:
        if reading.intent == "other":
            return Call("ask_coach", {"goal": reading.likeliest_goal})
        if reading.intent == "time_left":
            steps = counted(len(self._exercise.steps_for(self._session.channel)), "short step")
            return Reply(line("guided.length", steps=steps))
        if reading.intent == "start" and "breath" in reading.words and not reading.pattern:
            return Call("ask_coach", {"goal": reading.likeliest_goal})
        return super().route(reading)

    def gives_way_to(self, reading: Reading) -> Activity | None:
        """It stays for "why?", and so that asking again for what was put off is known for that."""
        return (
            None
            if reading.intent in ("why", "exercise", "question")
            else super().gives_way_to(reading)
        )

    def _decide(self, yes: bool | None) -> str:
        if yes is None:
            self._session.begin(self)
            return line("offer.unsure")
        return start(self._session, self._exercise) if yes else line("guided.declined")


class ResumeOffer(Question):
    def __init__(self, session: Session, record: ExerciseRecord) -> None:
        also_yes = ("resume", "resume_exercise")
        super().__init__(session, line("guided.pick_up"), self._decide, also_yes=also_yes)
        self._record = record
        self._waits = _waits(record)
        # An experiment is expected to take a while, so it is asked about until they say no.
        record.follow_up_due = self._waits
        session.save(record)

    def route(self, reading: Reading) -> Move | None:
        is_news = reading.intent in ("chat", "sad", "unclear") and len(reading.words.split()) > 3
        return answer_call(True) if self._waits and is_news else super().route(reading)

    def _decide(self, yes: bool | None) -> str:
        if yes:
            return resume(self._session, self._record)
        reading = self._session.reading
        self._record.follow_up_due &= bool(reading and "yet" in reading.words)
        self._session.save(self._record)
        return joined(line("guided.place_kept"), line("talk.how_are_you"))
