"""The text of a .docx file as its reader sees it: headers, tables, list numbers, and tracked changes accepted."""

import zipfile
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from zlib import error as UnpackError

import docx
from docx.document import Document
from docx.oxml.ns import qn
from lxml import etree

from dischargekit.errors import InputError
from dischargekit.readers.layout import table_lines
from dischargekit.readers.narrative import Element

LARGEST_UNPACKED = 100_000_000  # bytes
MOST_PARTS = 2_000
# python-docx checks nothing, so a missing part or attribute shows as whatever error it leads to.
DAMAGE = (zipfile.BadZipFile, UnpackError, EOFError, KeyError, ValueError, RuntimeError, TypeError, AttributeError)
CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# The Symbol font's own codes. Read as Latin letters, its "µg" would be "mg".
SYMBOLS = {
    "m": "µ",
    "\xb3": "≥",
    "\xa3": "≤",
    "\xb1": "±",
    "\xae": "→",
    "\xad": "↑",
    "\xaf": "↓",
    "\xb4": "×",
    "\xb7": "•",
}
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy of each text box
UNSHOWN = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), qn("w:txbxContent"), FALLBACK}


def word_text(name: str, data: bytes) -> str:
    try:
        parts = zipfile.ZipFile(BytesIO(data)).infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED // 1_000_000} MB or {MOST_PARTS} parts"
            raise InputError(f"{name} unpacks to more than the limit of {limit}")
        if not any(part.filename.startswith("word/") for part in parts):
            raise InputError(f"{name} is an archive but not a Word file: unpack it first")
        margins, body = _margins_and_body(docx.Document(BytesIO(data)))
    except InputError:
        raise
    except etree.XMLSyntaxError:
        raise InputError(f"{name} holds XML that is malformed or nests deeper than the limit of 256 levels") from None
    except DAMAGE:
        raise InputError(f"{name} is a damaged Word file") from None
    if not body.strip():
        raise InputError(f"{name} holds no text: a picture of a note cannot be read")
    # At the top, a footer's words cannot pass for the end of the last section.
    return "\n".join([*margins, body])


def _margins_and_body(document: Document) -> tuple[list[str], str]:
    reader = _Reader(document)
    frames = [rel.target_part for rel in document.part.rels.values() if rel.reltype.endswith(("/header", "/footer"))]
    margins = dict.fromkeys(line for part in frames for line in reader.lines(part.element) if line.strip())
    return list(margins), "\n".join(reader.lines(document.element.body))


def _value(element: Element, *path: str) -> str:
    found = element.find("/".join(qn(f"w:{tag}") for tag in path))
    return "" if found is None else str(found.get(qn("w:val"), "true"))


def _characters(element: Element) -> Iterator[str]:
    for child in element:
        is_run = child.tag == qn("w:r")
        if child.tag in UNSHOWN or (
            is_run and any(_value(child, "rPr", t) in ("true", "1", "on") for t in ("strike", "dstrike", "vanish"))
        ):
            continue
        if child.tag == qn("w:t"):
            fonts = element.find(f"{qn('w:rPr')}/{qn('w:rFonts')}")
            is_symbol = fonts is not None and fonts.get(qn("w:ascii")) == "Symbol"
            is_a_power = _value(element, "rPr", "vertAlign") == "superscript" and (child.text or "").isdigit()
            yield "^" * is_a_power + "".join(map(_symbol, child.text or "") if is_symbol else child.text or "")
        elif child.tag == qn("w:sym"):
            yield _symbol(chr(int(child.get(qn("w:char"), "20"), 16))) if child.get(qn("w:font")) == "Symbol" else " "
        else:
            yield CHARACTERS.get(child.tag, "")
            yield from _characters(child)


def _symbol(character: str) -> str:
    plain = chr(ord(character) & 0xFF)
    return SYMBOLS.get(plain, plain)


class _Reader:
    def __init__(self, document: Document) -> None:
        self.styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        numbering = [rel.target_part for rel in document.part.rels.values() if rel.reltype.endswith("/numbering")]
        definitions = list(numbering[0].element) if numbering else []
        abstract = {d.get(qn("w:abstractNumId")): d for d in definitions}
        self.formats = {
            (d.get(qn("w:numId")), level.get(qn("w:ilvl"))): _value(level, "numFmt")
            for d in definitions
            if d.tag == qn("w:num")
            for level in abstract.get(_value(d, "abstractNumId"), ())
        }
        self.counts: Counter[str] = Counter()

    def lines(self, container: Element) -> Iterator[str]:
        for child in container:
            if child.tag == qn("w:p"):
                yield self._paragraph(child)
                for box in child.iter(qn("w:txbxContent")):
                    if next(box.iterancestors(FALLBACK), None) is None:
                        yield from self.lines(box)
            elif child.tag == qn("w:tbl"):
                yield from table_lines(list(self._rows(child)))
                yield ""
            elif child.tag not in UNSHOWN:  # content controls and insertions wrap paragraphs
                yield from self.lines(child)

    def _paragraph(self, paragraph: Element) -> str:
        text = "".join(_characters(paragraph))
        style = self.styles.get(_value(paragraph, "pPr", "pStyle"), paragraph)
        if not text.strip():
            return ""
        if _value(style, "name").lower().startswith("heading"):
            return f"\n{text.strip()}{':' * (':' not in text)}"
        number = _value(paragraph, "pPr", "numPr", "numId") or _value(style, "pPr", "numPr", "numId")
        level = _value(paragraph, "pPr", "numPr", "ilvl") or "0"
        if number in ("", "0"):
            return text
        if level != "0":
            return f"   {text}" if self.formats.get((number, "0")) == "decimal" else f"- {text}"
        self.counts[number] += 1
        return f"{self.counts[number]}. {text}" if self.formats.get((number, level)) == "decimal" else f"- {text}"

    def _rows(self, table: Element) -> Iterator[tuple[str, ...]]:
        above: list[str] = []
        for row in table.iter(qn("w:tr")):
            if next(row.iterancestors(qn("w:tbl"))) is not table or _value(row, "trPr", "del"):
                continue
            cells: list[str] = []
            for cell in (c for c in row.iter(qn("w:tc")) if next(c.iterancestors(qn("w:tr"))) is row):
                is_merged = _value(cell, "tcPr", "vMerge") in ("true", "continue") and len(cells) < len(above)
                span = _value(cell, "tcPr", "gridSpan")
                cells.append(above[len(cells)] if is_merged else "\n".join(self.lines(cell)).strip())
                cells += [""] * (min(int(span), 60) - 1 if span.isdigit() else 0)
            yield tuple(above := cells)
