"""Makes a model's prose fit to print: what fails the check comes off, and the grounded writer fills in the rest."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import get_args

from msgspec.structs import replace

from dischargekit.checks.checker import Checker
from dischargekit.checks.claims import Claim, claim_of_text, read_claims
from dischargekit.checks.ground import Ground
from dischargekit.checks.omissions import holds
from dischargekit.checks.own import OwnLines
from dischargekit.checks.report import Verdict
from dischargekit.checks.spelling import wording_findings
from dischargekit.checks.style import shape_findings
from dischargekit.checks.uses import find_uses
from dischargekit.checks.words import PATTERNS, courtesy_stems
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Document, DocumentKind, Line, Part, Statement, Statements, english
from dischargekit.knowledge import Experience
from dischargekit.record import Finding
from dischargekit.wording.documents import SEVERITIES
from dischargekit.wording.phrasebook import say
from dischargekit.writers.fitting import TITLES
from dischargekit.writers.grounded.sheet import under_headings

# Lines that no paraphrase may replace: where the patient is going, the medicines, and when to get help.
BY_RULE: tuple[Part, ...] = ("opening", "medicines", "help", "transitions")
SAME = 0.6  # of the weight of a sentence's words
MOSTLY_KNOWN = 0.75

Kept = tuple[Statement, Claim]


def _objection(claim: Claim, verdict: Verdict, faults: Sequence[Finding]) -> Finding | None:
    span = verdict.span
    own = [f for f in faults if f.draft_span and span.start <= f.draft_span.start < span.end]
    if found := [*verdict.findings, *own]:
        return min(found, key=lambda finding: SEVERITIES.index(finding.severity))
    if verdict.directs_medicine or (claim.for_patient and claim.is_a_warning):
        return Finding("by_rule", "info", "Medicines and warning signs come from the chart and the library alone.")
    if not (claim.text[0].isupper() or claim.text[0].isdigit()) or not claim.text.endswith((".", ".)", "!")):
        return Finding("no_sentence", "info", "It is not a whole sentence.")
    return None


def _placed(statement: Statement, claim: Claim, verdict: Verdict, ground: Ground) -> Statement | None:
    """Words in common with some passage are not enough for a model.

    An order must say what one of the sheet's orders says, and takes its place and evidence. A story must
    name something clinical, and have few words that the chart lacks.
    """
    if claim.for_patient and not (PATTERNS.asserts.search(claim.text) or PATTERNS.happened.search(claim.text)):
        words = claim.stems - courtesy_stems()
        orders = [
            (ground.weigh(words & line.stems), order)
            for order, line in ground.sheet
            if order.part not in BY_RULE and all(n.ids & line.ids for n in claim.named)
        ]
        shared, order = max(orders, key=lambda pair: pair[0], default=(0.0, statement))
        is_the_same = bool(words) and shared >= SAME * ground.weigh(words)
        return replace(statement, part=order.part, evidence=order.evidence, entry=order.entry) if is_the_same else None
    is_clinical = any(named.kind != "site" for named in claim.named) or (not claim.for_patient and len(claim.stems) > 2)
    support = ground.support(claim)
    is_charted = support.known >= MOSTLY_KNOWN and (support.score >= SAME or not claim.for_patient)
    if not (verdict.support and is_clinical and is_charted):
        return None
    is_misplaced = claim.for_patient and statement.part not in ("why", "done")
    return replace(statement, part="done" if is_misplaced else statement.part, evidence=(verdict.support,))


def _sift(prose: Sequence[Statement], document: DocumentKind, checker: Checker) -> Iterator[Kept | Finding]:
    """Each sentence as a statement of its own, or why it comes off."""
    texts = [" ".join(say(statement.wording).split()) for statement in prose]
    text, starts = "\n\n".join(texts), list(accumulate((len(words) + 2 for words in texts), initial=0))
    claims = read_claims(text, document, OwnLines())
    for claim in claims:
        claim.lead = ""  # the sheet has its own headings, so each line must stand alone
    faults = [*shape_findings(claims), *wording_findings(text, document)]
    verdicts = checker.verdicts(claims, find_uses(claims, checker.facts.medicines.medicines))
    for claim, verdict in zip(claims, verdicts, strict=True):
        number, words = bisect_right(starts, verdict.span.start) - 1, " ".join(claim.text.split())
        statement = prose[number]
        statement = statement if words == texts[number] else replace(statement, wording=english(words), gates=())
        why = _objection(claim, verdict, faults)
        if not why and (placed := _placed(statement, claim, verdict, checker.ground)):
            yield placed, claim
            continue
        why = why or Finding("unsupported", "info", "Neither the chart nor the library says quite this.")
        message = f'Taken off {TITLES[document]}: "{words}" {why.message}'
        yield Finding("model_text_removed", "info" if why.severity == "info" else "warning", message, why.evidence)


def objections(
    prose: Sequence[Statement], document: DocumentKind, facts: Facts, experience: Experience
) -> list[Finding]:
    """Why each sentence that would come off does, the gravest first."""
    found = (found for found in _sift(prose, document, Checker(facts, experience)) if isinstance(found, Finding))
    return sorted(found, key=lambda finding: finding.severity == "info")


def _without_empty_headings(lines: list[Statement]) -> Iterator[Statement]:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.role != "heading" or (following and following.role != "heading"):
            yield line


def _woven(kept: list[Kept], grounded: Document, checker: Checker, whole: bool) -> list[Statement]:
    """In each part the model's lines, then the grounded lines that say something more."""
    claims = [claim for _, claim in kept]

    def stays(line: Line) -> bool:
        statement = line.statement
        is_fixed = whole or statement.part in BY_RULE or statement.role != "text"
        return is_fixed or not holds(statement, claim_of_text(line.text), claims, checker.ground, wholly=True)

    fixed = [line for line in grounded.lines if stays(line)]
    said = [claim_of_text(line.text) for line in fixed]
    news = [statement for statement, claim in kept if not any(claim.features <= line.features for line in said)]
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
