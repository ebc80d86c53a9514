"""Reads a medicine list: numbered, bulleted, in a table or in groups."""

import re
from itertools import pairwise

from dischargekit.clinical.chart import Item, Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.groups import Groups
from dischargekit.clinical.medicines.labels import LABELLED, ban_in, group_label
from dischargekit.clinical.medicines.lines import own_lines
from dischargekit.clinical.medicines.listed import EntryReader, opens_with_directions
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.reading import (
    Reading,
    Role,
    names_a_medicine,
    opens_with_a_medicine,
)
from dischargekit.clinical.medicines.tables import Columns, header_of, read_row
from dischargekit.clinical.medicines.tokens import tokenize

ENTRY_WORDS = {"unit", "count", "form", "route", "often", "every", "needed", "time"}
BLANK_LINE = re.compile(r"\n\s*\n\s*$")
BARE_NAME = re.compile(r"(?![A-Z]{2,4}\b)[\w-]+(?: [\w-]+){0,2}\.?")


def _follows_a_blank_line(item: Item) -> bool:
    return bool(BLANK_LINE.search(item.passage.origin.text, max(0, item.passage.start - 20), item.passage.start))


def _stands_over(item: Item, following: Item) -> bool:
    """A line that is set apart from the entry above it, and not from the one below."""
    if item.marker or any(map(names_a_medicine, item.sentences)) or not opens_with_a_medicine(following):
        return False
    return _follows_a_blank_line(item) and not _follows_a_blank_line(following)


class ListReader:
    def __init__(self, section: Section, role: Role, reading: Reading) -> None:
        self.section, self.role, self.reading, self.groups = section, role, reading, Groups(section)
        self.entries = EntryReader(section, role, reading, self.groups)
        self.last_marked = max((item.passage.start for item in section.items if item.marker), default=0)
        self.over_a_list = {
            item.passage.start for item, following in pairwise(section.items) if _stands_over(item, following)
        }
        self.has_a_legend = role != "home" and CUES.legend.search(section.heading.text + section.passage.text[:200])
        self.columns: Columns | None = None
        self.opened_at = 0  # the column in which the last entry began

    def read(self, item: Item) -> None:
        for line in own_lines(item):
            self._read_item(line)

    def _read_item(self, item: Item) -> None:
        passage = item.passage
        if columns := header_of(item):
            self.columns, self.entries.last = columns, None
            self.reading.accounted.append(passage)
        elif self.columns and (row := read_row(item, self.columns)):
            self.reading.accounted.append(passage)
            self.entries.last, self.entries.is_loose, self.opened_at = None, False, passage.column
            self.entries.read(row.item, 0, row.label or self.groups.current)
            if self.entries.last and row.words:
                self.entries.last.reword(self.entries.last.text + row.words)
        else:
            self._read_line(item)

    def _read_line(self, item: Item) -> None:
        passage, count = item.passage, len(self.entries.orders)
        label, length = self._label(item)
        if self.entries.last and not label and self._is_indented_under(item):
            self.entries.go_on(self.entries.last, passage, passage.text, wraps=passage.text.isupper())
            return
        self.entries.is_inside = not item.marker and passage.start < self.last_marked
        self.entries.is_apart = _follows_a_blank_line(item) and not self.entries.is_inside
        if self.entries.is_apart and not (label or item.marker) and passage.column < self.opened_at:
            self.groups.close()  # the indented group above it has ended
        if label or item.marker[:1].isdigit():
            self.entries.last = None
        if label:
            self.reading.accounted.append(passage.cut(0, length))
        elif CUES.allergy_label.match(passage.text) or self.groups.takes_as_a_subheading(item):
            self.entries.last = None
            return
        self.entries.is_loose = not label and self._is_loose(item)
        self.entries.read(item, length, self.groups.of(item, label, length))
        for order in self.entries.orders[count:]:
            self.opened_at = passage.column - len(item.marker)
            self.groups.apply_to(order, self.reading)
            if self.has_a_legend and order.taken and not (order.cue or order.directions.dosed):
                order.verb = "ask"  # its mark may say that it is stopped
            if (time := CUES.time_label.match(passage.text)) and not order.directions.timed:
                order.reword(f"{order.text} in the {time[0]}")

    def _label(self, item: Item) -> tuple[str, int]:
        text = item.passage.text
        label, length = ("", 0) if opens_with_a_medicine(item) else group_label(text)
        if not label and item.passage.start in self.over_a_list and (ban := ban_in(text)):
            return ban, len(text)
        label = "take" if label == "past" and self.role != "discharge" else label
        if not label or any(map(names_a_medicine, item.sentences)):
            return label, length
        is_a_remark = self.is_indented(item) and text[-1].isalpha() and not CUES.plural.search(text)
        is_about_the_last = self.entries.last and (is_a_remark or opens_with_directions(text[length:]))  # "Start: 3/14"
        is_an_order = label == "continue" and self._stands_alone(item) and CUES.resume_home.search(text[:200])
        return ("", 0) if is_about_the_last or is_an_order else (label, length)

    def is_indented(self, item: Item) -> bool:
        return bool(self.entries.last) and not item.marker and item.passage.column > self.opened_at

    def _is_indented_under(self, item: Item) -> bool:
        """A line that stands further in than its entry goes on with it, though it opens with no word of directions."""
        text = item.passage.text
        if not self.is_indented(item) or any(map(names_a_medicine, item.sentences)):
            return False
        is_wrapped = text.isupper() and ":" not in text and not STRENGTH.search(text)
        return is_wrapped or not (STRENGTH.search(text) or LABELLED.match(text) or CUES.boilerplate.match(text))

    def _is_loose(self, item: Item) -> bool:
        """With no heading to end it, a list runs on into other things. An unknown name must look like an entry."""
        text = item.passage.text
        if item is self.section.items[0] or any(map(names_a_medicine, item.sentences)):
            return False
        if item.marker or self.groups.has_ended:
            return self.groups.has_ended and not STRENGTH.search(text[:60])
        if LABELLED.match(text) and not STRENGTH.search(text[:60]):
            return True
        kinds = {token.kind for token in tokenize(text[:60]) if token.value != "%"}
        is_a_bare_name = BARE_NAME.fullmatch(text) and not self.entries.is_apart and not item.sentences[0].mentions
        return ENTRY_WORDS.isdisjoint(kinds) and not is_a_bare_name

    def _stands_alone(self, item: Item) -> bool:
        text = item.passage.text
        is_a_bullet = item.marker.strip("#") and text[-1].isalpha() and CUES.plural.search(text)
        is_an_entry = is_a_bullet or text.endswith(".") or item is self.section.items[-1]
        return bool(is_an_entry) and ":" not in text
