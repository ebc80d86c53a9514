"""A record cut into sections, items and sentences, with the concepts that each sentence mentions."""

from typing import Literal

from msgspec import Struct

from dischargekit.clinical.lexicon import Concept
from dischargekit.record import Entry, Note, SectionKind, Source

Status = Literal["present", "negated", "possible", "hypothetical"]
Side = Literal["left", "right", "both"]


class Passage(Struct, frozen=True):
    """A stretch of a note or entry. Line breaks are spaces in `text`, so its offsets are the chart's."""

    origin: Note | Entry
    start: int
    text: str

    @property
    def column(self) -> int:
        """How far into its line it starts, from 1."""
        return self.start - self.origin.text.rfind("\n", max(0, self.start - 200), self.start)

    def source(self, start: int = 0, end: int | None = None) -> Source:
        return self.origin.source(self.start + start, self.start + (len(self.text) if end is None else end))

    def cut(self, start: int, end: int | None = None) -> "Passage":
        return Passage(self.origin, self.start + start, self.text[start:end])

    def through(self, later: "Passage") -> "Passage":
        """This passage, a later one, and the white space between them."""
        offset = later.start - self.start
        return Passage(self.origin, self.start, self.text[:offset].ljust(offset) + later.text)


class Mention(Struct, frozen=True):
    """A concept at characters [start, end) of `passage`, and what the words around it say of it."""

    concept: Concept
    passage: Passage
    start: int
    end: int
    status: Status = "present"
    historical: bool = False
    other_person: bool = False
    side: Side | None = None
    cue: str = ""  # the words that set `status`
    resolved: bool = False  # it was present and has gone

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def source(self) -> Source:
        return self.passage.source(self.start, self.end)

    @property
    def affirmed(self) -> bool:
        return self.status == "present" and not self.other_person


class Sentence(Struct, frozen=True):
    passage: Passage
    section: SectionKind
    mentions: tuple[Mention, ...]


class Item(Struct, frozen=True):
    """A list entry or a paragraph, with hard wraps joined and without its `marker` ("1.", "-", "#" or "")."""

    passage: Passage
    marker: str
    sentences: tuple[Sentence, ...]


class Section(Struct, frozen=True):
    """`passage` is the body. `within` is the outer section when this is a subheading, else `kind` again."""

    kind: SectionKind
    within: SectionKind
    heading: Passage
    passage: Passage
    items: tuple[Item, ...]
    final: bool  # in the discharge summary or orders, or an addendum to them, as against an earlier note

    @property
    def is_one_line(self) -> bool:
        """Its text starts on the heading's line, as in "Diet: regular"."""
        return bool(self.passage.source(0, min(len(self.passage.text), 80)).quote.partition("\n")[0].strip())


class Chart(Struct, frozen=True):
    sections: tuple[Section, ...]  # oldest first; each entry is a section of one item, after the notes

    def of(self, *kinds: SectionKind) -> list[Section]:
        return [section for section in self.sections if section.kind in kinds]

    def sentences(self, *kinds: SectionKind) -> list[Sentence]:
        """The sentences of these sections, or of all."""
        sections = self.of(*kinds) if kinds else self.sections
        return [sentence for section in sections for item in section.items for sentence in item.sentences]
