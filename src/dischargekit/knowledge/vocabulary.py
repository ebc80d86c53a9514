"""Billing codes, medicine names and concepts found in text, in one vocabulary.

A code here is a concept id, or a raw code with its system: "sepsis", "icd9:0389", "drug:heparin sodium".
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, Protocol

from msgspec import Struct

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import ConceptKind, concepts, lineage
from dischargekit.clinical.sections import find_headings
from dischargekit.clinical.segment import read_chart
from dischargekit.knowledge.experience import CODE_FACETS, Facet
from dischargekit.record import Code, Entry, Note, Outcome, Record, SectionKind, Sex

Audience = Literal["adult", "child", "infant"]
AGE_BANDS = (1, 18, 55, 70)  # above childhood, the bands of the Re3Writer paper
_FACET_OF: dict[ConceptKind, Facet] = {
    "condition": "diagnoses",
    "symptom": "diagnoses",
    "medicine": "medicines",
    "medicine_class": "medicines",
    "procedure": "procedures",
}
_SECTIONS: dict[Facet, tuple[SectionKind, ...]] = {
    "diagnoses": ("diagnoses", "secondary_diagnoses"),
    "medicines": ("discharge_medicines", "medicines"),
    "procedures": ("procedures",),
}
_DIGITS_BEFORE_DOT = {"icd9": 3, "icd9-procedure": 2}


class CodedStay(Protocol):
    """What a profile needs of a corpus's stay."""

    @property
    def diagnoses(self) -> Sequence[Code]: ...
    @property
    def medicines(self) -> Sequence[str]: ...
    @property
    def procedures(self) -> Sequence[Code]: ...
    @property
    def source(self) -> str: ...
    @property
    def age(self) -> float | None: ...
    @property
    def sex(self) -> Sex | None: ...
    @property
    def outcome(self) -> Outcome: ...


class Profile(Struct, frozen=True):
    """A stay as retrieval sees it. Each facet is sorted, and holds the ancestors of its concepts."""

    diagnoses: tuple[str, ...] = ()
    medicines: tuple[str, ...] = ()
    procedures: tuple[str, ...] = ()
    age: float | None = None
    sex: Sex | None = None
    hospice: bool = False

    @classmethod
    def of_stay(cls, stay: CodedStay) -> "Profile":
        """From the stay's codes, and from its text for a facet that has none."""
        codes = {code for billed in (*stay.diagnoses, *stay.procedures) for code in billing_codes(billed)}
        codes.update(*map(medicine_codes, stay.medicines))
        missing = [facet for facet in CODE_FACETS if not getattr(stay, facet)]
        return _profile(codes | _written(stay.source, missing), stay.age, stay.sex, stay.outcome)

    @classmethod
    def of_facts(cls, facts: Facts) -> "Profile":
        # A symptom counts only as a diagnosis, as it does in billing.
        codes = {code for code in facts.active if code in concepts() and concepts()[code].kind != "symptom"}
        for problem in (*facts.diagnoses, *facts.procedures):
            codes.update(*(lineage(m.concept.id) for m in problem.mentions if m.concept.id in facts.active))
        for entry in facts.record.entries:
            codes.update(*map(billing_codes, current_codes(entry)))
            if entry.section == "hospital_medicines":
                codes.update(medicine_codes(entry.text))
        for medicine in facts.medicines.medicines:
            if medicine.action not in ("stop", "paused"):
                codes.update(medicine_codes(medicine.name))
        return _profile(codes, facts.patient.age, facts.patient.sex, facts.outcome)

    @property
    def codes(self) -> tuple[str, ...]:
        return self.diagnoses + self.medicines + self.procedures

    def of(self, facet: Facet) -> tuple[str, ...]:
        """The codes to retrieve by. For age and sex they are marked with the group, so only its members share any."""
        if facet == "age":
            group = "" if self.age is None else str(sum(self.age >= band for band in AGE_BANDS))
        elif facet == "sex":
            group = self.sex or ""
        else:
            codes: tuple[str, ...] = getattr(self, facet)
            return codes
        return tuple(f"{group}|{code}" for code in ("", *self.codes)) if group else ()


class PastStay(Struct, frozen=True):
    id: str
    patient: str
    profile: Profile
    instructions: str


def audience(age: float | None) -> Audience:
    return "adult" if age is None or age >= 18 else "child" if age >= 1 else "infant"


