"""Results that are not back."""

import re

from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import take_times
from dischargekit.clinical.directives.selfcare import Recast
from dischargekit.clinical.directives.visits import named_terms
from dischargekit.clinical.directives.voice import carried_over
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.draft import Listing, Phrase, Wording, english

BETWEEN_ENTRIES = re.compile(r"; (?:and )?(?![^(]*\))")


def recast_pending(text: str, voice: Voice, is_listed: bool, last_test: str) -> Recast | None:
    """`last_test` is what "the report" would refer to. Each entry of a list gets a line."""
    entries = [entry for entry in BETWEEN_ENTRIES.split(text) if not PATTERNS.about_a_result.search(entry)]
    if not is_listed or not entries or entries == [text]:
        return _one_result(text, voice, is_listed, last_test)
    will_call = " (will call)" if PATTERNS.will_call.search(text) else ""
    lines = [_one_result(entry + will_call, voice, True, "") for entry in entries]
    return [line for found in lines for line in found or ()] if all(lines) else None


def _one_result(text: str, voice: Voice, is_listed: bool, last_test: str) -> Recast | None:
    text = re.sub(
        r"(?i)^(?:which|(?:the |these )?(?:final )?(?:reports?|results?)\b(?! of))", last_test or r"\g<0>", text
    )
    cue = PATTERNS.pending.search(text)
    if not cue and not is_listed:
        return None
    subject = (
        text[: cue.start()]
        if cue and cue.start() and not is_listed and not re.search(r"[,:] $", text[: cue.start()])
        else text
    )
    clause = Clause(PATTERNS.not_the_test.sub("", re.split(r"[,;] (?:and|but|with)\b", subject)[-1]).strip(" -"), voice)
    take_times(clause)
    tests = [term for term in clause.take_terms("test", "procedure") if "surgery" not in term.concept.flags] or Clause(
        subject, voice
    ).take_terms("test")[-1:]
    unknown = clause.leftover(
        frozenset({"for", "from", "report", "results", "studies", "study", "final", "x2", "routine", "stool", "fluid"})
    )
    if not tests and PATTERNS.will_call.search(clause.text):
        return None
    if not tests and (not 0 < len(unknown) <= 8 or PATTERNS.has_a_verb.search(clause.text)):
        is_the_same_test = last_test and PATTERNS.has_a_verb.search(clause.text)
        return _one_result(f"{last_test} pending", voice, is_listed, "") if is_the_same_test else None
    what: Wording = named_terms(tests)
    if not tests and "result" in clause.text and last_test:
        return _one_result(f"{last_test} pending", voice, is_listed, "")
    if not tests or (unknown and "·" in clause.rest and (is_listed or len(clause.text.split()) <= 6)):
        what = english(
            " ".join(
                word.lower() if word.isupper() and not re.search(r"\d", word) and len(word) > 4 else word
                for word in carried_over(clause.text, voice).split()
            )
        )
    closing = Phrase("visits.will_call" if PATTERNS.will_call.search(text) else "visits.ask_result")
    return [("pending", Listing((Phrase("visits.pending", {"what": what}), closing), "space"))]
