"""Cuts a text into sentences, each with the heading that governs it and the concepts that it names."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise

from msgspec import Struct

from dischargekit.checks.figures import Figure, find_figures
from dischargekit.checks.own import OwnLines
from dischargekit.checks.signs import Signs, read_signs
from dischargekit.checks.words import PATTERNS, courtesy_stems, stems, vocabulary
from dischargekit.clinical.chart import Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.context import Context, find_cues, qualify
from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.lines import Wrap, find_wrap, split_items, split_sentences
from dischargekit.clinical.segment import ONE_LINE
from dischargekit.clinical.terms import TOKEN, PhraseIndex, Tokens, tokenise
from dischargekit.draft import DocumentKind, Statement
from dischargekit.record import Finding, Note, Severity, Source

UNCOUNTED = {"a", "an", "the", "your", "their", "his", "her", "child's", "some"}
SAME_LINK = {"on": "in", "of": "in", "inside": "in"}
EMPHASIS = re.compile(r"(?<!\[)\*\*(?!\])|(?<=\w)\*|(?<=\s)\*(?=\w)|`|~~")
LETTERED = re.compile(r"(?i)\b(?:vitamin|hepatitis|factor|type|group) [a-z]\.")  # no initial, so the sentence ends
GAP = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufe0f]| (?=[,.;:)!?](?: |$))|(?<=\() ")
LABELLED = re.compile(r"(?i)(?:why|what|when|how)\b[^:]*: +\w")  # "What it is for: pain"
MOST_FIGURES = 40  # in a sentence; they are compared with each other
SHORT_LINE = re.compile(r"^.{1,60}\n", re.MULTILINE)
LONGEST_HEADING = 9  # words
LONGEST_SENTENCE = 1500  # characters; a text with no full stops is read in pieces


class Named(Struct, frozen=True):
    """A concept in a sentence. Plain words can stand for several: any of `concepts` bears them out."""

    concepts: tuple[Concept, ...]
    start: int
    end: int
    context: Context

    @property
    def kind(self) -> str:
        return self.concepts[0].kind

    @property
    def ids(self) -> set[str]:
        return {concept.id for concept in self.concepts}

    def is_akin_to(self, other: "Named") -> bool:
        return any(a in lineage(b) or b in lineage(a) for a in self.ids for b in other.ids)


class Claim(Struct, eq=False, dict=True):
    passage: Passage
    text: str  # the passage's words, closed up where a line break or a mark of emphasis stood
    tokens: Tokens
    named: list[Named]
    stems: set[str]
    item: int = 0  # the line or paragraph that it is part of
    depth: int = 0  # greater for an item that is nested in another
    lead: str = ""  # the heading or lead-in above it
    is_heading: bool = False
    header: str = ""  # for a row of a table, its first row
    own: Statement | None = None  # the grounded writer's line, where this is it word for word

    @property
    def for_patient(self) -> bool:
        return isinstance(self.passage.origin, Note) and self.passage.origin.name == "instructions"

    @property
    def ids(self) -> set[str]:
        return {id_ for named in self.named for id_ in named.ids}

    @property
    def terms(self) -> tuple[tuple[int, int, set[str]], ...]:
        return tuple((named.start, named.end, named.ids) for named in self.named)

    @cached_property
    def features(self) -> set[str]:
        """Its stems, and "#id" for each concept that it names and all that those are kinds of."""
        return self.stems | {f"#{id_}" for own in self.ids for id_ in lineage(own)}

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        return find_figures(self.text)[:MOST_FIGURES]

    @cached_property
    def signs(self) -> Signs:
        return read_signs(self.text, self.terms)

    @cached_property
    def is_courtesy(self) -> bool:
        return self.stems <= courtesy_stems() and not self.named and not any(f.written for f in self.figures)

    @cached_property
    def is_a_warning(self) -> bool:
        """It tells what to watch for, so the symptoms in it have not happened."""
        is_no_sign = PATTERNS.asserts.search(self.text) or (not self.depth and PATTERNS.everyday_order.match(self.text))
        is_listed = PATTERNS.warning_lead.search(self.lead) and not is_no_sign
        return bool(is_listed or PATTERNS.warning.search(self.text))

    @cached_property
    def is_an_order(self) -> bool:
        """It tells the patient what to do, and not what happened."""
        main = PATTERNS.until.sub("", self.text)
        is_told = PATTERNS.asserts.search(self.text) or PATTERNS.past.search(main)
        is_told = is_told or PATTERNS.story.search(self.lead) or PATTERNS.states.search(main)
        return self.for_patient and not self.is_a_warning and bool(PATTERNS.order.match(self.text) or not is_told)

    def finding(self, kind: str, severity: Severity, message: str, *evidence: Source, medicine: str = "") -> Finding:
        return Finding(kind, severity, message, evidence, medicine, self.passage.source())


def _counted(words: list[str]) -> list[tuple[int, str]]:
    return [(at, SAME_LINK.get(w, w.removesuffix("s") or w)) for at, w in enumerate(words) if w not in UNCOUNTED]


@cache
def _plain_index() -> PhraseIndex[Concept]:
    wordings = [(c.plain["en"].partition(" (")[0], c) for c in concepts().values() if "en" in c.plain]
    wordings += [(term, concepts()[id_]) for id_, terms in vocabulary().lay_terms.items() for term in terms.split(";")]
    return PhraseIndex(
        (" ".join(w for _, w in _counted(TOKEN.findall(text.lower()))), c)
        for text, c in wordings
        if not text.endswith(" A")
    )


def _find_named(text: str, tokens: Tokens) -> list[Named]:
    """The lexicon's terms and plain wordings. The longer wins: "a blood clot in the lung" is not just any clot."""
    starts = tokens.starts
    found = {(bisect_left(starts, t.start), bisect_left(starts, t.end)): [t.concept] for t in find_terms(text)}
    counted = _counted(tokens.words)
    for first, last, meant in _plain_index().find([word for _, word in counted]):
        found.setdefault((counted[first][0], counted[last - 1][0] + 1), []).extend(meant)
    spans: list[tuple[int, int]] = []
    for first, last in sorted(found, key=lambda span: (span[0], -span[1])):
        if not spans or last > spans[-1][1]:
            spans.append((first, last))
    cues = find_cues(tokens.words, spans) if spans else []
    named = []
    for first, last in spans:
        meant = found[first, last]
        context = qualify(tokens.words, cues, first, last, meant[0].kind in ("condition", "symptom"))
        named.append(Named(tuple(dict.fromkeys(meant)), *tokens.span(first, last), context))
    return named


