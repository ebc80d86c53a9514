"""The hospital course of whole stays. The stays in stays/ are fictional, and model-written and model-labelled."""

import json
import re
from functools import cache
from pathlib import Path
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dischargekit
from dischargekit.clinical.understand import understand
from dischargekit.record import Entry, Note, Patient, Record
from dischargekit.writers.grounded.course import write_course
from dischargekit.writers.grounded.course.prose import text_of
from dischargekit.writers.grounded.course.tables import Tables, condition, decide, tables

STAYS = Path(__file__).parent / "stays"
CHARTS = Path(__file__).parents[1] / "accuracy" / "stays" / "charts"
UNSAFE = re.compile(r"(?i)\d ?U\b(?!/)|\bIU\b|\bq\.?o?\.?d\b|\bq\.?h\.?s\b|(?<![\w.)])\.\d|\d\.0 ?mg\b(?!/)|\d ?cc\b")


def labels(folder):
    return [json.loads(line) for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()]


@cache
def course_at(path):
    record = dischargekit.read(path)
    return record, write_course(understand(record))


def lines_at(path):
    return [text_of(statement) for statement in course_at(path)[1]]


def text_at(path):
    return "\n".join(lines_at(path))


def course_of(*notes):
    record = Record("stay", tuple(Note(f"{index}.txt", text) for index, text in enumerate(notes)))
    return "\n".join(map(text_of, write_course(understand(record))))


def missing(facts, lines):
    lines = [line.lower().replace("-", " ") for line in lines]

    def holds(line, fact):
        return all(any(phrase.lower().replace("-", " ") in line for phrase in group) for group in fact["all_of"])

    return [fact["all_of"] for fact in facts if not any(holds(line, fact) for line in lines)]


def assert_grounded(record, course):
    notes = {note.name: note.text for note in record.notes}
    for statement in course:
        assert text_of(statement).strip()
        assert statement.origin == ("record" if statement.evidence else "template")
        assert not (statement.role == "heading" and statement.evidence)
        for source in statement.evidence:
            assert source.path or notes[source.note][source.start : source.end] == source.quote


@pytest.mark.parametrize("label", labels(STAYS), ids=lambda label: label["id"])
def test_key_facts_are_told_with_their_sources(label):
    path = STAYS / label["id"]
    assert missing(label["course_facts"], lines_at(path)) == []
    assert_grounded(*course_at(path))
    assert not UNSAFE.search(text_at(path))
    assert len(text_at(path).split()) <= 350
    for (name,) in label["ruled_out"]:
        for line in (line for line in lines_at(path) if name.lower() in line.lower()):
            assert re.search(r"(?i)ruled out|negative|unlikely|\bno\b", line)


def test_shared_stays_meet_the_targets(shared_data):
    folder = shared_data / "fictional-stays"
    stays = [(label["course_facts"], lines_at(folder / "stays" / label["id"])) for label in labels(folder)]
    assert sum(len(missing(*stay)) for stay in stays) <= 0.1 * sum(len(facts) for facts, _ in stays)
    assert median(len(" ".join(lines).split()) for _, lines in stays) <= 350


def test_dictated_and_structured_summaries_are_grounded_and_safe(shared_data):
    paths = [*sorted(shared_data.glob("mtsamples-discharge/notes/*.txt")), *shared_data.glob("ccda-discharge/*.xml")]
    for path in paths:
        assert_grounded(*course_at(path))
        assert not UNSAFE.search(text_at(path)), path.name


def test_the_parts_come_in_order_with_the_main_problem_first(examples):
    course = course_at(examples / "pneumonia")[1]
    parts = list(dict.fromkeys(statement.part for statement in course))
    assert parts == ["summary", "problems", "chronic", "transitions"]
    assert text_of(course[0]).startswith("A 71-year-old woman with HTN")
    assert "pneumonia" in next(text_of(statement) for statement in course if statement.role == "subheading")


@pytest.mark.parametrize(
    ("stay", "absent"),
    [
        ("diverticulitis", "tomorrow"),
        ("diverticulitis", "Lovenox"),  # prophylaxis
        ("diverticulitis", "No flatus"),  # true of the first day only
        ("nstemi", "will switch"),
        ("nstemi", "Lungs clear"),
        ("nstemi", "Szabo"),  # a signature
        ("septic-shock", "add vasopressin"),  # on a condition that was never met
        ("septic-shock", "Hgb 11.9"),
        ("gi-bleed", "BLOOD"),
        ("gi-bleed", "3-year-old"),  # the stent's age
        ("withdrawal", "Seizure precautions"),
        ("preeclampsia", "infusion at 6 weeks"),  # GTT is not gtt
        ("cellulitis", "CONTACT"),
    ],
)
def test_stale_and_routine_text_is_left_out(stay, absent):
    assert absent not in text_at(STAYS / stay)


