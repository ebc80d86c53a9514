"""Runs the tables of data/roles.yaml, which says how their conditions are written."""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter

from msgspec import Struct

from dischargekit.datafiles import Rule, load_yaml
from dischargekit.writers.grounded.course.clauses import Clause
from dischargekit.writers.grounded.course.rules import DATA, PATTERNS


class Row(Rule, frozen=True):
    when: str
    then: str


class Tables(Rule, frozen=True):
    written: list[Row]
    story: list[Row]
    before_arrival: list[Row]
    operation: list[Row]
    in_hindsight: list[Row]
    worth: dict[str, float]
    bonuses: dict[str, float]


class Condition(Struct, frozen=True):
    choices: list[frozenset[str]]  # a trait of each must hold
    barred: frozenset[str]
    tests: list[tuple[Callable[[Clause], object], bool]]  # slower, and so tried last

    def fits(self, traits: frozenset[str]) -> bool:
        return traits.isdisjoint(self.barred) and not any(map(traits.isdisjoint, self.choices))


@cache
def tables() -> Tables:
    return load_yaml(DATA / "roles.yaml", Tables)


def _test(term: str) -> Callable[[Clause], object]:
    return attrgetter(term[1:]) if term[0] == "." else lambda clause: getattr(PATTERNS, term[1:]).search(clause.raw)


@cache
def condition(when: str) -> Condition:
    terms = [(term.lstrip("!"), term[0] != "!") for term in when.split()]
    choices = [frozenset(term.split("|")) for term, holds in terms if holds and term[0].isalpha()]
    barred = frozenset(term for term, holds in terms if not holds and term[0].isalpha())
    return Condition(choices, barred, [(_test(term), holds) for term, holds in terms if not term[0].isalpha()])


@lru_cache(maxsize=4096)
def _fitting(table: str, traits: frozenset[str]) -> list[tuple[Row, Condition]]:
    return [(row, when) for row in getattr(tables(), table) if (when := condition(row.when)).fits(traits)]


def decide(table: str, clause: Clause, traits: frozenset[str], so_far: str = "") -> str:
    for row, when in _fitting(table, traits):
        if not when.tests or all(bool(test(clause)) is holds for test, holds in when.tests):
            return so_far if row.then == "same" else row.then
    return so_far


@lru_cache(maxsize=4096)
def bonus(traits: frozenset[str]) -> float:
    return sum(worth for when, worth in tables().bonuses.items() if condition(when).fits(traits))
