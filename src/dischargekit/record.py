"""One hospital stay as it was charted: who, the notes, and the coded entries."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

SectionKind = Literal[
    "other",
    "service",
    "allergies",
    "chief_complaint",
    "present_illness",
    "past_history",
    "family_history",
    "social_history",
    "exam",
    "results",
    "imaging",
    "consults",
    "procedures",
    "assessment",
    "course",
    "home_medicines",
    "hospital_medicines",
    "medicines",  # a list that does not say whether it is from before, during or after the stay
    "discharge_medicines",
    "admission_diagnoses",
    "diagnoses",
    "secondary_diagnoses",
    "disposition",
    "condition",
    "instructions",
    "plan",
    "activity",
    "diet",
    "care",
    "warnings",
    "follow_up",
    "pending",
    "addendum",
    "amendment",  # a reviewing clinician's order about one medicine; it overrides the rest of the chart
]
Outcome = Literal["home", "facility", "hospice", "against_advice", "died", "unknown"]
Sex = Literal["female", "male"]
Severity = Literal["blocking", "warning", "info"]


class Source(Struct, frozen=True, omit_defaults=True):
    """Characters [start, end) of a note, or of the entry at `path` in the file `note`."""

    note: str
    start: int
    end: int
    quote: str
    path: str = ""


class Finding(Struct, frozen=True):
    """Something that the clinician must decide or should know. `blocking` stops a signature."""

    kind: str
    severity: Severity
    message: str
    evidence: tuple[Source, ...] = ()
    medicine: str = ""  # the medicine in question, as `Medicine.name` has it
    draft_span: Source | None = None  # where in a checked text; its `note` is "instructions" or "course"


class Patient(Struct, frozen=True):
    name: str = ""
    id: str = ""
    birth_date: str = ""
    age: float | None = None  # years; 90 stands for any age over 89 in de-identified data
    sex: Sex | None = None

    @property
    def is_a_child(self) -> bool:
        return self.age is not None and self.age < 18


class Note(Struct, frozen=True):
    name: str
    text: str
    time: datetime | None = None  # local time, without a zone

    def source(self, start: int, end: int) -> Source:
        return Source(self.name, start, end, self.text[start:end])


class Code(Struct, frozen=True):
    system: Literal["icd9", "icd10", "icd9-procedure", "icd10-procedure", "snomed", "rxnorm", "other"]
    value: str


class Entry(Struct, frozen=True):
    """A coded entry or a row of a structured document, as text that is read like a line of its section.

    A medicine's text is its name and directions: "lisinopril 10 mg by mouth once a day".
    """

    section: SectionKind
    text: str
    file: str
    path: str
    status: Literal["active", "stopped", "paused", "possible", "refuted", "historical"] = "active"
    codes: tuple[Code, ...] = ()
    author: str = ""

    def source(self, start: int, end: int) -> Source:
        return Source(self.file, start, end, self.text[start:end], self.path)


class Record(Struct, frozen=True):
    admission_id: str
    notes: tuple[Note, ...] = ()  # oldest first
    entries: tuple[Entry, ...] = ()
    patient: Patient = Patient()
    outcome: Outcome = "unknown"  # from a coded disposition; otherwise the text is read for it
    findings: tuple[Finding, ...] = ()  # what the reader left out or chose
