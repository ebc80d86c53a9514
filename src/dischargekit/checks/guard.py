"""Makes a model's prose safe to print: the rule-made lines stay, and only checked sentences join them."""

from msgspec import structs

from dischargekit.checks import check
from dischargekit.clinical.facts import Facts
from dischargekit.draft import DocumentKind, Statement, Statements
from dischargekit.record import Finding
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.sheet import under_headings


def guarded(prose: Statements, grounded: Statements, facts: Facts) -> Statements:
    findings = [*grounded.findings, *prose.findings]

    def sifted(statements: tuple[Statement, ...], document: DocumentKind) -> list[Statement]:
        kept = []
        for statement in statements:
            text = say(statement.wording)
            verdicts = check(text, facts, document).verdicts
            if verdicts and all(verdict.support and not verdict.findings for verdict in verdicts):
                kept.append(structs.replace(statement, evidence=tuple(v.support for v in verdicts if v.support)))
            else:
                findings.append(Finding("model_text_removed", "warning", f'Taken off the draft: "{text}"'))
        return kept

    sheet = None
    if grounded.instructions is not None:
        sheet = under_headings((*sifted(prose.instructions or (), "instructions"), *grounded.instructions), facts)
    course = (*sifted(prose.course, "course"), *grounded.course)
    return Statements(sheet, course, grounded.medicines, tuple(findings), prose.retrieved)
