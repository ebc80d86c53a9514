import csv
import gzip
import json
import re
import shutil
from itertools import combinations

import pytest

from dischargekit.corpus import SPLITS, Corpus
from dischargekit.corpus.layouts import layouts
from dischargekit.corpus.prepare import Options, load_headings, prepare
from dischargekit.corpus.synth import synthesise
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table
from dischargekit.record import Code

STAYS = 400
ADVICE = "Walk every day and call us with any fever."
NOTES = "row_id,subject_id,hadm_id,chartdate,category,description,iserror,text"


@pytest.fixture(scope="module")
def raw(tmp_path_factory):
    folder = tmp_path_factory.mktemp("raw")
    for layout in (*layouts(), "jsonl"):
        synthesise(folder / layout, STAYS, layout)
    return folder


def stays_of(path, layout, tmp_path, **options):
    prepare(path, layout, tmp_path / "corpus", Options(**options))
    return {stay.id: stay for stay in Corpus.open(tmp_path / "corpus").stays()}


def write_csv(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(","), *rows])


def write_pairs(path, *rows):
    usual = {"source": "Admitted with cough.", "target": ADVICE}
    path.write_text("".join(json.dumps(usual | row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize("layout", [*layouts(), "jsonl"])
def test_no_target_stays_in_an_input_and_no_patient_is_in_two_splits(raw, layout, tmp_path):
    stays = stays_of(raw / layout, layout, tmp_path)
    for stay in stays.values():
        assert not any(part in stay.source for part in re.findall(r"[^.\n]{20,}", stay.instructions))
        assert ("Brief Hospital Course" in stay.source) == (layout == "mimic-iii")
        assert ("The patient was admitted" in stay.source) == (layout == "mimic-iii")
        assert "Discharge Medications" in stay.source
        assert stay.diagnoses and stay.sex
        assert not (stay.instructions and stay.outcome == "died")
        assert "Limited study" not in stay.radiology
    patients = [{stay.patient for stay in stays.values() if stay.split == split} for split in SPLITS]
    assert all(patients)
    assert not any(one & other for one, other in combinations(patients, 2))
    dropped = {row["id"] for row in read_table(tmp_path / "corpus" / "dropped.csv")}
    assert len(dropped | set(stays)) == STAYS
    if layout != "discharge-me":
        total = sum(map(len, patients))
        assert [len(each) for each in patients] == pytest.approx([0.8 * total, 0.1 * total, 0.1 * total], abs=1)


def test_mimic_iii_as_it_really_is(tmp_path):
    def note(order, stay, day, text, kind="Report", error="", category="Discharge summary"):
        return order, 1, stay, f"2150-01-0{day}", category, kind, error, text

    final = f"Discharge Diagnosis:\nSepsis\n\nDischarge Instructions:\n{ADVICE}"
    rows = [
        note(1, "10.0", 6, "Went home by taxi.", "Addendum"),
        note(2, 10, 5, final),
        note(3, 10, 2, final.replace("Sepsis", "Interim")),
        note(4, 10, 7, final.replace("Sepsis", "Wrong chart"), error="1.0"),
        note(5, 10, 8, "Slept well.", category="Nursing"),
        note(6, "", 5, final),
        note(7, 11, 5, final, error=1),
        note(8, 12, 5, final),
    ]
    write_csv(tmp_path / "NoteEvents.csv", NOTES, rows)
    stays = [(10, "2150-01-01 10:00:00", 0), (12, "2150-01-01 10:00:00", 1)]
    write_csv(tmp_path / "ADMISSIONS.csv", "HADM_ID,ADMITTIME,HOSPITAL_EXPIRE_FLAG", stays)
    write_csv(tmp_path / "PATIENTS.csv", "SUBJECT_ID,GENDER,DOB", [(1, "F", "1850-01-01 00:00:00")])
    codes = [(10, 2, "V1588"), (10, 1, "0389"), (10, 3, "038.9"), (10, "", "")]
    write_csv(tmp_path / "DIAGNOSES_ICD.csv", "HADM_ID,SEQ_NUM,ICD9_CODE", codes)
    write_csv(tmp_path / "PROCEDURES_ICD.csv", "HADM_ID,SEQ_NUM,ICD9_CODE", [(10, 1, "0309")])
    write_csv(tmp_path / "PRESCRIPTIONS.csv", "HADM_ID,DRUG", [(10, "CefePIME"), (10, "Cefepime"), (10, "NS")])

    (stay,) = stays_of(tmp_path, "mimic-iii", tmp_path).values()
    assert stay.source == "Discharge Diagnosis:\nSepsis\n\nWent home by taxi."
    assert (stay.id, stay.instructions, stay.age, stay.sex) == ("10", ADVICE, 90, "female")
    assert stay.diagnoses == (Code("icd9", "0389"), Code("icd9", "V1588"))
    assert (stay.procedures, stay.medicines) == ((Code("icd9-procedure", "0309"),), ("cefepime", "ns"))
    assert {row["id"]: row["reason"] for row in read_table(tmp_path / "corpus" / "dropped.csv")} == {
        "11": "every note is flagged as an error",
        "12": "the patient died",
    }
    assert set(stays_of(tmp_path, "mimic-iii", tmp_path, as_published=True)) == {"10", "11", "12"}


def test_the_challenge_keeps_its_splits_and_targets(raw, tmp_path):
    folder = raw / "discharge-me"
    stays = stays_of(folder, "discharge-me", tmp_path, as_published=True)
    for name, split in layouts()["discharge-me"].folders.items():
        for row in read_table(folder / name / "discharge_target.csv.gz"):
            stay = stays.pop(row["hadm_id"])
            assert (stay.split, stay.instructions) == (split, row["discharge_instructions"])
            assert stay.course == row["brief_hospital_course"]
            assert stay.radiology.startswith("INDICATION")
    assert not stays


def test_a_subset_is_seeded_and_leaves_the_test_split_whole(raw, tmp_path):
    def ids(split, **options):
        stays = stays_of(raw / "discharge-me", "discharge-me", tmp_path, **options)
        return {id_ for id_, stay in stays.items() if stay.split == split}

    limits = {"train": 50, "valid": 10}
    assert len(ids("valid", limits=limits)) == 10
    assert ids("train", limits=limits) == ids("train", limits=limits) != ids("train", limits=limits, seed=1)
    assert ids("test", limits=limits) == ids("test", as_published=True)


def test_a_folder_of_pairs_keeps_its_splits(tmp_path):
    (tmp_path / "in").mkdir()
    write_pairs(tmp_path / "in" / "train.jsonl", {"id": 1}, {"id": 2, "patient": "shared"})
    write_pairs(tmp_path / "in" / "test.jsonl", {"id": 3, "patient_id": "shared"})
    stays = stays_of(tmp_path / "in", "jsonl", tmp_path, document="course")
    assert {id_: (stay.split, stay.course) for id_, stay in stays.items()} == {
        "1": ("train", ADVICE),
        "3": ("test", ADVICE),
    }


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["038.9", "V58.61", "E8497"], ["icd9 0389", "icd9 V5861", "icd9 E8497"]),
        ("i50.23, E119; E871", ["icd10 I5023", "icd10 E119", "icd10 E871"]),
        (["icd9:E871", "ICD-10-CM: E87.1"], ["icd9 E871", "icd10 E871"]),
    ],
)
def test_codes_of_pairs(tmp_path, written, expected):
    path = write_pairs(tmp_path / "pairs.jsonl", {"id": "a", "codes": written, "procedures": ["36.15", "02100Z9"]})
    stay = stays_of(path, "jsonl", tmp_path)["a"]
    assert [f"{code.system} {code.value}" for code in stay.diagnoses] == expected
    assert stay.procedures == (Code("icd9-procedure", "3615"), Code("icd10-procedure", "02100Z9"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"id": 1}, {"id": "1"}], "two stays have the id '1'"),
        ([{"id": ""}], "empty id"),
        ([{"id": 1, "diagnoses": ["E871"]}], "fits ICD-9 and ICD-10"),
        ([{"id": 1, "diagnoses": ["heart failure"]}], "list of ICD codes"),
        ([{"id": 1, "age": "old"}], "number of years"),
        ([{"id": 1, "split": "train"}, {"id": 2}], "'2' has no split"),
        ([{"id": 1, "target": "NA"}], "fewer than 5 words"),
    ],
)
def test_bad_pairs_are_named(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        prepare(write_pairs(tmp_path / "pairs.jsonl", *rows), "jsonl", tmp_path / "corpus")


def test_ages_of_pairs(tmp_path):
    rows = [{"id": n, "age": age} for n, age in enumerate([0.5, "64,5", 300, "NA", None])]
    stays = stays_of(write_pairs(tmp_path / "pairs.jsonl", *rows), "jsonl", tmp_path)
    assert [stays[str(n)].age for n in range(5)] == [0.5, 64.5, 90, None, None]


def test_the_report_lists_unknown_headings_and_a_file_adds_them(tmp_path):
    source = "Diagnosis:\nFlu\n\nGoing Away Sheet:\nSleep well."
    rows = [{"id": n, "source": source} for n in range(3)]
    path = write_pairs(tmp_path / "pairs.jsonl", *rows, {"id": "named", "source": "Ada Quill:\nCough."})
    assert prepare(path, "jsonl", tmp_path / "corpus").unknown_headings() == [("going away sheet", 3)]
    (tmp_path / "site.toml").write_text('[headings]\n"Going Away Sheet" = "instructions"')
    assert (
        stays_of(path, "jsonl", tmp_path, headings=load_headings(tmp_path / "site.toml"))["0"].source
        == "Diagnosis:\nFlu"
    )


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: None, "missing table under .*: NOTEEVENTS.csv.gz"),
        (lambda data: data[: len(data) // 2], "NOTEEVENTS.csv.gz is a truncated"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b"ISERROR", b"X")), "no column iserror"),
        (lambda data: gzip.compress(gzip.decompress(data).replace(b",2150-", b",1/")), "chartdate .* not a date"),
    ],
)
def test_damaged_tables_are_named_and_leave_no_corpus(raw, tmp_path, damage, message):
    notes = shutil.copytree(raw / "mimic-iii", tmp_path / "in") / "NOTEEVENTS.csv.gz"
    damaged = damage(notes.read_bytes())
    notes.write_bytes(damaged) if damaged else notes.unlink()
    with pytest.raises(InputError, match=message):
        prepare(tmp_path / "in", "mimic-iii", tmp_path / "corpus")
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


