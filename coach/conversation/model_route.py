"""One conversation's turns with a language model: `standard`, or `heavy` with the specialists."""

import json
import time

import prompts
from coach.activity import Call, Move
from coach.breath.holds import long_holds_allowed
from coach.conversation.draft import is_faithful
from coach.conversation.memory import Memory
from coach.conversation.model import Message, Model, Request, tool_message
from coach.conversation.turn import Turn
from coach.journal.entry import SCALES
from coach.nlu.reading import OF_THEIR_RECORDS, Reading
from coach.outage import Outage
from coach.regulation.policy import MOST_MODEL_WORDS
from coach.safety.guardrail import Known, passes_output_guardrail
from coach.session import Session
from coach.tools import TOOLS, Outcome, Refusal
from coach.wording import joined, line, sentences

MOST_ROUNDS = 3
_SPECIALISTS = ("analyse_data", "look_up")


class ModelRoute:
    def __init__(self, model: Model, *, every_turn: bool = False, outage: Outage | None = None):
        self._model = model
        self._every_turn = every_turn
        self._outage = outage or Outage("language model")
        self._memory = Memory()

    def takes(self, session: Session, reading: Reading, move: Move, *, is_sure: bool) -> bool:
        """`move` is the device's own, and `is_sure` whether it needs no second opinion."""
        if self._outage.ongoing or self._every_turn:
            return not self._outage.ongoing
        will_do = is_sure or not self._model.helps_with(reading)
        confidence = reading.confidence if will_do else None
        return session.regulator.before_model_call(move, confidence, is_local=self._model.is_local)

    def remember(self, turn: Turn) -> None:
        self._memory.add(turn)

    def clear_history(self) -> None:
        self._memory = Memory()

    async def answer(self, turn: Turn, reading: Reading) -> bool:
        """False where the device must answer instead, which is never after a tool has acted."""
        if reading.intent in OF_THEIR_RECORDS:
            turn.route, turn.is_personal = "heavy", True
        # A turn that `clear_history` cancels must not add itself to the new history.
        memory = self._memory
        history = [] if turn.is_personal else memory.messages(turn.session.regulator)
        exchange = _Exchange(self._model, turn, reading, history)
        try:
            await exchange.run()
        except Exception as error:
            if self._outage.begin(error):
                turn.session.notices.append(line("trouble.model"))
            return exchange.say_findings() or turn.has_acted
        finally:
            if turn.session.safety.level == "none":
                memory.add(turn)
        return turn.has_acted or (bool(turn.reply) and not exchange.is_unfinished)


