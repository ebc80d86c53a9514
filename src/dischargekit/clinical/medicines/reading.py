"""Walks a chart's sections and gathers every order about a medicine, from lists and from prose."""

import re
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from dischargekit.clinical.chart import Chart, Item, Passage, Section, Sentence
from dischargekit.clinical.concepts import find_mentions
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.names import STRENGTH, same_medicine
from dischargekit.clinical.medicines.orders import Order, Setting, Verb, read_orders
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.tokens import tokenize
from dischargekit.record import Entry

Role = Literal["home", "discharge", "general", "hospital", "amendment", "prose", "ignored"]
ROLES: dict[str, Role] = {
    "home_medicines": "home",
    "discharge_medicines": "discharge",
    "hospital_medicines": "hospital",
    "amendment": "amendment",
    "allergies": "ignored",
    "family_history": "ignored",
    "social_history": "ignored",
    "exam": "ignored",
    "imaging": "ignored",
}
ORDERING = {"instructions", "plan", "disposition", "condition", "follow_up", "activity", "diet", "care", "warnings", "addendum"}
LATE = {"course", "disposition", "condition", "instructions"}
GROUPS: dict[str, Verb] = {"stop": "stop", "paused": "paused", "continue": "continue", "changed": "changed", "new": "new", "ask": "ask", "take": "take", "needed": "take"}
STATUSES: dict[str, Verb] = {"active": "take", "stopped": "stop", "paused": "paused", "possible": "ask"}
PRESCRIPTION = re.compile(r"\bRX \*")
KNOWN_AS = re.compile(r"\W*(?:commonly |also )?known as:?|\W*(?:generic|brand) (?:name|drug):", re.IGNORECASE)
NAMES_MEDICINES = re.compile(r"\b(?:med(?:ication|icine)?s|drugs)\b", re.IGNORECASE)
OPENS_LIST = re.compile(r"\b(?:discharge med\w+|med\w+ (?:at|on|upon) discharge|following med\w+)\b[^.]{0,40}:\s*$", re.IGNORECASE)


class Reading(Struct):
    orders: dict[Role, list[Order]] = field(default_factory=lambda: {role: [] for role in Role.__args__})  # type: ignore[attr-defined]
    lists: set[Role] = field(default_factory=set)  # the lists that the chart has, even if they say "none"
    resume_home: Passage | None = None
    none_needed: Passage | None = None
    asides: list[Passage] = field(default_factory=list)
    unclear: list[Order] = field(default_factory=list)  # perhaps under the label of the line before
    accounted: list[Passage] = field(default_factory=list)


def _role(section: Section, earlier: set[str]) -> Role:
    if section.kind != "medicines":
        role = ROLES.get(section.kind, "prose")
        return "hospital" if role == "discharge" and "inpatient" in section.heading.text.lower() else role
    if isinstance(section.passage.origin, Entry):
        return "general"
    if cue("at_home").search(section.passage.text[:50]) and not cue("resume_home").search(section.passage.text[:50].strip()):
        return "home"
    if section.final and cue("at_discharge").search(section.passage.text[:40]):
        return "discharge"
    if not section.final:
        return "home" if "present_illness" in earlier or "past_history" in earlier else "hospital"
    if earlier & LATE or section.within != "medicines":
        return "discharge"
    return "home" if earlier & {"present_illness", "past_history"} else "general"


def _label(text: str) -> tuple[str, int]:
    match = cue("group").match(text[:200])
    if not match:
        return "", 0
    name = next(group for group in GROUPS if match[group])
    return ("changed" if name == "continue" and re.search(r"(?<!not )\bchanged", match["rest"], re.I) else name), match.end()


def _cut(sentence: Sentence, start: int, end: int | None = None) -> Sentence:
    if not start and end is None:
        return sentence
    passage = sentence.passage.cut(start, end)
    return Sentence(passage, sentence.section, find_mentions(passage, sentence.section))


def _column(passage: Passage) -> int:
    return passage.start - passage.origin.text.rfind("\n", max(0, passage.start - 200), passage.start)


