"""What the coach asks of its own accord. Each thing is asked once, answered or not."""

import re
from datetime import timedelta

from coach.activity import Activity, Call, Move, Reply, answer_call
from coach.breath.digest import digest
from coach.breath.habits import WEEK
from coach.events import ActivityStatus, Expects
from coach.journal.entry import Entry, ExerciseRecord, Feedback, FocusRecording, Note, tidy
from coach.journal.store import Dated
from coach.nlu.reading import Reading
from coach.question import Aside, PersonalQuestion, Question
from coach.session import Session
from coach.wording import joined, line

LEAST_HELPFUL, MOST_HELPFUL = 1, 5
PRACTICES_BEFORE_ASKING, BETWEEN_ASKING = 5, timedelta(days=30)

_SIGNS_OF_USE: tuple[type[Dated], ...] = (Entry, ExerciseRecord, Note, Feedback, FocusRecording)
_SLEPT_BADLY = re.compile(r"\b(didn't|couldn't|barely|hardly|useless|awful|terribl\w+|awake)\b")


def follow_up(session: Session) -> str:
    """A greeting that leads to the one most pressing question, if there is any."""
    feedback = session.read(Feedback)
    if due := [each for each in feedback if each.follow_up_due]:
        for each in due:
            each.follow_up_due = False
            session.save(each)
        session.begin(RedFlagFollowUp(session, due))
        return joined(line("talk.greeting_again"), line(f"red_flag.{due[-1].subject}_recalled"))
    last = session.read(Entry, last=1)
    if last and last[0].follow_up_due:
        last[0].follow_up_due = False
        session.save(last[0])
        session.begin(SleepFollowUp(session, last[0]))
        return line("talk.greeting_again")
    return ""


def greeting(session: Session) -> str:
    if not any(session.read(kind, last=1) for kind in _SIGNS_OF_USE):
        kept = line("talk.what_is_kept" if session.journal.is_kept else "memory.unkept")
        return joined(line("talk.first_greeting"), kept, line("talk.how_are_you"))
    if news := _weekly_news(session):
        return joined(line("talk.greeting_again"), news, line("talk.how_are_you"))
    return line("talk.greeting")


class RedFlagFollowUp(PersonalQuestion):
    def __init__(self, session: Session, flags: list[Feedback]) -> None:
        super().__init__(session, line("red_flag.question"), self._note)
        self._flags = flags

    def _note(self, acted: bool | None) -> str:
        for flag in self._flags:
            flag.value = float(bool(acted))
            self._session.save(flag)
        return joined(line(f"red_flag.{'acted' if acted else 'not_acted'}"), line("talk.how_now"))


class SleepFollowUp(Question):
    """Asks how the last practice for sleep went, since nobody is asked at the time."""

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(session, line("sleep.question"), self._note, also_yes=("fine",))
        self._entry = entry

    def route(self, reading: Reading) -> Move | None:
        if reading.intent in ("yes", "fine") and _SLEPT_BADLY.search(reading.words):
            return answer_call(False)
        return super().route(reading)

    def _note(self, helped: bool | None) -> str:
        self._entry.helped = helped
        self._session.save(self._entry)
        key = {True: "sleep.helped", False: "sleep.did_not_help", None: "sleep.unsure"}[helped]
        return joined(line(key), line("talk.how_now"))


class Helpfulness(Aside):
    def __init__(self, session: Session, practice: Activity) -> None:
        super().__init__(session, line("helpfulness.question"), practice)
        self._feedback = Feedback(session.now(), "helpfulness")
        session.save(self._feedback)

    @staticmethod
    def is_due(session: Session, entries: list[Entry]) -> bool:
        coached = sum(entry.completed and not entry.imported for entry in entries)
        asked = [each for each in session.read(Feedback) if each.kind == "helpfulness"]
        is_too_soon = asked and session.now() - asked[-1].started_at < BETWEEN_ASKING
        return coached >= PRACTICES_BEFORE_ASKING and not is_too_soon

    @property
    def expects(self) -> Expects:
        return "rating"

    @property
    def status(self) -> ActivityStatus | None:
        return self._behind.status

    def route(self, reading: Reading) -> Move | None:
        if reading.intent in ("skip", "skip_all", "unsure", "no", "stop"):
            return Call("rate_coaching")
        if reading.intent != "rating" or reading.is_correction:
            return None
        values = [rating.value for rating in reading.ratings]
        if len(values) == 1 and LEAST_HELPFUL <= values[0] <= MOST_HELPFUL:
            return Call("rate_coaching", {"helpfulness": tidy(values[0])})
        return Reply(line("rating.out_of_range"))

    def rate(self, value: float | None) -> str:
        self._feedback.value = value
        self._session.save(self._feedback)
        self._session.begin(self._behind)
        return line("helpfulness.thanks" if value else "rating.skipped")


def _weekly_news(session: Session) -> str:
    today = session.now().date()
    if session.preferences.get("digest_said_on", "") > (today - WEEK).isoformat():
        return ""
    week = digest(session.practices(), [], session.now())
    if not week or not week.week_practices:
        return ""
    session.prefer("digest_said_on", today.isoformat())
    return week.headline
