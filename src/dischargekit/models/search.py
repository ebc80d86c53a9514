"""Batched beam search. An item's result does not depend on what else is in its batch."""

from typing import Protocol

import torch
from torch import Tensor

from dischargekit.models.recipe import Search

FINISHED_SHARE = 0.2  # dropping finished items copies the caches, so wait until this share of the batch is done


class Stepper(Protocol):
    """A decoder with whatever it caches."""

    def step(self, tokens: Tensor) -> Tensor:
        """(items, beam) last tokens -> (items, beam, vocabulary) log probabilities, which the search may change."""

    def reorder(self, parents: Tensor) -> None:
        """Beam j of item i continues what was its beam `parents[i, j]`."""

    def keep(self, items: Tensor) -> None:
        """Forget all other items."""


def penalise_repeats(log_probs: Tensor, history: Tensor, penalty: float) -> Tensor:
    """Multiply by `penalty`, in place, the log probability of each token that its beam has already written."""
    return log_probs.scatter_(2, history, log_probs.gather(2, history) * penalty)


def beam_search(stepper: Stepper, first: Tensor, end: int, settings: Search) -> list[list[int]]:
    """For each of the (items,) `first` tokens, the continuation with the best mean log probability.

    A result holds the `end` token, unless it reached the length limit.
    """
    beam, device = settings.beam, first.device
    results: list[list[int]] = [[] for _ in first]
    items = torch.arange(len(first), device=device)
    history = first[:, None, None].expand(-1, beam, 1)  # (items, beam, length)
    scores = torch.full((len(first), beam), -torch.inf, device=device)
    scores[:, 0] = 0  # the beams start alike, so only one counts
    best = torch.full((len(first),), -torch.inf, device=device)  # of each item's finished texts
    done = torch.zeros(len(first), dtype=torch.bool, device=device)

    for length in range(1, settings.max_length + 1):
        log_probs = penalise_repeats(stepper.step(history[:, :, -1]), history, settings.repetition_penalty)
        # Each beam can end in one way only, so twice `beam` candidates hold `beam` that go on.
        totals, choices = log_probs.add_(scores[:, :, None]).flatten(1).topk(2 * beam)  # (items, 2 * beam)
        parents, tokens = choices // log_probs.shape[2], choices % log_probs.shape[2]
        ends = tokens == end

        finishing = ends[:, :beam] | (length == settings.max_length)
        mean, rank = (totals[:, :beam] / length).masked_fill(~finishing | done[:, None], -torch.inf).max(dim=1)
        for row in (mean > best).nonzero()[:, 0].tolist():
            results[items[row]] = [*history[row, parents[row, rank[row]], 1:].tolist(), int(tokens[row, rank[row]])]
        best = torch.maximum(best, mean)

        scores, going = totals.masked_fill(ends, -torch.inf).topk(beam)
        parents, tokens = parents.gather(1, going), tokens.gather(1, going)
        history = torch.cat([history.take_along_dim(parents[:, :, None], dim=1), tokens[:, :, None]], dim=2)
        done |= best >= scores[:, 0] / length
        finished = int(done.sum())
        if finished == len(done):
            break
        stepper.reorder(parents)
        if finished >= FINISHED_SHARE * len(done):
            live = (~done).nonzero()[:, 0]
            stepper.keep(live)
            items, history, scores, best, done = (part[live] for part in (items, history, scores, best, done))
    return results
