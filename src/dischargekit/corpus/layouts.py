"""The declared tables of each MIMIC layout, and where they are in a folder."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from dischargekit.corpus.stay import Split
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers.tables import table_name

JSONL = "jsonl"
SYNTHETIC = "SYNTHETIC.txt"  # marks a folder that `synth` wrote


class Table(Rule, frozen=True):
    file: str
    header: str
    columns: dict[str, str]
    optional: bool = False

    @property
    def name(self) -> str:
        return Path(self.file).name


class Layout(Rule, frozen=True):
    documents: tuple[DocumentKind, ...]
    tables: dict[str, Table]
    folders: dict[str, Split] = {}  # noqa: RUF012 (msgspec copies it)


@cache
def layouts() -> dict[str, Layout]:
    return load_yaml(Path(__file__).parent / "data" / "layouts.yaml", dict[str, Layout])


def check_layout(name: str) -> None:
    if name != JSONL and name not in layouts():
        raise InputError(f'there is no layout "{name}": choose from {", ".join([*layouts(), JSONL])}')


def walk(folder: Path) -> Iterator[Path]:
    """Every file and folder under `folder`. Links are followed, because large tables often live on another disk."""
    for parent, folders, files in os.walk(folder, followlinks=True):
        yield from (Path(parent, name) for name in sorted([*folders, *files]))


def find_table(folder: Path, name: str) -> Path | None:
    found = [path for path in walk(folder) if table_name(path) == name.lower() and path.is_file()]
    if len({path.parent for path in found}) > 1:
        raise InputError(f"the table {name} is in both {found[0].parent} and {found[-1].parent}: keep one")
    # Beside its unpacked copy the archive is the safer one: it carries a checksum.
    return max(found, key=lambda path: path.suffix.lower() == ".gz", default=None)


def find_tables(folder: Path, layout: Layout) -> dict[str, Path]:
    found = {role: find_table(folder, table.name) for role, table in layout.tables.items()}
    missing = [f"{table.name}.csv.gz" for role, table in layout.tables.items() if not (found[role] or table.optional)]
    if missing:
        raise InputError(f"missing table under {folder}: {', '.join(missing)} (or .csv)")
    return {role: path for role, path in found.items() if path}
