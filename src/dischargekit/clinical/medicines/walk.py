"""A walk over the words of one medicine's directions: where it stands, and the values gathered so far."""

import re
from typing import Any

from msgspec.structs import replace

from dischargekit.clinical.medicines.directions import Directions, Frequency, Quantity, Step
from dischargekit.clinical.medicines.tokens import Token, tokenize

# Alone, these say nothing.
GLUE = {"filler", "comma", "end", "open", "close", "colon", "dash", "and", "at", "of", "to", "slash", "per", "hash"}
BREAKS = {"comma", "end", "open", "close"}
# An insulin ratio, or a day's total.
NOT_ONE_DOSE = re.compile(r"(?:\bper|/|\bevery|\beach|:) ?\d+ ?g\w* (?:of )?(?:carb|cho)|\bdivided", re.IGNORECASE)
PUMP_RATE = re.compile(r"\d ?(?:ml|cc) ?(?:/ ?|an |per )(?:h|hr|hour)\b", re.IGNORECASE)  # a feed, with its own flushes
TIMING = {"unit", "often", "needed", "weekday", "time", "once", "times"}
SHORT_TIMES = ("minute", "hour")
OPEN_A_CLAUSE = {"note", "caution", "changed", "was", "first", "last", "most", "or"}


def value_of(tokens: list[Token], *kinds: str) -> str:
    for token in tokens:
        if token.kind in kinds:
            return token.value.split()[0]
    return ""


def numbers_of(tokens: list[Token]) -> list[float]:
    return [float(part) for token in tokens if token.kind in ("number", "slashed") for part in token.value.split("/")]


def range_of(tokens: list[Token], unit: str) -> Quantity:
    numbers = numbers_of(tokens) or [1.0]
    return Quantity(numbers[0], unit, numbers[1] if len(numbers) > 1 else None)


def often_of(token: Token) -> Frequency:
    times, length, unit = token.value.split()
    return Frequency(Quantity(float(times)), Quantity(float(length), unit))


