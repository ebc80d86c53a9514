"""What is worth keeping of a sentence, which depends on who wrote it."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.writers.grounded.course.blocks import Block
from dischargekit.writers.grounded.course.clauses import (
    FINDINGS,
    KIND_WEIGHTS,
    TREATMENTS,
    Clause,
    Setting,
    clause_of,
    is_a_dump,
    is_a_signature,
    joined,
    split,
    to_the_reader,
)
from dischargekit.writers.grounded.course.rules import PATTERNS, Tag

DATE = re.compile(r"(\d\d?)/(\d\d?)")
YEAR = re.compile(r"\b(?:in|until) (?:19|20)\d\d\b")
DUE = re.compile(rf"\b(?:on|starting|from) {DATE.pattern}\b")
LONGEST_PARAGRAPH = 15  # sentences
GIST = 6  # sentences from the middle of a longer one
LONGEST_SENTENCE = 600  # characters
WEIGHTY: tuple[Tag, ...] = ("excluded", "grave", "goals", "decision")
STUDIES = {"imaging", "major", "culture"}


def telling(item: Item) -> list[Sentence]:
    """Its sentences, unless it is a signature, a title or the like."""
    text = item.passage.text
    is_a_title = text.isupper() and not item.marker and len(text) > 20 and ":" not in text[:-8]
    if (
        is_a_title
        or is_a_signature(text)
        or PATTERNS.order_row.match(text)
        or text.count(" | ") > 1
        or "(NEW)" in text
        or (":" in text[:40] and PATTERNS.about_the_note.match(text))
    ):
        return []
    return [sentence for sentence in to_the_reader(item) if len(sentence.passage.text) < LONGEST_SENTENCE]


def _promise(sentence: Sentence) -> float:
    named = {m.concept.id: KIND_WEIGHTS.get(m.concept.kind, 0) + 5 * ("out" in m.cue) for m in sentence.mentions}
    return sum(named.values()) / (len(sentence.passage.text) + 100)


def gist_of(sentences: list[Sentence]) -> list[Sentence]:
    """Of a consultant's long paragraph, its first and last sentences and those that name the most."""
    if len(sentences) <= LONGEST_PARAGRAPH:
        return sentences
    best = sorted(sentences[1:-1], key=_promise)[-GIST:]
    return [sentences[0], *sorted(best, key=lambda sentence: sentence.passage.start), sentences[-1]]


def is_a_one_liner(text: str) -> bool:
    """The summary of the patient that each note repeats."""
    return bool(PATTERNS.one_liner.match(text))


def _is_housekeeping(part: Clause) -> bool:
    if part.words[0] == "repeat" and not part.has("result", "normal", "state", "response", "excluded", "done"):
        return True
    has_a_threshold = "for" in part.words and ("<" in part.words or ">" in part.words)  # "transfuse for Hgb <7"
    may_be_ahead = ("in" in part.words or "day" in part.raw) and not part.has("done", "response", "result")
    is_ahead = may_be_ahead and PATTERNS.days_ahead.search(part.raw)
    if is_ahead or (has_a_threshold and part.is_an_order):
        return True
    if part.has("routine"):
        return not part.has(*WEIGHTY, "response", "done")
    if len(part.words) > 6 or not part.about("test") or part.about(*TREATMENTS, *FINDINGS):
        return False
    # A test that is only named is being asked for.
    has_a_value = any(word.isdigit() for word in part.words) and "/" not in part.words
    return not has_a_value and not part.has("result", "normal", "response", "state", "excluded", "done")


def _what_happened(parts: list[Clause], is_for_later: bool) -> Iterator[Clause]:
    """The parts of a plan that are not housekeeping, and not still to come."""
    for part in parts:
        if part.has("conditional") or (is_for_later and part.words[0] == "then"):
            return
        # A limit that an early note sets, such as "NWB", gives way to the one in the discharge orders.
        is_passing = part.tags == {"handover"} and not part.setting.is_latest and part.setting.day
        if not (part.has("future") or is_passing or _is_housekeeping(part) or (is_for_later and part.is_for_later)):
            yield part


