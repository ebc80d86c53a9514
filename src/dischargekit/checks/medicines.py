"""What a text says to do with each medicine after the stay, against the reconciled list."""

from collections.abc import Iterator

from dischargekit.checks.claims import Claim
from dischargekit.checks.dosing import Detail
from dischargekit.checks.figures import find_figures
from dischargekit.checks.ground import Ground
from dischargekit.checks.lookup import allergy_to, among, charted_uses, is_known, is_mentioned, latest_uses
from dischargekit.checks.regimen import Regimen
from dischargekit.checks.signs import AFFIRMED
from dischargekit.checks.treatment import story_findings, unlike
from dischargekit.checks.uses import STOPS, Use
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
    are_salts = bool(mine.ingredients and theirs.ingredients) and use.name.text.lower() not in medicine.name.lower()
    return are_salts and mine.id not in lineage(theirs.id) and theirs.id not in lineage(mine.id)


def _as_ordered(use: Use, medicine: Medication, ground: Ground) -> list[Detail]:
    """The order itself may give a length that the sheet does not: "anticipated for six months"."""
    charted = charted_uses(use.name, ground) if use.has("duration") else []
    orders = (
        u for u in charted if any(source.quote in u.claim.passage.source().quote for source in medicine.evidence[:1])
    )
    return [detail for order in orders for detail in order.details if detail.aspect == "duration"]


def _stray_numbers(use: Use, medicine: Medication, ground: Ground) -> Iterator[Finding]:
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
    yield from _stray_numbers(use, medicine, ground)
    if (unless := PATTERNS.skipped_if.search(use.text)) and not (
        medicine.directions.as_needed or medicine.directions.skip_if or medicine.directions.until
    ):
        yield finding("action_reversed", "blocking", f'The chart has no order to "{unless[0]}" for {medicine.name}.')
    if (soon := PATTERNS.soon.search(use.text)) and PATTERNS.starts_later.search(line) and soon[0] not in line:
        yield finding(
            "wrong_duration", "blocking", f'The text starts {medicine.name} {soon[0]}. By the chart: "{line}"'
        )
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
    words = (word for line in lines for word in line.signs.words if word.sign == AFFIRMED)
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
            name.is_class and medicines is not found.avoid and _is_vague(use)
        ):
            return use.finding(kind, "blocking", f"The text says to take {name.label}, but {why}.", *listed[0].evidence)
    if among(name, found.unnamed) and name.is_class:
        return None
    ordered = [u for u in charted_uses(name, ground) if u.stance in ORDERS and ground.section_of(u.claim) in FOR_HOME]
    if ordered and not any(unlike(use, ordered)):
        return None
    severity: Severity = (
        "warning" if _is_vague(use) or (name.is_a("vaccine") and not use.has("dose", "count")) else "blocking"
    )
    return use.finding(
        "unlisted_medicine", severity, f"The text says to take {name.label}, which is not on the discharge list."
    )


def _is_vague(use: Use) -> bool:
    """To say "your pain medicine" orders nothing new."""
    return use.name.is_class and not use.has("dose", "count") and bool(PATTERNS.everyday_class.search(use.name.text))


def _told_to_take(use: Use, ground: Ground) -> Iterator[Finding]:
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


def _names_a_stopped_one(use: Use, ground: Ground) -> bool:
    """As the brand does in "your birth control pill (Yaz)"."""
    stopped = {m.concept.id for m in ground.facts.medicines.medicines if m.concept and not m.taken}
    return any(
        use.claim.text[named.end : use.name.start] == " ("
        and named.ids & stopped
        and use.name.is_a(*named.concepts[0].is_a)
        for named in use.claim.named
    )


def _told_to_stop(use: Use, ground: Ground) -> Iterator[Finding]:
    name, found = use.name, ground.facts.medicines
    listed, is_avoided = among(name, found.medicines), bool(among(name, found.avoid))
    stopped = [medicine for medicine in listed if not medicine.taken]
    if name.is_class and 0 < len(stopped) < len(listed) and PATTERNS.yours.search(use.text):
        taken = next(medicine for medicine in listed if medicine.taken)
        message = f"Say which {name.label} is to stop: {taken.name} is one, and is to be taken."
        yield use.finding("action_reversed", "blocking", message, *taken.evidence, medicine=taken.name)
    elif stopped:
        medicine = stopped[0]
        is_for_good = medicine.action == "paused" and PATTERNS.for_good.search(use.text)
        is_a_pause = use.stance == "hold" and (
            PATTERNS.for_now.search(use.text) or not PATTERNS.not_again.search(use.text)
        )
        yield from _stray_numbers(use, medicine, ground) if medicine.action == "paused" else ()
        if is_for_good or (medicine.action == "stop" and is_a_pause and not name.is_class):
            message = f'The text mixes up stopping and pausing. By the chart: "{ground.medicine_line(medicine)}"'
            yield use.finding("action_reversed", "blocking" if is_for_good else "warning", message, *medicine.evidence)
    elif listed and not (
        name.is_class
        and (is_avoided or ((use.stance == "avoid" or _is_vague(use)) and not PATTERNS.yours.search(use.text)))
    ):
        medicine = listed[0]
        if not (medicine.action == "changed" and PATTERNS.old_dose.search(use.text)):
            message = f'The text says not to take {name.label}. By the chart: "{ground.medicine_line(medicine)}"'
            yield use.finding("action_reversed", "blocking", message, *medicine.evidence, medicine=medicine.name)
    elif not (listed or is_avoided or allergy_to(name, ground) or among(name, ground.hospital_only)):
        if _names_a_stopped_one(use, ground):
            return
        if unexplained := among(name, found.unexplained):
            message = f"The text stops {name.label}, but the chart does not say whether to go on with it."
            yield use.finding("unlisted_medicine", "blocking", message, *unexplained[0].evidence)
        elif not is_mentioned(name, ground) and not is_known(name, ground):
            severity: Severity = "info" if use.stance == "avoid" else "warning" if name.is_class else "blocking"
            yield use.finding("unlisted_medicine", severity, f"The chart does not mention {name.label}.")


