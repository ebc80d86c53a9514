"""The output folder. A shard is done once its drafts and then its receipt are in place, each by one rename."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct
from msgspec.structs import replace

from dischargekit.batch.jobs import Result, repeated_id
from dischargekit.errors import InputError
from dischargekit.knowledge.folders import read_manifest
from dischargekit.render.json import finding_to_json, json_line

VERSION = 1  # of the folder, and of how stays are dealt into shards
MANIFEST, RECEIPTS, LOCK, UNFINISHED = "batch.json", "receipts", ".lock", ".unfinished"
FAILURES = "failures.ndjson"  # `evaluate` reads every *.jsonl


class _Manifest(Struct, frozen=True):
    version: int
    made_from: dict[str, str]


class _Receipt(Struct, frozen=True):
    size: int  # of the drafts, in bytes
    results: list[Result]  # without their lines


class Totals(Struct):
    drafted: int = 0
    kept: int = 0  # of those drafted, by an earlier run
    failed: int = 0
    to_retry: int = 0  # of those that failed, through no fault of their own
    first_reason: str = ""


class Output:
    def __init__(self, folder: Path, ids: sqlite3.Connection) -> None:
        self.folder, self._ids = folder, ids
        self.totals = Totals()
        ids.execute("CREATE TABLE taken (id TEXT PRIMARY KEY, repeats INTEGER DEFAULT 1) WITHOUT ROWID")
        for number in sorted(int(file.stem) for file in (folder / RECEIPTS).glob("[0-9]*.json")):
            drafted = [(result.id,) for result in self.earlier(number) or () if not result.fault]
            ids.executemany("INSERT OR IGNORE INTO taken (id) VALUES (?)", drafted)

    def _drafts(self, number: int) -> Path:
        return self.folder / f"drafts-{number:06}.jsonl"

    def _receipt(self, number: int) -> Path:
        return self.folder / RECEIPTS / f"{number:06}.json"

    def earlier(self, number: int) -> list[Result] | None:
        """What became of a shard's stays, without their lines. None unless the shard is there and whole."""
        with suppress(FileNotFoundError, msgspec.DecodeError):
            receipt = msgspec.json.decode(self._receipt(number).read_bytes(), type=_Receipt)
            if receipt.size == self._drafts(number).stat().st_size:
                return receipt.results
        return None

    def add(self, number: int, results: list[Result]) -> None:
        """Shards come in order. A result with neither a line nor a fault keeps the line that it has on disk."""
        kept = sum(not (result.line or result.fault) for result in results)
        if results != self.earlier(number):
            old = iter(self._drafts(number).read_bytes().splitlines(keepends=True) if kept else ())
            results = [self._with_own_id(result) if result.line else result for result in results]
            lines = [result.line or next(old) for result in results if not result.fault]
            receipt = _Receipt(sum(map(len, lines)), [replace(result, line=b"") for result in results])
            _put(self._drafts(number), lines, self.folder)
            _put(self._receipt(number), [msgspec.json.encode(receipt)], self.folder)
        failures = [result for result in results if result.fault]
        self.totals.drafted += len(results) - len(failures)
        self.totals.kept += kept
        self.totals.failed += len(failures)
        self.totals.to_retry += sum(result.fault != "input" for result in failures)
        self.totals.first_reason = self.totals.first_reason or next((result.reason for result in failures), "")

    def _with_own_id(self, result: Result) -> Result:
        """A later stay with an id that is taken becomes ID~2, so that neither is lost or mistaken for the other."""
        id, repeats = result.id, 0
        while not self._ids.execute("INSERT OR IGNORE INTO taken (id) VALUES (?)", [id]).rowcount:
            self._ids.execute("UPDATE taken SET repeats = repeats + 1 WHERE id = ?", [result.id])
            (repeats,) = self._ids.execute("SELECT repeats FROM taken WHERE id = ?", [result.id]).fetchone()
            id = f"{result.id}~{repeats}"
        if not repeats:
            return result
        fields = msgspec.json.decode(result.line) | {"admission_id": id}
        finding = finding_to_json(repeated_id(result.id))
        if not any(other["kind"] == finding["kind"] for other in fields.get("findings", ())):
            fields["findings"] = [finding, *fields.get("findings", ())]
        return replace(result, id=id, line=json_line(fields))

    def list_failures(self) -> None:
        def lines() -> Iterator[bytes]:
            for number in count(1):
                if (results := self.earlier(number)) is None:
                    return
                for result in (result for result in results if result.fault):
                    yield json_line({"admission_id": result.id, "place": result.place, "reason": result.reason})

        _put(self.folder / FAILURES, lines(), self.folder)


def _put(file: Path, lines: Iterable[bytes], folder: Path) -> None:
    (folder / UNFINISHED).touch(0o600)  # a folder that was there already may be open to others
    with (folder / UNFINISHED).open("wb") as stream:
        stream.writelines(lines)
        stream.flush()
        os.fsync(stream.fileno())
    (folder / UNFINISHED).replace(file)


@contextmanager
def open_output(folder: Path, made_from: dict[str, str]) -> Iterator[Output]:
    """`folder` must be new, empty, or an earlier run's with the same `made_from`."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    names = {file.name for file in folder.iterdir()} - {LOCK, UNFINISHED}
    if names and MANIFEST not in names:
        raise InputError(f"{folder} holds files that are not a batch's: choose a new or empty folder")
    try:
        lock = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"another batch is writing to {folder}") from None
    with lock, closing(sqlite3.connect("")) as ids:
        if (folder / MANIFEST).exists():
            _clear_or_refuse(folder, made_from)
        _put(folder / MANIFEST, [msgspec.json.format(msgspec.json.encode(_Manifest(VERSION, made_from)))], folder)
        (folder / RECEIPTS).mkdir(exist_ok=True)
        output = Output(folder, ids)
        try:
            yield output
        finally:
            output.list_failures()


def _clear_or_refuse(folder: Path, made_from: dict[str, str]) -> None:
    earlier = read_manifest(folder / MANIFEST, _Manifest, VERSION, "batch", "choose another --out").made_from
    changed = [name for name, value in made_from.items() if earlier.get(name) != value]
    if not changed:
        return
    shards = list(folder.glob("drafts-*.jsonl"))
    if any(shard.stat().st_size for shard in shards):
        raise InputError(f"{folder} holds drafts made with another {changed[0]}: choose another --out, or delete it")
    # The earlier run drafted nothing, as after a mistyped option, so there is nothing to mix with.
    for shard in shards:
        shard.unlink()
    with suppress(FileNotFoundError):
        shutil.rmtree(folder / RECEIPTS)
