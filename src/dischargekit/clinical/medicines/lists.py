"""Reads a medicine list: numbered, bulleted, in a table or in groups."""

import re

from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.entries import LONGEST_NAME, as_one_sentence, named_as_written
from dischargekit.clinical.medicines.labels import GROUPS, LABELLED, group_label
from dischargekit.clinical.medicines.names import STRENGTH, known_name, release_in, same_medicine
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.reading import Reading, Role, names_a_medicine, opens_with_a_medicine, part_of
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tokens import first_kind, tokenize

PRESCRIPTION = re.compile(r"\bRX \*")
SHORT_REASON = re.compile(r"[\w/]+[,;] +(?:and )?")  # "p.r.n. EPS, trazodone" is one sentence
BAN = re.compile(
    r"(?:no(?! refill| more than)|avoid) ", re.IGNORECASE
)  # on a line of its own, it is not about one entry
ENTRY_WORDS = {"unit", "count", "form", "route", "often", "every", "needed", "time"}
BLANK_LINE = re.compile(r"\n\s*\n\s*$")
REACH_BACK = 12  # entries among which a prescription's order is sought


def _column(passage: Passage) -> int:
    return passage.start - passage.origin.text.rfind("\n", max(0, passage.start - 200), passage.start)


def _opens_with_directions(text: str) -> bool:
    return bool(text.strip()) and first_kind(text) != "word"


def _is_an_entry(text: str) -> bool:
    """A few words and then directions: a medicine, whatever else the words may mean."""
    kinds = [token.kind for token in tokenize(text[:80])]
    is_directed = not {"often", "needed"}.isdisjoint(kinds[1:]) and not {"route", "count", "form"}.isdisjoint(kinds)
    return (
        is_directed
        and kinds[0] == "word"
        and not (CUES.own_sentence.match(text) or CUES.other_topic.search(text[:200]))
    )


def _may_hold_an_order(item: Item) -> bool:
    text = item.passage.text
    return any(map(names_a_medicine, item.sentences)) or _opens_with_directions(text) or bool(STRENGTH.search(text))


def _plain_entry(sentence: Sentence, section: Section, label: str) -> Order | None:
    """Most entries are a known name and everyday directions, which need none of the rules for sentences."""
    passage, mention = sentence.passage, next(iter(sentence.mentions), None)
    if not mention or mention.start or mention.concept.kind != "medicine" or label in ("stop", "paused"):
        return None
    if not CUES.only_directions.match(words := passage.text[mention.end :]):
        return None
    name = known_name(mention.concept, mention.text, 0, mention.end)
    name.release, words = release_in(name), words.rstrip()
    entry = passage.cut(0, mention.end + len(words))
    return Order(name, GROUPS[label], "order", section, [entry], [" ".join(words.split())], listed=True)