class ListReader:
    """Reads one list. A label holds until the next, and a line without a name goes with the medicine before it."""

    def __init__(self, section: Section, role: Role, reading: Reading) -> None:
        self.section, self.role, self.reading = section, role, reading
        self.orders: list[Order] = []
        self.last: Order | None = None
        self.is_marked, self.has_markers = False, sum(bool(item.marker) for item in section.items) > 1
        self.group = _label(section.heading.text.strip())[0] or "take"
        self.inline: tuple[str, Item] | None = None  # the line before began "STOP: ..."

    def read(self, item: Item) -> None:
        label, length = _label(item.passage.text)
        if label and self.last and (rest := tokenize(item.passage.text[length : length + 30])):
            if rest[0].kind != "word" and not any(m.concept.kind == "medicine" for s in item.sentences for m in s.mentions):
                label, length = "", 0  # "Start: 3/14" is about the medicine before it
        if label:
            self.reading.accounted.append(item.passage.cut(0, length))
            self.last = None
        if label and (not item.passage.text[length:].strip() or NAMES_MEDICINES.search(item.passage.text[:length])):
            self.group, self.inline = label, None
        elif label:
            self.inline = None if item.marker or item.passage.text.startswith("HELD-") else (label, item)
        unclear = False
        if not label and self.inline:
            under = item.marker or _column(item.passage) > _column(self.inline[1].passage)
            if under or not STRENGTH.search(item.passage.text) or self.inline[0] not in ("stop", "paused"):
                label = self.inline[0]
            else:
                unclear = True
        if item.marker[:1].isdigit():
            self.last = None
        count = len(self.orders)
        self.is_marked = bool(item.marker or length)
        self._sentences(item, length, label or self.group)
        if unclear:
            self.reading.unclear += [order for order in self.orders[count:] if order.taken and not order.cue]

    def _sentences(self, item: Item, skip: int, label: str) -> None:
        text, begin = item.passage.text, item.passage.start
        tails = [match.start() for match in PRESCRIPTION.finditer(text)]
        end, first = tails[0] if tails else len(text), True
        for sentence in item.sentences:
            offset = sentence.passage.start - begin
            if offset >= end or offset + len(sentence.passage.text) <= skip:
                continue
            over = offset + len(sentence.passage.text) > end
            part = _cut(sentence, max(0, skip - offset), end - offset if over else None)
            if aside := cue("aside").search(part.passage.text):
                keep = max(part.passage.text.rfind(mark, 0, aside.start()) for mark in ",;([-")
                self.reading.asides.append(item.passage.cut(part.passage.start - begin + max(keep, 0)))
                if keep > 0:
                    self._sentence(_cut(part, 0, keep), label, first)
                self.last = None
                return
            self._sentence(part, label, first)
            first = False
        for start, stop in zip(tails, [*tails[1:], len(text)], strict=False):
            self._prescription(item.passage.cut(start, stop))

    def _sentence(self, sentence: Sentence, label: str, first: bool) -> None:
        passage, reading = sentence.passage, self.reading
        text = passage.text.strip()
        if cue("boilerplate").match(text):
            reading.accounted.append(passage)
            return
        if cue("none").match(text) and not self.last:
            if self.role == "discharge" and label == "take":
                reading.none_needed = passage
            reading.lists.add(self.role)
            reading.accounted.append(passage)
            return
        resumes = self.role in ("discharge", "general") and _resumes_home(passage, reading)
        if self.last and cue("paperwork").match(text) and not any(m.concept.kind == "medicine" for m in sentence.mentions):
            self._continue(passage, text)
            return
        setting = Setting(self.section, True, GROUPS[label], first and (self.is_marked or not self.has_markers or bool(STRENGTH.search(text))))
        orders = [order for order in read_orders(sentence, setting) if order.verb]
        if self.last and (known_as := KNOWN_AS.match(passage.text)):
            if orders and same_medicine(orders[0].name, self.last.name):
                self.last.name.brand = self.last.name.brand or orders[0].name.brand
                self._continue(passage, orders[0].text)
            else:
                self._continue(passage, re.sub(r"^\s*[\w-]+(?: [A-Z-]{2,}\b)*", "", passage.text[known_as.end() :]))
            return
        if self.last and len(orders) == 1 and orders[0].cue and not first and same_medicine(orders[0].name, self.last.name):
            if self.last.taken or self.last.verb == orders[0].verb:  # "Do not stop Plavix." after its entry
                self._continue(passage, text)
                return
        for order in orders:
            if label in ("stop", "paused") and order.taken and order.cue not in ("resumed", "started"):
                order.verb = GROUPS[label]
            if label == "needed":
                order.words.append("as needed")
        if orders:
            self.orders += orders
            self.last = orders[-1]
        elif self.last and not resumes and self._belongs(text, first):
            self._continue(passage, text)
        else:
            self.last = None

    def _belongs(self, text: str, first: bool) -> bool:
        if cue("own_sentence").match(text):
            return bool(re.search(r"\b(?:this|it|dose)\b", text) or STRENGTH.search(text)) and not first
        opening = tokenize(text[:40])
        return not first or (bool(opening) and opening[0].kind != "word")

    def _continue(self, passage: Passage, words: str) -> None:
        assert self.last
        order = self.last
        order.words.append(words)
        order.passages.append(passage)
        order.parsed = None
        outcome = cue("outcome").match(re.sub(r"(?i)^(?:this(?: med\w+)?|it|status:?) ", "", words))
        if outcome and order.taken and not (outcome["negated"] or outcome["will_not"]):
            if outcome["hold"] or outcome["held"]:
                order.verb = "paused"
            elif (outcome["stop"] or outcome["stopped"]) and not cue("not_now").match(words[outcome.end() :]):
                order.verb = "stop"

    def _prescription(self, passage: Passage) -> None:
        body = passage.cut(4)
        sentence = Sentence(body, self.section.kind, find_mentions(body))
        if not (orders := read_orders(sentence, Setting(self.section, True, "take", True))):
            return
        repeat = orders[0]
        repeat.words = [body.text[repeat.name.end :]]
        recent = self.orders[-12:]
        order = next((o for o in reversed(recent) if o.name.key == repeat.name.key), None)
        if order is None and self.last and not self.last.prescription and (not self.last.name.concept or not self.last.name.is_a("insulin")):
            order = self.last
            if order.name.concept is None and repeat.name.concept:
                order.name = repeat.name
        if order:
            order.prescription = order.prescription or repeat
            order.passages.append(passage)


