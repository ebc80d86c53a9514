"""Sessions, API tokens and one-time links: random secrets, of which only a hash is stored."""

import secrets
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, select

from dischargekit.errors import InputError
from dischargekit.render.layout import printable
from dischargekit.review import accounts, audit, tables
from dischargekit.review.accounts import Account, Role
from dischargekit.review.database import Database
from dischargekit.review.errors import NotFound
from dischargekit.review.tables import credentials

Kind = Literal["session", "token", "link"]
HOUR = 3600
LIFETIMES: dict[Kind, int] = {"session": 12 * HOUR, "token": 365 * 24 * HOUR, "link": 72 * HOUR}
IDLE_SECONDS = 30 * 60
USE_NOTED_EVERY = 60  # seconds
DEAD_LINK = "this link has been used or has expired: ask an administrator for a new one"

_IS_LIVE = (
    (credentials.c.digest == bindparam("hash"))
    & (credentials.c.kind == bindparam("of_kind"))
    & (credentials.c.expires > bindparam("now"))
)
_HOLDER = select(credentials.c.used, tables.accounts).outerjoin_from(credentials, tables.accounts).where(_IS_LIVE)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _live(kind: Kind, secret: str) -> dict[str, Any]:
    return {"hash": _digest(secret), "of_kind": kind, "now": time.time()}


def _issue(connection: Connection, kind: Kind, account_id: int | None, label: str = "") -> str:
    secret, now = secrets.token_urlsafe(32), time.time()
    connection.execute(credentials.delete().where(credentials.c.expires < now))
    if kind == "link":  # only the newest works
        connection.execute(credentials.delete().filter_by(kind=kind, account_id=account_id))
    row = {"digest": _digest(secret), "kind": kind, "account_id": account_id, "label": label}
    connection.execute(credentials.insert().values(used=now, expires=now + LIFETIMES[kind], **row))
    return secret


def issue(database: Database, actor: str, kind: Kind, account: Account, label: str = "") -> str:
    if kind == "token" and not 0 < len(label := printable(label)) <= 100:
        raise InputError("say what the token is for, in up to 100 characters")
    with database.write() as connection:
        audit.log(connection, actor, "login" if kind == "session" else f"new {kind}", detail=account.username)
        return _issue(connection, kind, account.id, label)


def holder(database: Database, kind: Kind, secret: str) -> Account | None:
    with database.read() as connection:
        row = connection.execute(_HOLDER, _live(kind, secret)).first()
    now = time.time()
    if not row or not row.roles or (kind == "session" and now - row.used > IDLE_SECONDS):
        return None
    if now - row.used > USE_NOTED_EVERY:
        with database.write() as connection:
            connection.execute(credentials.update().filter_by(digest=_digest(secret)).values(used=now))
    return Account.of(row)


def log_out(database: Database, account: Account, secret: str) -> None:
    with database.write() as connection:
        connection.execute(credentials.delete().filter_by(digest=_digest(secret)))
        audit.log(connection, account.username, "logout")


def tokens(database: Database, account: Account) -> Sequence[Row[Any]]:
    """An administrator sees, and may revoke, everyone's."""
    query = select(credentials, tables.accounts.c.username).join(tables.accounts).where(credentials.c.kind == "token")
    if not account.has("admin"):
        query = query.where(credentials.c.account_id == account.id)
    with database.read() as connection:
        return connection.execute(query.where(credentials.c.expires > time.time()).order_by(credentials.c.id)).all()


def revoke(database: Database, account: Account, token_id: int) -> None:
    token = next((token for token in tokens(database, account) if token.id == token_id), None)
    if not token:
        raise NotFound("there is no such token")
    with database.write() as connection:
        connection.execute(credentials.delete().filter_by(id=token_id))
        audit.log(connection, account.username, "revoke token", detail=token.username)


def first_link(database: Database) -> str | None:
    """The secret that makes the first administrator, while there is no account."""
    if accounts.everyone(database):
        return None
    with database.write() as connection:
        return _issue(connection, "link", None)


def invited(database: Database, secret: str) -> Account | None:
    """Whose link this is: None for the first administrator's."""
    with database.read() as connection:
        row = connection.execute(_HOLDER, _live("link", secret)).first()
    if not row:
        raise NotFound(DEAD_LINK)
    return Account.of(row) if row.id else None


def redeem(
    database: Database, secret: str, password: str, username: str = "", name: str = "", signs: bool = False
) -> Account:
    """Set the password of the link's account. The rest is for the first administrator, who has no account yet."""
    account, hashed = invited(database, secret), accounts.hashed(password)
    roles: set[Role] = {"admin", "clinician"} if signs else {"admin"}
    with database.write() as connection:
        if not connection.execute(credentials.delete().where(_IS_LIVE), _live("link", secret)).rowcount:
            raise NotFound(DEAD_LINK)
        account = account or accounts.add(connection, "(set-up)", username, name, roles)
        accounts.set_password(connection, account, hashed)
    return account
