"""Where `draft` writes: standard output, one file, or a folder with a file for each stay."""

import os
import sys
from functools import partial
from pathlib import Path

from dischargekit.errors import InputError
from dischargekit.readers import name_of
from dischargekit.render import FILE_TYPES

# The longest first, since ".fhir.json" ends in ".json".
ENDINGS = {".fhir.json": "fhir"} | {kind.suffix: name for name, kind in FILE_TYPES.items()}
ENDINGS |= {".jsonl": "json", ".ndjson": "json", ".htm": "html"}


def format_of(out: str | None) -> str:
    """The format that a file's name asks for."""
    if not (out and Path(out).suffix and _is_a_file(out)):
        return "text"
    if found := next((name for ending, name in ENDINGS.items() if out.lower().endswith(ending)), None):
        return found
    raise InputError(f"no format is written as {Path(out).suffix}: give --format, or end in {', '.join(ENDINGS)}")


def _is_a_file(out: str) -> bool:
    path = Path(out)
    return not out.endswith(("/", os.sep)) and not path.is_dir() and bool(path.suffix or path.exists())


class Destination:
    """Every target is checked before anything is drafted."""

    def __init__(self, out: str | None, paths: list[Path], format: str) -> None:
        kind = FILE_TYPES[format]
        self.targets: list[Path | None] = [Path(out) if out else None] * len(paths)
        self._written: set[Path] = set()
        if out and not _is_a_file(out):
            self.targets = [Path(out, name + kind.suffix) for name in _distinct_names(paths)]
        elif len(paths) > 1 and not kind.joinable:
            raise InputError(f"several stays as {format} need a folder: give --out FOLDER")
        elif not out and kind.binary and sys.stdout.isatty():
            raise InputError(f"{format} cannot be shown in a terminal: give --out FILE")
        if existing := [target for target in set(self.targets) if target and target.is_file()]:
            files = (file for path in paths for file in (path.iterdir() if path.is_dir() else [path]))
            inputs = {_identity(file) for file in files if file.is_file()}
            if clash := next((target for target in existing if _identity(target) in inputs), None):
                raise InputError(f"{clash} is an input and will not be overwritten: choose another --out")

    def write(self, index: int, data: bytes) -> None:
        if (target := self.targets[index]) is None:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(target, "ab" if target in self._written else "wb", opener=partial(os.open, mode=0o600)) as file:
            file.write(data)
        if target not in self._written:
            print(f"Wrote {target}", file=sys.stderr)
        self._written.add(target)


def _identity(file: Path) -> tuple[int, int]:
    """The same through any link."""
    status = file.stat()
    return status.st_dev, status.st_ino


def _distinct_names(paths: list[Path]) -> list[str]:
    """From the paths, never from a record's own id, which could be anything."""
    names: dict[str, str] = {}
    for path in paths:
        name = stem = name_of(path)
        count = 1
        while name.lower() in names:
            count += 1
            name = f"{stem}-{count}"
        names[name.lower()] = name
    return list(names.values())