def facet_of(code: str) -> Facet | None:
    if concept := concepts().get(code):
        return _FACET_OF.get(concept.kind)
    system = code.partition(":")[0]
    return (
        "procedures" if system.endswith("-procedure") else "medicines" if system in ("drug", "rxnorm") else "diagnoses"
    )


def is_medicine(code: str) -> bool:
    return facet_of(code) == "medicines"


def current_codes(entry: Entry) -> tuple[Code, ...]:
    """The entry's codes, unless it is refuted, uncertain, past, a relative's or an allergy."""
    is_elsewhere = entry.section in ("family_history", "past_history", "allergies", "admission_diagnoses")
    return entry.codes if entry.status == "active" and not is_elsewhere else ()


@cache
def _prefixes() -> dict[str, list[str]]:
    prefixes = defaultdict(list)
    for concept in concepts().values():
        suffix = "-procedure" if concept.kind == "procedure" else ""
        for system, listed in (("icd9", concept.icd9), ("icd10", concept.icd10)):
            for prefix in listed:
                prefixes[f"{system}{suffix}:{prefix}"].append(concept.id)
    return dict(prefixes)


@lru_cache(maxsize=1 << 16)
def billing_codes(code: Code) -> tuple[str, ...]:
    """The concepts of the longest prefix that the lexicon knows, then their ancestors, then the code itself."""
    whole, dot, decimals = code.value.strip().upper().partition(".")
    if dot and whole.isdigit():  # a spreadsheet turns 038.9 into 38.9
        whole = whole.zfill(_DIGITS_BEFORE_DOT.get(code.system, 0))
    if not whole:
        return ()
    raw = f"{code.system}:{whole}{decimals}"
    named = next((ids for end in range(len(raw), 0, -1) if (ids := _prefixes().get(raw[:end]))), [])
    return (*with_ancestors(named), raw)


@lru_cache(maxsize=1 << 16)
def medicine_codes(name: str) -> tuple[str, ...]:
    """The medicines that the name stands for, then their ingredients and classes, then the name itself."""
    named = [term.concept.id for term in find_terms(name) if is_medicine(term.concept.id)]
    return (*with_ancestors(named), f"drug:{' '.join(name.lower().split())}") if name.strip() else ()


def with_ancestors(concept_ids: Sequence[str]) -> tuple[str, ...]:
    return _with_ancestors(*concept_ids)


@lru_cache(maxsize=1 << 14)
def _with_ancestors(*concept_ids: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*concept_ids, *sorted(frozenset().union(*map(lineage, concept_ids)))]))


def narrowest(codes: Sequence[str]) -> tuple[str, ...]:
    """The codes without those that are an ancestor of another."""
    broader = {ancestor for code in codes if code in concepts() for ancestor in lineage(code) - {code}}
    return tuple(code for code in codes if code not in broader)


def describe(codes: Sequence[str]) -> str:
    """The codes for a person to read."""
    names = [concepts()[code].name for code in narrowest(codes) if code in concepts()]
    raw = [code.removeprefix("drug:") for code in codes if code not in concepts()]
    return ", ".join({name.lower(): name for name in (*names, *raw)}.values())


def _profile(codes: Iterable[str], age: float | None, sex: Sex | None, outcome: Outcome) -> Profile:
    by_facet: dict[Facet | None, list[str]] = defaultdict(list)
    for code in sorted(codes):
        by_facet[facet_of(code)].append(code)
    diagnoses, medicines, procedures = (tuple(by_facet[facet]) for facet in CODE_FACETS)
    return Profile(diagnoses, medicines, procedures, age, sex, outcome == "hospice")


def _written(text: str, facets: Sequence[Facet]) -> set[str]:
    """The concepts of these facets that the text affirms, from each facet's own sections."""
    wanted = {kind for facet in facets for kind in _SECTIONS[facet]}
    headings = [heading for heading in find_headings(text) if heading.kind in wanted] if facets else []
    # A stay with no codes and no list of diagnoses is read whole. Otherwise no list means none.
    if "diagnoses" not in facets or any(heading.kind in _SECTIONS["diagnoses"] for heading in headings):
        text = "\n\n".join(text[heading.start : heading.end] for heading in headings)
    if not text:
        return set()
    return {
        code
        for sentence in read_chart(Record("", (Note("source", text),))).sentences()
        for mention in sentence.mentions
        if mention.affirmed and sentence.section != "allergies" and facet_of(mention.concept.id) in facets
        if not mention.historical or "chronic" in mention.concept.flags
        for code in lineage(mention.concept.id)
    }
