"""Reads directions, in a clinician's shorthand or in plain English. Words that no rule reads are carried over."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from msgspec.structs import replace

from dischargekit.clinical.medicines import read_clauses, read_doses, read_timing
from dischargekit.clinical.medicines.directions import Directions, Step, differences
from dischargekit.clinical.medicines.tokens import DATA, Token, word_kinds
from dischargekit.clinical.medicines.walk import GLUE, Walk
from dischargekit.datafiles import Rule, load_yaml

LONGEST = 2000  # characters; longer text is carried over whole
LONGEST_RULE = 24  # words
OTHER_KINDS = ("word", "slashed", "clock", "blank", "comma", "iso_date", "year")
# A number before one of these is not the dose: "2 hours before", "3 lb".
TAKEN_BEFORE = re.compile(
    r"(?i) (?:that )?(?:s?he|you)(?: (?:was|were|had been) (?:taking|on)| used to take| took)?\W*$"
)
QUALIFIES_NUMBER = {"period", "times", "over"}


class GrammarRule(Rule, frozen=True):
    read: str
    pattern: str
    examples: list[str]


class Grammar(Rule, frozen=True):
    macros: dict[str, str]
    rules: list[GrammarRule]


@cache
def grammar() -> Grammar:
    return load_yaml(DATA / "grammar.yaml", Grammar)


@cache
def _letters() -> dict[str, str]:
    """One letter for each kind of word, so that a pattern over kinds is an ordinary regular expression."""
    return {kind: chr(0xC0 + at) for at, kind in enumerate((*word_kinds(), *OTHER_KINDS))}


def _expand(pattern: str) -> str:
    def letter(name: re.Match[str]) -> str:
        return _letters().get(name[0]) or f"({_expand(grammar().macros[name[0]])})"

    return "".join(re.sub(r"[a-z_]+", letter, pattern).split())


def read_earlier_dose(walk: Walk, tokens: list[Token]) -> bool:
    start = walk.at = walk.at - 1
    while walk.kind(walk.at) not in ("end", "close", "comma") and not (
        walk.kind(walk.at) in ("to", "changed") and walk.kind(walk.at + 1) in ("number", "slashed")
    ):
        walk.at += 1
    if tokens[0].kind == "from" and walk.step.dosed and not walk.bracketed:
        return False
    before = _parse(Walk(TAKEN_BEFORE.sub("", walk.written(walk.tokens[start : walk.at])), walk.combination))
    if before.dosed and walk.step.dosed and not (before.unparsed or differences(before, Directions((walk.step,)))):
        return True  # "20 mg (home dose 20 mg)"
    return not before.unparsed and walk.set("before", before) and walk.set("changed", True)


# A reader returns False to refuse words that make no sense there, so that they are carried over.
Reader = Callable[[Walk, list[Token]], bool]
READERS: dict[str, Reader] = (
    vars(read_doses) | vars(read_timing) | vars(read_clauses) | {"read_earlier_dose": read_earlier_dose}
)


@cache
def _rules() -> list[tuple[str, re.Pattern[str], Reader]]:
    return [(rule.read, re.compile(_expand(rule.pattern)), READERS[f"read_{rule.read}"]) for rule in grammar().rules]


@lru_cache(maxsize=8192)
def _matches(kinds: str) -> list[tuple[str, int, Reader]]:
    """The rules that fit words of these kinds, with how many words each takes. Most orders have the same few shapes."""
    return [(name, match.end(), reader) for name, pattern, reader in _rules() if (match := pattern.match(kinds))]


def _fits(walk: Walk, rule: str, end: int) -> bool:
    """Refuses a number that belongs to the words after it: "3 days before surgery", "2 hours apart"."""
    after = walk.kind(end)
    if rule == "duration" and walk.kind(walk.at) in ("number", "per"):
        return after not in ("word", "relation", "caution", "from") and walk.kind(walk.at - 1) != "at"
    if rule == "bare_number":
        kind = walk.kind(walk.at)
        is_strength = kind == "slashed" or (walk.at == 0 and kind == "number" and after == "word")
        return after not in QUALIFIES_NUMBER and (is_strength or after not in ("word", "unit", "count"))
    if rule == "interval":
        return after != "word" or walk.tokens[end].value != "ago"
    if rule == "course_days":
        return after not in ("of", "slash")  # "day 5 of 14" is how far it has come
    return True


def apply_rule(walk: Walk, kinds: str) -> str:
    """Reads on by the first rule that fits, and names it."""
    start = walk.at
    for name, length, reader in _matches(kinds[start : start + LONGEST_RULE]):
        if _fits(walk, name, start + length):
            walk.at = start + length
            if reader(walk, walk.tokens[start : walk.at]):
                walk.read_to = walk.at
                return name
            walk.at = start
    return ""


def _opens_with_its_timing(walk: Walk) -> bool:
    """ "Monday: 7.5 mg. Other days: 5 mg": where timing came before the dose, it does so in the next step too."""
    if not (walk.timing_leads and walk.step.dosed):
        return False
    ahead = [token.kind for token in walk.tokens[walk.at + 1 : walk.at + 12] if token.kind not in ("at", "filler")]
    return "unit" in ahead and ahead[0] in ("weekday", "time", "half_day", "meal", "relation", "slashed", "period")


def _glue(walk: Walk, kind: str) -> None:
    if kind in ("open", "close"):
        walk.bracketed = kind == "open"
    elif kind == "colon" and walk.step.timed:
        walk.fields["introduced"] = True  # "10 mg tablet daily: 40 mg on ..." goes on to the doses
    elif kind == "and" and walk.kind(walk.at + 1) == "needed" and walk.step.timed:
        walk.steps.append(Step("and"))
    elif kind in ("end", "comma", "and") and _opens_with_its_timing(walk):
        walk.steps.append(Step("then" if walk.step.dates or walk.step.course_days else "and"))
    walk.at += 1


def _says_nothing(walk: Walk) -> bool:
    """Small words, and a "start" or "total" that only leads up to the dose."""
    token, after = walk.tokens[walk.at], walk.kind(walk.at + 1)
    if token.kind == "first":
        return after not in ("at", "relation", "word", "condition", "once") and walk.kind(walk.at + 2) != "period"
    return token.kind in GLUE or (token.value == "total" and after != "at")


def _parse(walk: Walk) -> Directions:
    letters = _letters()
    kinds = "".join([letters[token.kind] for token in walk.tokens])
    while walk.at < len(walk.tokens):
        kind = walk.kind(walk.at)
        if kind == "word" or not apply_rule(walk, kinds):
            if _says_nothing(walk):
                _glue(walk, kind)
            else:
                walk.carry(walk.at)
    return walk.build()


def parse_directions(text: str, combination: bool = False) -> Directions:
    """`text` is what stands beside a medicine's name. In a `combination`, 20-25 mg is a strength, not a range."""
    if len(text) > LONGEST:
        return Directions(unparsed=(" ".join(text.split()),))
    directions = _parse(Walk(text, combination))
    step = directions.steps[0]
    if step.amount and not step.amount.unit and directions.form in word_kinds()["count"]:  # two 500 mg tablets
        step = replace(step, amount=replace(step.amount, unit=directions.form))
        if step.dose and not directions.strength:
            directions, step = replace(directions, strength=step.dose), replace(step, dose=None)
        directions = replace(directions, steps=(step, *directions.steps[1:]))
    return directions
