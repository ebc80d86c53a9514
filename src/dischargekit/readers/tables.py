"""The one reader of tables: CSV, TSV and JSON Lines, gzipped or not, a row at a time. Every value is text."""

import csv
import gzip
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO

import msgspec

from dischargekit.errors import InputError

Column = str | tuple[str, ...]  # a name, or its spellings; a row has it under the first
BadRow = Callable[[str], None]  # takes the line and the cause

MAX_CELL = 20_000_000  # characters
LIST_SEPARATOR = "; "
_LINES_ABOVE_HEADER = 20
_SUFFIX = re.compile(r"\.(csv|tsv|jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_JSON = msgspec.json.Decoder(dict[str, object], float_hook=str)  # the code 428.0 keeps its zero


def table_name(path: Path) -> str | None:
    """ "noteevents" for NOTEEVENTS.csv.gz; None for a file that is not a table."""
    suffix = _SUFFIX.search(path.name)
    return path.name[: suffix.start()].lower() if suffix else None


def read_table(
    path: Path, required: Sequence[Column] = (), on_bad_row: BadRow | None = None
) -> Iterator[dict[str, str]]:
    """Each row that is not empty, by lower-case column name. A JSON list is joined with LIST_SEPARATOR.

    With `on_bad_row`, a row that cannot be read is reported and passed over, provided that its end is certain.
    """

    def refuse(reason: str) -> None:
        raise InputError(f"{path}, {reason}")

    columns = [(column,) if isinstance(column, str) else column for column in required]
    suffixes = [suffix.lower() for suffix in path.suffixes[-2:]]
    read = _json_rows if {".jsonl", ".ndjson", ".json"}.intersection(suffixes) else _csv_rows
    try:
        with (gzip.open if ".gz" in suffixes else open)(path, "rt", encoding="utf-8-sig") as file:
            yield from read(file, path, columns, on_bad_row or refuse)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path} is a truncated or damaged archive: copy or download it again") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def column_name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().lower())


def _names(cells: Sequence[str], columns: Sequence[tuple[str, ...]]) -> list[str]:
    names = list(map(column_name, cells))
    for spellings in columns:
        present = next((spelling for spelling in spellings if spelling in names), None)
        names = [spellings[0] if name == present else name for name in names]
    return names


def _missing(names: Sequence[str], columns: Sequence[tuple[str, ...]]) -> list[str]:
    return [" or ".join(spellings) for spellings in columns if spellings[0] not in names]


def _csv_rows(file: IO[str], path: Path, columns: Sequence[tuple[str, ...]], bad: BadRow) -> Iterator[dict[str, str]]:
    csv.field_size_limit(MAX_CELL)
    top = list(islice(file, _LINES_ABOVE_HEADER + 1))
    above, separator, names = _header(top, path, columns)
    rows = csv.reader(chain(top[above + 1 :], file), delimiter=separator, strict=True, skipinitialspace=True)
    width = max(place for place, name in enumerate(names, 1) if name)
    try:
        for row in rows:
            cells = list(map(str.strip, row))
            if not any(cells):
                continue
            if len(cells) < width or any(cells[len(names) :]):
                line = above + 1 + rows.line_num
                bad(f"line {line}: the row has {len(cells)} cells and the header has {width}")
                continue
            yield dict(zip(names, cells, strict=False))
    except csv.Error as error:
        line = above + 1 + rows.line_num
        raise InputError(f"{path}, line {line}: truncated, or a quotation mark is out of place ({error})") from error


def _header(top: Sequence[str], path: Path, columns: Sequence[tuple[str, ...]]) -> tuple[int, str, list[str]]:
    """The header's line, separator and names: the first line that has the required columns, past any title."""
    candidates = []
    for number, line in enumerate(top):
        readings = [
            (_names(next(csv.reader([line], delimiter=mark, skipinitialspace=True), []), columns), mark)
            for mark in ",;\t|"
        ]
        names, separator = max(readings, key=lambda reading: sum(map(bool, reading[0])))
        if any(names):
            candidates.append((number, separator, names))
    if not candidates:
        raise InputError(f"{path} is empty")
    number, separator, names = min(candidates, key=lambda candidate: len(_missing(candidate[2], columns)))
    if missing := _missing(names, columns):
        raise InputError(f"{path} has no column {', '.join(missing)}")
    if repeated := [spellings[0] for spellings in columns if names.count(spellings[0]) > 1]:
        raise InputError(f"{path} has two columns named {repeated[0]}")
    return number, separator, names


def _json_rows(file: IO[str], path: Path, columns: Sequence[tuple[str, ...]], bad: BadRow) -> Iterator[dict[str, str]]:
    keys: list[str] = []
    names: list[str] = []
    for number, line in enumerate(file, 1):
        if line.isspace():
            continue
        try:
            row = _JSON.decode(line)
        except (msgspec.DecodeError, RecursionError):
            bad(f"line {number}: not one whole JSON object")
            continue
        if list(row) != keys:
            keys = list(row)
            names = _names(keys, columns)
        if missing := _missing(names, columns):
            bad(f"line {number}: no field {', '.join(missing)}")
            continue
        yield dict(zip(names, map(_as_text, row.values()), strict=True))


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return LIST_SEPARATOR.join(map(_as_text, value))
    return "" if value is None else msgspec.json.encode(value).decode()
