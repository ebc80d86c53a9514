"""The unit that the course is built from: a clause of the chart, with who wrote it, when, and what it is worth."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import compress
from typing import Literal

from msgspec import Struct

from dischargekit.clinical.chart import Item, Mention, Passage, Sentence
from dischargekit.clinical.lexicon import Concept, lineage
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.record import Source
from dischargekit.writers.grounded.course.prose import tidy, with_and, with_full_names
from dischargekit.writers.grounded.course.rules import PATTERNS, tags_of, weights, wording, words_of

# The admission's history, a day's events, the team's plan, a consultant, a test's report, an operation note.
Voice = Literal["history", "events", "plan", "consult", "report", "operation"]
TREATMENTS = ("medicine", "medicine_class", "procedure", "device")
KIND_WEIGHTS = {"procedure": 3, "condition": 1.5, "medicine": 1.5, "medicine_class": 1, "device": 1.5, "test": 0.5}
TELLING_FLAGS = frozenset({"major", "imaging", "culture", "serious"})
DENIALS = ("no", "denies", "denied")
LONG = 20  # words
SHORTEST_ASIDE = 25  # characters
DIGIT = re.compile(r"\d")
FIVE_DIGITS = re.compile(r"(?:\D*+\d){5}")
SPACED_NUMBER = re.compile(r"[ :=-]\d")
MONTHS_AND_WEEKS = re.compile(r"wk|week|mo|yr|year|/52")
BRACKET_OR_BREAK = re.compile(r"[()]|[,;](?= )")


class Setting(Struct, frozen=True):
    """Where a clause was written."""

    voice: Voice
    note: int = 0  # counts up through the stay
    day: str = ""  # "3/12"
    author: str = ""  # a consultant's service
    is_latest: bool = False  # the team's last note
    is_last_day: bool = False  # and written on the day of discharge


@cache
def _shape(voice: str, length: int, opener: str, *marks: bool) -> list[str]:
    names = ("number", "percent", "first_note", "one_word", "brief", "long")
    return [voice, opener, *compress(names, (*marks, length == 1, length < 3, length == LONG))]


@cache
def _kinds(concept: Concept, is_denied: bool, is_past: bool, is_first: bool, is_changed: bool) -> list[str]:
    no, is_a_treatment = "no_" * is_denied, concept.kind in TREATMENTS and (is_changed or "word" not in concept.flags)
    others = compress(("past", f"{no}treatment", f"first_{concept.kind}"), (is_past, is_a_treatment, is_first))
    return ["named", no + concept.kind, *TELLING_FLAGS.intersection(concept.flags), *others]


class Clause(Struct, eq=False, dict=True):
    """Parts of one sentence, in order. What was left out between them was housekeeping or said before."""

    parts: tuple[Passage, ...]
    raw: str  # their text

    mentions: tuple[Mention, ...]
    words: list[str]
    tags: set[str]
    setting: Setting
    label: str = ""  # the test or problem that it speaks of without naming it
    role: str = ""  # its part in the story, from data/roles.yaml
    is_under_a_title: bool = False  # its writer put it under the problem
    phrases: "list[Clause]" = []  # of a plan's sentence, each of which may be left out
    studies: tuple[Mention, ...] = ()  # what its report is of
    worth: float = 0.0  # its claim on the course
    overruled: list[tuple[Mention, Mention]] = []  # each suspicion in it, with the later mention that excludes it

    @property
    def text(self) -> str:
        return f"{tidy(self.label)}: {self.unlabelled}" if self.label else self.unlabelled

    @cached_property
    def unlabelled(self) -> str:
        if self.mentions:
            text = ", ".join([with_full_names(part, within(part, self.mentions)) for part in self.parts])
            text = with_and(text, self.mentions)
        else:
            text = self.raw
        if self.overruled:
            doubts = " and ".join(doubt.text for doubt, _ in self.overruled)
            is_sure = not any("likely" in verdict.cue for _, verdict in self.overruled)
            text = f"{text.rstrip('.')} ({doubts} later {'ruled out' if is_sure else 'unlikely'})"
        return tidy(text)

    @property
    def place(self) -> tuple[int, int]:
        return self.setting.note, self.parts[0].start

    @property
    def length(self) -> int:
        """About how many words it will take."""
        return self.raw.count(" ") + 1 + (self.setting.voice == "plan") + bool(self.label)

    @property
    def sources(self) -> Iterator[Source]:
        yield from (part.source() for part in self.parts)
        yield from (verdict.passage.source() for _, verdict in self.overruled)

    @cached_property
    def gist(self) -> frozenset[str]:
        """What it says, however it is abbreviated or punctuated."""
        words = set(filter(str.isalnum, self.words)) - wording().small_words
        if self.mentions:
            words.difference_update(words_of(" ".join([mention.text for mention in self.mentions])))
        return frozenset(words.union([mention.concept.id for mention in self.mentions]))

    @cached_property
    def traits(self) -> frozenset[str]:
        """What data/roles.yaml goes by: its tags, its voice, its shape and the kinds of thing that it names."""
        words, tags = self.words, self.tags
        opener = "" if not words else "imperative" if words[0] in wording().past else "denial" * (words[0] in DENIALS)
        marks = (DIGIT.search(self.raw) is not None, "%" in words, not self.setting.note)
        traits = [*tags, *_shape(self.setting.voice, min(len(words), LONG), opener, *marks)]
        for m in self.mentions:
            traits += _kinds(m.concept, m.status == "negated", m.historical, m is self.mentions[0], "change" in tags)
        return frozenset(traits)

    @cached_property
    def problems(self) -> list[str]:
        """The concepts that it names as a title, the one that it is chiefly about first."""
        named = self.about("condition") or self.about("symptom") or self.about("procedure")
        return [mention.concept.id for mention in named]

    @property
    def has_a_number(self) -> bool:
        return DIGIT.search(self.raw) is not None

    @property
    def is_for_later(self) -> bool:
        if "later" in self.tags or not MONTHS_AND_WEEKS.search(self.raw.lower()):
            return "later" in self.tags
        if not (ahead := PATTERNS.months_ahead.search(self.raw)):
            return False
        if ahead["years"] or not (ahead["link"] or "/" in ahead[0]):  # "first flare in 2 years" looks back
            return bool(self.about("test", "specialist") or (self.about("medicine_class") and "mo" in ahead[0]))
        return True

    @property
    def is_a_dump(self) -> bool:
        """A row of vital signs or laboratory values."""
        if not FIVE_DIGITS.match(text := self.raw):
            return False
        has_values = len(SPACED_NUMBER.findall(text)) >= 3 and len(PATTERNS.vital_or_lab.findall(text)) >= 3
        return has_values or (":" in text and bool(PATTERNS.lab_row.search(text)))

    @property
    def is_a_denial(self) -> bool:
        return self.words[0] in DENIALS

    @property
    def is_an_order(self) -> bool:
        return self.words[0] in wording().past

    @property
    def is_a_new_dose(self) -> bool:
        """ "Paroxetine to 10"."""
        is_to_a_number = len(self.words) > 2 and self.words[1] == "to" and self.words[2].isdigit()
        return is_to_a_number and any(self.raw.startswith(mention.text) for mention in self.about("medicine"))

    @cached_property
    def is_a_name(self) -> bool:
        """ "Lasix 80 IV BID" can follow "treated with". "B12 borderline" and "Prasugrel not covered" cannot."""
        if self.is_an_order or PATTERNS.no_name.search(self.parts[0].text.partition("(")[0]):
            return False
        dosing, named = wording().dosing, self.about(*TREATMENTS)
        words = [word for word in self.words if word.isalpha() and word not in dosing]
        if self.has("dosed"):
            is_first = any(word in named[0].text.lower() for word in words[: 2 + ("dose" in words)]) if named else False
            return is_first or (len(words) < 3 and len(named) == len(self.mentions))
        drugs = [mention for mention in named if "word" not in mention.concept.flags]
        others = set(filter(str.isalpha, self.gist)) - {mention.concept.id for mention in drugs}
        others -= set(words_of(self.raw.partition("(")[2]))
        is_an_output = "device" in self.traits and DIGIT.search(self.raw.partition("(")[0])
        is_first = any(self.raw.startswith(mention.text) for mention in drugs[:1])
        return is_first and len(others) <= self.has_a_number and not is_an_output

    def about(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.concept.kind in kinds] if self.mentions else []

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


def within(passage: Passage, mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    start, end = passage.start, passage.start + len(passage.text)
    return tuple([m for m in mentions if start <= (at := m.passage.start) + m.start and at + m.end <= end])


def clause_of(passage: Passage, mentions: Iterable[Mention], setting: Setting) -> Clause:
    words, named = words_of(passage.text), within(passage, mentions) if mentions else ()
    clause = Clause((passage,), passage.text, named, words, tags_of(words), setting)
    if "given" in words and PATTERNS.says_given.search(passage.text):
        clause.tags.add("done")
    if not wording().dosing.isdisjoint(words):
        clause.tags.add("dosed")
    if ("->" in passage.text or "→" in passage.text) and len(clause.about("medicine")) > 1:
        clause.tags.add("change")
    return clause


def without_label(passage: Passage) -> Passage:
    aside = PATTERNS.aside.match(passage.text) if ":" in passage.text[:40] else None
    return trim(passage.cut(aside.end()) if aside else passage)


def joined(clauses: list[Clause]) -> Clause:
    if len(clauses) == 1:
        return clauses[0]
    first = clauses[0]
    whole = Clause(first.parts, first.raw, first.mentions, [*first.words], {*first.tags}, first.setting, first.label)
    for clause in clauses[1:]:
        whole.parts += clause.parts
        whole.raw += f", {clause.raw}"
        whole.mentions += clause.mentions
        whole.words += clause.words
        whole.tags |= clause.tags
    return whole


def in_phrases(phrases: list[Clause]) -> Clause:
    whole = joined(phrases)
    whole.phrases, whole.role, whole.worth = phrases, phrases[0].role, phrases[0].worth
    return whole


def split(passage: Passage, at: str) -> list[Passage]:
    """Cut at a comma or a semicolon, but never inside brackets."""
    if at not in passage.text:
        return [whole] if (whole := trim(passage)).text else []
    parts, start, depth = [], 0, 0
    for mark in BRACKET_OR_BREAK.finditer(passage.text):
        depth = max(depth + (mark[0] == "(") - (mark[0] == ")"), 0)
        if not depth and mark[0] == at:
            parts.append(trim(passage.cut(start, mark.start())))
            start = mark.end() + 1
    parts.append(trim(passage.cut(start)))
    return [part for part in parts if part.text]


def trim(passage: Passage) -> Passage:
    text = passage.text
    if text[:1].isalnum() and text[-1:].isalnum():
        return passage
    return passage.cut(len(text) - len(text.lstrip(" ,;:*").removeprefix("> ")), len(text.rstrip(" ,;:.")))


def families(mentions: Iterable[Mention]) -> set[str]:
    return {ancestor for mention in mentions for ancestor in lineage(mention.concept.id)}


def weigh(clause: Clause) -> float:
    """Its claim on the course: what it tells, less a little for each word that it takes."""
    told, major = sum(weights().get(tag, 0) for tag in clause.tags), bool(clause.traits & {"major", "imaging"})
    named = {m.concept.id: KIND_WEIGHTS.get(m.concept.kind, 0) for m in clause.mentions if m.status != "negated"}
    return told + min(sum(named.values()), 5) + major + clause.has_a_number / 2 - len(clause.words) / 15


def readable(item: Item) -> tuple[Sentence, ...]:
    """A paragraph's sentences, up to one that gives orders to software."""
    text = item.passage.text
    if len(text) < SHORTEST_ASIDE or not (aside := CUES.aside.search(text)):
        return item.sentences
    end = item.passage.start + aside.start()
    return tuple(s for s in item.sentences if s.passage.start + len(s.passage.text) <= end)
