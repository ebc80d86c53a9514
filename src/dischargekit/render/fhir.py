"""A FHIR R4 Bundle, on one line, with a DocumentReference for each document."""

import base64
import uuid
from datetime import datetime
from typing import Any

from dischargekit.draft import Document, Draft
from dischargekit.errors import InputError
from dischargekit.render import Options
from dischargekit.render.json import json_line
from dischargekit.render.layout import NO_INSTRUCTIONS, printable, sheets
from dischargekit.render.text import sheet_to_text

LOINC = {"instructions": ("74213-0", "Discharge instructions"), "course": ("8648-8", "Hospital course note")}
CLINICAL_NOTE = {
    "system": "http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category",
    "code": "clinical-note",
}


def render(draft: Draft, options: Options) -> bytes:
    documents = [d for d in (draft.instructions, draft.hospital_course) if d and d.kind in options.documents]
    if not documents:
        raise InputError(NO_INSTRUCTIONS if "instructions" in options.documents else "findings have no FHIR form")
    resources = [document_reference(draft, document, options) for document in documents]
    entries = [{"fullUrl": resource["identifier"][0]["value"], "resource": resource} for resource in resources]
    return json_line({"resourceType": "Bundle", "type": "collection", "entry": entries})


def document_reference(draft: Draft, document: Document, options: Options) -> dict[str, Any]:
    """Its identifier follows from the stay and the exact text, so sending it twice can be told from a new version."""
    [sheet] = sheets(draft, Options((document.kind,), settings=options.settings))
    text = sheet_to_text(sheet)
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, f"dischargekit:{draft.admission_id}:{text}")
    code, display = LOINC[document.kind]
    subject: dict[str, Any] = {"type": "Patient", "display": printable(draft.patient.name) or "Not recorded"}
    if patient_id := printable(draft.patient.id):
        subject["identifier"] = {"value": patient_id}
    attachment = {
        "contentType": "text/plain; charset=utf-8",
        "language": document.language,
        "title": sheet.title,
        "data": base64.b64encode(text.encode()).decode(),
    }
    resource = {
        "resourceType": "DocumentReference",
        "identifier": [{"system": "urn:ietf:rfc:3986", "value": identifier.urn}],
        "status": "current",
        "docStatus": "final" if draft.signature else "preliminary",
        "type": {"coding": [{"system": "http://loinc.org", "code": code}], "text": display},
        "category": [{"coding": [CLINICAL_NOTE]}],
        "subject": subject,
        "description": f"{sheet.title}. {sheet.status}",
        "content": [{"attachment": attachment}],
        "context": {"encounter": [{"type": "Encounter", "identifier": {"value": printable(draft.admission_id)}}]},
    }
    if draft.signature:
        resource["authenticator"] = {"display": printable(draft.signature.clinician)}
        resource["date"] = datetime.fromisoformat(draft.signature.time).astimezone().isoformat()
    return resource
