"""Writes the course of a stay that nobody has summed up yet, problem by problem."""

import re
from collections.abc import Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.record import Source
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause
from dischargekit.writers.grounded.course.prose import capitalised, dated, in_the_past, line, sentence, subheading
from dischargekit.writers.grounded.course.rules import wording
from dischargekit.writers.grounded.course.threads import Thread
from dischargekit.writers.grounded.course.trends import trend

DOUBT = re.compile(
    r"(?i)^(?:possible|suspected|probable|presumed|r/o|rule out|c/f|concern for|\?)\s*|,? ?\(?ruled out\)?"
)
ACUTE = re.compile(r"(?i)\b(?:acute|new|newly|exacerbation|flare|decompensated|uncontrolled|RVR|crisis)\b")
HAS_A_DATE = re.compile(r"\d/\d|\bPOD|\bHD ?\d")
FEW_CLAUSES = 3  # are told in one line, without labels
LEAST_WORTH = 1.5
Told = tuple[str, list[Source]]


def _titles(thread: Thread) -> list[Clause]:
    """The discharge diagnoses have the last word on what a problem is called."""
    named = {mention.concept.id for diagnosis in thread.diagnoses for mention in diagnosis.mentions}
    others = [title for title in thread.titles if not any(m.concept.id in named for m in title.mentions)]
    return thread.diagnoses + (others if len(thread.titles) > 1 or not thread.diagnoses else [])


def title(thread: Thread) -> Told:
    titles = _titles(thread)
    text = thread.system or "; ".join(dict.fromkeys(clause.text for clause in titles))
    sources = [source for clause in titles for source in clause.sources]
    if thread.excluded:
        return f"Suspected {DOUBT.sub('', text)}, ruled out", [*sources, *thread.excluded.sources]
    return text, sources


def is_chronic(thread: Thread) -> bool:
    """A standing condition that the stay did not turn on."""
    if thread.rank == 0 or thread.excluded or thread.system or any(ACUTE.search(t.raw) for t in thread.titles):
        return False
    conditions = [mention for clause in _titles(thread) for mention in clause.about("condition", "symptom")]
    is_standing = bool(conditions) and all("chronic" in m.concept.flags or m.historical for m in conditions)
    return is_standing and not any(clause.has("grave") for clause in thread.clauses)


def _is_an_order(clause: Clause) -> bool:
    return clause.words[0] in wording().past or (bool(clause.about(*TREATMENTS)) and not clause.has("done", "state"))


def _stage(clause: Clause, last_day: str) -> str:
    setting = clause.setting
    is_a_finding = clause.has("excluded", "cause", "result", "measure") and clause.words[0] not in wording().past
    if setting.voice == "report" and not clause.has("done"):
        return "Work-up"
    if setting.voice == "consult" and _is_an_order(clause) and not is_a_finding and not clause.has("response"):
        return f"{setting.author} advised"
    if setting.is_latest and not (is_a_finding and not clause.has("response")) and not clause.has("done"):
        return "At discharge" if setting.day == last_day else f"On {setting.day}"
    if clause.about(*TREATMENTS) and (
        clause.has("done", "change") or not (is_a_finding or clause.has("response", "state"))
    ):
        return "Treatment"
    return "Course" if clause.has("response", "state", "grave") and not is_a_finding else "Work-up"


def worded(clause: Clause, with_day: bool = True) -> str:
    setting, text = clause.setting, clause.text
    if setting.voice == "plan":
        text = in_the_past(text)
    text = dated(text, setting.day if with_day else "")
    is_a_turn = setting.voice == "plan" and setting.note > 0 and clause.has("change", "grave", "state")
    if (
        with_day
        and setting.day
        and (is_a_turn or setting.voice == "operation")
        and not HAS_A_DATE.search(text)
        and setting.day not in text
    ):
        return f"{text} ({setting.day})"
    return text


def _run_together(clauses: list[Clause], with_day: bool = True) -> Told:
    texts, label = [], ""
    for clause in clauses:
        text = worded(clause, with_day)
        if label and clause.label == label:  # a report is named once
            text = text.partition(": ")[2]
        texts.append(sentence(text))
        label = clause.label
    return " ".join(texts), [source for clause in clauses for source in clause.sources]


def _active(thread: Thread, clauses: list[Clause], trends: list[Told], last_day: str) -> Iterator[Statement]:
    if thread.titles:
        yield subheading(*title(thread))
    stages: dict[str, list[Clause]] = {"Work-up": [], "Treatment": [], "Course": []}
    for clause in clauses:
        stages.setdefault(_stage(clause, last_day), []).append(clause)
    if len(clauses) <= FEW_CLAUSES and not any(stage.endswith("advised") for stage in stages):
        stages = {"": clauses}
    for stage in sorted(stages, key=lambda stage: stage.startswith(("At ", "On "))):
        told = [_run_together(stages[stage], not stage.startswith(("At ", "On ")))] if stages[stage] else []
        told += trends if stage in ("", "Course") else []
        if told:
            text = " ".join(text for text, _ in told)
            yield line("problems", f"{stage}: {text}" if stage else text, (s for _, sources in told for s in sources))


def _chronic(thread: Thread, clauses: list[Clause]) -> Statement:
    name, sources = title(thread)
    text, more = _run_together(clauses)
    return line("chronic", f"{capitalised(name)}: {text}", (*sources, *more))


def choose(threads: list[Thread], later: list[Clause], budget: int) -> set[Clause]:
    """The best clause of each problem, then the weightiest of the rest while words remain."""
    firsts = [max(t.clauses, key=lambda clause: clause.worth) for t in threads if t.clauses and not is_chronic(t)]
    rest = [clause for thread in threads for clause in thread.clauses if clause.worth >= LEAST_WORTH] + later
    chosen: set[Clause] = set()
    for clause in (*firsts, *sorted(rest, key=lambda clause: -clause.worth)):
        length = clause.raw.count(" ") + 2 + len(clause.label.split())
        if clause not in chosen and (length <= budget or clause in firsts):
            chosen.add(clause)
            budget -= length
    return chosen


def trends_of(threads: list[Thread], facts: Facts) -> dict[Thread, list[Told]]:
    owners: dict[str, Thread] = {}
    for thread in threads:
        if not thread.excluded and not is_chronic(thread):
            owners = {name: thread for topic in thread.topics for name in topic.trends} | owners
    found: dict[Thread, list[Told]] = {}
    for name, thread in owners.items():
        if told := trend(facts.chart, name):
            found.setdefault(thread, []).append(told)
    return found


def write_problems(
    threads: list[Thread], chosen: set[Clause], trends: dict[Thread, list[Told]], last_day: str
) -> Iterator[Statement]:
    for thread in threads:
        clauses = [clause for clause in thread.clauses if clause in chosen]
        if is_chronic(thread):
            yield from [_chronic(thread, clauses)] if clauses else []
        elif clauses or thread in trends or thread.rank == 0 or thread.excluded:
            yield from _active(thread, clauses, trends.get(thread, []), last_day)
