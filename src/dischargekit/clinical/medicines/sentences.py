"""Reads what one sentence says to do with each medicine that it names."""

import re
from itertools import takewhile

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.doubts import has_an_unread_stop
from dischargekit.clinical.medicines.names import DIGIT, STRENGTH
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.places import Place, find_places
from dischargekit.clinical.medicines.spacing import SingleSpaced
from dischargekit.clinical.medicines.tails import Tail

COURSE_OF = re.compile(r"(?:an? )?\w+[ -](?:day|week)(?:s| course) of", re.IGNORECASE)
SUPPLY_OF = re.compile(r"((?:an? )?\w+[ -]\w+)'? supply(?: of)? ", re.IGNORECASE)
SWITCH_TO = re.compile(r"(?:chang|switch)\w* to ", re.IGNORECASE)
PLURAL = re.compile(r"\b(?:were|are|have|remain|both|all|will|should)\b", re.IGNORECASE)
DONE_ON = re.compile(r"(?<!be )re(?:started|sumed) (?:on )?\d")
HELD = re.compile(r"h[eo]ld|\bnot\b|skip|pause|\bif\b", re.IGNORECASE)
DAYS_LEFT = re.compile(r"(?:after|in) (\w+ more (?:day|dose|week)s?)\W*$")
# Medicines of one of these kinds, named together, share the directions that follow the last of them.
ALIKE = ("pain-medicine", "antibiotic", "laxative", "bronchodilator")
IN_TURN = ("blood-thinner", "antibiotic", "pain-medicine", "corticosteroid")


def _order(sentence: Sentence, place: Place, tail: Tail, setting: Setting) -> Order:
    text, name, verdict = sentence.passage.text, place.name, tail.verdict
    is_mixed = verdict.cue == "home_with" and CUES.other_things_too.search(text, place.begin, place.lead_in)
    begin = 0 if verdict.cue == "in_case" else place.lead_in if is_mixed else place.begin
    was_on_it = place.verdict.cue == "history" and verdict.verb == "stop" and text.startswith("been", place.begin)
    lead = text[place.lead_in : name.start]
    if "supply" in lead:  # it says how long a medicine is taken only if all of it is to be finished
        lead = SUPPLY_OF.sub(r"\1 course of " if name.is_a("antibiotic") else "", lead)
    return Order(
        name,
        verdict.verb,
        verdict.force,
        setting.section,
        [sentence.passage.cut(begin, name.end + tail.end)],
        [f"{lead} {tail.words}".strip()],
        verdict.cue,
        listed=bool(setting.listed),
        own=bool(was_on_it or (place.lead_in and CUES.own.search(text, max(0, place.lead_in - 30), place.lead_in))),
        optional=verdict.optional,
    )


def _is_only_in_case(order: Order) -> bool:
    """ "Stop cipro and call for tendon pain"."""
    said = order.passages[0]
    end = said.start + len(said.text)
    return not order.text.strip() and bool(CUES.and_call.match(said.origin.text[end : end + 80]))


