"""Who is asking. Being on loopback proves nothing, since a proxy makes strangers look local."""

from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web
from yarl import URL

from coach.journal.credentials import Credential
from coach.journal.people import LINK_LASTS
from coach.journal.store import AccessRevokedError, JournalError
from voice.access_monitor import run_access_query
from voice.remote.switchboard import Switchboard

PAGE = Path(__file__).parent / "page"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
PersonalHandler = Callable[[web.Request, Credential], Awaitable[web.StreamResponse]]


class Access:
    def __init__(self, board: Switchboard) -> None:
        self._board = board

    def only_signed_in(self, handler: PersonalHandler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            self._check_whence(request)
            bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
            in_link = request.query.get("token", "") if request.path == "/" else ""
            token = in_link or bearer or self._read_cookie(request)
            # A browser adds the cookie by itself, so a change must show where it came from.
            if request.method == "POST" and not bearer and "Origin" not in request.headers:
                raise web.HTTPForbidden(text="A change needs an Origin or a bearer token.")
            try:
                credential = await run_access_query(self._board.people.authenticate_link, token)
                expected_person = None if in_link else request.query.get("person")
                if not credential or expected_person not in (None, credential.person):
                    return _build_signed_out_response()
                response = await handler(request, credential)
            except AccessRevokedError:
                return _build_signed_out_response()
            except JournalError as error:
                raise web.HTTPServiceUnavailable(text="The journal cannot be reached.") from error
            if in_link:
                self._remember(request, response, self._cookie(request), token)
            if request.path == "/" and (in_link or not bearer):
                name = f"{self._cookie(request)}-{credential.person}"
                self._remember(request, response, name, token)
            return response

        return guarded

    def _read_cookie(self, request: web.Request) -> str:
        """Tabs share cookies, so each person has one, and the `person` parameter selects it.

        Without that parameter, the cookie of the most recently opened link is used.
        """
        name, cookies = self._cookie(request), request.cookies
        if person := request.query.get("person"):
            return cookies.get(f"{name}-{person}") or cookies.get(name, "")
        person_count = sum(cookie.startswith(f"{name}-") for cookie in cookies)
        if person_count > 1 and request.path != "/":
            raise web.HTTPConflict(text="Several people are signed in here. Reload the page.")
        return cookies.get(name, "")

    def _cookie(self, request: web.Request) -> str:
        """Cookies ignore the port, and two servers on one machine must not sign each other out."""
        seen_as = self._board.settings.public_url or f"http://{request.host}"
        return f"evenbreath-{URL(seen_as).port}"

    def _remember(
        self, request: web.Request, response: web.StreamResponse, name: str, token: str
    ) -> None:
        public = URL(self._board.settings.address)
        response.set_cookie(
            name,
            token,
            max_age=int(LINK_LASTS.total_seconds()),
            httponly=True,
            samesite="Lax",
            secure=public.scheme == "https" and _host_of(request) == public.host,
        )

    def _check_whence(self, request: web.Request) -> None:
        """Another site's name can be pointed at this machine. A bare address cannot."""
        public, host = URL(self._board.settings.address), _host_of(request)
        if host not in ("localhost", public.host) and not _is_an_address(host):
            raise web.HTTPForbidden(text="Unknown host. Name it with --public-url.")
        ours = (None, str(public.origin()), f"http://{request.host}", f"https://{request.host}")
        if request.headers.get("Origin") not in ours:
            raise web.HTTPForbidden(text="Requests from other sites are refused.")


def _build_signed_out_response() -> web.StreamResponse:
    return web.FileResponse(PAGE / "signed-out.html", status=401)


def _host_of(request: web.Request) -> str:
    try:
        return URL(f"//{request.host}").host or ""
    except ValueError:
        return ""


def _is_an_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
