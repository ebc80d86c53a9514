"""Files to a Record. A stay is one file, or a folder of that stay's files."""

import re
from pathlib import Path

from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.readers.files import is_json, read_file
from dischargekit.readers.folder import merged
from dischargekit.readers.text import patient_of
from dischargekit.record import Note, Record

LARGEST_FILE = 20_000_000  # bytes
MOST_FILES = 2_000


def read(path: Path | str, encounter: str = "") -> Record:
    """`encounter` is the id of the stay to read, where a FHIR or C-CDA file holds several."""
    path = Path(path)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    files = _files_in(path) if path.is_dir() else [path]
    if sum(file.stat().st_size for file in files) > LARGEST_FILE:
        raise InputError(f"{path} is larger than the limit of {LARGEST_FILE // 1_000_000} MB")
    try:
        records = _read_all({file: file.read_bytes() for file in files}, path.resolve().name, encounter)
    except InputError as error:
        # A message opens with a file's name, or with the folder's.
        folder = path if path.is_dir() and str(error).startswith(tuple(file.name for file in files)) else path.parent
        raise InputError(f"{folder}/{error}".removeprefix("./")) from None
    if encounter and not any(record.admission_id for record in records):
        raise InputError(f"{path} names no stays, so --encounter has none to choose from")
    record = merged(str(path), records)
    return replace(record, admission_id=record.admission_id or (path.resolve().name if path.is_dir() else path.stem))


def _read_all(contents: dict[Path, bytes], name: str, encounter: str) -> list[Record]:
    fhir = {file: data for file, data in contents.items() if is_json(file.name, data)}
    records = [read_file(file.name, data, encounter) for file, data in contents.items() if file not in fhir]
    if fhir:  # references run from one file to another
        from dischargekit.readers.fhir import resources_of
        from dischargekit.readers.fhir_stay import read_fhir

        resources = [r for file, data in fhir.items() for r in resources_of(file.name, data)]
        records.append(read_fhir(name if len(fhir) > 1 else next(iter(fhir)).name, resources, encounter))
    return records


def _files_in(folder: Path) -> list[Path]:
    files = [file for file in folder.iterdir() if file.is_file() and not file.name.startswith((".", "~$"))]
    if not files:
        raise InputError(f"{folder} holds no notes")
    if len(files) > MOST_FILES:
        raise InputError(f"{folder} holds more than the limit of {MOST_FILES} files")
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(8), file.name.lower()))


def record_of(admission_id: str, notes: list[Note]) -> Record:
    records = [Record("", (note,), patient=patient_of(note)) for note in notes]
    return replace(merged(admission_id, records), admission_id=admission_id)
