"""A problem as it runs through the notes: the titles that it went by, and what was said under them."""

from collections import Counter
from functools import cached_property
from itertools import chain

from msgspec import Struct

from dischargekit.clinical.entries import FINDINGS
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause, families
from dischargekit.writers.grounded.course.prose import Told
from dischargekit.writers.grounded.course.rules import Topic, system_of, topics

# So broad that two problems which share one need not be the same problem.
BROAD = {"cancer", "infection", "injury", "pain", "mass", "lesion", "heart-disease", "liver-disease", "bleeding"}
MOST_THREADS = 60  # keeps matching linear in a chart of any length
UNRANKED = 999
RELATED, PLANNED, AKIN, NAMED = 1, 2, 3, 5  # how strongly a concept points to a thread


class Thread(Struct, eq=False, dict=True):
    titles: list[Clause]  # one for each problem that shares it, as last written
    ids: set[str] = set()  # the concepts that name it
    clauses: list[Clause] = []
    diagnoses: list[Clause] = []  # the discharge diagnoses that it stands for
    rank: int = UNRANKED  # the place of the first of those
    heading: str = ""  # for one that no diagnosis names: an organ system, or the goals of care
    excluded: Clause | None = None  # what ruled it out
    states: dict[int, Clause] = {}  # by the index of a title, the latest bare word on it: "resolved"
    trends: dict[str, Told] = {}  # the sentence on each value that was followed for it

    @cached_property
    def family(self) -> set[str]:
        return {ancestor for concept in self.ids for ancestor in lineage(concept)}

    @cached_property
    def topics(self) -> list[Topic]:
        return [topic for topic in topics().topics if not self.family.isdisjoint(topic.problems)]

    @cached_property
    def related(self) -> set[str]:
        """The tests and treatments that go with it."""
        related = set[str]().union(*(topic.related for topic in self.topics))
        return {concept for concept in related if concepts()[concept].kind == "test"} if self.excluded else related


def are_akin(one: str, other: str) -> bool:
    return one == other or one in lineage(other) - BROAD or other in lineage(one) - BROAD


def same_problem(one: Clause, other: Clause) -> bool:
    mine, theirs = one.problems, other.problems
    if mine and theirs:
        return are_akin(mine[0], theirs[0])
    words, others = set(filter(str.isalnum, one.words)), set(filter(str.isalnum, other.words))
    return bool(words and others) and (words <= others or others <= words)


def is_part_of(title: Clause, diagnosis: Clause) -> bool:
    """It is akin to what the diagnosis names, or is its bare noun: "colitis" in "severe C. difficile colitis"."""
    is_akin = any(are_akin(a, b) for a in title.problems[:1] for b in diagnosis.problems)
    return is_akin or (len(diagnosis.problems) == 1 and diagnosis.words[-len(title.words) :] == title.words)


class Threads:
    def __init__(self) -> None:
        self.all: list[Thread] = []
        self._by_title: dict[str, tuple[Thread, int]] = {}

    def _find(self, title: Clause) -> tuple[Thread, int] | None:
        known = ((thread, index) for thread in self.all if not thread.heading for index in range(len(thread.titles)))
        return next(((thread, index) for thread, index in known if same_problem(title, thread.titles[index])), None)

    def open(self, title: Clause, sharing: Thread | None = None) -> tuple[Thread, int]:
        """The thread that goes by this title, and which of its titles that is.

        A new title joins `sharing`, the thread of a bare title on the line above it.
        """
        system = system_of(title.raw)
        key = system or title.raw.lower()
        if key not in self._by_title:
            if not system and (found := self._find(title)):
                if title.setting.voice == "plan" and not set(title.words) < set(found[0].titles[found[1]].words):
                    found[0].titles[found[1]] = title
            elif len(self.all) >= MOST_THREADS:
                return self.all[-1], 0
            elif sharing and len(sharing.titles) < 3:
                sharing.titles.append(title)
                found = sharing, len(sharing.titles) - 1
            else:
                self.all.append(Thread([title], heading=system))
                found = self.all[-1], 0
            found[0].ids.update(title.problems)
            self._by_title[key] = found
        return self._by_title[key]

    def add_diagnosis(self, diagnosis: Clause, rank: int) -> None:
        named = diagnosis.problems
        is_past = any(mention.historical for mention in diagnosis.about(*FINDINGS)[:1])
        found = self._find(diagnosis)
        sharing = (thread for thread in self.all if any(are_akin(a, b) for a in named for b in thread.ids))
        # The team's first problem is the main one under another name, if both are so much as infections.
        kinds = {kind for concept in named for kind in lineage(concept)} if not rank else set()
        first = (thread for thread in self.all[:1] if any(kinds & lineage(concept) for concept in thread.ids))
        if not (thread := found[0] if found else next(chain(sharing, first), None)):
            self.all.append(thread := Thread([diagnosis]))
        thread.ids.update(named if not is_past or not rank else ())
        thread.diagnoses.append(diagnosis)
        for other in list(self.all):  # "septic shock due to bacteremia" takes in the thread of the bacteremia
            is_free = other is not thread and not other.diagnoses and not other.heading and not is_past
            if is_free and is_part_of(other.titles[0], diagnosis):
                thread.states |= {len(thread.titles) + index: state for index, state in other.states.items()}
                thread.titles += other.titles
                thread.clauses += other.clauses
                thread.ids |= other.ids
                self.all.remove(other)
                self._by_title = {key: found for key, found in self._by_title.items() if found[0] is not other}
        thread.rank = min(thread.rank, rank)

    def pointers(self) -> dict[str, dict[int, int]]:
        """For each concept, how strongly it points to each thread."""
        found: dict[str, dict[int, int]] = {}
        for place, thread in enumerate(self.all):
            planned = {m.concept.id for clause in thread.clauses for m in clause.about(*TREATMENTS, "test")}
            excluded = {concept for clause in thread.clauses if clause.has("excluded") for concept in clause.problems}
            planned |= {mention.concept.id for title in thread.titles for mention in title.about("site")}
            tests = {
                mention.concept.id for title in thread.titles if not title.problems for mention in title.about("test")
            }
            akin = thread.family - BROAD
            by_strength = {RELATED: thread.related, PLANNED: planned, AKIN: akin, NAMED: thread.ids | excluded | tests}
            for strength, named in by_strength.items():
                for concept in named:
                    found.setdefault(concept, {})[place] = strength
        return found


def votes(clause: Clause, pointers: dict[str, dict[int, int]], threads: list[Thread]) -> Counter[int]:
    """For each thread, the strongest pointer to it, and a little for each other one."""
    strengths: dict[int, list[int]] = {}
    mentions = [m for m in clause.mentions if m.passage.text[m.start - 1 : m.end + 1] != f"({m.text})"]  # no asides
    if clause.setting.voice == "operation":  # it goes where its procedure does, whatever was given during it
        mentions = [*clause.about(*FINDINGS), *clause.studies]
    named = {mention.concept.id for mention in mentions}
    affirmed = {mention.concept.id for mention in mentions if mention.status != "negated"}
    for concept in (named | families(m for m in mentions if m.status != "negated")) & pointers.keys():
        for place, strength in pointers[concept].items():
            is_denied = strength >= AKIN and concept in named - affirmed and threads[place].diagnoses
            if not is_denied and (strength != AKIN or concept in affirmed):  # two kinds of one thing are not akin
                strengths.setdefault(place, []).append(strength)
    return Counter({place: 10 * max(found) + min(len(found), 9) for place, found in strengths.items()})
