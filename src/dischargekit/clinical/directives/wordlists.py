"""The patterns of data/directives, and the kind of sentence that they make of a text."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import DirectiveKind
from dischargekit.clinical.lexicon import DATA
from dischargekit.datafiles import Patterns
from dischargekit.record import SectionKind

SENTENCES = Patterns(DATA / "directives" / "sentences.yaml")
PATTERNS = Patterns(DATA / "directives" / "patterns.yaml")
BY_SECTION: dict[SectionKind, DirectiveKind] = {
    "activity": "activity",
    "diet": "diet",
    "follow_up": "follow_up",
    "warnings": "warning",
    "pending": "pending",
}
BY_WORDS: tuple[DirectiveKind, ...] = ("emergency", "warning", "follow_up", "diet", "activity")


def is_any(text: str, name: str) -> bool:
    return bool(getattr(SENTENCES, name).search(text))


def looks_ahead(text: str) -> bool:
    return any(is_any(text, name) for name in ("future", "warning", "imperative"))


def outlasts_the_stay(text: str) -> bool:
    return bool(SENTENCES.opens_for_home.match(text)) or is_any(text, "speaks_of_home")


def looks_like_an_order(text: str) -> bool:
    return looks_ahead(text) or any(is_any(text, kind) for kind in BY_WORDS)


def kind_by_words(text: str, section: SectionKind) -> DirectiveKind:
    kinds = ("activity", *BY_WORDS) if PATTERNS.forbids.match(text) and not is_any(text, "warning") else BY_WORDS
    by_words = next((kind for kind in kinds if is_any(text, kind)), None)
    first = next(iter(find_terms(text)), None)
    if (
        first
        and first.start == 0
        and first.concept.kind == "test"
        and section not in ("care", "pending")
        and not by_words
    ):
        return "test"
    if (
        section == "follow_up"
        and not by_words
        and re.search(r"(?i)\b(?:do not|avoid|for \d)|^(?:keep|follow the)", text)
    ):
        return "care"  # a list of things to follow up holds standing orders too
    return by_words if by_words in ("emergency", "warning") else BY_SECTION.get(section) or by_words or "care"
