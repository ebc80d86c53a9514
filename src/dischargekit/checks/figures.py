"""The particulars of a sentence: its numbers, dates, times, doctors' names, sides and either-or words."""

import re
from collections.abc import Iterator
from functools import cache
from math import isclose

from msgspec import Struct

from dischargekit.checks.words import PATTERNS, courtesy_stems, stem, vocabulary

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
MONTH = r"(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?"
SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
SPELLED = {word: value for value, word in enumerate(f"{SMALL} seventeen eighteen nineteen".split())}
SPELLED |= {word: 10 * tens for tens, word in enumerate(TENS.split(), 2)}
SPELLED |= {word: value for value, word in enumerate(ORDINALS.split(), 1)}
SPELLED |= {"a": 1, "an": 1, "next": 1, "once": 1, "twice": 2}
PARTICULAR = re.compile(
    r"(?=[\d.]|\b\w)(?:\b(?:(?:\d{3}\)?[-. ] ?)?(?P<phone>\d{3}[-.]\d{4})(?! ?m)"
    r"|(?P<iso>\d{4}-\d\d?-\d\d?)"
    r"|(?!(?:1/[234]|3/4|(?<!on )2/2)(?![\d/]))"  # a fraction is no date, nor is "2/2" for "secondary to"
    r"(?P<slashed>(?:[0-2]?\d|3[01])/(?:[0-2]?\d|3[01])(?:/\d{4}|/\d\d)?)(?![./]\d| ?m?c?g)"
    rf"|(?P<month>{MONTH})\.? (?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
    rf"|(?P<dom>[0-3]?\d)(?:st|nd|rd|th)?(?: of)? (?P<of>{MONTH})"
    r"|(?<=the )(?P<lone_day>[0-3]?\d)(?:st|nd|rd|th)(?! (?:day|week|month|toe|finger|rib|floor|dose|post|hosp))"
    rf"|(?=(?-i:[A-Z]))(?!may (?!\d)|(?-i:[A-Z]{3}\b))(?P<lone_month>{MONTH})"
    r"|(?P<clock>[0-2]?\d:[0-5]\d|1?\d(?= ?[ap]\.?m\b| o'clock)|(?<=at )1?\d(?= in the [mae]))"
    r"(?: ?(?P<half>[ap])\.?m)?"
    r"|(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?-i:Mon|Tues?|Wed|Thu(?:rs)?|Fri))"
    r"|(?:dr\.?|doctor) (?-i:(?:[A-Z][a-z]+ |[A-Z]\.? ){0,2}?"
    r"(?P<name>[A-Z](?!\. [A-Z])[^\W\d]*(?:[-'][A-Z]\w+)?)\b(?! [A-Z][a-z]))"
    r"|(?P<side>left|right|bilateral(?:ly)?"
    r"|(?<!\d )(?<![^w]/ )(?<!/)(?-i:[LR](?= [a-zA-Z])|[LR][LUM][ELQ]|[LR]t(?= ))))\b"
    r"|(?<![\d.])(?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d{1,9}(?:[.,·]\d{1,2}(?![\d,])|\.\d+)?|(?<![\w)])\.\d+"
    rf"|\b(?:(?:{TENS.replace(' ', '|')})[- ])?(?:{'|'.join(SPELLED)})\b))",
    re.IGNORECASE,
)
# "4 to 6 weeks" and "3 x 2 cm" give their unit to each number.
UNIT = re.compile(
    rf"(?:st|nd|rd|th)?(?: ?(?:-|–|to|or|×|x) ?(?:[\d.]+|(?:{'|'.join(SPELLED)})\b)){{0,2}}"
    r"[ -]?(?:more |full |whole |[°º] ?)?([a-zµ]+|%)"
)
POWER = re.compile(r"(?<=[×x*]) ?10(?:\^?\(?(?:[369]|12)\)?|[³⁶⁹])(?!\d)")  # of a cell count, written in many ways
WORD = re.compile(r"[a-z]+")
ROUNDING = {"time": 0.07, "weight": 0.025, "volume": 0.06, "heat": 0.003}  # allowed between two units


class Figure(Struct, frozen=True):
    """Two figures of one `scale` can disagree. A bare number has the scale ""."""

    scale: str
    value: float | str
    start: int
    end: int
    written: float | None = None  # a number as it stands, before its unit is applied
    is_spelled: bool = False

    def is_the_same_as(self, other: "Figure") -> bool:
        if isinstance(self.value, str) or isinstance(other.value, str):
            # A month or a day alone fits a whole date, and a time without its half of the day fits either half.
            shorter, longer = sorted((str(self.value), str(other.value)), key=len)
            is_open = self.scale in ("date", "clock") and (longer.startswith(shorter) or longer.endswith(shorter))
            return self.scale == other.scale and (is_open or shorter == longer)
        if self.scale != other.scale:
            return self.written == other.written and (
                "" in (self.scale, other.scale) or "age" in (self.scale, other.scale)
            )
        is_converted = not isclose(self.value * (other.written or 1), other.value * (self.written or 1))
        return isclose(self.value, other.value, rel_tol=ROUNDING.get(self.scale, 0) * is_converted + 1e-9)


