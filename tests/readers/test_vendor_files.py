"""Real exports. What each narrative shows is found here with plain XPath, apart from the readers."""

import re

import pytest
from lxml import etree

import dischargekit
from dischargekit.clinical.concepts import find_terms
from dischargekit.readers.bulk import read_bulk

LISTS = ("10160-0", "10183-2", "75311-1", "48765-2")


def medicines_in(text):
    return {term.concept.id for term in find_terms(text) if term.concept.kind == "medicine"}


def test_every_medicine_and_allergy_is_on_the_sheet_or_in_a_finding(shared_data):
    files, counted, missing = sorted((shared_data / "ccda-discharge").glob("*.xml")), 0, []
    for file in files:
        draft = dischargekit.draft(file)
        shown = " ".join([draft.instructions.text, *(finding.message for finding in draft.findings)])
        for section in etree.parse(file).iter("{*}section"):
            if section.find("{*}code").get("code") not in LISTS:
                continue
            names = [" ".join(row[0].itertext()) for row in section.findall("{*}text/{*}table/{*}tbody/{*}tr")]
            names += [code.get("displayName", "") for code in section.findall(".//{*}manufacturedMaterial/{*}code")]
            for name in filter(str.strip, names):
                word = name.split()[0].lower()
                if not re.match(r"no$|as$|at$|every$|daily$|\d", word):  # a placeholder, or directions alone
                    counted += 1
                    if word not in shown.lower() and not medicines_in(name) & medicines_in(shown):
                        missing.append((file.name, word))
    assert counted > 100 and missing == []


def test_the_specifications_discharge_summary(shared_data):
    draft = dischargekit.draft(shared_data / "fhir-r4-samples" / "hl7-r4" / "Bundle-father.json")
    assert {m.name.split()[0]: m.action == "stop" for m in draft.medicines} == {
        "albuterol": True,
        "theophylline": False,
    }
    assert "doxycycline" in draft.instructions.text


def test_a_single_document_reference(shared_data):
    file = shared_data / "fhir-r4-samples" / "us-core" / "documentreference-discharge-summary.json"
    assert "2 to 3 weeks" in dischargekit.draft(file).instructions.text


@pytest.mark.parametrize(("folder", "stays"), [("fhir-r4-samples/synthea-bulk", 47), ("mimic-iv-fhir-demo/fhir", 275)])
def test_orders_given_in_hospital_never_become_discharge_medicines(shared_data, folder, stays):
    records = list(read_bulk(shared_data / folder))
    sections = {entry.section for record in records for entry in record.entries}
    assert len(records) == stays
    assert "hospital_medicines" in sections and not sections & {"medicines", "discharge_medicines"}
