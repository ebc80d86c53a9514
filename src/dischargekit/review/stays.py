"""Stays in the database. A save names the version that it builds on, so no one's change is overwritten."""

import time
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, func, select

from dischargekit.draft import Signature
from dischargekit.record import Record
from dischargekit.render.layout import printable
from dischargekit.review import audit
from dischargekit.review.database import Database
from dischargekit.review.edits import Edits
from dischargekit.review.errors import Conflict, NotFound
from dischargekit.review.questions import Question, forget_charts
from dischargekit.review.tables import contents, signatures, stays
from dischargekit.review.worded import Worded

State = Literal["drafting", "failed", "open", "signed"]
PAGE = 50
SEARCH_WORDS = 8


class Override(Struct, frozen=True):
    clinician: str
    reason: str


class Review(Struct, frozen=True):
    edits: Edits = {}
    questions: tuple[Question, ...] = ()
    raised: tuple[str, ...] = ()  # the kinds of the first draft's findings, before anyone put them right
    overrides: dict[str, Override] = {}  # by the question's key
    signature: Signature | None = None
    reopened: bool = False  # it was signed once, and has changed since
    error: str = ""  # why drafting failed

    @property
    def blocking(self) -> list[Question]:
        return [q for q in self.questions if q.finding.severity == "blocking" and q.key not in self.overrides]


class Stay(Struct, frozen=True):
    """While a stay is drafting or has failed, `draft` is that of an earlier chart, or None."""

    id: int
    version: int
    state: State
    updated: float
    updated_by: str
    record: Record
    draft: Worded | None = None
    review: Review = Review()


class Signed(Struct, frozen=True):
    """What a clinician put their name to. Signed documents are printed from this alone."""

    signature: Signature
    username: str
    chart: str  # SHA-256 of the stored chart
    words: Worded
    overridden: tuple[tuple[Question, Override], ...]


_LOAD = select(stays, contents).join(contents).where(stays.c.id == bindparam("stay"))
_COUNTS = select(stays.c.state, func.count()).group_by(stays.c.state)
_UPDATE = stays.update().where(stays.c.id == bindparam("stay"), stays.c.version == bindparam("expected"))
_UPDATE_CONTENTS = contents.update().where(contents.c.stay_id == bindparam("stay"))


def _folded(text: str) -> str:
    """Without case or accents, so that "munoz" finds Muñoz in either database."""
    return "".join(c for c in unicodedata.normalize("NFKD", printable(text).casefold()) if not unicodedata.combining(c))


def _listing(stay: Stay) -> dict[str, Any]:
    patient = stay.draft.patient if stay.draft else stay.record.patient
    shown = {
        "admission_id": stay.record.admission_id,
        "patient": patient.name,
        "record_number": patient.id,
        "diagnosis": stay.draft.diagnosis if stay.draft else "",
    }
    shown = {column: printable(text)[:200] for column, text in shown.items()}
    changing = {"version": stay.version, "state": stay.state, "updated": stay.updated, "updated_by": stay.updated_by}
    return shown | changing | {"search": _folded(" ".join(shown.values())), "blocking": len(stay.review.blocking)}


def _contents(stay: Stay, before: Stay | None = None) -> dict[str, bytes]:
    parts = {"chart": "record", "draft": "draft", "review": "review"}
    return {
        column: msgspec.json.encode(getattr(stay, field))
        for column, field in parts.items()
        if not before or field == "review" or getattr(stay, field) is not getattr(before, field)
    }


def insert(connection: Connection, stay: Stay) -> Stay:
    stay_id = connection.execute(stays.insert().returning(stays.c.id), _listing(stay)).scalar_one()
    connection.execute(contents.insert(), {"stay_id": stay_id} | _contents(stay))
    return replace(stay, id=stay_id)


def update(connection: Connection, before: Stay, after: Stay, by: str) -> Stay:
    after = replace(after, version=before.version + 1, updated=time.time(), updated_by=by)
    if not connection.execute(_UPDATE, {"stay": before.id, "expected": before.version} | _listing(after)).rowcount:
        raise Conflict("someone else has just changed this stay")
    connection.execute(_UPDATE_CONTENTS, {"stay": before.id} | _contents(after, before))
    return after


def load(database: Database, stay_id: int) -> Stay:
    with database.read() as connection:
        row = connection.execute(_LOAD, {"stay": stay_id}).first()
    if not row:
        raise NotFound("there is no such stay")
    record = msgspec.json.decode(row.chart, type=Record)
    draft = msgspec.json.decode(row.draft, type=Worded | None)
    review = msgspec.json.decode(row.review, type=Review)
    return Stay(row.id, row.version, row.state, row.updated, row.updated_by, record, draft, review)


def chart_digest(connection: Connection, stay_id: int) -> str:
    return sha256(connection.scalar(select(contents.c.chart).filter_by(stay_id=stay_id)) or b"").hexdigest()


def signed(database: Database, stay: Stay) -> Signed | None:
    """The signature that holds for this version of the stay, if one does."""
    if stay.state != "signed":
        return None
    latest = select(signatures.c.signed).filter_by(stay_id=stay.id).order_by(signatures.c.id.desc()).limit(1)
    with database.read() as connection:
        stored, chart = connection.scalar(latest), chart_digest(connection, stay.id)
    found = msgspec.json.decode(stored, type=Signed) if stored else None
    return found if found and found.chart == chart else None


def search(
    database: Database, words: str = "", state: State | None = None, before: int | None = None
) -> Sequence[Row[Any]]:
    """A page of the worklist, the newest first."""
    query = select(stays).order_by(stays.c.id.desc()).limit(PAGE)
    for word in _folded(words).replace(",", " ").split()[:SEARCH_WORDS]:
        query = query.where(stays.c.search.contains(word, autoescape=True))
    if state:
        query = query.where(stays.c.state == state)
    if before:
        query = query.where(stays.c.id < before)
    with database.read() as connection:
        return connection.execute(query).all()


def counts(database: Database) -> dict[str, int]:
    with database.read() as connection:
        return {state: count for state, count in connection.execute(_COUNTS)}  # noqa: C416


def in_state(database: Database, state: State) -> Sequence[int]:
    """The oldest first."""
    with database.read() as connection:
        return connection.scalars(select(stays.c.id).filter_by(state=state).order_by(stays.c.id)).all()


def delete(database: Database, actor: str, stay_id: int) -> None:
    with database.write() as connection:
        if not connection.execute(stays.delete().filter_by(id=stay_id)).rowcount:
            raise NotFound("there is no such stay")
        audit.log(connection, actor, "delete", stay_id)
    database.forget_deleted()
    forget_charts()
