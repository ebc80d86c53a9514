"""Reason: which codes occur together."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from dischargekit.knowledge.retrieval import Index

RARE = 10  # a code seen in this many admissions or fewer is no node


class Graph:
    """`adjacency[i, j]` is how often node j occurs with node i. Each row sums to 1 and includes the node itself."""

    def __init__(self, nodes: Sequence[str], adjacency: sparse.csr_array) -> None:
        self.nodes, self.adjacency = list(nodes), adjacency
        self._id_of = {node: number for number, node in enumerate(nodes)}

    @classmethod
    def of(cls, admissions: Sequence[Collection[str]], rare: int = RARE) -> "Graph":
        index = Index.of(admissions)
        common = np.flatnonzero(np.bincount(index.columns) > rare)
        occurs = index.occurrences()[:, common]  # (admissions, nodes)
        together = sparse.csr_array(occurs.T @ occurs)  # (nodes, nodes)
        together.data /= np.repeat(together.sum(axis=1), np.diff(together.indptr))
        return cls([index.codes[column] for column in common], together)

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
