import torch
from msgspec.structs import replace
from scipy import sparse

from dischargekit.knowledge.vocabulary import Profile
from dischargekit.models.attention import Attention, Memory
from dischargekit.models.knowledge import Knowledge
from dischargekit.models.re3 import Context, Reason, Refine
from dischargekit.models.recipe import Re3
from dischargekit.models.vectors import encode_documents

WIDTH = 8


def parts():
    torch.manual_seed(0)
    context = Context(Memory(torch.randn(3, 5, WIDTH)), Memory(torch.randn(1, 7, WIDTH), torch.randn(3, 7)))
    return context, torch.randn(3, 4, WIDTH), torch.randn(3, 4, WIDTH)


def test_refine_is_equation_4():
    context, hidden, record = parts()
    refine, expected, means = Refine(Re3(), WIDTH, 2), record, []
    for term, memory in zip(refine.terms.values(), context, strict=True):
        attended = term.attention(hidden, term.attention.read(memory))
        gate = torch.sigmoid(torch.cat([hidden, attended], dim=2) @ term.gate.weight.T + term.gate.bias)
        expected = expected + gate * attended
        means.append(gate.mean(dim=2))
    torch.testing.assert_close(refine(hidden, refine.read(context), record), (expected, torch.stack(means, dim=2)))


def test_shut_gates_change_nothing_but_can_open():
    context, hidden, record = parts()
    refine = Refine(Re3(), WIDTH, 2, shut=True)
    refined, gates = refine(hidden, refine.read(context), record)
    assert torch.equal(refined, record) and not gates.any()
    refined.sum().backward()
    assert all(term.opening.grad.all() for term in refine.terms.values())


def test_reason_is_a_graph_convolution():
    adjacency = sparse.random_array((6, 6), density=0.4, format="csr", rng=0)
    reason = Reason(adjacency, WIDTH)
    around = torch.tensor(adjacency.toarray()).float() @ reason.nodes
    torch.testing.assert_close(reason(None).states[0], reason.norm(reason.nodes + reason.convolve(around).relu()))


def test_attention_dropout_drops_its_share_and_keeps_the_mean():
    context, hidden, _ = parts()
    attention = Attention(WIDTH, 2, dropout=0.3)
    with torch.no_grad():
        draws = torch.stack([attention(hidden, attention.read(context.knowledge)) for _ in range(1500)])
        exact = attention.eval()(hidden, attention.read(context.knowledge))
    assert draws.std(dim=0).min() > 0.01
    torch.testing.assert_close(draws.mean(dim=0), exact, atol=0.03, rtol=0)


def test_a_documents_vector_ignores_the_padding_beside_it(tiny_bert):
    texts = ["you", "", "leg fever .", "chf " * 30]
    together = encode_documents(texts, tiny_bert)
    assert not together[1].any()
    # Standardising scales each dimension, so the order of two documents along it is what must hold.
    pair = encode_documents([texts[0], texts[2]], tiny_bert)
    assert torch.equal((together[0] - together[2]).sign(), (pair[0] - pair[1]).sign())


def test_the_bag_of_words_puts_like_documents_together():
    texts = ["Weigh yourself daily.", "", "Keep the leg up and dry.", "weigh yourself", "Keep the leg dry."]
    vectors = encode_documents(texts, "bag-of-words")
    assert not vectors[1].any()
    assert (vectors @ vectors.T).fill_diagonal_(-torch.inf)[[0, 2]].argmax(dim=1).tolist() == [3, 4]


def knowledge_of(recipe, data):
    return Knowledge.learn(recipe.model.re3, recipe, data), data.training(recipe)


def test_retrieves_similar_training_stays_of_other_patients(tiny_recipe, tiny_data):
    knowledge, cases = knowledge_of(tiny_recipe('model.re3.retrieve=["diagnoses", "age", "sex"]'), tiny_data)
    by_id = {case.id: case for case in cases}
    for case, lookup in zip(cases, knowledge.look_up(cases, "instructions"), strict=True):
        found = [by_id[stay] for stay in knowledge.stay_ids(lookup)]
        assert found[0].targets == case.targets
        assert case.patient not in {other.patient for other in found}


def test_shuffled_neighbours_are_unrelated(tiny_recipe, tiny_data):
    knowledge, cases = knowledge_of(tiny_recipe("model.re3.shuffled=true"), tiny_data)
    pairs = zip(cases, knowledge.look_up(cases, "instructions"), strict=True)
    alike = [cases[row].targets == case.targets for case, lookup in pairs for row in lookup.neighbours if row >= 0]
    assert 0.2 < sum(alike) / len(alike) < 0.45


def test_the_graph_is_guided_by_the_patients_codes(tiny_recipe, tiny_data):
    knowledge, cases = knowledge_of(tiny_recipe(), tiny_data)
    unknown = replace(cases[0], profile=Profile())
    batch = knowledge.collate(knowledge.look_up([cases[0], cases[1], unknown], "instructions"))
    experience, graph = knowledge.recall(WIDTH)(batch)
    pneumonia = knowledge.library.graph.nodes.index("pneumonia")
    assert graph.bias[0, pneumonia] > graph.bias[1, pneumonia]
    assert len(graph.bias[2].unique()) == 1 and experience.bias[2].isfinite().sum() == 1
