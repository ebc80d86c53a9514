"""Reading and drafting through the Python API, in a running process."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.charts import Files, shapes, usual
from benchmarks.harness import Row, median_seconds
from dischargekit import Drafter
from dischargekit.draft import Draft
from dischargekit.readers import read_files


def draft(drafter: Drafter, files: Files) -> Draft:
    return drafter.draft(read_files({name: text.encode() for name, text in files.items()}, "stay"))


def run() -> Iterator[Row]:
    drafter = Drafter()
    for what, charts in usual().items():
        times = [median_seconds(partial(draft, drafter, files), 15) for files in charts]
        note = f"median of {len(times)} charts; the slowest {max(times) * 1000:.0f} ms"
        yield Row(f"Draft a {what}, 2,000 words", statistics.median(times), note=note)
    for what, files in shapes():
        yield Row(f"Draft {what}", median_seconds(partial(draft, drafter, files), 1))
