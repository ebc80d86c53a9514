"""Reads the notes of a stay into threads, one for each problem."""

import re
from collections.abc import Iterator

from msgspec import structs

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.clinical.entries import FINDINGS
from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.blocks import LONGEST_STUDY_NAME, Block, blocks, study_in
from dischargekit.writers.grounded.course.clauses import (
    Clause,
    Setting,
    clause_of,
    in_phrases,
    readable,
    split,
    trim,
    without_label,
)
from dischargekit.writers.grounded.course.roles import from_a_plan, from_a_story, is_a_remark
from dischargekit.writers.grounded.course.rules import PATTERNS, system_of
from dischargekit.writers.grounded.course.threads import Thread, Threads
from dischargekit.writers.grounded.course.titles import (
    cut_title,
    has_bullets,
    is_a_signature,
    names_a_problem,
    title_in,
)

QUALIFIER = re.compile(r"([a-z]{4,}|likely [^-]{3,30}) - ")  # what follows the title in "AKI, prerenal - fluids"
OF_THE_HOSPITAL = {"imaging", "major", "culture", "measure"}
SIGNS = ("symptom", "site", "condition")  # all that an examination names
WHY = ("admission_diagnoses", "chief_complaint", "present_illness")
TO_THE_PATIENT = ("activity", "diet", "care", "warning", "emergency")
SHORTEST_COPY = 25  # characters; anything shorter may be said of two problems
LONGEST_SENTENCE = 600  # characters
LONGEST_LABEL = 7  # words of a title, to stand before a plan that would be unclear without it


def _telling(item: Item) -> list[Sentence]:
    """Its sentences, unless it is a signature, a row of a table or the like."""
    text = item.passage.text
    is_a_row = PATTERNS.order_row.match(text) or (("   " in text or "|" in text) and PATTERNS.table_row.search(text))
    is_a_title = text.isupper() and not item.marker and text[-1].isdigit()  # "FAMILY MEETING 2/21"
    if is_a_row or is_a_title or is_a_signature(text) or (":" in text[:40] and PATTERNS.about_the_note.match(text)):
        return []
    return [sentence for sentence in readable(item) if len(sentence.passage.text) < LONGEST_SENTENCE]


def _is_set_apart(index: int, items: list[Item]) -> bool:
    """Whether a line with no bullet has left the problem above it."""
    passage, above = items[index].passage, items[index - 1]
    follows_a_gap = passage.origin.text[max(passage.start - 2, 0) : passage.start] == "\n\n"
    ends_the_plan = index >= len(items) - 2 and bool(above.marker) and len(above.passage.text.split()) > 4
    return follows_a_gap or ends_the_plan or above.marker.startswith("-")


def _is_a_finding(clause: Clause) -> bool:
    """Not a date, an old operation or a next step."""
    is_news = any(map(str.isalpha, clause.words)) and clause.words[:2] != ["status", "post"]
    return is_news and not (clause.has("future", "routine", "untold") or clause.is_an_order)


