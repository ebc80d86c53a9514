"""The unit that the course is built from: a clause of the chart, with who wrote it, when, and what it is worth."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from dischargekit.clinical.chart import Mention, Passage, Sentence
from dischargekit.clinical.lexicon import lineage
from dischargekit.record import Source
from dischargekit.writers.grounded.course.prose import tidy, with_full_names
from dischargekit.writers.grounded.course.rules import Tag, tags_of, weights, words_of

# The admission's history, a day's events, the team's plan, a consultant, a test's report, an operation note.
Voice = Literal["history", "events", "plan", "consult", "report", "operation"]
TREATMENTS = ("medicine", "medicine_class", "procedure", "device")
FINDINGS = ("condition", "symptom")
SMALL_WORDS = frozenset(
    ["a", "an", "the", "and", "or", "of", "to", "on", "in", "at", "for", "with", "w", "was", "is", "were", "by", "per", "now", "today", "cont", "continue", "mg"]
)
KIND_WEIGHTS = {"procedure": 3, "condition": 1.5, "medicine": 1.5, "medicine_class": 1, "device": 1.5, "test": 0.5}
BRACKET_OR_BREAK = re.compile(r"[()]|[,;](?= )")
MONTHS_AHEAD = re.compile(r"(?i)\b(?:in|at|within|x|for) ?\d+(?:-\d+)? ?(?:wks?|weeks?|mos?|months?)\b|/52\b")


class Setting(Struct, frozen=True):
    """Where a clause was written."""

    voice: Voice
    note: int = 0  # counts up through the stay
    day: str = ""  # "3/12"
    author: str = ""  # a consultant's service
    is_latest: bool = False  # the team's last note


class Clause(Struct, eq=False):
    """Parts of one sentence, in order. What was left out between them was housekeeping or said before."""

    parts: tuple[Passage, ...]
    mentions: tuple[Mention, ...]
    words: list[str]
    tags: set[Tag]
    setting: Setting
    label: str = ""  # the test or problem that it speaks of without naming it
    worth: float = 0.0

    @property
    def raw(self) -> str:
        return ", ".join(part.text for part in self.parts)

    @property
    def text(self) -> str:
        text = ", ".join(with_full_names(part, within(part, self.mentions)) for part in self.parts)
        return tidy(f"{self.label}: {text}" if self.label else text)

    @property
    def sources(self) -> Iterator[Source]:
        return (part.source() for part in self.parts)

    @property
    def gist(self) -> frozenset[str]:
        """What it says, however it is abbreviated or punctuated."""
        named = {word for mention in self.mentions for word in words_of(mention.text)} if self.mentions else set()
        words = {word for word in self.words if word[0].isalnum()} - SMALL_WORDS - named
        return frozenset(words.union(mention.concept.id for mention in self.mentions))

    @property
    def has_a_number(self) -> bool:
        return any(word[0].isdigit() for word in self.words)

    @property
    def is_for_later(self) -> bool:
        return "later" in self.tags or (self.has_a_number and bool(MONTHS_AHEAD.search(self.raw)))

    def about(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.concept.kind in kinds]

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)


def within(passage: Passage, mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    start, end = passage.start, passage.start + len(passage.text)
    return tuple(m for m in mentions if start <= m.passage.start + m.start and m.passage.start + m.end <= end)


def clause_of(passage: Passage, mentions: Iterable[Mention], setting: Setting) -> Clause:
    words = words_of(passage.text)
    return Clause((passage,), within(passage, mentions), words, tags_of(words), setting)


def whole(sentence: Sentence, setting: Setting) -> Clause:
    words = words_of(sentence.passage.text)
    return Clause((sentence.passage,), sentence.mentions, words, tags_of(words), setting)


def joined(clauses: list[Clause]) -> Clause:
    if len(clauses) == 1:
        return clauses[0]
    return Clause(
        tuple(part for clause in clauses for part in clause.parts),
        tuple(mention for clause in clauses for mention in clause.mentions),
        [word for clause in clauses for word in clause.words],
        {tag for clause in clauses for tag in clause.tags},
        clauses[0].setting,
    )


def split(passage: Passage, marks: str) -> list[Passage]:
    """Cut at these marks, but never inside brackets."""
    parts, start, depth = [], 0, 0
    for mark in BRACKET_OR_BREAK.finditer(passage.text):
        depth = max(depth + (mark[0] == "(") - (mark[0] == ")"), 0)
        if not depth and mark[0] in marks:
            parts.append(passage.cut(start, mark.start()))
            start = mark.end()
    trimmed = (trim(part) for part in (*parts, passage.cut(start)))
    return [part for part in trimmed if part.text]


def trim(passage: Passage) -> Passage:
    text = passage.text
    return passage.cut(len(text) - len(text.lstrip(" ,;:")), len(text.rstrip(" ,;:.")))


def families(mentions: Iterable[Mention]) -> set[str]:
    return {ancestor for mention in mentions for ancestor in lineage(mention.concept.id)}


def weigh(clause: Clause) -> float:
    """Its claim on the course: what it tells, less a little for each word that it takes."""
    told = sum(weights()[tag] for tag in clause.tags)
    named = {m.concept.id: KIND_WEIGHTS.get(m.concept.kind, 0) for m in clause.mentions if m.status != "negated"}
    major = any("major" in m.concept.flags or "imaging" in m.concept.flags for m in clause.mentions)
    return told + min(sum(named.values()), 5) + major + clause.has_a_number - len(clause.words) / 12
