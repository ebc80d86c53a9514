"""Parts the lines of a list that were joined as if they had been wrapped."""

import re
from itertools import pairwise

from dischargekit.clinical.chart import Item
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, names_a_medicine, opens_with_a_medicine, part_of

LINE_BREAK = re.compile(r"[\r\n]\s*")
WRAP_WIDTH = 70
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
    prefix = CUES.entry_prefix.match(item.passage.text)
    start = item.passage.start + (prefix.end() if prefix else group_label(item.passage.text)[1])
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


def own_lines(item: Item) -> list[Item]:
    """Parts an entry from a label above or below it, and from a short line before that has nothing to do with it."""
    if not 0 < len(starts := _line_starts(item)) < MOST_LINES:
        return [item]
    if item.passage.text.startswith("RX *", starts[0]):  # a prescription under its entry, wrapped as it may be
        return [item]
    text, lines = item.passage.text, _parted(item, starts)
    if len(lines) != len(starts) + 1:
        return [item]
    labels = [_label_length(line) for line in lines]
    is_plain = (not item.marker or labels[0]) and all(len(line.passage.text) < WRAP_WIDTH for line in lines[:-1])
    opening = []
    for start, (before, line), (ended, opens) in zip(starts, pairwise(lines), pairwise(labels), strict=True):
        is_free = not CUES.runs_on.search(text, max(0, start - 30), start)
        is_at_a_label = ended >= len(before.passage.text) or (opens and (is_free or ":" in line.passage.text[:opens]))
        if is_at_a_label or (is_plain and is_free and _is_an_entry(after_name(line))):
            opening.append(start)
    return _parted(item, opening) if opening else [item]


def _label_length(line: Item) -> int:
    """Of a label that is the whole line, or that has a colon and then a medicine."""
    text = line.passage.text
    length = 0 if opens_with_a_medicine(line) else group_label(text)[1]
    is_inline = ":" in text[:length] and after_name(line) is not None
    return length if is_inline or length >= len(text) else 0


def _is_an_entry(rest: str | None) -> bool:
    return rest is not None and (not rest.strip() or bool(STRENGTH.search(rest, 0, 25)))