class Gatherer:
    def __init__(self, facts: Facts) -> None:
        self.threads = Threads()
        self.later: list[Clause] = []  # plans for after the stay
        self.paragraphs: list[list[Clause]] = []  # what stands under no problem
        self._seen: set[tuple[int, str]] = set()  # text that is copied forward is read once
        self._directed = {d.passage.text for d in facts.directives if d.kind in TO_THE_PATIENT}
        self._directed |= {m.evidence[0].quote for m in facts.medicines.medicines if m.taken and m.evidence}
        self._copies: dict[str, tuple[Thread, int] | None] = {}  # the problem that is open after an entry
        self._open: tuple[Thread, int] | None = None
        for block in blocks(facts.chart):
            self._open = None
            if block.setting.voice in ("plan", "consult"):
                self._read_plan(block)
            elif block.setting.voice == "report":
                self.paragraphs += ([clause] for clause in self._findings(block))
            else:
                self._read_events(block)

    def _is_new(self, text: str, thread: Thread | None = None) -> bool:
        key = (id(thread) if len(text) < SHORTEST_COPY else 0, text.lower())
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _enter(self, title: Passage, rest: Passage, first: Sentence, setting: Setting, bare: Thread | None) -> Passage:
        """Move to the thread of this title. Under an organ system, that is the problem which it names first."""
        system = system_of(title.text)
        problem, _, after = cut_title(rest) if system else (rest, "", rest)
        if system and names_a_problem(problem, first):
            title, rest = problem, after
        ending = PATTERNS.ending.search(title.text)  # "AKI resolved", "Dissection ruled out by CTA"
        name = trim(title.cut(0, ending.start())) if ending else title
        if (whole := clause_of(name, first.mentions, setting)).has("routine") and (named := whole.about(*FINDINGS)):
            name = first.passage.cut(name.start - first.passage.start, named[0].end)  # "Cyst reviewed with patient"
            whole = clause_of(name, first.mentions, setting)
        self._open = thread, index = self.threads.open(whole, bare)
        if ending and len(whole.problems) < 2:  # else it may be of the last alone
            thread.states[index] = clause_of(title.cut(*ending.span(1)), (), setting)
        if setting.voice == "plan":
            thread.titles[index].setting = setting
        if (whole.has("cause") or ("___" in name.text and "due to" in whole.text)) and self._is_new(name.text):
            thread.clauses.append(structs.replace(whole, role="cause"))  # "AKI due to vomiting" says more than "AKI"
        return rest

    def _read_plan(self, block: Block) -> None:
        bare: Thread | None = None
        above = None  # the problem that a bullet on another one has interrupted
        is_housekeeping = False
        for index, item in enumerate(block.items):
            if (text := item.passage.text) in self._copies and not block.setting.is_latest:
                self._open, bare = self._copies[text] if item.marker != "-" else self._open, None
                continue
            if not (sentences := _telling(item)) or (item.passage.start < 3 and block.kind == "other"):  # its title
                continue
            self._open, above = above or self._open, None
            passages = [without_label(sentence.passage) for sentence in sentences]
            titled = title_in(item, block.setting.voice == "plan" and has_bullets(block.items, index))
            is_still = (is_housekeeping and bool(item.marker)) or bool(PATTERNS.plan_if.match(item.passage.text))
            is_housekeeping = bool(PATTERNS.housekeeping.match(titled[0].text)) if titled else is_still
            if is_housekeeping:
                self._open = None
            elif titled:
                above = self._open if item.marker.startswith("-") else None
                passages[0] = self._enter(*titled, item.sentences[0], block.setting, bare)
            elif not item.marker and self._open and _is_set_apart(index, block.items):
                self._open = None
            is_bare = titled and item.marker == "#" and len(passages) == 1 and not passages[0].text
            bare = self._open[0] if is_bare and self._open and not PATTERNS.doubt.search(item.passage.text) else None
            self._copies |= (
                {text: self._open} if self._open and not bare and (titled or len(text) > SHORTEST_COPY) else {}
            )
            clauses: list[Clause] = []
            for passage, sentence in zip(passages, sentences, strict=True):
                for clause in self._plans(passage, sentence, block.setting, bool(titled) and passage is passages[0]):
                    leans_back = clauses and clause.role == "treatment" and not clause.mentions and "to" in clause.words
                    clauses.append(in_phrases(clauses.pop().phrases + clause.phrases) if leans_back else clause)
            if self._open:
                self._open[0].clauses += [clause for clause in clauses if clause.role != "goals"]
            self.paragraphs.append([c for c in clauses if c.role == "goals" or not (self._open or is_housekeeping)])

    def _plans(self, passage: Passage, sentence: Sentence, setting: Setting, is_first: bool) -> Iterator[Clause]:
        thread, index = self._open or (None, 0)
        if ":" in passage.text[:14] and PATTERNS.housekeeping.match(passage.text) and "DN" not in passage.text:
            return
        aside = QUALIFIER.match(passage.text)
        stretches = [passage.cut(0, aside.end(1))] if aside else []
        for stretch in stretches + split(passage.cut(aside.end()) if aside else passage, ";"):
            if (state := PATTERNS.bare_state.match(stretch.text)) and thread:
                thread.states[index] = clause_of(stretch.cut(*state.span(1)), (), setting)
                stretch = trim(stretch.cut(state.end()))
            if not stretch.text or not self._is_new(stretch.text, thread):
                continue
            phrases, later = from_a_plan(stretch, sentence, setting)
            if later:
                is_vague = not later.about(*FINDINGS, "medicine", "medicine_class")
                if thread and is_vague and not thread.heading and len(thread.titles[index].words) <= LONGEST_LABEL:
                    later = structs.replace(later, label=thread.titles[index].raw)
                self.later.append(later)
            phrases = [] if sentence.passage.text in self._directed else phrases  # "Quit smoking" has not happened
            for phrase in phrases if thread else ():
                phrase.is_under_a_title = True  # so it bears on the problem, even in words that no lexicon knows
                phrase.tags |= {"follows_title"} if is_first and phrase.role == "cause" else set()
                if phrase.role in ("", "note") and is_a_remark(phrase, is_first and not (thread and thread.heading)):
                    phrase.role, phrase.worth = "cause" if state and state[1] == "ruled out" else "note", 2
            if phrases := [p for p in phrases if p.role and (p.raw == stretch.text or self._is_new(p.raw, thread))]:
                yield in_phrases(phrases)

    def _read_events(self, block: Block) -> None:
        """A history is of the stay from where it says "in the ED", or else from the first thing done or measured."""
        setting, is_measured = block.setting, block.kind in ("exam", "results")
        has_arrived = setting.voice != "history"
        is_a_field = block.kind == "procedures" or (setting.voice == "operation" and block.kind in WHY)
        is_marked = not has_arrived and any(PATTERNS.arrival.search(item.passage.text) for item in block.items)
        for item in block.items:
            clauses = []
            is_the_title = item.passage.start < 3 and block.kind == "other" and len(item.sentences) == 1
            is_a_step = setting.voice == "operation" and PATTERNS.steps.match(item.passage.text)
            for sentence in () if is_the_title or is_a_step else item.sentences:
                text = sentence.passage.text
                is_a_sign = is_measured and len(text) > 22 and all(m.concept.kind in SIGNS for m in sentence.mentions)
                if is_a_sign or not self._is_new(text):
                    continue
                clause = clause_of(without_label(sentence.passage), sentence.mentions, setting)
                if not clause.words or (is_a_field and sentence is block.items[0].sentences[0]):
                    continue
                if not has_arrived and "ago" not in clause.words and not PATTERNS.one_liner.match(text):
                    has_arrived = bool(PATTERNS.arrival.search(text) if is_marked else clause.traits & OF_THE_HOSPITAL)
                clause.role = "finding" if setting.voice == "operation" and text[:9].lower() == "findings:" else ""
                phrases = [clause] if clause.role else from_a_story(clause, has_arrived, is_measured)
                if phrases and not PATTERNS.one_liner.match(text):
                    clauses.append((clause := in_phrases(phrases), sentence))
                    if block.study and "first_test" not in clause.traits:
                        clause.label, clause.studies = block.study, block.studies
            if clauses:  # most lines have none
                told = set(map(id, _telling(item)))
                self.paragraphs.append([clause for clause, sentence in clauses if id(sentence) in told])

    def _findings(self, block: Block) -> Iterator[Clause]:
        """A report's impression, or all of one that has none."""
        items = [item for item in block.items if item.passage.start > 2]  # the first line is its title
        summary = next((i for i, item in enumerate(items) if PATTERNS.conclusion.match(item.passage.text)), None)
        if summary is None and block.kind not in ("imaging", "assessment", "results"):
            return
        is_first = True
        for sentence in (sentence for item in items[summary:] for sentence in _telling(item)):
            passage = without_label(sentence.passage)
            header, colon, _ = passage.text[:LONGEST_STUDY_NAME].partition(":")
            if colon and any(header.startswith(m.text) for m in sentence.mentions[:1] if m.concept.kind == "test"):
                block = Block(block.kind, block.setting, block.items, study_in(header))  # a second study in the report
                passage, is_first = trim(passage.cut(len(header))), True
            for stretch in split(passage, ";"):
                clause = clause_of(stretch, sentence.mentions, block.setting)
                if clause.is_for_later or PATTERNS.recommendation.search(clause.raw):
                    self.later += [clause] if clause.is_for_later else []
                elif _is_a_finding(clause):
                    clause.label = "" if clause.raw.lower().startswith(block.study.lower()) else block.study
                    clause.role, clause.studies = "finding", block.studies
                    clause.worth, is_first = 1.5 * (is_first or clause.has("done")), False
                    yield clause
