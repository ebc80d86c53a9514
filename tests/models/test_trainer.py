import json
import os
import socket
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file

from dischargekit.errors import InputError
from dischargekit.models.batches import epoch_batches
from dischargekit.models.recipe import Training
from dischargekit.models.trainer import CHECKPOINT, Trainer, make_optimiser, rate_factor, train

SHORT = ("training.max_steps=12", "training.evaluate_every=4")


class Killed(Exception):
    pass


def die_at(step):
    def callback(evaluation):
        if evaluation.step == step:
            raise Killed

    return callback


def log_of(folder):
    return [json.loads(line) for line in (folder / "metrics.jsonl").read_text().splitlines()]


def test_a_resumed_run_equals_an_unbroken_one(tiny_recipe, tiny_data, tmp_path, monkeypatch, capsys):
    noisy = ("model.dropout=0.1", "model.attention_dropout=0.1", "training.stop_on=bleu4")
    recipe = tiny_recipe(*SHORT, *noisy, "training.checkpoint_minutes=0")
    train(recipe, tiny_data, tmp_path / "whole")
    with pytest.raises(Killed):
        train(recipe, tiny_data, tmp_path / "broken", die_at(4))

    def half_written(tensors, path, metadata):
        if json.loads(metadata["progress"])["step"] == 10:
            path.write_bytes(b"half")
            raise Killed
        save_file(tensors, path, metadata)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr("dischargekit.models.checkpoint.save_file", half_written)
        train(recipe, tiny_data, tmp_path / "broken")
    assert not (tmp_path / "broken").exists()
    train(recipe, tiny_data, tmp_path / "broken")

    assert "Resuming after step 9" in capsys.readouterr().err
    whole, broken = (load_file(tmp_path / name / "weights.safetensors") for name in ("whole", "broken"))
    torch.testing.assert_close(broken, whole, atol=0, rtol=0)
    assert log_of(tmp_path / "broken") == log_of(tmp_path / "whole")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken", "whole"]


def test_will_not_resume_another_run_or_a_damaged_one(tiny_recipe, tiny_data, tmp_path):
    with pytest.raises(Killed):
        train(tiny_recipe(*SHORT), tiny_data, tmp_path / "model", die_at(4))
    with pytest.raises(InputError, match="another recipe or corpus"):
        train(tiny_recipe(*SHORT, "training.seed=5"), tiny_data, tmp_path / "model")
    with pytest.raises(Killed):
        train(tiny_recipe(*SHORT, "training.micro_batch_size=2"), tiny_data, tmp_path / "model", die_at(8))
    (tmp_path / "model.training" / CHECKPOINT).write_bytes(b"junk")
    with pytest.raises(InputError, match=r"damaged: delete .*model\.training"):
        train(tiny_recipe(*SHORT), tiny_data, tmp_path / "model")


def test_never_replaces_a_model(tiny_recipe, tiny_data, tiny_model):
    with pytest.raises(InputError, match="already exists"):
        train(tiny_recipe(), tiny_data, tiny_model)


def test_says_which_document_the_corpus_lacks(tiny_recipe, tiny_data):
    with pytest.raises(InputError, match=r'no stay .* has "course"'):
        Trainer(tiny_recipe('documents=["course"]'), tiny_data)


def test_accumulation_and_bf16_reach_the_loss_of_a_whole_batch(tiny_recipe, tiny_data):
    whole, parts, bf16 = (
        Trainer(tiny_recipe(*SHORT, change), tiny_data).fit().best.valid_loss
        for change in ("training.micro_batch_size=0", "training.micro_batch_size=4", "training.precision=bf16")
    )
    assert parts == pytest.approx(whole, rel=1e-3)
    assert bf16 == pytest.approx(whole, rel=0.1) and bf16 != whole


def test_stops_early_and_keeps_the_best_weights(tiny_recipe, tiny_data, monkeypatch):
    trainer = Trainer(
        tiny_recipe("training.evaluate_every=1", "training.patience=2", "training.stop_on=bleu4"), tiny_data
    )
    scores, seen = iter([0.1, 0.3, 0.2, 0.25, 0.9]), []
    monkeypatch.setattr(trainer, "_bleu4", lambda: next(scores))
    trained = trainer.fit(lambda _: seen.append(trainer.weights["words"].detach().clone()))
    assert (trained.best.step, len(trained.evaluations)) == (2, 4)
    assert torch.equal(trained.model.network.words, seen[1])


def test_schedule_and_parameter_groups():
    settings = Training(warmup=0.4, schedule="linear", weight_decay=0.1, learning_rate_scale={"gate": 10})
    assert [rate_factor(settings, step, 5) for step in range(5)] == pytest.approx([0.5, 1, 1, 2 / 3, 1 / 3])
    weights = {"weight": torch.zeros(2, 2), "bias": torch.zeros(2), "a.gate.weight": torch.zeros(2, 2)}
    groups = make_optimiser(weights, settings).param_groups
    assert [(group["scale"], group["weight_decay"]) for group in groups] == [(1, 0.1), (1, 0), (10, 0.1)]


def test_an_epoch_has_each_example_once_in_batches_of_like_length(tiny_recipe, tiny_data):
    examples = Trainer(tiny_recipe(), tiny_data).examples
    batches = epoch_batches(examples, 4, seed=0, epoch=0)
    assert sorted(number for batch in batches for number in batch) == list(range(len(examples)))
    lengths = [[examples[number].source_length for number in batch] for batch in batches]
    assert max(max(batch) - min(batch) for batch in lengths) <= 2
    assert batches != epoch_batches(examples, 4, seed=0, epoch=1)


def test_two_processes_reach_the_loss_of_one(tiny_recipe, tiny_recipe_file, tiny_data, tmp_path, capfd):
    """37 stays in sixes leave one process idle at the end of the epoch, which these steps pass."""
    changes = [*SHORT, "model.re3.retrieve=[]", "training.micro_batch_size=2", "training.stop_on=bleu4"]
    train(tiny_recipe(*changes), tiny_data, tmp_path / "one")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"-m accelerate.commands.launch --multi_gpu --num_processes 2 --main_process_port {port} -m dischargekit"
    arguments = ["train", tiny_recipe_file, "--corpus", tiny_data.corpus.path, "--out", tmp_path / "two"]
    subprocess.run(
        [sys.executable, *launch.split(), *arguments, *(f"--set={change}" for change in changes)],
        env=os.environ | {"OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""},
        check=True,
        timeout=240,
    )
    assert capfd.readouterr().err.count("on 2 x cpu") == 1
    one, two = log_of(tmp_path / "one"), log_of(tmp_path / "two")
    assert len(one) == 3 and two == [pytest.approx(line, rel=1e-3) for line in one]
