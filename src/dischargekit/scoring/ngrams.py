"""Counts the n-grams that each prediction shares with its reference, for all pairs at once."""

from collections.abc import Hashable, Sequence
from itertools import chain

import numpy as np

from dischargekit.scoring.metric import Floats

Tokens = Sequence[Hashable]
PAIRS_AT_ONCE = 256  # small sorts stay in the processor's cache, and memory stays flat


def overlap(
    predictions: Sequence[Tokens], references: Sequence[Tokens], longest: int, distinct: bool = False
) -> Floats:
    """(3, pairs, longest): how many n-grams are shared, in the prediction, and in the reference.

    With `distinct`, an n-gram that repeats within a text counts once.
    """
    blocks = [
        _overlap(
            predictions[start : start + PAIRS_AT_ONCE], references[start : start + PAIRS_AT_ONCE], longest, distinct
        )
        for start in range(0, len(predictions), PAIRS_AT_ONCE)
    ]
    return np.concatenate(blocks, axis=1)


def _overlap(predictions: Sequence[Tokens], references: Sequence[Tokens], longest: int, distinct: bool) -> Floats:
    pairs = len(predictions)
    texts = [*predictions, *references]
    lengths = np.array([len(text) for text in texts])
    total = int(lengths.sum())
    ids: dict[Hashable, int] = {}
    words = np.fromiter(map(ids.setdefault, chain.from_iterable(texts), range(total)), np.int64, total)
    text_of = np.repeat(np.arange(2 * pairs), lengths)
    end_of = np.cumsum(lengths)[text_of]

    result = np.zeros((3, pairs, longest))
    starts = np.arange(total)
    grams = text_of % pairs  # the pair is part of every n-gram's id, so that no two pairs share one
    for n in range(longest):
        fits = starts + n < end_of[starts]
        starts = starts[fits]
        kinds, grams = np.unique(grams[fits] * total + words[starts + n], return_inverse=True)
        pair_of = np.zeros(len(kinds), np.int64)
        pair_of[grams] = text_of[starts] % pairs
        is_predicted = text_of[starts] < pairs
        predicted = np.bincount(grams[is_predicted], minlength=len(kinds))
        expected = np.bincount(grams[~is_predicted], minlength=len(kinds))
        for row, counts in enumerate((np.minimum(predicted, expected), predicted, expected)):
            result[row, :, n] = np.bincount(pair_of, counts > 0 if distinct else counts, minlength=pairs)
    return result
