"""A C-CDA document to a Record."""

import re

from msgspec.structs import replace

from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.errors import InputError
from dischargekit.readers.attachments import attached
from dischargekit.readers.ccda_entries import Entries, attribute, period
from dischargekit.readers.folder import merged
from dischargekit.readers.narrative import Block, Element, blocks_of, lines_of
from dischargekit.readers.rows import UNNAMED, Listed
from dischargekit.readers.stay import ORDERS, PROBLEM_LISTS, Stay
from dischargekit.readers.structure import inner_kind, outcome_of, structure
from dischargekit.record import Patient, Record, SectionKind

TEMPLATES = "2.16.840.1.113883.10.20.22"
SOCIAL_SECURITY = "2.16.840.1.113883.4.1"
INPATIENT = re.compile(r"(?i)\b(?:IMP|ACUTE|9922[1-3]|9923[1-9]|in-?patient|hospital admi\w+)\b")


def read_ccda(name: str, root: Element, encounter: str = "") -> Record:
    if root.tag != "ClinicalDocument":
        raise InputError(f"{name} is XML, but not a C-CDA document (FHIR is read as JSON)")
    roles = root.findall("recordTarget/patientRole")
    if len(roles) > 1:
        raise InputError(f"{name} is about {len(roles)} patients: a stay is one patient's")
    stay = Stay(name)
    visit = _visit(root, encounter, stay)
    if visit is not None:
        stay.admitted, stay.discharged = period(visit)
    stay.discharged = stay.discharged or period(root)[0]
    stay.written = period(root)[0]
    entries = Entries({element.get("ID"): element for element in root.xpath("//section//*[@ID]")})
    for section in root.xpath("component/structuredBody/component/section"):
        _read_section(section, "other", entries, stay)
    _add_encounter_diagnoses(root, entries, stay)
    disposition = (
        [] if visit is None else visit.xpath("dischargeDispositionCode/@code | dischargeDispositionCode/@displayName")
    )
    has_died = root.xpath("recordTarget/*/patient/deceasedInd[@value='true']")
    record = stay.record(
        attribute(visit, "id/@extension") if visit is not None else "",
        "died" if has_died else outcome_of(map(str, disposition)),
    )
    if roles:
        record = replace(record, patient=_patient(roles[0], stay))
    if (body := root.find("component/nonXMLBody/text")) is not None:
        if not (content := "".join(body.itertext())).strip():
            raise InputError(f"{name} only points to another file, which is never fetched: give that file")
        if body.get("compression"):
            raise InputError(f"{name} holds a compressed attachment: export it without compression")
        inner = attached(
            f"{name} (body)", content, body.get("mediaType", "text/plain"), body.get("representation") == "B64"
        )
        return merged(name, [record, inner])
    return record


def _visit(root: Element, wanted: str, stay: Stay) -> Element | None:
    """The stay that the document is about, or else the latest inpatient one that it lists."""
    own = root.findall("componentOf/encompassingEncounter")
    listed = root.xpath("//entry/encounter[@moodCode='EVN']")
    if wanted:
        named = [visit for visit in own or listed if wanted in visit.xpath("id/@extension | id/@root")]
        if not named:
            raise InputError(f"{stay.file} is not about a stay with the id {wanted}")
        return named[0]
    if own:
        return own[0]
    inpatient = [visit for visit in listed if INPATIENT.search(" ".join(visit.xpath("code//@*")))]
    latest = max(inpatient, key=lambda visit: str(period(visit)[0] or ""), default=None)
    if latest is not None and len(inpatient) > 1:
        stay.chose(len(inpatient), attribute(latest, "id/@extension | id/@root"), period(latest)[0])
    return latest


def _read_section(section: Element, outer: SectionKind, entries: Entries, stay: Stay) -> None:
    found = section.xpath("code/@code | code/translation/@code | templateId/@root", smart_strings=False)
    codes = [code.replace(TEMPLATES, "~") for code in found]
    if set(codes) & {*structure().encounter_sections, *structure().unread_sections}:
        return
    title = " ".join((section.findtext("title") or "").split())
    kind = inner_kind(codes, title, outer)
    blocks = [block for text in section.findall("text") for block in blocks_of(text)]
    if kind in ORDERS and not blocks:
        blocks = [Block((words,), opens_item=True) for words in entries.plans(section)]
    stay.add_section(kind, title, blocks, _coded(section, kind, entries))
    for inner in section.findall("component/section"):
        _read_section(inner, kind, entries, stay)


def _coded(section: Element, kind: SectionKind, entries: Entries) -> list[Listed]:
    if kind in MEDICINE_LISTS:
        items = entries.medicines(section)
    elif kind in PROBLEM_LISTS:
        items = list(entries.problems(section))
    elif kind == "allergies":
        items = list(entries.allergies(section))
    else:
        items = list(entries.procedures(section)) if kind == "procedures" else []
    return [replace(item, name=item.name or UNNAMED) for item in items if item.name or item.has_details]


def _add_encounter_diagnoses(root: Element, entries: Entries, stay: Stay) -> None:
    """Those of this stay's encounter, where no discharge diagnosis is coded."""
    if any(entry.section == "diagnoses" and entry.codes for entry in stay.entries):
        return
    visits = root.xpath("//entry/encounter[@moodCode='EVN']")
    for visit in visits:
        start = period(visit)[0]
        if len(visits) == 1 or (start and stay.includes(start)):
            stay.add_list("diagnoses", [replace(item, start=None) for item in entries.problems(visit) if item.name])


def _patient(role: Element, stay: Stay) -> Patient:
    names = role.xpath("patient/name[@use='L']") or role.findall("patient/name")
    parts = (
        names[0].xpath("given[not(@qualifier='BR' or @qualifier='CL')] | family[not(@qualifier='BR')]") if names else []
    )
    parts.sort(key=lambda part: part.tag == "family")
    return stay.patient(
        " ".join(word for part in parts or names[:1] for word in lines_of(part)),
        attribute(role, f"id[not(@root='{SOCIAL_SECURITY}')]/@extension"),
        attribute(role, "patient/birthTime/@value"),
        attribute(role, "patient/administrativeGenderCode/@code"),
    )
