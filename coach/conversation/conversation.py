"""The one conversation that the laptop, the page, the phone, typed chat and scripts all drive."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from coach import tools
from coach.activity import Call, Move, Reply
from coach.breath import disclosures, holds
from coach.breath.follow_ups import follow_up, greeting
from coach.conversation import floor
from coach.conversation.bookmark import Bookmark
from coach.conversation.model_route import ModelRoute
from coach.conversation.router import adjustment, route
from coach.conversation.safety_turn import handle_safety_turn
from coach.conversation.screening import SCREENED_CHARACTERS, TurnScreener
from coach.conversation.senses import Senses
from coach.conversation.turn import Turn
from coach.events import Close, Event, Expects, TurnRecord
from coach.guided.choosing import reminder
from coach.health.coaching.progress import due_follow_up
from coach.nlu.incognito import remove_incognito_request
from coach.nlu.reading import Reading
from coach.nlu.rules import says_distress
from coach.nlu.words import normalise
from coach.safety import machine
from coach.safety.assessment import RiskAssessment
from coach.safety.facts import Fact
from coach.safety.medicine import refusal_to_advise
from coach.session import Session
from coach.triage.effects import apply_transition, end_finished_pacing
from coach.triage.responses import render_current_line
from coach.wording import joined, line

LONGEST_TURN_CHARACTERS = 20_000
NUDGE_AFTER_SECONDS, NUDGE_AFTER_MUMBLE_SECONDS = 20.0, 3.0
CLOSE_AFTER_SECONDS = 15 * 60.0

_ACKNOWLEDGEMENTS = ("yes", "no", "thanks", "start", "resume", "condition", "incognito")

log = logging.getLogger(__name__)


@dataclass
class _Thinking:
    """A turn that is with the model, and what the device would have made of it."""

    turn: Turn
    task: asyncio.Task[bool]
    local_move: Move
    is_sure: bool


class Conversation:
    def __init__(
        self,
        session: Session,
        senses: Senses,
        emit: Callable[[Event], None],
        model: ModelRoute | None = None,
    ) -> None:
        self.session = session
        self._senses = senses
        self._screener = TurnScreener(session, senses.safety)
        self._emit = emit
        self._model = model
        self._thinking: _Thinking | None = None
        self._one_at_a_time = asyncio.Lock()
        self._last_turn: TurnRecord | None = None
        self._activity_before = session.activity
        self._nudge_after = NUDGE_AFTER_SECONDS
        self._nudges = 0

    @property
    def expects(self) -> Expects:
        return self.session.expects

    @property
    def is_busy(self) -> bool:
        return self._one_at_a_time.locked() or self._thinking is not None

    def greet(self, bookmark: Bookmark | None = None) -> TurnRecord:
        # Read now, so that no recommendation has to wait for a long history.
        self.session.practices()
        if bookmark:
            return self._speak(bookmark.restore(self.session))
        return self._speak(pending_news(self.session) or greeting(self.session))

    async def patience(self, text: str) -> float:
        """Also does the turn's reading and screening ahead, so that they are then quick."""
        session = self.session
        reading, risk = await self._read(text), await self._screener.judge(text)
        is_safety_matter = session.safety.is_open or session.activity.on_device_only
        delay = floor.patience(text, reading, self.expects, is_safety_matter=is_safety_matter)
        return min(delay, floor.REQUEST_SECONDS) if risk and risk.level != "check" else delay

    async def is_a_concern(self, text: str) -> bool:
        is_echo = floor.is_echo(normalise(text), self.session.last_reply)
        return not is_echo and bool(await self._screener.judge(text))

    async def is_worth_yielding_to(self, text: str, *, runs_on: bool = False) -> bool:
        reading = await self._read(text)
        if self.session.activity.is_pacing and floor.is_pacing_cue(reading.words):
            return False
        if await self.is_a_concern(text):
            return True
        if await self._screener.changes_safety_state(text, runs_on=runs_on):
            return not floor.is_echo(reading.words, self.session.last_reply)
        if runs_on and self._last_turn and floor.goes_on_from(self._last_turn, reading):
            return not floor.is_echo(reading.words, self.session.last_reply)
        has_just_acted = runs_on and self._last_turn and self._last_turn.tools
        if has_just_acted and floor.is_afterthought(reading):
            return False
        return floor.is_worth_yielding_to(reading, self.expects, self.session.last_reply)

    async def hear(self, text: str, *, runs_on: bool = False) -> TurnRecord | None:
        """Takes a turn, or returns None if a later turn interrupts it and closes it.

        `runs_on` says that these words came hard on the heels of the person's last ones.
        """
        async with self._one_at_a_time:
            turn = Turn(self.session, self._emit, text)
            self._nudge_after, self._nudges = NUDGE_AFTER_SECONDS, 0
            try:
                thinking = await self._take(turn, text, self._last_turn if runs_on else None)
            except Exception as error:
                log.error("A turn failed (%s).", type(error).__name__)
                is_at_risk = self.session.safety.is_open or self.session.assessment.risk
                turn.say(line("safety.crisis_anywhere" if is_at_risk else "trouble.fault"))
                thinking = None
            if thinking is None:
                return self._finish(turn)
            self._thinking = thinking
        await asyncio.wait([thinking.task])
        if self._thinking is not thinking:
            return None
        self._thinking = None
        if not thinking.task.result():
            turn.route = "kata"
            turn.make(thinking.local_move)
        return self._finish(turn)

    def hear_no_words(self) -> None:
        """The sound may have been an answer, so an open question is soon asked again."""
        self._nudge_after = NUDGE_AFTER_MUMBLE_SECONDS

    def tick(self, silence: float = 0) -> None:
        """Call often. `silence` is how many seconds it is since anyone spoke."""
        if self.is_busy:
            return
        session = self.session
        activity, background = session.activity, session.background
        stays_open = (
            session.safety.is_open or activity.outlasts_silence or background.outlasts_silence
        )
        if (words := activity.tick()) is not None:
            self._nudge_after, self._nudges = NUDGE_AFTER_SECONDS, 0
            end_finished_pacing(session)
            if session.safety.level == "crisis":
                words = joined(words, render_current_line(session))
            self._speak(words, is_private=activity.is_private)
        elif note := background.tick():
            self._nudge_after, self._nudges = NUDGE_AFTER_SECONDS, 0
            self._speak(note.text, waits=note.waits, is_private=note.is_private)
        elif silence >= CLOSE_AFTER_SECONDS and not stays_open:
            self.sign_off(line("talk.idle_goodbye"))
        elif session.question and silence >= max(self._nudge_after, activity.time_to_think or 0):
            self._nudge(silence)
        while self.session.staged:
            self._emit(self.session.staged.pop(0))

    def announce(self, words: str, *, waits: bool = False) -> None:
        """Words about the line itself. The open question follows them unless `waits`."""
        last_turn = self._last_turn
        self._speak(words, waits=waits)
        self._last_turn = last_turn

    def sign_off(self, words: str) -> None:
        self.close()
        self.session.staged.append(Close())
        self._speak(words, waits=True)

    def clear_history(self) -> None:
        """Discards all earlier turns, including one that the language model is still answering."""
        self._interrupt()
        self._screener.clear()
        self._last_turn, self._activity_before = None, self.session.activity
        if self._model:
            self._model.clear_history()

    def close(self) -> None:
        """Saves how far a practice had got."""
        if self._thinking:
            self._thinking.task.cancel()
            self._thinking = None
        self.session.activity.leave()
        self.session.background.close()

    def _nudge(self, silence: float) -> None:
        """Asks once more, and the next time leaves it to the activity."""
        self._nudges += 1
        self._nudge_after = silence + NUDGE_AFTER_SECONDS
        if self.session.safety.question:
            if self._nudges <= machine.MAX_ASK_COUNT:
                transition = machine.process_silence(self.session.safety)
                is_last = self._nudges == machine.MAX_ASK_COUNT
                self._speak(apply_transition(self.session, transition), waits=is_last)
        elif self._nudges == 1:
            nudge = self.session.activity.nudge()
            self._speak(nudge.text, waits=nudge.waits)
        elif self._nudges == 2 and (words := self.session.activity.give_up()):
            self._speak(words)

    async def _take(self, turn: Turn, text: str, previous: TurnRecord | None) -> _Thinking | None:
        """`previous` is the turn that this one runs on from, if it does."""
        session, earlier = self.session, self._interrupt()
        unanswered = _unanswered(earlier)
        if is_too_long := len(text) > LONGEST_TURN_CHARACTERS:
            text = f"{text[:SCREENED_CHARACTERS]}. {text[-SCREENED_CHARACTERS:]}"
        remainder = remove_incognito_request(normalise(text))
        if remainder is not None:
            _go_incognito(turn)
            text = remainder
        lead_up = unanswered or (previous and previous.heard) or ""
        assessment = await self._screener.assess_turn(text, lead_up)
        reading = None if is_too_long else await self._read_or_none(text)
        if remainder is None and _asks_for_incognito(assessment, reading):
            _go_incognito(turn)
            reading = None
        is_incognito = turn.intent == "incognito"
        may_answer = not (is_incognito or (previous and previous.safety != "none"))
        if earlier and (is_incognito or assessment.risk):
            # The interrupted turn is closed first, since a risk displaces its activity.
            self._settle(earlier, may_act=not is_incognito)
            earlier, unanswered = None, ""
        if handle_safety_turn(turn, text, assessment, reading, may_answer=may_answer):
            self._settle(earlier, may_act=False)
            return None
        if is_too_long or (is_incognito and not _is_further_request(reading)):
            self._settle(earlier, may_act=not is_incognito)
            turn.intent = turn.intent or "unclear"
            turn.say(line("talk.too_long") if is_too_long else "")
            return None
        reading = reading or await self._read(text)
        if previous and not (earlier or is_incognito) and floor.goes_on_from(previous, reading):
            session.activity, unanswered = self._activity_before, previous.heard or ""
            session.activity.apply_restrictions()
        self._activity_before = session.activity
        if unanswered and not _is_urgent(reading):
            turn.heard = text = joined(unanswered, text)
        else:
            self._settle(earlier, may_act=True)
        reading = await self._read(text) if unanswered or earlier else reading
        if previous and _is_second_thought(previous, reading):
            # "Six… or seven" is one answer, however soon the next question began.
            reading = replace(reading, intent="rating", is_correction=True)
        has_just_answered = previous and _has_completed_a_step(previous)
        session.reading = reading = replace(reading, runs_on=bool(has_just_answered))
        turn.intent = turn.intent or reading.recorded_intent
        return self._route(turn, reading)

    def _route(self, turn: Turn, reading: Reading) -> _Thinking | None:
        session, assessment = self.session, self.session.assessment
        if behind := session.activity.gives_way_to(reading):
            session.begin(behind)
        if disclosures.ask_before_lowering(session, assessment):
            return None
        is_private = session.activity.on_device_only or assessment.suggests_condition
        # A model could suggest what the person's age or situation rules out.
        is_private |= turn.intent == "incognito" or holds.are_holds_forbidden(session)
        if refusal := refusal_to_advise(reading.words):
            turn.intent = "medical_advice"
            turn.say(refusal)
            return None
        session.is_distressed |= says_distress(reading)
        if also := adjustment(session, reading):
            turn.make(also)
        move = route(session, reading)
        turn.is_private |= session.activity.is_private or (
            move.is_private if isinstance(move, Reply) else tools.is_private(session, move.tool)
        )
        is_private |= isinstance(move, Call) and tools.TOOLS[move.tool].is_personal
        is_guess = isinstance(move, Reply) and (move.is_guess or move.is_miss)
        if is_guess and turn.fallback_response is not None:
            move = Reply(turn.fallback_response)
        view = session.activity.is_sure_of(reading)
        is_sure = not is_guess and (reading.is_sure if view is None else view)
        model = self._model
        may_ask = model and not (is_private or turn.is_private or _is_urgent(reading))
        if model and may_ask and model.takes(session, reading, move, is_sure=is_sure):
            turn.route = "standard"
            return _Thinking(turn, asyncio.create_task(model.answer(turn, reading)), move, is_sure)
        turn.make(move)
        if model and not is_private:
            model.remember(turn)
        return None

    def _interrupt(self) -> _Thinking | None:
        thinking, self._thinking = self._thinking, None
        if thinking:
            thinking.task.cancel()
        return thinking

    def _settle(self, earlier: _Thinking | None, *, may_act: bool) -> None:
        """Closes an interrupted turn in silence. With `may_act`, first does what it asked."""
        if earlier:
            earlier.turn.muted = True
            if may_act and earlier.is_sure and not earlier.turn.has_acted:
                earlier.turn.make(earlier.local_move)
            earlier.turn.finish()

    async def _read_or_none(self, text: str) -> Reading | None:
        """A failure here must not block a safety response. It recurs where a reading is needed."""
        with suppress(Exception):
            return await self._read(text)
        return None

    async def _read(self, text: str) -> Reading:
        read, saved = self._senses.reader.read, list(self.session.patterns)
        at_a_step = self.session.activity.is_at_a_step
        return await asyncio.to_thread(read, text, self.expects, saved, at_a_step=at_a_step)

    def _speak(self, words: str, *, waits: bool = False, is_private: bool = False) -> TurnRecord:
        turn = Turn(self.session, self._emit, None)
        turn.make(Reply(words, waits=waits, is_private=is_private))
        return self._finish(turn)

    def _finish(self, turn: Turn) -> TurnRecord:
        record = turn.finish()
        self._last_turn = record
        return record


