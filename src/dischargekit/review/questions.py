"""The findings that stand against the text as it now reads: the draft's own, and those that edits raise."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from dischargekit import pipeline
from dischargekit.checks import Checker
from dischargekit.draft import DocumentKind
from dischargekit.knowledge.library import Library
from dischargekit.record import Finding, Record, Severity
from dischargekit.review.edits import Edits, off_the_grid, revised
from dischargekit.review.worded import Worded, WordedLine, short_hash
from dischargekit.wording.documents import SEVERITIES

NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Question(Struct, frozen=True):
    key: str  # changes with the finding, its evidence and its line, so an override covers only what was seen
    finding: Finding
    line: str = ""


# Each pause in typing is checked, so the charts in hand are kept understood.
facts_of = lru_cache(maxsize=64)(pipeline.facts_of)


@lru_cache(maxsize=64)
def _checker(library: Library, record: Record) -> Checker:
    return Checker(facts := facts_of(record), library.consult(facts))


@lru_cache(maxsize=256)
def _checked(library: Library, record: Record, text: str, document: DocumentKind) -> tuple[Finding, ...]:
    return _checker(library, record).check(text, document).findings


def forget_charts() -> None:
    for cached in (facts_of, _checker, _checked):
        cached.cache_clear()


def _question(finding: Finding, line: WordedLine | None = None) -> Question:
    quotes = [source.quote for source in finding.evidence]
    key = short_hash(finding.kind, finding.message, *quotes, *(line.texts.values() if line else ()))
    return Question(key, finding, line.id if line else "")


def _line_at(worded: Worded, finding: Finding) -> WordedLine | None:
    """The line that a finding points to: by its place if the quote is there, else by the quote."""
    span = finding.draft_span
    if not span:
        return None
    document: DocumentKind = "course" if span.note == "course" else "instructions"
    lines, text = worded.printed(document), worded.text(document)
    if text[span.start : span.end] == span.quote:
        return lines[min(len([row for row in text[: span.start + 1].split("\n") if row]), len(lines)) - 1]
    return next((line for line in lines if span.quote in line.texts["en"]), None)


def _line_carried_over(worded: Worded, finding: Finding) -> WordedLine | None:
    """The line that a warning quotes. One that blocks is left to stand, however its line is rewritten."""
    if (finding.kind, finding.severity) != ("carried_over", "warning"):
        return None
    quoted = finding.message.partition('"')[2].rstrip('".').lower()
    lines = (line for line in worded.printed("instructions") if set(line.evidence) & set(finding.evidence))
    return next((line for line in lines if quoted in line.texts["en"].lower()), None)


def _gist(finding: Finding) -> tuple[str, str, str]:
    return finding.kind, finding.message, finding.draft_span.quote if finding.draft_span else ""


def _from_the_checker(library: Library, record: Record, draft: Worded, now: Worded) -> Iterator[Question]:
    """The pipeline has reported on the drafted text, so only what the edits change is news."""
    settled = set()
    for document in draft.titles:
        drafted, text = draft.text(document), now.text(document)
        if text == drafted:
            continue
        before = set(map(_gist, _checked(library, record, drafted, document)))
        after = _checked(library, record, text, document)
        settled |= before - set(map(_gist, after))
        for finding in after:
            line = _line_at(now, finding)
            if (line and line.author) or _gist(finding) not in before:
                yield _question(finding, line)
    rewritten = {line.id for line in now.lines if line.author}
    for finding in draft.findings:
        line = _line_at(draft, finding) or _line_carried_over(draft, finding)
        if _gist(finding) not in settled and not (line and line.id in rewritten):
            yield _question(finding, line)


def _about_edits(draft: Worded, now: Worded, edits: Edits) -> Iterator[Question]:
    def ask(kind: str, severity: Severity, message: str) -> Question:
        return _question(Finding(kind, severity, message, line.evidence[1:], line.medicine), line)

    drafted = {line.id: line for line in draft.lines}
    for line in now.lines:
        if not (edit := edits.get(line.id)):
            continue
        if edit.text and edit.was is not None and line.id not in drafted:
            message = (
                f'The chart changed after this line was edited. It was drafted as "{edit.was}" Does it still hold?'
            )
            yield ask("stale_edit", "blocking", message)
        if not edit.text and line.medicine and line.part == "medicines":
            yield ask("medicine_removed", "blocking", f"The line for {line.medicine} was taken off the sheet.")
        if not edit.text or line.document != "instructions":
            continue
        for language in now.languages:
            typed = edit.translations.get(language)
            if language in line.texts and typed and typed.of == edit.text:
                # The checker reads English only, so a person must vouch for whatever could be a dose.
                agree = sorted(NUMBER.findall(typed.text)) == sorted(NUMBER.findall(edit.text))
                why = "was written by hand and is not checked" if agree else "has other numbers than the English"
                message = f'This translation {why}. Confirm that "{typed.text}" says "{edit.text}"'
                yield ask(
                    "edited_translation", "warning" if agree and line.part != "medicines" else "blocking", message
                )
    for name in off_the_grid(draft, edits):
        message = f"Directions for {name} were written by hand, so it is left off the daily schedule."
        yield _question(Finding("off_the_schedule", "warning", message, medicine=name))


def _untranslated(now: Worded) -> Iterator[Question]:
    for line in now.printed("instructions"):
        if not line.texts.keys() >= set(now.languages):
            message = f'On a translated sheet this stays in English, marked for an interpreter: "{line.texts["en"]}"'
            yield _question(Finding("needs_interpreter", "info", message), line)


def questions(library: Library, record: Record, draft: Worded, edits: Edits) -> tuple[Question, ...]:
    """The gravest first."""
    now = revised(draft, edits)
    asked = (*_from_the_checker(library, record, draft, now), *_about_edits(draft, now, edits), *_untranslated(now))
    found = {question.key: question for question in asked}
    return tuple(sorted(found.values(), key=lambda question: SEVERITIES.index(question.finding.severity)))
