"""One JSON object on one line."""

from typing import Any

import msgspec

from dischargekit.draft import Document, Draft, Line
from dischargekit.record import Finding
from dischargekit.render import Options
from dischargekit.render.layout import UNPRINTABLE


def render(draft: Draft, options: Options) -> bytes:
    return json_line(draft_to_json(draft))


def json_line(value: object) -> bytes:
    """Characters that could drive a terminal, or pass for a line's end, are escaped."""
    line = UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", msgspec.json.encode(value).decode())
    return f"{line}\n".encode()


def draft_to_json(draft: Draft) -> dict[str, Any]:
    return {
        "admission_id": draft.admission_id,
        "status": "signed" if draft.signature else "draft",
        "signature": msgspec.to_builtins(draft.signature),
        "patient": msgspec.to_builtins(draft.patient),
        "outcome": draft.outcome,
        "writer": draft.writer,
        "instructions": _document(draft.instructions) if draft.instructions else None,
        "hospital_course": _document(draft.hospital_course),
        "medicines": msgspec.to_builtins(draft.medicines),
        "findings": [finding_to_json(finding) for finding in draft.findings],
        "retrieved": list(draft.statements.retrieved),
    }


def finding_to_json(finding: Finding) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(finding)
    return {name: value for name, value in fields.items() if value or name == "evidence"}


def _document(document: Document) -> dict[str, Any]:
    return {
        "title": document.title,
        "language": document.language,
        "text": document.text,
        "sentences": [_sentence(line) for line in document.lines],
        "grid": msgspec.to_builtins(document.grid),
    }


def _sentence(line: Line) -> dict[str, Any]:
    statement = line.statement
    optional = {
        "entry": statement.entry,
        "medicine": statement.medicine,
        "english": line.english,
        "untranslated": line.untranslated,
        "gates": msgspec.to_builtins(statement.gates),
    }
    return {
        "text": line.text,
        "origin": statement.origin,
        "evidence": msgspec.to_builtins(statement.evidence),
        "section": statement.part,
        "role": statement.role,
    } | {name: value for name, value in optional.items() if value}
