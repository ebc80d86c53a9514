"""What one place in the chart says to do with one medicine."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from dischargekit.clinical.chart import Passage, Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.names import Name
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.record import Entry, Note, Source

# "given" is a treatment that is over; "" is a medicine that is only spoken of.
Verb = Literal["take", "new", "continue", "changed", "resume", "stop", "paused", "ask", "given", ""]
# An order is for after the stay; advice is a plan made during it; an event is what was done during it.
Force = Literal["order", "advice", "event"]


class Setting(Struct, frozen=True):
    """Where a sentence stands. In a list, `listed` is what a name with no verb means."""

    section: Section
    ordering: bool  # the section is addressed to the time after the stay
    listed: Verb = ""
    opens_entry: bool = False

    @property
    def command(self) -> Force:
        """The force of an imperative here."""
        return "order" if self.ordering else "advice"


class Order(Struct, eq=False):
    name: Name
    verb: Verb
    force: Force
    section: Section
    passages: list[Passage]
    words: list[str] = field(default_factory=list)  # the directions, piece by piece
    cue: str = ""  # the group of data/cues.yaml that set `verb`
    listed: bool = False
    own: bool = False  # the words show that the patient had it before the stay
    usual: bool = False  # it is named as one of the patient's usual medicines
    for_the_stay: bool = False  # the words tie it to the time in hospital
    optional: bool = False  # "may take"
    replaced_by: str = ""
    prescription: "Order | None" = None  # the "RX *..." line that repeats it
    joined: str | None = None  # `text` and `directions`, once they have been worked out
    parsed: Directions | None = None

    @property
    def text(self) -> str:
        if self.joined is None:
            text = " . ".join(filter(None, self.words)).replace("p.r.n. . ", "p.r.n. ")  # that dot ends no sentence
            self.joined = CUES.paperwork.sub(" ", text) if self.listed else text
        return self.joined

    @property
    def directions(self) -> Directions:
        if self.parsed is None:
            self.parsed = parse_directions(self.text, self.name.is_mixture)
        return self.parsed

    @property
    def taken(self) -> bool:
        return self.verb in ("take", "new", "continue", "changed", "resume")

    @property
    def coded(self) -> bool:
        return isinstance(self.section.passage.origin, Entry)

    @property
    def by_vein(self) -> bool:
        concept = self.name.concept
        return self.directions.route.endswith("vein") or (concept is not None and concept.route == "vein")

    @property
    def for_hospital(self) -> bool:
        """Not a thing to go home with, unless an order says so outright."""
        is_flagged = self.name.concept is not None and "hospital" in self.name.concept.flags
        return self.by_vein or (is_flagged and "patch" not in self.text)

    def reword(self, *words: str) -> None:
        self.words, self.joined, self.parsed = list(words), None, None

    def extend(self, passage: Passage, words: str) -> None:
        self.passages.append(passage)
        self.reword(*self.words, words)


def is_addendum(section: Section) -> bool:
    note = section.passage.origin
    return section.kind == "addendum" or (isinstance(note, Note) and "addend" in (note.name + note.text[:80]).lower())


def evidence(orders: Iterable[Order]) -> tuple[Source, ...]:
    return tuple(dict.fromkeys(passage.source() for order in orders for passage in order.passages))