def claim_of(passage: Passage) -> Claim:
    text = GAP.sub("", " ".join(passage.text.split())) or passage.text
    tokens = tokenise(text)
    return Claim(passage, text, tokens, _find_named(text, tokens), stems(text))


def claim_of_text(text: str) -> Claim:
    return claim_of(Passage(Note("instructions", text), 0, text))


def _is_heading(passage: Passage, marker: str) -> bool:
    text, source = passage.text.rstrip(), passage.origin.text
    if text.endswith(":"):
        return True
    if len(text.split()) > LONGEST_HEADING or text.endswith(".") or "|" in text or LABELLED.match(text):
        return False
    is_bold = source[max(passage.start - 2, 0) : passage.start] == "**" and not re.search(
        r"\*\*.*\w", passage.source().quote
    )
    is_titled = text.isupper() or text.endswith("?") or bool(PATTERNS.heading.match(text))
    has_no_number = not re.search(r"\d", text) or text.lower().startswith("for ")
    return marker.startswith("#") or (has_no_number and (is_bold or (not marker and is_titled)))


def _entries(text: str, start: int, end: int, wrap: Wrap) -> Iterator[tuple[str, int, int]]:
    """In a text that is not wrapped, a short line is whole, though it ends in "take" or the next is in lower case."""
    breaks = () if wrap.width else SHORT_LINE.finditer(text, start, end)
    cuts = [line.end() for line in breaks if not PATTERNS.runs_on.match(text, line.end() - 1)]
    for first, last in pairwise([start, *cuts, end]):
        yield from split_items(text, first, last, wrap, False)


def _items(note: Note, own: OwnLines) -> Iterator[tuple[Passage, str, Statement | None]]:
    text = EMPHASIS.sub(lambda mark: " " * len(mark[0]), note.text).replace("’", "'")
    flat, wrap, done = text.translate(ONE_LINE), find_wrap(text), 0
    for start, end, statement in (*own.found_in(text), (len(text), len(text), None)):
        for marker, first, last in _entries(text, done, start, wrap):
            if any(map(str.isalnum, flat[first:last])):
                yield Passage(note, first, flat[first:last]), marker, None
        if statement:
            yield Passage(note, start, flat[start:end]), "", statement
        done = end


def _depth(text: str, start: int, marker: str) -> int:
    """How far in an item stands. A bullet is deeper than a plain line, and that than a heading."""
    line = text[text.rfind("\n", max(start - 80, 0), start) + 1 : start][-80:]
    indent = len(line) - len(line.lstrip(" \t"))
    return -1 if marker.startswith("#") else 3 * indent + bool(marker) + (bool(marker) and not marker[0].isdigit())


def read_claims(text: str, document: DocumentKind, own: OwnLines) -> list[Claim]:
    claims: list[Claim] = []
    heading, lead, in_a_list = "", "", False
    for item, (passage, marker, statement) in enumerate(_items(Note(document, text), own)):
        is_heading = statement.role != "text" if statement else _is_heading(passage, marker)
        if in_a_list and not marker:
            lead = heading
        in_a_list = bool(marker) and not is_heading
        if statement:
            found = [claim_of(passage)]
        else:
            found = [
                claim_of(passage.cut(at, min(at + LONGEST_SENTENCE, end)))
                for start, end in split_sentences(LETTERED.sub(lambda name: f"{name[0][:-1]}!", passage.text))
                for at in range(start, end, LONGEST_SENTENCE)
            ]
        for claim in found:
            claim.item, claim.depth, claim.lead, claim.own = item, _depth(text, passage.start, marker), lead, statement
        for claim in found if claims and "|" in passage.text and "|" in claims[-1].passage.text else ():
            claim.header = claims[-1].header or claims[-1].text
        if is_heading and found:
            is_a_medicine = any(named.kind == "medicine" for named in found[-1].named)
            is_an_entry = is_a_medicine and marker and not marker.startswith("#")  # a bullet in bold
            found[-1].is_heading, found[-1].lead = True, lead if is_an_entry else ""
            if not is_a_medicine:
                lead = found[-1].text
                ends_with_its_list = lead.endswith(":") and (len(lead.split()) > 3 or PATTERNS.bans.search(lead))
                heading = heading if ends_with_its_list else lead
        claims += found
    return claims
