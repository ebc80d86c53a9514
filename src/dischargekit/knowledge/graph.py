"""Reason: which codes occur together."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dischargekit.knowledge.retrieval import Index, matrix

if TYPE_CHECKING:
    from scipy.sparse import csr_array

RARE = 10  # a code seen in this many admissions or fewer is no node


class Edges(NamedTuple):
    """Compressed sparse rows: node i reaches `columns[starts[i] : starts[i + 1]]`."""

    weights: NDArray[np.float32]
    columns: NDArray[np.int32]
    starts: NDArray[np.int32]


class Graph:
    """`adjacency[i, j]` is how often node j occurs with node i. Each row sums to 1 and includes the node itself."""

    def __init__(self, nodes: Sequence[str], edges: Edges) -> None:
        self.nodes, self.edges = list(nodes), edges
        self._id_of = {node: number for number, node in enumerate(nodes)}

    @classmethod
    def of(cls, admissions: Sequence[Collection[str]], rare: int = RARE) -> "Graph":
        index = Index.of(admissions)
        common = np.flatnonzero(np.bincount(index.columns) > rare)
        if not len(common):
            return cls([], Edges(np.zeros(0, np.float32), np.zeros(0, np.int32), np.zeros(1, np.int32)))
        occurs = index.occurrences()[:, common]  # (admissions, nodes)
        together = (occurs.T @ occurs).tocsr()  # (nodes, nodes)
        together.data /= np.repeat(together.sum(axis=1), np.diff(together.indptr))
        return cls([index.codes[column] for column in common], Edges(together.data, together.indices, together.indptr))

    @cached_property
    def adjacency(self) -> "csr_array":
        return matrix(*self.edges, len(self.nodes))

    def check(self) -> None:
        """Raise ValueError unless the edges are a sound square matrix: scipy trusts its indices."""
        self.adjacency.check_format()
        if len(self.edges.starts) != len(self.nodes) + 1:
            raise ValueError("the graph has the wrong number of rows")

    def node_ids(self, codes: Iterable[str]) -> list[int]:
        """The codes that are nodes, by number, in rising order."""
        return sorted({self._id_of[code] for code in codes if code in self._id_of})

    def links(self, codes: Sequence[str]) -> NDArray[np.float32]:
        """The adjacency among these codes, as (codes, codes); zero for a code that is no node."""
        known = [position for position, code in enumerate(codes) if code in self._id_of]
        ids = [self._id_of[codes[position]] for position in known]
        links = np.zeros((len(codes), len(codes)), np.float32)
        if known:
            links[np.ix_(known, known)] = self.adjacency[ids].toarray()[:, ids]
        return links


def links_in(index: Index, codes: Sequence[str]) -> NDArray[np.float32]:
    """`links` of the graph of a small index's rows, with no code too rare, working out only the part asked for."""
    occurs = index.among(codes)  # (admissions, codes)
    # Not `@`: BLAS would wake its threads for this small product, and they then spin on the other cores.
    totals = np.einsum("a,ac->c", np.diff(index.starts).astype(np.float32), occurs)
    rows = occurs[occurs.any(axis=1)]
    links: NDArray[np.float32] = np.einsum("ac,ad->cd", rows, rows) / np.maximum(totals, 1)[:, None]
    return links
