"""Walks a chart's sections and gathers every order about a medicine, from lists and from prose."""

from itertools import groupby

from msgspec.structs import replace

from dischargekit.clinical.chart import Chart, Item, Section
from dischargekit.clinical.medicines.background import Background, read_background
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.entries import read_coded
from dischargekit.clinical.medicines.lists import ListReader
from dischargekit.clinical.medicines.prose import ProseReader
from dischargekit.clinical.medicines.reading import Reading
from dischargekit.clinical.medicines.roles import NoteLayout
from dischargekit.clinical.medicines.unheaded import read_closing_text, read_home_list
from dischargekit.clinical.medicines.weighing import HISTORY
from dischargekit.record import Entry, Note

AFTER_THE_HISTORY = {"assessment", "plan", "results", "imaging"}
STORY = {*HISTORY, "course", "assessment"}


def _read_text(section: Section, note: NoteLayout, reading: Reading, is_prose: bool) -> list[Item]:
    """A section that is no list, though it may hold one. Returns what is left for the background."""
    if not section.final:
        is_sought = "home_medicines" not in note.kinds if note.opens_the_stay else not reading.orders["home"]
        if is_sought and section.kind not in AFTER_THE_HISTORY:
            read_home_list(section, reading, note.opens_the_stay)
        return list(section.items)
    has_course, is_a_note = "course" in note.earlier, isinstance(section.passage.origin, Note)
    is_story = section.kind in STORY or (section.kind == "procedures" and note.tells_a_story)
    is_story = is_story or (section.kind == "other" and bool(CUES.of_the_stay.match(section.heading.text)))
    is_late = is_a_note and not is_story and (has_course or not note.tells_a_story)
    is_history = section.kind in HISTORY and not has_course and section.within == section.kind
    prose = ProseReader(section, reading, note.is_ordering(section)) if is_prose and not is_history else None
    return read_closing_text(section, reading, is_late, prose)


def _read_decisions(section: Section, reading: Reading) -> None:
    """A reconciliation form lists the home medicines, with "Continue", "Hold" or "Stop" in a column beside each."""
    if decided := [item for item in section.items if CUES.ticked.search(item.passage.text)]:
        reader = ListReader(section, "discharge", reading)
        for item in decided:
            reader.read(item)


def _read_note(sections: list[Section], reading: Reading, background: Background, is_first: bool) -> None:
    origin, note = sections[0].passage.origin, NoteLayout(sections, is_first)
    for section, role in note.roles():
        if isinstance(origin, Entry) and (origin.status == "refuted" or role == "ignored"):
            continue
        if role in ("prose", "ignored"):
            section = replace(section, final=False) if section.final and note.is_pasted(section) else section
            rest = _read_text(section, note, reading, role == "prose")
            background += [(section, item) for item in rest if role == "prose"]
        elif isinstance(origin, Entry) and "\n" not in origin.text and not CUES.none.match(origin.text):
            reading.orders[role].append(read_coded(section, origin))
        else:
            reader = ListReader(section, role, reading)
            for item in section.items:
                reader.read(item)
            if role == "home" and section.final:
                _read_decisions(section, reading)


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
