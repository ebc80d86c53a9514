"""A transformers model as the trainer and the search use it: with an encoder, or a decoder alone."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache, EncoderDecoderCache
from transformers.modeling_outputs import BaseModelOutput

from dischargekit.errors import InputError
from dischargekit.models.attention import Keys, padding_bias
from dischargekit.models.re3 import Recall, Refine
from dischargekit.models.recipe import Re3

Batch = dict[str, Tensor]
IGNORED = -100  # in a target: padding, whatever token the tokenizer pads with
CROSS_ATTENTIONS = ("EncDecAttention", "crossattention", "encoder_attn")  # in T5, GPT-2 and BART
MOST_PADDING = 0.15  # passages are encoded together only if they differ in length by less than this share
MOST_TOKENS = 4096  # encoded at once


def _summed_loss(logits: Tensor, target: Tensor) -> Tensor:
    return nn.functional.cross_entropy(logits.flatten(0, 1), target.flatten(), ignore_index=IGNORED, reduction="sum")


def _follow(layers: Sequence[Any], parents: Tensor) -> None:
    """Copy the cache of only those beams that continue another."""
    rows = (torch.arange(len(parents), device=parents.device)[:, None] * parents.shape[1] + parents).flatten()
    moved = (rows != torch.arange(len(rows), device=rows.device)).nonzero()[:, 0]
    for layer in layers:
        for table in (layer.keys, layer.values):
            table.index_copy_(0, moved, table.index_select(0, rows[moved]))


def _rows(items: Tensor, beam: int) -> Tensor:
    return (items[:, None] * beam + torch.arange(beam, device=items.device)).flatten()


class Encoded(NamedTuple):
    states: Tensor  # (items, tokens, width): each item's passages, end to end
    present: Tensor  # (items, tokens)
    sources: list[dict[str, Keys]]  # what Refine reads, for each layer

    def select(self, items: Tensor) -> "Encoded":
        sources = [{name: keys.select(items) for name, keys in layer.items()} for layer in self.sources]
        return Encoded(self.states[items], self.present[items], sources)


class EncoderDecoder(nn.Module):
    """Fusion-in-Decoder. With one passage for each item and no `recall`, it is exactly its base."""

    def __init__(self, base: Any, re3: Re3, recall: Recall | None) -> None:
        super().__init__()
        self.base, self.recall = base, recall
        self.cross = [module for name, module in base.named_modules() if name.rpartition(".")[2] in CROSS_ATTENTIONS]
        if not self.cross:
            raise InputError(f"the decoder of a {base.config.model_type} is not supported: use T5, BART or GPT-2")
        width = decoder_width(base)
        heads = next(count for count in (8, 4, 2, 1) if width % count == 0)
        self.refine = nn.ModuleList(Refine(re3, width, heads, shut=True) for _ in self.cross if recall)

    def forward(self, batch: Batch) -> Tensor:
        return _summed_loss(self.teach(self.encode(batch), batch["target"])[0], batch["target"])

    def encode(self, batch: Batch) -> Encoded:
        """passages: (passages, longest); lengths: (passages,); counts: (items,), the passages of each."""
        lengths, encoded = batch["lengths"].tolist(), dict[int, Tensor]()
        for group in _alike(lengths):
            ids = batch["passages"][group, : lengths[group[0]]]
            mask = torch.arange(ids.shape[1], device=ids.device) < batch["lengths"][group, None]
            states = self.base.get_encoder()(input_ids=ids, attention_mask=mask.long()).last_hidden_state
            encoded |= {number: rows[: lengths[number]] for number, rows in zip(group, states, strict=True)}
        totals = torch.stack([part.sum() for part in torch.split(batch["lengths"], batch["counts"].tolist())])
        items = torch.split(torch.cat([encoded[number] for number in range(len(lengths))]), totals.tolist())
        present = torch.arange(int(totals.max()), device=totals.device) < totals[:, None]
        context = self.recall(batch) if self.recall else None
        sources = [refine.read(context) for refine in self.refine]  # type: ignore[operator]
        return Encoded(pad_sequence(list(items), batch_first=True), present, sources)

    def teach(self, encoded: Encoded, target: Tensor) -> tuple[Tensor, list[Tensor]]:
        """Logits for each token of `target` given those before it, and each layer's gates."""
        start = torch.full_like(target[:, :1], self.base.config.decoder_start_token_id)
        return self.decode(encoded, torch.cat([start, target[:, :-1].clamp(min=0)], dim=1), None)

    def decode(self, encoded: Encoded, tokens: Tensor, cache: Any) -> tuple[Tensor, list[Tensor]]:
        """tokens: (items * beam, length)"""
        with self._attending(encoded, tokens.shape) as gates:
            output = self.base(
                encoder_outputs=BaseModelOutput(encoded.states),
                attention_mask=padding_bias(encoded.present)[:, None, None],
                decoder_input_ids=tokens,
                cache=cache,
                use_cache=cache is not None,
            )
        return output.logits, gates

    @contextmanager
    def _attending(self, encoded: Encoded, shape: torch.Size) -> Iterator[list[Tensor]]:
        """An item's beams become one run of queries, so its keys are never copied. Refine adds its terms after."""
        gates: list[Tensor] = []

        def fold(_: nn.Module, inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
            return (inputs[0].reshape(len(encoded.states), -1, inputs[0].shape[-1]), *inputs[1:])

        def unfold(layer: int, _: nn.Module, inputs: tuple[Tensor, ...], output: tuple[Any, ...]) -> tuple[Any, ...]:
            record = output[0].reshape(*shape, -1)
            if self.refine:
                terms, gate = self.refine[layer](inputs[0].reshape(*shape, -1), encoded.sources[layer], 0)
                # A pretrained layer's output can be in the hundreds, so the terms are put on its scale.
                record = record + terms * record.detach().square().mean(dim=-1, keepdim=True).sqrt()
                gates.append(gate)
            return (record, *output[1:])

        with ExitStack() as hooks:
            for layer, module in enumerate(self.cross):
                hooks.enter_context(module.register_forward_pre_hook(fold))
                hooks.enter_context(module.register_forward_hook(partial(unfold, layer)))
            yield gates


def decoder_width(base: Any) -> int:
    return int(base.get_output_embeddings().in_features)


def _alike(lengths: list[int]) -> Iterator[list[int]]:
    """Groups of passages, each with its longest first."""
    group: list[int] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        longest = lengths[group[0]] if group else 0
        if lengths[number] < (1 - MOST_PADDING) * longest or (len(group) + 1) * longest > MOST_TOKENS:
            yield group
            group = []
        group.append(number)
    yield group


class EncoderDecoderSteps:
    """A `search.Stepper`."""

    def __init__(self, network: EncoderDecoder, encoded: Encoded, beam: int) -> None:
        self.network, self.encoded, self.beam = network, encoded, beam
        self.cache: Any = EncoderDecoderCache(DynamicCache(), DynamicCache())
        self.first = torch.full_like(
            encoded.present[:, 0], network.base.config.decoder_start_token_id, dtype=torch.long
        )

    def step(self, tokens: Tensor) -> Tensor:
        logits, _ = self.network.decode(self.encoded, tokens.reshape(-1, 1), self.cache)
        return logits.view(*tokens.shape, -1).log_softmax(dim=2, dtype=torch.float32)

    def reorder(self, parents: Tensor) -> None:
        _follow(self.cache.self_attention_cache.layers, parents)

    def keep(self, items: Tensor) -> None:
        self.encoded = self.encoded.select(items)
        self.cache.self_attention_cache.batch_select_indices(_rows(items, self.beam))
        self.cache.cross_attention_cache.batch_select_indices(items)


class DecoderOnly(nn.Module):
    """Input and target as one text, with the loss on the target alone."""

    def __init__(self, base: Any) -> None:
        super().__init__()
        self.base = base

    def forward(self, batch: Batch) -> Tensor:
        (prompt, present), target = prompts(batch), batch["target"]
        tokens = torch.cat([prompt, target[:, :-1].clamp(min=0)], dim=1)
        present = torch.cat([present, target[:, :-1] != IGNORED], dim=1)
        return _summed_loss(self.decode(tokens, present, None, target.shape[1]), target)

    def decode(self, tokens: Tensor, present: Tensor, cache: Any, last: int) -> Tensor:
        """The logits after the `last` tokens. `present` covers the cache too."""
        positions = (present.cumsum(dim=1) - 1).clamp(min=0)[:, -tokens.shape[1] :]
        inputs = {"input_ids": tokens, "attention_mask": present.long(), "position_ids": positions}
        logits: Tensor = self.base(**inputs, cache=cache, use_cache=cache is not None, logits_to_keep=last).logits
        return logits


def prompts(batch: Batch) -> tuple[Tensor, Tensor]:
    """Each item's one passage padded on the left, so that all targets start in one column, and its mask."""
    passages = batch["passages"]
    places = torch.arange(passages.shape[1], device=passages.device) - (passages.shape[1] - batch["lengths"][:, None])
    return passages.gather(1, places.clamp(min=0)), places >= 0


class DecoderOnlySteps:
    """A `search.Stepper`. It reads a prompt once for all of its beams."""

    def __init__(self, network: DecoderOnly, batch: Batch, beam: int) -> None:
        prompt, present = prompts(batch)
        self.network, self.beam, self.first = network, beam, prompt[:, -1]
        self.cache: Any = DynamicCache()
        if prompt.shape[1] > 1:
            network.decode(prompt[:, :-1], present[:, :-1], self.cache, 1)
            self.cache.batch_repeat_interleave(beam)
        self.present = present[:, :-1].repeat_interleave(beam, dim=0)

    def step(self, tokens: Tensor) -> Tensor:
        self.present = nn.functional.pad(self.present, (0, 1), value=True)
        logits = self.network.decode(tokens.reshape(-1, 1), self.present, self.cache, 1)
        return logits.view(*tokens.shape, -1).log_softmax(dim=2, dtype=torch.float32)

    def reorder(self, parents: Tensor) -> None:
        _follow(self.cache.layers, parents)

    def keep(self, items: Tensor) -> None:
        self.present = self.present[_rows(items, self.beam)]
        self.cache.batch_select_indices(_rows(items, self.beam))
