"""The schema as it is now. migrations/ builds it, and a test holds the two together. Times are Unix seconds."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _required(name: str, *definition: Any, **options: Any) -> Column[Any]:
    return Column(name, *definition, nullable=False, **options)


accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("username", Text, unique=True),
    _required("name", Text),
    _required("roles", Text),  # separated by spaces; an account with none is closed
    _required("password", Text),  # an argon2 hash, or "" until its owner chooses one
)
credentials = Table(
    "credentials",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("digest", Text, unique=True),
    _required("kind", Text),
    Column("account_id", ForeignKey("accounts.id")),  # null for the link that makes the first administrator
    _required("label", Text),
    _required("used", Double),
    _required("expires", Double),
    sqlite_autoincrement=True,
)
attempts = Table("attempts", metadata, _required("who", Text, index=True), _required("time", Double))
audit = Table(
    "audit",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _required("time", Double),
    _required("actor", Text),
    _required("action", Text),
    Column("stay_id", Integer, index=True),  # not a foreign key: the log outlives the stay
    _required("detail", Text),
)
# What the worklist shows. The bulky parts are in `contents`, so that a search reads little.
stays = Table(
    "stays",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("version", Integer),
    _required("state", Text),
    _required("admission_id", Text),
    _required("patient", Text),
    _required("record_number", Text),
    _required("diagnosis", Text),
    _required("search", Text),
    _required("blocking", Integer),
    _required("updated", Double),
    _required("updated_by", Text),
    Index("ix_stays_state_id", "state", "id"),
    sqlite_autoincrement=True,  # a deleted stay's id stays its own in the audit log
)
contents = Table(
    "contents",
    metadata,
    Column("stay_id", ForeignKey("stays.id", ondelete="CASCADE"), primary_key=True, autoincrement=False),
    _required("chart", LargeBinary),
    _required("draft", LargeBinary),
    _required("review", LargeBinary),
)
signatures = Table(
    "signatures",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("stay_id", ForeignKey("stays.id", ondelete="CASCADE"), index=True),
    _required("writer", Text),
    _required("seconds", Double),
    _required("edited", Double),
    _required("findings", Text),  # their kinds, separated by spaces
    _required("signed", LargeBinary),
)
studies = Table(
    "studies",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("system", Text),
    _required("baseline", Text),
    _required("senior_id", ForeignKey("accounts.id")),
    sqlite_autoincrement=True,
)
cases = Table(
    "cases",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("study_id", ForeignKey("studies.id", ondelete="CASCADE"), index=True),
    _required("stay", Text),
    _required("reference", Text),
    _required("system", Text),
    _required("baseline", Text),
)
ratings = Table(
    "ratings",
    metadata,
    Column("case_id", ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    _required("position", Integer),
    _required("system_first", Boolean),
    Column("verdict", JSON(none_as_null=True)),
)
