"""An order form lists every option, and only those that are ticked are orders.

A form is rewritten as the list that it stands for. No line changes its length, so every offset holds.
"""

import re

TICK = re.compile(r"\[ ?[xX✓✔√] ?\]|\([xX✓✔√]\)|☒|☑|✅|⊠|_(?<!\S_)[xX]_(?!\S)")
BOX = re.compile(rf"{TICK.pattern}|\[[ _]{{0,3}}\]|\([ _]{{1,3}}\)|[☐□❑]")
NEXT_LABEL = re.compile(r"  [A-Z][\w/ ]{2,20}:")
COLUMN = re.compile(r"\S+(?: \S+)*")
HANGING_INDENT = 6  # a tick this far in goes on with the row above


def _blank(line: str, start: int, end: int) -> str:
    return line[:start] + " " * (end - start) + line[end:]


def _by_column(line: str, boxes: list[re.Match[str]], header: str) -> str | None:
    """In a table, a tick stands for the title of its column."""
    columns = list(COLUMN.finditer(header))
    titles = [next((c[0] for c in columns if c.start() < b.end() and b.start() < c.end()), "") for b in boxes]
    is_a_row = line[: boxes[0].start()].strip() and all(not line[box.end() :][:2].strip() for box in boxes)
    if not is_a_row or len(columns) < 2 or len(set(titles) - {""}) < len(boxes):
        return None
    start, end = len(line[: boxes[0].start()].rstrip()) + 1, boxes[-1].end()
    said = " ".join(title for title, box in zip(titles, boxes, strict=True) if TICK.match(box[0]))
    return line[:start] + said.ljust(end - start) + line[end:] if len(said) <= end - start else None


def _options(line: str, boxes: list[re.Match[str]]) -> list[tuple[int, int]]:
    """Each box with its words, which follow it unless the line ends in a box: "Home [x]  Rehab [ ]"."""
    if not line[boxes[-1].end() :].strip():
        starts = [line.find(":", 0, boxes[0].start()) + 1, *(box.end() for box in boxes[:-1])]
        return [(start, box.end()) for start, box in zip(starts, boxes, strict=True)]
    ends = [*(box.start() for box in boxes[1:]), len(line)]
    labels = (NEXT_LABEL.search(line, box.end(), end) for box, end in zip(boxes, ends, strict=True))
    return [(box.start(), label.start() if label else end) for box, label, end in zip(boxes, labels, ends, strict=True)]


def _as_a_list(line: str, boxes: list[re.Match[str]], goes_on: bool) -> str:
    for box, (start, end) in zip(boxes, _options(line, boxes), strict=True):
        is_ticked = TICK.match(box[0])
        line = _blank(line, *(box.span() if is_ticked else (start, end)))
        if is_ticked and (goes_on or not line[:start].strip()):
            line = f"{line[:start]}{';' if goes_on else '-'}{line[start + 1 :]}" if line[start] == " " else line
        goes_on |= bool(is_ticked)
    return line


def only_ticked(text: str) -> str:
    written: list[str] = []
    header, is_after_a_tick, passed_over_at = "", False, None
    for line in text.split("\n"):
        indent, boxes = len(line) - len(line.lstrip()), list(BOX.finditer(line))
        goes_on = is_after_a_tick and indent >= HANGING_INDENT and bool(boxes)
        if not boxes:
            is_part_of_it = passed_over_at is not None and indent > passed_over_at
            header, filled = line, " " * len(line) if is_part_of_it else line
            passed_over_at = passed_over_at if is_part_of_it else None
        else:
            filled = _by_column(line, boxes, header) or _as_a_list(line, boxes, goes_on)
            passed_over_at = None if filled.strip() else indent
        is_after_a_tick = goes_on or bool(TICK.search(line))
        written += [" " if goes_on else "\n", filled]
    return "".join(written[1:])
