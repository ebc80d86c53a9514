"""Statements to documents, in one language."""

from collections.abc import Iterator

from dischargekit.draft import Document, Draft, Grid, Line, Medicine, Phrase, Statement, Statements, Wording
from dischargekit.record import Finding, Outcome, Patient
from dischargekit.wording.phrasebook import Untranslatable, joined, phrases, say

GRID_COLUMNS = ("medicine", "morning", "noon", "evening", "bedtime")
SEVERITIES = ("blocking", "warning", "info")


def _or_english(wording: Wording, language: str, child: bool) -> tuple[str, bool]:
    try:
        text, is_translated = joined(say(wording, language, child), language), True
    except Untranslatable:
        text, is_translated = say(wording, "en", child), False
    return " ".join(text.split()), is_translated


def _line(statement: Statement, language: str, child: bool) -> Line:
    text, is_translated = _or_english(statement.wording, language, child)
    in_english = _or_english(statement.wording, "en", child)[0] if language != "en" else ""
    return Line(text, statement, in_english, not is_translated)


def _grid(statements: Statements, language: str, child: bool) -> Grid | None:
    rows = tuple(
        (medicine.name, *(_or_english(dose, language, child)[0] for dose in medicine.daily))
        for medicine in statements.medicines
        if medicine.daily
    )
    columns = tuple(say(Phrase(f"sheet.grid_{column}"), language) for column in GRID_COLUMNS)
    return Grid(say(Phrase("sheet.grid"), language), columns, rows) if rows else None


def _medicines(statements: Statements, sheet: Document | None, child: bool) -> Iterator[Medicine]:
    in_english = {line.statement.medicine for line in sheet.lines if line.untranslated} if sheet else set()
    for medicine in statements.medicines:
        language = sheet.language if sheet and medicine.name not in in_english else "en"
        yield Medicine(
            medicine.name, medicine.action, _or_english(medicine.directions, language, child)[0], medicine.evidence
        )


def _interpreter_findings(sheet: Document | None) -> Iterator[Finding]:
    for line in sheet.lines if sheet else ():
        if line.untranslated:
            message = f'This line stays in English; ask an interpreter to explain it: "{line.text}"'
            yield Finding("needs_interpreter", "warning", message, line.statement.evidence, line.statement.medicine)


def put_into_words(
    statements: Statements, language: str, admission_id: str, patient: Patient, outcome: Outcome, writer: str
) -> Draft:
    """The sheet in `language`. The hospital course is for clinicians and stays in English."""
    phrases(language)
    child, sheet = patient.is_a_child, None
    if statements.instructions is not None:
        lines = tuple(_line(statement, language, child) for statement in statements.instructions)
        title = say(Phrase("sheet.instructions"), language, child)
        sheet = Document("instructions", language, title, lines, _grid(statements, language, child))
    course = Document("course", "en", "Brief Hospital Course", tuple(_line(s, "en", False) for s in statements.course))
    findings = sorted((*statements.findings, *_interpreter_findings(sheet)), key=lambda f: SEVERITIES.index(f.severity))
    medicines = tuple(_medicines(statements, sheet, child))
    return Draft(admission_id, patient, outcome, writer, sheet, course, medicines, tuple(findings), statements)


def in_language(draft: Draft, language: str) -> Draft:
    """The same statements in another language, without running the writer again."""
    return put_into_words(draft.statements, language, draft.admission_id, draft.patient, draft.outcome, draft.writer)
