"""Re3Writer at the paper's size, against the method of the authors' released code at the same weights.

The baseline is written here from a description of that code. It caches keys and values and runs the graph encoder
once. It pads to 2,048 and 512 tokens, spells out the softmax, repeats the graph for each batch item, and copies
every cache at each beam step. Both use the static graph, the only one that the authors' code has.
"""

import time
from collections.abc import Callable, Iterator

import numpy as np
import torch
from scipy import sparse
from torch import Tensor
from torch.nn.functional import cross_entropy, dropout, linear, pad

from benchmarks.harness import Row, report
from dischargekit.models.attention import MASKED, Attention, padding_bias
from dischargekit.models.batches import padded
from dischargekit.models.re3 import Recall
from dischargekit.models.re3writer.network import Network
from dischargekit.models.re3writer.settings import Settings
from dischargekit.models.re3writer.transformer import positions
from dischargekit.models.re3writer.vocabulary import END, PAD, SPECIAL, START, Vocabulary
from dischargekit.models.recipe import Re3, Search
from dischargekit.models.search import beam_search

WORDS, PAST_STAYS = 19_900, 28_673
NODES = 3_000  # a guess at how many of the paper's 11,208 codes are seen more than 10 times
# The paper's mean lengths are 2,147 and 162, so a typical record fills the limit and saves us no padding.
RECORD, TARGETS = 2048, (150, 174, 138, 186)
Pair = tuple[Tensor, Tensor]


def heads(attention: Attention, states: Tensor) -> Tensor:
    return states.unflatten(2, (attention.heads, -1)).transpose(1, 2)


def project(attention: Attention, states: Tensor) -> Pair:
    return heads(attention, attention.key(states)).contiguous(), heads(attention, attention.value(states)).contiguous()


def attend(attention: Attention, hidden: Tensor, source: Pair, bias: Tensor | None) -> Tensor:
    queries = heads(attention, attention.query(hidden))
    scores = queries @ source[0].transpose(2, 3) / queries.shape[3] ** 0.5
    weights = (scores if bias is None else scores + bias).softmax(dim=3)
    mixed = dropout(weights, attention.dropout, attention.training) @ source[1]
    return attention.out(mixed.transpose(1, 2).flatten(2))


class Authors:
    """One batch going through the network's own weights."""

    def __init__(self, network: Network, settings: Settings, batch: dict[str, Tensor], beam: int = 1) -> None:
        self.network, self.beam, self.position = network, beam, 0
        source = pad(batch["source"], (0, settings.source_length - batch["source"].shape[1]))
        record, bias = self._embed(source), padding_bias(source != PAD)
        for layer in network.encoder:
            attended = attend(layer.attention, record, project(layer.attention, record), bias[:, None, None])
            record = layer.after_attention(record, attended)
            record = layer.after_feed_forward(record, layer.feed_forward(record))
        experience, knowledge = network.recall(batch)
        memories = {"record": record, "experience": experience.states}
        memories["knowledge"] = knowledge.states.repeat(len(source), 1, 1)
        biases = {"record": bias, "experience": experience.bias}
        self.biases = {name: bias.repeat_interleave(beam, dim=0)[:, None, None] for name, bias in biases.items()}
        self.caches = []
        for layer in network.decoder.layers:
            readers = {"record": layer.record} | {name: term.attention for name, term in layer.refine.terms.items()}
            self.caches.append({n: project(readers[n], m.repeat_interleave(beam, dim=0)) for n, m in memories.items()})

    def logits(self, tokens: Tensor) -> Tensor:
        hidden, length = self._embed(tokens), tokens.shape[1]
        causal = torch.full((length, length), MASKED).triu(1) if length > 1 else None
        for layer, cache in zip(self.network.decoder.layers, self.caches, strict=True):
            own = project(layer.own.attention, hidden)
            cache["own"] = (
                tuple(torch.cat(pair, 2) for pair in zip(cache["own"], own, strict=True)) if "own" in cache else own
            )
            hidden = layer.own.after_attention(hidden, attend(layer.own.attention, hidden, cache["own"], causal))
            refined = attend(layer.record, hidden, cache["record"], self.biases["record"])
            for name, term in layer.refine.terms.items():
                attended = attend(term.attention, hidden, cache[name], self.biases.get(name))
                refined = refined + term.gate(torch.cat([hidden, attended], dim=2)).sigmoid() * attended
            hidden = layer.after_refine(hidden, refined)
            hidden = layer.own.after_feed_forward(hidden, layer.own.feed_forward(hidden))
        self.position += length
        return linear(hidden, self.network.words, self.network.word_bias)

    def step(self, tokens: Tensor) -> Tensor:
        log_probs = self.logits(tokens.reshape(-1, 1)).log_softmax(dim=2).view(*tokens.shape, -1)
        log_probs[:, :, :END] = MASKED
        return log_probs

    def reorder(self, parents: Tensor) -> None:
        self._select((torch.arange(len(parents))[:, None] * self.beam + parents).flatten())

    def keep(self, items: Tensor) -> None:
        self._select((items[:, None] * self.beam + torch.arange(self.beam)).flatten())

    def _select(self, rows: Tensor) -> None:
        self.biases = {name: bias[rows] for name, bias in self.biases.items()}
        for cache in self.caches:
            for name, pair in cache.items():
                cache[name] = tuple(part.index_select(0, rows) for part in pair)

    def _embed(self, tokens: Tensor) -> Tensor:
        words = self.network.dropout(self.network.words[tokens] * self.network.words.shape[1] ** 0.5)
        return words + positions(self.position, tokens.shape[1], words)


