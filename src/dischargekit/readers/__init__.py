"""Files to a Record. A stay is one file, or a folder of that stay's files."""

import re
from pathlib import Path

from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.readers.files import is_json, read_file
from dischargekit.readers.folder import merged
from dischargekit.record import Record

LARGEST_FILE = 20_000_000  # bytes
MOST_FILES = 2_000


def read(path: Path | str, encounter: str = "") -> Record:
    """`encounter` is the id of the stay to read, where a FHIR or C-CDA file holds several."""
    path = Path(path)
    files, name = load_files(path)
    try:
        return read_files(files, name, encounter)
    except InputError as error:
        # A message opens with a file's name, or with the stay's.
        is_inside = path.is_dir() and str(error).startswith(tuple(files))
        raise InputError(f"{path if is_inside else path.parent}/{error}".removeprefix("./")) from None


def load_files(path: Path) -> tuple[dict[str, bytes], str]:
    """A stay's files by their names, and the name of the stay. A folder inside it is empty, and ends in "/"."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    held = [entry for entry in path.iterdir() if is_a_note(entry.name)] if path.is_dir() else [path]
    files = [entry for entry in held if entry.is_file() or entry == path]
    _require_within_limits(str(path), [file.stat().st_size for file in files])
    by_name = {as_text(file.name): file.read_bytes() for file in files}
    by_name |= {as_text(f"{entry.name}/"): b"" for entry in held if entry.is_dir()}
    return by_name, name_of(path)


def name_of(path: Path) -> str:
    return as_text(path.resolve().name if path.is_dir() else path.stem)


def as_text(name: str) -> str:
    """A file's name need not be UTF-8, and JSON must be."""
    return name.encode(errors="backslashreplace").decode()


def read_files(files: dict[str, bytes], name: str, encounter: str = "") -> Record:
    """One stay's files, by their names. `name` becomes the stay's id unless a file gives one."""
    _require_within_limits(name, [len(data) for data in files.values()])
    names = sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(8), file.lower()))
    fhir = [file for file in names if is_json(file, files[file])]
    records = [read_file(file, files[file], encounter) for file in names if file not in fhir]
    if fhir:  # references run from one file to another
        from dischargekit.readers.fhir import resources_of
        from dischargekit.readers.fhir_stay import read_fhir

        resources = [resource for file in fhir for resource in resources_of(file, files[file])]
        records.append(read_fhir(name if len(fhir) > 1 else fhir[0], resources, encounter))
    if encounter and not any(record.admission_id for record in records):
        raise InputError(f"{name} names no stays, so there is no encounter to choose")
    record = merged(name, records)
    if not record.notes and not record.entries:
        unread = (finding.message.partition(". ")[0] for finding in record.findings if finding.kind == "note_unread")
        raise InputError(next(unread, f"{name} holds no notes and no clinical entries"))
    return replace(record, admission_id=record.admission_id or name)


def is_a_note(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in ("thumbs.db", "desktop.ini", "log.ndjson")


def _require_within_limits(name: str, sizes: list[int]) -> None:
    if not sizes:
        raise InputError(f"{name} holds no notes")
    if len(sizes) > MOST_FILES:
        raise InputError(f"{name} holds more than the limit of {MOST_FILES} files")
    if sum(sizes) > LARGEST_FILE:
        raise InputError(f"{name} is larger than the limit of {LARGEST_FILE // 1_000_000} MB")
