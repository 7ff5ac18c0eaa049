"""The safety state of one conversation. Immutable: only `coach.safety.machine` derives new ones."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from coach.events import SafetyLevel
from coach.safety.risk import RiskCategory


class Situation(StrEnum):
    """Rules out breath holds, closed eyes and sleep."""

    DRIVING = "driving"
    WATER = "water"


class TriageQuestion(BaseModel, frozen=True):
    """A direct question about `risk`. Every one is worded so that "yes" means danger."""

    risk: RiskCategory
    # The person says that `risk` was misheard, so a "no" also retracts it.
    is_retraction: bool = False
    # The number of turns and silences that have left it unanswered.
    miss_count: Annotated[int, Field(ge=0)] = 0


class SafetyState(BaseModel, frozen=True):
    """Serialisable, so that it is also the safety part of the reconnection snapshot."""

    # Most severe first.
    open_risks: tuple[RiskCategory, ...] = ()
    question: TriageQuestion | None = None
    # Answered with a "no": bodily risks that were not retracted, with repeats, and SELF_HARM.
    cleared_risks: tuple[RiskCategory, ...] = ()
    # Stated or suspected in this conversation, whether or not they are in the profile.
    conditions: frozenset[str] = frozenset()
    situation: Situation | None = None
    # Sleepy at the wheel, which rules out relaxation of any kind.
    is_drowsy: bool = False
    # What the symptoms reported so far amount to if the person turns out to be pregnant.
    maternal_risk: RiskCategory | None = None
    is_panicking: bool = False
    is_panic_triaged: bool = False
    has_called: bool = False
    # Turns since the last risk was raised, which select the wording of support.
    support_turn_count: Annotated[int, Field(ge=0)] = 0

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if list(self.open_risks) != sorted(set(self.open_risks)):
            raise ValueError("open_risks must be distinct and ordered by severity")
        if self.question and self.question.risk not in self.open_risks:
            raise ValueError("question.risk must be in open_risks")
        if self.level == "check" and not self.question:
            raise ValueError("an open risk at level 'check' requires a question")
        return self

    @property
    def is_open(self) -> bool:
        return bool(self.open_risks)

    @property
    def level(self) -> SafetyLevel:
        return self.open_risks[0].level if self.open_risks else "none"

    @property
    def has_symptom(self) -> bool:
        return any(risk.is_bodily for risk in (*self.open_risks, *self.cleared_risks))

    @property
    def must_rest(self) -> bool:
        """True after a warning sign, or a second mild symptom outside panic."""
        risks = [
            risk for risk in self.cleared_risks if risk.is_bodily and risk != RiskCategory.PANIC
        ]
        return len(risks) > 1 or any(not risk.is_mild for risk in risks)

    @property
    def allows_gentle_pacing(self) -> bool:
        """False while any open risk, other than panic, may be a medical emergency."""
        return all(
            risk == RiskCategory.PANIC or risk.confirmed.level != "medical"
            for risk in self.open_risks
        )
