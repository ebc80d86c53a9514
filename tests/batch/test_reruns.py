import json
import shutil

import pytest

from dischargekit import pipeline
from dischargekit.batch import Settings, Source, Totals, run_batch, runner
from dischargekit.batch.output import open_output
from dischargekit.errors import InputError
from dischargekit.writers.grounded.writer import GroundedWriter


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def source(tmp_path, batches):
    return Source(batches.table(tmp_path / "stays.jsonl", 30))


@pytest.fixture
def writer(monkeypatch):
    """The grounded writer, which notes what it is asked for and raises the errors that it is given."""
    write = GroundedWriter.write

    def watched(self, facts, experience):
        watched.asked.append(facts.record.admission_id)
        if error := watched.errors.get(facts.record.admission_id):
            raise error
        return write(self, facts, experience)

    watched.asked, watched.errors = [], {}
    monkeypatch.setattr(GroundedWriter, "write", watched)
    return watched


def test_a_rerun_does_only_what_is_missing_or_damaged(source, out, batches, writer):
    run_batch(source, out, workers=1)
    whole = batches.contents(out)
    writer.asked.clear()
    assert run_batch(source, out, workers=1) == Totals(drafted=30, kept=30)
    assert writer.asked == []

    (out / "drafts-000001.jsonl").unlink()
    (out / "drafts-000002.jsonl").write_text("{")
    (out / ".unfinished").write_text("{")
    assert run_batch(source, out, workers=1) == Totals(drafted=30, kept=20)
    assert writer.asked == [f"s{number}" for number in range(10)]
    assert batches.contents(out) == whole


def test_a_stay_that_the_writer_failed_is_tried_again_alone(source, out, tmp_path, batches, writer):
    writer.errors = {"s5": InputError("the server is busy"), "s7": KeyError("Quillfeather")}
    assert run_batch(source, out, workers=1).to_retry == 2
    busy, fault = (failure["reason"] for failure in batches.failures(out))
    assert busy == "the server is busy"
    assert "KeyError" in fault
    assert "Quillfeather" not in fault

    writer.errors, writer.asked = {}, []
    assert run_batch(source, out, workers=1) == Totals(drafted=30, kept=28)
    assert writer.asked == ["s5", "s7"]
    run_batch(source, tmp_path / "unbroken", workers=1)
    assert batches.contents(out) == batches.contents(tmp_path / "unbroken")


def test_a_writer_that_fails_everything_stops_the_run(tmp_path, out, batches, writer):
    source = Source(batches.table(tmp_path / "stays.jsonl", 60))
    writer.errors = {f"s{number}": InputError("no server answers") for number in range(60)}
    with pytest.raises(InputError, match="20 stays in a row: no server answers"):
        run_batch(source, out, workers=1)
    assert len(batches.failures(out)) == len(writer.asked) < 30
    writer.errors = {}
    assert run_batch(source, out, workers=1) == Totals(drafted=60)


def test_repeated_ids_are_numbered_alike_after_an_interruption(tmp_path, out, batches):
    table = tmp_path / "stays.jsonl"
    table.write_text("\n".join(json.dumps({"id": "a", "text": batches.chart(number)}) for number in range(12)))
    run_batch(Source(table), out, workers=1)
    (out / "receipts/000002.json").unlink()
    run_batch(Source(table), out, workers=1)
    assert batches.ids(out) == ["a", *(f"a~{number}" for number in range(2, 13))]


def test_other_settings_or_another_input_are_refused_but_a_moved_input_is_not(source, out, tmp_path, batches):
    run_batch(source, out, workers=1)
    whole = batches.contents(out)
    with pytest.raises(InputError, match="another --lang"):
        run_batch(source, out, Settings(lang="es"), workers=1)
    assert run_batch(Source(shutil.copy(source.path, tmp_path / "moved.jsonl")), out, workers=1).kept == 30
    source.path.write_text(source.path.read_text().replace("Zolpidem 3 mg", "Zolpidem 4 mg"))
    with pytest.raises(InputError, match="another input"):
        run_batch(source, out, workers=1)
    assert batches.contents(out) == whole


def test_a_mistyped_writer_does_not_spoil_the_folder(source, out, tmp_path):
    with pytest.raises(InputError, match="nowhere"):
        run_batch(source, out, Settings(writer=str(tmp_path / "nowhere")))
    assert run_batch(source, out, workers=1).drafted == 30


def test_a_folder_that_is_foreign_newer_or_in_use_is_refused(source, out):
    with open_output(out, {}), pytest.raises(InputError, match="another batch is writing"):
        run_batch(source, out, workers=1)
    (out / "batch.json").write_text('{"version": 99}')
    with pytest.raises(InputError, match="version 99"):
        run_batch(source, out, workers=1)
    (out / "batch.json").unlink()
    with pytest.raises(InputError, match="files that are not a batch's"):
        run_batch(source, out, workers=1)


def test_the_writer_loads_once_and_little_is_read_ahead(tmp_path, out, batches, monkeypatch):
    source, loads, read, ahead = Source(batches.table(tmp_path / "stays.jsonl", 80)), [], [], []
    jobs, drafter = source.jobs(), pipeline.Drafter
    monkeypatch.setattr(pipeline, "Drafter", lambda *settings: loads.append(1) or drafter(*settings))
    monkeypatch.setattr(Source, "jobs", lambda self: (read.append(1) or job for job in jobs))
    monkeypatch.setattr(runner, "SHARD_STAYS", 4)
    run_batch(source, out, workers=1, on_progress=lambda totals: ahead.append(len(read) - totals.drafted))
    assert len(loads) <= 1
    assert 0 < max(ahead) <= 4 * runner.SHARDS_A_WORKER
