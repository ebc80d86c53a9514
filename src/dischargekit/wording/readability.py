"""How hard an English text is to read."""

import re
from functools import lru_cache

# A line break ends a sentence, because a sheet has one statement a line, unless the sentence runs on in lower case.
_SENTENCE_END = re.compile(r"(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)[.!?]['\")]*\s+(?![\sa-z])|\n(?![ \t]*[a-z])")
_WORD = re.compile(r"[^\W_]+(?:['’.,:][^\W_]+)*")
_LETTER = re.compile(r"[^\W\d_]")
_VOWELS = re.compile(r"[aeiouy]+")
# "take", "takes", "walked", "safely": but not "table", "doses", "needed".
_SILENT_E = re.compile(
    r"(?:[^aeiouyl]|[aeiouyl]l)e(?:ly|ful|ment|less)?$|(?:[^aeiouylcgsxzh]|[aeiouyl]l|th)es$|(?:[^aeiouyltd]|[aeiouyl]l)ed$"
)
# Two vowels that are said apart: "anemia", "diet", "going", "usual".
_TWO_SOUNDS = re.compile(r"(?<![cts])i[aou]|iet|[aeiouy]ing|(?<![qg])ua|[^aeiou]ier$")


@lru_cache(maxsize=1 << 16)
def syllables(word: str) -> int:
    """An estimate from the spelling of a lower-case word. A number counts as one."""
    return max(1, len(_VOWELS.findall(word)) + len(_TWO_SOUNDS.findall(word)) - bool(_SILENT_E.search(word)))


def reading_grade(text: str) -> float:
    """The Flesch-Kincaid grade, at least 0: about the years of school that the text asks of its reader."""
    sentences = [_WORD.findall(part.lower()) for part in _SENTENCE_END.split(text) if _LETTER.search(part)]
    words = [word for sentence in sentences for word in sentence]
    if not words:
        return 0.0
    return max(0.0, 0.39 * len(words) / len(sentences) + 11.8 * sum(map(syllables, words)) / len(words) - 15.59)
