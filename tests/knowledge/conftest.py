import pytest

from dischargekit.clinical.understand import understand
from dischargekit.knowledge.library import Library, PastStay
from dischargekit.knowledge.vocabulary import Profile, billing_codes
from dischargekit.record import Code, Note, Patient, Record
from dischargekit.wording.phrasebook import say


@pytest.fixture(scope="session")
def chart():
    def facts(diagnoses, *sections, age=60, outcome="home", patient="", entries=()):
        text = "\n\n".join([f"DISCHARGE DIAGNOSES:\n{diagnoses}", *sections])
        return understand(Record("stay", (Note("summary.txt", text),), entries, Patient(id=patient, age=age), outcome))

    return facts


@pytest.fixture(scope="session")
def advised():
    def text(facts, library=None):
        advice = (library or Library.starter()).consult(facts).advice
        return "\n".join(say(line.wording, child=facts.patient.age < 18) for line in advice)

    return text


@pytest.fixture(scope="session")
def past():
    def stays(icd9, instructions, count=6, patient=None, age=60):
        """Stays that have billing codes and no chart text."""
        diagnoses = {code for value in icd9.split() for code in billing_codes(Code("icd9", value))}
        profile = Profile(tuple(sorted(diagnoses)), age=age)
        names = [f"{icd9}-{len(instructions)}-{number}" for number in range(count)]
        return [PastStay(name, patient or f"patient-{name}", profile, instructions) for name in names]

    return stays
