"""One shape for every metric, so that intervals, tests and subgroups are written once."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
ProtocolName = Literal["discharge-me", "re3writer"]


class Metric(Struct, frozen=True, eq=False):
    """What was counted for each stay, and how the totals of those counts become a score.

    A corpus-level score such as BLEU is not a mean over stays, but it is a function of sums.
    """

    counts: Floats  # (stays, columns)
    combine: Callable[[Floats], Floats]  # (..., columns) -> (...); NaN where nothing was counted
    stands_in_for: str = ""  # the metric whose place this one takes in an overall score

    @property
    def value(self) -> float:
        return float(self.combine(self.counts.sum(axis=0)))

    @property
    def per_stay(self) -> Floats:
        return self.combine(self.counts)

    def of(self, stays: Sequence[int]) -> "Metric":
        """The same metric on some of the stays."""
        return replace(self, counts=self.counts[list(stays)])

    def placed(self, rows: Sequence[int], stays: int) -> "Metric":
        """The same metric in a longer list of stays, of which only `rows` were scored."""
        counts = np.zeros((stays, self.counts.shape[1]))
        counts[list(rows)] = self.counts
        return replace(self, counts=counts)


def divide(top: Floats, bottom: Floats, otherwise: float = 0.0) -> Floats:
    quotient: Floats = np.divide(top, bottom, out=np.full(np.shape(top), otherwise), where=bottom != 0)
    return quotient


def _quotient(totals: Floats) -> Floats:
    return divide(totals[..., 0], totals[..., 1], np.nan)


def ratio(hits: ArrayLike, chances: ArrayLike) -> Metric:
    """All the stays' hits over all their chances."""
    return Metric(np.column_stack([hits, chances]).astype(np.float64), _quotient)


def mean(values: ArrayLike, stands_in_for: str = "") -> Metric:
    """The mean of one value a stay. A stay whose value is None or NaN is left out."""
    numbers = np.asarray(values, dtype=np.float64)
    return replace(ratio(np.nan_to_num(numbers), ~np.isnan(numbers)), stands_in_for=stands_in_for)


class _Average(Struct, frozen=True):
    combines: tuple[Callable[[Floats], Floats], ...]
    widths: tuple[int, ...]

    def __call__(self, totals: Floats) -> Floats:
        parts = np.split(totals, np.cumsum(self.widths)[:-1], axis=-1)
        values = np.array([combine(part) for combine, part in zip(self.combines, parts, strict=True)])
        return divide(np.nansum(values, axis=0), np.sum(~np.isnan(values), axis=0), np.nan)


def average(metrics: Sequence[Metric], stands_in_for: str = "") -> Metric:
    """The mean of several metrics on the same stays."""
    combine = _Average(tuple(m.combine for m in metrics), tuple(m.counts.shape[1] for m in metrics))
    return Metric(np.hstack([metric.counts for metric in metrics]), combine, stands_in_for)
