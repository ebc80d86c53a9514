"""The "Your medicines" part of the sheet: one line a medicine, what must stop first."""

import re
from collections.abc import Iterator
from itertools import takewhile

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.clinical.medicines import Allergy, Medication, Reconciliation
from dischargekit.clinical.medicines.names import REMOVED
from dischargekit.draft import Listing, MedicineStatement, Phrase, Statement, Wording, Words
from dischargekit.wording.phrasebook import Untranslatable, languages, phrases
from dischargekit.wording.phrasebook import say as put_into
from dischargekit.writers.grounded.medicine_directions import directions_wording, earlier_wording
from dischargekit.writers.grounded.medicine_doses import run, say
from dischargekit.writers.grounded.medicine_grid import daily_doses
from dischargekit.writers.grounded.medicine_pauses import how_long, pause_sentences

ORDER = ("stop", "paused", "changed", "new", "take", "continue")
LANGUAGES = languages()


def _words(key: str) -> Words:
    return Words({language: phrases(language)[key] for language in LANGUAGES})


def _translated(name: str) -> Wording:
    """A name that reads differently in another language, where the phrasebook has it."""
    key = "dose_reasons.name_" + re.sub(r"\W+", "_", name.lower())
    return _words(key) if key in phrases("en") else name


def _name(medicine: Medication) -> Wording:
    """Brand and generic name, so that the patient knows it on any label."""
    concept = medicine.concept
    if medicine.name == REMOVED:
        return _words("medicines.no_name")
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
    return say("both_names", name=medicine.name, other=medicine.brand) if medicine.brand else _translated(medicine.name)


def _capitalised(name: Wording) -> Wording:
    if isinstance(name, str):
        return name[:1].upper() + name[1:]
    if isinstance(name, Words):
        return Words({language: str(_capitalised(text)) for language, text in name.by_language.items()})
    if isinstance(name, Phrase) and "name" in name.slots:
        return Phrase(name.key, name.slots | {"name": _capitalised(name.slots["name"])})
    return name


def _in_every_language(wording: Wording) -> bool:
    try:
        for language in LANGUAGES:
            put_into(wording, language)
    except Untranslatable:
        return False
    return True


def _lines(medicine: Medication, directions: Wording) -> Iterator[Statement]:
    """A pause is always said in the reader's language, so words that exist only in English get a line of their own."""
    name, after = _name(medicine), None
    if medicine.action == "changed" and medicine.before:
        after = earlier_wording(medicine.before)
    elif medicine.replaced_by:
        after = say("replaced_by", name=medicine.replaced_by)
    opening = say(medicine.action, name=_capitalised(name) if medicine.action == "take" else name)
    wordings = [run(opening, directions, after)]
    if medicine.action == "paused" and not _in_every_language(directions):
        sentences = pause_sentences(medicine.directions)
        first = list(takewhile(_in_every_language, sentences))
        rest = run(say("take", name=_capitalised(name)), *sentences[len(first) :])
        wordings = [run(opening, *first or [say("pause_now")]), rest]
    return (Statement("medicines", words, "record", medicine.evidence, medicine=medicine.name) for words in wordings)


def _avoid(medicine: Medication, found: Reconciliation) -> Iterator[Statement]:
    wordings = [run(say("avoid", what=_name(medicine)))]
    if medicine.concept and medicine.concept.id == "nsaid" and any(map(_is_aspirin_to_take, found.medicines)):
        wordings[0] = run(wordings[0], say("not_the_aspirin"))
    elif medicine.concept and (members := [m for m in found.medicines if m.taken and _is_a(m, medicine.concept.id)]):
        wordings[0] = run(wordings[0], say("not_these", names=Listing(tuple(map(_name, members)))))
    if when := how_long(medicine.directions):
        holds = say("avoid_when", when=when)
        wordings = [run(*wordings, holds)] if _in_every_language(when) else [*wordings, run(holds)]
    return (Statement("medicines", words, "record", medicine.evidence) for words in wordings)


def _is_a(medicine: Medication, kind: str) -> bool:
    return medicine.concept is not None and kind in lineage(medicine.concept.id)


def _is_aspirin_to_take(medicine: Medication) -> bool:
    """A daily dose for the heart, about which the chart is of one mind."""
    is_aspirin = medicine.concept is not None and medicine.concept.id == "aspirin"
    return is_aspirin and daily_doses(medicine) is not None and medicine.directions.steps[0].per_day == (1, 1)


def _allergen(allergy: Allergy) -> Wording:
    if allergy.concept and allergy.concept.kind == "medicine_class" and allergy.concept.plain:
        return Words(allergy.concept.plain)
    return _translated(allergy.name)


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
    lines = [line for lines in map(_lines, medicines, directions) for line in lines]
    stops = sum(medicine.action == "stop" for medicine in medicines)
    lines[stops:stops] = (line for medicine in found.avoid for line in _avoid(medicine, found))
    if staff and any(medicine.taken for medicine in medicines):
        lines.insert(0, Statement("medicines", say("staff"), "template"))
    typed = (
        MedicineStatement(medicine.name, medicine.action, wording, medicine.evidence, daily_doses(medicine))
        for medicine, wording in zip(medicines, directions, strict=True)
    )
    return (*lines, *_closing(found, staff)), tuple(typed)
