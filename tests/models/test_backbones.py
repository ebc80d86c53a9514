from typing import get_args

import pytest
import torch

from benchmarks.re3writer import authors_loss, authors_search
from dischargekit.corpus import Stay, write_corpus
from dischargekit.models.dataset import Dataset
from dischargekit.models.re3writer.model import create
from dischargekit.models.re3writer.settings import Backbone
from dischargekit.models.re3writer.vocabulary import END, PAD, START
from dischargekit.models.recipe import Search
from dischargekit.models.trainer import Trainer

BACKBONES = get_args(Backbone)
WITHOUT = ("model.re3.retrieve=[]", "model.re3.reason=off")


def untrained(recipe, data):
    torch.manual_seed(1)
    model = create(recipe, data)
    return model, model.examples(data.validation(recipe))


@pytest.fixture(scope="module", params=BACKBONES)
def half_trained(request, tiny_recipe, tiny_data):
    """Unsure enough that its beams swap places, and sure enough that its texts end, at different lengths."""
    recipe = tiny_recipe(f"model.backbone={request.param}", "model.decoder_layers=2", "training.max_steps=36")
    model = Trainer(recipe, tiny_data).fit().model
    return model.network, model, model.examples(tiny_data.validation(recipe))


@pytest.mark.parametrize("changes", [(), WITHOUT], ids=["with", "without"])
@pytest.mark.parametrize("backbone", BACKBONES)
def test_memorises_a_tiny_corpus(backbone, changes, tiny_recipe, tiny_data):
    recipe = tiny_recipe(f"model.backbone={backbone}", *changes)
    cases = tiny_data.training(recipe)[:3]
    outputs = Trainer(recipe, tiny_data).fit().model.generate(cases, "instructions")
    assert [output.text for output in outputs] == [case.targets["instructions"] for case in cases]


@pytest.mark.parametrize("backbone", BACKBONES)
def test_every_parameter_gets_a_gradient(backbone, tiny_recipe, tiny_data):
    model, examples = untrained(tiny_recipe(f"model.backbone={backbone}", "model.attention_dropout=0.1"), tiny_data)
    model.network(model.collate(examples)).backward()
    assert [name for name, weight in model.network.named_parameters() if not weight.grad.any()] == []
    assert model.network.recall.retrieve and model.network.recall.reason


def plain_search(network, batch, settings):
    """One stay, one beam at a time, reading the whole text again at each step."""
    beams, finished = [(0.0, [START])], []
    for length in range(1, settings.max_length + 1):
        candidates = []
        for score, tokens in beams:
            state = network.start(batch)
            hidden, _ = network.decode(torch.tensor([tokens]), state)
            for token, log_prob in enumerate(network.log_probs(hidden, state)[0, -1].tolist()):
                penalty = settings.repetition_penalty if token in tokens else 1
                candidates += [(score + log_prob * penalty, [*tokens, token])] if token >= END else []
        candidates.sort(reverse=True)
        is_last = length == settings.max_length
        finished += [(s / length, t[1:]) for s, t in candidates[: settings.beam] if t[-1] == END or is_last]
        beams = [(score, tokens) for score, tokens in candidates if tokens[-1] != END][: settings.beam]
        if finished and max(finished)[0] >= beams[0][0] / length:
            break
    return max(finished)[1]


@torch.no_grad()
@pytest.mark.parametrize("beam", [1, 3])
def test_cached_batched_search_equals_the_plain_one(half_trained, beam, monkeypatch):
    monkeypatch.setattr("dischargekit.models.re3writer.transformer.CACHE_GROWTH", 4)
    network, model, examples = half_trained
    settings = Search(beam=beam, max_length=20)
    expected = [plain_search(network, model.collate([example]), settings) for example in examples[:4]]
    assert network.search(model.collate(examples[:4]), settings) == expected


@torch.no_grad()
def test_padding_changes_nothing(half_trained):
    network, model, examples = half_trained
    batch = model.collate(examples)
    wider = batch | {name: torch.nn.functional.pad(batch[name], (0, 9), value=PAD) for name in ("source", "target")}
    torch.testing.assert_close(network(wider), sum(network(model.collate([example])) for example in examples))
    assert network.search(wider, Search(max_length=20)) == network.search(batch, Search(max_length=20))


@torch.no_grad()
def test_the_loss_is_of_the_distribution_that_is_searched(half_trained):
    network, model, examples = half_trained
    batch = model.collate(examples[:1])
    state, target = network.start(batch), batch["target"][0].tolist()
    log_probs = network.log_probs(network.decode(torch.tensor([[START, *target[:-1]]]), state)[0], state)[0]
    torch.testing.assert_close(log_probs.exp().sum(dim=1), torch.ones(len(target)))
    torch.testing.assert_close(network(batch), -log_probs[range(len(target)), target].sum())


def test_copynet_copies_a_word_that_it_has_never_seen(tiny_recipe, tmp_path):
    stays = [
        Stay(id=word, patient=word, split=split, source=f"Began {word} today.", instructions=f"We gave you {word}.")
        for split, count in (("train", 24), ("valid", 2))
        for word in (f"Zo{split}{number}mab" for number in range(count))
    ]
    data = Dataset(write_corpus(tmp_path / "corpus", stays, "a test"), tmp_path)
    recipe = tiny_recipe("model.backbone=copynet", "training.max_steps=40")
    model = Trainer(recipe, data).fit().model
    assert model.vocabulary.outside(["Zovalid1mab"])
    assert model.generate(data.validation(recipe), "instructions")[1].text == "We gave you Zovalid1mab."


@torch.no_grad()
def test_the_benchmarks_baseline_gives_the_same_loss_and_tokens(tiny_recipe, tiny_data):
    recipe = tiny_recipe("model.re3.reason=static", "model.decoder_layers=2")
    model, examples = untrained(recipe, tiny_data)
    network, batch = model.network.eval(), model.collate(examples)
    torch.testing.assert_close(authors_loss(network, recipe.model, batch), network(batch))
    assert authors_search(network, recipe.model, batch, recipe.search) == network.search(batch, recipe.search)
