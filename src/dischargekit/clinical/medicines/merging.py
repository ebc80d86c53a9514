"""Makes one set of directions from the several lines that a list gives one medicine."""

import re

from msgspec.structs import asdict, replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.directions import Directions, Quantity, Step, differences, same_size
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
FORM_IN_NAME = re.compile(r"\b(?:patch|cream|ointment|lotion|lozenge|gum|inhaler|suppository|enema)\b")


def product(order: Order) -> str:
    """What tells two products of one medicine apart: a patch from a lozenge, a cream from a tablet."""
    said = order.directions
    form = said.form or next((step.amount.unit for step in said.steps if step.amount), "")
    if form in ("patch", "lozenge", "gum", "inhaler"):
        return form
    if order.name.concept and order.name.concept.route == "patch":
        return "patch"
    return (
        SITES.get(said.route.rpartition("_")[2])
        or FORMS.get(form)
        or ("mouth" if said.route == "mouth" or form in ("tablet", "capsule") else "")
    )


def release(order: Order) -> str:
    return order.name.release or order.directions.release


def fill(first: Directions, second: Directions) -> Directions:
    """`first`, with what it leaves out taken from `second`."""
    fields = {name: value for name, value in asdict(second).items() if not getattr(first, name)}
    fields["unparsed"] = tuple(dict.fromkeys(first.unparsed + second.unparsed))
    fields["notes"] = tuple(dict.fromkeys(first.notes + second.notes))
    fields["verbatim"] = first.verbatim if first.dosed else second.verbatim
    if len(first.steps) == 1:
        mine, theirs = first.steps[0], second.steps[0]
        lacking = {name: value for name, value in asdict(theirs).items() if not getattr(mine, name)}
        if mine.dosed:
            lacking["dose"], lacking["amount"] = mine.dose, mine.amount
            fields["strength"] = first.strength or (None if mine.dose and mine.dose.unit != "mL" else second.strength)
        if mine.timed:
            lacking.pop("frequency", None)
        fields["steps"] = (replace(mine, **lacking), *second.steps[1:])
    return replace(first, **fields)


def with_prescription(said: Directions, script: Directions) -> tuple[Directions, bool]:
    """Adds the tablet count of the prescription if it comes to the ordered dose, and says whether the two disagree."""
    step, counted = said.steps[0], script.steps[0]
    total = script.total(counted)
    if not said.dosed:
        said = replace(
            said,
            strength=said.strength or script.strength,
            steps=(replace(step, dose=counted.dose, amount=counted.amount), *said.steps[1:]),
        )
    elif len(said.steps) == 1 and step.dose and counted.amount and total and same_size(total, step.dose):
        said = replace(said, strength=script.strength, steps=(replace(step, amount=counted.amount),))
    elif len(said.steps) == 1 and step.amount and not step.dose and not said.strength:
        said = replace(said, strength=script.strength)
    if len(said.steps) > 1 or len(script.steps) > 1:
        return said, False
    if counted.duration and not step.duration:
        said = replace(said, steps=(replace(said.steps[0], duration=counted.duration),))
    return said, bool({"dose", "unit", "frequency"}.intersection(differences(said, script)))


def _fill_a_week(*steps: Step) -> bool:
    """3 times a week and 4 times a week, where the days of one are not given."""
    return sum(s.frequency.times.low for s in steps if s.frequency and s.frequency.period == Quantity(1, "week")) == 7


