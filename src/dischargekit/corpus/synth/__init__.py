"""Fictional stays in each raw layout. They test mechanisms, and say nothing about clinical quality."""

import tempfile
from pathlib import Path

from dischargekit.corpus.prepare import prepare
from dischargekit.corpus.store import Corpus
from dischargekit.corpus.synth.files import synthesise

__all__ = ["synthesise", "synthetic_corpus"]


def synthetic_corpus(path: Path, stays: int, layout: str = "mimic-iii", seed: int = 0) -> Corpus:
    """`synth` and then `prepare`. A few of the stays are dropped, as real ones would be."""
    with tempfile.TemporaryDirectory() as scratch:
        synthesise(Path(scratch, "raw"), stays, layout, seed)
        prepare(Path(scratch, "raw"), layout, path)
    return Corpus.open(path)
