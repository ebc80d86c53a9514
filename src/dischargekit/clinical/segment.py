"""Record to Chart: sections, entries, sentences and mentions, each with its place."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec import structs

from dischargekit.clinical.chart import Chart, Item, Mention, Passage, Section, Sentence
from dischargekit.clinical.concepts import find_mentions
from dischargekit.clinical.forms import TICK, only_ticked
from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.clinical.lines import find_wrap, split_items, split_sentences
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.clinical.sections import Heading, find_headings
from dischargekit.record import Entry, Note, Record, SectionKind

ONE_LINE = str.maketrans("\r\n\t\f\v\xa0", "      ")
LISTS = MEDICINE_LISTS | {"diagnoses", "secondary_diagnoses", "admission_diagnoses", "allergies"}
TO_DO_LISTS = {"follow_up", "plan", "course", "assessment"}
DOT_LEADER = re.compile(r"\.(?:(?<= \.)\.+|\.{3,})")
PROBLEM_LIST = re.compile(r"(?i)(?:active |hospital )?problem(?:s| list)$")


def _title(note: Note) -> str:
    opening = note.text[:400].strip().splitlines()[:2]
    return " ".join([re.sub(r"[-_]", " ", note.name), *(line[:80] for line in opening)])


def _final_notes(notes: tuple[Note, ...], headings: list[list[Heading]]) -> set[int]:
    """The last discharge summary, the discharge orders and the addenda; failing those, the last note."""
    if not notes:
        return set()
    titles = [_title(note) for note in notes]
    closing = {index for index, title in enumerate(titles) if PATTERNS.closing.search(title)}
    # An addendum to a consult or a report belongs to the stay, unless it is the chart's last word.
    closing -= {
        index
        for index, title in enumerate(titles[:-1])
        if PATTERNS.daily.search(title) and "discharge" not in title.lower()
    }
    # A transfer note that later notes follow is from one ward to another.
    moves = {index for index, title in enumerate(titles[:-1]) if PATTERNS.ward_transfer.search(title)}
    summaries = [
        index for index, title in enumerate(titles) if PATTERNS.summary.search(title) and index not in closing | moves
    ]
    untitled = {
        index
        for index, title in enumerate(titles)
        if not PATTERNS.summary.search(title)
        and not PATTERNS.daily.search(title)
        and index not in moves
        and any(
            heading.kind in ("discharge_medicines", "course")
            or (heading.kind == "instructions" and index > max(closing, default=-1))
            for heading in headings[index]
        )
    }
    finished = [index for index in summaries if not re.search(r"(?i)interim|preliminary|draft", titles[index])]
    titled = closing | set((finished or summaries)[-1:])
    # The last note has the last word if no note is titled as final, and always on a death.
    is_last_final = not titled or PATTERNS.death.search(notes[-1].text)
    return titled | untitled | ({len(notes) - 1} if is_last_final else set())


def _item(passage: Passage, marker: str, kind: SectionKind) -> Item:
    parts = (passage.cut(start, end) for start, end in split_sentences(passage.text))
    return Item(passage, marker, tuple(Sentence(part, kind, find_mentions(part, kind)) for part in parts))


def _as_filled_in(text: str, headings: list[Heading]) -> str:
    """Empty boxes are options that were passed over, but for a to-do list in which none is ticked."""
    if not TICK.search(text):
        return text
    parts = ((text[heading.start : heading.end], heading.kind) for heading in headings)
    filled = (part if kind in TO_DO_LISTS and not TICK.search(part) else only_ticked(part) for part, kind in parts)
    return text[: headings[0].start] + "".join(filled)


def _note_sections(note: Note | Entry, headings: list[Heading], final: bool) -> Iterator[Section]:
    text = DOT_LEADER.sub(lambda dots: " " * len(dots[0]), _as_filled_in(note.text, headings))
    flat, wrap = text.translate(ONE_LINE), find_wrap(text)
    # With no other list of diagnoses, a problem list at the head of a summary is this stay's.
    before_the_story = takewhile(lambda heading: heading.kind not in ("present_illness", "course"), headings)
    problem_list = next((heading for heading in before_the_story if PROBLEM_LIST.match(heading.label)), None)
    has_diagnoses = isinstance(note, Entry) or any(heading.kind == "diagnoses" for heading in headings)
    for heading in headings:
        kind = "diagnoses" if heading is problem_list and final and not has_diagnoses else heading.kind
        if kind == "medicines" and final and heading.within in ("instructions", "plan"):
            kind = "discharge_medicines"
        entries = split_items(text, heading.body_start, heading.end, wrap, kind in LISTS)
        yield Section(
            kind,
            heading.within,
            Passage(note, heading.start, flat[heading.start : heading.body_start]),
            Passage(note, heading.body_start, flat[heading.body_start : heading.end]),
            tuple(_item(Passage(note, start, flat[start:end]), marker, kind) for marker, start, end in entries),
            final,
        )


def _with_status(mention: Mention, entry: Entry) -> Mention:
    match entry.status:
        case "possible":
            return structs.replace(mention, status="possible", cue=entry.status)
        case "refuted":
            return structs.replace(mention, status="negated", cue=entry.status)
        case "historical":
            return structs.replace(mention, historical=True)
    return mention


def _entry_section(entry: Entry) -> Section:
    passage = Passage(entry, 0, entry.text.translate(ONE_LINE))
    sentences = tuple(
        structs.replace(sentence, mentions=tuple(_with_status(mention, entry) for mention in sentence.mentions))
        for sentence in _item(passage, "", entry.section).sentences
    )
    return Section(entry.section, entry.section, passage.cut(0, 0), passage, (Item(passage, "", sentences),), True)


def read_chart(record: Record) -> Chart:
    headings = [find_headings(note.text) for note in record.notes]
    final = _final_notes(record.notes, headings)
    sections = [
        section
        for index, note in enumerate(record.notes)
        for section in _note_sections(note, headings[index], index in final)
    ]
    for entry in record.entries:
        # Prose from a structured document opens with its heading, and reads like a note.
        is_prose = "\n" in entry.text
        sections += _note_sections(entry, find_headings(entry.text), True) if is_prose else [_entry_section(entry)]
    return Chart(tuple(sections))
