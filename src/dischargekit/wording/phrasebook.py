"""Puts a typed wording into words. A language is a folder of YAML files in data/.

A phrase names its slots in braces, and gives the words for a patient and for a child's parent
in brackets: "Call if [you have|your child has] {signs}."
"""

import re
from functools import cache
from pathlib import Path

from dischargekit.datafiles import load_yaml
from dischargekit.draft import Listing, Phrase, Wording, Words
from dischargekit.errors import InputError

DATA = Path(__file__).parent / "data"
READERS = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
EMPTY_SLOT = re.compile(r",? +(?=[.,:](?: |$))| (?= )")  # what an empty slot leaves behind


class Untranslatable(LookupError):
    """Some part of a wording does not exist in the language."""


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
    match wording:
        case str():
            return wording
        case Words(by_language):
            if language not in by_language:
                raise Untranslatable(language)
            text = by_language[language]
            return READERS.sub(r"\2" if child else r"\1", text) if len(by_language) > 1 else text
        case Phrase(key, slots):
            if (template := phrases(language, child).get(key)) is None:
                raise Untranslatable(key)
            said = {name: say(slot, language, child) for name, slot in slots.items()}
            return EMPTY_SLOT.sub("", template.format_map(said))
        case Listing(items, joiner):
            texts = [text for item in items if (text := say(item, language, child))]
            if joiner in ("space", "comma") or len(texts) < 2:
                return (" " if joiner == "space" else ", ").join(texts)
            return say(Phrase(f"grammar.{joiner}", {"first": ", ".join(texts[:-1]), "last": texts[-1]}), language)
