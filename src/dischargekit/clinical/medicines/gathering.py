"""Walks a chart's sections and gathers every order about a medicine, from lists and from prose."""

from dischargekit.clinical.chart import Chart, Item, Section
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.lists import ListReader, group_label, read_coded
from dischargekit.clinical.medicines.names import STRENGTH, ingredients
from dischargekit.clinical.medicines.prose import HISTORY, ProseReader
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, Reading, Role, names_a_medicine
from dischargekit.record import Entry

ROLES: dict[str, Role] = {
    "home_medicines": "home",
    "discharge_medicines": "discharge",
    "hospital_medicines": "hospital",
    "amendment": "amendment",
    "allergies": "ignored",
    "family_history": "ignored",
    "social_history": "ignored",
    "exam": "ignored",
    "imaging": "ignored",
}
AFTER_HOME_LIST = ("exam", "social_history", "family_history", "past_history")
LATE = {"course", "disposition", "condition", "instructions"}


def _role(section: Section, earlier: set[str], following: Section) -> Role:
    """A list headed only "Medications" is placed by its first words, or by the sections around it."""
    if section.kind != "medicines":
        return ROLES.get(section.kind, "prose")
    if isinstance(origin := section.passage.origin, Entry):
        return "general"
    opening = section.passage.text[:50].strip()
    if section.final and cue("at_discharge").search(opening):
        return "discharge"
    if cue("at_home").search(opening) and not cue("resume_home").search(opening):
        return "home"
    follows_history = bool(earlier & HISTORY - {"chief_complaint"})
    if not section.final:
        is_first_note = cue("admission_note").search(f"{origin.name} {origin.text[:80]}")
        return "home" if follows_history or is_first_note else "hospital"
    if earlier & LATE or section.within != "medicines":
        return "discharge"
    return "home" if follows_history or following.kind in AFTER_HOME_LIST else "general"


def _is_a_list_label(item: Item, following: Item, ordering: bool) -> bool:
    """ "Medications to stop:" in the midst of other text or, among orders, a bare "STOP:" before a medicine."""
    text = item.passage.text
    label, length = group_label(text)
    if not label or cue("resume_home").search(text[:200]):
        return False
    if cue("plural").search(text, 0, 60):
        return ":" in text[:80] or len(text) < 50
    entry = item if text[length:].strip() else following
    return ordering and ":" in text[:length] and names_a_medicine(entry.sentences[0])


def _read_text(section: Section, reading: Reading) -> None:
    """Running text, which may hold a list with no heading of its own."""
    prose, inner = ProseReader(section, reading), None
    for item, following in zip(section.items, (*section.items[1:], *section.items[-1:]), strict=True):
        text = item.passage.text
        if inner is None and _is_a_list_label(item, following, prose.ordering):
            inner = ListReader(section, "discharge", reading)
        elif inner and inner.last and not group_label(text)[0]:
            is_an_entry = any(map(names_a_medicine, item.sentences)) or STRENGTH.search(text)
            inner = inner if is_an_entry and not (inner.has_markers and not item.marker) else None
        if inner:
            inner.read(item)
            continue
        prose.read(item)
        if section.kind not in HISTORY and text.endswith(":") and cue("opens_list").search(text[-120:]):
            inner = ListReader(section, "discharge", reading)


def _read_earlier_notes(sections: list[Section], reading: Reading) -> None:
    """They matter only for medicines that the discharge list leaves out, so other sentences are passed over."""
    settled = {order.name.ingredients for order in reading.orders["discharge"] if order.section.final}
    final, reading.orders["prose"] = reading.orders["prose"], []
    for section in sections:
        reader = ProseReader(section, reading)
        for item in section.items:
            mentions = (mention for sentence in item.sentences for mention in sentence.mentions)
            if any(m.concept.kind in MEDICINE_KINDS and ingredients(m.concept.id) not in settled for m in mentions):
                reader.read(item)
    reading.orders["prose"] += final


def gather(chart: Chart) -> Reading:
    reading = Reading()
    earlier: set[str] = set()  # the kinds of section that this note has had so far
    origin, earlier_prose = None, []
    for section, following in zip(chart.sections, (*chart.sections[1:], *chart.sections[-1:]), strict=True):
        if section.passage.origin is not origin:
            origin, earlier = section.passage.origin, set()
        role = _role(section, earlier, following)
        earlier.add(section.kind)
        if role == "prose" and not section.final:
            earlier_prose.append(section)
        elif role == "prose":
            _read_text(section, reading)
        elif role == "ignored" or (isinstance(origin, Entry) and origin.status == "refuted"):
            continue
        elif isinstance(origin, Entry) and "\n" not in origin.text and not cue("none").match(origin.text):
            reading.orders[role].append(read_coded(section, origin))
        else:
            reader = ListReader(section, role, reading)
            for item in section.items:
                reader.read(item)
    _read_earlier_notes(earlier_prose, reading)
    reading.lists.update(role for role, orders in reading.orders.items() if any(order.taken for order in orders))
    return reading
