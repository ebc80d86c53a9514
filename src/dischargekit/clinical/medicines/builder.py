"""Gathers the values of one medicine's directions. Each `read_*` method serves the rule of that name in
data/grammar.yaml, and returns False to refuse words that make no sense there, so that they are carried over."""

from typing import Any

from msgspec.structs import replace

from dischargekit.clinical.medicines.directions import (
    DAYS,
    MILLIGRAMS,
    Directions,
    Frequency,
    Quantity,
    ScaleRow,
    Step,
    same_size,
)
from dischargekit.clinical.medicines.tokens import Token

WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
VOLUMES = ("mL", "teaspoon", "tablespoon")
ONE_DAY = Quantity(1, "day")
WIDEST_RANGE = 10  # 25-50 mg is a range; 5-325 mg is two ingredients
FEWEST_SUPPLIED = 12  # so many tablets are the supply, not a dose


def _value(tokens: list[Token], *kinds: str) -> str:
    return next((token.value.split()[0] for token in tokens if token.kind in kinds), "")


def _numbers(tokens: list[Token]) -> list[float]:
    return [float(part) for token in tokens if token.kind in ("number", "slashed") for part in token.value.split("/")]


def _range(tokens: list[Token], unit: str) -> Quantity:
    numbers = _numbers(tokens) or [1.0]
    return Quantity(numbers[0], unit, numbers[1] if len(numbers) > 1 else None)


def _often(token: Token) -> Frequency:
    times, length, unit = token.value.split()
    return Frequency(Quantity(float(times)), Quantity(float(length), unit))


