"""What an order's words mean once its medicine is known: which product it is, how it is taken or paused."""

import re

from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import ONE_DAY, Directions, Frequency, Quantity, Step, same_size
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.parser import parse_directions

SITES = {
    "skin": "skin",
    "eye": "eye",
    "ear": "ear",
    "nose": "nose",
    "rectum": "rectum",
    "vagina": "vagina",
    "inhaled": "inhaler",
    "nebulizer": "nebulizer",
}
FORMS = {
    "cream": "skin",
    "ointment": "skin",
    "gel": "skin",
    "lotion": "skin",
    "suppository": "rectum",
    "puff": "inhaler",
}


TO_A_SITE = re.compile(r"to (?:the|both|wound|incision|rash)\b|between (?:the )?(?:toes|fingers)")
ON_AN_EVENT = re.compile(r"^only if|only if needed|^should .*\b(?:recur|return|occur|develop)")
FORM_IN_NAME = re.compile(r"\b(?:patch|cream|ointment|lotion|lozenge|gum|inhaler|suppository|enema)\b")


def product(order: Order) -> str:
    """What tells two products of one medicine apart: a patch from a lozenge, a cream from a tablet."""
    said = order.directions
    form = said.form or next((step.amount.unit for step in said.steps if step.amount), "")
    if form in ("patch", "lozenge", "gum", "inhaler"):
        return form
    if order.name.concept and order.name.concept.route == "patch":
        return "patch"
    if order.name.concept and order.name.concept.route == "injection" and len(order.name.concept.ingredients) == 1:
        return "injection"  # a long-acting shot of what is also a tablet
    return (
        SITES.get(said.route.rpartition("_")[2])
        or FORMS.get(form)
        or ("mouth" if said.route == "mouth" or form in ("tablet", "capsule") else "")
    )


def release(order: Order) -> str:
    return order.name.release or order.directions.release


def pause_of(order: Order) -> Directions:
    """How long a pause lasts: `until`, a duration, or in `first_date` the words that say when to start again."""
    text = " ".join(order.text.split())
    until, length = "", None
    other: tuple[str, ...] = ()
    if match := CUES.until.search(text):
        until = (match["until"] or "").strip(" ,_")
        said = parse_directions(f"for {match['length']}") if match["length"] else None
        if said and not said.unparsed and not said.purpose:
            length = said.steps[0].duration
        elif not match["until"]:
            other = (match[0].strip(),)
    again = (
        CUES.restart.search(text)
        if order.cue in ("resume", "resumed") or re.search(r"(?i)\b(?<!not )(?:resum|restart|recommenc)", text)
        else None
    )
    when = (
        again["when"].partition(" . ")[0].strip(" .,")
        if again and not (until and again["when"].strip(" .") in until)
        else ""
    )
    if not (until or when or other) and (review := CUES.is_decided_later.search(text[:400])):
        other = (review[0].strip(),)
    notes: tuple[str, ...] = ("then_restart",) if not when and re.search(r"(?i)then (?:resume|restart)", text) else ()
    notes = ("by_clinician",) if CUES.by_clinician.search(text[:400]) else notes
    return Directions((Step(duration=length),), until=until, first_date=when, unparsed=other, notes=notes)


def is_a_site(words: str) -> bool:
    """ "To the left knee", "between the toes"."""
    is_placed = words.startswith("to ") and any(term.concept.kind == "site" for term in find_terms(words))
    return is_placed or bool(TO_A_SITE.match(words))


def _in_pills(step: Step) -> Step:
    return replace(step, amount=replace(step.amount, unit="pill")) if step.amount and not step.amount.unit else step


