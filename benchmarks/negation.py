"""Negation on the NegEx/ConText test kit, which Wendy Chapman and colleagues labelled."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.harness import SHARED_DATA


@dataclass(frozen=True)
class Scores:
    f1: float
    accuracy: float


def labelled_phrases(data: Path) -> Iterator[tuple[str, int, int, bool]]:
    """Each sentence, the span of its phrase, and whether that is negated. The kit writes the phrase in capitals."""
    for row in (data / "negex-context" / "annotations.txt").read_text("utf-8").splitlines():
        phrase, sentence, label = (" ".join(cell.split()) for cell in row.split("\t")[2:5])
        start = sentence.find(phrase.upper())
        start = start if start >= 0 else sentence.lower().find(phrase.lower())
        yield sentence, max(start, 0), start + len(phrase) if start >= 0 else 0, label == "Negated"


def is_negated(sentence: str, start: int, end: int) -> bool:
    from dischargekit.clinical.context import context_of

    said = context_of(sentence, start, end)
    return said.status == "negated" or said.resolved  # the kit counts "has resolved" as negated


def negation_scores(data: Path = SHARED_DATA, judge: Callable[[str, int, int], bool] = is_negated) -> Scores:
    pairs = [(end > 0 and judge(sentence, start, end), label) for sentence, start, end, label in labelled_phrases(data)]
    agreed = sum(found and label for found, label in pairs)
    wrong = sum(found != label for found, label in pairs)
    return Scores(2 * agreed / (2 * agreed + wrong), 1 - wrong / len(pairs))
