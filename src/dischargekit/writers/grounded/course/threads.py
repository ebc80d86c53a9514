"""A problem as it runs through the notes: the titles that it went by, and what was said under them."""

import re
from collections import Counter
from functools import cache

from msgspec import Struct

from dischargekit.clinical.chart import Item, Mention, Passage
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.writers.grounded.course.clauses import (
    FINDINGS,
    Clause,
    Setting,
    clause_of,
    families,
    split,
    trim,
    within,
)
from dischargekit.writers.grounded.course.rules import Topic, topics, wording

TITLE_END = re.compile(r"\(|\)|:(?!\d)| [-–—]+ |[–—]|[,;] | -$")
HOUSEKEEPING = re.compile(
    r"(?i)(?:ppx|prophy|(?:dvt|vte|gi) p|fen\b|f/e/n|dispo|code|access|lines|diet|contact|comm|tubes|core meas|global|misc"
    r"|activity|transitional|chronic (?:issues|problems|conditions)|(?:acute|active) (?:issues|problems)|icu (?:care|bundle))"
)
NO_TITLE = re.compile(r"(?i)(?:plan|recs?|recommendations?|assessment|impression|a|p|a/p|addendum|note|labs?|today)$")
QUALIFIES = re.compile(
    r"(?i)(?:with|w/|due|secondary|likely|probabl|possibl|from|s/p|status|c/b|complicated|and|or|now|no|not|2/2)"
)
# So broad that two problems which share one need not be the same problem.
BROAD = frozenset({"infection", "injury", "pain", "mass", "lesion", "heart-disease", "liver-disease", "bleeding"})
LONGEST_TITLE = 12  # words
MOST_THREADS = 60  # keeps matching linear in a chart of any length


class Thread(Struct, eq=False):
    titles: list[Clause]  # one for each problem that shares it, as last written
    ids: set[str]  # the concepts that name it
    clauses: list[Clause] = []
    known: set[str] = set()  # the tests and treatments that its own plans name
    diagnoses: list[Clause] = []  # the discharge diagnoses that it stands for
    rank: int = 99  # the place of the first of those
    system: str = ""  # its heading, in a note that is ordered by organ system
    excluded: Clause | None = None  # what ruled it out

    @property
    def family(self) -> set[str]:
        return {ancestor for concept in self.ids for ancestor in lineage(concept)}

    @property
    def topics(self) -> list[Topic]:
        family = self.family
        return [topic for topic in topics().topics if not family.isdisjoint(topic.problems)]


@cache
def _systems() -> dict[str, str]:
    return {name: system for system, names in wording().systems.items() for name in names.split("|")}


def system_of(title: str) -> str:
    return _systems().get(title.lower().replace(" / ", "/"), "")


def title_in(item: Item) -> tuple[Passage, Passage] | None:
    """The problem that an entry of a plan opens with, and the rest of its first sentence."""
    if not item.sentences or item.marker[:1] in ("-", "*", "•", "–", "["):
        return None
    first = item.sentences[0]
    text, depth, end, mark = first.passage.text, 0, len(first.passage.text), ""
    for found in TITLE_END.finditer(text, 0, 200):
        depth += (found[0] == "(") - (found[0] == ")")
        if depth <= 0 and found[0] not in "()":
            end, mark = found.start(), found[0]
            break
    title = trim(first.passage.cut(0, end))
    words = title.text.lower().split()
    if not words or NO_TITLE.match(title.text):
        return None
    if item.marker[:1] != "#" and not system_of(title.text) and not HOUSEKEEPING.match(title.text):
        named = within(title, first.mentions)
        names_a_finding = any(m.concept.kind in FINDINGS and m.status != "negated" for m in named)
        is_an_order = words[0] in wording().past or any(m.concept.kind == "medicine" and not m.start for m in named)
        stands_out = bool(item.marker) or mark not in ("", ", ", "; ") or (len(item.sentences) == 1 and text[-1] != ".")
        is_a_label = mark == ":" and len(words) < 4 and bool(item.marker) and not named
        is_a_patient = words[0][0].isdigit() or words[0] in ("the", "this", "he", "she", "patient", "pt")
        if (
            is_an_order
            or is_a_patient
            or len(words) > LONGEST_TITLE
            or not ((names_a_finding and stands_out) or is_a_label)
        ):
            return None
    return title, trim(first.passage.cut(end + len(mark)))


