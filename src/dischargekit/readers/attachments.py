"""A document inside a document: a FHIR attachment, or the body of a C-CDA that has no sections."""

import base64
from contextvars import ContextVar
from email.message import Message

from dischargekit.errors import InputError
from dischargekit.readers.files import read_file
from dischargekit.record import Record

DEEPEST = 2
_depth = ContextVar("depth", default=0)


def attached(name: str, content: str, media_type: str, is_base64: bool = True) -> Record:
    if _depth.get() >= DEEPEST:
        raise InputError(f"{name} nests attachments deeper than the limit of {DEEPEST}")
    header = Message()
    header["content-type"] = media_type
    try:
        data = base64.b64decode(content) if is_base64 else content.encode()
        if is_base64 and header.get_content_maintype() == "text" and "xml" not in media_type:
            data = data.decode(header.get_content_charset("utf-8")).encode()
    except (ValueError, LookupError):
        raise InputError(f"{name} holds an attachment that is not in the encoding that it states") from None
    token = _depth.set(_depth.get() + 1)
    try:
        return read_file(name, data, is_html="html" in media_type)
    finally:
        _depth.reset(token)
