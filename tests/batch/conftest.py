import json
import subprocess
import sys
import time

import pytest


class Batches:
    """Makes inputs, runs the command, and reads what it wrote."""

    @staticmethod
    def chart(number):
        return (
            f"Discharge Diagnosis:\nPneumonia\n\nDischarge Medications:\n1. Zolpidem {number + 1} mg PO at bedtime\n\n"
            "Follow-up:\nDr. Quillfeather in 2 weeks."
        )

    def table(self, path, count):
        path.write_text("".join(json.dumps({"id": f"s{n}", "text": self.chart(n)}) + "\n" for n in range(count)))
        return path

    @staticmethod
    def drafts(out):
        return [json.loads(line) for file in sorted(out.glob("*.jsonl")) for line in file.read_bytes().splitlines()]

    def ids(self, out):
        return [draft["admission_id"] for draft in self.drafts(out)]

    @staticmethod
    def failures(out):
        return [json.loads(line) for line in (out / "failures.ndjson").read_bytes().splitlines()]

    @staticmethod
    def contents(out):
        files = (file for file in out.rglob("*") if file.is_file() and file.name != ".lock")
        return {file.relative_to(out): file.read_bytes() for file in files}

    @staticmethod
    def start(*arguments, **options):
        command = [sys.executable, "-m", "dischargekit", *map(str, arguments)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)

    @staticmethod
    def wait_until(condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return value


@pytest.fixture(scope="session")
def batches():
    return Batches()


@pytest.fixture(scope="session")
def many(tmp_path_factory, batches):
    """A table that takes long enough to be interrupted, and what one process makes of it."""
    from dischargekit.batch import Source, run_batch

    folder = tmp_path_factory.mktemp("many")
    table = batches.table(folder / "stays.jsonl", 500)
    assert run_batch(Source(table), folder / "out", workers=1).drafted == 500
    return table, batches.contents(folder / "out")
