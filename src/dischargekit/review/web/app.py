"""The web app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote, urlsplit

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware

from dischargekit.errors import InputError
from dischargekit.review.database import CONNECTIONS
from dischargekit.review.errors import Conflict, Forbidden, NotFound, NotSignedIn, Throttled
from dischargekit.review.web import access_pages, admin_pages, answers, api, stay_pages, study_pages
from dischargekit.review.web.guard import Protection, StaffOrProgram
from dischargekit.review.web.site import Site, go_to, page, sentence

STATUSES: dict[type, int] = {NotSignedIn: 401, Forbidden: 403, NotFound: 404, Conflict: 409, Throttled: 429}
LARGEST_BODY = 100_000  # bytes; uploads have their own limit
LOOPBACK = ("127.0.0.1", "localhost")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]  # its "input" is left out, as it may be chart text
        status, message = 422, f"{first['loc'][-1]}: {first['msg']}."
    elif isinstance(error, HTTPException):
        status, message = error.status_code, api.TOO_LARGE if error.status_code == 413 else error.detail
    else:
        status, message = STATUSES.get(type(error), 422), sentence(error)
    path, is_followed = request.url.path, request.headers.get("sec-fetch-mode", "navigate") == "navigate"
    if not is_followed or (path.startswith("/api/") and "sec-fetch-mode" not in request.headers):
        return JSONResponse({"detail": message}, status, {"www-authenticate": "Bearer"} if status == 401 else None)
    if status == 401:
        return go_to(f"/login?next={quote(path)}" if request.method == "GET" and path != "/" else "/login")
    return page(request, "error", status, error=message)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        current_default_thread_limiter().total_tokens = CONNECTIONS  # more threads would only contend
        site.desk.drafting.start()
        yield
        site.desk.drafting.stop()
        site.database.close()  # here, since uvicorn ends the process with the signal that stopped it

    app = FastAPI(
        title="dischargekit",
        version=version("dischargekit"),
        description="Send `Authorization: Bearer TOKEN`. Amending, overriding and signing take a clinician's session.",
        lifespan=lifespan,
        openapi_url=None,  # served below, behind a login; FastAPI's own pages for it load from a CDN
        telemetry={
            "tracing": False,
            "metrics": False,
            "logs": False,
            "operation_spans": False,
            "auto_configure": False,
        },
        max_body_size=LARGEST_BODY,
    )
    app.state.site = site
    app.include_router(api.router)
    for pages in (stay_pages, access_pages, admin_pages, study_pages):
        app.include_router(pages.router, include_in_schema=False)

    @app.get("/health", tags=["service"])
    def health() -> Response:
        """200 while the database answers, else 503. It needs no login."""
        try:
            with site.database.read() as connection:
                connection.execute(select(1))
        except DBAPIError:
            return JSONResponse({"status": "no database"}, 503)
        return JSONResponse({"status": "ok"})

    @app.get("/api/openapi.json", tags=["service"])
    def openapi(_: StaffOrProgram) -> Response:
        """This description."""
        described = app.openapi()
        described["components"]["schemas"] |= answers.schemas()
        described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return JSONResponse(described | {"security": [{"token": []}]})

    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(TrustedHostMiddleware, [urlsplit(site.url).hostname or "", *LOOPBACK], www_redirect=False)
    app.add_middleware(Protection, site.has_tls)
    return app
