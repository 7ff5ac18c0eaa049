"""Following a plan up against the records, or by asking where they cannot show it."""

import re
from datetime import date, timedelta

from coach.activity import Activity, Call, Move
from coach.events import Expects
from coach.health import memory
from coach.health.coaching.habit import AREAS, Habit, described
from coach.health.coaching.interview import Interview
from coach.health.data.plan import Plan, Selection
from coach.health.data.specialist import Answer
from coach.health.data.subjects import PRACTICES, SUBJECTS, is_event
from coach.health.data.units import gap, usual_unit
from coach.health.own_data import specialist
from coach.journal.entry import Note
from coach.nlu.reading import Reading
from coach.question import Aside, PersonalQuestion
from coach.session import Session
from coach.wording import joined, line

WEEK_DAYS, BEFORE_DAYS = 7, 28
# Nobody who is up in the night wants to be asked about their goals.
WAKING_HOURS = range(6, 23)


def due_follow_up(session: Session) -> str:
    """The first time on a later day, and then weekly."""
    now = session.now()
    for note in memory.notes(session, "plan")[::-1] if now.hour in WAKING_HOURS else ():
        reviewed = Habit(**note.details).reviewed_on
        due = reviewed + timedelta(WEEK_DAYS) if reviewed else _first_day(note)
        if now.date() >= due:
            return joined(line("talk.greeting_again"), review(session, note, in_brief=True))
    return ""


def review(session: Session, note: Note, *, in_brief: bool = False) -> str:
    habit, today = Habit(**note.details), session.now().date()
    plan = line(
        "progress.plan",
        plan=described(session, habit.model_copy(update={"step": ""}) if habit.target else habit),
    )
    first = max(_first_day(note), today - timedelta(WEEK_DAYS - 1))
    if first > today:
        return joined(plan, line("progress.too_soon"))
    note.details["reviewed_on"] = today.isoformat()
    session.save(note)
    days = (today - first).days + 1
    if not (done := _done(session, habit, first)):
        session.begin(SelfReport(session, note, days))
        return joined(plan, line("progress.no_data") if habit.target else "")
    verdict = _judge(session, habit, float(done.value or 0), done.details["out_of"])
    if in_brief:
        return joined(line("progress.about"), done.reply, verdict)
    return joined(plan, done.reply, _outcome(session, note), verdict)


class SelfReport(Aside):
    def __init__(self, session: Session, note: Note, days: int) -> None:
        key = "progress.ask_days" if days > 1 else "progress.ask_today"
        super().__init__(session, line(key, days=days))
        self._note, self._days = note, days

    @property
    def expects(self) -> Expects:
        return "rating"

    @property
    def on_device_only(self) -> bool:
        return True

    def route(self, reading: Reading) -> Move | None:
        is_passed = reading.intent in ("unsure", "skip")
        return Call("answer_openly") if is_passed or self._count(reading) is not None else None

    def take(self, reading: Reading) -> str:
        session, count = self._session, self._count(reading)
        session.begin(Activity())
        if count is None:
            return joined(line("coaching.no_matter"), line("talk.how_now"))
        habit = Habit(**self._note.details)
        return joined(_outcome(session, self._note), _judge(session, habit, count, self._days))

    def _count(self, reading: Reading) -> float | None:
        words = reading.words.replace("twice", "2").replace("once", "1")
        number = re.search(r"\b([0-7])\b(?! min| hour| k\b| mile)", words)
        if re.search(r"\bmiss|\b(all|every \w+) (but|except|bar)\b", words):
            is_denied = re.search(r"\b(never|not|\w+n't)\b", words)
            missed = 0 if is_denied else int(number[1]) if number else 1 if " a " in words else None
            return None if missed is None else max(self._days - missed, 0)
        if number:
            return min(int(number[1]), self._days)
        if reading.intent == "no" or re.search(r"\b(none|never|not at all|(did|have)n't)\b", words):
            return 0
        is_every_day = re.search(r"(?<!not )\b(all of|every|daily|each)\b|^all\b", words)
        return self._days if is_every_day or (reading.intent == "yes" and self._days == 1) else None


def _first_day(note: Note) -> date:
    return note.started_at.date() + timedelta(1)


def _done(session: Session, habit: Habit, first: date) -> Answer | None:
    """None where the records stop short of these days, which is not the same as failing."""
    if not (target := habit.target):
        return None
    data = specialist(session)
    filters = () if target.test == "any" else (target,)
    subject = target.model_dump(include={"measure", "activity"})
    plan = Plan(**subject, statistic="days", first_day=first, filters=filters)
    if is_event(target.measure):
        spans = (data.records.span(measure) for measure in (target.measure, "steps"))
        if target.measure != PRACTICES and not any(span and span[1] >= first for span in spans):
            return None
    answer = data.run(plan)
    if answer.value is None and target.measure == PRACTICES:
        days = (session.now().date() - first).days + 1
        return Answer(line("progress.no_practice"), 0, details={"out_of": days})
    return answer if answer.value is not None else None


def _outcome(session: Session, note: Note) -> str:
    """How the figure that they care about has moved, where both ends have any."""
    if not (measure := AREAS[Habit(**note.details).area].outcome):
        return ""
    first, data = _first_day(note), specialist(session)
    before = Selection(first_day=first - timedelta(BEFORE_DAYS), last_day=first - timedelta(1))
    answer = data.run(Plan(measure=measure, first_day=first, versus=before))
    if not isinstance(answer.value, float) or answer.details.get("verdict") == "too_few":
        return ""
    size, way = (
        gap(answer.value, measure, usual_unit(measure, data.country)),
        answer.details["verdict"],
    )
    return line(f"progress.outcome_{way}", name=SUBJECTS[measure].name, gap=size)


def _judge(session: Session, habit: Habit, done: float, out_of: int) -> str:
    aimed = habit.days * out_of / WEEK_DAYS
    if done >= int(aimed) and done:
        return joined(line("progress.on_track"), line("talk.how_now"))
    if out_of < 3 or habit.days == 1:
        return joined(line("progress.early"), line("talk.how_now"))

    def on_answer(yes: bool | None) -> str:
        if yes:
            Interview(session).revise(habit.eased(2).model_copy(update={"reviewed_on": None}))
        return "" if yes else line("progress.kept")

    session.begin(PersonalQuestion(session, line("progress.ask_easier"), on_answer))
    return line("progress.short")