def test_copied_text_is_told_once():
    assert text_at(STAYS / "withdrawal").count("beer potomania") == 1


def test_a_value_is_followed_through_the_stay():
    assert "Creatinine 3.1 initially, peak 3.6, last 1.4." in text_at(STAYS / "septic-shock")


def test_orders_are_told_in_the_past_and_a_consultants_visit_as_follow_up():
    assert "Stopped vancomycin; narrowed cefepime" in text_at(STAYS / "septic-shock")
    assert "Repeat EGD in 8 weeks" in text_at(STAYS / "gi-bleed").partition("Follow-up:")[2]


def test_a_death_ends_the_course_and_leaves_nothing_to_follow_up():
    lines = lines_at(STAYS / "stroke-death")
    assert lines[-2:] == ["Outcome", "The patient died peacefully at 04:10 on 19/09/2026 with her son present."]
    assert sum("died" in line for line in lines) == 1


def test_a_suspicion_is_never_told_without_its_exclusion():
    course = course_of(
        "HOSPITAL COURSE: The patient was started on heparin for possible pulmonary embolism. "
        "A CT angiogram showed no evidence of pulmonary embolism. She improved and went home."
    )
    assert "possible pulmonary embolism (pulmonary embolism later ruled out)" in course


def test_an_early_limit_gives_way_to_the_last_one(shared_data):
    course = text_at(shared_data / "fictional-stays" / "stays" / "hip-fracture")
    assert "50% partial weight bearing" in course
    assert not re.search("NWB|TTWB", course)


def test_a_chart_with_no_story_gives_what_it_has():
    entries = (Entry("diagnoses", "Pneumonia", "ccd.xml", "/a"), Entry("past_history", "Asthma", "ccd.xml", "/b"))
    course = write_course(understand(Record("stay", entries=entries, patient=Patient(age=81, sex="female"))))
    assert list(map(text_of, course)) == [
        "An 81-year-old woman with asthma, admitted with pneumonia.",
        "Course",
        "Main diagnosis: Pneumonia.",
    ]


def test_a_long_stay_still_gets_a_short_course():
    days = (
        f"PROGRESS NOTE\nA/P:\n# Pneumonia\n- increase furosemide to {day} mg\n- CXR showed a {day} cm effusion\n"
        for day in range(1, 200)
    )
    course = course_of(*days)
    assert len(course.split()) <= 400
    assert "199 mg" in course


LINES = [line for path in sorted(STAYS.glob("*/*.txt")) for line in path.read_text("utf-8").splitlines()]
PIECES = st.sampled_from(LINES) | st.text("#:-,;.()_ AP1/\n", max_size=8)


@given(st.lists(st.lists(PIECES, min_size=1, max_size=25).map("\n".join), min_size=1, max_size=3))
def test_any_shuffle_of_lines_gives_a_grounded_course(texts):
    record = Record("stay", tuple(Note(f"{index}.txt", text) for index, text in enumerate(texts)))
    assert_grounded(record, write_course(understand(record)))


def test_an_order_dated_ahead_is_not_told_as_done():
    course = text_at(STAYS / "stroke")
    assert "Started apixaban" not in course
    assert "apixaban 5 mg BID from 12/08/2026" in course


def test_shorthand_with_two_meanings_keeps_the_right_one():
    assert "discharge with Foley" in text_at(STAYS / "pyelonephritis")
    assert "blood cultures 2/2 MSSA" in text_at(STAYS / "foot-infection")
    assert "Treated with Bactrim" not in text_at(STAYS / "foot-infection")


@pytest.mark.parametrize(
    "plan",
    [
        "#Gout -started colchicine\n#Anemia -transfused 2 units",
        "1) Gout - started colchicine\n2) Anemia - transfused 2 units",
        "Problem list\n*Gout.* Started colchicine.\n*Anemia.* Transfused 2 units.",
        "A/P:\nGout\n> start colchicine\nAnemia\n> transfuse 2 units",
    ],
)
def test_problem_lists_read_alike_in_every_house_style(plan):
    orders = "DISCHARGE ORDERS\nDx: gout; anemia\nAllergies: none\n\n[RESUME] rosuvastatin 20 mg daily"
    course = course_of("H&P\nHPI: 70M w/ HTN p/w a swollen toe.", f"PROGRESS NOTE\nSlept well.\n\n{plan}", orders)
    assert re.search("Gout\nStarted colchicine.\n.*\nAnemia: Transfused 2 units.", course)
    assert "RESUME" not in course


