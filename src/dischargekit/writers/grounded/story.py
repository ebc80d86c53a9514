"""The sheet's first two parts: why you were in the hospital, and what we did."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts, Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Listing, Part, Phrase, Statement, Wording, Words
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.naming import PATTERNS, as_written, is_the_point, named, noun_phrase

MOST_DIAGNOSES, MOST_PROCEDURES, MOST_RULED_OUT = 7, 10, 3
LEADING_DIAGNOSES = 4  # further down a list, a diagnosis is told only if the course speaks of it
# Classes of medicine worth a line, and the word that shows that a procedure's line has already said it.
TREATMENTS = {
    "chemotherapy": "chemotherapy",
    "immune-globulin": "IVIG",
    "antibiotic": "antibiotics",
    "corticosteroid": "steroid",
    "loop-diuretic": "extra fluid",
}
STILL_THERE = {"cancer", "mass", "nodule", "cyst"}
FOUND_BY_CHANCE = {"mass", "nodule", "cyst", "aneurysm"}
NOT_A_PROBLEM = {"ecg-st-change", "never-smoker", "former-smoker", "tobacco-use"}
TOO_SWEEPING = {"cancer", "mass", "infection"}  # one clean sample or scan does not exclude these
TOO_GENERAL = {"surgery", "excision"}


class Told:
    """What the sheet has said so far, so that neither it nor anything broader is said again."""

    def __init__(self, said: tuple[str, ...] = ()) -> None:
        self._said = set(said)

    def __bool__(self) -> bool:
        return bool(self._said)

    def add(self, mention: Mention | Passage) -> bool:
        words = say(plain_term(mention.concept)) if isinstance(mention, Mention) else mention.text.lower()
        ids = lineage(mention.concept.id) if isinstance(mention, Mention) else frozenset()
        is_new = words not in self._said and not (ids and ids <= self._said)
        self._said |= {words, *ids}
        return is_new


def _line(part: Part, key: str, what: Wording, passage: Passage, *more: Wording) -> Statement:
    return Statement(
        part, Listing((Phrase(f"sheet.{key}", {"what": what}), *more), "space"), "record", (passage.source(),)
    )


def _unknown_names(passage: Passage, known: list[Mention], separator: re.Pattern[str]) -> Iterator[Passage]:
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


def _heads(mentions: list[Mention]) -> list[Mention]:
    """One mention a noun phrase: of "MRSA cellulitis", the cellulitis; of "abscess of a wound", the abscess."""
    heads: dict[tuple[int, int], Mention] = {}
    for mention in mentions:
        key = (mention.passage.start, noun_phrase(mention)[0])
        follows_on = key in heads and not mention.passage.text[heads[key].end : mention.start].strip()
        if key not in heads or (
            follows_on and (mention.concept.kind == "condition" or heads[key].concept.kind == "symptom")
        ):
            heads[key] = mention
    return list(heads.values())


def _caused_by_a_medicine(finding: Mention, problem: Problem) -> Iterator[Statement]:
    after = next((mention for mention in problem.mentions if mention.start >= finding.end), None)
    if after and after.concept.kind == "medicine" and "word" not in after.concept.flags:
        between = finding.passage.text[finding.end : after.start]
        if PATTERNS.ends_in_a_cause.search(between) and after.affirmed:
            key = "maybe_due_to" if PATTERNS.hedge.search(between) else "due_to"
            yield _line("why", key, Phrase("sheet.the_medicine", {"name": after.concept.name}), problem.passage)


def _diagnosis(problem: Problem, rank: int, told: Told, known_before: set[str]) -> Iterator[Statement]:
    passage = problem.passage
    known = [m for m in problem.mentions if m.concept.kind in ("condition", "symptom", "procedure")]
    known = [mention for mention in known if is_the_point(mention, problem.mentions)]
    findings = [mention for mention in known if mention.concept.kind != "procedure"]
    previous_end = None
    if problem.main and problem.listed and rank < LEADING_DIAGNOSES:
        head = next(_unknown_names(passage, known, PATTERNS.after_the_head), None)
        if head and (head.start == passage.start or not known):
            yield _line("why", "also_had" if told else "treated", as_written(head.text), passage)
            told.add(head)
            previous_end = head.start - findings[0].passage.start if findings else None
    for mention in _heads(findings):
        between = mention.passage.text[previous_end : mention.start] if previous_end is not None else ""
        is_a_cause, is_first = bool(PATTERNS.ends_in_a_cause.search(between)), not told
        is_chronic = "chronic" in mention.concept.flags
        is_old = not problem.main or (rank > 1 and (rank >= LEADING_DIAGNOSES or mention.concept.id in known_before))
        is_background = mention.historical or (is_chronic and is_old and not is_first)
        is_not_so = (
            mention.other_person
            or mention.status in ("negated", "hypothetical")
            or re.search(r"r / o|rule", mention.cue)
        )
        if (
            is_not_so
            or (is_background and not is_a_cause)
            or mention.concept.id in NOT_A_PROBLEM
            or not told.add(mention)
        ):
            continue
        what = named(mention, problem.mentions, problem.listed)
        if is_a_cause:
            yield _line(
                "why",
                "maybe_due_to" if mention.status == "possible" or PATTERNS.hedge.search(between) else "due_to",
                what,
                passage,
            )
        elif mention.status == "possible":
            yield _line("why", "may_have", what, passage)
        elif is_first:
            yield _line("why", "treated", what, passage)
            if meaning := mention.concept.meaning:
                yield Statement(
                    "why", Words(meaning), "library", (mention.source,), entry=f"lexicon/{mention.concept.id}"
                )
        else:
            is_still_there = not mention.resolved and (is_chronic or lineage(mention.concept.id) & STILL_THERE)
            yield _line(
                "why",
                "also_has" if is_still_there else "also_had",
                what,
                passage,
                *[Phrase("sheet.got_better")] * mention.resolved,
            )
        previous_end = mention.end
        yield from _caused_by_a_medicine(mention, problem)


def why(facts: Facts) -> list[Statement]:
    story = facts.chart.sentences("course", "assessment", "consults", "addendum")
    spoken_of = {
        id_ for s in story for m in s.mentions if m.affirmed and not m.historical for id_ in lineage(m.concept.id)
    }
    is_the_baby = facts.patient.age is not None and facts.patient.age < 1
    before = facts.chart.sentences("past_history", "present_illness")
    known_before = {id_ for sentence in before for m in sentence.mentions for id_ in lineage(m.concept.id)}
    told = Told()
    lines: list[Statement] = []
    if (birth := facts.active.get("childbirth")) and not is_the_baby:
        lines.append(Statement("why", Phrase("sheet.gave_birth"), "record", (birth,)))
        told = Told(("pregnancy", "labor"))
    held = (p for p in facts.diagnoses if not re.match(r"(?i)r/o|rule out", p.passage.text))
    for rank, problem in enumerate(held):
        is_leading = problem.main and rank < LEADING_DIAGNOSES
        if len(lines) < MOST_DIAGNOSES and (
            is_leading or not story or any(m.concept.id in spoken_of for m in problem.mentions)
        ):
            lines += _diagnosis(problem, rank, told, known_before)
    return lines


def incidental(facts: Facts, sheet: list[Statement]) -> Iterator[Statement]:
    """What a scan found by chance or is to be checked again, unless the sheet already names it."""
    planned = {word for d in facts.directives if d.kind == "test" for word in d.passage.text.lower().split()}
    found = [
        (mention, sentence)
        for sentence in facts.chart.sentences()
        for mention in sentence.mentions
        if not FOUND_BY_CHANCE.isdisjoint(lineage(mention.concept.id)) and mention.affirmed and not mention.historical
        # A thyroid nodule is the reason for a planned thyroid ultrasound.
        if "ncidental" in sentence.passage.text or mention.concept.name.partition(" ")[0] in planned - FOUND_BY_CHANCE
    ]
    said = " ".join(say(line.wording) for line in sheet if found and line.part != "done")
    told = Told(tuple(id_ for term in find_terms(said) for id_ in lineage(term.concept.id)))
    for mention, sentence in sorted(found, key=lambda pair: -len(lineage(pair[0].concept.id))):
        if say(plain_term(mention.concept)) not in said and told.add(mention):
            yield _line("tests", "found_by_chance", named(mention, sentence.mentions), sentence.passage)


def _procedure(problem: Problem, told: Told) -> Iterator[Statement]:
    known = [m for m in problem.mentions if m.concept.kind in ("procedure", "test")]
    known = known or [m for m in problem.mentions if m.concept.kind == "device"]
    for mention in known:
        is_slight = "minor" in mention.concept.flags or (mention.concept.id in TOO_GENERAL and bool(told))
        if mention.concept.id == "dressing":
            continue
        if mention.affirmed and (problem.main or not is_slight) and told.add(mention):
            what = named(mention, problem.mentions, is_listed=problem.main and mention.concept.kind == "procedure")
            yield _line("done", "placed" if mention.concept.kind == "device" else "had", what, problem.passage)
    if problem.main and "(" not in problem.passage.text:
        for part in _unknown_names(
            problem.passage,
            [m for m in problem.mentions if m.concept.kind != "medicine"] if known else [],
            re.compile(r", (?:and )?"),
        ):
            if (
                not known
                or (
                    PATTERNS.is_a_procedure.search(part.text)
                    and not PATTERNS.link.match(part.text)
                    and " to " not in problem.passage.text
                )
            ) and told.add(part):
                yield _line("done", "had", as_written(part.text), problem.passage)


def _treatments(facts: Facts, said: str) -> Iterator[Statement]:
    found: dict[str, Passage] = {}
    for sentence in facts.chart.sentences("course", "assessment", "consults", "procedures"):
        given = [
            m for m in sentence.mentions if m.concept.kind.startswith("medicine") and m.affirmed and not m.historical
        ]
        if (
            given
            and PATTERNS.given.search(sentence.passage.text)
            and not PATTERNS.not_given.search(sentence.passage.text)
        ):
            for kind in (kind for mention in given for kind in TREATMENTS if kind in lineage(mention.concept.id)):
                found.setdefault(kind, sentence.passage)
    for kind, passage in found.items():
        # With no infection, an antibiotic was only to prevent one.
        if TREATMENTS[kind] not in said and (kind != "antibiotic" or "infection" in facts.active):
            yield _line("done", "gave", Phrase(f"sheet.gave_{kind}"), passage)


def done(facts: Facts) -> list[Statement]:
    mentions = [m for problem in facts.procedures for m in problem.mentions if m.affirmed]
    told = Told(
        tuple(
            id_
            for m in mentions
            if m.concept.kind == "procedure"
            for id_ in lineage(m.concept.id) - {m.concept.id} - TOO_GENERAL
        )
    )
    lines = [line for problem in facts.procedures for line in _procedure(problem, told)][:MOST_PROCEDURES]
    lines += _treatments(facts, " ".join(say(line.wording) for line in lines))
    excluded = [mention for mention in facts.ruled_out if mention.concept.id not in facts.active]
    excluded = [mention for mention in excluded if mention.concept.id not in TOO_SWEEPING]
    return lines + [_line("done", "no_sign", named(m), m.passage) for m in excluded[:MOST_RULED_OUT]]
