"""A structured section to entries. Its narrative and its coded entries become one list."""

import re
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import parse_directions
from dischargekit.readers.dosage import dates_words, is_impossible, one_strength
from dischargekit.readers.merge import keys, merge, own_conflict
from dischargekit.readers.narrative import Block
from dischargekit.readers.narrative_list import names_several, narrative_list
from dischargekit.readers.prose import as_prose
from dischargekit.readers.rows import LEADS, UNNAMED, Listed
from dischargekit.readers.structure import day_of, is_placeholder, spelled, status_of_list
from dischargekit.record import Entry, Finding, Outcome, Patient, Record, SectionKind, Severity, Sex

PROBLEM_LISTS = {"diagnoses", "secondary_diagnoses", "admission_diagnoses", "past_history"}
LISTS = MEDICINE_LISTS | PROBLEM_LISTS | {"allergies", "procedures"}
ORDERS = {"instructions", "plan", "follow_up"}
STORY = re.compile(r"The (?:\S+ ){10}")
SEXES: dict[str, Sex] = {"f": "female", "m": "male"}
RECENT = timedelta(days=30)
SHORTEST_SUPPLY = timedelta(days=28)  # of a medicine that is taken for good

Status = Literal["active", "stopped", "paused", "possible", "historical"]


def _has_fields(block: Block) -> bool:
    return block.is_row or bool(block.item and re.search(r"(?i)\b(?:status|start date) ?:", block.cells[0]))


def _with_status(item: Listed, status: str) -> Listed:
    return replace(item, status=status) if status and item.status in ("", "active") else item


def _is_taken_as_a_course(name: str) -> bool:
    return any("antibiotic" in lineage(term.concept.id) for term in find_terms(name))


