"""Faults that show in the letters alone: unsafe abbreviations, shorthand and placeholders."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from dischargekit.checks.words import PATTERNS
from dischargekit.draft import DocumentKind, Statements, holds_charted_words
from dischargekit.record import Finding, Note, Source
from dischargekit.wording.phrasebook import say

ADVICE = {
    "unsafe_abbreviation": "is easily misread. Write it out.",
    "placeholder": "was never filled in.",
    "shorthand": "is shorthand that a patient may not know. Write it out.",
}


def wording_findings(text: str, document: DocumentKind, charted: Sequence[Source] = ()) -> Iterator[Finding]:
    """They block a patient's sheet, except in the `charted` spans, whose words are the chart's own."""
    note, for_patient = Note(document, text), document == "instructions"
    for kind, advice in ADVICE.items():
        for match in getattr(PATTERNS, kind).finditer(text) if for_patient or kind != "shorthand" else ():
            is_charted = any(span.start <= match.start() < span.end for span in charted)
            blocks = for_patient and kind != "shorthand" and not is_charted
            span = note.source(*match.span())
            yield Finding(kind, "blocking" if blocks else "warning", f'"{match[0]}" {advice}', draft_span=span)


def with_sheet_checked(statements: Statements) -> Statements:
    """The grounded writer's facts are the checker's own, so only words that it carried over can be at fault."""
    found = []
    for line in (line for line in statements.instructions or () if holds_charted_words(line.wording)):
        text = say(line.wording)
        faults = (f for f in wording_findings(text, "instructions") if f.kind != "placeholder")
        found += [
            Finding(fault.kind, "warning", f'{fault.message} It is in: "{text}"', line.evidence) for fault in faults
        ]
    return structs.replace(statements, findings=(*statements.findings, *found))
