import shutil

import pytest
from msgspec.structs import replace

from dischargekit.models.folder import load_model
from dischargekit.models.recipe import load_recipe, named_recipes
from dischargekit.models.trainer import train

RECIPES = [name for name in named_recipes() if load_recipe(name).family == "pretrained"]
BART = "model.checkpoint=facebook/bart-base"
VARIANTS = [
    ("t5-hpi", BART, "documents=['course']"),
    ("flagship", BART),
    ("t5-hpi", "model.lora_rank=8", "training.max_epochs=1"),
    ("llama3-hpi", "model.four_bit=false", "model.lora_rank=0"),
]


def texts(model, cases, document):
    return [output.text for output in model.generate(cases, document)]


def test_there_is_a_recipe_for_each_row_of_table_1_and_the_flagship():
    assert len(RECIPES) == 15 + 1


@pytest.mark.parametrize("choice", [(name,) for name in RECIPES] + VARIANTS, ids=" ".join)
def test_trains_saves_reloads_and_writes(choice, recipe, data, mirror, tmp_path):
    settings = recipe(*choice)
    trained = train(settings, data, tmp_path / "model").model
    moved = shutil.move(tmp_path / "model", tmp_path / "moved")
    assert not any(str(mirror) in file.read_text("utf-8") for file in moved.glob("*/*.json"))
    model, _ = load_model(moved)
    cases = data.cases("test", settings.documents)
    unseen = [replace(case, targets={}) for case in cases]
    assert model.network(model.collate(model.examples(cases))).item() == pytest.approx(
        trained.network(model.collate(model.examples(cases))).item(), rel=1e-4
    )
    for document in settings.documents:
        outputs = model.generate(unseen, document)
        assert [output.text for output in outputs] == [texts(model, [case], document)[0] for case in unseen]
        if settings.training.max_epochs > 1:  # it has read the chart, and learnt to stop
            assert [(each.text, each.finished) for each in outputs] == [(c.targets[document], True) for c in cases]
    plain = settings.model.join == "text" and not settings.model.encoder and not settings.model.lora_rank
    assert bool(model.engine) == plain
    if plain:
        fast, model.engine = texts(model, unseen, document), None
        assert fast == texts(model, unseen, document)
