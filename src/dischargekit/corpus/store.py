"""A corpus on disk: one Parquet file a split, and corpus.json, which gives its version and counts."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from dischargekit.corpus.stay import DOCUMENTS, SPLITS, Split, Stay
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.knowledge.folders import new_folder, read_manifest

VERSION = 1
MANIFEST = "corpus.json"
REPORT, DROPPED = "report.md", "dropped.csv"
_OWN_FILES = {REPORT, DROPPED, *(f"{split}.parquet" for split in SPLITS)}
_BATCH = 1000
_CODES = pa.list_(pa.struct([("system", pa.string()), ("value", pa.string())]))
_TYPES = {"diagnoses": _CODES, "procedures": _CODES, "medicines": pa.list_(pa.string()), "age": pa.float64()}
_SCHEMA = pa.schema([(name, _TYPES.get(name, pa.string())) for name in Stay.__struct_fields__])


class _Manifest(msgspec.Struct, frozen=True):
    version: int
    origin: str
    counts: dict[Split, int]
    documents: tuple[DocumentKind, ...]


@dataclass(frozen=True)
class Corpus:
    path: Path
    origin: str  # what it was made from, for a model card
    counts: Mapping[Split, int]
    documents: tuple[DocumentKind, ...]  # the targets that at least one stay has

    @classmethod
    def open(cls, path: Path) -> "Corpus":
        manifest = read_manifest(path / MANIFEST, _Manifest, VERSION, "corpus", "make one with `dischargekit prepare`")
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


def new_corpus_folder(path: Path) -> AbstractContextManager[Path]:
    return new_folder(path, "corpus", MANIFEST, _OWN_FILES)


def write_stays(folder: Path, stays: Iterable[Stay], origin: str) -> None:
    counts = dict.fromkeys(SPLITS, 0)
    waiting: dict[Split, list[Stay]] = {split: [] for split in SPLITS}
    documents: set[DocumentKind] = set()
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
