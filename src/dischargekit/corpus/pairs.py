"""Reads ready-made pairs: a table of `id`, `source` and `target`, or a folder with one such table a split."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dischargekit.corpus.layouts import walk
from dischargekit.corpus.raw import OLDEST, RawStay, Track, icd, sex_of
from dischargekit.corpus.stay import SPLITS, Split
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table, table_name
from dischargekit.record import Code

_SPLITS: dict[str, Split] = {name: name for name in SPLITS}
_SPLITS |= {"validation": "valid", "val": "valid", "dev": "valid"}
_LABELLED = re.compile(r"icd-?(9|10)[\w-]*: ?([a-z0-9.]+)", re.IGNORECASE)
# The shapes of a diagnosis code (False) and of a procedure code (True) in each version of ICD.
_SHAPES = {
    False: {"9": r"(\d{3}|V\d\d|E[89]\d\d|E0[0-2]\d|E030)\.?\d{0,2}", "10": r"[A-UW-Z]\d\w\.?\w{0,4}|V\d\d\.?\w{4}"},
    True: {"9": r"\d\d\.?\d{1,2}", "10": r"\w{7}"},
}
_SPELLINGS = {
    "patient": ("patient_id", "subject_id"),
    "diagnoses": ("diagnosis_codes", "codes"),
    "procedures": ("procedure_codes",),
    "medicines": ("medications",),
    "sex": ("gender",),
}


def read_pairs(path: Path, document: DocumentKind, track: Track) -> Iterator[RawStay]:
    files = [file for file in walk(path) if table_name(file)] if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path} has no .jsonl or .csv file")
    named = [file for file in files if table_name(file) in _SPLITS] if path.is_dir() else []
    if named and (others := [file.name for file in files if file not in named]):
        raise InputError(f"{path} has a file for each split, and also {others[0]}: move it, or name it after its split")
    for file in files:
        for row in track(read_table(file, ["id", "source", "target"]), file.name):
            if not row["id"]:
                raise InputError(f"{file}: a row has an empty id")
            try:
                yield _stay(row, document, table_name(file) if named else row.get("split"))
            except InputError as error:
                raise InputError(f"{file}, id {row['id']!r}: {error}") from None


def _stay(row: dict[str, str], document: DocumentKind, split: str | None) -> RawStay:
    row = row | {
        name: row[other] for name, others in _SPELLINGS.items() for other in others if other in row and name not in row
    }
    if split and split.lower() not in _SPLITS:
        raise InputError("the split must be train, valid or test")
    return RawStay(
        id=row["id"],
        patient=row.get("patient") or row["id"],
        split=_SPLITS[split.lower()] if split else None,
        notes=[row["source"]],
        given={document: row["target"]},
        diagnoses=_codes(row.get("diagnoses", ""), procedure=False),
        procedures=_codes(row.get("procedures", ""), procedure=True),
        medicines=tuple(_items(row.get("medicines", "").lower(), ";")),
        age=_age(row.get("age", "")),
        sex=sex_of(row.get("sex", "")),
    )


def _age(cell: str) -> float | None:
    if cell.lower() in ("", "na", "n/a", "nan", "null"):
        return None
    with suppress(ValueError):
        if 0 <= (years := float(cell.replace(",", "."))) < math.inf:
            return min(years, OLDEST)
    raise InputError("the age must be a number of years")


def _items(cell: str, separators: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, re.split(f"[{separators}]", cell)))))


def _codes(cell: str, *, procedure: bool) -> tuple[Code, ...]:
    field = "procedures" if procedure else "diagnoses"
    readings = []
    for item in _items(cell.upper(), ";,|"):
        labelled = _LABELLED.fullmatch(item)
        fitting = {version for version, shape in _SHAPES[procedure].items() if re.fullmatch(shape, item)}
        if not (labelled or fitting):
            raise InputError(f'"{field}" must be a list of ICD codes, such as ["I50.23", "icd9:428.0"]')
        readings.append((labelled[2], {labelled[1]}) if labelled else (item, fitting))
    # E871 is a code in both versions: the stay's other codes say which.
    in_use = {version for _, versions in readings if len(versions) == 1 for version in versions}
    codes = []
    for value, versions in readings:
        possible = versions if len(versions) == 1 else in_use
        if len(possible) != 1:
            raise InputError(f'"{field}" has a code that fits ICD-9 and ICD-10: put icd9: or icd10: before it')
        codes.append(icd(value, min(possible), procedure=procedure))
    return tuple(dict.fromkeys(codes))
