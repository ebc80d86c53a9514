"""The text layer of a PDF, with its paragraphs, wrapped lines and tables put back together."""

import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import pypdfium2
from msgspec import Struct
from msgspec.structs import replace
from pypdfium2 import raw

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lines import DANGLING, LABELLED, MARKER
from dischargekit.errors import InputError
from dischargekit.readers.layout import is_a_label, is_header_row, row_line
from dischargekit.readers.narrative import is_header
from dischargekit.readers.structure import column_role
from dischargekit.record import Finding

MOST_PAGES = 1_000
SCANNED = 80  # a page with a picture and fewer characters than this holds a stamp at most
PAGE_NUMBER = re.compile(r"(?i)\bpage \d+(?: ?(?:of|/) ?\d+)?|^-? ?\d+ ?(?:(?:of|/) ?\d+|-)?$")
WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")  # PDFium's marks for a hyphen that ends a line
BULLETS = str.maketrans(dict.fromkeys("\uf0b7\uf0a7‣", "•") | {"\uf06d": "µ", "\x02": "\ufffe"})
_pdfium = threading.Lock()  # it is not thread-safe


class Piece(Struct):
    """Words on one line with no wide gap between them."""

    text: str
    left: float
    right: float
    bottom: float
    height: float
    first_word: float  # its width
    page: int
    edge: float = 0  # the page's right margin

    def is_level_with(self, other: "Piece") -> bool:
        return self.page == other.page and abs(self.bottom - other.bottom) < self.height / 2


def pdf_text(name: str, data: bytes) -> tuple[str, list[Finding]]:
    pages, scanned = [], []
    try:
        with _pdfium, pypdfium2.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise InputError(f"{name} has more than the limit of {MOST_PAGES} pages")
            for number, page in enumerate(document, 1):
                pages.append(_pieces(page, number))
                is_thin = sum(len(piece.text) for piece in pages[-1]) < SCANNED
                if is_thin and next(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]), None) is not None:
                    scanned.append(number)
    except pypdfium2.PdfiumError as error:
        is_locked = getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise InputError(
            f"{name} is {'encrypted: save it without a password' if is_locked else 'a damaged PDF'}"
        ) from None
    if not all(math.isfinite(piece.bottom) for page in pages for piece in page):
        raise InputError(f"{name} is a damaged PDF")
    if len(scanned) == len(pages) or not any(pages):
        raise InputError(f"{name} has no text layer: it looks like a scan, so run OCR on it first")
    margins, body = _without_margins(pages)
    text = re.sub(r"(\w+)\ufffe ?(\w*)", _rejoined, "\n".join([*margins, *_lines(body)]))
    message = "Page {} of {} is a picture with no text. What it says is not in this draft."
    return text, [Finding("note_unread", "blocking", message.format(number, name)) for number in scanned]


def _rejoined(match: re.Match[str]) -> str:
    """ "meto-prolol" was one word; "follow-up" and "1-2" were two."""
    whole = match[1] + match[2]
    is_known = any(term.end - term.start == len(whole) for term in find_terms(whole))
    return whole if is_known else f"{match[1]}-{match[2]}"


def _pieces(page: pypdfium2.PdfPage, number: int) -> list[Piece]:
    layer = page.get_textpage()
    text = layer.get_text_range()
    if len(text) != layer.count_chars():  # then an index into the text is not that of a character
        text = "".join(chr(min(raw.FPDFText_GetUnicode(layer, i), 0xFFFF) or 32) for i in range(layer.count_chars()))
        text = re.sub("[\ud800-\udfff]", " ", text)
    turns = page.get_rotation() // 90
    pieces: list[Piece] = []
    for word in WORD.finditer(text):
        first, last = (_upright(layer.get_charbox(i, loose=True), turns) for i in (word.start(), word.end() - 1))
        width = last[2] - first[0]
        piece = Piece(word[0].translate(BULLETS), first[0], last[2], first[1], first[3] - first[1], width, number)
        before = pieces[-1] if pieces else None
        is_a_marker = before and MARKER.fullmatch(before.text)
        if (
            before
            and piece.is_level_with(before)
            and (is_a_marker or -1 < piece.left - before.right < 0.7 * piece.height)
        ):
            before.text, before.right = f"{before.text} {piece.text}", piece.right
        else:
            pieces.append(piece)
    if pieces:
        edge = max(page.get_width() - min(p.left for p in pieces) if not turns else 0, max(p.right for p in pieces))
        for piece in pieces:
            piece.edge = edge
    return pieces


