"""A text says to take a medicine: whether it is on the list, and with those directions."""

from collections.abc import Iterator

from dischargekit.checks.figures import find_figures
from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.dosing import Detail
from dischargekit.checks.medicines.lookup import allergy_to, among, charted_uses, latest_uses
from dischargekit.checks.medicines.regimen import Regimen
from dischargekit.checks.medicines.treatment import unlike
from dischargekit.checks.medicines.uses import Use
from dischargekit.checks.signs import AFFIRMED
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.record import Finding, Severity

ORDERS = ("take", "keep", "later")
AMOUNTS = ("", "mass", "volume", "units", "count", "times", "time")
FOR_HOME = ("discharge_medicines", "instructions", "addendum", "amendment")


def _another_form(use: Use, medicine: Medication) -> bool:
    mine, theirs, release = use.name.concept, medicine.concept, medicine.directions.release
    if not (mine and theirs) or use.name.is_class:
        return False
    if use.name.release and release and use.name.release != release:
        return True
    if mine.id == f"{theirs.id}-extended-release" and medicine.directions.as_needed and not release:
        return True
    are_salts = bool(mine.ingredients and theirs.ingredients) and use.name.text.lower() not in medicine.name.lower()
    return are_salts and mine.id not in lineage(theirs.id) and theirs.id not in lineage(mine.id)


def _as_ordered(use: Use, medicine: Medication, ground: Ground) -> list[Detail]:
    """The order itself may give a length that the sheet does not: "anticipated for six months"."""
    charted = charted_uses(use.name, ground) if use.has("duration") else []
    orders = (
        u for u in charted if any(source.quote in u.claim.passage.source().quote for source in medicine.evidence[:1])
    )
    return [detail for order in orders for detail in order.details if detail.aspect == "duration"]


def stray_numbers(use: Use, medicine: Medication, ground: Ground) -> Iterator[Finding]:
    """Each number that no direction accounts for must be one that the chart has with this medicine."""
    if not use.claim.for_patient:
        return
    read = {1.0} | {f.written for f in find_figures("; ".join(d.text for d in use.details if medicine.taken))}
    text = PATTERNS.no_dose.sub("", use.text)
    stray = [f for f in find_figures(text) if f.written and f.written not in read and f.scale in AMOUNTS]
    stray = [f for f in stray if (f.scale or not f.is_spelled or PATTERNS.each_time.match(text, f.end))]
    charted = (other.claim.text for other in latest_uses(use.name, ground)) if stray else ()
    texts = (ground.medicine_line(medicine), *(source.quote for source in medicine.evidence), *charted)
    known = [figure for said in texts for figure in find_figures(said)] if stray else []
    for figure in (figure for figure in stray if not any(map(figure.is_the_same_as, known))):
        message = f'The chart does not have "{text[figure.start : figure.end]}" for {medicine.name}: "{texts[0]}"'
        kind = "wrong_duration" if figure.scale == "time" else "wrong_dose"
        yield use.finding(kind, "blocking", message, *medicine.evidence, medicine=medicine.name)


def _against_directions(use: Use, medicine: Medication, ground: Ground) -> Iterator[Finding]:
    def finding(kind: str, severity: Severity, message: str) -> Finding:
        return use.finding(kind, severity, message, *medicine.evidence, medicine=medicine.name)

    line = ground.medicine_line(medicine)
    regimen = Regimen(medicine, line, _as_ordered(use, medicine, ground))
    if _another_form(use, medicine):
        yield finding(
            "wrong_medicine", "blocking", f"The text says {use.name.label}, but the chart lists {medicine.name}."
        )
    for aspect, words in dict(reversed(list(regimen.faults(use)))).items():
        # A course that ends on a date may rightly be told in days.
        is_derived = (
            aspect == "duration" and medicine.directions.last_date and not medicine.directions.steps[0].duration
        )
        message = f'For {medicine.name} the text gives {words}. By the chart: "{line}"'
        yield finding(f"wrong_{aspect}", "warning" if is_derived and words != "no end" else "blocking", message)
    yield from stray_numbers(use, medicine, ground)
    if (unless := PATTERNS.skipped_if.search(use.text)) and not (
        medicine.directions.as_needed or medicine.directions.skip_if or medicine.directions.until
    ):
        yield finding("action_reversed", "blocking", f'The chart has no order to "{unless[0]}" for {medicine.name}.')
    if (soon := PATTERNS.soon.search(use.text)) and PATTERNS.starts_later.search(line) and soon[0] not in line:
        yield finding(
            "wrong_duration", "blocking", f'The text starts {medicine.name} {soon[0]}. By the chart: "{line}"'
        )
    if (later := PATTERNS.put_off.search(use.text)) and not (PATTERNS.starts_later.search(line) or regimen.steps[1:]):
        yield finding("wrong_duration", "blocking", f'The chart does not put off {medicine.name}: "{later[0]}".')
    if (more := PATTERNS.one_more.search(use.text)) and not PATTERNS.repeatable.search(line):
        yield finding("wrong_dose", "blocking", f'The chart allows no extra dose of {medicine.name}: "{more[0]}".')
    for detail in regimen.misremembered(use):
        yield finding(
            "wrong_dose",
            "blocking",
            f'The chart does not say that {medicine.name} was "{detail.text}" before: "{line}"',
        )
    if (
        medicine.action == "changed"
        and PATTERNS.as_before.search(f"{use.claim.lead} {use.text}")
        and not use.has("dose", "count")
    ):
        yield finding(
            "wrong_dose", "blocking", f'The text keeps {medicine.name} as it was, but it has changed: "{line}"'
        )