def _settle(order: Order, following: Order | None) -> None:
    """Reads the words that put a stop, a change or a restart off until later."""
    if order.cue == "change" and not order.listed and CUES.conditional.search(order.text):
        order.verb, order.cue = "", "hedged"
    is_only_resumed = order.verb in ("resume", "paused") and not HELD.search(order.passages[0].text)
    if is_only_resumed and "tomorrow" in order.text and (soon := CUES.tomorrow.search(order.text)):
        order.verb = "resume"
        order.reword(f"{order.text[: soon.start()]} starting tomorrow{order.text[soon.end() :]}")
        return
    if order.listed and (later := CUES.from_a_day.search(order.passages[0].text)):
        order.verb = "resume"  # a pause would lose its dose
        order.reword(f"{later['directions']} starting {later['day']}, not before")
        return
    if order.verb == "stop" and order.cue == "stopped" and order.text.partition(" until ")[2]:
        order.verb = "paused"
    if order.verb == "stop" and order.name.is_class and CUES.not_needed.match(order.text):
        order.verb = ""
    if order.verb not in ("stop", "paused", "resume"):
        return
    if following and following.cue == order.cue and not following.taken and CUES.bare_link.fullmatch(order.text):
        order.verb = following.verb  # "hold aspirin and Plavix until ..."
        order.reword(*following.words)
    elif order.verb == "resume":
        if order.force != "event" and CUES.restart.search(order.text) and not DONE_ON.search(order.text):
            order.verb = "paused"
    elif order.cue in ("stop", "no", "told", "except") and order.verb == "stop":
        if left := DAYS_LEFT.match(order.text):
            order.verb, order.cue = "take", "keep"
            order.reword(f"for {left[1]}, then stop")
        elif CUES.stop_while_on.match(f"{order.passages[0].text} {order.text}"):
            order.verb = "paused"
        elif CUES.not_now.match(order.text) or _is_only_in_case(order):
            order.verb = ""
        elif CUES.for_now.search(order.text) or ((until := CUES.until.search(order.text)) and not until["other"]):
            order.verb = "paused"
    elif order.cue == "hold" and CUES.hold_if.match(order.text):
        order.verb = ""


def _waits_for(order: Order, course: Order, link: str) -> bool:
    """ "Lovenox for 2 weeks, then aspirin". Between unlike medicines, a dictated "then" is only "and"."""
    if not (order.taken and course.taken and order.name.key != course.name.key):
        return False
    then = CUES.after_it.search(link[-60:])
    are_alike = then and any(order.name.is_a(kind) and course.name.is_a(kind) for kind in IN_TURN)
    is_in_turn = then and (are_alike or not then["loosely"])
    return bool(is_in_turn and (course.directions.steps[-1].duration or course.cue == "keep"))


def _share(order: Order, following: Order, text: str) -> None:
    """ "Tylenol or Motrin as needed", "Cipro and Flagyl for 7 days": the last name's words hold for a bare one."""
    link = text[order.name.end : following.name.start].lower()
    both = CUES.for_all.search(following.text) if order.taken else None
    if both and (both[0][0] in ",;" or (link.endswith(" and ") and not order.directions.timed)):
        order.reword(order.text + both[0])
        return
    if (
        order.taken
        and (not order.listed or link == " and ")
        and CUES.bare_link.fullmatch(link)
        and following.directions.only_as_before
    ):
        order.reword(*following.words)  # "Imdur, Synthroid and metoprolol as before"
        return
    if _waits_for(following, order, link):
        following.reword(f"{following.text.rstrip(' .')} once the {order.name.brand or order.name.text} is finished")
        return
    if order.passages[0].text.lower().startswith("alternate") and link.strip() in ("and", "with"):
        words = following.text  # the interval is between the two, not between doses of each
        order.reword(f"{words}, alternating with {following.name.brand or following.name.text}")
        following.reword(f"{words}, alternating with {order.name.brand or order.name.text}")
        return
    if link.endswith("alternating with "):
        order.reword(f"{order.text} with {following.name.brand or following.name.text}")
    elif (course := COURSE_OF.match(order.text)) and link.endswith(" and "):
        has_its_own = any(step.duration for step in following.directions.steps)
        if following.name.is_a("antibiotic") and not has_its_own:
            following.reword(f"{course[0]} {following.text}")
    if "," in link or len(link) > 30 or order.verb != following.verb or not (order.taken or not order.verb):
        return
    mine, theirs = order.directions, following.directions
    are_nebulized = order.name.is_a("bronchodilator") and following.name.is_a("bronchodilator") and " and " in link
    if (
        are_nebulized
        and mine.dosed
        and not (mine.timed or mine.as_needed)
        and (size := STRENGTH.match(f" {following.text}"))
    ):
        order.reword(order.text + f" {following.text}"[size.end() :])
    if theirs.dosed or theirs.strength or mine.timed or mine.dosed or mine.as_needed or mine.purpose:
        return
    if (
        link.endswith(" or ")
        or link.strip() == "/"
        or any(order.name.is_a(kind) and following.name.is_a(kind) for kind in ALIKE)
    ):
        order.reword(f"{order.text} {following.text}".strip())


