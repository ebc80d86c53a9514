"""A narrative's lines and rows as the entries of a list, with what its captions and footnotes say of each."""

import re
from itertools import pairwise

from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import differences, parse_directions
from dischargekit.readers.narrative import Block
from dischargekit.readers.rows import Listed, read_row
from dischargekit.readers.structure import pattern, status_of
from dischargekit.record import SectionKind

LONGEST_SIG = 300  # characters
FOOTNOTE = re.compile(r"\^(\d\d?) ?(\D.*)")
FOOTNOTE_MARK = re.compile(r"(?<=[A-Za-z)]{2}) ?\^(\d\d?(?:, ?\d\d?)*)")
# What a row with one cell says when it goes on from the row above.
GOES_ON = re.compile(r"(?i)\w+: |(?:take|give|apply|inject|inhale|instill|use)\b")
# What a line says that gives only the directions for the medicine above it.
OPENS_WITH_A_DOSE = re.compile(r"(?:(?i:take|give|inject|inhale|use) )?(?:\d(?:[./-]?\d)*|[Oo]ne|[Tt]wo|[Hh]alf) [a-z]")


def narrative_list(blocks: list[Block], coded: list[Listed], kind: SectionKind, path: str) -> list[Listed]:
    """The narrative's entries, each with the status that its caption gives."""
    owners = {id: index for index, item in enumerate(coded) for id in item.ids}

    def entries_of(ids: frozenset[str]) -> set[int]:
        return {owners[id] for id in ids if id in owners}

    caption, last_item = "", 0
    rows: list[Listed] = []
    belongs_to: SectionKind | None = None
    footnotes = {note[1]: note[2] for block in blocks if (note := FOOTNOTE.fullmatch(block.cells[0]))}
    marked = {number for block in blocks for number in _marks(block)} & footnotes.keys()
    blocks = [block for block in blocks if not ((note := FOOTNOTE.fullmatch(block.cells[0])) and note[1] in marked)]
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        text = block.cells[0]
        introduces = following and not block.item and (following.is_row or following.opens_item)
        is_a_dose = kind in MEDICINE_LISTS and not any(block.cells[1:]) and OPENS_WITH_A_DOSE.match(text)
        is_a_sig = is_a_dose and rows and entries_of(block.ids) <= entries_of(rows[-1].ids)
        is_bare = not (block.is_row or is_a_sig or re.search(r"\d", text) or entries_of(block.ids))
        if is_bare and (block.is_caption or introduces or text.endswith(":")) and not names_one(text, kind):
            caption = status_of(text)
            belongs_to = _list_named(text) or (belongs_to if caption else None) if kind in MEDICINE_LISTS else None
            continue
        cells = tuple(FOOTNOTE_MARK.sub("", cell) for cell in block.cells) if marked else block.cells
        row = read_row(cells, block.headers, kind in MEDICINE_LISTS)
        row.remarks += tuple(footnotes[number] for number in _marks(block) if number in marked)
        row.belongs_to = belongs_to
        row.status = row.status if row.status not in ("", "active") else caption or row.status
        is_same_item = block.item and block.item == last_item
        is_a_remark = block.is_row and len(block.cells) > 1 and not any(block.cells[1:]) and GOES_ON.match(text)
        if rows and (is_same_item or is_a_remark or is_a_sig) and not names_one(row.name, kind):
            last = rows[-1]
            if kind in MEDICINE_LISTS:
                last.directions = _continued(last.directions, f"{row.name} {row.directions}".strip())
            last.start, last.end = row.start or last.start, row.end or last.end
            last.reason, last.reaction = row.reason or last.reason, row.reaction or last.reaction
            last.status, last.ids = row.status or last.status, last.ids | block.ids
            last.remarks += row.remarks
            continue
        rows.append(replace(row, ids=block.ids, path=f"{path}, {'row' if block.is_row else 'line'} {len(rows) + 1}"))
        last_item = block.item
    return rows


def _continued(directions: str, more: str) -> str:
    """Directions that are given again in other words are one order, never two."""
    are_orders = len(directions) < LONGEST_SIG and directs(directions) and directs(more)
    if are_orders and not differences(*map(parse_directions, (directions, more))):
        return max(directions, more, key=len)
    return f"{directions} {more}".strip()


def _marks(block: Block) -> list[str]:
    return re.findall(r"\d+", " ".join(mark for cell in block.cells for mark in FOOTNOTE_MARK.findall(cell)))


def _list_named(caption: str) -> SectionKind | None:
    if pattern("given_in_hospital").search(caption):
        return "hospital_medicines"
    return "discharge_medicines" if pattern("for_discharge").search(caption) else None


def names_several(block: Block) -> bool:
    """Whether a line runs through several medicines: "aspirin 81 mg daily, lisinopril 10 mg daily"."""
    text = block.cells[0]
    terms = [term for term in find_terms(text) if term.concept.kind == "medicine"]
    return not any(block.cells[1:]) and any(
        not lineage(term.concept.id) & {before.concept.id, *before.concept.ingredients}
        and re.search(r"[,;.] | and ", text[before.end : term.start])
        for before, term in pairwise(terms)
    )


def names_one(text: str, kind: SectionKind) -> bool:
    wanted = ("medicine",) if kind in MEDICINE_LISTS else ("medicine", "condition", "symptom", "procedure")
    return any(term.concept.kind in wanted for term in find_terms(text))


def directs(text: str) -> bool:
    directions = parse_directions(text)
    return directions.timed or directions.as_needed
