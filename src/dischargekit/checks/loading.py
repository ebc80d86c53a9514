"""Reads the text to check from a file."""

from pathlib import Path

import msgspec

from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers import load_files
from dischargekit.readers.files import JSON, read_file


class _Document(msgspec.Struct):
    text: str


class _Drafted(msgspec.Struct):
    instructions: _Document | None
    hospital_course: _Document


def load_text(path: Path, document: DocumentKind) -> str:
    """Plain text, Markdown, HTML, Word, PDF, or the JSON that `draft` prints for one stay."""
    if path.is_dir():
        raise InputError(f"{path} is a folder: give the one file to check")
    (data,) = load_files(path)[0].values()
    if not JSON.match(data):
        return "\n".join(note.text for note in read_file(str(path), data).notes)
    try:
        drafted = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=_Drafted)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise InputError(f"{path} is not the JSON of one draft") from None
    chosen = drafted.hospital_course if document == "course" else drafted.instructions
    if chosen is None:
        raise InputError(f"{path} holds no instructions")
    return chosen.text
