"""The grounded writer's own lines. They come from the facts by rule, so one that is unaltered keeps its evidence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from dischargekit.draft import Document, Grid, Phrase, Statement
from dischargekit.readers.rows import read_row
from dischargekit.wording.phrasebook import say

PIECE = re.compile(r"\.?\d+|[^\W\d]+|[^\w\s.,:*•-]|(?<=\d)-(?=\d)")  # bullets and stops differ between formats
GRID = Statement("medicines", "", "template")
GRID_TITLE = Statement("medicines", "", "template", role="heading")
LINE_END = re.compile(r"[.:*]*[ \t\r]*(?:\n|\Z)")
WRAPPED = re.compile(r"[ \t\r]*\n\s*[a-z]")

Found = tuple[int, int, Statement]


def _pieces(text: str) -> list[str]:
    return PIECE.findall(text.lower())


def _grid_lines(grid: Grid, language: str) -> Iterator[str]:
    """As text, HTML, Word and PDF give them back."""
    yield from (say(Phrase("page.grid_is_partial"), language), " ".join(grid.columns))
    yield " | ".join(grid.columns)
    for row in grid.rows:
        yield from (" | ".join(row), " ".join(row), read_row(row, grid.columns).as_medicine())
        yield " ".join(
            [row[0], *(f"{time} {dose}" for time, dose in zip(grid.columns[1:], row[1:], strict=True) if dose)]
        )


class OwnLines:
    def __init__(self, documents: Iterable[Document] = ()) -> None:
        lines: list[tuple[str, Statement]] = []
        for document in documents:
            mark = say(Phrase("page.untranslated"), document.language)
            lines += [(line.text, line.statement) for line in document.lines]
            lines += [(f"[{mark}] {line.text}", line.statement) for line in document.lines if line.untranslated]
            if grid := document.grid:
                lines += [(grid.title, GRID_TITLE), *((text, GRID) for text in _grid_lines(grid, document.language))]
        self._by_first: dict[str, list[tuple[list[str], Statement]]] = defaultdict(list)
        for pieces, statement in sorted(((_pieces(text), s) for text, s in lines), key=lambda line: -len(line[0])):
            self._by_first["".join(pieces[:1])].append((pieces, statement))

    def found_in(self, text: str) -> Iterator[Found]:
        """Each run of them that fills whole lines of the text, however it is wrapped or bulleted."""
        matches = list(PIECE.finditer(text))
        pieces, run, at, has_a_grid = [match[0].lower() for match in matches], list[Found](), 0, False
        while at < len(pieces):
            may_start = run or not at or "\n" in text[matches[at - 1].end() : matches[at].start()]
            lines = self._by_first.get(pieces[at], ()) if may_start else ()
            own, statement = next((line for line in lines if pieces[at : at + len(line[0])] == line[0]), ([], None))
            has_a_grid |= statement is GRID_TITLE
            if not statement or (statement is GRID and not has_a_grid):
                run, at = [], at + (not run)
                continue
            start, end, at = matches[at].start(), matches[at + len(own) - 1].end(), at + len(own)
            run.append((start, end + text.startswith(".", end), statement))
            if LINE_END.match(text, end) and (statement is GRID or not WRAPPED.match(text, end)):
                yield from run
                run = []
