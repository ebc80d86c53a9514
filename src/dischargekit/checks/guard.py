"""Makes a model's prose fit to print: what fails the check comes off, and the grounded writer fills in the rest."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

from msgspec import structs

from dischargekit.checks.checker import Checker
from dischargekit.checks.claims import Claim, claim_of_text, read_claims
from dischargekit.checks.omissions import holds
from dischargekit.checks.own import OwnLines
from dischargekit.checks.report import Verdict
from dischargekit.checks.spelling import wording_findings
from dischargekit.checks.style import shape_findings
from dischargekit.checks.uses import find_uses
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Document, DocumentKind, Line, Part, Statement, Statements
from dischargekit.knowledge import Experience
from dischargekit.record import Finding
from dischargekit.wording.phrasebook import say
from dischargekit.writers.fitting import TITLES
from dischargekit.writers.grounded.sheet import under_headings

# Lines that no paraphrase may replace: where the patient is going, the medicines, and when to get help.
BY_RULE: tuple[Part, ...] = ("opening", "medicines", "help", "transitions")
FEWEST_WORDS = 4  # in a sentence that can stand on a line by itself


def _objection(verdict: Verdict, faults: Sequence[Finding]) -> Finding | None:
    span = verdict.span
    own = [f for f in faults if f.draft_span and span.start <= f.draft_span.start < span.end]
    if found := [*verdict.findings, *own]:
        return min(found, key=lambda finding: finding.severity != "blocking")
    if verdict.directs_medicine:
        return Finding("medicine_by_rule", "info", "Medicine directions come from the chart alone.")
    if not (verdict.support or verdict.entry) or len(span.quote.split()) < FEWEST_WORDS or span.quote[0].islower():
        return Finding("no_statement", "info", "It states nothing from the chart.")
    return None


def _sift(
    prose: Sequence[Statement], document: DocumentKind, checker: Checker
) -> Iterator[tuple[Statement, list[Claim]] | Finding]:
    """Each statement with its sentences, or why it comes off. A statement is read as a paragraph of its own."""
    texts = [" ".join(say(statement.wording).split()) for statement in prose]
    text = "\n\n".join(texts)
    claims = read_claims(text, document, OwnLines())
    for claim in claims:
        claim.lead = ""  # the sheet has its own headings, so each line must stand alone
    faults = [*shape_findings(claims), *wording_findings(text, document)]
    judged, start = (
        list(zip(claims, checker.verdicts(claims, find_uses(claims, checker.facts.medicines.medicines)), strict=True)),
        0,
    )
    for statement, words in zip(prose, texts, strict=True):
        own = [(claim, verdict) for claim, verdict in judged if start <= verdict.span.start < start + len(words)]
        start += len(words) + 2
        if why := next(filter(None, (_objection(verdict, faults) for _, verdict in own)), None):
            message = f'Taken off {TITLES[document]}: "{words}" {why.message}'
            yield Finding("model_text_removed", "info" if why.severity == "info" else "warning", message, why.evidence)
        elif own and not own[-1][0].is_heading:
            evidence = tuple(dict.fromkeys(verdict.support for _, verdict in own if verdict.support))
            entry = next((verdict.entry for _, verdict in own if verdict.entry), "")
            yield structs.replace(statement, evidence=evidence, entry=entry), [claim for claim, _ in own]


def objections(
    prose: Sequence[Statement], document: DocumentKind, facts: Facts, experience: Experience
) -> list[Finding]:
    """Why each statement that would come off does, the gravest first."""
    found = (found for found in _sift(prose, document, Checker(facts, experience)) if isinstance(found, Finding))
    return sorted(found, key=lambda finding: finding.severity == "info")


def _without_empty_headings(lines: list[Statement]) -> Iterator[Statement]:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.role != "heading" or (following and following.role != "heading"):
            yield line


def _woven(
    kept: list[tuple[Statement, list[Claim]]], grounded: Document, checker: Checker, whole: bool
) -> list[Statement]:
    """In each part the model's lines, then the grounded lines that say something more."""
    claims = [claim for _, own in kept for claim in own]

    def stays(line: Line) -> bool:
        statement = line.statement
        is_fixed = whole or statement.part in BY_RULE or statement.role != "text"
        return is_fixed or not holds(statement, claim_of_text(line.text), claims, checker.ground, wholly=True)

    fixed = [line for line in grounded.lines if stays(line)]
    said = [claim_of_text(line.text) for line in fixed]
    news = [statement for statement, own in kept if not any(all(c.features <= s.features for c in own) for s in said)]
    lines = [*news, *(line.statement for line in fixed)]
    lines.sort(key=lambda s: (get_args(Part).index(s.part), s.part in BY_RULE and s.origin == "model"))
    headed = (sorted(part, key=lambda s: s.role != "heading") for _, part in groupby(lines, lambda s: s.part))
    return list(_without_empty_headings([statement for part in headed for statement in part]))


def guarded(prose: Statements, checker: Checker, language: str) -> Statements:
    """A model writes English, so a sheet in another language keeps every line that can be translated."""
    grounded, findings = checker.grounded, list(prose.findings)

    def woven(statements: Sequence[Statement], document: Document, whole: bool) -> list[Statement]:
        sifted = list(_sift(statements, document.kind, checker))
        findings.extend(dict.fromkeys(found for found in sifted if isinstance(found, Finding)))
        return _woven([pair for pair in sifted if isinstance(pair, tuple)], document, checker, whole)

    sheet = None
    if grounded.instructions:
        sheet = under_headings(woven(prose.instructions or (), grounded.instructions, language != "en"), checker.facts)
    course = tuple(woven(prose.course, grounded.hospital_course, False))
    rules = grounded.statements
    return Statements(sheet, course, rules.medicines, (*rules.findings, *findings), prose.retrieved)
