"""The Brief Hospital Course: an opening, the problems, the chronic problems, and transitional issues.

Where the chart already tells the stay, that telling is shortened. Otherwise the course is built from the notes.
"""

from collections.abc import Iterable, Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Part, Statement, english
from dischargekit.writers.grounded.course.by_problem import choose, title, trends_of, write_problems
from dischargekit.writers.grounded.course.clauses import Clause, weigh
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.latest import keep_latest
from dischargekit.writers.grounded.course.opening import introduction, opening, procedures
from dischargekit.writers.grounded.course.prose import line, sentence, text_of
from dischargekit.writers.grounded.course.retelling import Retelling, told_course
from dischargekit.writers.grounded.course.threads import diagnosis_titles
from dischargekit.writers.grounded.course.transitions import Transitions, advice, is_news

WORDS = 325  # what a course aims for; the opening and the transitional issues are never cut to meet it
LEAST_FOR_PROBLEMS = 130
HEADINGS: dict[Part, str] = {
    "summary": "",
    "problems": "Course",
    "chronic": "Other problems",
    "transitions": "Transitional issues",
}


def _length(statements: Iterable[Statement]) -> int:
    return sum(len(text_of(statement).split()) for statement in statements)


def _from_the_notes(facts: Facts, transitions: Transitions, budget: int) -> Iterator[Statement]:
    gathered = Gatherer(facts)
    threads = gathered.threads.all
    for thread in threads:
        keep_latest(thread, facts)
    later: list[Clause] = []
    for clause in reversed(gathered.later[-30:] if facts.outcome != "died" else []):
        if clause.mentions and is_news(clause, [*transitions.clauses, *later]):
            clause.worth = weigh(clause)
            later.insert(0, clause)
    trends = trends_of(threads, facts)
    budget -= sum(len(title(thread)[0].split()) for thread in threads) + 8 * len(trends)
    chosen = choose(threads, later, max(budget, LEAST_FOR_PROBLEMS))
    days = [clause.setting.day for thread in threads for clause in thread.clauses if clause.setting.is_latest]
    times = [note.time.date() for note in facts.record.notes if note.time]
    is_last_day = len(times) < 2 or times[-1] == times[-2]
    yield from write_problems(threads, chosen, trends, days[0] if days and is_last_day else "")
    yield from advice([clause for clause in later if clause in chosen])


def _other_diagnoses(facts: Facts, told: list[Statement]) -> Iterator[Statement]:
    """No discharge diagnosis goes unmentioned."""
    text = " ".join(map(text_of, told)).lower()
    listed = [t for p in facts.diagnoses[:40] if p.listed for t in diagnosis_titles(p.passage, p.mentions, True)]
    missing = [
        d
        for d in listed
        if d.text.lower() not in text
        and not (d.about("condition") and all(m.text.lower() in text for m in d.about("condition")))
    ]
    if missing:
        names = "; ".join(diagnosis.text for diagnosis in missing)
        yield line("chronic", sentence(f"Other diagnoses: {names}"), (s for d in missing for s in d.sources))


def _under_headings(statements: list[Statement]) -> Iterator[Statement]:
    for part, heading in HEADINGS.items():
        if lines := [statement for statement in statements if statement.part == part]:
            yield from [Statement(part, english(heading), "template", role="heading")] if heading else []
            yield from lines


def write_course(facts: Facts) -> tuple[Statement, ...]:
    introduced, transitions = introduction(facts), Transitions(facts)
    statements = [*opening(facts, introduced), *procedures(facts), *transitions.write()]
    budget = WORDS - _length(statements)
    if sections := told_course(facts.chart):
        statements += Retelling(facts, sections, introduced, transitions.clauses).write(budget)
    else:
        statements += _from_the_notes(facts, transitions, budget)
    statements += _other_diagnoses(facts, statements)
    return tuple(_under_headings(statements))
