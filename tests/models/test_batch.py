import json

import pytest

from dischargekit.batch import Settings, Source, run_batch
from dischargekit.errors import InputError
from dischargekit.models import load_writer
from dischargekit.models.cases import Case
from dischargekit.scoring.inputs import read_texts

CHART = "History of Present Illness:\n\nDischarge Diagnosis:\nheart failure\n\n"


def test_raw_text_of_a_corpus_is_the_models_own_and_can_be_scored(tiny_model, tiny_data, tmp_path):
    corpus = tiny_data.corpus
    run_batch(Source(corpus.path), tmp_path, Settings(str(tiny_model), raw=True))
    stays = list(corpus.stays("test"))
    outputs = load_writer(tiny_model).model.generate(list(map(Case.of_stay, stays)), "instructions")
    assert {id: row.texts for id, row in read_texts(tmp_path).rows.items()} == {
        stay.id: {"instructions": output.text} for stay, output in zip(stays, outputs, strict=True)
    }


def test_a_models_medicine_is_in_its_raw_text_and_not_in_its_draft(tiny_model, tmp_path):
    table = tmp_path / "stays.jsonl"
    table.write_text(json.dumps({"id": "a", "text": CHART}) + '\n{"id": "b", "text": "Boil the pasta."}')

    def line(raw):
        run_batch(Source(table), tmp_path / str(raw), Settings(str(tiny_model), raw=raw))
        return json.loads((tmp_path / str(raw) / "drafts-000001.jsonl").read_text())

    raw = line(raw=True)
    assert "furosemide 2.5 mg" in raw["instructions"]
    assert "unchecked" in raw["status"]
    assert "furosemide" not in line(raw=False)["instructions"]["text"]
    with pytest.raises(InputError, match="--raw is a model's own"):
        run_batch(Source(table), tmp_path / "grounded", Settings(raw=True))
