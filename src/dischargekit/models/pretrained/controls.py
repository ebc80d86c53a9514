"""The language and length that a model is told to write. Only in training do they come from the target."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dischargekit.draft import DocumentKind
from dischargekit.models.pretrained.settings import Language

STEP = 20  # lengths are told in steps of this many tokens, so that each is seen often
LANGUAGES: dict[Language, tuple[str, re.Pattern[str]]] = {
    "en": ("English", re.compile(r"\b(?:the|and|you|your|was|were|with|for|of|to|is|if)\b", re.IGNORECASE)),
    "es": ("Spanish", re.compile(r"\b(?:el|la|los|las|de|que|usted|su|sus|con|para|por|y|si)\b", re.IGNORECASE)),
}


def language_of(text: str) -> Language:
    return max(LANGUAGES, key=lambda language: len(LANGUAGES[language][1].findall(text)))


def request(document: DocumentKind, language: Language, length: int) -> str:
    return f"{document}, {LANGUAGES[language][0]}, length {STEP * max(round(length / STEP), 1)}"


class UsualLength(NamedTuple):
    """A target's length as a power of its chart's length, held within the range that was seen."""

    slope: float
    intercept: float
    least: int
    most: int

    @classmethod
    def fit(cls, charts: Sequence[int], targets: Sequence[int]) -> "UsualLength":
        x, y = np.log1p(charts), np.log1p(targets)
        slope = float(np.mean((x - x.mean()) * (y - y.mean())) / (x.var() + 1e-9))
        return cls(slope, float(np.median(y - slope * x)), min(targets), max(targets))

    def of(self, chart: int) -> int:
        return min(max(round(math.expm1(self.intercept + self.slope * math.log1p(chart))), self.least), self.most)
