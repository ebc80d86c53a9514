"""METEOR 1.5, through the Java program that pycocoevalcap carries."""

import shutil
import subprocess
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from dischargekit.errors import InputError
from dischargekit.scoring.metric import Floats, Metric, divide

HOW_TO_GET = "install Java, and run: pip install pycocoevalcap"
# METEOR 1.5's settings for English. The stages are exact, stem, synonym and paraphrase.
ALPHA, BETA, GAMMA, DELTA = 0.85, 0.2, 0.6, 0.75
STAGE_WEIGHTS = np.array([1.0, 0.6, 0.8, 0.6])
# The program's counts, in pairs of (prediction, reference): length; function words; for each stage the
# content words, then the function words, that it matched. Then chunks alone, and last all matched words.
COLUMNS, CHUNKS = 23, 20


def find_jar() -> Path | None:
    package = find_spec("pycocoevalcap")
    if package is None or shutil.which("java") is None:
        return None
    return Path(next(iter(package.submodule_search_locations or ""))) / "meteor" / "meteor-1.5.jar"


def _score(totals: Floats) -> Floats:
    def matched_share(side: int) -> Floats:
        content, function = totals[..., 4 + side : CHUNKS : 4], totals[..., 6 + side : CHUNKS : 4]
        length = DELTA * (totals[..., side] - totals[..., 2 + side]) + (1 - DELTA) * totals[..., 2 + side]
        return divide((DELTA * content + (1 - DELTA) * function) @ STAGE_WEIGHTS, length)

    precision, recall = matched_share(0), matched_share(1)
    f_mean = divide(precision * recall, ALPHA * precision + (1 - ALPHA) * recall)
    fragmentation = divide(totals[..., CHUNKS], totals[..., CHUNKS + 1 :].mean(axis=-1))
    return f_mean * (1 - GAMMA * fragmentation**BETA)


def meteor_1_5(predictions: Sequence[Sequence[str]], references: Sequence[Sequence[str]], jar: Path) -> Metric:
    """The corpus-level score. The program does the matching; its counts come back so that they can be resampled."""
    # A token never holds "|||", the program's separator, and text goes through a pipe, never a file.
    requests = "".join(
        f"SCORE ||| {' '.join(reference)} ||| {' '.join(prediction)}\n"
        for prediction, reference in zip(predictions, references, strict=True)
    )
    command = ["java", "-Xmx2G", "-Dfile.encoding=UTF-8", "-jar", str(jar), "-", "-", "-stdio", "-l", "en", "-norm"]
    answer = subprocess.run(command, input=requests, capture_output=True, encoding="utf-8", check=False)
    rows = [line.split() for line in answer.stdout.splitlines()]
    if [len(row) for row in rows] != [COLUMNS] * len(references):
        raise InputError("Java failed to run METEOR 1.5, which needs 2 GB of memory; --no-java leaves it out")
    counts = np.array(rows, dtype=np.float64)
    is_whole_match = (counts[:, :2] == counts[:, CHUNKS + 1 :]).all(axis=1) & (counts[:, CHUNKS] == 1)
    counts[is_whole_match, CHUNKS] = 0  # the program gives such a text no penalty
    return Metric(counts, _score)