def _resumes_home(passage: Passage, reading: Reading) -> bool:
    text = passage.text.lstrip()
    match = cue("resume_home").search(text)
    if not match or cue("negated").search(text[: match.start()][-30:]):
        return False
    shift = len(passage.text) - len(text)
    reading.resume_home = passage.cut(shift + match.start(), shift + match.end())
    others = any(word in text[match.end() :].lower() for word in (" and ", ",", " plus ", " with "))
    reading.accounted.append(reading.resume_home if others else passage)
    return True


def _read_prose(section: Section, item: Item, reading: Reading, has_left: bool) -> bool:
    """Returns whether the story has reached the day of discharge."""
    ordering = section.final and (section.kind in ORDERING or section.within in ("instructions", "plan"))
    is_history = section.kind in ("present_illness", "past_history", "chief_complaint")
    last: Order | None = None
    for sentence in item.sentences:
        text = sentence.passage.text
        previous, last = last, None
        lowered = text.lower()
        names_one = any(mention.concept.kind in ("medicine", "medicine_class") for mention in sentence.mentions)
        if (names_one or "dose" in lowered or "instruction" in lowered) and cue("aside").search(text):
            reading.asides.append(item.passage.cut(sentence.passage.start - item.passage.start))
            break
        has_left = has_left or ("discharge" in lowered and bool(cue("left_hospital").search(text)))
        if section.final and "med" in lowered and not is_history and (ordering or has_left or cue("future").search(text)):
            if not text.lower().startswith(("home med", "admission med")) or ordering:
                _resumes_home(sentence.passage, reading)
        if previous and not names_one and (words := _further_directions(text)):
            last = previous
            last.words.append(words)
            last.passages.append(sentence.passage)
            last.parsed = None
            continue
        if not names_one and not (section.final and STRENGTH.search(text)):
            continue
        if "med" in lowered and (opening := cue("home_list").search(text)):
            reading.orders["home"] += read_orders(_cut(sentence, opening.end()), Setting(section, False, "take"))
            continue
        orders = read_orders(sentence, Setting(section, ordering))
        for_home = bool(orders) and section.final and cue("at_discharge").search(text)
        in_hospital = bool(orders) and cue("in_hospital").search(text)
        for order in orders:
            _weigh(order, ordering, bool(for_home), bool(in_hospital), has_left)
            if is_history and order.cue == "home_with" and not re.search(r"\b(?:will|is|today)\b", lowered):
                order.force = "event"  # an earlier stay, or another doctor's prescription
        orders = [order for order in orders if order.name.concept or _is_prescribed(order)]
        reading.orders["prose"] += orders
        if orders and orders[-1].taken and orders[-1].force != "event" and section.final:
            last = orders[-1]
    return has_left


def _is_prescribed(order: Order) -> bool:
    """Whether prose shows that an unknown word is a medicine."""
    if not order.taken or order.force != "order":
        return False
    said = order.directions
    return said.timed or said.as_needed or (order.cue == "home_with" and not said.unparsed)


def _further_directions(text: str) -> str:
    """The sentence as directions, if it is nothing but more directions for the medicine just ordered."""
    words = " ".join(cue("goes_on").sub(" ", text[:400]).split())
    said = parse_directions(words)
    return words if not said.unparsed and (said.dosed or said.maximum or said.last_date or said.notes or said.then_stop) else ""