def _is_dated_ahead(clause: Clause) -> bool:
    """ "Start apixaban on 12/8", written on 12/5."""
    if not clause.is_an_order or not (today := DATE.fullmatch(clause.setting.day)):
        return False
    due = DUE.search(clause.raw)
    return due is not None and 0 < ((int(due[1]) - int(today[1])) * 31 + int(due[2]) - int(today[2])) % (12 * 31) < 120


def from_a_plan(passage: Passage, sentence: Sentence, setting: Setting) -> tuple[Clause | None, Clause | None]:
    """What it says of the stay, and what it says of the time after."""
    is_a_denial = passage.text.lower().startswith(("no ", "denie"))  # "no" governs the whole list
    stretches = [passage] if is_a_denial else split(passage, ",")
    parts = [part for stretch in stretches if (part := clause_of(stretch, sentence.mentions, setting)).words]
    if not parts or is_a_dump(passage.text):
        return None, None
    if is_a_one_liner(passage.text):
        turns = [part for part in _what_happened(parts[1:], False) if part.has("grave")]
        return joined(turns) if turns else None, None
    clause = joined(parts)
    if _is_dated_ahead(clause):
        return None, clause if setting.is_latest else None
    is_for_later = clause.is_for_later and not clause.has("done", "excluded", "response", "cause")
    if is_for_later and (clause.has("conditional") or len(parts) == 1):
        return None, clause
    kept = list(_what_happened(parts, is_for_later))
    told = clause if len(kept) == len(parts) and not is_for_later else joined(kept) if kept else None
    return told, clause if is_for_later else None


def is_a_cause(clause: Clause) -> bool:
    """From the history before the stay, only what brought it on is told."""
    is_a_stopped_medicine = clause.has("change") and bool(clause.about("medicine"))
    is_of_the_past = clause.words[0] in ("prior", "previous", "last", "re", "at") or YEAR.search(clause.raw)
    return (clause.has("cause") or is_a_stopped_medicine) and not clause.is_a_denial and not is_of_the_past


def is_of_the_hospital(clause: Clause) -> bool:
    is_past = clause.words[0] == "last" or any(mention.historical for mention in clause.mentions)
    return not is_past and (_names_a_study(clause) or clause.has("measure") or clause.words[0] in ("got", "given"))


def is_a_step(item: Item, block: Block) -> bool:
    """Of an operation, told from incision to closure."""
    return block.setting.voice == "operation" and len(item.sentences) > 3


def _names_a_study(clause: Clause) -> bool:
    return any(not STUDIES.isdisjoint(mention.concept.flags) for mention in clause.about("test"))


def is_an_event(clause: Clause, block: Block) -> bool:
    """From a day's story or its measurements, only what was found or done."""
    if (
        len(clause.words) < 2
        or clause.has("future", "conditional")
        or (clause.has("routine") and not clause.has(*WEIGHTY))
    ):
        return False
    is_a_vital_sign = "/" in clause.words and PATTERNS.blood_pressure.search(clause.raw)
    if is_a_vital_sign and not clause.has("grave", "done", "change", "response"):
        return False
    if clause.has("normal") and not clause.has(*WEIGHTY, "measure", "result", "response"):
        return False
    is_a_result = (
        (_names_a_study(clause) and len(clause.words) > 3)
        or (clause.has("result") and bool(clause.about("test", "condition")) and not clause.is_a_denial)
        or (clause.has("measure") and (clause.has_a_number or clause.has("result", "excluded")))
    )
    is_ill = any(mention.affirmed and not mention.historical for mention in clause.about("condition"))
    if block.setting.voice == "operation":
        is_done = clause.has("grave") or ("%" in clause.words and len(clause.words) < 12) or is_ill
        is_done = is_done and not clause.has("filler", "routine")
    elif block.kind in ("exam", "results"):
        is_done = False
    else:
        treatments = clause.about(*TREATMENTS)
        is_listed = block.setting.voice == "history" and len(treatments) > 1 and clause.has_a_number
        is_treated = (
            (clause.has("done") and len(clause.words) > 2) or is_listed or (clause.has("change") and treatments)
        )
        has_responded = clause.has("response") and not clause.is_a_denial
        is_done = bool(is_treated) or is_ill or has_responded or clause.has(*WEIGHTY)
    return (is_a_result or is_done) and not is_a_dump(clause.raw)
