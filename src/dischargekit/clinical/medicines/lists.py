"""Reads a medicine list: numbered, bulleted, in a table or in groups."""

import re

from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.doubts import in_doubt
from dischargekit.clinical.medicines.entries import LONGEST_NAME, named_as_written
from dischargekit.clinical.medicines.groups import NOT_TAKEN, Groups
from dischargekit.clinical.medicines.labels import GROUPS, LABELLED, group_label
from dischargekit.clinical.medicines.lines import own_lines
from dischargekit.clinical.medicines.names import STRENGTH, known_name, release_in, same_medicine
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.reading import (
    MEDICINE_KINDS,
    Reading,
    Role,
    as_one_sentence,
    indent_of,
    names_a_medicine,
    opens_with_a_medicine,
    part_of,
    sentences_of,
)
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tables import Columns, header_of, read_row
from dischargekit.clinical.medicines.tokens import first_kind, tokenize

PRESCRIPTION = re.compile(r"\bRX \*")
SHORT_REASON = re.compile(r"[\w/]+[,;] +(?:and )?")  # "p.r.n. EPS, trazodone" is one sentence
# On a line of its own, it is not about one entry.
BAN = re.compile(r"(?:no(?! refill| more than)|avoid) ", re.IGNORECASE)
ENTRY_WORDS = {"unit", "count", "form", "route", "often", "every", "needed", "time"}
BLANK_LINE = re.compile(r"\n\s*\n\s*$")
BARE_NAME = re.compile(r"(?![A-Z]{2,4}\b)[\w-]+(?: [\w-]+){0,2}\.?")
REACH_BACK = 12  # entries among which a prescription's order is sought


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
    words = " ".join(words.split())
    return Order(name, GROUPS[label], "order", section, [entry], [words], listed=True, joined=words)


