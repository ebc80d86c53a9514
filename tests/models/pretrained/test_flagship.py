from itertools import pairwise

import pytest
import torch
from msgspec.structs import replace

from dischargekit import Drafter
from dischargekit.corpus import write_corpus
from dischargekit.errors import InputError
from dischargekit.models.dataset import Dataset
from dischargekit.models.folder import load_model
from dischargekit.models.pretrained.model import create
from dischargekit.models.trainer import train
from dischargekit.pipeline import facts_of
from dischargekit.record import Note, Record

NO_GATES = "model.re3={retrieve=[], reason='off'}"


def untrained(settings, data):
    torch.manual_seed(0)
    model = create(settings, data)
    model.network.eval()
    return model


def loss(model, cases):
    return model.network(model.collate(model.examples(cases))).item()


@pytest.mark.parametrize("name", ["t5-hpi", "roberta-gpt2-hpi"])
def test_fusion_over_one_section_equals_the_plain_transformers_model(name, recipe, data):
    model, cases = untrained(recipe(name, "model.join=fusion"), data), data.cases("test", ("instructions",))
    batch = model.collate(model.examples(cases))
    mask = torch.arange(batch["passages"].shape[1]) < batch["lengths"][:, None]
    base, target = model.network.base, batch["target"]
    logits = base(batch["passages"], mask.long(), base.prepare_decoder_input_ids_from_labels(target)).logits
    plain = torch.nn.functional.cross_entropy(logits.mT, target, reduction="sum")
    assert loss(model, cases) == pytest.approx(plain.item(), rel=1e-5)
    assert model.generate(cases, "instructions") == untrained(recipe(name), data).generate(cases, "instructions")


def test_before_training_the_flagship_equals_its_base(recipe, data):
    gated, plain = untrained(recipe("flagship"), data), untrained(recipe("flagship", NO_GATES), data)
    cases = data.cases("test", ("course",))
    assert len(gated.network.refine) == 1 and not plain.network.refine
    assert loss(gated, cases) == loss(plain, cases)
    outputs = gated.generate(cases, "course", gates=True)
    assert [output.text for output in outputs] == [output.text for output in plain.generate(cases, "course")]
    assert {(word.experience, word.knowledge) for output in outputs for word in output.gates} == {(0, 0)}


@pytest.mark.parametrize("name", ["flagship", "fusion-roberta-gpt2", "gpt2-hpi", "llama3-rr"])
def test_the_cached_search_writes_what_the_uncached_network_prefers(name, recipe, data, monkeypatch):
    model = untrained(recipe(name, "search.beam=3", "model.inference.no_repeat=2", "search.max_length=12"), data)
    for refine in getattr(model.network, "refine", ()):
        refine.terms["experience"].opening.data.fill_(1)
    cases = data.cases("test", ("instructions",))
    monkeypatch.setattr(model.writes, "decode", lambda tokens: " ".join(map(str, tokens)))
    together = model.generate(cases, "instructions")
    assert together == [model.generate([case], "instructions")[0] for case in cases]
    for output in together:
        tokens = output.text.split()
        assert len(set(pairwise(tokens))) == max(len(tokens) - 1, 0)

    model.recipe = replace(model.recipe, search=replace(model.recipe.search, beam=1))
    model.limits = model.limits._replace(no_repeat=0, banned=[])
    written = list(map(int, model.generate(cases[:1], "instructions")[0].text.split()))
    logits = []
    model.network.base.get_output_embeddings().register_forward_hook(lambda _, __, output: logits.append(output))
    model.network(model.collate([model.examples(cases[:1])[0]._replace(target=written)]))
    assert logits[0][0].argmax(dim=1).tolist() == written


def test_only_a_training_stay_takes_its_controls_from_its_target(recipe, data):
    model = untrained(recipe("flagship", "documents=['instructions']"), data)

    def first_passage(case):
        (example,) = model.examples([replace(case, targets={"instructions": "Tome la medicina de su madre. " * 9})])
        return model.reads.decode(example.reading.passages[0])

    assert "instructions, Spanish, length 2" in first_passage(data.training(model.recipe)[0])
    assert "instructions, English, length 20," in first_passage(data.validation(model.recipe)[0])


def test_the_controls_choose_the_language_and_the_length(recipe, data, tmp_path):
    targets = ["Take deep breaths", "su la de", "Unwell " * 32]
    stays = [
        replace(stay, instructions=targets[number % 3], source="Has cough.", radiology="")
        for number, stay in enumerate(data.corpus.stays())
    ]
    mixed = Dataset(write_corpus(tmp_path / "corpus", stays, "Three kinds of target."), tmp_path / "cache")
    changes = ("documents=['instructions']", NO_GATES, "training.max_epochs=70", "training.evaluate_every=999")
    model = train(recipe("flagship", *changes, "search.max_length=8"), mixed, tmp_path / "model").model
    asked = [{}, {"language": "es"}, {"length": 40}]
    case = mixed.cases("test", ("instructions",))[0]
    firsts = [model.generate([case], "instructions", **controls)[0].text.split()[0] for controls in asked]
    assert firsts == ["Take", "su", "Unwell"]


def test_a_model_without_controls_refuses_them(recipe, data):
    with pytest.raises(InputError, match="without controls"):
        untrained(recipe("t5-hpi"), data).generate([], "instructions", language="es")


@pytest.fixture(scope="module")
def flagship(recipe, data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "flagship"
    train(recipe("flagship"), data, folder)
    return folder


def test_training_opens_the_gates(flagship, data):
    (output,) = load_model(flagship)[0].generate(data.cases("test", ("course",))[:1], "course", gates=True)
    assert [word.word for word in output.gates] == ["Pneumonia", "cleared"]
    assert all(word.experience > 0 and word.knowledge > 0 for word in output.gates)
    assert output.retrieved and all(int(stay.removeprefix("train-")) % 2 == 0 for stay in output.retrieved)


def test_the_text_does_not_end_before_its_floor(flagship, data):
    model, cases = load_model(flagship)[0], data.cases("test", ("course",))[:1]
    settings = model.recipe.model
    model.recipe = replace(model.recipe, model=replace(settings, inference=replace(settings.inference, floor=0.5)))
    assert len(model.writes.encode(model.generate(cases, "course", length=20)[0].text)) >= 10


def test_it_drafts_a_new_chart_with_no_checkpoint_at_hand(flagship, mirror):
    chart = "History of Present Illness:\nHas cough.\n\nDischarge Diagnosis:\nPneumonia\n"
    mirror.rename(hidden := mirror.with_name("hidden"))
    try:
        drafter = Drafter(writer=flagship)
        facts = facts_of(Record("new", (Note("note.txt", chart),)))
        raw, draft = drafter.raw(facts), drafter.draft_facts(facts)
    finally:
        hidden.rename(mirror)
    assert raw.keys() == {"instructions", "course"}
    assert draft.writer == "flagship" and "pneumonia" in draft.hospital_course.text.lower()
