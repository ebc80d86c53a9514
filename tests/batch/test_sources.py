import csv
import json
import shutil

import pytest

import dischargekit
from dischargekit.batch import Source, run_batch
from dischargekit.corpus.synth import synthetic_corpus
from dischargekit.errors import InputError
from dischargekit.render import Options, render
from dischargekit.scoring.inputs import read_texts


def write_csv(path, *rows, **dialect):
    with path.open("w", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def kinds(draft):
    return {finding["kind"] for finding in draft["findings"]}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_a_folder_of_stays_gives_the_lines_of_draft(examples, out):
    run_batch(Source(examples), out, workers=1)
    written = b"".join(file.read_bytes() for file in sorted(out.glob("*.jsonl")))
    for stay in ("cirrhosis.txt", "pneumonia"):
        assert render(dischargekit.draft(examples / stay), "json", Options()) in written


def test_bad_files_are_recorded_and_a_repeated_name_loses_nothing(tmp_path, out, batches):
    folder = tmp_path / "stays"
    (folder / "empty").mkdir(parents=True)
    for name, number in (("a.md", 1), ("a.txt", 2), (".hidden", 3)):
        (folder / name).write_text(batches.chart(number))
    (folder / "broken.pdf").write_text("Quillfeather")
    (folder / "gone.txt").symlink_to("nowhere")
    batches.table(folder / "table.jsonl", 2)
    run_batch(Source(folder), out, workers=1)

    first, second = batches.drafts(out)
    assert (first["admission_id"], second["admission_id"]) == ("a", "a~2")
    assert "repeated_id" in kinds(second)
    assert [failure["place"] for failure in batches.failures(out)] == ["broken.pdf", "empty", "gone.txt", "table.jsonl"]
    assert "Quillfeather" not in (out / "failures.ndjson").read_text()


def test_a_csv_as_a_spreadsheet_saves_it(tmp_path, out, batches):
    rows = [["Stays in May"], [], ["HADM ID", "Note Text"], ["007", batches.chart(4) + "\0"], ["", ""], ["8", "a", "b"]]
    run_batch(Source(write_csv(tmp_path / "t.CSV", *rows, delimiter=";")), out, workers=1)
    (draft,) = batches.drafts(out)
    assert (draft["admission_id"], draft["medicines"][0]["name"]) == ("007", "zolpidem")
    assert "3 cells and the header has 2" in batches.failures(out)[0]["reason"]


def test_bad_rows_stop_nothing(tmp_path, out, batches):
    chart = batches.chart(1)
    rows = [{"id": "empty", "text": None}, {"id": "x"}, {"id": "", "text": chart}, {"id": chart, "text": chart}]
    rows += [{"id": "recipe", "text": "Boil the Quillfeather pasta."}, {"id": 7, "text": chart}]
    (tmp_path / "t.jsonl").write_text("\n".join(['{"id": "cut", "text": "Quillfeather', *map(json.dumps, rows)]))
    totals = run_batch(Source(tmp_path / "t.jsonl"), out, workers=1)

    assert (batches.ids(out), totals.failed, totals.to_retry) == (["7"], 6, 0)
    assert {failure["place"]: failure["reason"] for failure in batches.failures(out)} == {
        "row 1": "line 1: not one whole JSON object",
        "row 2": "text is empty",
        "row 3": "line 3: no field text or note_text or source or chart or note",
        "row 4": "the row has no id",
        "row 5": "the id is not one line of at most 200 characters",
        "row 6": "recipe does not look like a clinical record",
    }
    assert "Quillfeather" not in (out / "failures.ndjson").read_text()


def test_whole_charts_with_one_id_are_never_joined(tmp_path, out, batches):
    rows = [["a", batches.chart(1)], ["b", batches.chart(2)], ["a", batches.chart(3)], ["b", batches.chart(2)]]
    run_batch(Source(write_csv(tmp_path / "t.csv", ["id", "text"], *rows)), out, workers=1)
    drafts = batches.drafts(out)
    assert [(d["admission_id"], "repeated_id" in kinds(d)) for d in drafts] == [("a", 1), ("a~2", 1), ("b", 0)]
    assert "4 mg" in drafts[1]["medicines"][0]["directions"]
    assert batches.failures(out) == [{"admission_id": "b", "place": "row 4", "reason": "the row is a copy of row 2"}]


def test_notes_with_one_id_are_one_stay_wherever_they_lie(tmp_path, out, batches):
    table = write_csv(
        tmp_path / "notes.csv",
        ["subject_id", "hadm_id", "category", "chartdate", "iserror", "text"],
        ["p", "a", "Discharge summary", "2026-03-05", "", batches.chart(4)],
        ["q", "b", "Discharge summary", "2026-03-05", "", batches.chart(4)],
        ["p", "a", "Physician", "2026-03-01", "", "Home Medications:\n1. Zolpidem 10 mg PO at bedtime"],
        ["p", "a", "Discharge summary", "2026-03-06", "1", "Discharge Medications:\n1. Warfarin 5 mg PO daily"],
        ["r", "b", "Physician", "2026-03-01", "", "Allergies:\nPenicillin"],
    )
    run_batch(Source(table), out, workers=1)
    (draft,) = batches.drafts(out)
    assert [(medicine["name"], medicine["action"]) for medicine in draft["medicines"]] == [("zolpidem", "changed")]
    mixed, erroneous = (failure["reason"] for failure in batches.failures(out))
    assert "different patients" in mixed
    assert "marked as an error" in erroneous


def test_columns_can_be_named_and_a_lone_text_column_needs_no_id(tmp_path, out, batches):
    table = write_csv(tmp_path / "t.csv", ["Visit No", "Body"], ["v1", batches.chart(1)])
    with pytest.raises(InputError, match="has no column text"):
        run_batch(Source(table), out, workers=1)
    assert "--id-column" in run_batch(Source(table, text_column="Body"), out, workers=1).first_reason
    run_batch(Source(table, id_column="Visit No", text_column="Body"), out, workers=1)
    assert (batches.ids(out), batches.failures(out)) == (["v1"], [])

    run_batch(Source(write_csv(tmp_path / "u.csv", ["text"], [batches.chart(1)])), tmp_path / "lone", workers=1)
    assert batches.ids(tmp_path / "lone") == ["row-1"]


def test_a_bad_line_of_an_export_is_listed_and_stops_nothing(tmp_path, out, batches):
    links = {"subject": {"reference": "Patient/p"}, "encounter": {"reference": "Encounter/e"}}
    stay = {"resourceType": "Encounter", "id": "e", "class": {"code": "IMP"}, "subject": links["subject"]}
    diagnosis = {"resourceType": "Condition", "code": {"text": "Pneumonia"}} | links
    (tmp_path / "all.ndjson").write_text(f'{json.dumps(stay)}\n{{"Quillfeather\n{json.dumps(diagnosis)}')
    run_batch(Source(tmp_path / "all.ndjson"), out, workers=1)
    [draft], [failure] = batches.drafts(out), batches.failures(out)
    assert "incomplete_export" in kinds(draft)
    assert "line 2 is malformed" in failure["reason"] and "Quillfeather" not in failure["reason"]


@pytest.mark.parametrize("given", ["export", "export/fhir", "export/fhir/all.ndjson"])
def test_a_bulk_export(tmp_path, out, batches, given):
    resources = []
    for name in "pq":
        subject = {"subject": {"reference": f"Patient/{name}"}}
        resources += [
            {"resourceType": "Patient", "id": name, "text": {"status": "empty"}},
            {"resourceType": "Encounter", "id": f"e{name}", "class": {"code": "IMP"}} | subject,
            {
                "resourceType": "Condition",
                "code": {"text": "Pneumonia"},
                "encounter": {"reference": f"Encounter/e{name}"},
            }
            | subject,
        ]
    (tmp_path / "export/fhir").mkdir(parents=True)
    (tmp_path / "export/fhir/all.ndjson").write_text("\n".join(map(json.dumps, resources)))
    run_batch(Source(tmp_path / given), out, workers=1)
    assert batches.ids(out) == ["ep", "eq"]


def test_a_corpus_split_can_be_scored(tmp_path, out, batches):
    corpus = synthetic_corpus(tmp_path / "corpus", 60, "discharge-me")
    run_batch(Source(corpus.path), out, workers=1)
    scored = read_texts(out)
    assert list(scored.rows) == [stay.id for stay in corpus.stays("test")] != []
    assert scored.documents == ["instructions", "course"]
    with pytest.raises(InputError, match="another --split"):
        run_batch(Source(corpus.path, "valid"), out, workers=1)
    shutil.rmtree(out)
    assert run_batch(Source(corpus.path, "all"), out, workers=1).drafted == sum(corpus.counts.values())


def test_wrong_inputs_are_named(tmp_path, out, examples):
    (tmp_path / "none").mkdir()
    for source, cause in (
        (Source(tmp_path / "absent.csv"), "does not exist"),
        (Source(examples / "cirrhosis.txt"), "for one stay, use draft"),
        (Source(examples, split="test"), "--split is for a corpus"),
        (Source(examples, id_column="id"), "are for a table"),
        (Source(tmp_path / "none"), "holds no stays"),
        (Source(tmp_path), "--out is inside the input"),
    ):
        with pytest.raises(InputError, match=cause):
            run_batch(source, out, workers=1)
