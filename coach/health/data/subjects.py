"""What a question can be about: the daily measures, workouts and breathing practice."""

import re

from coach.health.measures import ORDINARY_MEASURES, Measure

WORKOUTS, PRACTICES, CALENDAR = "workouts", "practices", "calendar_days"

OF_WORKOUTS = {
    WORKOUTS: Measure("workouts", "times", "total"),
    "workout_duration": Measure("time", "min", "total"),
    "workout_distance": Measure("distance", "m", "total"),
    "workout_speed": Measure("speed", "m/min"),
    "workout_pace": Measure("pace", "min/km"),
    "workout_elevation": Measure("climb", "m", "total"),
    "workout_calories": Measure("calorie burn", "kcal", "total"),
    "workout_heart_rate": Measure("heart rate", "bpm"),
    "workout_steps": Measure("step count", "steps", "total"),
    "workout_zone_minutes": Measure("active zone time", "min", "total"),
}
OF_PRACTICES = {
    PRACTICES: Measure("practices", "times", "total"),
    "practice_duration": Measure("time", "min", "total"),
    "anxiety_before": Measure("anxiety before", "points"),
    "anxiety_after": Measure("anxiety after", "points"),
    "anxiety_drop": Measure("fall in anxiety", "points"),
    "energy_before": Measure("energy before", "points"),
    "energy_after": Measure("energy after", "points"),
}
SUBJECTS = (
    ORDINARY_MEASURES | OF_WORKOUTS | OF_PRACTICES | {CALENDAR: Measure("days", "days", "total")}
)

LOWER_IS_BETTER = {
    "resting_heart_rate", "pulse", "systolic", "diastolic", "awake", "awake_percent", "bedtime",
    "sedentary_minutes", "anxiety_before", "anxiety_after", "weight", "body_fat", "workout_pace",
}  # fmt: skip
# Taken now and then, so that "what is mine?" means the latest.
READINGS = ("systolic", "diastolic", "pulse", "weight", "body_fat", "vo2_max")
# What stands in for a measure of which the person has no records. The answer names the one used.
STAND_INS = {
    "distance": "workout_distance",
    "calories": "workout_calories",
    "resting_heart_rate": "pulse",
    "zone_minutes": "active_minutes",
    "active_minutes": "zone_minutes",
}

# Each kind of workout: what it is called in a sentence, and its words in questions and in files.
ACTIVITIES = {
    "run": ("run", r"run(?:s|ning)?|ran|jog(?:s|ged|ging)?"),
    "walk": ("walk", r"walk(?:s|ed|ing)?|strolls?"),
    "bike": (
        "ride",
        r"(?:outdoor )?(?:bi(?:cy)?[ck]l?(?:es?|ed|ing)|cycl(?:es?|ed|ing))(?: rides?)?"
        r"|rid(?:es?|ing|den)|rode|spin(?:ning)?",
    ),
    "swim": ("swim", r"swim(?:s|ming)?|sw[au]m|pool"),
    "hike": ("hike", r"hik(?:es?|ed|ing)"),
    "row": ("row", r"row(?:s|ed|ing|er)"),
    "treadmill": ("treadmill workout", r"treadmill"),
    "elliptical": ("elliptical workout", r"elliptical|cross trainer"),
    "yoga": ("yoga session", r"yoga"),
    "pilates": ("Pilates session", r"pilates"),
    "weights": (
        "weights session",
        r"(?:lift(?:s|ed|ing)? )?weights|weight ?(?:lifting|training|sessions?|workouts?)"
        r"|(?:strength|resistance)(?: training)?|lift(?:s|ed|ing)?",
    ),
    "aerobic": ("aerobic workout", r"aerobics?"),
    "interval": ("interval workout", r"intervals?(?: training)?|hiit"),
    "sport": ("sport session", r"sports?"),
    "dance": ("dance session", r"danc(?:e|ed|ing)|zumba"),
    "climb": ("climbing session", r"climbing|bouldering"),
    "ski": ("ski session", r"ski(?:ed|ing)?|snowboard\w*"),
    "football": ("football session", r"football|soccer"),
    **{
        name: (f"{name} session", name)
        for name in ("tennis", "golf", "basketball", "boxing", "squash", "badminton", "crossfit")
    },
}


def is_event(measure: str) -> bool:
    """Whether a day with no record is a day without it, and not a day unmeasured."""
    return measure in OF_WORKOUTS or measure in OF_PRACTICES


def is_of_kind(recorded_as: str, activity: str) -> bool:
    words = ACTIVITIES[activity][1] if activity in ACTIVITIES else re.escape(activity.lower())
    return bool(re.search(rf"\b(?:{words})\b", recorded_as.lower()))
