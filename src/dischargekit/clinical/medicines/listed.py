"""Reads one entry of a list, sentence by sentence. Words that name no medicine go with the one before."""

import re

from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.doubts import in_doubt
from dischargekit.clinical.medicines.entries import LONGEST_NAME, named_as_written
from dischargekit.clinical.medicines.groups import NOT_TAKEN, Groups
from dischargekit.clinical.medicines.labels import GROUPS, group_label
from dischargekit.clinical.medicines.names import STRENGTH, known_name, release_in, same_medicine
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.reading import (
    MEDICINE_KINDS,
    Reading,
    Role,
    as_one_sentence,
    names_a_medicine,
    part_of,
    sentences_of,
)
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tokens import first_kind, tokenize

PRESCRIPTION = re.compile(r"\bRX \*")
SHORT_REASON = re.compile(r"[\w/]+[,;] +(?:and )?")  # "p.r.n. EPS, trazodone" is one sentence
# On a line of its own, it is not about one entry.
BAN = re.compile(r"(?:no(?! refill| more than)|avoid) ", re.IGNORECASE)
REACH_BACK = 12  # entries among which a prescription's order is sought


def opens_with_directions(text: str) -> bool:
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


class EntryReader:
    def __init__(self, section: Section, role: Role, reading: Reading, groups: Groups) -> None:
        self.section, self.role, self.reading, self.groups = section, role, reading, groups
        self.orders = reading.orders[role]
        self.last: Order | None = None
        self.has_markers = sum(bool(item.marker) for item in section.items) > 1
        # Where the line being read stands.
        self.is_inside = False  # unmarked, between two marked entries
        self.is_apart = False  # after a blank line
        self.is_loose = False  # with nothing to show that it is an entry

    def read(self, item: Item, skip: int, label: str) -> None:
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
            self.go_on(last, passage, passage.text[known_as.end() :])
        elif (
            last
            and repeat
            and repeat.cue
            and len(orders) == 1
            and not first
            and (last.taken or last.verb == repeat.verb)
        ):
            self.go_on(last, passage, text)  # "Do not stop Plavix." after its entry
        elif orders:
            reason = passage.cut(0, orders[0].passages[0].start - passage.start)
            if last and not first and SHORT_REASON.fullmatch(reason.text) and last.text.endswith("p.r.n."):
                last.extend(reason, reason.text.strip(" ,;"))
            for order in in_doubt(orders, passage.text) if self.role == "discharge" and label == "take" else ():
                order.verb = "ask"
            self._add(orders, label)
        elif last and not resumes and self._belongs(text, first):
            self.go_on(last, passage, text)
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
        return not first or self.is_inside or opens_with_directions(text)

    @staticmethod
    def go_on(order: Order, passage: Passage, words: str, wraps: bool = False) -> None:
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