class Builder:
    def __init__(self, text: str, combination: bool) -> None:
        self.text, self.combination = text, combination
        self.steps = [Step()]
        self.fields: dict[str, Any] = {}
        self.bracketed = False  # the words being read stand in brackets

    @property
    def step(self) -> Step:
        return self.steps[-1]

    def written(self, tokens: list[Token]) -> str:
        return " ".join(self.text[tokens[0].start : tokens[-1].end].split()) if tokens else ""

    def change(self, **values: Any) -> bool:
        self.steps[-1] = replace(self.step, **values)
        return True

    def set(self, field: str, value: object) -> bool:
        """A field takes one value; a second, different one is refused."""
        return bool(self.fields.setdefault(field, value) == value)

    def add(self, field: str, value: object) -> bool:
        values = self.fields.get(field, ())
        self.fields[field] = values if value in values else (*values, value)
        return True

    def read_supply(self, tokens: list[Token]) -> bool:
        return True

    def read_removed(self, tokens: list[Token]) -> bool:
        if tokens[-1].kind == "count" and (size := self.step.dose):  # 2 mg ___ tablets
            return self.set("strength", size) and self.change(dose=None)
        return True

    def read_scale_row(self, tokens: list[Token]) -> bool:
        *sugars, units = _numbers(tokens)
        if _value(tokens, "unit") != "unit" or sugars[-1] < 60:
            return False
        side, call = _value(tokens, "over"), bool(_value(tokens, "call"))
        self.fields["sliding_scale"] = True
        low, high = None if side == "under" else sugars[0], None if side == "over" else sugars[-1]
        return self.add("scale", ScaleRow(low, high, units, call))

    def read_maximum(self, tokens: list[Token]) -> bool:
        if tokens[0].kind == "up_to" and (_value(tokens, "times") or not self.step.dosed):
            return False
        most, *length = _numbers(tokens)
        unit = _value(tokens, "unit", "count", "count_or_route") or ("dose" if _value(tokens, "times") else "")
        per = Quantity(length[0] if length else 1, period) if (period := _value(tokens, "period")) else None
        if tokens[-1].kind == "often":
            per = _often(tokens[-1]).period
        if _value(tokens, "word") or (not unit and not per and tokens[0].value != "daily"):
            return False
        unit = unit or (self.step.amount.unit if self.step.amount else "")
        return self.set("maximum", Quantity(most, unit, per=ONE_DAY if tokens[0].value == "daily" else per))

    def _frequency(self, frequency: Frequency, tokens: list[Token]) -> bool:
        if not frequency.times.low or (frequency.period and not frequency.period.low):
            return False
        frequency, known = replace(frequency, up_to=tokens[0].kind == "up_to"), self.step.frequency
        if known is None or (known.period is None and frequency.times.low == 1):
            return self.change(frequency=frequency)
        return Step(frequency=known).per_day == Step(frequency=frequency).per_day

    def read_times_a_period(self, tokens: list[Token]) -> bool:
        split = max(at for at, token in enumerate(tokens) if token.kind in ("times", "x", "once"))
        counts = [token.number for token in tokens[: split + 1] if token.kind in ("number", "once")]
        last, rest = tokens[-1], tokens[split + 1 :]
        period = _often(last).period if last.kind == "often" else _range(rest, last.value)
        return self._frequency(Frequency(Quantity(counts[0], "", (counts[1:] or [None])[0]), period), tokens)

    def read_interval(self, tokens: list[Token]) -> bool:
        if tokens[-1].kind == "often" and tokens[-1].value != "1 1 hour":
            return False
        unit = _value(tokens, "period")
        if not unit and not set(_numbers(tokens)) <= {2, 3, 4, 6, 8, 12, 24, 48, 72}:
            return False
        return self._frequency(Frequency(Quantity(1), _range(tokens, unit or "hour")), tokens)

    def read_often(self, tokens: list[Token]) -> bool:
        first, *second = (_often(token) for token in tokens if token.kind == "often")
        if second and second[0].period != first.period:
            return False
        times = Quantity(first.times.low, "", second[0].times.low) if second and second != [first] else first.times
        return self._frequency(Frequency(times, first.period), tokens)

    def read_once(self, tokens: list[Token]) -> bool:
        count = next(token.number for token in tokens if token.kind in ("once", "number"))
        if count == 1 and not self.step.frequency:
            return self._frequency(Frequency(Quantity(1), None), tokens)
        if tokens[0].kind == "x" and count <= 5 and not self.step.duration:
            return self.change(duration=Quantity(count, "dose"))
        return False

    def read_course_days(self, tokens: list[Token]) -> bool:
        if _value(tokens, "period") != "day" or self.step.course_days or not self.step.dosed:
            return False
        return self.change(course_days=_range(tokens, "day"))

    def read_duration(self, tokens: list[Token]) -> bool:
        unit, bare = _value(tokens, "period", "count"), tokens[0].kind in ("number", "per")
        if (unit not in DAYS and unit != "dose") or (bare and DAYS[unit] < 1):
            return False
        if not _numbers(tokens) and not _value(tokens, "per", "length"):
            return False
        words = {token.value for token in tokens if token.kind in ("length", "up_to")}
        sense = next((word for word in ("up_to", "at_least", "more", "about", "total") if word in words), "")
        known, length = self.step.duration, _range(tokens, unit)
        if known and same_size(known, length):
            return True
        if known and "total" in words:  # for 3 more days, to complete a 7-day course
            return self.set("course", length)
        if known and not ("taper" in self.fields.get("notes", ()) or self.step.duration_is == "total"):
            return False
        return (not known or self.set("course", known)) and self.change(duration=length, duration_is=sense)

    def _date(self, tokens: list[Token]) -> str:
        dated = [token for token in tokens if token.kind in ("slashed", "iso_date", "day", "month", "number", "year")]
        return self.written(dated or tokens[-1:])

    def read_last_date(self, tokens: list[Token]) -> bool:
        if tokens[0].kind == "until":  # whether that day is included is not said
            return self.set("until", self._date(tokens))
        if time := _value(tokens, "time"):
            self.add("notes", f"last_{time}")
        return self.set("last_date", self._date(tokens))

    def read_first_date(self, tokens: list[Token]) -> bool:
        return self.set("first_date", self._date(tokens))

    def read_dates(self, tokens: list[Token]) -> bool:
        split = next((at for at, token in enumerate(tokens) if token.kind in ("dash", "to", "last")), 0)
        dates = (self._date(tokens[:split]), self._date(tokens[split:])) if split else (self._date(tokens),)
        plausible = all(number <= 31 for token in tokens if token.kind == "slashed" for number in _numbers([token])[:2])
        return plausible and not self.step.dates and self.change(dates=dates)

    def _times(self, *times: str) -> bool:
        return self.change(times=tuple(dict.fromkeys(self.step.times + times)))

    def read_clock(self, tokens: list[Token]) -> bool:
        hour, half = _value(tokens, "number", "clock"), _value(tokens, "half_day")
        if ":" not in hour and not (self.step.dosed and hour.isdigit() and 1 <= int(hour) <= 12):
            return False
        return self._times(hour + {"": "", "morning": " AM", "evening": " PM"}[half])

    def read_pattern_of_day(self, tokens: list[Token]) -> bool:
        counts = _numbers(tokens)
        times = (time for time, count in zip(("morning", "noon", "evening"), counts, strict=True) if count)
        return set(counts) <= {0, 1} and self._times(*times)

    def read_time(self, tokens: list[Token]) -> bool:
        return self._times(*tokens[-1].value.split())

    def read_meals(self, tokens: list[Token]) -> bool:
        relation = _value(tokens, "relation") or "with"
        return self._times(*(f"{relation}_{token.value}" for token in tokens if token.kind == "meal"))

    def read_weekdays(self, tokens: list[Token]) -> bool:
        days = [day for token in tokens if token.kind.endswith("weekday") for day in token.value.split()]
        if len(days) == 2 and _value(tokens, "last", "to", "dash"):
            if _value(tokens, "dash") and days != ["monday", "friday"]:  # Mon-Thu may be two days or four
                return False
            if "other" in days:
                return False
            first, last = map(WEEK.index, days)
            days = [WEEK[(first + ahead) % 7] for ahead in range((last - first) % 7 + 1)]
        return self.change(weekdays=tuple(dict.fromkeys((*self.step.weekdays, *days))))

    def _measure(self, tokens: list[Token]) -> Quantity | None:
        units = [at for at, token in enumerate(tokens) if token.kind == "unit"]
        unit = tokens[units[0]].value
        split = max(at for at in units if tokens[at].value == unit) + 1
        head, tail = tokens[:split], tokens[split:]
        if len({token.value for token in head if token.kind == "unit"}) > 1 or unit == "kg":
            return None
        per = (
            _range(tail, per_unit) if (per_unit := _value(tail, "unit", "count", "count_or_route", "period")) else None
        )
        if tail and (tail[0].kind not in ("slash", "per") or len([t for t in tail if t.kind == "slash"]) > 1):
            return None
        low, *rest = _numbers(head)
        spoken, slashed = _value(head, "to", "or"), _value(head, "slash", "slashed")
        is_pair = self.combination and unit in MILLIGRAMS
        if len(rest) == 1 and (spoken or not (slashed or is_pair or not low < rest[0] <= low * WIDEST_RANGE)):
            return Quantity(low, unit, rest[0], per=per)
        return Quantity(low, unit, others=tuple(rest), per=per)

    def read_measure(self, tokens: list[Token]) -> bool:
        if (measure := self._measure(tokens)) is None:
            return False
        if measure.per == ONE_DAY and tokens[-2].kind == "per":  # 160 mg a day
            if self.step.frequency:
                return False
            return self._dose(replace(measure, per=None)) and self.change(frequency=Frequency(Quantity(1), ONE_DAY))
        if measure.per and (measure.per.unit == "kg" or measure.per == ONE_DAY):
            return False  # a dose by weight, or a day's total, is not what is taken at one time
        strength = self.fields.get("strength")
        if self.bracketed and measure.unit == "mL" and strength and strength.per and not self.step.dosed:
            return True  # 100 units/mL (3 mL) is the size of the pen
        if measure.per in (Quantity(1, "tablet"), Quantity(1, "capsule"), Quantity(1, "puff")):
            return self.set("strength", replace(measure, per=None))
        if measure.unit == "L":  # oxygen flows in liters a minute
            return self._dose(measure)
        if measure.per or measure.unit == "%" or (measure.others and not self.step.amount):
            return self.set("strength", measure)
        return self._dose(measure)

    def _dose(self, dose: Quantity) -> bool:
        step = self.step
        if step.dose and same_size(step.dose, dose):
            if not step.timed or self.bracketed:
                return True
        elif step.dose and (dose.unit in VOLUMES) != (step.dose.unit in VOLUMES) and not step.amount:
            if not step.timed or self.bracketed:  # 7.5 mL (600 mg)
                volume, mass = (dose, step.dose) if dose.unit in VOLUMES else (step.dose, dose)
                return self.change(dose=mass, amount=volume)
        elif step.dose and self.fields.get("form") and len(self.steps) == 1 and not self.bracketed:
            # 10 mg tablet, 40 mg daily
            fixed = step.duration or step.dates or step.amount or step.weekdays or "strength" in self.fields
            if not fixed and (not step.timed or self.fields.pop("introduced", False)):
                return self.set("strength", step.dose) and self.change(dose=dose)
        if not step.dose and not (step.amount and step.timed and self.fields.get("strength") and not self.bracketed):
            return self.change(dose=dose)
        return self._next_step(dose=dose)

    def _next_step(self, **values: Any) -> bool:
        step = self.step
        if self.bracketed or not (step.timed or step.duration or step.as_needed):
            return False
        self.steps.append(Step("then" if step.duration or step.dates or step.course_days else "and", **values))
        return True

    def _amount(self, amount: Quantity) -> bool:
        step = self.step
        if amount.unit in ("tablet", "capsule", "pill") and amount.low >= FEWEST_SUPPLIED:
            return False
        if step.amount:
            if step.amount.unit == "" and same_size(step.amount, amount):
                return self.change(amount=amount)
            return self._next_step(amount=amount)
        if step.dose and not self.bracketed and step.dose.unit not in VOLUMES and not step.dose.high:
            if not self.set("strength", step.dose) and (step.timed or step.duration):
                return self._next_step(amount=amount)
            if self.fields["strength"] == step.dose:
                return self.change(dose=None, amount=amount)
        return self.change(amount=amount)

    def read_count(self, tokens: list[Token]) -> bool:
        if tokens[-1].kind == "count_or_route":
            self.route(tokens[-1].value.split()[1])
        return self._amount(_range(tokens, _value(tokens, "count", "count_or_route")))

    def read_bare_number(self, tokens: list[Token]) -> bool:
        numbers, step = _numbers(tokens), self.step
        is_range = len(numbers) == 2 and tokens[0].kind != "slashed" and numbers[0] < numbers[1] <= numbers[0] * 4
        if len(numbers) > 1 and not is_range:
            return not step.dosed and self.set("strength", Quantity(numbers[0], others=tuple(numbers[1:])))
        quantity = _range(tokens, "")
        if step.link and not step.dosed and (earlier := self.steps[-2].dose):  # 40 mg for 3 days, then 20
            return self.change(dose=replace(quantity, unit=earlier.unit))
        if quantity.top <= 4 and not step.amount and (tokens[0].spelled or step.dose or "strength" in self.fields):
            return not (step.timed and step.dose) and self._amount(quantity)
        return not step.dosed and "strength" not in self.fields and self.change(dose=quantity)

    def read_each(self, tokens: list[Token]) -> bool:
        if self.written(tokens[:1]).lower() != "each":
            return False
        if len(tokens) == 1 and self.step.dose and self.step.amount:
            return self.set("strength", self.step.dose) and self.change(dose=None)
        return True

    def route(self, route: str) -> bool:
        """The more exact of two routes wins: "both eyes" over "eye", "nebulizer" over "inhaled"."""
        known = self.fields.get("route", "")
        if route.endswith(known) or (known, route) in (
            ("inhaled", "nebulizer"),
            ("mouth", "inhaled"),
            ("mouth", "tube"),
        ):
            self.fields["route"] = route
            return True
        return known.endswith(route) or (known, route) in (("nebulizer", "inhaled"), ("inhaled", "mouth"))

    def build(self) -> Directions:
        self.fields.pop("introduced", None)
        steps = [self.steps[0]]
        for step in self.steps[1:]:
            if step == Step(step.link):
                continue
            if step.link == "then" and step.dosed and not (step.frequency or step.times or step.weekdays):
                earlier = steps[-1]
                if earlier.frequency is None or earlier.frequency.period:  # a taper states its timing once
                    step = replace(step, frequency=earlier.frequency, times=earlier.times)
            steps.append(step)
        return Directions(tuple(steps), **self.fields)
