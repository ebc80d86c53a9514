"""Past documents as vectors: a frozen BERT, max-pooled over its outputs."""

import sys
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from dischargekit.models.batches import best_device, chunks
from dischargekit.models.re3writer.vocabulary import tokenise

BAG_OF_WORDS, BAG_WIDTH = "bag-of-words", 384  # a stand-in for BERT that needs no download
BATCH = 16
MAX_TOKENS = 512


def encode_documents(texts: Sequence[str], encoder: str, download: bool = False) -> Tensor:
    """(texts, encoder width), with zeros for an empty text."""
    rows = sorted((row for row, text in enumerate(texts) if text), key=lambda row: len(texts[row]))
    print(f"Encoding {len(rows)} documents with {encoder}", file=sys.stderr)
    written = [texts[row] for row in rows]
    found = _bags(written) if encoder == BAG_OF_WORDS else _max_pooled(written, encoder, download)
    vectors = torch.zeros(len(texts), found.shape[1])
    # Max-pooled vectors are nearly parallel. Standardising is affine, so it only helps the projection to learn.
    vectors[rows] = (found - found.mean(dim=0)) / (found.std(dim=0, correction=0) + 1e-6)
    return vectors


def _bags(texts: Sequence[str]) -> Tensor:
    """The sum of a fixed random vector for each of a text's distinct words."""
    numbers: dict[str, int] = {}
    bags = [sorted({numbers.setdefault(word, len(numbers)) for word in tokenise(text.lower())}) for text in texts]
    words = torch.randn(len(numbers), BAG_WIDTH, generator=torch.Generator().manual_seed(0))
    return normalize(torch.stack([words[bag].sum(dim=0) for bag in bags]))


@torch.no_grad()
def _max_pooled(texts: Sequence[str], encoder: str, download: bool) -> Tensor:
    from transformers import AutoModel, AutoTokenizer

    from dischargekit.scoring.hub import fetch

    network = fetch(AutoModel, encoder, download).to(best_device()).eval()
    tokenizer = fetch(AutoTokenizer, encoder, download)
    limit = min(MAX_TOKENS, tokenizer.model_max_length, network.config.max_position_embeddings)
    pooled = []
    for some in chunks(texts, BATCH):
        batch = tokenizer(some, padding=True, truncation=True, max_length=limit, return_tensors="pt").to(network.device)
        states = network(**batch).last_hidden_state  # (batch, length, width)
        pooled.append(states.masked_fill(batch["attention_mask"][:, :, None] == 0, -torch.inf).amax(dim=1).cpu())
    return torch.cat(pooled).float()
