"""Picks the doses, frequencies, routes and durations out of free prose, each by itself.

The directions parser stops at words that it does not know, which is right for a chart and would hide errors here.
"""

import re
from collections.abc import Iterator
from math import isclose
from typing import Literal

from msgspec import Struct

from dischargekit.checks.figures import SMALL, SPELLED, TENS
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.medicines.directions import DAYS, Quantity, same_size
from dischargekit.clinical.medicines.tokens import Token, tokenize

Aspect = Literal["dose", "count", "frequency", "time", "weekday", "route", "duration", "as_needed", "limit"]
# One letter for each kind of word, so that a run of kinds can be matched by a regular expression.
LETTERS = {
    "number": "N", "slashed": "S", "unit": "U", "count": "C", "count_or_route": "C", "often": "O", "once": "1",
    "times": "T", "x": "X", "per": "A", "slash": "/", "every": "E", "period": "P", "dash": "-", "to": "-", "or": "-",
    "for": "F", "length": "L", "up_to": "L", "time": "M", "meal": "M", "half_day": "H", "clock": "K", "weekday": "W",
    "route": "R", "needed": "?", "at": "@", "filler": "_", "of": "_",
}  # fmt: skip
RANGE = "N(?:-N)?"
PIECES = re.compile(
    rf"(?P<frequency>(?:{RANGE}-?[TX]|1(?:-1)?)(?:-?O|@?[AE/]_?(?:{RANGE})?P)|O|E(?:{RANGE}-?)?P"
    rf"|(?<=[UCR])[A/]P)"
    rf"|(?P<duration>[FX][L_A]*(?:{RANGE}L?-?)?P|{RANGE}LP|{RANGE}-P(?!-))"
    rf"|(?P<dose>(?:{RANGE}|S)-?U(?:/N?[UP])?)"
    rf"|(?P<count>{RANGE}(?:_?A?@?C|(?=(?:_[_.]?)?@?N-?U@?C)))"
    r"|(?P<time>M|[NK]?H)|(?P<weekday>W)|(?P<route>R)|(?P<as_needed>\?)"
)
LATE = {"evening", "night", "bedtime", "dinner"}
TIMES_OF_DAY = {"breakfast": "morning", "lunch": "noon", "afternoon": "noon", "dinner": "evening", "night": "bedtime"}
NO_DOSE = re.compile(r"(?i)\s*(?:/ ?d?l\b|of (?:water|juice|fluid|sodium|salt|sugar|carb))")
NUMBER_WORD = "|".join(f"{SMALL} {TENS} hundred thousand".split())
LONG_NUMBER = re.compile(rf"(?i)\b(?:{NUMBER_WORD})(?:[ -](?:and )?(?:{NUMBER_WORD})){{0,5}}(?= (?:m[gcil]|unit|gram))")
EVERY_NTH = re.compile(r"(?i)(?<=every )(?:third|fourth|fifth)\b")
HYPHEN = re.compile(r"-(?=(?:a|per|times?|daily)\b)|(?<=-a)-|(?<=-per)-")
ARROW = re.compile(
    r"(?<![\d.,])(?:from +)?(\d[\d.,]{0,8}(?: ?[A-Za-z]+(?: [A-Za-z]+){0,3})?) *(?:→|➔|➡️?|--?>|=>) *(?=\d)"
)
SHARED_UNIT = re.compile(
    r"(\bfrom [\d.,]+) ((?:(?:up|down) )?to [\d.,]+ ?)(mg|mcg|units?|mEq|mL)\b"
)  # "from 40 to 30 mg"
UNIT_CARRIED = re.compile(r"(\bfrom [\d.,]+ ?(mg|mcg|units?) to \d[\d.,]*?)(?=\.?$|[.,;] )")  # "from 40 units to 28"
EVERYDAY = re.compile(
    r"(?i)\b(?:(?P<one>(?:a|one) (?:full|whole)(?= day| week| month| year)|a(?= gram\b))"
    r"|(?P<two>a couple(?: of)?(?= days| weeks| months))|(?P<fortnight>a fortnight)"
    r"|(?P<half>half (?:of )?an?(?= +@))|(?P<pills>(?<=\w )of them)|(?P<step>(?:first|next|last)(?= \w+ days:)))"
)
EVERYDAY_AMOUNTS = {
    "one": "1", "two": "2", "fortnight": "2 weeks", "half": "half a tablet", "pills": "tablets", "step": "for",
}  # fmt: skip
DAY_RANGE = re.compile(r"(?i)\bdays (\d\d?) ?(?:-|–|to|through) ?(\d\d?)(?=[,:] | \|)")
DAYS_A_WEEK = re.compile(r"\bdays(?= (?:a|per|each) week)")


class Detail(Struct, frozen=True):
    aspect: Aspect
    text: str
    size: Quantity | None = None  # a frequency is in doses a day
    word: str = ""
    earlier: bool = False  # it is how the medicine used to be taken

    def agrees_with(self, other: "Detail") -> bool:
        if not (self.size and other.size):
            return self.word.endswith(other.word) or other.word.endswith(self.word)
        if self.aspect == "duration":  # a month is 4 weeks
            ends = zip(_ends(self.size), _ends(other.size), strict=True)
            return all(isclose(mine, theirs, rel_tol=0.07 * (mine > 27) + 1e-9) for mine, theirs in ends)
        return same_size(self.size, other.size)


def _in_digits(spelled: re.Match[str]) -> str:
    thousands, rest = 0, 0
    for word in re.findall(r"[a-z]+", spelled[0].lower()):
        if word == "thousand":
            thousands, rest = 1000 * (rest or 1), 0
        else:
            rest = 100 * (rest or 1) if word == "hundred" else rest + SPELLED.get(word, 0)
    return str(thousands + rest)


