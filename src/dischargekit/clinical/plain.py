"""The patient's words for a concept, and for text that has to be carried over."""

import re

from dischargekit.clinical.abbreviations import plain_words
from dischargekit.clinical.chart import Side
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import Concept
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.draft import Phrase, Wording, Words, english
from dischargekit.wording.phrasebook import say

ARTICLE = re.compile(r"^(?:an?|the) ")
LONGEST_SHORTHAND = 7  # characters: "home PT"
SIDE_LETTER = re.compile(r"(?<![\w/])(?<!\d )[LR] $")


def plain_term(concept: Concept) -> Wording:
    return Words(concept.plain) if concept.plain else english(concept.name)


def with_name(plain: Wording, name: str) -> Wording:
    """Adds the medical name in brackets, unless the plain words already hold it."""
    words = set(re.findall(r"\w+", say(plain).lower())) | {"acute", "the", "of", "and", "with"}
    is_said = all(
        word in words or not words.isdisjoint((word.removesuffix("s"), f"{word}s"))
        for word in re.findall(r"\w+", name.lower())
    )
    return plain if is_said or "(" in say(plain) else Phrase("sheet.with_name", {"plain": plain, "name": name})


def plain_site(site: Concept, side: Side | None) -> Wording:
    return Phrase(f"sites.{side or 'the'}", {"site": plain_term(site)})


def plain_text(text: str) -> str:
    """The clinician's words with shorthand spelled out. A full medical word stays: swapping it breaks the grammar."""
    for term in reversed(find_terms(text)):
        written, concept = text[term.start : term.end], term.concept
        if concept.kind in ("site", "condition") and (
            side := SIDE_LETTER.search(text, max(term.start - 5, 0), term.start)
        ):
            text = f"{text[: side.start()]}{'left' if side[0] == 'L ' else 'right'} {text[term.start :]}"
            continue
        is_shorthand = sum(map(str.isupper, written)) > 1 and written.lower() != concept.name.lower()
        is_shorthand &= "-" not in (text[term.start - 1 : term.start], text[term.end : term.end + 1])
        is_shorthand &= not text.startswith((" card", " band", " bracelet"), term.end)  # "ID card"
        is_shorthand &= concept.kind == "specialist" or not PATTERNS.names_a_clinic.match(text, term.end)
        is_shorthand &= concept.kind != "condition" or bool(PATTERNS.before_a_condition.search(text, 0, term.start))
        if is_shorthand and concept.kind == "medicine" and len(written) < 5:
            text = f"{text[: term.start]}{concept.name}{text[term.end :]}"
        elif (
            is_shorthand
            and concept.kind != "medicine"
            and len(written) <= LONGEST_SHORTHAND
            and (words := concept.plain.get("en"))
        ):
            if not PATTERNS.wants_an_article.search(text[max(term.start - 12, 0) : term.start]):
                words = concept.name if concept.kind == "procedure" else ARTICLE.sub("", words)
            text = f"{text[: term.start]}{words}{text[term.end :]}"
    return plain_words(text)
