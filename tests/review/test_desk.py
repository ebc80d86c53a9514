"""Editing, amending and signing."""

import json
from pathlib import Path

import msgspec
import pytest

from dischargekit.errors import InputError
from dischargekit.pipeline import Drafter
from dischargekit.record import Record
from dischargekit.review import drafting, edits, stays
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.errors import Conflict, Forbidden
from dischargekit.review.worded import Worded, as_draft
from tests.review.acts import SlowWriter, kinds, line_with, once_drafted, printed
from tests.review.served import CHART

LATER_NOTE = {"note.txt": b"ADDENDUM 03/10/2026\nIncrease furosemide to 80 mg PO daily."}


def rewrite(desk, who, stay, words, text, language="en"):
    return desk.edit(who, stay.id, stay.version, line_with(stay, words).id, text, language)


def grid(stay, language="en"):
    return {row[0]: row[1:] for row in edits.revised(stay.draft, stay.review.edits).grids[language].rows}


def test_signing_takes_a_clinician_and_no_blocking_finding(desk, people, ana, stay):
    assert kinds(stay) == ["unexplained_medicine"]
    key = stay.review.blocking[0].key
    with pytest.raises(InputError, match="1 left"):
        desk.sign(ana, stay.id, stay.version)
    with pytest.raises(InputError, match="give a reason"):
        desk.override(ana, stay.id, stay.version, key, "   ")
    with pytest.raises(Forbidden):
        desk.override(people["cleo"], stay.id, stay.version, key, "Looks fine")
    stay = desk.override(ana, stay.id, stay.version, key, "Her own doctor will decide")
    with pytest.raises(Forbidden):
        desk.sign(people["cleo"], stay.id, stay.version)
    stay = desk.sign(ana, stay.id, stay.version)
    ((question, override),) = stays.signed(desk.database, stay).overridden
    assert (question.key, override.reason) == (key, "Her own doctor will decide")
    withdrawn = desk.override(ana, stay.id, stay.version, key, None)
    assert (withdrawn.state, kinds(withdrawn)) == ("open", ["unexplained_medicine"])


def test_nobody_signs_a_version_that_they_have_not_seen(desk, people, ana, ready):
    rewrite(desk, people["cleo"], ready, "heart failure", "You had heart failure.")
    with pytest.raises(Conflict, match="Cleo Marsh"):
        desk.sign(ana, ready.id, ready.version)


@pytest.mark.parametrize(("language", "mark"), [("en", "DRAFT"), ("es", "BORRADOR")])
@pytest.mark.parametrize("format", ["text", "html"])
def test_only_a_signed_sheet_prints_without_the_mark(desk, ana, ready, language, mark, format):
    assert mark in printed(desk, ana, ready, language, format)
    desk.sign(ana, ready.id, ready.version)
    sheet = printed(desk, ana, ready, language, format)
    assert mark not in sheet
    assert "Dr. Ana Reyes" in sheet


@pytest.mark.parametrize(
    "change",
    [
        lambda desk, who, stay: rewrite(desk, who, stay, "heart failure", "You had heart failure."),
        lambda desk, who, stay: rewrite(desk, who, stay, "heart failure", "Su corazón está débil.", "es"),
        lambda desk, who, stay: desk.add_notes(who, stay.id, LATER_NOTE),
        lambda desk, who, stay: desk.amend(who, stay.id, stay.version, "atorvastatin", "stop"),
        lambda desk, who, stay: desk.redraft(who, stay.id, stay.version),
    ],
    ids=["edit", "translation", "note", "amendment", "redraft"],
)
def test_any_change_reopens_a_signed_stay(desk, ana, ready, change):
    stay = change(desk, ana, desk.sign(ana, ready.id, ready.version))
    assert (stay.state, stay.review.signature, stay.review.reopened) == ("open", None, True)
    assert "DRAFT" in printed(desk, ana, stay)
    assert json.loads(printed(desk, ana, stay, format="json"))["status"] == "draft"


