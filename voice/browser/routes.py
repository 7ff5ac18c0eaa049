"""What the page asks for. The person always comes from their token, never from the request."""

import asyncio
import io
from dataclasses import asdict
from datetime import datetime, tzinfo
from html import escape
from string import Template
from zoneinfo import ZoneInfo

from aiohttp import web
from pydantic import BaseModel, ValidationError

from coach.conversation.bookmark import Bookmark
from coach.health.knowledge.overview import clinician_sheet
from coach.journal.credentials import Credential
from coach.journal.database import open_database
from coach.journal.store import LOCAL_PERSON, Journal
from coach.session import Session
from coach.transfer import practice_log
from coach.transfer.archive import Archive
from coach.wording import line
from kb.help_lines import Country, countries, country_where, get_entry_key
from voice.access_monitor import run_access_query
from voice.audio import SPEAKING_RATE
from voice.browser import charts
from voice.browser.access import PAGE, Access
from voice.browser.resumption import Cursor, Snapshot, resolve_snapshot
from voice.browser.visit import Visit
from voice.coaching import chosen_country
from voice.remote.peer import Peer, ice_servers
from voice.remote.switchboard import Switchboard


class _Offer(BaseModel):
    sdp: str
    bookmark: Bookmark | None = None
    cursor: Cursor | None = None
    # A selection in the help dialog that is not yet acknowledged. Empty for "Somewhere else".
    country: str | None = None


class Page:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._html = (PAGE / "index.html").read_text("utf-8")

    @property
    def routes(self) -> list[web.AbstractRouteDef]:
        guarded = Access(self._board).only_signed_in
        return [
            web.get("/", guarded(self._page)),
            web.get("/api/setup", guarded(self._setup)),
            web.get("/api/status", guarded(self._get_status)),
            web.post("/api/offer", guarded(self._offer)),
            web.get("/api/history", guarded(self._history)),
            web.get("/api/export.{form:json|csv}", guarded(self._export)),
            web.get("/api/summary", guarded(self._summary)),
            web.post("/api/erase", guarded(self._erase)),
            web.static("/page", PAGE),
        ]

    async def _page(self, _request: web.Request, credential: Credential) -> web.Response:
        """Binds the tab to its person, and to the erasure count that its contents postdate."""
        name = await run_access_query(self._board.people.get_name, credential.person)
        status = await run_access_query(self._open_journal(credential).get_access_status)
        values = {
            "person": credential.person,
            "name": "the owner" if credential.person == LOCAL_PERSON else name or "",
            "erasure_count": "" if self._board.settings.incognito else str(status.erasure_count),
        }
        html = Template(self._html).substitute({key: escape(text) for key, text in values.items()})
        return web.Response(text=html, content_type="text/html")

    async def _get_status(self, _request: web.Request, credential: Credential) -> web.Response:
        status = await run_access_query(self._open_journal(credential).get_access_status)
        return web.json_response({"erasure_count": status.erasure_count})

    async def _setup(self, request: web.Request, credential: Credential) -> web.Response:
        servers = [asdict(server) for server in ice_servers(self._board.settings)]
        shown = {"name", "crisis", "emergency", "abuse"}
        return web.json_response(
            {
                "iceServers": [{k: v for k, v in each.items() if v} for each in servers],
                "country": get_entry_key(self._country(request, credential.person)),
                "countries": {k: each.model_dump(include=shown) for k, each in countries().items()},
            }
        )

    async def _offer(self, request: web.Request, credential: Credential) -> web.Response:
        board = self._board
        try:
            offer = _Offer.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text="That is not an offer.") from None
        session = await asyncio.to_thread(self._session, request, credential)
        snapshot = Snapshot(bookmark=offer.bookmark, cursor=offer.cursor or Cursor())
        snapshot = await asyncio.to_thread(resolve_snapshot, session, snapshot, offer.country)
        if not board.has_room(
            is_urgent=bool(snapshot.bookmark and snapshot.bookmark.safety.is_open)
        ):
            board.monitor.turned_away("browser")
            raise web.HTTPServiceUnavailable(text=f"{line('line.full')} {line('line.in_need')}")
        peer = Peer(SPEAKING_RATE, ice_servers(board.settings))
        answering = asyncio.create_task(peer.answer(offer.sdp))

        async def serve() -> None:
            try:
                await asyncio.wait([answering])
                if not answering.exception() and await peer.is_connected():
                    await Visit(board, peer, session, snapshot).run()
            finally:
                await peer.close()

        board.admit("browser", serve())
        try:
            return web.json_response({"type": "answer", "sdp": await asyncio.shield(answering)})
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None

    async def _history(self, request: web.Request, credential: Credential) -> web.Response:
        now = datetime.now().astimezone(_zone(request))
        journal = self._open_journal(credential)
        return web.json_response(await asyncio.to_thread(charts.history, journal, now))

    async def _export(self, request: web.Request, credential: Credential) -> web.Response:
        form = request.match_info["form"]

        def written() -> str:
            everything, file = Archive.of(self._open_journal(credential)), io.StringIO(newline="")
            if form == "json":
                return everything.as_json()
            practice_log.write(everything.practices, file)
            return file.getvalue()

        return web.Response(
            text=await asyncio.to_thread(written),
            content_type="application/json" if form == "json" else "text/csv",
            headers={"Content-Disposition": f'attachment; filename="evenbreath.{form}"'},
        )

    async def _summary(self, request: web.Request, credential: Credential) -> web.Response:
        sheet = await asyncio.to_thread(clinician_sheet, self._session(request, credential))
        return web.Response(text=sheet.as_html(), content_type="text/html")

    async def _erase(self, _request: web.Request, credential: Credential) -> web.Response:
        if self._board.settings.incognito:
            raise web.HTTPConflict(
                text="This server is incognito, so it cannot reach stored records. "
                "`evenbreath forget` erases them."
            )
        await asyncio.to_thread(self._open_journal(credential).erase)
        if credential.person == LOCAL_PERSON and (ledger := self._board.coach.ledger):
            ledger.erase()
        return web.Response(status=204)

    def _open_journal(self, credential: Credential) -> Journal:
        if self._board.settings.incognito:
            return Journal(open_database(None), credential.person)
        return Journal(self._board.database, credential.person, credential)

    def _session(self, request: web.Request, credential: Credential) -> Session:
        person, journal = credential.person, self._open_journal(credential)
        zone, sound = _zone(request), self._board.settings.sound if person == LOCAL_PERSON else {}
        country = self._country(request, person)
        return Session(journal, sound, country, lambda: datetime.now().astimezone(zone), "voice")

    def _country(self, request: web.Request, person: str) -> Country | None:
        """The setting is the owner's own country, and for anyone else only a fallback."""
        chosen = chosen_country(self._board.settings.country)
        found = country_where(request.query.get("language", ""), request.query.get("zone", ""))
        return chosen or found if person == LOCAL_PERSON else found or chosen


def _zone(request: web.Request) -> tzinfo | None:
    """The browser's time zone, so that "morning" is the person's. None is the server's own."""
    try:
        return ZoneInfo(request.query["zone"])
    except (KeyError, ValueError, OSError):
        return None
