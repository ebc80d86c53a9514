"""The sheet's part on what we did: procedures, treatments, and what was ruled out."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention, Passage
from dischargekit.clinical.facts import Facts, Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Phrase, Statement
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.naming import PATTERNS, as_written, named
from dischargekit.writers.grounded.telling import Told, told_line, unknown_names

MOST_PROCEDURES = 10
MOST_RULED_OUT = 3
# Classes of medicine worth a line, and the word that shows that a procedure's line has already said it.
TREATMENTS = {
    "chemotherapy": "chemotherapy",
    "immune-globulin": "IVIG",
    "antibiotic": "antibiotics",
    "corticosteroid": "steroid",
    "loop-diuretic": "extra fluid",
}
TOO_SWEEPING = {"cancer", "mass", "infection"}  # one clean sample or scan does not exclude these
GOES_WITHOUT_SAYING = {"dressing", "pathology", "extubation", "general-anesthesia"}
TOO_GENERAL = {"surgery", "excision", "ultrasound", "doppler-ultrasound", "stent-placement"}


def _procedure(problem: Problem, told: Told, names: str) -> Iterator[Statement]:
    """`names` are those of the stay's procedures: "pacemaker placement" has told of the pacemaker."""
    known = [m for m in problem.mentions if m.concept.kind in ("procedure", "test")]
    known += [m for m in problem.mentions if m.concept.kind == "device" and (not known or "implant" in m.concept.flags)]
    for mention in known:
        is_slight = "minor" in mention.concept.flags or (mention.concept.id in TOO_GENERAL and bool(told))
        is_told = mention.concept.kind == "device" and mention.concept.name in names
        if is_told or mention.concept.id in GOES_WITHOUT_SAYING:
            continue
        if mention.affirmed and (problem.main or not is_slight) and told.add(mention):
            what = named(mention, problem.mentions, is_listed=problem.main and mention.concept.kind == "procedure")
            is_given = PATTERNS.is_given.search(say(plain_term(mention.concept)))
            verb = "placed" if mention.concept.kind == "device" else "gave" if is_given else "had"
            yield told_line("done", verb, what, problem.passage)
    if problem.main and "(" not in problem.passage.text:
        for part in unknown_names(
            problem.passage,
            [m for m in problem.mentions if m.concept.kind not in ("medicine", "condition", "site")] if known else [],
            re.compile(r", (?:and )?| (?:with|and) (?=repair of)"),
        ):
            if (
                not known
                or (
                    PATTERNS.is_a_procedure.search(part.text)
                    and not PATTERNS.link.match(part.text)
                    and " to " not in problem.passage.text
                )
            ) and told.add(part):
                yield told_line("done", "had", as_written(part.text), problem.passage)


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
            yield told_line("done", "gave", Phrase(f"sheet.gave_{kind}"), passage)


def _is_a_birth(mention: Mention) -> bool:
    return "childbirth" in lineage(mention.concept.id)


def done(facts: Facts) -> list[Statement]:
    is_the_baby = facts.patient.age is not None and facts.patient.age < 1
    mentions = [m for problem in facts.procedures for m in problem.mentions if m.affirmed]
    told = Told(
        tuple(
            id_
            for m in mentions
            if m.concept.kind == "procedure"
            for id_ in lineage(m.concept.id) - {m.concept.id} - TOO_GENERAL
        )
    )
    own = (p for p in facts.procedures if not (is_the_baby and any(map(_is_a_birth, p.mentions))))
    names = " ".join(m.concept.name for m in mentions if m.concept.kind == "procedure")
    lines = [line for problem in own for line in _procedure(problem, told, names)][:MOST_PROCEDURES]
    lines += _treatments(facts, " ".join(say(line.wording) for line in lines))
    excluded = [mention for mention in facts.ruled_out if mention.concept.id not in facts.active]
    excluded = [mention for mention in excluded if mention.concept.id not in TOO_SWEEPING]
    return lines + [told_line("done", "no_sign", named(m), m.passage) for m in excluded[:MOST_RULED_OUT]]
