"""Builds the course of a stay that nobody has summed up yet, from its notes, within a number of words."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.by_problem import in_a_line, is_chronic, title, under_a_title
from dischargekit.writers.grounded.course.clauses import Clause, weigh
from dischargekit.writers.grounded.course.doubts import exclusions, mark_doubts
from dischargekit.writers.grounded.course.editing import Editor
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.placing import placed
from dischargekit.writers.grounded.course.prose import line, sentence, subheading, uncapitalised
from dischargekit.writers.grounded.course.rules import PATTERNS, words_of
from dischargekit.writers.grounded.course.threads import UNRANKED, Thread
from dischargekit.writers.grounded.course.transitions import Transitions, advice, is_news
from dischargekit.writers.grounded.course.trends import measured, trend

LEAST_WORDS = 130  # however long the transitional issues are
LONGEST_LINE = 42  # words; a problem that needs more gets a title of its own
MOST_PLANS = 30
USUAL = ("order", "state", "response", "note")
PLAN_WORTH = 5


def _plans(later: list[Clause], transitions: Transitions, facts: Facts) -> list[Clause]:
    """The last word on each thing that the notes leave for after the stay, if the discharge orders lack it."""
    plans: list[Clause] = []
    medicines = (*facts.medicines.medicines, *facts.medicines.avoid)
    taken = {concept for m in medicines if m.concept and m.taken for concept in lineage(m.concept.id)}
    listed = {concept for medicine in medicines if medicine.concept for concept in lineage(medicine.concept.id)}
    ordered = {word for clause in transitions.clauses for word in clause.words if len(word) > 4}
    dates = " ".join(clause.raw for clause in transitions.clauses)
    for clause in reversed(later[-MOST_PLANS:]):
        named = {mention.concept.id for mention in clause.about("medicine", "medicine_class")}
        is_long = bool(PATTERNS.for_long.search(clause.raw))
        is_on_the_list = named & listed and not (named <= taken and is_long)
        is_given_up = named - taken and not (clause.has("future", "decision") or clause.is_a_denial)
        is_booked = any(when in dates for when in re.findall(r"\d+/\d+|in \d+ months", clause.raw))
        if is_booked or is_on_the_list or is_given_up or not ordered.isdisjoint(words_of(clause.label)):
            continue
        is_named = clause.mentions or (clause.label and not clause.has("routine")) or (clause.is_a_denial and is_long)
        if is_named and is_news(clause, [*transitions.clauses, *plans]):
            clause.worth = PLAN_WORTH + weigh(clause) / 2 + 3 * is_long
            plans.insert(0, clause)
    return plans


def _needs(threads: list[Thread]) -> dict[Clause, set[Clause]]:
    """Each clause, with the last turn of its medicines: none must seem to go on after the notes stopped it."""
    needs: dict[Clause, set[Clause]] = {}
    turns: dict[str, Clause] = {}
    for clause in sorted((c for thread in threads for c in thread.clauses), key=lambda c: c.place, reverse=True):
        named = [mention.concept.id for mention in clause.about("medicine", "procedure")]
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


def _add_trends(threads: list[Thread], facts: Facts) -> None:
    """Each value is followed under the first problem that it bears on."""
    passages = list(measured(facts.chart))
    active = [thread for thread in threads if not thread.excluded and not is_chronic(thread)]
    for name, thread in {name: t for t in reversed(active) for topic in t.topics for name in topic.trends}.items():
        if told := trend(passages, facts.record.notes, name):
            thread.trends[name] = told


def _is_a_problem(thread: Thread) -> bool:
    """An organ system or a symptom is none, unless there is more to tell of it than its usual orders."""
    is_named = thread.diagnoses or not thread.titles or (not thread.heading and not thread.titles[0].about("symptom"))
    return bool(not thread.rank or is_named or thread.excluded) or any(c.role not in USUAL for c in thread.clauses)


def _is_on_the_last_list(thread: Thread) -> bool:
    named = (m for name in thread.titles if name.setting.is_latest for m in name.about("condition"))
    return not thread.heading and bool(thread.states or (not thread.diagnoses and any(m.affirmed for m in named)))


def _problems(threads: list[Thread], chosen: set[Clause]) -> Iterator[Statement]:
    """The weighty problems under their titles, then the lesser and the chronic ones in a line each."""
    lesser, untold, text = [], [], " ".join(clause.raw for clause in chosen)
    for thread in threads:
        clauses = [clause for clause in thread.clauses if clause in chosen]
        values = [told for told in thread.trends.values() if told[0].rstrip(".").removeprefix("Hb") not in text]
        if is_chronic(thread):
            yield from [in_a_line("chronic", thread, clauses, [])] if clauses else []
        elif thread.rank == 0 and not (clauses or values):
            name, sources = title(thread)
            yield from [line("problems", sentence(f"Main diagnosis: {name}"), sources)] if name else []
        elif thread.rank == 0 or sum(clause.length for clause in clauses) + 6 * len(values) > LONGEST_LINE:
            yield from under_a_title(thread, clauses, values)
        elif clauses or values or thread.excluded:
            lesser.append(in_a_line("problems", thread, clauses, values))
        elif _is_on_the_last_list(thread):
            untold.append(title(thread))
    if untold:
        names = "; ".join(uncapitalised(name) for name, _ in untold)
        lesser.append(line("problems", sentence(f"Also addressed: {names}"), (s for _, found in untold for s in found)))
    yield from [subheading("Other problems", ()), *lesser] if lesser else []


def build(facts: Facts, transitions: Transitions, budget: int) -> Iterator[Statement]:
    gathered = Gatherer(facts)
    threads, excluded = placed(gathered, facts), exclusions(facts)
    _add_trends(threads, facts)
    Editor(facts, threads, excluded).edit()
    mark_doubts((phrase for thread in threads for clause in thread.clauses for phrase in clause.phrases), excluded)
    threads = list(filter(_is_a_problem, threads))
    plans = _plans(gathered.later, transitions, facts) if facts.outcome != "died" else []
    budget -= sum(name.length for thread in threads for name in thread.diagnoses or thread.titles[:1])
    budget -= sum(text.count(" ") + 1 for thread in threads for text, _ in thread.trends.values())
    chosen = _choose(threads, plans, max(budget, LEAST_WORDS))
    yield from _problems(threads, chosen)
    yield from advice([clause for clause in plans if clause in chosen])
