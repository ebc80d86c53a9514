"""BERTScore, AlignScore, and the NLI model that stands in for AlignScore. Needs the `models` extra."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process
from torch import Tensor
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from dischargekit.errors import InputError
from dischargekit.scoring.hub import fetch
from dischargekit.scoring.treebank import sentences

BERT, BERT_LAYER = "distilbert-base-uncased", 4
BERT_BASELINE = 0.6014007  # bert-score's mean F1 of unrelated English sentences, for this model and layer
NLI = "cross-encoder/nli-deberta-v3-small"
ALIGN_BASE = "roberta-base"
MOST_TOKENS = 512
CHUNK_WORDS = 350
NEAREST = 3
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"

# Gives, for a batch of encoded (context, claim) pairs, the chance that the context supports the claim.
Support = Callable[[Any], Tensor]
# Gives the parts of a reference in which to look for a claim's support.
Contexts = Callable[[str], list[str]]


@torch.inference_mode()
def bertscore(predictions: Sequence[str], references: Sequence[str], download: bool = False) -> list[float]:
    """F1, rescaled with the baseline. As in bert-score, only a text's first 512 tokens are read."""
    model = fetch(AutoModel, BERT, download, n_layers=BERT_LAYER).to(DEVICE).eval()
    tokenizer = fetch(AutoTokenizer, BERT, download)

    def vectors(text: str) -> Tensor:
        ids = tokenizer(text, truncation=True, max_length=MOST_TOKENS, return_tensors="pt").input_ids
        return torch.nn.functional.normalize(model(ids.to(DEVICE)).last_hidden_state[0].double(), dim=-1)

    def f1(prediction: str, reference: str) -> float:
        similarity = vectors(prediction) @ vectors(reference).T  # (prediction tokens, reference tokens)
        if min(similarity.shape) <= 2:
            return 0.0
        # The start and end tokens can be matched, but do not count themselves.
        precision, recall = (float(similarity.amax(dim=side)[1:-1].mean()) for side in (1, 0))
        return (2 * precision * recall / (precision + recall) - BERT_BASELINE) / (1 - BERT_BASELINE)

    return list(map(f1, predictions, references))


def _chunks(reference: str) -> Contexts:
    """AlignScore reads the whole reference, in chunks of about 350 words."""
    parts = sentences(reference) or [""]
    size = max(len(parts) // (len(reference.split()) // CHUNK_WORDS + 1), 1)
    chunks = [" ".join(parts[start : start + size]) for start in range(0, len(parts), size)]
    return lambda claim: chunks


def _nearest_sentences(reference: str) -> Contexts:
    """The NLI model was trained on single sentences: given a chunk, it finds no support even for a copy."""
    parts = sentences(reference) or [""]

    def nearest(claim: str) -> list[str]:
        found = process.extract(claim, parts, scorer=fuzz.token_set_ratio, processor=default_process, limit=NEAREST)
        return [sentence for sentence, _, _ in found]

    return nearest


@torch.inference_mode()
def _supported(prediction: str, contexts_for: Contexts, tokenizer: Any, support: Support) -> float:
    """The mean, over the predicted sentences, of the best support that each has in any of its contexts."""

    def chance(context: str, claim: str) -> float:
        claim_fits = len(tokenizer(claim, verbose=False).input_ids) < MOST_TOKENS - 4
        cut = "only_first" if claim_fits else "longest_first"
        pair = tokenizer([context], [claim], truncation=cut, max_length=MOST_TOKENS, return_tensors="pt")
        return float(support(pair.to(DEVICE)))

    best = [max(chance(context, claim) for context in contexts_for(claim)) for claim in sentences(prediction)]
    return sum(best) / (len(best) or 1)


def nli_support(predictions: Sequence[str], references: Sequence[str], download: bool = False) -> list[float]:
    model = fetch(AutoModelForSequenceClassification, NLI, download).to(DEVICE).eval()
    tokenizer = fetch(AutoTokenizer, NLI, download)

    def support(pairs: Any) -> Tensor:
        return torch.softmax(model(**pairs).logits, dim=-1)[:, model.config.label2id["entailment"]]

    cases = zip(predictions, map(_nearest_sentences, references), strict=True)
    return [_supported(*case, tokenizer, support) for case in cases]


def alignscore(
    predictions: Sequence[str],
    references: Sequence[str],
    checkpoint: Path,
    download: bool = False,
    base: str = ALIGN_BASE,
) -> list[float]:
    """AlignScore in its `nli_sp` mode. Its own package needs an older torch, so its checkpoint is run here."""
    encoder = AutoModel.from_config(fetch(AutoConfig, base, download))  # type: ignore[no-untyped-call]
    head = torch.nn.Linear(encoder.config.hidden_size, 3)  # aligned, neutral, contradicted
    model = torch.nn.ModuleDict({"base_model": encoder, "tri_layer": head})
    try:
        weights = torch.load(checkpoint, map_location="cpu", weights_only=True)["state_dict"]
        model.load_state_dict({name: weights[name] for name in model.state_dict()})
    except (pickle.UnpicklingError, EOFError, LookupError, RuntimeError, TypeError) as error:
        raise InputError(f"{checkpoint} is not the checkpoint AlignScore-base.ckpt") from error
    model.to(DEVICE).eval()
    tokenizer = fetch(AutoTokenizer, base, download)

    def support(pairs: Any) -> Tensor:
        return torch.softmax(head(encoder(**pairs).pooler_output), dim=-1)[:, 0]

    cases = zip(predictions, map(_chunks, references), strict=True)
    return [_supported(*case, tokenizer, support) for case in cases]
