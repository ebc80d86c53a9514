import csv

import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.errors import InputError
from dischargekit.models.folder import load_model
from dischargekit.models.pretrained.tuning import Space, tune
from dischargekit.models.trainer import Trainer

EACH_EPOCH = "training={evaluate_every=0, batch_size=24}"
SPACE = Space((1e-5, 1e-1), (1e-4, 1e-2), (3, 4))


def trials(folder):
    with (folder / "trials.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_command_searches_the_papers_space_and_trains_the_best(small, data, tmp_path):
    changes = [part for change in [*small, EACH_EPOCH] for part in ("--set", change)]
    command = ["tune", "gpt2-hpi", "--corpus", str(data.corpus.path), "--out", str(tmp_path / "best"), *changes]
    assert CliRunner().invoke(build(), command, catch_exceptions=False).stdout == f"{tmp_path / 'best'}\n"
    tried = trials(tmp_path / "best")
    assert len(tried) == 15 and {trial["state"] for trial in tried} == {"complete", "pruned"}
    for trial in tried:
        assert 1e-6 <= float(trial["learning_rate"]) <= 1e-3 and 1e-4 <= float(trial["weight_decay"]) <= 1e-2
        assert 1 <= int(trial["max_epochs"]) <= 9
    best = min((trial for trial in tried if trial["state"] == "complete"), key=lambda each: float(each["valid_loss"]))
    assert load_model(tmp_path / "best")[1].training.learning_rate == float(best["learning_rate"])
    assert [path.name for path in tmp_path.iterdir()] == ["best"]


def test_an_interrupted_search_ends_as_an_unbroken_one(recipe, data, tmp_path, monkeypatch, capsys):
    settings, step, steps = recipe("gpt2-hpi", EACH_EPOCH), Trainer.step, iter(range(99))
    tune(settings, data.corpus, tmp_path / "unbroken", SPACE, 3)

    def interrupted(trainer, batch):
        if next(steps) == 5:
            raise KeyboardInterrupt
        step(trainer, batch)

    monkeypatch.setattr(Trainer, "step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        tune(settings, data.corpus, tmp_path / "resumed", SPACE, 3)
    with pytest.raises(InputError, match="another recipe"):
        tune(recipe("gpt2-rr"), data.corpus, tmp_path / "resumed", SPACE, 3)
    capsys.readouterr()
    tune(settings, data.corpus, tmp_path / "resumed", SPACE, 3)
    progress = capsys.readouterr().err
    assert "Trial 1 " not in progress and "Resuming after step" in progress
    assert trials(tmp_path / "resumed") == trials(tmp_path / "unbroken")


def test_a_search_in_which_every_trial_diverges(recipe, data, tmp_path):
    with pytest.raises(InputError, match="not a number in any trial"):
        tune(recipe("gpt2-hpi", EACH_EPOCH), data.corpus, tmp_path / "x", Space((1e30, 1e30), (1, 1), (5, 5)), 2)


@pytest.mark.parametrize("rates", [(1e-3, 1e-6), (0, 1), (float("nan"), 1)])
def test_a_range_that_is_not_one(rates):
    with pytest.raises(InputError, match="range of learning_rate"):
        Space(rates, (1, 1), (1, 1))
