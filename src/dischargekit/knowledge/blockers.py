"""What a sentence of advice is about, and whether this chart bars it. The rules are in data/rules.yaml."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, field

from dischargekit.clinical.chart import Passage
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.knowledge.experience import AdviceKind
from dischargekit.knowledge.triggers import Trigger, ordered_triggers
from dischargekit.knowledge.vocabulary import audience, is_medicine
from dischargekit.record import SectionKind, Source
from dischargekit.wording.phrasebook import say

DATA = Path(__file__).parent / "data"
STOPPED = "stopped-"  # before a medicine or class: the situation that one is stopped or paused
OUTCOMES = {"hospice": "hospice", "facility": "facility", "against_advice": "against-advice"}
_ORDER_SECTIONS: tuple[SectionKind, ...] = ("instructions", "activity", "diet", "care", "disposition", "condition")
_CLAUSE_END = re.compile(r"[.;] |,? (?:but|so|instead)\b|,? and (?=drink|eat|walk|stay|get\b)")
_PROHIBITION = re.compile(r"\b(?:not|no|never|avoid|cannot|can.t|don.t|unable|trouble|stay away|if|ask)\b[^,]{0,200}$")
_DENIED_BEFORE = re.compile(
    r"\b(?:no|not on|no longer|off|without|discontinued?|stop(?:ped)?)(?: an?y?| need for| on)? $"
)
_DENIED_AFTER = re.compile(r"\w*(?: was| is| has been|:)? (?:lifted|stopped|discontinued|none|not needed)\b")


class Subject(Rule, frozen=True):
    kind: AdviceKind
    pattern: str
    examples: dict[str, bool]
    anywhere: bool = False  # a visit, a test or a warning settles it too, and not only an order for home


class Situation(Rule, frozen=True):
    cues: tuple[str, ...]  # a text with none of these is not searched
    pattern: str
    examples: dict[str, bool]
    concepts: tuple[str, ...] = ()

    def is_cued(self, lowered: str) -> bool:
        return any(map(lowered.__contains__, self.cues))

    def stated_in(self, text: str) -> re.Match[str] | None:
        match = search(self.pattern, text) if self.is_cued(text.lower()) else None
        if match and (
            _DENIED_BEFORE.search(match.string[: match.start()]) or _DENIED_AFTER.match(match.string, match.end() - 1)
        ):
            return None
        return match


class Blocker(Rule, frozen=True):
    says: str
    by: tuple[str, ...]
    reason: str
    examples: dict[str, bool]
    unless: str = field(default="", name="except")
    even_denied: bool = False

    def applies_to(self, sentence: str) -> bool:
        if self.unless and search(self.unless, sentence):
            return False
        for clause in _CLAUSE_END.split(sentence.lower()):
            match = search(self.says, clause)
            if match and (self.even_denied or not _PROHIBITION.search(clause[: match.start()])):
                return True
        return False


class Rules(Rule, frozen=True):
    subjects: dict[str, Subject]
    situations: dict[str, Situation]
    blockers: dict[str, Blocker]
    impossible_signs: dict[str, tuple[str, ...]]


class Barred(Struct, frozen=True):
    """`source` is the finding that bars the advice, or None where that is the patient's age or a coded outcome."""

    rule: str
    reason: str
    source: Source | None


@cache
def rules() -> Rules:
    return load_yaml(DATA / "rules.yaml", Rules)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})")


def search(pattern: str, text: str) -> re.Match[str] | None:
    """Match a pattern of the rules: in lower case, from the start of a word."""
    return _compiled(pattern).search(text.lower())


def subjects_of(text: str) -> list[str]:
    return [name for name, subject in rules().subjects.items() if search(subject.pattern, text)]


def circumstances(facts: Facts, triggers: Sequence[Trigger]) -> dict[str, Source | None]:
    """Every concept and situation that holds for this patient, with the place that says so. See `ordered_triggers`."""
    held: dict[str, Source | None] = {code: trigger.source for trigger in triggers for code in trigger.codes}
    held.update(_mentioned_hazards(facts))
    held |= facts.active
    for medicine in facts.medicines.medicines:
        if medicine.concept and not medicine.taken:
            held |= {f"{STOPPED}{code}": next(iter(medicine.evidence), None) for code in lineage(medicine.concept.id)}
    orders = _orders(facts)
    together = "\n".join(orders).lower()
    for name, situation in rules().situations.items():
        cued = orders if situation.is_cued(together) else {}
        sources = [order.source() for text, order in cued.items() if situation.stated_in(text)]
        if found := [*sources, *(held[concept] for concept in situation.concepts if concept in held)]:
            held[name] = found[0]
    # These come from age and outcome alone: a mother's chart mentions an infant too.
    for name in ("child", "infant", *OUTCOMES.values()):
        held.pop(name, None)
    if (reader := audience(facts.patient.age)) != "adult":
        held |= {"child": None, reader: None}
    if facts.outcome in OUTCOMES:
        held[OUTCOMES[facts.outcome]] = facts.outcome_source
    return held


@cache
def _hazards() -> frozenset[str]:
    named = [blocker.by for blocker in rules().blockers.values()] + [s.concepts for s in rules().situations.values()]
    named += rules().impossible_signs.values()
    return frozenset(code for codes in named for code in codes if code in concepts() and not is_medicine(code))


def _mentioned_hazards(facts: Facts) -> Iterator[tuple[str, Source]]:
    """What bars advice need not be in a list of diagnoses: "on hemodialysis" anywhere in the chart is enough."""
    hazards, excluded = _hazards(), {mention.concept for mention in facts.ruled_out}
    for sentence in facts.chart.sentences():
        for mention in sentence.mentions:
            concept = mention.concept
            if (
                hazards.isdisjoint(lineage(concept.id))
                or not mention.affirmed
                or mention.resolved
                or concept in excluded
            ):
                continue
            if not mention.historical or concept.kind in ("procedure", "device"):
                yield from ((code, mention.source) for code in lineage(concept.id) & hazards)


def _orders(facts: Facts) -> dict[str, Passage]:
    """The orders for home, as the chart has them and in plain words."""
    orders: dict[str, Passage] = {}
    for directive in facts.directives:
        if directive.kind in ("activity", "diet", "care"):
            orders |= dict.fromkeys((directive.passage.text, say(directive.wording)), directive.passage)
    for section in facts.chart.of(*_ORDER_SECTIONS):
        if section.final:
            orders |= {part.passage.text: part.passage for item in section.items for part in item.sentences}
    return orders


@cache
def _barred_by(advice: str, blocker: str) -> bool:
    return rules().blockers[blocker].applies_to(advice)


def is_barred(advice: str, held: Mapping[str, Source | None]) -> bool:
    """For the library's own sentences, which recur from chart to chart."""
    blockers = rules().blockers.items()
    return any(not held.keys().isdisjoint(blocker.by) and _barred_by(advice, name) for name, blocker in blockers)


def forbidden(sentence: str, facts: Facts) -> Barred | None:
    """Why this patient may not be given this piece of general advice, if they may not."""
    applying = [(name, blocker) for name, blocker in rules().blockers.items() if blocker.applies_to(sentence)]
    held = circumstances(facts, ordered_triggers(facts)) if applying else {}
    for name, blocker in applying:
        causes = [cause for cause in blocker.by if cause in held]
        # The chart always wins: what its own orders advise is not barred.
        if causes and not any(map(blocker.applies_to, _orders(facts))):
            return Barred(name, blocker.reason, held[causes[0]])
    return None
