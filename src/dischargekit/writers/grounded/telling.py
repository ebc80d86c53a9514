"""What the sheet's lines about diagnoses and procedures share."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Listing, Part, Phrase, Statement, Wording
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.naming import PATTERNS


class Told:
    """What the sheet has said so far, so that neither it nor anything broader is said again."""

    def __init__(self, said: tuple[str, ...] = ()) -> None:
        self._said = set(said)

    def __bool__(self) -> bool:
        return bool(self._said)

    def add(self, mention: Mention | Passage) -> bool:
        words = say(plain_term(mention.concept)) if isinstance(mention, Mention) else mention.text.lower()
        ids = lineage(mention.concept.id) if isinstance(mention, Mention) else frozenset()
        is_new = words not in self._said and not (isinstance(mention, Mention) and mention.concept.id in self._said)
        self._said |= {words, *ids} if is_new else ids
        return is_new


def told_line(part: Part, key: str, what: Wording, passage: Passage, *more: Wording) -> Statement:
    return Statement(
        part, Listing((Phrase(f"sheet.{key}", {"what": what}), *more), "space"), "record", (passage.source(),)
    )


def unknown_names(passage: Passage, known: list[Mention], separator: re.Pattern[str]) -> Iterator[Passage]:
    """The noun phrases of an entry that hold no known concept."""
    cuts = list(separator.finditer(passage.text))
    for start, end in zip(
        [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(passage.text)], strict=True
    ):
        part = passage.cut(start, end)
        is_known = any(part.start <= m.passage.start + m.start < passage.start + end for m in known)
        if (
            not is_known
            and re.search(r"[A-Za-z]{3}", part.text)
            and not PATTERNS.no_name.search(part.text)
            and len(part.text) < 160
        ):
            yield part
