"""What the HTTP API answers, and its schemas for the OpenAPI description."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dischargekit.draft import Signature
from dischargekit.record import Finding
from dischargekit.review import edits
from dischargekit.review.stays import Override, State, Stay
from dischargekit.review.worded import WordedLine

REFERENCE = "#/components/schemas/{name}"


class Row(Struct, frozen=True):
    """`blocking` counts the findings that still stop a signature."""

    id: int
    version: int
    state: State
    admission_id: str
    blocking: int


class Listing(Struct, frozen=True):
    stays: list[Row]


class Progress(Struct, frozen=True):
    state: State
    progress: str


class StandingFinding(Finding, frozen=True, kw_only=True):
    """`key` names it in an override. `line` is the id of the line in question, if there is one."""

    key: str
    line: str
    override: Override | None


class StayNow(Row, frozen=True):
    """`error` says why drafting failed. A line's `texts` are by language."""

    signature: Signature | None
    error: str
    findings: list[StandingFinding]
    lines: list[WordedLine]


def stay_now(stay: Stay) -> StayNow:
    review = stay.review
    findings = [
        StandingFinding(**asdict(q.finding), key=q.key, line=q.line, override=review.overrides.get(q.key))
        for q in review.questions
    ]
    lines = edits.lines(stay.draft, review.edits) if stay.draft else []
    row = (stay.id, stay.version, stay.state, stay.record.admission_id, len(review.blocking))
    return StayNow(*row, review.signature, review.error, findings, lines)


def described(answer: type, status: int = 200) -> dict[int | str, dict[str, Any]]:
    return {status: {"content": {"application/json": {"schema": {"$ref": REFERENCE.format(name=answer.__name__)}}}}}


def schemas() -> dict[str, Any]:
    return msgspec.json.schema_components((Listing, Progress, StayNow), ref_template=REFERENCE)[1]
