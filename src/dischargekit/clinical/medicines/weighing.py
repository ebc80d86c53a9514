"""Tells a sentence's orders for after the stay from its story of the stay."""

import re
from functools import cached_property
from itertools import pairwise

from dischargekit.clinical.chart import Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.verbs import LOOK_AHEAD, LOOK_BACK, PAST

NO_ORDERS = ("results", "procedures", "diagnoses", "admission_diagnoses", "secondary_diagnoses")
PRESENT_TENSE = re.compile(r"(?:have|has|is|are|am|will|[Rr]emains|[Cc]ontinues) ")
CLAUSE = re.compile(rf"; | so |\b(?={PRESENT_TENSE.pattern})")
START = re.compile(r"\b(?:start|beg[iu]n|add(?:ed)?\b|initiat)", re.IGNORECASE)
HAD_BEEN = re.compile(r"\bhad (?:\w+ )?been (?:given|prescribed|(?:put|placed|started) on) $")
NOT_IN_FORCE = ("history", "lapsed", "hedged", "held")  # cues
DIRECTING = ("per ", "to ", "according ")  # "Coumadin per INR"
HISTORY = {"present_illness", "past_history", "chief_complaint"}


def _is_whole(order: Order) -> bool:
    return order.directions.dosed and (order.directions.timed or order.directions.as_needed) and not order.for_hospital


def _is_only_an_idea(order: Order, text: str) -> bool:
    lead = text[max(0, order.name.start - LOOK_BACK) : order.name.start].rpartition(";")[2]
    return bool(CUES.only_an_idea.search(lead + order.text[:LOOK_BACK]))


def _is_denied(order: Order, before: Order | None, text: str) -> bool:
    """ "I see no role for Plavix 75 mg daily"."""
    start = max(before.name.end if before else 0, order.name.start - 40)
    return bool(CUES.doubt_before.search(text[start : order.name.start].rpartition(" and ")[2]))


def _is_a_course(order: Order) -> bool:
    return order.directions.timed and bool(order.directions.steps[0].duration) and not order.for_hospital


def _is_given_by_staff(order: Order) -> bool:
    """A last dose before leaving, or an infusion that is only planned: neither is for the patient's list."""
    if not order.taken or order.cue == "home_with":
        return order.name.is_a("vaccine")
    said = order.directions
    is_only_planned = order.for_hospital and not (said.timed or said.steps[0].duration or said.last_date)
    is_at_a_visit = (
        order.cue == "given" and not said.timed and order.text.startswith(("in the office", "in the clinic"))
    )
    return (
        is_only_planned
        or is_at_a_visit
        or (
            order.cue in ("take", "given")
            and not said.steps[0].frequency
            and bool(CUES.before_leaving.search(order.text))
        )
    )


def _is_put_off(order: Order, text: str) -> bool:
    """A start at a visit to come is a plan for that visit, and so is one with no dose that waits for something."""
    if not (order.taken and START.search(text, max(0, order.name.start - 40), order.name.end + 30)):
        return False
    lead = text[max(0, order.name.start - 60) : order.name.start].rpartition(", and ")[2]
    later = CUES.put_off.search(lead + order.text.partition("until")[0])
    return bool(later and not order.directions.as_needed and not (later["loosely"] and order.directions.dosed))


def _is_a_treatment(order: Order, before: Order | None, text: str) -> bool:
    """Whether a name with no verb stands among things that were given in the stay."""
    if before:
        return before.force == "event" and before.cue in ("given", "treated", "started", "history")
    return bool(CUES.treated_with.search(text, 0, order.name.start))


def _carry_along_the_row(orders: list[Order], text: str) -> None:
    """In "A 60 mg daily and B", what is said to go on after the stay holds for each name of the row."""
    pairs = [(a, b) for a, b in pairwise(orders) if CUES.next_in_a_row.search(text[a.name.end : b.name.start][-40:])]
    for ordered, other in (*pairs, *((b, a) for a, b in reversed(pairs))):
        has_no_verb = other.force == "event" and other.cue in ("", "spoken_of", "kept") and other.verb in ("", "take")
        is_told = other.directions.dosed or other.directions.timed or other.name.start > ordered.name.start
        lead = text[max(0, other.name.start - 30) : other.name.start]
        is_plain = not (other.directions.unparsed or other.for_hospital or other.name.is_class or "ed " in lead)
        if ordered.cue == "in_force" and has_no_verb and is_told and is_plain:
            other.verb, other.force, other.cue = "take", "advice", "in_force"


