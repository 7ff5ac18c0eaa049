"""What can be measured, and the unit in which each is kept."""

from dataclasses import dataclass
from typing import Literal

from kb.reading_thresholds import load_thresholds

# `total` adds up over a day, `night` is of one night's sleep, and `level` does neither.
Kind = Literal["total", "night", "level"]


@dataclass(frozen=True)
class Measure:
    name: str
    unit: str
    kind: Kind = "level"


# A clock time is minutes from midnight. A bedtime before midnight is negative, so that it averages.
ORDINARY_MEASURES = {
    "steps": Measure("step count", "steps", "total"),
    "distance": Measure("distance", "m", "total"),
    "floors": Measure("floor count", "floors", "total"),
    "calories": Measure("calorie burn", "kcal", "total"),
    "active_calories": Measure("active calorie burn", "kcal", "total"),
    "active_minutes": Measure("active time", "min", "total"),
    "sedentary_minutes": Measure("sitting time", "min", "total"),
    "zone_minutes": Measure("active zone time", "min", "total"),
    "fat_burn_minutes": Measure("fat burn zone time", "min", "total"),
    "cardio_minutes": Measure("cardio zone time", "min", "total"),
    "peak_minutes": Measure("peak zone time", "min", "total"),
    "sleep": Measure("sleep", "min", "night"),
    "deep_sleep": Measure("deep sleep", "min", "night"),
    "rem_sleep": Measure("REM sleep", "min", "night"),
    "light_sleep": Measure("light sleep", "min", "night"),
    "awake": Measure("time awake", "min", "night"),
    "in_bed": Measure("time in bed", "min", "night"),
    "deep_sleep_percent": Measure("share of deep sleep", "%", "night"),
    "rem_sleep_percent": Measure("share of REM sleep", "%", "night"),
    "light_sleep_percent": Measure("share of light sleep", "%", "night"),
    "awake_percent": Measure("share of time awake", "%", "night"),
    "sleep_efficiency": Measure("sleep efficiency", "%", "night"),
    "sleep_score": Measure("sleep score", "points", "night"),
    "bedtime": Measure("bedtime", "clock", "night"),
    "wake_time": Measure("waking time", "clock", "night"),
    "resting_heart_rate": Measure("resting heart rate", "bpm"),
    "hrv": Measure("heart rate variability", "ms"),
    "breathing_rate": Measure("breathing rate", "breaths/min"),
    "oxygen": Measure("blood oxygen", "%"),
    "vo2_max": Measure("VO2 max", "ml/kg/min"),
    "stress_score": Measure("stress management score", "points"),
    "readiness": Measure("readiness score", "points"),
    "weight": Measure("weight", "kg"),
    "body_fat": Measure("body fat", "%"),
    "systolic": Measure("systolic pressure", "mmHg"),
    "diastolic": Measure("diastolic pressure", "mmHg"),
    "pulse": Measure("pulse", "bpm"),
}

# An extreme measure holds an abnormal reading that has no ordinary measure, or that the day's
# figure would hide. It is reported by `coach.health.alarms`, and is left out of statistics.
EXTREME_PREFIX = "extreme_"
_NAMES = {key: measure.name for key, measure in ORDINARY_MEASURES.items()} | {
    "glucose": "blood glucose", "platelets": "platelet count", "white_cells": "white cell count",
    "inr": "INR",
}  # fmt: skip
MEASURES = ORDINARY_MEASURES | {
    EXTREME_PREFIX + key: Measure(_NAMES.get(key, key), next(iter(thresholds.units)))
    for key, thresholds in load_thresholds().measures.items()
}
