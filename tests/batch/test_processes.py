import os
from contextlib import suppress

import psutil

from dischargekit.batch import Source, run_batch, sources
from dischargekit.batch.jobs import Files, Job


def workers_of(process):
    return [child for child in psutil.Process(process.pid).children() if "spawn_main" in " ".join(child.cmdline())]


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_killed_command_and_then_a_killed_worker_lose_and_double_nothing(many, tmp_path, batches):
    table, expected = many
    out = tmp_path / "out"
    with batches.start("batch", table, "--out", out, "--workers", 2) as first:
        batches.wait_until((out / "receipts/000002.json").exists)
        orphans = workers_of(first)
        first.kill()
    done = len(list(out.glob("receipts/*")))
    assert len(orphans) == 2
    assert len(batches.ids(out)) < 500
    batches.wait_until(lambda: all(map(has_ended, orphans)))

    with batches.start("batch", table, "--out", out, "--workers", 2) as second:
        batches.wait_until(lambda: len(list(out.glob("receipts/*"))) > done)
        workers_of(second)[0].kill()
        said, _ = second.communicate()
    assert second.returncode == 0
    assert "Drafted: 500 (" in said
    assert batches.contents(out) == expected


class Fatal:
    """Ends the process that unpickles it, as a chart that used up the memory would."""

    def __len__(self):
        return 1

    def __reduce__(self):
        return os._exit, (1,)


def test_a_stay_that_kills_its_worker_is_found_and_recorded(tmp_path, batches, monkeypatch):
    charts = [batches.chart(0).encode(), Fatal()]
    jobs = [Job(f"s{number}", "", Files({"text": chart})) for number, chart in enumerate(charts)]
    monkeypatch.setattr(sources, "table_jobs", lambda *arguments: iter(jobs))
    run_batch(Source(batches.table(tmp_path / "stays.jsonl", 1)), tmp_path / "out", workers=2)
    assert batches.ids(tmp_path / "out") == ["s0"]
    (failure,) = batches.failures(tmp_path / "out")
    assert (failure["admission_id"], failure["reason"]) == ("s1", "its worker died, perhaps out of memory")


def test_the_command_fails_in_one_line_when_nothing_is_drafted(tmp_path, batches):
    (tmp_path / "t.csv").write_text("mrn,text\n1,Quillfeather\n")
    with batches.start("batch", tmp_path / "t.csv", "--out", tmp_path / "out") as command:
        _, error = command.communicate()
    assert (command.returncode, error.count("\n")) == (2, 1)
    assert "--id-column" in error
