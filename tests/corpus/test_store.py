import pytest

from dischargekit.corpus import Corpus, Stay, split_of, write_corpus
from dischargekit.errors import InputError
from dischargekit.record import Code

CODED = Stay(
    id="007",
    patient="p",
    split="train",
    source="Línea 1\nNA",
    instructions="Rest.",
    radiology="Clear lungs.",
    diagnoses=(Code("icd9", "0389"),),
    medicines=("cefepime",),
    age=90,
    sex="female",
)


def many(count):
    return [Stay(id=str(n), patient=str(n), split=split_of(str(n)), source="Chart.") for n in range(count)]


def test_stays_come_back_as_written(tmp_path):
    stays = [CODED, *many(2500)]
    corpus = write_corpus(tmp_path / "corpus", iter(stays), "test")
    assert list(corpus.stays("train")) == [stay for stay in stays if stay.split == "train"]
    assert sum(corpus.counts.values()) == len(list(corpus.stays())) == 2501
    assert corpus.counts["train"] == pytest.approx(2000, rel=0.03)
    assert corpus.documents == ("instructions",)


def test_an_interrupted_write_keeps_the_old_corpus_and_leaves_nothing_else(tmp_path):
    def interrupted():
        yield from many(1500)
        raise KeyboardInterrupt

    write_corpus(tmp_path / "corpus", [CODED], "old")
    with pytest.raises(KeyboardInterrupt):
        write_corpus(tmp_path / "corpus", interrupted(), "new")
    assert list(Corpus.open(tmp_path / "corpus").stays()) == [CODED]
    assert [path.name for path in tmp_path.iterdir()] == ["corpus"]
    assert write_corpus(tmp_path / "corpus", [], "new").origin == "new"


def test_other_files_are_never_replaced(tmp_path):
    write_corpus(tmp_path / "corpus", [CODED], "old")
    (tmp_path / "corpus" / "thesis.txt").write_text("Chapter 1")
    with pytest.raises(InputError, match="new or empty folder"):
        write_corpus(tmp_path / "corpus", [], "new")


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [("corpus.json", '{"version": 2}', "newer"), ("corpus.json", "{", "damaged"), ("train.parquet", "PAR1", "damaged")],
)
def test_a_newer_or_damaged_corpus_is_refused(tmp_path, file, content, message):
    write_corpus(tmp_path / "corpus", [CODED], "test")
    (tmp_path / "corpus" / file).write_text(content)
    with pytest.raises(InputError, match=message):
        list(Corpus.open(tmp_path / "corpus").stays())


def test_a_record_has_the_chart_and_codes_but_no_target():
    record = CODED.record()
    assert [note.text for note in record.notes] == ["Clear lungs.", "Línea 1\nNA"]
    assert [code for entry in record.entries for code in entry.codes] == [Code("icd9", "0389")]
    assert CODED.record(coded=False).entries == ()
