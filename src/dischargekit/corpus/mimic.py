"""Joins the tables of a MIMIC layout into stays. Each table is read once, and its texts wait on disk."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from dischargekit.corpus.layouts import Layout, find_tables, walk
from dischargekit.corpus.raw import OLDEST, RawStay, Track, icd, sex_of, whole
from dischargekit.corpus.spool import Place, Spool
from dischargekit.corpus.stay import DOCUMENTS, Split
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table
from dischargekit.record import Code

T = TypeVar("T")
Row = dict[str, str]
_ADDENDA = {"addendum", "ad", "ar"}


class _Note(NamedTuple):
    time: datetime
    order: int
    is_addendum: bool
    place: Place


def read_mimic(
    folder: Path, layout: Layout, spool: Spool, track: Track, left_out: Counter[str], *, keep_errors: bool
) -> Iterator[RawStay]:
    """`left_out` counts the notes that belong to no stay's input."""
    parts: dict[Path, Split | None] = {folder: None}
    if layout.folders:
        parts = {
            path: split
            for path in (folder.absolute(), *walk(folder))
            if (split := layout.folders.get(path.name.lower()))
        }
        if not parts:
            raise InputError(f"{folder} has none of the folders {', '.join(layout.folders)}")
    joins = [(_Join(part, layout, spool, track, left_out), split) for part, split in parts.items()]
    for join, split in joins:
        yield from join.stays(split, keep_errors)


