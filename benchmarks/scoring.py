"""Word-overlap scoring against the libraries that it replaces.

Each case report's first 100 words are scored against its summary. Our caches are emptied before each run;
imports and opening WordNet are outside the timing on both sides.
"""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from benchmarks.harness import SHARED_DATA, Row, median_seconds, report
from dischargekit.scoring import porter, ptb
from dischargekit.scoring.protocols import word_overlap
from dischargekit.scoring.rouge import set_rouge, stemmed_rouge
from dischargekit.scoring.wordnet import find_wordnet
from tests.scoring.oracles import (
    coco_bleu,
    lead_and_summary,
    nltk_meteor,
    nltk_wordnet,
    rouge_package,
    rouge_score,
    stanford_tokens,
)

PAIRS = 1000


def _cold(job: Callable[..., object], *arguments: object) -> float:
    def run_with_empty_caches() -> None:
        for cached in (porter.stem, ptb._split, find_wordnet().synonyms):
            cached.cache_clear()
        job(*arguments)

    return median_seconds(run_with_empty_caches, repeats=3)


def _once(job: Callable[..., object], predictions: Sequence[str], references: Sequence[str]) -> float:
    job(predictions[:1], references[:1])
    start = time.perf_counter()
    job(predictions, references)
    return time.perf_counter() - start


def run() -> Iterator[Row]:
    if not SHARED_DATA.is_dir() or find_wordnet() is None:
        return
    texts = lead_and_summary(SHARED_DATA / "multiclinsum-en" / "train.jsonl.gz", PAIRS)
    lower = [[text.lower() for text in side] for side in texts]
    with tempfile.TemporaryDirectory() as folder:
        wordnet = nltk_wordnet(Path(folder))
        meteor = _once(lambda *pairs: nltk_meteor(*pairs, wordnet), *texts)
    stemmed, sets = _once(rouge_score, *texts), _once(rouge_package, *lower)
    bleu = _once(coco_bleu, *texts)
    tokenising = _once(lambda *sides: list(map(stanford_tokens, sides)), *texts)

    size = f"{PAIRS:,} pairs"
    yield Row(f"discharge-me ROUGE, {size}", _cold(stemmed_rouge, *texts), stemmed, "rouge-score")
    yield Row(f"re3writer ROUGE, {size}", _cold(set_rouge, *lower), sets, "rouge")
    yield Row(
        f"discharge-me BLEU, ROUGE and METEOR, {size}",
        _cold(word_overlap, *texts, "discharge-me"),
        bleu + stemmed + meteor,
        "pycocoevalcap, rouge-score, NLTK",
    )
    yield Row(
        f"re3writer BLEU, ROUGE and NLTK's METEOR, {size}",
        _cold(word_overlap, *texts, "re3writer"),
        tokenising + bleu + sets + meteor,
        "pycocoevalcap with its tokeniser, rouge, NLTK",
    )


if __name__ == "__main__":
    report(run())
