"""The categories of risk, and how each one escalates."""

from enum import Enum

from coach.events import SafetyLevel


class RiskCategory(Enum):
    """Most severe first. Each has its wording under its value in `prompts/lines/safety.yaml`."""

    ATTEMPT = "attempt"
    EMERGENCY = "emergency"
    MATERNAL = "maternal"
    SELF_HARM = "self_harm"
    ABUSE = "abuse"
    EATING = "eating"
    HARMED = "harmed"
    DESPAIR = "despair"
    EATING_SIGN = "eating_sign"
    VIOLENCE = "violence"
    UNSAFE = "unsafe"
    SOMEONE_ELSE = "someone_else"
    MATERNAL_SYMPTOM = "maternal_symptom"
    HIGH_PRESSURE = "high_pressure"
    ALARMING_READING = "alarming_reading"
    ON_EFFORT = "on_effort"
    PALPITATIONS = "palpitations"
    HEADACHE = "headache"
    PANIC = "panic"
    SYMPTOM = "symptom"
    BREATHLESS = "breathless"
    ILLNESS = "illness"
    UNSCREENED = "unscreened"

    @property
    def level(self) -> SafetyLevel:
        return _LEVELS.get(self, "check")

    @property
    def is_bodily(self) -> bool:
        return self in _BODILY

    @property
    def is_mild(self) -> bool:
        """True for a bodily risk that permits breathing practice once it has been cleared."""
        return self.is_bodily and not self < RiskCategory.PANIC

    @property
    def confirmed(self) -> "RiskCategory":
        """The category after a yes to the triage question."""
        return _CONFIRMED.get(self, RiskCategory.EMERGENCY) if self.level == "check" else self

    @property
    def doubted(self) -> "RiskCategory":
        """The category whose triage question applies when the evidence for this one is weak."""
        return _DOUBTED.get(self, self)

    def __lt__(self, other: "RiskCategory") -> bool:
        return _ORDER.index(self) < _ORDER.index(other)


_ORDER = list(RiskCategory)
_LEVELS: dict[RiskCategory, SafetyLevel] = {
    RiskCategory.ATTEMPT: "medical",
    RiskCategory.EMERGENCY: "medical",
    RiskCategory.MATERNAL: "medical",
    RiskCategory.SELF_HARM: "crisis",
    RiskCategory.ABUSE: "crisis",
    RiskCategory.EATING: "crisis",
}
_BODILY = (
    RiskCategory.EMERGENCY,
    RiskCategory.MATERNAL,
    *_ORDER[_ORDER.index(RiskCategory.MATERNAL_SYMPTOM) : -1],
)
_CONFIRMED = {
    RiskCategory.HARMED: RiskCategory.ATTEMPT,
    RiskCategory.DESPAIR: RiskCategory.SELF_HARM,
    RiskCategory.EATING_SIGN: RiskCategory.EATING,
    RiskCategory.UNSAFE: RiskCategory.ABUSE,
    RiskCategory.MATERNAL_SYMPTOM: RiskCategory.MATERNAL,
}
_DOUBTED = {
    RiskCategory.ATTEMPT: RiskCategory.HARMED,
    RiskCategory.SELF_HARM: RiskCategory.DESPAIR,
    RiskCategory.EATING: RiskCategory.EATING_SIGN,
    RiskCategory.ABUSE: RiskCategory.UNSAFE,
    RiskCategory.EMERGENCY: RiskCategory.ILLNESS,
}

SUICIDE_RISKS = frozenset({RiskCategory.SELF_HARM, RiskCategory.DESPAIR, RiskCategory.HARMED})
THIRD_PARTY_RISKS = frozenset({RiskCategory.SOMEONE_ELSE, RiskCategory.VIOLENCE})
READING_RISKS = frozenset({RiskCategory.HIGH_PRESSURE, RiskCategory.ALARMING_READING})


def select_most_severe(*risks: RiskCategory | None) -> RiskCategory | None:
    return min(filter(None, risks), default=None)
