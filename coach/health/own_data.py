"""The data specialist, as the other two call on it."""

from datetime import date, timedelta
from typing import Any

from coach.health.alarms import Alarm, describe_alarms, find_recent_alarms
from coach.health.data.plan import Plan, Selection
from coach.health.data.query import Records
from coach.health.data.specialist import Answer, DataSpecialist
from coach.health.data.subjects import READINGS, STAND_INS, WORKOUTS
from coach.nlu.periods import LATELY_DAYS
from coach.nlu.vitals import get_reading_measure
from coach.session import Session
from kb.help_lines import code_of


def specialist(session: Session) -> DataSpecialist:
    records = Records(session.journal, session.now().date())
    return DataSpecialist(records, code_of(session.country))


def lately(session: Session, measure: str, days: int = LATELY_DAYS, **more: Any) -> Answer | None:
    """The recent figure, where there is one. A reading taken now and then may be older."""
    since = session.now().date() - timedelta(days - 1)
    statistic: Any = "times" if measure == WORKOUTS else "mean"
    fields = {"measure": measure, "first_day": since, "statistic": statistic} | more
    answer = specialist(session).run(Plan(**fields))
    if answer.value is None and measure in READINGS:
        answer = specialist(session).run(Plan(measure=measure, statistic="latest"))
    return answer if answer.value is not None else None


def find_alarms_in(session: Session, measure: str, *periods: Selection) -> list[Alarm]:
    """The recent alarms of `measure` on the days of any of `periods`."""
    # A question about heart rate is planned as resting heart rate, and covers a cuff's pulse too.
    measures = {get_reading_measure(measure), STAND_INS.get(measure)}
    return [
        alarm
        for alarm in find_recent_alarms(session.journal, session.now().date())
        if alarm.measure in measures and any(_includes_day(each, alarm.day) for each in periods)
    ]


def describe_session_alarms(session: Session, alarms: list[Alarm]) -> str:
    return describe_alarms(alarms, session.now().date(), session.country)


def _includes_day(period: Selection, day: date) -> bool:
    is_in_range = (period.first_day or date.min) <= day <= (period.last_day or date.max)
    return is_in_range and (not period.weekdays or day.weekday() in period.weekdays)
