"""Builds the course of a stay that nobody has summed up yet, from its notes, within a number of words."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.by_problem import Told, active, chronic, is_chronic, title
from dischargekit.writers.grounded.course.clauses import Clause, weigh
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.latest import Editor
from dischargekit.writers.grounded.course.threads import Thread
from dischargekit.writers.grounded.course.transitions import Transitions, advice, is_news
from dischargekit.writers.grounded.course.trends import trend

LEAST_WORDS = 130  # however long the transitional issues are
MOST_PLANS = 30


def _plans(later: list[Clause], transitions: Transitions) -> list[Clause]:
    """The last word on each thing that the notes leave for after the stay, if the discharge orders lack it."""
    plans: list[Clause] = []
    for clause in reversed(later[-MOST_PLANS:]):
        if (clause.mentions or clause.label) and is_news(clause, [*transitions.clauses, *plans]):
            clause.worth = weigh(clause) + clause.setting.is_latest
            plans.insert(0, clause)
    return plans


def _choose(threads: list[Thread], plans: list[Clause], budget: int) -> set[Clause]:
    """The best clause of each problem, then the weightiest of the rest while words remain."""
    chosen = {max(thread.clauses, key=lambda clause: clause.worth) for thread in threads if thread.clauses}
    budget -= sum(clause.length for clause in chosen)
    for clause in sorted([c for thread in threads for c in thread.clauses] + plans, key=lambda clause: -clause.worth):
        if clause not in chosen and clause.length <= budget:
            chosen.add(clause)
            budget -= clause.length
    return chosen


def _trends(threads: list[Thread], facts: Facts) -> dict[Thread, list[Told]]:
    owners: dict[str, Thread] = {}
    for thread in threads:
        if not thread.excluded and not is_chronic(thread):
            owners |= {name: thread for topic in thread.topics for name in topic.trends if name not in owners}
    found: dict[Thread, list[Told]] = {}
    for name, thread in owners.items():
        if told := trend(facts.chart, name):
            found.setdefault(thread, []).append(told)
    return found


def _untold(trends: list[Told], clauses: list[Clause]) -> list[Told]:
    values = set(re.findall(r"\d+(?:\.\d+)?", " ".join(clause.raw for clause in clauses)))
    return [told for told in trends if not values.issuperset(re.findall(r"(?<= )\d+(?:\.\d+)?", told[0]))]


def build(facts: Facts, transitions: Transitions, budget: int) -> Iterator[Statement]:
    gathered = Gatherer(facts)
    threads = gathered.threads.all
    editor = Editor(facts, threads)
    for thread in threads:
        editor.edit(thread)
    plans = _plans(gathered.later, transitions) if facts.outcome != "died" else []
    trends = _trends(threads, facts)
    fixed = [title(thread) for thread in threads] + [told for found in trends.values() for told in found]
    chosen = _choose(threads, plans, max(budget - sum(text.count(" ") + 1 for text, _ in fixed), LEAST_WORDS))
    for thread in threads:
        clauses = [clause for clause in thread.clauses if clause in chosen]
        if is_chronic(thread):
            yield from [chronic(thread, clauses)] if clauses else []
        elif clauses or thread in trends or thread.rank == 0 or thread.excluded or thread.states:
            yield from active(thread, clauses, _untold(trends.get(thread, []), clauses))
    yield from advice([clause for clause in plans if clause in chosen])
