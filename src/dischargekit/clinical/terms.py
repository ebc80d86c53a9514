"""Matches phrases as whole words, longest first, whatever the hyphens, spacing or letter case."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, count
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")
TOKEN = re.compile(r"([^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*(?:'[st]\b)?|[^\w\s‐‑–-]|(?<!\S)[–-](?!\S))")


class Tokens(Struct, frozen=True):
    """The words and punctuation marks of a text, in lower case, and where each stands."""

    words: list[str]
    spans: list[tuple[int, int]]


def _lower(text: str) -> str:
    """Of the same length as the text: "İ" is the one letter that lower-casing would lengthen."""
    return text.lower() if text.isascii() else text.replace("İ", "I").replace("’", "'").lower()


def tokenise(text: str) -> Tokens:
    pieces = TOKEN.split(_lower(text))  # gap, word, gap, word, ..., gap
    ends = list(accumulate(map(len, pieces)))
    return Tokens(pieces[1::2], list(zip(ends[0::2], ends[1::2], strict=False)))


class PhraseIndex(Generic[T]):
    def __init__(self, phrases: Iterable[tuple[str, T]], plurals: bool = False) -> None:
        self._values: dict[str, list[T]] = {}
        self._beginnings: set[str] = set()
        for phrase, value in phrases:
            words = TOKEN.findall(_lower(phrase))
            self._values.setdefault(" ".join(words), []).append(value)
            self._beginnings.update(" ".join(words[:length]) for length in range(1, len(words)))
        if plurals:
            self._values = {f"{key}s": values for key, values in self._values.items() if len(key) > 2} | self._values
        self._first_words = {key.partition(" ")[0] for key in self._values}

    def find(self, words: list[str]) -> Iterator[tuple[int, int, list[T]]]:
        """Each match as (first word, one past its last word, what the phrase stands for)."""
        values, beginnings, reached = self._values, self._beginnings, 0
        for first in compress(count(), map(self._first_words.__contains__, words)):
            if first < reached:
                continue
            key, end = words[first], first + 1
            found = (end, values[key]) if key in values else None
            while key in beginnings and end < len(words):
                key, end = f"{key} {words[end]}", end + 1
                if key in values:
                    found = (end, values[key])
            if found:
                reached = found[0]
                yield first, *found
