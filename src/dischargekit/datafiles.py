"""Rules, lexicons and wordings are data files that a clinician can review."""

import csv
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of every type that is loaded from a data file: a mistyped key is an error."""


def load_yaml(path: Path, shape: type[T]) -> T:
    return msgspec.yaml.decode(path.read_bytes(), type=shape)


def load_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


class Pattern(Rule, frozen=True):
    """Line breaks in `pattern` are ignored, and "{name}" stands for another pattern of the same file."""

    pattern: str
    examples: dict[str, bool]
    keep_case: bool = False


class Patterns:
    """A file of named regular expressions. Each is an attribute, compiled when it is first used."""

    def __init__(self, path: Path, adapt: Callable[[str], str] = str) -> None:
        """`adapt` rewrites each whole pattern before it is compiled."""
        self._path, self._adapt = path, adapt

    @cached_property
    def rules(self) -> dict[str, Pattern]:
        return load_yaml(self._path, dict[str, Pattern])

    def expanded(self, name: str) -> str:
        pattern = self.rules[name].pattern.replace("\n", "")
        return re.sub(r"\{([a-z_]+)\}", lambda part: self.expanded(part[1]), pattern)

    def __getattr__(self, name: str) -> re.Pattern[str]:
        if name.startswith("_") or name not in self.rules:
            raise AttributeError(name)
        flags = re.NOFLAG if self.rules[name].keep_case else re.IGNORECASE
        compiled = re.compile(self._adapt(self.expanded(name)), flags)
        setattr(self, name, compiled)
        return compiled
