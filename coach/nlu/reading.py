from dataclasses import dataclass
from typing import Literal

SURE, LIKELY = 0.7, 0.45

Confidence = Literal["high", "medium", "low"]

# What the turn record calls the intents that are told apart more finely here.
_RECORDED_AS = {
    **dict.fromkeys(("slower", "faster", "speech_slower", "speech_faster"), "pace"),
    **dict.fromkeys(("quieter", "louder", "set_volume"), "volume"),
    **dict.fromkeys(("tones_only", "voice_only", "both_cues"), "cues"),
    "skip_all": "skip",
}
ADJUSTMENTS = {intent for intent, kind in _RECORDED_AS.items() if kind != "skip"}
CONTROLS = {"stop", "pause", "resume", "repeat", "time_left", "extend", "goodbye", *ADJUSTMENTS}
GOALS = ("acute-anxiety", "focus-prep", "sleep-onset", "chronic-BP", "general-calm")
OF_THEIR_RECORDS = ("my_data", "my_labs", "my_health")
OF_THE_HEADSET = tuple(
    f"focus_{each}"
    for each in ("now", "status", "record", "check", "train", "watch", "stop", "trends", "limits")
)
_STEP_KINDS_RECORDED_AS = {"exit": "stop", "answer": "answer", "stuck": "stuck", "skip": "skip"}


@dataclass(frozen=True)
class Rating:
    value: float
    scale: str | None = None


@dataclass(frozen=True)
class Reading:
    """What one utterance means. `words` is its normalised text."""

    words: str
    intent: str
    confidence: float
    text: str = ""
    # A change of pace or sound, asked for in the same breath as the rest.
    also: str | None = None
    # It came hard on the heels of the person's last words.
    runs_on: bool = False

    goal: str | None = None
    # Whatever the intent: the goal that would fit best, and how well.
    likeliest_goal: str = "general-calm"
    goal_confidence: Confidence = "low"
    exercise: str | None = None
    # The entry of the knowledge base that answers a question.
    topic: str | None = None
    # At a step of an exercise: exit, stuck, hold, done, answer, question, skip or control.
    step_kind: str | None = None
    is_sure_of_step: bool = False

    ratings: tuple[Rating, ...] = ()
    is_correction: bool = False
    minutes: float | None = None
    pattern: str | None = None
    save_as: str | None = None
    level: int | None = None

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE and self.intent not in ("unclear", "off_topic")

    @property
    def is_a_control(self) -> bool:
        if self.step_kind:
            return self.step_kind == "control" or (
                self.step_kind == "exit" and self.is_sure_of_step
            )
        return self.is_sure and self.intent in CONTROLS

    @property
    def is_a_request(self) -> bool:
        """For some other activity, so plainly that it outranks the one under way."""
        names_one = (self.intent == "start" and self.pattern) or self.intent == "exercise"
        is_content = self.step_kind in ("answer", "question", "stuck", "done")
        return self.confidence == 1 and (
            self.intent == "panic" or bool(names_one and not is_content)
        )

    @property
    def recorded_intent(self) -> str:
        if self.step_kind in _STEP_KINDS_RECORDED_AS and self.confidence < 1:
            return _STEP_KINDS_RECORDED_AS[self.step_kind]
        return "goal" if self.intent in GOALS else _RECORDED_AS.get(self.intent, self.intent)