def _off_the_list(use: Use, ground: Ground) -> Finding | None:
    """The text says to take something that the discharge list lacks."""
    name, found = use.name, ground.facts.medicines
    lines = (line for s, line in ground.sheet if s.origin == "record" and s.part in ("home", "appointments", "tests"))
    orders = (line for line in lines if not PATTERNS.asserts.search(line.text))
    words = (word for line in orders for word in line.signs.words if word.sign == AFFIRMED)
    is_bare = name.concept and not use.has("dose", "frequency") and not among(name, found.avoid)
    if name.concept and is_bare and any(f"#{name.concept.id}" in word.features for word in words):
        return None  # it is part of another order: an infusion at a visit, an ointment for a dressing
    if allergy := allergy_to(name, ground):
        return use.finding(
            "allergy",
            "blocking",
            f"The text gives {name.label}, but the chart lists an allergy to {allergy.name}.",
            allergy.source,
        )
    for medicines, kind, why in (
        (found.avoid, "action_reversed", "the chart says to avoid it"),
        (ground.hospital_only, "hospital_only_medicine", "it was given only in the hospital"),
        (found.unexplained, "unlisted_medicine", "it is on the home list and not on the discharge list"),
    ):
        if (listed := among(name, medicines)) and not (
            name.is_class and medicines is not found.avoid and is_vague(use)
        ):
            return use.finding(kind, "blocking", f"The text says to take {name.label}, but {why}.", *listed[0].evidence)
    if among(name, found.unnamed) and name.is_class:
        return None
    ordered = [u for u in charted_uses(name, ground) if u.stance in ORDERS and ground.section_of(u.claim) in FOR_HOME]
    if ordered and not any(unlike(use, ordered)):
        return None
    severity: Severity = (
        "warning" if is_vague(use) or (name.is_a("vaccine") and not use.has("dose", "count")) else "blocking"
    )
    return use.finding(
        "unlisted_medicine", severity, f"The text says to take {name.label}, which is not on the discharge list."
    )


def is_vague(use: Use) -> bool:
    """To say "your pain medicine" orders nothing new."""
    return use.name.is_class and not use.has("dose", "count") and bool(PATTERNS.everyday_class.search(use.name.text))


def told_to_take(use: Use, ground: Ground) -> Iterator[Finding]:
    listed = among(use.name, ground.facts.medicines.medicines)
    taken = [medicine for medicine in listed if medicine.taken]
    if taken:
        if not use.name.is_class or len(listed) == 1 or use.has("dose"):
            yield from min((list(_against_directions(use, m, ground)) for m in taken), key=len)
    elif listed and not (use.name.is_class and among(use.name, ground.facts.medicines.unnamed)):
        medicine = listed[0]
        soon = PATTERNS.soon.search(use.text)
        if (
            use.stance != "later"
            or medicine.action == "stop"
            or (soon and soon[0] not in ground.medicine_line(medicine))
        ):
            message = f'The text says to take {use.name.label}. By the chart: "{ground.medicine_line(medicine)}"'
            yield use.finding("action_reversed", "blocking", message, *medicine.evidence, medicine=medicine.name)
    elif finding := _off_the_list(use, ground):
        yield finding
