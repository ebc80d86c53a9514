"""Rules that turn a clinician's words into a phrase. They live in data/directives, one file a kind."""

import re
from functools import cache
from itertools import pairwise

from dischargekit.clinical.directives import slots
from dischargekit.clinical.directives.clause import Clause
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.terms import CueIndex
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.draft import Listing, Phrase, Wording

JOINT = re.compile(r"(?i)·+,? (and|or)(?: again| then)? ")


class PhraseRule(Rule, frozen=True):
    """`pattern` is tried where one of the `cues` occurs. Its groups fill the slots of the phrase "FILE.ID"."""

    id: str
    cues: str
    pattern: str
    example: str


@cache
def rules(file: str) -> list[PhraseRule]:
    return load_yaml(DATA / "directives" / f"{file}.yaml", list[PhraseRule])


@cache
def _cues(file: str) -> CueIndex:
    return CueIndex(rule.cues.split() for rule in rules(file))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    expanded = re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?P<{name[1]}>{slots.SHAPES[name[1]]})", pattern)
    return re.compile(rf"(?<![\w-])(?<!\d[/.:])(?:{expanded})(?![\w-]|[/.:]\d)", re.IGNORECASE)


def take_all(clause: Clause, file: str) -> list[tuple[int, Phrase]]:
    """Every rule of the file that fits what is left of the clause, with its place, in the order written."""
    found = []
    for index in _cues(file).rules_for(clause.rest):
        rule = rules(file)[index]
        for match in _compiled(rule.pattern).finditer(clause.rest):
            if (filled := slots.fill(match, clause.voice)) is not None:
                clause.blank(*match.span())
                found.append((match.start(), Phrase(f"{file}.{rule.id}", filled)))
    return sorted(found, key=lambda pair: pair[0])


def take_times(clause: Clause) -> list[tuple[int, Phrase]]:
    """The times of a clause. "For 2 weeks or while on opioids" keeps its "or"."""
    times = take_all(clause, "times")
    joints = []
    for (place, _), (following, _) in pairwise(times):
        if joint := JOINT.fullmatch(clause.rest, place, following):
            clause.blank(*joint.span(1))
            joints.append((joint.start(1), Phrase(f"times.{joint[1].lower()}")))
    return sorted(times + joints, key=lambda pair: pair[0])


def in_a_row(found: list[tuple[int, Phrase]]) -> Wording:
    return Listing(tuple(phrase for _, phrase in found), "space")
