"""Builds the course of a stay that nobody has summed up yet, from its notes, within a number of words."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.by_problem import Told, active, chronic, is_chronic, title
from dischargekit.writers.grounded.course.clauses import Clause, weigh
from dischargekit.writers.grounded.course.doubts import exclusions, mark_doubts
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.latest import Editor
from dischargekit.writers.grounded.course.placing import placed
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


def _with_its_end(clause: Clause, thread: Thread) -> set[Clause]:
    """A medicine that is told of must not seem to go on after the notes stopped or resumed it."""
    named = {mention.concept.id for mention in clause.about("medicine")}
    following = thread.clauses[thread.clauses.index(clause) + 1 :] if named else []
    turns = [c for c in following if c.has("change") and any(mention.concept.id in named for mention in c.mentions)]
    return {clause, *turns[-1:]}


def _choose(threads: list[Thread], plans: list[Clause], budget: int) -> set[Clause]:
    """The best clause of each problem, then the weightiest of the rest while words remain."""
    needs = {clause: _with_its_end(clause, thread) for thread in threads for clause in thread.clauses}
    needs |= {plan: {plan} for plan in plans}
    firsts = [max(thread.clauses, key=lambda clause: clause.worth) for thread in threads if thread.clauses]
    chosen = {clause for first in firsts for clause in needs[first]}
    budget -= sum(clause.length for clause in chosen)
    for clause in sorted(needs, key=lambda clause: -clause.worth):
        if (length := sum(needed.length for needed in needs[clause] - chosen)) <= budget:
            chosen |= needs[clause]
            budget -= length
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
    gathered = Gatherer(facts.chart)
    threads, excluded = placed(gathered, facts), exclusions(facts)
    editor = Editor(facts, threads, set(excluded))
    for thread in threads:
        mark_doubts(thread.clauses, excluded)
        editor.edit(thread)
    # An organ system in which nothing happened is no problem.
    threads = [
        t
        for t in threads
        if not t.rank or not (t.heading and t.titles) or any(c.has("done", "change", "grave") for c in t.clauses)
    ]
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
