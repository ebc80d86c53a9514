"""Lays out one problem: its title, then work-up, treatment and response in time order, then its last state."""

import re
from collections.abc import Iterator

from dischargekit.clinical.entries import FINDINGS
from dischargekit.draft import Part, Statement
from dischargekit.writers.grounded.course.clauses import Clause, clause_of
from dischargekit.writers.grounded.course.prose import (
    Told,
    capitalised,
    in_lower_case,
    line,
    sentence,
    subheading,
    uncapitalised,
)
from dischargekit.writers.grounded.course.rules import PATTERNS
from dischargekit.writers.grounded.course.sentences import run_together
from dischargekit.writers.grounded.course.threads import Thread, are_akin, is_part_of

WITH = re.compile(r" (?:w/|with|c/b) ")
SHORTEST_LINE = 9  # words
FEW_CLAUSES = 3  # are told in one line


def _titles(thread: Thread) -> list[Clause]:
    """The discharge diagnoses have the last word on what a problem is called."""
    is_shared = len(thread.titles) > 1 or not thread.diagnoses
    others = [t for t in thread.titles if is_shared and not any(is_part_of(t, d) for d in thread.diagnoses)]
    return thread.diagnoses + others


def _state(thread: Thread, name: Clause) -> Clause | None:
    """ "Resolved" holds once it is said; "improving" only if it is the last word."""
    for index, state in thread.states.items():
        own = thread.titles[index]
        is_own = own is name or len(thread.titles) == len(_titles(thread)) == 1 or is_part_of(own, name)
        is_whole = len(name.problems) < 2 or len(thread.titles) == 1
        if is_own and is_whole and (state.setting.is_latest or state.has("response")) and not state.has("excluded"):
            return None if name.has("response", "state") else state
    return None


def _severity(thread: Thread) -> Clause | None:
    """What the team's last title adds to the diagnosis, as in "pneumonia w/ respiratory failure"."""
    if len(thread.titles) != 1 or len(thread.diagnoses) != 1 or len(thread.diagnoses[0].problems) != 1:
        return None
    own = thread.titles[0]
    if not (link := WITH.search(own.raw)) or WITH.search(thread.diagnoses[0].raw) or not own.setting.is_latest:
        return None
    rest = clause_of(own.parts[0].cut(link.end()), own.mentions, own.setting)
    named = rest.about("condition")
    is_news = all(m.affirmed and not are_akin(m.concept.id, thread.diagnoses[0].problems[0]) for m in named)
    return rest if named and is_news else None


def title(thread: Thread) -> Told:
    titles = _titles(thread)
    used = [*titles]
    if thread.excluded:
        text = f"Suspected {uncapitalised(PATTERNS.doubt.sub('', titles[0].text))}, ruled out"
        return text, [source for clause in (titles[0], thread.excluded) for source in clause.sources]
    names = []
    for name in titles:
        severity, state = _severity(thread), _state(thread, name)
        text = name.text + (f" with {severity.text}" if severity else "") + (f", {state.raw.lower()}" if state else "")
        text = PATTERNS.ending.sub(r" (\1)" if len(titles) > 1 else r", \1", text)
        text = PATTERNS.coding.sub("", text)
        text = in_lower_case(text) if name.raw.isupper() and name.raw.count(" ") > 1 else text
        names.append(re.sub(r"^\? ?", "possible ", text))
        used += filter(None, (severity, state))
    if thread.diagnoses and thread.titles[0].words[:1] == ["new"] and "new" not in names[0].lower():
        names[0], used = f"New {uncapitalised(names[0])}", [*used, thread.titles[0]]
    return thread.heading or "; ".join(dict.fromkeys(names)), [source for clause in used for source in clause.sources]


def is_chronic(thread: Thread) -> bool:
    """A standing condition that the stay did not turn on."""
    if thread.rank == 0 or thread.excluded or thread.heading:
        return False
    conditions = [mention for clause in _titles(thread) for mention in clause.about(*FINDINGS)]
    is_standing = bool(conditions) and all("chronic" in mention.concept.flags for mention in conditions)
    is_eventful = any(clause.has("grave") or clause.setting.voice == "report" for clause in thread.clauses)
    is_acute = any(PATTERNS.acute.search(name.raw) for name in thread.titles + thread.diagnoses)
    return is_standing and not is_eventful and not is_acute


def _stages(thread: Thread, clauses: list[Clause], trends: list[Told]) -> list[Told]:
    """Work-up, treatment and response, and the last state."""
    work_up, treatment, last = list[Clause](), list[Clause](), list[Clause]()
    for clause in clauses:
        setting, role = clause.setting, clause.role
        is_last = setting.is_latest and (setting.is_last_day or setting.note == clauses[-1].setting.note)
        is_a_result = role in ("finding", "verdict") and clause.traits.isdisjoint(("operation", "change", "done"))
        is_first = role in ("cause", "factors") or (setting.voice == "report" and not clause.has("done"))
        if is_last and (role in ("state", "response") or clause.has("score")):
            last.append(clause)
        else:
            (work_up if is_first or (is_a_result and not (thread.rank and treatment)) else treatment).append(clause)
    told = [run_together(work_up), _as_one([run_together(treatment), *trends]), run_together(last, "; ")]
    if last and len(clauses) > FEW_CLAUSES:
        setting = last[0].setting
        when = "At discharge" if setting.is_last_day else f"On {setting.day}" if setting.day else "Latest"
        told[2] = f"{when}: {uncapitalised(told[2][0])}", told[2][1]
    return [stage for stage in told if stage[0]]


def _as_one(stages: list[Told]) -> Told:
    return " ".join(text for text, _ in stages if text), [source for _, found in stages for source in found]


def under_a_title(thread: Thread, clauses: list[Clause], trends: list[Told]) -> Iterator[Statement]:
    if thread.titles or thread.heading:
        yield subheading(*title(thread))
    stages = _stages(thread, clauses, trends)
    if len(stages) > 1 and stages[0][0].count(" ") < SHORTEST_LINE:
        stages[:2] = [_as_one(stages[:2])]
    for text, sources in stages if len(clauses) > FEW_CLAUSES else [_as_one(stages)]:
        yield line("problems", text, sources)


def in_a_line(part: Part, thread: Thread, clauses: list[Clause], trends: list[Told]) -> Statement:
    """A lesser or a chronic problem."""
    (name, sources), (text, more) = title(thread), _as_one(_stages(thread, clauses, trends))
    if text.lower().startswith((f"{name.lower()}, ", f"{name.lower()} due to ")):  # the title is not said twice
        text = capitalised(text[len(name) :].lstrip(", "))
    if "incidental" in name.lower():
        text = capitalised(re.sub(r"(?i)\bincidental ", "", text))
    return line(part, sentence(f"{name}: {text}"), (*sources, *more))
