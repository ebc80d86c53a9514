"""Who may call a route, and what is checked of every request."""

import hmac
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dischargekit.review import credentials
from dischargekit.review.accounts import ROLES, Account, Role
from dischargekit.review.drafting import log_failure
from dischargekit.review.errors import Forbidden, NotSignedIn

COOKIE = "dischargekit_session"
SAFE_METHODS = ("GET", "HEAD")
HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


@dataclass(frozen=True)
class Allow:
    """A route's dependency. It gives the account, if that has one of the roles."""

    roles: tuple[Role, ...]
    tokens: bool = False  # a program may call it too; otherwise it takes a person at a browser

    async def __call__(self, request: Request) -> Account:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        kind: credentials.Kind = "token" if scheme.lower() == "bearer" else "session"
        secret = token.strip() if kind == "token" else request.cookies.get(COOKIE, "")
        who = await run_in_threadpool(credentials.holder, request.app.state.site.database, kind, secret)
        if not who:
            raise NotSignedIn("the token is not valid" if kind == "token" else "you are not logged in")
        if kind == "session":
            request.state.who, request.state.csrf = who, sha256(f"csrf {secret}".encode()).hexdigest()
            if request.method not in SAFE_METHODS:
                sent = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
                if not hmac.compare_digest(str(sent).encode(), request.state.csrf.encode()):
                    raise Forbidden("this page is from an earlier login: load it again")
        elif not self.tokens:
            raise Forbidden("an API token cannot do this")
        if not who.has(*self.roles):
            raise Forbidden(f"this needs the role {' or '.join(self.roles)}")
        return who


Anyone = Annotated[Account, Depends(Allow(ROLES))]
Admin = Annotated[Account, Depends(Allow(("admin",)))]
Clinician = Annotated[Account, Depends(Allow(("clinician",)))]
Rater = Annotated[Account, Depends(Allow(("rater", "senior")))]
CareTeam = Annotated[Account, Depends(Allow(("clinician", "assistant")))]
CareTeamOrProgram = Annotated[Account, Depends(Allow(("clinician", "assistant"), tokens=True))]
Staff = Annotated[Account, Depends(Allow(("clinician", "assistant", "admin")))]
StaffOrProgram = Annotated[Account, Depends(Allow(("clinician", "assistant", "admin"), tokens=True))]


def _is_from_another_site(headers: Headers) -> bool:
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


class Protection:
    """Sets the security headers, refuses other sites' forms, and keeps a crash's message out of the log."""

    def __init__(self, app: ASGIApp, has_tls: bool) -> None:
        headers = HEADERS | ({"strict-transport-security": "max-age=31536000"} if has_tls else {})
        self._app, self._headers = app, [(name.encode(), value.encode()) for name, value in headers.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
        started = False

        async def with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message["headers"], *self._headers, (b"cache-control", caching)]
            await send(message)

        app = self._app
        if scope["method"] not in SAFE_METHODS and _is_from_another_site(Headers(scope=scope)):
            app = JSONResponse({"detail": "Another site may not send this."}, 403)
        try:
            await app(scope, receive, with_headers)
        except Exception as error:
            log_failure(error)
            if not started:
                await JSONResponse({"detail": "The server failed: see its log."}, 500)(scope, receive, with_headers)
        return None