@pytest.mark.parametrize(
    ("layout", "notes", "count"), [("mimic-iii", "NOTEEVENTS", 129), ("mimic-iv", "discharge", 275)]
)
def test_the_real_demo_tables_with_fictional_notes(shared_data, tmp_path, layout, notes, count):
    demo = shared_data / f"{layout}-demo"
    with pytest.raises(InputError, match=f"missing table .* {notes}.csv.gz"):
        prepare(demo, layout, tmp_path / "corpus")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "tables").symlink_to(demo)
    admissions = list(read_table(next(demo.rglob("[Aa][Dd]*.csv.gz"))))
    text = f"Service: MEDICINE\n\nDischarge Instructions:\n{ADVICE}"
    rows = [
        (1, row["subject_id"], row["hadm_id"], row["dischtime"], "Discharge summary", "DS", "", text)
        for row in admissions
    ]
    header = NOTES if layout == "mimic-iii" else "note_seq,subject_id,hadm_id,charttime,a,note_type,b,text"
    write_csv(tmp_path / "in" / f"{notes}.csv", header, rows)

    stays = stays_of(tmp_path / "in", layout, tmp_path, as_published=True)
    assert len(stays) == count
    assert all(stay.diagnoses and stay.sex and 16 <= stay.age <= 90 for stay in stays.values())
    assert sum(bool(stay.medicines) for stay in stays.values()) > 0.9 * count
    survivors = {row["hadm_id"] for row in admissions if row["hospital_expire_flag"] == "0"}
    assert set(stays_of(tmp_path / "in", layout, tmp_path)) == survivors
