"""A problem as it runs through the notes: the titles that it went by, and what was said under them."""

from collections import Counter

from msgspec import Struct

from dischargekit.clinical.lexicon import lineage
from dischargekit.writers.grounded.course.clauses import FINDINGS, TREATMENTS, Clause, families
from dischargekit.writers.grounded.course.rules import Topic, system_of, topics

# So broad that two problems which share one need not be the same problem.
BROAD = frozenset(
    {"cancer", "infection", "injury", "pain", "mass", "lesion", "heart-disease", "liver-disease", "bleeding"}
)
MOST_THREADS = 60  # keeps matching linear in a chart of any length
UNRANKED = 999
RELATED, PLANNED, AKIN, NAMED = 1, 2, 3, 5  # how strongly a concept points to a thread


class Thread(Struct, eq=False):
    titles: list[Clause]  # one for each problem that shares it, as last written
    ids: set[str] = set()  # the concepts that name it
    clauses: list[Clause] = []
    diagnoses: list[Clause] = []  # the discharge diagnoses that it stands for
    rank: int = UNRANKED  # the place of the first of those
    heading: str = ""  # for one that no diagnosis names: an organ system, or the goals of care
    excluded: Clause | None = None  # what ruled it out
    states: dict[int, Clause] = {}  # by the index of a title, the latest bare word on it: "resolved"

    @property
    def family(self) -> set[str]:
        return {ancestor for concept in self.ids for ancestor in lineage(concept)}

    @property
    def topics(self) -> list[Topic]:
        family = self.family
        return [topic for topic in topics().topics if not family.isdisjoint(topic.problems)]


def are_akin(one: str, other: str) -> bool:
    return (
        one == other or (one in lineage(other) and one not in BROAD) or (other in lineage(one) and other not in BROAD)
    )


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

    def known(self, title: str) -> tuple[Thread, int] | None:
        return self._by_title.get(title.lower())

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
                if title.setting.voice == "plan":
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
        if not (thread := found[0] if found else next(sharing, None)):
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
            related = {concept for topic in thread.topics for concept in topic.related if not thread.excluded}
            planned = {m.concept.id for clause in thread.clauses for m in clause.about(*TREATMENTS, "test")}
            excluded = {concept for clause in thread.clauses if clause.has("excluded") for concept in clause.problems}
            akin = (thread.family | excluded) - BROAD
            by_strength = {RELATED: related, PLANNED: planned, AKIN: akin, NAMED: thread.ids}
            for strength, concepts in by_strength.items():
                for concept in concepts:
                    found.setdefault(concept, {})[place] = strength
        return found


def votes(clause: Clause, pointers: dict[str, dict[int, int]]) -> Counter[int]:
    """For each thread, the strongest pointer to it, and a little for each other one."""
    strengths: dict[int, list[int]] = {}
    mentions = [m for m in clause.mentions if m.passage.text[m.start - 1 : m.end + 1] != f"({m.text})"]  # no asides
    named = {mention.concept.id for mention in mentions}
    for concept in (named | families(m for m in mentions if m.status != "negated")) & pointers.keys():
        for place, strength in pointers[concept].items():
            if strength != AKIN or concept in named:  # two kinds of one thing are not akin
                strengths.setdefault(place, []).append(strength)
    return Counter({place: 10 * max(found) + min(len(found), 9) for place, found in strengths.items()})
