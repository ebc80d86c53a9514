"""What a text says of each medicine, against the reconciled list and the rest of the chart."""

from collections.abc import Iterable, Iterator

from dischargekit.checks.claims import Claim, claim_of
from dischargekit.checks.ground import Ground
from dischargekit.checks.regimen import KINDS, Regimen
from dischargekit.checks.uses import STOPS, Use, find_uses
from dischargekit.checks.words import pattern, stems
from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.medicines import Allergy, Medication
from dischargekit.clinical.medicines.names import Name, ingredients
from dischargekit.record import Finding, Severity, Source

ORDERS = ("take", "keep", "later")
FOR_HOME = ("discharge_medicines", "instructions", "addendum", "amendment")


def is_named_by(name: Name, concept: Concept | None, written: str) -> bool:
    """By brand, generic name, class or, for a combination, the chief ingredient."""
    if name.concept is None or concept is None:
        return bool(stems(name.text) and stems(name.text.split()[0]) <= stems(written)) or (
            bool(name.brand) and name.brand.lower() in written.lower()
        )
    if name.is_class or concept.kind == "medicine_class":
        return name.concept.id in lineage(concept.id) or concept.id in lineage(name.concept.id)
    is_a_kind = name.concept.id in concept.is_a or concept.id in name.concept.is_a
    return is_a_kind or name.ingredients == ingredients(concept.id) or name.text.lower() in written.lower()


def among(name: Name, medicines: Iterable[Medication]) -> list[Medication]:
    """The very same medicine where it is there, or else its kin: another salt, or the members of a class."""
    found = [m for m in medicines if is_named_by(name, m.concept, f"{m.name} {m.brand}")]
    return [m for m in found if m.concept is name.concept and not name.is_class] or found


def _allergy(name: Name, ground: Ground) -> Allergy | None:
    for allergy in ground.facts.medicines.allergies:
        kinds = lineage(allergy.concept.id) if allergy.concept else frozenset()
        classes = [id_ for id_ in kinds if "allergy" in concepts()[id_].flags]
        if is_named_by(name, allergy.concept, allergy.name) or name.is_a(
            *classes, *([allergy.concept.id] if allergy.concept else [])
        ):
            return allergy
    return None


def _charted(name: Name, ground: Ground) -> list[Use]:
    """What the chart's own sentences say of it."""
    features = [{f"#{id_}"} for id_ in name.ingredients] if name.concept else [stems(name.text.split()[0])]
    sentences = dict.fromkeys(b.sentence.passage for wanted in features for b in ground.holding(wanted) if b.sentence)
    uses = (use for passage in list(sentences)[-30:] for use in find_uses([claim_of(passage)]))
    return [use for use in uses if is_named_by(name, use.name.concept, use.name.label)]


def _is_mentioned(name: Name, ground: Ground) -> bool:
    by_id = bool(name.concept) and (name.concept.id in ground.mentions or name.ingredients <= ground.mentions.keys())  # type: ignore[union-attr]
    return (
        by_id
        or bool(ground.holding(stems(name.text.split()[0])))
        and (not name.concept or name.text.lower() in ground.text.lower())
    )


def _say(use: Use, kind: str, severity: Severity, message: str, *evidence: Source, medicine: str = "") -> Finding:
    return use.claim.finding(kind, severity, message, *evidence, medicine=medicine or use.name.label)


def _another_form(use: Use, medicine: Medication) -> bool:
    mine, theirs, release = use.name.concept, medicine.concept, medicine.directions.release
    if not (mine and theirs) or use.name.is_class:
        return False
    if use.name.release and release and use.name.release != release:
        return True
    are_salts = bool(mine.ingredients and theirs.ingredients) and use.name.text.lower() not in medicine.name.lower()
    return are_salts and mine.id not in lineage(theirs.id) and theirs.id not in lineage(mine.id)


def _against_directions(use: Use, medicine: Medication, ground: Ground) -> Iterator[Finding]:
    def finding(kind: str, severity: Severity, message: str) -> Finding:
        return _say(use, kind, severity, message, *medicine.evidence, medicine=medicine.name)

    line = ground.medicine_line(medicine)
    regimen = Regimen(medicine, line)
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
    for detail in regimen.misremembered(use):
        yield finding(
            "wrong_dose",
            "blocking",
            f'The chart does not say that {medicine.name} was "{detail.text}" before: "{line}"',
        )
    if (
        medicine.action == "changed"
        and pattern("as_before").search(f"{use.claim.lead} {use.text}")
        and not use.has("dose", "count")
    ):
        yield finding(
            "wrong_dose", "blocking", f'The text keeps {medicine.name} as it was, but it has changed: "{line}"'
        )


