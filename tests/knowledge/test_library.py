import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from msgspec import structs

from dischargekit.errors import InputError
from dischargekit.knowledge.library import Library, PastStay, add_stays
from dischargekit.knowledge.vocabulary import Profile


@pytest.fixture
def library(past):
    return Library.build([*past("486", "Rest often.", 12), *past("4280 4019", "Avoid salt.", 12), *past("2749", "")])


@pytest.fixture
def folder(library, tmp_path):
    library.save(tmp_path / "library")
    return tmp_path / "library"


def test_a_chart_with_no_codes_finds_the_right_stays_in_a_coded_corpus(chart, library):
    similar = library.consult(chart("Acute on chronic HFrEF")).similar
    assert [stay.id for stay in similar] == library.ids[12:17]
    assert "heart-failure" in similar[0].shared


def test_a_patients_own_stays_are_left_out(chart, past):
    library = Library.build([*past("486", "own", 3, patient="me"), *past("486 2749", "other", 1)])
    assert [stay.id for stay in library.similar(chart("Pneumonia", patient="me"))] == library.ids[3:]
    profiles = [library.stays[0].profile] * 2
    assert library.nearest(profiles, "diagnoses", 2, ["me", ""]).indices.tolist() == [[3, -1], [0, 1]]


def test_age_and_sex_search_within_their_group():
    profiles = [Profile(("gout",), age=80, sex="male"), Profile(("asthma",), age=30), Profile(("gout",), age=40)]
    library = Library.build(PastStay(str(row), str(row), profile, "") for row, profile in enumerate(profiles))
    queries = [Profile(("gout",), age=35, sex="male"), Profile(("gout",))]
    assert library.nearest(queries, "age", 3).indices.tolist() == [[2, 1, -1], [-1, -1, -1]]
    assert library.nearest(queries, "sex", 2).indices.tolist() == [[0, -1], [-1, -1]]


def test_a_saved_library_is_private_and_the_same_after_a_move(chart, library, folder):
    moved = Library.open(folder.rename(folder.with_name("moved")))
    facts = chart("Heart failure")
    assert moved.consult(facts) == library.consult(facts) == pickle.loads(pickle.dumps(moved)).consult(facts)
    assert moved.stays == library.stays
    assert moved.graph.nodes == library.graph.nodes != []
    assert (moved.graph.adjacency != library.graph.adjacency).nnz == 0
    assert folder.with_name("moved").stat().st_mode & 0o077 == 0


def test_drafting_never_reads_past_instructions(chart, folder):
    (folder / "stays.json").unlink()
    library = Library.open(folder)
    assert library.consult(chart("Heart failure")).similar
    with pytest.raises(InputError, match="missing or damaged"):
        assert library.stays


def test_a_newer_library_is_refused(folder):
    (folder / "library.json").write_text(json.dumps({"version": 99}))
    with pytest.raises(InputError, match="version 99"):
        Library.open(folder)


@pytest.mark.parametrize("name", ["library.json", "matrices.npz"])
@pytest.mark.parametrize("kept", [0, 40, -30])
def test_a_truncated_file_is_named(folder, name, kept):
    (folder / name).write_bytes((folder / name).read_bytes()[:kept])
    with pytest.raises(InputError, match=f"{name} is .*damaged"):
        Library.open(folder)


def test_matrices_that_point_outside_themselves_are_refused(folder):
    with np.load(folder / "matrices.npz") as file:
        arrays = dict(file)
    arrays["diagnoses_columns"][0] = 10**6
    np.savez(folder / "matrices.npz", **arrays)
    with pytest.raises(InputError, match="damaged"):
        Library.open(folder)


def test_only_a_library_is_replaced(library, folder, tmp_path):
    library.save(folder)
    with pytest.raises(InputError, match="not a library"):
        library.save(tmp_path)
    with pytest.raises(InputError, match="not a library"):
        Library.open(tmp_path)
    assert list(tmp_path.iterdir()) == [folder]


def test_a_failed_save_leaves_the_earlier_library(library, folder):
    with pytest.raises(TypeError):
        Library.build([structs.replace(library.stays[0], id=object())]).save(folder)
    assert Library.open(folder).ids == library.ids
    assert list(folder.parent.iterdir()) == [folder]


def test_signed_instructions_are_learnt_as_they_are_added(past, tmp_path):
    stays = past("4280", "Avoid salt.")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda stay: add_stays(tmp_path / "site", [stay]), stays[:4] * 2))
    assert sorted(Library.open(tmp_path / "site").ids) == [stay.id for stay in stays[:4]]
    assert Library.open(tmp_path / "site").sentences == []
    assert [sentence.text for sentence in add_stays(tmp_path / "site", stays[4:]).sentences] == ["Avoid salt."]


def test_the_result_types_and_the_blockers_import_without_numpy():
    code = (
        "import sys, dischargekit.knowledge.blockers, dischargekit.knowledge.support; assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_draft_with_the_starter_library_does_not_wait_for_scipy():
    program = (
        "import sys; from dischargekit import Drafter, Note, Record;"
        "Drafter().draft(Record('stay', (Note('note.txt', 'DISCHARGE DIAGNOSIS: Pneumonia.'),)));"
        "print('scipy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