@pytest.mark.parametrize(
    ("decision", "directions", "action", "english", "spanish", "daily"),
    [
        ("continue", "", "continue", "5 mg by mouth once a day", "5 mg por la boca una vez", ("5 mg", "", "", "")),
        ("change", "10 mg PO BID", "changed", "10 mg by mouth 2 times", "10 mg por la", ("10 mg", "", "10 mg", "")),
        ("stop", "", "stop", "Stop", "Suspenda", None),
        ("pause", "until 03/20/2026", "paused", "2026", "amlodipine", None),
    ],
)
def test_an_order_amends_the_chart_the_list_the_grid_and_the_spanish(
    desk, ana, stay, decision, directions, action, english, spanish, daily
):
    stay = desk.amend(ana, stay.id, stay.version, "amlodipine", decision, directions)
    line = line_with(stay, "amlodipine")
    assert kinds(stay) == []
    assert stay.record.entries[-1].author == "Dr. Ana Reyes"
    assert {medicine.name: medicine.action for medicine in stay.draft.medicines}["amlodipine"] == action
    assert english in line.texts["en"]
    assert spanish in line.texts["es"]
    assert grid(stay).get("amlodipine") == grid(stay, "es").get("amlodipine") == daily


def test_an_edit_to_the_second_line_of_a_pause_reaches_the_medicine_list(desk, ana, admit):
    stay = admit("DISCHARGE MEDICATIONS:\nHOLD methotrexate until the wound has healed")
    stay = rewrite(desk, ana, stay, "wound has healed", "Do not take it until your surgeon agrees.")
    (medicine,) = edits.revised(stay.draft, stay.review.edits).medicines
    assert medicine.directions["en"].endswith("until your surgeon agrees.")


def test_an_order_against_an_allergy_blocks(desk, ana, admit):
    stay = admit(CHART + "ALLERGIES: penicillin (hives)")
    assert "allergy" in kinds(desk.amend(ana, stay.id, stay.version, "amoxicillin", "change", "500 mg PO TID"))


def test_a_mistaken_stop_is_put_right_by_the_next_order(desk, ana, ready):
    stay = desk.amend(ana, ready.id, ready.version, "amlodipine", "continue")
    assert grid(stay)["amlodipine"] == ("5 mg", "", "", "")
    assert "Stop" not in line_with(stay, "amlodipine").texts["en"]


@pytest.mark.parametrize(("medicine", "directions"), [("", "5 mg daily"), ("amlodipine", "more"), ("a" * 501, "5 mg")])
def test_an_order_that_cannot_be_read_changes_nothing(desk, ana, stay, medicine, directions):
    with pytest.raises(InputError):
        desk.amend(ana, stay.id, stay.version, medicine, "change", directions)
    assert stays.load(desk.database, stay.id) == stay


def test_a_wrong_dose_blocks_and_its_override_covers_only_those_words(desk, ana, ready):
    stay = rewrite(desk, ana, ready, "furosemide", "Take 400 mg by mouth once a day.")
    assert {question.line for question in stay.review.blocking} == {line_with(stay, "400 mg").id}
    assert "furosemide" not in grid(stay)
    for question in stay.review.blocking:
        stay = desk.override(ana, stay.id, stay.version, question.key, "Meant so")
    stay = rewrite(desk, ana, stay, "furosemide", "Take 400 mg by mouth 4 times a day.")
    assert stay.review.blocking
    stay = desk.undo(ana, stay.id, stay.version, line_with(stay, "400 mg").id)
    assert (stay.review.edits, stay.review.questions) == ({}, ready.review.questions)


def test_a_warning_about_a_line_carried_over_leads_to_it_and_ends_when_it_is_rewritten(desk, ana, admit):
    stay = admit(CHART + "ACTIVITY: Wobble the zorb gently per Fenwick protocol")
    assert [q.line for q in stay.review.questions if q.finding.kind == "carried_over"] == [line_with(stay, "zorb").id]
    stay = rewrite(desk, ana, stay, "zorb", "Move gently.")
    assert not any("Carried over" in question.finding.message for question in stay.review.questions)


def test_taking_a_medicine_off_the_sheet_blocks(desk, ana, ready):
    stay = rewrite(desk, ana, ready, "atorvastatin", "")
    assert "medicine_removed" in kinds(stay)
    assert "atorvastatin" not in printed(desk, ana, stay)


def test_an_english_edit_never_prints_beside_its_old_translation(desk, ana, ready):
    old = line_with(ready, "heart failure").texts["es"]
    stay = rewrite(desk, ana, ready, "heart failure", "You had heart failure again.")
    assert old not in printed(desk, ana, stay, "es")
    assert "You had heart failure again." in printed(desk, ana, stay, "es")
    assert "needs_interpreter" in [question.finding.kind for question in stay.review.questions]
    stay = rewrite(desk, ana, stay, "heart failure", "Tuvo insuficiencia cardíaca otra vez.", "es")
    assert "otra vez" in printed(desk, ana, stay, "es")
    stay = rewrite(desk, ana, stay, "heart failure", "You had mild heart failure.")
    assert "otra vez" not in printed(desk, ana, stay, "es")