def _off_the_list(use: Use, ground: Ground) -> Finding | None:
    """The text says to take something that the discharge list lacks."""
    name, found = use.name, ground.facts.medicines
    if allergy := _allergy(name, ground):
        return _say(
            use,
            "allergy",
            "blocking",
            f"The text gives {name.label}, but the chart lists an allergy to {allergy.name}.",
            allergy.source,
        )
    for medicines, kind, why in (
        (found.avoid, "action_reversed", "the chart says to avoid it"),
        (found.hospital_only, "hospital_only_medicine", "it was given only in the hospital"),
        (found.unexplained, "unlisted_medicine", "it is on the home list and not on the discharge list"),
    ):
        if (listed := among(name, medicines)) and not (
            name.is_class and medicines is not found.avoid and _is_vague(use)
        ):
            return _say(use, kind, "blocking", f"The text says to take {name.label}, but {why}.", *listed[0].evidence)
    if among(name, found.unnamed) and name.is_class:
        return None
    ordered = [u for u in _charted(name, ground) if u.stance in ORDERS and ground.section_of(u.claim) in FOR_HOME]
    if ordered and not any(_unlike(use, ordered)):
        return None
    severity: Severity = "warning" if _is_vague(use) else "blocking"
    return _say(
        use, "unlisted_medicine", severity, f"The text says to take {name.label}, which is not on the discharge list."
    )


def _is_vague(use: Use) -> bool:
    """ "Your pain medicine" orders nothing new."""
    return use.name.is_class and not use.has("dose", "count") and bool(pattern("everyday_class").search(use.name.text))


def _told_to_take(use: Use, ground: Ground) -> Iterator[Finding]:
    listed = among(use.name, ground.facts.medicines.medicines)
    taken = [medicine for medicine in listed if medicine.taken]
    if taken:
        if not use.name.is_class or len(listed) == 1:
            yield from min((list(_against_directions(use, m, ground)) for m in taken), key=len)
    elif listed and not (use.name.is_class and among(use.name, ground.facts.medicines.unnamed)):
        medicine = listed[0]
        soon = pattern("soon").search(use.text)
        if (
            use.stance != "later"
            or medicine.action == "stop"
            or (soon and soon[0] not in ground.medicine_line(medicine))
        ):
            message = f'The text says to take {use.name.label}. By the chart: "{ground.medicine_line(medicine)}"'
            yield _say(use, "action_reversed", "blocking", message, *medicine.evidence, medicine=medicine.name)
    elif finding := _off_the_list(use, ground):
        yield finding


def _told_to_stop(use: Use, ground: Ground) -> Iterator[Finding]:
    name, found = use.name, ground.facts.medicines
    listed, is_avoided = among(name, found.medicines), bool(among(name, found.avoid))
    stopped = [medicine for medicine in listed if not medicine.taken]
    if name.is_class and 0 < len(stopped) < len(listed) and pattern("yours").search(use.text):
        taken = next(medicine for medicine in listed if medicine.taken)
        message = f"Say which {name.label} is to stop: {taken.name} is one, and is to be taken."
        yield _say(use, "action_reversed", "blocking", message, *taken.evidence, medicine=taken.name)
    elif stopped:
        medicine = stopped[0]
        is_for_good = medicine.action == "paused" and pattern("for_good").search(use.text)
        if is_for_good or (medicine.action == "stop" and use.stance == "hold" and not name.is_class):
            message = f'The text mixes up stopping and pausing. By the chart: "{ground.medicine_line(medicine)}"'
            yield _say(use, "action_reversed", "blocking" if is_for_good else "warning", message, *medicine.evidence)
    elif listed and not (
        name.is_class
        and (is_avoided or (use.stance == "avoid" or _is_vague(use)) and not pattern("yours").search(use.text))
    ):
        medicine = listed[0]
        if not (medicine.action == "changed" and pattern("old_dose").search(use.text)):
            message = f'The text says not to take {name.label}. By the chart: "{ground.medicine_line(medicine)}"'
            yield _say(use, "action_reversed", "blocking", message, *medicine.evidence, medicine=medicine.name)
    elif not (listed or is_avoided or _allergy(name, ground) or among(name, found.hospital_only)):
        if unexplained := among(name, found.unexplained):
            message = f"The text stops {name.label}, but the chart does not say whether to go on with it."
            yield _say(use, "unlisted_medicine", "blocking", message, *unexplained[0].evidence)
        elif not _is_mentioned(name, ground) and f"#{name.concept and name.concept.id}" not in ground.postings:
            severity: Severity = "info" if use.stance == "avoid" else "warning" if name.is_class else "blocking"
            yield _say(use, "unlisted_medicine", severity, f"The chart does not mention {name.label}.")


def _unlike(use: Use, charted: list[Use]) -> Iterator[tuple[str, str, Use]]:
    """Directions that the chart gives for this medicine, but never in this way."""
    for detail in use.details:
        rivals = [(d, other) for other in charted for d in other.details if d.aspect == detail.aspect]
        is_a_route = detail.aspect == "route" and detail.word.endswith(("mouth", "vein", "injection"))
        if rivals and (is_a_route or detail.aspect in ("dose", "frequency", "duration")):
            if not any(detail.agrees_with(d) for d, _ in rivals):
                yield KINDS.get(detail.aspect, detail.aspect), detail.text, rivals[-1][1]


