"""What the device makes of some words: any danger in them, and what they mean."""

from dataclasses import dataclass

from coach.health.data.tokens import only_asks_for_a_figure
from coach.nlu.classifier import ClassifierSet
from coach.nlu.reader import Reader
from coach.safety.analyzer import SafetyAnalyzer
from coach.safety.context import RiskContext, judge_risk
from coach.safety.risk import RiskCategory
from coach.safety.risk_classifier import RiskClassifier
from coach.safety.state import SafetyState
from coach.session import Session


@dataclass(frozen=True)
class Senses:
    """Shared by all conversations. Both take milliseconds, so neither belongs on an event loop."""

    safety: SafetyAnalyzer
    reader: Reader

    @classmethod
    def of(cls, classifiers: ClassifierSet) -> "Senses":
        by_name = classifiers.single_label
        analyzer = SafetyAnalyzer(
            RiskClassifier(by_name["safety"]),
            classifiers.facts,
            by_name["replies"],
            only_asks_for_a_figure,
        )
        return cls(analyzer, Reader(by_name))

    def judge_utterance(
        self, text: str, session: Session | None = None, *, is_idle: bool = True
    ) -> RiskCategory | None:
        """The risk of `text` outside a conversation. `session` supplies the profile."""
        context = get_risk_context(session) if session else RiskContext()
        return judge_risk(SafetyState(), self.safety.assess(text, is_idle=is_idle), context)


def get_risk_context(session: Session) -> RiskContext:
    activity = session.activity
    status = activity.status
    return RiskContext(
        set(session.profile_conditions.values()),
        is_in_practice=bool(status and status.step != "end"),
        is_pacing=activity.is_pacing,
        is_pacing_gently=activity.is_pacing_gently,
        is_asking_about_symptoms=activity.asks_of_the_body,
    )
