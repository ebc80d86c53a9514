from collections import Counter
from itertools import islice

import pytest

from dischargekit.corpus.synth import synthesise, synthetic_corpus
from dischargekit.corpus.synth.cases import World
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table


def test_the_seed_decides_every_byte(tmp_path):
    def files(seed):
        synthesise(tmp_path / "raw", 30, "mimic-iv", seed)
        return {path: path.read_bytes() for path in tmp_path.rglob("*.gz")}

    assert files(1) == files(1) != files(2)


@pytest.mark.parametrize("name", ["mine.csv", "hosp/labevents.csv.gz"])
def test_other_files_are_never_replaced(tmp_path, name):
    synthesise(tmp_path / "raw", 3, "mimic-iv")
    (tmp_path / "raw" / name).write_text("real")
    with pytest.raises(InputError, match="new or empty folder"):
        synthesise(tmp_path / "raw", 3, "mimic-iv")


def test_advice_follows_from_codes_that_the_chart_does_not_name(tmp_path):
    corpus = synthetic_corpus(tmp_path / "corpus", 600)
    stays = list(corpus.stays())
    diabetic = [stay for stay in stays if any(code.value == "25000" for code in stay.diagnoses)]
    assert all("blood sugar" in stay.instructions for stay in diabetic)
    assert sum("diabetes" not in stay.source for stay in diabetic) > len(diabetic) / 2
    assert len({stay.patient for stay in stays}) < 0.9 * len(stays)
    assert corpus.origin.startswith("synthetic")


def test_comorbidities_go_together():
    groups = [{row["key"] for row in case.comorbidities} for case in islice(World(0).cases(), 3000)]
    counts = Counter(key for group in groups for key in group)
    together = sum({"diabetes", "nerves"} <= group for group in groups)
    assert together > 2 * counts["diabetes"] * counts["nerves"] / len(groups)


def test_every_code_is_a_real_one(shared_data):
    world = World(0)
    content = {"diagnoses": [*world.problems, *world.comorbidities.values()], "procedures": world.procedures.values()}
    for kind, rows in content.items():
        titles = read_table(shared_data / "mimic-iv-demo" / "hosp" / f"d_icd_{kind}.csv.gz")
        real = {(row["icd_code"], row["icd_version"]) for row in titles}
        assert {(row[f"icd{version}"], version) for row in rows for version in ("9", "10")} <= real
