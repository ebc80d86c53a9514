"""The grounded writer's own lines. They come from the facts by rule, so one that is unaltered keeps its evidence."""

import re
from collections.abc import Iterable, Iterator

from dischargekit.clinical.lines import LINE
from dischargekit.draft import Document, Phrase, Statement
from dischargekit.wording.phrasebook import say

BULLET = re.compile(r"\s*(?:[-*•] +)?")
MARK = re.compile(r"^\[[^\]]*\] ")  # on a line that stayed in English
GRID = Statement("medicines", "", "template")
LONGEST_WRAP = 30  # lines


def _key(text: str) -> str:
    return " ".join(text.lower().split()).removesuffix(".")


class OwnLines:
    def __init__(self, documents: Iterable[Document] = ()) -> None:
        self._lines: dict[str, Statement] = {}
        for document in documents:
            self._lines |= {_key(line.text): line.statement for line in document.lines}
            if grid := document.grid:
                notes = (document.title, grid.title, say(Phrase("page.grid_is_partial"), document.language))
                self._lines |= dict.fromkeys(map(_key, (*notes, *map(" | ".join, (grid.columns, *grid.rows)))), GRID)
        self._sorted = "".join(f"\n{key}" for key in self._lines)

    def found_in(self, text: str) -> Iterator[tuple[int, int, Statement]]:
        """Each line, however it is wrapped or bulleted."""
        lines = [line for line in LINE.finditer(text) if line[0].strip()] if self._lines else []
        reached = 0
        for first, line in enumerate(lines):
            if first < reached:
                continue
            bullet = BULLET.match(line[0])
            start, found = line.start() + (bullet.end() if bullet else 0), None
            for last in range(first, min(first + LONGEST_WRAP, len(lines))):
                end = lines[last].start() + len(lines[last][0].rstrip())
                key = MARK.sub("", _key(text[start:end]))
                goes_on = text[end - 1] not in ".|" and any(
                    next_[0].lstrip()[0].islower() for next_ in lines[last + 1 : last + 2]
                )
                if key in self._lines and not (goes_on and "|" not in key):
                    found, reached = (start, end, self._lines[key]), last + 1
                elif f"\n{key}" not in self._sorted:
                    break
            if found:
                yield found
