"""Reads the notes of a stay into threads, one for each problem."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Chart, Item, Passage, Sentence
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
from dischargekit.writers.grounded.course.rules import PATTERNS, system_of
from dischargekit.writers.grounded.course.sifting import (
    LONGEST_SENTENCE,
    from_a_plan,
    gist_of,
    is_a_cause,
    is_a_one_liner,
    is_a_step,
    is_an_event,
    is_of_the_hospital,
    telling,
)
from dischargekit.writers.grounded.course.threads import Thread, Threads
from dischargekit.writers.grounded.course.titles import cut_title, has_bullets, names_a_problem, title_in

QUALIFIER = re.compile(r"([a-z]{4,}) - ")  # what follows the title in "AKI, prerenal - fluids"
SHORTEST_COPY = 25  # characters; anything shorter may be said of two problems
LONGEST_LABEL = 7  # words of a title, to stand before a clause that would be unclear without it


class Gatherer:
    def __init__(self, chart: Chart) -> None:
        self.threads = Threads()
        self.later: list[Clause] = []  # plans for after the stay
        self.paragraphs: list[list[Clause]] = []  # what stands under no problem
        self._seen: set[tuple[int, str]] = set()  # text that is copied forward is read once
        self._by_system: dict[str, tuple[Thread, int]] = {}
        self._open: tuple[Thread, int] | None = None
        self._has_arrived = False
        for block in blocks(chart):
            self._read(block)

    def _is_new(self, text: str, thread: Thread | None = None) -> bool:
        key = (id(thread) if len(text) < SHORTEST_COPY else 0, text.lower())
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
            self.paragraphs += (list(self._findings(item, block)) for item in block.items)
        else:
            self._has_arrived = False
            is_marked = voice == "history" and any(PATTERNS.arrival.search(item.passage.text) for item in block.items)
            for item in block.items:
                if events := list(self._events(item, block, is_marked)):  # most lines have none
                    told = set(map(id, telling(item)))
                    self.paragraphs.append([clause for clause, sentence in events if id(sentence) in told])

    def _enter(self, title: Passage, rest: Passage, first: Sentence, setting: Setting, bare: Thread | None) -> Passage:
        """Move to the thread of this title. Under an organ system, that is the problem which it names first."""
        system = system_of(title.text)
        problem, _, after = cut_title(rest)
        if system and names_a_problem(problem, first):
            state = problem.text.rpartition(" ")[2]
            if PATTERNS.bare_state.match(state):  # "Septic shock resolved"
                problem, after = trim(problem.cut(0, -len(state))), rest.cut(len(problem.text) - len(state))
            title, rest = problem, after
        elif system in self._by_system:
            self._open = self._by_system[system]
            return rest
        self._open = self.threads.known(title.text) or self.threads.open(
            clause_of(title, first.mentions, setting), bare
        )
        if setting.voice == "plan":
            self._open[0].titles[self._open[1]].setting = setting
        self._by_system |= {system: self._open} if system else {}
        return rest

    def _read_plan(self, block: Block) -> None:
        bare: Thread | None = None
        is_housekeeping = False
        for index, item in enumerate(block.items):
            if not (sentences := telling(item)):
                continue
            sentences = gist_of(sentences) if block.setting.voice == "consult" else sentences
            passages = [without_label(sentence.passage) for sentence in sentences]
            titled = title_in(item, block.setting.voice == "plan" and has_bullets(block.items, index))
            is_still = is_housekeeping and bool(item.marker)
            is_housekeeping = bool(PATTERNS.housekeeping.match(titled[0].text)) if titled else is_still
            if is_housekeeping:
                self._open = None
            elif titled:
                passages[0] = self._enter(*titled, item.sentences[0], block.setting, bare)
            elif not item.marker and block.kind != "addendum" and self._open and _is_set_apart(index, block.items):
                self._open = None
            is_bare = titled and item.marker == "#" and len(passages) == 1 and not passages[0].text
            is_bare = is_bare and not PATTERNS.doubt.search(item.passage.text)
            bare = self._open[0] if is_bare and self._open else None
            clauses = [c for pair in zip(passages, sentences, strict=True) for c in self._plans(*pair, block)]
            if titled and self._open:
                for clause in clauses[:1]:
                    clause.worth = 2 * bool(clause.mentions or clause.tags or len(clause.words) > 2)
                if titled[0].text.count(" ") > 1 and self._is_new(titled[0].text):
                    clauses[:0] = _cause_in(titled[0], item.sentences[0], block.setting)
            if is_housekeeping:
                self.paragraphs.append([clause for clause in clauses if clause.has("goals")])
            elif self._open and not (item.marker or titled) and any(clause.has("goals") for clause in clauses):
                self.paragraphs.append(clauses)  # the code status, under the last problem
            elif self._open:
                self._open[0].clauses += clauses
            else:
                self.paragraphs.append(clauses)

    def _plans(self, passage: Passage, sentence: Sentence, block: Block) -> Iterator[Clause]:
        setting = block.setting
        thread, index = self._open or (None, 0)
        name = thread.titles[index].raw if thread and len(thread.titles[index].words) <= LONGEST_LABEL else ""
        if ":" in passage.text[:14] and PATTERNS.housekeeping.match(passage.text) and "DN" not in passage.text:
            return
        aside = QUALIFIER.match(passage.text)
        stretches = (
            [passage.cut(0, aside.end(1)), *split(passage.cut(aside.end()), ";")] if aside else split(passage, ";")
        )
        for stretch in stretches:
            if thread and PATTERNS.bare_state.match(stretch.text):
                thread.states[index] = clause_of(stretch, (), setting)
            elif self._is_new(stretch.text, thread):
                told, later = from_a_plan(stretch, sentence, setting)
                if later:
                    is_vague = not later.about("condition", "symptom", "medicine")
                    later.label = name if is_vague and later is not told else ""
                    self.later.append(later)
                if told:
                    is_a_state = index and len(told.words) < 3 and told.has("state", "response")
                    is_unclear = is_a_state or PATTERNS.bare_state.match(told.parts[0].text)
                    told.label = name if is_unclear else ""
                    is_advice = setting.voice == "consult" and block.kind == "plan" and not told.has("done", "excluded")
                    told.tags |= {"advice"} if is_advice else set()
                    yield told

    def _events(self, item: Item, block: Block, marks_arrival: bool) -> Iterator[tuple[Clause, Sentence]]:
        """A history is of the stay from where it says "in the ED", or else from the first thing done or measured."""
        setting, is_measured = block.setting, block.kind in ("exam", "results")
        for sentence in item.sentences:
            text = sentence.passage.text
            is_a_bare_measure = is_measured and not sentence.mentions and len(text) > 20
            is_the_title = sentence.passage.start < 3 and block.kind == "other" and len(item.sentences) == 1
            if is_a_bare_measure or is_the_title or len(text) >= LONGEST_SENTENCE or not self._is_new(text):
                continue
            clause = clause_of(without_label(sentence.passage), sentence.mentions, setting)
            if not clause.words or (block.kind == "procedures" and sentence is block.items[0].sentences[0]):
                continue
            if setting.voice == "history" and not self._has_arrived:
                is_in_hospital = bool(PATTERNS.arrival.search(text)) if marks_arrival else is_of_the_hospital(clause)
                self._has_arrived = is_in_hospital and "ago" not in clause.words and not is_a_one_liner(text)
            if setting.voice == "history" and not self._has_arrived:
                is_told = is_a_cause(clause) or clause.has("goals")
            elif is_a_step(item, block) and not clause.has("grave"):
                is_told = False
            else:
                is_told = is_an_event(clause, block) or (
                    setting.voice == "operation" and text[:9].lower() == "findings:"
                )
            if is_told and not is_a_one_liner(text):
                yield clause, sentence

    def _findings(self, item: Item, block: Block) -> Iterator[Clause]:
        """A report's impression, or all of a short one that was pasted into a summary."""
        if block.kind not in ("imaging", "assessment", "results") and not item.passage.text.lower().startswith("concl"):
            return
        for sentence in telling(item) if item.passage.start > 2 else ():  # the first line is its title
            clause = clause_of(without_label(sentence.passage), sentence.mentions, block.setting)
            if "recommend" in clause.raw.lower() or "advised" in clause.words:
                self.later += [clause] if clause.is_for_later else []
            elif clause.words and not (clause.has("future") or clause.is_an_order or is_a_dump(clause.raw)):
                is_named = clause.raw.lower().startswith(block.study.lower())
                clause.label = "" if is_named else block.study
                is_first = item is block.items[0] and sentence is item.sentences[0] and not clause.has("normal")
                clause.worth = 3 * ("incidental" in clause.words) + 1.5 * is_first
                yield clause


def _is_set_apart(index: int, items: list[Item]) -> bool:
    """Whether a line with no bullet has left the problem above it."""
    passage, above = items[index].passage, items[index - 1]
    follows_a_gap = passage.origin.text[max(passage.start - 2, 0) : passage.start] == "\n\n"
    ends_the_plan = index >= len(items) - 2 and bool(above.marker) and len(above.passage.text.split()) > 4
    return follows_a_gap or ends_the_plan or above.marker == "-"


def _cause_in(title: Passage, first: Sentence, setting: Setting) -> list[Clause]:
    """ "AKI due to vomiting" says more than the discharge diagnosis that will take its place as the title."""
    clause = clause_of(title, first.mentions, setting)
    if clause.has("cause", "done") or ("___" in title.text and PATTERNS.blanked_cause.search(title.text)):
        clause.tags |= {"title"} if clause.has("done") else {"cause", "title"}
        return [clause]
    return []