def authors_loss(network: Network, settings: Settings, batch: dict[str, Tensor]) -> Tensor:
    target = pad(batch["target"], (0, settings.target_length - batch["target"].shape[1]))
    logits = Authors(network, settings, batch).logits(pad(target[:, :-1], (1, 0), value=START))
    return cross_entropy(logits.flatten(0, 1), target.flatten(), ignore_index=PAD, reduction="sum")


def authors_search(network: Network, settings: Settings, batch: dict[str, Tensor], search: Search) -> list[list[int]]:
    first = torch.full((len(batch["source"]),), START)
    return beam_search(Authors(network, settings, batch, search.beam), first, END, search)


def timed(job: Callable[[], object]) -> tuple[float, object]:
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def paper_size() -> tuple[Network, Settings, dict[str, Tensor]]:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    settings = Settings(re3=Re3(reason="static"))
    graph = sparse.random_array((NODES, NODES), density=0.05, format="csr", rng=random) / (0.025 * NODES)
    vocabulary = Vocabulary([*SPECIAL, *map(str, range(WORDS))])
    network = Network(settings, vocabulary, Recall(torch.randn(PAST_STAYS, 768), graph, settings.width))
    batch = {
        "source": torch.randint(len(SPECIAL), WORDS, (len(TARGETS), RECORD)),
        "target": padded([random.integers(len(SPECIAL), WORDS, length) for length in TARGETS], PAD),
        "neighbours": torch.randint(PAST_STAYS, (len(TARGETS), 60)),
    }
    return network, settings, batch


def training_row(network: Network, settings: Settings, batch: dict[str, Tensor]) -> Row:
    # Two stays, because the baseline holds about 2 GB for each. A larger batch would share the graph further.
    batch = {name: tensor[:2] for name, tensor in batch.items()}
    batch["target"] = batch["target"][:, : max(TARGETS[:2])]
    with torch.no_grad():
        torch.testing.assert_close(network.eval()(batch), authors_loss(network, settings, batch), rtol=1e-5, atol=0)
    network.train()(batch).backward()  # so that neither side pays for the first gradients' memory
    ours, _ = timed(lambda: network(batch).backward())
    theirs, _ = timed(lambda: authors_loss(network, settings, batch).backward())
    note = "forward and backward with the paper's dropout; the same loss with dropout off"
    return Row("Re3Writer training step, 2 stays", ours, theirs, note)


@torch.no_grad()
def decoding_row(network: Network, settings: Settings, batch: dict[str, Tensor]) -> Row:
    search = Search(max_length=sum(TARGETS) // len(TARGETS))
    network.eval().word_bias[END] = MASKED  # untrained weights must write to the mean length
    ours, tokens = timed(lambda: network.search(batch, search))
    theirs, their_tokens = timed(lambda: authors_search(network, settings, batch, search))
    assert tokens == their_tokens
    return Row(
        f"Re3Writer beam search, {len(TARGETS)} stays, {search.max_length} tokens", ours, theirs, "the same tokens"
    )


def run() -> Iterator[Row]:
    parts = paper_size()
    yield training_row(*parts)
    yield decoding_row(*parts)


if __name__ == "__main__":
    report(run())