def _ends(size: Quantity) -> tuple[float, float]:
    return size.low, size.top


def _range(tokens: list[Token], unit: str = "", factor: float = 1.0) -> Quantity:
    numbers = [token.number for token in tokens if token.kind in ("number", "once")] or [1.0]
    return Quantity(numbers[0] * factor, unit, numbers[1] * factor if len(numbers) > 1 else None)


def _per_day(tokens: list[Token]) -> Quantity:
    split = next(at for at, token in enumerate(tokens) if token.kind in ("often", "every", "per", "slash"))
    times, last = _range(tokens[:split]), tokens[-1]
    if last.kind == "often":
        count, length, period = last.value.split()
        times, gap = times if split else Quantity(float(count)), Quantity(float(length) * DAYS[period])
    else:
        gap = _range(tokens[split:], factor=DAYS[last.value])
    return Quantity(times.low / (gap.top or 1), "", times.top / (gap.low or 1))


def _dose(tokens: list[Token]) -> Quantity:
    at = next(at for at, token in enumerate(tokens) if token.kind == "unit")
    if tokens[0].kind == "slashed":
        first, *others = map(float, tokens[0].value.split("/"))
        return Quantity(first, tokens[at].value, others=tuple(others))
    return _range(tokens[:at], tokens[at].value)


def _time_of_day(tokens: list[Token]) -> str:
    value = tokens[-1].value.split()[-1]
    if tokens[-1].kind == "half_day" and len(tokens) > 1 and value == "evening":
        return "noon" if float(tokens[0].value.partition(":")[0]) % 12 < 4 else "evening"
    return "meals" if value.endswith("meals") else TIMES_OF_DAY.get(value, value)


def _detail(aspect: str, tokens: list[Token], text: str, earlier: bool) -> Detail | None:
    written = " ".join(text[tokens[0].start : tokens[-1].end].split())
    match aspect:
        case "frequency":
            return Detail("frequency", written, _per_day(tokens), earlier=earlier)
        case "duration":
            return Detail("duration", written, _range(tokens, "day", DAYS[tokens[-1].value]), earlier=earlier)
        case "dose":
            size = _dose(tokens)
            is_a_dose = size.unit not in ("kg", "ounce") and not (
                NO_DOSE.match(text, tokens[-1].end) or written.lower().endswith("/l")
            )
            form = "each" if PATTERNS.of_one_pill.match(text, tokens[-1].end) else ""
            return Detail("dose", written, size, form, earlier) if is_a_dose else None
        case "count":
            return Detail("count", written, _range(tokens), tokens[-1].value, earlier)
        case "time":
            return Detail("time", written, word=_time_of_day(tokens), earlier=earlier)
        case "weekday":
            return Detail("weekday", written, word=tokens[0].value, earlier=earlier)
        case "route":
            return Detail("route", written, word=tokens[0].value, earlier=earlier)
    return Detail("as_needed", written, earlier=earlier)


def _in_short(text: str) -> str:
    """Everyday turns of phrase, put as an order would put them."""
    text = EVERY_NTH.sub(lambda nth: str(SPELLED[nth[0].lower()]), LONG_NUMBER.sub(_in_digits, text))
    text = EVERYDAY.sub(lambda found: EVERYDAY_AMOUNTS[found.lastgroup or ""], text)
    text = DAY_RANGE.sub(lambda days: f"for {int(days[2]) - int(days[1]) + 1} days", text)
    text = PATTERNS.days_to_go.sub(lambda length: f"for {length[1] or length[2]}", text)
    text = PATTERNS.length_alone.sub(" for ", PATTERNS.over_days.sub("for ", text))
    text = SHARED_UNIT.sub(r"\1 \3 \2\3", ARROW.sub(r"from \1 to ", text))
    text = UNIT_CARRIED.sub(r"\1 \2", text)
    text = text.replace("weekdays", "5 times a week").replace("weekends", "2 times a week")
    text = PATTERNS.on_waking.sub("in the morning", text)
    text = PATTERNS.repeated_after.sub("every ", PATTERNS.hours_apart.sub(r"every \1", text))
    text = PATTERNS.so_many.sub(r"\g<0> tablets", text)
    return HYPHEN.sub(" ", DAYS_A_WEEK.sub("times", text))


def find_details(text: str) -> Iterator[Detail]:
    text = _in_short(text)
    tokens = tokenize(text)
    kinds = "".join(LETTERS.get(token.kind, ".") for token in tokens)
    stretches = (PATTERNS.earlier, PATTERNS.limit, PATTERNS.no_detail)
    earlier, limits, asides = ([match.span() for match in pattern.finditer(text)] for pattern in stretches)
    for piece in PIECES.finditer(kinds):
        own = tokens[piece.start() : piece.end()]
        is_earlier, is_a_limit, is_aside = (any(a <= own[0].start < b for a, b in s) for s in (earlier, limits, asides))
        if is_aside or not (detail := _detail(piece.lastgroup or "", own, text, is_earlier)):
            continue
        if not is_a_limit or detail.aspect == "as_needed":
            yield from () if detail.word == "dose" else [detail]  # a number of doses matters only as a limit
        elif detail.aspect in ("dose", "count"):
            yield Detail("limit", detail.text, detail.size)
        elif detail.aspect == "frequency" and own[0].kind in ("number", "once", "every"):
            yield detail
    if verb := PATTERNS.route_verb.search(text):
        yield Detail("route", verb[0], word=verb.lastgroup or "")
    if bare := PATTERNS.bare_dose.search(text):
        yield Detail("dose", bare["dose"], Quantity(float(bare["dose"])))
