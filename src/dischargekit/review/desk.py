"""All that a person can do to a stay. Each change is saved, with its audit entry, before it is acknowledged."""

import secrets
import time
from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from dischargekit.draft import Signature
from dischargekit.errors import InputError
from dischargekit.record import Record
from dischargekit.render import Options, render
from dischargekit.render.layout import printable
from dischargekit.review import amendments, audit, edits, stays
from dischargekit.review.accounts import Account
from dischargekit.review.database import Database
from dischargekit.review.drafting import Drafting
from dischargekit.review.errors import Conflict, Forbidden, NotFound
from dischargekit.review.stays import Override, Signed, Stay
from dischargekit.review.tables import signatures
from dischargekit.review.worded import Worded, as_draft

LONGEST_REASON = 500


def _require_a_clinician(who: Account) -> None:
    if not who.has("clinician"):
        raise Forbidden("only a clinician may do this")


def _current_draft(stay: Stay) -> Worded:
    if not stay.draft or stay.state not in ("open", "signed"):
        raise Conflict("this stay has no draft of its current chart yet")
    return stay.draft


def share_edited(draft: Worded, signed: Worded) -> float:
    """The edit distance in words, over the length of the longer text."""
    before, after = ([word for kind in draft.titles for word in text.text(kind).split()] for text in (draft, signed))
    return Levenshtein.normalized_distance(before, after)


