"""What signed stays teach: a library, a corpus, and how well each writer does."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import fmean, median

from msgspec import Struct
from sqlalchemy import func, select

from dischargekit.clinical.understand import understand
from dischargekit.errors import InputError
from dischargekit.knowledge.library import PastStay, add_stays
from dischargekit.knowledge.vocabulary import Profile
from dischargekit.record import Record
from dischargekit.review import audit, stays
from dischargekit.review.database import Database
from dischargekit.review.errors import NotFound
from dischargekit.review.stays import Stay
from dischargekit.review.tables import signatures
from dischargekit.review.worded import Worded


class WriterRecord(Struct, frozen=True):
    writer: str
    stays: int
    median_seconds: float
    share_edited: float
    untouched: float  # the share of stays signed with no word changed
    findings: list[tuple[str, int]]  # the commonest kind first


def writers(database: Database) -> list[WriterRecord]:
    """From each stay's first signature."""
    first = select(func.min(signatures.c.id)).group_by(signatures.c.stay_id)
    columns = signatures.c["writer", "seconds", "edited", "findings"]
    query = select(*columns).where(signatures.c.id.in_(first)).order_by(signatures.c.writer)
    with database.read() as connection:
        rows = connection.execute(query).all()
    records = []
    for writer, own in groupby(rows, itemgetter(0)):
        _, seconds, edited, findings = zip(*own, strict=True)
        kinds = Counter(" ".join(findings).split()).most_common()
        untouched = edited.count(0) / len(edited)
        records.append(WriterRecord(writer, len(edited), median(seconds), fmean(edited), untouched, kinds))
    return records


def _signed(database: Database, purpose: str) -> Iterator[tuple[Stay, Worded]]:
    if not (ids := stays.in_state(database, "signed")):
        raise InputError("no stay is signed yet")
    for stay_id in ids:
        with suppress(NotFound):
            stay = stays.load(database, stay_id)
            if signed := stays.signed(database, stay):
                audit.log_access(database, audit.OPERATOR, "export", stay_id, f"version {stay.version}, to a {purpose}")
                yield stay, signed.words


def add_to_library(database: Database, library: Path) -> int:
    """The library reuses a sentence only once it was signed for five patients, told apart by record number."""
    past = [
        PastStay(f"review-{stay.id}", words.patient.id, Profile.of_facts(understand(stay.record)), text)
        for stay, words in _signed(database, "library")
        if (text := words.text("instructions"))
    ]
    add_stays(library, past)
    return len(past)


def export_corpus(database: Database, out: Path) -> int:
    from dischargekit import corpus
    from dischargekit.corpus.targets import Cutter

    cutter = Cutter(("instructions", "course"))

    def source(record: Record) -> str:
        notes = [cutter.cut(note.text).rest() for note in record.notes]
        entries = [
            f"{entry.section.replace('_', ' ').capitalize()}: {entry.text}"
            + ("" if entry.status == "active" else f" ({entry.status})")
            for entry in record.entries
            if entry.text and entry.section not in ("instructions", "course")
        ]
        return "\n\n".join([*notes, *entries])

    def pairs() -> Iterator[corpus.Stay]:
        for stay, words in _signed(database, "corpus"):
            # Stays with no record number may all be one person's, so they share a split.
            yield corpus.Stay(
                id=f"review-{stay.id}",
                patient=words.patient.id,
                split=corpus.split_of(words.patient.id) if words.patient.id else "train",
                source=source(stay.record),
                instructions=words.text("instructions"),
                course=words.text("course"),
                age=words.patient.age,
                sex=words.patient.sex,
                outcome=words.outcome,
            )

    return sum(corpus.write_corpus(out, pairs(), "Documents signed in this site's review app.").counts.values())
