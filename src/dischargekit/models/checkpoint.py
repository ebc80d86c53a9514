"""Where training stands, in one safetensors file that is replaced whole or not at all."""

import os
from pathlib import Path

import msgspec
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from dischargekit.errors import InputError

VERSION = 1
Weights = dict[str, Tensor]


class Evaluation(msgspec.Struct, frozen=True):
    step: int
    epoch: float
    train_loss: float  # for one token, since the last evaluation
    valid_loss: float
    bleu4: float | None  # only where the recipe stops on it


class Progress(msgspec.Struct):
    run: str  # a digest of the recipe and the corpus
    step: int = 0
    loss_sum: float = 0.0  # since the last evaluation
    tokens: int = 0
    evaluations: list[Evaluation] = []
    best: int = 0  # its place in `evaluations`
    version: int = VERSION


def save_checkpoint(
    path: Path, progress: Progress, weights: Weights, best: Weights, optimiser: torch.optim.Optimizer
) -> None:
    groups = {"weights": weights, "best": best}
    groups |= {str(number): state for number, state in optimiser.state_dict()["state"].items()}
    tensors = {f"{group}/{name}": tensor.detach() for group, named in groups.items() for name, tensor in named.items()}
    unfinished = path.with_suffix(".unfinished")
    save_file(tensors, unfinished, {"progress": msgspec.json.encode(progress).decode()})
    with unfinished.open("rb+") as file:
        os.fsync(file.fileno())
    unfinished.replace(path)


def load_checkpoint(
    path: Path, run: str, weights: Weights, optimiser: torch.optim.Optimizer
) -> tuple[Progress, Weights]:
    """Restore `weights` and `optimiser` in place. Returns the progress and the best weights so far."""
    groups: dict[str, Weights] = {}
    start_afresh = f"delete {path.parent} to start afresh"
    try:
        with safe_open(path, "pt") as file:
            progress = msgspec.json.decode(file.metadata()["progress"], type=Progress)
            for key in file.keys():  # noqa: SIM118 (it is not a dict)
                group, name = key.split("/", 1)
                groups.setdefault(group, {})[name] = file.get_tensor(key).clone()
    except (SafetensorError, msgspec.DecodeError) as error:
        raise InputError(f"{path} is damaged: {start_afresh}") from error
    if progress.version > VERSION:
        raise InputError(f"{path} is from a newer dischargekit: upgrade, or {start_afresh}")
    if progress.run != run:
        raise InputError(f"{path} is from another recipe or corpus: choose another --out, or {start_afresh}")
    restore(weights, groups.pop("weights"))
    best = groups.pop("best", {})
    optimiser.load_state_dict(optimiser.state_dict() | {"state": {int(n): state for n, state in groups.items()}})
    return progress, best


@torch.no_grad()
def restore(weights: Weights, saved: Weights) -> None:
    for name, tensor in saved.items():
        weights[name].copy_(tensor)
