import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import dischargekit
from dischargekit import Drafter, InputError, Note, Record
from dischargekit.checks import Checker, check
from dischargekit.checks.checker import LONGEST_TEXT
from dischargekit.checks.words import vocabulary
from dischargekit.cli.main import build
from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.understand import understand
from dischargekit.knowledge.library import Library
from dischargekit.pipeline import facts_of
from dischargekit.render import Options, render


def kinds(report):
    return [(finding.kind, finding.severity) for finding in report.findings]


def without(checker, words):
    return "\n".join(line for line in checker.grounded.instructions.text.split("\n") if words not in line)


def run(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)))


def assert_own_drafts_pass(paths):
    for path in paths:
        facts = facts_of(dischargekit.read(path))
        draft = Drafter(lang="es" if path.is_dir() else "en").draft_facts(facts)
        printed = render(draft, "text", Options(sources=True, width=72)).decode()
        for document in filter(None, (draft.instructions, draft.hospital_course)):
            for text in (document.text, printed):
                assert [f for f in check(text, facts, document.kind).findings if f.severity == "blocking"] == [], path


def test_our_own_drafts_pass(examples, chart):
    assert_own_drafts_pass([*examples.iterdir(), chart])


def test_our_own_drafts_of_other_charts_pass(shared_data):
    assert_own_drafts_pass(sorted(shared_data.glob("mtsamples-discharge/notes/*"))[::4])
    assert_own_drafts_pass(shared_data.glob("fictional-stays/stays/*"))


@pytest.mark.parametrize("ending", ["txt", "html", "docx", "pdf"])
@pytest.mark.parametrize("only", [(), ("--document", "instructions")])
def test_our_own_files_raise_nothing(examples, tmp_path, ending, only):
    printed = tmp_path / f"draft.{ending}"
    run("draft", examples / "pneumonia", "--out", printed, *only)
    assert run("check", examples / "pneumonia", printed).stdout.strip() == "No findings."


@pytest.mark.parametrize(
    ("words", "finding"),
    [
        ("New: apixaban", ("omitted_medicine", "blocking")),
        ("Stop: aspirin", ("omitted_medicine", "blocking")),
        ("Szabo", ("omitted_follow_up", "warning")),
        ("cytology", ("omitted_test", "warning")),
        ("101", ("omitted_warning", "warning")),
    ],
)
def test_a_removed_line_is_reported(checker, words, finding):
    whole, report = checker.check(checker.grounded.instructions.text), checker.check(without(checker, words))
    assert finding in kinds(report) and finding not in kinds(whole)
    assert (whole.missing, report.missing) == (0, 1)


def test_a_text_needs_the_diagnosis_and_each_new_dose(checker):
    messages = {finding.kind: finding for finding in checker.check("Keep taking Lasix.").findings[::-1]}
    assert "omitted_diagnosis" in messages
    (lasix,) = [f for f in checker.check("Keep taking Lasix.").findings if f.medicine == "furosemide"]
    assert (lasix.severity, lasix.message[:43]) == ("blocking", "The text leaves out how much to take of fur")


def test_findings_and_support_point_into_both_texts(checker, chart):
    text = "Hello.\n\n**Medicines**\n* New: Eliquis. Take 10 mg twice a day.\nYou had pneumonia."
    report, charted = checker.check(text), chart.read_text()
    (wrong,) = [finding for finding in report.findings if finding.kind == "wrong_dose"]
    assert text[wrong.draft_span.start : wrong.draft_span.end] == "New: Eliquis. Take 10 mg twice a day."
    assert any("apixaban 5 mg" in charted[source.start : source.end] for source in wrong.evidence)
    assert report.sentences[0].support is None and "pneumonia" in report.sentences[-1].support.quote


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Walk a little every day. Walk a little every day.", "repetition"),
        ("You had pneumonia. Call your doctor if you", "cut_off"),
        ("Take apixaban 5 mg PO BID.", "shorthand"),
        ("Anticoagulation necessitates conscientious hematological surveillance and " * 8, "reading_level"),
        ("We removed a bezoar from your gullet.", "unsupported"),
        ("You are going to Oakhaven Nursing Home.", "unknown_name"),
    ],
)
def test_lesser_faults_do_not_block(checker, text, kind):
    assert {severity for found, severity in kinds(checker.check(text)) if found == kind} in ({"warning"}, {"info"})


def test_a_patient_who_died_gets_no_sheet():
    facts = facts_of(Record("x", (Note("n", "Discharge Diagnosis:\nSepsis\n\nDisposition: Expired\n"),)))
    assert ("patient_died", "blocking") in kinds(check("Rest at home.", facts))


def test_every_lay_term_is_of_a_concept():
    assert vocabulary().lay_terms.keys() <= concepts().keys()


