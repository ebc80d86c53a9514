"""What the search may not write: a special token, an early end, or a run of tokens for the second time."""

from typing import NamedTuple

import torch
from torch import Tensor

from dischargekit.models.search import Stepper


class Limits(NamedTuple):
    end: int
    banned: list[int]
    no_repeat: int


class Limited:
    """A `search.Stepper` around another. `floors` is (items,): the fewest tokens before the end."""

    def __init__(self, inner: Stepper, limits: Limits, floors: Tensor, beam: int) -> None:
        self.inner, self.limits, self.floors = inner, limits, floors
        self.history = floors.new_empty(len(floors), beam, 0)  # with the token that starts the decoder

    def step(self, tokens: Tensor) -> Tensor:
        log_probs, run = self.inner.step(tokens), self.limits.no_repeat
        self.history = torch.cat([self.history, tokens[:, :, None]], dim=2)
        written = self.history[:, :, 1:]
        log_probs[:, :, self.limits.banned] = -torch.inf
        log_probs[self.floors > written.shape[2], :, self.limits.end] = -torch.inf
        if 0 < run <= written.shape[2]:
            runs = written.unfold(2, run, 1)  # (items, beam, runs, run)
            begun = (runs[..., :-1] == written[:, :, None, written.shape[2] - run + 1 :]).all(dim=3)
            log_probs.scatter_add_(2, runs[..., -1], torch.where(begun, -torch.inf, 0.0))
        return log_probs

    def reorder(self, parents: Tensor) -> None:
        self.history = self.history.take_along_dim(parents[:, :, None], dim=1)
        self.inner.reorder(parents)

    def keep(self, items: Tensor) -> None:
        self.history, self.floors = self.history[items], self.floors[items]
        self.inner.keep(items)
