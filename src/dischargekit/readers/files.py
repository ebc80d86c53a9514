"""One file to a Record, by what it holds. Each format's libraries are imported only when it is met."""

import re

from dischargekit.errors import InputError
from dischargekit.readers.text import decode, patient_of, read_note
from dischargekit.record import Finding, Record

OPENING = rb"(?:\xef\xbb\xbf)?\s*"
JSON = re.compile(OPENING + rb"""(?:\[\s*)?\{\s*["}]""")
XML = re.compile(
    OPENING + rb"<(?:\?xml|!--|!DOCTYPE (?!html)|(?:\w+:)?ClinicalDocument|\w+ xmlns)|\xff\xfe<\0|\xfe\xff\0<", re.I
)
HTML = re.compile(OPENING + rb"(?:<\?xml[^>]*>\s*)?<(?:!DOCTYPE )?html", re.I)
UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Word file: save it as .docx without a password",
    b"{\\rtf": "RTF: save it as .docx or as text",
    b"\x1f\x8b": "compressed: unpack it first",
}


def is_json(name: str, data: bytes) -> bool:
    return name.lower().endswith((".json", ".ndjson", ".ndjson.gz")) or bool(JSON.match(data))


def read_file(name: str, data: bytes, encounter: str = "", is_html: bool = False) -> Record:
    """Any format but FHIR, whose files are read together."""
    if name.endswith("/"):
        message = f"{name} is a folder inside the stay's folder. What it holds is not in this draft."
        return Record("", findings=(Finding("note_unread", "blocking", message),))
    findings: list[Finding] = []
    if cause := next((cause for magic, cause in UNREAD.items() if data.startswith(magic)), None):
        raise InputError(f"{name} is {cause}")
    if b"%PDF-" in data[:1024] and not XML.match(data):
        from dischargekit.readers.pdf import pdf_text

        text, findings = pdf_text(name, data)
    elif data.startswith(b"PK\x03\x04"):
        from dischargekit.readers.word import word_text

        text = word_text(name, data)
    elif is_html or HTML.match(data):
        from dischargekit.readers.layout import html_text

        text = html_text(name, decode(name, data))
    elif XML.match(data) or (name.lower().endswith(".xml") and data.strip()):
        from dischargekit.readers.ccda import read_ccda
        from dischargekit.readers.narrative import parse_xml

        return read_ccda(name, parse_xml(name, data.removeprefix(b"\xef\xbb\xbf").lstrip()), encounter)
    elif name.lower().endswith((".pdf", ".docx")) and data:
        raise InputError(f"{name} is damaged, or not the kind of file that its name says")
    else:
        text = decode(name, data)
    note = read_note(name, text)
    return Record("", (note,), patient=patient_of(note), findings=tuple(findings))
