"""What passes between the process that reads and writes, and the workers that draft."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from dischargekit.record import Finding, Record

if TYPE_CHECKING:
    from dischargekit.corpus import Stay


class Files(Struct, frozen=True):
    """A stay that a worker has yet to read. Workers need not see the input's disk."""

    by_name: dict[str, bytes]
    findings: tuple[Finding, ...] = ()
    keep_id: bool = False  # a table's id wins over one inside a cell


class Job(Struct, frozen=True):
    id: str
    place: str  # where a person finds it in the input
    chart: "Files | Record | Stay"


class Result(Struct, frozen=True, omit_defaults=True):
    """One stay's line of output, or why it has none."""

    id: str
    place: str
    line: bytes = b""
    reason: str = ""  # never chart text
    # A rerun tries a stay again unless the fault is in the input, which cannot change.
    fault: Literal["", "input", "writer", "program"] = ""


def refused(id: str, place: str, reason: object) -> Result:
    return Result(id, place, reason=str(reason), fault="input")


def repeated_id(id: str) -> Finding:
    message = f"Another stay in this batch has the id {id}. Confirm whose stay this is, and that its chart is whole."
    return Finding("repeated_id", "blocking", message)


def fingerprint(root: Path, files: Iterable[Path]) -> str:
    """Of the files' contents and their names below `root`: the same after a move or a copy."""
    whole = hashlib.sha256()
    for file in files:
        whole.update(bytes(file.relative_to(root)))
        try:
            with file.open("rb") as stream:
                whole.update(hashlib.file_digest(stream, "sha256").digest())
        except OSError:  # its reader gives the reason
            whole.update(b"unreadable")
    return whole.hexdigest()
