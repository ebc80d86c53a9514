"""One stay among a patient's FHIR resources, to a Record."""

from collections import Counter, defaultdict
from datetime import timedelta

from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.readers.fhir import Resources, inpatient, own_keys
from dischargekit.readers.fhir_documents import read_document
from dischargekit.readers.fhir_entries import (
    MEDICINE_TYPES,
    Resource,
    categories_of,
    labels,
    listed,
    path_of,
    text,
    texts,
    values,
)
from dischargekit.readers.fhir_plans import appointment_line, is_requested, lines_of
from dischargekit.readers.folder import merged
from dischargekit.readers.merge import keys
from dischargekit.readers.narrative import Block, blocks_of, parse_html
from dischargekit.readers.rows import UNNAMED, Listed
from dischargekit.readers.stay import LISTS, ORDERS, Stay
from dischargekit.readers.structure import day_of, inner_kind, outcome_of, status_of, structure, timestamp
from dischargekit.record import Finding, Patient, Record, SectionKind

LISTED_TYPES = (*MEDICINE_TYPES, "AllergyIntolerance", "Condition", "Procedure")
WHEN = "authoredOn performedDateTime performedPeriod.start context.period.start effectiveDateTime recordedDate date"
DECIDING_DATES = (
    "birthDate period.start period.end effectivePeriod.end dosageInstruction.timing.repeat.boundsPeriod.end"
)
DIAGNOSIS_USES: dict[tuple[str, ...], SectionKind] = {("AD",): "admission_diagnoses", ("CM",): "secondary_diagnoses"}


def read_fhir(name: str, held: list[Resource], wanted: str = "") -> Record:
    resources = Resources(held)
    if len(resources.patients) > 1:
        raise InputError(f"{name} holds {len(resources.patients)} patients: draft takes one stay, batch takes many")
    encounters = resources.encounters()
    stays = inpatient(encounters)
    if wanted:
        stays = [e for e in encounters if wanted.removeprefix("Encounter/") in texts(e, "id identifier.value")]
        if not stays:
            raise InputError(f"{name} holds no stay with the id {wanted}")
    elif not encounters and len(resources.by_encounter.keys() - {""}) > 1:
        raise InputError(f"{name} refers to several stays but holds no Encounter to tell them apart: export those too")
    reader = StayReader(name, resources, (stays or encounters or [{}])[-1])
    if len(stays) > 1:
        reader.stay.chose(len(stays), text(stays[-1], "id identifier.value"), reader.stay.admitted)
    elif encounters and not stays:
        message = f"{name} holds no inpatient stay. This draft is of its latest visit."
        reader.stay.findings.append(Finding("stay_chosen", "warning", message))
    if len(resources.by_type["Bundle"]) >= len({resource["_file"] for resource in held}):
        message = f"{name} is one page of a longer search result. Add the other pages: medicines may be missing."
        reader.stay.findings.append(Finding("incomplete_export", "blocking", message))
    if {"error", "fatal"} & {s for r in resources.by_type["OperationOutcome"] for s in texts(r, "issue.severity")}:
        message = f"{name} holds an error from the server that exported it. Export it again: medicines may be missing."
        reader.stay.findings.append(Finding("incomplete_export", "blocking", message))
    return reader.read()


