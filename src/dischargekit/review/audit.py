"""Who did what, and when. The database refuses to change or delete a row, and no row holds chart text."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, select

from dischargekit.review.database import Database
from dischargekit.review.tables import audit

PAGE = 100
OPERATOR = "(command line)"
_INSERT = audit.insert()


def log(connection: Connection, actor: str, action: str, stay_id: int | None = None, detail: str = "") -> None:
    """Call it in the transaction that does the deed."""
    row = {"time": time.time(), "actor": actor, "action": action, "stay_id": stay_id, "detail": detail}
    connection.execute(_INSERT, row)


def log_access(database: Database, actor: str, action: str, stay_id: int | None = None, detail: str = "") -> None:
    with database.write() as connection:
        log(connection, actor, action, stay_id, detail)


def events(database: Database, stay_id: int | None = None, before: int | None = None) -> Sequence[Row[Any]]:
    """The newest first, a page at a time."""
    query = select(audit).order_by(audit.c.id.desc()).limit(PAGE)
    if stay_id is not None:
        query = query.where(audit.c.stay_id == stay_id)
    if before is not None:
        query = query.where(audit.c.id < before)
    with database.read() as connection:
        return connection.execute(query).all()


def first_seen(connection: Connection, actor: str, stay_id: int) -> float | None:
    seen: float | None = connection.scalar(
        select(func.min(audit.c.time)).where(audit.c.stay_id == stay_id, audit.c.actor == actor)
    )
    return seen
