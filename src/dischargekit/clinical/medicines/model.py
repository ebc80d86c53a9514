"""What the chart says of medicines, once reconciled."""

from typing import Literal

from msgspec import Struct

from dischargekit.clinical.lexicon import Concept
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.draft import Action
from dischargekit.record import Finding, Source


class Medication(Struct, frozen=True):
    name: str  # "furosemide (Lasix)"; a name that no lexicon knows is kept as written
    concept: Concept | None  # a medicine, or a class for "avoid NSAIDs"
    action: Action
    directions: Directions  # for a paused medicine, `until` says how long
    evidence: tuple[Source, ...]
    before: Directions | None = None  # how it was taken at home
    brand: str = ""  # a brand that the home list uses, if `name` lacks it
    replaced_by: str = ""
    disputed: bool = False  # the chart gives directions that disagree, so none is printed

    @property
    def taken(self) -> bool:
        return self.action not in ("stop", "paused")


class Allergy(Struct, frozen=True):
    name: str
    concept: Concept | None
    source: Source
    side_effect: str = ""  # the reaction, if it is only a side effect such as nausea


class Reconciliation(Struct, frozen=True):
    medicines: tuple[Medication, ...] = ()  # to take, pause or stop after the stay
    avoid: tuple[Medication, ...] = ()  # whole classes: "avoid all NSAIDs"
    unnamed: tuple[Medication, ...] = ()  # to take, but named only by class: "finish the antibiotics"
    home: tuple[Medication, ...] = ()  # the list from before the stay
    unexplained: tuple[Medication, ...] = ()  # on the home list, and neither continued nor stopped
    resume_home: Source | None = None  # "resume home medications", where the chart lacks the list
    none_needed: Source | None = None  # "discharge medications: none"
    allergies: tuple[Allergy, ...] = ()
    allergy_status: Literal["listed", "none_known", "not_recorded"] = "not_recorded"
    allergy_evidence: tuple[Source, ...] = ()
    findings: tuple[Finding, ...] = ()
    accounted: tuple[Source, ...] = ()  # the spans of the chart that these facts cover
