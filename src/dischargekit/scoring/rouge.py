"""ROUGE-1, 2 and L F1 in the two forms that the papers use. They are different numbers."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from string import ascii_lowercase, digits

import numpy as np
from rapidfuzz.distance import LCSseq

from dischargekit.scoring.metric import Floats, Metric, divide, mean
from dischargekit.scoring.ngrams import overlap
from dischargekit.scoring.porter import stem

_LETTERS_AND_DIGITS = bytes(byte if chr(byte) in ascii_lowercase + digits else 32 for byte in range(256))
SHORTEST_STEMMED = 4
ROWS_AT_ONCE = 1024  # of the table of common subsequences; the rest are worked out again when needed


def _f1(shared: Floats, predicted: Floats, expected: Floats, smoothing: float = 0.0) -> Floats:
    precision, recall = divide(shared, predicted), divide(shared, expected)
    return divide(2 * precision * recall, precision + recall + smoothing)


class _StemIds(dict[bytes, int]):
    """Numbers the words so that those with one stem share a number."""

    def __init__(self) -> None:
        self.stems: dict[str, int] = {}

    def __missing__(self, word: bytes) -> int:
        text = word.decode()
        number = self[word] = self.stems.setdefault(stem(text) if len(text) >= SHORTEST_STEMMED else text, len(self))
        return number

    def of(self, text: str) -> list[int]:
        words = text.lower().encode("ascii", "replace").translate(_LETTERS_AND_DIGITS).split()
        return list(map(self.__getitem__, words))


def stemmed_rouge(predictions: Sequence[str], references: Sequence[str]) -> list[Metric]:
    """As the package `rouge-score` computes it with stemming."""
    ids = _StemIds()
    predicted, expected = list(map(ids.of, predictions)), list(map(ids.of, references))
    counts = overlap(predicted, expected, 2)
    common = np.array(list(map(LCSseq.similarity, predicted, expected)), dtype=np.float64)
    return [*map(mean, _f1(*counts).T), mean(_f1(common, counts[1, :, 0], counts[2, :, 0]))]


def set_rouge(predictions: Sequence[str], references: Sequence[str]) -> list[Metric]:
    """As the package `rouge` computes it: n-grams as sets, and ROUGE-L over each pair of sentences."""
    predicted, expected = list(map(_sentences, predictions)), list(map(_sentences, references))
    counts = overlap(_words(predicted), _words(expected), 2, distinct=True)
    common = np.array(list(map(_words_in_common_subsequences, predicted, expected)), dtype=np.float64)
    f1 = partial(_f1, smoothing=1e-8)
    return [*map(mean, f1(*counts).T), mean(f1(common, counts[1, :, 0], counts[2, :, 0]))]


def _sentences(text: str) -> list[list[str]]:
    # The package cuts at every full stop, and takes a blank between two of them for a word.
    return [sentence.split() or [""] for sentence in text.split(".") if sentence]


def _words(texts: list[list[list[str]]]) -> list[list[str]]:
    return [list(chain.from_iterable(sentences)) for sentences in texts]


def _words_in_common_subsequences(predicted: list[list[str]], expected: list[list[str]]) -> int:
    unseen = set(chain.from_iterable(predicted)).intersection(chain.from_iterable(expected))
    possible = len(unseen)
    places = [_places(sentence, unseen) for sentence in predicted]
    for reference in expected:
        wanted = unseen.intersection(reference)
        for sentence, place in zip(predicted, places, strict=True):
            if not wanted:
                break
            if not place.keys().isdisjoint(wanted):
                found = _common_subsequence(reference, place, len(sentence))
                wanted -= found
                unseen -= found
    return possible - len(unseen)


def _places(sentence: list[str], words: set[str]) -> dict[str, int]:
    """For each of `words`, a bit for each place that it has in the sentence."""
    places: dict[str, int] = {}
    for index, word in enumerate(sentence):
        if word in words:
            places[word] = places.get(word, 0) | 1 << index
    return places


def _rows(words: list[str], places: dict[str, int], row: int, everything: int) -> list[int]:
    """Rows of the usual table, from `row` on, each as one integer: a 0 bit is a column where the length grows."""
    rows = [row]
    for word in words:
        if word in places:
            matched = row & places[word]
            row = ((row + matched) | (row - matched)) & everything
        rows.append(row)
    return rows


def _common_subsequence(reference: list[str], places: dict[str, int], length: int) -> set[str]:
    """The words of the one longest common subsequence that the package picks: ties drop a predicted word."""
    columns = everything = (1 << length) - 1
    blocks = [reference[start : start + ROWS_AT_ONCE] for start in range(0, len(reference), ROWS_AT_ONCE)]
    first_rows = [everything]
    for block in blocks[:-1]:
        first_rows.append(_rows(block, places, first_rows[-1], everything)[-1])
    found: set[str] = set()
    for block in reversed(blocks):
        rows = _rows(block, places, first_rows.pop(), everything)
        for word in reversed(block):
            matches = places.get(word, 0)
            column = ((matches | ~rows.pop()) & columns).bit_length()
            if not column:
                return found
            if matches >> (column - 1) & 1:
                found.add(word)
                column -= 1
            columns = (1 << column) - 1
    return found
