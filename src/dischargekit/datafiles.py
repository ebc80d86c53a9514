"""Rules, lexicons and wordings are data files that a clinician can review."""

import csv
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of every type that is loaded from a data file: a mistyped key is an error."""


def load_yaml(path: Path, shape: type[T]) -> T:
    return msgspec.yaml.decode(path.read_bytes(), type=shape)


def load_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