ADMISSION = "H&P\nHPI: 70M w/ HTN p/w a swollen toe.\nPMH: HTN, GERD"
ORDERS = "DISCHARGE ORDERS\nDx: cellulitis\nDischarge meds:\n1. cephalexin 500 mg QID"
CATH = (
    ADMISSION,
    "CARDIAC CATHETERIZATION RESULTS 2/8\nIMPRESSION:\n1. Right dominant.\n2. LCx 95% mid, hazy.",
    "DISCHARGE ORDERS\nDx: NSTEMI",
)
MISREAD = [
    (("H&P\nHPI: 70M p/w a red leg. In the ED he got cefazolin. He was intubated in 2019.", ORDERS), "intubated"),
    (
        ("H&P\nHPI: 70M p/w a red leg.\nExam: BP 120/80\nEvents: Lipitor 40 mg daily, started in May.", ORDERS),
        "Lipitor",
    ),
    ((ADMISSION, "SURGERY CONSULT\nLeg pain and WBC 18 i/s/o severe cellulitis.", ORDERS), "WBC 18"),
    (
        (ADMISSION, "CARDIOLOGY CONSULT\nIn shock.\nThings to do if he recovers:\n- start atorvastatin 80 mg", ORDERS),
        "atorvastatin",
    ),
    ((ADMISSION, "PROGRESS NOTE\nA/P:\n# Gout\n- risk factors HTN, alcohol, thiazide", ORDERS), "reated with"),
    ((ADMISSION, "PROGRESS NOTE\nShe said that his brother died at 60.", ORDERS), "brother"),
    (("H&P\nHPI: 70M p/w confusion.\nLabs:\nBLOOD Na-118\nURINE Na-64\nBLOOD Na-134\nDx: hyponatremia",), "64"),
]
UNHEEDED = (
    f"{ADMISSION}\nHome meds:\n1. amlodipine 5 mg daily",
    "RENAL CONSULT\nRecs:\n- stop amlodipine",
    f"{ORDERS}\n2. amlodipine 5 mg daily",
)


@pytest.mark.parametrize(
    "told",
    [
        "Right lower lobe pneumonia with acute hypoxic respiratory failure",
        "CT angiogram chest showed right lower lobe pneumonia; no abscess or empyema.",
        "Treated with IV fluids; held lisinopril",
        "Pleuritic chest pain: CT angiogram chest showed no pulmonary embolism.",
        "Other history: GERD.",
        "Unchanged: apixaban, metformin, levothyroxine.",
    ],
)
def test_ward_shorthand_becomes_sentences(examples, told):
    assert told in text_at(examples / "pneumonia")


def test_each_report_in_one_file_keeps_its_own_name():
    reports = "CT HEAD 07/20/2027\nIMPRESSION: No intracranial hemorrhage.\n\nUS LIVER 07/20/2027\n"
    course = course_of(ADMISSION, reports + "Spleen 16 cm.\nIMPRESSION:\n1. 1.3 cm liver lesion.", ORDERS)
    assert "US liver showed 1.3 cm liver lesion" in course


def test_lines_stay_under_their_own_problem():
    plan = "PROGRESS NOTE\nA/P:\n1. Gout. Started colchicine.\n2. RA. Hold MTX.\nDNR/DNI per her wishes."
    lines = course_of(ADMISSION, plan, ORDERS).splitlines()
    assert {"Gout: Started colchicine.", "RA: Held methotrexate.", "Goals of care: DNR/DNI per her wishes."} <= {*lines}


def test_the_teams_own_pasted_note_is_not_told_as_advice():
    course = course_of(
        "HPI: 70M w/ HTN p/w fever.\n\nResults:\nWBC 18\n\nMICU TRANSFER NOTE ___:\n# AKI: hold losartan\n"
    )
    assert "Held losartan" in course
    assert "advised" not in course


def test_a_long_consult_keeps_what_it_ruled_out():
    chat = [f"He told story number {number} again." for number in range(20)]
    consult = f"GI CONSULT\nAssessment:\n{' '.join(chat[:10])} GI bleed ruled out. {' '.join(chat[10:])}"
    assert "GI bleed, ruled out" in course_of(ADMISSION, consult, ORDERS)


@pytest.mark.parametrize("name", ["cirrhosis.txt", "knee-replacement.txt", "pneumonia"])
def test_each_example_gets_its_expected_course(examples, name):
    expected = (Path(__file__).parent / "expected" / f"{Path(name).stem}-course.txt").read_text("utf-8")
    assert text_at(examples / name) == expected.rstrip("\n")


