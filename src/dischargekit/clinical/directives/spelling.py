"""One spelling for each of the many ways to write an order, so that the rules need know only that one."""

import re
from functools import cache

from dischargekit.clinical.abbreviations import spell_numbers
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.terms import CueIndex
from dischargekit.datafiles import Rule, load_yaml

NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen twenty thirty"
NUMBERS = dict(zip(NUMBER_WORDS.split(), [*range(1, 16), 20, 30], strict=True))
NUMBER_WORD = re.compile(
    rf"(?i)(?<!Dr )(?<!Dr\. )\b(?:{'|'.join(NUMBERS)})\b(?![- ](?:side|of\b|third|half|quarter))"
    r"(?!(?<=one)(?:[.,;]|$| (?:that|who|is|was)\b))"
)


class Spelling(Rule, frozen=True):
    cues: list[str]
    pattern: str
    write: str
    example: tuple[str, str]

    def apply(self, text: str) -> str:
        return _compiled(self.pattern).sub(self.write, text)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:^|(?<=; )){pattern[1:]}" if pattern[0] == "^" else pattern, re.IGNORECASE)


@cache
def spellings() -> list[Spelling]:
    return load_yaml(DATA / "directives" / "spellings.yaml", list[Spelling])


@cache
def _cues() -> CueIndex:
    return CueIndex(rule.cues for rule in spellings())


def _without_shouting(text: str) -> str:
    """A sentence typed in capitals keeps them only for initialisms."""
    if not text.isupper() or not PATTERNS.shouts.search(text):
        return text
    return re.sub(r"[A-Z']+", lambda word: word[0] if _is_an_initialism(word[0]) else word[0].lower(), text)


def _is_an_initialism(word: str) -> bool:
    is_known = (
        len(word) <= 4
        and any(term.concept.kind != "condition" for term in find_terms(word))
        and not find_terms(word.lower())
    )
    return (is_known or word in ("ER", "ED", "MD", "PT", "OT")) and not PATTERNS.shouts.fullmatch(word)


def respell(text: str) -> str:
    text = _without_shouting(" ".join(text.split()))
    waiting = _cues().rules_for(text)
    while waiting:
        number = waiting.pop(0)
        if (respelled := spellings()[number].apply(text)) != text:
            text, waiting = respelled, [later for later in _cues().rules_for(respelled) if later > number]
    return spell_numbers(NUMBER_WORD.sub(lambda word: str(NUMBERS[word[0].lower()]), text)).rstrip(" .")
