"""What a sentence of the chart becomes on the patient's sheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit import Drafter, Note, Record

DIAGNOSIS = "DISCHARGE DIAGNOSIS: Glossodynia.\n"


def draft_of(text, lang="en"):
    return Drafter(lang=lang).draft(Record("stay", (Note("note.txt", text),)))


def lines(text, *parts, origin="record"):
    sheet = draft_of(text).instructions
    return [
        line.text
        for line in sheet.lines
        if line.statement.origin == origin and (line.statement.part in parts if parts else line.statement.part != "why")
    ]


@pytest.mark.parametrize(
    ("charted", "printed"),
    [
        (
            "No lifting >10 lbs or driving x2 wks.",
            ["Do not lift anything heavier than 10 pounds for 2 weeks.", "Do not drive for 2 weeks."],
        ),
        (
            "Do not lift, drive, do strenuous activity for six weeks.",
            [
                "Do not lift things for 6 weeks.",
                "Do not drive for 6 weeks.",
                "Do not do hard exercise or strenuous activity for 6 weeks.",
            ],
        ),
        ("He may shower in three days but no swimming.", ["You may shower in 3 days.", "Do not swim."]),
        ("She was told not to shower.", ["Do not shower."]),
        ("NWB LLE x6 wks.", ["Do not put any weight on the left leg for 6 weeks."]),
        ("2 g Na diet.", ["Eat no more than 2 grams of sodium a day. Sodium is in salt."]),
        ("f/u cards 2 wks", ["See your heart doctor (cardiologist) in 2 weeks."]),
        (
            "See Dr. Ames in 2 weeks, and Dr. Ames in 2-3 weeks.",
            ["See Dr. Ames in 2 weeks.", "See Dr. Ames in 2 to 3 weeks."],
        ),
        ("Follow up with Dr. Ames. She will see Dr. Ames in 1 week.", ["See Dr. Ames in 1 week."]),
        ("See Dr. Ames on 03/19/2026.", ["See Dr. Ames on March 19, 2026."]),
        ("See Dr. Ames on 19/03/2026.", ["See Dr. Ames on March 19, 2026."]),
        ("See Dr. Ames on 03/04/2026.", ["See Dr. Ames on 03/04/2026."]),
        ("911 for CP or syncope.", ["Call 911 if you have chest pain.", "Call 911 if you faint."]),
        ("If he gets a rash, he should call the office.", ["Call your doctor if you have a rash."]),
        (
            "Call the office for:\n- T >101\n- vomiting",
            ["Call your doctor if you have a fever over 101°F or vomiting."],
        ),
        (
            "No driving for two weeks or while taking narcotics.",
            ["Do not drive for 2 weeks or while taking opioid (narcotic) pain medicine."],
        ),
        ("She may shower but is not to swim.", ["You may shower.", "Do not swim."]),
        (
            "No school or PE x2 wks.",
            ["Do not go back to school for 2 weeks.", "Do not go to the gym or gym class for 2 weeks."],
        ),
        ("Dialysis M/W/F.", ["Go to dialysis every Monday, Wednesday and Friday."]),
        (
            "Call if sugars are consistently above 250 or below 70.",
            ["Call your doctor if you have a blood sugar over 250 or under 70."],
        ),
        (
            "Call if weight goes up more \nthan 3 lbs.",
            ["Call your doctor if you have a weight gain of more than 3 pounds."],
        ),
        ("Instructions were given including no swimming.", ["Do not swim."]),
        ("Liquid diet x1 wk, then soft diet.", ["Have a liquid diet for 1 week. After that: Eat soft foods."]),
        ("See Dr. Ames in 1 week and Dr. Boyd in a month.", ["See Dr. Ames in 1 week.", "See Dr. Boyd in 1 month."]),
        (
            "See Dr. Ames in 1 week. The office will call.",
            ["See Dr. Ames in 1 week. The office will call you to set it up."],
        ),
        ("See Dr. Ames for possible stress test.", ["See Dr. Ames. You may also need a heart stress test."]),
        ("Follow up cardiac surgery in 4 wks.", ["See your heart surgeon in 4 weeks."]),
        ("CONTACT: sister", []),
        (
            "Repeat CXR in 6 wks. Repeat CXR in 6 wks, PCP to order.",
            ["You need a chest X-ray again in 6 weeks. Ask your primary care doctor to set it up."],
        ),
        (
            "Repeat CXR in 6 wks. Repeat CXR in 6 months.",
            ["You need a chest X-ray again in 6 weeks.", "You need a chest X-ray again in 6 months."],
        ),
        ("Dermabond.", ["The wound was closed with skin glue."]),
    ],
)
def test_an_order_is_recast(charted, printed):
    assert lines(f"{DIAGNOSIS}DISCHARGE INSTRUCTIONS:\n{charted}") == printed


@pytest.mark.parametrize(
    ("charted", "printed"),
    [
        ("She is to soak her toe in brine q8h.", "Soak your toe in brine every 8 hours."),
        (
            "If he has chest pain, he is to take a rest and call 911.",
            "If you have chest pain, you are to take a rest and call 911.",
        ),
        (
            "In the future if it recurs, he should see Dr. Ames.",
            "In the future if it comes back, you should see Dr. Ames.",
        ),
        ("Call for chest pain, and if severe call 911.", "Call for chest pain, and if severe call 911."),
        ("Drain: call if cloudy.", "Drain: call if cloudy."),
        ("No driving until fit-free x6 mo per the board.", "No driving until fit-free for 6 months per the board."),
        ("If the splint cracks, no driving.", "If the splint cracks, no driving."),
        ("May shower unless the drain leaks.", "You may shower unless the drain leaks."),
    ],
)
def test_what_no_rule_takes_is_carried_over_whole_and_flagged(charted, printed):
    text = f"{DIAGNOSIS}DISCHARGE INSTRUCTIONS:\n{charted}"
    assert lines(text) == [printed]
    assert "carried_over" in {finding.kind for finding in draft_of(text).findings}


@pytest.mark.parametrize(
    "charted",
    [
        "Hospital course: Improved.\n\nTo do after discharge:\n[ ] No swimming",
        "Hospital course: Improved.\n\nPlan and requested actions:\nNo swimming",
        "Hospital course: Improved.\n\nActivity: no swimming",
        "Hospital course: Improved. No swimming.",
        "Hospital course: Improved.\n\nUNIT PROTOCOL:\nNo swimming.",
        "Activity - no swimming",
        "Hospital course: She was let go on Monday with instructions not to swim.",
        "\nShe did well. I told her not to swim.",
        "Pending: none\nDo not swim.",
        "ADDENDUM 03/06/2026 16:00\nNo swimming.",
    ],
)
def test_an_order_is_found_wherever_it_stands(charted):
    assert lines(DIAGNOSIS + charted) == ["Do not swim."]


def test_what_an_earlier_note_asks_for_reaches_the_sheet_or_a_finding():
    plan = "Progress note\nPlan: Incidental lung nodule - needs chest CT in 6 mo. Recommend zorblatt MRI in 3 months."
    draft = Drafter().draft(Record("stay", (Note("1.txt", plan), Note("2.txt", f"Discharge summary\n{DIAGNOSIS}"))))
    assert "in 6 months" in draft.instructions.text
    assert any("zorblatt MRI" in finding.message for finding in draft.findings)


@pytest.mark.parametrize(
    ("charted", "printed"),
    [
        ("Dx: pneumonia\naspirin | 81 mg daily | NEW", ["a lung infection (pneumonia)."]),
        ("Dx: pneumonia\n\nShe was tired. Call for any bleeding.", ["a lung infection (pneumonia)."]),
        ("PROBLEM LIST:\n1. Pneumonia\nSYNOPSIS:\nShe had belly pain.", ["a lung infection (pneumonia)."]),
        (
            "Dx: hyponatremia d/t indapamide, with confusion",
            ["(hyponatremia).", "the medicine indapamide.", "had confusion."],
        ),
        ("Dx: ESRD; diskitis\nCourse: He was found to have diskitis.", ["(diskitis).", "(end-stage renal disease)."]),
        ("He came in with a nosebleed and had been given Biaxin for bronchitis.", ["a nosebleed."]),
        ("Hospital course: The baby received hepatitis B #1.", []),
    ],
)
def test_the_reason_for_the_stay_is_nothing_but_its_diagnoses(charted, printed):
    said = lines(charted, "why")
    assert len(said) == len(printed) and all(map(str.endswith, said, printed))


@pytest.mark.parametrize(
    "charted",
    [
        "I wrote for Lovenox 40 once a day, and she will be shown how.",
        "It is expected that she will pass away within weeks.",
        "There is a string on the thigh, do not pull on it.",
    ],
)
def test_prose_prints_no_dose_no_prognosis_and_no_order_that_was_not_given(charted):
    said = " ".join(lines(f"{DIAGNOSIS}PLAN: {charted}", "home"))
    assert not any(words in said for words in ("40", "pass away", "heavy things"))


def test_an_incidental_finding_is_told_once():
    scan = f"{DIAGNOSIS}COURSE: Improved.\nIMAGING: Incidental thyroid nodule. The nodule was incidental.\nFOLLOW-UP: "
    assert sum("nodule" in line for line in lines(f"{scan}Ultrasound in 6 weeks.", "tests")) == 1
    assert sum("nodule" in line for line in lines(f"{scan}Ultrasound in 6 weeks for thyroid nodule.", "tests")) == 1


def test_the_lines_of_an_operation_report_are_not_operations():
    assert len(lines(f"{DIAGNOSIS}Procedure: appendectomy\nCPB 94 min\nDetails: midline incision", "done")) == 1


def test_an_addendum_to_a_consult_is_not_the_discharge_orders():
    consult = Note("1.txt", "ID consult, addendum 05/08\nRecs: bed rest")
    draft = Drafter().draft(Record("stay", (consult, Note("2.txt", f"Discharge orders\n{DIAGNOSIS}"))))
    assert "bed rest" not in draft.instructions.text


def test_a_date_whose_order_is_unknown_is_not_put_into_spanish():
    sheet = draft_of(f"{DIAGNOSIS}FOLLOW-UP: Dr. Ames on 03/04/2026. Dr. Boyd on 7/14.", "es").instructions
    assert [line.untranslated for line in sheet.lines if "Dr." in line.text] == [True, False]


def test_a_pending_result_does_not_swallow_the_visit_in_its_sentence():
    plan = f"{DIAGNOSIS}PLAN: She sees Dr. Ames in 5 days to go over the pathology, which is not yet available."
    assert "Dr. Ames in 5 days" in lines(plan, "appointments")[0] and "pathology" in lines(plan, "tests")[0]


def test_a_billing_mark_is_not_a_diagnosis():
    assert "liver" not in draft_of("Principal Problem: NSTEMI (HCC)").instructions.text


def test_orders_that_reach_no_line_are_reported():
    findings = draft_of(f"{DIAGNOSIS}DISCHARGE INSTRUCTIONS:\nThe zorblatt form was completed.").findings
    assert any(finding.kind == "unaccounted_text" and "zorblatt" in finding.message for finding in findings)


@pytest.mark.parametrize(
    ("charted", "printed"),
    [
        ("Pneumonia.", "You were treated for a lung infection (pneumonia)."),
        ("Glossodynia.", "You were treated for glossodynia."),
        ("Abscess of the left thigh.", "in the left thigh (abscess of the left thigh)."),
        (
            "Contusion of the lower part of the frontal lobes.",
            "a bruise in the front of the brain (contusion of the lower part of the frontal lobes).",
        ),
        ("Menorrhagia unresponsive to medical therapy.", "(menorrhagia)."),
        ("Possible pneumonia.", "You may have a lung infection (pneumonia). We do not know for sure."),
    ],
)
def test_a_diagnosis_is_named(charted, printed):
    assert lines(f"DISCHARGE DIAGNOSIS: {charted}", "why")[0].endswith(printed)


def test_only_the_excluded_condition_is_said_to_be_excluded():
    said = lines(f"{DIAGNOSIS}HOSPITAL COURSE: Pain resolved with the acidosis, appendicitis ruled out.", "done")
    assert len(said) == 1 and "no sign of" in said[0] and "appendicitis" in said[0]


def test_a_planned_or_past_operation_was_not_done():
    assert (
        lines(f"{DIAGNOSIS}HOSPITAL COURSE: She had an appendectomy in 1990. A colonoscopy was considered.", "done")
        == []
    )


def test_a_patient_who_died_gets_no_sheet():
    draft = draft_of(
        f"{DIAGNOSIS}HOSPITAL COURSE: The patient expired at noon.\nDISCHARGE MEDICATIONS: aspirin 81 mg daily"
    )
    assert (draft.outcome, draft.instructions, draft.medicines) == ("died", None, ())


@pytest.mark.parametrize(("told", "asks"), [("He succumbed at dawn.", True), ("His mother died in May.", False)])
def test_a_hint_of_death_blocks_the_sheet(told, asks):
    findings = draft_of(f"{DIAGNOSIS}HOSPITAL COURSE: {told}").findings
    assert any(finding.kind == "possible_death" and finding.severity == "blocking" for finding in findings) == asks


def test_hospice_is_called_first_and_911_is_not_offered():
    text = draft_of("DISCHARGE DIAGNOSIS: Heart failure.\nDISPOSITION: Home with hospice.").instructions.text
    assert "Call the hospice team first" in text and "911" not in text


def test_leaving_against_advice_names_the_risks_without_blame():
    course = "HOSPITAL COURSE: He left against medical advice. We explained the risks of sepsis and death."
    text = draft_of(DIAGNOSIS + course).instructions.text
    assert "death" in text and "come back at any time" in text and "against" not in text


def test_a_childs_sheet_speaks_to_the_parent():
    text = draft_of(f"{DIAGNOSIS}HISTORY: A 4-year-old boy.\nACTIVITY: No swimming.").instructions.text
    assert "Do not let your child swim." in text


def test_a_newborn_is_not_given_the_mothers_age():
    assert draft_of(f"{DIAGNOSIS}HISTORY: A baby boy born to a 32-year-old gravida 2.").patient.age == 0


def test_a_line_that_has_no_spanish_stays_whole_and_asks_for_an_interpreter():
    draft = draft_of("DISCHARGE DIAGNOSIS: Pneumonia.\nACTIVITY: No driving x2 wks. Soak toe in brine.", "es")
    assert "No maneje durante 2 semanas." in draft.instructions.text
    assert [line.text for line in draft.instructions.lines if line.untranslated] == ["Activity: Soak toe in brine."]
    assert "needs_interpreter" in {finding.kind for finding in draft.findings}


WORDS = "no call if for , ; ( ) or and in x2 wks 13/45 0 a couple Dr. Ames shower "
WORDS += "pending fever > 101 lb until LLE \n - : ___ diet"


@given(
    st.lists(st.sampled_from(WORDS.split(" ")), max_size=14),
    st.sampled_from(["FOLLOW-UP", "DIET", "RETURN PRECAUTIONS"]),
)
def test_any_orders_draft_and_every_source_is_in_the_note(words, heading):
    text = f"{DIAGNOSIS}{heading}:\n{' '.join(words)}"
    for line in draft_of(text, "es").instructions.lines:
        assert line.text
        assert all(text[source.start : source.end] == source.quote for source in line.statement.evidence)
