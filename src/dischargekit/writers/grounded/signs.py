"""The warning signs of a sheet."""

from collections.abc import Iterator

from msgspec import structs

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.signs import share_a_line, sign_of, warning_lines
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.draft import Phrase, Statement
from dischargekit.knowledge import Experience
from dischargekit.wording.phrasebook import say


def signs_together(statements: list[Statement]) -> list[Statement]:
    """The items of a bulleted list of signs share their lines, so that the same opening is not printed ten times."""
    merged: list[Statement] = []
    for statement in statements:
        if merged and (both := share_a_line(merged[-1].wording, statement.wording)):
            evidence = tuple(dict.fromkeys(merged[-1].evidence + statement.evidence))
            merged[-1] = structs.replace(statement, wording=both, evidence=evidence)
        else:
            merged.append(statement)
    return merged


def library_signs(facts: Facts, experience: Experience, emergency: bool) -> Iterator[Statement]:
    """The library's warning signs that the chart's own do not cover."""
    warnings = (d for d in facts.directives if d.kind in ("warning", "emergency"))
    named = {
        term.concept.id for d in warnings for text in (d.passage.text, say(d.wording)) for term in find_terms(text)
    }
    covered = named.union(*map(lineage, named))
    signs = [sign for sign in experience.signs if sign.emergency == emergency and sign.symptom not in covered]
    who = Phrase("help.hospice_team" if facts.outcome == "hospice" else "visits.doctor")
    action = Phrase("help.ambulance", {"number": "911"}) if emergency else Phrase("help.call", {"who": who})
    if facts.outcome == "facility" and not emergency:
        action = Phrase("help.staff")
    worded = [(sign, sign_of(concepts()[sign.symptom])) for sign in signs]
    for line in warning_lines(action, [[wording] for _, wording in worded]):
        own = [sign for sign, wording in worded if say(wording) in say(line)]
        entries, triggers = dict.fromkeys(sign.entry for sign in own), dict.fromkeys(sign.trigger for sign in own)
        yield Statement("help", line, "library", tuple(triggers), entry=", ".join(entries))
