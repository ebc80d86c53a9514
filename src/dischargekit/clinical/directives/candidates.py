"""Picks the sentences of a chart that may tell the patient something."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.chart import Chart, Item, Passage, Section
from dischargekit.clinical.directives.standing import ASIDES, ORDERS, SaidBy, Standing
from dischargekit.clinical.directives.wordlists import (
    PATTERNS,
    is_any,
    looks_ahead,
    looks_like_an_order,
    outlasts_the_stay,
)
from dischargekit.clinical.facts import DirectiveKind
from dischargekit.clinical.patterns import PATTERNS as CHART_PATTERNS
from dischargekit.record import Entry, SectionKind, Source

LONGEST_SIGN = 60  # characters, for a line with no bullet
CAPITALS = re.compile(r"[A-Z]{4,}(?: [A-Z]+){1,3}")
WEEKS_AHEAD = re.compile(r"\bin \d+ ?(?:w|mo)")
CLAUSE_END = re.compile(r"[,;]| and\b")
LATER_CONDITION = re.compile(r"(?:, | and )(?=if\b[^.]*$)")


class Candidate(Struct, frozen=True):
    passage: Passage
    section: SectionKind
    said_by: SaidBy
    is_an_order: bool = False  # it stands in the discharge orders, so leaving it out has to be reported
    under: str = ""  # the words that a bare list of warning signs stands under
    last_test: str = ""  # the test named last before this sentence
    is_a_remainder: bool = False  # the rest of its sentence is about a medicine
    heading: str = ""  # empty on the lines after a one-line section such as "Diet: regular"

    @property
    def is_a_recommendation(self) -> bool:
        return self.said_by is SaidBy.ASIDE and bool(PATTERNS.recommends.search(self.passage.text))

    def admits(self, kind: DirectiveKind) -> bool:
        # A consult's "CT in 2 days" or "see cardiology" may be for the stay itself.
        text = " ".join(self.passage.text.split())
        if kind not in ("follow_up", "test") or self.is_an_order or self.is_a_recommendation or "after d" in text:
            return True
        if self.said_by is SaidBy.ASIDE:
            return kind == "test" and self.section == "consults" and bool(WEEKS_AHEAD.search(text))
        return self.said_by is not SaidBy.ADVICE or outlasts_the_stay(text) or bool(WEEKS_AHEAD.search(text))


def _remains(passage: Passage, taken: list[Source]) -> Iterator[Passage]:
    """The whole clauses that are left of a sentence around the spans that medicine facts cover."""
    text, position = passage.text, 0
    for source in taken:
        start, end = max(source.start - passage.start, position), source.end - passage.start
        if end > position and start < len(text):
            yield passage.cut(
                position, max((cut.start() for cut in CLAUSE_END.finditer(text, position, start)), default=0)
            )
            condition = LATER_CONDITION.search(text, start, end)  # what follows must not lose its "if"
            position = condition.end() if condition else end
    yield passage.cut(position)


def _action_in(lead_in: str) -> str:
    """ "Call your doctor" from "If you have any of these, call your doctor:" or "Call your doctor if you have:"."""
    action = PATTERNS.action.search(lead_in)
    return re.split(r"(?i) (?:if|for|with|should|when)\b|:", lead_in[action.start() :])[0] if action else ""


def _is_a_title(item: Item, following: Item) -> bool:
    """A few bare words in capitals, or with lines indented under them."""
    if not item.marker and CAPITALS.fullmatch(item.passage.text) and not looks_like_an_order(item.passage.text):
        return not PATTERNS.forbids.match(item.passage.text)
    is_bare = not item.marker and re.fullmatch(r"[A-Za-z/]+(?: [A-Za-z/]+){0,2}", item.passage.text)
    return bool(is_bare) and following.passage.column > item.passage.column and not looks_ahead(item.passage.text)


def _leads_in(text: str, item: Item, section: Section) -> bool:
    if text.endswith(":"):
        return True
    if item.marker or item is section.items[-1]:
        return False
    is_open = text[-1] != "." and CHART_PATTERNS.open_ended.search(text) and PATTERNS.action.search(text)
    return bool(is_open) or (text.isupper() and text[-1] == "?")


def _parts(whole: Candidate, taken: list[Source]) -> list[Candidate]:
    remains = [part.cut(len(part.text) - len(part.text.lstrip(" ,.;)"))) for part in _remains(whole.passage, taken)]
    if len(remains) > 1:
        is_an_order = whole.is_an_order and whole.section in ORDERS
        said_by = SaidBy.ADVICE if whole.said_by is SaidBy.ADVICE else SaidBy.CLOSING
        whole = replace(whole, said_by=said_by, is_an_order=is_an_order, is_a_remainder=True)
    return [replace(whole, passage=part) for part in remains if len(part.text) > 2]


def _of_a_disposition(whole: Candidate, taken: list[Source]) -> Iterator[Candidate]:
    """It names a place, and often the services there: "Home with home health (wound care)"."""
    text, parts = whole.passage.text, _parts(whole, taken)
    names_a_place, is_ahead = is_any(text, "place"), looks_ahead(text)
    is_a_label = text.lower().startswith("home") or (names_a_place and not is_ahead)
    if is_a_label and parts == [whole] and (services := list(PATTERNS.services.finditer(text))):
        parts = [replace(whole, passage=whole.passage.cut(*service.span(1))) for service in services]
    for part in parts:
        if names_a_place and not looks_ahead(part.passage.text):
            yield replace(part, said_by=SaidBy.ASIDE, is_an_order=False, is_a_remainder=False)
        elif part.is_a_remainder or len(parts) > 1 or not is_ahead:
            yield replace(part, said_by=SaidBy.CLOSING, is_an_order=False, is_a_remainder=False)
        else:
            yield part


def _as_reported(candidate: Candidate) -> Candidate:
    """Without the words that report it: "She was counseled on", "was strongly encouraged"."""
    passage = candidate.passage
    if (frame := PATTERNS.reported_after.search(passage.text)) and not looks_ahead(passage.text):
        passage = passage.cut(0, frame.start())
    if frame := PATTERNS.reported.search(passage.text):
        before = passage.text[: frame.start()]
        is_a_visit = candidate.section == "follow_up" and PATTERNS.has_a_time.search(before)
        passage = passage if is_a_visit or looks_ahead(before) else passage.cut(frame.end())
    return candidate if passage is candidate.passage else replace(candidate, passage=passage, said_by=SaidBy.REPORTED)


def _in_section(section: Section, taken: list[Source], standing: Standing) -> Iterator[Candidate]:
    heading = section.heading.text.strip(" :#*")
    under = heading if section.kind == "warnings" else ""
    lead_in = last_test = named_test = ""
    is_past = False
    signs_marker: str | bool | None = None
    for item, following in zip(section.items, (*section.items[1:], None), strict=False):
        is_a_title = following is not None and _is_a_title(item, following)
        # The signs under a lead-in share one kind of marker, and another kind ends them.
        marker = item.marker[:1].isdigit() or item.marker
        if lead_in and signs_marker is None:
            signs_marker = marker
        if marker != signs_marker or (not marker and len(item.passage.text) > LONGEST_SIGN):
            lead_in, signs_marker = "", None
        for sentence in item.sentences:
            last_test = named_test
            named_test = next(
                (m.text for m in reversed(sentence.mentions) if m.concept.kind in ("test", "procedure")), ""
            )
            if not (said_by := standing.of(section, sentence)):
                continue
            text = sentence.passage.text
            if _leads_in(text, item, section):
                lead_in = _action_in(text)
                is_past = (
                    not lead_in
                    and is_any(text, "narrative")
                    and not re.search(r"(?i)instruct|advis|told|recommend", text)
                )
                continue
            if is_past and item.marker:  # "These were done:" heads no orders
                continue
            is_past = False
            is_an_order = said_by is SaidBy.ORDERS or (
                standing.is_orders_note and section.kind in ASIDES and section.final
            )
            whole = Candidate(
                sentence.passage,
                section.kind,
                SaidBy.ASIDE if is_a_title else said_by,  # a title is printed only if a rule takes it
                is_an_order and not is_a_title,
                lead_in or under,
                named_test or last_test,
                heading=heading if item is section.items[0] or not section.is_one_line else "",
            )
            parts = _of_a_disposition(whole, taken) if section.kind == "disposition" else _parts(whole, taken)
            is_late = standing.is_late(section, sentence)
            yield from (_as_reported(part) if is_late else part for part in parts)


def candidates(chart: Chart, accounted: tuple[Source, ...]) -> Iterator[Candidate]:
    taken: dict[tuple[str, str], list[Source]] = defaultdict(list)
    for source in sorted(accounted, key=lambda source: source.start):
        taken[source.note, source.path].append(source)
    last_earlier = next((s.passage.origin for s in reversed(chart.sections) if not s.final), None)
    for _, grouped in groupby(chart.sections, lambda section: id(section.passage.origin)):
        sections = list(grouped)
        standing, place = (
            Standing(sections, sections[0].passage.origin is last_earlier),
            sections[0].passage.source(0, 0),
        )
        for section in sections:
            if isinstance(section.passage.origin, Entry) and section.kind not in ORDERS | {"course", "assessment"}:
                continue
            start, end = section.passage.start, section.passage.start + len(section.passage.text)
            inside = [source for source in taken[place.note, place.path] if source.start < end and source.end > start]
            yield from _in_section(section, inside, standing)
