"""One specific and measurable plan, sized from what the person's data already shows."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from coach.health.data.phrases import had
from coach.health.data.plan import Filter, Plan
from coach.health.data.subjects import ACTIVITIES, PRACTICES, WORKOUTS
from coach.health.data.units import counted
from coach.health.own_data import lately, specialist
from coach.nlu.words import is_negated
from coach.safety.conditions import CHILD
from coach.session import Session
from coach.wording import line, phrase
from kb.actions import Action, actions
from kb.help_lines import code_of

Area = Literal["sleep", "activity", "stress", "pressure", "weight", "pulse", "other"]

USUAL_DAYS = 5
EXERTIONS = ("activity", "weight", "pulse")
# No height is kept, so this is only a floor.
LIGHTEST_KILOS = 50
_NO_WEIGHT_LOSS = re.compile(r"(?<!recent )pregnan|anorex|bulimi|eating disorder|underweight")
_CADENCE = re.compile(r" (on most days|every day|each day|on two days a week)\b,?")
# A step small enough to manage, and the most that is ever suggested.
_STEPS_UP = {"sleep": (15, 480), "steps": (500, 10_000)}
_DISLIKES = re.compile(r"\b(hate|can't stand|dislike|don't (like|enjoy|want|do)|not|no|never)\b")


@dataclass(frozen=True)
class Subject:
    words: str
    # What shows whether it is working, and what shows that it was done.
    outcome: str | None = None
    tracked: str | None = None


AREAS: dict[Area, Subject] = {
    "pressure": Subject(r"pressure|bp|hypertensi\w+|systolic|salt", "systolic"),
    "pulse": Subject(r"heart rate|pulse|hrv|heart", "resting_heart_rate"),
    "weight": Subject(r"weight(?!s)|kilos?|pounds|slim\w*|thinner|belly", "weight"),
    "sleep": Subject(r"a?sleep\w*|bed\w*|insomnia|rested|earlier nights?", "sleep", "sleep"),
    "activity": Subject(
        r"steps|active|activity|exercis\w+|fit(?:ter|ness)?|mov(?:e|ing)|work(?:ing)? ?outs?|gym"
        r"|marathon|\d+ k|shape|sit(?:ting)? less|"
        + "|".join(words for _, words in ACTIVITIES.values()),
        "steps",
        "steps",
    ),
    "stress": Subject(r"stress\w*|anxi\w+|calm\w*|relax\w*|breath\w*|meditat\w+", None, PRACTICES),
    "other": Subject(r"(?!)"),
}


class Habit(BaseModel, frozen=True):
    """With no `target` that the records can show, the person is asked how it went."""

    area: Area
    step: str = ""
    target: Filter | None = None
    days: int = Field(default=USUAL_DAYS, ge=1, le=7)
    reviewed_on: date | None = None
    # Tells apart the plans of the area "other".
    goal: str = ""

    def in_words(self, country: str | None) -> str:
        noun = "night" if self.target and self.target.measure == "sleep" else "day"
        often = f"every {noun}" if self.days == 7 else f"{counted(self.days, noun)} a week"
        step = _CADENCE.sub("", self.step)
        if not self.target:
            return phrase("coaching.plan_of_step", step=step, often=often)
        key = "coaching.plan_of_both" if self.step else "coaching.plan_of_target"
        return phrase(key, target=had(self.target, country), step=step, often=often)

    def eased(self, by: int = 1) -> "Habit":
        return self.model_copy(update={"days": min(7, max(1, self.days - by))})


def area_in(words: str) -> Area | None:
    """The first that is named, since what follows is usually the reason."""
    found = [
        (m.start(), a) for a, s in AREAS.items() if (m := re.search(rf"\b({s.words})\b", words))
    ]
    return min(found)[1] if found else None


def reason_not_to(session: Session, area: Area) -> str:
    """Empty unless coaching this could harm them."""
    if session.safety.must_rest and area in EXERTIONS:
        return line("coaching.see_first")
    if area != "weight":
        return ""
    if CHILD in session.known_conditions:
        return line("safety.child_no_weight_loss")
    weight = specialist(session).run(Plan(measure="weight", statistic="latest")).value
    is_light = isinstance(weight, float) and weight < LIGHTEST_KILOS
    is_at_risk = _NO_WEIGHT_LOSS.search(
        " ".join([*session.profile, *session.known_conditions]).lower()
    )
    return line("coaching.no_weight_loss") if is_light or is_at_risk else ""


def suited(area: Area, liked: str, ruled_out: str) -> list[Action]:
    """Best first, by what they like, what gets in their way, and what they have tried."""

    def appeal(action: Action) -> int:
        score = 0
        for word in action.about:
            stem = re.compile(rf"\b{word.removesuffix('ing').removesuffix('s')}")
            for clause in re.split(r",|\bbut\b", liked):
                if found := stem.search(clause):
                    is_disliked = _DISLIKES.search(clause[: found.start()])
                    score += -3 if is_disliked or is_negated(clause, found.start()) else 1
            score -= 2 * bool(stem.search(ruled_out))
        return score

    return sorted(actions(area), key=appeal, reverse=True)


def proposal(session: Session, area: Area, goal: str, liked: str, step: str) -> Habit:
    habit, tracked = Habit(area=area, step=step), AREAS[area].tracked
    kind = "run" if re.search(r"marathon|\b(5|10) k\b(?! steps)", goal) else _kind_in(goal)
    kind = kind or _kind_in(liked)
    if area == "activity" and kind not in (None, "walk"):
        done = lately(session, WORKOUTS, 28, activity=kind, statistic="days")
        weekly = round(float(done.value or 0) / 4) if done else 0
        target = Filter(measure=WORKOUTS, activity=kind)
        habit = Habit(area=area, target=target, days=min(max(weekly + 1, 2), max(weekly, 4)))
    elif tracked == PRACTICES:
        habit = Habit(area=area, target=Filter(measure=PRACTICES))
    elif tracked and (usual := lately(session, tracked)) and isinstance(usual.value, float):
        size, most = _STEPS_UP[tracked]
        value = max(min(size * (usual.value // size + 2), most), size * (usual.value // size))
        habit = Habit(area=area, step=step, target=Filter(measure=tracked, test=">=", value=value))
    return amended(habit, goal)


def _kind_in(words: str) -> str | None:
    wanted = " ".join(c for c in re.split(r",|\bbut\b", words) if not _DISLIKES.search(c))
    return next((k for k, (_, w) in ACTIVITIES.items() if re.search(rf"\b({w})\b", wanted)), None)


def amended(habit: Habit, words: str) -> Habit:
    """Takes any figures of their own: "three days", "eight thousand steps"."""
    changes: dict[str, object] = {}
    words = words.replace("twice", "2 times").replace("once", "1 times")
    if days := re.search(r"\b([1-7]) (?:days?|nights?|times)\b|\b(?:it|say|do) ([1-7])$", words):
        changes["days"] = int(days[1] or days[2])
    elif re.search(r"\b(every (day|night)|daily)\b", words):
        changes["days"] = 7
    steps = re.search(r"\b(\d+)( k)? steps", words.replace(" , 000", "000"))
    hours = re.search(r"\b(\d+(?:\.\d+)?) hours", words)
    if steps and 500 <= (count := int(steps[1]) * (1000 if steps[2] else 1)) <= 30_000:
        changes["target"] = Filter(measure="steps", test=">=", value=count)
    elif hours and habit.area == "sleep" and 6 <= float(hours[1]) <= 10:
        changes["target"] = Filter(measure="sleep", test=">=", value=float(hours[1]) * 60)
    elif (minutes := re.search(r"\b([1-9]\d{0,2}) min", words)) and habit.area == "activity":
        kind = habit.target.activity if habit.target else None
        lasting = Filter(
            measure="workout_duration", activity=kind, test=">=", value=int(minutes[1])
        )
        changes["target"] = lasting
    return habit.model_copy(update=changes)


def described(session: Session, habit: Habit) -> str:
    return habit.in_words(code_of(session.country))