def _go_incognito(turn: Turn) -> None:
    turn.intent, turn.route = "incognito", "light"
    turn.session.notices.append(turn.use(Call("go_incognito")).say)


def _asks_for_incognito(assessment: RiskAssessment, reading: Reading | None) -> bool:
    is_intent = (
        reading and reading.intent == "incognito" and (reading.is_sure or not reading.step_kind)
    )
    return bool(is_intent) or Fact.INCOGNITO in assessment.facts


def _is_further_request(reading: Reading | None) -> bool:
    return bool(reading and reading.is_sure and reading.intent not in _ACKNOWLEDGEMENTS)


def pending_news(session: Session) -> str:
    """The most pressing thing left over from earlier conversations, if there is any."""
    with session.saving():
        return follow_up(session) or reminder(session) or due_follow_up(session)
    return ""


def _unanswered(earlier: _Thinking | None) -> str:
    """The words of an interrupted turn, if nothing has been said or done about them."""
    if earlier is None or earlier.turn.has_acted or earlier.turn.reply:
        return ""
    return earlier.turn.heard or ""


def _is_urgent(reading: Reading) -> bool:
    return (
        reading.is_a_control
        or (reading.is_sure and reading.intent == "panic")
        or bool(reading.also)
    )


def _has_completed_a_step(turn: TurnRecord) -> bool:
    return any(use.arguments.get("verdict") == "complete" for use in turn.tools)


def _is_second_thought(previous: TurnRecord, reading: Reading) -> bool:
    has_just_rated = any(use.name == "record_rating" for use in previous.tools)
    return has_just_rated and len(reading.ratings) == 1 and not reading.ratings[0].scale
