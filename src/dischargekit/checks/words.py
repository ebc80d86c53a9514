"""The words that carry a sentence's meaning, in a form that survives a change of ending or spelling."""

import re
from functools import cache, lru_cache
from pathlib import Path

from dischargekit.datafiles import Patterns, Rule, load_yaml

DATA = Path(__file__).parent / "data"
PATTERNS = Patterns(DATA / "patterns.yaml")
STEM = 6  # letters
WORD = re.compile(r"[^\W\d_]{2,}")
BRITISH = re.compile(r"[ao](?=e[a-z]{2})|(?<=[a-z]{2}o)u(?=r)")
ENDING = re.compile(r"(?:(?<=[a-z]{3})(?:ing|ed|es|e|ly|y|ies)|(?<=[a-z]{2}[^su])s)$")
DOUBLED = re.compile(r"([bgmnpt])\1$")


class Vocabulary(Rule, frozen=True):
    small_words: str
    courtesy_words: str
    light_words: str
    linking_words: str
    visit_words: str
    same_words: list[str]
    opposites: list[str]
    units: dict[str, dict[str, float]]
    lay_terms: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    return load_yaml(DATA / "words.yaml", Vocabulary)


def respelled(text: str) -> str:
    """British spellings as American: "hemorrhage", "tumor"."""
    return BRITISH.sub("", text)


def _cut(word: str) -> str:
    return DOUBLED.sub(r"\1", ENDING.sub("", respelled(word)))[:STEM]


@cache
def _fixed_stems() -> dict[str, str]:
    groups = [group.split() for group in vocabulary().same_words]
    same = {word: _cut(group[0]) for group in groups for word in group}
    return same | dict.fromkeys(vocabulary().small_words.split(), "")


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """Of a word in lower case. It is empty for a small word, a number or a sign."""
    if len(word) < 2 or not word[0].isalpha():
        return ""
    word = word.removesuffix("'s")
    return _fixed_stems().get(word, _cut(word))


def stems(text: str) -> set[str]:
    return set(map(stem, WORD.findall(text.lower()))) - {""}


@cache
def courtesy_stems() -> frozenset[str]:
    return frozenset(stems(vocabulary().courtesy_words))


def is_light(word: str) -> bool:
    return word.endswith("lly") or stem(word) in _light_stems()


def content_words(text: str) -> list[str]:
    light = _light_stems()
    return [word for word in map(stem, re.findall(r"[a-z]+", text.lower())) if word and word not in light]


@cache
def _light_stems() -> frozenset[str]:
    return frozenset(stems(vocabulary().light_words))


@cache
def linking_stems() -> frozenset[str]:
    return frozenset(stems(vocabulary().linking_words))
