import pytest

from dischargekit.knowledge.graph import Graph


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
