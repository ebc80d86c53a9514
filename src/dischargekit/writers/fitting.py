"""A chart as a model reads it: in sections, cut to a budget by priority, with each cut reported."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from dischargekit.clinical.sections import find_headings
from dischargekit.draft import DocumentKind
from dischargekit.record import Finding, Record, SectionKind

TITLES: dict[DocumentKind, str] = {"instructions": "the instructions", "course": "the hospital course"}
OPENING = 32  # tokens kept from the top of the chart, which gives the patient's sex, whatever its priority
# Most important first, after EPFL's entry to "Discharge Me!". Any other section comes last.
PRIORITY: dict[DocumentKind, str] = {
    "instructions": """amendment service chief_complaint discharge_medicines diagnoses secondary_diagnoses disposition
        condition addendum procedures course plan activity diet care warnings follow_up pending exam present_illness
        home_medicines medicines assessment allergies""",
    "course": """service chief_complaint present_illness diagnoses secondary_diagnoses assessment results imaging exam
        procedures consults discharge_medicines allergies family_history social_history past_history""",
}


class Section(Struct, frozen=True):
    kind: SectionKind
    text: str  # with its heading
    note: str


class Cut(Struct, frozen=True):
    """The model read only `kept` of the `length` tokens in the sections of this kind."""

    section: str
    kept: int
    length: int


def sections_of(record: Record) -> Iterator[Section]:
    for note in record.notes:
        for heading in find_headings(note.text):
            yield Section(heading.kind, note.text[heading.start : heading.end], note.name)
    # A refuted diagnosis or a stopped medicine would read as a current one without its status.
    for kind, group in groupby((entry for entry in record.entries if entry.text), lambda entry: entry.section):
        entries = list(group)
        lines = [entry.text if entry.status == "active" else f"{entry.text} ({entry.status})" for entry in entries]
        yield Section(kind, "\n".join([f"{section_name(kind).capitalize()}:", *lines, ""]), entries[0].file)


def section_name(kind: str) -> str:
    return kind.replace("_", " ")


def fit_sections(
    sections: Sequence[Section], lengths: Sequence[int], budget: int, document: DocumentKind
) -> tuple[list[int], tuple[Cut, ...]]:
    """How many of each section's tokens fit in `budget`, by priority and then the latest first, and what is cut."""
    ranks = {kind: rank for rank, kind in enumerate(PRIORITY[document].split())}
    notes = {note: age for age, note in enumerate(dict.fromkeys(section.note for section in reversed(sections)))}
    kept = [min(length, OPENING, budget // 8) if number == 0 else 0 for number, length in enumerate(lengths)]
    budget -= sum(kept)
    for number in sorted(range(len(kept)), key=lambda n: (ranks.get(sections[n].kind, 99), notes[sections[n].note])):
        more = min(lengths[number] - kept[number], budget)
        kept[number] += more
        budget -= more
    read: Counter[str] = Counter()
    whole: Counter[str] = Counter()
    for section, count, length in zip(sections, kept, lengths, strict=True):
        read[section.kind] += count
        whole[section.kind] += length
    return kept, tuple(Cut(kind, read[kind], length) for kind, length in whole.items() if read[kind] < length)


def cut_findings(cuts: Sequence[Cut], document: DocumentKind, unit: str = "tokens") -> list[Finding]:
    """One finding for all the sections, or none."""
    said = "; ".join(f'{cut.kept} of the {cut.length} {unit} under "{section_name(cut.section)}"' for cut in cuts)
    return [Finding("input_cut", "warning", f"For {TITLES[document]}, the model read {said}.")] if cuts else []
