import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit.knowledge.retrieval import BLOCK, Index

code_sets = st.sets(st.sampled_from("abcdefgh"))


def cosine(one, other):
    return len(one & other) / math.sqrt(len(one) * len(other)) if one and other else 0


@given(st.lists(code_sets, max_size=90), st.lists(code_sets, max_size=4), st.integers(0, 25))
def test_similarities_are_the_highest_cosines(rows, queries, k):
    found = Index.of(rows).nearest(queries, k)
    for query, indices, similarities in zip(queries, *found, strict=True):
        expected = sorted([cosine(query, row) for row in rows] + [0] * k, reverse=True)[:k]
        assert similarities == pytest.approx(expected, abs=1e-6)
        assert [cosine(query, rows[i]) if i >= 0 else 0 for i in indices] == pytest.approx(expected, abs=1e-6)
        assert len(set(indices[indices >= 0])) == sum(value > 0 for value in expected)


def test_the_earlier_of_equal_rows_wins():
    rows = [{"a"} if row % 7 == 3 else {"a", "b"} for row in range(1000)]
    assert Index.of(rows).nearest([{"a"}], 5).indices.tolist() == [[3, 10, 17, 24, 31]]


def test_a_batch_equals_its_queries_run_singly_and_skips_excluded_rows():
    random = np.random.default_rng(0)
    rows = [set(map(str, random.integers(30, size=5))) for _ in range(2 * BLOCK + 5)]
    index = Index.of(rows)
    batch = index.nearest(rows, 3, [[row] for row in range(len(rows))]).indices
    for row, codes in enumerate(rows):
        assert row not in batch[row]
        assert batch[row].tolist() == index.nearest([codes], 3, [[row]]).indices[0].tolist()


def test_rows_that_share_nothing_are_not_neighbours():
    index = Index.of([{"a", "b"}, {"c"}])
    assert index.nearest([{"a"}, {"unknown"}, set()], 2).indices.tolist() == [[0, -1], [-1, -1], [-1, -1]]
    assert index.shared(0, ["b", "c"]) == ("b",)