def _told_of(use: Use, ground: Ground) -> Iterator[Finding]:
    """It is part of the story, so anything in the chart may bear it out."""
    name = use.name
    if not _is_mentioned(name, ground):
        is_general = use.claim.for_patient and (
            not use.stance or f"#{name.concept and name.concept.id}" in ground.postings
        )
        if not (is_general and name.is_class) and not (is_general and _is_allowed_for(name, ground)):
            is_sure = not name.is_class and bool(use.stance or not pattern("cautions").search(use.claim.text))
            yield _say(
                use,
                "unlisted_medicine",
                "blocking" if is_sure else "warning",
                f"The chart does not mention {name.label}.",
            )
        return
    if name.is_class or not (use.details or use.stance):
        return
    charted, listed = _charted(name, ground), among(name, ground.facts.medicines.medicines)
    for aspect, words, other in _unlike(use, charted):
        if not any(words in ground.medicine_line(medicine) for medicine in listed):
            severity: Severity = "warning" if aspect == "duration" and not listed else "blocking"
            yield _say(
                use,
                f"wrong_{aspect}",
                severity,
                f'The chart does not give {name.label} as "{words}".',
                other.claim.passage.source(),
            )
    if reversal := _reversal(use, charted, listed, ground):
        yield reversal


def _is_allowed_for(name: Name, ground: Ground) -> bool:
    """An example of a class that the chart says to avoid, or one that the library names."""
    return bool(among(name, ground.facts.medicines.avoid)) or f"#{name.concept and name.concept.id}" in ground.postings


def _reversal(use: Use, charted: list[Use], listed: list[Medication], ground: Ground) -> Finding | None:
    stances = {other.stance in STOPS for other in charted if other.stance} | {not m.taken for m in listed}
    is_stopped = use.stance in STOPS
    has_ended = is_stopped and (
        among(use.name, ground.facts.medicines.hospital_only)
        or not listed
        and any(pattern("ended").search(u.claim.text) for u in charted)
    )
    if not use.stance or use.stance in ("given", "allergy") or not charted or stances != {not is_stopped} or has_ended:
        return None
    message = f"The text has {use.name.label} {'stopped' if is_stopped else 'given'}, and the chart has not."
    return _say(
        use,
        "action_reversed",
        "blocking" if is_stopped or listed else "warning",
        message,
        charted[-1].claim.passage.source(),
    )


def is_a_direction(use: Use) -> bool:
    """It says what to do after the stay, as against what happened during it."""
    if use.stance in ("", "given", "allergy"):
        return False
    if use.claim.for_patient:
        return not pattern("in_hospital").search(use.claim.text) or use.stance in ORDERS
    return bool(pattern("at_discharge").search(f"{use.claim.text}") or pattern("at_discharge").search(use.claim.lead))


def medicine_findings(use: Use, ground: Ground) -> Iterator[Finding]:
    found = ground.facts.medicines
    listed = among(use.name, found.medicines)
    is_story = not is_a_direction(use) or not (use.claim.for_patient or listed)
    if use.stance == "started" and not (any(m.taken for m in listed) or pattern("still").search(use.claim.text)):
        is_story = is_story or not any(not m.taken for m in listed) or not pattern("resumed").search(use.claim.text)
    if use.stance == "allergy":
        if not _allergy(use.name, ground) and not any(u.stance == "allergy" for u in _charted(use.name, ground)):
            yield _say(
                use,
                "wrong_allergy",
                "blocking",
                f"The chart lists no allergy to {use.name.label}.",
                *found.allergy_evidence,
            )
    elif is_story:
        yield from _told_of(use, ground)
    elif use.stance in STOPS:
        yield from _told_to_stop(use, ground)
    else:
        yield from _told_to_take(use, ground)


def nameless_findings(claim: Claim, ground: Ground) -> Iterator[Finding]:
    """Words about medicines that name none: "double the dose", "you have no allergies"."""
    found = ground.facts.medicines
    if pattern("unnamed_change").search(claim.text) and claim.for_patient and not pattern("asserts").search(claim.text):
        yield claim.finding(
            "wrong_dose", "blocking", "This changes a dose or stops medicines, and the chart has no such order."
        )
    if found.allergies and pattern("no_allergies").search(claim.text):
        names = ", ".join(allergy.name for allergy in found.allergies)
        yield claim.finding(
            "wrong_allergy", "blocking", f"The chart lists an allergy to {names}.", *found.allergy_evidence
        )
    changed = [m for m in found.medicines if m.action in ("new", "changed", "stop", "paused")]
    if changed and pattern("no_changes").search(claim.text):
        message = f"The text says that no medicine has changed, but {changed[0].name} has."
        yield claim.finding("wrong_medicine", "blocking", message, *changed[0].evidence, medicine=changed[0].name)
