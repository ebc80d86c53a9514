"""Which label of a list holds for a line: the last heading, or one that opened the line before."""

from dischargekit.clinical.chart import Item, Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.reading import Reading

NOT_TAKEN = ("stop", "paused")


class Groups:
    def __init__(self, section: Section) -> None:
        self.heading = section.heading
        label = group_label(section.heading.text.strip())[0]
        self.current = label if label not in ("", "past") else "take"
        self.inline: tuple[str, Item] | None = None  # the line before began "STOP: ..."
        self.has_entries = False
        self.has_ended = False  # instructions of other kinds have begun
        self.is_in_doubt = False  # the line may yet belong to a stop or a pause before it

    def takes_as_a_subheading(self, item: Item) -> bool:
        """ "Inhalers:" says nothing of what to do, and ends the group before it unless it stands inside that."""
        passage = item.passage
        names_one = any(m.concept.kind == "medicine" for sentence in item.sentences for m in sentence.mentions)
        if item.marker or names_one or not (heading := CUES.subheading.fullmatch(passage.text)):
            return False
        self.has_ended = bool(heading["other"])
        if self.has_entries and passage.column <= self.heading.column:
            self.is_in_doubt = self.is_in_doubt or self.current in NOT_TAKEN
            self.close()
        return True

    def close(self) -> None:
        self.current, self.inline = "take", None

    def of(self, item: Item, label: str, length: int) -> str:
        """`label` is the line's own, if it has one, and `length` where that ends."""
        text = item.passage.text
        if label and (not text[length:].strip() or CUES.plural.search(text, 0, length)):
            self.current, self.heading, self.inline = label, item.passage.cut(0, length), None
            self.has_entries = self.is_in_doubt = self.has_ended = False
        elif label:
            self.inline = None if item.marker or text.startswith("HELD-") else (label, item)
            self.is_in_doubt = False
        elif self.inline:
            group, opener = self.inline
            is_under = item.marker or item.passage.column > opener.passage.column
            self.is_in_doubt = not is_under and group in NOT_TAKEN and bool(STRENGTH.search(text))
            label = "" if self.is_in_doubt else group
        return label or self.current

    def apply_to(self, order: Order, reading: Reading) -> None:
        self.has_entries = True
        if self.is_in_doubt and order.taken and not order.cue:
            reading.unclear.append(order)
        if order.verb == self.current == "paused" and (until := CUES.until.search(self.heading.text)):
            order.reword(*order.words, until[0].rstrip(" :*=#-"))
