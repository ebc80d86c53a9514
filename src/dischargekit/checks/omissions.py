"""What the chart needs said and the text leaves out. The grounded writer's lines are the list of those facts."""

import re
from collections.abc import Iterator, Sequence

from dischargekit.checks.claims import Claim, Named
from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.dosing import find_details
from dischargekit.checks.medicines.findings import is_disowned
from dischargekit.checks.medicines.lookup import among
from dischargekit.checks.medicines.uses import STOPS, TIMING, Use
from dischargekit.checks.visits import is_a_visit, missing_visits
from dischargekit.checks.words import PATTERNS, stems
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import DocumentKind, Statement
from dischargekit.record import Finding, Severity

MOSTLY = 0.6  # of a line's weight
UNNAMED = ("oxygen", "nebulizer-treatment")  # on a medicine list, but in prose no medicine's name
YEAR = re.compile(r"20\d\d\.0")
CHANGES = {"new": "is new", "changed": "has changed", "stop": "is stopped", "paused": "is paused"}
PARTS: dict[str, tuple[str, Severity]] = {"help": ("warning", "warning"), "home": ("instruction", "info")}


def _lacking(medicine: Medication, own: list[Use], is_sheet: bool) -> tuple[Severity, str] | None:
    directions = medicine.directions
    told = [
        use
        for use in own
        if not is_sheet
        or use.stance not in ("", "given", "allergy")
        or (not (use.stance or medicine.taken) and "contain" in use.claim.text and is_disowned(use))
        or (not (use.stance or use.is_spoken_of or use.is_watched_for) and (medicine.taken or is_disowned(use)))
    ]
    if not told:
        return (
            "blocking" if is_sheet else "warning",
            f"{medicine.name}, which {CHANGES.get(medicine.action, 'is to be taken')}",
        )
    if not (is_sheet and medicine.taken) or all(use.stance in STOPS for use in told):
        return None
    severity: Severity = "blocking" if medicine.action == "changed" else "warning"
    is_dosed = any(use.has("dose", "count") for use in told)
    # The timing may stand in the heading, or once for several medicines.
    is_timed = any(use.has(*TIMING) for use in told) or any(
        d.aspect in TIMING for use in told for d in find_details(f"{use.claim.lead}. {use.claim.text} {use.text}")
    )
    if medicine.action != "continue" and ((directions.dosed and not is_dosed) or (directions.timed and not is_timed)):
        return severity if not (
            is_dosed or is_timed
        ) else "warning", f"how {'often' if is_dosed else 'much'} to take of {medicine.name}"
    has_an_end = any(use.has("duration") or PATTERNS.has_an_end.search(use.text) for use in told)
    if (directions.last_date or directions.steps[-1].duration) and not has_an_end:
        return "warning", f"how long to take {medicine.name}"
    return None


def _may_be_meant(medicine: Medication, claims: Sequence[Claim]) -> bool:
    """The chart lost its name, or the text has most of a long one: "saline drops"."""
    words = stems(medicine.name)
    return not words or (len(words) > 2 and any(len(words - claim.stems) <= 1 for claim in claims if not claim.own))


def _medicines(claims: Sequence[Claim], uses: list[Use], ground: Ground, is_sheet: bool) -> Iterator[Finding | None]:
    medicines = ground.facts.medicines.medicines
    unaltered = [claim.own for claim in claims if claim.own and claim.own.medicine]
    altered = {line.statement.medicine for line in ground.lines if line.statement not in unaltered}
    kept = {statement.medicine for statement in unaltered} - altered
    rest_goes_on = any(not claim.own and PATTERNS.others_unchanged.search(claim.text) for claim in claims)
    named = {id_ for claim in claims for n in claim.named for id_ in n.ids if not is_sheet or id_ in UNNAMED}
    meant = [(use, among(use.name, medicines)) for use in uses if not use.name.is_class]
    for medicine in medicines:
        if not is_sheet and medicine.action not in CHANGES:
            continue
        own = [use for use, found in meant if medicine in found]
        is_there = medicine.name in kept or (medicine.concept and medicine.concept.id in named)
        if is_there or not (lacking := _lacking(medicine, own, is_sheet)):
            yield None
            continue
        severity, what = lacking
        is_implied = (rest_goes_on and medicine.action == "continue") or (not own and _may_be_meant(medicine, claims))
        message = f'The text leaves out {what}. By the chart: "{ground.medicine_line(medicine)}"'
        yield Finding(
            "omitted_medicine", "warning" if is_implied else severity, message, medicine.evidence, medicine.name
        )


