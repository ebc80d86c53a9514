"""Finds the lexicon's concepts in text, and what the words around each say of it."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.context import find_cues, qualify, side_of
from dischargekit.clinical.lexicon import DATA, Concept, concepts
from dischargekit.clinical.terms import PhraseIndex, Tokens, tokenise
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import SectionKind

SENSE_WINDOW = 60  # characters on each side of an ambiguous term that decide its meaning


class Sense(Rule):
    """`concept` is what an ambiguous term means where `when` matches; the term stands in the text as "@"."""

    concept: str
    when: str
    examples: dict[str, bool]


class Term(Struct, frozen=True):
    concept: Concept
    start: int
    end: int


@cache
def senses() -> dict[str, list[Sense]]:
    return load_yaml(DATA / "senses.yaml", dict[str, list[Sense]])


@cache
def _index() -> PhraseIndex[tuple[str, Concept]]:
    terms = [(term, c) for c in concepts().values() for term in (c.name, *c.terms, *c.brands)]
    terms.sort(key=lambda pair: not pair[0].endswith("?"))  # a sense that fits beats the default one
    return PhraseIndex(((term.removesuffix("?"), (term, concept)) for term, concept in terms), plurals=True)


def _fits(term: str, concept: Concept, text: str, start: int, end: int) -> bool:
    spelling = term.removesuffix("?")
    is_an_initialism = len(spelling) <= 4 and sum(map(str.isupper, spelling)) >= 2
    if is_an_initialism and text[start:end].removesuffix("s") not in (spelling.removesuffix("s"), spelling.upper()):
        return False
    if spelling == term:
        return True
    around = f"{text[max(start - SENSE_WINDOW, 0) : start]}@{text[end : end + SENSE_WINDOW]}"
    meant = next((s.concept for s in senses().get(spelling.lower(), ()) if re.search(s.when, around, re.I)), None)
    return meant == concept.id


def _matches(text: str, tokens: Tokens) -> Iterator[tuple[int, int, Term]]:
    for first, last, candidates in _index().find(tokens.words):
        start, end = tokens.spans[first][0], tokens.spans[last - 1][1]
        for term, concept in candidates:
            if _fits(term, concept, text, start, end):
                yield first, last, Term(concept, start, end)
                break


def find_terms(text: str) -> list[Term]:
    """The concepts that any text names, in order, whether affirmed or not."""
    return [term for _, _, term in _matches(text, tokenise(text))]


def find_mentions(sentence: Passage, section: SectionKind = "other") -> tuple[Mention, ...]:
    tokens = tokenise(sentence.text)
    if not (matches := list(_matches(sentence.text, tokens))):
        return ()
    cues = find_cues(tokens.words, [(first, last) for first, last, _ in matches])
    mentions = []
    for first, last, term in matches:
        said = qualify(tokens.words, cues, first, last, is_a_finding=term.concept.kind in ("condition", "symptom"))
        mentions.append(
            Mention(
                term.concept,
                sentence,
                term.start,
                term.end,
                status="hypothetical" if section == "warnings" else said.status,
                historical=said.historical or section == "past_history",
                other_person=said.other_person or section == "family_history",
                side=side_of(tokens.words, first, last),
                cue=said.cue,
                resolved=said.resolved,
            )
        )
    return tuple(mentions)
