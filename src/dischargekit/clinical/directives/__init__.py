"""What the patient is to do after the stay, wherever in the chart it stands.

A sentence is recast only if rules account for every word of it. Otherwise it is carried over and flagged.
"""

from collections.abc import Iterator

from dischargekit.clinical.chart import Chart, Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.dates import date_order
from dischargekit.clinical.directives.advice import with_advice_last
from dischargekit.clinical.directives.candidates import Candidate, candidates
from dischargekit.clinical.directives.carrying import carry_over, gives_a_dose
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.joining import add
from dischargekit.clinical.directives.spelling import respell
from dischargekit.clinical.directives.splitting import clauses
from dischargekit.clinical.directives.standing import SaidBy
from dischargekit.clinical.directives.voice import is_narrative
from dischargekit.clinical.directives.wordlists import is_any, looks_like_an_order
from dischargekit.clinical.facts import Directive
from dischargekit.clinical.lexicon import lineage
from dischargekit.draft import holds_charted_words
from dischargekit.record import Finding, Severity, Source

LONGEST_SENTENCE = 1_000  # characters; anything longer is no single order


def _unaccounted(text: str, passage: Passage) -> Finding:
    return Finding(
        "unaccounted_text", "warning", f'Ordered in the chart but not on the sheet: "{text}"', (passage.source(),)
    )


def _carried_over(text: str, passage: Passage, severity: Severity) -> Finding:
    message = f'Carried over in the clinician\'s words; check that the patient can follow it: "{text}"'
    return Finding("carried_over", severity, message, (passage.source(),))


def _may_be_an_order(text: str, candidate: Candidate) -> bool:
    if candidate.said_by in (SaidBy.ASIDE, SaidBy.ADVICE):
        return candidate.said_by is SaidBy.ADVICE and is_any(text, "safety_net")
    return gives_a_dose(text) or (is_any(text, "timed") and looks_like_an_order(text) and not is_narrative(text))


def _forgotten(recommended: list[Passage], directives: list[Directive]) -> Iterator[Finding]:
    """A test or visit that an earlier note asks for and that no line of the sheet names."""
    named = (term for directive in directives if recommended for term in find_terms(directive.passage.text))
    ordered = {id_ for term in named for id_ in lineage(term.concept.id)}
    for passage in {passage.text: passage for passage in recommended}.values():
        asked = {
            t.concept.id for t in find_terms(passage.text) if t.concept.kind in ("test", "procedure", "specialist")
        }
        if asked - ordered:
            message = f'An earlier note asks for this, and the sheet does not have it: "{passage.text}"'
            yield Finding("unaccounted_text", "warning", message, (passage.source(),))


def find_directives(chart: Chart, accounted: tuple[Source, ...], child: bool) -> tuple[list[Directive], list[Finding]]:
    """`accounted` is what the medicine facts already cover."""
    voice = Voice(child, date_order(chart))
    directives: list[Directive] = []
    findings: list[Finding] = []
    recommended: list[Passage] = []
    for candidate in with_advice_last(candidates(chart, accounted), directives):
        passage = candidate.passage
        if len(passage.text) > LONGEST_SENTENCE:
            findings.append(_unaccounted(f"{passage.text[:80]}…", passage))
            continue
        for text, found in clauses(respell(passage.text), candidate, voice):
            if found:
                for kind, wording in found:
                    if candidate.admits(kind):
                        add(directives, Directive(kind, wording, passage))
                        if holds_charted_words(wording):
                            findings.append(_carried_over(text, passage, "info"))
            elif directive := carry_over(text, candidate, voice):
                add(directives, directive)
                findings.append(_carried_over(text, passage, "warning"))
            elif candidate.is_a_recommendation:
                recommended.append(passage)
            elif candidate.is_an_order or _may_be_an_order(text, candidate):
                findings.append(_unaccounted(text, passage))
    return directives, list(dict.fromkeys((*findings, *_forgotten(recommended, directives))))
