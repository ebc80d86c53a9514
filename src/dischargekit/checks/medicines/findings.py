"""Sorts what a text says of each medicine into orders, allergies and story, and checks each as such."""

from collections.abc import Iterator

from dischargekit.checks.claims import Claim
from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.lookup import allergy_to, among, charted_uses
from dischargekit.checks.medicines.stopping import told_to_stop
from dischargekit.checks.medicines.taking import ORDERS, told_to_take
from dischargekit.checks.medicines.treatment import story_findings
from dischargekit.checks.medicines.uses import STOPS, Use
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.medicines import Medication
from dischargekit.record import Finding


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
        changes = (PATTERNS.skipped_if, PATTERNS.moved, PATTERNS.an_end, PATTERNS.on_occasion)
        if any(change.search(use.text) for change in changes):
            yield from told_to_take(use, ground)
    elif use.is_spoken_of and not listed and among(name, ground.hospital_only):
        return
    elif not (is_disowned(use) or _is_past(use) or use.is_watched_for):
        yield from told_to_take(use, ground)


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
        yield from told_to_stop(use, ground)
    elif any(medicine.taken for medicine in listed) or not _is_spoken_against(use):
        yield from told_to_take(use, ground)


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
