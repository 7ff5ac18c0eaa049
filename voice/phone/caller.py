"""One phone call, however it arrived. The caller is a guest until they key in their PIN."""

import asyncio
import time

import numpy as np

from coach.activity import Activity
from coach.conversation.conversation import pending_news
from coach.events import Event, TurnRecord
from coach.journal.database import open_database
from coach.journal.store import Journal
from coach.safety.responses import render_help_line
from coach.safety.risk import RiskCategory
from coach.session import Session
from coach.triage.responses import render_current_line
from coach.wording import joined, sentences
from coach.wording import line as say
from kb.help_lines import Country
from voice.audio import SPEAKING_RATE, resampled, silence
from voice.coaching import chosen_country
from voice.phone import numbers
from voice.phone.keypad import Keypad, Keys, Pin, PinWanted, meaning
from voice.remote.line import Line
from voice.remote.monitor import Door
from voice.remote.switchboard import Switchboard

GUESSES_IN_A_CALL = 3
MOST_WAITING_KEYS = 30


def whereabouts(board: Switchboard, caller_id: str) -> tuple[str | None, Country | None]:
    home = chosen_country(board.settings.country)
    who = numbers.identity(caller_id, home)
    return who, numbers.country_of(who, home)


def no_room(country: Country | None) -> str:
    where = render_help_line(RiskCategory.SELF_HARM, country, asks=False)
    return joined(say("line.full"), say("line.in_need"), where)


async def turn_away(board: Switchboard, line: Line, caller_id: str) -> None:
    await _read_out(board, line, no_room(whereabouts(board, caller_id)[1]))


async def _read_out(board: Switchboard, line: Line, text: str) -> None:
    """With no pipeline."""
    block = line.output_rate // 50
    for sentence in sentences(text):
        async for clip in board.engines.piper(sentence, 1.0):
            audio = resampled(clip * np.float32(0.5), SPEAKING_RATE, line.output_rate)
            audio = np.concatenate([audio, silence(20 * block - len(audio) % block)])
            for samples in audio.reshape(-1, block):
                if line.ended.is_set():
                    return
                await line.play(samples)


class Caller:
    def __init__(self, board: Switchboard, door: Door, line: Line, caller_id: str) -> None:
        self._board = board
        self._line = line
        self._who, country = whereabouts(board, caller_id)
        self._scratch = open_database(None)
        self._session = Session(
            Journal(self._scratch), country=country, channel="voice", is_guest=True
        )
        self._call = board.connect(door, line, self._session, self._on_event)
        self._call.revocation_line = "line.pin_revoked"
        self._keypad = Keypad()
        self._entered: asyncio.Queue[Keys | Pin | PinWanted] = asyncio.Queue(MOST_WAITING_KEYS)
        self._guesses = 0
        self._knows_of_keypad = False

    async def run(self) -> None:
        self._line.on_key = self._on_key
        self._line.on_play = lambda: self._enter(self._keypad.tick(time.monotonic()))
        answering = asyncio.create_task(self._answer_keys())
        try:
            await self._board.run(self._call, self._line)
        except Exception:
            # A phone cannot reconnect, so nobody at risk is left without the number.
            if self._session.safety.is_open:
                where = render_current_line(self._session)
                await _read_out(self._board, self._line, joined(say("line.failed"), where))
            raise
        finally:
            answering.cancel()
            self._scratch.dispose()

    def _on_event(self, event: Event | str) -> None:
        is_asking = isinstance(event, TurnRecord) and event.expects == "rating"
        if is_asking and not self._knows_of_keypad:
            self._knows_of_keypad = True
            self._call.conversation.announce(say("keypad.hint"), waits=True)

    def _on_key(self, key: str) -> None:
        self._enter(self._keypad.press(key, self._call.conversation.expects, time.monotonic()))

    def _enter(self, entered: Keys | Pin | PinWanted | None) -> None:
        if entered and not self._entered.full():
            self._entered.put_nowait(entered)

    async def _answer_keys(self) -> None:
        while True:
            match await self._entered.get():
                case Keys(pressed):
                    await self._on_keys(pressed)
                case Pin(digits):
                    self._announce(await self._sign_in(digits))
                case PinWanted():
                    self._announce(self._why_no_pin() or say("keypad.ask_pin"), waits=True)

    async def _on_keys(self, keys: str) -> None:
        activity = self._session.activity
        is_paused = bool(activity.status and activity.status.state == "paused")
        if words := meaning(keys, self._session.expects, is_paused=is_paused):
            await self._call.hear(words)
        elif self._session.expects == "yes_no":
            self._announce(say("keypad.yes_no"))
        else:
            await self._call.hear("help")

    async def _sign_in(self, pin: str) -> str:
        if refusal := self._why_no_pin():
            return refusal
        self._guesses += 1
        board, session = self._board, self._session
        with session.saving():
            authenticate = board.people.authenticate_pin
            if not (credential := await asyncio.to_thread(authenticate, self._who or "", pin)):
                return say("keypad.wrong_pin")
            try:
                session.move_to(Journal(board.database, credential.person, credential))
            finally:
                self._call.access_monitor.journal = session.journal
            self._call.playback.sound = session.sound
            swapped = session.activity.apply_restrictions()
            # What the greeting would have opened with, had it known who this was.
            is_idle = type(session.activity) is Activity
            news = pending_news(session) if is_idle else ""
            return joined(say("keypad.signed_in"), swapped, news)
        return ""

    def _why_no_pin(self) -> str:
        if self._session.safety.level != "none":
            # They are most likely keying the number that they were just given.
            return say("keypad.cannot_dial")
        if not self._session.is_guest:
            return say("memory.unkept" if self._session.has_gone_incognito else "keypad.signed_in")
        return say("keypad.no_more_guesses") if self._guesses >= GUESSES_IN_A_CALL else ""

    def _announce(self, words: str, *, waits: bool = False) -> None:
        # A help line that is being given is not cut short for this.
        if self._session.safety.level == "none":
            self._call.playback.clear()
        self._call.conversation.announce(words, waits=waits)
