"""Divides a sentence into phrases, each with the part that it plays in the story. One that plays none is not told."""

from collections.abc import Iterator
from itertools import dropwhile

from dischargekit.clinical.chart import Passage, Sentence
from dischargekit.writers.grounded.course.clauses import TREATMENTS, Clause, Setting, clause_of, joined, split
from dischargekit.writers.grounded.course.rules import PATTERNS
from dischargekit.writers.grounded.course.tables import decide

LINKS = ("so", "but", "then", "now", "and", "with", "which", "as")
WEIGHTY = ("goals", "excluded", "decision", "grave", "measure")
NOT_OF_THE_STAY = {"future", "conditional", "untold"}
LONGEST_TAIL = 7  # words of a phrase that only qualifies the one before it
LONGEST_NOTICE = 45  # days; a date further ahead is in the past year, or is no date


def _written(clause: Clause) -> str:
    """Much of a note looks ahead, or has no cue and names nothing that matters, and is not looked at further."""
    if not clause.tags.isdisjoint(NOT_OF_THE_STAY):
        return "skip"
    is_telling = clause.tags or clause.is_a_denial or clause.about("condition", "test", "specialist", *TREATMENTS)
    return decide("written", clause, clause.traits) if is_telling else ""


def _goes_on(part: Clause, head: Clause) -> bool:
    """Whether it only finishes the phrase before it, as in "hold lisinopril, metformin" or "cefazolin, 10 days"."""
    if part.words[0] in LINKS:
        return True
    if not part.is_a_denial and (
        part.about(*TREATMENTS) or ((part.role == "order" or part.mentions) and head.has("stop", "hold"))
    ):
        is_plain = not (part.has("dosed") or part.has_a_number or head.has("dosed"))
        is_listed = is_plain or head.has("resume") or head.words[0] in ("start", "add")
        return head.has("change") and is_listed and part.is_a_name and not part.has("unchanged")
    is_bare = not part.mentions and not part.has(*WEIGHTY) and (not part.is_an_order or "medicine" in head.traits)
    return (not part.role or is_bare) and len(part.words) <= LONGEST_TAIL


def _phrases(parts: list[Clause], is_for_later: bool) -> Iterator[Clause]:
    runs: list[list[Clause]] = []
    is_open = False
    for part in parts:
        if part.has("conditional") or (is_for_later and part.words[0] == "then"):
            break
        part.role = "skip" if is_for_later and part.is_for_later else _written(part)
        if is_open and part.role != "skip" and _goes_on(part, runs[-1][0]):
            runs[-1].append(part)
        elif is_open := part.role != "skip" and part.words[0] not in LINKS:
            runs.append([part])
    for run in runs:
        roles, phrase = [part.role for part in run if part.role] or [""], joined(run)
        phrase.role = "treatment" if "treatment" in roles and roles[0] != "cause" else roles[0]
        yield phrase


def _for_later(parts: list[Clause]) -> Clause:
    """From the part that looks ahead, or from the one that it speaks of."""
    first = next((index for index, part in enumerate(parts) if part.is_for_later), 0)
    first -= bool(first and (parts[first].words[0] in LINKS or not parts[first].mentions) and parts[first - 1].mentions)
    rest = [part for part in parts[first + 1 :] if part.is_for_later or not part.has("routine")]
    return joined([parts[first], *rest])


def _is_dated_ahead(clause: Clause) -> bool:
    """ "Start apixaban on 12/8", written on 12/5."""
    if "/" not in clause.words or clause.has("cause", "lasting", "result", "done") or not clause.has("dosed", "change"):
        return False
    if not (today := PATTERNS.date.fullmatch(clause.setting.day)) or not (due := PATTERNS.date.search(clause.raw)):
        return False
    return 0 < ((int(due[1]) - int(today[1])) * 31 + int(due[2]) - int(today[2])) % (12 * 31) < LONGEST_NOTICE


