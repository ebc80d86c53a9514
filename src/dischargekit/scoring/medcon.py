"""MEDCON: the F1 of UMLS concepts, found by QuickUMLS in an index that its licence holder supplies."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from dischargekit.errors import InputError

# The semantic types of the UMLS groups that MEDCON counts.
SEMANTIC_TYPES = {
    "anatomy": (17, 18, *range(21, 27), 29, 30, 31),
    "chemicals": (103, 104, 109, 114, 116, *range(120, 124), 125, 126, 127, 129, 130, 131, 192, 195, 196, 197, 200),
    "devices": (74, 75, 203),
    "disorders": (19, 20, 33, 37, *range(46, 51), 184, 190, 191),
    "genes": (28, 85, 86, 87, 88),
    "phenomena": (34, 38, 67, 68, 69, 70),
    "physiology": (32, *range(39, 46), 201),
}
WINDOW = 5


def medcon(predictions: Sequence[str], references: Sequence[str], index: Path) -> list[float]:
    if not (index / "umls-simstring.db").is_dir():
        raise InputError(f"{index} is not a QuickUMLS index: it has no umls-simstring.db")
    if find_spec("quickumls") is None:
        raise InputError("MEDCON needs QuickUMLS: run pip install quickumls")
    from nltk.corpus import stopwords
    from quickumls import QuickUMLS

    try:
        stopwords.words()
    except LookupError:  # QuickUMLS would fetch them without asking
        raise InputError("QuickUMLS needs NLTK's stop words: run python -m nltk.downloader stopwords") from None
    types = {f"T{number:03}" for numbers in SEMANTIC_TYPES.values() for number in numbers}
    matcher = QuickUMLS(str(index), window=WINDOW, threshold=1, accepted_semtypes=types)

    def concepts_by_term(text: str) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for candidates in matcher.match(text, ignore_syntax=True):
            for candidate in candidates:
                found.setdefault(candidate["term"], set()).add(candidate["cui"])
        return found

    def f1(prediction: str, reference: str) -> float:
        predicted, expected = concepts_by_term(prediction), concepts_by_term(reference)
        concepts = set().union(*predicted.values())
        hits = sum(not concepts.isdisjoint(meanings) for meanings in expected.values())
        return 2 * hits / (len(predicted) + len(expected)) if hits else 0.0

    return list(map(f1, predictions, references))
