"""Shortens a course that the chart already tells, in the order and the words of its author."""

from collections.abc import Iterator
from itertools import pairwise

from dischargekit.clinical.chart import Chart, Item, Section, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.clauses import Clause, Setting, clause_of, joined, readable, weigh
from dischargekit.writers.grounded.course.doubts import exclusions, mark_doubts
from dischargekit.writers.grounded.course.prose import capitalised, line, sentence, subheading, tidy
from dischargekit.writers.grounded.course.rules import PATTERNS, kinds, system_of
from dischargekit.writers.grounded.course.titles import is_a_signature, title_in

SHORTEST_COURSE = 12  # words; "See above" tells nothing
PROSE_SENTENCE = 10  # words on average; ward notes are terser
LONGEST_SENTENCE = 1_200  # characters
LEAST_WORDS = 220  # however long the transitional issues are
LEANS_BACK = ("this", "these", "it", "however", "therefore", "thus", "that", "both", "they")


def _length(sections: list[Section]) -> int:
    return sum(section.passage.text.count(" ") for section in sections)


def _course(final: list[Section]) -> list[Section]:
    """The sections headed as a course, and those after one that only divide it."""
    course: list[Section] = []
    is_inside = False
    for section in final:
        is_divided = section.kind in kinds()["inside_a_course"] and any(title_in(item) for item in section.items[:3])
        is_inside = section.kind == "course" or (is_inside and (is_divided or not section.items))
        if is_inside or (section.within == "course" and section.kind not in kinds()["lists"]):
            course.append(section)
    return course


def told_course(chart: Chart) -> list[Section]:
    """The sections that tell the stay from start to end, if there are any."""
    final = [section for section in chart.sections if section.final]
    is_whole = any(s.kind == "course" and not PATTERNS.part_of_a_course.search(s.heading.text) for s in final)
    if is_whole and _length(course := _course(final)) >= SHORTEST_COURSE:
        inside = set(map(id, course))
        return [s for s in final if id(s) in inside or s.kind in kinds()["beside_a_course"]]
    story = [s for s in chart.of("present_illness", "other", "course", "assessment", "addendum", "consults") if s.items]
    is_by_problem = any(item.marker[:1] == "#" for section in story for item in section.items)
    kinds_in_turn = [section.kind for section in final if section.kind in ("results", "consults", "home_medicines")]
    is_pasted = ("consults", "home_medicines") in pairwise(kinds_in_turn) and "results" in kinds_in_turn
    is_pasted |= any(section.kind == "consults" and "___" in section.heading.text for section in story)
    count = sum(len(item.sentences) for section in story for item in section.items)
    if len(final) < len(chart.sections) or is_by_problem or is_pasted or _length(story) < PROSE_SENTENCE * count:
        return []
    is_a_case_report = not chart.of("discharge_medicines", "disposition", "instructions") and _length(story) > 0
    return [s for s in final if s.kind not in kinds()["no_story"] | kinds()["lists"]] if is_a_case_report else story


def _sentences(item: Item, setting: Setting) -> list[Clause]:
    """A full stop before a small letter, as in "Candida spp. were absent", ends no sentence."""
    runs: list[list[Sentence]] = []
    for found in readable(item):
        if runs and found.passage.text.partition(" ")[0].islower() and len(runs[-1]) < 3:
            runs[-1].append(found)
        else:
            runs.append([found])
    clauses = []
    for run in runs:
        start, last = run[0].passage.start - item.passage.start, run[-1].passage
        passage = item.passage.cut(start, last.start + len(last.text) - item.passage.start)
        clauses.append(clause_of(passage, [mention for found in run for mention in found.mentions], setting))
    return clauses


def _is_worth_telling(clause: Clause) -> bool:
    text = clause.raw
    if len(text) > LONGEST_SENTENCE or len(clause.words) < 2 or text.endswith(":") or is_a_signature(text):
        return False
    if text.isupper() and not clause.has_a_number and not clause.about("condition"):  # the name of the form
        return False
    if clause.has("grave", "excluded", "goals"):
        return True
    if clause.words[0] in ("will", "if") or (len(clause.words) < 7 and not clause.mentions and not clause.tags):
        return False
    is_news = clause.traits & {"condition", "procedure", "medicine", "response", "change", "done"}
    is_all_clear = "no_symptom" in clause.traits and clause.traits.isdisjoint(("symptom", "test", "device", "number"))
    is_a_referral = len(clause.words) < 7 and not {"consulted", "consultation"}.isdisjoint(clause.words)
    is_idle = clause.has("filler", "normal") or is_all_clear or is_a_referral
    return bool(is_news or not is_idle) and (not clause.is_a_dump or clause.has("response"))