class Stay(Struct):
    """Collects what one structured file says of a stay."""

    file: str
    admitted: date | None = None
    discharged: date | None = None
    written: date | None = None
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def includes(self, day: date) -> bool:
        return (self.admitted or day) <= day <= (self.discharged or day)

    def chose(self, count: int, stay_id: str, start: date | None) -> None:
        began = f", which began on {spelled(start)}" if start else ""
        message = f"{self.file} holds {count} stays. This draft is of the latest inpatient one, {stay_id}{began}."
        self.findings.append(Finding("stay_chosen", "warning", f"{message} Name another with --encounter."))

    def patient(self, name: str, number: str, birth: str, sex: str) -> Patient:
        born, today = day_of(birth), self.discharged or self.admitted or date.today()
        years = (today - born).days / 365.25 if born and born <= today else None
        if born and years and years >= 2:
            years = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
        is_whole = born and len(re.sub(r"\D", "", birth)) >= 8
        return Patient(name, number, str(born) if is_whole else birth, years, SEXES.get(sex.lower()[:1]))

    def record(self, stay_id: str, outcome: Outcome) -> Record:
        entries, findings = tuple(dict.fromkeys(self.entries)), tuple(dict.fromkeys(self.findings))
        return Record(stay_id, (), entries, outcome=outcome, findings=findings)

    def add_section(
        self, kind: SectionKind, title: str, blocks: list[Block], coded: list[Listed], file: str = ""
    ) -> None:
        path = f'section "{title or kind}"'
        blocks = [block for block in blocks if not is_placeholder(next(filter(None, block.cells), ""))]
        # Some vendors fill the diagnosis with the story of the discharge.
        if kind == "diagnoses" and not coded and all(STORY.match(block.cells[0]) for block in blocks):
            kind, blocks = "assessment", [Block(block.cells[:1]) for block in blocks]
        titled = status_of_list(title) if kind in ("medicines", "discharge_medicines") else ""
        coded = [_with_status(item, titled) for item in coded]
        if kind in MEDICINE_LISTS and any(map(names_several, blocks)) and not any(block.headers for block in blocks):
            # Running text is read as a note's is; only what it does not name comes from the entries.
            caption = [Block((LEADS.get(titled, "STOP"),), is_caption=True)] if titled else []
            text = as_prose(kind, caption + blocks)
            self.entries.append(Entry(kind, text, file or self.file, path))
            named = {term.concept for term in find_terms(text)}
            self.add_list(kind, [item for item in coded if not named & {t.concept for t in find_terms(item.name)[:1]}])
        elif kind in LISTS and (coded or titled or any(map(_has_fields, blocks))):
            rows = [_with_status(replace(row, file=file), titled) for row in narrative_list(blocks, coded, kind, path)]
            items = merge(rows, coded)
            for each in dict.fromkeys(item.belongs_to or kind for item in items):
                self.add_list(each, [item for item in items if (item.belongs_to or kind) == each])
        elif text := as_prose(kind, blocks):
            self.entries.append(Entry(kind, text, file or self.file, path))

    def add_list(self, kind: SectionKind, items: list[Listed]) -> None:
        items = [item for item in items if not is_placeholder(item.name or item.directions)]
        latest = max((item.start for item in items if item.start), default=None)
        # A vendor that codes one tablet as "1 mg" does so for every medicine, also where 1 mg looks possible.
        false_doses = {step.dose for item in items for step in item.steps if is_impossible(step.dose, item.name)}
        live = set().union(*(keys(item.name) for item in items if item.status not in ("stopped", "ended", "void")))
        for item in items:
            if item.name == UNNAMED:
                self._ask_for_a_name(kind, item)
                continue
            if kind == "medicines" and self._was_stopped_here(item) and not keys(item.name) & live:
                message = f"{item.name} is not on the sheet: it was stopped during this stay."
                self.ask(
                    "medicine_left_out", "blocking", f"{message} If it was taken at home, add it as stopped.", item
                )
                continue
            if (
                item.is_unattested
                and item.status != "void"
                and kind in ("diagnoses", "discharge_medicines", "medicines")
            ):
                message = f"{item.name} is among the coded entries but not in the narrative beside them."
                self.ask("not_in_narrative", "warning", message, item)
            if kind == "hospital_medicines":
                if item.status != "void":
                    self.entries.append(self.entry(kind, item.as_medicine(), item))
            elif kind in MEDICINE_LISTS:
                self._add_medicine(kind, item, false_doses)
            elif kind == "allergies":
                self._add_allergy(item)
            elif kind == "procedures":
                self._add_procedure(item)
            else:
                self._add_problem(kind, item, latest)

    def entry(self, kind: SectionKind, text: str, item: Listed, status: Status = "active") -> Entry:
        return Entry(kind, " ".join(text.split()), item.file or self.file, item.path, status, item.codes)

    def ask(self, kind: str, severity: Severity, message: str, item: Listed) -> None:
        entry = self.entry("other", item.as_medicine(), item)
        self.findings.append(Finding(kind, severity, message, (entry.source(0, len(entry.text)),)))

    def _ask_for_a_name(self, kind: SectionKind, item: Listed) -> None:
        what = {"allergies": "allergy", "diagnoses": "diagnosis"}.get(kind, "medicine")
        is_wanted = what != "medicine" or kind in MEDICINE_LISTS - {"hospital_medicines"}
        if is_wanted and (item.has_details or item.doubt) and (item.doubt or item.status not in ("void", "ended")):
            code = f" (code {item.codes[0].value})" if item.codes else ""
            message = f"The {what} in {item.path} has no name{code}, so it is not in this draft. Look it up."
            self.ask(f"{what}_left_out", "warning" if what == "diagnosis" else "blocking", message, item)

    def _add_medicine(self, kind: SectionKind, item: Listed, false_doses: set[str]) -> None:
        item.name, strengths = one_strength(item.name)
        if cause := self._why_not_current(kind, item):
            self.ask("medicine_left_out", cause[0], f"{item.name} is not on the sheet: {cause[1]}", item)
            return
        if strengths:
            self.ask("conflict", "blocking", f"{item.name} is listed as both {strengths}. Confirm the dose.", item)
        if doubted := next((step.dose for step in item.steps if step.dose in false_doses), ""):
            if not strengths and not parse_directions(item.directions).dosed:
                message = f'{item.name} has the coded dose "{doubted}", which in this file cannot be right.'
                self.ask("conflict", "blocking", f"{message} Confirm the dose.", item)
            item.steps = tuple(replace(step, dose="") for step in item.steps)
        if conflict := item.conflict or own_conflict(item):
            message = f'The narrative and the coded entry disagree on {item.name}. The entry says "{conflict}".'
            self.ask("conflict", "blocking", message, item)
        status: Status = "stopped" if item.status == "stopped" else "paused" if item.status == "paused" else "active"
        lead = f"{LEADS[item.status]}: " if status == "active" and item.status in LEADS else ""
        text = item.as_medicine(self._dates(item) if status == "active" and kind != "home_medicines" else "")
        self.entries.append(self.entry(kind, lead + text, item, status))

    def _was_stopped_here(self, item: Listed) -> bool:
        """As against a medicine that both began and ended in hospital."""
        if item.status != "stopped" or not self.admitted or not item.end:
            return False
        return self.includes(item.end) and not (item.start and item.start >= self.admitted)

    def _dates(self, item: Listed) -> str:
        """A start that is still to come, and an end that the directions do not give."""
        today = max(filter(None, (self.discharged, self.written)), default=None)
        said = parse_directions(item.as_medicine())
        is_open = not (said.until or said.last_date or said.steps[-1].duration)
        start = item.start if item.start and today and item.start > today else None
        end = item.end if is_open else None
        if end and today and end - today >= SHORTEST_SUPPLY and not _is_taken_as_a_course(item.name):
            message = f"{item.name} is listed until {spelled(end)}, which may only be when the prescription runs out."
            self.ask("end_date_left_out", "warning", f"{message} If the patient is to stop then, add it.", item)
            end = None
        return dates_words(start, end)

    def _why_not_current(self, kind: SectionKind, item: Listed) -> tuple[Severity, str] | None:
        is_for_discharge = kind == "discharge_medicines"
        if item.doubt:
            return "blocking", f"{item.doubt}. Add it if it is to be taken."
        if item.status == "void":
            return "info", "its entry was cancelled or made in error."
        if item.status == "ended" and is_for_discharge:
            return "blocking", "it is on the discharge list, but marked as over. Add it if it is to be taken."
        if item.status in ("ended", "stopped") and not is_for_discharge:
            return "info", "the record marks it as no longer taken."
        limit = self.admitted if kind == "home_medicines" else self.discharged
        if item.end and limit and item.end < limit and item.status not in ("stopped", "paused"):
            ended = f"it is listed, but ended on {spelled(item.end)}."
            return ("info", ended) if kind == "home_medicines" else ("blocking", f"{ended} Add it if it continues.")
        return None

    def _add_allergy(self, item: Listed) -> None:
        if item.status == "void":
            self.ask("allergy_left_out", "info", f"An allergy to {item.name} is marked as refuted or in error.", item)
        else:
            reaction = f" ({item.reaction.lower()})" if item.reaction else ""
            self.entries.append(self.entry("allergies", item.name + reaction, item))

    def _add_procedure(self, item: Listed) -> None:
        if item.status in ("void", "stopped"):
            return
        first_day = self.admitted or (self.discharged and self.discharged - RECENT)
        if item.start and first_day and item.start < first_day:
            self.entries.append(self.entry("past_history", item.name, item, "historical"))
        elif not (item.start and self.discharged and item.start > self.discharged):
            self.entries.append(self.entry("procedures", item.name, item))

    def _add_problem(self, kind: SectionKind, item: Listed, latest: date | None) -> None:
        if item.status == "void":
            return
        ended_before = bool(item.end and self.admitted and item.end < self.admitted)
        # Some vendors copy the whole problem list here. What began long before the rest did not cause the stay.
        is_old = item.start and latest and item.start < min(latest, self.admitted or latest) - RECENT
        if kind == "diagnoses" and (is_old or ended_before):
            kind = "past_history"
        is_over = ended_before or (item.status == "ended" and kind == "past_history")
        status: Status = "historical" if is_over else "possible" if item.status == "possible" else "active"
        self.entries.append(self.entry(kind, item.name, item, status))
