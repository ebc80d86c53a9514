"""What every benchmark shares. A benchmark is a module here with `run() -> Iterator[Row]`."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@dataclass(frozen=True)
class Row:
    what: str
    seconds: float
    baseline_seconds: float | None = None
    note: str = ""


def median_seconds(job: Callable[[], object], repeats: int = 5) -> float:
    """The median wall time of `job`, after one run to warm up."""
    job()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def report(rows: Iterable[Row]) -> None:
    print("| What | Ours | Baseline | Ratio | Note |\n|---|---|---|---|---|")
    for row in rows:
        baseline = _duration(row.baseline_seconds) if row.baseline_seconds else ""
        ratio = f"{row.baseline_seconds / row.seconds:.1f}x" if row.baseline_seconds else ""
        print(f"| {row.what} | {_duration(row.seconds)} | {baseline} | {ratio} | {row.note} |", flush=True)


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"
