"""A clause that rules take words from. Whatever is left over shows that it was not understood."""

import re
from functools import cached_property

from msgspec import Struct

from dischargekit.clinical.concepts import Term, find_terms
from dischargekit.clinical.dates import DateOrder
from dischargekit.clinical.lexicon import ConceptKind

WORD = re.compile(r"[^\W_]+(?:'\w+)?")
# Words that carry nothing once the rest of a clause is understood. Never a negation or a condition.
FILLER = frozenset(
    """a an the and also as well to of on with be is are you your please should must will need needs it its this
    that continue maintain maintaining follow do have get use then at home outpatient outpt after upon discharge
    there s instructed advised recommended recommend ordered been has""".split()  # noqa: SIM905
)


class Voice(Struct, frozen=True):
    """What the wording of every line of one chart depends on."""

    child: bool = False
    date_order: DateOrder | None = None  # None if no date in the chart settles it


class Clause:
    def __init__(self, text: str, voice: Voice) -> None:
        self.text = self.rest = text
        self.voice = voice

    @cached_property
    def terms(self) -> list[Term]:
        return find_terms(self.text)

    def blank(self, start: int, end: int) -> None:
        # Not spaces, so that no pattern matches across what was taken.
        self.rest = f"{self.rest[:start]}{'·' * (end - start)}{self.rest[end:]}"

    def take(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = list(pattern.finditer(self.rest))
        for match in matches:
            self.blank(*match.span())
        return matches

    def take_terms(self, *kinds: ConceptKind) -> list[Term]:
        terms = [
            term for term in self.terms if term.concept.kind in kinds and "·" not in self.rest[term.start : term.end]
        ]
        for term in terms:
            self.blank(term.start, term.end)
        return terms

    def leftover(self, also_filler: frozenset[str] = frozenset()) -> list[re.Match[str]]:
        return [
            word
            for word in WORD.finditer(self.rest)
            if (lower := word[0].lower()) not in FILLER and lower not in also_filler
        ]
