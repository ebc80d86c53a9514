"""Equation 2: the record encoder, Retrieve and Reason, then one of the five decoders."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear

from dischargekit.models.attention import MASKED, Memory, padding_bias
from dischargekit.models.re3 import Recall
from dischargekit.models.re3writer.recurrent import RecurrentDecoder
from dischargekit.models.re3writer.settings import Settings
from dischargekit.models.re3writer.state import State
from dischargekit.models.re3writer.transformer import EncoderLayer, TransformerDecoder, positions
from dischargekit.models.re3writer.vocabulary import END, PAD, SENTENCE_ENDS, START, UNKNOWN, Vocabulary
from dischargekit.models.recipe import Search
from dischargekit.models.search import beam_search


class Network(nn.Module):
    """A batch holds `source` and `target` word numbers, padded with PAD, and what `Recall` reads."""

    def __init__(self, settings: Settings, vocabulary: Vocabulary, recall: Recall) -> None:
        super().__init__()
        width = settings.width
        self.words = nn.Parameter(torch.randn(len(vocabulary), width) * width**-0.5)  # in and out alike
        self.word_bias = nn.Parameter(torch.zeros(len(vocabulary)))
        self.dropout = nn.Dropout(settings.dropout)
        self.encoder = nn.Sequential(*(EncoderLayer(settings) for _ in range(settings.encoder_layers)))
        self.recall = recall
        self.has_gates = settings.re3.refine and bool(recall.retrieve or recall.reason)
        self.decoder = (
            TransformerDecoder(settings)
            if settings.backbone == "transformer"
            else RecurrentDecoder(settings, torch.tensor([word in SENTENCE_ENDS for word in vocabulary.words]))
        )
        self.copy = nn.Linear(width, width) if settings.backbone == "copynet" else None

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        target, state = batch["target"], self.start(batch)
        hidden, _ = self.decode(_shifted(target), state)
        present = target != PAD
        scores, wanted = linear(hidden[present], self.words, self.word_bias).float(), target[present]
        if not self.copy:
            return cross_entropy(scores, wanted, reduction="sum")
        # The same as reading `log_probs` at the targets, without making a column for every word.
        copying = self._copy_scores(hidden, state)[present]  # (tokens, record length)
        written = scores.gather(1, wanted.clamp(max=len(self.words) - 1)[:, None])
        is_right = torch.cat(
            [wanted[:, None] < len(self.words), (batch["source"][:, None] == target[:, :, None])[present]], 1
        )
        right = torch.cat([written, copying], dim=1).masked_fill(~is_right, MASKED)
        return (torch.cat([scores, copying], dim=1).logsumexp(dim=1) - right.logsumexp(dim=1)).sum()

    def start(self, batch: dict[str, Tensor], beam: int = 1) -> State:
        source = batch["source"]
        words = self._embed(source)
        record = self.encoder(Memory(words + positions(0, source.shape[1], words), padding_bias(source != PAD)))
        state = self.decoder.start(record, self.recall(batch), beam)
        if self.copy:
            state.per_item |= {"source": source, "record": record.states, "copy": self.copy(record.states).tanh()}
        return state

    def decode(self, tokens: Tensor, state: State) -> tuple[Tensor, Tensor]:
        """(rows, length) -> hidden states (rows, length, width) and gates (rows, length, 2)."""
        hidden, gates = self.decoder(self._embed(tokens), tokens, state)
        return hidden, gates

    def log_probs(self, hidden: Tensor, state: State) -> Tensor:
        """(items, n, width) -> (items, n, vocabulary), and for CopyNet a further column for each word it may copy."""
        scores = linear(hidden, self.words, self.word_bias).float()
        if not self.copy:
            return scores.log_softmax(dim=2)
        source = state.per_item["source"][:, None]  # (items, 1, record length)
        # Writing a word and copying it from any place compete in one softmax; then each word gets its total.
        shares = torch.cat([scores, self._copy_scores(hidden, state)], dim=2).softmax(dim=2)
        written, copied = torch.split(shares, [scores.shape[2], source.shape[2]], dim=2)
        totals = nn.functional.pad(written, (0, source.shape[2])).scatter_add(2, source.expand_as(copied), copied)
        return totals.clamp(min=torch.finfo(totals.dtype).tiny).log()

    def search(self, batch: dict[str, Tensor], settings: Search) -> list[list[int]]:
        first = torch.full_like(batch["source"][:, 0], START)
        return beam_search(Steps(self, self.start(batch, settings.beam)), first, END, settings)

    def gates(self, batch: dict[str, Tensor]) -> Tensor:
        """λ1 and λ2 as each word of `target` was chosen: (batch, length, 2)."""
        return self.decode(_shifted(batch["target"]), self.start(batch))[1]

    def _copy_scores(self, hidden: Tensor, state: State) -> Tensor:
        """(items, n, width) -> (items, n, record length)"""
        scores: Tensor = hidden @ state.per_item["copy"].transpose(1, 2) * hidden.shape[2] ** -0.5
        return scores.float().masked_fill(state.per_item["source"][:, None] == PAD, MASKED)

    def _embed(self, tokens: Tensor) -> Tensor:
        known = tokens.masked_fill(tokens >= len(self.words), UNKNOWN)
        words: Tensor = self.dropout(nn.functional.embedding(known, self.words) * self.words.shape[1] ** 0.5)
        return words


@dataclass
class Steps:
    """The network as the beam search drives it."""

    network: Network
    state: State

    def step(self, tokens: Tensor) -> Tensor:
        hidden, _ = self.network.decode(tokens.reshape(-1, 1), self.state)
        log_probs = self.network.log_probs(hidden.view(*tokens.shape, -1), self.state)
        log_probs[:, :, :END] = MASKED  # PAD and START are never written
        return log_probs

    def reorder(self, parents: Tensor) -> None:
        self.state.reorder(parents)

    def keep(self, items: Tensor) -> None:
        self.state.keep(items)


def _shifted(target: Tensor) -> Tensor:
    return nn.functional.pad(target[:, :-1], (1, 0), value=START)
