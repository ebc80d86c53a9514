"""Checks any text against the chart: which lines to distrust, and what is missing."""

from dischargekit.checks.report import Report, Verdict
from dischargekit.checks.words import stems
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.lines import find_wrap, split_items, split_sentences
from dischargekit.draft import DocumentKind
from dischargekit.record import Finding, Note

__all__ = ["Report", "Verdict", "check"]


def check(text: str, facts: Facts, document: DocumentKind = "instructions") -> Report:
    note, charted = Note(document, text), [(stems(s.passage.text), s.passage) for s in facts.chart.sentences()]
    known = {code for s in facts.chart.sentences() for m in s.mentions for code in lineage(m.concept.id)}
    verdicts = []
    for _, first, last in split_items(text, 0, len(text), find_wrap(text), False):
        for start, end in split_sentences(text[first:last]):
            span = note.source(first + start, first + end)
            words = stems(span.quote)
            shared, best = max(((len(words & own), p) for own, p in charted), key=lambda x: x[0], default=(0, None))
            findings = tuple(
                Finding("unlisted_medicine", "blocking", f"The chart does not name {t.concept.name}.", draft_span=span)
                for t in find_terms(span.quote)
                if t.concept.kind == "medicine" and t.concept.id not in known
            )
            verdicts.append(
                Verdict(span, best.source() if best and 2 * shared > len(words) else None, findings=findings)
            )
    named = {term.concept for term in find_terms(text)}
    omissions = [
        Finding("omitted_medicine", "blocking", f"The text leaves out {m.name}.", m.evidence, m.name)
        for m in facts.medicines.medicines
        if document == "instructions" and m.concept and m.concept not in named
    ]
    return Report((*(f for verdict in verdicts for f in verdict.findings), *omissions), tuple(verdicts))
