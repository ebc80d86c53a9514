"""A model folder: all that a trained model needs, wherever it is moved."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from dischargekit.errors import InputError
from dischargekit.knowledge.folders import new_folder, read_manifest
from dischargekit.models.checkpoint import Progress
from dischargekit.models.dataset import Dataset, file_digest
from dischargekit.models.family import Model, family_of
from dischargekit.models.recipe import Recipe, parse_recipe

VERSION = 1
MANIFEST, CARD, METRICS = "model.json", "README.md", "metrics.jsonl"
_REMEDY = "copy it again, or make one with `dischargekit train`"


class _Manifest(msgspec.Struct, frozen=True):
    version: int
    recipe: dict[str, Any]  # with every default filled in
    files: dict[str, str]  # the SHA-256 of each file that the model reads


def refuse_to_replace(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path} already exists, and training never replaces it: choose another --out, or delete it")


def metrics_log(progress: Progress) -> bytes:
    return msgspec.json.Encoder().encode_lines(progress.evaluations)


def save_model(path: Path, model: Model, recipe: Recipe[Any], data: Dataset, progress: Progress) -> None:
    with new_folder(path, "model", MANIFEST, ()) as folder:
        model.save(folder)
        files = sorted(file for file in folder.rglob("*") if file.is_file() and file != folder / CARD)
        digests = {file.relative_to(folder).as_posix(): file_digest(file) for file in files}
        manifest = _Manifest(VERSION, msgspec.to_builtins(recipe), digests)
        (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))
        (folder / METRICS).write_bytes(metrics_log(progress))
        (folder / CARD).write_text(_card(model, recipe, data, progress), "utf-8")


def load_model(path: Path) -> tuple[Model, Recipe[Any]]:
    manifest = read_manifest(path / MANIFEST, _Manifest, VERSION, "model folder", _REMEDY)
    recipe = parse_recipe(manifest.recipe, str(path / MANIFEST))
    for name, expected in manifest.files.items():
        if not (path / name).is_file() or file_digest(path / name) != expected:
            raise InputError(f"{path / name} is missing or damaged: {_REMEDY}")
    return family_of(recipe).load(recipe, path), recipe


def _card(model: Model, recipe: Recipe[Any], data: Dataset, progress: Progress) -> str:
    best = progress.evaluations[progress.best]
    bleu4 = "" if best.bleu4 is None else f", BLEU-4 {100 * best.bleu4:.1f}"
    return f"""# A dischargekit model

{recipe.description}

**This folder holds patient data.** Its weights and vocabulary can repeat the charts that it was trained on, and its
library holds past instructions word for word. Keep and share it only as those charts may be kept and shared.

It writes drafts for a clinician to check and sign: `dischargekit draft CHART --writer FOLDER`. It can state things
that the chart does not say. Training measures only its likeness to past documents, not its clinical quality.

| | |
|---|---|
| Writes | {", ".join(recipe.documents)} |
| Family | {recipe.family}; {MANIFEST} has the whole recipe |
| Parameters | {sum(weight.numel() for weight in model.network.parameters()):,} |
| Trained on | {len(data.training(recipe)):,} stays: {data.corpus.origin} |
| Corpus fingerprint | {data.fingerprint} |
| Weights | From step {best.step} of {progress.step} |
| On {len(data.validation(recipe)):,} validation stays | Loss {best.valid_loss:.3f}{bleu4} |
| Made by | dischargekit {version("dischargekit")}, torch {version("torch")} |
"""
