import json
import shutil

import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.errors import InputError


def draft(*arguments):
    return CliRunner().invoke(build(), ["draft", *map(str, arguments)], catch_exceptions=False)


def test_a_files_name_chooses_the_format(examples, tmp_path):
    assert draft(examples / "pneumonia", "--out", tmp_path / "new" / "sheet.pdf").exit_code == 0
    assert (tmp_path / "new" / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_folder_gets_a_file_for_each_good_stay_even_if_names_repeat(examples, tmp_path):
    stays = [examples / "cirrhosis.txt", tmp_path / "missing.txt", examples / "cirrhosis.txt"]
    assert draft(*stays, "--format", "html", "--out", tmp_path / "out").exit_code == 2
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["cirrhosis-2.html", "cirrhosis.html"]


def test_several_stays_share_a_json_file_but_not_a_pdf(examples, tmp_path):
    stays = [examples / "cirrhosis.txt", examples / "pneumonia"]
    for _ in range(2):
        draft(*stays, "--out", tmp_path / "all.jsonl")
    lines = (tmp_path / "all.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["admission_id"] for line in lines] == ["cirrhosis", "pneumonia"]
    with pytest.raises(InputError, match="need a folder"):
        draft(*stays, "--out", tmp_path / "all.pdf")


@pytest.mark.parametrize(("path", "out"), [("a/note.txt", "a/note.txt"), ("a/note.txt", "a"), ("a", "link.txt")])
def test_an_input_is_never_overwritten(examples, tmp_path, path, out):
    (tmp_path / "a").mkdir()
    note = shutil.copy(examples / "cirrhosis.txt", tmp_path / "a" / "note.txt")
    (tmp_path / "link.txt").symlink_to(note)
    with pytest.raises(InputError, match="is an input"):
        draft(tmp_path / path, "--out", tmp_path / out)
    assert note.read_bytes() == (examples / "cirrhosis.txt").read_bytes()


def test_the_handout_alone_with_the_sites_settings(examples, tmp_path):
    (tmp_path / "site.toml").write_text('site_name = "Lakeview Hospital"')
    text = draft(examples / "pneumonia", "--document", "instructions", "--settings", tmp_path / "site.toml").stdout
    assert "Lakeview Hospital" in text and "For the care team" not in text
