"""XML read safely, and the narrative of C-CDA and FHIR (XHTML) as lines and table rows."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from lxml import etree
from msgspec import Struct
from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.readers.structure import column_role

Element = Any  # lxml has no types
CAPTIONS = {"caption", "h1", "h2", "h3", "h4", "h5", "h6", "dt"}
BLOCKS = {"paragraph", "p", "div", "list", "ul", "ol", "item", "li", "table", "tr", "td", "th", "dd", "pre", *CAPTIONS}
UNSHOWN = {"script", "style", "head", "del", "s", "strike"}
STRUCK_OR_HIDDEN = re.compile(r"(?i)strike|line-?through|display: ?none")


class Block(Struct, frozen=True):
    """A line, or a table's row. A cell keeps its line breaks."""

    cells: tuple[str, ...]
    headers: tuple[str, ...] = ()
    ids: frozenset[str] = frozenset()  # what coded entries point to
    is_row: bool = False
    is_caption: bool = False
    item: int = 0  # which outermost list item it belongs to, from 1
    opens_item: bool = False


def parse_xml(name: str, data: bytes) -> Element:
    """Tags lose their namespace. No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        cause = "nests deeper than the limit of 256 levels" if "depth" in error.msg else "is malformed XML"
        cause = "holds one text longer than the limit of 10 MB" if "too long" in error.msg else cause
        raise InputError(f"{name} {cause} (line {error.lineno})") from None
    if next(root.iter(etree.Entity), None) is not None:
        raise InputError(f"{name} uses XML entities, which are never expanded")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def parse_html(name: str, text: str) -> Element:
    parser = etree.HTMLParser(no_network=True, remove_comments=True, remove_pis=True, encoding="utf-8")
    root = etree.fromstring(f"<div>{text}</div>".encode(), parser)
    if parser.error_log.filter_from_fatals():  # the parser has then dropped the rest
        raise InputError(f"{name} holds HTML past the limit of 256 levels, or of 10 MB in one text")
    return root


def _is_shown(element: Element) -> bool:
    style = element.get("styleCode") or element.get("style") or ""
    return element.tag not in UNSHOWN and element.get("revised") != "delete" and not STRUCK_OR_HIDDEN.search(style)


def _pieces(element: Element) -> Iterator[str]:
    keeps_lines = element.tag == "pre" or ("\n" in (element.text or "").strip() and not len(element))
    yield (element.text or "") if keeps_lines else re.sub(r"\s+", " ", element.text or "")
    for child in element:
        edge = "\n" if child.tag in BLOCKS or child.tag == "br" else " " * (child.tag == "footnote")
        if _is_shown(child):
            yield "^" if child.tag == "sup" else edge
            yield from _pieces(child)
        # Vendors set spans side by side and leave the space between them to a style sheet.
        touches = not child.tail and child.tag == "content" and child.getnext() is not None
        yield edge + (" " if touches else re.sub(r"\s+", " ", child.tail or ""))


def lines_of(element: Element) -> list[str]:
    return [line for text in "".join(_pieces(element)).split("\n") if (line := " ".join(text.split()))]


def _ids(element: Element) -> frozenset[str]:
    return frozenset(element.xpath("descendant-or-self::*/@ID | descendant-or-self::*/@id", smart_strings=False))


def is_header(cells: tuple[str, ...]) -> bool:
    roles = [column_role(cell) for cell in cells if cell]
    is_known = roles[:1] == ["medicine"] or sum(map(bool, roles)) > len(roles) / 2
    return is_known and not any(re.search(r"\d", cell) for cell in cells)


def _rows(table: Element) -> Iterator[Block]:
    yield from (Block((" ".join(lines_of(c)),), is_caption=True) for c in table.iterchildren("caption"))
    rows = list(filter(_is_shown, table.xpath("tr | */tr")))
    if _runs_down(rows):
        yield from _turned(rows)
        return
    headers: tuple[str, ...] = ()
    spanning: dict[int, tuple[int, str]] = {}  # column: the last row that a cell covers, and its text
    for index, row in enumerate(rows):
        cells: list[str] = []
        elements = list(row.iterchildren("td", "th"))
        for element in elements:
            while (above := spanning.get(len(cells))) and above[0] >= index:
                cells.append(above[1])
            text = "\n".join(lines_of(element)) if _is_shown(element) else ""
            spanning[len(cells)] = (index + _span(element, "rowspan") - 1, text)
            cells += [text] + [""] * (_span(element, "colspan") - 1)
        is_bold = all(element.tag == "th" for element in elements) and (not headers or is_header(tuple(cells)))
        is_marked = row.getparent().tag == "thead" or is_bold
        if len(elements) == 1 and len(cells) > 1 and not re.search(r"\d|^\w+: ", cells[0]):
            yield Block((cells[0],), ids=_ids(row), is_caption=True)
        elif is_marked or (not headers and is_header(tuple(cells))):
            headers = tuple(cells)
        elif any(cells):
            yield Block(tuple(cells), headers, _ids(row), is_row=True)


def _runs_down(rows: list[Element]) -> bool:
    """Whether each row is a label and its values: "Medication | Aspirin", then "Dose | 81 mg"."""
    if len(rows) < 2 or len(rows[0]) < 2 or any(len(row) != len(rows[0]) for row in rows):
        return False
    roles = [column_role(" ".join(lines_of(row[0]))) for row in rows]
    runs_across = any(cell.tag == "th" or column_role(" ".join(lines_of(cell))) for cell in rows[0][1:])
    return not runs_across and bool({"medicine", "name"} & set(roles)) and sum(map(bool, roles)) > len(roles) / 2


def _turned(rows: list[Element]) -> Iterator[Block]:
    """An entry is a column, and ends where its first label comes again."""
    labels = tuple("\n".join(lines_of(row[0])) for row in rows)
    starts = [y for y, label in enumerate(labels) if label == labels[0]]
    for start, end in pairwise([*starts, len(rows)]):
        for column in list(zip(*rows[start:end], strict=True))[1:]:
            ids = frozenset().union(*map(_ids, column if len(rows[0]) > 2 else rows[start:end]))
            yield Block(tuple("\n".join(lines_of(cell)) for cell in column), labels[start:end], ids, is_row=True)


def _span(cell: Element, attribute: str) -> int:
    value = cell.get(attribute, "")
    return int(value) if re.fullmatch(r"[1-9]\d?", value) else 1


def blocks_of(element: Element) -> list[Block]:
    """In reading order."""
    blocks: list[Block] = []
    _walk(element, blocks, 0)
    return blocks


def _walk(element: Element, blocks: list[Block], item: int) -> None:
    first = len(blocks)
    is_item = element.tag in ("item", "li")
    item = item or (first + 1 if is_item else 0)

    def add(lines: list[str], ids: frozenset[str]) -> None:
        blocks.extend(Block((line,), ids=ids, is_caption=element.tag in CAPTIONS, item=item) for line in lines)

    is_only_a_frame = element.tag == "table" and element.xpath(".//table and not(thead | tr/th | */tr/th)")
    if element.tag == "table" and not is_only_a_frame:
        blocks.extend(_rows(element))
    elif next(element.iterdescendants(*BLOCKS), None) is None:
        add(lines_of(element), _ids(element))
    else:
        inline = etree.Element("run")
        inline.text = element.text
        for child in element:
            if child.tag in BLOCKS or next(child.iterdescendants(*BLOCKS), None) is not None:
                add(lines_of(inline), _ids(inline))
                if _is_shown(child):
                    _walk(child, blocks, item)
                inline = etree.Element("run")
                inline.text = child.tail
            else:
                inline.append(child.__copy__())
        add(lines_of(inline), _ids(inline))
    if is_item and len(blocks) > first:
        opening = blocks[first]
        blocks[first] = replace(opening, opens_item=True, ids=opening.ids | {element.get("ID") or ""} - {""})
