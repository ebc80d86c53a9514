"""FHIR results, orders and appointments, each as a line of the section that a note would give it."""

import re
from collections.abc import Iterator
from datetime import date

from dischargekit.readers import narrative
from dischargekit.readers.fhir_entries import Resolver, Resource, labels, path_of, text, texts, values
from dischargekit.readers.structure import day_of, spelled, timestamp
from dischargekit.record import SectionKind

FOR_AFTERWARDS = re.compile(r"(?i)referr|follow.?up|outpatient|ambulatory|discharge|\bhome\b")
STAFF = ("Practitioner", "PractitionerRole", "Location", "HealthcareService")


def is_requested(resource: Resource) -> bool:
    is_live = text(resource, "status") == "active" and text(resource, "doNotPerform") != "True"
    return is_live and resource.get("resourceType") == "ServiceRequest"


def lines_of(resource: Resource, discharged: date | None) -> Iterator[tuple[SectionKind, str]]:
    kind, status = resource["resourceType"], text(resource, "status")
    name = " ".join(labels(resource, "code")[:1])
    if kind == "DiagnosticReport":
        if status in ("registered", "partial", "preliminary"):
            yield "pending", name
        yield from (("results", f"{name}: {conclusion}") for conclusion in texts(resource, "conclusion"))
    elif kind == "Observation":
        quantity = " ".join(texts(resource, "valueQuantity.value valueQuantity.unit"))
        if value := text(resource, "valueString") or quantity or " ".join(labels(resource, "valueCodeableConcept")):
            yield "results", f"{name}: {value}"
    elif kind == "CarePlan" and status == "active":
        written = texts(resource, "description activity.detail.description note.text")
        if text(resource, "text.status") == "additional":  # the narrative says more than the fields
            written += narrative.lines_of(narrative.parse_html(path_of(resource), text(resource, "text.div")))
        yield from (("instructions", words) for words in dict.fromkeys(written))
    elif is_requested(resource):
        # Orders for the ward are ServiceRequests too.
        day = day_of(text(resource, "occurrenceDateTime occurrencePeriod.start"))
        advice = texts(resource, "patientInstruction")
        if day and discharged and day > discharged:
            yield "follow_up", ". ".join([f"{name} on {spelled(day)}", *advice])
        elif advice or FOR_AFTERWARDS.search(" ".join([name, *labels(resource, "category")])):
            yield "plan", ". ".join([" ".join([name, *texts(resource, "note.text")]), *advice])


def appointment_line(appointment: Resource, after: date | None, resolve: Resolver) -> str:
    """Empty unless it is booked for a later day."""
    start = timestamp(text(appointment, "start"))
    if text(appointment, "status") != "booked" or not start or (after and start.date() <= after):
        return ""
    who = []
    for actor in values(appointment, "participant.actor"):
        reference = text(actor, "reference")
        found = resolve(appointment, reference) or {}
        if text(found, "resourceType") in STAFF or not (found or "Patient/" in reference):
            who.append(text(actor, "display") or " ".join(texts(found, "name.prefix name.given name.family name")))
    what = ", ".join(filter(None, [*who, *labels(appointment, "specialty serviceType")[:1]]))
    when = f"{spelled(start.date())} at {start:%I:%M %p}".replace(" at 0", " at ")
    opening = f"Appointment with {what} on {when}" if what else f"Appointment on {when}"
    return ". ".join([opening, *texts(appointment, "description patientInstruction")])
