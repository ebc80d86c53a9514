"""Reads directions, in a clinician's shorthand or in plain English. Words that no rule reads are carried over."""

import re
from functools import cache

from msgspec.structs import replace

from dischargekit.clinical.medicines.builder import Builder
from dischargekit.clinical.medicines.directions import Directions, Step
from dischargekit.clinical.medicines.tokens import DATA, Token, tokenize, word_kinds
from dischargekit.datafiles import Rule, load_yaml

LONGEST = 2000  # characters; longer text is carried over whole
OTHER_KINDS = ("word", "slashed", "clock", "blank", "comma", "iso_date", "year")
# Alone, these say nothing.
GLUE = {"filler", "comma", "end", "open", "close", "colon", "dash", "and", "at", "of", "to", "slash", "per", "hash"}
BREAKS = {"comma", "end", "open", "close"}
OPEN_A_CLAUSE = {"caution", "changed", "was", "first", "last", "most", "or"}
# A number before one of these is not the dose: "2 hours before", "3 lb".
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


@cache
def _rules() -> list[tuple[str, re.Pattern[str]]]:
    return [(rule.read, re.compile(_expand(rule.pattern))) for rule in grammar().rules]


class Parser(Builder):
    """Walks the words once. The rules that take free text ("as needed for ...") are read here."""

    def __init__(self, text: str, combination: bool = False) -> None:
        super().__init__(text, combination)
        self.tokens = tokenize(text)
        self.kinds = "".join(_letters()[token.kind] for token in self.tokens)
        self.at = 0
        self.read_to = 0  # the end of the last words that a rule read
        self.rules_used: list[str] = []

    def kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else "end"

    def parse(self) -> Directions:
        while self.at < len(self.tokens):
            start, kind = self.at, self.kind(self.at)
            if kind == "word" or not self._apply_rule():
                if kind in GLUE or (self.tokens[start].value in ("total", "first") and self.kind(start + 1) != "at"):
                    self._glue(kind)
                else:
                    self._carry(start)
        return self.build()

    def _apply_rule(self) -> bool:
        start = self.at
        for name, pattern in _rules():
            if (match := pattern.match(self.kinds, start)) and self._fits(name, match.end()):
                self.at = match.end()
                if getattr(self, f"read_{name}")(self.tokens[start : self.at]):
                    self.rules_used.append(name)
                    self.read_to = self.at
                    return True
                self.at = start
        return False

    def _fits(self, rule: str, end: int) -> bool:
        """Refuses a number that belongs to the words after it: "3 days before surgery", "2 hours apart"."""
        after = self.kind(end)
        if rule == "duration" and self.kind(self.at) in ("number", "per"):
            return after not in ("word", "relation", "caution") and self.kind(self.at - 1) != "at"
        if rule == "bare_number":
            is_strength = (
                self.kind(self.at) == "slashed"
                or not self.step.dosed
                and self.kind(self.at) == "number"
                and after == "word"
                and self.at == 0
            )
            return after not in QUALIFIES_NUMBER and (is_strength or after not in ("word", "unit", "count"))
        if rule == "course_days":
            return after not in ("of", "slash")  # "day 5 of 14" is how far it has come
        return rule != "once" or after != "word"

    def _glue(self, kind: str) -> None:
        if kind in ("open", "close"):
            self.bracketed = kind == "open"
        elif kind == "colon" and self.step.timed:
            self.fields["introduced"] = True  # "10 mg tablet daily: 40 mg on ..." goes on to the doses
        elif kind == "and" and self.kind(self.at + 1) == "needed" and self.step.timed:
            self.steps.append(Step("and"))
        elif kind == "of" and self.step.amount and self.kind(self.at + 2) == "unit" and not self.step.dose:
            if strength := self._measure(self.tokens[self.at + 1 : self.at + 3]):  # 2 tablets of 500 mg
                self.at += 2 * self.set("strength", strength)
        self.at += 1

    def _resumes(self, at: int) -> bool:
        """Whether the directions pick up again here, with something that they still lack."""
        kind, after, step = self.kind(at), self.kind(at + 1), self.step
        if kind in ("number", "slashed"):
            if after == "times" or (after == "x" and self.kind(at + 2) != "number"):
                return not step.frequency
            counted = self.kind(at + 3 if after in ("dash", "to") else at + 1) in ("unit", "count")
            return counted and not step.dosed and self.kind(at - 1) not in ("over", "from")
        if kind in ("often", "once", "every", "time"):
            return not step.timed and (kind != "every" or after in ("number", "period", "time"))
        if kind in ("for", "x", "length", "up_to"):
            return any(self.kind(ahead) == "period" for ahead in range(at + 1, at + 6)) and after != "word"
        if kind == "route":
            return "route" not in self.fields and self.tokens[at].value in ("mouth", "vein", "skin_injection")
        return kind in ("needed", "most", "supply", "hash", "then", "stop", "last", "until", "skip", "note", "caution")

    def _free_text(self, whole_clause: bool = False) -> str:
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

    def _carry(self, start: int) -> None:
        # The small words before it belong to it: "to the left knee", "in 2 weeks".
        first = start
        while self.kind(first - 1) in ("filler", "at", "of", "to", "per", "and") and first > self.read_to:
            first -= 1
        first += self.kind(first) == "and"
        self.at = start + 1
        # Once the timing is known, a clause that opens with strange words may be about something else altogether.
        is_apart = self.step.timed and self.kind(first - 1) in ("comma", "end", "and", "open")
        self._free_text(whole_clause=is_apart or self.kind(start) in OPEN_A_CLAUSE)
        if self.kind(self.at) == "caution" and self.kind(self.at - 1) not in BREAKS:
            self._free_text(whole_clause=True)
        self.read_to = self.at
        words = self.tokens[first : self.at]
        while len(words) > 1 and words[-1].kind in GLUE - {"close", "filler"}:
            words.pop()
        text = self.written(words)
        if any(map(str.isalnum, text)):
            self.add("unparsed", text)

    def read_measure(self, tokens: list[Token]) -> bool:
        noun, size, step = self.tokens[self.at : self.at + 1], self._measure(tokens), self.step
        if noun and size and not step.dose and noun[0].kind in ("count", "form"):
            if noun[0].value in ("vial", "container") and not step.amount:  # how much it holds, not how much to take
                return self.set("strength", size)
            if step.amount and not step.amount.unit and "strength" in self.fields:  # 12.5 mg, half of a 25 mg tablet
                self.change(dose=self.fields["strength"])
                self.fields["strength"] = size
                return True
        return super().read_measure(tokens)

    def read_needed(self, tokens: list[Token]) -> bool:
        self.change(as_needed=True, reason=self.step.reason or self.fields.pop("purpose", ""))
        if self.kind(self.at) == "open" and self.kind(self.at + 1) in ("word", "for"):
            self.at += 1 + (self.kind(self.at + 1) == "for")
        if self.kind(self.at) in ("word", "sugar") or tokens[-1].kind == "for":
            reason = self._free_text()
            if self.step.reason and reason.lower() != self.step.reason.lower():
                reason = f"{self.step.reason} or {reason}"
            self.change(reason=reason)
        return True

    def read_purpose(self, tokens: list[Token]) -> bool:
        start = self.at
        if not (text := self._free_text()):
            return False
        if "for" in (tokens[0].kind, self.kind(start)) and self.kind(start) in ("for", "needed"):
            return False
        if tokens[0].kind == "aim":
            text = f"{self.written(tokens).lower()} {text}"
        elif any(token.kind == "period" for token in self.tokens[start : self.at]):  # for the next few weeks
            return not self.step.condition and self.change(condition=f"for {text}")
        elif self.step.as_needed and not self.step.reason:
            return self.change(reason=text)
        return self.set("purpose", text)

    def read_earlier_dose(self, tokens: list[Token]) -> bool:
        start = self.at = self.at - 1
        while self.kind(self.at) not in ("end", "close", "comma") and not (
            self.kind(self.at) in ("to", "changed") and self.kind(self.at + 1) in ("number", "slashed")
        ):
            self.at += 1
        if tokens[0].kind == "from" and self.step.dosed and not self.bracketed:
            return False
        before = Parser(self.written(self.tokens[start : self.at]), self.combination).parse()
        return not before.unparsed and self.set("before", before) and self.set("changed", True)

    def read_changed(self, tokens: list[Token]) -> bool:
        gives_dose = self.kind(self.at) in ("number", "slashed", "often")
        if self.step.dosed and gives_dose:
            if self.step.duration:  # 40 mg for 3 days, decrease to 20 mg
                self.steps.append(Step("then"))
                return True
            if tokens[0].value == "order" or len(self.steps) > 1 or self.kind(self.at) == "often":
                return False
            self.fields["before"], self.steps = Directions(tuple(self.steps)), [Step()]
        elif self.step.link == "then":
            return True
        elif self.kind(self.at) not in BREAKS | {"dash", "colon"} and not gives_dose:
            return False
        return self.set("changed", True)

    def read_word(self, tokens: list[Token]) -> bool:
        kind, value = tokens[0].kind, tokens[0].value
        match kind:
            case "count" | "form":
                if value != "dose" and self.fields.get("form") in (None, "liquid", "powder"):
                    self.fields["form"] = value
                return True
            case "route" | "count_or_route":
                return self.route(value.split()[-1])
            case "release":
                return self.set("release", value)
            case "note":
                return self.kind(self.at) != "word" and self.add("notes", value)
            case "scale":
                return self.set("sliding_scale", True)
            case "stop":
                return self.kind(self.at) in BREAKS and self.set("then_stop", True)
            case "then":
                return self._then()
            case "condition":
                if self.step.condition or self.kind(self.at - 2) in ("end", "open", "and"):
                    return self.add("unparsed", f"{self.written(tokens)} {self._free_text(whole_clause=True)}")
                return self.change(condition=f"{self.written(tokens).lower()} {self._free_text(whole_clause=True)}")
        text = self._free_text(whole_clause=True)
        return bool(text) and self.set("until" if kind == "until" else "skip_if", text)

    def _then(self) -> bool:
        ahead = self.at
        while self.kind(ahead) in ("filler", "comma", "changed", "to", "colon"):
            ahead += 1
        if self.written(self.tokens[ahead : ahead + 1]).lower() == "stop" and self.kind(ahead + 1) in BREAKS:
            self.at = ahead + 1
            return self.set("then_stop", True)
        if self.kind(ahead) in ("word", "caution", "note"):
            return self.add("unparsed", f"then {self._free_text(whole_clause=True)}")
        if self.step != Step(self.step.link):
            if until := self.fields.pop("until", ""):  # it ends this step, not the medicine
                self.change(condition=f"{self.step.condition} until {until}".strip())
            if last := self.fields.pop("last_date", ""):
                self.change(dates=("", last))
            self.steps.append(Step("then"))
        return True


def parse_directions(text: str, combination: bool = False) -> Directions:
    """`text` is what stands beside a medicine's name. In a `combination`, 20-25 mg is a strength, not a range."""
    if len(text) > LONGEST:
        return Directions(unparsed=(" ".join(text.split()),))
    directions = Parser(text, combination).parse()
    step = directions.steps[0]
    if step.amount and not step.amount.unit and directions.form in word_kinds()["count"]:  # two 500 mg tablets
        step = replace(step, amount=replace(step.amount, unit=directions.form))
        if step.dose and not directions.strength:
            directions, step = replace(directions, strength=step.dose), replace(step, dose=None)
        directions = replace(directions, steps=(step, *directions.steps[1:]))
    return directions
