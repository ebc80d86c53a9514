import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit.corpus import DOCUMENTS
from dischargekit.corpus.examples import Examples
from dischargekit.corpus.raw import RawStay
from dischargekit.corpus.targets import Cutter

NOTE = """Allergies:
Latex

History of Present Illness:
{history}

Pertinent Results:
Sodium 131.

Brief Hospital Course:
{course}

Medications on Admission:
1. Metformin 500 mg PO BID

Discharge Medications:
{medicines}

Discharge Disposition:
Home

Discharge Diagnosis:
Pneumonia

Discharge Condition:
Stable

Discharge Instructions:
{instructions}

Followup Instructions:
Clinic on Monday."""
PARTS = {
    "history": "Cough for three days.",
    "course": "She was given antibiotics and her breathing improved over two days.",
    "medicines": "1. Cefdinir 300 mg PO BID",
    "instructions": "Finish the antibiotic, rest at home and call us if the fever comes back.",
}
INNER = [
    "Medications:", "Follow-up:", "WHY WAS I ADMITTED?", "Diet:", "ACTIVITY:", "Transitional issues:", "# Anemia:",
    "Allergies:", "Discharge Medications:", "Discharge Diagnosis:", "Medications on Admission:", "Physical Exam:",
    "Discharge Instructions:", "Followup Instructions:", "Hospital course:", "Disposition:", "WOUND CARE:",
    "Discharge Condition:", "Brief Hospital Course:", "Discharge Disposition:",
]  # fmt: skip


def note(**parts):
    return NOTE.format(**PARTS | parts)


def example(*notes, as_published=False, **fields):
    examples = Examples(DOCUMENTS, DOCUMENTS, {}, as_published=as_published, english_only=True)
    return examples.make(RawStay(id="1", patient="1", notes=list(notes), **fields))


@given(st.lists(st.sampled_from(INNER), max_size=3), st.lists(st.sampled_from(INNER), max_size=3))
def test_inner_headings_never_end_a_target(in_course, in_instructions):
    course = "Secret start." + "".join(f"\n\n{label}\nSecret of the course." for label in in_course)
    instructions = "Secret start." + "".join(f"\n\n{label}\nSecret advice." for label in in_instructions)
    cut = Cutter(DOCUMENTS).cut(note(course=course, instructions=instructions))
    assert cut.targets == {"course": course, "instructions": instructions}
    assert cut.rest() == Cutter(DOCUMENTS).cut(note()).rest()
    assert "Cefdinir" in cut.rest()


@pytest.mark.parametrize(
    ("heading", "redacted"),
    [
        ("Medications on Admission:", "___ on Admission:"),
        ("Discharge Instructions:", "Discharge ___:"),
        ("Discharge Instructions:", "___ Instructions:"),
        ("Followup Instructions:", "___ Instructions:"),
        ("Followup Instructions:", "Followup ___:"),
        ("Brief Hospital Course:", "___ Hospital Course:"),
        ("Discharge Instructions:\n", "DISCHARGE INSTRUCTIONS:  "),
    ],
)
def test_a_partly_hidden_heading_still_bounds_a_target(heading, redacted):
    cut = Cutter(DOCUMENTS).cut(note().replace(heading, redacted))
    assert cut.targets == {name: PARTS[name] for name in DOCUMENTS}


def test_a_dictated_note_in_another_order():
    text = (
        "HOSPITAL COURSE:  He did well.\n\nDISCHARGE INSTRUCTIONS:  Walk daily.\nDIET:  Low salt.\n\n"
        "DISCHARGE DIAGNOSES:  Angina.\n\nDISCHARGE MEDICATIONS:  Aspirin 81 mg daily."
    )
    cut = Cutter(DOCUMENTS).cut(text)
    assert cut.targets == {"course": "He did well.", "instructions": "Walk daily.\nDIET:  Low salt."}
    assert cut.rest().startswith("DISCHARGE DIAGNOSES:  Angina.")


def test_instructions_for_one_medicine_stay_in_the_input():
    medicines = "1. Cefdinir 300 mg PO BID\nInstructions: with food\n2. Senna 8.6 mg PO QHS"
    assert medicines in example(note(medicines=medicines)).stay.source


def test_an_addendum_replaces_the_instructions_and_continues_the_course():
    addendum = (
        "Brief Hospital Course:\nShe stayed one more day.\n\nDischarge Instructions:\nUse the new inhaler twice a day."
    )
    stay = example(note(), addendum, "Discharge Instructions:\nSee above.").stay
    assert stay.instructions == "Use the new inhaler twice a day."
    assert stay.course == f"{PARTS['course']}\n\nShe stayed one more day."
    assert "inhaler" not in stay.source
    assert "Finish" not in stay.source


@pytest.mark.parametrize("as_published", [False, True])
def test_a_copy_of_a_target_is_removed_wherever_it_is(as_published):
    copy = PARTS["instructions"].upper().replace(", ", "\n")
    result = example(
        note(history=f"Cough. {copy}"), f"Left at noon. {copy}", radiology=PARTS["course"], as_published=as_published
    )
    assert "FEVER" not in result.stay.source
    assert "antibiotics" not in result.stay.radiology
    assert "Left at noon." in result.stay.source
    assert result.overlap == {"instructions": 0, "course": 0}


def test_what_a_target_quotes_from_the_chart_stays_and_is_reported():
    medicines = "\n".join(f"{n}. Medicine{n} {n}0 mg PO DAILY" for n in range(1, 9))
    history = "She is a retired teacher who came in with three days of cough, fever and pain on breathing in."
    parts = {"instructions": f"{PARTS['instructions']}\n{medicines}", "course": f"{history} {PARTS['course']}"}
    result = example(note(medicines=medicines, history=history, **parts))
    assert medicines in result.stay.source
    assert history in result.stay.source
    assert min(result.overlap.values()) > 0.5


@pytest.mark.parametrize(
    ("text", "reason", "as_published"),
    [
        (note(instructions="Rest and drink water."), "fewer than 5 words", "fewer than 5 words"),
        (note(instructions="Rest and drink more water."), None, None),
        (note(instructions="Tome las pastillas con la comida y llame al doctor."), "written in Spanish", None),
        (note().replace("Home", "Expired"), "the patient died", None),
        (note().replace("Stable", "Patient deceased."), "the patient died", None),
        (note(history="Her mother died last year."), None, None),
        (note().partition("Discharge Instructions")[0], "no such section", "no such section"),
    ],
)
def test_reasons_for_dropping_instructions(text, reason, as_published):
    assert example(text).dropped.get("instructions") == reason
    assert example(text, as_published=True).dropped.get("instructions") == as_published
    assert example(text).stay.course == PARTS["course"]
