"""What the chart needs said and the text leaves out. The grounded writer's lines are the list of those facts."""

import re
from collections.abc import Iterator, Sequence

from dischargekit.checks.claims import Claim, Named
from dischargekit.checks.dosing import find_details
from dischargekit.checks.figures import Figure
from dischargekit.checks.ground import Ground
from dischargekit.checks.lookup import among
from dischargekit.checks.medicines import is_disowned
from dischargekit.checks.uses import STOPS, TIMING, Use
from dischargekit.checks.words import PATTERNS, stems
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import DocumentKind, Statement
from dischargekit.record import Finding, Severity

MOSTLY = 0.6  # of a line's weight
UNNAMED = ("oxygen", "nebulizer-treatment")  # on a medicine list, but in prose no medicine's name
WHEN = ("date", "time", "weekday")
YEAR = re.compile(r"20\d\d\.0")
CHANGES = {"new": "is new", "changed": "has changed", "stop": "is stopped", "paused": "is paused"}
PARTS: dict[str, tuple[str, Severity]] = {
    "appointments": ("follow_up", "warning"),
    "tests": ("test", "warning"),
    "help": ("warning", "warning"),
    "home": ("instruction", "info"),
}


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
    is_timed = any(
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


def _is_the_only_one_then(line: Claim, times: list[Figure], ground: Ground) -> bool:
    """Then its time tells it from the rest, whatever it is called."""
    others = (o for s, o in ground.sheet if s.part in ("appointments", "tests") and o.text != line.text)
    return not any(time.is_the_same_as(figure) for other in others for figure in other.figures for time in times)


def _holds_visit(line: Claim, telling: Sequence[Claim], ground: Ground) -> bool:
    """Who or what, and when."""
    text = " ".join(claim.text for claim in telling)
    figures = [figure for claim in telling for figure in claim.figures]
    subjects = [n for n in line.named if n.kind in ("specialist", "test", "procedure")][:1]
    doctors = [figure for figure in line.figures if figure.scale == "name"]
    is_named = any(_names(telling, named) for named in subjects) or any(
        re.search(rf"(?i)\b{d.value}\b", text) for d in doctors
    )
    times = [figure for figure in line.figures if figure.scale in WHEN]
    is_timed = not times or any(time.is_the_same_as(figure) for time in times for figure in figures)
    if PATTERNS.pending.match(line.text, max(line.text.find("waiting"), 0)):
        return bool(PATTERNS.pending.search(f"{telling[0].lead} {text}")) and (
            is_named or _mostly(line, telling, ground)
        )
    is_told = times or PATTERNS.visit.search(f"{telling[0].lead} {text}") or not PATTERNS.past.search(text)
    is_a_visit = is_told and not (telling[0].is_a_warning and not times)
    if (
        not doctors
        and not any(n.kind == "specialist" for n in line.named)
        and (not subjects or line.text.startswith("See"))
    ):
        is_named |= bool(times and PATTERNS.appointment.search(text)) or _mostly(line, telling, ground)
    is_a_test = any(named.kind == "test" for named in line.named)
    is_such = (PATTERNS.labs if is_a_test and not line.text.startswith("See") else PATTERNS.appointment).search(
        f"{telling[0].lead} {text}"
    )
    is_named |= bool(is_such and times) and _is_the_only_one_then(line, times, ground)
    return bool(is_a_visit and is_named and is_timed)


def _mostly(line: Claim, telling: Sequence[Claim], ground: Ground) -> bool:
    said = set().union(*(claim.features for claim in telling))
    said |= {f"#{id_}" for n in line.named if stems(line.text[n.start : n.end]) <= said for id_ in n.ids}
    return ground.weigh(line.features & said) >= MOSTLY * ground.weigh(line.features)


def _says_all(line: Claim, claim: Claim, ground: Ground) -> bool:
    figures = (f for f in line.figures if f.scale or not YEAR.fullmatch(str(f.written)))
    has_figures = all(any(map(figure.is_the_same_as, claim.figures)) for figure in figures)
    has_concepts = all(
        named.ids & claim.ids or stems(line.text[named.start : named.end]) <= claim.stems for named in line.named
    )
    denies_alike = (
        len({bool(PATTERNS.denial.search(c.text) or PATTERNS.banned.search(c.text)) for c in (line, claim)}) < 2
    )
    return has_figures and has_concepts and denies_alike and _mostly(line, [claim], ground)


def holds(statement: Statement, line: Claim, claims: Sequence[Claim], ground: Ground, wholly: bool = False) -> bool:
    """Whether the text says what this line of the grounded writer does: its gist, or `wholly` all its particulars."""
    if wholly:
        return any(_says_all(line, claim, ground) for claim in claims)
    if any(claim.own and claim.text == line.text for claim in claims) or any(
        claim.own is statement for claim in claims
    ):
        return True
    free = [claim for claim in claims if not claim.own or not claim.for_patient]
    if statement.part in ("appointments", "tests"):
        pairs = (
            free[at : at + 2]
            if free[at + 1 :][:1] and (free[at + 1].item == claim.item or claim.is_heading)
            else [claim]
            for at, claim in enumerate(free)
        )
        return any(_holds_visit(line, pair, ground) for pair in pairs)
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
    for statement, line in ground.sheet:
        if statement.origin == "record" and statement.part in (PARTS if is_sheet else ("appointments", "tests")):
            kind, severity = PARTS[statement.part]
            finding = Finding(f"omitted_{kind}", severity, f'The text leaves out: "{line.text}"', statement.evidence)
            yield None if holds(statement, line, claims, ground) else finding
