"""The post-norm Transformer: the record encoder of every backbone, and the decoder of equation 3."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from dischargekit.models.attention import Attention, Keys, Memory, padding_bias
from dischargekit.models.re3 import Context, Refine
from dischargekit.models.re3writer.settings import Settings
from dischargekit.models.re3writer.state import State

CACHE_GROWTH = 64  # steps that the cache makes room for at a time


def positions(start: int, length: int, like: Tensor) -> Tensor:
    """Fixed sinusoids: (length, width)."""
    width, device = like.shape[-1], like.device
    rates = 1e-4 ** (torch.arange(0, width, 2, device=device) / width)
    angles = torch.arange(start, start + length, device=device)[:, None] * rates
    return torch.cat([angles.sin(), angles.cos()], dim=1)


class AddAndNorm(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.dropout, self.norm = nn.Dropout(settings.dropout), nn.LayerNorm(settings.width)

    def forward(self, hidden: Tensor, change: Tensor) -> Tensor:
        result: Tensor = self.norm(hidden + self.dropout(change))
        return result


class EncoderLayer(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        width, inner = settings.width, settings.feed_forward
        self.attention = Attention(width, settings.heads, settings.attention_dropout)
        self.feed_forward = nn.Sequential(nn.Linear(width, inner), nn.ReLU(inplace=True), nn.Linear(inner, width))
        self.after_attention, self.after_feed_forward = AddAndNorm(settings), AddAndNorm(settings)

    def forward(self, record: Memory) -> Memory:
        hidden = self.after_attention(record.states, self.attention(record.states, self.attention.read(record)))
        return Memory(self.after_feed_forward(hidden, self.feed_forward(hidden)), record.bias)


class DecoderLayer(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.own = EncoderLayer(settings)  # the parts around the attention to the record are an encoder layer's
        self.record = Attention(settings.width, settings.heads, settings.attention_dropout)
        self.refine = Refine(settings.re3, settings.width, settings.heads, settings.attention_dropout)
        self.after_refine = AddAndNorm(settings)

    def forward(self, hidden: Tensor, past: Keys, sources: dict[str, Keys]) -> tuple[Tensor, Tensor]:
        hidden = self.own.after_attention(hidden, self.own.attention(hidden, past, causal=past.bias is None))
        refined, gates = self.refine(hidden, sources, self.record(hidden, sources["record"]))
        hidden = self.after_refine(hidden, refined)
        return self.own.after_feed_forward(hidden, self.own.feed_forward(hidden)), gates


class TransformerDecoder(nn.Module):
    """Its cache is never reordered. An item's beams write into one run of slots, and each sees only its ancestors."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.layers = [DecoderLayer(settings) for _ in range(settings.decoder_layers)]
        self.stack = nn.ModuleList(self.layers)

    def start(self, record: Memory, context: Context, beam: int) -> State:
        sources = [{"record": layer.record.read(record), **layer.refine.read(context)} for layer in self.layers]
        return State(beam, sources)

    def forward(self, words: Tensor, tokens: Tensor, state: State) -> tuple[Tensor, Tensor]:
        """words: (rows, length, width), either a whole text or its next token."""
        hidden = words + positions(state.position, words.shape[1], words)
        ancestors = _extend_ancestors(state, words) if words.shape[1] == 1 else None
        gates = []
        for number, (layer, sources) in enumerate(zip(self.layers, state.sources, strict=True)):
            past = layer.own.attention.read(Memory(hidden))
            if ancestors is not None:
                keys = _cached(state, f"keys {number}", past.keys)
                past = Keys(keys, _cached(state, f"values {number}", past.values), ancestors.to(keys.dtype))
            hidden, layer_gates = layer(hidden, past, sources)
            gates.append(layer_gates)
        state.position += words.shape[1]
        return hidden, torch.stack(gates).mean(dim=0)


def _extend_ancestors(state: State, words: Tensor) -> Tensor:
    """The bias that shows each beam its own slots: (items, 1, beam, steps * beam)."""
    items = len(words) // state.beam
    own = padding_bias(torch.eye(state.beam, dtype=torch.bool, device=words.device)).repeat(items, 1)
    state.per_beam["ancestors"] = torch.cat([state.per_beam["ancestors"], own], dim=1) if state.position else own
    return state.per_beam["ancestors"].view(items, 1, state.beam, -1)


def _cached(state: State, name: str, new: Tensor) -> Tensor:
    """Add `new`, (items * beam, heads, 1, head_width), and return all: (items, heads, steps * beam, head_width)."""
    new = new.reshape(-1, state.beam, new.shape[1], new.shape[3]).transpose(1, 2)
    start, end = state.position * state.beam, (state.position + 1) * state.beam
    if state.position % CACHE_GROWTH == 0:
        state.per_item[name] = pad(state.per_item.get(name, new[:, :, :0]), (0, 0, 0, CACHE_GROWTH * state.beam))
    state.per_item[name][:, :, start:end] = new
    return state.per_item[name][:, :, :end]
