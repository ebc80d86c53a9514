"""What a pharmacist would ask about a reconciled list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.clinical.medicines.allergies import clash
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.model import Allergy, Medication
from dischargekit.clinical.medicines.names import REMOVED, Name
from dischargekit.record import Finding, Severity, Source

CLOSE_SPELLING = 82  # of 100
UNMEASURED = ("cream", "ointment", "gel", "lotion", "patch", "suppository", "enema", "lozenge", "gum")
# Taken once a week; a daily dose of these can kill.
WEEKLY = ("methotrexate",)


def finding(kind: str, severity: Severity, medicine: Medication, message: str, *more: Source) -> Finding:
    text = message.format(name=medicine.name)
    return Finding(kind, severity, text[0].upper() + text[1:], (*medicine.evidence, *more), medicine.name)


def literal(text: str) -> str:
    """Chart text, made safe to stand in a message that `finding` fills in."""
    return text.replace("{", "{{").replace("}", "}}")


def lacks_dose(said: Directions) -> bool:
    if any(step.dose and not step.dose.unit and not step.amount for step in said.steps):
        return True
    applied = said.form in UNMEASURED or said.route.endswith("skin") or (said.route == "nebulizer" and said.strength)
    return not (said.dosed or applied)


def lacks_timing(said: Directions) -> bool:
    return not (said.timed or said.as_needed or said.steps[0].condition or "always" in said.notes)


def _suggestion(name: str) -> str:
    from rapidfuzz import fuzz, process  # only an unknown name pays for the import

    known = [n for c in concepts().values() if c.kind == "medicine" for n in (c.name, *c.brands)]
    best = process.extractOne(name, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=CLOSE_SPELLING)
    return f" Was {best[0]} meant?" if best else ""


def about_directions(medicine: Medication, suggest: bool) -> Iterator[Finding]:
    said = medicine.directions
    if medicine.name == REMOVED:
        yield finding("missing_name", "blocking", medicine, "A medicine on the discharge list has no name.")
    elif medicine.concept is None:
        hint = _suggestion(medicine.name) if suggest else ""
        message = '"{name}" is not a known medicine, so it is printed as written and not checked for allergies.'
        yield finding("unknown_medicine", "warning", medicine, message + hint)
    if medicine.action == "paused" and not (said.until or said.first_date or said.steps[0].duration or said.unparsed):
        yield finding("open_pause", "warning", medicine, "{name} is paused, and the chart does not say until when.")
    if said.unparsed:
        words = literal("; ".join(said.unparsed)[:200])
        yield finding("unparsed_direction", "warning", medicine, f'{{name}}: "{words}" is carried over as written.')
    if not said.adds_up:
        yield finding("conflict", "blocking", medicine, "The count and strength of {name} do not add up to its dose.")
    if not medicine.taken or medicine.disputed:
        return
    if lacking := [word for word, lacks in (("dose", lacks_dose(said)), ("frequency", lacks_timing(said))) if lacks]:
        unitless = lacking == ["dose"] and said.dosed
        what = "unit for the dose" if unitless else " or ".join(lacking)
        yield finding("missing_dose", "blocking", medicine, f"The chart gives no {what} for {{name}}.")
    elif said.as_needed and not said.timed and not said.maximum:
        yield finding("missing_dose", "warning", medicine, "The chart does not say how often {name} may be taken.")
    elif said.sliding_scale and not said.scale:
        yield finding("missing_dose", "warning", medicine, "The chart does not give the sliding scale for {name}.")
    sizes = [total.low for step in said.steps if step.link != "and" and (total := said.total(step))]
    if sizes not in (sorted(sizes), sorted(sizes, reverse=True)):
        yield finding("conflict", "blocking", medicine, "The steps of {name} go both up and down. Check each dose.")
    if medicine.concept and medicine.concept.id in WEEKLY and any(s.per_day and s.per_day[1] >= 1 for s in said.steps):
        yield finding("conflict", "blocking", medicine, "{name} is ordered every day; it is usually taken once a week.")


def about_allergies(taken: Sequence[tuple[Name, Medication]], allergies: Sequence[Allergy]) -> Iterator[Finding]:
    for name, medicine in taken:
        for allergy in allergies:
            if reason := clash(allergy, name):
                related = {"same": "", "cousin": ", a related medicine"}.get(reason, f" (class: {reason})")
                message = f"{{name}} is to be taken, but the chart records an allergy to {literal(allergy.name)}{related}."
                # A cousin that is already taken at home, or a cephalosporin after a penicillin, is often meant.
                is_meant = reason == "cousin" or (reason != "same" and medicine.before is not None)
                yield finding("allergy", "warning" if is_meant else "blocking", medicine, message, allergy.source)


def about_duplicates(taken: Sequence[tuple[Name, Medication]], avoid: Sequence[Medication]) -> Iterator[Finding]:
    holders: dict[str, list[Medication]] = defaultdict(list)
    for name, medicine in taken:
        family = lineage(name.concept.id) if name.concept else frozenset()
        for part in sorted(name.ingredients | {kind for kind in family if "single" in concepts()[kind].flags}):
            holders[part].append(medicine)
        for banned in avoid:
            if banned.concept and banned.concept.id in family and name.key != "aspirin":
                message = f"{{name}} is to be taken, but the chart says to avoid its class ({banned.name})."
                yield finding("conflict", "warning", medicine, message, *banned.evidence)
    reported = set()
    for part, medicines in sorted(holders.items(), key=lambda entry: concepts()[entry[0]].kind):
        names = tuple(medicine.name for medicine in medicines)
        if len(medicines) > 1 and names not in reported and part != "nicotine":  # a patch with lozenges is usual
            reported.add(names)
            shared = "contain" if concepts()[part].kind == "medicine" else "are in the class"
            message = f"{literal(', '.join(names[:-1][:6]) + ' and ' + names[-1])} each {shared} {concepts()[part].name}.".replace("each are", "are each")
            yield finding("duplicate", "warning", medicines[-1], message, *medicines[0].evidence)
