"""Finds the title of a problem in an entry of a plan, or in a list of diagnoses."""

import re

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.clinical.entries import FINDINGS
from dischargekit.clinical.facts import Facts, Problem
from dischargekit.writers.grounded.course.clauses import Clause, Setting, clause_of, split, trim, within
from dischargekit.writers.grounded.course.rules import PATTERNS, system_of, wording

TITLE_END = re.compile(r"\(|\)|:(?!\d)| [-–—]+ | -(?=[A-Za-z])|[–—]|[,;] | -$")
BULLETS = ("-", "*", "•", "–", "[", ">")
SUBJECTS = ("the", "this", "he", "she", "patient", "pt", "no", "rule", "if", "will", "would")
MOST_DIAGNOSES = 40
LONGEST_TITLE = 12  # words


def cut_title(passage: Passage) -> tuple[Passage, str, Passage]:
    """Up to the first colon, dash or comma outside brackets; that mark; and the rest."""
    depth = 0
    for mark in TITLE_END.finditer(passage.text, 0, 200):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if depth <= 0 and mark[0] not in "()":
            return trim(passage.cut(0, mark.start())), mark[0].strip(), trim(passage.cut(mark.end()))
    return trim(passage), "", passage.cut(0, 0)


def names_a_problem(title: Passage, sentence: Sentence) -> bool:
    words, named = title.text.lower().split(), within(title, sentence.mentions)
    if not words or len(words) > LONGEST_TITLE or words[0] in wording().past or words[0] in SUBJECTS:
        return False
    if not named or words[0][0].isdigit() or named[0].concept.kind in ("medicine", "medicine_class", "test"):
        return False
    return any(mention.concept.kind in FINDINGS and mention.status != "negated" for mention in named)


def is_a_signature(text: str) -> bool:
    return len(text) < 90 and text.count(" ") < 10 and not text.islower() and bool(PATTERNS.signature.search(text))


def is_a_bullet(item: Item) -> bool:
    return (item.marker or item.passage.text).startswith(BULLETS)


def has_bullets(items: list[Item], index: int) -> bool:
    return index + 1 < len(items) and is_a_bullet(items[index + 1])


def title_in(item: Item, heads_a_list: bool = False) -> tuple[Passage, Passage] | None:
    """The problem that an entry of a plan opens with, and the rest of its first sentence."""
    if not item.sentences:
        return None
    first = item.sentences[0]
    if item.marker.startswith("*") and (end := item.passage.text.find("*", 0, len(first.passage.text))) > 0:
        return trim(first.passage.cut(0, end)), trim(first.passage.cut(end + 1))  # "*Hyponatremia.* Thiazide"
    title, mark, rest = cut_title(first.passage)
    if title.text.lower() == "problem":
        title, mark, rest = cut_title(rest)[0], ":", cut_title(rest)[2]
    if is_a_bullet(item):  # "- AKI: fluids" and "- AKI resolved", in a plan that has no other titles
        is_titled = (mark == ":" or PATTERNS.ending.search(title.text)) and title.text.count(" ") < 3
        return (title, rest) if is_titled and names_a_problem(title, first) else None
    second, next_mark, after = cut_title(rest) if mark == "," else (rest, "", rest)
    is_shared = next_mark not in ("", ",") and second.text.count(" ") < 2
    if is_shared and (next_mark == ":" or names_a_problem(second, first)):
        end = second.start + len(second.text) - first.passage.start  # "AKI, hyperkalemia - due to Bactrim"
        title, mark, rest = first.passage.cut(0, end), next_mark, after
    if not title.text or PATTERNS.no_title.match(title.text) or PATTERNS.taught.match(title.text):
        return None
    if item.marker[:1] == "#" or system_of(title.text) or PATTERNS.housekeeping.match(title.text):
        return title, rest
    stands_alone = len(item.sentences) == 1 and first.passage.text[-1] != "."
    stands_out = bool(item.marker) or heads_a_list or mark not in ("", ",", ";") or stands_alone
    is_an_initialism = title.text.isupper() and len(title.text) < 5 and len(item.sentences) > 1  # "3. RA. Hold MTX."
    is_short = (mark in (":", "-") or is_an_initialism) and title.text.count(" ") < 3
    is_plain = title.text.count(" ") < 6 and not any(map(str.isdigit, title.text))
    is_a_label = is_short and bool(item.marker or heads_a_list) and not within(title, first.mentions)
    is_a_label = is_a_label or (heads_a_list and not (mark or item.marker) and stands_alone and is_plain)
    return (title, rest) if is_a_label or (stands_out and names_a_problem(title, first)) else None


def discharge_diagnoses(facts: Facts) -> list[Problem]:
    """Once the discharge orders name a diagnosis, an earlier note's list is no longer the last word."""
    final = {id(section.passage.origin) for section in facts.chart.sections if section.final}
    problems = [p for p in facts.diagnoses[:MOST_DIAGNOSES] if p.mentions or "diagnos" not in p.passage.text.lower()]
    return [problem for problem in problems if id(problem.passage.origin) in final] or list(problems)


def diagnosis_titles(problem: Problem) -> list[Clause]:
    """One title for each diagnosis: a line such as "HTN, gout, CKD" holds three, and "AKI, resolved" one."""
    passage, mentions, setting = problem.passage, problem.mentions, Setting("plan")
    if not problem.listed:
        named = [mention for mention in mentions if mention.concept.kind in FINDINGS][:1]
        return [clause_of(m.passage.cut(m.start, m.end), (m,), setting) for m in named]
    passage = passage.cut(label.end()) if (label := PATTERNS.aside.match(passage.text)) else passage
    parts = [clause_of(part, mentions, setting) for part in split(passage, ",")]
    others = [part for part in parts[1:] if part.about("condition") and not PATTERNS.qualifier.match(part.raw)]
    firsts = parts[:1] + (others if others and parts[0].about(*FINDINGS) else [])
    starts = [part.parts[0].start - passage.start for part in firsts]
    spans = zip(starts, [*starts[1:], None], strict=False)
    return [clause_of(trim(passage.cut(start, end)), mentions, setting) for start, end in spans]
