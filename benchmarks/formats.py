"""Printing a draft, and reading structured charts."""

import gzip
import itertools
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

import dischargekit
from benchmarks.harness import SHARED_DATA, Row, median_seconds, report
from dischargekit.draft import Draft
from dischargekit.readers import read, read_files
from dischargekit.readers.bulk import read_bulk
from dischargekit.render import render

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
MEDICINES = """amlodipine atorvastatin metformin lisinopril furosemide sertraline gabapentin pantoprazole tamsulosin
allopurinol apixaban carvedilol spironolactone montelukast donepezil finasteride levetiracetam famotidine
cephalexin prednisone glipizide hydralazine baclofen ezetimibe mirtazapine"""


def long_list() -> Draft:
    often = itertools.cycle(["daily", "BID", "at bedtime", "TID", "q6h prn pain"])
    lines = [f"{name} 10 mg PO {next(often)}" for name in MEDICINES.split()]
    note = "\n".join(["DIAGNOSIS: Heart failure", "DISCHARGE MEDICATIONS:", *lines])
    return dischargekit.Drafter().draft(read_files({"note.txt": note.encode()}, "long-list"))


def printing(draft: Draft, format: str) -> float:
    """Each run prints other words: Typst remembers what it has set before."""

    def varied(run: int) -> Draft:
        assert draft.instructions
        lines = tuple(replace(line, text=f"{line.text} {run}") for line in draft.instructions.lines)
        return replace(draft, instructions=replace(draft.instructions, lines=lines))

    runs = itertools.count()
    return median_seconds(lambda: render(varied(next(runs)), format))


def write_export(folder: Path, patients: int) -> None:
    """Each patient has two stays of 5 diagnoses and 20 orders."""
    with gzip.open(folder / "export.ndjson.gz", "wt", compresslevel=1) as file:
        for patient in range(patients):
            subject = {"subject": {"reference": f"Patient/{patient}"}}
            resources = [{"resourceType": "Patient", "id": str(patient), "birthDate": "1950-01-01"}]
            for stay in (f"{patient}-1", f"{patient}-2"):
                links = subject | {"encounter": {"reference": f"Encounter/{stay}"}}
                resources.append({"resourceType": "Encounter", "id": stay, "class": {"code": "IMP"}} | subject)
                for number, name in enumerate(MEDICINES.split()):
                    order = {
                        "resourceType": "MedicationRequest",
                        "status": "active" if number < 10 else "completed",
                        "medicationCodeableConcept": {"text": f"{name} 10 mg tablet"},
                        "dosageInstruction": [{"timing": {"repeat": {"frequency": 2, "period": 1, "periodUnit": "d"}}}],
                    }
                    diagnosis = {"resourceType": "Condition", "code": {"text": "Heart failure"}}
                    resources.append((diagnosis if number < 5 else order) | links | {"id": f"{stay}-{number}"})
            file.writelines(json.dumps(resource) + "\n" for resource in resources)


def reading_bulk(folder: Path) -> tuple[float, int]:
    start = time.perf_counter()
    stays = sum(1 for _ in read_bulk(folder))
    return time.perf_counter() - start, stays


def run() -> Iterator[Row]:
    short, long = dischargekit.draft(EXAMPLES / "pneumonia"), long_list()
    yield Row("PDF, a short stay", printing(short, "pdf"), note="target 300 ms")
    yield Row("PDF, 25 medicines", printing(long, "pdf"), note="target 300 ms")
    yield Row("Word file, 25 medicines", printing(long, "docx"))
    yield Row("HTML, 25 medicines", printing(long, "html"))
    for patients in (10, 100, 1000):  # the first run also loads the lexicons
        with tempfile.TemporaryDirectory() as folder:
            write_export(Path(folder), patients)
            seconds, stays = reading_bulk(Path(folder))
        if patients > 10:
            yield Row(f"Bulk FHIR, {stays:,} generated stays", seconds, note=f"{seconds / stays * 1000:.1f} ms a stay")
    if SHARED_DATA.is_dir():
        seconds, stays = reading_bulk(SHARED_DATA / "mimic-iv-fhir-demo" / "fhir")
        yield Row(f"Bulk FHIR, MIMIC-IV demo, {stays} stays", seconds, note="24,949 resources")
        files = sorted((SHARED_DATA / "ccda-discharge").glob("*.xml"))
        seconds = median_seconds(lambda: [read(file) for file in files]) / len(files)
        yield Row("Reading a C-CDA summary", seconds, note=f"mean of {len(files)} vendor files")


if __name__ == "__main__":
    report(run())
