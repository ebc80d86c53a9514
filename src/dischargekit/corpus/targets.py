"""Cuts the documents to be predicted out of a note."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec import structs

from dischargekit.clinical.sections import Heading, find_headings
from dischargekit.corpus.stay import DOCUMENTS
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.draft import DocumentKind
from dischargekit.record import SectionKind

Span = tuple[int, int]


class Template(Rule, frozen=True):
    headings: dict[str, SectionKind]
    closing: list[SectionKind]


@cache
def template() -> Template:
    return load_yaml(Path(__file__).parent / "data" / "template.yaml", Template)


@dataclass(frozen=True)
class CutNote:
    text: str  # as it was
    headings: list[Heading]
    cuts: list[Span]
    targets: dict[DocumentKind, str]

    def rest(self) -> str:
        return without(self.text, self.cuts)

    def is_kept(self, position: int) -> bool:
        return not any(start <= position < end for start, end in self.cuts)


def without(text: str, spans: Sequence[Span]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        pieces.append(text[position:start])
        position = max(position, end)
    return "".join([*pieces, text[position:]]).strip()


class Cutter:
    def __init__(self, documents: Collection[DocumentKind], extra: Mapping[str, SectionKind] | None = None) -> None:
        self._documents = documents
        self._extra = extra or {}
        self._labels = {label.lower().rstrip(": ") for label in (*template().headings, *self._extra)}
        self._ranks = {kind: rank for rank, kind in enumerate(template().headings.values())}

    def cut(self, text: str) -> CutNote:
        headings = _with_follow_up([heading for heading in find_headings(text, self._extra) if heading.label])
        skeleton = self._skeleton(headings)
        cuts: list[Span] = []
        targets: dict[DocumentKind, str] = {}
        for document in self._documents:
            own = next((heading for heading in skeleton if heading.kind == document), None)
            bodies, end = [], 0
            for heading in headings:
                # Beside the template's own heading, a stray "Instructions:" belongs to some other section.
                if heading.kind == document and heading.start >= end and (not own or self._in_template(heading)):
                    end = min(_closers(heading, headings, skeleton), default=len(text))
                    cuts.append((heading.start, end))
                    if not own or heading.start <= own.start < end:
                        bodies.append(text[heading.body_start : end].strip())
            if bodies:
                targets[document] = max(bodies, key=len)
        return CutNote(text, headings, cuts, targets)

    def _in_template(self, heading: Heading) -> bool:
        is_named = heading.label.lower() in self._labels or "___" in heading.label
        return is_named and heading.kind in self._ranks

    def _skeleton(self, headings: Sequence[Heading]) -> list[Heading]:
        """The longest run of headings in the template's order. A tie goes to the choice that cuts more."""
        runs: dict[int, list[Heading]] = {}  # the best so far that ends at each rank
        for heading in filter(self._in_template, headings):
            rank = self._ranks[heading.kind]
            before = max((runs[lower] for lower in runs if lower < rank), key=_merit, default=[])
            if heading.kind not in DOCUMENTS or len(before) >= len(runs.get(rank, [])):
                runs[rank] = [*before, heading]
        return max(runs.values(), key=_merit, default=[])


def _with_follow_up(headings: list[Heading]) -> list[Heading]:
    """The template ends in two kinds of "Instructions", and de-identification can hide which is which."""
    places = [place for place, heading in enumerate(headings) if heading.label.lower().endswith(" instructions")]
    if len(places) > 1 and headings[places[-1]].label.startswith("___"):
        headings[places[-1]] = structs.replace(headings[places[-1]], kind="follow_up", within="follow_up")
    return headings


def _merit(run: list[Heading]) -> tuple[int, int]:
    return len(run), run[-1].start


def _closers(opening: Heading, headings: Sequence[Heading], skeleton: Sequence[Heading]) -> list[int]:
    """Where the sections that are surely not part of the one at `opening` start."""
    later = [heading.start for heading in skeleton if heading.start > opening.start and heading.kind != opening.kind]
    if later and any(heading.kind == opening.kind for heading in skeleton):
        return later
    seen = {heading.kind for heading in headings if heading.start <= opening.start}
    closing = set(template().closing) - seen
    return later + [heading.start for heading in headings if heading.within in closing]