class ListReader:
    """A label holds until the next, and a line without a name goes with the medicine before it."""

    def __init__(self, section: Section, role: Role, reading: Reading) -> None:
        self.section, self.role, self.reading = section, role, reading
        self.orders = reading.orders[role]
        self.last: Order | None = None
        self.group = group_label(section.heading.text.strip())[0] or "take"
        self.inline: tuple[str, Item] | None = None  # the line before began "STOP: ..."
        marked = [item.passage.start for item in section.items if item.marker]
        self.has_markers, self.last_marked = len(marked) > 1, max(marked, default=0)
        self.has_ticks = any(item.marker.lower() == "[x]" for item in section.items)
        self.is_inside = False  # the item being read stands unmarked between two marked entries
        self.has_paused = False  # a blank line has come after an entry

    def read(self, item: Item) -> None:
        text, count = item.passage.text, len(self.orders)
        label, length = ("", 0) if opens_with_a_medicine(item) else group_label(text)
        self.is_inside = not item.marker and item.passage.start < self.last_marked
        if (
            label
            and self.last
            and _opens_with_directions(text[length:])
            and not any(map(names_a_medicine, item.sentences))
        ):
            label, length = "", 0  # "Start: 3/14" is about the medicine before it
        if label == "continue" and self._stands_alone(item) and CUES.resume_home.search(text[:200]):
            label, length = "", 0  # "Resume home medications." is an order, not a label
        if label or item.marker[:1].isdigit():
            self.last = None
        if label:
            self.reading.accounted.append(item.passage.cut(0, length))
            if not text[length:].strip() or CUES.plural.search(text, 0, length):
                self.group, self.inline = label, None
            else:
                self.inline = None if item.marker or text.startswith("HELD-") else (label, item)
        elif self.inline:
            group, opener = self.inline
            is_under = item.marker or _column(item.passage) > _column(opener.passage)
            if is_under or group not in ("stop", "paused") or not STRENGTH.search(text):
                label = group
        is_a_heading = not (label or item.marker) and LABELLED.match(text) and self.role == "home"
        if CUES.allergy_label.match(text) or (is_a_heading and not _may_hold_an_order(item)):
            self.last = None
            return
        if self.role == "home" and not label and self._is_past_the_list(item):
            self.last = None
            return
        is_unticked = self.has_ticks and item.marker in ("[ ]", "[]")
        self._read_entry(item, length, "ask" if is_unticked else label or self.group)
        if self.inline and not label:
            self.reading.unclear += (order for order in self.orders[count:] if order.taken and not order.cue)

    def _is_past_the_list(self, item: Item) -> bool:
        """With no heading to end it, a list runs on into the exam. Past a blank line, an entry must look like one."""
        passage = item.passage
        gap = passage.origin.text[max(0, passage.start - 20) : passage.start]
        self.has_paused = self.has_paused or bool(self.last and BLANK_LINE.search(gap))
        if not self.has_paused or item.marker or any(map(names_a_medicine, item.sentences)):
            return False
        return ENTRY_WORDS.isdisjoint(token.kind for token in tokenize(passage.text[:60]) if token.value != "%")

    def _stands_alone(self, item: Item) -> bool:
        text = item.passage.text
        is_an_entry = item.marker or text.endswith(".") or item is self.section.items[-1]
        return bool(is_an_entry) and ":" not in text

    def _read_entry(self, item: Item, skip: int, label: str) -> None:
        text = item.passage.text
        tails = [match.start() for match in PRESCRIPTION.finditer(text)]
        end, first = tails[0] if tails else len(text), True
        for sentence in item.sentences:
            offset = sentence.passage.start - item.passage.start
            if offset >= end or offset + len(sentence.passage.text) <= skip:
                continue
            part = part_of(sentence, max(0, skip - offset), end - offset)
            may_be_a_name = first and bool(item.marker or skip or not self.has_markers or STRENGTH.search(text, 0, end))
            if aside := CUES.aside.search(part.passage.text):
                marks = [part.passage.text.rfind(mark, 0, aside.start()) for mark in ",;([-"]
                keep = aside.start() if aside[0][0].isupper() or max(marks) < 0 else max(marks)
                self.reading.asides.append(item.passage.cut(part.passage.start - item.passage.start + keep))
                self._read_sentence(part_of(part, 0, keep), label, first, may_be_a_name)
                self.last = None
                return
            self._read_sentence(part, label, first, may_be_a_name)
            first = False
        for start, stop in zip(tails, [*tails[1:], len(text)], strict=False):
            self._read_prescription(item.passage.cut(start, stop))

    def _read_sentence(self, sentence: Sentence, label: str, first: bool, may_be_a_name: bool) -> None:
        passage, last = sentence.passage, self.last
        text = passage.text.strip()
        if first and (order := _plain_entry(sentence, self.section, label)):
            self._add([order], label)
            return
        if not text or self._says_nothing(passage, label):
            return
        if last and CUES.paperwork.match(text) and not names_a_medicine(sentence):
            last.extend(passage, text)
            return
        resumes = self.role in ("discharge", "general") and self.reading.read_resume_home(passage)
        setting = Setting(self.section, True, GROUPS[label], may_be_a_name)
        orders = [order for order in read_orders(sentence, setting) if order.verb]
        repeat = orders[0] if last and orders and same_medicine(orders[0].name, last.name) else None
        if last and (known_as := CUES.known_as.match(passage.text)):
            last.name.brand = last.name.brand or (repeat.name.brand if repeat and not last.name.is_brand else "")
            self._go_on(last, passage, passage.text[known_as.end() :])
        elif (
            last
            and repeat
            and repeat.cue
            and len(orders) == 1
            and not first
            and (last.taken or last.verb == repeat.verb)
        ):
            self._go_on(last, passage, text)  # "Do not stop Plavix." after its entry
        elif orders:
            reason = passage.cut(0, orders[0].passages[0].start - passage.start)
            if last and not first and SHORT_REASON.fullmatch(reason.text) and last.text.endswith("p.r.n."):
                last.extend(reason, reason.text.strip(" ,;"))
            self._add(orders, label)
        elif last and not resumes and self._belongs(text, first):
            self._go_on(last, passage, text)
        elif may_be_a_name and not resumes and _is_an_entry(text):
            self._add([replace(named_as_written(passage, self.section), verb=GROUPS[label])], label)
        else:
            self.last = None

    def _says_nothing(self, passage: Passage, label: str) -> bool:
        is_none = not self.last and CUES.none.match(passage.text)
        if is_none and label == "take":
            self.reading.lists.add(self.role)
            if self.role == "discharge":
                self.reading.none_needed = passage
        if is_none or CUES.boilerplate.match(passage.text):
            self.reading.accounted.append(passage)
            return True
        return False

    def _add(self, orders: list[Order], label: str) -> None:
        for order in orders:
            if label in ("stop", "paused") and order.taken and order.cue not in ("resumed", "started"):
                order.verb = GROUPS[label]
            if label == "needed":
                order.reword(*order.words, "as needed")
        self.orders += orders
        self.last = orders[-1]

    def _belongs(self, text: str, first: bool) -> bool:
        if CUES.other_topic.search(text[:200]) or (first and not self.is_inside and BAN.match(text)):
            return False
        if CUES.own_sentence.match(text):
            return not first and bool(CUES.about_it.search(text) or STRENGTH.search(text))
        return not first or self.is_inside or _opens_with_directions(text)

    @staticmethod
    def _go_on(order: Order, passage: Passage, words: str) -> None:
        if len(order.words) > REACH_BACK * 4:
            return  # what is left unread is flagged as such
        order.extend(passage, words)
        words = CUES.about_it.sub("", words, count=1).strip()
        outcome = CUES.outcome.match(words)
        if outcome and order.taken and not (outcome["negated"] or outcome["will_not"]):
            if outcome["hold"] or outcome["held"]:
                order.verb = "paused"
            elif (outcome["stop"] or outcome["stopped"]) and not CUES.not_now.match(words[outcome.end() :]):
                order.verb = "stop"

    def _read_prescription(self, passage: Passage) -> None:
        body = passage.cut(len("RX *"))
        dose = STRENGTH.search(body.text, 0, LONGEST_NAME)
        head = body.cut(0, dose.end() if dose and not body.text.startswith("/", dose.end()) else LONGEST_NAME)
        for name in find_names(as_one_sentence(head, self.section), True, True)[:1]:
            script = Order(name, "take", "order", self.section, [body], [body.text[name.end :]], listed=True)
            order = next((o for o in reversed(self.orders[-REACH_BACK:]) if o.name.key == script.name.key), None)
            if order is None and self.last and self.last.name.concept is None and not self.last.prescription:
                order = self.last
                order.name = script.name if script.name.concept else order.name
            if order:
                order.prescription = order.prescription or script
                order.passages.append(passage)
