"""One printable page that needs no other file and runs no script."""

from functools import cache
from pathlib import Path

import jinja2

from dischargekit.draft import Draft
from dischargekit.render import Options
from dischargekit.render.layout import sheets
from dischargekit.render.look import CLINICIAN_POINTS, COLOURS, patient_points


def _css_string(text: str) -> str:
    return "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["css"] = _css_string
    return environment.from_string(Path(__file__).with_name("handout.html").read_text("utf-8"))


def render(draft: Draft, options: Options) -> bytes:
    page = _template().render(
        sheets=sheets(draft, options),
        colours=COLOURS,
        paper=options.settings.paper,
        patient_size=patient_points(options),
        clinician_size=CLINICIAN_POINTS,
    )
    return page.encode()
