"""What goes on which page, and in which words. Text, HTML, PDF and Word only choose how it looks."""

import re
from collections.abc import Iterator
from datetime import datetime
from statistics import fmean
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.draft import Document, Draft, GatedWord, Grid, Line
from dischargekit.errors import InputError
from dischargekit.record import Finding, Severity, Source
from dischargekit.render import Options
from dischargekit.wording.phrasebook import phrases

# Control characters could drive a terminal or break XML; direction overrides could show "15" as "51".
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
LEAD = re.compile(r"[^:.]{1,40}:(?= )")
EMERGENCY = re.compile(r"\D{0,30}\b911\b")
NO_INSTRUCTIONS = "there are no instructions for a patient who died: ask for the hospital course"
BULLETED = ("home", "appointments", "tests", "help", "transitions", "chronic")
MAX_QUOTE = 240
STRONG_GATE = 1.25  # times the document's mean
SEVERITY_HEADINGS = {"blocking": "Decide before signing", "warning": "Check", "info": "For information"}

Style = Literal["plain", "subheading", "item"]
Leaning = Literal["", "experience", "knowledge"]


class Run(Struct, frozen=True):
    text: str
    bold: bool = False
    leaning: Leaning = ""


class Paragraph(Struct, frozen=True):
    runs: tuple[Run, ...]
    style: Style = "plain"
    action: str = ""  # what happens to the medicine that this line directs
    mark: str = ""  # set on a line that stayed in English
    notes: tuple[str, ...] = ()  # for the clinician: the English, the sources

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class Section(Struct, frozen=True):
    heading: str
    paragraphs: tuple[Paragraph, ...]
    boxed: bool = False
    grid: Grid | None = None


class Sheet(Struct, frozen=True):
    """A document that starts on a new page and numbers its own pages."""

    title: str
    language: str
    for_patient: bool
    site: str
    patient: str  # who it is about, in one line
    status: str
    signed: bool
    notice: str
    footer: str
    page: str
    of: str
    notes: str  # the title of a page to write on
    sections: tuple[Section, ...]

    @property
    def coloured(self) -> bool:
        return any(run.leaning for part in self.sections for paragraph in part.paragraphs for run in paragraph.runs)


