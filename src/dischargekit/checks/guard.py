"""Makes a model's prose fit to print: what fails the check comes off, and the grounded writer fills in the rest."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import get_args

from msgspec.structs import replace

from dischargekit.checks.checker import Checker
from dischargekit.checks.claims import Claim, claim_of_text, read_claims
from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.reading import find_uses
from dischargekit.checks.omissions import says_all
from dischargekit.checks.own import OwnLines
from dischargekit.checks.report import Verdict
from dischargekit.checks.spelling import wording_findings
from dischargekit.checks.style import shape_findings
from dischargekit.checks.words import PATTERNS, courtesy_stems
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Document, DocumentKind, Part, Statement, Statements, english
from dischargekit.knowledge import Experience
from dischargekit.record import Finding
from dischargekit.wording.documents import SEVERITIES
from dischargekit.wording.phrasebook import say
from dischargekit.writers.fitting import TITLES
from dischargekit.writers.grounded.sheet import under_headings

# Lines that no paraphrase may replace: where the patient is going, the medicines, and when to get help.
BY_RULE: tuple[Part, ...] = ("opening", "medicines", "help", "transitions")
ORDERS: tuple[Part, ...] = ("home", "appointments", "tests")
SAME = 0.6  # of the weight of a sentence's words
MOSTLY_KNOWN = 0.75

Kept = tuple[Statement, Claim]


def _objection(claim: Claim, verdict: Verdict, faults: Sequence[Finding]) -> Finding | None:
    span = verdict.span
    own = [f for f in faults if f.draft_span and span.start <= f.draft_span.start < span.end]
    # Several orders in one sentence have no single source, so `_placed` decides what is merely unsupported.
    if found := [f for f in (*verdict.findings, *own) if (f.kind, f.severity) != ("unsupported", "info")]:
        return min(found, key=lambda finding: SEVERITIES.index(finding.severity))
    if verdict.directs_medicine or (claim.for_patient and claim.is_a_warning):
        return Finding("by_rule", "info", "Medicines and warning signs come from the chart and the library alone.")
    if not (claim.text[0].isupper() or claim.text[0].isdigit()) or not claim.text.endswith((".", ".)", "!")):
        return Finding("no_sentence", "info", "It is not a whole sentence.")
    return None


def _as_an_order(statement: Statement, claim: Claim, ground: Ground) -> Statement | None:
    """It must say all that some of the sheet's orders say, and little else. It takes their place and evidence."""
    said = [(order, line) for order, line in ground.sheet if order.part in ORDERS and says_all(line, claim, ground)]
    if not said:
        return None
    evidence = tuple(dict.fromkeys(source for order, _ in said for source in order.evidence))
    lines = [*(line for _, line in said), *(claim_of_text(source.quote) for source in evidence)]
    known, words = set().union(*(line.features for line in lines)), claim.stems - courtesy_stems()
    names_no_more = all(any(f"#{id_}" in known for id_ in named.ids) for named in claim.named)
    if not names_no_more or ground.weigh(words & known) < SAME * ground.weigh(words):
        return None
    return replace(statement, part=said[0][0].part, evidence=evidence, entry=said[0][0].entry)


def _placed(statement: Statement, claim: Claim, verdict: Verdict, ground: Ground) -> Statement | None:
    """Words in common with some passage are not enough for a model.

    A story must name something clinical, and have few words that the chart lacks.
    """
    if claim.for_patient and not (PATTERNS.asserts.search(claim.text) or PATTERNS.happened.search(claim.text)):
        return _as_an_order(statement, claim, ground)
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
        number, words = bisect_right(starts, verdict.span.start) - 1, claim.text
        if (claim.is_heading or claim.is_courtesy) and not any(f.severity != "info" for f in verdict.findings):
            continue  # the sheet has its own headings, and a greeting is no loss to report
        statement = prose[number]
        statement = statement if words == texts[number] else replace(statement, wording=english(words), gates=())
        why = _objection(claim, verdict, faults)
        if not why and (placed := _placed(statement, claim, verdict, checker.ground)):
            yield placed, claim
            continue
        why = why or Finding(
            "unsupported", "info", "It strays from the chart and the library, or says less than they do."
        )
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


def _repeats(claim: Claim, line: Claim) -> bool:
    has_its_figures = all(any(map(figure.is_the_same_as, line.figures)) for figure in claim.figures)
    return has_its_figures and claim.features - courtesy_stems() <= line.features


def _woven(kept: list[Kept], grounded: Document, checker: Checker, whole: bool) -> list[Statement]:
    """A model's line stands where the first grounded line that it replaces did, or else follows those of its part."""
    lines: list[Statement] = []
    placed: set[Claim] = set()
    fixed: list[Claim] = []
    for line in grounded.lines:
        statement, said = line.statement, claim_of_text(line.text)
        is_fixed = whole or statement.part in BY_RULE or statement.role != "text"
        rivals = (pair for pair in kept if says_all(said, pair[1], checker.ground))
        if is_fixed or not (rival := next(rivals, None)):
            lines.append(statement)
            fixed.append(said)
        elif rival[1] not in placed:
            lines.append(replace(rival[0], part=statement.part))
            placed.add(rival[1])
    told = {source for statement in lines if statement.origin != "model" for source in statement.evidence}
    news = [
        statement
        for statement, claim in kept
        if claim not in placed
        and not any(_repeats(claim, line) for line in fixed)
        and (claim.for_patient or told.isdisjoint(statement.evidence))
    ]
    # At the end of "problems" it would seem to be about the last of them.
    lines = [*(s for s in news if s.part == "problems"), *lines, *(s for s in news if s.part != "problems")]
    lines.sort(key=lambda statement: get_args(Part).index(statement.part))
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