def test_a_dose_typed_in_spanish_blocks(desk, ana, ready):
    stay = rewrite(desk, ana, ready, "furosemide", "Tome 400 mg de furosemide.", "es")
    assert kinds(stay) == ["edited_translation"]


def test_edits_outlive_a_new_note_and_one_that_it_overtakes_blocks(desk, ana, ready):
    stay = rewrite(desk, ana, ready, "heart failure", "You had heart failure.")
    stay = rewrite(desk, ana, stay, "furosemide", "Take 40 mg by mouth once a day, please.")
    stay = desk.add_notes(ana, stay.id, LATER_NOTE)
    assert [note.name for note in stay.record.notes] == ["note.txt", "note (2).txt"]
    assert all(words in printed(desk, ana, stay) for words in ("You had heart failure.", "please", "80 mg"))
    assert "stale_edit" in kinds(stay)


def test_a_note_that_follows_an_amendment_is_not_overruled_in_silence(desk, ana, ready):
    stay = desk.add_notes(ana, ready.id, {"late.txt": b"ADDENDUM 03/10/2026\nResume amlodipine 5 mg PO daily."})
    assert "note_after_amendment" in kinds(stay)
    assert kinds(desk.amend(ana, stay.id, stay.version, "amlodipine", "continue")) == []


def test_another_patients_note_is_refused(desk, ana, stay):
    with pytest.raises(InputError, match="one patient's"):
        desk.add_notes(ana, stay.id, {"other.txt": b"Patient: Bell, Tom   MRN: Q-1\nDIAGNOSIS: Asthma"})


def test_a_patient_who_died_has_a_course_to_sign_and_no_sheet(desk, ana, admit, client):
    stay = admit("DIAGNOSIS: Sepsis\nHOSPITAL COURSE: He was treated with vancomycin.\nDISPOSITION: Expired")
    desk.sign(ana, stay.id, stay.version)
    page = client("ana").get(f"/stays/{stay.id}?lang=es").text
    assert 'id="instructions"' not in page
    assert "document=course" in page
    exported = json.loads(printed(desk, ana, stay, format="json"))
    assert (exported["status"], exported["instructions"]) == ("signed", None)


def test_a_writer_that_fails_can_be_tried_again_and_its_message_stays_out_of_the_log(database, ana, stay, caplog):
    writer = SlowWriter(ValueError(CHART))
    desk = Desk(database, Drafting(database, Drafter(writer)))
    desk.drafting.start()
    failed = once_drafted(database, desk.admit(ana, stay.record).id)
    assert (failed.state, failed.review.error) == ("failed", "the writer failed: see the server's log")
    assert "ValueError" in caplog.text
    assert "Ottoline" not in caplog.text
    writer.failure = None
    writer.go.set()
    desk.redraft(ana, failed.id, failed.version)
    assert once_drafted(database, failed.id).state == "open"
    desk.drafting.stop()


def test_a_long_chart_is_drafted_in_the_background(desk, admit, monkeypatch):
    monkeypatch.setattr(drafting, "LONG_CHART", 100)
    chart, recipe = admit(), admit("Eggs and flour. " * 10)
    assert (chart.state, recipe.state) == ("drafting", "drafting")
    desk.drafting.start()
    assert once_drafted(desk.database, chart.id).state == "open"
    assert "clinical record" in once_drafted(desk.database, recipe.id).review.error
    desk.drafting.stop()


def test_what_the_first_schema_stored_is_still_read_word_for_word():
    """If this fails, the change that broke it needs a migration."""
    stored = json.loads(Path(__file__).with_name("stored_0001.json").read_text("utf-8"))
    types = {"chart": Record, "draft": Worded, "review": stays.Review, "signed": stays.Signed}
    read = {column: msgspec.convert(stored[column], kind) for column, kind in types.items()}
    assert read["chart"].entries[0].status == "stopped"
    assert read["review"].overrides
    assert as_draft(read["signed"].words, "es").instructions.text == stored["printed"]