PIECES = "take|do not|Lasix|insulin|0|40|1/2|13/31|.5|mg|units|then|every|hours|Dr.|May|99:99|left|\n|-|:|(|@|İ|x|a|to"


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=25), st.booleans())
def test_any_text_can_be_checked(checker, pieces, is_a_course):
    text = " ".join(pieces)
    report = checker.check(text, "course" if is_a_course else "instructions")
    spans = [verdict.span for verdict in report.sentences] + [f.draft_span for f in report.findings if f.draft_span]
    assert all(text[span.start : span.end] == span.quote for span in spans)


@pytest.mark.parametrize("unit", ["Lasix 40 mg, ", "no ", "1 ", "left ", "See Dr. Szabo in 2 weeks. ", "a\n", "*"])
def test_a_long_text_is_checked_in_good_time(checker, unit):
    start = time.process_time()
    assert checker.check(unit * (6_000 // len(unit))).findings
    assert time.process_time() - start < 5


def test_too_long_a_text_is_refused(checker):
    with pytest.raises(InputError, match="limit"):
        checker.check("a" * (LONGEST_TEXT + 1))


def test_the_command_fails_on_a_blocking_finding(chart, tmp_path):
    draft = tmp_path / "draft.json"
    draft.write_text(run("draft", chart, "--format", "json").stdout)
    assert run("check", chart, draft).exit_code == 0
    draft.write_text(draft.read_text().replace("Take 750 mg", "Take 75 mg"))
    result = run("check", chart, draft, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["findings"][0]["kind"]) == (1, "wrong_dose")
    draft.write_text(draft.read_text() * 2)
    assert "not the JSON of one draft" in str(run("check", chart, draft).exception)


def test_evaluate_gives_the_rates(chart, tmp_path):
    predicted, expected = tmp_path / "predicted.jsonl", tmp_path / "expected.jsonl"
    predicted.write_text(json.dumps({"id": "1", "text": "She had pneumonia. She was treated with vancomycin."}))
    expected.write_text(json.dumps({"id": "1", "text": "Pneumonia.", "source": chart.read_text()}))
    scores = json.loads(run("evaluate", predicted, expected, "--check", "--format", "json").stdout)["scores"]
    assert (scores["faithfulness"], scores["blocked_sentences"]) == (0.5, 0.5)
    assert 0 < scores["completeness"] < 0.5
    assert "needs the charts" in str(run("evaluate", predicted, predicted, "--check").exception)


def test_an_emergency_may_not_become_a_call_to_the_office(examples):
    report = dischargekit.check(examples / "cirrhosis.txt", "Call the office if you have black stools.")
    assert ("emergency_played_down", "blocking") in kinds(report)


@pytest.fixture(scope="module")
def after_surgery():
    note = """DISCHARGE DIAGNOSES:
1. Coronary artery disease.
COMPLICATIONS:
None.
HOSPITAL COURSE:
He underwent CABG. Contrast 90 mL was used. There was no loss of consciousness. Urine grew Proteus, resistant to Cipro.
H. pylori IgG: NEGATIVE. Doppler showed no DVT. Ultrasound showed no hydronephrosis and a simple cyst.
DISCHARGE MEDICATIONS:
1. Coumadin 5 mg daily, anticipated for six months.
2. Folic acid 1 mg daily.
3. Saline nose drops as needed.
DISCHARGE INSTRUCTIONS:
No crossing of the legs. No flying for 6 weeks. Walk several times a day and avoid sitting more than 30 minutes.
Factor V Leiden is pending. Our office in three weeks. Home health will draw a pro time on Monday.
"""
    facts = facts_of(Record("stay", (Note("note.txt", note),)))
    return Checker(facts, Library.starter().consult(facts))


@pytest.mark.parametrize(
    "text",
    [
        "Feel free to fly for six weeks.",
        "Rest often, and cross your legs.",
        "Do not walk several times a day.",
        "You lost consciousness.",
        "Your Factor V Leiden came back normal.",
        "The Doppler was positive for a clot.",
        "Your urine grew Proteus that was sensitive to Cipro.",
        "You had complications.",
    ],
)
def test_a_turned_meaning_is_reported(after_surgery, text):
    reported = {finding.kind for finding in after_surgery.check(text).findings if finding.severity != "info"}
    assert reported & {"against_orders", "meaning_reversed", "wrong_meaning", "negated_in_chart"}


@pytest.mark.parametrize(
    "text",
    [
        "We found blockages in your heart arteries.",
        "You were given contrast dye.",
        "Your test for H. pylori was negative.",
        "The ultrasound showed a simple cyst.",
        "Take warfarin 5 mg daily for about 6 months.",
    ],
)
def test_a_fair_rewording_does_not_block(after_surgery, text):
    assert not any(verdict.blocked for verdict in after_surgery.check(text).sentences)


def test_loosely_worded_medicines_and_visits_are_not_missing(after_surgery):
    text = "Coumadin 5 daily, folic acid 1 daily. Saline drops help.\n\nWe look forward to seeing you in three weeks."
    report = after_surgery.check(f"{text} A nurse will draw your INR blood test on Monday.")
    assert not report.blocked and "omitted_follow_up" not in {finding.kind for finding in report.findings}


def test_a_sheets_check_writes_no_course(after_surgery):
    checker = Checker(after_surgery.facts, after_surgery.experience)
    checker.check("You had a zorbectomy.")
    assert "grounded" not in vars(checker)


@pytest.mark.parametrize(
    ("charted", "told"),
    [
        (
            "The film showed thoracic distension without other changes.",
            "The film showed no thoracic distension without other changes.",
        ),
        ("She had a non-healing tract over the scar.", "She had no tract over the scar."),
        ("She has no PET/CT evidence of recurrence at the stump.", "She has evidence of recurrence at the stump."),
        ("He returned to normal function without pain.", "He returned to normal function with pain."),
        ("She has been recurrence-free for 2 years.", "She is alive with recurrence after 2 years."),
        ("The palsy resolved, without new complications.", "The palsy resolved, and new complications occurred."),
        ("Screening gave no support for bipolar disorder.", "Screening showed bipolar disorder."),
        ("We do not believe she has pneumonia.", "She has pneumonia."),
        ("There was no fever, and a stable trench was performed.", "A trench was not performed."),
    ],
)
def test_a_denial_of_something_else_excuses_no_other(charted, told):
    report = check(told, understand(Record("stay", (Note("note.txt", charted),))), "course")
    assert {"meaning_reversed", "negated_in_chart"} & {finding.kind for finding in report.findings}


def test_a_brand_in_brackets_names_what_is_stopped():
    note = """MEDICATIONS ON ADMISSION:
Ortho Tri-Cyclen and Zyrtec.
HOSPITAL COURSE:
Doppler was positive for DVT.
PLAN:
She will go home on Coumadin 5 mg daily. The birth control pill has been stopped.
"""
    report = check(
        "Stop your birth control pill (Ortho Tri-Cyclen).", facts_of(Record("stay", (Note("note.txt", note),)))
    )
    assert not report.sentences[0].blocked


def test_a_name_that_the_chart_blanks_out_does_not_block(chart, checker):
    blanked = facts_of(
        Record("stay", (Note("note.txt", chart.read_text("utf-8").replace("Ines Calloway", "___") + "Seen by ___."),))
    )
    assert ("placeholder", "warning") in kinds(check("Dear Ms. ___,", blanked))
    assert ("placeholder", "blocking") in kinds(check("Take Eliquis ___ mg.", blanked))
    assert ("placeholder", "blocking") in kinds(checker.check("Dear Ms. ___,"))


@pytest.mark.parametrize(
    ("charted", "told"),
    [
        ("He was given MMC 0.04% eye drops.", "He was treated with mitomycin."),
        ("Lithium 600 mg and olanzapine were raised to 900 mg and 20 mg, respectively.", "He got lithium 900 mg."),
        ("Platelets were 30 x 109/L.", "Platelets were 30 x 10(9)/L."),
        ("OCT showed edema. Vision was good.", "Vision was 20/20."),
    ],
)
def test_a_clinicians_own_way_of_writing_does_not_block(charted, told):
    assert not check(told, understand(Record("stay", (Note("note.txt", charted),))), "course").blocked


COMFORT = """HOSPITAL COURSE:
She came in breathless. The echo was negative.
We had not ruled out a heart attack. She was told that alcohol on Flagyl will make her sick.
DISCHARGE MEDICATIONS:
1. MS Contin 60 mg q.12h.
2. Roxanol 20 mg/mL 0.5 mL q.2h. p.r.n. pain.
3. Folic acid 1 mg daily.
4. Ocean spray two sprays four times a day.
5. Glyburide 5 mg b.i.d.
6. Valium 2.5 mg at bedtime.
DISCHARGE INSTRUCTIONS:
Drink plenty of water.
"""


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("MS Contin (long-acting morphine): take 60 mg every 12 hours.", None),
        ("Roxanol: take 0.5 mL (10 mg) as often as every 2 hours.", None),
        ("Roxanol: take 0.5 mL (20 mg) as often as every 2 hours.", "blocking"),
        ("Take 1 g of folic acid every day.", "blocking"),
        ("Take glyburide 5 mg twice a day. Use Ocean saline spray, two sprays four times a day.", None),
        ("For your diabetes, take glyburide 5 mg twice a day.", "warning"),
        ("Valium, your usual muscle relaxer: 2.5 mg at bedtime.", None),
        ("We gave you Valium 5 mg.", "blocking"),
        ("Your echo was abnormal.", "warning"),
        ("Limit how much water you drink.", "warning"),
        ("You were short of breath.", None),
        ("We ruled out a heart attack.", "warning"),
        ("You can drink alcohol.", "warning"),
    ],
)
def test_the_gravest_finding_on_a_sentence(text, severity):
    report = check(text, facts_of(Record("stay", (Note("note.txt", COMFORT),))))
    assert next((f.severity for f in report.findings if f.draft_span and f.severity != "info"), None) == severity
