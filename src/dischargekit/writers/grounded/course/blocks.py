"""Cuts a chart into runs of entries that have one speaker, and tells who that is and when."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile, groupby

from msgspec import Struct, structs

from dischargekit.clinical.chart import Chart, Item, Mention, Passage, Section, Sentence
from dischargekit.clinical.concepts import find_mentions, find_terms
from dischargekit.record import Entry, Note, SectionKind
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Setting, Voice, trim
from dischargekit.writers.grounded.course.prose import in_lower_case
from dischargekit.writers.grounded.course.rules import PATTERNS, kinds, system_of, wording
from dischargekit.writers.grounded.course.titles import has_bullets, is_a_bullet, title_in

HOSPITAL_DAY = re.compile(r"\b(?:HD|POD) ?#?(\d\d?)")
OF_A_FILM = re.compile(r"\b(?:views?|PA|AP|portable)\b", re.IGNORECASE)
LONGEST_STUDY_NAME = 60  # characters


class Block(Struct, dict=True):
    kind: SectionKind
    setting: Setting
    items: list[Item]
    study: str = ""  # what a report is of

    @cached_property
    def studies(self) -> tuple[Mention, ...]:
        return find_mentions(Passage(self.items[0].passage.origin, 0, self.study))


def _title(origin: Note | Entry) -> str:
    return origin.text[:300].strip().partition("\n")[0][:90]


def _kind_of_note(sections: list[Section]) -> str:
    first, origin = sections[0], sections[0].passage.origin
    if not isinstance(origin, Note) or (first.final and any(s.kind == "discharge_medicines" for s in sections)):
        return "orders"
    names = (_title(origin), origin.name.replace("-", " ").replace("_", " "))
    found = (kind for name in names for kind in wording().notes if getattr(PATTERNS, f"{kind}_note").search(name))
    return next(found, "orders" if first.final else "daily")


def _service(title: str) -> str:
    match = PATTERNS.service.match(title.rpartition("TITLE:")[2].removeprefix("___ ").partition(",")[0])
    name = match[1].partition(" - ")[0].strip() if match else "consult"
    if name.lower().startswith(("consult", "recs", "recommend")):
        name = next(
            (term.concept.name for term in find_terms(title) if term.concept.kind == "specialist"), "consultant"
        )
    return name if len(name) < 4 or not (name.isupper() or name.islower()) else name.capitalize()


def study_in(title: str) -> str:
    """ "CT ANGIOGRAM CHEST WITH CONTRAST 10/06" is "CT angiogram chest"."""
    name = PATTERNS.after_a_study.split(title.strip(" _:").removeprefix("EXAM: "), maxsplit=1)[0]
    name = name.partition(" ")[0] if ";" in title else name  # of several studies, only their kind holds for all
    is_a_film = name.upper() in ("CHEST", "ABDOMEN", "PELVIS") and OF_A_FILM.search(title)
    return in_lower_case(f"{name} X-ray" if is_a_film else re.sub(r"^XR\b", "X-ray", name))


def _procedure(title: str) -> str:
    done = (term.concept for term in find_terms(title) if term.concept.kind == "procedure")
    named = (concept.name for concept in done if "surgery" not in concept.flags)
    return next(named, "Operative findings")


def day_of(origin: Note | Entry) -> str:
    """As the note itself writes it, so that day and month stand in the chart's own order."""
    if not isinstance(origin, Note) or not (time := origin.time):
        return ""
    is_month_first = f"{time.month}/{time.day}" in re.sub(r"\b0", "", origin.text[:400])
    return f"{time.month}/{time.day}" if is_month_first else f"{time.day} {time:%b}"


def _voice(section: Section, note_kind: str, is_first: bool) -> Voice:
    if note_kind == "report" or section.kind == "imaging":
        return "report"
    if note_kind == "operation":
        return "plan" if section.kind in ("plan", "instructions") else "operation"
    if section.kind == "course" and not any(item.marker for item in section.items):
        return "events"
    if note_kind == "consult":
        return "events" if section.kind in ("exam", "results") else "consult"
    is_the_story = section.kind == "present_illness" or (section.kind in ("other", "chief_complaint") and is_first)
    if is_the_story and (is_first or note_kind != "daily"):
        return "history"
    return "plan" if section.kind in kinds()["plans"] or section.within in ("assessment", "plan") else "events"


