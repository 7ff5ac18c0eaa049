"""Everything that the safety state machine needs to know about one utterance."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from coach.nlu.replies import ReplyKind
from coach.safety.conditions import Mention, Stance
from coach.safety.facts import Fact
from coach.safety.risk import RiskCategory
from coach.safety.state import Situation


@dataclass(frozen=True)
class RiskAssessment:
    """Depends on the utterance alone. `coach.safety.context` adds what else is known."""

    risk: RiskCategory | None = None
    # Every risk that a rule finds beyond doubt. `risk` is only the most severe.
    plain_risks: frozenset[RiskCategory] = frozenset()
    # The risk if the speaker is pregnant, or was within the last year.
    maternal_risk: RiskCategory | None = None
    reply: ReplyKind = ReplyKind.OTHER
    # A DENY with no explanation. "No, I don't want an ambulance" is not one.
    is_plain_denial: bool = False
    # True for "no, you misheard" as well, whose `reply` is DENY.
    is_retraction: bool = False
    # Those that reach their threshold, with their probabilities.
    facts: Mapping[Fact, float] = field(default_factory=dict)
    mentions: tuple[Mention, ...] = ()
    medicines: Mapping[str, Stance] = field(default_factory=dict)
    is_foreign: bool = False
    has_abnormal_reading: bool = False
    has_low_glucose: bool = False
    # Panic would account for all of `risk`.
    is_explained_by_panic: bool = False
    has_panic_symptom: bool = False
    # It denies the warning signs, or says that this attack is like earlier ones.
    is_usual_panic: bool = False

    @property
    def conditions(self) -> list[Mention]:
        """Those that the speaker has, or may have."""
        return [mention for mention in self.mentions if mention.applies]

    @property
    def suggests_condition(self) -> bool:
        takes_medicine = {Stance.STATED, Stance.SUPPOSED} & set(self.medicines.values())
        is_suspected = Fact.CONDITION in self.facts or self.has_abnormal_reading
        return bool(self.conditions or takes_medicine or is_suspected)

    @property
    def situation(self) -> Situation | None:
        if Fact.DRIVING in self.facts:
            return Situation.DRIVING
        return Situation.WATER if Fact.WATER in self.facts else None
