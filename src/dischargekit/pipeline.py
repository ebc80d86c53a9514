"""Read, understand, retrieve, write, check: the steps in order."""

from pathlib import Path

from dischargekit import checks
from dischargekit.checks.spelling import with_sheet_checked
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.understand import understand
from dischargekit.draft import DocumentKind, Draft, Statement
from dischargekit.errors import InputError
from dischargekit.knowledge.library import Library
from dischargekit.record import Record
from dischargekit.wording.documents import put_into_words
from dischargekit.wording.phrasebook import phrases, say
from dischargekit.writers.base import Writer
from dischargekit.writers.grounded.writer import GroundedWriter

CLINICAL_KINDS = {"condition", "procedure", "medicine"}
TELLING_SECTIONS = {"diagnoses", "admission_diagnoses", "discharge_medicines", "chief_complaint"}


def load_writer(name: str | Path) -> Writer:
    if name == "grounded":
        return GroundedWriter()
    if "://" in str(name):
        from dischargekit.checks.guard import objections
        from dischargekit.writers.served.writer import ServedWriter

        return ServedWriter(str(name), objections)
    if not Path(name).is_dir():
        raise InputError(f'no writer {str(name)!r}: give "grounded", a folder that `train` made, or a server\'s URL')
    from dischargekit import models

    return models.load_writer(name)


def require_a_chart(facts: Facts) -> None:
    kinds = {section.kind for section in facts.chart.sections} - {"other", "plan", "instructions", "present_illness"}
    clinical = {m.concept.id for s in facts.chart.sentences() for m in s.mentions if m.concept.kind in CLINICAL_KINDS}
    if not (facts.record.entries or kinds & TELLING_SECTIONS or (kinds and clinical) or len(clinical) >= 2):
        raise InputError(f"{facts.record.admission_id} does not look like a clinical record")


def facts_of(record: Record) -> Facts:
    facts = understand(record)
    require_a_chart(facts)
    return facts


class Drafter:
    """Loads a writer and a library once, then drafts any number of stays."""

    def __init__(self, writer: Writer | str | Path = "grounded", library: str | Path | None = None, lang: str = "en"):
        phrases(lang)  # an unknown language fails before a model is loaded
        self.lang = lang
        self.writer = load_writer(writer) if isinstance(writer, str | Path) else writer
        self.library = Library.open(Path(library)) if library else Library.starter()

    def draft(self, record: Record) -> Draft:
        return self.draft_facts(facts_of(record))

    def draft_facts(self, facts: Facts) -> Draft:
        experience = self.library.consult(facts, self.lang)
        statements = self.writer.write(facts, experience)
        if isinstance(self.writer, GroundedWriter):
            statements = with_sheet_checked(statements)
        else:
            from dischargekit.checks.guard import guarded

            statements = guarded(statements, checks.Checker(facts, experience), self.lang)
        return put_into_words(
            statements, self.lang, facts.record.admission_id, facts.patient, facts.outcome, self.writer.name
        )

    def raw(self, facts: Facts) -> dict[DocumentKind, str]:
        """The writer's own text for each document that it writes, unchecked: for research, never for a patient."""
        written = self.writer.write(facts, self.library.consult(facts, self.lang))
        documents: dict[DocumentKind, tuple[Statement, ...] | None] = {
            "instructions": written.instructions,
            "course": written.course,
        }
        return {kind: "\n".join(say(line.wording) for line in lines) for kind, lines in documents.items() if lines}

    def check(self, text: str, facts: Facts, document: DocumentKind = "instructions") -> checks.Report:
        return checks.Checker(facts, self.library.consult(facts)).check(text, document)
