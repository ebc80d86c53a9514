import csv
import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.corpus import Stay, write_corpus
from dischargekit.errors import InputError
from dischargekit.record import Code
from dischargekit.scoring.evaluation import Request, evaluate
from dischargekit.scoring.inputs import read_texts
from dischargekit.scoring.metric import mean

SHEET, COURSE = "Take furosemide every morning and weigh yourself.", "He was diuresed for heart failure."


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write_file(name, rows):
        if isinstance(rows, dict):
            rows = [{"id": key, "text": text} for key, text in rows.items()]
        (tmp_path / name).parent.mkdir(exist_ok=True)
        text = rows if isinstance(rows, str) else "".join(f"{json.dumps(row)}\n" for row in rows)
        (tmp_path / name).write_text(text, encoding="utf-8")

    return write_file


@pytest.fixture
def corpus(tmp_path):
    def stay(key, split="test", instructions=SHEET, **fields):
        return Stay(id=key, patient=key, split=split, source="", instructions=instructions, course=COURSE, **fields)

    stays = [
        stay("1", age=54.9, sex="female", diagnoses=(Code("icd9", "4019"),)),
        stay("2", age=55, sex="male", diagnoses=(Code("icd10", "I10"),)),
        stay("3", age=70, instructions=""),
        stay("4", split="train"),
    ]
    write_corpus(tmp_path / "corpus", stays, "a test")


def draft(key, instructions=SHEET):
    sheet = instructions and {"text": instructions, "sentences": []}
    return {"admission_id": key, "instructions": sheet, "hospital_course": {"text": COURSE, "sentences": []}}


def run(arguments):
    return CliRunner().invoke(build(), ["evaluate", "--no-java", *arguments.split()], catch_exceptions=False).stdout


def report(arguments):
    return json.loads(run(f"{arguments} --format json"))


def test_rows_are_paired_by_id(write):
    write("p.jsonl", {2.0: "N/A", 1: SHEET, 3: None})
    write("r.csv", f'ID;Text\r\n1;"{SHEET.replace(" and ", chr(10) + "and ")}"\r\n2;N/A\r\n3;None\r\n')
    result = report("p.jsonl r.csv")
    assert result["scores"]["rouge1"] == pytest.approx(2 / 3)
    assert result["intervals"]["rouge1"] == [0, 1]
    assert result["worst"]["text"][0] == {"id": "3", "rouge1": 0}
    assert "Empty predictions, which score 0: 1." in result["notes"]


def test_an_accent_saved_as_two_characters_is_the_same_letter(write):
    write("p.jsonl", {1: "Tome la cápsula cada día".replace("á", "a\u0301")})
    write("r.jsonl", {1: "Tome la cápsula cada día"})
    assert report("p.jsonl r.jsonl")["scores"]["rouge1"] == 1


def test_a_batch_folder_against_a_corpus(write, corpus):
    write("batch/0.jsonl", [draft("1"), draft("2", None)])
    write("batch/1.jsonl", [draft("3", None), draft("4")])
    result = report("batch corpus --by sex --by age --by disease")
    assert {name: table["stays"] for name, table in result["documents"].items()} == {"instructions": 2, "course": 3}
    assert result["scores"]["rouge1"] == 0.75
    groups = {
        by: {name: t["scores"]["rouge1"] for name, t in tables.items()} for by, tables in result["subgroups"].items()
    }
    assert groups["sex"] == {"female": 1, "male": 0.5, "unknown": 1}
    assert groups["age"] == {"under 55": 1, "55 to 69": 0.5, "70 and over": 1}
    assert groups["disease"]["hypertension"] == 0.75
    assert "55 to 69" in run("batch corpus --by age")
    assert list(report("batch corpus --protocol re3writer")["documents"]) == ["instructions"]
    assert report("batch corpus --split train")["stays"] == 1


def test_subgroups_from_a_files_own_fields(write):
    write("r.jsonl", [{"id": 1, "text": SHEET, "sex": "F", "age": 80, "diseases": ["Anemia", "gout"]}])
    groups = report("r.jsonl r.jsonl --by sex --by age --by disease")["subgroups"]
    assert list(map(list, groups.values())) == [["female"], ["70 and over"], ["anemia", "gout"]]


def test_the_challenges_files(write, corpus, tmp_path):
    write("drafts.jsonl", [draft("1", '=1+1, "rest"\nTake furosemide.'), draft("2"), draft("3", None)])
    result = report("drafts.jsonl corpus --out results")
    with (tmp_path / "results" / "submission.csv").open(newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0] == ["hadm_id", "discharge_instructions", "brief_hospital_course"]
    assert rows[1] == ["1", ' =1+1, "rest"\nTake furosemide.', COURSE]
    assert report("results/submission.csv corpus")["scores"] == result["scores"]
    scores = json.loads((tmp_path / "results" / "scores.json").read_text())
    assert list(scores)[:4] == ["bleu", "rouge1", "rouge2", "rougel"]
    assert "concept_f1" in scores
    assert not {"medcon", "align", "overall"} & scores.keys()


