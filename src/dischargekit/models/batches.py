"""Batches of examples of about the same length, in an order that depends only on the seed and the epoch."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from dischargekit.models.family import Example

T = TypeVar("T")
POOL = 20  # batches that are sorted together: enough to pad little, few enough that they differ between epochs


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def by_length(examples: Sequence[Example], numbers: Iterable[int]) -> list[int]:
    """Longest first, so that a batch too large for memory fails at once."""
    return sorted(numbers, key=lambda n: (examples[n].source_length, examples[n].target_length), reverse=True)


def epoch_batches(examples: Sequence[Example], size: int, seed: int, epoch: int) -> list[Sequence[int]]:
    shuffler = random.Random(f"{seed}:{epoch}")
    order = shuffler.sample(range(len(examples)), len(examples))
    batches = [batch for pool in chunks(order, size * POOL) for batch in chunks(by_length(examples, pool), size)]
    shuffler.shuffle(batches)
    return batches


def padded(rows: Sequence[Sequence[int] | np.ndarray], filler: int) -> Tensor:
    """(rows, the longest row's length)"""
    table = np.full((len(rows), max(map(len, rows))), filler, np.int64)
    for number, row in enumerate(rows):
        table[number, : len(row)] = row
    return torch.from_numpy(table)


def on_device(batch: dict[str, Tensor], network: torch.nn.Module) -> dict[str, Tensor]:
    device = next(network.parameters()).device
    return {name: tensor.to(device) for name, tensor in batch.items()}


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
