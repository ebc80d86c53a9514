"""A tagged PDF (PDF/UA-1), set by Typst from handout.typ."""

import re
from functools import cache
from pathlib import Path

import msgspec
import typst

from dischargekit.draft import Draft
from dischargekit.render import Options
from dischargekit.render.layout import sheets
from dischargekit.render.look import CLINICIAN_POINTS, COLOURS, patient_points

TEMPLATE = Path(__file__).with_name("handout.typ")
PAPERS = {"letter": "us-letter", "a4": "a4"}
UNDISPLAYABLE = re.compile(r'the text `"(.+?)"` could not be displayed')


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()


def render(draft: Draft, options: Options) -> bytes:
    data = {
        "sheets": sheets(draft, options),
        "colours": COLOURS,
        "paper": PAPERS[options.settings.paper],
        "patient_size": patient_points(options),
        "clinician_size": CLINICIAN_POINTS,
    }
    text = msgspec.json.encode(data).decode()
    while True:
        try:
            return typst.compile(TEMPLATE, font_paths=_fonts(), sys_inputs={"data": text}, pdf_standards="ua-1")
        except typst.TypstError as error:
            # PDF/UA forbids a character that no installed font has, so its number is shown in its place.
            named = "".join(UNDISPLAYABLE.findall(error.diagnostic))
            missing = {c for c in set(text) if not c.isascii() and (c in named or f"\\u{{{ord(c):x}}}" in named)}
            if not missing:
                raise RuntimeError("Typst could not set the PDF") from None  # its message may quote the chart
            text = text.translate({ord(c): f"[U+{ord(c):04X}]" for c in missing})
