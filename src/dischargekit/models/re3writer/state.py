"""What a decoder reads, and what it remembers between steps."""

from dataclasses import dataclass, field

import torch
from torch import Tensor

from dischargekit.models.attention import Keys


@dataclass
class State:
    """A decoder gives the same result for a text at once as token by token, since all that it needs is here."""

    beam: int
    sources: list[dict[str, Keys]]  # for each attending layer
    per_item: dict[str, Tensor] = field(default_factory=dict)  # each (items, ...)
    per_beam: dict[str, Tensor] = field(default_factory=dict)  # each (items * beam, ...)
    position: int = 0

    def reorder(self, parents: Tensor) -> None:
        self._select_beams(torch.arange(len(parents), device=parents.device), parents)

    def keep(self, items: Tensor) -> None:
        self.sources = [{name: keys.select(items) for name, keys in layer.items()} for layer in self.sources]
        self.per_item = {name: tensor[items] for name, tensor in self.per_item.items()}
        self._select_beams(items, torch.arange(self.beam, device=items.device))

    def _select_beams(self, items: Tensor, beams: Tensor) -> None:
        rows = (items[:, None] * self.beam + beams).flatten()
        self.per_beam = {name: tensor[rows] for name, tensor in self.per_beam.items()}
