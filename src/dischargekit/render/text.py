"""Plain text for a terminal. Findings come last, where the eye is when the output stops."""

import textwrap
from collections.abc import Iterator

from dischargekit.draft import Draft, Grid
from dischargekit.record import Finding
from dischargekit.render import Options
from dischargekit.render.layout import Paragraph, Section, Sheet, finding_sections, sheets

RULE = 80


def render(draft: Draft, options: Options) -> bytes:
    return "\n".join(sheet_to_text(sheet, options.width) for sheet in sheets(draft, options, paged=False)).encode()


def findings_to_text(findings: tuple[Finding, ...], sources: bool = True) -> str:
    return "\n".join(_body(finding_sections(findings, sources), 0)).lstrip("\n") + "\n"


def sheet_to_text(sheet: Sheet, width: int = 0) -> str:
    head = dict.fromkeys([sheet.site, sheet.title.upper(), sheet.patient, sheet.status, sheet.notice, sheet.footer])
    rule = "=" * (width or RULE)
    return "\n".join([rule, *(_wrap(line, width) for line in head if line), rule, *_body(sheet.sections, width)]) + "\n"


def _body(sections: tuple[Section, ...], width: int) -> Iterator[str]:
    for section in sections:
        yield ""
        if section.heading:
            yield section.heading.upper()
        for paragraph in section.paragraphs:
            yield from _paragraph(paragraph, width)
        if section.grid:
            yield from _table(section.grid)


def _paragraph(paragraph: Paragraph, width: int) -> Iterator[str]:
    text = f"[{paragraph.mark}] {paragraph.text}" if paragraph.mark else paragraph.text
    yield _wrap(text, width, "- ", "  ") if paragraph.style == "item" or paragraph.action else _wrap(text, width)
    for note in paragraph.notes:
        yield _wrap(note, width, "      > ", "        ")


def _table(grid: Grid) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(grid.columns, *grid.rows, strict=True)]
    for row in (grid.columns, ["-" * width for width in widths], *grid.rows):
        yield " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _wrap(text: str, width: int, first: str = "", rest: str = "") -> str:
    if not width:
        return first + text
    # A dose such as "1-2" or a phone number is never cut in two.
    return textwrap.fill(
        text, width, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )
