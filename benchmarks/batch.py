"""`batch` as a user runs it, on synthetic stays: two processes against one, and memory at ten times the stays.

`python -m benchmarks.batch 100000` measures the memory at that size instead, which needs about 2 GB of disk.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.harness import Row, report
from dischargekit.batch.jobs import fingerprint
from dischargekit.corpus.synth import synthesise

STAYS = 3000


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_megabytes: float  # of the command and its workers together
    drafted: int
    digest: str


def run() -> Iterator[Row]:
    one, two = _batch(STAYS, workers=1), _batch(STAYS, workers=2)
    if one.digest != two.digest:
        raise RuntimeError("two processes wrote other drafts than one")
    note = f"{two.drafted / two.seconds:.0f} stays a second; the same bytes; peak memory {two.peak_megabytes:.0f} MB"
    yield Row(f"batch, {STAYS:,} synthetic stays, two processes against one", two.seconds, one.seconds, note)


def memory(largest: int) -> Iterator[Row]:
    for stays in (largest // 10, largest):
        done = _batch(stays, workers=2)
        note = f"{done.drafted:,} drafted; peak memory {done.peak_megabytes:.0f} MB"
        yield Row(f"batch, {stays:,} synthetic stays, two processes", done.seconds, note=note)


def _batch(stays: int, workers: int) -> Run:
    with tempfile.TemporaryDirectory() as scratch:
        table, out = Path(scratch, "raw", "stays.jsonl"), Path(scratch, "out")
        synthesise(table.parent, stays, "jsonl")
        command = [sys.executable, "-m", "dischargekit", "batch", table, "--out", out, "--workers", str(workers)]
        start, peak = time.perf_counter(), 0
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
                time.sleep(0.1)
        seconds = time.perf_counter() - start
        if process.returncode:
            raise RuntimeError(f"batch failed on {stays} stays")
        shards = sorted(out.glob("drafts-*.jsonl"))
        drafted = sum(shard.read_bytes().count(b"\n") for shard in shards)
        return Run(seconds, peak / 2**20, drafted, fingerprint(out, shards))


if __name__ == "__main__":
    report(memory(int(sys.argv[1])) if sys.argv[1:] else run())
