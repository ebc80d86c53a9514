"""A chart as the passages that an encoder reads: the chosen sections, fitted by priority, joined or apart."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from tokenizers import Encoding

from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.models.cases import Case
from dischargekit.models.pretrained.settings import Settings
from dischargekit.models.pretrained.tokens import Tokens
from dischargekit.writers.fitting import Cut, Section, fit_sections

RADIOLOGY = "radiology"  # the name of a corpus's latest radiology report
SEPARATOR = "\n\n\n"  # between input and target in a decoder-only model
WIDEST_PLACE = ", part 999 of 999"


class Reading(NamedTuple):
    passages: list[list[int]]
    cut: tuple[Cut, ...]
    empty: bool  # the chart has none of the recipe's sections


def chosen(case: Case, wanted: tuple[str, ...]) -> list[Section]:
    """In the recipe's order. "radiology" is the corpus's report or, where there is none, the last imaging section."""
    sections = [section for section in case.sections if section.text.strip()]
    if not wanted:
        return sections
    report = [section for section in sections if section.note == RADIOLOGY]
    rest = [section for section in sections if section.note != RADIOLOGY]
    report = report or [section for section in rest if section.kind == "imaging"][-1:]
    found = (report if name == RADIOLOGY else [each for each in rest if each.kind == name] for name in wanted)
    return list(dict.fromkeys(section for group in found for section in group))


def read(case: Case, document: DocumentKind, request: str, settings: Settings, tokens: Tokens) -> Reading:
    """`request` is the controls in words, or empty."""
    fused = settings.join == "fusion"
    closing = tokens.encode(SEPARATOR) if settings.architecture == "decoder" else tokens.marks.after

    def opening(place: str = "") -> list[int]:
        words = f"{settings.prefix} {request}{place}:" if request else settings.prefix
        return [*tokens.marks.before, *tokens.encode(words.strip())]

    limit = settings.passage_length if fused else settings.source_length
    room = limit - len(opening(WIDEST_PLACE if fused else "")) - len(closing)
    if room < 1:
        raise InputError(f"the prefix and controls leave no room for the chart in {limit} tokens: raise the length")
    sections = chosen(case, settings.sections)
    texts = [section.text.strip() + ("" if fused or section is sections[-1] else "\n") for section in sections]
    encoded = list(map(tokens.split, texts))
    kept, cut = fit_sections(sections, list(map(len, encoded)), settings.source_length if fused else room, document)
    if fused:
        each = zip(texts, encoded, kept, strict=True)
        bodies = [part for text, encoding, count in each for part in _parts(text, encoding, count, room)] or [[]]
    else:
        bodies = [[token for encoding, count in zip(encoded, kept, strict=True) for token in encoding.ids[:count]]]
    # Fusion loses the order of the passages, unless each says where it stands.
    places = [f", part {number + 1} of {len(bodies)}" if fused else "" for number in range(len(bodies))]
    passages = [[*opening(place), *body, *closing] for place, body in zip(places, bodies, strict=True)]
    return Reading(passages, (*cut, *_unread(case, sections, tokens)), not sections)


def _unread(case: Case, sections: list[Section], tokens: Tokens) -> Iterator[Cut]:
    lengths: dict[str, int] = {}
    for section in set(chosen(case, ())) - set(sections):
        lengths[section.kind] = lengths.get(section.kind, 0) + len(tokens.split(section.text.strip()))
    return (Cut(kind, 0, length) for kind, length in sorted(lengths.items()))


def _parts(text: str, encoding: Encoding, count: int, room: int) -> Iterator[list[int]]:
    """The first `count` tokens in parts of about one length, each ending with a sentence where one ends nearby."""
    ids, offsets, start = encoding.ids, encoding.offsets, 0

    def ends_a_sentence(end: int) -> bool:
        place = offsets[end - 1][1]
        return text[place - 1 : place + 1] in (". ", "? ") or "\n" in text[place - 1 : place + 1]

    while count - start > room:
        even = start + math.ceil((count - start) / math.ceil((count - start) / room))
        ends = filter(ends_a_sentence, range((start + even) // 2 + 1, start + room + 1))
        end = min(ends, key=lambda place: abs(place - even), default=even)
        yield ids[start:end]
        start = end
    if start < count:
        yield ids[start:count]
