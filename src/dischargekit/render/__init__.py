"""Draft to bytes. Each format is a module here with `render(draft, options)`, imported only when it is used."""

from importlib import import_module
from typing import Literal, get_args

from msgspec import Struct

from dischargekit.draft import Draft
from dischargekit.errors import InputError
from dischargekit.settings import Settings

Format = Literal["text", "json", "html", "pdf", "docx", "fhir"]
Content = Literal["instructions", "course", "findings"]


class FileType(Struct, frozen=True):
    suffix: str
    media_type: str
    binary: bool = False
    joinable: bool = False  # several drafts can follow each other in one stream


FILE_TYPES: dict[str, FileType] = {
    "text": FileType(".txt", "text/plain; charset=utf-8", joinable=True),
    "json": FileType(".json", "application/json", joinable=True),
    "html": FileType(".html", "text/html; charset=utf-8"),
    "pdf": FileType(".pdf", "application/pdf", binary=True),
    "docx": FileType(".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document", binary=True),
    "fhir": FileType(".fhir.json", "application/fhir+json", joinable=True),
}


class Options(Struct, frozen=True):
    """JSON always holds everything. Sources and English are never printed on the patient's own pages."""

    documents: tuple[Content, ...] = get_args(Content)
    sources: bool = False
    bilingual: bool = False  # the English beside each translated line
    large_print: bool = False
    settings: Settings = Settings()
    width: int = 0  # where to wrap text; 0 keeps each statement on one line


def render(draft: Draft, format: str = "text", options: Options | None = None) -> bytes:
    if format not in FILE_TYPES:
        raise InputError(f"no format {format!r}: choose from {', '.join(FILE_TYPES)}")
    rendered: bytes = import_module(f"{__name__}.{format}").render(draft, options or Options())
    return rendered
