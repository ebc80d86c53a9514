"""Each kind of input as a stream of jobs, in the same order on every run."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.batch.jobs import Files, Job, Result, fingerprint, refused
from dischargekit.batch.table import table_jobs
from dischargekit.errors import InputError
from dischargekit.readers import as_text, is_a_note, load_files
from dischargekit.readers.bulk import export_files, read_bulk
from dischargekit.readers.tables import read_table, table_name
from dischargekit.record import Finding

MOST_UNREAD = 100  # lines of an export; with more, it is not NDJSON
LINES_UNREAD = Finding(
    "incomplete_export", "blocking", "Some lines of the export could not be read. They may be orders of this stay."
)


class Source(Struct, frozen=True):
    path: Path
    split: str = ""  # of a corpus: train, valid, test (the default) or all
    id_column: str = ""  # of a table
    text_column: str = ""

    def jobs(self) -> Iterator[Job | Result]:
        """A Result stands for what cannot be read."""
        kind = self._kind()
        if self.split and kind != "corpus":
            raise InputError(f"--split is for a corpus, and {self.path} is not one")
        if (self.id_column or self.text_column) and kind != "table":
            raise InputError(f"--id-column and --text-column are for a table, and {self.path} is not one")
        if kind == "table":
            return table_jobs(self.path, self.id_column, self.text_column)
        if kind == "corpus":
            return _corpus_jobs(self.path, self.split or "test")
        return _export_jobs(self.path) if kind == "export" else _folder_jobs(self.path)

    def identity(self) -> dict[str, str]:
        """What a rerun must not change."""
        return {
            "input": fingerprint(self.path, _files(self.path)),
            "--split": self.split or "test",
            "--id-column": self.id_column,
            "--text-column": self.text_column,
        }

    def _kind(self) -> str:
        if self.path.is_dir():
            from dischargekit.corpus import is_corpus  # pyarrow, which workers may never need

            return "corpus" if is_corpus(self.path) else "export" if _is_an_export(self.path) else "folder"
        if not self.path.exists():
            raise InputError(f"{self.path} does not exist")
        if not (self.path.is_file() and table_name(self.path)):
            raise InputError(f"{self.path} is not a .csv, .tsv, .jsonl or .ndjson file: for one stay, use draft")
        is_json = "json" in self.path.name.lower()
        first = next(read_table(self.path, on_bad_row=lambda reason: None), {}) if is_json else {}
        return "export" if "resourcetype" in first else "table"


def _entries(folder: Path) -> Iterator[Path]:
    names = sorted(entry.name for entry in folder.iterdir())  # names alone: there may be a million
    return (folder / name for name in names if is_a_note(name))


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield from filter(Path.is_file, [path])
        return
    for entry in _entries(path):
        yield from filter(Path.is_file, sorted(entry.rglob("*")) if entry.is_dir() else [entry])


def _is_an_export(folder: Path) -> bool:
    """NDJSON at the top, or in every subfolder. In only some, it is those stays' own."""
    holders = {file.relative_to(folder).parts[0] for file in export_files(folder)}
    subfolders = {entry.name for entry in _entries(folder) if entry.is_dir()}
    return bool(holders - subfolders) or bool(holders and holders == subfolders)


def _export_jobs(path: Path) -> Iterator[Job | Result]:
    unread: list[str] = []

    def pass_over(reason: str) -> None:
        unread.append(as_text(reason))
        if len(unread) > MOST_UNREAD:
            raise InputError(f"more than {MOST_UNREAD} lines of {path} cannot be read, such as: {unread[0]}")

    for record in read_bulk(path, pass_over):
        findings = (LINES_UNREAD, *record.findings) if unread else record.findings
        yield Job(record.admission_id, f"Encounter/{record.admission_id}", replace(record, findings=findings))
    yield from (refused("", "the export", reason) for reason in unread)
    for entry in _entries(path) if path.is_dir() else ():
        if entry.is_file() and not export_files(entry):
            yield refused("", as_text(entry.name), "it lies beside a Bulk FHIR export, and only NDJSON is read")


def _corpus_jobs(path: Path, split: str) -> Iterator[Job | Result]:
    from dischargekit.corpus import Corpus

    for stay in Corpus.open(path).stays(None if split == "all" else split):
        yield Job(stay.id, stay.split, replace(stay, instructions="", course=""))  # no writer sees its target


def _folder_jobs(folder: Path) -> Iterator[Job | Result]:
    for entry in _entries(folder):
        place = as_text(entry.name)
        id = place if entry.is_dir() else Path(place).stem
        if entry.is_file() and table_name(entry) and not export_files(entry):  # it may hold many patients
            yield refused(id, place, "it is a table: give it to batch as the input")
        elif not (entry.is_file() or entry.is_dir()):
            yield refused(id, place, "it is neither a file nor a folder")
        else:
            try:
                files, _ = load_files(entry)
            except InputError as error:
                yield refused(id, place, as_text(str(error).removeprefix(f"{folder}/")))
            except OSError as error:
                yield refused(id, place, error.strerror)
            else:
                yield Job(id, place, Files(files))
