"""Reads predictions and references in any of their forms, and pairs them by id."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from dischargekit.corpus import Corpus, Stay, is_corpus
from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table, table_name

UNNAMED = "text"  # the document of an {"id", "text"} file, which does not say what it holds
ID_COLUMN = ("id", "hadm_id", "admission_id")
DOCUMENT_COLUMNS = {
    "instructions": ("discharge_instructions", "instructions"),
    "course": ("brief_hospital_course", "hospital_course", "course"),
    UNNAMED: ("text", "target"),
}
IDS_NAMED = 5


class Row(Struct, frozen=True):
    texts: dict[str, str]  # by document; one that the stay does not have is absent
    columns: dict[str, str] = {}  # of a file's row, those that subgroups and the checker use
    stay: Stay | None = None  # of a corpus: the chart, its codes, age and sex


class Texts(Struct, frozen=True):
    path: Path
    rows: dict[str, Row]
    other_splits: frozenset[str] = frozenset()  # ids that a corpus has outside the split

    @property
    def documents(self) -> list[str]:
        return [name for name in DOCUMENT_COLUMNS if any(name in row.texts for row in self.rows.values())]


class Case(Struct, frozen=True):
    """One document of one stay."""

    id: str
    document: str
    prediction: str
    reference: str
    stay: Stay | None
    source: str = ""  # the chart, where a file has it beside the reference


class _Drafted(Struct):
    text: str


def read_texts(path: Path, split: str = "test") -> Texts:
    """From a table, `draft`'s JSON, a folder that `batch` or `draft` wrote, or one split of a corpus."""
    if is_corpus(path):
        return _read_corpus(path, split)
    rows: dict[str, Row] = {}
    for file in _files(path):
        for cells in read_table(file, required=[ID_COLUMN]):
            stay_id = re.sub(r"^(\d+)\.0$", r"\1", cells["id"])  # a data frame may have made it a decimal
            if not stay_id:
                raise InputError(f"{file}: row {len(rows) + 1} has no id")
            if stay_id in rows:
                raise InputError(f"{path} has the id {_name([stay_id])} twice")
            if not (texts := dict(_documents(cells))):
                raise InputError(f"{file} has no column text, discharge_instructions or brief_hospital_course")
            rows[stay_id] = Row(
                texts, {name: cells[name] for name in ("sex", "age", "diseases", "source") if name in cells}
            )
    if not rows:
        raise InputError(f"{path} holds no texts")
    return Texts(path, rows)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    tables = sorted(file for file in path.iterdir() if table_name(file))
    targets = [file for file in tables if table_name(file) == "discharge_target"]  # a folder of the challenge's
    # `batch` writes JSON Lines, and `draft` a JSON file for each stay.
    return targets or [file for file in tables if ".jsonl" in file.suffixes] or sorted(path.glob("*.json"))


def _documents(cells: dict[str, str]) -> Iterator[tuple[str, str]]:
    # In a draft each document is an object, and the instructions are null for a patient who died.
    course = _drafted(cells.get("hospital_course", ""))
    if course is not None:
        yield "course", course
        if (instructions := _drafted(cells.get("instructions", ""))) is not None:
            yield "instructions", instructions
        return
    present = {doc: column for doc, columns in DOCUMENT_COLUMNS.items() for column in columns[::-1] if column in cells}
    if len(present) > 1:
        present.pop(UNNAMED, None)  # beside the named documents, "text" is the chart
    yield from ((document, cells[column]) for document, column in present.items())


def _drafted(cell: str) -> str | None:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(cell, type=_Drafted).text
    return None


def _read_corpus(path: Path, split: str) -> Texts:
    corpus = Corpus.open(path)
    rows = {
        stay.id: Row({name: stay.target(name) for name in corpus.documents if stay.target(name)}, stay=stay)
        for stay in corpus.stays(split)
    }
    if not rows:
        raise InputError(f"{path} has no stays in its {split} split: choose another with --split")
    others = (stay.id for name in corpus.counts if name != split for stay in corpus.stays(name))
    return Texts(path, rows, frozenset(others))


def _name(ids: Sequence[str]) -> str:
    shown = ", ".join(repr(stay_id[:40]) for stay_id in ids[:IDS_NAMED])
    return shown + (f" and {len(ids) - IDS_NAMED:,} more" if len(ids) > IDS_NAMED else "")


def check_ids(predictions: Texts, references: Texts, documents: Sequence[str], ignore_extra: bool) -> None:
    problems = []
    wanted = [key for key, row in references.rows.items() if row.texts.keys() & {UNNAMED, *documents}]
    if missing := [key for key in wanted if key not in predictions.rows]:
        advice = " (--split chooses the corpus's split)" if references.other_splits & predictions.rows.keys() else ""
        problems.append(f"no prediction for {_name(missing)}{advice}")
    extra = [key for key in predictions.rows if key not in references.rows and key not in references.other_splits]
    if extra and not ignore_extra:
        problems.append(f"no reference for {_name(extra)} (--ignore-extra skips these)")
    if problems:
        raise InputError(f"the ids of {predictions.path} and {references.path} differ: {'; '.join(problems)}")


def choose_documents(files: Sequence[Texts], wanted: str | None, default: str | None) -> list[str]:
    """The documents that all the files have. A file of unnamed texts holds whichever one is being scored."""
    named = [texts for texts in files if texts.documents != [UNNAMED]]
    if mixed := [texts for texts in named if UNNAMED in texts.documents]:
        raise InputError(f'{mixed[0].path} mixes rows of "text" with rows of named documents')
    if not named:
        return [wanted or UNNAMED]
    shared = [name for name in named[0].documents if all(name in texts.documents for texts in named)]
    if wanted and wanted not in shared:
        raise InputError(f"{next(texts.path for texts in named if wanted not in texts.documents)} has no {wanted}")
    if not shared:
        raise InputError("the predictions and the references have no document in common")
    if choice := wanted or (default if default in shared else None):
        return [choice]
    if len(shared) > 1 and len(named) < len(files):
        raise InputError(f"{named[0].path} has both documents: add --document instructions or --document course")
    return shared


def text_of(row: Row, document: str) -> str | None:
    return row.texts.get(document, row.texts.get(UNNAMED))


def _composed(text: str) -> str:
    """Some programs save "é" as two characters."""
    return unicodedata.normalize("NFC", text)


def cases(predictions: Texts, references: Texts, document: str) -> list[Case]:
    """Each stay whose reference has the document. Where the prediction lacks it, it is empty and scores 0."""
    return [
        Case(
            key,
            document,
            _composed(text_of(predictions.rows[key], document) or ""),
            _composed(reference),
            row.stay,
            row.columns.get("source", ""),
        )
        for key, row in references.rows.items()
        if (reference := text_of(row, document)) is not None
    ]
