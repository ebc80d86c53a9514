"""Adds to the ledger what the prose of the chart orders, and asks about what it leaves open."""

import re
from collections import defaultdict

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.filling import Stories
from dischargekit.clinical.medicines.ledger import MOST_LINES, Ledger, is_later
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.reading import Reading
from dischargekit.clinical.medicines.weighing import HISTORY

CAME_IN_ON = ("history", "lapsed", "home_with")  # cues
SWITCHED = re.compile(r"(?:changed|switched|converted|transitioned)\s+to(?!.*\.\s+[A-Z][a-z]+\s+[a-z])")
STILL_PAUSED = re.compile(r"(?:is|are|remains?) (?:still |being |to be )?(?:on hold|held) until\b")
# Classes that are mostly given for the stay alone.
NEVER_STANDING = ("antibiotic", "heparin-class", "opioid")
SHORT_COURSE = (*NEVER_STANDING, "antiemetic", "corticosteroid")
FOR_AN_ILLNESS = ("antibiotic", "tuberculosis-medicine", "antiviral", "antifungal", "corticosteroid")
OVER_THE_COUNTER = (
    *("pain-medicine", "salicylate", "sedative", "antihistamine", "decongestant", "cough-medicine"),
    *("antidiarrheal", "laxative", "antacid", "dietary-supplement", "blood-thinner"),
)
# Those that people come in on.
LONG_TERM = (
    *("antihypertensive", "antiarrhythmic", "diuretic", "blood-thinner", "cholesterol-medicine"),
    *("sulfonylurea", "thiazolidinedione", "nsaid", "antidepressant", "estrogen"),
)
# Those that it is dangerous to lose from the sheet.
NOT_TO_DROP = (*LONG_TERM, "anticonvulsant", "immunosuppressant", "thyroid-hormone", "diabetes-medicine")


def _orders_a_class(order: Order) -> bool:
    """ "Take pain medication as prescribed", as against "finish the antibiotics"."""
    said = order.directions
    is_plain = not (said.unparsed or said.steps[0].condition or said.steps[0].dates)
    is_for_now = "before" not in order.text  # as against "antibiotics before dental work"
    return is_for_now and (order.cue == "home_with" or (order.cue in ("take", "") and is_plain))


def _since_last_change(story: list[Order]) -> list[Order]:
    """A later change of dose overrules the doses that consultants and daily plans had set before it."""
    for at, order in reversed(list(enumerate(story))):
        if order.verb == "changed" and order.section.final and order.directions.dosed:
            return [o for o in story[:at] if not (o.taken and o.section.kind in ("consults", "assessment"))] + story[
                at:
            ]
    return story


def is_left_off(order: Order) -> bool:
    """ "The Xanax was not resumed", as the summary's last word on it."""
    return order.cue == "left_off" and order.section.final and "until" not in order.text


def _is_planned(order: Order) -> bool:
    is_advised = order.taken and order.force == "advice" and order.section.kind == "assessment"
    return is_advised and order.directions.timed and not order.for_hospital


def _is_about_the_stay(order: Order) -> bool:
    """Too weak to add to a list that someone has set beside the home list."""
    said, kind = order.directions, order.section.kind
    if order.cue == "home_with" or said.steps[0].duration:
        return False
    is_vague = not (said.dosed or said.as_needed)
    return order.cue in ("given", "treated") or (kind == "course" and is_vague)


def _follows_a_switch(order: Order) -> bool:
    passage = order.passages[0]
    lead = passage.origin.text[max(0, passage.start - 80) : passage.start]
    return bool(SWITCHED.search(lead + passage.text))


def _is_standing(order: Order) -> bool:
    """A regimen that the stay changed to and settled on, in full and with no end. One that was only begun is asked."""
    said = order.directions
    is_whole = said.dosed and said.timed and not said.as_needed and not any(step.duration for step in said.steps)
    is_whole = is_whole and not (said.unparsed or order.for_the_stay or "prophyla" in said.purpose)
    return is_whole and not order.name.is_a(*NEVER_STANDING) and (order.cue == "changed" or _follows_a_switch(order))


