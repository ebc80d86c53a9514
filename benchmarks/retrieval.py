"""Top-20 retrieval for every stay of a corpus the size of the Re3Writer paper's, against a dense loop over stays.

The codes are random: the paper's numbers of stays and of codes, drawn with the long tail that billing codes have.
"""

import time
from collections.abc import Iterator

import numpy as np

from benchmarks.harness import Row, report
from dischargekit.knowledge.retrieval import Index

STAYS, NEIGHBOURS, SAMPLE = 28_673, 20, 40
FACETS = {"diagnoses": (5_973, 13), "medicines": (3_435, 40), "procedures": (1_800, 4)}  # codes; draws a stay


def random_stays(codes: int, draws: int) -> list[set[str]]:
    random = np.random.default_rng(0)
    odds = 1 / (np.arange(codes) + 5)
    sizes = 1 + random.poisson(draws - 1, STAYS)
    drawn = random.choice(codes, sizes.sum(), p=odds / odds.sum())
    return [set(map(str, stay.tolist())) for stay in np.split(drawn, np.cumsum(sizes)[:-1])]


def dense_loop(stays: list[set[str]], codes: int, sample: range) -> tuple[float, np.ndarray]:
    """Seconds a stay, and the similarities. Rows are normalised beforehand, and only the top 20 are sorted."""
    matrix = np.zeros((len(stays), codes), np.float32)
    for row, stay in enumerate(stays):
        matrix[row, list(map(int, stay))] = len(stay) ** -0.5
    found = []
    start = time.perf_counter()
    for row in sample:
        scores = matrix @ matrix[row]
        scores[row] = 0
        found.append(np.sort(scores[np.argpartition(-scores, NEIGHBOURS)[:NEIGHBOURS]])[::-1])
    return (time.perf_counter() - start) / len(sample), np.array(found)


def run() -> Iterator[Row]:
    sample = range(0, STAYS, STAYS // SAMPLE + 1)
    ours = baseline = 0.0
    for facet, (codes, draws) in FACETS.items():
        stays = random_stays(codes, draws)
        start = time.perf_counter()
        found = Index.of(stays).nearest(stays, NEIGHBOURS, [[row] for row in range(STAYS)])
        seconds = time.perf_counter() - start
        each, expected = dense_loop(stays, codes, sample)
        np.testing.assert_allclose(found.similarities[sample], expected, atol=1e-5)
        ours, baseline = ours + seconds, baseline + each * STAYS
        note = f"random codes; the dense loop is timed on {len(sample)} stays and scaled; equal similarities on those"
        yield Row(f"Top {NEIGHBOURS} by {facet} for {STAYS:,} stays", seconds, each * STAYS, note)
    yield Row(f"Top {NEIGHBOURS} by all three", ours, baseline, "the sum of the rows above")


if __name__ == "__main__":
    report(run())
