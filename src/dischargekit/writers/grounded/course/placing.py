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
    titles = [title for problem in problems for title in diagnosis_titles(problem)]
    for rank, diagnosis in enumerate(titles[:MOST_THREADS]):
        threads.add_diagnosis(diagnosis, rank)
    if not threads.all:
        threads.all.append(Thread([]))
    min(threads.all, key=lambda thread: (thread.rank, bool(thread.heading))).rank = 0


def _add_complications(threads: Threads, loose: list[Clause]) -> None:
    """ "Course complicated by ileus" opens a thread where the notes keep no problem list."""
    for clause in loose:
        passage = clause.parts[0]
        if clause.has("grave") and (cue := PATTERNS.complication.search(passage.text)):
            for mention in clause.about("condition")[-1:]:
                title = passage.cut(cue.end(), mention.passage.start + mention.end - passage.start)
                if mention.affirmed and 0 < len(title.text.split()) <= LONGEST_COMPLICATION:
                    threads.open(clause_of(title, (mention,), Setting("events")))


def _mark_exclusions(threads: list[Thread], loose: list[Clause], facts: Facts) -> None:
    """A problem of its own that was ruled out says so in its title; so does one that a consult ruled out."""
    for thread in threads:
        if thread.rank == UNRANKED and len(thread.titles) == 1:
            verdicts = [state for state in thread.states.values() if state.has("excluded")]
            if PATTERNS.doubt.match(thread.titles[0].raw):
                last_word = thread.titles[0].words[-1]
                own = (c for c in thread.clauses if last_word in c.words or thread.ids.intersection(c.problems))
                verdicts += [clause for clause in own if clause.traits & {"excluded", "no_condition"}]
            thread.excluded = verdicts[0] if verdicts else None
    consulted = {id(mention) for clause in loose if clause.setting.voice == "consult" for mention in clause.mentions}
    for mention in facts.ruled_out[:MOST_THREADS]:
        told = clause_of(mention.passage, (mention,), Setting("plan"))
        same = [thread for thread in threads if thread.rank == UNRANKED and mention.concept.id in thread.family]
        is_named_in_full = mention.start == 0 or told.raw[mention.start - 2] in ",;"
        if same and len(same[0].titles) == 1 and len(same[0].ids) == 1:
            same[0].excluded = told
        elif not same and "ruled out" in mention.cue and is_named_in_full and id(mention) in consulted:
            title = clause_of(mention.passage.cut(mention.start, mention.end), (mention,), Setting("plan"))
            threads.append(Thread([title], {mention.concept.id}, excluded=told))


def _join_a_problem(system: Thread, threads: list[Thread], pointers: dict[str, dict[int, int]]) -> None:
    """What stands under "Resp:" belongs to the asthma, if it points there more than once."""
    hints = Counter(place for c in system.clauses for place in votes(c, pointers, threads) if threads[place].diagnoses)
    for place, count in hints.most_common(1):
        if count > 1:
            threads[place].clauses += system.clauses
            system.clauses = []


def _place(own: Counter[int], usual: int) -> int:
    """A clause goes with the problem that it names. If it only hints, its paragraph or the main problem comes first."""
    best = max(own, key=lambda place: (own[place] // 10, place == usual, own[place], -place), default=usual)
    return best if own[best] >= 10 * AKIN else next((place for place in (usual, 0) if own[place]), best)


def placed(gathered: Gatherer, facts: Facts) -> list[Thread]:
    loose = [clause for paragraph in gathered.paragraphs for clause in paragraph]
    _add_diagnoses(gathered.threads, facts)
    _add_complications(gathered.threads, loose)
    threads = gathered.threads.all
    _mark_exclusions(threads, loose, facts)
    threads.sort(key=lambda thread: (thread.rank, bool(thread.heading)))
    pointers = gathered.threads.pointers()
    for system in (thread for thread in threads if thread.heading and thread.rank):
        _join_a_problem(system, threads, pointers)
    goals, incidental = Thread([], heading="Goals of care"), Thread([], heading="Incidental findings")
    for paragraph in filter(None, gathered.paragraphs):
        cast = [votes(clause, pointers, threads) for clause in paragraph]
        named = [_place(own, 0) if max(own.values(), default=0) >= 10 * AKIN else None for own in cast]
        is_reasoned = paragraph[0].setting.voice in ("plan", "consult")  # and so keeps to a subject
        subject, is_of_goals = next((place for place in named if place is not None and is_reasoned), 0), False
        for clause, own, its_own in zip(paragraph, cast, named, strict=True):
            is_of_goals = clause.role == "goals" or (is_of_goals and clause.has("change"))
            place = _place(own, subject)
            is_incidental = clause.has("incidental") and its_own is None
            (incidental if is_incidental else goals if is_of_goals else threads[place]).clauses.append(clause)
    return threads + [thread for thread in (incidental, goals) if thread.clauses]
