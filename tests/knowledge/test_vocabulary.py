import pytest

from dischargekit.corpus import Stay
from dischargekit.knowledge.vocabulary import Profile, billing_codes, describe, medicine_codes
from dischargekit.record import Code

NOTE = """Past Medical History:
Gout

Major Surgical or Invasive Procedure:
Laparoscopic appendectomy

Discharge Medications:
1. Lasix 20 mg PO DAILY

Discharge Diagnosis:
Pneumonia. No pulmonary embolism.
"""


def stay(source=NOTE, **codes):
    return Stay(id="1", patient="1", split="train", source=source, **codes)


@pytest.mark.parametrize("value", ["0389", "038.9", " 38.9 "])
def test_spellings_of_a_code_are_one_code(value):
    codes = billing_codes(Code("icd9", value))
    assert (codes[0], codes[-1]) == ("sepsis", "icd9:0389")


def test_the_same_string_in_two_systems_is_two_codes():
    systems = ("icd9", "icd10", "icd9-procedure")
    assert len({billing_codes(Code(system, "E8490"))[-1] for system in systems}) == 3
    assert "cystic-fibrosis" in billing_codes(Code("icd10", "e84.9"))
    assert "cystic-fibrosis" not in billing_codes(Code("icd9", "E849"))


def test_an_unknown_code_or_medicine_is_kept():
    assert billing_codes(Code("snomed", "123")) == ("snomed:123",)
    assert medicine_codes("Zorblax  XR") == ("drug:zorblax xr",)
    assert billing_codes(Code("icd9", " ")) == medicine_codes("") == ()


def test_a_brand_meets_its_generic():
    assert {"furosemide", "diuretic"} <= set(medicine_codes("Lasix")) & set(medicine_codes("furosemide"))


def test_text_stands_in_only_for_a_kind_that_has_no_codes():
    written = Profile.of_stay(stay())
    assert "pneumonia" in written.diagnoses
    assert {"pulmonary-embolism", "gout"}.isdisjoint(written.diagnoses)
    assert "furosemide" in written.medicines
    assert "appendectomy" in written.procedures
    coded = Profile.of_stay(stay(diagnoses=(Code("icd9", "4280"),)))
    assert "pneumonia" not in coded.diagnoses
    assert (coded.medicines, coded.procedures) == (written.medicines, written.procedures)


def test_a_story_without_headings_is_read_whole():
    profile = Profile.of_stay(stay("A man with asthma had no pneumonia. His mother has gout. He took prednisone."))
    assert describe(profile.codes) == "asthma, prednisone"


def test_a_charts_profile_leaves_out_what_was_stopped(chart):
    profile = Profile.of_facts(chart("CHF", "DISCHARGE MEDICATIONS:\n1. Lasix 20 mg daily\n2. STOP lisinopril"))
    assert "heart-failure" in profile.diagnoses
    assert "furosemide" in profile.medicines
    assert "lisinopril" not in profile.medicines