def _weigh(order: Order, ordering: bool, for_home: bool, in_hospital: bool, has_left: bool) -> None:
    """Decides from the whole sentence, and its place in the story, whether its words are for after the stay."""
    if not order.section.final:
        if order.force == "order":
            order.force = "advice"
        return
    if order.cue in ("given", "started", "kept", "stopped", "held", "replaced") and order.force == "order":
        if in_hospital and not for_home and not cue("future").search(order.passages[0].origin.text[max(0, order.passages[0].start - 30) : order.passages[0].start + len(order.passages[0].text)]):
            order.force = "event"
    elif order.force != "order" and order.verb and for_home and not in_hospital and order.cue != "given":
        order.force = "order"
    elif order.verb in ("given", "take") and has_left and not in_hospital and order.cue in ("given", "started"):
        if order.directions.timed or order.directions.as_needed or for_home:
            order.verb, order.force = "take", "order"
    elif not order.verb and not order.cue and (ordering or order.section.kind == "assessment"):
        said = order.directions
        if (said.dosed or said.strength) and (said.timed or said.as_needed) or (ordering and (said.as_needed or said.timed or said.purpose) and not said.unparsed):
            lead = order.passages[0].origin.text[max(0, order.passages[0].start - 40) : order.passages[0].start]
            if not cue("spoken_of").search(lead) or re.search(r"(?:control|managed?|management) with $", lead):
                order.verb, order.force = "take", "order" if ordering else "advice"


def _read_entry(section: Section, entry: Entry, role: Role, reading: Reading) -> None:
    if entry.status not in STATUSES and role != "home":
        return
    if entry.status == "refuted":
        return
    sentence = Sentence(section.passage, section.kind, find_mentions(section.passage))
    orders = read_orders(sentence, Setting(section, True, "take", True))
    if not orders or section.passage.text[: orders[0].name.start].strip() and not orders[0].cue and not orders[0].text:
        orders = [_unread(section)]
    order = orders[0]
    if len(orders) > 1:  # one entry is one medicine, whatever else it names
        others = [other for other in orders[1:] if other.name.concept and not other.cue and other.name.key != order.name.key and STRENGTH.match(section.passage.text, other.name.end) and not order.directions.timed]
        order.words, order.parsed = [section.passage.text[order.name.end :]], None
        if others:
            end = others[-1].name.end + len(STRENGTH.match(section.passage.text, others[-1].name.end)[0])  # type: ignore[index]
            order.name = replace(order.name, text=section.passage.text[order.name.start : end], brand="", ingredients=order.name.ingredients.union(*(o.name.ingredients for o in others)))
            order.words = [section.passage.text[end:]]
    if entry.status != "active" or not order.verb:
        order.verb = STATUSES.get(entry.status, "stop")
    order.passages = [section.passage]
    reading.orders[role].append(order)


def _unread(section: Section) -> Order:
    from dischargekit.clinical.medicines.names import Name

    text = section.passage.text
    end = next((token.start for token in tokenize(text[:200])[1:] if token.kind in ("number", "slashed", "often", "route", "needed", "every")), min(len(text), 200))
    return Order(Name(0, end, text[:end].strip(" ,:-") or "___"), "take", "order", section, [], [text[end:]], listed=True)


def read_medicines(chart: Chart) -> Reading:
    reading = Reading()
    earlier: set[str] = set()  # the kinds of section that this note has had so far
    origin, has_left = None, False
    for section in chart.sections:
        if section.passage.origin is not origin:
            origin, earlier = section.passage.origin, set()
        role = _role(section, earlier)
        earlier.add(section.kind)
        if role == "ignored":
            continue
        if isinstance(origin, Entry) and role != "prose":
            _read_entry(section, origin, role, reading)
            continue
        reader = None if role == "prose" else ListReader(section, role, reading)
        has_left = False
        for item in section.items:
            text = item.passage.text
            if role == "prose" and section.final and NAMES_MEDICINES.search(text[:60]) and _label(text)[1] and ":" in text[:80] + ":" * (len(text) < 50):
                if reader is None and not cue("resume_home").search(text):
                    reader = ListReader(section, "discharge", reading)
            if reader and role == "prose" and reader.orders and not _label(text)[0] and not any(m.concept.kind == "medicine" for s in item.sentences for m in s.mentions) and not STRENGTH.search(text):
                reading.orders["discharge"] += reader.orders
                reader = None
            if reader:
                reader.read(item)
            else:
                has_left = _read_prose(section, item, reading, has_left)
                if section.final and OPENS_LIST.search(text[-120:]):
                    reader = ListReader(section, "discharge", reading)
        if reader:
            reading.orders[reader.role] += reader.orders
    reading.lists.update(role for role, orders in reading.orders.items() if any(order.taken for order in orders))
    return reading
