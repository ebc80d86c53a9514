"""Negation, uncertainty, history, whose it is and which side: what a sentence says of a phrase in it."""

from bisect import bisect_left
from functools import cache
from itertools import takewhile
from typing import Literal

from msgspec import Struct, structs

from dischargekit.clinical.chart import Side, Status
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.terms import PhraseIndex, tokenise
from dischargekit.datafiles import Rule, load_yaml

Effect = Literal["negated", "possible", "hypothetical", "historical", "other_person", "resolved"]
LONGEST_REACH = 60  # words; also keeps one endless line linear
SIDES: dict[str, Side] = {
    **dict.fromkeys(("left", "l", "lt", "lle", "lue", "lll", "lul", "llq", "luq"), "left"),
    **dict.fromkeys(("right", "r", "rt", "rle", "rue", "rll", "rul", "rml", "rlq", "ruq"), "right"),
    **dict.fromkeys(("bilateral", "bilaterally", "bilat", "both", "ble"), "both"),
}
LINKS = {"of", "the", "in", "on", "to", "his", "her", "your", ",", "("}
PHRASE_ENDS = LINKS | {"and", "or", "with", "for", "s", "w", "/", ";", ".", ":", ")", "was", "is", "after", "from"}
AFTERTHOUGHT = {",", "which", "now", "since", "is", "was", "has", "been"}  # "AKI, which has since resolved"


class CueRule(Rule, frozen=True):
    """Phrases with an `effect` on what follows or precedes them; without one, they mask a shorter cue."""

    phrases: str
    examples: dict[str, str]
    effect: Effect | None = None
    direction: Literal["forward", "backward", "both"] = "forward"
    reach: int = LONGEST_REACH
    crosses_commas: bool = True
    findings_only: bool = False  # "CTA negative" denies no CTA
    doubted_after: str = ""  # words shortly before that leave it open: "has not yet been fully ruled out"
    ends: tuple[Effect, ...] = ()  # effects that do not reach past these phrases


class Cue(Struct, frozen=True):
    first: int
    last: int
    rule: CueRule


class Context(Struct, frozen=True):
    status: Status = "present"
    cue: str = ""
    historical: bool = False
    other_person: bool = False
    resolved: bool = False


PLAIN = Context()


@cache
def cue_rules() -> list[CueRule]:
    return load_yaml(DATA / "cues.yaml", list[CueRule])


@cache
def _index() -> PhraseIndex[CueRule]:
    return PhraseIndex((phrase.strip(), rule) for rule in cue_rules() for phrase in rule.phrases.split("|"))


def _as_meant(rule: CueRule, words: list[str], first: int) -> CueRule:
    before = takewhile(str.isalpha, (word.replace("'", "") for word in reversed(words[max(first - 4, 0) : first])))
    is_doubted = not set(rule.doubted_after.split()).isdisjoint(before)
    return structs.replace(rule, effect="possible", reach=rule.reach + 2) if is_doubted else rule


def find_cues(words: list[str], terms: list[tuple[int, int]]) -> list[Cue]:
    """The cues of a sentence, less those inside a term ("no" in "Tylenol No. 3")."""
    inside = {index for first, last in terms if last - first > 1 for index in range(first, last)}
    return [
        Cue(first, last, _as_meant(rule, words, first) if rule.doubted_after else rule)
        for first, last, rules in _index().find(words)
        if first not in inside or last - 1 not in inside
        for rule in rules
    ]


def _can_reach(cue: Cue, gap: list[str], is_before: bool, words: list[str]) -> bool:
    if is_before:
        return (cue.rule.crosses_commas or "," not in gap) and gap.count(")") <= gap.count("(")
    if words[cue.first] in ":-=":  # "Pneumonia: no" answers for what precedes it; "Lungs: no wheeze" does not
        return words[cue.last : cue.last + 1] in ([], ["."], [","], [";"])
    return cue.rule.crosses_commas or "," not in gap or set(gap) <= AFTERTHOUGHT


def _effects(words: list[str], cues: list[Cue], indexes: range, first: int, last: int) -> list[Cue]:
    """Walk away from the phrase, collecting the cues that reach it."""
    ended: set[Effect] = set()
    reaching = []
    for index in indexes:
        cue = cues[index]
        rule, is_before = cue.rule, cue.last <= first
        gap = words[cue.last : first] if is_before else words[last : cue.first]
        if len(gap) > LONGEST_REACH:
            break
        faces_it = rule.direction != ("backward" if is_before else "forward")
        if rule.effect and faces_it and rule.effect not in ended and len(gap) <= rule.reach:
            reaching += [cue] if _can_reach(cue, gap, is_before, words) else []
        ended.update(rule.ends)
    return reaching


def qualify(words: list[str], cues: list[Cue], first: int, last: int, is_a_finding: bool = True) -> Context:
    if not cues:
        return PLAIN
    before = bisect_left(cues, first + 1, key=lambda cue: cue.last)
    after = bisect_left(cues, last, key=lambda cue: cue.first)
    # What follows has the last word: "suspected PE was ruled out".
    reaching = _effects(words, cues, range(after, len(cues)), first, last)
    reaching += _effects(words, cues, range(before - 1, -1, -1), first, last)
    reaching = [cue for cue in reaching if is_a_finding or not cue.rule.findings_only]
    if not reaching:
        return PLAIN
    effects = {cue.rule.effect for cue in reaching}
    status: Status = "present"
    cue_words = ""
    for cue in reaching:
        effect = cue.rule.effect
        # A condition governs the whole clause: "if there is no urine" denies nothing.
        if (effect == "negated" or effect == "possible" or effect == "hypothetical") and (
            not cue_words or effect == "hypothetical" or (effect == "negated" and status == "possible")
        ):
            status, cue_words = effect, " ".join(words[cue.first : cue.last])
    return Context(status, cue_words, "historical" in effects, "other_person" in effects, "resolved" in effects)


def context_of(sentence: str, start: int, end: int) -> Context:
    """What a sentence says of any phrase in it, given by character offsets."""
    tokens = tokenise(sentence)
    first, last = bisect_left(tokens.edges[1::2], start + 1), bisect_left(tokens.starts, end)
    return qualify(tokens.words, find_cues(tokens.words, [(first, last)]), first, last)


def side_of(words: list[str], first: int, last: int) -> Side | None:
    for index in range(last - 1, max(first - 5, -1), -1):
        if index < first and words[index] in PHRASE_ENDS:
            break
        if side := _side_at(words, index):
            return side
    for index in range(last, min(last + 4, len(words))):
        if words[index] not in LINKS:
            is_next_in_a_list = words[last] == "," and index + 2 < len(words) and words[index + 2] not in ".)"
            return None if is_next_in_a_list else _side_at(words, index)
    return None


def _side_at(words: list[str], index: int) -> Side | None:
    word, previous = words[index], words[index - 1] if index else ""
    if len(word) == 1 and previous == "/":
        return "both" if word == "l" and words[index - 2] == "b" else None
    is_litres_or_shorthand = len(word) == 1 and (previous.isdigit() or words[index + 1 : index + 2] == ["/"])
    return None if is_litres_or_shorthand else SIDES.get(word)
