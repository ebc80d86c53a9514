"""Reads orders from running text, where one sentence may go on about the medicine of the last."""

from collections.abc import Container

from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import COUNTED, DIGIT, STRENGTH
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, Reading, names_a_medicine, part_of, sentences_of
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tails import sent_home_on_it
from dischargekit.clinical.medicines.verbs import LOOK_AHEAD, Verdict, verb_after
from dischargekit.clinical.medicines.weighing import HISTORY, Weigher

LEAVING = ("discharge", "dismissed", "released", "home")  # quicker to seek than the pattern


def _is_prescribed(order: Order) -> bool:
    """Whether prose shows that an unknown word is a medicine."""
    if not order.taken or order.force != "order":
        return False
    said = order.directions
    return said.timed or said.as_needed or (order.cue == "home_with" and not said.unparsed)


def _further_directions(text: str) -> str:
    """The sentence as directions, if it only goes on about the medicine just ordered."""
    words, openings = CUES.goes_on.subn(" ", text[:LOOK_AHEAD])
    said = parse_directions(words := " ".join(words.split()))
    if said.unparsed:  # half a taper is worse than none, so a further step is kept even in strange words
        return words if (openings or words.lower().startswith("then")) and STRENGTH.search(words) else ""
    if said.notes == ("no_alcohol",) and not (said.dosed or openings):
        return ""  # in prose it is an order of its own, which must not shrink to "while on it"
    is_limit = said.maximum or said.last_date or said.then_stop or said.steps[0].duration
    return words if said.dosed or said.notes or is_limit else ""


class ProseReader:
    def __init__(self, section: Section, reading: Reading, ordering: bool = False) -> None:
        self.section, self.reading = section, reading
        self.weigher = Weigher(section, ordering, reading.has_course)

    def read(self, item: Item, passed_over: Container[int] = ()) -> None:
        """`passed_over` has the ids of sentences that can change nothing."""
        last: Order | None = None
        orders: list[Order] = []  # those of the sentence before
        self.weigher.is_sending_home = False
        for sentence in sentences_of(item):
            text, named = sentence.passage.text, names_a_medicine(sentence)
            lowered = text.lower()
            if (named or "dose" in lowered or "instruction" in lowered) and CUES.aside.search(text):
                self.reading.asides.append(item.passage.cut(sentence.passage.start - item.passage.start))
                return
            if self.section.final and self.section.kind not in HISTORY:
                self._read_whole_lists(sentence.passage, lowered)
            if last and not named and len(last.words) < 12 and (words := _further_directions(text)):
                last.extend(sentence.passage, words)
            elif len(orders) == 1 and not named and (stop := CUES.stop_it.match(text)):
                force = Setting(self.section, self.weigher.ordering).command
                self._repeat(orders[0], Verdict("stop", force, "stop"), sentence.passage.cut(0, stop.end()), stop.end())
            elif orders and not named and (subject := CUES.same_one.match(text)):
                self._read_on(orders[-1], sentence.passage, subject.end())
                last, orders = None, []
            elif orders and not named and self.section.final and (sent := sent_home_on_it(text, len(orders) == 1)):
                order = orders[-1] if sent["dose"] is None else replace(orders[-1], words=[])
                self._repeat(order, Verdict("take", "order", "home_with"), sentence.passage, sent.end())
                last, orders = None, []
            elif id(sentence) not in passed_over and self._may_hold_an_order(sentence, named):
                orders = self._read_sentence(sentence)
                last = next((o for o in orders[-1:] if o.taken and o.force != "event" and o.section.final), None)
            else:
                last, orders = None, []

    def _read_whole_lists(self, passage: Passage, lowered: str) -> None:
        """ "Resume home medications", once the story has come to where that is an order."""
        weigher, text = self.weigher, passage.text
        if not weigher.has_left and any(map(lowered.__contains__, LEAVING)) and CUES.left_hospital.search(text):
            weigher.has_left = True
            weigher.ordering = weigher.ordering or self.section.kind == "assessment"
        if "med" in lowered and (weigher.ordering or weigher.has_left or CUES.future.search(text)):
            self.reading.read_resume_home(passage)
        if "med" in lowered and CUES.same_as_here.search(text):
            self.reading.same_as_here = passage

    def _may_hold_an_order(self, sentence: Sentence, named: bool) -> bool:
        """A name that no lexicon knows counts only in an order for after the stay, and only beside a dose."""
        text = sentence.passage.text
        if self.section.kind == "results":  # where potassium is a value
            medicines = (m.concept for m in sentence.mentions if m.concept.kind in MEDICINE_KINDS)
            return named and (
                any("word" not in medicine.flags for medicine in medicines) or bool(STRENGTH.search(text))
            )
        if named or not self.section.final:
            return named
        has_a_dose = (DIGIT.search(text) and STRENGTH.search(text)) or (self.weigher.ordering and COUNTED.search(text))
        return bool(has_a_dose and (self.section.kind not in HISTORY or CUES.future.search(text)))

    def _read_on(self, order: Order, passage: Passage, start: int) -> None:
        """ "This was later stopped", "It will be continued at home": a later word on the medicine just named."""
        start = len(passage.text) - len(passage.text[start:].lstrip()) - 1
        said = verb_after(passage.text[start:], False, "", Setting(self.section, self.weigher.ordering))
        if not said or (said.start > 1 and said.verdict.cue != "told") or said.verdict.verb in ("", "given", "changed"):
            return
        # When an ordered medicine is to end is for other rules to read.
        if not (order.force == "order" and order.taken and said.verdict.verb == "stop"):
            self._repeat(order, said.verdict, passage, start + said.end)

    def _repeat(self, order: Order, verdict: Verdict, passage: Passage, start: int) -> None:
        rest = passage.text[start:]
        later = replace(
            order, verb=verdict.verb, force=verdict.force, cue=verdict.cue, passages=[*order.passages, passage]
        )
        earlier = () if order.cue in ("history", "lapsed") and order.directions.unparsed else order.words
        later.reword(*((*earlier, _further_directions(rest)) if verdict.verb == "take" else (rest,)))
        self.reading.orders["prose"].append(later)

    def _read_sentence(self, sentence: Sentence) -> list[Order]:
        text = sentence.passage.text
        if CUES.someone_else.match(text) or ("discharge" in text and CUES.earlier_stay.search(text)):
            return []
        if "med" in text.lower() and (opening := CUES.home_list.search(text)):
            listed = part_of(sentence, opening.end())
            self.reading.orders["home"] += read_orders(listed, Setting(self.section, False, "take"))
            return []
        orders = read_orders(sentence, Setting(self.section, self.weigher.ordering))
        self.weigher.weigh(orders, text)
        orders = [order for order in orders if order.name.concept or _is_prescribed(order)]
        self.reading.orders["prose"] += orders
        self.weigher.is_sending_home = any(order.taken and order.force == "order" for order in orders)
        return orders
