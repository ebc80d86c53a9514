"""People, their roles and their passwords."""

import re
import threading
import time
from functools import cache
from hashlib import sha256
from typing import Any, Literal, get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from msgspec import Struct
from sqlalchemy import Connection, Row, func, select
from sqlalchemy.exc import IntegrityError

from dischargekit.errors import InputError
from dischargekit.render.layout import printable
from dischargekit.review import audit
from dischargekit.review.database import Database
from dischargekit.review.errors import NotFound, NotSignedIn, Throttled
from dischargekit.review.tables import accounts, attempts, credentials

Role = Literal["clinician", "assistant", "rater", "senior", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 256
USERNAME = re.compile(r"[a-z0-9][a-z0-9._@-]{0,63}")
FAILURES_BY_NAME, FAILURES_BY_ADDRESS, FAILURE_SECONDS = 5, 50, 15 * 60

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # each hash takes 64 MB


class Account(Struct, frozen=True):
    id: int
    username: str
    name: str
    roles: frozenset[str]

    @classmethod
    def of(cls, row: Row[Any]) -> "Account":
        return cls(row.id, row.username, row.name, frozenset(row.roles.split()))

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)


def everyone(database: Database) -> list[Account]:
    with database.read() as connection:
        return [Account.of(row) for row in connection.execute(select(accounts).order_by(accounts.c.username))]


def named(database: Database, username: str) -> Account:
    found = next((account for account in everyone(database) if account.username == username.strip().lower()), None)
    if not found:
        raise NotFound(f"there is no account {username!r}")
    return found


def add(connection: Connection, actor: str, username: str, name: str, roles: set[Role]) -> Account:
    """The account has no password until its owner follows a link."""
    username, name = username.strip().lower(), printable(name)
    if not USERNAME.fullmatch(username):
        raise InputError("a username has up to 64 letters, digits and . _ @ -")
    if not 0 < len(name) <= 100:
        raise InputError("give the name to print on signed documents, in up to 100 characters")
    if not roles:
        raise InputError("choose at least one role")
    values = {"username": username, "name": name, "roles": " ".join(sorted(roles)), "password": ""}
    try:
        row = connection.execute(accounts.insert().values(values).returning(accounts)).one()
    except IntegrityError:
        raise InputError(f"the username {username} is taken") from None
    audit.log(connection, actor, "add account", detail=f"{username}: {row.roles}")
    return Account.of(row)


def set_roles(database: Database, actor: str, account: Account, roles: set[Role]) -> None:
    """With no role the account is closed, and its sessions, tokens and links end."""
    with database.write() as connection:
        admins = connection.scalars(select(accounts.c.id).where(accounts.c.roles.contains("admin")).with_for_update())
        if "admin" not in roles and list(admins) == [account.id]:
            raise InputError("the last administrator must stay one")
        listed = " ".join(sorted(roles))
        connection.execute(accounts.update().where(accounts.c.id == account.id).values(roles=listed))
        if not roles:
            connection.execute(credentials.delete().where(credentials.c.account_id == account.id))
        audit.log(connection, actor, "set roles", detail=f"{account.username}: {listed or 'closed'}")


def hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise InputError(f"a password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")
    with _hashing:
        return _hasher.hash(password)


def set_password(connection: Connection, account: Account, hashed_password: str) -> None:
    """Ends the account's sessions and links, and lifts its lock."""
    connection.execute(accounts.update().where(accounts.c.id == account.id).values(password=hashed_password))
    connection.execute(
        credentials.delete().where(credentials.c.account_id == account.id, credentials.c.kind != "token")
    )
    connection.execute(attempts.delete().where(attempts.c.who == _key("name", account.username)))
    audit.log(connection, account.username, "set password")


def _key(kind: str, value: str) -> str:
    """Hashed, since people type passwords where the name goes."""
    return sha256(f"{kind} {value}".encode()).hexdigest()


@cache
def _decoy() -> str:
    return _hasher.hash("so that an unknown name takes as long as a known one")


def _matches(stored: str, password: str) -> bool:
    try:
        with _hashing:
            return _hasher.verify(stored or _decoy(), password) and bool(stored)
    except VerificationError:
        return False


def authenticate(database: Database, username: str, password: str, address: str) -> Account:
    username, now = printable(username).lower(), time.time()
    by_name, by_address = _key("name", username), _key("address", address)
    # The attempt counts before it is checked, so that guesses made in parallel cannot outrun the limit.
    with database.write() as connection:
        connection.execute(attempts.delete().where(attempts.c.time < now - FAILURE_SECONDS))
        for who, most in ((by_name, FAILURES_BY_NAME), (by_address, FAILURES_BY_ADDRESS)):
            if connection.execute(select(func.count()).where(attempts.c.who == who)).scalar_one() >= most:
                raise Throttled(f"too many failed attempts: wait {FAILURE_SECONDS // 60} minutes")
        connection.execute(attempts.insert(), [{"who": who, "time": now} for who in (by_name, by_address)])
        row = connection.execute(select(accounts).where(accounts.c.username == username)).first()
    if not (_matches(row.password if row else "", password) and row and row.roles):
        audit.log_access(database, row.username if row else "(unknown)", "failed login", detail=address)
        raise NotSignedIn("wrong username or password")
    with database.write() as connection:
        this_one = (attempts.c.who == by_address) & (attempts.c.time == now)
        connection.execute(attempts.delete().where((attempts.c.who == by_name) | this_one))
    return Account.of(row)