def _names(claims: Sequence[Claim], named: Named) -> bool:
    return any(named.is_akin_to(other) for claim in claims for other in claim.named)


def _mostly(line: Claim, telling: Sequence[Claim], ground: Ground) -> bool:
    said = set().union(*(claim.features for claim in telling))
    said |= {f"#{id_}" for n in line.named if stems(line.text[n.start : n.end]) <= said for id_ in n.ids}
    return ground.weigh(line.features & said) >= MOSTLY * ground.weigh(line.features)


def says_all(line: Claim, claim: Claim, ground: Ground) -> bool:
    """Whether a sentence has all the particulars of this line of the grounded writer."""
    figures = (f for f in line.figures if f.scale or not YEAR.fullmatch(str(f.written)))
    has_figures = all(any(map(figure.is_the_same_as, claim.figures)) for figure in figures)
    has_concepts = all(
        named.ids & claim.ids or stems(line.text[named.start : named.end]) <= claim.stems for named in line.named
    )
    denies_alike = bool(line.signs.denials) == bool(claim.signs.denials)
    return has_figures and has_concepts and denies_alike and _mostly(line, [claim], ground)


def _holds(statement: Statement, line: Claim, claims: Sequence[Claim], ground: Ground) -> bool:
    """Whether the text has the gist of this order or warning."""
    if any(claim.own is statement or (claim.own and claim.text == line.text) for claim in claims):
        return True
    free = [claim for claim in claims if not claim.own]
    signs = [named for named in line.named if named.kind == "symptom"]
    if statement.part == "help" and signs:
        is_urgent = PATTERNS.ambulance.search(line.text)
        warnings = [
            c for c in free if c.is_a_warning and (not is_urgent or PATTERNS.emergency.search(f"{c.lead} {c.text}"))
        ]
        return all(_names(warnings, sign) or _is_worded(line, sign, warnings) for sign in signs)
    limits = [figure for figure in line.figures if figure.written and figure.written != 911]
    if limits:
        return all(any(limit.is_the_same_as(f) for claim in free for f in claim.figures) for limit in limits[:1])
    return any(_mostly(line, [claim], ground) for claim in free)


def _is_worded(line: Claim, sign: Named, claims: Sequence[Claim]) -> bool:
    words = stems(line.text[sign.start : sign.end])
    return any(words & claim.stems for claim in claims)


def _main_diagnosis(claims: Sequence[Claim], ground: Ground) -> Iterator[Finding | None]:
    for problem in ground.facts.diagnoses[:1]:
        ids = {id_ for m in problem.mentions for id_ in (m.concept.id, *m.concept.is_a)}
        telling = [claim for claim in claims if not (claim.for_patient and claim.is_a_warning)]
        words = stems(problem.mentions[0].text if problem.mentions else problem.passage.text)
        is_named = any(ids & lineage(id_) for claim in telling for named in claim.named for id_ in named.ids)
        plain = next((line.features for statement, line in ground.sheet if statement.part == "why"), set())
        is_worded = any(len(plain & claim.features) >= max(2, len(plain) / 4) for claim in telling) or any(
            2 * len(words & claim.stems) > len(words)
            or (claim.own and claim.own.part == "why" and problem.passage.source() in claim.own.evidence)
            for claim in telling
        )
        message = f'The text does not say why the patient was in the hospital: "{problem.passage.text[:120]}"'
        yield (
            None
            if is_named or is_worded
            else Finding("omitted_diagnosis", "warning", message, (problem.passage.source(),))
        )


def required_facts(
    claims: Sequence[Claim], uses: list[Use], ground: Ground, document: DocumentKind
) -> Iterator[Finding | None]:
    """One value for each fact that the text must hold: None if it does, else the finding."""
    is_sheet = document == "instructions"
    yield from _main_diagnosis(claims, ground)
    if ground.facts.outcome == "died":
        return
    yield from _medicines(claims, uses, ground, is_sheet)
    yield from missing_visits(claims, ground)
    for statement, line in ground.sheet if is_sheet else ():
        if statement.origin == "record" and statement.part in PARTS and not is_a_visit(statement, line):
            kind, severity = PARTS[statement.part]
            finding = Finding(f"omitted_{kind}", severity, f'The text leaves out: "{line.text}"', statement.evidence)
            yield None if _holds(statement, line, claims, ground) else finding
