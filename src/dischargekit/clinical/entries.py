"""The entries of a list of diagnoses or procedures."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from dischargekit.clinical.chart import Item, Section, Sentence
from dischargekit.clinical.facts import Problem
from dischargekit.clinical.patterns import PATTERNS

FINDINGS = ("condition", "symptom")
NEAR_THE_START = 12  # characters


def _is_an_order(item: Item) -> bool:
    """Medicine orders that follow a list with no heading of their own end it."""
    first = next((mention for sentence in item.sentences for mention in sentence.mentions), None)
    has_a_dose = first and first.concept.kind == "medicine" and PATTERNS.dose_or_column.search(item.passage.text)
    return bool(has_a_dose or PATTERNS.orders_begin.match(item.passage.text))


def _opens_with_a_procedure(sentence: Sentence) -> bool:
    return any(m.concept.kind == "procedure" and m.start < NEAR_THE_START for m in sentence.mentions[:1])


def _naming_sentences(section: Section, item: Item) -> list[Sentence]:
    first, *later = item.sentences
    # "Procedure: X" on one line is followed by the report's own lines.
    if section.kind == "procedures" and section.is_one_line and not item.marker and item is not section.items[0]:
        return [first] if _opens_with_a_procedure(first) else []
    # After its first sentence, an entry goes on to comment; an unknown term there is no new problem.
    kinds = () if item.marker else (*FINDINGS, "procedure")
    return [first, *(sentence for sentence in later if any(m.concept.kind in kinds for m in sentence.mentions))]


def listed(sections: Iterable[Section], main: bool) -> Iterator[Problem]:
    """A sentence that lists several problems is cut at its semicolons."""
    for section in sections:
        for item in (*section.items[:1], *takewhile(lambda item: not _is_an_order(item), section.items[1:])):
            for sentence in _naming_sentences(section, item) if item.sentences else ():
                for part in re.finditer(r"[^;\s][^;]*", sentence.passage.text):
                    if not PATTERNS.says_nothing.search(part[0]):
                        inside = tuple(m for m in sentence.mentions if part.start() <= m.start < part.end())
                        yield Problem(sentence.passage.cut(*part.span()), inside, main)