@cache
def _units() -> dict[str, tuple[str, float]]:
    scales = vocabulary().units.items()
    return {word: (scale, size) for scale, units in scales for words, size in units.items() for word in words.split()}


@cache
def _opposites() -> dict[str, tuple[str, str]]:
    pairs = (pair.split(" / ") for pair in vocabulary().opposites)
    return {word: (f"word {sides[0].split()[0]}", side) for sides in pairs for side in sides for word in side.split()}


def _number(match: re.Match[str], lowered: str) -> Iterator[Figure]:
    text = match[0].lower()
    is_spelled = text[0].isalpha()
    if is_spelled:
        value = float(sum(SPELLED[word] for word in WORD.findall(text)))
    else:
        value = float(re.sub(r",(?=\d{3})", "", text).replace(",", ".").replace("·", "."))
    unit = UNIT.match(lowered, match.end())
    scale, size = _units().get(unit[1] if unit else "", ("", 1.0))
    end = unit.end() if unit and scale else match.end()
    if scale == "time" and lowered.startswith((" old", "-old", " of age"), end):
        scale, size = "age", size / 365
    if not match.start() and lowered.startswith(("m ", "f ", "m,", "f,"), match.end()):  # "68M with"
        scale, size = "age", 1.0
    if text == "next" and not (
        scale == "time" and size >= 7 and not lowered.endswith(("for the ", "over the "), 0, match.start())
    ):
        return
    if text in ("a", "an") and not (
        scale == "time"
        and (
            lowered.endswith(("in ", "for ", "about ", "after ", "half "), 0, match.start())
            or lowered.startswith((" after", " from", " later"), end)
        )
    ):
        return
    value = value / 2 if lowered.endswith("half ", 0, match.start()) else value
    celsius = scale == "heat" and value < 50
    yield Figure(scale, value * 1.8 + 32 if celsius else value * size, match.start(), end, value, is_spelled)


def _date(month: int, day: str, match: re.Match[str]) -> Figure:
    return Figure("date", f"{month:02}/{int(day):02}" if day else f"{month:02}/", *match.span())


def _figures(match: re.Match[str], lowered: str) -> Iterator[Figure]:
    if match["number"]:
        yield from _number(match, lowered)
    elif match["phone"]:
        yield Figure("phone", match["phone"].replace(".", "-"), *match.span())
    elif numeric := match["iso"] or match["slashed"]:
        parts = re.split("[-/]", numeric)
        month, day, *year = (*parts[1:], parts[0]) if match["iso"] else parts
        month, day = (day, month) if int(month) > 12 else (month, day)
        if int(month) > 12:  # "20/20"
            return
        yield _date(int(month), day, match)
        for full in (float(digits.rjust(4, "#").replace("##", "20")) for digits in year):
            yield Figure("", full, *match.span(), full)
    elif month := match["month"] or match["of"] or match["lone_month"]:
        yield _date(MONTHS.split().index(month[:3].lower()) + 1, match["day"] or match["dom"], match)
    elif match["lone_day"]:
        yield Figure("date", f"/{int(match['lone_day']):02}", *match.span())
    elif match["clock"]:
        hour, _, minute = match["clock"].partition(":")
        half = (match["half"] or ("p" if int(hour) > 12 else "")).lower()
        yield Figure("clock", f"{int(hour) % 12:02}:{minute or '00'}{half}", *match.span())
    elif match["weekday"]:
        yield Figure("weekday", match[0][:3].lower(), *match.span())
    elif match["name"]:
        if stem(match["name"].lower()) not in courtesy_stems():  # not "Dr. X. Thank you."
            yield Figure("name", match["name"].lower(), *match.span())
    elif not any(m.start() <= match.start() < m.end() for m in PATTERNS.no_side.finditer(lowered)):
        yield Figure("side", match[0][0].lower(), *match.span())


def find_figures(text: str) -> tuple[Figure, ...]:
    text = POWER.sub(lambda power: " " * len(power[0]), text)
    text = text if text.isascii() else re.sub(r"\s|İ", " ", text)  # lower-casing must keep each offset
    lowered = text.lower()
    opposites = _opposites()
    words = (Figure(*opposites[word[0]], *word.span()) for word in WORD.finditer(lowered) if word[0] in opposites)
    return (*(figure for match in PARTICULAR.finditer(text) for figure in _figures(match, lowered)), *words)
