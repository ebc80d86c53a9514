"""Stored folders: written whole or not at all, and read only if their version is known."""

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from dischargekit.errors import InputError

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    version: int


def check_replaceable(path: Path, what: str, manifest: str, own: Collection[str]) -> None:
    """Only an empty folder is ever replaced, or one that holds `manifest` and nothing but the names in `own`."""
    names = {file.name for file in path.iterdir()} if path.exists() else set()
    if names and not (manifest in names and names <= {manifest, *own}):
        raise InputError(f"{path} holds files that are not a {what}'s: choose a new or empty folder")


@contextmanager
def new_folder(path: Path, what: str, manifest: str, own: Collection[str]) -> Iterator[Path]:
    """A private folder that takes the place of `path` if all goes well."""
    check_replaceable(path, what, manifest, own)
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as scratch:
        folder, old = Path(scratch, "new"), Path(scratch, "old")
        folder.mkdir(mode=0o700)
        yield folder
        try:
            if path.exists():
                path.rename(old)
            folder.rename(path)
        finally:
            if old.exists() and not path.exists():
                old.rename(path)


def read_manifest(file: Path, shape: type[T], version: int, what: str, remedy: str) -> T:
    """The JSON file that describes a stored folder. It has a `version`, which may not be above this one."""
    if not file.is_file():
        raise InputError(f"{file.parent} is not a {what} (it has no {file.name}): {remedy}")
    text = file.read_bytes()
    try:
        found = msgspec.json.decode(text, type=_Versioned).version
        if found > version:
            raise InputError(
                f"{file.parent} is a {what} of version {found}, newer than {version}: upgrade dischargekit"
            )
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{file} is damaged: {remedy}") from error
