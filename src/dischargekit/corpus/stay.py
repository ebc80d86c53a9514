"""One training pair: a past stay's chart, its codes, and the documents that ended it."""

import hashlib
from typing import Literal, get_args

from msgspec import Struct

from dischargekit.draft import DocumentKind
from dischargekit.record import Code, Entry, Note, Outcome, Patient, Record, Sex

Split = Literal["train", "valid", "test"]

SPLITS: tuple[Split, ...] = get_args(Split)
DOCUMENTS: tuple[DocumentKind, ...] = get_args(DocumentKind)


class Stay(Struct, frozen=True, kw_only=True):
    id: str
    patient: str
    split: Split
    source: str  # the chart, without the targets
    instructions: str = ""  # a target is empty where the stay has none
    course: str = ""
    radiology: str = ""  # the latest report; it is not part of `source`
    diagnoses: tuple[Code, ...] = ()  # undotted, the principal one first
    procedures: tuple[Code, ...] = ()
    medicines: tuple[str, ...] = ()  # lower-case names ordered during the stay; not a discharge list
    age: float | None = None
    sex: Sex | None = None
    outcome: Outcome = "unknown"

    def target(self, document: DocumentKind) -> str:
        return self.instructions if document == "instructions" else self.course

    def record(self, *, coded: bool = True) -> Record:
        """The chart as `draft` reads it. Without `coded` it is as on the day of discharge, before billing."""
        notes = tuple(
            Note(name, text) for name, text in (("radiology", self.radiology), ("source", self.source)) if text
        )
        # Billing codes carry no text: they guide retrieval, and no sentence may cite them.
        entries = [
            Entry("other", "", "corpus", path, codes=codes)
            for path, codes in (("diagnoses", self.diagnoses), ("procedures", self.procedures))
            if codes
        ]
        entries += [Entry("hospital_medicines", name, "corpus", "medicines") for name in self.medicines]
        patient = Patient(id=self.patient, age=self.age, sex=self.sex)
        return Record(self.id, notes, tuple(entries) if coded else (), patient, self.outcome)


def draw(key: str, seed: int = 0) -> float:
    """A number in [0, 1) that depends on nothing else: not on the order of rows, nor on the other rows."""
    return int.from_bytes(hashlib.blake2b(f"{seed}:{key}".encode(), digest_size=6).digest()) / 2**48


def split_of(patient: str, seed: int = 0) -> Split:
    """80/10/10 by patient. A patient keeps their split when the data grows."""
    return split_at(draw(patient, seed))


def split_at(place: float) -> Split:
    return "train" if place < 0.8 else "valid" if place < 0.9 else "test"
