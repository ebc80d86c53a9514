"""FHIR resources as entries of a list. Exports are too loose for a schema, so every field is read by its path."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from dischargekit.clinical.medicines import parse_directions
from dischargekit.readers import dosage
from dischargekit.readers.dosage import Dosage
from dischargekit.readers.rows import UNNAMED, Listed, tidy
from dischargekit.readers.structure import code_of, day_of, spelled, status_of

Resource = dict[str, Any]
Resolver = Callable[[Resource, str], Resource | None]  # from a resource and one of its references
SCALARS = (str, int, float)
MEDICINE_TYPES = ("MedicationRequest", "MedicationStatement")
ALLERGY_STATEMENTS = {
    "716186003": "No known allergies",
    "409137002": "No known drug allergies",
    "429625007": "No known food allergies",
    "1631000175102": "Allergies not recorded",
}
MONTH = 28  # days
DAYS = {day[:3].lower(): day for day in "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()}  # noqa: SIM905


@cache
def _steps(path: str) -> list[list[str]]:
    return [alternative.split(".") for alternative in path.split()]


def _collect(node: Any, keys: list[str], found: list[Any]) -> None:
    for index, key in enumerate(keys):
        if not isinstance(node, dict) or (node := node.get(key)) is None:
            return
        if isinstance(node, list):
            for item in node:
                _collect(item, keys[index + 1 :], found)
            return
    found.append(node)


def values(node: Any, path: str) -> list[Any]:
    """Everything at a dotted path, through lists, as in FHIRPath. A space separates paths."""
    found: list[Any] = []
    for keys in _steps(path):
        _collect(node, keys, found)
    return found


def texts(node: Any, path: str) -> list[str]:
    return [text for v in values(node, path) if isinstance(v, SCALARS) and (text := str(v).strip())]


def text(node: Any, path: str) -> str:
    for value in values(node, path):
        if isinstance(value, SCALARS) and (found := str(value).strip()):
            return found
    return ""


def label(concept: Any) -> str:
    """A CodeableConcept in words. Some exports put the words in the code."""
    spelled_out = (code for code in texts(concept, "coding.code") if re.search(r"[A-Za-z]{3}", code))
    words = tidy(text(concept, "text coding.display") or next(spelled_out, ""))
    return "" if words.lower() in ("unknown", "unk") else words


def labels(node: Any, path: str) -> list[str]:
    return [words for concept in values(node, path) if (words := label(concept))]


def categories_of(resource: Resource) -> set[str]:
    """Some exports give a category only in words, or under a number of their own."""
    codes = [code for code in texts(resource, "category.coding.code") if not code.isdigit()]
    return {category.lower() for category in codes or texts(resource, "category.text category.coding.display")}


def path_of(resource: Resource) -> str:
    return f"{text(resource, 'resourceType')}/{text(resource, 'id')}" if "id" in resource else text(resource, "_place")


def listed(resource: Resource, resolve: Resolver) -> Listed:
    kind = text(resource, "resourceType")
    concepts = values(resource, "code medicationCodeableConcept")
    start = text(
        resource, "onsetDateTime onsetPeriod.start performedDateTime performedPeriod.start effectivePeriod.start"
    )
    item = Listed(
        name=next(filter(None, map(label, concepts)), ""),
        status=_status(resource),
        start=day_of(start),
        end=day_of(text(resource, "abatementDateTime effectivePeriod.end")),
        codes=tuple(
            code_of(text(coding, "system"), text(coding, "code"), kind == "Procedure")
            for concept in concepts
            for coding in values(concept, "coding")
        ),
        path=path_of(resource),
    )
    if kind in MEDICINE_TYPES:
        return _medicine(replace(item, doubt=_doubt(resource)), resource, resolve)
    if kind == "AllergyIntolerance":
        stated = (ALLERGY_STATEMENTS[code.value] for code in item.codes if code.value in ALLERGY_STATEMENTS)
        item.name = next(stated, item.name) or " and ".join(labels(resource, "reaction.substance"))
        reactions = labels(resource, "reaction.manifestation") or texts(resource, "reaction.description")
        item.reaction = ", ".join(dict.fromkeys(reactions))
    return replace(item, name=item.name or UNNAMED)


def _is_only_proposed(resource: Resource) -> bool:
    return bool({"draft", "preparation", "intended", "proposal", "option"} & set(texts(resource, "status intent")))


def _doubt(resource: Resource) -> str:
    if text(resource, "status") in ("cancelled", "entered-in-error", "stopped", "completed"):
        return ""
    if values(resource, "modifierExtension dosageInstruction.modifierExtension dosage.modifierExtension"):
        return "its entry has a modifier extension, which may change its meaning"
    return "its order is only a draft or a proposal" if _is_only_proposed(resource) else ""


def _status(resource: Resource) -> str:
    stated = texts(resource, "verificationStatus.coding.code verificationStatus status clinicalStatus.coding.code")
    statuses = [status_of(code.replace("not-done", "not done")) for code in stated]
    if _is_only_proposed(resource) or "void" in statuses:
        return "void"
    if text(resource, "doNotPerform").lower() == "true":
        return "ended" if {"ended", "stopped"} & set(statuses) else "stopped"
    return next((status for status in statuses if status not in ("", "active")), "active" if any(statuses) else "")


def _medicine_name(resource: Resource, resolve: Resolver, depth: int = 0) -> str:
    """Of a Medication: its code's words, an identifier that is a name, or its ingredients."""
    named = [text(i, "value") for i in values(resource, "identifier") if text(i, "system").endswith("name")]
    if name := next(iter(labels(resource, "code") + named), ""):
        return name
    parts = [resolve(resource, reference) for reference in texts(resource, "ingredient.itemReference.reference")]
    names = [_medicine_name(part, resolve, depth + 1) for part in parts if part and depth < 2]
    return " / ".join(labels(resource, "ingredient.itemCodeableConcept") + names)


