"""What is worth keeping of a sentence, which depends on who wrote it."""

from collections.abc import Iterator

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.writers.grounded.course.blocks import Block
from dischargekit.writers.grounded.course.clauses import (
    FINDINGS,
    TREATMENTS,
    Clause,
    Setting,
    clause_of,
    is_a_dump,
    is_a_signature,
    joined,
    split,
)
from dischargekit.writers.grounded.course.rules import Tag, pattern

LONGEST_SENTENCE = 600  # characters
WEIGHTY: tuple[Tag, ...] = ("excluded", "grave", "goals", "decision")
STUDIES = {"imaging", "major", "culture"}


def telling(item: Item) -> list[Sentence]:
    """Its sentences, unless it is a signature, a title or the like."""
    text = item.passage.text
    is_a_title = text.isupper() and not item.marker and len(text) > 20 and ":" not in text[:-8]
    if is_a_title or is_a_signature(text) or (":" in text[:40] and pattern("about_the_note").match(text)):
        return []
    return [sentence for sentence in item.sentences if len(sentence.passage.text) < LONGEST_SENTENCE]


def is_a_one_liner(text: str) -> bool:
    """The summary of the patient that each note repeats."""
    return bool(pattern("one_liner").match(text))


def _is_housekeeping(part: Clause) -> bool:
    if part.words[0] == "repeat" and not part.has("result", "normal", "state", "response", "excluded", "done"):
        return True
    if part.has("routine"):
        return not part.has(*WEIGHTY, "response", "done")
    is_a_request = bool(part.about("test")) and not part.about(*TREATMENTS, *FINDINGS) and len(part.words) < 7
    has_a_value = any(word.isdigit() for word in part.words) and "/" not in part.words
    return (
        is_a_request and not has_a_value and not part.has("result", "normal", "response", "state", "excluded", "done")
    )


def _what_happened(clause: Clause, is_for_later: bool) -> Iterator[Clause]:
    """The parts of a plan that are not housekeeping, and not still to come."""
    passage = clause.parts[0]
    parts = [passage] if clause.is_a_denial else split(passage, ",")
    for part in [clause] if len(parts) == 1 else (clause_of(p, clause.mentions, clause.setting) for p in parts):
        if part.has("conditional") or (is_for_later and part.words[0] == "then"):
            return
        is_a_passing_limit = part.tags == {"handover"} and not part.setting.is_latest and part.setting.day
        if not (
            part.has("future") or is_a_passing_limit or _is_housekeeping(part) or (is_for_later and part.is_for_later)
        ):
            yield part


def from_a_plan(passage: Passage, sentence: Sentence, setting: Setting) -> tuple[Clause | None, Clause | None]:
    """What it says of the stay, and what it says of the time after."""
    clause = clause_of(passage, sentence.mentions, setting)
    if not clause.words or is_a_dump(passage.text):
        return None, None
    if is_a_one_liner(passage.text):
        turns = [part for part in _what_happened(clause, False) if part.has("grave") and not is_a_one_liner(part.raw)]
        return joined(turns) if turns else None, None
    is_for_later = clause.is_for_later and not clause.has("done", "excluded", "response", "cause")
    if is_for_later and (clause.has("conditional") or "," not in clause.words):
        return None, clause
    kept = list(_what_happened(clause, is_for_later))
    return joined(kept) if kept else None, clause if is_for_later else None


def is_a_cause(clause: Clause) -> bool:
    """From the history before the stay, only what brought it on is told."""
    is_a_stopped_medicine = clause.has("change") and bool(clause.about("medicine"))
    is_of_the_past = clause.words[0] in ("prior", "previous", "last", "re", "at")
    return (clause.has("cause") or is_a_stopped_medicine) and not clause.is_a_denial and not is_of_the_past


def is_an_event(clause: Clause, block: Block) -> bool:
    """From a day's story or its measurements, only what was found or done."""
    if (
        len(clause.words) < 2
        or clause.has("future", "conditional")
        or (clause.has("routine") and not clause.has(*WEIGHTY))
    ):
        return False
    if clause.has("normal") and not clause.has(*WEIGHTY, "measure", "result", "response"):
        return False
    is_a_study = any(not STUDIES.isdisjoint(mention.concept.flags) for mention in clause.about("test"))
    is_a_result = (
        (is_a_study and len(clause.words) > 3)
        or (clause.has("result") and bool(clause.about("test", "condition")) and not clause.is_a_denial)
        or (clause.has("measure") and (clause.has_a_number or clause.has("result", "excluded")))
    )
    if block.setting.voice == "operation":
        is_done = (
            clause.has("grave")
            or ("%" in clause.words and len(clause.words) < 12)
            or (bool(clause.about("condition")) and not clause.is_a_denial)
        )
    elif block.kind in ("exam", "results"):
        is_done = False
    else:
        is_listed = block.setting.voice == "history" and len(clause.about(*TREATMENTS)) > 1 and clause.has_a_number
        is_treated = (is_listed or clause.has("done", "change")) and bool(clause.about(*TREATMENTS))
        is_done = is_treated or clause.has(*WEIGHTY) or (clause.has("response") and not clause.is_a_denial)
    return (is_a_result or is_done) and not is_a_dump(clause.raw)