class ListReader:
    """A label holds until the next, and a line without a name goes with the medicine before it."""

    def __init__(self, section: Section, role: Role, reading: Reading) -> None:
        self.section, self.role, self.reading = section, role, reading
        self.orders = reading.orders[role]
        self.last: Order | None = None
        self.groups = Groups(section)
        marked = [item.passage.start for item in section.items if item.marker]
        self.has_markers, self.last_marked = len(marked) > 1, max(marked, default=0)
        self.is_inside = False  # the item being read stands unmarked between two marked entries
        self.columns: Columns | None = None
        self.opened_at = 0  # the column in which the last entry began
        self.is_apart = False  # a blank line stands before the item being read
        self.is_loose = False  # and nothing shows that it is an entry

    def read(self, item: Item) -> None:
        for line in own_lines(item):
            self._read_item(line)

    def _read_item(self, item: Item) -> None:
        passage = item.passage
        if columns := header_of(item):
            self.columns, self.last = columns, None
            self.reading.accounted.append(passage)
        elif self.columns and (row := read_row(item, self.columns)):
            self.reading.accounted.append(passage)
            self.last, self.is_loose, self.opened_at = None, False, indent_of(passage)
            self._read_entry(row.item, 0, row.label or self.groups.current)
            if self.last and row.words:
                self.last.reword(self.last.text + row.words)
        else:
            self._read_line(item)

    def _read_line(self, item: Item) -> None:
        passage, count = item.passage, len(self.orders)
        label, length = self._label(item)
        if self.last and not label and self._is_indented_under(item):
            self._go_on(self.last, passage, passage.text, wraps=passage.text.isupper())
            return
        self.is_inside = not item.marker and passage.start < self.last_marked
        self.is_apart = not self.is_inside and bool(
            BLANK_LINE.search(passage.origin.text, max(0, passage.start - 20), passage.start)
        )
        if label or item.marker[:1].isdigit():
            self.last = None
        if label:
            self.reading.accounted.append(passage.cut(0, length))
        elif CUES.allergy_label.match(passage.text) or self.groups.takes_as_a_subheading(item):
            self.last = None
            return
        self.is_loose = not label and self._is_loose(item)
        self._read_entry(item, length, self.groups.of(item, label, length))
        for order in self.orders[count:]:
            self.opened_at = indent_of(passage) - len(item.marker)
            self.groups.apply_to(order, self.reading)
            if (time := CUES.time_label.match(passage.text)) and not order.directions.timed:
                order.reword(f"{order.text} in the {time[0]}")

    def _label(self, item: Item) -> tuple[str, int]:
        text = item.passage.text
        label, length = ("", 0) if opens_with_a_medicine(item) else group_label(text)
        label = "take" if label == "past" and self.role != "discharge" else label
        if not label or any(map(names_a_medicine, item.sentences)):
            return label, length
        is_a_remark = self.is_indented(item) and text[-1].isalpha() and not CUES.plural.search(text)
        is_about_the_last = self.last and (is_a_remark or _opens_with_directions(text[length:]))  # "Start: 3/14"
        is_an_order = label == "continue" and self._stands_alone(item) and CUES.resume_home.search(text[:200])
        return ("", 0) if is_about_the_last or is_an_order else (label, length)

    def is_indented(self, item: Item) -> bool:
        return bool(self.last) and not item.marker and indent_of(item.passage) > self.opened_at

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
        is_a_bare_name = BARE_NAME.fullmatch(text) and not self.is_apart and not item.sentences[0].mentions
        return ENTRY_WORDS.isdisjoint(kinds) and not is_a_bare_name

    def _stands_alone(self, item: Item) -> bool:
        text = item.passage.text
        is_a_bullet = item.marker.strip("#") and text[-1].isalpha() and CUES.plural.search(text)
        is_an_entry = is_a_bullet or text.endswith(".") or item is self.section.items[-1]
        return bool(is_an_entry) and ":" not in text

    def _read_entry(self, item: Item, skip: int, label: str) -> None:
        text = item.passage.text
        if len(item.sentences) == 1 and not skip and (order := _plain_entry(item.sentences[0], self.section, label)):
            self._add([order], label)
            return
        skip = prefix.end() if (prefix := CUES.entry_prefix.match(text, skip)) else skip
        tails = [match.start() for match in PRESCRIPTION.finditer(text)]
        end, first = tails[0] if tails else len(text), True
        for sentence in sentences_of(item):
            offset = sentence.passage.start - item.passage.start
            if not first and (inner := self._label_of(sentence)):
                label, skip, first = inner[0], offset + inner[1], True
            if offset >= end or offset + len(sentence.passage.text) <= skip:
                continue
            part = part_of(sentence, max(0, skip - offset), end - offset)
            stands_as_one = item.marker or skip or not self.has_markers or STRENGTH.search(text, 0, end)
            may_be_a_name = first and bool(stands_as_one) and not self.is_loose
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

    def _label_of(self, sentence: Sentence) -> tuple[str, int] | None:
        """ "PRN: ..." in the midst of a paragraph."""
        label, length = group_label(sentence.passage.text)
        first = next(iter(sentence.mentions), None)
        if not (label and first and first.concept.kind in MEDICINE_KINDS and 0 <= first.start - length < 3):
            return None
        self.reading.accounted.append(sentence.passage.cut(0, length))
        return label, length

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
        is_unread = self.is_loose and not names_a_medicine(sentence)
        orders = [] if is_unread else [order for order in read_orders(sentence, setting) if order.verb]
        if last and CUES.field.match(text):  # "Until: the steroid is finished"
            orders = [order for order in orders if not order.name.is_class]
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
            for order in in_doubt(orders, passage.text) if self.role == "discharge" and label == "take" else ():
                order.verb = "ask"
            self._add(orders, label)
        elif last and not resumes and self._belongs(text, first):
            self._go_on(last, passage, text)
        elif may_be_a_name and not resumes and _is_an_entry(text):
            self._add([replace(named_as_written(passage, self.section), verb=GROUPS[label])], label)
        else:
            self.last = None

    def _says_nothing(self, passage: Passage, label: str) -> bool:
        is_none = not self.last and CUES.none.match(passage.text)
        if is_none and label in NOT_TAKEN:
            self.groups.close()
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
            has_its_own_verb = order.cue in ("resumed", "started") or (order.cue == "take" and order is not orders[0])
            is_overruled = label in NOT_TAKEN and (not has_its_own_verb or "be re" in order.passages[0].text)
            if order.taken and (is_overruled or label in ("ask", "over", "past")):
                order.verb = GROUPS[label]
            if label == "needed":
                order.reword(*order.words, "as needed")
            # "No rifampin" and "if ..., take" are no entries: what they mean depends on the rest of the chart.
            is_a_remark = order.cue in ("no", "in_case") and label == "take" and self.role == "discharge"
            (self.reading.orders["prose"] if is_a_remark else self.orders).append(order)
        self.last = orders[-1]

    def _belongs(self, text: str, first: bool) -> bool:
        if CUES.field.match(text) and not self.is_apart:
            return True
        if CUES.other_topic.search(text[:200]) or (first and not self.is_inside and BAN.match(text)):
            return False
        if first and self.is_apart:
            said = parse_directions(text)
            return not said.unparsed and (said.dosed or said.timed or said.as_needed or bool(said.notes))
        if CUES.own_sentence.match(text):
            return not first and bool(CUES.about_it.search(text) or STRENGTH.search(text))
        return not first or self.is_inside or _opens_with_directions(text)

    @staticmethod
    def _go_on(order: Order, passage: Passage, words: str, wraps: bool = False) -> None:
        if len(order.words) > REACH_BACK * 4:
            return  # what is left unread is flagged as such
        order.extend(passage, words)
        if wraps:
            order.reword(*order.words[:-2], " ".join(order.words[-2:]))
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
        for name in find_names(as_one_sentence(head, self.section.kind), True, True)[:1]:
            script = Order(name, "take", "order", self.section, [body], [body.text[name.end :]], listed=True)
            order = next((o for o in reversed(self.orders[-REACH_BACK:]) if o.name.key == script.name.key), None)
            if order is None and self.last and self.last.name.concept is None and not self.last.prescription:
                order = self.last
                order.name = script.name if script.name.concept else order.name
            if order:
                order.prescription = order.prescription or script
                order.passages.append(passage)
