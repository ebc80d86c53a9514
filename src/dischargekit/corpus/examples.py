"""Turns a raw stay into a training example, and says why when one of its targets cannot be used."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.clinical.sections import find_headings
from dischargekit.corpus.overlap import Target, words
from dischargekit.corpus.raw import RawStay
from dischargekit.corpus.stay import Stay
from dischargekit.corpus.targets import CutNote, Cutter, without
from dischargekit.draft import DocumentKind
from dischargekit.record import SectionKind

MIN_WORDS = 5
# An input that holds more than this share of a target holds a copy of it. A course rightly retells much of the chart.
WHOLE_COPY = 0.9
COPY: dict[DocumentKind, float] = {"instructions": 0.5, "course": WHOLE_COPY}
_DIED = re.compile(r"\W*(?:(?:the )?(?:patient|pt) )?(?:expired|deceased|died|dead|death)\b", re.IGNORECASE)
_SPANISH = re.compile("de|que|el|la|los|las|su|sus|usted|para|por|con|una|del|y|en|si|al|se")
_ENGLISH = re.compile("the|you|your|and|to|of|were|was|for|with|if|is|or|take|please")


@dataclass(frozen=True)
class Example:
    stay: Stay  # its split is not settled yet
    notes: list[CutNote]
    dropped: dict[DocumentKind, str]  # the reason for each target that is left out
    overlap: dict[DocumentKind, float]  # the share of each target that is still in the input
    had_copy: bool


class Examples:
    def __init__(
        self,
        documents: Sequence[DocumentKind],
        removed: Sequence[DocumentKind],
        headings: Mapping[str, SectionKind],
        *,
        as_published: bool,
        english_only: bool,
    ) -> None:
        self._documents, self._as_published, self._english_only = documents, as_published, english_only
        self._cutter, self._removed = Cutter(removed, headings), removed

    def make(self, raw: RawStay) -> Example:
        notes = [self._cutter.cut(text) for text in raw.notes]
        died = raw.died or any(map(_says_died, notes))
        texts = {
            name: _written(notes, name) if raw.given is None else raw.given.get(name, "") for name in self._documents
        }
        targets = {name: Target(text) for name, text in texts.items() if len(text.split()) >= MIN_WORDS}
        cut = inputs = [note.rest() for note in notes] + [raw.radiology]
        overlap = _overlap(targets, inputs)
        for name, share in overlap.items():
            if share and name in self._removed:
                inputs = _without_copies(inputs, targets[name], share, COPY[name])
        overlap = overlap if inputs == cut else _overlap(targets, inputs)
        source = "\n\n".join(filter(None, inputs[:-1]))
        dropped = {name: why for name, text in texts.items() if (why := self._why_not(raw, source, name, text, died))}
        kept = {name: text for name, text in texts.items() if name not in dropped}
        stay = Stay(
            id=raw.id,
            patient=raw.patient,
            split=raw.split or "train",
            source=source,
            instructions=kept.get("instructions", ""),
            course=kept.get("course", ""),
            radiology=inputs[-1],
            diagnoses=raw.diagnoses,
            procedures=raw.procedures,
            medicines=raw.medicines,
            age=raw.age,
            sex=raw.sex,
            outcome="died" if died else "unknown",
        )
        return Example(stay, notes, dropped, {name: overlap.get(name, 0.0) for name in kept}, inputs != cut)

    def _why_not(self, raw: RawStay, source: str, document: DocumentKind, text: str, died: bool) -> str:
        if not raw.notes:
            return "every note is flagged as an error"
        if document == "instructions" and died and not self._as_published:
            return "the patient died"
        if not text:
            return "no such section" if raw.given is None else "no target given"
        if not source:
            return "nothing is left of the input"
        if self._as_published and raw.given is not None:
            return ""
        if len(text.split()) < MIN_WORDS:
            return f"fewer than {MIN_WORDS} words"
        if self._english_only and not self._as_published and _is_spanish(text):
            return "written in Spanish"
        return ""


def _written(notes: Sequence[CutNote], document: DocumentKind) -> str:
    """An addendum carries the course on, but its instructions replace the earlier ones."""
    texts = [text for note in notes if (text := note.targets.get(document))]
    if document == "course":
        return "\n\n".join(dict.fromkeys(texts))
    return max(reversed(texts), key=lambda text: len(text.split()) >= MIN_WORDS, default="")


def _overlap(targets: Mapping[DocumentKind, Target], inputs: Sequence[str]) -> dict[DocumentKind, float]:
    sequence = words("\n".join(inputs)) if targets else []
    return {name: target.share_in(sequence) for name, target in targets.items()}


def _without_copies(inputs: list[str], target: Target, share: float, limit: float) -> list[str]:
    """`inputs` are the report, its addenda and the radiology report.

    An addendum was written after the target, so whatever it repeats goes. The others are what the target was written
    from, and rightly share sentences with it: they lose them only if they hold a copy of it.
    """
    cleaned = []
    for number, note in enumerate(inputs):
        is_addendum = 0 < number < len(inputs) - 1
        passages = target.passages(note) if is_addendum or share > limit else []
        if passages and not is_addendum and share <= WHOLE_COPY:
            # Instructions often paste the medicine list, which the input cannot do without.
            lists = [heading for heading in find_headings(note) if heading.kind in MEDICINE_LISTS]
            passages = [span for span in passages if not any(each.start <= span[0] < each.end for each in lists)]
        cleaned.append(without(note, passages))
    return cleaned


def _says_died(note: CutNote) -> bool:
    return any(
        heading.within in ("disposition", "condition") and _DIED.match(note.text, heading.body_start, heading.end)
        for heading in note.headings
    )


def _is_spanish(text: str) -> bool:
    sequence = words(text)
    spanish, english = (len(list(filter(language.fullmatch, sequence))) for language in (_SPANISH, _ENGLISH))
    return spanish > 2 + english
