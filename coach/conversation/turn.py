"""One turn's words and tool calls, sent out as they happen and summed up in a record."""

import re
import time
from collections.abc import Callable

from coach import tools
from coach.activity import Call, Move, Reply
from coach.events import Event, Route, Say, ToolUse, TurnRecord
from coach.session import Session
from coach.wording import joined, line, sentences

# Safety advice, a citation or a caveat, in anyone's words.
_MUST_BE_HEARD = re.compile(
    r"\b(doctor|clinician|professional|emergency|help ?line|call|safe\w*|stop if|dizzy|pain|20\d\d"
    r"|study|trial|review|however|although|caveat|not (a )?(substitute|proof|certain))\b",
    re.IGNORECASE,
)


class Turn:
    def __init__(self, session: Session, emit: Callable[[Event], None], heard: str | None) -> None:
        self.session = session
        self.heard = heard
        self.intent: str | None = None
        self.route: Route = "kata"
        self.reply = ""
        self.uses: list[ToolUse] = []
        self.has_acted = False
        self.waits = False
        self.muted = False
        self.is_miss = False
        # Replaces a guess or a miss, where the safety stage has accounted for the turn.
        self.fallback_response: str | None = None
        # Once set, the rest of the turn is kept from every model and voice service.
        self.is_private = False
        self.is_personal = False
        self._emit = emit
        self._began = time.monotonic()
        self._first_word_at: float | None = None
        self._status = None if heard is None else session.status
        self._sound = session.sound

    def say(self, text: str) -> None:
        """Says it, then sends out what the tools behind it have staged."""
        session = self.session
        self.is_private |= session.activity.is_private
        if session.sound != self._sound:
            self._sound = session.sound
            self._emit(session.sound)
        if not self.muted:
            for sentence in sentences(joined(*session.notices, text)):
                self._first_word_at = self._first_word_at or time.monotonic()
                self.reply = joined(self.reply, sentence)
                self._emit(Say(sentence, self.is_private))
            session.notices.clear()
        while session.staged:
            self._emit(session.staged.pop(0))

    def say_in_brief(self, text: str, *, is_a_models: bool = False) -> None:
        """Says as much as is fair to listen to. The coach's own words are cut only by voice."""
        if not is_a_models and self.session.channel == "text":
            return self.say(text)
        activity = self.session.activity
        is_cited = any(use.result.get("sources") is not None for use in self.uses)
        is_whole = not is_a_models and (is_cited or self.session.safety.is_open or activity.status)
        kept = self.session.regulator.before_final_output(
            sentences(text),
            len(self.reply.split()),
            "standard" if is_a_models else "light",
            lambda sentence: bool(is_whole or _MUST_BE_HEARD.search(sentence)),
        )
        return self.say(joined(*kept))

    def use(self, call: Call) -> tools.Outcome:
        self.is_private |= tools.is_private(self.session, call.tool)
        try:
            outcome = tools.run(self.session, call)
        except tools.Refusal as refusal:
            self._note(call, {"error": refusal.reason})
            raise
        self._note(call, outcome.data)
        self.waits = outcome.waits
        self.is_personal |= outcome.is_personal or tools.TOOLS[call.tool].is_personal
        self.has_acted |= not tools.TOOLS[call.tool].only_reads
        return outcome

    def make(self, move: Move) -> None:
        """Carries out what the on-device router chose."""
        if isinstance(move, Reply):
            self.waits = move.waits
            self.is_miss = move.is_miss
            self.is_private |= move.is_private
            if move.is_miss and self.session.has_just_missed:
                self.say(line(f"listening.{self.session.activity.expects}_again"))
            else:
                self.say(move.text if self.session.is_due(move) else "")
            return
        self.route = "light"
        try:
            self.say_in_brief(self.use(move).say)
        except tools.Refusal as refusal:
            self.say(refusal.say)

    def finish(self) -> TurnRecord:
        """Leaves the person with the open question, unless they have just been asked one."""
        session = self.session
        self.say("" if self.waits or self.reply.endswith("?") else session.question)
        status = session.status
        is_rerated = any(use.name == "record_rating" for use in self.uses)
        is_old_news = status and status.step == "end" and status == self._status and not is_rerated
        record = TurnRecord(
            heard=self.heard,
            intent=self.intent,
            route=self.route,
            safety=session.safety.level,
            tools=self.uses,
            reply=self.reply,
            expects=session.expects,
            activity=None if is_old_news else status,
            latency_ms=round(((self._first_word_at or time.monotonic()) - self._began) * 1000),
        )
        if self.reply:
            self.session.last_reply = self.reply
            self.session.is_last_reply_private = self.is_private
        if self.heard is not None:
            self.session.has_just_missed = self.is_miss
        self._emit(record)
        return record

    def _note(self, call: Call, result: dict[str, object]) -> None:
        self.uses.append(ToolUse(name=call.tool, arguments=call.arguments, result=result))
