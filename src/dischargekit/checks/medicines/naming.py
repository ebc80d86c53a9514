"""Which words of a sentence name a medicine."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from dischargekit.checks.claims import Claim
from dischargekit.checks.words import PATTERNS, WORD, stems
from dischargekit.clinical.chart import Mention, Sentence
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import STRENGTH, Name
from dischargekit.clinical.medicines.naming import find_names


def is_an_adjective(after: str) -> bool:
    """As in "your digoxin level" or "the warfarin clinic"."""
    return bool(CUES.not_a_dose.match(after)) and not after.lstrip(" -").startswith("allerg")


def _is_a_medicine(name: Name, text: str, is_listed: bool) -> bool:
    """Not a blood level, a part of food or an unknown word that merely stands before a number."""
    before, after = text[max(name.start - 40, 0) : name.start], text[name.end : name.end + 40]
    if name.concept is None:
        has_a_dose = STRENGTH.match(after) or re.match(r"\W*(?:take|inject) \d", after, re.IGNORECASE)
        is_dosed = has_a_dose and not (name.text.islower() and before.endswith(("with ", "for ", "at ", "the ")))
        return bool(is_dosed and stems(name.text) and not PATTERNS.no_medicine.search(f"{name.text}@{after}"))
    is_a_word = "word" in name.concept.flags
    is_an_entry = is_listed and (
        name.brand
        or not any(map(str.isalpha, before))
        or PATTERNS.of_a_dose.search(after)
        or PATTERNS.dose_of.search(before)
        or PATTERNS.yours_to_take.search(before)
    )
    is_meant = is_an_entry or PATTERNS.as_a_medicine.search(f"{before}@{after}")
    return not is_a_word or bool(is_meant and not is_an_adjective(after))


def _needs_the_list(medicine: Medication) -> bool:
    return medicine.concept is None or medicine.concept.id in ("oxygen", "nebulizer-treatment")


def _loose_names(claim: Claim, listed: Sequence[Medication]) -> Iterator[Name]:
    """A listed name that no lexicon has, or two words or more of a long one in any order: "Ocean saline spray"."""
    for medicine in listed:
        whole = [re.escape(medicine.name)] if _needs_the_list(medicine) else []
        words = f"{medicine.name} {medicine.brand}"
        word = f"(?:{'|'.join(WORD.findall(words))})"
        parts = [f"{word}(?: {word})+"] if len(stems(words) & claim.stems) > 1 and len(words.split()) > 2 else []
        for match in re.finditer(rf"(?i)\b(?:{'|'.join(whole + parts)})\b", claim.text) if whole or parts else ():
            yield Name(*match.span(), medicine.name, medicine.concept)


def _restates(name: Name, before: Name, text: str, listed: Sequence[Medication]) -> bool:
    """As in "MS Contin (long-acting morphine)" or "Valium, your muscle relaxer"."""
    if name.is_class and name.concept and PATTERNS.apposition.fullmatch(text, before.end, name.start):
        return not any(m.concept and name.concept.id in lineage(m.concept.id) for m in listed)
    is_the_same = name.concept and before.concept and name.ingredients & before.ingredients
    return bool(is_the_same and PATTERNS.in_brackets.fullmatch(text, before.end, name.start))


def names_in(claim: Claim, listed: Sequence[Medication]) -> list[Name]:
    text, passage = claim.text, replace(claim.passage, text=claim.text)
    mentions = tuple(Mention(named.concepts[0], passage, named.start, named.end) for named in claim.named)
    names = find_names(Sentence(passage, "other", mentions), listed=False)
    on_the_list = {medicine.concept for medicine in listed if medicine.concept}
    names = [name for name in names if _is_a_medicine(name, text, name.concept in on_the_list)]
    for name in _loose_names(claim, listed):
        names += [] if any(other.start < name.end and name.start < other.end for other in names) else [name]
    taken = [(named.start, named.end) for named in claim.named] + [(name.start, name.end) for name in names]
    for match in PATTERNS.unknown_name.finditer(text):
        start, end = match.span(match.lastgroup or 0)
        if not any(first < end and start < last for first, last in taken) and stems(text[start:end]):
            names.append(Name(start, end, text[start:end]))
    names.sort(key=lambda name: name.start)
    kinds = {id_ for name in names if name.concept and not name.is_class for id_ in lineage(name.concept.id)}
    restated = [name for before, name in pairwise(names) if _restates(name, before, text, listed)]
    names = [name for name in names if name not in restated]
    # In "apixaban, your blood thinner", the class only describes the medicine.
    return [name for name in names if not (name.is_class and name.concept and name.concept.id in kinds)]