class Walk:
    def __init__(self, text: str, combination: bool) -> None:
        self.text, self.combination = text, combination
        self.tokens = tokenize(text)
        self.at = 0
        self.read_to = 0  # the end of the last words that a rule read
        self.bracketed = False  # the words being read stand in brackets
        self.names_one_day = False  # "on Friday", as against "on Fridays"
        self.timing_leads = False  # the last dose stood after its time of day, or its days
        self.steps = [Step()]
        self.fields: dict[str, Any] = {}
        self.carried: list[tuple[int, list[Token]]] = []  # unread words, and how many steps there were by then
        self.supply: list[tuple[int, int]] = []  # where the text speaks of what the pharmacy hands out

    @property
    def step(self) -> Step:
        return self.steps[-1]

    def kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else "end"

    def written(self, tokens: list[Token]) -> str:
        return " ".join(self.text[tokens[0].start : tokens[-1].end].split()) if tokens else ""

    def change(self, **values: Any) -> bool:
        step = self.step
        if "dose" in values and not step.dosed:
            self.timing_leads = bool(step.times or step.weekdays or step.dates or step.course_days)
        self.steps[-1] = replace(step, **values)
        return True

    def set(self, field: str, value: object) -> bool:
        """A field takes one value; a second, different one is refused."""
        return bool(self.fields.setdefault(field, value) == value)

    def add(self, field: str, value: object) -> bool:
        values = self.fields.get(field, ())
        self.fields[field] = values if value in values else (*values, value)
        return True

    def route(self, route: str) -> bool:
        """The more exact of two routes wins: "both eyes" over "eye", "nebulizer" over "inhaled"."""
        known = self.fields.get("route", "")
        if route.endswith(known) or (known, route) in (
            ("inhaled", "nebulizer"),
            ("mouth", "inhaled"),
            ("mouth", "tube"),
            ("injection", "vein"),
        ):
            self.fields["route"] = route
            return True
        return known.endswith(route) or (known, route) in (("nebulizer", "inhaled"), ("inhaled", "mouth"))

    def _resumes(self, at: int) -> bool:
        """Whether the directions pick up again here, with something that they still lack."""
        kind, after, step = self.kind(at), self.kind(at + 1), self.step
        if kind in ("number", "slashed"):
            if after == "times" or (after == "x" and self.kind(at + 2) != "number"):
                return not step.frequency
            counted = self.kind(at + 3 if after in ("dash", "to") else at + 1) in ("unit", "count")
            return counted and not step.dosed and self.kind(at - 1) not in ("over", "from")
        if kind in ("often", "once", "every", "time", "weekday"):
            return not step.timed and (kind != "every" or after in ("number", "period", "time"))
        if kind in ("for", "x", "length", "up_to"):
            return any(self.kind(ahead) == "period" for ahead in range(at + 1, at + 6)) and after != "word"
        if kind == "route":
            return "route" not in self.fields and self.tokens[at].value in ("mouth", "vein", "skin_injection")
        if kind == "note":
            return self.kind(at - 1) != "of"  # "within 15 minutes of scheduled time"
        return kind in ("needed", "most", "supply", "hash", "then", "stop", "last", "until", "skip", "caution")

    def free_text(self, whole_clause: bool = False) -> str:
        """The words from here to the end of the clause or, unless `whole_clause`, to where directions resume."""
        start, depth = self.at, 0
        while self.at < len(self.tokens):
            kind = self.kind(self.at)
            if whole_clause:
                depth += (kind == "open") - (kind == "close")
                listed = kind == "comma" and not self._resumes(self.at + 1) and not self.bracketed
                if depth < 0 or (not depth and kind in ("end", "comma") and not listed) or kind in ("supply", "hash"):
                    break
            elif (kind in BREAKS and not self._lists_another(self.at)) or self._resumes(self.at):
                break
            self.at += 1
        words = self.tokens[start : self.at]
        while words and words[-1].kind in GLUE - {"close", "filler"}:
            words.pop()
        return self.written(words)

    def _lists_another(self, at: int) -> bool:
        """The comma of "nausea, vomiting"."""
        if self.kind(at) != "comma" or self.kind(at - 1) != "word":
            return False
        at += self.kind(at + 1) == "or"
        return self.kind(at + 1) == "word" and self.kind(at + 2) in ("end", "comma", "or", "close")

    def carry(self, start: int) -> None:
        # The small words before it belong to it: "to the left knee", "in 2 weeks".
        first = start
        while self.kind(first - 1) in ("filler", "at", "of", "to", "per", "and") and first > self.read_to:
            first -= 1
        first += self.kind(first) == "and" or (self.kind(first), self.kind(first + 1)) == ("of", "to")
        self.at = start + 1
        # Once the timing is known, a clause that opens with strange words may be about something else altogether.
        is_apart = self.step.timed and self.kind(first - 1) in ("comma", "end", "and", "open")
        self.free_text(whole_clause=is_apart or self.kind(start) in OPEN_A_CLAUSE)
        if self.kind(self.at) == "caution" and self.kind(self.at - 1) not in BREAKS:
            self.free_text(whole_clause=True)
        self.read_to = self.at
        words = self.tokens[first : self.at]
        ends_a_verb = [token.kind for token in words[-2:]] == ["filler", "at"]  # "while the stent is in"
        while len(words) > 1 and words[-1].kind in GLUE - {"close", "filler"} and not ends_a_verb:
            words.pop()
        text = self.written(words)
        if any(map(str.isalnum, text)):
            self.add("unparsed", text)
            self.carried.append((len(self.steps), words))

    def _is_tangled(self, said: Directions) -> bool:
        """Whether unread words are part of the dose or its timing, or belong to one step of several."""
        kinds = {token.kind for _, words in self.carried for token in words}
        if PUMP_RATE.search(self.text):
            return True
        if not kinds:
            return False
        in_a_step = any(step < len(said.steps) or (step > 1 and words[0].kind == "of") for step, words in self.carried)
        # "30 minutes before breakfast" opens with a number, and is no step.
        counts = [w for _, w in self.carried if w[0].kind == "number" and value_of(w[1:2], "period") not in SHORT_TIMES]
        is_a_step = len(counts) > 1 or any(
            token.kind in ("often", "every", "meal") for words in counts for token in words
        )
        is_a_step = is_a_step or sum(any(token.kind == "unit" for token in words) for _, words in self.carried) > 1
        is_the_timing = not (said.timed or said.as_needed) and not kinds.isdisjoint(TIMING)
        return in_a_step or is_a_step or is_the_timing or bool(NOT_ONE_DOSE.search(self.text))

    def _without_supply(self) -> str:
        starts, ends = (0, *(end for _, end in self.supply)), (*(start for start, _ in self.supply), len(self.text))
        parts = (self.text[start:end] for start, end in zip(starts, ends, strict=True))
        return " ".join(" ".join(parts).replace("|", ",").split()).replace(". . ", ". ").strip(" .,:;-")

    def build(self) -> Directions:
        self.fields.pop("introduced", None)
        steps = [self.steps[0]]
        for step in self.steps[1:]:
            if step == Step(step.link) or step == replace(steps[-1], link="and"):  # the same words said twice
                continue
            if step.link == "then" and step.dosed and not (step.frequency or step.times or step.weekdays):
                earlier = steps[-1]
                if earlier.frequency is None or earlier.frequency.period:  # a taper states its timing once
                    step = replace(step, frequency=earlier.frequency, times=earlier.times)
            elif step.link == "then" and not step.dosed and step.frequency and not step.as_needed:
                step = replace(step, dose=steps[-1].dose, amount=steps[-1].amount)  # or its dose once
            steps.append(step)
        often, days = steps[0].frequency, steps[0].weekdays
        is_daily = often and often.period and often.period.unit in ("day", "hour")
        if self.names_one_day and is_daily and len(steps) == len(days) == 1 and self.set("first_date", days[0]):
            steps = [replace(steps[0], weekdays=())]  # "5 mg daily on Friday" is when it starts
        said = Directions(tuple(steps), **self.fields)
        return replace(said, verbatim=self._without_supply()) if self._is_tangled(said) else said
