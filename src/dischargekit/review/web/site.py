"""What every route shares: the running site, and its templates."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import jinja2
from fastapi import Depends, Request
from fastapi import Path as InPath
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from dischargekit.review.database import Database
from dischargekit.review.desk import Desk
from dischargekit.settings import Settings

LARGEST_ID = 2**31 - 1
Id = Annotated[int, InPath(ge=1, le=LARGEST_ID)]


@dataclass(frozen=True)
class Site:
    database: Database
    desk: Desk
    settings: Settings
    url: str  # as users reach it

    @property
    def has_tls(self) -> bool:
        return self.url.startswith("https://")

    def link(self, secret: str) -> str:
        return f"{self.url}/welcome/{secret}"


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]


def _when(seconds: float, pattern: str = "%b %d, %H:%M") -> str:
    return datetime.fromtimestamp(seconds).strftime(pattern)


_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
)
_templates.filters |= {"when": _when, "percent": lambda share: f"{share:.1%}"}


def fragment(template: str, **values: Any) -> Markup:
    return Markup(_templates.get_template(f"{template}.html").render(values))


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    state = request.scope.get("state", {})
    shared = {
        "who": state.get("who"),
        "csrf": state.get("csrf", ""),
        "site_name": request.app.state.site.settings.site_name,
        "path": request.scope["path"],
        "error": "",
    }
    return HTMLResponse(fragment(template, **(shared | values)), status)


def go_to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def sentence(error: Exception) -> str:
    """An error's message opens in lower case, for the command line. A file's name keeps its case."""
    text = str(error)
    return text[0].upper() + text[1:] + "." if text.partition(" ")[0].isalpha() else f"{text}."
