"""Each command as a user runs it, in a new process, on a small and a large input."""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.charts import STAYS, save, stay_of
from benchmarks.harness import Row

COMMAND = Path(sys.executable).with_name("dischargekit")
FOLDERS = itertools.count()


def once(arguments: str, folder: Path) -> tuple[float, float]:
    """Wall seconds and peak MB. "NEW" in the arguments stands for a folder that does not exist yet."""
    words = arguments.replace("NEW", f"new-{next(FOLDERS)}").split()
    start = time.perf_counter()
    process = subprocess.Popen([COMMAND, *words], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode > 1:  # 1 is `check` with a blocking finding
        raise RuntimeError(f"dischargekit {arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def timed(what: str, arguments: str, folder: Path, repeats: int = 1) -> Row:
    seconds, peaks = zip(*(once(arguments, folder) for _ in range(repeats)), strict=True)
    return Row(what, statistics.median(seconds), note=f"{max(peaks):.0f} MB")


def drafting(folder: Path) -> Iterator[Row]:
    for words, repeats in ((2_000, 5), (200_000, 1)):
        stay = save(stay_of(words, min(STAYS.iterdir())), folder / f"stay-{words}").name
        yield timed(f"`draft`, {words:,} words", f"draft {stay}", folder, repeats)
        yield timed(f"`draft` to PDF, {words:,} words", f"draft {stay} --out NEW.pdf", folder, repeats)
        once(f"draft {stay} --document instructions --out {stay}.txt", folder)
        yield timed(f"`check`, {words:,} words", f"check {stay} {stay}.txt", folder, repeats)


def corpora(folder: Path) -> Iterator[Row]:
    for stays in (500, 5_000):
        steps = {
            "synth": f"synth --stays {stays} --out raw-{stays}",
            "prepare": f"prepare raw-{stays} --layout mimic-iii --out corpus-{stays}",
            "library build": f"library build corpus-{stays} --out library-{stays}",
            "library similar": f"library similar stay-2000 --library library-{stays}",
            "draft --library": f"draft stay-2000 --library library-{stays}",
            "batch": f"batch corpus-{stays} --out drafts-{stays}",
            "evaluate": f"evaluate drafts-{stays} corpus-{stays} --protocol discharge-me",
        }
        for name, arguments in steps.items():
            yield timed(f"`{name}`, a corpus of {stays:,} stays", arguments, folder)


def training(folder: Path) -> Iterator[Row]:
    brief = "--set training.max_steps=100"
    yield timed(
        "`train re3writer-small`, 100 steps", f"train re3writer-small --corpus corpus-500 --out m {brief}", folder
    )
    yield timed("`draft` with that model", "draft stay-2000 --writer m", folder)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield timed("`--help`", "--help", folder, 7)
        yield timed("`recipes`", "recipes", folder, 3)
        yield from drafting(folder)
        yield from corpora(folder)
        yield from training(folder)
