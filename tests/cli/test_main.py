"""What holds for every command, seen as a shell sees it."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from dischargekit.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, examples):
    monkeypatch.chdir(examples)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dischargekit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("drft", "drft"),
        ("draft", "PATH"),
        ("draft pneumonia --format xml", "'xml' is not one of"),
        ("draft pneumonia --colour", "--colour"),
        ("batch pneumonia", "--out"),
        ("synth --stays many --out unused", "--stays"),
        ("serve --settings missing.toml", "missing.toml does not exist"),
        ("evaluate missing.jsonl missing.jsonl", "missing.jsonl does not exist"),
        ("draft pneumonia --out unused.rtf", "no format is written as .rtf"),
        ("library similar ../LICENSE", "does not look like a clinical record"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(run, call, cause):
    status, out, err = run(*call.split())
    [line] = err.splitlines()
    assert (status, out) == (2, "") and line.startswith("dischargekit: ") and cause in line


@pytest.mark.parametrize(("call", "command"), [((), "draft"), (("library",), "similar"), (("--help",), "draft")])
def test_the_commands_are_listed_when_none_is_named(run, call, command):
    _, out, err = run(*call)
    assert (out + err).startswith("Usage:") and f"\n  {command} " in out + err


def test_version(run):
    assert run("--version") == (0, f"dischargekit {version('dischargekit')}\n", "")


def test_a_commands_own_status_reaches_the_shell(run, tmp_path):
    (tmp_path / "sheet.txt").write_text("Take warfarin 5 mg every day.")
    assert run("draft", "pneumonia")[0] == 0
    assert run("check", "pneumonia", tmp_path / "sheet.txt")[0] == 1
    assert run("draft", "missing.txt")[0] == 2


def test_draft_stops_quietly_when_its_reader_has_gone(examples):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "dischargekit", "draft", examples / "pneumonia", examples / "cirrhosis.txt"]
    with os.fdopen(writer, "wb") as pipe:
        assert subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False).stderr == b""


def test_drafts_are_private_in_a_folder_that_was_already_there(run, tmp_path):
    assert run("batch", ".", "--out", tmp_path, "--workers", 1)[0] == 0
    [shard] = tmp_path.glob("drafts-*")
    assert run("evaluate", shard, shard, "--out", tmp_path)[0] == 0
    assert run("draft", "pneumonia", "--out", tmp_path)[0] == 0
    for name in (shard.name, "failures.ndjson", "report.json", "submission.csv", "pneumonia.txt"):
        assert (tmp_path / name).stat().st_mode & 0o077 == 0, name


def test_evaluate_reads_a_folder_from_draft_and_overwrites_no_input(run, tmp_path):
    assert run("draft", "pneumonia", "--format", "json", "--out", tmp_path / "drafts")[0] == 0
    written = "hadm_id,discharge_instructions,brief_hospital_course\npneumonia,Rest.,Treated.\n"
    (tmp_path / "submission.csv").write_text(written)
    assert run("evaluate", tmp_path / "drafts", tmp_path / "submission.csv", "--out", tmp_path)[0] == 0
    assert (tmp_path / "submission.csv").read_text() == written


def test_every_command_that_reads_one_stay_can_choose_it(run, tmp_path):
    resources = [{"resourceType": "Patient", "id": "p"}]
    for stay, diagnosis in (("first", "Pneumonia"), ("second", "Heart failure")):
        subject = {"subject": {"reference": "Patient/p"}}
        resources += [
            {"resourceType": "Encounter", "id": stay, "class": {"code": "IMP"}, **subject},
            {
                "resourceType": "Condition",
                "id": stay,
                "code": {"text": diagnosis},
                "encounter": {"reference": f"Encounter/{stay}"},
                **subject,
            },
        ]
    chart = tmp_path / "chart.json"
    chart.write_text(json.dumps({"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}))
    for command in (["draft"], ["library", "similar"]):
        assert "pneumonia" in run(*command, chart, "--encounter", "first")[1]
        assert "heart failure" in run(*command, chart, "--encounter", "second")[1]
