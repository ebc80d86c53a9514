"""The two ways in which a chart changes during review: a clinician's order about a medicine, and a new note."""

from itertools import count
from pathlib import PurePath
from typing import Literal

from msgspec.structs import replace

from dischargekit.clinical.medicines import parse_directions
from dischargekit.errors import InputError
from dischargekit.readers import LARGEST_FILE, read_files
from dischargekit.readers.folder import merged
from dischargekit.record import Entry, Finding, Record
from dischargekit.render.layout import printable
from dischargekit.review.edits import medicines_in
from dischargekit.review.questions import facts_of

Decision = Literal["continue", "change", "pause", "stop"]
STATUSES: dict[Decision, Literal["active", "paused", "stopped"]] = {
    "continue": "active",
    "change": "active",
    "pause": "paused",
    "stop": "stopped",
}
FILE, LATER_NOTE = "Amendments", "note_after_amendment"
LONGEST_ORDER = 500


def amended(record: Record, medicine: str, decision: Decision, directions: str, clinician: str) -> Record:
    """To continue is to take it as before. `directions` say how to take it, or until when it is paused."""
    medicine, directions = printable(medicine), printable(directions) if decision in ("change", "pause") else ""
    if not medicine:
        raise InputError("name the medicine")
    if len(text := f"{medicine} {directions}".strip()) > LONGEST_ORDER:
        raise InputError(f"an order holds up to {LONGEST_ORDER} characters")
    said = parse_directions(directions)
    # An order with none of these would be read as "take it as at home".
    if decision == "change" and not (said.dosed or said.strength or said.timed or said.as_needed):
        raise InputError("give the whole order: the dose, the route and how often")
    number = 1 + sum(entry.section == "amendment" for entry in record.entries)
    entry = Entry("amendment", text, FILE, f"order {number}", STATUSES[decision], author=clinician)
    named = medicines_in(medicine)
    findings = tuple(f for f in record.findings if not (f.kind == LATER_NOTE and medicines_in(f.medicine) & named))
    record = replace(record, entries=(*record.entries, entry), findings=findings)
    found = facts_of(record).medicines
    cited = (source for listed in (*found.medicines, *found.avoid, *found.unnamed) for source in listed.evidence)
    if not any((source.note, source.path) == (FILE, entry.path) for source in cited):
        raise InputError("that could not be read as an order for a medicine: check the name and the directions")
    return record


def unused_name(name: str, taken: set[str]) -> str:
    """Sources name their file, so no two may share a name."""
    path = PurePath(printable(name)[-200:] or "note.txt")
    names = (path.name if number == 1 else f"{path.stem} ({number}){path.suffix}" for number in count(1))
    return next(name for name in names if name not in taken)


def _texts(record: Record) -> list[str]:
    return [note.text for note in record.notes] + [entry.text for entry in record.entries]


def size_of(record: Record) -> int:
    return sum(map(len, _texts(record)))


def with_files(record: Record, files: dict[str, bytes]) -> Record:
    taken = {FILE, *(note.name for note in record.notes), *(entry.file for entry in record.entries)}
    renamed: dict[str, bytes] = {}
    for name, data in files.items():
        renamed[unused_name(name, taken | set(renamed))] = data
    added = read_files(renamed, record.admission_id)
    whole = merged("the stay, with what you added,", [record, added])
    if size_of(whole) > LARGEST_FILE:
        raise InputError(f"the stay would be larger than the limit of {LARGEST_FILE // 1_000_000} MB")
    return replace(whole, findings=(*whole.findings, *_overruled(record, added)))


def _overruled(record: Record, added: Record) -> list[Finding]:
    """An amendment overrides the whole chart, even a later note. Someone must see that."""
    written = set().union(*map(medicines_in, _texts(added)))
    name = added.notes[0].name if added.notes else added.entries[0].file
    findings = []
    for medicine in facts_of(record).medicines.medicines:
        orders = tuple(source for source in medicine.evidence if source.note == FILE)
        if orders and medicines_in(medicine.name) & written:
            message = (
                f"{name} names {medicine.name}, and was added after your amendment, which the sheet still follows."
            )
            findings.append(Finding(LATER_NOTE, "blocking", message, orders, medicine.name))
    return findings
