"""Reads earlier notes and the history, once the rest of the chart has shown which medicines are still open."""

from collections.abc import Iterable

from dischargekit.clinical.chart import Item, Section, Sentence
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import ingredients
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.prose import ProseReader
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, Reading, names_a_medicine

Background = list[tuple[Section, Item]]
Medicines = set[frozenset[str]]  # each as its ingredients
NSAIDS = frozenset({"nsaid"})


def _of(orders: Iterable[Order]) -> Medicines:
    return {order.name.ingredients for order in orders}


def _named(sentence: Sentence) -> Medicines:
    concepts = [mention.concept for mention in sentence.mentions if mention.concept.kind in MEDICINE_KINDS]
    return {ingredients(c.id) if c.kind == "medicine" else NSAIDS & lineage(c.id) for c in concepts}


def _is_a_home_list(sentence: Sentence) -> bool:
    text = sentence.passage.text
    return "med" in text.lower() and bool(CUES.home_list.search(text))


def _last_copies(background: Background) -> Background:
    """The items that can hold an order. Of text that was copied forward, only the last copy."""
    last: dict[str, tuple[Section, Item]] = {}
    for section, item in reversed(background):
        if section.final or any(map(names_a_medicine, item.sentences)):
            last.setdefault(item.passage.text, (section, item))
    return list(last.values())[::-1]


def _passed_over(items: Background, reading: Reading) -> set[int]:
    """The ids of the sentences that name only medicines whose fate is settled, or that cannot reach the sheet."""
    settled = _of(order for order in reading.orders["discharge"] if order.section.final)
    home, closing = _of(reading.orders["home"]), _of(reading.orders["prose"])
    named = [(section, s, _named(s)) for section, item in items for s in item.sentences if names_a_medicine(s)]
    told = (medicines for section, sentence, medicines in named if section.final or _is_a_home_list(sentence))
    still_open = home.union(closing, *told) - settled - {frozenset()}

    def matters(section: Section, sentence: Sentence, medicines: Medicines) -> bool:
        if NSAIDS in medicines or _is_a_home_list(sentence):  # a ban on NSAIDs holds wherever it stands
            return True
        if not section.final:
            return not still_open.isdisjoint(medicines)
        # The history shows what was taken before the stay, unless a home list has said so already.
        text, unlisted = sentence.passage.text, medicines - settled - home
        came_on_it = unlisted and (unlisted & closing or CUES.still_takes.search(text) or CUES.usual_ones.search(text))
        return bool(came_on_it or CUES.future.search(text))

    return {id(sentence) for section, sentence, medicines in named if not matters(section, sentence, medicines)}


def read_background(background: Background, reading: Reading, in_full: bool) -> None:
    items = _last_copies(background)
    passed_over = set() if in_full else _passed_over(items, reading)
    closing, reading.orders["prose"] = reading.orders["prose"], []
    for section, item in items:
        if section.final or any(id(s) not in passed_over and names_a_medicine(s) for s in item.sentences):
            ProseReader(section, reading).read(item, passed_over)
    reading.orders["prose"] += closing
