"""Tables in Word, PDF and HTML notes, as the lines that a typed note would have."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.readers.dosage import dates_words
from dischargekit.readers.narrative import blocks_of, is_header, parse_html
from dischargekit.readers.rows import LEADS, read_row, row_as_prose
from dischargekit.readers.structure import column_role, section_kind
from dischargekit.readers.text import DATE

IDENTITY = re.compile(r"(?i)(?:patient|name|patient name|mrn|dob|date of birth|sex|age|\w+ date|date of \w+)")
MEDICINE_COLUMNS = {"medicine", "directions", "time"}


def table_lines(rows: list[tuple[str, ...]]) -> Iterator[str]:
    headers: tuple[str, ...] = ()
    for cells in rows:
        if is_header_row(cells):
            headers = cells
        elif any(cells):
            yield row_line(cells, headers)


def is_header_row(cells: tuple[str, ...]) -> bool:
    """As against a form's row of a label and its value: "Medications | Aspirin"."""
    filled = [cell for cell in cells if cell]
    is_a_form = any(cell.endswith(":") for cell in cells[::2]) or (len(filled) == 2 and not column_role(filled[1]))
    return len(filled) > 1 and is_header(cells) and not is_a_form and not find_terms(filled[1])


def is_a_label(text: str, value: str) -> bool:
    """A heading beside a date is a note's title."""
    is_a_heading = len(text) < 40 and section_kind((), text) != "other" and not find_terms(text)
    return bool(IDENTITY.fullmatch(text)) or (is_a_heading and not DATE.fullmatch(value))


def row_line(cells: tuple[str, ...], headers: tuple[str, ...]) -> str:
    filled = [cell for cell in cells if cell]
    if len(filled) == 1 and not (headers and find_terms(filled[0])):  # a title across the table
        return filled[0]
    if MEDICINE_COLUMNS & set(map(column_role, headers)):
        row = read_row(cells, headers)
        lead = LEADS.get("stopped" if row.status in ("ended", "void") else row.status)
        return f"- {f'{lead}: ' if lead else ''}{row.as_medicine(dates_words(None, row.end))}"
    if headers:
        return f"- {row_as_prose(cells, headers)}"
    if any(term.concept.kind == "medicine" and term.start < 5 for term in find_terms(filled[0])):
        return f"- {' '.join(' '.join(filled).split())}"
    # A form: each label stands before its value.
    if len(cells) % 2 == 0 and all(0 < len(label) < 45 and ":" not in label[:-1] for label in cells[::2]):
        pairs = zip(cells[::2], cells[1::2], strict=True)
        return "\n".join(label.rstrip(":") + (":\n" if "\n" in value else ": ") + value for label, value in pairs)
    return "\n".join(filled)


def html_text(name: str, page: str) -> str:
    lines = []
    for block in blocks_of(parse_html(name, page)):
        if block.is_row:
            lines.append(row_line(block.cells, block.headers))
        else:
            text = block.cells[0]
            lines.append(f"\n{text.rstrip(':')}:" if block.is_caption else f"- {text}" if block.opens_item else text)
    return "\n".join(lines)
