"""Starts the review app."""

import socket
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import uvicorn

import dischargekit
from dischargekit.errors import InputError
from dischargekit.pipeline import Drafter
from dischargekit.readers import read
from dischargekit.record import Record
from dischargekit.review import credentials, stays
from dischargekit.review.accounts import Account
from dischargekit.review.database import Database
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.web.app import LOOPBACK, create_app
from dischargekit.review.web.site import Site
from dischargekit.settings import Settings

DEMO = Account(0, "(demo)", "the demo", frozenset())
KEEP_ALIVE_SECONDS = 75  # longer than clients and proxies wait, so that none sends on a connection as it closes


def _examples() -> Iterator[Record]:
    package = Path(dischargekit.__file__).parent
    folder = next((f for f in (package / "examples", package.parents[1] / "examples") if f.is_dir()), None)
    if not folder:
        raise InputError("this installation has no example charts")
    return (read(path) for path in sorted(folder.iterdir()) if path.suffix != ".md")


def _check_address(host: str, url: str) -> None:
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/")):
        raise InputError("--url is a scheme and a host with no path, such as https://discharge.example.org")
    if parts.scheme != "https" and not {host, parts.hostname or host} <= set(LOOPBACK):
        raise InputError("charts must not cross a network in the clear: put TLS in front and give its https --url")


def serve(
    location: str,
    drafter: Drafter,
    library: Path | None,
    settings: Settings,
    host: str,
    port: int,
    url: str,
    demo: bool,
) -> None:
    _check_address(host, url)
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port} ({error.strerror}): choose another --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    database = Database(location)
    desk = Desk(database, Drafting(database, drafter, library))
    site = Site(database, desk, settings, url.rstrip("/") or f"http://{host}:{listener.getsockname()[1]}")
    if demo and not stays.counts(database):
        for record in _examples():
            desk.admit(DEMO, record)
    print(f"dischargekit is at {site.url}", flush=True)
    if secret := credentials.first_link(database):
        print(f"Make the first administrator with this link, which works once:\n{site.link(secret)}", flush=True)
    print("Press Ctrl+C to stop.", file=sys.stderr)
    # The audit log is the record of access; a line for each request would also hold one-time links.
    quiet: dict[str, Any] = {"log_level": "warning", "access_log": False, "server_header": False}
    config = uvicorn.Config(create_app(site), ws="none", timeout_keep_alive=KEEP_ALIVE_SECONDS, **quiet)
    uvicorn.Server(config).run([listener])
