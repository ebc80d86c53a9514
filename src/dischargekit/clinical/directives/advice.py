"""Orders that stand only in a consult or an earlier note. On any one subject, the later word wins."""

from collections.abc import Iterable, Iterator, Sequence

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.candidates import Candidate
from dischargekit.clinical.directives.standing import SaidBy
from dischargekit.clinical.directives.wordlists import PATTERNS, is_any
from dischargekit.clinical.facts import Directive


def _subjects(text: str) -> list[set[str]]:
    """From the most telling kind to the least: "No driving until hepatology agrees" is about driving."""
    terms = find_terms(text)
    return [
        {stem.lower() for stem in PATTERNS.daily_life.findall(text)},
        {term.concept.id for term in terms if term.concept.kind in ("test", "procedure")},
        {term.concept.id for term in terms if term.concept.kind in ("specialist", "device")},
        {text.lower()},
    ]


def with_advice_last(candidates: Iterable[Candidate], ordered: Sequence[Directive]) -> Iterator[Candidate]:
    """`ordered` is what the caller has made of the candidates so far."""
    advice = []
    for candidate in candidates:
        if candidate.said_by is SaidBy.ADVICE:
            advice.append(candidate)
        else:
            yield candidate
    covered: set[str] = set()
    read = 0
    for candidate in reversed(advice):
        for text in {directive.passage.text for directive in ordered[read:]}:
            covered.update(*_subjects(text))
        read, text = len(ordered), candidate.passage.text
        is_a_warning = any(is_any(text, kind) for kind in ("warning", "emergency", "safety_net"))  # it adds to others
        if covered.isdisjoint([text.lower()] if is_a_warning else next(filter(None, _subjects(text)))):
            yield candidate