def combine(first: Directions, second: Directions) -> Directions | None:
    """Two lines for one medicine as one, or None if they contradict each other."""
    last, step = first.steps[-1], second.steps[0]
    apart = (last.times and step.times and not set(last.times) & set(step.times)) or (
        last.weekdays and step.weekdays and not set(last.weekdays) & set(step.weekdays)
    )
    apart = apart or _fill_a_week(last, step)
    if (
        apart
        and first.strength == second.strength
        and replace(last, times=step.times, link="") == step
        and len(second.steps) == 1
    ):
        joined = replace(last, times=last.times + step.times, frequency=None)
        return fill(replace(first, steps=(*first.steps[:-1], joined)), replace(second, steps=(Step(),)))
    in_turn = (
        last.duration
        and (step.duration or second.first_date or any("after" in words.split() for words in second.unparsed))
        and {"dose", "frequency"}.intersection(differences(replace(first, steps=(last,)), second))
    )
    fixed = second if last.as_needed else first
    beside = apart or (last.as_needed != step.as_needed and first.dosed and second.dosed and fixed.timed)
    if in_turn or beside:
        if first.strength != second.strength:
            first, second = _measured(first), _measured(second)
        steps = (*first.steps, replace(step, link="then" if in_turn else "and"), *second.steps[1:])
        return fill(replace(first, steps=steps, verbatim=""), second)
    if first.course and step.duration and same_size(first.course, step.duration):
        second = replace(second, steps=(replace(step, duration=None),))
    return None if differences(first, second) else fill(first, second)


def _measured(said: Directions) -> Directions:
    """With tablets of two strengths on one line, each dose must say its own size."""
    steps = tuple(replace(step, dose=said.total(step)) for step in said.steps)
    return replace(said, steps=steps, strength=None)


def pause_of(order: Order) -> Directions:
    """How long a pause lasts: `until`, a duration, or in `first_date` the words that say when to start again."""
    text = " ".join(order.text.split())
    until, length, other = "", None, ()
    if match := cue("until").search(text):
        until = (match["until"] or "").strip(" ,_")
        said = parse_directions(f"for {match['length']}") if match["length"] else None
        if said and not said.unparsed and not said.purpose:
            length = said.steps[0].duration
        elif not match["until"]:
            other = (match[0].strip(),)
    again = (
        cue("restart").search(text)
        if order.cue in ("resume", "resumed") or re.search(r"(?i)\b(?<!not )(?:resum|restart|recommenc)", text)
        else None
    )
    when = (
        again["when"].partition(" . ")[0].strip(" .,")
        if again and not (until and again["when"].strip(" .") in until)
        else ""
    )
    if not (until or when or other) and (review := cue("is_decided_later").search(text[:400])):
        other = (review[0].strip(),)
    notes: tuple[str, ...] = ("then_restart",) if not when and re.search(r"(?i)then (?:resume|restart)", text) else ()
    notes = ("by_clinician",) if cue("by_clinician").search(text[:400]) else notes
    return Directions((Step(duration=length),), until=until, first_date=when, unparsed=other, notes=notes)


def is_a_site(words: str) -> bool:
    """ "To the left knee", "between the toes"."""
    is_placed = words.startswith("to ") and any(term.concept.kind == "site" for term in find_terms(words))
    return is_placed or bool(TO_A_SITE.match(words))


def _in_pills(step: Step) -> Step:
    return replace(step, amount=replace(step.amount, unit="pill")) if step.amount and not step.amount.unit else step


def directions_of(order: Order) -> Directions:
    said = order.directions
    is_on_demand = len(said.steps) == 1 and cue("on_demand").match(said.steps[0].condition)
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
    usual = order.name.concept.route if order.name.concept else ""
    if not (said.route or said.dosed) and (usual == "skin" or any(map(is_a_site, said.unparsed))):
        said = replace(said, route="" if said.form in FORMS else "skin")
    elif (said.route or usual) == "mouth" and not said.form:  # "one twice a day"
        is_counted = said.maximum and not said.maximum.unit and said.steps[0].amount
        most = replace(said.maximum, unit="pill") if said.maximum and is_counted else said.maximum
        said = replace(said, steps=tuple(map(_in_pills, said.steps)), maximum=most)
    # "Duragesic patch 100 mcg": the number is on the box, and is not a dose to measure out.
    if step.dose and not step.amount and not said.strength and len(said.steps) == 1 and product(order) == "patch":
        said = replace(said, form="patch", strength=step.dose, steps=(replace(step, dose=None),))
    return said
