"""The built wheel, installed with no extra in a new environment outside the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
HEAVY = {"torch", "transformers", "fastapi", "starlette", "uvicorn", "sqlalchemy", "distributed"}


def run(*command, cwd, status=0):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, cwd=ROOT)  # by way of the source archive
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def site(tmp_path_factory, wheel):
    folder = tmp_path_factory.mktemp("site")
    run(sys.executable, "-m", "venv", ".", cwd=folder)
    run("bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel, cwd=folder)
    shutil.copytree(ROOT / "examples", folder / "examples")
    return folder


def test_the_wheel_holds_every_data_file_and_the_examples(wheel):
    def files(folder):
        found = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
        return {file.relative_to(folder.parent).as_posix() for file in found}

    expected = files(ROOT / "src/dischargekit") | {f"dischargekit/{name}" for name in files(ROOT / "examples")}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_it_brings_no_torch_and_no_web_stack(site):
    installed = {each["name"].lower() for each in json.loads(run("bin/pip", "list", "--format=json", cwd=site).stdout)}
    assert installed & {"dischargekit", *HEAVY} == {"dischargekit"}


@pytest.mark.parametrize(
    ("format", "mark"),
    [("text", b"pneumonia"), ("html", b"<html"), ("pdf", b"%PDF"), ("docx", b"word/"), ("fhir", b"preliminary")],
)
def test_it_drafts_an_example(site, format, mark):
    run("bin/dischargekit", "draft", "examples/pneumonia", "--format", format, "--out", f"out.{format}", cwd=site)
    assert mark in (site / f"out.{format}").read_bytes()


def test_it_goes_from_raw_files_to_scores(site):
    for command in (
        "recipes re3writer",
        "synth --stays 60 --out raw",
        "prepare raw --layout mimic-iii --out corpus",
        "library build corpus --out library",
        "batch corpus --library library --out predicted",
    ):
        run("bin/dischargekit", *command.split(), cwd=site)
    assert "rouge1" in run("bin/dischargekit", "evaluate", "predicted", "corpus", cwd=site).stdout


@pytest.mark.parametrize(
    ("extra", "command"),
    [
        ("models", "train re3writer-small --corpus corpus --out model"),
        ("models", "draft examples/pneumonia --writer examples"),
        ("review", "serve --demo --port 0"),
        ("cluster", "batch examples --out drafts --scheduler tcp://127.0.0.1:0"),
    ],
)
def test_a_missing_extra_is_named_in_one_line(site, extra, command):
    (line,) = run("bin/dischargekit", *command.split(), cwd=site, status=2).stderr.splitlines()
    assert f'pip install ".[{extra}]"' in line