def _report(header: str, setting: Setting) -> Block:
    return Block("imaging", structs.replace(setting, voice="report", note=0, day="", author=""), [], study_in(header))


def _pasted_note(header: str, setting: Setting) -> Block:
    """Its hospital day puts it in order among the others."""
    day = HOSPITAL_DAY.search(header)
    setting = structs.replace(setting, note=int(day[1]) if day else 1, day=day[0] if day else "")
    if header.upper().startswith("OPERATIVE"):
        return Block("other", structs.replace(setting, voice="operation", author=""), [], _procedure(header))
    if PATTERNS.own_team.search(header):
        return Block("other", structs.replace(setting, voice="plan", author=""), [])
    return Block("consults", structs.replace(setting, voice="consult", author=_service(header)), [])


def _pasted(header: str, block: Block) -> Block | None:
    """A consult or a report that was pasted into a summary under this header."""
    if len(header) > LONGEST_STUDY_NAME or not (words := header.split()):
        return None
    if PATTERNS.pasted_note.match(header) or (block.kind == "consults" and not block.items):
        return _pasted_note(header, block.setting)
    if header[-1] == "." or not (header[-1] in ":_)" or header.isupper() or header[-1].isdigit()) or len(words) > 7:
        return None
    if header.isupper() and PATTERNS.a_study.search(header):
        return _report(header, block.setting)
    first = next(iter(find_terms(header.replace("_", " ").strip())), None)
    if first and first.start < 12 and not PATTERNS.a_value.search(header):
        is_a_study = {"imaging", "major"} & set(first.concept.flags) or first.concept.id == "electrocardiogram"
        if is_a_study or first.concept.kind == "procedure":
            return _report(header, block.setting)
        if first.concept.kind == "specialist" and words[0].isupper():
            return _pasted_note(header, block.setting)
    return _pasted_note(header, block.setting) if PATTERNS.own_team.match(header) and "___" in header else None


def _opens_a_plan(items: list[Item], index: int, is_a_history: bool) -> bool:
    """Under "A:" or "Issues:", or at a list of organ systems that speaks of treatment, as an examination does not."""
    text = items[index].passage.text
    is_listed = items[index].marker in ("1.", "1)", "*", "#") or has_bullets(items, index)
    first_few = items[index : index + (3 if items[index].marker[:1] == "1" else 1)]  # one may be in unknown words
    is_titled = is_listed and not is_a_history and any(title_in(item, True) for item in first_few)
    if is_titled or PATTERNS.plan_label.match(text):
        return True
    if not system_of(text[:25].partition(":")[0]):
        return False
    run = items[index : index + 6]
    treated = [any(m.concept.kind in TREATMENTS[:2] for s in item.sentences for m in s.mentions) for item in run]
    is_set_apart = not index or "\n\n" in items[index].passage.origin.text[run[0].passage.start - 2 :][:2]
    return is_set_apart and sum(treated) >= 2


def _divided(section: Section, block: Block, note_kind: str) -> Iterator[Block]:
    items = list(section.items[section.kind in ("disposition", "diet", "activity") :])
    around: Block | None = None  # what a report of one line, such as "ECG: sinus rhythm", has interrupted
    for index, item in enumerate(items):
        if around and not item.marker and section.kind != "imaging":
            yield block
            block, around = Block(around.kind, around.setting, [], around.study), None
        setting = block.setting
        may_open = setting.voice in ("events", "history") or (setting.voice, note_kind) == ("report", "daily")
        if note_kind == "orders" and section.kind != "exam" and not item.marker:
            header, colon, rest = item.passage.text[:LONGEST_STUDY_NAME].partition(":")
            is_plausible = "___" in header or header.isupper() or section.kind == "imaging"
            if is_plausible and (pasted := _pasted(header + colon, Block("other", setting, []))):
                yield block
                around = block if rest.strip() and pasted.kind == "imaging" else None
                block = pasted
                if not rest.strip():
                    continue
        elif note_kind == "report":
            if PATTERNS.study_header.match(item.passage.text):  # one file may hold several reports
                yield block
                block = Block("other", setting, [], study_in(item.passage.text))
                continue
        elif may_open and _opens_a_plan(items, index, section.kind == "present_illness"):
            yield block
            block = Block("assessment", structs.replace(setting, voice="consult" if setting.author else "plan"), [])
        block.items.append(item)
    yield block