class Story:
    def __init__(self, reading: Reading, ledger: Ledger, home: Ledger, has_list: bool) -> None:
        self.reading, self.ledger, self.home, self.has_list = reading, ledger, home, has_list
        self.by_medicine: Stories = defaultdict(list)
        for order in reading.orders["prose"]:
            self.by_medicine[order.name.key].append(order)
        # "Discharged on A, B and C" is as good as a list: what it leaves out is not assumed to go on.
        self.has_sent_home = sum(o.cue == "home_with" and o.force == "order" for o in reading.orders["prose"]) > 1

    def follow(self) -> None:
        # Without a list, or with one of bare names, the closing assessment is where the doses stand.
        has_doses = any(line.said.dosed or line.said.timed for line in self.ledger)
        for key, story in self.by_medicine.items():
            for order in _since_last_change(story[-MOST_LINES * 4 :]):
                if self._is_a_lasting_ban(order):
                    self.ledger.add(order)
                    continue
                if not order.section.final or order.verb in ("", "given"):
                    continue
                if order.name.is_class and order.taken and not _orders_a_class(order):
                    continue  # it names nothing for the list, and is left to be read like any other instruction
                if order.force == "order":
                    self._follow_order(order)
                elif not has_doses and _is_planned(order):
                    self.ledger.add(order)
            if not self.ledger.lines.get(key) and not self.home.lines.get(key):
                self._follow_story(story)
                self._ask_if_forgotten(story)

    def _is_a_lasting_ban(self, order: Order) -> bool:
        """A consultant's "no NSAIDs" holds after the stay: anyone can buy them. The discharge orders overrule it."""
        if not (order.name.is_class and order.name.is_a("nsaid") and order.verb == "stop" and order.force == "advice"):
            return False
        orders = (*self.reading.orders["discharge"], *(o for o in self.reading.orders["prose"] if o.force == "order"))
        return not any(other.name.is_a("nsaid") and (other.taken or other.name.is_class) for other in orders)

    def _follow_order(self, order: Order) -> None:
        lines = self.ledger.matching(order)
        if order.verb == "ask":
            self.ledger.ask("in_doubt", order)
            return
        if lines and (order.cue == "in_case" or (order.cue == "never_stop" and order.directions.unparsed)):
            return  # an extra dose of a listed medicine, or a caution about it, is an instruction of its own
        if order.directions.route.endswith("vein") and not (order.taken or lines or self.home.matching(order)):
            return  # "discontinue IV ceftriaxone" is for the ward
        if order.cue == "replaced" and not (is_later(order, lines[0].order) if lines else not order.for_hospital):
            return
        if order.cue == "no" and order.verb == "stop" and not lines and self._is_only_not_started(order):
            self.ledger.used.append(order)
            self.ledger.ask("not_started", order)
            return
        if order.taken and self.has_list and not lines and not order.name.is_class:
            if self._is_overtaken(order):
                self.ledger.used.append(order)
                self.ledger.ask("overtaken", order)
                return
            self.ledger.ask("not_on_list", order)
        self.ledger.add(order)

    def _is_only_not_started(self, order: Order) -> bool:
        """ "No rifampin" stops nothing, if nobody was taking it and it is not to be had without a prescription."""
        name, kind = order.name, order.name.concept
        if not kind or name.is_a(*OVER_THE_COUNTER) or any(home.order.name.is_a(kind.id) for home in self.home):
            return False
        was_taken = any(other.taken or other.own or other.cue == "history" for other in self.by_medicine[name.key])
        return not was_taken and ("home" in self.reading.lists or name.is_a(*FOR_AN_ILLNESS))

    def _is_overtaken(self, order: Order) -> bool:
        """An order that the discharge list leaves out, and that is stopped later or has its like on the list."""
        listed = self.reading.orders["discharge"]
        if listed and is_later(order, listed[0]):
            return False
        story = self.by_medicine[order.name.key]
        is_reconciled = "home" in self.reading.lists and not self.home.matching(order)
        if is_reconciled and (_is_about_the_stay(order) or " if " in order.text):
            return True
        if order.section.kind == "consults" and "home" in self.reading.lists:
            return True
        if any(other.verb == "stop" for other in story[story.index(order) :]):
            return True
        kinds = order.name.narrow_classes - {"anticoagulant"}  # one of those may bridge to another
        return order.section.kind != "course" and any(
            line.order.listed and line.order.taken and line.order.name.is_a(*kinds) for line in self.ledger
        )

    def _follow_story(self, story: list[Order]) -> None:
        """A medicine that only the story of the stay speaks of."""
        last = next((order for order in reversed(story) if order.verb), None)
        if (
            not last
            or not last.section.final
            or last.section.kind in HISTORY
            or last.name.is_class
            or last.for_hospital
        ):
            return
        is_brief = last.name.is_a(*SHORT_COURSE)
        is_kept_up = last.name.is_a(*NOT_TO_DROP) and not is_brief
        is_over = any(step.duration for step in last.directions.steps)
        is_own = any(o.own or (o.section.kind in HISTORY and o.cue in CAME_IN_ON) for o in story)
        is_own = is_own or (story[0].section.kind in HISTORY and story[0].cue == "started" and is_kept_up)
        if last.verb == "stop":
            is_lasting = is_kept_up or (last.text.startswith(("has been", "have been", "is ", "are ")) and not is_brief)
            was_not_started = is_lasting and not any(o.taken or o.verb == "given" for o in story)
            if (
                is_own
                or (was_not_started and last.cue in ("stop", "stopped") and not last.for_the_stay)
                or (last.cue == "replaced" and not is_brief and "to" not in last.text.split()[:3])
            ):
                self.ledger.add(last)
        elif is_left_off(last) or (last.verb == "paused" and STILL_PAUSED.match(last.text)):
            self.ledger.add(last)
        elif last.verb == "paused":
            if is_own or not is_brief:
                self.ledger.leave_open("held_and_forgotten", last)
        elif last.taken and not self.has_list:
            if last.verb == "resume" or last.force == "advice" or (is_own and last.verb == "changed" and not is_over):
                self.ledger.add(last)
                if last.cue == "in_force":
                    self.ledger.ask("in_force", last)
            elif last.cue in ("started", "changed") and not self.has_sent_home and _is_standing(last):
                self.ledger.add(last)
                self.ledger.ask("standing_dose", last)
            elif last.usual:
                self.ledger.ask("usual_and_forgotten", last)
            elif last.cue in ("started", "changed") or is_own:
                matters = not is_brief and (is_own or last.name.is_a(*NOT_TO_DROP))
                self.ledger.ask("started_and_forgotten" if matters else "short_course_forgotten", last)

    def _ask_if_forgotten(self, story: list[Order]) -> None:
        """The summary leaves the patient on a medicine, and nothing else has printed it or asked about it."""
        name = story[0].name
        if name.is_class or self.ledger.lines.get(name.key) or self.ledger.questions.get(name.key):
            return
        told = [o for o in story if o.section.final and (o.verb or o.cue == "history")]
        if not told or told[-1].for_hospital or any(o.verb in ("stop", "paused") for o in story):
            return
        last, is_lasting = told[-1], name.is_a(*NOT_TO_DROP) and not name.is_a("heparin-class", "nsaid", "insulin")
        came_on_it = any(o.usual or (o.cue == "history" and CUES.still_takes.match(o.passages[0].text)) for o in told)
        if came_on_it and (is_lasting or last.usual or name.is_a("corticosteroid")) and not self.reading.resume_home:
            self.ledger.ask("usual_and_forgotten", last)
        elif is_lasting and last.cue == "started" and not (last.for_the_stay or last.section.kind in HISTORY):
            self.ledger.ask("started_and_forgotten", last)
