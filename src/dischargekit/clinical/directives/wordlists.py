"""Sorts sentences by the patterns in data/directives/sentences.yaml."""

import re
from functools import cache

from dischargekit.clinical.facts import DirectiveKind
from dischargekit.clinical.lexicon import DATA
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import SectionKind

BY_SECTION: dict[SectionKind, DirectiveKind] = {
    "activity": "activity",
    "diet": "diet",
    "follow_up": "follow_up",
    "warnings": "warning",
    "pending": "pending",
}
BY_WORDS: tuple[DirectiveKind, ...] = ("emergency", "warning", "follow_up", "diet", "activity")


class SentenceRule(Rule):
    pattern: str
    examples: dict[str, bool]


@cache
def sentence_rules() -> dict[str, SentenceRule]:
    return load_yaml(DATA / "directives" / "sentences.yaml", dict[str, SentenceRule])


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(sentence_rules()[name].pattern.replace("\n", ""), re.IGNORECASE)


def is_any(text: str, name: str) -> bool:
    return bool(_pattern(name).search(text))


def looks_ahead(text: str) -> bool:
    return any(is_any(text, name) for name in ("future", "warning", "imperative"))


def looks_like_an_order(text: str) -> bool:
    return looks_ahead(text) or any(is_any(text, kind) for kind in BY_WORDS)


def kind_by_words(text: str, section: SectionKind) -> DirectiveKind:
    by_words = next((kind for kind in BY_WORDS if is_any(text, kind)), None)
    if section == "follow_up" and not by_words and re.search(r"(?i)\b(?:do not|avoid|for \d)", text):
        return "care"  # a list of things to follow up holds standing orders too
    return by_words if by_words in ("emergency", "warning") else BY_SECTION.get(section) or by_words or "care"
