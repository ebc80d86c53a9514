"""The synonyms that NLTK's METEOR gets from WordNet 3.0, read from files that are already on the machine."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from nltk.corpus.reader.wordnet import WordNetCorpusReader
from nltk.data import PathPointer, find

DEBIAN_FOLDER = "/usr/share/wordnet"
HOW_TO_GET = "install Debian's wordnet-base, or run: python -m nltk.downloader wordnet"
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class _PartOfSpeech:
    def __init__(self, letter: str, name: str, read: Callable[[str], bytes]) -> None:
        self.endings: list[tuple[str, str]] = WordNetCorpusReader.MORPHOLOGICAL_SUBSTITUTIONS[letter]
        self.any_ending = tuple(ending for ending, _ in self.endings)
        self.index = {line[: line.find(" ")]: line for line in read(f"index.{name}").decode().splitlines()}
        lines = map(str.split, read(f"{name}.exc").decode().splitlines())
        self.irregular = {word: bases for word, *bases in lines}
        self.data = read(f"data.{name}")

    def synonyms(self, word: str) -> list[str]:
        forms = [word]
        if word in self.irregular:
            forms += self.irregular[word]
        elif word.endswith(self.any_ending):
            forms += [word.removesuffix(old) + new for old, new in self.endings if word.endswith(old)]
        names = []
        for form in forms:
            if form and form in self.index:
                entry = self.index[form].split()
                for offset in map(int, entry[-int(entry[2]) :]):
                    # offset, file, type, count in hexadecimal, then each word with a number after it
                    count = int(self.data[offset + 14 : offset + 16], 16)
                    line = self.data[offset + 17 : self.data.index(b"|", offset)].decode()
                    names += line.split(" ", 2 * count)[: 2 * count : 2]
        return names


class WordNet:
    def __init__(self, origin: str, read: Callable[[str], bytes]) -> None:
        self.origin = origin
        self._parts = [_PartOfSpeech(letter, name, read) for letter, name in PARTS_OF_SPEECH.items()]
        self.synonyms = lru_cache(maxsize=1 << 16)(self._synonyms)

    def _synonyms(self, word: str) -> frozenset[str]:
        """The single words that share a meaning with `word`. An adjective's marker, as in "galore(ip)", is cut."""
        names = [name for part in self._parts for name in part.synonyms(word)]
        return frozenset([name.partition("(")[0] for name in names if "_" not in name])


def _read_from_nltk(folder: PathPointer, name: str) -> bytes:
    with folder.join(name).open() as file:
        return bytes(file.read())


@cache
def find_wordnet() -> WordNet | None:
    """WordNet from NLTK's data folder, else from WordNet's own ($WNSEARCHDIR, or where Debian puts it)."""
    for resource in ("corpora/wordnet/", "corpora/wordnet.zip/wordnet/"):
        with suppress(LookupError):
            return WordNet("nltk", partial(_read_from_nltk, find(resource)))
    folder = Path(os.environ.get("WNSEARCHDIR", DEBIAN_FOLDER))
    if not (folder / "data.noun").is_file():
        return None
    with (folder / "data.noun").open("rb") as file:
        if b"WordNet 3.0 " not in file.read(4096):  # another release would give another number
            return None
    return WordNet("system", lambda name: (folder / name).read_bytes())