def _medicine(item: Listed, resource: Resource, resolve: Resolver) -> Listed:
    product = resolve(resource, text(resource, "medicationReference.reference"))
    name = (
        item.name
        or (product and _medicine_name(product, resolve))
        or label({"text": text(resource, "medicationReference.display")})
    )
    if product and len(values(product, "ingredient")) == 1 and not re.search(r"\d", name):
        top, bottom = (_quantity(product, f"ingredient.strength.{side}") for side in ("numerator", "denominator"))
        per = f"/{' '.join(bottom)}" if bottom[1].lower() == "ml" else ""
        name = " ".join([name, f"{' '.join(top)}{per}", *labels(product, "form")]) if top[0] else name
    if not name:
        return replace(item, name=UNNAMED, directions=text(resource, "medicationReference.reference") or "(no name)")
    if item.status in ("void", "ended"):  # most of a stay's orders, and no one will follow their directions
        route = dosage.route_words(*texts(resource, "dosageInstruction.route.coding.code dosageInstruction.route.text"))
        return replace(item, name=name, directions=route)
    instructions = values(resource, "dosageInstruction dosage")
    instructions.sort(key=lambda instruction: dosage.number(text(instruction, "sequence")) or 0)
    reasons = labels(resource, "reasonCode")
    for reason in values(resource, "reasonReference"):
        reasons += texts(reason, "display") or labels(resolve(resource, text(reason, "reference")), "code")
    remarks = texts(resource, "note.text") + labels(resource, "statusReason") * (item.status == "paused")
    item = replace(item, name=name, reason=tidy(" and ".join(dict.fromkeys(reasons))), remarks=tuple(remarks))
    written = list(dict.fromkeys(map(_sig, instructions)))
    if len(instructions) == 1:
        item.end = item.end or day_of(text(instructions[0], "timing.repeat.boundsPeriod.end"))
        item.start = item.start or day_of(text(instructions[0], "timing.repeat.boundsPeriod.start"))
        # The words beside a coded timing can say more than it does: "Every 8 hours PRN".
        words = written[0] or tidy(text(instructions[0], "timing.code.text"))
        item = replace(item, directions=words, steps=(_dosage(instructions[0], name, False),))
        return replace(item, remarks=item.remarks + _short_supply(resource, item))
    # Servers repeat the whole sig on each step of a taper; and only its first step may have any text.
    if instructions and written[0] and not any(written[1:]) and len(parse_directions(written[0]).steps) > 1:
        return replace(item, directions=written[0])
    # Dosages with one sequence number run side by side; without numbers, those that end follow each other.
    steps = [_dosage(i, name, True).added_to(_sig(i) * (len(written) > 1)) for i in instructions]
    order = [
        text(i, "sequence")
        or (str(n) if values(instructions[0], "timing.repeat.boundsDuration timing.repeat.boundsPeriod.end") else "")
        for n, i in enumerate(instructions)
    ]
    groups = groupby(zip(order, steps, strict=True), key=lambda pair: pair[0])
    return replace(item, directions=", then ".join(" and ".join(step for _, step in group) for _, group in groups))


def _short_supply(resource: Resource, item: Listed) -> tuple[str, ...]:
    """The only sign that a course ends, where the directions give none. A month's supply says nothing."""
    days, unit = _quantity(resource, "dispenseRequest.expectedSupplyDuration")
    is_short = dosage.time_unit(unit) == "d" and (dosage.number(days) or MONTH) < MONTH
    is_open = is_short and not item.end and not parse_directions(item.as_medicine()).steps[-1].duration
    return (dosage.supply_words(days),) if is_open else ()