class StayReader:
    def __init__(self, name: str, resources: Resources, encounter: Resource) -> None:
        self.resources, self.encounter = resources, encounter
        self.stay = Stay(name, day_of(text(encounter, "period.start")), day_of(text(encounter, "period.end")))
        self.documents: list[Record] = []
        self.in_a_section: set[int] = set()
        by_encounter = resources.by_encounter
        stays = own_keys(encounter)[:1] if encounter else [key for key in by_encounter if key]
        self.own = [r for key in stays for r in by_encounter.get(key, ())]
        self.own += [r for r in by_encounter.get("", ()) if self._is_of_this_time(r)]

    def _is_of_this_time(self, resource: Resource) -> bool:
        day, stay = day_of(text(resource, WHEN)), self.stay
        # A summary is often signed a few days late.
        grace = timedelta(days=3 if resource["resourceType"] in ("DocumentReference", "Composition", "List") else 0)
        return not day or (stay.admitted or day) <= day <= (stay.discharged or day) + grace

    def read(self) -> Record:
        for resource in self.own:
            if resource["resourceType"] in ("Composition", "List") and id(resource) not in self.in_a_section:
                self._read_composition(resource)
        seen = set(map(id, self.own))
        lasting = [r for r in self.resources.lasting if id(r) not in seen and self._is_known_by_then(r)]
        self._read_lists([(r, True) for r in self.own] + [(r, False) for r in lasting])
        self._read_the_rest()
        for booking in self.resources.by_type["Appointment"]:
            last_day = self.stay.discharged or self.stay.admitted
            self._add("follow_up", appointment_line(booking, last_day, self.resources.resolve), booking)
        self._check_dates([self.encounter, *self.resources.by_type["Patient"], *self.own])
        patient = next(iter(self.resources.by_type["Patient"]), {})
        disposition: Resource = next(iter(values(self.encounter, "hospitalization.dischargeDisposition")), {})
        outcome = outcome_of(texts(disposition, "coding.code text coding.display"))
        died = day_of(text(patient, "deceasedDateTime"))
        if died and self.encounter and self.stay.includes(died):
            outcome = "died"
        elif outcome != "died" and (died or text(patient, "deceasedBoolean") == "True"):
            message = "The record says that the patient has died, but not during this stay."
            self.stay.findings.append(Finding("patient_deceased", "blocking", message))
        record = self.stay.record(text(self.encounter, "identifier.value id"), outcome)
        return merged(self.stay.file, [replace(record, patient=self._patient(patient)), *self.documents], check=False)

    def _check_dates(self, resources: list[Resource]) -> None:
        for resource in resources:
            if wrong := next((value for value in texts(resource, DECIDING_DATES) if not timestamp(value)), ""):
                message = (
                    f'{path_of(resource)} has the date "{wrong}", which is no real year-month-day and was not used.'
                )
                self.stay.findings.append(Finding("date_unread", "blocking", message))

    def _is_known_by_then(self, resource: Resource) -> bool:
        day = day_of(text(resource, f"onsetDateTime {WHEN}"))
        is_later = day and self.stay.discharged and day > self.stay.discharged
        return not is_later or resource["resourceType"] == "AllergyIntolerance"

    def _patient(self, patient: Resource) -> Patient:
        names = sorted(values(patient, "name"), key=lambda name: text(name, "use") not in ("official", "usual"))
        name = names[0] if names else {}
        numbers = [i for i in values(patient, "identifier") if "MR" in texts(i, "type.coding.code")]
        numbers += [
            i for i in values(patient, "identifier") if not values(i, "type") and "ssn" not in text(i, "system")
        ]
        shown = next(filter(None, (text(r, "subject.display") for r in self.own)), "")
        return self.stay.patient(
            text(name, "text") or " ".join(texts(name, "given family")) or shown,
            text(numbers[0], "value") if numbers else "",
            text(patient, "birthDate"),
            text(patient, "gender"),
        )

    def _listed(self, resource: Resource) -> Listed:
        return replace(listed(resource, self.resources.resolve), file=text(resource, "_file"))

    def _read_composition(self, resource: Resource) -> None:
        if text(resource, "status") not in ("entered-in-error", "retired"):
            for section in values(resource, "section") if "section" in resource else [resource]:
                self._read_section(resource, section, "other")

    def _read_section(self, holder: Resource, section: Resource, outer: SectionKind) -> None:
        codes, title = texts(section, "code.coding.code"), text(section, "title code.text code.coding.display")
        if set(codes) & set(structure().unread_sections):
            return
        kind = inner_kind(codes, title, outer)
        members = self._members(holder, section) if kind in LISTS else []
        blocks = blocks_of(parse_html(path_of(holder), text(section, "text.div")))
        if kind == "allergies" and not blocks and "nilknown" in texts(section, "emptyReason.coding.code"):
            blocks = [Block(("No known allergies",))]
        told = [self.resources.resolve(holder, reference) or {} for reference in texts(section, "entry.reference")]
        if blocks and kind not in LISTS:  # the narrative speaks for these
            self.in_a_section |= {
                id(r) for r in told if text(r, "resourceType") not in (*LISTED_TYPES, "DocumentReference", "")
            }
        elif kind in ORDERS:  # its place shows that a request is for after the stay, where nothing else does
            requests = (r for r in told if is_requested(r) and not any(lines_of(r, self.stay.discharged)))
            blocks = [Block((name,), opens_item=True) for request in requests for name in labels(request, "code")]
        self.stay.add_section(kind, title, blocks, members, text(holder, "_file"))
        for inner in values(section, "section"):
            self._read_section(holder, inner, kind)

    def _members(self, holder: Resource, section: Resource, depth: int = 0) -> list[Listed]:
        members = []
        for entry in values(section, "entry"):
            resource = self.resources.resolve(holder, text(entry, "reference item.reference")) or {}
            if text(resource, "resourceType") == "List" and not depth:
                members += self._members(resource, resource, 1)
            elif text(resource, "resourceType") in LISTED_TYPES:
                item = self._listed(resource)
                flag = "stopped" if text(entry, "deleted") == "True" else status_of(" ".join(labels(entry, "flag")))
                item.status = item.status if item.status == "void" else flag or item.status
                item.belongs_to = "hospital_medicines" if "inpatient" in categories_of(resource) else None
                members.append(item)
            else:
                if text(resource, "resourceType") in ("", "Medication"):
                    members.append(_by_name_alone(holder, entry, resource))
                continue
            self.in_a_section.add(id(resource))
        return members

    def _read_lists(self, resources: list[tuple[Resource, bool]]) -> None:
        ranked = sorted(
            values(self.encounter, "diagnosis"), key=lambda d: text(d, "rank").zfill(3).replace("000", "999")
        )
        named = [self.resources.resolve(self.encounter, text(d, "condition.reference")) for d in ranked]
        uses = {id(r): texts(d, "use.coding.code") for r, d in zip(named, ranked, strict=True)}
        resources = [(r, True) for r in named if r] + [(r, is_own) for r, is_own in resources if id(r) not in uses]
        lists: dict[SectionKind, list[Listed]] = defaultdict(list)
        for resource, is_own in resources:
            if text(resource, "resourceType") in LISTED_TYPES and id(resource) not in self.in_a_section:
                item = self._listed(resource)
                if kind := self._list_of(resource, item, is_own, uses.get(id(resource))):
                    lists[kind].append(item)
        reasons = [
            Listed(name=name, path=path_of(self.encounter), file=text(self.encounter, "_file"))
            for name in labels(self.encounter, "reasonCode")
        ]
        lists["admission_diagnoses"] += reasons
        orders = lists["discharge_medicines"]
        # A stopped order beside a live one for the same medicine was replaced by it.
        live = set().union(*(keys(order.name) for order in orders if order.status == "active"))
        orders[:] = [order for order in orders if order.status != "stopped" or not keys(order.name) & live]
        if len(lists["diagnoses"]) > 2 and not ranked and not any(r["resourceType"] == "Composition" for r in self.own):
            message = "The coded diagnoses have no rank. Confirm which one was the reason for the stay."
            self.stay.findings.append(Finding("diagnosis_unranked", "blocking", message))
        for kind, items in lists.items():
            self.stay.add_list(kind, items)

    def _list_of(self, resource: Resource, item: Listed, is_own: bool, uses: list[str] | None) -> SectionKind | None:
        kind, categories = resource["resourceType"], categories_of(resource)
        if kind == "AllergyIntolerance":
            return "allergies"
        if kind == "Procedure":
            return "procedures"
        if kind == "Condition":
            if uses is not None:
                return DIAGNOSIS_USES.get(tuple(uses), "diagnoses")
            is_of_the_stay = self.resources.encounter_of(resource) or "encounter-diagnosis" in categories
            return "diagnoses" if is_own and is_of_the_stay and categories != {"problem-list-item"} else "past_history"
        if "inpatient" in categories:
            return "hospital_medicines" if is_own else None
        if is_own and "discharge" in categories:
            return "discharge_medicines"
        is_reported = text(resource, "reportedBoolean") == "True" or values(resource, "reportedReference")
        if kind == "MedicationStatement" or is_reported or text(resource, "intent") == "plan" or not is_own:
            return "home_medicines"
        # With no category, only a live order that is not given into a vein can be for home.
        is_for_a_ward = not categories and (not item.status or any(step.route == "IV" for step in item.steps))
        return "hospital_medicines" if item.status in ("ended", "stopped") or is_for_a_ward else "medicines"

    def _read_the_rest(self) -> None:
        rest = [r for r in self.own if text(r, "status") not in ("entered-in-error", "cancelled")]
        rest = [r for r in rest if id(r) not in self.in_a_section]
        # Servers give a report both ways, so its own copy counts only where the stay has no documents.
        has_documents = any(r["resourceType"] == "DocumentReference" for r in rest)
        for resource in rest:
            if resource["resourceType"] == "DocumentReference" or ("presentedForm" in resource and not has_documents):
                parts, findings = read_document(resource, self.resources.resolve)
                self.documents += parts
                self.stay.findings += findings
                self._add("other", " ".join(labels(resource, "type")[:1]) if parts else "", resource)
            for kind, words in lines_of(resource, self.stay.discharged):
                self._add(kind, words, resource)
        unread = Counter(r["resourceType"] for r in rest if r["resourceType"] in structure().unread_resources)
        if counts := ", ".join(f"{count} {kind}" for kind, count in unread.items()):
            message = f"These resources are not read: {counts}. Check that none is an order for home."
            self.stay.findings.append(Finding("resources_unread", "warning", message))

    def _add(self, kind: SectionKind, words: str, resource: Resource) -> None:
        if words:
            self.stay.entries.append(
                self.stay.entry(kind, words, Listed(path=path_of(resource), file=text(resource, "_file")))
            )


def _by_name_alone(holder: Resource, entry: Resource, product: Resource) -> Listed:
    """A list's entry that points to a bare product, or to a resource that the export lacks."""
    name = next(iter(labels(product, "code") + texts(entry, "display item.display")), UNNAMED)
    reference = text(entry, "reference item.reference") if name == UNNAMED else ""
    return Listed(name=name, directions=reference, path=path_of(holder), file=text(holder, "_file"))
