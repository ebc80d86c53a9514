"""Walks a chart's sections and gathers every order about a medicine, from lists and from prose."""

import re
from itertools import groupby

from dischargekit.clinical.chart import Chart, Section
from dischargekit.clinical.medicines.background import Background, read_background
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.entries import read_coded
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.lists import ListReader
from dischargekit.clinical.medicines.order import is_addendum
from dischargekit.clinical.medicines.prose import HISTORY, ProseReader
from dischargekit.clinical.medicines.reading import Reading, Role
from dischargekit.clinical.medicines.unheaded import read_closing_text, read_home_list
from dischargekit.record import Entry, Note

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
STORY = {*HISTORY, "course", "assessment", "procedures"}
ORDERING = {"instructions", "disposition", "condition", "follow_up", "activity", "diet", "care", "warnings", "addendum"}
LATE = {"course", "disposition", "condition", "instructions"}


def _is_ordering(section: Section, earlier: set[str], every: set[str]) -> bool:
    """Whether it is addressed to the time after the stay. A plan that the story of the stay follows is not."""
    if section.kind == "plan" or section.within == "plan":
        return "course" not in every or "course" in earlier
    if section.kind == "other" and (is_addendum(section) or ("course" in earlier and section.heading.text)):
        return True
    return section.kind in ORDERING or section.within == "instructions"


def _is_titled(origin: Note | Entry, title: re.Pattern[str]) -> bool:
    return isinstance(origin, Note) and bool(title.search(f"{origin.name} {origin.text[:80]}"))


def _role(section: Section, earlier: set[str], following: Section, opens_the_stay: bool, every: set[str]) -> Role:
    """A list headed only "Medications" is placed by its first words, or by the sections around it."""
    if CUES.note_title.search(section.heading.text):
        return "prose"
    names_medicines = section.kind in ("other", "consults") and CUES.plural.search(section.heading.text)
    if section.kind != "medicines" and not names_medicines:
        is_for_home = section.kind == "home_medicines" and section.final and CUES.for_home.search(section.heading.text)
        return "discharge" if is_for_home else ROLES.get(section.kind, "prose")
    if isinstance(origin := section.passage.origin, Entry):
        return "general"
    if group_label(section.heading.text.strip())[0] == "over":
        return "hospital"
    opening = section.passage.text[:50].strip()
    if section.final and CUES.at_discharge.search(opening):
        return "discharge"
    if CUES.at_home.search(opening) and not CUES.resume_home.search(opening):
        return "home"
    follows_history = bool(earlier & HISTORY - {"chief_complaint"})
    if not section.final:
        return "home" if follows_history or opens_the_stay else "hospital"
    is_current = "current" in section.heading.text.lower()
    if (
        earlier & LATE
        or section.within != section.kind
        or (not is_current and _is_titled(origin, CUES.discharge_orders))
    ):
        return "discharge"
    if is_current and "course" in every:
        return "home"
    return "home" if follows_history or following.kind in AFTER_HOME_LIST else "general"


def _read_note(sections: list[Section], reading: Reading, background: Background, is_first: bool) -> None:
    earlier: set[str] = set()  # the kinds of section that this note has had so far
    origin, role = sections[0].passage.origin, None
    opens_the_stay = isinstance(origin, Note) and (is_first or _is_titled(origin, CUES.admission_note))
    kinds: set[str] = {section.kind for section in sections}
    tells_a_story = not kinds.isdisjoint(("present_illness", "course"))
    for section, following in zip(sections, (*sections[1:], sections[-1]), strict=True):
        is_a_label = role == "discharge" and group_label(section.heading.text.strip())[0]  # "Resume:"
        role = "discharge" if is_a_label else _role(section, earlier, following, opens_the_stay, kinds)
        earlier.add(section.kind)
        if isinstance(origin, Entry) and (origin.status == "refuted" or role == "ignored"):
            continue
        if role in ("prose", "ignored") and section.final:
            is_late = (
                section.kind not in STORY and isinstance(origin, Note) and ("course" in earlier or not tells_a_story)
            )
            ordering = _is_ordering(section, earlier, kinds)
            is_history = section.kind in HISTORY and "course" not in earlier and section.within == section.kind
            prose = ProseReader(section, reading, ordering) if role == "prose" and not is_history else None
            rest = read_closing_text(section, reading, is_late, prose)
            background += [(section, item) for item in rest if role == "prose"]
        elif role in ("prose", "ignored"):
            background += [(section, item) for item in section.items if role == "prose"]
            if opens_the_stay:
                read_home_list(section, reading)
        elif isinstance(origin, Entry) and "\n" not in origin.text and not CUES.none.match(origin.text):
            reading.orders[role].append(read_coded(section, origin))
        else:
            reader = ListReader(section, role, reading)
            for item in section.items:
                reader.read(item)


def _parse_lists(reading: Reading) -> None:
    """Most of a discharge list repeats the home list, and the same words are parsed once."""
    parsed: dict[tuple[str, bool], Directions] = {}
    for order in (*reading.orders["home"], *reading.orders["discharge"]):
        if order.taken:
            key = " . ".join(order.words), order.name.is_mixture
            order.parsed = parsed[key] = parsed.get(key) or order.directions


def gather(chart: Chart, in_full: bool = False) -> Reading:
    """`in_full` also reads what the background says of medicines that cannot reach the sheet."""
    reading = Reading(has_course=any(section.kind == "course" and section.final for section in chart.sections))
    background: Background = []
    for at, (_, sections) in enumerate(groupby(chart.sections, key=lambda section: id(section.passage.origin))):
        _read_note(list(sections), reading, background, is_first=not at)
    read_background(background, reading, in_full)
    _parse_lists(reading)
    reading.lists.update(role for role, orders in reading.orders.items() if any(order.taken for order in orders))
    return reading
