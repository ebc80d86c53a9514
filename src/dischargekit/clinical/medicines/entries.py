"""Reads an entry that is known to be one medicine: a coded one, or a line whose name no rule finds."""

from dischargekit.clinical.chart import Passage, Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import GROUPS, group_label
from dischargekit.clinical.medicines.names import REMOVED, Name
from dischargekit.clinical.medicines.order import Order, Setting, Verb
from dischargekit.clinical.medicines.reading import as_one_sentence
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tokens import tokenize
from dischargekit.record import Entry

STATUSES: dict[str, Verb] = {"stopped": "stop", "paused": "paused", "possible": "ask", "historical": "given"}
AFTER_A_NAME = ("number", "slashed", "often", "once", "every", "route", "needed")
LONGEST_NAME = 120


def named_as_written(passage: Passage, section: Section) -> Order:
    text = passage.text
    tokens = tokenize(text[:LONGEST_NAME])[1:]
    end = next((token.start for token in tokens if token.kind in AFTER_A_NAME), LONGEST_NAME)
    name = Name(0, end, text[:end].strip(" ,:-") or REMOVED)
    return Order(name, "take", "order", section, [passage], [text[end:]], listed=True)


def read_coded(section: Section, entry: Entry) -> Order:
    """One entry is one medicine, whatever else it names."""
    label, length = group_label(section.passage.text)
    prefix = CUES.entry_prefix.match(section.passage.text, length)
    passage = section.passage.cut(prefix.end() if prefix else length)
    orders = read_orders(as_one_sentence(passage, section.kind), Setting(section, True, GROUPS[label or "take"], True))
    order = orders[0] if orders else named_as_written(passage, section)
    if len(orders) > 1:
        order.reword(passage.text[order.name.end :])
    order.verb = STATUSES.get(entry.status) or order.verb or "take"
    order.passages = [section.passage]
    return order
