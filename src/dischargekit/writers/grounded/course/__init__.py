"""The Brief Hospital Course: an opening, the problems, the chronic problems, and transitional issues.

Where the chart already tells the stay, that telling is shortened. Otherwise the course is built from the notes.
"""

from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.draft import Statement, english
from dischargekit.writers.grounded.course.building import build
from dischargekit.writers.grounded.course.clauses import Clause
from dischargekit.writers.grounded.course.opening import chronic_conditions, introduction, opening, procedures
from dischargekit.writers.grounded.course.prose import line, sentence, text_of, tidy, uncapitalised
from dischargekit.writers.grounded.course.retelling import Retelling, told_course
from dischargekit.writers.grounded.course.rules import PATTERNS, wording
from dischargekit.writers.grounded.course.threads import are_akin
from dischargekit.writers.grounded.course.titles import diagnosis_titles, discharge_diagnoses
from dischargekit.writers.grounded.course.transitions import Transitions, outcome

WORDS = 325  # what a course aims for; the opening and the transitional issues are never cut to meet it
MOST_OTHERS = 6  # conditions


def _is_told(diagnosis: Clause, text: str, named: set[str]) -> bool:
    own = diagnosis.about("condition")
    is_named = (mention.text.lower() in text or mention.concept.id in named for mention in own)
    return diagnosis.text.lower() in text or (bool(own) and all(is_named))


def _untold(facts: Facts, told: list[Statement]) -> Iterator[Statement]:
    """No discharge diagnosis goes unmentioned, and no chronic condition."""
    text = " ".join(map(text_of, told)).lower()
    chronic = (m for found in facts.chart.sentences() for m in found.mentions if "chronic" in m.concept.flags)
    named = {mention.concept.id for mention in chronic if f" {mention.text.lower()}" in text and len(mention.text) > 2}
    listed = [title for problem in discharge_diagnoses(facts) if problem.listed for title in diagnosis_titles(problem)]
    listed = [title for title in listed if not (PATTERNS.no_diagnosis.match(title.raw) or CUES.aside.search(title.raw))]
    if missing := [title for title in listed if len(title.words) < 30 and not _is_told(title, text, named)]:
        names = "; ".join(diagnosis.text for diagnosis in missing)
        yield line("chronic", sentence(f"Other diagnoses: {names}"), (s for title in missing for s in title.sources))
        named |= {mention.concept.id for title in missing for mention in title.mentions}
    unnamed = (mention for mention in chronic_conditions(facts) if mention.text.lower() not in text)
    if history := [m for m in unnamed if not any(are_akin(m.concept.id, other) for other in named)][:MOST_OTHERS]:
        names = ", ".join(uncapitalised(mention.text) for mention in history)
        yield line("chronic", sentence(f"Other history: {tidy(names)}"), (mention.source for mention in history))


def _under_headings(statements: list[Statement], has_died: bool) -> Iterator[Statement]:
    for part, usual in wording().headings.items():
        heading = "Outcome" if has_died and part == "transitions" else usual
        if lines := [statement for statement in statements if statement.part == part and text_of(statement)]:
            yield from [Statement(part, english(heading), "template", role="heading")] if heading else []
            yield from lines


def write_course(facts: Facts) -> tuple[Statement, ...]:
    introduced, transitions, ending = introduction(facts), Transitions(facts), list(outcome(facts))
    statements = [*opening(facts, introduced), *procedures(facts), *ending, *transitions.write()]
    budget = WORDS - sum(text_of(statement).count(" ") + 1 for statement in statements)
    if sections := told_course(facts.chart):
        told = [*(found.passage.text for found in introduced), *(clause.raw for clause in transitions.clauses)]
        told += [source.quote for statement in ending for source in statement.evidence if facts.outcome == "died"]
        statements += Retelling(facts, sections, {text.rstrip(". ") for text in told}).write(budget)
    else:
        statements += build(facts, transitions, budget)
    if not any(statement.part == "problems" for statement in statements):
        statements.append(line("problems", "The chart gives no account of the stay.", ()))
    statements += _untold(facts, statements)
    return tuple(_under_headings(statements, facts.outcome == "died"))
