import json
import os

import pytest

import dischargekit
from dischargekit.errors import InputError
from dischargekit.readers import MOST_FILES, read, read_files
from dischargekit.render import render


def stay(*texts):
    return read_files({f"{number}.txt": text.encode() for number, text in enumerate(texts, 1)}, "stay")


def order(record):
    return [int(note.name.removesuffix(".txt")) for note in record.notes]


def summary(day, dose):
    return (
        f"DISCHARGE SUMMARY 03/0{day}/2026\nDIAGNOSIS: Heart failure\nDISCHARGE MEDICATIONS:\nFurosemide {dose} daily"
    )


def test_notes_go_by_date_then_by_the_number_in_their_names():
    assert order(stay("Note 03/04/2026", "Undated", "Note 03/02/2026 14:00", "Note 03/02/2026 09:00")) == [4, 3, 1, 2]
    assert order(stay(*["Undated"] * 11)) == list(range(1, 12))


def test_files_that_systems_leave_behind_are_passed_over(tmp_path):
    (tmp_path / "note.txt").write_text("Pneumonia")
    for name in (".DS_Store", "Thumbs.db", "~$note.docx"):
        (tmp_path / name).write_bytes(b"\0\xff")
    record = read(tmp_path)
    assert ([note.name for note in record.notes], record.admission_id) == (["note.txt"], tmp_path.name)


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("Patient: Ada Okafor  MRN: 5513", "record numbers"),
        ("Patient: Ada Okafor  DOB: 05/06/1951", "birth dates"),
        ("Patient: Ben Okafor", "names"),
    ],
)
def test_two_patients_are_refused_without_naming_them(other, cause):
    with pytest.raises(InputError, match=f"different {cause}") as refusal:
        stay("Patient: Ada Okafor  MRN: 5512  DOB: 03/04/1950", other)
    assert "Okafor" not in str(refusal.value)


@pytest.mark.parametrize("other", ["Patient: OKAFOR, ADA M.", "MRN: 005512", "DOB: 1950-03-04", "Seen today."])
def test_one_patient_written_in_two_ways(other):
    assert stay("Patient: Ada Okafor  MRN: 5512  DOB: 03/04/1950", other).patient.name == "Ada Okafor"


def test_the_final_summary_and_its_addendum_count_and_a_note_in_error_does_not():
    addendum = "ADDENDUM 03/06/2026 16:00\nStart potassium chloride 20 mEq daily."
    record = stay(summary(6, "40 mg"), summary(4, "20 mg"), addendum, f"ENTERED IN ERROR\n{summary(7, '80 mg')}")
    draft = dischargekit.Drafter().draft(record)
    assert {m.name: m.directions for m in draft.medicines} == {
        "furosemide": "Take 40 mg once a day.",
        "potassium chloride": "Take 20 mEq once a day.",
    }
    assert "4.txt is marked as an error and was left out." in [finding.message for finding in draft.findings]


def test_a_stay_of_nothing_but_errors_is_refused():
    with pytest.raises(InputError, match="every note is marked as an error"):
        stay("This note was charted in error.\nPneumonia")


def test_one_unreadable_file_refuses_the_stay_and_is_named(tmp_path):
    (tmp_path / "note.txt").write_text("Pneumonia")
    (tmp_path / "orders.png").write_bytes(b"\x89PNG\r\n")
    with pytest.raises(InputError) as refusal:
        read(tmp_path)
    assert str(refusal.value).startswith(f"{tmp_path / 'orders.png'} is not UTF-8")


def test_too_many_files():
    with pytest.raises(InputError, match="limit of 2000 files"):
        stay(*["Seen."] * (MOST_FILES + 1))


def test_a_folder_inside_a_stays_folder_is_reported(tmp_path):
    (tmp_path / "summary.txt").write_text("Date: 01/01/0001\nDischarge diagnosis: pneumonia")
    (tmp_path / "orders").mkdir()
    [finding] = read(tmp_path).findings
    assert (finding.severity, finding.message.split()[0]) == ("blocking", "orders/")


def test_a_file_whose_name_is_not_utf_8(tmp_path):
    file = tmp_path / os.fsdecode(b"mu\xf1oz.txt")
    file.write_text("Retracted eardrum.\nDischarge diagnosis: otitis media")
    assert json.loads(render(dischargekit.draft(file), "json"))["admission_id"] == "mu\\udcf1oz"


def test_html_too_deep_to_read_whole_is_refused(tmp_path):
    (tmp_path / "note.html").write_text("<html>" + "<div>Pneumonia" * 400 + "<p>Aspirin 81 mg daily</p>")
    with pytest.raises(InputError, match="256 levels"):
        read(tmp_path)
