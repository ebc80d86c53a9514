"""Reads the notes of a stay into threads, one for each problem."""

from collections import Counter
from collections.abc import Iterator

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.record import Entry, Note
from dischargekit.writers.grounded.course.blocks import Block, blocks
from dischargekit.writers.grounded.course.clauses import (
    Clause,
    Setting,
    clause_of,
    is_a_dump,
    split,
    trim,
    without_label,
)
from dischargekit.writers.grounded.course.rules import pattern, system_of
from dischargekit.writers.grounded.course.sifting import from_a_plan, is_a_cause, is_a_one_liner, is_an_event, telling
from dischargekit.writers.grounded.course.threads import AKIN, MOST_THREADS, UNRANKED, Thread, Threads, votes
from dischargekit.writers.grounded.course.titles import cut_title, diagnosis_titles, names_a_problem, title_in

GOALS = "Goals of care"


class Gatherer:
    def __init__(self, facts: Facts) -> None:
        self.threads = Threads()
        self.later: list[Clause] = []  # plans for after the stay
        self._paragraphs: list[list[Clause]] = []  # what stands under no problem
        self._seen: set[tuple[int, str]] = set()  # text that is copied forward is read once
        self._by_system: dict[str, tuple[Thread, int]] = {}
        self._operations: list[Note | Entry] = []
        self._open: tuple[Thread, int] | None = None
        self._has_arrived = False
        for block in blocks(facts.chart):
            self._read(block)
        self._add_diagnoses(facts)
        self._add_complications()
        self._mark_exclusions(facts)
        self.threads.all.sort(key=lambda thread: (thread.rank, bool(thread.heading)))
        self._place_paragraphs()

    def _is_new(self, text: str, thread: Thread | None = None) -> bool:
        key = (id(thread), text.lower())
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _read(self, block: Block) -> None:
        voice = block.setting.voice
        if block.kind != "addendum":
            self._open = None
        if voice in ("plan", "consult"):
            self._read_plan(block)
        elif voice == "report":
            self._paragraphs += (list(self._findings(item, block)) for item in block.items)
        else:
            self._operations += [block.items[0].passage.origin] if voice == "operation" else []
            self._paragraphs += (list(self._events(item, block)) for item in block.items)

    def _enter(self, title: Passage, rest: Passage, first: Sentence, setting: Setting, bare: Thread | None) -> Passage:
        """Move to the thread of this title. Under an organ system, that is the problem which it names first."""
        system = system_of(title.text)
        problem, _, after = cut_title(rest)
        if system and names_a_problem(problem, first):
            state = problem.text.rpartition(" ")[2]
            if pattern("bare_state").match(state):  # "Septic shock resolved"
                problem, after = trim(problem.cut(0, -len(state))), rest.cut(len(problem.text) - len(state))
            title, rest = problem, after
        elif system in self._by_system:
            self._open = self._by_system[system]
            return rest
        self._open = self.threads.open(clause_of(title, first.mentions, setting), bare)
        self._by_system |= {system: self._open} if system else {}
        return rest

    def _read_plan(self, block: Block) -> None:
        bare: Thread | None = None
        is_housekeeping = False
        for item in block.items:
            if not (sentences := telling(item)):
                continue
            passages = [without_label(sentence.passage) for sentence in sentences]
            titled = title_in(item)
            is_housekeeping = (
                pattern("housekeeping").match(titled[0].text) if titled else is_housekeeping and item.marker
            )
            if is_housekeeping:
                self._open = None
            elif titled:
                passages[0] = self._enter(*titled, item.sentences[0], block.setting, bare)
            elif not item.marker and block.kind != "addendum" and self._open and _is_set_apart(item, block):
                self._open = None
            is_bare = titled and item.marker == "#" and len(passages) == 1 and not passages[0].text
            bare = self._open[0] if is_bare and self._open else None
            clauses = [c for pair in zip(passages, sentences, strict=True) for c in self._plans(*pair, block.setting)]
            if is_housekeeping:
                self._paragraphs.append([clause for clause in clauses if clause.has("goals")])
            elif self._open:
                self._open[0].clauses += clauses
            else:
                self._paragraphs.append(clauses)

    def _plans(self, passage: Passage, sentence: Sentence, setting: Setting) -> Iterator[Clause]:
        thread, index = self._open or (None, 0)
        if ":" in passage.text[:14] and pattern("housekeeping").match(passage.text) and "DN" not in passage.text:
            return
        for stretch in split(passage, ";"):
            if thread and pattern("bare_state").match(stretch.text):
                thread.states[index] = clause_of(stretch, (), setting)
            elif self._is_new(stretch.text, thread):
                told, later = from_a_plan(stretch, sentence, setting)
                if later:
                    is_vague = not later.about("condition", "symptom", "medicine")
                    later.label = thread.titles[index].raw if thread and is_vague and later is not told else ""
                    self.later.append(later)
                if told:
                    is_unclear = thread and len(thread.titles) > 1 and not told.mentions and len(told.words) < 3
                    told.label = thread.titles[index].raw if thread and is_unclear else told.label
                    yield told

    def _events(self, item: Item, block: Block) -> Iterator[Clause]:
        setting = block.setting
        for sentence in telling(item):
            text = sentence.passage.text
            is_a_bare_measure = block.kind in ("exam", "results") and not sentence.mentions and len(text) > 20
            if is_a_bare_measure or not self._is_new(text) or is_a_one_liner(text):
                continue
            clause = clause_of(without_label(sentence.passage), sentence.mentions, setting)
            if not clause.words or (block.kind == "procedures" and sentence is block.items[0].sentences[0]):
                continue
            clause.tags |= {"done"} if "iven:" in text[:20] else set()
            if setting.voice == "history" and not self._has_arrived:
                is_in_hospital = clause.has("arrival") or text.startswith("ED")
                self._has_arrived = is_in_hospital and "ago" not in clause.words
                if not self._has_arrived:
                    yield from [clause] if is_a_cause(clause) else []
                    continue
            if is_an_event(clause, block) or (setting.voice == "operation" and text[:9].lower() == "findings:"):
                yield clause

    def _findings(self, item: Item, block: Block) -> Iterator[Clause]:
        """A report's impression, or all of a short one that was pasted into a summary."""
        if block.kind not in ("imaging", "assessment", "results") and not item.passage.text.lower().startswith("concl"):
            return
        for sentence in telling(item):
            clause = clause_of(without_label(sentence.passage), sentence.mentions, block.setting)
            if any(word.startswith("recommend") for word in clause.words):
                self.later += [clause] if clause.is_for_later else []
            elif clause.words and not clause.has("future") and not is_a_dump(clause.raw):
                is_named = clause.raw.lower().startswith(block.study.lower())
                clause.label = "" if is_named else block.study
                yield clause

    def _add_diagnoses(self, facts: Facts) -> None:
        """Rank the threads by the discharge diagnoses, and open one for each diagnosis that has none."""
        has_problems = any(not thread.heading for thread in self.threads.all)
        for rank, problem in enumerate(facts.diagnoses[:MOST_THREADS]):
            is_of_an_operation = any(problem.passage.origin is origin for origin in self._operations)
            if (problem.listed or not has_problems) and (problem.main or not is_of_an_operation):
                for diagnosis in diagnosis_titles(problem):
                    self.threads.add_diagnosis(diagnosis, rank)
        if not self.threads.all:
            self.threads.all.append(Thread([]))
        if all(thread.rank for thread in self.threads.all):
            min(self.threads.all, key=lambda thread: thread.rank).rank = 0

    def _add_complications(self) -> None:
        for clause in (clause for paragraph in self._paragraphs for clause in paragraph if clause.has("grave")):
            passage = clause.parts[0]
            if clause.setting.voice != "history" and (cue := pattern("complication").search(passage.text)):
                for mention in clause.about("condition")[-1:]:
                    title = passage.cut(cue.end(), mention.passage.start + mention.end - passage.start)
                    if mention.affirmed and 0 < len(title.text.split()) < 5:
                        self.threads.open(clause_of(title, (mention,), Setting("events")))

    def _mark_exclusions(self, facts: Facts) -> None:
        """A problem of its own that was ruled out says so in its title; so does one that a consult ruled out."""
        consults = [c for paragraph in self._paragraphs for c in paragraph if c.setting.voice == "consult"]
        for mention in facts.ruled_out:
            told = clause_of(mention.passage, (mention,), Setting("plan"))
            own = [t for t in self.threads.all if t.rank == UNRANKED and mention.concept.id in t.family]
            if own and len(own[0].titles) == 1 and len(own[0].ids) == 1:
                own[0].excluded = told
            elif not own and "ruled out" in mention.cue and (mention.start == 0 or told.raw[mention.start - 2] in ",;"):
                if any(mention is other for clause in consults for other in clause.mentions):
                    title = clause_of(mention.passage.cut(mention.start, mention.end), (mention,), Setting("plan"))
                    self.threads.all.append(Thread([title], {mention.concept.id}, excluded=told))

    def _place_paragraphs(self) -> None:
        threads, pointers = self.threads.all, self.threads.pointers()
        goals = Thread([], heading=GOALS)
        for paragraph in filter(None, self._paragraphs):
            cast = [votes(clause, pointers) for clause in paragraph]
            overall: Counter[int] = Counter()
            for own in cast:
                overall.update(own)
            usual = max(overall, key=lambda place: (overall[place], -place), default=0)
            is_of_goals = False
            for clause, own in zip(paragraph, cast, strict=True):
                is_of_goals = clause.has("goals") or (is_of_goals and clause.has("change"))
                (goals if is_of_goals else threads[_place(clause, own, usual)]).clauses.append(clause)
        threads += [goals] if goals.clauses else []
        for thread in threads:
            thread.clauses.sort(key=lambda clause: (clause.setting.note, clause.parts[0].start))


def _place(clause: Clause, own: Counter[int], usual: int) -> int:
    """A clause goes with the problem that it names, else with its paragraph, else with the main problem."""
    best = max(own, key=lambda place: (own[place] // 10, place == usual, own[place], -place), default=0)
    names_it = own[best] >= 10 * AKIN
    if clause.setting.voice in ("consult", "report"):
        return best if names_it else usual
    return best if names_it or not own[0] else 0


def _is_set_apart(item: Item, block: Block) -> bool:
    """Whether a line with no bullet has left the problem above it: it follows an empty line, or ends the plan."""
    before = item.passage.origin.text[max(item.passage.start - 2, 0) : item.passage.start]
    return before == "\n\n" or (item is block.items[-1] and any(other.marker for other in block.items[-3:]))