class _Exchange:
    """One turn: stream, run the tools, and go round again only for an error or a reading."""

    def __init__(self, model: Model, turn: Turn, reading: Reading, history: list[Message]) -> None:
        self._model = model
        self._turn = turn
        self._reading = reading
        self._history = history
        asked = _in_context(turn.session, turn.heard or "")
        if turn.route == "heavy":
            today = f"{turn.session.now():%A %Y-%m-%d}"
            asked = prompts.load("model")["heavy"].format(today=today, words=turn.heard)
        self._messages: list[Message] = [{"role": "user", "content": asked}]
        said = [message["content"] for message in history]
        self._known = Known(
            heard=joined(turn.heard or "", *said),
            long_holds=bool(long_holds_allowed(turn.session)),
        )
        self._tried: list[Call] = []
        self._is_looping = False
        # Sentences past the length that is fair to listen to.
        self._held: list[str] = []
        self._unspoken_result = ""
        self._was_cut_off = False
        # On the heavy route, nothing is spoken until the whole draft has been checked.
        self._findings: list[str] = []
        self._draft: list[str] = []
        self.is_unfinished = False

    async def run(self) -> None:
        regulator, began = self._turn.session.regulator, time.monotonic()
        for rounds_left in reversed(range(MOST_ROUNDS)):
            called_at = time.monotonic()
            requests = await self._stream()
            regulator.timed(time.monotonic() - called_at)
            if not requests:
                break
            self._draft.clear()
            calls = [request.as_message() for request in requests]
            self._messages.append({"role": "assistant", "content": None, "tool_calls": calls})
            self._use_tools(requests)
            if self._turn.is_private:
                break
            is_answered = self._turn.has_acted or (self._unspoken_result and not self._model.writes)
            if is_answered or self._is_looping or not rounds_left:
                break
            if not regulator.in_tool_loop(time.monotonic() - began, self._model.budget):
                break
        if self.say_findings():
            return
        self._turn.say_in_brief(self._unspoken_result)
        self.is_unfinished |= self._was_cut_off and not self._unspoken_result

    def say_findings(self) -> bool:
        """In the model's words if they hold up, and otherwise in the specialists' own."""
        if self._findings:
            draft, today = joined(*self._draft), self._turn.session.now().date()
            is_sound = is_faithful(draft, self._findings, self._known, today)
            self._turn.say(draft if is_sound else joined(*self._findings))
            self.is_unfinished = False
        return bool(self._findings)

    async def _stream(self) -> list[Request]:
        requests, pending = [], ""
        reply = self._model.reply(self._turn, self._reading, self._history, self._messages)
        async for piece in reply:
            if isinstance(piece, Request):
                requests.append(piece)
                continue
            pending += piece
            # The last sentence may still be growing.
            for sentence in sentences(pending)[:-1]:
                self._speak(sentence)
                pending = pending.partition(sentence)[2]
        self._speak(pending.strip())
        self._turn.say_in_brief(joined(*self._held), is_a_models=True)
        self._held.clear()
        return requests

    def _speak(self, sentence: str) -> None:
        if self._turn.route == "heavy":
            self._draft.append(sentence)
            return
        if not sentence or self._was_cut_off:
            return
        if not passes_output_guardrail(sentence, self._known):
            # What follows a blocked sentence leans on it.
            self._was_cut_off = True
            return
        self._unspoken_result, said = "", self._turn.reply
        if self._held or (said and len(f"{said} {sentence}".split()) > MOST_MODEL_WORDS):
            self._held.append(sentence)
        else:
            self._turn.say(sentence)

    def _use_tools(self, requests: list[Request]) -> None:
        requests.sort(key=lambda request: request.name != "report_danger")
        for request in requests:
            try:
                outcome = self._use(request)
            except Refusal as refusal:
                if self._turn.is_private:
                    return self._end_with(refusal.say)
                self.is_unfinished = True
                self._messages.append(tool_message(request, {"error": refusal.reason}))
                continue
            if self._turn.is_private:
                return self._end_with(outcome.say)
            self.is_unfinished = False
            self._messages.append(tool_message(request, {**outcome.data, "summary": outcome.say}))
            if request.name == _SPECIALISTS[0]:
                self._turn.route = "heavy"
            if self._turn.route == "heavy" and request.name in _SPECIALISTS:
                self._known.supplied += f" {outcome.say}"
                self._findings.append(outcome.say)
            elif TOOLS[request.name].only_reads:
                self._known.supplied += f" {outcome.say} {json.dumps(outcome.data)}"
                self._unspoken_result = outcome.say
            else:
                self._turn.say_in_brief(outcome.say)
        return None

    def _end_with(self, private_words: str) -> None:
        self._turn.say_in_brief(private_words)
        self.is_unfinished = self._was_cut_off = False

    def _use(self, request: Request) -> Outcome:
        turn = self._turn
        try:
            arguments = json.loads(request.arguments or "{}")
        except ValueError:
            arguments = request.arguments
        attempt = Call(request.name, {"given": arguments})
        if not turn.session.regulator.before_tool_call(attempt, self._tried):
            self._is_looping = True
            raise Refusal("", "That has been tried already.")
        self._tried.append(attempt)
        if request.name not in TOOLS or not TOOLS[request.name].for_models:
            raise Refusal("", f"There is no tool called {request.name!r}.")
        if not isinstance(arguments, dict):
            raise Refusal("", "The arguments must be one JSON object.")
        has_asked_something = turn.has_acted and turn.session.activity.expects == "yes_no"
        is_on_device = turn.session.safety.is_open or turn.session.activity.on_device_only
        if is_on_device or has_asked_something:
            raise Refusal("", "Wait for the person's answer.")
        if request.name == "record_step" and turn.has_acted:
            raise Refusal("", "One reply answers one step. Wait for the person.")
        if request.name == "record_rating":
            self._check_was_said(arguments)
        return turn.use(Call(request.name, arguments))

    def _check_was_said(self, arguments: dict[str, object]) -> None:
        said = [rating.value for rating in self._reading.ratings]
        said += [float(word) for word in self._reading.words.split() if word.isdecimal()]
        if any(arguments.get(scale) not in (None, *said) for scale in SCALES):
            raise Refusal("", "The person did not say that number. Ask them for one.")


def _in_context(session: Session, words: str) -> str:
    wording, activity = prompts.load("model"), session.activity
    state = "paused" if activity.status and activity.status.state == "paused" else activity.expects
    described = wording["states"]["asked" if activity.question else state]
    if activity.brief:
        return str(
            wording["exercise"].format(
                question=activity.question, brief=json.dumps(activity.brief), words=words
            )
        )
    return str(
        wording["state"].format(state=described.format(question=activity.question), words=words)
    )