def test_comparing_systems_and_seeds(write):
    for name, words in {"r": 7, "a1": 7, "a2": 6, "b1": 2, "b2": 1}.items():
        write(f"{name}.jsonl", dict.fromkeys(range(12), " ".join(SHEET.split()[:words])))
    arguments = "a1.jsonl r.jsonl --run a2.jsonl --against b1.jsonl --against b2.jsonl"
    result = report(arguments)
    assert result["paired"]["rouge1"]["difference"]["value"] == pytest.approx(1 - 4 / 9)
    assert result["paired"]["rouge1"]["p_value"] < 0.01
    assert result["seeds"]["rouge1"]["mean"] == pytest.approx((1 + 12 / 13) / 2)
    assert "t-test over seeds" in run(arguments)


def test_patients_text_is_shown_only_on_request(write):
    write("p.jsonl", {number: "\x1b[2JTake furosemide " + "now " * number for number in range(25)})
    write("r.jsonl", dict.fromkeys(range(25), SHEET))
    assert "furosemide" not in run("p.jsonl r.jsonl") + run("p.jsonl r.jsonl --format json")
    shown = run("p.jsonl r.jsonl --examples")
    assert shown.count(f"| {SHEET}") == 20
    assert "\x1b" not in shown
    result = report("p.jsonl r.jsonl")
    assert [int(example["id"]) for example in result["best"]["text"]] == list(range(10))
    assert [int(example["id"]) for example in result["worst"]["text"]] == list(range(24, 14, -1))


def test_a_further_measure_gets_intervals_and_subgroups(write, corpus, tmp_path):
    write("p.jsonl", {1: SHEET, 2: SHEET})
    request = Request(
        protocol="re3writer", by=("sex",), measures=(lambda cases: {"age": mean([c.stay.age for c in cases])},)
    )
    result = evaluate([read_texts(tmp_path / "p.jsonl")], read_texts(tmp_path / "corpus"), request)
    assert result.intervals["age"] == (54.9, 55)
    assert result.subgroups["sex"]["male"].scores["age"] == 55


@pytest.mark.parametrize(
    ("rows", "arguments", "cause"),
    [
        ({1: SHEET}, "r.jsonl", "no prediction for '2'"),
        ({1: SHEET, 2: SHEET, 9: SHEET}, "r.jsonl", "no reference for '9'"),
        ({4: SHEET}, "corpus --document course", "--split chooses"),
        ([{"id": 1, "text": SHEET}] * 2, "r.jsonl", "the id '1' twice"),
        ([{"id": None, "text": SHEET}], "r.jsonl", "row 1 has no id"),
        ([{"id": 1, "output": SHEET}], "r.jsonl", "no column text"),
        ([{"text": SHEET}], "r.jsonl", "no field id"),
        ('{"id": 1, "text": "Take', "r.jsonl", "line 1: not one whole JSON object"),
        ("", "r.jsonl", "holds no texts"),
        ({1: SHEET}, "corpus", "add --document"),
        ({1: SHEET}, "corpus --split valid", "no stays in its valid split"),
        ([{"id": 1, "instructions": SHEET}], "corpus --document course", "has no course"),
        ({1: SHEET, 2: SHEET}, "r.jsonl --by sex", "the references give no sex"),
        ({1: SHEET, 2: SHEET}, "r.jsonl --run r.jsonl", "two or more runs of each"),
    ],
)
def test_bad_input_is_named(write, corpus, rows, arguments, cause):
    write("p.jsonl", rows)
    write("r.jsonl", {1: SHEET, 2: SHEET})
    with pytest.raises(InputError, match=cause):
        run(f"p.jsonl {arguments}")


def test_differing_ids_exit_with_2_unless_extras_are_allowed(write):
    write("p.jsonl", {1: SHEET, 9: SHEET})
    write("r.jsonl", {1: SHEET})
    command = [sys.executable, "-m", "dischargekit", "evaluate", "p.jsonl", "r.jsonl"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert report("p.jsonl r.jsonl --ignore-extra")["stays"] == 1


def test_word_overlap_needs_no_extra(write):
    write("r.jsonl", {1: SHEET})
    program = (
        "import sys; from dischargekit.cli.main import build; build()(standalone_mode=False);"
        "assert not {'torch', 'transformers', 'pycocoevalcap', 'rouge', 'rouge_score'} & sys.modules.keys()"
    )
    command = [sys.executable, "-c", program, "evaluate", "r.jsonl", "r.jsonl"]
    assert "rouge1" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
