"""Matches phrases as whole words, longest first, whatever the hyphens, spacing or letter case."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, count
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick
from msgspec import Struct

T = TypeVar("T")
TOKEN = re.compile(r"([^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*(?:'[st]\b)?|[^\w\s‐‑–-]|(?<!\S)[–-](?!\S))")


class Tokens(Struct, frozen=True):
    """The words and punctuation marks of a text, in lower case, and where each stands."""

    words: list[str]
    edges: list[int]  # start, end, start, end, ...

    @property
    def starts(self) -> list[int]:
        return self.edges[0:-1:2]

    def span(self, first: int, last: int) -> tuple[int, int]:
        """The characters of words [first, last)."""
        return self.edges[2 * first], self.edges[2 * last - 1]


def _lower(text: str) -> str:
    """Of the same length as the text: "İ" is the one letter that lower-casing would lengthen."""
    return text.lower() if text.isascii() else text.replace("İ", "I").replace("’", "'").lower()


def tokenise(text: str) -> Tokens:
    pieces = TOKEN.split(_lower(text))  # gap, word, gap, word, ..., gap
    return Tokens(pieces[1::2], list(accumulate(map(len, pieces))))


class _Node(Struct, Generic[T], gc=False):
    """What the words so far stand for, and the words that may follow them."""

    values: list[T]
    following: "dict[str, _Node[T]]"


class PhraseIndex(Generic[T]):
    def __init__(self, phrases: Iterable[tuple[str, T]], plurals: bool = False) -> None:
        self._first: dict[str, _Node[T]] = {}
        endings: list[tuple[dict[str, _Node[T]], str]] = []
        for phrase, value in phrases:
            words, following = TOKEN.findall(_lower(phrase)), self._first
            if not words:
                continue
            for word in words:
                choices = following
                node = choices.get(word) or choices.setdefault(word, _Node([], {}))
                following = node.following
            node.values.append(value)
            if plurals and len(phrase) > 2:
                endings.append((choices, word))
        for choices, word in endings:  # last, since a plural that is a phrase of its own keeps its meaning
            plural = choices.setdefault(f"{word}s", _Node([], {}))
            plural.values = plural.values or choices[word].values

    def find(self, words: list[str]) -> Iterator[tuple[int, int, list[T]]]:
        """Each match as (first word, one past its last word, what the phrase stands for)."""
        first_words, reached, total = self._first, 0, len(words)
        for first in compress(count(), map(first_words.__contains__, words)):
            if first < reached:
                continue
            node: _Node[T] | None = first_words[words[first]]
            end, values = first, None
            while node:
                end += 1
                if node.values:
                    reached, values = end, node.values
                node = node.following.get(words[end]) if end < total else None
            if values:
                yield first, reached, values


class CueIndex:
    """Says which of many rules are worth trying on a text: those with a cue in it, even inside a word."""

    def __init__(self, cues_by_rule: Iterable[Iterable[str]]) -> None:
        pairs = [(cue, number) for number, cues in enumerate(cues_by_rule) for cue in cues]
        self._rules = [number for _, number in pairs]
        self._automaton = AhoCorasick([cue for cue, _ in pairs])

    def rules_for(self, text: str) -> list[int]:
        found = self._automaton.find_matches_as_indexes(text.lower(), overlapping=True)
        return sorted({self._rules[cue] for cue, _, _ in found})
