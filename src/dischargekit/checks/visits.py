"""Appointments, tests and pending results that a text leaves out. Each appointment needs a time of its own."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from dischargekit.checks.claims import Claim, claim_of_text
from dischargekit.checks.figures import Figure
from dischargekit.checks.ground import Ground
from dischargekit.checks.words import PATTERNS, stems, vocabulary
from dischargekit.clinical.lines import split_sentences
from dischargekit.draft import Statement
from dischargekit.record import Finding

KINDS = {"appointments": "omitted_follow_up", "tests": "omitted_test"}
SUBJECTS = ("specialist", "test", "procedure")


class Visit(Struct, eq=False):
    statement: Statement
    line: Claim
    times: list[Figure]
    words: set[str]  # that no other visit has


class Spot(Struct, eq=False):
    """A sentence of the text, and those that may say whom it is about."""

    claim: Claim
    setting: list[Claim]
    times: list[Figure]

    def has(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(f"{self.claim.lead} {self.claim.text}"))


def _times(claim: Claim) -> list[Figure]:
    """Dates and intervals, but not how long or how often."""
    figures = (
        f for f in claim.figures if f.scale in ("date", "weekday") or (f.scale == "time" and float(f.value) >= 1)
    )
    return [
        f
        for f in figures
        if f.scale != "time"
        or not PATTERNS.how_long.search(claim.text, 0, f.start)
        or claim.text.startswith((" out", " from "), f.end)
        or claim.text.startswith("next", f.start)
    ]


def _parts(line: Claim) -> list[Claim]:
    """There are two in "Dr. X in 1 week and the surgeon in 4 weeks"."""
    joins = (line.text.find(" and ", first.end, second.start) for first, second in pairwise(_times(line)))
    cuts = [0, *(join for join in joins if join > 0), len(line.text)]
    parts = (line.text[start:end].removeprefix(" and ") for start, end in pairwise(cuts))
    return list(map(claim_of_text, parts)) if len(cuts) > 2 else [line]


def is_a_visit(statement: Statement, line: Claim) -> bool:
    """One that no rule could recast may stand among the orders for home, and an order among the appointments."""
    times, is_a_ban = _times(line), line.text.startswith(("No ", "Do not "))
    is_named = any(named.kind in SUBJECTS for named in line.named) or PATTERNS.appointment.search(line.text)
    is_due = any(is_named or time.scale == "date" for time in times)
    is_listed = statement.part in KINDS and not is_a_ban
    return statement.origin == "record" and (is_listed or (statement.part in ("home", *KINDS) and is_due))


def _visits(ground: Ground) -> Iterator[Visit]:
    lines = [(s, part) for s, line in ground.sheet if is_a_visit(s, line) for part in _parts(line)]
    common = stems(vocabulary().visit_words)
    for statement, line in lines:
        others = (other.stems for _, other in lines if other is not line)
        end = next(split_sentences(line.text))[1]
        yield Visit(
            statement, line, [time for time in _times(line) if time.start < end], line.stems.difference(common, *others)
        )


def _spots(claims: Sequence[Claim]) -> Iterator[Spot]:
    for at, claim in enumerate(claims):
        parent = next((c for c in claims[max(at - 6, 0) : at][::-1] if c.depth < claim.depth or c.is_heading), None)
        near = (c for c in claims[max(at - 1, 0) : at + 2] if c.item == claim.item or c.depth > claim.depth)
        yield Spot(claim, [c for c in (*near, parent) if c and (c is claim or not _times(c))], _times(claim))


def _names(visit: Visit, claims: Sequence[Claim], kinds: Sequence[str] = SUBJECTS) -> bool:
    """By the doctor's name, or by the kind of doctor or test."""
    names = {str(figure.value) for figure in visit.line.figures if figure.scale == "name"}
    subjects = [named for named in visit.line.named if named.kind in kinds]
    is_a_test = visit.statement.part == "tests" or not (names or (subjects and subjects[0].kind == "specialist"))
    subjects = [named for named in subjects if (named.kind != "specialist") == is_a_test]
    return any(
        any(subject.is_akin_to(named) for subject in subjects for named in claim.named)
        or any(figure.value in names for figure in claim.figures)
        or any(len(name) > 2 and name.split("-")[0] in claim.tokens.words for name in names)
        or (is_a_test and "blood" in visit.line.stems and PATTERNS.labs.search(claim.text))
        for claim in claims
    )


def _hints_at(visit: Visit, spot: Spot) -> bool:
    return _names(visit, spot.setting) or any(visit.words & claim.stems for claim in spot.setting)


def _is_then(visit: Visit, spot: Spot) -> bool:
    return any(time.scale == own.scale and time.is_the_same_as(own) for time in spot.times for own in visit.times)


def _is_ahead(spot: Spot) -> bool:
    """It speaks of a visit or a test to come."""
    text = PATTERNS.on_condition.sub("", spot.claim.text)
    is_over = PATTERNS.happened.search(text) and not PATTERNS.appointment.search(text)
    return not is_over and not (spot.claim.is_a_warning and not spot.times) and spot.has(PATTERNS.visit)


def _lacking(visit: Visit, visits: list[Visit], spots: list[Spot]) -> str:
    """What the text leaves out of it, in words that lead up to its line."""
    if PATTERNS.awaited.search(visit.line.text):
        return "" if any(spot.has(PATTERNS.pending) and _hints_at(visit, spot) for spot in spots) else "this"
    if not visit.times and PATTERNS.asserts.search(visit.line.text):  # a finding to ask about
        return "" if any(_names(visit, [s.claim], ("condition",)) or _is_mostly(visit, s) for s in spots) else "this"
    for spot in (spot for spot in spots if _is_then(visit, spot)):
        is_taken = any(other is not visit and _is_then(other, spot) and _hints_at(other, spot) for other in visits)
        is_anothers = is_taken or any(
            other is not visit and other.times and _names(other, [spot.claim]) for other in visits
        )
        is_a_meeting = spot.has(PATTERNS.appointment) or any(n.kind == "specialist" for n in spot.claim.named)
        if _hints_at(visit, spot) or (is_a_meeting and not is_anothers):
            return ""
    named = [spot for spot in spots if _is_ahead(spot) and _is_about(visit, spot)]
    if not named:
        return "this"
    is_timed = any(spot.times and not any(_is_then(other, spot) for other in visits) for spot in named)
    return "" if is_timed or not visit.times else "when"  # a wrong time is a finding of its own


def _is_mostly(visit: Visit, spot: Spot) -> bool:
    return 2 * len(visit.words & spot.claim.stems) >= max(len(visit.words), 1)


def _is_about(visit: Visit, spot: Spot) -> bool:
    """Not as in "do not drive until you see Dr. X"."""
    text = PATTERNS.on_condition.sub("", spot.claim.text)
    is_named = _names(visit, [spot.claim]) and (text == spot.claim.text or _names(visit, [claim_of_text(text)]))
    return is_named or (not visit.times and _is_mostly(visit, spot))


def missing_visits(claims: Sequence[Claim], ground: Ground) -> Iterator[Finding | None]:
    """One value for each: None if the text holds it, else the finding."""
    visits, unaltered = list(_visits(ground)), [claim.own for claim in claims if claim.own]
    spots = list(_spots([claim for claim in claims if not (claim.own and claim.for_patient)]))
    for visit in visits:
        what = "" if visit.statement in unaltered else _lacking(visit, visits, spots)
        message = f'The text leaves out {what}: "{visit.line.text}"'
        yield (
            Finding(KINDS.get(visit.statement.part, "omitted_follow_up"), "warning", message, visit.statement.evidence)
            if what
            else None
        )
