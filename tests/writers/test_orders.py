"""Discharge orders as wards print them and as doctors dictate them."""

from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit import Drafter, Note, Record
from dischargekit.clinical.forms import only_ticked

CASES = msgspec.yaml.decode(Path(__file__).with_name("orders.yaml").read_bytes())
BEFORE = {
    "printed": "Discharge Orders 05/14/2026\nDisposition: home\nDx: pneumonia\n\n"
    "Discharge medications:\namoxicillin 500 mg PO TID x5 days\n\n",
    "dictated": "DISCHARGE DIAGNOSIS:\nPneumonia.\nHOSPITAL COURSE:\n"
    "This 60-year-old was admitted with cough. She did well and was afebrile. ",
}


def draft_of(text):
    return Drafter().draft(Record("stay", (Note("note.txt", text),)))


@pytest.mark.parametrize(
    ("style", "charted", "printed"),
    [(style, case["charted"], case["printed"]) for style in BEFORE for case in CASES[style]],
)
def test_what_the_sheet_says(style, charted, printed):
    lines = draft_of(f"{BEFORE[style]}{charted}\n").instructions.lines
    own = [line for line in lines if line.statement.origin == "record"]
    assert [line.text for line in own if line.statement.part not in ("why", "medicines")] == printed


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("[x] walk\n[ ] bed rest\n    with bathroom visits\n[X] shower", "- walk - shower"),
        ("Diet: ( ) regular (x) cardiac (x) diabetic", "Diet: cardiac ; diabetic"),
        ("To: Home [ ]  Rehab [x]  Hospice [ ]", "To: Rehab"),
        ("Diet: ☒ soft ☐ regular  Activity: ☐ rest ☒ walk", "Diet: soft Activity: ; walk"),
        (
            "Drug        Continue   Stop\naspirin       [ ]      [x]\nsenna         [x]      [ ]    with food",
            "Drug Continue Stop aspirin Stop senna Continue with food",
        ),
    ],
)
def test_only_what_is_ticked_is_read(form, words):
    assert " ".join(only_ticked(form).split()) == words


def test_an_option_left_empty_is_no_medicine_order():
    orders = "Dx: knee arthritis\nDischarge medications:\n[x] aspirin 81 mg BID\n[ ] enoxaparin 40 mg daily\n"
    assert [medicine.name for medicine in draft_of(orders).medicines] == ["aspirin"]


def test_a_to_do_list_with_no_tick_stands():
    note = "Dx: pneumonia\nTransitional issues:\n[ ] repeat CXR in 6 weeks\n\nAttending:\n[x] over 30 minutes spent"
    assert "chest X-ray again in 6 weeks" in draft_of(note).instructions.text


@given(st.lists(st.sampled_from(["[x]", "[ ]", "☐", "☒", " ", "       ", "\n", "Stop", "Diet:", "a"]), max_size=25))
def test_a_form_keeps_its_offsets(pieces):
    assert len(only_ticked("".join(pieces))) == len("".join(pieces))


@pytest.mark.parametrize(
    ("listed", "told"),
    [
        ("Primary osteoarthritis of the knee", "arthritis"),
        ("Nausea and vomiting", "nausea"),
        ("Same, delivered.", "severe preeclampsia"),
    ],
)
def test_no_diagnosis_is_taken_for_an_empty_entry(listed, told):
    note = f"ADMISSION DIAGNOSIS:\nSevere preeclampsia.\nDISCHARGE DIAGNOSES:\n1. {listed}\n2. Anemia.\n"
    assert told in draft_of(note).instructions.text


def test_what_is_not_yet_excluded_is_not_told_as_excluded():
    note = f"{BEFORE['dictated']}Endocarditis has not been excluded."
    assert "no sign of" not in draft_of(note).instructions.text


def test_a_death_in_the_last_note_counts_whatever_its_title():
    notes = Note("1.txt", BEFORE["dictated"]), Note("2.txt", "SIGNIFICANT EVENT\nAsystole.\n\nTime of death: 13:07.")
    assert Drafter().draft(Record("stay", notes)).instructions is None


@pytest.mark.parametrize(
    ("listed", "told"),
    [
        ("Observation for sepsis.", "We checked you for"),
        ("Suspected sepsis - ruled out.", "We found no sign of"),
        ("Borderline diabetes.", "You were treated for borderline diabetes."),
        ("Seizure-like activity.", "You were treated for seizure-like activity."),
        ("Chest pain, unlikely to be acute coronary syndrome.", "You were treated for chest pain."),
        ("Headache, low probability of subarachnoid hemorrhage.", "You were treated for a headache."),
        ("Cough. Exposure to tuberculosis.", "You were treated for a cough."),
    ],
)
def test_a_diagnosis_that_was_only_considered_is_not_told_as_had(listed, told):
    lines = draft_of(f"DISCHARGE DIAGNOSES:\n1. {listed}\n").instructions.lines
    (line,) = (line.text for line in lines if line.statement.origin == "record")
    assert line.startswith(told)


def sheet_after(consult, orders="Dx: pancreatitis\nDiet: regular"):
    notes = Note("1-consult.txt", f"GI CONSULT\n{consult}\n"), Note("2-orders.txt", f"DISCHARGE ORDERS\n{orders}\n")
    return Drafter().draft(Record("stay", notes)).instructions.text


@pytest.mark.parametrize(
    ("consult", "printed"),
    [
        ("Repeat LFTs 2 wks after dc.", "again in 2 weeks"),
        ("No live vaccines for 11 months.", "No live vaccines for 11 months."),
        ("Pt is to take BP twice a day.", "blood pressure 2 times a day"),
        ("CYP2C19 genotype sent 5/6 is still out.", "the result of CYP2C19 genotype"),
    ],
)
def test_an_order_for_home_counts_in_an_earlier_note(consult, printed):
    assert printed in sheet_after(consult)


@pytest.mark.parametrize("consult", ["No EtOH.", "NPO for now.", "Repeat LFTs in AM.", "AM labs pending."])
def test_an_order_for_the_ward_does_not(consult):
    assert sheet_after(consult) == sheet_after("Seen.")


def test_the_discharge_orders_overrule_an_earlier_note():
    sheet = sheet_after("No driving for 6 weeks.", "Dx: pancreatitis\nActivity: no driving for 2 weeks")
    assert "Do not drive for 2 weeks." in sheet
    assert "6 weeks" not in sheet
