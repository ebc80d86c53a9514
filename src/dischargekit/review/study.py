"""The blinded study of the Re3Writer paper, section 4.3: two raters compare two systems, and a senior rater settles.

A rater deals in "first" and "second" alone. Which is whose stays in the database.
"""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import Connection, Row, func, select

from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.review import audit
from dischargekit.review.accounts import Account
from dischargekit.review.database import Database
from dischargekit.review.errors import Conflict, NotFound
from dischargekit.review.tables import cases, ratings, studies

Choice = Literal["first", "tie", "second"]
Verdict = dict[str, str | bool]  # "win", "tie" or "loss" for the system by aspect; helpful or not by side; "hard"
ASPECTS = ("fluency", "faithfulness", "comprehensiveness")
SIDES = ("system", "baseline")
SAMPLE = 200


class Case(Struct, frozen=True):
    stay: str
    reference: str
    system: str
    baseline: str


class Answers(Struct, frozen=True):
    choices: dict[str, Choice]  # by aspect
    helpful: tuple[bool, bool]  # the first text, the second
    hard: bool = False


class Task(Struct, frozen=True):
    """All that a rater is shown."""

    position: int
    done: int
    total: int
    reference: str
    first: str
    second: str


def sample(
    system: Path, baseline: Path, references: Path, document: DocumentKind, stays: int, split: str, seed: int
) -> list[Case]:
    """From the stays that all three have, in any form that `evaluate` reads."""
    from dischargekit.scoring.inputs import read_texts, text_of

    files = [read_texts(path, split).rows for path in (references, system, baseline)]
    complete = [
        Case(key, *(_evenly_spaced(text_of(rows[key], document) or "") for rows in files))
        for key in sorted(files[0])
        if all(key in rows and text_of(rows[key], document) is not None for rows in files)
    ]
    complete = [case for case in complete if case.reference]
    if len(complete) < stays:
        raise InputError(f"only {len(complete)} stays have {document} in all three inputs: ask for fewer with --stays")
    return random.Random(seed).sample(complete, stays)


def _evenly_spaced(text: str) -> str:
    """A habit of spacing would give a system away."""
    return "\n".join(words for line in text.replace("\0", " ").splitlines() if (words := " ".join(line.split())))


def create(
    database: Database, names: tuple[str, str], sampled: list[Case], raters: list[Account], senior: Account
) -> int:
    """`names` are the system's and the baseline's."""
    if len(raters) != 2 or len({*raters, senior}) != 3:
        raise InputError("a study needs two raters and a senior rater, three different people")
    if not (all(rater.has("rater") for rater in raters) and senior.has("senior")):
        raise InputError('both raters need the role "rater", and the senior rater the role "senior"')
    chance = random.SystemRandom()  # not the sample's seed, which a rater may know
    with database.write() as connection:
        row = {"system": names[0], "baseline": names[1], "senior_id": senior.id}
        study_id: int = connection.execute(studies.insert().returning(studies.c.id), row).scalar_one()
        rows = [{"study_id": study_id} | {f: getattr(case, f) for f in Case.__struct_fields__} for case in sampled]
        ids = connection.scalars(cases.insert().returning(cases.c.id), rows).all()
        for rater in raters:
            # Each rater has an order of their own, and sees each system first equally often.
            sides = chance.sample([True, False] * ((len(ids) + 1) // 2), len(ids))
            order = enumerate(zip(chance.sample(ids, len(ids)), sides, strict=True), 1)
            rows = [{"case_id": c, "account_id": rater.id, "position": p, "system_first": s} for p, (c, s) in order]
            connection.execute(ratings.insert(), rows)
        audit.log(connection, audit.OPERATOR, "new study", detail=f"study {study_id}")
    return study_id


def _own(study_id: int, who: Account) -> Any:
    return (cases.c.study_id == study_id) & (ratings.c.account_id == who.id)


def progress(database: Database, who: Account) -> Sequence[Row[int, int, int]]:
    """Each study in which someone has cases: its id, and how many they have `done` of their `total`."""
    query = select(cases.c.study_id, func.count(ratings.c.verdict).label("done"), func.count().label("total"))
    query = query.join(ratings).where(ratings.c.account_id == who.id).group_by(cases.c.study_id)
    with database.read() as connection:
        return connection.execute(query.order_by(cases.c.study_id)).all()


def next_task(database: Database, who: Account, study_id: int) -> Task | None:
    counts = next((row for row in progress(database, who) if row.study_id == study_id), None)
    if not counts:
        raise NotFound("you have no cases in this study")
    query = select(cases, ratings).join(ratings).where(_own(study_id, who), ratings.c.verdict.is_(None))
    with database.read() as connection:
        row = connection.execute(query.order_by(ratings.c.position).limit(1)).first()
    if not row:
        return None
    audit.log_access(database, who.username, "view case", detail=f"study {study_id}, position {row.position}")
    first, second = (row.system, row.baseline) if row.system_first else (row.baseline, row.system)
    return Task(row.position, counts.done, counts.total, row.reference, first, second)


def _unblinded(answers: Answers, system_first: bool) -> Verdict:
    outcomes = {"first": "win", "second": "loss"} if system_first else {"first": "loss", "second": "win"}
    verdict: Verdict = {aspect: outcomes.get(answers.choices[aspect], "tie") for aspect in ASPECTS}
    helpful = answers.helpful if system_first else answers.helpful[::-1]
    return verdict | dict(zip(SIDES, helpful, strict=True)) | {"hard": answers.hard}


def needs_settling(one: Verdict, other: Verdict) -> bool:
    return one != other or bool(one["hard"])


def rate(database: Database, who: Account, study_id: int, position: int, answers: Answers) -> None:
    with database.write() as connection:
        # Locked, so that of two raters who finish a case together one sees the other's verdict.
        study = connection.execute(select(studies).filter_by(id=study_id).with_for_update()).first()
        query = select(ratings).join(cases).where(_own(study_id, who), ratings.c.position == position)
        if not study or not (row := connection.execute(query).first()):
            raise NotFound("you have no such case")
        if row.verdict is not None:
            raise Conflict("you have already rated this case")
        verdict = _unblinded(answers, row.system_first)
        connection.execute(ratings.update().filter_by(case_id=row.case_id, account_id=who.id).values(verdict=verdict))
        audit.log(connection, who.username, "rate", detail=f"study {study_id}, position {position}")
        if who.id != study.senior_id:
            _refer(connection, study, row.case_id)


def _refer(connection: Connection, study: Row[Any], case_id: int) -> None:
    verdicts = connection.scalars(select(ratings.c.verdict).filter_by(case_id=case_id)).all()
    if all(verdicts) and needs_settling(*verdicts):
        referred = select(func.count()).select_from(ratings.join(cases))
        referred = referred.where(cases.c.study_id == study.id, ratings.c.account_id == study.senior_id)
        row = {"case_id": case_id, "account_id": study.senior_id, "system_first": random.SystemRandom().random() < 0.5}
        connection.execute(ratings.insert(), row | {"position": connection.execute(referred).scalar_one() + 1})
