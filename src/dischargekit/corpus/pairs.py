"""Reads ready-made pairs: a table of `id`, `source` and `target`, or a folder with one such table a split."""

import re
from collections.abc import Iterator
from pathlib import Path

from dischargekit.corpus.layouts import walk
from dischargekit.corpus.raw import OLDEST, RawStay, Track, icd, sex_of
from dischargekit.corpus.stay import Split
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table, table_name
from dischargekit.record import Code

_SPLITS: dict[str, Split] = {"train": "train", "test": "test"} | dict.fromkeys(
    ["valid", "validation", "val", "dev"], "valid"
)
_LABELLED = re.compile(r"icd-?(9|10)[\w-]*: ?([a-z0-9.]+)", re.IGNORECASE)
# The shapes of a diagnosis code (False) and of a procedure code (True) in each version of ICD.
_SHAPES = {
    False: {
        "9": r"(\d{3}|V\d\d|E\d{3})\.?\d{0,2}",
        "10": r"(?!E[89]\d\d|E0[0-3]\d\.)[A-UW-Z]\d\w\.?\w{0,4}|V\d\d\.?\w{4}",
    },
    True: {"9": r"\d\d\.?\d{1,2}", "10": r"\w{7}"},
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
    if split and split.lower() not in _SPLITS:
        raise InputError("the split must be train, valid or test")
    if (age := row.get("age")) and not re.fullmatch(r"\d+([.,]\d+)?", age):
        raise InputError("the age must be a number of years")
    return RawStay(
        id=row["id"],
        patient=row.get("patient") or row.get("patient_id") or row.get("subject_id") or row["id"],
        split=_SPLITS[split.lower()] if split else None,
        notes=[row["source"]],
        given={document: row["target"]},
        diagnoses=_codes(row.get("diagnoses", ""), procedure=False),
        procedures=_codes(row.get("procedures", ""), procedure=True),
        medicines=tuple(_items(row.get("medicines", "").lower(), ";")),
        age=min(float(age.replace(",", ".")), OLDEST) if age else None,
        sex=sex_of(row.get("sex", "")),
    )


def _items(cell: str, separators: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, re.split(f"[{separators}]", cell)))))


def _codes(cell: str, *, procedure: bool) -> tuple[Code, ...]:
    codes = []
    for item in _items(cell.upper(), ";,|"):
        if labelled := _LABELLED.fullmatch(item):
            codes.append(icd(labelled[2], labelled[1], procedure=procedure))
            continue
        versions = [version for version, shape in _SHAPES[procedure].items() if re.fullmatch(shape, item)]
        if not versions:
            field = "procedures" if procedure else "diagnoses"
            raise InputError(f'"{field}" holds something that is not an ICD code, such as I50.23 or icd9:428.0')
        # Undotted E119 fits both. ICD-9 has no such code: its E codes are E000 to E030 and E800 to E999.
        codes.append(icd(item, versions[-1], procedure=procedure))
    return tuple(codes)