def _mark_as_usual(orders: list[Order], is_beside: bool, is_ordering: bool) -> None:
    """ "His usual medications of A and B", or "Plavix was started in addition to aspirin"."""
    for order in orders:
        if not is_beside:
            order.own = order.usual = True
        if not order.verb and order.cue in ("", "spoken_of") and not (is_ordering and _is_whole(order)):
            order.verb, order.force, order.cue, order.own = "take", "event", "kept", True


class Weigher:
    def __init__(self, section: Section, ordering: bool, has_course: bool) -> None:
        self.section, self.ordering, self.has_course = section, ordering, has_course
        self.has_left = False  # the story has reached the day of discharge
        self.is_sending_home = False  # the last sentence about medicines gave orders for home

    def weigh(self, orders: list[Order], text: str) -> None:
        is_a_bare_list = orders and not (orders[0].name.start or any(order.verb for order in orders))
        if is_a_bare_list and CUES.of_the_stay.match(self.section.heading.text) and not self.has_left:
            return  # "TREATMENT GIVEN: Cipro 500 mg b.i.d."
        if orders and self.section.final and (opening := CUES.usual_ones.search(text)):
            usual = [order for order in orders if order.name.start > opening.start()]
            _mark_as_usual(usual, bool(opening["beside"]), self.ordering or self.is_sending_home)
        if orders and self.section.final and self.section.kind not in HISTORY:
            for_home = bool(CUES.at_discharge.search(text))
            in_hospital = bool(CUES.in_hospital.search(text))
            is_future = bool(CUES.future.search(text))
            for before, order in zip([None, *orders], orders, strict=False):
                if not order.verb and (_is_only_an_idea(order, text) or _is_denied(order, before, text)):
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
                elif (
                    self.has_left and not (order.verb or in_hospital) and order.cue == "spoken_of" and _is_whole(order)
                ):
                    order.verb, order.force = "ask", "order"  # full directions after the discharge are not passed over
            if not in_hospital:
                _carry_along_the_row(orders, text)
        elif orders:
            is_for_later = self.section.final and bool(CUES.future.search(text))
            for order in orders:
                is_earlier = not is_for_later or (order.taken and self.has_course)
                if order.force == "order" and is_earlier:  # an earlier note's plan, or an earlier stay's
                    order.force = "event" if self.section.kind in HISTORY else "advice"
        for order in orders if "had " in text else ():
            order.own = order.own or bool(HAD_BEEN.search(text, max(0, order.name.start - 40), order.name.start))

    @cached_property
    def _admitted_at(self) -> int:
        passage = self.section.passage
        return max((passage.start + match.start() for match in CUES.admitted.finditer(passage.text)), default=0)

    def _is_in_force(self, order: Order, text: str) -> bool:
        """Full directions in a clause that is not about the past, whatever its verb: "they are to paint nystatin"."""
        if text[max(0, order.name.start - 12) : order.name.start].split()[-2:] == ["now", "on"]:
            return _is_whole(order) and order.cue != "hedged"
        if order.verb not in ("", "take") or order.force != "event" or order.cue in NOT_IN_FORCE:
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
        is_next = before and before.taken and before.force == "order" and order.directions.as_needed
        is_at_the_end = self.has_left or self.is_sending_home
        is_next = is_next or (order.directions.timed and not (order.name.start or order.directions.unparsed))
        if is_at_the_end and (is_next or _is_whole(order)) and not _is_a_treatment(order, before, text):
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
        is_brief = not said.unparsed and (said.form or said.steps[0].duration)
        is_bare = self.section.kind == "instructions" and not order.text.strip(" .") and not order.for_hospital
        is_an_entry = not order.name.start and not order.name.is_class and (is_told or is_brief or is_bare)
        if is_whole or (self.ordering and (is_plain or is_an_entry)):
            order.verb, order.force = "take", "order" if self.ordering or self.has_left else "advice"