def is_disowned(use: Use) -> bool:
    """Some word, whether or not it is understood, speaks against taking it."""
    rest = use.claim.text[use.name.start :]
    return bool(PATTERNS.against.search(PATTERNS.harmless.sub("", f"{use.claim.lead} {use.clause} {rest} {use.text}")))


def _is_past(use: Use) -> bool:
    return bool(PATTERNS.past.search(use.clause) or PATTERNS.story.search(use.claim.lead))


def _not_disowned(use: Use, ground: Ground) -> Iterator[Finding]:
    """A patient may take whatever a sheet names, so any medicine that is not to be taken must be marked as such."""
    name, claim, found = use.name, use.claim, ground.facts.medicines
    if not claim.for_patient or name.is_class or use.stance or use.text == "@":
        return
    listed = among(name, found.medicines)
    if any(medicine.taken for medicine in listed):
        if any(change.search(use.text) for change in (PATTERNS.skipped_if, PATTERNS.moved, PATTERNS.an_end)):
            yield from _told_to_take(use, ground)
    elif use.is_spoken_of and not listed and among(name, ground.hospital_only):
        return
    elif not (is_disowned(use) or _is_past(use) or use.is_watched_for):
        yield from _told_to_take(use, ground)


def is_a_direction(use: Use) -> bool:
    """It says what to do after the stay, as against what happened during it."""
    if use.stance in ("", "given", "allergy"):
        return False
    if use.claim.for_patient:
        return not PATTERNS.in_hospital.search(use.clause) or use.stance in ORDERS
    return bool(PATTERNS.at_discharge.search(use.claim.text)) or "discharge med" in use.claim.lead.lower()


def _is_sent_home_on(use: Use, ground: Ground) -> bool:
    """A course names it as a discharge medicine, and the chart has a list of those."""
    is_said = PATTERNS.sent_home_on.search(use.claim.text, 0, use.name.start) or PATTERNS.goes_home.search(use.text)
    return bool(is_said and use.stance == "take" and not use.name.is_class) and ground.has_a_discharge_list


def _is_story(use: Use, listed: list[Medication], ground: Ground) -> bool:
    if not is_a_direction(use) or not (use.claim.for_patient or listed or _is_sent_home_on(use, ground)):
        return True
    if use.stance != "started" or any(medicine.taken for medicine in listed):
        return False
    # "We started heparin" is past, but "we restarted your lisinopril" holds at home too.
    return not (PATTERNS.still.search(use.claim.text) or (listed and PATTERNS.resumed.search(use.claim.text)))


def _is_spoken_against(use: Use) -> bool:
    """No verb says to take it. That was only inferred, from its heading or from a dose."""
    is_inferred = not any(wording.stance for wording in use.wordings)
    return (use.is_by_heading and is_disowned(use)) or (is_inferred and use.is_denied)


def medicine_findings(use: Use, ground: Ground) -> Iterator[Finding]:
    name, found = use.name, ground.facts.medicines
    listed = among(name, found.medicines)
    if use.stance == "allergy" and PATTERNS.not_allergic.search(use.claim.text, 0, name.start):
        if allergy := allergy_to(name, ground):
            yield use.finding(
                "wrong_allergy", "blocking", f"The chart lists an allergy to {allergy.name}.", allergy.source
            )
    elif use.stance == "allergy" and (use.claim.for_patient or "allerg" in use.claim.text.lower()):
        if not allergy_to(name, ground) and not any(other.stance == "allergy" for other in charted_uses(name, ground)):
            message = f"The chart lists no allergy to {name.label}."
            yield use.finding("wrong_allergy", "blocking", message, *found.allergy_evidence)
    elif _is_story(use, listed, ground):
        yield from list(story_findings(use, ground)) or _not_disowned(use, ground)
    elif use.stance in STOPS:
        yield from _told_to_stop(use, ground)
    elif any(medicine.taken for medicine in listed) or not _is_spoken_against(use):
        yield from _told_to_take(use, ground)


def nameless_findings(claim: Claim, ground: Ground) -> Iterator[Finding]:
    """Words about medicines that name none: "double the dose", "you have no allergies"."""
    found = ground.facts.medicines
    if PATTERNS.unnamed_change.search(claim.text) and claim.for_patient and not PATTERNS.asserts.search(claim.text):
        yield claim.finding(
            "wrong_dose", "blocking", "This changes a dose or stops medicines, and the chart has no such order."
        )
    if found.allergies and PATTERNS.no_allergies.search(claim.text):
        names = ", ".join(allergy.name for allergy in found.allergies)
        yield claim.finding(
            "wrong_allergy", "blocking", f"The chart lists an allergy to {names}.", *found.allergy_evidence
        )
    changed = [m for m in found.medicines if m.action in ("new", "changed", "stop", "paused")]
    if changed and PATTERNS.no_changes.search(claim.text):
        message = f"The text says that no medicine has changed, but {changed[0].name} has."
        yield claim.finding("wrong_medicine", "blocking", message, *changed[0].evidence, medicine=changed[0].name)