def _naming(mentions: tuple[Mention, ...]) -> list[str]:
    """The concepts that a title names, the one that it is chiefly about first."""
    kinds = next(
        (k for k in (("condition",), ("symptom",), ("procedure",)) if any(m.concept.kind in k for m in mentions)), ()
    )
    return [mention.concept.id for mention in mentions if mention.concept.kind in kinds]


def are_akin(one: str, other: str) -> bool:
    return (
        one == other or (one in lineage(other) and one not in BROAD) or (other in lineage(one) and other not in BROAD)
    )


def _same_problem(one: Clause, other: Clause) -> bool:
    mine, theirs = _naming(one.mentions), _naming(other.mentions)
    if mine and theirs:
        return are_akin(mine[0], theirs[0])
    return one.gist <= other.gist or other.gist <= one.gist


class Threads:
    def __init__(self) -> None:
        self.all: list[Thread] = []
        self._by_title: dict[str, Thread] = {}

    def open(self, title: Clause, sharing: Thread | None = None) -> Thread:
        """The thread that goes by this title. A new title joins `sharing`, a bare title on the line above it."""
        key = system_of(title.raw) or title.raw.lower()
        if key in self._by_title:
            return self._by_title[key]
        for thread in self.all:
            same = [index for index, known in enumerate(thread.titles) if _same_problem(title, known)]
            if same and not thread.system and not system_of(title.raw):
                if title.setting.voice == "plan":
                    thread.titles[same[0]] = title
                break
        else:
            if sharing or len(self.all) >= MOST_THREADS:
                thread = sharing or self.all[-1]
                thread.titles += [title] if len(thread.titles) < 3 else []
            else:
                self.all.append(thread := Thread([title], set(), system=system_of(title.raw)))
        thread.ids.update(_naming(title.mentions))
        self._by_title[key] = thread
        return thread

    def add_diagnoses(self, facts: Facts) -> None:
        """Rank the threads by the discharge diagnoses, and open one for each diagnosis that has none."""
        for rank, problem in enumerate(facts.diagnoses[:MOST_THREADS]):
            if not problem.listed and (self.all and not all(thread.system for thread in self.all)):
                continue
            for diagnosis in diagnosis_titles(problem.passage, problem.mentions, problem.listed):
                named = _naming(diagnosis.mentions)
                alike = [t for t in self.all if any(_same_problem(diagnosis, title) for title in t.titles)]
                alike = alike or [t for t in self.all if any(are_akin(a, b) for a in named for b in t.ids)]
                if not alike:
                    self.all.append(Thread([diagnosis], set()))
                thread = alike[0] if alike else self.all[-1]
                thread.ids.update(named)
                thread.diagnoses.append(diagnosis)
                thread.rank = min(thread.rank, rank)
        if not self.all:
            self.all.append(Thread([], set()))
        self.all.sort(key=lambda thread: (thread.rank, bool(thread.system)))

    def index(self) -> dict[str, Counter[int]]:
        """For each concept, how strongly it points to each thread."""
        pointers: dict[str, Counter[int]] = {}
        for place, thread in enumerate(self.all):
            related = {concept for topic in thread.topics for concept in topic.related}
            for strength, concepts in ((1, related), (2, thread.known), (3, thread.family - BROAD), (5, thread.ids)):
                for concept in concepts:
                    pointers.setdefault(concept, Counter())[place] = strength
        return pointers


def votes(clause: Clause, pointers: dict[str, Counter[int]]) -> Counter[int]:
    total: Counter[int] = Counter()
    for concept in families(clause.mentions) & pointers.keys():
        for place, strength in pointers[concept].items():
            total[place] += strength
    return total


def diagnosis_titles(passage: Passage, mentions: tuple[Mention, ...], listed: bool) -> list[Clause]:
    """One title for each diagnosis: a line such as "HTN, gout, CKD" holds three, "AKI, resolved" one."""
    setting = Setting("plan")
    if not listed:
        return [
            clause_of(m.passage.cut(m.start, m.end), (m,), setting) for m in mentions if m.concept.kind in FINDINGS
        ][:1]
    parts = [clause_of(part, mentions, setting) for part in split(passage, ",")]
    starts = [
        part.parts[0].start - passage.start
        for index, part in enumerate(parts)
        if not index or (part.about("condition") and parts[0].about(*FINDINGS) and not QUALIFIES.match(part.raw))
    ]
    spans = zip(starts, [*starts[1:], None], strict=False)
    return [clause_of(trim(passage.cut(start, end)), mentions, setting) for start, end in spans]
