"""The one vocabulary: every concept, the terms that name it, and its plain wordings.

The schema of the files in data/lexicon is in data/lexicon/README.md.
"""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from dischargekit.datafiles import load_tsv

DATA = Path(__file__).parent / "data"
ConceptKind = Literal[
    "condition", "symptom", "procedure", "test", "device", "specialist", "site", "medicine", "medicine_class"
]
FILES: dict[str, ConceptKind] = {
    "conditions": "condition",
    "symptoms": "symptom",
    "procedures": "procedure",
    "tests": "test",
    "devices": "device",
    "specialists": "specialist",
    "sites": "site",
    "medicines": "medicine",
    "medicine_classes": "medicine_class",
}
LIST_COLUMNS = ("terms", "brands", "is_a", "ingredients", "flags", "icd9", "icd10")


class Concept(Struct, frozen=True, eq=False):
    id: str
    kind: ConceptKind
    name: str
    plain: dict[str, str]  # by language
    meaning: dict[str, str]  # by language: a sentence that explains it, where there is one
    route: str
    terms: tuple[str, ...]
    brands: tuple[str, ...]
    is_a: tuple[str, ...]
    ingredients: tuple[str, ...]
    flags: tuple[str, ...]
    icd9: tuple[str, ...]
    icd10: tuple[str, ...]


def _concept(row: dict[str, str], kind: ConceptKind) -> Concept:
    plain = {column[6:]: text for column, text in row.items() if text and column.startswith("plain_")}
    meaning = {column[8:]: text for column, text in row.items() if text and column.startswith("meaning_")}
    lists = (tuple(row[column].split(";")) if row.get(column) else () for column in LIST_COLUMNS)
    return Concept(row["id"], kind, row["name"], plain, meaning, row.get("route", ""), *lists)


@cache
def concepts() -> dict[str, Concept]:
    return {
        row["id"]: _concept(row, kind)
        for name, kind in FILES.items()
        for row in load_tsv(DATA / "lexicon" / f"{name}.tsv")
    }


@cache
def lineage(concept_id: str) -> frozenset[str]:
    """The concept and all that it is a kind of or, for a combination medicine, contains."""
    concept = concepts()[concept_id]
    return frozenset({concept_id}).union(*map(lineage, concept.is_a + concept.ingredients))
