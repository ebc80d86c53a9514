"""The warning signs of a sheet. Each has one action, and the chart's wins over the library's."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, structs

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.signs import share_a_line, sign_of, warning_lines
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.clinical.plain import plain_term
from dischargekit.datafiles import Patterns
from dischargekit.draft import Listing, Phrase, Statement, Wording
from dischargekit.knowledge.experience import ANYWHERE_IN_THE_BODY, Experience, Sign
from dischargekit.wording.phrasebook import say

ALIKE = Patterns(Path(__file__).parent / "data" / "signs.yaml")
# Where the chart sends one of these only to the doctor, its severe form is still a call to 911.
SEVERE_FORMS = {"chest-pain": "chest-pain", "shortness-of-breath": "respiratory-distress"}
NO_AMBULANCE = {"fever", "fever-or-chills"}  # urgent for some patients, who can still get there by themselves


class _Said(Struct, frozen=True):
    """Some warnings in English, and the concepts that they name."""

    text: str
    named: frozenset[str]

    @classmethod
    def by(cls, warnings: Sequence[Statement], apart_from: Sequence[Statement] = ()) -> "_Said":
        """A sentence of the chart that also gives the warnings `apart_from` is not read: its signs may be theirs."""
        shared = {source.quote for warning in apart_from for source in warning.evidence}
        text = "\n".join(say(warning.wording) for warning in warnings)
        # The plain words are not always a term of the lexicon, so the chart's are read too.
        quotes = sorted({source.quote for warning in warnings for source in warning.evidence} - shared)
        return cls(text.lower(), frozenset(term.concept.id for term in find_terms("\n".join([text, *quotes]))))

    def names(self, symptom: str) -> bool:
        """It has this sign, a narrower one, one of its parts ("fever or chills") or another way to say it."""
        parts = concepts()[symptom].is_a
        same = {symptom, *(parts if len(parts) > 1 else ())}
        alike = symptom.replace("-", "_")
        return (
            any(not same.isdisjoint(lineage(name)) for name in self.named)
            or (_words(symptom) in self.text)
            or (alike in ALIKE.rules and bool(getattr(ALIKE, alike).search(self.text)))
        )

    def names_a_broader(self, symptom: str) -> bool:
        return not self.named.isdisjoint(lineage(symptom) - ANYWHERE_IN_THE_BODY)


@cache
def _words(symptom: str) -> str:
    return say(sign_of(concepts()[symptom])).lower()


def _without_repeats(warnings: Sequence[Statement]) -> Iterator[Statement]:
    """A sign goes if it was given before with the same action, or is an example in another: "such as a fever"."""
    seen = set()
    for warning in warnings:
        match warning.wording:
            case Phrase("help.if_signs", {"action": action, "signs": Listing(signs)}):
                told, kept = say(action), []
                within = [words for sign in signs for words in say(sign).split("such as")[1:]]
                for sign in signs:
                    words = say(sign)
                    is_an_example = "such as" not in words and any(words in examples for examples in within)
                    if (told, words) not in seen and not is_an_example:
                        kept.append(sign)
                        seen.add((told, words))
                if kept:
                    slots = {"action": action, "signs": Listing(tuple(kept), "or")}
                    yield structs.replace(warning, wording=Phrase("help.if_signs", slots))
            case _:
                yield warning


def _together(warnings: Sequence[Statement]) -> list[Statement]:
    """The items of a bulleted list of signs share their lines, so that the same opening is not printed ten times."""
    merged: list[Statement] = []
    for warning in _without_repeats(warnings):
        if merged and (both := share_a_line(merged[-1].wording, warning.wording)):
            evidence = tuple(dict.fromkeys(merged[-1].evidence + warning.evidence))
            merged[-1] = structs.replace(warning, wording=both, evidence=evidence)
        else:
            merged.append(warning)
    return merged


def _severe_forms(warnings: Sequence[Statement], urgent: _Said, routine: _Said) -> Iterator[tuple[Sign, Wording]]:
    for symptom, severe in SEVERE_FORMS.items():
        if routine.names(symptom) and not urgent.names(symptom):
            source = next(warning for warning in warnings if _Said.by([warning]).names(symptom)).evidence[0]
            plain = plain_term(concepts()[severe])
            wording = Phrase("degrees.severe", {"sign": plain}) if severe == symptom else plain
            yield Sign(severe, True, "severe-form", source), wording


def _new_signs(signs: Sequence[Sign], urgent: _Said, routine: _Said) -> list[Sign]:
    """Those that neither the chart nor an earlier one gives. An emergency may narrow a routine sign: "severe" pain."""
    kept: list[Sign] = []
    for sign in sorted(signs, key=lambda sign: not sign.emergency):
        symptom = sign.symptom
        earlier = [other.symptom for other in kept if other.emergency == sign.emergency]
        if not (
            urgent.names(symptom)
            or urgent.names_a_broader(symptom)
            or routine.names(symptom)
            or (routine.names_a_broader(symptom) and not sign.emergency)
            or _Said("\n".join(map(_words, earlier)), frozenset(earlier)).names(symptom)
        ):
            kept.append(sign)
    return kept


def _lines(action: Wording, worded: Sequence[tuple[Sign, Wording]]) -> Iterator[Statement]:
    for line in warning_lines(action, [[wording] for _, wording in worded]) if worded else ():
        listed = line.slots.get("signs") or line.slots["clause"]
        own = [sign for sign, wording in worded if isinstance(listed, Listing) and wording in listed.items]
        entries, triggers = dict.fromkeys(sign.entry for sign in own), dict.fromkeys(sign.trigger for sign in own)
        yield Statement("help", line, "library", tuple(triggers), entry=", ".join(entries))


def warning_signs(
    facts: Facts, experience: Experience, emergencies: Sequence[Statement], warnings: Sequence[Statement]
) -> list[Statement]:
    """The chart's `emergencies` and `warnings`, each followed by what the library adds to them."""
    urgent, routine = _Said.by(emergencies, apart_from=warnings), _Said.by(warnings)
    is_comfort_care = facts.outcome == "hospice" or any(sign.entry == "hospice" for sign in experience.signs)
    severe = [] if is_comfort_care else list(_severe_forms(warnings, urgent, routine))
    added = [
        sign
        for sign in _new_signs(experience.signs, urgent, routine)
        if all(sign.symptom != other.symptom for other, _ in severe)
    ]
    worded = [*severe, *((sign, sign_of(concepts()[sign.symptom])) for sign in added)]
    who = Phrase("help.hospice_team" if facts.outcome == "hospice" else "visits.doctor")
    dialled = re.search(r"(?<=call )(?:999|112|000)\b", urgent.text)
    staff = Phrase("help.staff") if facts.outcome == "facility" else None
    ambulance = [pair for pair in worded if pair[0].emergency and pair[0].symptom not in NO_AMBULANCE]
    same_day = [pair for pair in worded if pair[0].emergency and pair[0].symptom in NO_AMBULANCE]
    return [
        *_together(emergencies),
        *_lines(Phrase("help.ambulance", {"number": dialled[0] if dialled else "911"}), ambulance),
        *_lines(staff or Phrase("help.come_back"), same_day),
        *_together(warnings),
        *_lines(staff or Phrase("help.call", {"who": who}), [pair for pair in worded if not pair[0].emergency]),
    ]
