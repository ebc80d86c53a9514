"""Tells, for each section of a chart, who is speaking and when."""

import re
from collections.abc import Iterator
from itertools import groupby

from dischargekit.clinical.chart import Chart, Section
from dischargekit.record import Note
from dischargekit.writers.grounded.course.clauses import Setting, Voice

NOTE_KINDS = {
    "orders": r"discharge|transfer order|after visit|death|expiration",
    "operation": r"operative (?:note|report)|\bop(?:eration)? (?:note|report)|brief op|procedure (?:note|report)|delivery (?:note|summary|record)"
    r"|cath(?:eteri[sz]ation)? (?:lab|report|note)|endoscopy|\bEGD\b|\bERCP\b|colonoscopy",
    "consult": r"consult|pharmac|nutrition|dietit|therapy|\b(?-i:PT|OT|SLP)\b|social work|case manage|lactation|educator",
    "admission": r"\bH ?& ?P\b|\bhp\b|history (?:and|&) physical|admission|admit\b|clerking|\b(?-i:ED)\b|emergency|intake",
    "daily": r"progress|daily|ward round|\bPOD|\bPPD|\bSOAP|event|nursing|accept|transfer|rounds",
    "report": r"radiolog|imaging|patholog|microbiol|\becho|x.?ray|ultrasound|\b(?-i:CTA?|MRI|XR|CXR|US|TTE|EEG)\b|report",
}
NOTE_KIND = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in NOTE_KINDS.items()}
SERVICE = re.compile(r"(?i)^\W*([a-z][a-z /&-]{1,30}?)[ -]*(?:consult|note|eval|follow|progress|___|\d|\(|:|$)")
TOLD = (
    "present_illness",
    "assessment",
    "plan",
    "course",
    "consults",
    "addendum",
    "other",
    "imaging",
    "results",
    "exam",
)


def title_of(section: Section) -> str:
    return section.passage.origin.text[:300].strip().partition("\n")[0][:90]


def _kind_of_note(sections: list[Section]) -> str:
    origin = sections[0].passage.origin
    if not isinstance(origin, Note):
        return "orders"
    names = (title_of(sections[0]), re.sub(r"[-_]", " ", origin.name))
    found = (kind for name in names for kind, pattern in NOTE_KIND.items() if pattern.search(name))
    return next(found, "orders" if sections[0].final else "daily")


def _service(title: str) -> str:
    match = SERVICE.match(title)
    name = match[1].strip() if match and not match[1].lower().startswith("consult") else "Consultant"
    return name if len(name) < 4 or not name.isupper() else name.capitalize()


def _day(section: Section) -> str:
    """As the note itself writes it, so that day and month stand in the chart's own order."""
    origin = section.passage.origin
    if not isinstance(origin, Note) or not (time := origin.time):
        return ""
    if re.search(rf"\b0?{time.month}/0?{time.day}\b", origin.text[:400]):
        return f"{time.month}/{time.day}"
    return f"{time.day} {time:%b}"


def _voice(section: Section, note_kind: str, is_first: bool) -> Voice:
    if note_kind == "report" or section.kind == "imaging":
        return "report"
    if note_kind == "operation":
        return "operation"
    if note_kind == "consult":
        return "events" if section.kind in ("exam", "results") else "consult"
    if section.kind == "present_illness" and (is_first or note_kind != "daily"):
        return "history"
    return "plan" if section.kind in ("assessment", "plan", "course", "addendum") else "events"


def settings(chart: Chart) -> Iterator[tuple[Section, Setting]]:
    """The sections that tell of the stay."""
    notes = [list(sections) for _, sections in groupby(chart.sections, lambda section: id(section.passage.origin))]
    kinds = [_kind_of_note(sections) for sections in notes]
    latest = max((index for index, kind in enumerate(kinds) if kind == "daily" and index), default=-1)
    for index, (sections, kind) in enumerate(zip(notes, kinds, strict=True)):
        day = _day(sections[0]) if len(notes) > 1 else ""
        author = _service(title_of(sections[0])) if kind == "consult" else ""
        is_embedded = False  # a consult that was pasted into a summary runs on through its own subheadings
        for section in sections:
            if section.kind == "consults" and kind != "consult":
                author, is_embedded = _service(section.heading.text), True
            elif is_embedded and section.kind not in ("assessment", "plan", "addendum"):
                author, is_embedded = "", False
            is_an_order = kind == "orders" and section.kind in ("plan", "other", "exam") and not is_embedded
            if (section.kind in TOLD or (kind == "operation" and section.kind == "procedures")) and not is_an_order:
                voice = "consult" if is_embedded else _voice(section, kind, index == 0)
                yield section, Setting(voice, index, day, author, index == latest)
