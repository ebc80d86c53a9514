"""Parts the lines of a list that were joined as if they had been wrapped."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from dischargekit.clinical.chart import Item
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, names_a_medicine, part_of

LINE_BREAK = re.compile(r"[\r\n]\s*")
BANNER_END = re.compile(r"[*=#-]{2}\s*$")
MOST_LINES = 40


def cut_item(item: Item, start: int, end: int | None = None) -> Item:
    passage = item.passage.cut(start, end)
    spans = ((sentence, passage.start - sentence.passage.start) for sentence in item.sentences)
    parts = (
        part_of(sentence, max(0, offset), offset + len(passage.text))
        for sentence, offset in spans
        if -len(passage.text) < offset < len(sentence.passage.text)
    )
    return Item(passage, "" if start else item.marker, tuple(parts))


def after_name(item: Item) -> str | None:
    """What follows the medicine that opens a line, after any label."""
    start = item.passage.start + group_label(item.passage.text)[1]
    for mention in (mention for sentence in item.sentences[:2] for mention in sentence.mentions):
        if (place := mention.passage.start + mention.start) >= start:
            opens = not any(map(str.isalnum, item.passage.origin.text[start:place]))
            is_a_medicine = mention.concept.kind in MEDICINE_KINDS
            return mention.passage.text[mention.end :] if opens and is_a_medicine else None
    return None


def _line_starts(item: Item) -> list[int]:
    passage = item.passage
    breaks = LINE_BREAK.finditer(passage.origin.text, passage.start, passage.start + len(passage.text))
    return [match.end() - passage.start for match in breaks]


def _parted(item: Item, starts: list[int]) -> list[Item]:
    text = item.passage.text
    spans = pairwise((0, *starts, len(text)))
    return [
        cut_item(item, start, start + len(text[start:end].rstrip())) for start, end in spans if text[start:end].strip()
    ]


def lines_of_a_list(item: Item) -> list[Item]:
    """Under no heading of a list, lines that begin in lower case have been joined like a paragraph."""
    starts = _line_starts(item)
    if not starts or len(item.sentences) > (len(starts) + 2) * 3 or not any(map(names_a_medicine, item.sentences)):
        return [item]
    lines = _parted(item, starts)
    is_a_list = sum(after_name(line) is not None for line in lines) >= max(2, len(lines) / 2)
    return lines if is_a_list else [item]


def own_lines(item: Item) -> Iterator[Item]:
    """In a list, a banner that was taken for a bullet, and a line that opens with a medicine and its dose."""
    if not 0 < len(starts := _line_starts(item)) < MOST_LINES:
        yield item
        return
    text = item.passage.text
    if BANNER_END.search(text, 0, starts[0]):
        yield replace(cut_item(item, 0, len(text[: starts[0]].rstrip())), marker="")
        yield from own_lines(cut_item(item, starts[0]))
        return
    is_a_row_of_lines = not item.marker and all(end - start < 70 for start, end in pairwise((0, *starts)))
    opening = [start for start in starts if is_a_row_of_lines and _opens_an_entry(item, start)]
    yield from _parted(item, opening) if opening else (item,)


def _opens_an_entry(item: Item, start: int) -> bool:
    if CUES.runs_on.search(item.passage.text, max(0, start - 30), start):
        return False
    return bool(STRENGTH.search(after_name(cut_item(item, start, start + 80)) or "", 0, 25))