def _is_no_measure(item: Item) -> bool:
    """A list of medicines or allergies may run on into the examination, which opens with a blood pressure."""
    is_a_medicine = any(m.concept.kind == "medicine" for found in item.sentences[:1] for m in found.mentions)
    return is_a_medicine or not PATTERNS.blood_pressure.search(item.passage.text)


def _as_a_title(heading: Passage) -> Item:
    return Item(heading, "#", (Sentence(heading, "assessment", find_mentions(heading)),))


def _of_a_note(sections: list[Section], note_kind: str, base: Setting) -> Iterator[Block]:
    title = _title(sections[0].passage.origin)
    also = {"operation": "of_an_operation", "daily": "of_a_day", "admission": "of_a_day"}.get(note_kind, "story")
    told = kinds()["story"] | kinds()[also]
    told -= {"chief_complaint"} if note_kind == "consult" else set()  # a consult's question
    if note_kind == "orders" and base.note:  # the transitional issues tell what it orders
        told -= {"other", "results", "consults"}
    block: Block | None = None
    is_the_start, is_examined = base.note == 0, note_kind == "daily"
    study = study_in(title) if note_kind == "report" else _procedure(title) if note_kind == "operation" else ""
    for section in sections:
        before, block = block, None
        is_examined = is_examined or (note_kind == "admission" and section.kind == "exam")  # so no history follows
        is_the_start = is_the_start and section.kind != "results"
        setting = structs.replace(base, voice=_voice(section, note_kind, is_the_start))
        study = before.study if before and note_kind == "report" else study
        heading, is_pasted = section.heading.text.strip().lower(), before and before.setting.note > base.note
        is_a_plan = is_examined and "problem" in heading
        if note_kind in ("admission", "daily") and section.kind in kinds()["may_run_on"] and not is_a_plan:
            section = structs.replace(section, kind="exam", items=tuple(dropwhile(_is_no_measure, section.items)))
        fresh = Block(section.kind, setting, [], study)
        is_a_list = section.kind == "other" and heading and any(map(is_a_bullet, section.items[:1]))
        if note_kind != "orders" and before and before.setting.voice == "plan" and is_a_list:  # "HTN:" in a plan
            block = Block("assessment", before.setting, [_as_a_title(trim(section.heading))])
        elif before and is_pasted and section.kind in ("assessment", "plan", "addendum"):
            later = structs.replace(before.setting, note=before.setting.note + (section.kind == "addendum"))
            block = Block(section.kind, later, [])
        elif note_kind == "orders" and not base.note and section.kind in kinds()["may_be_pasted"]:
            block = _pasted(section.heading.text.strip(), fresh)
        elif section.kind == "results" and "path" in heading:
            block = _report("Pathology", setting)
        is_told = section.kind in told or is_a_plan
        if not block and is_told and not (note_kind == "orders" and section.kind in ("plan", "exam")):
            block = fresh
        if block:
            *earlier, block = _divided(section, block, note_kind)
            yield from (*earlier, block)


def blocks(chart: Chart) -> Iterator[Block]:
    notes = [list(sections) for _, sections in groupby(chart.sections, lambda section: id(section.passage.origin))]
    sorts = [_kind_of_note(sections) for sections in notes]
    latest = max((index for index, kind in enumerate(sorts) if kind == "daily" and index), default=-1)
    last_day = next(filter(None, (day_of(sections[0].passage.origin) for sections in reversed(notes))), "")
    for index, (sections, kind) in enumerate(zip(notes, sorts, strict=True)):
        origin = sections[0].passage.origin
        day = day_of(origin) if len(notes) > 1 else ""
        author = _service(_title(origin)) if kind == "consult" else ""
        base = Setting("events", index, day, author, index == latest, index == latest and day == last_day)
        found = [block for block in _of_a_note(sections, kind, base) if block.items]
        summed_up = {block.study for block in found if block.kind == "assessment"}
        last_pasted = max((block.setting.note for block in found), default=0)
        for block in found:
            if index < block.setting.note == last_pasted and block.setting.voice == "plan":
                block.setting = structs.replace(block.setting, is_latest=True)
            if kind == "report" and block.kind == "other" and block.study not in summed_up:
                block.kind = "imaging"  # it has no impression, so all of it is read
        yield from found
