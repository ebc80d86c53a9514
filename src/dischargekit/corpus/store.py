"""A corpus on disk: one Parquet file a split, and corpus.json, which gives its version and counts."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from dischargekit.corpus.stay import DOCUMENTS, SPLITS, Document, Split, Stay
from dischargekit.errors import InputError

VERSION = 1
MANIFEST = "corpus.json"
REPORT, DROPPED = "report.md", "dropped.csv"
_OWN_FILES = {MANIFEST, REPORT, DROPPED, *(f"{split}.parquet" for split in SPLITS)}
_BATCH = 1000
_CODES = pa.list_(pa.struct([("system", pa.string()), ("value", pa.string())]))
_TYPES = {"diagnoses": _CODES, "procedures": _CODES, "medicines": pa.list_(pa.string()), "age": pa.float64()}
_SCHEMA = pa.schema([(name, _TYPES.get(name, pa.string())) for name in Stay.__struct_fields__])


class _Versioned(msgspec.Struct, frozen=True):
    version: int


class _Manifest(_Versioned, frozen=True):
    origin: str
    counts: dict[Split, int]
    documents: tuple[Document, ...]


@dataclass(frozen=True)
class Corpus:
    path: Path
    origin: str  # what it was made from, for a model card
    counts: Mapping[Split, int]
    documents: tuple[Document, ...]  # the targets that at least one stay has

    @classmethod
    def open(cls, path: Path) -> "Corpus":
        if not is_corpus(path):
            raise InputError(f"{path} is not a corpus (it has no {MANIFEST}): make one with `dischargekit prepare`")
        text = (path / MANIFEST).read_bytes()
        try:
            version = msgspec.json.decode(text, type=_Versioned).version
            if version > VERSION:
                raise InputError(f"{path} is a corpus of version {version}, newer than {VERSION}: upgrade dischargekit")
            manifest = msgspec.json.decode(text, type=_Manifest)
        except msgspec.DecodeError as error:
            raise InputError(f"{path / MANIFEST} is damaged: prepare the corpus again") from error
        return cls(path, manifest.origin, manifest.counts, manifest.documents)

    def stays(self, split: str | None = None) -> Iterator[Stay]:
        """The stays of one split, or of all, read a batch at a time."""
        if split is not None and split not in SPLITS:
            raise InputError(f'there is no split "{split}": choose from {", ".join(SPLITS)}')
        for name in SPLITS if split is None else (split,):
            file = self.path / f"{name}.parquet"
            try:
                with pq.ParquetFile(file, page_checksum_verification=True, pre_buffer=False) as table:
                    for batch in table.iter_batches(_BATCH, use_threads=False):
                        yield from msgspec.convert(batch.to_pylist(), list[Stay])
            except (pa.ArrowException, OSError, msgspec.ValidationError) as error:
                raise InputError(f"{file} is missing or damaged: prepare the corpus again") from error


def is_corpus(path: Path) -> bool:
    return (path / MANIFEST).is_file()


def write_corpus(path: Path, stays: Iterable[Stay], origin: str) -> Corpus:
    """Stream `stays` into a corpus. It appears at `path` whole or not at all."""
    with new_corpus_folder(path) as folder:
        write_stays(folder, stays, origin)
    return Corpus.open(path)


@contextmanager
def new_corpus_folder(path: Path) -> Iterator[Path]:
    """A private folder that takes the place of `path` if all goes well. Only a corpus is ever replaced."""
    if path.exists():
        names = {file.name for file in path.iterdir()}
        if names and not (MANIFEST in names and names <= _OWN_FILES):
            raise InputError(f"{path} holds files that are not a corpus's: choose a new or empty folder")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as scratch:
        folder = Path(scratch, "new")
        folder.mkdir(mode=0o700)
        yield folder
        if path.exists():
            shutil.move(path, Path(scratch, "old"))
        folder.rename(path)


def write_stays(folder: Path, stays: Iterable[Stay], origin: str) -> None:
    counts = dict.fromkeys(SPLITS, 0)
    waiting: dict[Split, list[Stay]] = {split: [] for split in SPLITS}
    documents: set[Document] = set()
    with ExitStack() as stack:
        files = {
            split: stack.enter_context(
                pq.ParquetWriter(folder / f"{split}.parquet", _SCHEMA, compression="zstd", write_page_checksum=True)
            )
            for split in SPLITS
        }

        def flush(split: Split) -> None:
            if waiting[split]:
                files[split].write_table(pa.Table.from_pylist(msgspec.to_builtins(waiting[split]), _SCHEMA))
                waiting[split].clear()

        for stay in stays:
            counts[stay.split] += 1
            documents.update(document for document in DOCUMENTS if stay.target(document))
            waiting[stay.split].append(stay)
            if len(waiting[stay.split]) == _BATCH:
                flush(stay.split)
        for split in SPLITS:
            flush(split)
    manifest = _Manifest(VERSION, origin, counts, tuple(name for name in DOCUMENTS if name in documents))
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))
