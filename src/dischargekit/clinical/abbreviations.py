"""Spells out shorthand in text that is carried over in the clinician's words."""

import re
from functools import cache

from msgspec import Struct

from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.terms import PhraseIndex, tokenise
from dischargekit.datafiles import load_tsv

UNITS = {
    "d": "day",
    "wk": "week",
    "w": "week",
    "mo": "month",
    "h": "hour",
    "hr": "hour",
    "min": "minute",
    "yr": "year",
    "lb": "pound",
}
UNIT = rf"(?P<unit>{'|'.join(UNITS)}|day|week|month|hour|minute|year)s?\b"
NUMBER = r"\d+(?:\.\d+)?(?:(?:-| to )\d+)?"
# Shorthand that is built around a number, and so cannot be listed.
AROUND_NUMBERS = [
    (re.compile(rf"(?i)\bq\.? ?(?P<n>{NUMBER})[. ]?{UNIT}(?:\.(?= [a-z]))?"), "every {n} {unit}"),
    (re.compile(rf"(?i)\b[x×] ?(?P<n>{NUMBER}) ?{UNIT}"), "for {n} {unit}"),
    (
        re.compile(rf"(?<![\w/.])(?P<n>{NUMBER}) ?(?P<unit>d|wk|mo|h|hr|min|yr|lb)s?\b(?![/\u0300-\u036f])"),
        "{n} {unit}",
    ),
]
NUMBER_OR_SIGN = re.compile(r"[\d<>≥≤→+&/]")
SIGNS = [
    (re.compile(r"\s*(?:>=|≥)\s*"), " at least "),
    (re.compile(r"\s*(?:<=|≤)\s*"), " at most "),
    (re.compile(r"\s*(?:->|→)\s*"), " to "),
    (re.compile(r"\s*>\s*(?=\d)|\s+>\s+"), " over "),
    (re.compile(r"\s*<\s*(?=\d)"), " under "),
    (re.compile(r"(?<=\d) ?x ?(?:/ ?|a |per )(day|week)\b"), r" times a \1"),
    (re.compile(r" [+&] "), " and "),
    (re.compile(r"(?:(?<=stools)|(?<=BMs)|(?<=times)|(?<=more))/day\b"), " a day"),
    (re.compile(r"(?<![\d.\w])\.(?=\d)"), "0."),
    (re.compile(r"(?<=\d)\.0(?= ?(?:mg|mcg|g|mL|units?)\b)"), ""),
    (re.compile(r"(?<=\d) ?(?:U|u|IU)\b"), " units"),
]


class Abbreviation(Struct, frozen=True):
    short: str
    long: str
    plain: str  # empty where it has several meanings


@cache
def _index() -> PhraseIndex[Abbreviation]:
    rows = load_tsv(DATA / "lexicon" / "abbreviations.tsv")
    return PhraseIndex((row["short"], Abbreviation(row["short"], row["long"], row["plain_en"])) for row in rows)


def find_abbreviations(text: str) -> list[tuple[int, int, Abbreviation]]:
    tokens = tokenise(text)
    found = []
    for first, last, candidates in _index().find(tokens.words):
        start, end = tokens.span(first, last)
        written = text[start:end]
        # "OR" and "or" are different words; "BID" and "bid" are not.
        fitting = [a for a in candidates if a.short == written] or [
            a for a in candidates if not a.short.isupper() or len(a.short) > 4
        ]
        if fitting:
            found.append((start, end, fitting[0]))
    return found


def _spell_unit(match: re.Match[str], template: str) -> str:
    unit = UNITS.get(match["unit"].lower(), match["unit"].lower())
    return template.format(n=match["n"].replace("-", " to "), unit=unit if match["n"] == "1" else f"{unit}s")


def spell_numbers(text: str) -> str:
    """ "q6h x3d" becomes "every 6 hours for 3 days", and ">101" becomes "over 101"."""
    if not NUMBER_OR_SIGN.search(text):
        return " ".join(text.split())
    for pattern, template in AROUND_NUMBERS:
        text = pattern.sub(lambda match, template=template: _spell_unit(match, template), text)  # type: ignore[misc]
    for pattern, words in SIGNS:
        text = pattern.sub(words, text)
    return " ".join(text.split())


def plain_words(text: str) -> str:
    """The same words with shorthand and jargon spelled out. What has several meanings stays as written."""
    text = spell_numbers(text)
    for start, end, abbreviation in reversed(find_abbreviations(text)):
        if abbreviation.plain:
            gap = " " if text[end : end + 1].isalnum() else ""
            text = f"{text[:start]}{abbreviation.plain}{gap}{text[end:]}"
    return text
