"""A stay as a model is given it, read the same way from a corpus and from a new patient's chart."""

from msgspec import Struct

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.understand import understand
from dischargekit.corpus.stay import DOCUMENTS, Stay
from dischargekit.draft import DocumentKind
from dischargekit.knowledge.vocabulary import Profile
from dischargekit.writers.fitting import Section, sections_of


class Case(Struct, frozen=True):
    id: str
    patient: str
    sections: tuple[Section, ...]
    profile: Profile
    targets: dict[DocumentKind, str] = {}  # only those that the stay has

    @classmethod
    def of_stay(cls, stay: Stay, billing_codes: bool = True) -> "Case":
        """Without `billing_codes` it is as on the day of discharge, known by the concepts in its text."""
        record = stay.record(coded=False)
        profile = Profile.of_stay(stay) if billing_codes else Profile.of_facts(understand(record))
        targets = {document: stay.target(document) for document in DOCUMENTS if stay.target(document)}
        return cls(stay.id, stay.patient, tuple(sections_of(record)), profile, targets)

    @classmethod
    def of_facts(cls, facts: Facts) -> "Case":
        return cls(
            facts.record.admission_id, facts.patient.id, tuple(sections_of(facts.record)), Profile.of_facts(facts)
        )

    @property
    def chart(self) -> str:
        return "\n".join(section.text for section in self.sections)
