"""NLTK's `sent_tokenize` and `word_tokenize`, with short cuts for the plain cases and no download."""

import re
from functools import cache

from nltk.tokenize import NLTKWordTokenizer
from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer, PunktTokenizer

HOW_TO_GET_PUNKT = "run: python -m nltk.downloader punkt_tab"
# Only for where NLTK's trained sentence splitter is not installed.
ABBREVIATIONS = {"dr", "mr", "mrs", "ms", "st", "vs", "a.m", "p.m"}

_PLAIN_END = re.compile(r"([A-Za-z]{2,})\.\s+([A-Za-z]+),?")
_NEEDS_NLTK = re.compile(r"""["'`«“‘„»”’]|[:,][:,]|\.[\])}> ]+$|cannot|gimme|gonna|gotta|lemme|wanna""")
_OWN_TOKEN = re.compile(r"([;@#$%&?!*\[\](){}<>\u2012-\u2015]|[:,](?!\d)|\.\.+|--|\.$)")
_WORDS = NLTKWordTokenizer()


class Splitter(PunktSentenceTokenizer):  # type: ignore[misc]
    """Punkt, which settles "word. Word" at a glance when the first is no abbreviation."""

    def __init__(self, parameters: PunktParameters, trained: bool) -> None:
        super().__init__(parameters)
        self.trained = trained
        self._doubtful = parameters.abbrev_types | {first for first, _ in parameters.collocations}

    def text_contains_sentbreak(self, text: str) -> bool:
        plain = _PLAIN_END.fullmatch(text)
        return bool((plain and plain[1].lower() not in self._doubtful) or super().text_contains_sentbreak(text))


@cache
def splitter() -> Splitter:
    try:
        return Splitter(PunktTokenizer()._params, trained=True)
    except LookupError:
        parameters = PunktParameters()
        parameters.abbrev_types = ABBREVIATIONS
        return Splitter(parameters, trained=False)


def sentences(text: str) -> list[str]:
    return list(splitter().tokenize(text))


def lower_words(text: str) -> list[str]:
    words: list[str] = []
    for sentence in sentences(text):
        lower = sentence.lower()
        if _NEEDS_NLTK.search(lower):
            words += map(str.lower, _WORDS.tokenize(sentence))
        else:
            words += " ".join(_OWN_TOKEN.split(lower)).split()
    return words
