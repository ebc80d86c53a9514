"""Finds a medicine that a text names in the chart's lists, allergies and sentences."""

from collections.abc import Iterable, Iterator

from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.uses import Use
from dischargekit.checks.words import stems
from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.medicines import Allergy, Medication
from dischargekit.clinical.medicines.names import Name, ingredients


def is_named_by(name: Name, concept: Concept | None, written: str) -> bool:
    """By brand, generic name, class or, for a combination, the chief ingredient."""
    if name.concept is None or concept is None:
        return bool(stems(name.text) and stems(name.text.split()[0]) <= stems(written)) or (
            bool(name.brand) and name.brand.lower() in written.lower()
        )
    if name.is_class or concept.kind == "medicine_class":
        return name.concept.id in lineage(concept.id) or concept.id in lineage(name.concept.id)
    is_a_kind = name.concept.id in concept.is_a or concept.id in name.concept.is_a
    return is_a_kind or name.ingredients == ingredients(concept.id) or name.text.lower() in written.lower()


def _is_its_brand(name: Name, medicine: Medication) -> bool:
    """No lexicon has it, but the order gives it in brackets."""
    return name.concept is None and any(f"({name.text.lower()})" in s.quote.lower() for s in medicine.evidence)


def among(name: Name, medicines: Iterable[Medication]) -> list[Medication]:
    """The very same medicine where it is there, or else its kin: another salt, or the members of a class."""
    found = [m for m in medicines if is_named_by(name, m.concept, f"{m.name} {m.brand}") or _is_its_brand(name, m)]
    return [m for m in found if m.concept is name.concept and not name.is_class] or found


def allergy_to(name: Name, ground: Ground) -> Allergy | None:
    for allergy in ground.facts.medicines.allergies:
        kinds = lineage(allergy.concept.id) if allergy.concept else frozenset()
        classes = [id_ for id_ in kinds if "allergy" in concepts()[id_].flags]
        if is_named_by(name, allergy.concept, allergy.name) or name.is_a(
            *classes, *([allergy.concept.id] if allergy.concept else [])
        ):
            return allergy
    return None


def charted_uses(name: Name, ground: Ground) -> list[Use]:
    """What the chart's own sentences say of it."""
    return list(latest_uses(name, ground))[::-1]


def latest_uses(name: Name, ground: Ground) -> Iterator[Use]:
    """The same from the last to the first, each sentence read only when it is reached."""
    features = [{f"#{id_}"} for id_ in name.ingredients] if name.concept else [stems(name.text.split()[0])]
    sentences = {b.text: b.sentence.passage for wanted in features for b in ground.holding(wanted) if b.sentence}
    uses = (use for passage in list(sentences.values())[:-31:-1] for use in ground.uses_in(passage)[::-1])
    return (use for use in uses if is_named_by(name, use.name.concept, use.name.label))


def is_mentioned(name: Name, ground: Ground) -> bool:
    if name.concept is None:
        return ground.spells(name.text.split()[0])
    is_charted = name.concept.id in ground.mentions or name.ingredients <= ground.mentions.keys()
    is_contrast = name.is_a("contrast-agent") and ground.spells("contrast")
    return is_charted or is_contrast or name.text.lower() in ground.text.lower()


def is_known(name: Name, ground: Ground) -> bool:
    """The chart names it, or a line that the library gives this patient does."""
    return name.concept is not None and f"#{name.concept.id}" in ground.postings
