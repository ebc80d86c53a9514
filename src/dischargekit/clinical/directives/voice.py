"""Turns "The patient is instructed to keep her wound dry" into "keep your wound dry"."""

import re

from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.wordlists import PATTERNS, is_any
from dischargekit.clinical.plain import plain_text

OBJECT = re.compile(r"(?i)\b(?:him|her)\b")
AFTER_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
NOT_VERBS = {"as", "this", "his", "status", "always", "unless", "its"}


def as_an_order(text: str) -> tuple[str, bool]:
    """The clause without whoever it was addressed to, and whether it was addressed to anyone."""
    text = PATTERNS.lead_in.sub("", text.strip())
    if not (order := PATTERNS.order.match(text)):
        return text, False
    is_negated = any(order.groups())
    return f"{'do not ' if is_negated else ''}{text[order.end() :]}", True


def is_narrative(text: str) -> bool:
    order, is_addressed = as_an_order(text)
    return (
        not is_addressed and is_any(order, "narrative") and not (is_any(order, "arranged") or is_any(order, "of_later"))
    )


def _you(subject: re.Match[str]) -> str:
    verb = subject[1] or ""
    if verb in AFTER_YOU:
        verb = AFTER_YOU[verb]
    elif verb.endswith("s") and not verb.endswith("ss") and verb not in NOT_VERBS:
        verb = re.sub(r"ies$", "y", verb) if verb.endswith("ies") else re.sub(r"(?<=ss|ch|sh|go)es$|s$", "", verb)
    return f"you {verb}".strip()


def to_the_patient(text: str) -> str:
    """Third person to second, for matching and for an adult; a child's lines are reworded by `carried_over`."""
    text = OBJECT.sub("you", PATTERNS.possessive.sub("your", PATTERNS.subject.sub(_you, text)))
    if "you " in text:  # the later verbs of the same subject
        text = PATTERNS.later_verb.sub(
            lambda verb: f"{verb[1]} {AFTER_YOU.get(verb[2]) or verb[2].removesuffix('s')}", text
        )
    return re.sub(r"(?i)\b(?:him|her)self\b", "yourself", text)


def _the_doctor(said: re.Match[str]) -> str:
    return f"your doctor {said[1] or ('has' if said[2] else said[3] + 's')}"


def carried_over(text: str, voice: Voice) -> str:
    """The clinician's words, addressed to the reader and with shorthand spelled out."""
    text = PATTERNS.the_child.sub("your child", text) if voice.child else to_the_patient(text)
    text = re.sub(r"\b(?:me|[Mm]yself)\b", "your doctor", re.sub(r"\bmy\b", "the", text))
    text = re.sub(r"\b(?:Dr\.|(?:on|at|with)) ___", lambda gap: "your doctor" if "Dr" in gap[0] else "", text)
    text = re.sub(r"\bI (?:(will|would|can|told|warned)|(have)|(see|think|plan|want|anticipate))\b", _the_doctor, text)
    text = re.sub(r"(?<=\w )a (?=[AEIOaeio](?!ne\b))", "an ", plain_text(text.replace("___", "")))
    return " ".join(text.split()).strip(" ,;:")
