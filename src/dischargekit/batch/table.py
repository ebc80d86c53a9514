"""A table's rows as stays. One stay's rows can lie anywhere in it, so they are sorted on disk first."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from dischargekit.batch.jobs import Files, Job, Result, refused, repeated_id
from dischargekit.readers import MOST_FILES
from dischargekit.readers.tables import column_name, read_table
from dischargekit.record import Finding

TEXT = ("text", "note_text", "source", "chart", "note")
ID = ("admission_id", "hadm_id", "encounter_id", "stay_id", "id", "note_id")
PATIENT = ("patient_id", "subject_id", "mrn", "patient")
# Any of these says that a row is one note, not a whole stay.
NOTE = ("note_id", "note_type", "category", "note_time", "note_date", "charttime", "chartdate")
LONGEST_ID = 200
ROWS_UNREAD = Finding(
    "rows_unread", "warning", "Some rows of the table could not be read. They may be notes of this stay."
)
_SCHEMA = """CREATE TABLE rows (number INTEGER PRIMARY KEY, id, patient, label, text);
             CREATE INDEX by_id ON rows (id);
             CREATE TABLE unread (id, place, reason);"""


def table_jobs(path: Path, id_column: str = "", text_column: str = "") -> Iterator[Job | Result]:
    # An unnamed database spills to a file that the system has already unlinked, so nothing is left behind.
    with closing(sqlite3.connect("")) as store:
        store.executescript(_SCHEMA)
        of_notes = _load(store, path, column_name(id_column), column_name(text_column))
        (lost,) = store.execute("SELECT count(*) FROM unread WHERE id = ''").fetchone()
        for id, first in store.execute("SELECT id, min(number) AS first FROM rows GROUP BY id ORDER BY first"):
            if of_notes:
                yield _of_notes(store, id, f"row {first}", (ROWS_UNREAD,) if lost else ())
            else:
                yield from _of_whole_charts(store, id)
        for row in store.execute("SELECT * FROM unread"):
            yield refused(*row)


def _load(store: sqlite3.Connection, path: Path, id_column: str, text_column: str) -> bool:
    """Fill `store`, and say whether the rows are single notes."""
    number, of_notes = 0, False

    def leave_out(reason: object, id: str = "") -> None:
        store.execute("INSERT INTO unread VALUES (?, ?, ?)", (id, f"row {number}", str(reason)))

    def unreadable(reason: str) -> None:
        nonlocal number
        number += 1
        leave_out(reason)

    for row in read_table(path, [text_column or TEXT, *filter(None, [id_column])], unreadable):
        number += 1
        key = id_column or next((name for name in ID if name in row), "")
        id = row[key] if key else f"row-{number}"
        of_notes = of_notes or any(name in row for name in NOTE if name != key)
        if not key and sum(map(bool, row)) > 1:  # one of the others may be the id
            leave_out(f"no column is named {' or '.join(ID)}: name the stay's id with --id-column")
        elif not id:
            leave_out("the row has no id")
        elif len(id) > LONGEST_ID or not id.isprintable():  # it may be chart text in the wrong column
            leave_out(f"the id is not one line of at most {LONGEST_ID} characters")
        elif row.get("iserror", "").lower() in ("1", "1.0", "true"):
            leave_out("the row is marked as an error", id)
        else:
            patient = next((row[name] for name in PATIENT if name in row), "")
            label = ", ".join(row[name] for name in NOTE if row.get(name))
            text = row[text_column or TEXT[0]].rstrip("\0").encode()  # fixed-width exports pad with NULs
            store.execute("INSERT INTO rows VALUES (?, ?, ?, ?, ?)", (number, id, patient, label, text))
    return of_notes


def _of_notes(store: sqlite3.Connection, id: str, place: str, findings: tuple[Finding, ...]) -> Job | Result:
    """The rows with one id, read like the files of one stay's folder."""
    query = "SELECT patient, label, text FROM rows WHERE id = ? AND length(text) ORDER BY number LIMIT ?"
    rows = store.execute(query, (id, MOST_FILES + 1)).fetchall()
    if len(rows) > MOST_FILES:
        return refused(id, place, f"the stay has more than the limit of {MOST_FILES} notes")
    if len({patient for patient, _, _ in rows if patient}) > 1:
        return refused(id, place, "the rows with this id name different patients: a stay is one patient's")
    notes = enumerate(dict.fromkeys((label, text) for _, label, text in rows), 1)
    files = {f"note {number} ({label})".removesuffix(" ()"): text for number, (label, text) in notes}
    return Job(id, place, Files(files, findings, keep_id=True))


def _of_whole_charts(store: sqlite3.Connection, id: str) -> Iterator[Job | Result]:
    """Nothing says that rows with one id are one patient's, so they are never joined."""
    query = """SELECT number, text, min(number) OVER (PARTITION BY patient, text) FROM rows
               WHERE id = ? ORDER BY number"""
    (charts,) = store.execute("SELECT count(DISTINCT text) FROM rows WHERE id = ?", [id]).fetchone()
    findings = (repeated_id(id),) if charts > 1 else ()
    for number, text, original in store.execute(query, [id]):
        if number == original:
            yield Job(id, f"row {number}", Files({"text": text}, findings, keep_id=True))
        else:
            yield refused(id, f"row {number}", f"the row is a copy of row {original}")
