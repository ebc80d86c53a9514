import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.corpus import Stay, write_corpus
from dischargekit.errors import InputError
from dischargekit.knowledge.library import Library
from dischargekit.record import Code


def run(*arguments):
    return CliRunner().invoke(build(), ["library", *map(str, arguments)], catch_exceptions=False).stdout


def corpus(path, *kinds):
    stays = [
        Stay(
            id=f"{split}-{code}-{number}",
            patient=f"{split}-{code}-{number}",
            split=split,
            source="",
            instructions=text,
            diagnoses=(Code("icd9", code),),
        )
        for split, code, text in kinds
        for number in range(5)
    ]
    return write_corpus(path / "corpus", stays, "a test").path


@pytest.fixture
def note(tmp_path):
    (tmp_path / "note.txt").write_text("DISCHARGE SUMMARY\n\nDISCHARGE DIAGNOSIS:\nCongestive heart failure\n")
    return tmp_path / "note.txt"


def test_build_uses_the_training_split_and_similar_shows_what_is_shared(tmp_path, note):
    kinds = [("train", "4280", "Avoid salt."), ("train", "486", ""), ("test", "4280", "Avoid crowds.")]
    assert "10 stays" in run("build", corpus(tmp_path, *kinds), "--out", tmp_path / "site")
    assert [sentence.text for sentence in Library.open(tmp_path / "site").sentences] == ["Avoid salt."]
    heading, *rows = run("similar", note, "--library", tmp_path / "site", "--top", 2).splitlines()
    assert heading == "By diagnoses"
    assert [row.split(maxsplit=2)[1:] for row in rows] == [[f"train-4280-{n}", "heart failure"] for n in range(2)]


def test_similar_without_a_library_shows_starter_topics(note):
    assert "heart-failure" in run("similar", note)


def test_bad_input_is_named_and_nothing_is_overwritten(tmp_path, note):
    with pytest.raises(InputError, match="no stays in its training split"):
        run("build", corpus(tmp_path, ("test", "486", "")), "--out", tmp_path / "site")
    source = corpus(tmp_path, ("train", "486", ""))
    with pytest.raises(InputError, match="not a library"):
        run("build", source, "--out", source)
    with pytest.raises(InputError, match="not a library"):
        run("similar", note, "--library", source)
