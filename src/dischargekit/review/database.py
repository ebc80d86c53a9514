"""Opens SQLite or PostgreSQL, and brings its schema up to date."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from dischargekit.errors import InputError

CONNECTIONS = 10
# FULL: a commit is on the disk before it is acknowledged. secure_delete: a deleted chart is overwritten.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "busy_timeout=30000")


def _url(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=location)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise InputError("the database URL cannot be read") from None  # it may hold a password
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise InputError("the database must be a file's path or a postgresql:// URL")
    return url


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _create_private(file: Path) -> None:
    """SQLite gives its journal files the same mode."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)
    if file.is_file():
        file.chmod(0o600)


class Database:
    def __init__(self, location: str | Path, create: bool = True) -> None:
        url = _url(str(location))
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        if self.file and not (create or self.file.exists()):
            raise InputError(f"{self.file} does not exist: give the --database that `serve` uses")
        if self.file:
            _create_private(self.file)
        # hide_parameters keeps chart text out of error messages.
        self.engine = create_engine(url, hide_parameters=True, pool_size=CONNECTIONS, pool_pre_ping=not self.file)
        if self.file:
            event.listen(self.engine, "connect", _set_up_sqlite)
        # SQLite's own waiting sleeps and retries; a queue is fairer and much faster.
        self._turn = threading.Lock() if self.file else nullcontext()
        try:
            self._migrate()
        except DBAPIError as error:
            raise InputError(f"cannot open the database: {str(error.orig).splitlines()[0]}") from None

    def read(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction."""
        with self._turn, self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver would leave reads and DDL outside it
            yield connection

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "dischargekit.review:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.write() as connection:
            if MigrationContext.configure(connection).get_current_revision() not in (None, *known):
                raise InputError("the database was written by a newer dischargekit: upgrade to open it")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def forget_deleted(self) -> None:
        """Empty SQLite's write-ahead log, which holds earlier copies of rows."""
        if self.file:
            with self._turn, self.read() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def back_up(self, out: Path) -> None:
        """A consistent copy, even while the server runs."""
        if not self.file:
            raise InputError("back up a PostgreSQL database with pg_dump")
        out.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(out, os.O_CREAT | os.O_EXCL, 0o600))
        with closing(sqlite3.connect(self.file)) as source, closing(sqlite3.connect(out)) as copy:
            source.backup(copy)

    def close(self) -> None:
        self.engine.dispose()
