"""A stay as a layout's files have it, before its targets are cut out."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from msgspec import Struct

from dischargekit.corpus.stay import Split
from dischargekit.draft import DocumentKind
from dischargekit.record import Code, Sex

Track = Callable[[Iterable[Any], str], Iterable[Any]]  # shows progress through items, under a name
OLDEST = 90.0


class RawStay(Struct, kw_only=True):
    id: str
    patient: str
    split: Split | None = None  # where the files give one
    notes: list[str] = []  # the final report, then its addenda; none if all were flagged as errors
    radiology: str = ""
    given: dict[DocumentKind, str] | None = None  # targets that the files hold apart from the notes
    diagnoses: tuple[Code, ...] = ()
    procedures: tuple[Code, ...] = ()
    medicines: tuple[str, ...] = ()
    age: float | None = None
    sex: Sex | None = None
    died: bool = False


def sex_of(text: str) -> Sex | None:
    spellings: dict[str, Sex] = {"f": "female", "female": "female", "m": "male", "male": "male"}
    return spellings.get(text.lower())


def whole(text: str) -> str:
    """pandas saves a column of whole numbers that has gaps as 142345.0."""
    return text.removesuffix(".0")


@cache
def icd(value: str, version: str, *, procedure: bool) -> Code:
    """`version` is "9" or "10"."""
    value = value.replace(".", "").upper()
    if version == "9":
        return Code("icd9-procedure" if procedure else "icd9", value)
    return Code("icd10-procedure" if procedure else "icd10", value)