def printable(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def sheets(draft: Draft, options: Options, *, paged: bool = True) -> list[Sheet]:
    """The patient's sheet first. When `paged`, the clinician's notes on it go on a copy of their own."""
    laid_out = []
    if draft.instructions and "instructions" in options.documents:
        instructions = draft.instructions
        annotated = _sections(instructions, draft, options)
        clean = _sections(instructions, draft, Options()) if paged else annotated
        laid_out.append(_sheet(instructions.title, clean, draft, options, instructions.language, for_patient=True))
        if annotated != clean:
            laid_out.append(_sheet(instructions.title, annotated, draft, options, instructions.language))
    if "course" in options.documents:
        course = draft.hospital_course
        sections = _sections(course, draft, options) or _just("The chart says too little to write one.")
        laid_out.append(_sheet(course.title, sections, draft, options, course.language))
    # Findings ask what to settle before signing, so a signed document is printed without them.
    if "findings" in options.documents and (not laid_out or (draft.findings and not draft.signature)):
        laid_out.append(_sheet("Findings", finding_sections(draft.findings, options.sources), draft, options))
    if not laid_out:
        raise InputError(NO_INSTRUCTIONS)
    return laid_out


def finding_sections(findings: tuple[Finding, ...], sources: bool) -> tuple[Section, ...]:
    """The gravest first."""
    sections = []
    for severity in get_args(Severity):
        paragraphs = tuple(
            Paragraph((Run(printable(finding.message)),), "item", notes=_finding_notes(finding, sources))
            for finding in findings
            if finding.severity == severity
        )
        if paragraphs:
            sections.append(Section(SEVERITY_HEADINGS[severity], paragraphs, boxed=severity == "blocking"))
    return tuple(sections) or _just("No findings.")


def _just(text: str) -> tuple[Section, ...]:
    return (Section("", (Paragraph((Run(text),)),)),)


def cite(source: Source) -> str:
    quote = printable(source.quote)
    shown = quote if len(quote) <= MAX_QUOTE else f"{quote[:MAX_QUOTE]}…"
    return f'{printable(source.note)} {printable(source.path) or f"{source.start}-{source.end}"}: "{shown}"'


def _finding_notes(finding: Finding, sources: bool) -> tuple[str, ...]:
    cited = ((finding.draft_span,) if finding.draft_span else ()) + (finding.evidence if sources else ())
    return tuple(map(cite, cited))


def _label(key: str, language: str) -> str:
    return phrases(language).get(f"page.{key}") or phrases("en")[f"page.{key}"]


def _sheet(
    title: str,
    sections: tuple[Section, ...],
    draft: Draft,
    options: Options,
    language: str = "en",
    for_patient: bool = False,
) -> Sheet:
    def label(key: str) -> str:
        return _label(key, language if for_patient else "en")

    patient, phone = draft.patient, options.settings.site_phone
    identity = {"patient": patient.name, "born": patient.birth_date, "record": patient.id}
    who = " · ".join(f"{label(key)}: {value}" for key, value in identity.items() if value)
    status = label("draft")
    if draft.signature:
        time = datetime.fromisoformat(draft.signature.time).strftime("%Y-%m-%d %H:%M %Z")
        status = label("signed").format(clinician=draft.signature.clinician, time=time)
    notice = label("care_team")
    if for_patient:
        notice = label("translation") if language != "en" else ""
    return Sheet(
        title=printable(title),
        language=language,
        for_patient=for_patient,
        site=printable(options.settings.site_name),
        patient=printable(who or f"{label('stay')}: {draft.admission_id}"),
        status=printable(status),
        signed=draft.signature is not None,
        notice=notice,
        footer=printable(label("questions").format(phone=phone) if phone else "") if for_patient else notice,
        page=label("page"),
        of=label("of"),
        notes=label("notes"),
        sections=sections,
    )


def _sections(document: Document, draft: Draft, options: Options) -> tuple[Section, ...]:
    actions = {medicine.name: medicine.action for medicine in draft.medicines}
    gates = [gate for line in document.lines for gate in line.statement.gates]
    means = (fmean(g.experience for g in gates), fmean(g.knowledge for g in gates)) if gates else (0.0, 0.0)
    is_sheet = document.kind == "instructions"
    sections: list[Section] = []
    last_medicines = None
    for heading, lines in _grouped(document.lines):
        part = (heading or lines[0]).statement.part
        paragraphs = []
        for line in lines:
            statement = line.statement
            paragraphs.append(
                Paragraph(
                    _gated(line, means) if statement.gates else _emphasised(line),
                    "subheading" if statement.role == "subheading" else "item" if part in BULLETED else "plain",
                    action=actions.get(statement.medicine, "") if is_sheet and part == "medicines" else "",
                    mark=_label("untranslated", document.language) if line.untranslated else "",
                    notes=tuple(_notes(line, options)),
                )
            )
        title = printable(heading.text) if heading else ""
        if heading and options.bilingual and heading.english not in ("", heading.text):
            title = f"{title} / {printable(heading.english)}"
        if part == "medicines":
            last_medicines = len(sections)
        sections.append(Section(title, tuple(paragraphs), boxed=part == "help"))
    if (grid := document.grid) and grid.rows:
        rows = tuple(tuple(map(printable, row)) for row in grid.rows)
        place = len(sections) if last_medicines is None else last_medicines + 1
        is_partial = len(rows) < sum(action not in ("stop", "paused") for action in actions.values())
        caution = (Paragraph((Run(_label("grid_is_partial", document.language)),)),) if is_partial else ()
        sections.insert(place, Section(printable(grid.title), caution, grid=replace(grid, rows=rows)))
    return tuple(sections)


def _grouped(lines: tuple[Line, ...]) -> list[tuple[Line | None, list[Line]]]:
    """A section starts at each heading, and wherever the part changes without one."""
    groups: list[tuple[Line | None, list[Line]]] = []
    part = None
    for line in lines:
        if line.statement.role == "heading":
            groups.append((line, []))
        elif line.statement.part != part:
            groups.append((None, [line]))
        else:
            groups[-1][1].append(line)
        part = line.statement.part
    return groups


def _notes(line: Line, options: Options) -> Iterator[str]:
    statement = line.statement
    if options.bilingual and line.english and not line.untranslated:
        yield f"English: {printable(line.english)}"
    if options.sources and statement.origin != "template":
        origin = {"library": f"Library entry {printable(statement.entry)}", "model": "Model"}.get(statement.origin)
        if origin and not statement.evidence:
            yield f"{origin}, with no source in the chart"
        for source in statement.evidence:
            yield f"{origin}, from {cite(source)}" if origin else cite(source)


def _emphasised(line: Line) -> tuple[Run, ...]:
    """Bold for "Call 911", a medicine's name, and the label that opens a medicine's or a problem's line."""
    text, statement = printable(line.text), line.statement
    medicine = statement.medicine if statement.part == "medicines" else ""
    lead = LEAD.match(text) if medicine or statement.part in ("problems", "chronic") else None
    lead = EMERGENCY.match(text) if statement.part == "help" else lead
    lead_end = lead.end() if lead else 0
    start = text.lower().find(medicine.lower(), lead_end) if medicine else -1
    start, end = (start, start + len(medicine)) if start >= 0 else (lead_end, lead_end)
    runs = Run(text[:lead_end], True), Run(text[lead_end:start]), Run(text[start:end], True), Run(text[end:])
    return tuple(run for run in runs if run.text)


def _gated(line: Line, means: tuple[float, float]) -> tuple[Run, ...]:
    """The line's own text, cut at the words whose gate stands well above the mean, as Re3Writer's Figure 3 shows."""
    text, runs, done, cursor = printable(line.text), [], 0, 0
    for gate in line.statement.gates:
        word = re.compile(rf"(?<!\w){re.escape(gate.word)}(?!\w)", re.IGNORECASE).search(text, cursor)
        if word:
            cursor = word.end()
            if leaning := _leaning(gate, means):
                runs += [Run(text[done : word.start()]), Run(word[0], leaning=leaning)]
                done = cursor
    return tuple(run for run in [*runs, Run(text[done:])] if run.text)


def _leaning(gate: GatedWord, means: tuple[float, float]) -> Leaning:
    experience, knowledge = gate.experience / (means[0] or 1), gate.knowledge / (means[1] or 1)
    if max(experience, knowledge) < STRONG_GATE:
        return ""
    return "experience" if experience >= knowledge else "knowledge"
