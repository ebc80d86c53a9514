"""BLEU-1 to 4 as the COCO caption toolkit computes it, which both protocols use."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from dischargekit.scoring.metric import Floats, Metric
from dischargekit.scoring.ngrams import Tokens, overlap

LONGEST = 4
# The toolkit's only smoothing: these are added above and below each fraction.
ABOVE, BELOW = 1e-15, 1e-9


def _bleu(totals: Floats, order: int) -> Floats:
    """totals: (..., 9), the shared and the predicted n-grams by order, then the reference's length."""
    shared, predicted, expected = totals[..., :order], totals[..., LONGEST : LONGEST + order], totals[..., -1]
    precision = np.prod((shared + ABOVE) / (predicted + BELOW), axis=-1) ** (1 / order)
    brevity = np.exp(np.minimum(0, 1 - (expected + BELOW) / (predicted[..., 0] + ABOVE)))
    return np.where(shared[..., 0] > 0, precision * brevity, 0.0)


def bleu(predictions: Sequence[Tokens], references: Sequence[Tokens]) -> list[Metric]:
    """Corpus-level BLEU-1 to 4. The `per_stay` of each is the BLEU of each document alone."""
    shared, predicted, expected = overlap(predictions, references, LONGEST)
    counts = np.hstack([shared, predicted, expected[:, :1]])
    return [Metric(counts, partial(_bleu, order=order)) for order in range(1, LONGEST + 1)]
