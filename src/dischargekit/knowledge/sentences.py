"""Finds the sentences of past instructions that are general advice. The rules are in data/reuse.yaml."""

import re
from collections.abc import Iterator
from functools import cache

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lines import find_wrap, split_items, split_sentences
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.knowledge.blockers import DATA, search
from dischargekit.knowledge.vocabulary import is_medicine

SHORTEST, LONGEST = 2, 40  # words
_LABEL = re.compile(r"^(?:activity|diet|wound care|incision care|instructions|other):\s*", re.IGNORECASE)
_CAPITALISED = re.compile(r"(?<= )[(\"']?[A-ZÁÉÍÓÚÑ][\w'-]*")
_NO_NAMES = {"not", "no", "emergency", "room", "department"}


class Pattern(Rule, frozen=True):
    pattern: str
    examples: dict[str, bool]

    def finds(self, text: str) -> bool:
        return search(self.pattern, text) is not None


class ReuseRules(Rule, frozen=True):
    opening: Pattern
    refused: dict[str, Pattern]
    lead_in: Pattern
    medicine_as_reason: Pattern
    warning: Pattern
    emergency: Pattern


@cache
def reuse_rules() -> ReuseRules:
    return load_yaml(DATA / "reuse.yaml", ReuseRules)


def sentences_of(instructions: str) -> Iterator[str]:
    """The sentences that stand by themselves, with hard wraps joined and without bullets."""
    governed = False
    for marker, start, end in split_items(instructions, 0, len(instructions), find_wrap(instructions), False):
        item = _LABEL.sub("", " ".join(instructions[start:end].split()))
        sentences = [item[first:last] for first, last in split_sentences(item)]
        governed = governed and not item.endswith(":") and (bool(marker) or len(sentences) == 1)
        if not governed:
            yield from (sentence for sentence in sentences if not sentence.endswith((":", ",", "?")))
        governed = governed or any(map(reuse_rules().lead_in.finds, sentences[-1:]))


def refusal(sentence: str) -> str:
    """Why the sentence may not be given to another patient, or "" if it may."""
    rules = reuse_rules()
    if not SHORTEST <= len(sentence.split()) <= LONGEST or not rules.opening.finds(sentence):
        return "not-advice"
    for name, rule in rules.refused.items():
        if rule.finds(sentence):
            return name
    terms = find_terms(sentence)
    for word in _CAPITALISED.finditer(sentence):
        if word[0].lower() not in _NO_NAMES and not any(term.start <= word.start() < term.end for term in terms):
            return "name"
    for term in terms:
        if is_medicine(term.concept.id) and not rules.medicine_as_reason.finds(sentence[: term.start]):
            return "dosing"
    return ""
