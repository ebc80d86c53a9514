"""What a text tells of the medicines of the stay itself, against every mention in the chart."""

import re
from collections.abc import Iterator

from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.dosing import Detail, find_details
from dischargekit.checks.medicines.lookup import among, charted_uses, is_known, is_mentioned, latest_uses
from dischargekit.checks.medicines.regimen import KINDS
from dischargekit.checks.medicines.uses import STOPS, Use
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines import Medication
from dischargekit.clinical.medicines.names import Name
from dischargekit.record import Finding, Severity


def unlike(use: Use, charted: list[Use]) -> Iterator[tuple[str, str, Use]]:
    """Directions that the chart gives for this medicine, but never in this way."""
    for detail in use.details:
        rivals = [(d, other) for other in charted for d in other.details if d.aspect == detail.aspect]
        shared = (other for other in charted if "respectively" in other.claim.text)  # whose is which is not read
        rivals += [(d, other) for other in shared for d in find_details(other.claim.text) if d.aspect == detail.aspect]
        is_a_route = detail.aspect == "route" and detail.word.endswith(("mouth", "vein", "injection"))
        is_compared = is_a_route or (detail.aspect in ("dose", "frequency", "duration") and "%" not in detail.text)
        if rivals and is_compared and not any(detail.agrees_with(d) for d, _ in rivals):
            yield KINDS.get(detail.aspect, detail.aspect), detail.text, rivals[-1][1]


def _is_allowed_for(name: Name, ground: Ground) -> bool:
    """An example of a class that the chart says to avoid, or one that the library names."""
    return bool(among(name, ground.facts.medicines.avoid)) or is_known(name, ground)


def _may_be_abbreviated(name: Name, ground: Ground) -> bool:
    """The chart doses something by letters that no lexicon knows and that run through this name: "MMC 0.04%"."""
    letters = (found[0] for found in PATTERNS.dosed_initials.finditer(ground.text) if not any(find_terms(found[0])))
    return any(re.match(".*".join(word.lower()), name.text.lower()) for word in letters)


def _bears_on(other: Use, use: Use) -> bool:
    """A pause is no proof that it was stopped, nor a home list that it was continued."""
    if use.stance == "stop" and other.stance == "hold":
        return False
    return bool(other.wordings[0].stance if PATTERNS.resumed.search(use.text) else other.stance)


def _reversal(use: Use, charted: list[Use], listed: list[Medication], ground: Ground) -> Finding | None:
    stances = {other.stance in STOPS for other in charted if _bears_on(other, use)} | {not m.taken for m in listed}
    is_stopped = use.stance in STOPS
    if not use.stance or use.stance in ("given", "allergy") or not charted or stances != {not is_stopped}:
        return None
    has_ended = not listed and any(u.stance == "hold" or PATTERNS.ended.search(u.claim.text) for u in charted)
    is_over_anyway = not listed and (ground.has_a_discharge_list or among(use.name, ground.hospital_only))
    is_inferred = is_over_anyway and use.stance != "hold" and not PATTERNS.from_home.search(use.claim.text)
    if is_stopped and (has_ended or is_inferred):
        return None
    message = f"The text has {use.name.label} {'stopped' if is_stopped else 'given'}, and the chart has not."
    return use.finding(
        "action_reversed",
        "blocking" if is_stopped or listed or PATTERNS.resumed.search(use.text) else "warning",
        message,
        charted[-1].claim.passage.source(),
    )


def _has_one_length(charted: list[Use]) -> bool:
    """Otherwise a summary may have added up several courses."""
    return len(charted) == 1 and sum(detail.aspect == "duration" for detail in charted[0].details) == 1


def _change(details: list[Detail]) -> tuple[Detail, Detail] | None:
    old, new = ([d for d in details if d.aspect == "dose" and d.earlier == was] for was in (True, False))
    return (old[0], new[-1]) if old and new else None


def _is_turned_round(use: Use, ground: Ground) -> bool:
    """It goes from one dose to another, and the chart only from the second to the first."""
    if not (change := _change(use.details)):
        return False
    lines = map(ground.medicine_line, among(use.name, ground.facts.medicines.medicines))
    told = [*(other.details for other in latest_uses(use.name, ground)), *(list(find_details(line)) for line in lines)]
    changes = list(filter(None, map(_change, told)))
    forth, back = (any(all(map(Detail.agrees_with, change[::way], other)) for other in changes) for way in (1, -1))
    return back and not forth


def _unmatched(details: list[Detail], others: list[Detail]) -> list[Detail]:
    return [d for d in details if not any(d.aspect == other.aspect and d.agrees_with(other) for other in others)]


def _is_borne_out(use: Use, listed: list[Medication], ground: Ground) -> bool:
    """Most sentences are, by the list or the chart's last words on it, and reading the rest is slow."""
    doubts = [detail for detail in use.details if detail.aspect in ("dose", "frequency", "duration", "route")]
    ordered = (
        [detail for medicine in listed for detail in find_details(ground.medicine_line(medicine))] if doubts else []
    )
    doubts = _unmatched(doubts, ordered)
    is_stance_open = use.stance not in ("", "given") and all(m.taken == (use.stance in STOPS) for m in listed)
    others = latest_uses(use.name, ground)
    while doubts or is_stance_open:
        if not (other := next(others, None)):
            return False
        doubts = _unmatched(doubts, other.details)
        is_stance_open &= not (_bears_on(other, use) and (other.stance in STOPS) == (use.stance in STOPS))
    return True


def story_findings(use: Use, ground: Ground) -> Iterator[Finding]:
    """It is part of the story, so anything in the chart may bear it out."""
    name = use.name
    if not is_mentioned(name, ground):
        is_general = use.claim.for_patient and (not use.stance or is_known(name, ground))
        if not (is_general and (name.is_class or _is_allowed_for(name, ground))):
            is_sure = not (name.is_class or _may_be_abbreviated(name, ground)) and bool(
                use.stance or not (use.claim.for_patient and PATTERNS.cautions.search(use.claim.text))
            )
            yield use.finding(
                "unlisted_medicine",
                "blocking" if is_sure else "warning",
                f"The chart does not mention {name.label}.",
            )
        return
    if _is_turned_round(use, ground):
        yield use.finding("wrong_dose", "blocking", f"The chart changes {name.label} the other way round.")
    listed = among(name, ground.facts.medicines.medicines)
    if name.is_class or _is_borne_out(use, listed, ground):
        return
    charted = charted_uses(name, ground)
    for aspect, words, other in unlike(use, charted):
        if not any(f" {words}" in ground.medicine_line(medicine) for medicine in listed):
            severity: Severity = (
                "warning" if aspect == "duration" and not (listed or _has_one_length(charted)) else "blocking"
            )
            yield use.finding(
                f"wrong_{aspect}",
                severity,
                f'The chart does not give {name.label} as "{words}".',
                other.claim.passage.source(),
            )
    if reversal := _reversal(use, charted, listed, ground):
        yield reversal
