"""Reads orders from running text, and tells those for after the stay from the story of the stay."""

import re
from collections.abc import Container
from functools import cached_property

from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import COUNTED, DIGIT, STRENGTH
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.reading import Reading, names_a_medicine, part_of, sentences_of
from dischargekit.clinical.medicines.sentences import read_orders
from dischargekit.clinical.medicines.tails import sent_home_on_it
from dischargekit.clinical.medicines.verbs import LOOK_AHEAD, LOOK_BACK, PAST, Verdict, verb_after

NO_ORDERS = ("results", "procedures", "diagnoses", "admission_diagnoses", "secondary_diagnoses")
PRESENT_TENSE = re.compile(r"(?:have|has|is|are|am|will) ")
CLAUSE = re.compile(rf"; | so |\b(?={PRESENT_TENSE.pattern})")
START = re.compile(r"\b(?:start|beg[iu]n|add(?:ed)?\b|initiat)", re.IGNORECASE)
HAD_BEEN = re.compile(r"\bhad (?:\w+ )?been (?:given|prescribed|(?:put|placed|started) on) $")
DIRECTING = ("per ", "to ", "according ")  # "Coumadin per INR"
HISTORY = {"present_illness", "past_history", "chief_complaint"}


def _is_prescribed(order: Order) -> bool:
    """Whether prose shows that an unknown word is a medicine."""
    if not order.taken or order.force != "order":
        return False
    said = order.directions
    return said.timed or said.as_needed or (order.cue == "home_with" and not said.unparsed)


def _is_whole(order: Order) -> bool:
    return order.directions.dosed and (order.directions.timed or order.directions.as_needed) and not order.for_hospital


def _is_only_an_idea(order: Order, text: str) -> bool:
    lead = text[max(0, order.name.start - LOOK_BACK) : order.name.start].rpartition(";")[2]
    return bool(CUES.only_an_idea.search(lead + order.text[:LOOK_BACK]))


def _is_a_course(order: Order) -> bool:
    return order.directions.timed and bool(order.directions.steps[0].duration) and not order.for_hospital


def _is_given_by_staff(order: Order) -> bool:
    """A last dose before leaving, or an infusion that is only planned: neither is for the patient's list."""
    if not order.taken or order.cue == "home_with":
        return order.name.is_a("vaccine")
    said = order.directions
    is_only_planned = order.for_hospital and not (said.timed or said.steps[0].duration or said.last_date)
    return is_only_planned or (
        order.cue in ("take", "given") and not said.steps[0].frequency and bool(CUES.before_leaving.search(order.text))
    )


def _is_put_off(order: Order, text: str) -> bool:
    """A start at a visit to come is a plan for that visit, and so is one with no dose that waits for something."""
    if not (order.taken and START.search(text, max(0, order.name.start - 40), order.name.end + 30)):
        return False
    lead = text[max(0, order.name.start - 60) : order.name.start].rpartition(", and ")[2]
    later = CUES.put_off.search(lead + order.text.partition("until")[0])
    return bool(later and not order.directions.as_needed and not (later["loosely"] and order.directions.dosed))


def _mark_as_usual(orders: list[Order], is_beside: bool, is_ordering: bool) -> None:
    """ "His usual medications of A and B", or "Plavix was started in addition to aspirin"."""
    for order in orders:
        if not is_beside:
            order.own = order.usual = True
        if not order.verb and order.cue in ("", "spoken_of") and not (is_ordering and _is_whole(order)):
            order.verb, order.force, order.cue, order.own = "take", "event", "kept", True


def _further_directions(text: str) -> str:
    """The sentence as directions, if it only goes on about the medicine just ordered."""
    words, openings = CUES.goes_on.subn(" ", text[:LOOK_AHEAD])
    said = parse_directions(words := " ".join(words.split()))
    if said.unparsed:  # half a taper is worse than none, so a further step is kept even in strange words
        return words if (openings or words.lower().startswith("then")) and STRENGTH.search(words) else ""
    is_limit = said.maximum or said.last_date or said.then_stop or said.steps[0].duration
    return words if said.dosed or said.notes or is_limit else ""


