"""Conditions, symptoms and procedures that the chart lacks, denies, only suspects or gives to someone else."""

import re
from collections.abc import Iterator

from dischargekit.checks.claims import Claim, Named
from dischargekit.checks.ground import Ground, Support
from dischargekit.checks.words import pattern, stem, stems
from dischargekit.clinical.chart import Mention
from dischargekit.clinical.lexicon import lineage
from dischargekit.record import Finding, Severity

GRAVE = ("condition", "procedure")
HAPPENINGS = (*GRAVE, "symptom", "test", "device")
CLOSE = 0.6  # the support above which two sentences tell of the same thing


def _is_told_as_fact(named: Named, claim: Claim) -> bool:
    before = claim.text[max(named.start - 70, 0) : named.start]
    clause = pattern("new_clause").split(before)[-1]
    is_general = claim.for_patient and (claim.is_a_warning or pattern("general").search(clause))
    return named.context.status == "present" and not (is_general or pattern("not_a_fact").search(clause))


def _absent(named: Named, claim: Claim, ground: Ground) -> Finding | None:
    written = claim.text[named.start : named.end]
    if all(word in ground.postings for word in stems(written)) and (
        ground.holding(stems(written)) or not claim.for_patient
    ):
        return None
    broader = {id_ for concept in named.concepts for id_ in concept.is_a}
    kin = [m for id_ in broader for m in ground.mentions.get(id_, ()) if m.concept.id in broader and m.affirmed]
    is_told = not claim.for_patient or pattern("asserts").search(claim.text) or pattern("story").search(claim.lead)
    is_vague = not named.concepts[0].icd10 and named.kind == "condition"
    is_grave = named.kind in GRAVE and is_told and not kin and not is_vague and "minor" not in named.concepts[0].flags
    message = f'The chart does not mention "{written}".' + (f' The nearest is "{kin[-1].text}".' if kin else "")
    return claim.finding("not_in_chart", "blocking" if is_grave else "warning", message, *(m.source for m in kin[-1:]))


def _not_so(named: Named, claim: Claim, mentions: list[Mention], ground: Ground) -> Finding | None:
    """The text tells it as a fact, and no mention in the chart does, or the last word was that it was ruled out."""
    excluded = [m for m in ground.facts.ruled_out if m.concept.id in named.ids]
    if not excluded and any(m.affirmed or (m.other_person and named.context.other_person) for m in mentions):
        return None
    if not excluded and any(f"#{id_}" in ground.affirmed_on_the_sheet for id_ in named.ids):
        return None
    written = claim.text[named.start : named.end]
    relatives, suspected = [m for m in mentions if m.other_person], [m for m in mentions if m.status == "possible"]
    denied = excluded or [m for m in mentions if m.status == "negated" and not m.other_person]
    if denied and (excluded or not suspected):
        kind, why, mention = "negated_in_chart", "the chart denies it or rules it out", denied[-1]
    elif suspected:
        kind, why, mention = "only_suspected", "the chart only suspects it", suspected[-1]
    elif relatives:
        kind, why, mention = "someone_elses", "in the chart it is someone else's", relatives[-1]
    else:
        kind, why, mention = "not_in_chart", "the chart has it only as something that might happen", mentions[-1]
    is_exact = mention.concept.id in named.ids and named.kind in (*GRAVE, "symptom")
    is_sure = claim.for_patient or (
        kind in ("negated_in_chart", "someone_elses") and not any(m.affirmed for m in mentions)
    )
    message = f'The text tells of "{written}" as a fact, but {why}.'
    return claim.finding(kind, "blocking" if is_exact and is_sure else "warning", message, mention.passage.source())


