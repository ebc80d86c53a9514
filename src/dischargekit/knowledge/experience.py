"""What the library has to say about one stay."""

from typing import Literal

from msgspec import Struct

from dischargekit.draft import Part, Words
from dischargekit.record import Source

AdviceKind = Literal["activity", "diet", "care", "medicine", "warning", "emergency"]
Facet = Literal["diagnoses", "medicines", "procedures", "age", "sex"]
CODE_FACETS: tuple[Facet, ...] = ("diagnoses", "medicines", "procedures")
# A warning of one of these does not stand for a warning of it in one place, such as the chest or the calf.
ANYWHERE_IN_THE_BODY = frozenset({"pain", "swelling", "weakness", "numbness"})


class Advice(Struct, frozen=True):
    """One line for the sheet. `entry` names it in the library, and `trigger` is the finding that called for it."""

    part: Part
    kind: AdviceKind
    subject: str
    wording: Words
    entry: str
    trigger: Source


class Sign(Struct, frozen=True):
    """A reason to get help: `symptom` is a concept id."""

    symptom: str
    emergency: bool
    entry: str
    trigger: Source


class SimilarStay(Struct, frozen=True):
    id: str
    facet: Facet
    similarity: float
    shared: tuple[str, ...]  # concept ids and codes


class Experience(Struct, frozen=True):
    """Everything here is already admitted for this chart, and is in order of weight."""

    advice: tuple[Advice, ...] = ()
    signs: tuple[Sign, ...] = ()
    similar: tuple[SimilarStay, ...] = ()
