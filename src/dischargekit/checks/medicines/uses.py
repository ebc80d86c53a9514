"""A medicine that a text names, with what it says to do with it and in which words."""

from typing import Literal

from msgspec import Struct, field

from dischargekit.checks.claims import Claim
from dischargekit.checks.medicines.dosing import Detail
from dischargekit.checks.signs import DENIED
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.medicines.names import Name
from dischargekit.record import Finding, Severity, Source

# "keep" is "do not stop"; "later" is "start it again when ..."; "started" is a past tense that may still hold.
Stance = Literal["take", "keep", "started", "stop", "hold", "avoid", "later", "given", "allergy", ""]
STOPS = ("stop", "hold", "avoid")
TIMING = ("frequency", "time", "weekday", "as_needed")


class Wording(Struct, frozen=True):
    """The part of one sentence that is about one medicine."""

    claim: Claim
    text: str
    stance: Stance
    details: tuple[Detail, ...]
    by_heading: bool = False  # the stance is that of the heading above it


class Use(Struct, eq=False):
    name: Name
    wordings: list[Wording] = field(default_factory=list)  # the sentence that names it, then those that go on about it

    @property
    def claim(self) -> Claim:
        return self.wordings[0].claim

    @property
    def stance(self) -> Stance:
        if stance := next((wording.stance for wording in self.wordings if wording.stance), None):
            return stance
        if not self.details:
            return ""
        is_dosed = self.has("dose", "count", "frequency") or (
            self.claim.for_patient and self.has("duration", "time", "weekday") and not PATTERNS.past.search(self.clause)
        )
        is_in_full = self.claim.for_patient and self.has("dose") and self.has(*TIMING)  # "along with X 5 mg at night"
        is_an_aside = (self.is_spoken_of and not is_in_full) or self.is_watched_for
        return "take" if is_dosed and not is_an_aside else ""

    @property
    def is_by_heading(self) -> bool:
        return self.wordings[0].by_heading and bool(self.wordings[0].stance)

    @property
    def is_watched_for(self) -> bool:
        is_a_warning = self.claim.is_a_warning and PATTERNS.seeks_help.search(f"{self.claim.lead} {self.claim.text}")
        return bool(self.claim.for_patient and is_a_warning) and not self.has("dose", "count")

    @property
    def clause(self) -> str:
        """The clause that names it. What the rest of the sentence says of the past is not said of the medicine."""
        before, after = self.claim.text[: self.name.start], self.claim.text[self.name.start :]
        return PATTERNS.main_clause.split(before)[-1] + PATTERNS.main_clause.split(after)[0]

    @property
    def is_denied(self) -> bool:
        return DENIED in self.claim.signs.of(self.name.start, self.name.end)

    @property
    def is_spoken_of(self) -> bool:
        return bool(PATTERNS.spoken_of.search(self.claim.text[: self.name.start][-60:]))

    @property
    def text(self) -> str:
        return " ".join(wording.text for wording in self.wordings)

    @property
    def details(self) -> list[Detail]:
        return [detail for wording in self.wordings for detail in wording.details]

    def finding(self, kind: str, severity: Severity, message: str, *evidence: Source, medicine: str = "") -> Finding:
        """It spans every sentence about the medicine, since the fault may be in any."""
        first, last = self.claim.passage, self.wordings[-1].claim.passage
        span = first.origin.source(first.start, last.start + len(last.text))
        return Finding(kind, severity, message, evidence, medicine or self.name.label, span)

    def has(self, *aspects: str) -> bool:
        return any(detail.aspect in aspects and not detail.earlier for detail in self.details)
