"""Finds the lexicon's concepts in text, and what the words around each say of it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import starmap

from msgspec import Struct

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.context import SIDES, find_cues, qualify, side_of
from dischargekit.clinical.lexicon import DATA, Concept, concepts
from dischargekit.clinical.terms import PhraseIndex, Tokens, tokenise
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import SectionKind

SENSE_WINDOW = 60  # characters on each side of an ambiguous term that decide its meaning


class Sense(Rule, frozen=True):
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


class _Spelling(Struct, frozen=True):
    concept: Concept
    only_as: tuple[str, ...]  # the letter cases in which an initialism counts; empty for any
    senses: list[Sense] | None  # None unless it has several meanings


def _spelling(term: str, concept: Concept) -> tuple[str, _Spelling]:
    words = term.removesuffix("?")
    is_an_initialism = len(words) <= 4 and sum(map(str.isupper, words)) >= 2
    only_as = (words, words.upper(), f"{words}s", f"{words.upper()}s") if is_an_initialism else ()
    return words, _Spelling(concept, only_as, senses().get(words.lower(), []) if words != term else None)


@cache
def _index() -> PhraseIndex[_Spelling]:
    terms = [(term, c) for c in concepts().values() for term in (c.name, *c.terms, *c.brands)]
    terms.sort(key=lambda pair: pair[0][-1] != "?")  # a sense that fits beats the default one
    return PhraseIndex(starmap(_spelling, terms), plurals=True)


def _is_meant(concept: Concept, options: list[Sense], text: str, start: int, end: int) -> bool:
    around = f"{text[max(start - SENSE_WINDOW, 0) : start]}@{text[end : end + SENSE_WINDOW]}"
    return concept.id == next((sense.concept for sense in options if re.search(sense.when, around, re.I)), None)


def _matches(text: str, tokens: Tokens) -> Iterator[tuple[int, int, Term]]:
    for first, last, spellings in _index().find(tokens.words):
        start, end = tokens.span(first, last)
        for spelling in spellings:
            if spelling.only_as and text[start:end] not in spelling.only_as:
                continue
            if spelling.senses is None or _is_meant(spelling.concept, spelling.senses, text, start, end):
                yield first, last, Term(spelling.concept, start, end)
                break


def find_terms(text: str) -> list[Term]:
    """The concepts that any text names, in order, whether affirmed or not."""
    return [term for _, _, term in _matches(text, tokenise(text))]


def find_mentions(sentence: Passage, section: SectionKind = "other") -> tuple[Mention, ...]:
    tokens = tokenise(sentence.text)
    if not (matches := list(_matches(sentence.text, tokens))):
        return ()
    cues = find_cues(tokens.words, [(first, last) for first, last, _ in matches])
    names_a_side = not SIDES.keys().isdisjoint(tokens.words)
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
                side=side_of(tokens.words, first, last) if names_a_side else None,
                cue=said.cue,
                resolved=said.resolved,
            )
        )
    return tuple(mentions)
