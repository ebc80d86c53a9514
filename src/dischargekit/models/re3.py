"""Retrieve, Reason and Refine as layers that fit any decoder. `knowledge.Knowledge` makes their input."""

from typing import NamedTuple

import torch
from scipy import sparse
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from dischargekit.models.attention import Attention, Keys, Memory, padding_bias
from dischargekit.models.recipe import Re3

UNRELATED_SHARE = 0.01  # of the prior over the graph, spread evenly: no node is out of reach


class Retrieve(nn.Module):
    """Working experience: the encoded documents of the nearest past stays, projected to the decoder's width."""

    vectors: Tensor

    def __init__(self, vectors: Tensor, width: int) -> None:
        super().__init__()
        self.register_buffer("vectors", vectors, persistent=False)  # (past stays, encoder width)
        self.project, self.norm = nn.Linear(vectors.shape[1], width), nn.LayerNorm(width)
        self.nothing = nn.Parameter(torch.zeros(1, 1, width))  # all there is to attend to when no stay is similar

    def forward(self, neighbours: Tensor) -> Memory:
        """neighbours: (batch, facets * k), rows of `vectors`, with -1 for none."""
        found = self.norm(self.project(self.vectors[neighbours]))
        states = torch.cat([self.nothing.expand(len(found), -1, -1), found], dim=1)
        return Memory(states, nn.functional.pad(padding_bias(neighbours >= 0), (1, 0)))


class Reason(nn.Module):
    """Medical knowledge: one graph convolution over the codes.

    The patient guides it through a prior over the nodes, so that one set of keys still serves the whole batch.
    """

    columns: Tensor
    starts: Tensor
    weights: Tensor

    def __init__(self, adjacency: sparse.csr_array, width: int) -> None:
        super().__init__()
        self.register_buffer("columns", torch.tensor(adjacency.indices, dtype=torch.long), persistent=False)
        self.register_buffer("starts", torch.tensor(adjacency.indptr[:-1], dtype=torch.long), persistent=False)
        self.register_buffer("weights", torch.tensor(adjacency.data, dtype=torch.float32), persistent=False)
        self.nodes = nn.Parameter(torch.randn(adjacency.shape[0], width))
        self.convolve, self.norm = nn.Linear(width, width), nn.LayerNorm(width)

    def forward(self, relevance: Tensor | None) -> Memory:
        """relevance: (batch, nodes), each row summing to 1 or 0; None for the same graph for every patient."""
        # The sparse product of the adjacency matrix and the nodes: (nodes, width).
        around = embedding_bag(self.columns, self.nodes, self.starts, mode="sum", per_sample_weights=self.weights)
        states = self.norm(self.nodes + self.convolve(around).relu())[None]
        return Memory(states, None if relevance is None else (relevance + UNRELATED_SHARE / len(self.nodes)).log())


class Context(NamedTuple):
    """The paper's W_Pr and G_Pr."""

    experience: Memory | None = None
    knowledge: Memory | None = None


class Recall(nn.Module):
    """Retrieve and Reason, as far as they are switched on. Run it once for a batch."""

    def __init__(self, vectors: Tensor | None, adjacency: sparse.csr_array | None, width: int) -> None:
        super().__init__()
        self.retrieve = None if vectors is None else Retrieve(vectors, width)
        self.reason = None if adjacency is None else Reason(adjacency, width)

    def forward(self, batch: dict[str, Tensor]) -> Context:
        return Context(
            self.retrieve(batch["neighbours"]) if self.retrieve else None,
            self.reason(batch.get("relevance")) if self.reason else None,
        )


class GatedAttention(nn.Module):
    """One term of equation 4: λ ⊙ MHA(h, memory), where λ = σ([h; MHA(h, memory)] W + b)."""

    def __init__(self, width: int, heads: int, dropout: float, gated: bool, shut: bool) -> None:
        super().__init__()
        self.attention = Attention(width, heads, dropout)
        self.gate = nn.Linear(2 * width, width) if gated else None
        # A sigmoid is never 0, so a gate that starts shut has a second factor, which starts at exactly 0.
        self.opening = nn.Parameter(torch.zeros(width)) if shut else None

    def forward(self, hidden: Tensor, source: Keys) -> tuple[Tensor, Tensor]:
        attended = self.attention(hidden, source)
        gate = self.gate(torch.cat([hidden, attended], dim=-1)).sigmoid() if self.gate else torch.ones_like(attended)
        if self.opening is not None:
            gate = gate * self.opening.tanh()
        return gate * attended, gate.detach().abs().mean(dim=-1)


class Refine(nn.Module):
    """What equation 4 adds to a decoder layer's own attention over the record. Each layer has its own."""

    def __init__(self, settings: Re3, width: int, heads: int, dropout: float = 0.0, *, shut: bool = False) -> None:
        super().__init__()
        wanted = {"experience": bool(settings.retrieve), "knowledge": settings.reason != "off"}
        self.terms = nn.ModuleDict(
            {name: GatedAttention(width, heads, dropout, settings.refine, shut) for name, on in wanted.items() if on}
        )

    def read(self, context: Context) -> dict[str, Keys]:
        """Project the memories once, for every step and every beam."""
        return {
            name: term.attention.read(getattr(context, name))  # type: ignore[union-attr,operator]
            for name, term in self.terms.items()
        }

    def forward(self, hidden: Tensor, sources: dict[str, Keys], record: Tensor) -> tuple[Tensor, Tensor]:
        """`record` plus the gated terms, and the means of λ1 and λ2 as (rows, length, 2).

        hidden, record: (rows, length, width), where rows = batch * beam
        """
        gates = torch.zeros(*hidden.shape[:2], 2, device=hidden.device)
        for name, term in self.terms.items():
            addition, gates[..., Context._fields.index(name)] = term(hidden, sources[name])
            record = record + addition
        return record, gates
