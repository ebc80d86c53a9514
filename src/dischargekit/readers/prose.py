"""A narrative section as the text of a note, under the usual heading of its kind."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lines import MARKER
from dischargekit.readers.narrative import Block
from dischargekit.readers.rows import row_as_prose
from dischargekit.readers.structure import section_kind, structure
from dischargekit.record import SectionKind

LETTERED = re.compile(r"(?:^|(?<=[a-z]{2}\.) )(?:(?:[a-h]|[ivx]{1,4})[.)] ?(?=[A-Z])|[a-h] (?=[A-Z]\w+:))")
OWN_TITLES = ("social_history", "family_history")  # "Smoking Status" is no discharge condition
TITLE = re.compile(r"[A-Z][a-z]+(?: (?:[A-Z][a-z]+|to|of)){1,3}")


def as_prose(kind: SectionKind, blocks: list[Block]) -> str:
    """Empty if the blocks say nothing."""
    lines = list(_lines(kind, blocks))
    return "\n".join([_heading(kind), *lines]) if lines else ""


def _heading(kind: SectionKind) -> str:
    return f"{structure().headings.get(kind) or kind.replace('_', ' ')}:".upper()


def _lines(kind: SectionKind, blocks: list[Block]) -> Iterator[str]:
    """A title is kept only if something stands under it."""
    title: list[str] = []
    within = titled_as = kind
    for block in blocks:
        text = block.cells[0]
        if block.headers[:1] == ("Health Maintenance",):  # reminders for routine screening
            continue
        titled = section_kind((), text) if block.is_caption or _is_a_title(block) else None
        if titled:
            # A caption such as "Stop taking" or "Call us for" says more than its kind does.
            is_telling = not _is_a_title(block) or titled.endswith("medicines")
            titled_as = kind if titled == "other" or is_telling or kind in OWN_TITLES else titled
            title = [f"{text.rstrip(':')}:"] * is_telling
        else:
            yield from ["", _heading(titled_as)] * (titled_as != within) + title
            title, within = [], titled_as
            text = LETTERED.sub("\n- ", row_as_prose(block.cells, block.headers) if block.is_row else text).lstrip()
            yield f"- {text}" if (block.is_row or block.opens_item) and not MARKER.match(text) else text


def _is_a_title(block: Block) -> bool:
    text = block.cells[0]
    if block.is_row or block.opens_item or not TITLE.fullmatch(text) or find_terms(text):
        return False
    return block.is_caption or text.startswith(("Future ", "Planned ")) or section_kind((), text) != "other"
