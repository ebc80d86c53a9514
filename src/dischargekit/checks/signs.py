"""Whether a sentence affirms or denies each of its words. A ban is a denial, and a chart is read as a text is."""

from collections.abc import Iterable

from msgspec import Struct, field

from dischargekit.checks.words import PATTERNS, is_light, stem

AFFIRMED, OPEN, DENIED = 1, 0, -1
NEIGHBOURS = 3
REACH = 3  # words beside a denial, or beside a word such as "normal", that may be meant either way


class Word(Struct, eq=False):
    features: set[str]  # its stem, "#id" for a concept whose name it is part of, and "@name" for an activity
    start: int
    sign: int = AFFIRMED
    clause: int = 0  # where it starts


class Denial(Struct, eq=False):
    start: int
    end: int
    words: list[Word] = field(default_factory=list)  # what it surely governs


class Signs(Struct, eq=False):
    text: str
    words: list[Word] = field(default_factory=list)
    denials: list[Denial] = field(default_factory=list)

    def around(self, word: Word) -> set[str]:
        at = self.words.index(word)
        near = self.words[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS + 1]
        return set().union(*(other.features for other in near if other.clause == word.clause))

    def clause_at(self, at: int) -> str:
        """Up to the next denial, which is another matter."""
        starts = [word.clause for word in self.words]
        ends = [*starts, *(denial.start for denial in self.denials)]
        return self.text[
            max((s for s in starts if s <= at), default=0) : min((s for s in ends if s > at), default=None)
        ]

    def phrase_of(self, word: Word) -> list[Word]:
        """The entry of a denied list that it is in: "chest pain" in "no fever or chest pain"."""
        denied = next(denial.words for denial in self.denials if word in denial.words)
        return [w for w in denied if not PATTERNS.next_entry.search(self.text, *sorted((w.start, word.start)))]

    def affirmed_with(self, word: Word) -> set[str]:
        return set().union(*(w.features for w in self.words if w.sign == AFFIRMED and w.clause == word.clause))

    def of(self, start: int, end: int) -> set[int]:
        return {word.sign for word in self.words if start <= word.start < end}


def _deny(denial: Denial, words: Iterable[Word]) -> None:
    for word in words:
        word.sign = DENIED
        denial.words.append(word)


class _Clause(Struct):
    """A denial governs what follows it up to a preposition, or else its subject: "the clot was not seen"."""

    words: list[Word] = field(default_factory=list)
    denial: Denial | None = None  # while it governs
    open_for: int = 0  # how many more words are left open

    @property
    def denies(self) -> bool:
        return bool(self.denial) or any(word.sign == DENIED for word in self.words)

    def add(self, word: Word, end: int) -> None:
        self.words.append(word)
        if self.denial:
            _deny(self.denial, [word])
            self.denial.end = end
        elif self.open_for:
            word.sign, self.open_for = OPEN, self.open_for - 1

    def end_denial(self, open_for: int = 0) -> None:
        if self.denial and not self.denial.words:
            _deny(self.denial, (word for word in self.words[::-1] if word.sign != DENIED))
        self.open_for, self.denial = open_for if self.denial else min(open_for, self.open_for), None

    def leave_open(self, start: int, end: int) -> None:
        for word in self.words[-REACH - 1 :]:
            word.sign = min(word.sign, OPEN) if start < word.start < end else word.sign
        self.open_for = REACH


def _turns(text: str, start: int, written: str) -> bool:
    """To another matter, which "normal" or "resolved" before it says nothing of."""
    return written == "with" or (written == "and" and text.endswith(", ", 0, start))


def read_signs(text: str, terms: Iterable[tuple[int, int, set[str]]]) -> Signs:
    """`terms` gives the span and the ids of each concept."""
    ids = {at: {f"#{id_}" for id_ in found} for start, end, found in terms for at in range(start, end)}
    acts = {act.start(): {f"@{act.lastgroup}"} for act in PATTERNS.act.finditer(text)}
    signs, clause, opening, fence = Signs(text), _Clause(), 0, -1
    for match in PATTERNS.sign.finditer(text):
        kind, start, written = match.lastgroup, match.start(), match[0].lower()
        fence = start if written in ("until", "when", "after") else fence
        has_governed = bool(clause.denial and clause.denial.words)
        if kind in ("word", "open", "opens") or (start - 1 in ids and start in ids):
            root = "" if is_light(written) else stem(written)
            if features := {root, *ids.get(start, ()), *acts.get(start, ())} - {""}:
                signs.words.append(Word(features, start, clause=opening))
                clause.add(signs.words[-1], match.end())
            if kind in ("open", "opens"):
                clause.leave_open(max(text.rfind(",", 0, start), fence) if kind == "open" else start, start)
        elif kind == "less" and clause.words:  # "recurrence-free"
            signs.denials.append(Denial(clause.words[-1].start, match.end()))
            _deny(signs.denials[-1], clause.words[-1:])
        elif kind == "end":
            clause.end_denial()
            clause, opening = _Clause(), match.end()
        elif written == "without" and any(word.sign == DENIED for word in clause.words):  # "not without help"
            clause.end_denial()
            clause.open_for = REACH
        elif kind in ("denies", "denied", "crossed"):
            clause.end_denial()
            clause.denial = Denial(*match.span())
            signs.denials.append(clause.denial)
            if kind == "denied":
                clause.end_denial(REACH)
        elif kind == "beyond" or (kind == "link" and has_governed):
            clause.end_denial(REACH)
        elif (kind == "verb" and has_governed) or (_turns(text, start, written) and not clause.denies):
            clause.end_denial()
    clause.end_denial()
    return signs
