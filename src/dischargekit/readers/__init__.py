"""Files to a Record. A stay is one file, or a folder of that stay's files."""

import re
from pathlib import Path

from dischargekit.errors import InputError
from dischargekit.readers.text import decode, is_marked_as_an_error, patient_of, read_note
from dischargekit.record import Finding, Note, Patient, Record

LARGEST_FILE = 20_000_000  # bytes
MOST_FILES = 2_000


def read(path: Path | str) -> Record:
    path = Path(path)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    files = _files_in(path) if path.is_dir() else [path]
    if sum(file.stat().st_size for file in files) > LARGEST_FILE:
        raise InputError(f"{path} is larger than the limit of {LARGEST_FILE // 1_000_000} MB")
    notes = [read_note(file.name, decode(str(file), file.read_bytes())) for file in files]
    return record_of(path.resolve().name if path.is_dir() else path.stem, notes)


def _files_in(folder: Path) -> list[Path]:
    files = [file for file in folder.iterdir() if file.is_file() and not file.name.startswith((".", "~$"))]
    if not files:
        raise InputError(f"{folder} holds no notes")
    if len(files) > MOST_FILES:
        raise InputError(f"{folder} holds more than the limit of {MOST_FILES} files")
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(8), file.name.lower()))


def record_of(admission_id: str, notes: list[Note]) -> Record:
    erroneous = [note for note in notes if is_marked_as_an_error(note)]
    kept = [note for note in notes if note not in erroneous]
    if not kept:
        raise InputError(f"{admission_id}: every note is marked as an error")
    patients = [patient_of(note) for note in kept]
    if len({patient.id.upper() for patient in patients if patient.id}) > 1:
        raise InputError(f"{admission_id} holds notes with different record numbers: a stay is one patient's")
    patient = Patient(*(next((v for p in patients if (v := getattr(p, f))), "") for f in ("name", "id", "birth_date")))
    findings = [
        Finding("note_left_out", "info", f"{n.name} is marked as an error and was left out.") for n in erroneous
    ]
    return Record(admission_id, _oldest_first(kept), patient=patient, findings=tuple(findings))


def _oldest_first(notes: list[Note]) -> tuple[Note, ...]:
    """By date, then by time where both notes have one. An undated note stays behind the one before it by name."""
    times, last = [], next((note.time for note in notes if note.time), None)
    for note in notes:
        is_only_a_date = (
            note.time and last and note.time.date() == last.date() and not (note.time.hour or note.time.minute)
        )
        last = last if is_only_a_date else note.time or last
        times.append(last.timestamp() if last else 0)
    return tuple(note for _, note in sorted(zip(times, notes, strict=True), key=lambda pair: pair[0]))
