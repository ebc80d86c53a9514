import re

import pytest
from msgspec.structs import replace
from transformers import LlamaConfig

from dischargekit.errors import InputError
from dischargekit.models.folder import load_model
from dischargekit.models.pretrained.model import create
from dischargekit.models.trainer import train


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("t5-hpi", "model.checkpoint=nobody/nothing", '"nobody/nothing" is not in'),
        ("t5-hpi", "model={checkpoint='nobody/nothing', mirror=''}", "add --download"),
        ("t5-hpi", "model.checkpoint=openai-community/gpt2", "is a gpt2, which does not fit model.architecture"),
        ("gpt2-hpi", "model.checkpoint=google-bert/bert-base-uncased", "room for 512 tokens"),
        ("gpt2-hpi", "model.source_length=600", "room for 1024 tokens, not 1112"),
        ("roberta-gpt2-hpi", "model.source_length=513", "room for 512 tokens, not 513"),
        ("gpt2-hpi", "model.join=fusion", "need an architecture with an encoder"),
        ("t5-hpi", "model.encoder=x", "`encoder` is needed by"),
        ("t5-hpi", "model.four_bit=true", "give `lora_rank` too"),
        ("t5-hpi", "model.sections=['hpi']", "hpi"),
        ("t5-hpi", "model.sections=['exam']", "no training stay has any of model.sections"),
    ],
)
def test_is_refused_before_the_work_starts(name, change, message, recipe, data, tmp_path):
    with pytest.raises(InputError, match=re.escape(message)):
        train(recipe(name, change), data, tmp_path / "model")
    assert not list(tmp_path.iterdir())


def test_a_model_too_large_for_memory_is_refused_before_its_weights_are_fetched(recipe, data, tmp_path):
    LlamaConfig(num_hidden_layers=4, hidden_size=2**19, num_attention_heads=2**12).save_pretrained(tmp_path / "huge")
    with pytest.raises(InputError, match=r"needs at least \d+\.\d GB, and .* GB are free"):
        create(recipe("llama3-hpi", f"model.checkpoint={tmp_path / 'huge'}"), data)


def test_cuts_in_training_are_reported(recipe, data, capsys):
    model = create(recipe("t5-hpi", "model.source_length=16", "model.sections=[]"), data)
    model.examples(data.training(model.recipe))
    assert re.search(r"\d+ of 24 examples lose part of the sections", capsys.readouterr().err)


def test_a_chart_without_the_section_gets_no_invented_text(recipe, data, tmp_path):
    train(recipe("t5-rr", "training.max_epochs=1", "model.inference.precision=auto"), data, tmp_path / "model")
    case = data.cases("test", ("instructions",))[0]
    without = replace(case, sections=case.sections[1:])
    empty, written = load_model(tmp_path / "model")[0].generate([without, case], "instructions")
    assert (empty.text, {cut.section for cut in empty.cut}) == ("", {"allergies", "present_illness"})
    assert "other" not in {cut.section for cut in written.cut}
