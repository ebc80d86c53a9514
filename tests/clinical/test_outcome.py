import pytest

from dischargekit.clinical.outcome import describe_patient, find_outcome, outcome_rules
from dischargekit.clinical.segment import read_chart
from dischargekit.record import Note, Patient, Record

EXAMPLES = [(rule.outcome, *example) for rule in outcome_rules() for example in rule.examples.items()]


def chart_of(text):
    return read_chart(Record("stay", (Note("note.txt", text),)))


@pytest.mark.parametrize(("outcome", "sentence", "fits"), EXAMPLES)
def test_rule_agrees_with_its_examples(outcome, sentence, fits):
    assert (find_outcome(chart_of(f"HOSPITAL COURSE:\n{sentence}"))[0] == outcome) == fits


@pytest.mark.parametrize(
    ("listed", "outcome"),
    [
        ("Extended Care", "facility"),
        ("Home With Service", "home"),
        ("Expired", "died"),
        ("Home with outpatient rehab", "home"),
    ],
)
def test_a_disposition_needs_no_verb(listed, outcome):
    assert find_outcome(chart_of(f"Discharge Disposition:\n{listed}"))[0] == outcome


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("74M w/ cough", 74, "male"),
        ("A 6-month-old girl", 0.5, "female"),
        ("A 300 year old woman", 90, "female"),
        ("T 101.2F", None, None),
    ],
)
def test_age_and_sex(text, age, sex):
    patient = describe_patient(chart_of(f"HPI: {text}"), Patient())
    assert (patient.age, patient.sex) == (age, sex)
