"""The course's data files: cues, patterns, wording and topics."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from ahocorasick_rs import AhoCorasick, MatchKind

from dischargekit.datafiles import Patterns, Rule, load_yaml
from dischargekit.draft import Part
from dischargekit.record import SectionKind

DATA = Path(__file__).parent / "data"
PATTERNS = Patterns(DATA / "patterns.yaml")
WORD = re.compile(r"[a-z0-9à-ÿ]+(?:'[st]\b)?|[^\s_‐‑–-]|(?<!\S)[–-](?!\S)")


class Cue(Rule, frozen=True):
    tag: str
    phrases: str
    examples: dict[str, bool]
    weight: int = 0
    implies: str = ""


class Rewrite(Rule, frozen=True):
    needs: list[str]  # the pattern is tried only on a text that holds one of these
    pattern: str
    to: str
    examples: dict[str, str]


class Wording(Rule, frozen=True):
    rewrites: list[Rewrite]
    notes: list[str]
    headings: dict[Part, str]
    actions: dict[str, str]
    outcomes: dict[str, str]
    counted: frozenset[str]
    durations: dict[str, str]
    routes: dict[str, str]
    small_words: frozenset[str]
    dosing: frozenset[str]
    shorthand: dict[str, str]
    past: dict[str, str]
    systems: dict[str, str]


class Topic(Rule, frozen=True):
    problems: frozenset[str]
    related: frozenset[str] = frozenset()
    trends: tuple[str, ...] = ()


class Trend(Rule, frozen=True):
    names: str
    worst: Literal["peak", "nadir", "either", "none", "latest"]


class Topics(Rule, frozen=True):
    topics: list[Topic]
    trends: dict[str, Trend]


@cache
def cues() -> list[Cue]:
    return load_yaml(DATA / "cues.yaml", list[Cue])


@cache
def wording() -> Wording:
    return load_yaml(DATA / "wording.yaml", Wording)


@cache
def rewrites() -> list[tuple[str, str, str]]:
    return [(need, rewrite.pattern, rewrite.to) for rewrite in wording().rewrites for need in rewrite.needs]


@cache
def kinds() -> dict[str, frozenset[SectionKind]]:
    return load_yaml(DATA / "sections.yaml", dict[str, frozenset[SectionKind]])


@cache
def topics() -> Topics:
    return load_yaml(DATA / "topics.yaml", Topics)


@cache
def weights() -> dict[str, int]:
    return {cue.tag: cue.weight for cue in cues()}


@cache
def _index() -> tuple[AhoCorasick, list[set[str]]]:
    """Each word has a space of its own on either side, so that only whole words match."""
    tags: dict[str, set[str]] = {}
    for cue in cues():
        for phrase in cue.phrases.split("|"):
            tags.setdefault(f" {'  '.join(words_of(phrase))} ", set()).update(filter(None, (cue.tag, cue.implies)))
    return AhoCorasick(list(tags), matchkind=MatchKind.LeftmostLongest), list(tags.values())


def words_of(text: str) -> list[str]:
    text = text.lower()
    return text.split() if text.replace(" ", "").isalnum() else WORD.findall(text)


def tags_of(words: list[str]) -> set[str]:
    automaton, tags = _index()
    found: set[str] = set()
    for number, _, _ in automaton.find_matches_as_indexes(f" ^  {'  '.join(words)} "):
        found |= tags[number]
    return found


@cache
def _systems() -> dict[str, str]:
    return {name: system for system, names in wording().systems.items() for name in names.split("|")}


def system_of(title: str) -> str:
    """The organ system that a title stands for, if it is one."""
    return _systems().get(title.lower().replace(" / ", "/"), "")