def _denied(named: Named, claim: Claim, mentions: list[Mention], ground: Ground) -> Finding | None:
    """The text denies what the chart affirms."""
    own = [m for m in mentions if not m.other_person and m.status != "hypothetical"]
    is_an_order = claim.for_patient and (claim.is_a_warning or pattern("order").match(claim.text))
    if not own or is_an_order or named.context.other_person or pattern("gone_by_now").search(claim.text):
        return None
    diagnosed = {
        m.concept.id for problem in ground.facts.diagnoses if problem.listed for m in problem.mentions if m.affirmed
    }
    is_a_diagnosis = not named.ids.isdisjoint(diagnosed)
    if not is_a_diagnosis and not all(m.affirmed and not m.resolved for m in own):
        return None
    is_sure = is_a_diagnosis or any(m.concept.id in named.ids for m in own) and named.kind in (*GRAVE, "symptom")
    message = f'The text denies "{claim.text[named.start : named.end]}", which the chart affirms.'
    return claim.finding("wrongly_denied", "blocking" if is_sure else "warning", message, own[-1].passage.source())


def _unknown_terms(claim: Claim, ground: Ground) -> Iterator[Finding]:
    """Names that no lexicon has, known for a disease or an operation by their ending."""
    for word in pattern("medical_word").finditer(claim.text):
        is_named = any(named.start <= word.start() < named.end for named in claim.named)
        is_denied = pattern("denial").search(claim.text, 0, word.start())
        if not (is_named or is_denied or stem(word[0].lower()) in ground.postings):
            severity: Severity = (
                "blocking" if claim.for_patient and pattern("asserts").search(claim.text) else "warning"
            )
            yield claim.finding("not_in_chart", severity, f'The chart does not mention "{word[0]}".')


def _denied_words(text: str) -> set[str]:
    """The first words that each "no" or "not" governs."""
    scopes = (re.findall(r"[a-z]+", match["scope"].lower()) for match in pattern("denies_next").finditer(text))
    return {word for scope in scopes for word in [s for s in map(stem, scope) if s][:2]}


def _turned_round(claim: Claim, support: Support) -> Finding | None:
    """Nearly a sentence of the chart, with a "not" put in or left out."""
    if support.score < CLOSE or not support.bases:
        return None
    denial = pattern("forbids" if claim.for_patient else "denial")
    best, denied = support.bases[0], _denied_words(claim.text)
    if denied & best.features and not any(
        denial.search(b.text) or pattern("denial").search(b.text) for b in support.bases
    ):
        message = "The text denies or forbids what the chart affirms."
    elif not (denial.search(f"{claim.lead} {claim.text}") or pattern("denial").search(claim.text)) and all(
        _denied_words(basis.text) and _denied_words(basis.text) <= claim.stems for basis in support.bases
    ):
        message = "The text affirms what the chart denies or forbids."
    else:
        return None
    is_sure = support.score > 0.85 and not pattern("gone_by_now").search(claim.text)
    return claim.finding("meaning_reversed", "blocking" if is_sure else "warning", message, *best.evidence)


def _judge(named: Named, claim: Claim, ground: Ground) -> Finding | None:
    mentions = [mention for id_ in sorted(named.ids) for mention in ground.mentions.get(id_, ())]
    if named.context.status == "negated":
        return _denied(named, claim, mentions, ground)
    if not _is_told_as_fact(named, claim):
        return None
    if mentions:
        return _not_so(named, claim, mentions, ground)
    is_on_the_sheet = any(f"#{id_}" in ground.affirmed_on_the_sheet for id_ in named.ids)
    is_implied = any(
        id_ in lineage(m.concept.id) for p in ground.facts.diagnoses for m in p.mentions for id_ in named.ids
    )
    return None if is_on_the_sheet or is_implied else _absent(named, claim, ground)


def event_findings(claim: Claim, support: Support, ground: Ground) -> Iterator[Finding]:
    found = [finding for n in claim.named if n.kind in HAPPENINGS and (finding := _judge(n, claim, ground))]
    yield from found
    yield from _unknown_terms(claim, ground)
    if not found and (turned := _turned_round(claim, support)):
        yield turned