class Retelling:
    def __init__(self, facts: Facts, sections: list[Section], told: set[str]) -> None:
        """`told` holds the sentences that the opening and the transitional issues take."""
        self._facts = facts
        self._clauses: list[Clause] = []
        self._titles: dict[Clause, Clause] = {}  # the heading that each clause stands under
        self._chronic: set[Clause] = set()
        self._is_chronic = False  # under "Chronic issues"
        has_course = any(section.kind == "course" for section in sections)
        for section in sections:
            if section.kind not in kinds()["told_elsewhere"] or section.passage.text.count(" ") > 25 or has_course:
                is_a_history = has_course and section.kind in ("present_illness", "results", "imaging")
                self._read(section, Setting("history" if is_a_history else "events"), told)
        mark_doubts(self._clauses, exclusions(facts))
        if self._clauses:
            self._clauses[-1].worth += 5  # how it ended

    def _read(self, section: Section, setting: Setting, told: set[str]) -> None:
        title: Clause | None = None
        is_housekeeping = was_bare = False
        if heading := section.heading.text.strip().lower():
            self._is_chronic = "chronic" in heading
        for item in section.items:
            clauses, text = _sentences(item, setting), item.passage.text
            if PATTERNS.no_title.match(text.strip(":= ")):
                self._is_chronic, title = "chronic" in text.lower(), None
                continue
            found = title_in(item) if clauses and section.kind != "present_illness" else None
            if found and (item.marker or ":" in text[: len(found[0].text) + 2]):
                is_housekeeping = bool(PATTERNS.housekeeping.match(found[0].text))
                named = clause_of(found[0], clauses[0].mentions, setting)
                title = joined([title, named]) if title and was_bare and len(title.parts) < 3 else named
                rest = clauses[0].parts[0].cut(found[1].start - clauses[0].parts[0].start)
                clauses[:1] = [clause_of(rest, clauses[0].mentions, setting)] if found[1].text else []
            was_bare = not clauses
            for place, clause in enumerate(clauses):
                sums_up = "___" in clause.raw and section.kind == "course" and PATTERNS.one_liner.match(clause.raw)
                is_said = clause.raw.rstrip(". ") in told or (told and not title and sums_up)
                if not is_said and (not is_housekeeping or clause.has("goals")) and _is_worth_telling(clause):
                    told.add(clause.raw.rstrip(". "))
                    clause.worth = weigh(clause) + 3 * bool(title and not place) - 4 * (setting.voice == "history")
                    self._clauses.append(clause)
                    self._titles |= {clause: title} if title else {}
                    self._chronic |= {clause} if title and self._is_chronic else set()

    def _choose(self, budget: int) -> set[Clause]:
        """What was ruled out, then the weightiest sentences, each with the one that it leans on."""
        before = {second: first for first, second in pairwise(self._clauses)}
        denials = {m.concept.id: c for c in self._clauses for m in c.about("condition") if m.status == "negated"}
        chosen = {denials[m.concept.id] for m in self._facts.ruled_out if m.concept.id in denials}
        budget -= sum(clause.length for clause in chosen)
        for clause in sorted(self._clauses, key=lambda clause: -clause.worth):
            needed = {clause, before[clause]} if clause.words[0] in LEANS_BACK and clause in before else {clause}

            length = sum(one.length for one in needed - chosen)
            if length <= budget and (clause.setting.voice != "history" or clause.worth > 0):
                chosen |= needed
                budget -= length
        return chosen

    def write(self, budget: int) -> Iterator[Statement]:
        chosen, title = self._choose(max(budget, LEAST_WORDS)), None
        if not self._titles and chosen:
            for problem in self._facts.diagnoses[:1]:
                if problem.listed and problem.passage.text.count(" ") < 25:
                    yield subheading(tidy(problem.passage.text).rstrip("."), (problem.passage.source(),))
        for clause in filter(chosen.__contains__, self._clauses):
            own, text = self._titles.get(clause), sentence(PATTERNS.citation.sub("", clause.text))
            if own and clause in self._chronic:
                yield line("chronic", f"{capitalised(own.text)}: {text}", (*own.sources, *clause.sources))
                continue
            if own and own is not title:
                title = own
                yield subheading(system_of(own.raw) or own.text, own.sources)
            yield line("problems", text, clause.sources)
