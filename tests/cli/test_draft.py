import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.readers import LARGEST_FILE

BAD = {
    "missing.txt": (lambda path: None, "does not exist"),
    "empty.txt": (lambda path: path.write_text(" \n"), "is empty"),
    "empty-folder": (lambda path: path.mkdir(), "holds no notes"),
    "photo.jpg": (lambda path: path.write_bytes(b"\xff\xd8\xff\xe0"), "not UTF-8 text"),
    "program": (lambda path: path.write_bytes(b"\x7fELF\0\0\0"), "is binary"),
    "huge.txt": (lambda path: path.write_bytes(b"a" * (LARGEST_FILE + 1)), "limit of 20 MB"),
    "recipe.txt": (
        lambda path: path.write_text("INSTRUCTIONS:\nWhisk the eggs with the sugar. Bake for 20 minutes."),
        "does not look like a clinical record",
    ),
    "cut.json": (lambda path: path.write_text('{"resourceType": "Bun'), "malformed JSON"),
    "cut.xml": (lambda path: path.write_text("<ClinicalDocument><title>"), "malformed XML"),
}


def draft(*arguments):
    return CliRunner().invoke(build(), ["draft", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("name", BAD)
def test_bad_input_gets_one_line_that_names_the_file_and_the_cause(tmp_path, name):
    make, cause = BAD[name]
    make(path := tmp_path / name)
    result = draft(path)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert path.stem in line and cause in line


def test_the_good_stays_are_still_drafted(examples, tmp_path):
    result = draft(examples / "cirrhosis.txt", tmp_path / "missing.txt", examples / "pneumonia", "--format", "json")
    assert [json.loads(line)["admission_id"] for line in result.stdout.splitlines()] == ["cirrhosis", "pneumonia"]
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)


def test_a_thin_chart_gets_a_short_sheet_and_findings(tmp_path):
    (tmp_path / "thin.txt").write_text("DISCHARGE DIAGNOSIS: Pneumonia")
    result = draft(tmp_path / "thin.txt", "--format", "json")
    drafted = json.loads(result.stdout)
    assert result.exit_code == 0 and "pneumonia" in drafted["instructions"]["text"] and drafted["medicines"] == []
    assert any("medicines" in finding["message"] for finding in drafted["findings"])


def test_a_text_chart_loads_no_other_formats_libraries(examples):
    script = """
import sys
from dischargekit.cli.main import build
build()(sys.argv[1:], standalone_mode=False)
print(*{"lxml", "docx", "pypdfium2", "typst", "jinja2", "torch", "fastapi"} & set(sys.modules), file=sys.stderr)
"""
    command = [sys.executable, "-c", script, "draft", str(examples / "pneumonia")]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "pneumonia" in result.stdout and result.stderr.strip() == ""
