"""Several files' Records as one stay, provided that they are one patient's."""

import re
from functools import cache
from itertools import combinations, starmap
from typing import NamedTuple

from msgspec.structs import asdict

from dischargekit.datafiles import load_yaml
from dischargekit.errors import InputError
from dischargekit.readers.structure import written_days
from dischargekit.readers.text import is_marked_as_an_error
from dischargekit.record import Finding, Note, Patient, Record
from dischargekit.wording.phrasebook import DATA

TITLES = {"mr", "mrs", "ms", "miss", "dr", "jr", "sr", "baby", "boy", "girl"}


def merged(name: str, records: list[Record], check: bool = True) -> Record:
    """`name` is for messages. The result has the stay's own id if a file gives one."""
    causes = [_why_left_out(record) for record in records]
    kept = [record for record, cause in zip(records, causes, strict=True) if not cause]
    if not kept:
        raise InputError(f"{name}: every note {causes[0]}")
    kept.sort(key=lambda record: not (record.entries or record.admission_id))  # coded identity is the surest
    patients = list(dict.fromkeys(record.patient for record in kept))
    pairs = combinations(map(_Identity.of, patients), 2) if check else ()
    if cause := next(filter(None, starmap(_difference, pairs)), ""):
        raise InputError(f"{name} holds notes with different {cause}: a stay is one patient's")
    findings = [finding for record in kept for finding in record.findings]
    findings += [
        Finding("note_left_out", "info", f"{record.notes[0].name} {cause} and was left out.")
        for record, cause in zip(records, causes, strict=True)
        if cause
    ]
    stay_ids = list(dict.fromkeys(record.admission_id for record in kept if record.admission_id))
    if len(stay_ids) > 1:
        message = (
            f"The files give different ids for the stay ({', '.join(stay_ids)}). Confirm that they are of one stay."
        )
        findings.append(Finding("several_stays", "blocking", message))
    known = {name: value for each in patients[::-1] for name, value in asdict(each).items() if value not in ("", None)}
    return Record(
        stay_ids[0] if stay_ids else "",
        _oldest_first([note for record in kept for note in record.notes]),
        tuple(entry for record in kept for entry in record.entries),
        Patient(**known),
        next((record.outcome for record in kept if record.outcome != "unknown"), "unknown"),
        tuple(findings),
    )


def _why_left_out(record: Record) -> str:
    if len(record.notes) != 1 or record.entries or record.admission_id:
        return ""
    if is_marked_as_an_error(record.notes[0]):
        return "is marked as an error"
    # A sheet saved beside its chart must not become the source of the next one.
    opening = " ".join(record.notes[0].text[:1000].split())
    return "is an unsigned draft by dischargekit" if any(mark in opening for mark in _draft_marks()) else ""


@cache
def _draft_marks() -> list[str]:
    return [load_yaml(file, dict[str, str])["draft"] for file in DATA.glob("*/page.yaml")]


class _Identity(NamedTuple):
    """A patient's details without the differences that spelling makes."""

    births: set[tuple[int, ...]]
    names: set[str]
    number: str

    @classmethod
    def of(cls, patient: Patient) -> "_Identity":
        # A typed date may leave out its century, and put the day before the month.
        births = {(day.year % 100, *sorted((day.month, day.day))) for day in written_days(patient.birth_date)}
        names = set(re.findall(r"[^\W\d_]{2,}", patient.name.casefold())) - TITLES
        return cls(births, names, re.sub(r"\W", "", patient.id.upper()).lstrip("0"))


def _difference(one: _Identity, other: _Identity) -> str:
    """What shows two patients to be different. A name is spelled in many ways, so it counts last."""
    has_births, shared = bool(one.births and other.births), len(one.names & other.names)
    if has_births and not one.births & other.births:
        return "birth dates"
    if one.number and other.number:
        is_vouched_for = has_births and shared >= 2  # two systems number one patient differently
        return "" if one.number == other.number or is_vouched_for else "record numbers"
    return "names" if min(len(one.names), len(other.names)) >= 2 and shared < (1 if has_births else 2) else ""


def _oldest_first(notes: list[Note]) -> tuple[Note, ...]:
    """By date, then by time where both notes have one. An undated note stays behind the one before it by name."""
    times, last = [], next((note.time for note in notes if note.time), None)
    for note in notes:
        is_only_a_date = (
            note.time and last and note.time.date() == last.date() and not (note.time.hour or note.time.minute)
        )
        last = last if is_only_a_date else note.time or last
        times.append(last.timestamp() if last else 0)
    return tuple(note for _, note in sorted(zip(times, notes, strict=True), key=lambda pair: pair[0]))
