"""A draft as finished words in every language. This is what is stored, edited and signed.

Typed statements are not stored: a later release's phrasebook would word them differently, or not at all.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import (
    Action,
    Document,
    DocumentKind,
    Draft,
    Grid,
    Line,
    Medicine,
    Origin,
    Part,
    Phrase,
    Signature,
    Statement,
    Statements,
    Words,
)
from dischargekit.errors import InputError
from dischargekit.record import Finding, Outcome, Patient, Source
from dischargekit.wording.documents import in_language
from dischargekit.wording.phrasebook import languages, say
from dischargekit.writers.grounded.sheet import SHEET_PARTS

Texts = dict[str, str]  # by language; English is always there


class WordedLine(Struct, frozen=True, omit_defaults=True):
    id: str  # follows from its words, so that an edit finds its line again in the next draft
    document: DocumentKind
    part: Part
    texts: Texts
    origin: Origin
    role: Literal["heading", "subheading", "text"] = "text"
    evidence: tuple[Source, ...] = ()
    entry: str = ""
    medicine: str = ""
    lead: str = ""  # "Changed: furosemide. ", which only an amendment of the chart may change
    author: str = ""  # who wrote it by hand


class WordedMedicine(Struct, frozen=True):
    name: str
    action: Action
    directions: Texts
    evidence: tuple[Source, ...]


class Comparison(Struct, frozen=True):
    """One medicine before and after the stay. `action` is None while nobody has said whether it goes on."""

    name: str
    home: str
    action: Action | None
    discharge: str
    evidence: tuple[Source, ...]


class Worded(Struct, frozen=True):
    admission_id: str
    patient: Patient
    outcome: Outcome
    writer: str
    diagnosis: str
    titles: dict[DocumentKind, Texts]  # a patient who died has no "instructions"
    lines: tuple[WordedLine, ...]
    grids: dict[str, Grid]
    medicines: tuple[WordedMedicine, ...]
    comparisons: tuple[Comparison, ...]
    findings: tuple[Finding, ...]

    @property
    def languages(self) -> list[str]:
        return list(self.titles.get("instructions", ["en"]))

    def printed(self, document: DocumentKind) -> list[WordedLine]:
        """Without emptied lines, or the sheet's headings that have nothing under them."""
        lines = [line for line in self.lines if line.document == document and line.texts["en"]]
        filled = {line.part for line in lines if line.role != "heading"}
        return [line for line in lines if line.part in filled]

    def text(self, document: DocumentKind) -> str:
        found = _document(self, document, "en")
        return found.text if found else ""


def short_hash(*parts: object) -> str:
    return sha256("\0".join(map(str, parts)).encode()).hexdigest()[:12]


def word(draft: Draft, facts: Facts) -> Worded:
    """`draft` is in English."""
    drafts = {language: draft if language == "en" else in_language(draft, language) for language in languages()}
    sheets = {language: other.instructions for language, other in drafts.items() if other.instructions}
    medicines = tuple(
        WordedMedicine(m.name, m.action, {key: d.medicines[at].directions for key, d in drafts.items()}, m.evidence)
        for at, m in enumerate(draft.medicines)
    )
    titles: dict[DocumentKind, Texts] = {"course": {"en": draft.hospital_course.title}}
    lines = list(_lines({"en": draft.hospital_course}, ()))
    if sheets:
        titles["instructions"] = {language: sheet.title for language, sheet in sheets.items()}
        lines = _with_every_heading(list(_lines(sheets, medicines)), draft.patient) + lines
    return Worded(
        draft.admission_id,
        draft.patient,
        draft.outcome,
        draft.writer,
        facts.diagnoses[0].passage.text if facts.diagnoses else "",
        titles,
        tuple(lines),
        {language: sheet.grid for language, sheet in sheets.items() if sheet.grid},
        medicines,
        tuple(_comparisons(facts, draft.medicines)) if sheets else (),
        draft.findings,
    )


def _lines(documents: dict[str, Document], medicines: tuple[WordedMedicine, ...]) -> Iterator[WordedLine]:
    seen: Counter[str] = Counter()
    kind = documents["en"].kind
    for at, line in enumerate(documents["en"].lines):
        said = line.statement
        seen[line.text] += 1
        directions = (m.directions["en"] for m in medicines if m.name == said.medicine and said.part == "medicines")
        yield WordedLine(
            short_hash(kind, said.part, line.text, seen[line.text]),
            kind,
            said.part,
            {key: d.lines[at].text for key, d in documents.items() if not d.lines[at].untranslated},
            said.origin,
            said.role,
            said.evidence,
            said.entry,
            said.medicine,
            next((line.text.partition(text)[0] for text in directions if text and text in line.text), ""),
        )


def _with_every_heading(lines: list[WordedLine], patient: Patient) -> list[WordedLine]:
    """So that a clinician can write under a heading for which the chart had nothing."""
    present = {line.part for line in lines}
    for part in SHEET_PARTS:
        if part not in present and part != "opening":
            texts = {language: say(Phrase(f"sheet.{part}"), language, patient.is_a_child) for language in languages()}
            lines.append(WordedLine(short_hash(part), "instructions", part, texts, "template", "heading"))
    return sorted(lines, key=lambda line: SHEET_PARTS.index(line.part))


def _comparisons(facts: Facts, medicines: tuple[Medicine, ...]) -> Iterator[Comparison]:
    def quoted(medicine: Medication | None) -> str:
        return " ".join(medicine.evidence[0].quote.split()) if medicine and medicine.evidence else ""

    found = facts.medicines
    for medicine in found.unexplained:
        yield Comparison(medicine.name, quoted(medicine), None, "", medicine.evidence)
    for listed in medicines:
        # A reconciled medicine cites the line of the home list that it was matched with.
        home = next((home for home in found.home if set(home.evidence) & set(listed.evidence)), None)
        yield Comparison(listed.name, quoted(home), listed.action, listed.directions, listed.evidence)


def _document(worded: Worded, kind: DocumentKind, language: str) -> Document | None:
    if kind not in worded.titles:
        return None
    lines = tuple(
        Line(
            line.texts.get(language, line.texts["en"]),
            Statement(line.part, Words(line.texts), line.origin, line.evidence, line.role, line.entry, line.medicine),
            line.texts["en"] if language != "en" else "",
            language not in line.texts,
        )
        for line in worded.printed(kind)
    )
    grid = worded.grids.get(language) if kind == "instructions" else None
    return Document(kind, language, worded.titles[kind][language], lines, grid)


def as_draft(worded: Worded, language: str, signature: Signature | None = None) -> Draft:
    """For printing: exactly the stored words."""
    if "instructions" in worded.titles and language not in worded.languages:
        raise InputError(f"no language {language!r}: choose from {', '.join(worded.languages)}")
    sheet, course = _document(worded, "instructions", language), _document(worded, "course", "en")
    assert course
    medicines = tuple(
        Medicine(m.name, m.action, m.directions.get(language, m.directions["en"]), m.evidence) for m in worded.medicines
    )
    statements = Statements(
        tuple(line.statement for line in sheet.lines) if sheet else None, tuple(line.statement for line in course.lines)
    )
    who = (worded.admission_id, worded.patient, worded.outcome, worded.writer)
    return Draft(*who, sheet, course, medicines, worded.findings, statements, signature)
