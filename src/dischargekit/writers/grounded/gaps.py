"""What a complete chart would say and this one does not."""

from collections.abc import Iterator

from dischargekit.clinical.abbreviations import find_abbreviations
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.outcome import hint_of_death
from dischargekit.record import Finding
from dischargekit.wording.phrasebook import say


def gaps(facts: Facts) -> Iterator[Finding]:
    if not facts.diagnoses:
        yield Finding("missing_diagnosis", "blocking", "The chart gives no diagnosis. Add the reason for the stay.")
    elif not facts.diagnoses[0].listed:
        message = "The chart has no list of diagnoses. The reason for the stay was read from its text: confirm it."
        yield Finding("diagnosis_inferred", "warning", message, (facts.diagnoses[0].passage.source(),))
    if facts.outcome == "died":
        evidence = (facts.outcome_source,) if facts.outcome_source else ()
        yield Finding("no_sheet", "info", "The chart says that the patient died, so no sheet was written.", evidence)
        return
    if facts.outcome == "unknown" and (source := hint_of_death(facts.chart)):
        message = "The chart speaks of a death and gives no disposition. Confirm that the patient is alive."
        yield Finding("possible_death", "blocking", message, (source,))
    elif facts.outcome == "unknown":
        yield Finding("missing_disposition", "info", "The chart does not say where the patient is going.")
    kinds = {directive.kind for directive in facts.directives}
    if "follow_up" not in kinds and facts.outcome != "hospice":
        yield Finding("missing_follow_up", "warning", "The chart names no follow-up visit.")
    for directive in facts.directives:
        text, evidence = directive.passage.text, (directive.passage.source(),)
        if directive.kind in ("follow_up", "test") and any(mark in text for mark in ("___", "[**", "MM/DD")):
            yield Finding(
                "missing_detail", "warning", f'A name or date was removed from: "{" ".join(text.split())}"', evidence
            )
        if directive.carried_over:
            text = say(directive.wording)
            understood = {term.start for term in find_terms(text)}
            for start, _, abbreviation in find_abbreviations(text):
                if not abbreviation.plain and start not in understood:
                    message = (
                        f'"{abbreviation.short}" has several meanings ({abbreviation.long}) and was left as written.'
                    )
                    yield Finding("ambiguous_abbreviation", "warning", message, evidence)
