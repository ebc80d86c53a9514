"""What people wrote by hand, kept apart from the draft so that it outlives a new one."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.draft import DocumentKind, Part
from dischargekit.errors import InputError
from dischargekit.record import Source
from dischargekit.render.layout import printable
from dischargekit.review.errors import NotFound
from dischargekit.review.worded import Worded, WordedLine, WordedMedicine

LONGEST_LINE, MOST_EDITS = 4000, 500


class Translation(Struct, frozen=True):
    text: str
    of: str  # the English that it was written for; with any other it is not used


class Edit(Struct, frozen=True, omit_defaults=True):
    """A line in English, and its translations. An empty text takes the line out."""

    document: DocumentKind
    part: Part
    text: str
    author: str
    was: str | None = None  # the drafted text; None for a line that was added
    medicine: str = ""
    after: str = ""  # the line that an added one follows
    translations: dict[str, Translation] = {}

    @property
    def rewrites(self) -> bool:
        return self.text != (self.was or "")


Edits = dict[str, Edit]  # by line id


def line_of(draft: Worded, edits: Edits, line_id: str) -> WordedLine:
    line = next((line for line in lines(draft, edits) if line.id == line_id), None)
    if not line:
        raise NotFound("there is no such line")
    return line


def write(draft: Worded, edits: Edits, line_id: str, language: str, text: str, author: str) -> Edits:
    """For a medicine in English, `text` is what follows the line's lead."""
    line, text = line_of(draft, edits, line_id), printable(text)
    if line.role == "heading":
        raise InputError("a heading cannot be edited")
    if len(text) > LONGEST_LINE:
        raise InputError(f"a line holds up to {LONGEST_LINE:,} characters")
    english = line.texts["en"]
    edit = edits.get(line_id) or Edit(line.document, line.part, english, author, english, line.medicine)
    if language == "en":
        text = line.lead + text if text else ""
        edit = replace(edit, text=text, author=author) if text != english else edit
    elif language not in draft.titles[line.document] or not english:
        raise InputError(f"this line has no version in {language!r}")
    elif text != line.texts.get(language, ""):
        edit = replace(edit, translations=edit.translations | {language: Translation(text, english)})
    if edit.text == edit.was and not edit.translations:
        return undo(edits, line_id)
    return edits | {line_id: edit}


def add(draft: Worded, edits: Edits, line_id: str, after: str, text: str, author: str) -> Edits:
    """With no line to follow, the new one goes into the hospital course."""
    if line_id in edits or any(line.id == line_id for line in draft.lines):
        raise InputError("another line has that id")
    if len(edits) >= MOST_EDITS:
        raise InputError(f"a stay holds up to {MOST_EDITS} edited lines")
    above = line_of(draft, edits, after) if after else None
    edit = Edit(above.document, above.part, "", author, after=after) if above else Edit("course", "summary", "", author)
    return write(draft, edits | {line_id: edit}, line_id, "en", text, author)


def undo(edits: Edits, line_id: str) -> Edits:
    """A line that followed an added one takes its place."""
    gone = edits.get(line_id)
    after = gone.after if gone and gone.was is None else line_id
    return {key: replace(e, after=after) if e.after == line_id else e for key, e in edits.items() if key != line_id}


def carried_over(edits: Edits, draft: Worded) -> Edits:
    """For a new draft. Words that someone wrote stay, even if their line has gone."""
    present = {line.id for line in draft.lines}
    return {key: edit for key, edit in edits.items() if key in present or (edit.text and edit.rewrites)}


def _edited(line: WordedLine, edit: Edit) -> WordedLine:
    texts = {"en": edit.text} if edit.rewrites else line.texts
    texts = texts | {language: typed.text for language, typed in edit.translations.items() if typed.of == edit.text}
    line = replace(line, texts={language: text for language, text in texts.items() if text or language == "en"})
    if not edit.rewrites:
        return line
    own = Source(f"Written in review by {edit.author}", 0, len(edit.text), edit.text)
    evidence = line.evidence if line.origin == "record" else ()
    return replace(line, origin="record", entry="", evidence=(own, *evidence), author=edit.author)


def lines(draft: Worded, edits: Edits) -> list[WordedLine]:
    """Every line as it now reads, the emptied ones too."""
    result = [_edited(line, edits[line.id]) if line.id in edits else line for line in draft.lines]
    drafted = {line.id for line in draft.lines}
    for line_id, edit in edits.items():
        if line_id not in drafted and edit.document in draft.titles:
            line = WordedLine(line_id, edit.document, edit.part, {"en": edit.text}, "record", author=edit.author)
            result.insert(_place(result, edit), _edited(line, edit))
    return result


def _place(among: list[WordedLine], edit: Edit) -> int:
    """Behind the line that it follows, or else at the end of its part, or else at the very end."""
    ends = [at for at, line in enumerate(among, 1) if line.id == edit.after]
    ends = ends or [at for at, line in enumerate(among, 1) if (line.document, line.part) == (edit.document, edit.part)]
    return ends[-1] if ends else len(among)


def medicines_in(text: str) -> set[str]:
    return {term.concept.id for term in find_terms(text) if term.concept.kind == "medicine"}


def off_the_grid(draft: Worded, edits: Edits) -> list[str]:
    """Medicines whose row could now say something else than the words: their line, or a dose, was written by hand."""
    if "en" not in draft.grids:
        return []
    touched, dosed = set(), set()
    for edit in edits.values():
        if edit.document == "instructions":
            touched.add(edit.medicine)
            if edit.rewrites and (edit.part == "medicines" or re.search(r"\d", edit.text)):
                dosed |= medicines_in(edit.text) - medicines_in(edit.was or "" if edit.medicine else "")
    names = [row[0] for row in draft.grids["en"].rows]
    return [name for name in names if name in touched or (dosed and dosed & medicines_in(name))]


def _medicines(draft: Worded, now: dict[str, WordedLine]) -> Iterator[WordedMedicine]:
    own_lines = [line for line in draft.lines if line.medicine and line.part == "medicines"]
    for medicine in draft.medicines:
        # One name may be two medicines, and a pause may take two lines.
        named = [line for line in own_lines if line.medicine == medicine.name]
        drafted = [line for line in named if line.evidence == named[0].evidence][: 1 + (medicine.action == "paused")]
        own_lines = [line for line in own_lines if line not in drafted]
        if all(now[line.id].texts == line.texts for line in drafted):
            yield medicine
        elif kept := [now[line.id] for line in drafted if now[line.id].texts["en"]]:
            english = " ".join(line.texts["en"].removeprefix(line.lead) for line in kept)
            yield replace(medicine, directions=(kept[0].texts if len(kept) == 1 else {}) | {"en": english})


def revised(draft: Worded, edits: Edits) -> Worded:
    """The draft with the edits made, in its lines, its medicine list and its grid."""
    if not edits:
        return draft
    now, off = lines(draft, edits), off_the_grid(draft, edits)
    grids = {
        language: replace(grid, rows=rows)
        for language, grid in draft.grids.items()
        if (rows := tuple(row for row in grid.rows if row[0] not in off))
    }
    medicines = tuple(_medicines(draft, {line.id: line for line in now}))
    return replace(draft, lines=tuple(now), grids=grids, medicines=medicines)
