"""The sheet's warning signs, where the chart's meet the library's."""

import pytest

from dischargekit import Drafter


@pytest.fixture
def warned(chart):
    def lines(*arguments, **settings):
        sheet = Drafter().draft_facts(chart(*arguments, **settings)).instructions
        return [line.text for line in sheet.lines if line.statement.part == "help" and line.statement.role != "heading"]

    return lines


@pytest.mark.parametrize(
    ("diagnosis", "order", "word"),
    [
        ("Febrile neutropenia", "Call for fever over 100.5.", "fever"),
        ("GI bleed", "Call for tarry stools.", "stools"),
        ("Cellulitis", "Call for redness.", "redness"),
        ("Gastroenteritis", "Call if unable to keep fluids down.", "fluids down"),
        ("Heart failure", "Call if lightheaded.", "lightheaded|dizziness"),
        ("Stroke", "Call 911 for stroke symptoms or facial droop.", "drooping"),
        ("Gout", "Call for fever or rash. Call for fever or nausea.", "fever"),
    ],
)
def test_a_sign_is_given_once_and_with_the_charts_action(warned, diagnosis, order, word):
    lines = warned(diagnosis, f"DISCHARGE INSTRUCTIONS:\n{order}")
    naming = [line for line in lines for spelling in word.split("|") for _ in range(line.count(spelling))]
    assert len(naming) == 1
    assert ("911" in naming[0]) == ("911" in order)


def test_severe_chest_pain_and_breathing_still_go_to_911_but_not_in_hospice(warned):
    order = "DISCHARGE INSTRUCTIONS:\nCall the office for chest pain or shortness of breath."
    assert warned("Gout", order)[0] == "Call 911 if you have severe chest pain or severe trouble breathing."
    assert "911" not in " ".join(warned("Gout", order, outcome="hospice"))


def test_a_general_sign_in_the_chart_does_not_stand_for_a_grave_one(warned):
    lines = warned("Pulmonary embolism", "DISCHARGE INSTRUCTIONS:\nCall for pain or swelling.")
    assert "chest pain" in lines[0]


@pytest.mark.parametrize("line", ["Apixaban 5 mg BID", "Hold apixaban until Friday"])
def test_a_standing_blood_thinner_is_never_crowded_out(warned, line):
    lists = ("HOME MEDICATIONS:\n1. Apixaban 5 mg BID", f"DISCHARGE MEDICATIONS:\n1. {line}\n2. Amoxicillin 500 mg TID")
    text = " ".join(warned("1. Pneumonia\n2. Sepsis\n3. Acute heart failure", *lists))
    assert all(
        sign in text for sign in ("bleeding that is heavy", "hit your head", "stroke", "severe trouble breathing")
    )


@pytest.mark.parametrize(
    ("diagnoses", "danger"),
    [
        ("1. UTI\n2. Gastroenteritis\n3. Dehydration\n4. Upper GI bleed", "vomit blood"),
        ("1. Cellulitis\n2. Hypothyroidism\n3. Seizure disorder", "seizure"),
        ("Solitary left kidney with obstruction", "less urine"),
        ("Diskitis", "bladder control"),
    ],
)
def test_the_main_danger_is_named(warned, diagnoses, danger):
    assert danger in " ".join(warned(diagnoses))


def test_an_urgent_fever_needs_care_but_no_ambulance(warned):
    assert "Come back or get care right away if you have a fever or chills." in warned("Febrile neutropenia")


def test_one_sentence_with_two_actions_keeps_911_for_severe_chest_pain(warned):
    order = "DISCHARGE INSTRUCTIONS:\nCall 911 for fainting; call the office for chest pain or fever."
    assert "Call 911 if you have severe chest pain." in warned("Gout", order)
