"""Makes the chart's words fit to print: shorthand spelled out, no unsafe abbreviation, orders in the past tense."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.lexicon import concepts
from dischargekit.draft import Part, Statement, Words, english
from dischargekit.record import Source
from dischargekit.writers.grounded.course.rules import PATTERNS, rewrites, wording

Told = tuple[str, list[Source]]
WORD = re.compile(
    r"(?:(?<![\w/.'’])|(?<=\bw/))"
    r"(?:[wW]/(?![oOuU]\b)|(?:[a-zA-Z]\.){2,3}|[A-Za-zµ][\w'’]*(?:/[a-zA-Z]\b(?:'d)?)*)"
)
DAY_WORDS = re.compile("day|this|night|now|since")
SPAN = re.compile(r"\d ?[dwmyh]")
SHORT_WORDS = ("A", "An", "No", "On", "In", "At", "To", "He")  # as against "Na" and "Cr"
UNITS = {"h": "hour", "d": "day", "w": "week", "m": "month", "y": "year"}


def _spell(match: re.Match[str]) -> str:
    word, shorthand = match[0], wording().shorthand
    spelled = shorthand.get(word) or shorthand.get(word.lower() if word[0] in "qQ" or word[1:].islower() else "")
    if spelled is None:
        return word
    return f"{spelled} " if word[-1] == "/" else spelled


def _time(match: re.Match[str]) -> str:
    return f"{'for ' if match[1] else ''}{match[2]} {UNITS[match[3][0]]}{'' if match[2] == '1' else 's'}"


def _spelled(text: str) -> str:
    shorthand, words = wording().shorthand, text.split()
    for index, word in enumerate(words):
        core = word.strip("()[],.;:+?")
        if core.lower() in shorthand or core in shorthand or "/" in core or "." in core:
            words[index] = WORD.sub(_spell, word).rstrip()
    return " ".join(words)


def tidy(text: str) -> str:
    text = " ".join(text.split())
    for need, pattern, to in rewrites():
        if need in text:
            text = re.sub(pattern, to, text)
    return _spelled(PATTERNS.time_unit.sub(_time, text) if SPAN.search(text) else text).strip(" ,;:-")


def _is_clipped(mention: Mention) -> bool:
    concept, written = mention.concept, mention.text
    is_an_initialism = len(written) < 5 and written.isupper() and written.isalpha()
    if concept.kind == "symptom":
        return is_an_initialism and written == "".join(word[0] for word in concept.name.split()).upper()
    if concept.kind != "medicine":
        return is_an_initialism and concept.id == "iv-fluids"
    first, name = written.split()[0].lower(), concept.name.split()[0].lower()
    is_short = name.startswith(first) or (is_an_initialism and " " not in concept.name)
    return first != name and is_short and "word" not in concept.flags


def with_full_names(passage: Passage, mentions: tuple[Mention, ...]) -> str:
    """The passage with "metop succ", "CTX" and "CP" written out, as a clipped name is easily misread."""
    text = passage.text
    for mention in reversed(mentions):
        if _is_clipped(mention):
            start = mention.passage.start + mention.start - passage.start
            text = f"{text[:start]}{mention.concept.name}{text[start + len(mention.text) :]}"
    return text


def with_and(text: str, mentions: tuple[Mention, ...]) -> str:
    """A plus between two things of a kind is "and". After a test, it is a result."""
    if text.count(" + ") != 1:
        return text
    links = (one.passage.text[one.end : other.start] for one, other in pairwise(mentions) if one.concept.kind != "test")
    return text.replace(" + ", " and ") if any(link.endswith(" + ") and len(link) < 12 for link in links) else text


def in_the_past(text: str) -> str:
    past = wording().past
    if past.keys().isdisjoint(text.lower().split()):
        return text
    return PATTERNS.order.sub(lambda match: past.get(match[1].lower(), match[1]), text)


def dated(text: str, day: str) -> str:
    """ "Today" meant the day of the note, which the course's reader cannot know."""

    def that_day(match: re.Match[str]) -> str:
        words = match[0].lower()
        if not day or "now" in words:
            return ""
        if text.endswith(" for", 0, match.start()):
            return f" {day}"
        return f" on {day}" if ("today" in words or "this" in words) and "since" not in words else f" by {day}"

    return PATTERNS.of_the_day.sub(that_day, text).strip() if DAY_WORDS.search(text.lower()) else text


def in_lower_case(text: str) -> str:
    """But for initialisms."""
    return " ".join(word.lower() if PATTERNS.not_an_initialism.fullmatch(word) else word for word in text.split())


def capitalised(text: str) -> str:
    first = text.partition(" ")[0]
    is_cased = not first.islower()  # "pH", "eGFR"
    return text if is_cased else text[:1].upper() + text[1:]


@cache
def _eponyms() -> set[str]:
    return {concept.name.partition(" ")[0] for concept in concepts().values() if concept.kind == "condition"}


def uncapitalised(text: str) -> str:
    first = text.partition(" ")[0]
    is_a_word = (first[1:].islower() and "'s" not in first and len(first) > 2) or first in SHORT_WORDS
    return text[0].lower() + text[1:] if is_a_word and first not in _eponyms() else text


def sentence(text: str) -> str:
    text = text.strip(" ,;:")
    text = capitalised(f"status post {text[4:]}" if text.startswith(("s/p ", "S/p ")) else text)
    return text if text.endswith((".", "?", "!", '."')) else f"{text}."


def line(part: Part, text: str, evidence: Iterable[Source]) -> Statement:
    sources = tuple(dict.fromkeys([source for source in evidence if len(source.quote) > 1]))
    return Statement(part, english(text), "record" if sources else "template", sources)


def subheading(text: str, evidence: Iterable[Source]) -> Statement:
    sources = tuple(dict.fromkeys(evidence))
    return Statement("problems", english(capitalised(text)), "record" if sources else "template", sources, "subheading")


def text_of(statement: Statement) -> str:
    return statement.wording.by_language["en"] if isinstance(statement.wording, Words) else ""
