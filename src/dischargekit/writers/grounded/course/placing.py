"""Orders the threads by the discharge diagnoses, and finds a thread for what stood under no problem."""

from collections import Counter

from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import Clause, Setting, clause_of
from dischargekit.writers.grounded.course.gathering import Gatherer
from dischargekit.writers.grounded.course.rules import PATTERNS
from dischargekit.writers.grounded.course.threads import AKIN, MOST_THREADS, UNRANKED, Thread, Threads, votes
from dischargekit.writers.grounded.course.titles import diagnosis_titles, discharge_diagnoses

LONGEST_COMPLICATION = 4  # words


def _add_diagnoses(threads: Threads, facts: Facts) -> None:
    has_problems = any(not thread.heading for thread in threads.all)
    problems = [problem for problem in discharge_diagnoses(facts) if problem.listed or not has_problems]
    for rank, diagnosis in enumerate(
        [title for problem in problems for title in diagnosis_titles(problem)][:MOST_THREADS]
    ):
        threads.add_diagnosis(diagnosis, rank)
    if not threads.all:
        threads.all.append(Thread([]))
    min(threads.all, key=lambda thread: (thread.rank, bool(thread.heading))).rank = 0


def _add_complications(threads: Threads, loose: list[Clause]) -> None:
    """ "Course complicated by ileus" opens a thread where the notes keep no problem list."""
    for clause in loose:
        passage = clause.parts[0]
        if (
            clause.has("grave")
            and clause.setting.voice != "history"
            and (cue := PATTERNS.complication.search(passage.text))
        ):
            for mention in clause.about("condition")[-1:]:
                title = passage.cut(cue.end(), mention.passage.start + mention.end - passage.start)
                if mention.affirmed and 0 < len(title.text.split()) <= LONGEST_COMPLICATION:
                    threads.open(clause_of(title, (mention,), Setting("events")))


def _mark_exclusions(threads: list[Thread], loose: list[Clause], facts: Facts) -> None:
    """A problem of its own that was ruled out says so in its title; so does one that a consult ruled out."""
    for thread in threads:
        if thread.rank == UNRANKED and len(thread.titles) == 1 and PATTERNS.doubt.match(thread.titles[0].raw):
            verdicts = (
                c
                for c in thread.clauses
                if c.words[:2] == ["ruled", "out"] or (c.has("excluded") and thread.ids & set(c.problems))
            )
            thread.excluded = next(verdicts, None)
    consulted = {id(mention) for clause in loose if clause.setting.voice == "consult" for mention in clause.mentions}
    for mention in facts.ruled_out[:MOST_THREADS]:
        told = clause_of(mention.passage, (mention,), Setting("plan"))
        own = [thread for thread in threads if thread.rank == UNRANKED and mention.concept.id in thread.family]
        is_named_in_full = mention.start == 0 or told.raw[mention.start - 2] in ",;"
        if own and len(own[0].titles) == 1 and len(own[0].ids) == 1:
            own[0].excluded = told
        elif not own and "ruled out" in mention.cue and is_named_in_full and id(mention) in consulted:
            title = clause_of(mention.passage.cut(mention.start, mention.end), (mention,), Setting("plan"))
            threads.append(Thread([title], {mention.concept.id}, excluded=told))


def _place(clause: Clause, own: Counter[int], usual: int) -> int:
    """A clause goes with the problem that it names, else with its paragraph, else with the main problem."""
    best = max(own, key=lambda place: (own[place] // 10, place == usual, own[place], -place), default=0)
    names_it = own[best] >= 10 * AKIN
    if clause.setting.voice in ("consult", "report"):
        return best if names_it else usual
    return best if names_it or not own[0] else 0


def placed(gathered: Gatherer, facts: Facts) -> list[Thread]:
    loose = [clause for paragraph in gathered.paragraphs for clause in paragraph]
    _add_diagnoses(gathered.threads, facts)
    _add_complications(gathered.threads, loose)
    threads = gathered.threads.all
    _mark_exclusions(threads, loose, facts)
    threads.sort(key=lambda thread: (thread.rank, bool(thread.heading)))
    pointers = gathered.threads.pointers()
    goals, incidental = Thread([], heading="Goals of care"), Thread([], heading="Incidental findings")
    for paragraph in filter(None, gathered.paragraphs):
        cast = [votes(clause, pointers) for clause in paragraph]
        overall: Counter[int] = Counter()
        for own in cast:
            overall.update(own)
        usual = max(overall, key=lambda place: (overall[place], -place), default=0)
        is_of_goals = False
        for clause, own in zip(paragraph, cast, strict=True):
            is_of_goals = clause.has("goals") or (is_of_goals and clause.has("change"))
            is_of_goals = is_of_goals and clause.setting.voice != "report"
            is_incidental = "incidental" in clause.raw.lower() and max(own.values(), default=0) < 10 * AKIN
            thread = incidental if is_incidental else goals if is_of_goals else threads[_place(clause, own, usual)]
            thread.clauses.append(clause)
    threads += [thread for thread in (incidental, goals) if thread.clauses]
    for thread in threads:
        thread.clauses.sort(key=lambda clause: clause.place)
    return threads