def _in_the_order_of_its_name(order: Order, said: Directions) -> Directions:
    """ "Norco 325/10" is printed beside "hydrocodone and acetaminophen", and the acetaminophen is the 325."""
    name, size = order.name, said.strength or said.steps[0].dose
    if not (name.is_brand and name.concept and name.concept.ingredients[1:] == ("acetaminophen",)):
        return said
    if not (size and len(size.others) == 1 and size.low > size.others[0]):
        return said
    size = replace(size, low=size.others[0], others=(size.low,))
    if said.strength:
        return replace(said, strength=size)
    return replace(said, steps=(replace(said.steps[0], dose=size), *said.steps[1:]))


def _from_its_first_day(order: Order, said: Directions) -> Directions:
    """ "Resume warfarin tonight at 4 mg daily" is no order for one night."""
    step = said.steps[0]
    is_one_day = len(said.steps) == len(step.dates) == 1 and not said.first_date
    if order.verb in ("new", "resume") and is_one_day and step.frequency and step.frequency.period:
        return replace(said, first_date=step.dates[0], steps=(replace(step, dates=()),))
    return said


def directions_of(order: Order) -> Directions:
    said = order.directions
    is_on_demand = len(said.steps) == 1 and (
        CUES.on_demand.match(said.steps[0].condition)
        or any(map(ON_AN_EVENT.search, said.unparsed))
        or CUES.rescue.search(said.purpose or said.steps[0].condition)
    )
    if (order.optional or is_on_demand) and not any(step.as_needed for step in said.steps):
        said = replace(
            said, purpose="", steps=(replace(said.steps[0], as_needed=True, reason=said.purpose), *said.steps[1:])
        )
    if not said.form and (form := FORM_IN_NAME.search(order.name.text)):
        said = replace(said, form=form[0])
    step = said.steps[0]
    is_mixture = order.name.is_mixture or order.name.is_a("multivitamin", "prenatal-vitamin", "senna")
    if is_mixture and step.dose and not step.dose.unit and not step.amount and step.dose.top <= 2:  # Vicodin 1-2
        said = replace(said, steps=(replace(step, dose=None, amount=step.dose), *said.steps[1:]))
    elif (
        said.strength and said.strength.unit == "mg" and not (said.strength.per or said.dosed or said.form == "liquid")
    ):
        said = replace(said, strength=None, steps=(replace(step, dose=said.strength), *said.steps[1:]))  # 5/325 mg
    said = _from_its_first_day(order, _in_the_order_of_its_name(order, said))
    usual = order.name.concept.route if order.name.concept else ""
    if not (said.route or said.dosed) and (usual == "skin" or any(map(is_a_site, said.unparsed))):
        said = replace(said, route="" if said.form in FORMS else "skin")
    elif (said.route or usual) == "mouth" and not said.form and any(s.amount for s in said.steps):  # "one twice a day"
        is_counted = said.maximum and not said.maximum.unit and said.steps[0].amount
        most = replace(said.maximum, unit="pill") if said.maximum and is_counted else said.maximum
        said = replace(said, steps=tuple(map(_in_pills, said.steps)), maximum=most)
    # "Duragesic patch 100 mcg": the number is on the box, and is not a dose to measure out.
    if step.dose and not step.amount and not said.strength and len(said.steps) == 1 and product(order) == "patch":
        said = replace(said, form="patch", strength=step.dose, steps=(replace(step, dose=None),))
    return _as_a_patch(order, said) if said.strength and product(order) == "patch" else said


def _as_a_patch(order: Order, said: Directions) -> Directions:
    """What goes without saying: fentanyl is measured by the hour, and a nicotine patch for 24 hours is daily."""
    strength, step = said.strength, said.steps[0]
    if strength and order.name.key == "fentanyl" and strength.unit == "mcg" and not strength.per:
        return replace(said, strength=replace(strength, per=Quantity(1, "hour")))
    is_for_a_day = strength and strength.per and same_size(strength.per, ONE_DAY)
    if is_for_a_day and order.name.is_a("nicotine-replacement") and not (said.timed or said.as_needed):
        return replace(said, steps=(replace(step, frequency=Frequency(Quantity(1), ONE_DAY)), *said.steps[1:]))
    return said
