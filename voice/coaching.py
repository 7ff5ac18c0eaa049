"""Puts a coach together from the settings: understanding, a journal, and perhaps a model."""

import locale
import os
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from tzlocal import get_localzone_name

from coach.conversation.conversation import Conversation
from coach.conversation.model import Model
from coach.conversation.model_route import ModelRoute
from coach.conversation.senses import Senses
from coach.conversation.small_model import SmallModel
from coach.events import Event
from coach.focus.focus import Focus
from coach.journal.database import open_database
from coach.journal.store import LOCAL_PERSON, Journal
from coach.nlu.words import normalise
from coach.regulation.ledger import Ledger
from coach.session import Session
from exercises.catalog import Channel
from kb.help_lines import Country, countries, country_named_in, country_where
from voice.headset import opened_headset
from voice.models import catalog, llama_server
from voice.models.classifiers import load_classifiers
from voice.settings import Settings, required_key

if TYPE_CHECKING:
    from eeg.live import Headset

OPENAI_MODEL = "gpt-6-luna"
SERVICE_PATIENCE, LOCAL_PATIENCE = 5.0, 20.0


@dataclass(frozen=True)
class Coach:
    """What all conversations in this process share."""

    settings: Settings
    senses: Senses
    model: Model | None
    ledger: Ledger | None = None
    headset: "Headset | None" = None

    def converse(
        self, emit: Callable[[Event], None], session: Session | None = None
    ) -> Conversation:
        """With no session, it is the owner who speaks."""
        every_turn = self.settings.llm_turns == "all"
        model = ModelRoute(self.model, every_turn=every_turn) if self.model else None
        session = session or open_session(self.settings, "voice")
        if self.ledger:
            session.regulator.note = self.ledger.note
        # A caller begins as a guest, and so never has the headset, even after the owner's PIN.
        if session.journal.person == LOCAL_PERSON and not session.is_guest:
            session.background = Focus(session, self.headset)
        return Conversation(session, self.senses, emit, model)


@asynccontextmanager
async def open_coach(settings: Settings) -> AsyncIterator[Coach]:
    async with AsyncExitStack() as stack:
        headset = stack.enter_context(opened_headset(settings))
        model = None if settings.llm == "none" else await open_model(settings, stack)
        ledger = None if settings.incognito else stack.enter_context(closing(Ledger(settings.home)))
        yield Coach(settings, load_senses(), model, ledger, headset)


def open_session(settings: Settings, channel: Channel = "text") -> Session:
    journal = Journal(open_database(settings.journal))
    return Session(journal, settings.sound, _country(settings.country), channel=channel)


@cache
def load_senses() -> Senses:
    return Senses.of(load_classifiers())


async def open_model(settings: Settings, stack: AsyncExitStack) -> Model:
    from openai import AsyncOpenAI

    async def connect(url: str | None, key: str) -> AsyncOpenAI:
        # Someone is waiting, and the device can always answer, so nothing is retried.
        return await stack.enter_async_context(
            AsyncOpenAI(base_url=url, api_key=key, max_retries=0)
        )

    name, patience = settings.llm_model, settings.llm_timeout
    if settings.llm == "local":
        llama_server.install()
        file = catalog.language_model(name or catalog.LANGUAGE_MODEL)
        client = await connect(*stack.enter_context(llama_server.serving(file)))
        options: dict[str, Any] = {"temperature": 0, "max_tokens": 100}
        return SmallModel(
            client, "local", patience or LOCAL_PATIENCE, options, reader=load_senses().reader
        )
    if settings.llm == "openai":
        client = await connect(None, required_key("OPENAI_API_KEY", "--llm openai"))
        name = name or OPENAI_MODEL
        # These models take tools over the chat protocol only with reasoning off.
        options = {"reasoning_effort": "none"} if name.startswith(("gpt-5.", "gpt-6")) else {}
        return Model(client, name, patience or SERVICE_PATIENCE, options | {"store": False})
    # OPENAI_API_KEY is OpenAI's, and is not sent to another server.
    client = await connect(settings.llm, settings.llm_api_key or "none")
    return Model(client, name or "default", patience or SERVICE_PATIENCE)


def chosen_country(setting: str | None) -> Country | None:
    name = setting or ""
    return countries().get(name.strip().upper()) or country_named_in(normalise(name))


def _country(setting: str | None) -> Country | None:
    if setting:
        return chosen_country(setting)
    language = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    try:
        return country_where(language, get_localzone_name() or "")
    except LookupError:  # The machine's time zone settings contradict each other.
        return None