def _upright(box: tuple[float, float, float, float], turns: int) -> tuple[float, float, float, float]:
    for _ in range(turns):
        box = (box[1], -box[2], box[3], -box[0])
    return box


def _without_margins(pages: list[list[Piece]]) -> tuple[list[str], list[Piece]]:
    """Headers and footers, once; and the rest. They would otherwise cut into a list at each page's end."""

    def mark(piece: Piece) -> tuple[str, int]:
        return PAGE_NUMBER.sub("", piece.text).strip(" |·-"), round(piece.bottom)

    seen = Counter(found for page in pages for found in set(map(mark, page)))
    margins: dict[str, None] = {}
    body = []
    for page in pages:
        levels: dict[int, list[Piece]] = {}
        for piece in page:
            levels.setdefault(round(piece.bottom), []).append(piece)
        heights, outside = sorted(levels), set()
        for level in {*heights[:3], *heights[-3:]}:
            line = levels[level]
            words = " ".join(piece.text for piece in line)
            is_numbered = PAGE_NUMBER.search(words) and (
                "page" in words.lower() or (level in (heights[0], heights[-1]) and line[0].left > page[0].left + 50)
            )
            # A line that two pages happen to share stays where it is if it names a medicine or is a table's.
            is_repeated = all(seen[mark(piece)] > max(1, len(pages) / 2) for piece in line)
            is_content = any(term.concept.kind == "medicine" for term in find_terms(words))
            if not is_content and (is_numbered or (is_repeated and not is_header(tuple(p.text for p in line)))):
                outside.add(level)
        margins |= dict.fromkeys(mark(piece)[0] for piece in page if round(piece.bottom) in outside)
        body += [piece for piece in page if round(piece.bottom) not in outside]
    return [words for words in margins if words], body


def _line_at(pieces: list[Piece], start: int) -> list[Piece]:
    end = start + 1
    while end < len(pieces) and pieces[end].is_level_with(pieces[end - 1]) and pieces[end].left > pieces[end - 1].left:
        end += 1
    return pieces[start:end]


