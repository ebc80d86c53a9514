"""Multi-head attention whose keys are projected once and never repeated for a beam or a batch item."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

MASKED = float("-inf")


class Memory(NamedTuple):
    """Something to attend to. `bias` is added to the scores: `MASKED` for padding, or a log prior."""

    states: Tensor  # (batch, slots, width), or (1, slots, width) where the whole batch shares them
    bias: Tensor | None = None  # (batch, slots)


class Keys(NamedTuple):
    """A memory as one attention layer reads it."""

    keys: Tensor  # (batch or 1, heads, slots, head_width)
    values: Tensor
    bias: Tensor | None  # (batch, 1, 1 or queries, slots)

    def select(self, items: Tensor) -> "Keys":
        """Those of some batch items."""
        bias = None if self.bias is None else self.bias[items]
        if len(self.keys) == 1:
            return Keys(self.keys, self.values, bias)
        return Keys(self.keys[items], self.values[items], bias)


def padding_bias(present: Tensor) -> Tensor:
    return torch.where(present, 0.0, MASKED)


def _with_cheap_dropout(queries: Tensor, source: Keys, dropout: float) -> Tensor:
    """The CPU has no fused attention with dropout, and its general path spends most of its time on the mask.

    Here one random 64-bit number decides four weights, and the scaling is done on the small tensors.
    """
    scores = (queries * queries.shape[3] ** -0.5) @ source.keys.transpose(2, 3)
    weights = (scores if source.bias is None else scores.add_(source.bias)).softmax(dim=3)
    draws = torch.empty(weights.numel() // 4 + 1, dtype=torch.int64).random_(-(2**63), None).view(torch.int16)
    kept = draws[: weights.numel()].view(weights.shape) >= int(dropout * 2**16) - 2**15
    return torch.matmul(weights * kept.view(torch.uint8), source.values) / (1 - dropout)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.heads, self.dropout = heads, dropout
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))

    def read(self, memory: Memory) -> Keys:
        keys, values = self._split(self.key(memory.states)), self._split(self.value(memory.states))
        bias = None if memory.bias is None else memory.bias[:, None, None].to(keys.dtype)
        # Each head's slots lie together, since decoding reads them again at every step.
        return Keys(keys, values, bias) if self.training else Keys(keys.contiguous(), values.contiguous(), bias)

    def forward(self, hidden: Tensor, source: Keys, causal: bool = False) -> Tensor:
        """hidden: (batch * beam, length, width), with each item's beams in a row. Returns the same shape."""
        groups = len(source.keys if source.bias is None else source.bias)
        # All the rows that share a memory become one long run of queries: (groups, heads, queries, head_width).
        queries = self._split(self.query(hidden).view(groups, -1, hidden.shape[-1]))
        keys, values = (part.expand(groups, -1, -1, -1) for part in (source.keys, source.values))
        dropout = self.dropout if self.training else 0.0
        if dropout and hidden.is_cpu and not causal:
            mixed = _with_cheap_dropout(queries, Keys(keys, values, source.bias), dropout)
        else:
            mixed = scaled_dot_product_attention(queries, keys, values, source.bias, dropout, is_causal=causal)
        attended: Tensor = self.out(mixed.transpose(1, 2).reshape(hidden.shape))
        return attended

    def _split(self, states: Tensor) -> Tensor:
        """(batch, length, width) -> (batch, heads, length, head_width)"""
        return states.view(*states.shape[:2], self.heads, -1).transpose(1, 2)
