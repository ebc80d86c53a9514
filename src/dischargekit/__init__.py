"""Drafts patient instructions and the Brief Hospital Course from a chart."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

# Imported first: a later first import of the `draft` module would replace the function below.
from dischargekit.draft import DocumentKind, Draft
from dischargekit.errors import InputError
from dischargekit.record import Note, Record

if TYPE_CHECKING:
    from dischargekit.checks import Report
    from dischargekit.pipeline import Drafter

__all__ = ["Draft", "Drafter", "InputError", "Note", "Record", "check", "draft", "read"]


def read(path: str | Path) -> Record:
    """One stay: a file, or a folder of that stay's files."""
    from dischargekit import readers

    return readers.read(path)


def draft(
    path: str | Path, writer: str | Path = "grounded", library: str | Path | None = None, lang: str = "en"
) -> Draft:
    from dischargekit.pipeline import Drafter

    return Drafter(writer, library, lang).draft(read(path))


def check(path: str | Path, text: str, document: DocumentKind = "instructions") -> "Report":
    """Checks any text against the chart at `path`."""
    from dischargekit.pipeline import Drafter, facts_of

    return Drafter().check(text, facts_of(read(path)), document)


def __getattr__(name: str) -> Any:
    """The pipeline loads on first use, so that `--help` stays quick."""
    if name != "Drafter":
        raise AttributeError(name)
    from dischargekit.pipeline import Drafter

    return Drafter
