"""The attachments of a FHIR DocumentReference or DiagnosticReport, as notes."""

from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.readers.attachments import attached
from dischargekit.readers.fhir_entries import Resolver, Resource, labels, path_of, text, values
from dischargekit.readers.structure import timestamp
from dischargekit.record import Finding, Record

# Of several forms of one document, the one that keeps the most structure.
BEST_FORMS = ("text/plain", "xml", "html", "word", "pdf")


def read_document(resource: Resource, resolve: Resolver) -> tuple[list[Record], list[Finding]]:
    """Attachments of different types are forms of one document, and those of one type are its parts."""
    name = f"{text(resource, '_file')} {path_of(resource)}"
    if text(resource, "status") == "superseded" or text(resource, "docStatus") == "entered-in-error":
        return [], [Finding("note_left_out", "info", f"{name} was superseded or made in error, and was left out.")]
    forms: dict[str, list[Resource]] = {}
    for attachment in values(resource, "content.attachment presentedForm"):
        forms.setdefault(text(attachment, "contentType"), []).append(attachment)
    causes = [f"{name} only points to its content, which is never fetched"]
    parts: list[Record] = []
    for form in sorted(forms, key=lambda form: [kind not in form for kind in BEST_FORMS]):
        causes = []
        for number, attachment in enumerate(forms[form], 1):
            try:
                parts.append(_part(resource, attachment, f"{name} part {number}" if number > 1 else name, resolve))
            except InputError as error:
                causes.append(str(error))
        if parts:
            break
    if len(parts) > 1 and all(len(part.notes) == 1 and not part.entries for part in parts):  # pages of one note
        whole = replace(parts[0].notes[0], text="\n".join(part.notes[0].text for part in parts))
        parts = [replace(parts[0], notes=(whole,), findings=tuple(f for part in parts for f in part.findings))]
    return parts, [
        Finding("note_unread", "blocking", f"{cause}. What it says is not in this draft.") for cause in causes
    ]


def _part(resource: Resource, attachment: Resource, name: str, resolve: Resolver) -> Record:
    held = attachment if text(attachment, "data") else resolve(resource, text(attachment, "url"))
    if not text(held, "data"):
        raise InputError(f"{name} only points to its content, which is never fetched")
    title = " ".join(labels(resource, "type code")[:1]) or text(resource, "description") or "Note"
    titled = f"{name} ({title})"  # a note's name tells a summary from a daily note
    try:
        part = attached(titled, text(held, "data"), text(held, "contentType") or text(attachment, "contentType"))
    except InputError as error:
        raise InputError(str(error).replace(titled, name)) from None
    time = timestamp(text(resource, "date content.attachment.creation context.period.end effectiveDateTime"))
    return replace(part, admission_id="", notes=tuple(replace(note, time=time or note.time) for note in part.notes))
