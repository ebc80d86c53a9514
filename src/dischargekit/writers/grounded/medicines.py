"""The "Your medicines" part of the sheet: one line a medicine, what must stop first."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.medicines import Allergy, Medication, Reconciliation
from dischargekit.clinical.medicines.names import REMOVED
from dischargekit.draft import Listing, MedicineStatement, Phrase, Statement, Wording, Words
from dischargekit.wording.phrasebook import phrases
from dischargekit.writers.grounded.medicine_directions import directions_wording, earlier_wording
from dischargekit.writers.grounded.medicine_doses import carried, measure, run, say
from dischargekit.writers.grounded.medicine_grid import daily_doses
from dischargekit.writers.grounded.medicine_pauses import PAUSE_SPAN, until

ORDER = ("stop", "paused", "changed", "new", "take", "continue")


def _name(medicine: Medication) -> Wording:
    """Brand and generic name, so that the patient knows it on any label."""
    concept = medicine.concept
    if medicine.name == REMOVED:
        return say("no_name")
    if concept and concept.plain and (concept.kind == "medicine_class" or medicine.name == concept.name):
        return Words(concept.plain)
    if (
        concept
        and len(concept.ingredients) > 1
        and medicine.name.startswith(concept.brands)
        and "(" not in medicine.name
    ):
        parts = Listing(
            tuple(
                concepts()[part].name.removesuffix(" inhaler").removesuffix(" inhaled") for part in concept.ingredients
            )
        )
        return say("both_names", name=medicine.name, other=parts)
    return say("both_names", name=medicine.name, other=medicine.brand) if medicine.brand else medicine.name


def _line(medicine: Medication, directions: Wording) -> Statement:
    after: Wording | None = None
    if medicine.action == "changed" and medicine.before:
        after = earlier_wording(medicine.before)
    elif medicine.replaced_by:
        after = say("replaced_by", name=medicine.replaced_by)
    wording = run(say(medicine.action, name=_name(medicine)), directions, after)
    return Statement("medicines", wording, "record", medicine.evidence, medicine=medicine.name)


def _avoid(medicine: Medication) -> Statement:
    said = medicine.directions
    length = said.steps[0].duration
    when = until(said.until) if said.until else say("for_length", length=measure(length)) if length else None
    when = when or next((carried(text) for text in said.unparsed if PAUSE_SPAN.match(text)), None)
    return Statement(
        "medicines",
        run(say("avoid", what=_name(medicine)), when and say("avoid_when", when=when)),
        "record",
        medicine.evidence,
    )


def _allergen(allergy: Allergy) -> Wording:
    if allergy.concept and allergy.concept.kind == "medicine_class" and allergy.concept.plain:
        return Words(allergy.concept.plain)
    key = "dose_reasons.allergen_" + re.sub(r"\W+", "_", allergy.name.lower())
    return Phrase(key) if key in phrases("en") else allergy.name


def _closing(found: Reconciliation, staff: bool) -> Iterator[Statement]:
    for medicine in found.unnamed:
        has_directions = medicine.directions.dosed or medicine.directions.timed or medicine.directions.as_needed
        wording = run(
            say("unnamed", what=_name(medicine)), directions_wording(medicine, staff) if has_directions else None
        )
        yield Statement("medicines", wording, "record", medicine.evidence)
    if found.resume_home:
        key = "resume_other" if found.medicines else "resume_home"
        yield Statement("medicines", say(key), "record", (found.resume_home,))
    if found.none_needed:
        yield Statement("medicines", say("none_needed"), "record", (found.none_needed,))
    if found.allergy_status == "listed":
        names = Listing(tuple(map(_allergen, found.allergies)))
        yield Statement("medicines", say("allergies", names=names), "record", found.allergy_evidence)
    elif found.allergy_status == "none_known" and found.medicines:
        yield Statement("medicines", say("no_allergies"), "record", found.allergy_evidence)


def medicine_statements(facts: Facts) -> tuple[tuple[Statement, ...], tuple[MedicineStatement, ...]]:
    return write_medicines(facts.medicines, staff=facts.outcome == "facility")


def write_medicines(
    found: Reconciliation, staff: bool = False
) -> tuple[tuple[Statement, ...], tuple[MedicineStatement, ...]]:
    """With `staff`, the patient is going where others give the medicines."""
    medicines = sorted(found.medicines, key=lambda medicine: ORDER.index(medicine.action))
    directions = [directions_wording(medicine, staff) for medicine in medicines]
    lines = list(map(_line, medicines, directions))
    stops = sum(medicine.action == "stop" for medicine in medicines)
    lines[stops:stops] = map(_avoid, found.avoid)
    if staff and any(medicine.taken for medicine in medicines):
        lines.insert(0, Statement("medicines", say("staff"), "template"))
    typed = (
        MedicineStatement(medicine.name, medicine.action, wording, medicine.evidence, daily_doses(medicine))
        for medicine, wording in zip(medicines, directions, strict=True)
    )
    return (*lines, *_closing(found, staff)), tuple(typed)