class _Join:
    def __init__(self, folder: Path, layout: Layout, spool: Spool, track: Track, left_out: Counter[str]) -> None:
        self._layout, self._spool, self._track, self._left_out = layout, spool, track, left_out
        self._paths = find_tables(folder, layout)
        self._stays: dict[str, RawStay] = {}
        for role, path in self._paths.items():  # a missing column is named now, not after the notes have been read
            next(read_table(path, list(layout.tables[role].columns.values())), None)

    def stays(self, split: Split | None, keep_errors: bool) -> Iterator[RawStay]:
        notes = self._read_notes(split, keep_errors)
        radiology = self._latest_radiology()
        given = {
            stay.id: self._spool.put({name: row[name] for name in DOCUMENTS}) for stay, row in self._of_stays("targets")
        }
        self._read_people()
        self._read_codes()
        self._read_medicines()
        for id_ in self._track(list(self._stays), "stays"):
            stay = self._stays.pop(id_)
            stay.notes = [self._spool.get(note.place, str) for note in self._final(notes.pop(id_, []))]
            if id_ in radiology:
                stay.radiology = self._spool.get(radiology[id_].place, str)
            if "targets" in self._paths:
                stay.given = self._spool.get(given[id_], dict[DocumentKind, str]) if id_ in given else {}
            yield stay

    def _rows(self, role: str) -> Iterator[Row]:
        if path := self._paths.get(role):
            columns = self._layout.tables[role].columns.items()
            for row in self._track(read_table(path, [theirs for _, theirs in columns]), path.name):
                yield {ours: row[theirs] for ours, theirs in columns}

    def _of_stays(self, role: str) -> Iterator[tuple[RawStay, Row]]:
        return ((stay, row) for row in self._rows(role) if (stay := self._stays.get(whole(row["stay"]))))

    def _value(self, role: str, row: Row, name: str, parse: Callable[[str], T], expected: str) -> T:
        try:
            return parse(row[name])
        except (ValueError, KeyError):
            column = self._layout.tables[role].columns[name]
            raise InputError(f"{self._paths[role]}: the column {column} has a value that is not {expected}") from None

    def _time(self, role: str, row: Row, name: str) -> datetime:
        return self._value(role, row, name, datetime.fromisoformat, "a date such as 2150-01-31").replace(tzinfo=None)

    def _number(self, role: str, row: Row, name: str) -> int:
        return self._value(role, row, name, lambda text: int(whole(text) or 0), "a whole number")

    def _read_notes(self, split: Split | None, keep_errors: bool) -> dict[str, list[_Note]]:
        notes = defaultdict(list)
        for row in self._rows("notes"):
            if row.get("category", "discharge summary").lower() != "discharge summary":
                continue
            id_, patient = whole(row["stay"]), whole(row["patient"])
            if not (id_ and patient):
                self._left_out["no admission or patient id"] += 1
                continue
            if self._stays.setdefault(id_, RawStay(id=id_, patient=patient, split=split)).patient != patient:
                raise InputError(f"{self._paths['notes']}: the admission {id_} has notes of two patients")
            if "error" in row and self._number("notes", row, "error") and not keep_errors:
                self._left_out["flagged as an error"] += 1
                continue
            time, order = self._time("notes", row, "time"), self._number("notes", row, "order")
            notes[id_].append(_Note(time, order, row["type"].lower() in _ADDENDA, self._spool.put(row["text"])))
        return notes

    def _final(self, notes: list[_Note]) -> list[_Note]:
        reports = sorted(note for note in notes if not note.is_addendum)
        self._left_out["replaced by a later report"] += len(reports[:-1])
        return reports[-1:] + sorted(note for note in notes if note.is_addendum)

    def _latest_radiology(self) -> dict[str, _Note]:
        latest: dict[str, _Note] = {}
        for stay, row in self._of_stays("radiology"):
            time = self._time("radiology", row, "time")
            if row["type"].lower() not in _ADDENDA and (stay.id not in latest or time >= latest[stay.id].time):
                latest[stay.id] = _Note(time, 0, False, self._spool.put(row["text"]))
        return latest

    def _read_people(self) -> None:
        patients = {whole(row["patient"]): row for row in self._rows("patients")}
        for stay, row in self._of_stays("admissions"):
            stay.died = bool(self._number("admissions", row, "died"))
            if patient := patients.get(stay.patient):
                stay.sex = sex_of(patient["sex"])
                stay.age = self._age(patient, self._time("admissions", row, "admitted"))

    def _age(self, patient: Row, admitted: datetime) -> float | None:
        if patient.get("born"):
            born = self._time("patients", patient, "born")
            years = admitted.year - born.year - ((admitted.month, admitted.day) < (born.month, born.day))
        elif patient.get("anchor_age") and patient.get("anchor_year"):
            years = self._number("patients", patient, "anchor_age")
            years += admitted.year - self._number("patients", patient, "anchor_year")
        else:
            return None
        return min(float(years), OLDEST)

    def _read_codes(self) -> None:
        visits = {}
        for stay, row in self._of_stays("visits"):
            visits[whole(row["visit"])] = stay.id
            stay.sex = sex_of(row["sex"])
        for id_, codes in self._codes("diagnoses", visits):
            self._stays[id_].diagnoses = codes
        for id_, codes in self._codes("procedures", visits):
            self._stays[id_].procedures = codes

    def _codes(self, role: str, visits: Mapping[str, str]) -> Iterator[tuple[str, tuple[Code, ...]]]:
        ranks: dict[str, dict[Code, int]] = defaultdict(dict)
        for row in self._rows(role):
            id_ = visits.get(whole(row["visit"]), "") if "visit" in row else whole(row["stay"])
            if id_ in self._stays and row["code"]:
                version = self._value(role, row, "version", _icd_version, "9 or 10") if "version" in row else "9"
                code = icd(row["code"], version, procedure=role == "procedures")
                rank = self._number(role, row, "rank")
                ranks[id_][code] = min(rank, ranks[id_].get(code, rank))
        for id_, ranked in ranks.items():
            yield id_, tuple(sorted(ranked, key=ranked.__getitem__))

    def _read_medicines(self) -> None:
        for stay, row in self._of_stays("medicines"):
            name = sys.intern(" ".join(row["drug"].lower().split()))
            if name and name not in stay.medicines:
                stay.medicines += (name,)


def _icd_version(text: str) -> str:
    return {"9": "9", "10": "10"}[whole(text)]