def _lists_causes(clause: Clause) -> bool:
    """ "Opioids, anemia, poor sleep"."""
    if clause.tags - {"cause"} or clause.raw.count(", ") + clause.raw.count(" + ") < 2:
        return False
    is_of_causes = clause.tags or "condition" in clause.traits or (" + " in clause.raw and not clause.is_a_name)
    return bool(is_of_causes) and clause.traits.isdisjoint(("number", "test", "procedure"))


def from_a_plan(passage: Passage, sentence: Sentence, setting: Setting) -> tuple[list[Clause], Clause | None]:
    """The phrases that tell of the stay, and what it says of the time after."""
    if courtesy := setting.voice == "consult" and PATTERNS.suggestion.match(passage.text):
        passage = passage.cut(courtesy.end())
    stretches = [passage] if "," in passage.text and PATTERNS.one_list.search(passage.text) else split(passage, ",")
    parts = [part for stretch in stretches if (part := clause_of(stretch, sentence.mentions, setting)).words]
    if not parts or (clause := joined(parts)).is_a_dump or PATTERNS.taught.match(passage.text):
        return [], None
    if PATTERNS.one_liner.match(passage.text):
        return [phrase for phrase in _phrases(parts[1:], False) if phrase.role in ("event", "cause")], None
    if _is_dated_ahead(clause):
        return [], clause if setting.is_latest else None
    is_of_the_stay = clause.has("done", "excluded", "response", "cause", "untold") or "now" in clause.words
    is_for_later = not is_of_the_stay and clause.is_for_later
    if (is_for_later and clause.has("conditional")) or (courtesy and not clause.about(*TREATMENTS)):
        return [], clause if is_for_later else None
    if _lists_causes(clause):
        clause.role = "cause" if clause.tags else "factors"
        return [clause], None
    return list(_phrases(parts, is_for_later)), _for_later(parts) if is_for_later else None


def is_a_remark(phrase: Clause, follows_a_title: bool) -> bool:
    """In words that no lexicon may know: "overcorrected 8/24", or straight after a title, "movements are clonus"."""
    is_full = follows_a_title and sum(map(str.isalpha, phrase.words)) > 2
    has_happened = len(phrase.words) > 1 and PATTERNS.has_happened.match(phrase.raw)
    return bool(has_happened) or (is_full and phrase.traits.isdisjoint(("treatment", "test", "specialist")))


def _as_given(clause: Clause) -> list[Clause]:
    """What a bare list of doses says was given on arrival."""
    passage = clause.parts[0]
    passage = passage.cut(lead.end()) if (lead := PATTERNS.was_given.match(passage.text)) else passage
    if clause.has("change") or not clause.about(*TREATMENTS) or PATTERNS.has_happened.match(passage.text):
        return []
    parts = [clause_of(part, clause.mentions, clause.setting) for part in split(passage, ",")]
    listed = dropwhile(lambda part: not part.traits & {"treatment", "dosed"}, (part for part in parts if part.words))
    given = [part for part in listed if part.tags <= {"dosed", "done", "grave"} and "test" not in part.traits]
    for part in given:
        part.role = "order"
    return given if sum(part.is_a_name for part in given) >= len(parts) / 2 else []


def from_a_story(clause: Clause, has_arrived: bool, is_measured: bool) -> list[Clause]:
    """The phrases of a sentence that is not part of a plan."""
    voice = clause.setting.voice
    is_on_arrival = voice == "history" or not (clause.setting.note or (is_measured and not clause.has("done")))
    if voice == "operation" or not has_arrived:
        clause.role = decide("operation" if has_arrived else "before_arrival", clause, clause.traits)
    elif is_on_arrival and clause.has("dosed") and clause.has_a_number and (given := _as_given(clause)):
        return given
    elif (role := _written(clause)) not in ("", "skip", "order"):
        clause.role = decide("story", clause, clause.traits | {f"is_{role}", "measured" * is_measured}, role)
    return [clause] if clause.role else []