def _sig(instruction: Any) -> str:
    """Some servers follow the patient's words with the pharmacy's: "..., Disp-30 tablet, R-0, Normal"."""
    sig, for_patient = text(instruction, "text"), text(instruction, "patientInstruction")
    has_dates = values(instruction, "timing.repeat.boundsPeriod")
    return tidy(for_patient if for_patient and has_dates and sig.startswith(f"{for_patient}, Starting") else sig)


def _quantity(node: Any, path: str) -> tuple[str, str]:
    low = text(node, f"{path}.value {path}.low.value")
    quantity = dosage.amount(low, text(node, f"{path}.high.value")) or low
    return quantity, text(node, f"{path}.unit {path}.high.unit {path}.code")


def _dosage(instruction: Any, name: str, is_a_step: bool) -> Dosage:
    repeat: Any = next(iter(values(instruction, "timing.repeat")), {})
    # Before R4 the dose stood in the instruction itself.
    doses = [d for d in (*values(instruction, "doseAndRate"), instruction) if values(d, "doseQuantity doseRange")]
    ordered: Any = next((d for d in doses if "ordered" in texts(d, "type.coding.code")), doses[0] if doses else {})
    dose = dosage.dose_words(*_quantity(ordered, "doseQuantity" if "doseQuantity" in ordered else "doseRange"), name)
    rate, rate_unit = _quantity(instruction, "doseAndRate.rateQuantity")
    length, length_unit = _quantity(repeat, "boundsRange" if values(repeat, "boundsRange") else "boundsDuration")
    if not length and text(repeat, "durationUnit") in ("d", "wk", "mo"):  # meant for one dose, but used for the course
        length, length_unit = dosage.amount(text(repeat, "duration")), text(repeat, "durationUnit")
    duration = f"for {dosage.span_words(length, length_unit)}" if length else ""
    count = dosage.amount(text(repeat, "count"), text(repeat, "countMax"))
    # Beside a time of day, some servers count the doses of one day. The words then say how long it is taken.
    if count and not (values(repeat, "timeOfDay") and text(instruction, "text timing.code.text")):
        duration = duration or f"for {count} dose{'s' * (count != '1')}"
    if is_a_step and not duration:
        start, end = (day_of(text(repeat, f"boundsPeriod.{edge}")) for edge in ("start", "end"))
        duration = dosage.dates_words(start, end, is_a_step)
    reasons = labels(instruction, "asNeededCodeableConcept")
    is_needed = values(instruction, "asNeededCodeableConcept") or text(instruction, "asNeededBoolean").lower() == "true"
    most, (period, unit) = (_quantity(instruction, f"maxDosePerPeriod.{side}") for side in ("numerator", "denominator"))
    advice = labels(instruction, "additionalInstruction") + labels(instruction, "site")
    patients = text(instruction, "patientInstruction")
    is_the_sig = text(instruction, "text") and parse_directions(patients).timed
    return Dosage(
        f"{dose} at {rate} {rate_unit}".strip() if rate else dose,
        dosage.route_words(*texts(instruction, "route.coding.code route.text route.coding.display")),
        _timing(repeat) or _named_timing(instruction),
        dosage.as_needed_words(" or ".join(reasons)) if is_needed else "",
        duration,
        (
            *dosage.maximum_words(dosage.dose_words(*most, name), period, unit),
            *advice,
            *([patients] if patients and not is_the_sig else []),
        ),
    )


def _named_timing(instruction: Any) -> str:
    codes = labels(instruction, "timing.code") or texts(instruction, "timing.code.coding.code")
    days = " and ".join(map(spelled, filter(None, map(day_of, texts(instruction, "timing.event")))))
    return " ".join(map(dosage.event_words, codes)) or (days and f"on {days}")


def _timing(repeat: Any) -> str:
    times = dosage.amount(text(repeat, "frequency") or "1", text(repeat, "frequencyMax"))
    period = dosage.amount(text(repeat, "period"), text(repeat, "periodMax"))
    offset = dosage.amount(text(repeat, "offset"))
    events = " and ".join(map(dosage.event_words, texts(repeat, "when")))
    clock = " and ".join(time[:5] for time in texts(repeat, "timeOfDay"))
    days = " and ".join(DAYS.get(day.lower(), day) for day in texts(repeat, "dayOfWeek"))
    often = dosage.frequency_words(times, period, text(repeat, "periodUnit"))
    words = (often, dosage.offset_words(events, offset, "min"), clock and f"at {clock}", days and f"on {days}")
    return " ".join(filter(None, words))
