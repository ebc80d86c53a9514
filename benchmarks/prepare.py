"""`prepare` at two sizes, each in a process of its own: time should grow linearly, and memory stay under 2 GB.

`python -m benchmarks.prepare 100000` runs the full size.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, report
from dischargekit.corpus.synth import synthesise


def run(largest: int = 30_000) -> Iterator[Row]:
    for stays in (largest // 10, largest):
        with tempfile.TemporaryDirectory() as scratch:
            raw, corpus = Path(scratch, "raw"), Path(scratch, "corpus")
            synthesise(raw, stays, "mimic-iii")
            command = [sys.executable, "-m", "dischargekit", "prepare", raw, "--layout", "mimic-iii", "--out", corpus]
            start = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
                _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if status:
                raise RuntimeError(f"prepare failed on {stays} stays")
        cpu = usage.ru_utime + usage.ru_stime
        note = f"{cpu / stays * 1000:.2f} ms of CPU a stay; peak memory {usage.ru_maxrss / 1024:.0f} MB"
        yield Row(f"prepare, {stays:,} synthetic stays (mimic-iii)", seconds, note=note)


if __name__ == "__main__":
    report(run(*map(int, sys.argv[1:])))