def _lines(pieces: list[Piece]) -> Iterator[str]:
    drops = [a.bottom - b.bottom for a, b in pairwise(pieces) if a.bottom - b.bottom > b.height / 2]
    pitch = median(sorted(drops)[: len(drops) // 2 + 1]) if drops else 0
    margin = min((piece.left for piece in pieces), default=0)
    wrapped_at = _wrapped_at(pieces)
    at, text, last = 0, "", None
    while at < len(pieces):
        header, after = _header_at(pieces, at)
        if header:
            rows, at = _table(pieces, after, header)
            yield from (text, *rows)
            text, last = "", None
            continue
        line = _line_at(pieces, at)
        at += len(line)
        first, cells = line[0], tuple(piece.text for piece in line)
        is_a_form = len(cells) % 2 == 0 and all(map(is_a_label, cells[::2], cells[1::2]))
        words = row_line(cells, ()) if is_a_form else "  ".join(cells)
        is_apart = last and last.page == first.page and last.bottom - first.bottom > 1.45 * max(pitch, first.height)
        if last and not is_apart and not is_a_form and _is_wrapped(last, first, wrapped_at):
            text = f"{text} {words}"
        else:
            yield text + "\n" * bool(is_apart)
            text = " " * 3 * (first.left > margin + first.height and not MARKER.match(words)) + words
        last = line[-1]
    yield text


def _wrapped_at(pieces: list[Piece]) -> float:
    """Where the text was wrapped, which can be short of the page's margin; infinite if it was not."""
    ends = sorted(
        piece.right
        for piece, following in pairwise(pieces)
        if len(piece.text) > 40
        and following.text[0].islower()
        and piece.text[-1] not in ".:"
        and not _opens(following.text, piece.text)
    )
    return ends[len(ends) * 9 // 10] if len(ends) >= 3 else math.inf


def _is_wrapped(last: Piece, first: Piece, wrapped_at: float) -> bool:
    """The next word would not have fitted, and it opens nothing new."""
    edge = last.edge if last.text.endswith((".", ":")) else min(last.edge, wrapped_at)
    is_full = last.right + first.first_word + first.height / 2 > edge
    return last.text.endswith("\ufffe") or (is_full and not _opens(first.text, last.text))


def _opens(line: str, before: str) -> bool:
    """Whether a line begins a list entry, a heading or another medicine."""
    if MARKER.match(line) and not line.startswith("#*"):
        return True
    if DANGLING.search(before):
        return False
    names = (term for term in find_terms(line[:60])[:1] if term.concept.kind == "medicine" and not term.start)
    return bool(LABELLED.match(f"{line} ")) or any(line[term.end : term.end + 1] not in (".", ",") for term in names)


def _header_at(pieces: list[Piece], at: int) -> tuple[list[Piece], int]:
    """A table's header, whose cells may each take several lines, and where it ends."""
    cells = [replace(pieces[at])]
    if column_role(cells[0].text) or len(cells[0].text) < 12:
        for piece in pieces[at + 1 : at + 40]:
            cell, drop = cells[-1], cells[-1].bottom - piece.bottom
            if piece.page != cell.page or abs(drop) > 2.6 * piece.height:
                break
            if piece.left > cell.right:
                cells.append(replace(piece))
            elif piece.right > cell.left and drop < 1.45 * piece.height and column_role(f"{cell.text} {piece.text}"):
                cell.text, cell.right, cell.bottom = (
                    f"{cell.text} {piece.text}",
                    max(cell.right, piece.right),
                    piece.bottom,
                )
            else:
                break
            at += 1
    return (cells if is_header_row(tuple(cell.text for cell in cells)) else []), at + 1


def _table(pieces: list[Piece], at: int, header: list[Piece]) -> tuple[list[str], int]:
    """Rows until a line runs across the columns, and where they end."""
    headers = tuple(piece.text for piece in header)
    rows: list[tuple[int, list[str]]] = []  # where each starts, and its cells
    previous = len(header)
    while at < len(pieces):
        piece = pieces[at]
        overlaps = [min(piece.right, h.right) - max(piece.left, h.left) for h in header]
        if sum(overlap > 0 for overlap in overlaps) > 1:
            break
        column = overlaps.index(max(overlaps))
        is_far_below = pieces[at - 1].bottom - piece.bottom > 1.45 * piece.height or pieces[at - 1].page != piece.page
        # Text comes cell by cell, or line by line; then a row's second line has nothing in the first column.
        if not rows or (column == 0 and (previous > 0 or is_far_below)) or (column < previous and is_far_below):
            rows.append((at, [""] * len(header)))
        rows[-1][1][column] = f"{rows[-1][1][column]} {piece.text}".strip()
        at, previous = at + 1, column
    # A heading under the table also fits its first column.
    for index, (start, cells) in enumerate(rows):
        if not any(cells[1:]) and not any(term.concept.kind == "medicine" for term in find_terms(cells[0])[:1]):
            if any(any(later[1:]) for _, later in rows[index + 1 : index + 2]):
                continue
            rows, at = rows[:index], start
            break
    return [row_line(tuple(cells), headers) for _, cells in rows if tuple(cells) != headers] + [""], at
