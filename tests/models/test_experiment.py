import csv
import json
import socket

import pytest
from scipy.stats import ttest_ind
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.errors import InputError
from dischargekit.models.experiment import runs
from dischargekit.models.experiment.plan import load_plan
from dischargekit.scoring.protocols import corpus_bleu4, score_texts

ROWS = """
[[rows]]
name = "Plain"
set.model.re3 = { retrieve = [], reason = "off" }
x = 0
[[rows]]
name = "Re3"
baseline = "Plain"
x = 3
"""


@pytest.fixture
def run(tiny_recipe_file, tiny_data, tmp_path):
    def run(text, *options):
        head = f"title = 'Tiny'\nrecipe = '{tiny_recipe_file}'\nmetrics = ['bleu4', 'rouge1']\n"
        (tmp_path / "tiny.toml").write_text(f"{head}set.training.max_steps = 24\n{text}")
        arguments = [tmp_path / "tiny.toml", "--corpus", tiny_data.corpus.path, "--out", tmp_path, *options]
        printed = CliRunner().invoke(build(), ["experiment", *map(str, arguments)], catch_exceptions=False).stdout
        rows = csv.DictReader((tmp_path / "tiny.csv").read_text().splitlines())
        return printed, {(row["group"], row["row"], row["metric"]): row for row in rows}

    return run


def test_tables_come_from_the_runs_and_a_rerun_trains_nothing(run, tiny_data, tmp_path, monkeypatch):
    printed, cells = run(f"seeds = [0, 1]\nsubgroups = ['sex']\n{ROWS}")
    references, scores = [stay.instructions for stay in tiny_data.corpus.stays("test")], {True: [], False: []}
    for file in tmp_path.glob("models/*/instructions-*.jsonl"):
        lines = [json.loads(line) for line in file.read_text().splitlines()]
        scores["gates" in lines[0]].append(corpus_bleu4([line["text"] for line in lines], references))
    cell = cells["all", "Re3", "bleu4"]
    assert float(cell["mean"]) == pytest.approx(sum(scores[True]) / 2, rel=1e-4)
    assert float(cell["p_value"]) == pytest.approx(ttest_ind(*scores.values(), equal_var=False).pvalue, rel=1e-3)
    assert cells["sex: female", "Re3", "bleu4"]["stays"] == "3"
    assert "Mean λ1" in printed and "Three fictional illnesses." in printed
    assert (tmp_path / "tiny.md").read_text() == printed
    assert (tmp_path / "tiny.png").read_bytes().startswith(b"\x89PNG")

    monkeypatch.setattr("dischargekit.models.experiment.runs.train", None)
    next(tmp_path.glob("models/*/instructions-*.jsonl")).unlink()
    assert run(f"seeds = [0, 1]\nsubgroups = ['sex']\n{ROWS}")[0] == printed
    assert "paired randomisation" in run(f"seeds = [0, 1]\n{ROWS}", "--seeds", 1)[0]


@pytest.mark.parametrize(
    "wants_a_model", ["neural = true\nprotocol = 'discharge-me'", "set.model.re3.encoder = 'someone/absent'"]
)
def test_no_model_is_fetched_unasked(run, wants_a_model, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: attempts.append(address) or [])
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
    monkeypatch.setattr("dischargekit.scoring.neural.NLI", "someone/absent")
    with pytest.raises(InputError, match="add --download"):
        run(f"{wants_a_model}\n{ROWS}")
    assert not attempts


def test_a_row_before_billing_shares_its_model_but_not_its_predictions(run, tiny_data, tmp_path):
    run("[[rows]]\nname = 'Coded'\n[[rows]]\nname = 'Uncoded'\nbilling_codes = false")
    (model,) = (tmp_path / "models").iterdir()
    assert len(list(model.glob("instructions-*.jsonl"))) == 2
    coded, uncoded = (tiny_data.cases("test", ("instructions",), 1, billed)[0].profile for billed in (True, False))
    assert "icd9:486" in coded.codes and "icd9:486" not in uncoded.codes and "pneumonia" in uncoded.codes


def test_a_row_of_ready_predictions(run, tiny_data, tmp_path):
    lines = [json.dumps({"id": stay.id, "text": stay.instructions}) for stay in tiny_data.corpus.stays("test")]
    file = tmp_path / "ready.jsonl"
    file.write_text("\n".join(lines))
    rows = f"[[rows]]\nname = 'Oracle'\npredictions = '{file}'"
    assert float(run(rows)[1]["all", "Oracle", "bleu4"]["mean"]) == pytest.approx(1)
    file.write_text("\n".join(lines[1:]))
    with pytest.raises(InputError, match="no text for 1 of the stays, such as test-0"):
        run(rows)
    assert 0.5 < float(run(f"{rows}\nmissing_is_empty = true")[1]["all", "Oracle", "bleu4"]["mean"]) < 0.95


def test_the_lead_baseline_is_the_top_of_the_chart(run, monkeypatch):
    scored = []
    monkeypatch.setattr(runs, "score_texts", lambda texts, *rest: scored.extend(texts) or score_texts(texts, *rest))
    run("[[rows]]\nname = 'Lead'\nlead_words = 3")
    assert scored == ["History of Present"] * 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{ROWS}set.model.widht = 3", "unknown key `widht`"),
        (ROWS.replace('baseline = "Plain"', 'baseline = "Other"'), "not the name of a row"),
        (f"document = 'course'\n{ROWS}", 'does not write "course"'),
    ],
)
def test_a_wrong_file_is_refused_before_any_training(run, text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        run(text)
    assert not (tmp_path / "models").exists()


def test_one_file_serves_either_document(examples):
    folder = examples.parent / "experiments"
    plan = load_plan(folder / "re3writer-table6.toml").writing("course")
    assert {(plan.document_of(row), plan.recipes(row, folder)[0].documents) for row in plan.rows} == {
        ("course", ("course",))
    }


def test_the_shipped_files_load_and_share_their_runs(examples):
    folder, recipes = examples.parent / "experiments", {}
    for file in folder.glob("re3writer-*.toml"):
        plan = load_plan(file)
        recipes[file.stem.removeprefix("re3writer-")] = [plan.recipes(row, folder)[0] for row in plan.rows]
    assert len(recipes) == 8 and len(recipes["table2"]) == 10
    assert all(recipe in recipes["table2-small"] for recipe in recipes["table6-small"])
    assert sum(recipe in recipes["table2"] for recipe in recipes["table5"]) == 5
