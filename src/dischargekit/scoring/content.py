"""What word overlap cannot see: which medicines and concepts a text names, and how hard it is to read."""

from collections.abc import Sequence

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import Concept
from dischargekit.scoring.metric import Metric, mean, ratio
from dischargekit.wording.readability import reading_grade


def _concepts(text: str) -> set[Concept]:
    return {term.concept for term in find_terms(text)}


def _medicines(concepts: set[Concept]) -> set[str]:
    """A brand counts as its generic, and a combination as its ingredients."""
    return {name for c in concepts if c.kind == "medicine" for name in c.ingredients or (c.id,)}


def _grade(texts: Sequence[str]) -> Metric:
    # Grade 0 for an empty text would flatter the writer.
    return mean([reading_grade(text) if text else float("nan") for text in texts])


def content_metrics(predictions: Sequence[str], references: Sequence[str]) -> dict[str, Metric]:
    concept_f1, medicines = [], []
    for predicted, expected in zip(map(_concepts, predictions), map(_concepts, references), strict=True):
        concept_f1.append(2 * len(predicted & expected) / (len(predicted) + len(expected) or 1))
        named, wanted = _medicines(predicted), _medicines(expected)
        medicines.append((len(named & wanted), len(named), len(wanted)))
    hits, named_counts, wanted_counts = zip(*medicines, strict=True)
    return {
        "concept_f1": mean(concept_f1, stands_in_for="medcon"),
        "medicine_precision": ratio(hits, named_counts),
        "medicine_recall": ratio(hits, wanted_counts),
        "reading_grade": _grade(predictions),
        "reference_reading_grade": _grade(references),
    }
