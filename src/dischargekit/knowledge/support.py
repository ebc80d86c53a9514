"""Whether a sentence that someone else wrote says what the library admitted for this chart."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import lineage
from dischargekit.knowledge.experience import Advice, Experience, Sign
from dischargekit.knowledge.sentences import reuse_rules
from dischargekit.wording.phrasebook import say

LEAST_OVERLAP = 0.7  # of the sentence's words, those that the advice must hold
_WORD = re.compile(r"[a-z]+|\d+")
_NEGATION = re.compile(r"\b(?:not|no|never|avoid|stop|quit|cannot|don.t|stay away)\b")
_FILLER = re.compile(
    r"\b(?:please|you|your|yourself|child|should|must|do|a|an|the|and|or|to|of|in|on|at|for|with|it|is|are|be|that"
    r"|each|every|any|sure|make|remember|important)\b"
)


def supporting(sentence: str, experience: Experience) -> Advice | Sign | None:
    """The advice that says the same, or the first sign of a warning that names only admitted signs."""
    words, denies = _gist(sentence)
    for advice in experience.advice:
        advised, forbids = _gist(say(advice.wording))
        adds_a_number = any(word.isdigit() for word in words - advised)
        if words and denies == forbids and not adds_a_number and len(words & advised) >= LEAST_OVERLAP * len(words):
            return advice
    if not reuse_rules().warning.finds(sentence) or _NEGATION.match(sentence.lower().removeprefix("do ")):
        return None
    # Telling a patient to phone the clinic about an emergency is not what the library says.
    urgent = reuse_rules().emergency.finds(sentence)
    signs = [sign for sign in experience.signs if urgent or not sign.emergency]
    found = [
        next((sign for sign in signs if _akin(sign.symptom, term.concept.id)), None)
        for term in find_terms(sentence)
        if term.concept.kind == "symptom"
    ]
    return found[0] if found and all(found) else None


def _gist(text: str) -> tuple[set[str], bool]:
    """The stems of the words that carry meaning, and whether the text forbids something."""
    bare, negations = _NEGATION.subn(" ", text.lower())
    return {word.removesuffix("s")[:4] for word in _WORD.findall(_FILLER.sub(" ", bare))}, negations > 0


def _akin(one: str, other: str) -> bool:
    return one in lineage(other) or other in lineage(one)
