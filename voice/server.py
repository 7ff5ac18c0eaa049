"""One worker: the page and the phone lines on one port, until it is asked to stop."""

import asyncio
import gc
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TextIO

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import Engine

from coach.errors import UserError
from coach.journal.checkpoints import delete_expired_checkpoints
from coach.journal.database import open_database
from coach.journal.store import JournalError
from voice.access_monitor import run_access_query
from voice.browser.access import HEADERS
from voice.browser.routes import Page
from voice.coaching import open_coach
from voice.engines import open_engines
from voice.phone.sip import Bridge
from voice.phone.twilio import WEBHOOK, Twilio
from voice.remote.monitor import Monitor
from voice.remote.peer import use_addresses
from voice.remote.switchboard import Switchboard
from voice.settings import Settings

LARGEST_REQUEST_BYTES = 65_536
PURGE_INTERVAL_SECONDS = 60


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[tuple[Switchboard, dict[str, str]]]:
    """Also gives the phone lines that are open, and their addresses."""
    async with AsyncExitStack() as stack:
        # Bound first, so that a taken port is found before any model loads.
        listener = stack.enter_context(_bound(settings))
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        database = open_database(settings.journal)
        stack.callback(database.dispose)
        trace = stack.enter_context(_open_trace(settings.trace)) if settings.trace else None
        coach = await stack.enter_async_context(open_coach(settings))
        engines = await stack.enter_async_context(open_engines(settings))
        board, lines = Switchboard(coach, engines, database, Monitor(trace)), {}
        use_addresses(settings)
        if not settings.incognito:
            stack.callback(asyncio.create_task(_purge_checkpoints(database)).cancel)

        app = _application(board)
        if token := os.environ.get("TWILIO_AUTH_TOKEN"):
            app.add_routes(Twilio(board, token).routes)
            lines["Twilio's voice webhook"] = settings.address + WEBHOOK
        if settings.sip:
            bridge = Bridge(board)
            await stack.enter_async_context(bridge.running())
            lines["SIP"] = bridge.address
        # An access log would hold sign-in tokens.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        stack.push_async_callback(board.hang_up)
        # Later collections then pass over the libraries, and are too brief to be heard.
        gc.freeze()
        await web.SockSite(runner, listener).start()
        yield board, lines


async def _purge_checkpoints(database: Engine) -> None:
    while True:
        with suppress(JournalError):
            await run_access_query(delete_expired_checkpoints, database)
        await asyncio.sleep(PURGE_INTERVAL_SECONDS)


def _application(board: Switchboard) -> web.Application:
    async def health(_request: web.Request) -> web.Response:
        state = "draining" if board.is_draining else "ok"
        counts = {"calls": len(board.calls), "max_calls": board.settings.max_calls}
        return web.json_response({"status": state} | counts, status=200 if state == "ok" else 503)

    async def metrics(_request: web.Request) -> web.Response:
        body = generate_latest(board.monitor.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    app = web.Application(client_max_size=LARGEST_REQUEST_BYTES)
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics), *Page(board).routes])
    app.on_response_prepare.append(add_headers)
    return app


def _bound(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise UserError(
            f"Cannot listen on {settings.host} port {settings.port}: {cause}. "
            "Choose another with --host or --port."
        ) from error


def _open_trace(path: Path) -> TextIO:
    try:
        path.touch(mode=0o600)
        return path.open("a", encoding="utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