def test_every_rule_of_the_tables_decides_some_clause(monkeypatch):
    unused = {(name, row.when) for name in Tables.__struct_fields__[:-2] for row in getattr(tables(), name)}

    def watched(table, clause, traits, so_far=""):
        rows = ((row.when, condition(row.when)) for row in getattr(tables(), table))
        fitting = (
            text
            for text, when in rows
            if when.fits(traits) and all(bool(test(clause)) is holds for test, holds in when.tests)
        )
        unused.discard((table, next(fitting, "")))
        return decide(table, clause, traits, so_far)

    for module in ("roles", "editing"):
        monkeypatch.setattr(f"dischargekit.writers.grounded.course.{module}.decide", watched)
    for path in [*STAYS.glob("*/"), *CHARTS.iterdir()]:
        write_course(understand(dischargekit.read(path)))
    for notes in (UNHEEDED, CATH, *(notes for notes, _ in MISREAD)):
        course_of(*notes)
    assert unused == set()


def test_a_long_consult_keeps_its_assessment_and_its_advice():
    chat = [f"He takes lisinopril and metformin for his diabetes with meal {number}." for number in range(20)]
    middle = "Likely venous stasis. Start triamcinolone BID."
    course = course_of(
        ADMISSION, f"DERMATOLOGY CONSULT\nAssessment:\n{' '.join([*chat[:10], middle, *chat[10:]])}", ORDERS
    )
    assert "Likely venous stasis." in course
    assert "Dermatology advised: start triamcinolone BID." in course


def test_advice_to_stop_a_medicine_that_goes_on_is_told_as_advice():
    assert "Renal advised: stop amlodipine." in course_of(*UNHEEDED)


@pytest.mark.parametrize(
    ("stay", "told"),
    [
        ("c-diff-colitis", "Changed PO vancomycin to fidaxomicin 200 BID"),  # advice that the list bears out
        ("breakthrough-seizure", "Reduced levetiracetam to 1000 BID"),  # "I would back levetiracetam down"
        ("breakthrough-seizure", "Antibiotics, acyclovir, dex all stopped"),
        ("leg-cellulitis", "indeterminate 2.4 cm left renal lesion"),  # before "; recommend MRI"
        ("leg-cellulitis", "Venous duplex LLE"),  # a second study in the report of a CT
        ("nstemi", "Dyspnea likely ticagrelor effect"),
        ("upper-gi-bleed", "2 hemoclips placed"),
        ("small-bowel-obstruction", "Creatinine 1.6 initially, last 0.9."),
        ("small-bowel-obstruction", "Bradycardia: From beta blocker."),
        ("obstructive-cholangitis", "two obstructing stones in the distal CBD"),
    ],
)
def test_what_the_next_doctor_needs_is_told(stay, told):
    assert told in text_at(CHARTS / stay)


@pytest.mark.parametrize(
    ("stay", "absent"),
    [
        ("nstemi", "ticagrelor 90 BID"),  # the cath report's plan, given up two days later
        ("digoxin-toxicity", "old metoprolol"),  # advice that a later note overtook
        ("infected-ureteral-stone", "Foley to gravity"),  # copied forward after it came out
        ("perforated-ulcer-surgery", "Quit smoking"),  # an instruction, not an event
        ("perforated-ulcer-surgery", "no flatus"),
        ("pulmonary-embolism", "strain, resolved"),  # only the hypoxia was
        ("hepatic-encephalopathy", "beta blocker, albumin"),  # albumin was given, not held
        ("mssa-septic-knee", "Duplex negative"),  # the report has said so
        ("ulcerative-colitis-flare", "hCG"),
        ("ischemic-stroke", "education"),
    ],
)
def test_what_would_mislead_or_bore_is_not(stay, absent):
    assert absent not in text_at(CHARTS / stay)


@pytest.mark.parametrize(("notes", "absent"), MISREAD, ids=[absent for _, absent in MISREAD])
def test_what_is_not_of_this_stay_is_not_told_as_such(notes, absent):
    assert absent not in course_of(*notes)


def test_a_built_course_has_no_first_person():
    for path in CHARTS.iterdir():
        assert not re.search(r"\b(?:I (?:will|am|have)|[Mm]y|[Ww]e)\b", text_at(path)), path.name


def test_a_switch_of_medicine_is_told_with_its_reason():
    course = course_of(
        "Progress Note 02/19/2026\nAssessment and Plan:\n# NSTEMI s/p stent\n- aspirin and ticagrelor",
        "Progress Note 02/20/2026\n\nDyspnea persisted, so ticagrelor was switched to clopidogrel.\n\n"
        "Assessment and Plan:\n# NSTEMI s/p stent\n- aspirin and ticagrelor",
    )
    assert "Dyspnea persisted, so ticagrelor was switched to clopidogrel" in course
