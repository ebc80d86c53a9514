"""Keeps texts on disk until they are needed, so that memory holds only their places."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeVar

import msgspec

T = TypeVar("T")
Place = tuple[int, int]


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put(self, value: object) -> Place:
        return self._file.seek(0, os.SEEK_END), self._file.write(msgspec.msgpack.encode(value))

    def get(self, place: Place, shape: type[T]) -> T:
        self._file.seek(place[0])
        return msgspec.msgpack.decode(self._file.read(place[1]), type=shape)


@contextmanager
def open_spool(folder: Path) -> Iterator[Spool]:
    """The file has no name, so not even a killed process leaves patient text in it."""
    with tempfile.TemporaryFile(dir=folder) as file:
        yield Spool(file)
