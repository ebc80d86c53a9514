"""Rules, lexicons and wordings are data files that a clinician can review."""

import csv
import re
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")
# A space of a pattern, and the places where one must stay as it is: escapes, classes and lookbehinds.
SPACE = re.compile(r"\\.|\[(?:\\.|[^\]])+\]|\(\?<[=!](?:\\.|[^()]|\([^()]*\))*\)| [?*+{]?")
WIDER = {" ": " {1,3}", " ?": " {0,3}"}


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of every type that is loaded from a data file: a mistyped key is an error."""


def load_yaml(path: Path, shape: type[T]) -> T:
    return msgspec.yaml.decode(path.read_bytes(), type=shape)


def load_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def english_pattern(pattern: str, keep_case: bool = False) -> re.Pattern[str]:
    """A space in it also matches the two or three that a wrapped line leaves. Unicode case folding would be slow."""
    across_line_ends = SPACE.sub(lambda part: WIDER.get(part[0], part[0]), pattern)
    return re.compile(across_line_ends, re.NOFLAG if keep_case else re.ASCII | re.IGNORECASE)


class Pattern(Rule, frozen=True):
    """Line breaks in `pattern` are ignored, and "{name}" stands for another pattern of the same file."""

    pattern: str
    examples: dict[str, bool]
    keep_case: bool = False


class Patterns:
    """A file of named regular expressions. Each is an attribute, compiled when it is first used."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def rules(self) -> dict[str, Pattern]:
        return load_yaml(self._path, dict[str, Pattern])

    def expanded(self, name: str) -> str:
        pattern = self.rules[name].pattern.replace("\n", "")
        return re.sub(r"\{([a-z_]+)\}", lambda part: self.expanded(part[1]), pattern)

    def __getattr__(self, name: str) -> re.Pattern[str]:
        if name.startswith("_") or name not in self.rules:
            raise AttributeError(name)
        compiled = english_pattern(self.expanded(name), self.rules[name].keep_case)
        setattr(self, name, compiled)
        return compiled
