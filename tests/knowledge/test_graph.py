import random

import pytest

from dischargekit.knowledge.graph import Graph, links_in
from dischargekit.knowledge.retrieval import Index


def test_nodes_are_codes_seen_in_more_than_ten_admissions():
    assert Graph.of([{"common", "rare"}] * 10 + [{"common"}]).nodes == ["common"]


def test_edges_are_co_occurrence_normalised_by_row():
    graph = Graph.of([{"a", "b"}, {"a", "b"}, {"a", "c"}], rare=0)
    assert graph.adjacency.toarray().ravel() == pytest.approx([3 / 6, 2 / 6, 1 / 6, 0.5, 0.5, 0, 0.5, 0, 0.5])
    assert graph.node_ids(["c", "unknown", "a"]) == [0, 2]
    assert graph.links(["c", "unknown", "a"])[:, 2] == pytest.approx([0.5, 0, 0.5])


@pytest.mark.parametrize("admissions", [[], [set()], [{"rare"}]])
def test_a_graph_may_be_empty(admissions):
    graph = Graph.of(admissions)
    assert graph.adjacency.shape == (0, 0)
    assert graph.links(["rare"]).tolist() == [[0]]


def test_one_charts_links_and_cosines_equal_those_of_the_whole_matrix():
    chance = random.Random(0)
    admissions = [set(chance.sample("abcdefghij", chance.randint(0, 5))) for _ in range(40)]
    index, codes = Index.of(admissions), ["j", "unknown", "c", "a", "unheard of"]
    assert links_in(index, codes) == pytest.approx(Graph.of(admissions, rare=0).links(codes))
    cosines = index.nearest([codes], len(admissions)).similarities[0]
    assert sorted(index.similarities(codes), reverse=True) == pytest.approx(cosines)
