"""The diagnoses on the sheet: why you were in the hospital, and what was found by chance."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts, Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Phrase, Statement, Words
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.naming import PATTERNS, as_written, is_the_point, named, noun_phrase
from dischargekit.writers.grounded.telling import Told, told_line, unknown_names

MOST_DIAGNOSES = 7
LEADING_DIAGNOSES = 4  # further down a list, a diagnosis is told only if the course speaks of it
STILL_THERE = {"cancer", "mass", "nodule", "cyst"}
FOUND_BY_CHANCE = {"mass", "nodule", "cyst", "aneurysm"}
BORN = {"newborn": "was_born", "prematurity": "born_early"}
SAYS_LITTLE = "injury"  # beside the injury itself
NOT_A_PROBLEM = {"ecg-st-change", "never-smoker", "former-smoker", "tobacco-use"}


def _heads(mentions: list[Mention]) -> list[Mention]:
    """One mention a noun phrase: of "MRSA cellulitis", the cellulitis; of "abscess of a wound", the abscess."""
    heads: dict[tuple[int, int], Mention] = {}
    for mention in mentions:
        key = (mention.passage.start, noun_phrase(mention)[0])
        follows_on = key in heads and not mention.passage.text[heads[key].end : mention.start].strip()
        follows_on = follows_on or (key in heads and "bacterial-infection" in heads[key].concept.is_a)  # a germ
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
            yield told_line("why", key, Phrase("sheet.the_medicine", {"name": after.concept.name}), problem.passage)


def _diagnosis(
    problem: Problem, rank: int, told: Told, known_before: set[str], is_the_baby: bool
) -> Iterator[Statement]:
    passage = problem.passage
    known = [m for m in problem.mentions if m.concept.kind in ("condition", "symptom", "procedure")]
    known = [mention for mention in known if is_the_point(mention, problem.mentions)]
    findings = [mention for mention in known if mention.concept.kind != "procedure"]
    previous_end = None
    if problem.main and problem.listed and rank < LEADING_DIAGNOSES:
        head = next(unknown_names(passage, known, PATTERNS.after_the_head), None)
        if head and (head.start == passage.start or not known):
            yield told_line("why", "also_had" if told else "treated", as_written(head.text), passage)
            told.add(head)
            previous_end = head.start - findings[0].passage.start if findings else None
    for mention in _heads(findings):
        between = mention.passage.text[previous_end : mention.start] if previous_end is not None else ""
        is_a_cause, is_first = bool(PATTERNS.ends_in_a_cause.search(between)), not told
        is_chronic = "chronic" in mention.concept.flags
        is_old = not problem.main or (rank > 1 and (rank >= LEADING_DIAGNOSES or mention.concept.id in known_before))
        is_background = mention.historical or (is_chronic and is_old and not is_first)
        was_looked_for = mention.status == "possible" and PATTERNS.looked_for.search(mention.cue)
        is_not_so = mention.other_person or mention.status in ("negated", "hypothetical") or (was_looked_for and told)
        if (
            is_not_so
            or (is_background and not is_a_cause)
            or mention.concept.id in NOT_A_PROBLEM
            or not told.add(mention)
        ):
            continue
        what = named(mention, problem.mentions, problem.listed)
        if is_a_cause:
            yield told_line(
                "why",
                "maybe_due_to" if mention.status == "possible" or PATTERNS.hedge.search(between) else "due_to",
                what,
                passage,
            )
        elif mention.status == "possible":
            yield told_line("why", "checked_for" if was_looked_for else "may_have", what, passage)
        elif mention.concept.id in BORN and is_the_baby:
            yield Statement("why", Phrase(f"sheet.{BORN[mention.concept.id]}"), "record", (passage.source(),))
        elif is_first:
            yield told_line("why", "treated", what, passage)
            if meaning := mention.concept.meaning:
                yield Statement(
                    "why", Words(meaning), "library", (mention.source,), entry=f"lexicon/{mention.concept.id}"
                )
        else:
            is_still_there = not mention.resolved and (is_chronic or lineage(mention.concept.id) & STILL_THERE)
            yield told_line(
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
    current = (m for s in story + facts.chart.sentences("results", "imaging") for m in s.mentions)
    spoken_of = {id_ for m in current if m.affirmed and not m.historical for id_ in lineage(m.concept.id)}
    is_the_baby = facts.patient.age is not None and facts.patient.age < 1
    before = facts.chart.sentences("past_history", "present_illness")
    known_before = {id_ for sentence in before for m in sentence.mentions for id_ in lineage(m.concept.id)}
    told = Told()
    lines: list[Statement] = []
    if (birth := facts.active.get("childbirth")) and not is_the_baby:
        lines.append(Statement("why", Phrase("sheet.gave_birth"), "record", (birth,)))
        told = Told(("pregnancy", "term-pregnancy", "labor"))
    excluded = {mention.concept.id for mention in facts.ruled_out}
    held = (
        problem
        for problem in facts.diagnoses
        if (len(facts.diagnoses) == 1 or not re.match(r"(?i)r/o|rule out", problem.passage.text))
        and not (len(facts.diagnoses) > 1 and [m.concept.id for m in problem.mentions] == [SAYS_LITTLE])
        and not (problem.mentions and problem.mentions[0].concept.id in excluded)
    )
    for rank, problem in enumerate(held):
        is_leading = problem.main and rank < LEADING_DIAGNOSES
        is_of_the_stay = any(
            m.concept.id in spoken_of or lineage(m.concept.id) & FOUND_BY_CHANCE & spoken_of for m in problem.mentions
        )
        if len(lines) < MOST_DIAGNOSES and (is_leading or not story or is_of_the_stay):
            lines += _diagnosis(problem, rank, told, known_before, is_the_baby)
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
        if PATTERNS.to_be_watched.search(sentence.passage.text)
        or mention.concept.name.partition(" ")[0] in planned - FOUND_BY_CHANCE
    ]
    said = " ".join(say(line.wording) for line in sheet if found and line.part != "done")
    told = Told(tuple(id_ for term in find_terms(said) for id_ in lineage(term.concept.id)))
    for mention, sentence in sorted(found, key=lambda pair: -len(lineage(pair[0].concept.id))):
        if say(plain_term(mention.concept)) not in said and told.add(mention):
            yield told_line("tests", "found_by_chance", named(mention, sentence.mentions), sentence.passage)
