"""Builds the course of a stay that nobody has summed up yet, from its notes, within a number of words."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.by_problem import Told, active, in_a_line, is_chronic, title
from dischargekit.writers.grounded.course.clauses import Clause, weigh
from dischargekit.writers.grounded.course.doubts import exclusions, mark_doubts
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.latest import Editor
from dischargekit.writers.grounded.course.placing import placed
from dischargekit.writers.grounded.course.prose import line, sentence, subheading
from dischargekit.writers.grounded.course.threads import UNRANKED, Thread
from dischargekit.writers.grounded.course.transitions import Transitions, advice, is_news
from dischargekit.writers.grounded.course.trends import trend

LEAST_WORDS = 130  # however long the transitional issues are
LONGEST_LINE = 42  # words; a problem that needs more gets a title of its own
MOST_PLANS = 30


def _plans(later: list[Clause], transitions: Transitions, facts: Facts) -> list[Clause]:
    """The last word on each thing that the notes leave for after the stay, if the discharge orders lack it."""
    plans: list[Clause] = []
    withheld = {
        medicine.concept.id for medicine in facts.medicines.medicines if medicine.concept and not medicine.taken
    }
    for clause in reversed(later[-MOST_PLANS:]):
        named = {mention.concept.id for mention in clause.about("medicine")}
        if (
            (clause.mentions or clause.label)
            and not (named and named <= withheld)
            and is_news(clause, [*transitions.clauses, *plans])
        ):
            clause.worth = weigh(clause) + clause.setting.is_latest
            plans.insert(0, clause)
    return plans


def _needs(threads: list[Thread]) -> dict[Clause, set[Clause]]:
    """Each clause, with the last turn of its medicines: none must seem to go on after the notes stopped it."""
    needs: dict[Clause, set[Clause]] = {}
    turns: dict[str, Clause] = {}
    for clause in sorted((c for thread in threads for c in thread.clauses), key=lambda c: c.place, reverse=True):
        named = [mention.concept.id for mention in clause.about("medicine")]
        needs[clause] = {clause, *(turns[medicine] for medicine in named if medicine in turns)}
        for medicine in named if clause.has("change") else ():
            turns.setdefault(medicine, clause)
    return dict(reversed(needs.items()))


def _choose(threads: list[Thread], plans: list[Clause], budget: int) -> set[Clause]:
    """The best clause of each problem, then the weightiest of the rest while words remain."""
    needs = _needs(threads) | {plan: {plan} for plan in plans}
    named = [thread for thread in threads if thread.rank != UNRANKED or thread.excluded or not thread.titles]
    firsts = [max(thread.clauses, key=lambda clause: clause.worth) for thread in named if thread.clauses]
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


def _untold(trends: list[Told], clauses: set[Clause]) -> list[Told]:
    if not trends:
        return []
    values = set(re.findall(r"\d+(?:\.\d+)?", " ".join(clause.raw for clause in clauses)))
    return [told for told in trends if not values.issuperset(re.findall(r"(?<= )\d+(?:\.\d+)?", told[0]))]


def _is_on_the_last_list(thread: Thread) -> bool:
    named = (m for name in thread.titles if name.setting.is_latest for m in name.about("condition"))
    return not thread.diagnoses and not thread.heading and any(mention.affirmed for mention in named)


def _problems(threads: list[Thread], chosen: set[Clause], trends: dict[Thread, list[Told]]) -> Iterator[Statement]:
    """The weighty problems under their titles, then the lesser and the chronic ones in a line each."""
    lesser, untold = [], []
    for thread in threads:
        clauses = [clause for clause in thread.clauses if clause in chosen]
        values = _untold(trends.get(thread, []), chosen)
        if is_chronic(thread):
            yield from [in_a_line("chronic", thread, clauses, [])] if clauses else []
        elif thread.rank == 0 and not (clauses or values):
            name, sources = title(thread)
            yield from [line("problems", sentence(f"Main diagnosis: {name}"), sources)] if name else []
        elif thread.rank == 0 or sum(clause.length for clause in clauses) + 6 * len(values) > LONGEST_LINE:
            yield from active(thread, clauses, values)
        elif clauses or values or thread.excluded or thread.states:
            lesser.append(in_a_line("problems", thread, clauses, values))
        elif _is_on_the_last_list(thread):
            untold.append(title(thread))
    if untold:
        names = "; ".join(name for name, _ in untold)
        lesser.append(line("problems", sentence(f"Also addressed: {names}"), (s for _, found in untold for s in found)))
    yield from [subheading("Other problems in this stay", ()), *lesser] if lesser else []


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
    plans = _plans(gathered.later, transitions, facts) if facts.outcome != "died" else []
    trends = _trends(threads, facts)
    fixed = [title(thread) for thread in threads] + [told for found in trends.values() for told in found]
    chosen = _choose(threads, plans, max(budget - sum(text.count(" ") + 1 for text, _ in fixed), LEAST_WORDS))
    yield from _problems(threads, chosen, trends)
    yield from advice([clause for clause in plans if clause in chosen])
