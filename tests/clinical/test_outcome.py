import pytest

from dischargekit import Drafter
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


@pytest.mark.parametrize(
    ("disposition", "outcome"),
    [
        ("Left against medical advice. Risks discussed including respiratory failure and death.", "against_advice"),
        ("Left AMA.\nRisks including death were discussed.", "against_advice"),
        ("Home hospice, death expected within weeks", "hospice"),
        ("Death", "died"),
        ("In-hospital death.", "died"),
        ("Death on 3/14 at 04:10", "died"),
        ("Expired", "died"),
    ],
)
def test_a_death_that_is_only_foreseen_is_not_the_disposition(disposition, outcome):
    note = Note("orders.txt", f"Discharge diagnosis: heart failure\nDisposition: {disposition}")
    assert Drafter().draft(Record("stay", (note,))).outcome == outcome


@pytest.mark.parametrize(
    ("course", "outcome"),
    [
        ("Autopsy was declined. She was discharged home.", "home"),
        ("The infant expired at 20 minutes. She was discharged home.", "home"),
        ("She bled heavily. The patient expired at noon.", "died"),
    ],
)
def test_a_babys_death_is_not_the_mothers(course, outcome):
    note = Note("summary.txt", f"Discharge diagnosis: intrauterine fetal demise\nHospital course: {course}")
    assert Drafter().draft(Record("stay", (note,))).outcome == outcome
