import json
import shutil

import pytest
from msgspec.structs import replace

from dischargekit.clinical.understand import understand
from dischargekit.errors import InputError
from dischargekit.knowledge import Experience
from dischargekit.models import load_writer
from dischargekit.models.cases import Case
from dischargekit.record import Note, Record


def write(writer, text, **fields):
    return writer.write(understand(Record("new", (Note("summary.txt", text),), **fields)), Experience())


@pytest.fixture
def moved(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "moved")


def test_a_moved_model_drafts_for_a_new_chart_with_no_codes_and_no_encoder(moved, monkeypatch):
    monkeypatch.setattr("dischargekit.models.dataset.encode_documents", None)
    chart = "History of Present Illness:\n\nDischarge Diagnosis:\ncellulitis\n\n"
    statements = write(load_writer(moved), chart)
    assert [(line.part, line.wording.by_language["en"]) for line in statements.instructions] == [
        ("home", "Keep the leg up."),
        ("appointments", "See your doctor in 1 1/2 weeks."),
        ("help", "Call if you have a fever."),
    ]
    first = statements.instructions[0]
    assert first.origin == "model" and [gate.word for gate in first.gates] == ["Keep", "the", "leg", "up."]
    assert all(0 < gate.experience < 1 and 0 < gate.knowledge < 1 for gate in first.gates)
    assert statements.retrieved == ("train-2", "train-5", "train-8")
    assert statements.course == statements.medicines == statements.findings == ()


def test_a_chart_with_no_known_code_drafts_and_what_is_cut_is_reported(tiny_model):
    statements = write(load_writer(tiny_model), "History of Present Illness:\n" + "Something odd. " * 200)
    assert statements.instructions and not statements.retrieved
    assert statements.findings[0].kind == "input_cut"
    assert 'read 255 of the 606 tokens under "present illness"' in statements.findings[0].message


def test_no_instructions_for_a_patient_who_died(tiny_model):
    assert write(load_writer(tiny_model), "Discharge Diagnosis:\npneumonia", outcome="died").instructions is None


def test_writes_many_stays_without_reading_their_targets(tiny_model, tiny_data):
    writer, stays = load_writer(tiny_model), list(tiny_data.corpus.stays("test"))
    hidden = [replace(stay, instructions="") for stay in stays]
    outputs = writer.model.generate(list(map(Case.of_stay, hidden)), "instructions")
    assert [output.text for output in outputs] == [stay.instructions for stay in stays]
    assert writer.model.generate([], "instructions") == []


def test_the_folder_is_private_has_no_pickle_and_says_what_it_holds(tiny_model):
    assert tiny_model.stat().st_mode & 0o077 == 0
    suffixes = {file.suffix for file in tiny_model.rglob("*.*")}
    assert suffixes == {".json", ".jsonl", ".md", ".npz", ".safetensors"}
    card = (tiny_model / "README.md").read_text()
    assert "holds patient data" in card and "37 stays: Three fictional illnesses." in card


@pytest.mark.parametrize("name", ["weights.safetensors", "vocabulary.json", "library/matrices.npz", "model.json"])
def test_a_damaged_or_missing_file_is_named(moved, name):
    content = (moved / name).read_bytes()
    (moved / name).write_bytes(content[:-1] + b"\x01")
    with pytest.raises(InputError, match=f"{name} is .*damaged: copy it again"):
        load_writer(moved)
    (moved / name).unlink()
    with pytest.raises(InputError, match=name):
        load_writer(moved)


def test_a_newer_folder_is_refused(moved):
    (moved / "model.json").write_text(json.dumps({"version": 99}))
    with pytest.raises(InputError, match=r"version 99.*upgrade"):
        load_writer(moved)


def test_a_missing_extra_is_named(tiny_model, monkeypatch):
    monkeypatch.setattr("dischargekit.errors.find_spec", lambda name: None)
    with pytest.raises(InputError, match='"models" extra'):
        load_writer(tiny_model)
