"""Past documents as vectors: a frozen BERT, max-pooled over its outputs."""

import sys
from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from dischargekit.errors import InputError
from dischargekit.models.batches import best_device, chunks

BATCH = 16
MAX_TOKENS = 512


@torch.no_grad()
def encode_documents(texts: Sequence[str], encoder: str) -> Tensor:
    """(texts, encoder width), with zeros for an empty text."""
    try:
        tokenizer, network = AutoTokenizer.from_pretrained(encoder), AutoModel.from_pretrained(encoder)
    except (OSError, ValueError) as error:
        remedy = "check its name and the connection, or set model.re3.encoder to a folder that holds it"
        raise InputError(f'the encoder "{encoder}" cannot be loaded: {remedy}') from error
    network.to(best_device()).eval()
    rows = sorted((row for row, text in enumerate(texts) if text), key=lambda row: len(texts[row]))
    print(f"Encoding {len(rows)} documents with {encoder}", file=sys.stderr)
    limit = min(MAX_TOKENS, tokenizer.model_max_length, network.config.max_position_embeddings)
    vectors = torch.zeros(len(texts), network.config.hidden_size)
    for some in chunks(rows, BATCH):
        batch = tokenizer([texts[row] for row in some], padding=True, truncation=True, max_length=limit)
        batch = batch.convert_to_tensors("pt").to(network.device)
        states = network(**batch).last_hidden_state  # (batch, length, width)
        pooled = states.masked_fill(batch["attention_mask"][:, :, None] == 0, -torch.inf).amax(dim=1)
        vectors[list(some)] = pooled.float().cpu()
    # Max-pooled vectors are nearly parallel. Standardising is affine, so it only helps the projection to learn.
    found = vectors[rows]
    vectors[rows] = (found - found.mean(dim=0)) / (found.std(dim=0, correction=0) + 1e-6)
    return vectors
