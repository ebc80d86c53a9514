"""Retrieve: the rows nearest to each query by cosine similarity, as a blocked sparse product.

One query needs only the matrix's own arrays, so scipy, which is slow to import, loads with the first batch.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

BLOCK = 64  # queries scored at once: their scores stay near the processor's cache
CHUNK = 16  # rows that share one maximum in the first pass of `_best`


class Neighbours(NamedTuple):
    """Both are (queries, k), nearest first. Where fewer than k rows share anything, the rest is -1 and 0."""

    indices: NDArray[np.int64]
    similarities: NDArray[np.float32]


def matrix(
    weights: NDArray[np.float32], columns: NDArray[np.int32], starts: NDArray[np.int32], width: int
) -> "csr_array":
    from scipy.sparse import csr_array

    return csr_array((weights, columns, starts), shape=(len(starts) - 1, width))


class Index:
    """Sets of codes as the rows of a sparse matrix, each of length one."""

    def __init__(self, codes: Sequence[str], columns: NDArray[np.int32], starts: NDArray[np.int32]) -> None:
        """Row i holds the codes numbered `columns[starts[i] : starts[i + 1]]`."""
        self.codes, self.columns, self.starts = list(codes), columns, starts
        self._column_of = {code: column for column, code in enumerate(codes)}

    @cached_property
    def _rows(self) -> "csr_array":
        padded = np.pad(self.starts, (0, -len(self) % CHUNK), mode="edge")
        sizes = np.diff(padded)
        weights = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes).astype(np.float32)
        return matrix(weights, self.columns, padded, len(self.codes))

    @cached_property
    def _row_of(self) -> NDArray[np.int64]:
        """The row of each stored value."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    @classmethod
    def of(cls, rows: Sequence[Collection[str]]) -> "Index":
        """No row may hold a code twice."""
        codes = sorted(set(chain.from_iterable(rows)))
        column_of = {code: column for column, code in enumerate(codes)}
        columns = np.fromiter(map(column_of.__getitem__, chain.from_iterable(rows)), np.int32)
        return cls(codes, columns, np.cumsum([0, *map(len, rows)], dtype=np.int32))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def occurrences(self) -> "csr_array":
        """(rows, codes), with 1 where the row holds the code."""
        return matrix(np.ones(len(self.columns), np.float32), self.columns, self.starts, len(self.codes))

    def among(self, codes: Sequence[str]) -> NDArray[np.float32]:
        """These columns of `occurrences`, as (rows, codes); zero for a code that no row holds."""
        position_of = np.full(len(self.codes) + 1, len(codes))
        position_of[[self._column_of.get(code, -1) for code in codes]] = np.arange(len(codes))
        held = np.zeros((len(self), len(codes) + 1), np.float32)  # the last column takes all other codes
        held[self._row_of, position_of[self.columns]] = 1
        return held[:, :-1]

    def similarities(self, query: Collection[str]) -> NDArray[np.float64]:
        """The cosine of each row with one query."""
        shared = np.bincount(self._row_of, self._one_hot([query])[self.columns, 0], len(self))
        cosines: NDArray[np.float64] = shared / np.sqrt(np.maximum(np.diff(self.starts) * len(query), 1))
        return cosines

    def check(self, rows: int) -> None:
        """Raise ValueError unless this is a sound matrix of so many rows: scipy trusts its indices."""
        self._rows.check_format()
        if len(self) != rows:
            raise ValueError("the index has the wrong number of rows")

    def shared(self, row: int, query: Iterable[str]) -> tuple[str, ...]:
        own = {self.codes[column] for column in self.columns[self.starts[row] : self.starts[row + 1]].tolist()}
        return tuple(sorted(own.intersection(query)))

    def nearest(
        self, queries: Sequence[Collection[str]], k: int, excluded: Sequence[Sequence[int]] | None = None
    ) -> Neighbours:
        """The k nearest rows to each query, without its `excluded` rows. Of equals, the earlier row wins."""
        indices = np.full((len(queries), k), -1, np.int64)
        similarities = np.zeros((len(queries), k), np.float32)
        for start in range(0, len(queries) if self.codes and k else 0, BLOCK):
            block = queries[start : start + BLOCK]
            scores = self._rows @ self._one_hot(block)  # (rows, block)
            for position, rows in enumerate(excluded[start : start + BLOCK] if excluded else ()):
                scores[list(rows), position] = 0
            best, best_scores = _best(scores, k)
            # A code that the index lacks still makes the query longer, and so less similar.
            lengths = np.sqrt([max(len(query), 1) for query in block])
            found = np.s_[start : start + len(block), : best.shape[1]]
            indices[found] = np.where(best_scores > 0, best, -1)
            similarities[found] = best_scores / lengths[:, None]
        return Neighbours(indices, similarities)

    def _one_hot(self, queries: Sequence[Collection[str]]) -> NDArray[np.float32]:
        hot = np.zeros((len(self.codes), len(queries)), np.float32)
        for position, query in enumerate(queries):
            hot[[self._column_of[code] for code in query if code in self._column_of], position] = 1
        return hot


def _best(scores: NDArray[np.float32], k: int) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """The rows and values of each column's k highest scores, as (columns, k).

    They all lie in the k chunks of rows with the highest maxima, so only those chunks are ranked.
    """
    queries = scores.shape[1]
    maxima = scores.reshape(-1, CHUNK, queries).max(axis=1).T  # (queries, chunks)
    chunks = _highest(maxima, np.arange(maxima.shape[1]), k)
    rows = (chunks[:, :, None] * CHUNK + np.arange(CHUNK)).reshape(queries, -1)  # (queries, k * CHUNK)
    best = _highest(np.take_along_axis(scores.T, rows, axis=1), rows, k)
    return best, np.take_along_axis(scores.T, best, axis=1)


def _highest(values: NDArray[np.float32], labels: NDArray[np.int64], k: int) -> NDArray[np.int64]:
    """The labels of each row's k highest values, the lower label first among equals."""
    # Floats that are not negative sort as their bits do, so one integer holds both the value and the tie-break.
    keys = labels - (values.view(np.int32).astype(np.int64, order="C") << 32)
    if k < keys.shape[1]:
        keys = np.partition(keys, k, axis=1)[:, :k]
    highest: NDArray[np.int64] = np.sort(keys, axis=1) & 0xFFFFFFFF
    return highest
