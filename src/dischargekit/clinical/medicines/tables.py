"""Reads a table's header, so that each cell of a row is taken for what its column says it is."""

import re

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.forms import COLUMN
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.reading import as_one_sentence

DIVIDED = re.compile(r"(?:^|(?<=[|\t]))[^|\t]*")
ANSWERS = {"y": True, "yes": True, "x": True, "n": False, "no": False}
Cell = re.Match[str]


class Columns(Struct, frozen=True):
    heads: tuple[str, ...]
    meanings: tuple[str, ...]  # the groups of the `column` pattern; "" for a column that is read as it stands
    starts: tuple[int, ...]  # in the line, if spaces alone keep the columns apart


class Row(Struct):
    item: Item  # with the cells that are no directions blanked, and each character in its place
    label: str = ""
    words: str = ""  # the directions that only a cell and its column's head give together


def _line(passage: Passage) -> tuple[str, int]:
    """The text with its tabs, and how far into its line it begins."""
    text, start = passage.origin.text, passage.start
    return text[start : start + len(passage.text)], passage.column


def header_of(item: Item) -> Columns | None:
    if not CUES.table_header.match(item.passage.text):
        return None
    line, indent = _line(item.passage)
    is_divided = "|" in line or "\t" in line
    cells = list((DIVIDED if is_divided else COLUMN).finditer(line))
    heads = tuple(cell[0].strip() for cell in cells)
    meanings = (str(match.lastgroup) if (match := CUES.column.match(head)) else "" for head in heads)
    return Columns(heads, tuple(meanings), () if is_divided else tuple(indent + cell.start() for cell in cells))


def _cells(item: Item, columns: Columns) -> list[tuple[int, Cell]]:
    line, indent = _line(item.passage)
    if "\n" in line or not any(columns.meanings):
        return []
    if not columns.starts:
        cells = list(enumerate(DIVIDED.finditer(line)))
        return cells if 1 < len(cells) <= len(columns.heads) else []
    cells = [(sum(at <= indent + c.start() + 1 for at in columns.starts) - 1, c) for c in COLUMN.finditer(line)]
    return cells if len(cells) > 1 else []


def _read_cell(row: Row, meaning: str, head: str, value: str, rest: str) -> bool:
    """Whether the cell has been taken out of the text. `rest` is the row from the next cell on."""
    answer = ANSWERS.get(value.lower())
    if meaning == "needed" and answer is not None:
        row.words += " as needed" * answer
    elif meaning == "goes_on" and answer is not None:
        row.label = "continue" if answer else "stop"
    elif meaning == "status" and (label := group_label(value))[0] and label[1] >= len(value):
        row.label = label[0]
    elif meaning == "before":
        was_taken = any(map(str.isdigit, value))
        row.label = "new" if not was_taken else "continue" if rest.startswith(value) else "changed"
    elif meaning == "last":
        row.words += f" . last dose {value}" * any(map(str.isdigit, value))
    elif meaning == "reason" and row.label not in ("stop", "paused") and find_terms(value):
        row.words += f" . indication: {value}"
    elif meaning == "time" and any(map(str.isdigit, value)):
        row.words += f", {value} in the {head}"
    else:
        return meaning == "paperwork"
    return True


def read_row(item: Item, columns: Columns) -> Row | None:
    row, text = Row(item), item.passage.text
    for column, cell in _cells(item, columns):
        rest = text[cell.end() :].lstrip(" |")
        if _read_cell(row, columns.meanings[column], columns.heads[column], cell[0].strip(), rest):
            text = text[: cell.start()] + " " * len(cell[0]) + text[cell.end() :]
    if text == item.passage.text:
        return None
    passage = replace(item.passage, text=text.rstrip(" |")).cut(len(text) - len(text.lstrip(" |")))
    row.item = Item(passage, item.marker, (as_one_sentence(passage, item.sentences[0].section),))
    return row
