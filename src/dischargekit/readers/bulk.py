"""A Bulk FHIR export, one inpatient stay at a time, in time linear in its size and the memory of one patient."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import msgspec

from dischargekit.errors import InputError
from dischargekit.readers.fhir import SUBJECT, Resources, inpatient, key_of, own_keys, read_lines
from dischargekit.readers.fhir_entries import Resource, text, texts
from dischargekit.readers.fhir_stay import StayReader
from dischargekit.readers.tables import BadRow
from dischargekit.record import Record

SHARED_TYPES = ("Medication", "Binary", "Practitioner", "Location")  # they name no patient


def export_files(path: Path) -> list[Path]:
    """The NDJSON files at `path`. A bulk client's own log is no part of the export."""
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [
        file
        for file in files
        if file.name.lower().endswith((".ndjson", ".ndjson.gz")) and not file.name.startswith((".", "log."))
    ]


def _resources(files: list[Path], on_bad_line: BadRow | None) -> Iterator[Resource]:
    for file in files:
        with file.open("rb") as stream:
            yield from read_lines(file.name, stream, on_bad_line=on_bad_line)


def read_bulk(path: Path | str, on_bad_line: BadRow | None = None) -> Iterator[Record]:
    """A Record for each inpatient stay, named by its Encounter's id, in the same order on every run.

    With `on_bad_line`, each line that cannot be read is reported, before the first stay, and passed over.
    """
    files = export_files(Path(path))
    if not files:
        raise InputError(f"{path} holds no .ndjson or .ndjson.gz files")
    # An unnamed database spills to a file that the system has already unlinked, so nothing is left behind.
    with closing(sqlite3.connect("", check_same_thread=False)) as store:
        store.execute("CREATE TABLE resources (owner TEXT, shared INTEGER, body BLOB)")
        rows = (row for resource in _resources(files, on_bad_line) if (row := _row(resource)))
        store.executemany("INSERT INTO resources VALUES (?, ?, ?)", rows)
        store.execute("CREATE INDEX by_owner ON resources (shared, owner)")

        @lru_cache(maxsize=256)
        def shared(key: str) -> Resource | None:
            row = store.execute("SELECT body FROM resources WHERE shared = 1 AND owner = ?", [key]).fetchone()
            return msgspec.json.decode(row[0]) if row else None

        found = False
        owned = store.execute("SELECT owner, body FROM resources WHERE shared = 0 ORDER BY owner, rowid")
        for _, group in groupby(owned, key=lambda row: row[0]):
            resources = Resources((msgspec.json.decode(body) for _, body in group), shared)
            for encounter in inpatient(resources.encounters()):
                found = True
                record = StayReader(Path(path).name, resources, encounter).read()
                yield msgspec.structs.replace(record, admission_id=text(encounter, "id") or record.admission_id)
    if not found:
        raise InputError(f"{path} holds no inpatient Encounter")


def _row(resource: Resource) -> tuple[str, bool, bytes] | None:
    is_shared = resource["resourceType"] in SHARED_TYPES
    if is_shared or resource["resourceType"] == "Patient":
        owner = own_keys(resource)[0]
    else:
        references = map(key_of, texts(resource, f"{SUBJECT} participant.actor.reference"))
        owner = next((key for key in references if key.startswith(("Patient/", "urn:uuid:"))), "")
    return (owner.replace("urn:uuid:", "Patient/"), is_shared, msgspec.json.encode(resource)) if owner else None
