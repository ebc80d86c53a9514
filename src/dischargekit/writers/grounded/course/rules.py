"""The course's data files: cues, patterns, wording and topics."""

from functools import cache
from pathlib import Path
from typing import Literal

from dischargekit.clinical.terms import TOKEN, PhraseIndex
from dischargekit.datafiles import Patterns, Rule, load_yaml
from dischargekit.record import SectionKind

DATA = Path(__file__).parent / "data"
PATTERNS = Patterns(DATA / "patterns.yaml")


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
def rewrites() -> list[tuple[str, Rewrite]]:
    return [(need, rewrite) for rewrite in wording().rewrites for need in rewrite.needs]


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
def _index() -> PhraseIndex[str]:
    tagged = ((cue.phrases, tag) for cue in cues() for tag in (cue.tag, cue.implies) if tag)
    return PhraseIndex((phrase.strip(), tag) for phrases, tag in tagged for phrase in phrases.split("|"))


def words_of(text: str) -> list[str]:
    text = text.lower()
    return text.split() if text.replace(" ", "").isalnum() else TOKEN.findall(text)


def tags_of(words: list[str]) -> set[str]:
    found: set[str] = set()
    for _, _, tags in _index().find(["^", *words]):
        found.update(tags)
    return found


@cache
def _systems() -> dict[str, str]:
    return {name: system for system, names in wording().systems.items() for name in names.split("|")}


def system_of(title: str) -> str:
    """The organ system that a title stands for, if it is one."""
    return _systems().get(title.lower().replace(" / ", "/"), "")
