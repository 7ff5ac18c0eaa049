"""Runs the safety analyzer for one conversation, off the event loop and once for each text."""

import asyncio
from dataclasses import replace

from coach.conversation.senses import get_risk_context
from coach.nlu.incognito import remove_incognito_request
from coach.nlu.replies import ReplyKind
from coach.nlu.words import normalise
from coach.safety.analyzer import SafetyAnalyzer
from coach.safety.assessment import RiskAssessment
from coach.safety.context import judge_risk
from coach.safety.facts import Fact
from coach.safety.risk import RiskCategory
from coach.session import Session

# Of an overlong turn, this much at each end is still screened; so is this much of a lead-up.
SCREENED_CHARACTERS = 1_000

_WITHDRAWS_DENIAL = (ReplyKind.HEDGE, ReplyKind.AFFIRM, ReplyKind.MEANS, ReplyKind.ACTED)
_ACTIONABLE_FACTS = {Fact.PANIC, Fact.INCOGNITO, Fact.DRIVING, Fact.WATER}


class TurnScreener:
    def __init__(self, session: Session, analyzer: SafetyAnalyzer) -> None:
        self._session = session
        self._analyzer = analyzer
        # A spoken turn is assessed for endpointing and for interruption before it is handled.
        self._cached: tuple[tuple[str, bool], RiskAssessment] | None = None
        # The risk whose question was open when the last turn began.
        self._last_asked: RiskCategory | None = None

    def clear(self) -> None:
        self._cached = None

    async def judge(self, text: str) -> RiskCategory | None:
        """The risk that `text` would raise now. Has no effect on the session."""
        session = self._session
        return judge_risk(session.safety, await self._assess(text), get_risk_context(session))

    async def changes_safety_state(self, text: str, *, runs_on: bool) -> bool:
        """True where `text` has no risk, and yet must not be dropped as a backchannel."""
        assessment = await self._assess(text)
        is_reply = self._session.safety.is_open or (runs_on and self._last_asked)
        return bool(
            (is_reply and assessment.reply is not ReplyKind.OTHER)
            or assessment.is_foreign
            or assessment.suggests_condition
            or _ACTIONABLE_FACTS & assessment.facts.keys()
            or remove_incognito_request(normalise(text)) is not None
        )

    async def assess_turn(self, text: str, lead_up: str) -> RiskAssessment:
        """`lead_up` is the previous utterance, where `text` may be its continuation."""
        state, assessment = self._session.safety, await self._assess(text)
        last_asked = self._last_asked
        self._last_asked = state.question.risk if state.question else None
        if not lead_up or assessment.risk or state.level not in ("none", "check"):
            return assessment
        whole = await self._assess(f"{lead_up[-SCREENED_CHARACTERS:]} {text}")
        if last_asked and not state.is_open:
            # "No… not yet" is one answer, though its first word has cleared the risk.
            is_withdrawn = {whole.reply, assessment.reply} & set(_WITHDRAWS_DENIAL)
            return replace(assessment, risk=last_asked) if is_withdrawn else assessment
        # What the lead-up raised by itself is being asked about already.
        is_new = whole.risk and whole.risk.level != state.level
        return replace(whole, reply=assessment.reply) if is_new else assessment

    async def _assess(self, text: str) -> RiskAssessment:
        status = self._session.status
        key = (text, not status or status.step == "end")
        if self._cached and self._cached[0] == key:
            return self._cached[1]
        assessment = await asyncio.to_thread(self._analyzer.assess, text, is_idle=key[1])
        self._cached = (key, assessment)
        return assessment
