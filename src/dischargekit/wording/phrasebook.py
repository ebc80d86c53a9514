"""Puts a typed wording into words. A language is a folder of YAML files in data/.

A phrase names its slots in braces, and gives the words for a patient and for a child's parent
in brackets: "Call if [you have|your child has] {signs}."
"""

import re
from functools import cache
from pathlib import Path

from dischargekit.datafiles import Rule, load_yaml
from dischargekit.draft import Phrase, Wording, Words
from dischargekit.errors import InputError

DATA = Path(__file__).parent / "data"
READERS = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
EMPTY_SLOT = re.compile(r",? +(?=[.,:](?: |$))| (?= )")  # what an empty slot leaves behind


class Untranslatable(LookupError):
    """Some part of a wording does not exist in the language."""


class Join(Rule, frozen=True):
    pattern: str
    becomes: str
    examples: dict[str, str]


@cache
def joins() -> dict[str, list[Join]]:
    return load_yaml(DATA / "joins.yaml", dict[str, list[Join]])


def joined(line: str, language: str) -> str:
    """A finished line with the grammar that no single phrase can settle: "de el" becomes "del"."""
    for join in joins().get(language, ()):
        line = re.sub(join.pattern, join.becomes, line)
    return line


def languages() -> list[str]:
    return sorted(folder.name for folder in DATA.iterdir() if folder.is_dir())


@cache
def phrases(language: str, child: bool = False) -> dict[str, str]:
    """Every phrase of a language, keyed as "file.key"."""
    if language not in languages():
        raise InputError(f"no language {language!r}: choose from {', '.join(languages())}")
    return {
        f"{path.stem}.{key}": READERS.sub(r"\2" if child else r"\1", text)
        for path in sorted((DATA / language).glob("*.yaml"))
        for key, text in load_yaml(path, dict[str, str]).items()
    }


def say(wording: Wording, language: str = "en", child: bool = False) -> str:
    """The whole wording in one language, or Untranslatable: never a mixture."""
    if isinstance(wording, str):
        return wording
    if isinstance(wording, Words):
        if (text := wording.by_language.get(language)) is None:
            raise Untranslatable(language)
        # Text from the chart comes in one language, and its brackets are its own.
        return READERS.sub(r"\2" if child else r"\1", text) if "|" in text and len(wording.by_language) > 1 else text
    if isinstance(wording, Phrase):
        if (template := phrases(language, child).get(wording.key)) is None:
            raise Untranslatable(wording.key)
        if "{" not in template:
            return template
        text = template.format_map({name: say(slot, language, child) for name, slot in wording.slots.items()})
        return EMPTY_SLOT.sub("", text) if "  " in text or " ." in text or " ," in text or " :" in text else text
    texts = [text for item in wording.items if (text := say(item, language, child))]
    if wording.joiner in ("space", "comma") or len(texts) < 2:
        return (" " if wording.joiner == "space" else ", ").join(texts)
    return say(Phrase(f"grammar.{wording.joiner}", {"first": ", ".join(texts[:-1]), "last": texts[-1]}), language)
