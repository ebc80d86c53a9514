"""Reading and drafting through the Python API, in a running process."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.charts import Files, shapes, usual_stays
from benchmarks.harness import Row, median_seconds
from dischargekit import Drafter
from dischargekit.draft import Draft
from dischargekit.readers import read_files


def draft(drafter: Drafter, files: Files) -> Draft:
    return drafter.draft(read_files({name: text.encode() for name, text in files.items()}, "stay"))


def run() -> Iterator[Row]:
    drafter = Drafter()
    times = [median_seconds(partial(draft, drafter, files), 15) for files in usual_stays()]
    note = f"median of {len(times)} stays; the slowest {max(times) * 1000:.0f} ms"
    yield Row("Draft a 2,000-word stay", statistics.median(times), note=note)
    for what, files in shapes():
        yield Row(f"Draft {what}", median_seconds(partial(draft, drafter, files), 1))
