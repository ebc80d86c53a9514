"""Shortens a course that the chart already tells, in the order and the words of its author."""

from collections.abc import Iterator

from dischargekit.clinical.chart import Chart, Section, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.clauses import Clause, Setting, clause_of, weigh, whole
from dischargekit.writers.grounded.course.gathering import SIGNATURE, is_a_dump
from dischargekit.writers.grounded.course.prose import line, sentence, subheading, tidy
from dischargekit.writers.grounded.course.threads import HOUSEKEEPING, system_of, title_in

SHORTEST_COURSE = 12  # words; "See above" tells nothing
PROSE_SENTENCE = 10  # words on average; ward notes are terser
LONGEST_SENTENCE = 1_200  # characters
LEANS_BACK = ("this", "these", "it", "however", "therefore", "thus", "there", "that", "both", "they")
LEAST_WORDS = 220


def _length(sections: list[Section]) -> int:
    return sum(len(section.passage.text.split()) for section in sections)


def told_course(chart: Chart) -> list[Section]:
    """The sections that tell the stay from start to end, if there are any."""
    final = [section for section in chart.sections if section.final]
    if _length([section for section in final if section.kind == "course"]) >= SHORTEST_COURSE:
        return [
            s
            for s in final
            if s.kind in ("present_illness", "course", "addendum") or (s.within == "course" and s.kind == "results")
        ]
    story = [s for s in chart.of("present_illness", "other", "course", "assessment", "addendum", "consults") if s.items]
    if len(final) < len(chart.sections) or any(item.marker[:1] == "#" for section in story for item in section.items):
        return []
    count = sum(len(item.sentences) for section in story for item in section.items)
    return story if _length(story) >= PROSE_SENTENCE * count else []


def _is_worth_telling(clause: Clause) -> bool:
    text = clause.raw
    if (
        len(text) > LONGEST_SENTENCE
        or len(clause.words) < 2
        or text.endswith(":")
        or (len(text) < 90 and SIGNATURE.search(text))
    ):
        return False
    if clause.has("grave", "excluded"):
        return True
    has_news = any(m.status != "negated" for m in clause.about("condition", "procedure", "medicine"))
    if clause.has("filler", "normal") and not has_news and not clause.has("response", "change", "done"):
        return False
    return not is_a_dump(text) or clause.has("response")


class Retelling:
    def __init__(self, facts: Facts, sections: list[Section], introduction: Sentence | None, elsewhere: list[Clause]):
        self.facts = facts
        self.clauses: list[Clause] = []
        self.titles: dict[Clause, Clause] = {}  # the heading that each clause stands under
        has_course = any(section.kind == "course" for section in sections)
        told = {clause.raw for clause in elsewhere} | ({introduction.passage.text} if introduction else set())
        for section in sections:
            setting = Setting("history" if has_course and section.kind == "present_illness" else "events")
            title = None
            for item in section.items:
                clauses = [whole(found, setting) for found in item.sentences]
                if section.kind in ("course", "assessment") and (found := title_in(item)):
                    if item.marker or ":" in item.sentences[0].passage.text[: len(found[0].text) + 2]:
                        if HOUSEKEEPING.match(found[0].text) and not found[1].text:
                            title = None
                            continue
                        title = clause_of(found[0], clauses[0].mentions, setting)
                        clauses[0] = clause_of(found[1], clauses[0].mentions, setting)
                for place, clause in enumerate(clauses):
                    if clause.raw not in told and _is_worth_telling(clause):
                        told.add(clause.raw)
                        clause.worth = (
                            weigh(clause) + (3 if title and not place else 0) - 4 * (setting.voice == "history")
                        )
                        self.clauses.append(clause)
                        self.titles |= {clause: title} if title else {}
        if self.clauses:
            self.clauses[-1].worth += 5  # how it ended

    def _choose(self, budget: int) -> set[Clause]:
        chosen: set[Clause] = set()
        before = dict(zip(self.clauses[1:], self.clauses, strict=False))
        for clause in sorted(self.clauses, key=lambda clause: -clause.worth):
            needed = {clause, before[clause]} if clause.words[0] in LEANS_BACK and clause in before else {clause}
            length = sum(len(one.raw.split()) for one in needed - chosen)
            if length <= budget and (clause.setting.voice != "history" or clause.worth > 0):
                chosen |= needed
                budget -= length
        return chosen

    def write(self, budget: int) -> Iterator[Statement]:
        chosen, title = self._choose(max(budget, LEAST_WORDS)), None
        main = [problem.passage for problem in self.facts.diagnoses[:1] if problem.listed]
        clauses = [clause for clause in self.clauses if clause in chosen]
        if main and not self.titles:
            yield subheading(tidy(main[0].text).rstrip("."), (main[0].source(),))
        for clause in clauses:
            if (own := self.titles.get(clause)) and own is not title:
                title = own
                yield subheading(system_of(own.raw) or own.text, own.sources)
            yield line("problems", sentence(clause.text), clause.sources)