def _class_of(order: Order, earlier: list[Order]) -> Order | None:
    """The class that the sentence has just stopped or held, if this is one of its members."""
    kinds = (other for other in earlier[-6:] if other.name.is_class and other.verb in ("stop", "paused"))
    is_bare = not order.cue and not order.text.strip(" ,.)")
    return next((o for o in kinds if is_bare and o.name.concept and order.name.is_a(o.name.concept.id)), None)


def _is_swapped_for(order: Order, other: Order) -> bool:
    """ "LDL 144 on pravastatin, change to atorvastatin"."""
    is_a_switch = other.taken and SWITCH_TO.match(other.passages[0].text) and order.name.key != other.name.key
    return bool(is_a_switch) and not order.verb and order.name.is_a(*other.name.narrow_classes)


def _is_likewise(order: Order, last: Order, text: str) -> bool:
    """ "Tarceva has been stopped, as have her Zocor and Fosamax"."""
    link = text[last.name.end : order.name.start]
    is_next = last.cue == "likewise" and CUES.bare_link.fullmatch(link)
    return last.verb in ("stop", "paused") and bool(is_next or CUES.likewise.search(link[-40:]))


def read_orders(sentence: Sentence, setting: Setting) -> list[Order]:
    text = sentence.passage.text
    if "  " in text:
        spaced = SingleSpaced(sentence)
        return list(map(spaced.restore, read_orders(spaced.sentence, setting)))
    names = find_names(sentence, bool(setting.listed), setting.opens_entry, unknown=setting.section.final)
    places = find_places(names, text, setting)
    orders: list[Order] = []
    group: list[Order] = []  # names in a row that wait for the verb after the last of them
    for place, following in zip(places, [*places[1:], None], strict=False):
        tail = Tail(text, place, following, setting)
        order, after = _order(sentence, place, tail, setting), tail.after
        if after and not PLURAL.search(tail.text, after.start, after.end):  # "Lasix 40 mg daily; Altace is held"
            group = list(takewhile(lambda earlier: not DIGIT.search(earlier.text), reversed(group)))
        for earlier in group if after and order.cue == after.verdict.cue else ():
            earlier.verb, earlier.force, earlier.cue = order.verb, order.force, order.cue
        link = text[place.name.end : following.lead_in] if following else "."
        in_a_row = CUES.bare_link.fullmatch(link) or (
            not setting.listed and len(link) < 40 and CUES.joined.search(link)
        )
        if not after and has_an_unread_stop(order, tail.text, sentence):
            order.verb = "ask"
        if orders and not (order.cue or DIGIT.search(order.text)) and _is_likewise(order, orders[-1], text):
            order.verb, order.force, order.cue = orders[-1].verb, orders[-1].force, "likewise"
        if not order.verb and (kind := _class_of(order, orders)):
            order.verb, order.force, order.cue = kind.verb, kind.force, kind.cue
        group = [*group[-20:], order] if in_a_row and not after and not order.cue else []
        orders.append(order)
    next_name = dict(zip((name.start for name in names), names[1:], strict=False))
    for at in range(len(orders) - 1, -1, -1):
        order, other = orders[at], orders[at + 1] if at + 1 < len(orders) else None
        _settle(order, other)
        if other:
            _share(order, other, text)
        if other and order.verb in ("", "given") and (CUES.instead.search(other.text) or _is_swapped_for(order, other)):
            order.verb, order.force, order.cue = "stop", other.force if other.verb else setting.command, "replaced"
        if order.verb == "stop" and (name := next_name.get(order.name.start)):
            order.replaced_by = name.label if CUES.replaced_by.search(text[order.name.end : name.start]) else ""
    return orders
