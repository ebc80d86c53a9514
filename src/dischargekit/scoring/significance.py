"""How far a score can be trusted: over the choice of stays, and over training seeds."""

import math
import statistics
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from dischargekit.errors import InputError
from dischargekit.scoring.metric import Floats, Metric

RESAMPLES = 1000
SEED = 0
ROWS_AT_ONCE = 100  # resamples held as floats at one time


class Estimate(Struct, frozen=True):
    """A score and its 95% interval."""

    value: float
    low: float
    high: float


class PairedTest(Struct, frozen=True):
    difference: Estimate
    p_value: float


class SeedsTest(Struct, frozen=True):
    mean: float
    deviation: float
    baseline_mean: float
    baseline_deviation: float
    p_value: float


@lru_cache(maxsize=1)
def _draws(stays: int) -> NDArray[np.uint8]:
    """(resamples, stays): how often each stay is drawn. Every metric sees the same resamples."""
    random = np.random.default_rng(SEED)
    rows = (np.bincount(random.integers(stays, size=stays), minlength=stays) for _ in range(RESAMPLES))
    return np.array([row.astype(np.uint8) for row in rows])


@lru_cache(maxsize=1)
def _swaps(stays: int) -> NDArray[np.uint8]:
    """(resamples, stays): 1 where the two systems trade outputs."""
    return np.random.default_rng(SEED).integers(2, size=(RESAMPLES, stays), dtype=np.uint8)


def _totals(weights: NDArray[np.uint8], counts: Floats) -> Floats:
    def blocks() -> Iterator[Floats]:
        for start in range(0, RESAMPLES, ROWS_AT_ONCE):
            yield weights[start : start + ROWS_AT_ONCE].astype(np.float64) @ counts

    return np.vstack(list(blocks()))


def _resampled(metric: Metric) -> Floats:
    return metric.combine(_totals(_draws(len(metric.counts)), metric.counts))


def _estimate(value: float, resampled: Floats) -> Estimate:
    if math.isnan(value):
        return Estimate(value, value, value)
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return Estimate(value, float(low), float(high))


def interval(metric: Metric) -> Estimate:
    """The percentile bootstrap over stays."""
    return _estimate(metric.value, _resampled(metric))


def paired_test(system: Metric, baseline: Metric) -> PairedTest:
    """Two systems on the same stays: a paired bootstrap interval, and a two-sided randomisation test."""
    if system.counts.shape != baseline.counts.shape:
        raise InputError("a paired test needs both systems scored on the same stays")
    difference = _estimate(system.value - baseline.value, _resampled(system) - _resampled(baseline))
    if math.isnan(difference.value):
        return PairedTest(difference, math.nan)
    traded = _totals(_swaps(len(system.counts)), baseline.counts - system.counts)
    by_chance = system.combine(system.counts.sum(0) + traded) - system.combine(baseline.counts.sum(0) - traded)
    smaller = np.abs(by_chance) < abs(difference.value) - 1e-12  # rounding must not break a tie
    return PairedTest(difference, (RESAMPLES - int(smaller.sum()) + 1) / (RESAMPLES + 1))


def seeds_test(system: Sequence[float], baseline: Sequence[float]) -> SeedsTest:
    """Welch's two-sided t-test on one score a training seed."""
    from scipy.special import stdtr

    if min(len(system), len(baseline)) < 2:
        raise InputError("a t-test over seeds needs at least two runs of each system")
    (mean, deviation), (baseline_mean, baseline_deviation) = spread(system), spread(baseline)
    ours, theirs = deviation**2 / len(system), baseline_deviation**2 / len(baseline)
    if ours + theirs == 0:  # the seeds changed nothing, so they say nothing about chance
        p_value = 1.0 if mean == baseline_mean else math.nan
    else:
        freedom = (ours + theirs) ** 2 / (ours**2 / (len(system) - 1) + theirs**2 / (len(baseline) - 1))
        p_value = 2 * float(stdtr(freedom, -abs(mean - baseline_mean) / math.sqrt(ours + theirs)))
    return SeedsTest(mean, deviation, baseline_mean, baseline_deviation, p_value)


def spread(values: Sequence[float]) -> tuple[float, float]:
    """The mean and the sample standard deviation of two or more runs."""
    if any(map(math.isnan, values)):
        return math.nan, math.nan
    return statistics.mean(values), statistics.stdev(values)