class ProseReader:
    def __init__(self, section: Section, reading: Reading, ordering: bool = False) -> None:
        self.section, self.reading, self.ordering = section, reading, ordering
        self.has_left = False  # the story has reached the day of discharge
        self.is_sending_home = False  # the last sentence about medicines gave orders for home

    @cached_property
    def _admitted_at(self) -> int:
        passage = self.section.passage
        return max((passage.start + match.start() for match in CUES.admitted.finditer(passage.text)), default=0)

    def read(self, item: Item, passed_over: Container[int] = ()) -> None:
        """`passed_over` has the ids of sentences that can change nothing."""
        last: Order | None = None
        orders: list[Order] = []  # those of the sentence before
        for sentence in sentences_of(item):
            text, named = sentence.passage.text, names_a_medicine(sentence)
            lowered = text.lower()
            if (named or "dose" in lowered or "instruction" in lowered) and CUES.aside.search(text):
                self.reading.asides.append(item.passage.cut(sentence.passage.start - item.passage.start))
                return
            if self.section.final and self.section.kind not in HISTORY:
                self.has_left = self.has_left or ("discharge" in lowered and bool(CUES.left_hospital.search(text)))
                self.ordering = self.ordering or (self.has_left and self.section.kind == "assessment")
                if "med" in lowered and (self.ordering or self.has_left or CUES.future.search(text)):
                    self.reading.read_resume_home(sentence.passage)
                if "med" in lowered and CUES.same_as_here.search(text):
                    self.reading.same_as_here = sentence.passage
            if last and not named and len(last.words) < 12 and (words := _further_directions(text)):
                last.extend(sentence.passage, words)
            elif orders and not named and (subject := CUES.same_one.match(text)):
                self._read_on(orders[-1], sentence.passage, subject.end())
                last, orders = None, []
            elif orders and not named and self.section.final and (sent := sent_home_on_it(text, len(orders) == 1)):
                order = orders[-1] if sent["dose"] is None else replace(orders[-1], words=[])
                self._repeat(order, Verdict("take", "order", "home_with"), sentence.passage, sent.end())
                last, orders = None, []
            elif id(sentence) not in passed_over and self._may_hold_an_order(text, named):
                orders = self._read_sentence(sentence)
                last = next((o for o in orders[-1:] if o.taken and o.force != "event" and o.section.final), None)
            else:
                last, orders = None, []

    def _may_hold_an_order(self, text: str, named: bool) -> bool:
        """A name that no lexicon knows counts only in an order for after the stay, and only beside a dose."""
        if named or not self.section.final or self.section.kind == "results":
            return named
        has_a_dose = (DIGIT.search(text) and STRENGTH.search(text)) or (self.ordering and COUNTED.search(text))
        return bool(has_a_dose and (self.section.kind not in HISTORY or CUES.future.search(text)))

    def _read_on(self, order: Order, passage: Passage, start: int) -> None:
        """ "This was later stopped", "It will be continued at home": a later word on the medicine just named."""
        start = len(passage.text) - len(passage.text[start:].lstrip()) - 1
        said = verb_after(passage.text[start:], False, "", Setting(self.section, self.ordering))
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
        orders = read_orders(sentence, Setting(self.section, self.ordering))
        if orders and self.section.final and (opening := CUES.usual_ones.search(text)):
            usual = [order for order in orders if order.name.start > opening.start()]
            _mark_as_usual(usual, bool(opening["beside"]), self.ordering or self.is_sending_home)
        if orders and self.section.final and self.section.kind not in HISTORY:
            for_home = bool(CUES.at_discharge.search(text))
            in_hospital = bool(CUES.in_hospital.search(text))
            is_future = bool(CUES.future.search(text))
            for before, order in zip([None, *orders], orders, strict=False):
                if not order.verb and _is_only_an_idea(order, text):
                    continue
                if _is_put_off(order, text):
                    order.verb, order.cue = "", "hedged"
                elif order.cue == "history" and for_home and not in_hospital and not order.for_hospital:
                    order.verb, order.force = "take", "order"  # "at discharge she was taking ..."
                elif order.verb:
                    self._weigh(order, text, for_home, in_hospital, is_future)
                elif for_home and not in_hospital and order.cue in ("", "spoken_of") and _is_whole(order):
                    order.verb, order.force = "take", "order"
                elif not order.cue and not CUES.only_while_here.search(text):
                    self._read_verbless(order, before, text)
                is_next = before and before.cue == "in_force" and not order.verb and order.cue in ("", "spoken_of")
                goes_with_it = is_next and (order.directions.timed or order.directions.as_needed)
                if not in_hospital and (goes_with_it or self._is_in_force(order, text)):
                    order.verb, order.force, order.cue = "take", "advice", "in_force"
        elif orders:
            is_for_later = self.section.final and bool(CUES.future.search(text))
            for order in orders:
                is_earlier = not is_for_later or (order.taken and self.reading.has_course)
                if order.force == "order" and is_earlier:  # an earlier note's plan, or an earlier stay's
                    order.force = "event" if self.section.kind in HISTORY else "advice"
        for order in orders if "had " in text else ():
            order.own = order.own or bool(HAD_BEEN.search(text, max(0, order.name.start - 40), order.name.start))
        orders = [order for order in orders if order.name.concept or _is_prescribed(order)]
        self.reading.orders["prose"] += orders
        self.is_sending_home = any(order.taken and order.force == "order" for order in orders)
        return orders

    def _is_in_force(self, order: Order, text: str) -> bool:
        """Full directions in a clause that is not about the past, whatever its verb: "they are to paint nystatin"."""
        if text[max(0, order.name.start - 12) : order.name.start].split()[-2:] == ["now", "on"]:
            return _is_whole(order) and order.cue != "hedged"
        if (
            order.verb not in ("", "take")
            or order.force != "event"
            or order.cue in ("history", "lapsed", "hedged", "held")
        ):
            return False
        lead = text[max(0, order.name.start - LOOK_BACK) : order.name.start]
        if CUES.of_the_past.search(lead):
            return False
        clause = CLAUSE.split(lead)[-1]
        if self.section.kind in NO_ORDERS or CUES.is_story.search(clause) or CUES.is_story.search(order.text[:40]):
            return False
        if not order.verb and CUES.tells_of_the_past.match(text[order.name.end :][:LOOK_AHEAD]):
            return False
        if (order.verb or "," in clause) and not PRESENT_TENSE.match(clause):
            return False
        return _is_whole(order) or _is_a_course(order)

    def _weigh(self, order: Order, text: str, for_home: bool, in_hospital: bool, is_future: bool) -> None:
        """Decides from the whole sentence, and its place in the story, whether its words are for after the stay."""
        if order.force == "order":
            is_over = (in_hospital and not for_home) or order.for_hospital
            was_to = order.passages[0].origin.text.endswith("was to ", 0, order.passages[0].start)
            is_past = (order.cue in PAST and not is_future) or (was_to and not self.ordering and not self.has_left)
            is_for_here = order.taken and CUES.only_while_here.search(order.passages[0].text)
            if (is_past and is_over) or is_for_here or _is_given_by_staff(order):
                order.force = "event"
            elif order.cue == "home_with" and not (self.ordering or self.has_left or is_future or for_home):
                is_earlier = order.passages[0].start < self._admitted_at  # "her doctor prescribed"
                order.force = "event" if is_earlier or CUES.before_the_stay.search(text) else order.force
        elif in_hospital or order.cue == "treated" or (order.cue in PAST and order.for_hospital):
            order.for_the_stay = True
        elif (order.cue != "given" and for_home) or (order.force == "advice" and self.is_sending_home):
            order.force = "order"
        elif order.cue in ("given", "started") and (self.has_left or for_home):
            said = order.directions
            if said.timed or said.as_needed or said.purpose or for_home:
                order.verb, order.force = "take", "order"

    def _read_verbless(self, order: Order, before: Order | None, text: str) -> None:
        """ "Motrin 600 mg every 8 hours" is an order where orders are expected."""
        is_story = before and before.force == "event" and before.cue in ("given", "treated", "started", "history")
        is_story = is_story or (not before and CUES.treated_with.search(text, 0, order.name.start))
        if (self.has_left or self.is_sending_home) and _is_whole(order) and not is_story:
            order.verb, order.force = "take", "order"
        if not (self.ordering or self.section.kind == "assessment"):
            return
        said, concept = order.directions, order.name.concept
        if concept and "word" in concept.flags and order.name.start and not (said.dosed or (before and before.taken)):
            return  # "check potassium weekly"
        is_timed = said.timed or said.as_needed
        is_whole = is_timed and (said.dosed or said.strength or (before and before.taken))
        is_an_object = order.name.start and not is_timed and not (before and before.taken)
        is_plain = not (said.unparsed or is_an_object) and (is_timed or said.purpose or "taper" in said.notes)
        is_directed = bool(said.unparsed) and all(words.startswith(DIRECTING) for words in said.unparsed)
        is_told = is_timed or is_directed or said.notes or said.dosed or said.last_date
        is_told = is_told or (not said.unparsed and (said.form or said.steps[0].duration))
        is_bare = self.section.kind == "instructions" and not order.text.strip(" .") and not order.for_hospital
        is_an_entry = not order.name.start and not order.name.is_class and (is_told or is_bare)
        if is_whole or (self.ordering and (is_plain or is_an_entry)):
            order.verb, order.force = "take", "order" if self.ordering or self.has_left else "advice"