class Desk:
    """`version` is always that of the stay as the person last saw it."""

    def __init__(self, database: Database, drafting: Drafting) -> None:
        self.database, self.drafting = database, drafting

    def admit(self, who: Account, record: Record) -> Stay:
        stay = self.drafting.submit(Stay(0, 1, "drafting", time.time(), who.name, record))
        with self.database.write() as connection:
            stay = stays.insert(connection, stay)
            audit.log(connection, who.username, "upload", stay.id)
        self.drafting.wake()
        return stay

    def view(self, who: Account, stay_id: int) -> Stay:
        stay = stays.load(self.database, stay_id)
        audit.log_access(self.database, who.username, "view", stay_id, f"version {stay.version}")
        return stay

    def add_notes(self, who: Account, stay_id: int, files: dict[str, bytes]) -> Stay:
        stay = stays.load(self.database, stay_id)
        changed = replace(stay, record=amendments.with_files(stay.record, files))
        return self._save(who, stay, self.drafting.submit(changed), "add note")

    def redraft(self, who: Account, stay_id: int, version: int) -> Stay:
        stay = self._as_seen(stay_id, version)
        return self._save(who, stay, self.drafting.submit(stay), "redraft")

    def amend(
        self,
        who: Account,
        stay_id: int,
        version: int,
        medicine: str,
        decision: amendments.Decision,
        directions: str = "",
    ) -> Stay:
        _require_a_clinician(who)
        stay = self._as_seen(stay_id, version)
        record = amendments.amended(stay.record, medicine, decision, directions, who.name)
        # The order takes the place of anything typed into that medicine's own line.
        kept = {
            key: edit
            for key, edit in stay.review.edits.items()
            if (edit.part, edit.medicine) != ("medicines", medicine)
        }
        changed = replace(stay, record=record, review=replace(stay.review, edits=kept))
        return self._save(who, stay, self.drafting.submit(changed), "amend", f"{decision}, {record.entries[-1].path}")

    def edit(self, who: Account, stay_id: int, version: int, line: str, text: str, language: str = "en") -> Stay:
        stay = self._as_seen(stay_id, version)
        edited = edits.write(_current_draft(stay), stay.review.edits, line, language, text, who.name)
        return self._save_edits(who, stay, edited, f"line {line}, {language}")

    def add_line(self, who: Account, stay_id: int, version: int, after: str, text: str, line: str = "") -> Stay:
        stay, line = self._as_seen(stay_id, version), line or secrets.token_hex(6)
        edited = edits.add(_current_draft(stay), stay.review.edits, line, after, text, who.name)
        return self._save_edits(who, stay, edited, f"line {line} added")

    def undo(self, who: Account, stay_id: int, version: int, line: str) -> Stay:
        stay = self._as_seen(stay_id, version)
        edits.line_of(_current_draft(stay), stay.review.edits, line)
        return self._save_edits(who, stay, edits.undo(stay.review.edits, line), f"line {line} undone")

    def override(self, who: Account, stay_id: int, version: int, key: str, reason: str | None) -> Stay:
        """A reason of None takes the override back."""
        _require_a_clinician(who)
        stay = self._as_seen(stay_id, version)
        _current_draft(stay)
        question = next((question for question in stay.review.questions if question.key == key), None)
        if not question:
            raise NotFound("there is no such finding")
        overrides = {other: override for other, override in stay.review.overrides.items() if other != key}
        if reason is not None:
            if not 3 <= len(reason := printable(reason)) <= LONGEST_REASON:
                raise InputError(f"give a reason, in up to {LONGEST_REASON} characters")
            overrides[key] = Override(who.name, reason)
        changed = replace(stay, state="open", review=replace(stay.review, overrides=overrides))
        action = "withdraw override" if reason is None else "override"
        return self._save(who, stay, changed, action, f"{question.finding.kind} {key}")

    def sign(self, who: Account, stay_id: int, version: int) -> Stay:
        _require_a_clinician(who)
        stay = self._as_seen(stay_id, version)
        draft, review = _current_draft(stay), stay.review
        if stay.state == "signed":
            raise Conflict("this stay is already signed")
        if review.blocking:
            raise InputError(f"fix or override each blocking finding first: {len(review.blocking)} left")
        signature = Signature(who.name, datetime.now().astimezone().isoformat(timespec="seconds"))
        words = _as_it_reads(stay)
        overridden = tuple((q, review.overrides[q.key]) for q in review.questions if q.key in review.overrides)
        changed = replace(stay, state="signed", review=replace(review, signature=signature, reopened=False))
        with self.database.write() as connection:
            saved = stays.update(connection, stay, changed, who.name)
            signed = Signed(signature, who.username, stays.chart_digest(connection, stay_id), words, overridden)
            row = {
                "stay_id": stay_id,
                "writer": draft.writer,
                "seconds": saved.updated - (audit.first_seen(connection, who.username, stay_id) or saved.updated),
                "edited": share_edited(draft, words),
                "findings": " ".join(review.raised),
                "signed": (stored := msgspec.json.encode(signed)),
            }
            connection.execute(signatures.insert(), row)
            audit.log(
                connection, who.username, "sign", stay_id, f"version {version}, SHA-256 {sha256(stored).hexdigest()}"
            )
        return saved

    def export(self, who: Account, stay_id: int, format: str, language: str, options: Options) -> bytes:
        stay = stays.load(self.database, stay_id)
        signed = stays.signed(self.database, stay)
        draft = as_draft(signed.words, language, signed.signature) if signed else as_draft(_as_it_reads(stay), language)
        printed = render(draft, format, options)
        what = f"{'signed' if signed else 'draft'} {' and '.join(options.documents)}, {language}, {format}"
        audit.log_access(self.database, who.username, "export", stay_id, f"version {stay.version}, {what}")
        return printed

    def _as_seen(self, stay_id: int, version: int) -> Stay:
        stay = stays.load(self.database, stay_id)
        if stay.version != version:
            raise Conflict(f"{stay.updated_by} has changed this stay since you loaded it")
        return stay

    def _save_edits(self, who: Account, stay: Stay, edited: edits.Edits, detail: str) -> Stay:
        if edited == stay.review.edits:
            return stay
        return self._save(who, stay, self.drafting.checked(stay, edited), "edit", detail)

    def _save(self, who: Account, before: Stay, after: Stay, action: str, detail: str = "") -> Stay:
        """Any change takes the signature away."""
        if before.state == "signed":
            after = replace(after, review=replace(after.review, signature=None, reopened=True))
        with self.database.write() as connection:
            saved = stays.update(connection, before, after, who.name)
            audit.log(connection, who.username, action, saved.id, f"version {saved.version}, {detail}".rstrip(", "))
            if before.state == "signed":
                audit.log(connection, who.username, "reopen", saved.id)
        if saved.state == "drafting":
            self.drafting.wake()
        return saved


def _as_it_reads(stay: Stay) -> Worded:
    words = edits.revised(_current_draft(stay), stay.review.edits)
    return replace(words, findings=tuple(question.finding for question in stay.review.questions))
