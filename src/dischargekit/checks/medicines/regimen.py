"""Compares how a text says to take a medicine with how the chart does."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import isclose

from dischargekit.checks.medicines.dosing import LATE, Aspect, Detail, find_details
from dischargekit.checks.medicines.uses import Use
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.medicines import Directions, Medication, Quantity
from dischargekit.clinical.medicines.directions import MILLIGRAMS

KINDS = {"count": "dose", "limit": "dose", "time": "frequency", "weekday": "frequency", "as_needed": "frequency"}
USUAL_ROUTES = {"patch": "skin", "injection": "injection"}
AKIN_ROUTES = ({"inhaled", "nebulizer", "mouth"}, {"tongue", "mouth"})


def _of(details: Iterable[Detail], aspect: str, earlier: bool = False) -> list[Detail]:
    return [detail for detail in details if detail.aspect == aspect and detail.earlier == earlier]


def _among(detail: Detail, others: Iterable[Detail]) -> bool:
    return any(map(detail.agrees_with, others))


def _times(detail: Detail, factor: float) -> Detail:
    size = detail.size or Quantity(0)
    return Detail(detail.aspect, detail.text, Quantity(size.low * factor, size.unit, size.high and size.high * factor))


def _sized(aspect: Aspect, sizes: Iterable[Quantity | None]) -> list[Detail]:
    return [Detail(aspect, "", size) for size in sizes if size]


def _a_day(directions: Directions | None) -> float:
    """The size of a day's doses, or 0 if it is not known."""
    step = directions.steps[0] if directions else None
    dose = directions.total(step) if directions and step else None
    return dose.low * MILLIGRAMS.get(dose.unit, 1) * (step.per_day or (1,))[0] if dose and step else 0.0


class Regimen:
    """The chart's directions for one medicine, typed and as the sheet words them."""

    def __init__(self, medicine: Medication, line: str, lengths: list[Detail]) -> None:
        said = self.directions = medicine.directions
        self.medicine, self.worded = medicine, list(find_details(line))
        self.lengths = _of(self.worded, "duration") or lengths
        self.strengths = _sized("dose", [said.strength, said.strength and said.strength.per])
        self.steps = _sized("dose", map(said.total, said.steps))
        self.doses = self.steps + _sized(
            "dose", (q for s in said.steps for q in (s.dose, s.amount) if q and q.unit == "mL")
        )
        self.counts = _sized("count", (s.amount and Quantity(s.amount.low, "", s.amount.high) for s in said.steps))
        if said.strength and said.strength.low and not said.strength.per:
            self.counts += [
                _times(Detail("count", "", Quantity(d.size.low, "", d.size.high)), 1 / said.strength.low)
                for d in self.steps
                if d.size
            ]
        self.rates = _sized("frequency", (s.per_day and Quantity(s.per_day[0], "", s.per_day[1]) for s in said.steps))
        self.rates += _of(self.worded, "frequency")

    def _wrong_doses(self, details: list[Detail], text: str) -> Iterator[Detail]:
        doses, counts = _of(details, "dose"), _of(details, "count")
        scale = _sized("dose", (Quantity(row.units, "unit") for row in self.directions.scale))
        right = self.doses + scale + [d for d in _of(self.worded, "dose") if not _among(d, self.strengths)]
        # "Two 20 mg tablets" is 40 mg.
        pairs = [(d, c) for d in doses for c in counts if c.size and _among(_times(d, c.size.low), self.doses)]
        is_told = any(_among(d, right) for d in doses) or any(_among(c, self.counts) for c in counts)
        is_mixed = any(d.size and d.size.unit == "mL" for d in doses)  # so "0.5 mL (20 mg)" is a dose
        for dose in doses:
            is_a_strength = _among(dose, self.strengths) and (is_told or not self.doses or _among(dose, right))
            is_a_strength &= not is_mixed or bool(PATTERNS.per_amount.search(text))
            in_a_day = is_told and any(
                r.size and r.size.low and _among(_times(dose, 1 / r.size.low), right) for r in self.rates
            )
            is_a_sum = in_a_day and PATTERNS.in_all.search(text)
            is_too_strong = dose.word == "each" and any(c.size and c.size.low > 1 for c in counts) and self.strengths
            is_right = _among(dose, right) or is_a_strength or is_a_sum
            is_wrong = not is_right or (is_too_strong and not _among(dose, self.strengths))
            if is_wrong and not any(dose is d for d, _ in pairs):
                yield dose
        for count in counts:
            is_single = count.size and count.size.top == 1 and not self.counts
            is_paired = any(count is c and not (self.counts and _among(d, right)) for d, c in pairs)
            if not (_among(count, self.counts + _of(self.worded, "count")) or is_single or is_paired):
                yield count

    def _wrong_timing(self, details: list[Detail], text: str) -> Iterator[Detail]:
        rates, times, days = (_of(details, aspect) for aspect in ("frequency", "time", "weekday"))
        own_days = {day for d in _of(self.worded, "weekday") for day in d.word.split()} - {"other"}
        days = [day for day in days if day.word != "other"]
        if days and (own_days or not rates) and {day for d in days for day in d.word.split()} != own_days:
            is_weekly = not own_days and len(days) == 1 and _among(Detail("frequency", "", Quantity(1 / 7)), self.rates)
            yield from () if is_weekly else [next((d for d in days if d.word not in own_days), days[0])]
        said, own = ({d.word for d in found} - {"meals"} for found in (times, _of(self.worded, "time")))
        by_times = bool(said) and _among(Detail("frequency", "", Quantity(len(said))), self.rates)
        for rate in rates:
            # "Every day, morning and night", and "once a day" on named days, say no more than which days.
            is_daily = rate.size and isclose(rate.size.low, 1) and not PATTERNS.just_once.search(rate.text)
            is_told = (by_times and len(said) > 1) or any(_among(other, self.rates) for other in rates)
            is_each_named_day = bool(days and own_days and rate.size and isclose(rate.size.low, 1))
            if not (_among(rate, self.rates) or (is_daily and is_told) or is_each_named_day):
                yield rate
        meals = [d for d in times if d.word == "meals" and PATTERNS.each_meal.search(text)]
        if (
            meals
            and self.rates
            and not rates
            and not _among(Detail("frequency", "", Quantity(3 + len(said))), self.rates)
        ):
            yield meals[0]
        strange = [d for d in times if d.word in said and not (d.word in own or (d.word in LATE and own & LATE))]
        if own and strange:
            yield strange[0]
        elif (
            said and not (rates or days or by_times or self.directions.as_needed) and (said != own and self.rates)
        ) or (said and not rates and own_days and not days):
            yield times[0]

    def _wrong_route(self, details: list[Detail]) -> Iterator[Detail]:
        concept = self.medicine.concept
        usual = self.directions.route or (concept.route if concept else "")
        own = [
            *(() if self.directions.route else _of(self.worded, "route")),
            Detail("route", "", word=USUAL_ROUTES.get(usual, usual) or "mouth"),
        ]
        routes = _of(details, "route")
        for route in routes if usual else (r for r in routes if concept and r.word.endswith(("injection", "vein"))):
            is_akin = any({route.word, usual} <= group for group in AKIN_ROUTES) and route.word != "mouth" != usual
            if not (_among(route, own) or is_akin):
                yield route

    def _current(self, use: Use) -> list[Detail]:
        """The old way may stand beside the new, however it is marked, unless the text says "now" of it."""
        before, now = ([d for d in self.worded if d.earlier == earlier] for earlier in (True, False))
        told = [detail for detail in use.details if not detail.earlier]

        def is_old(detail: Detail) -> bool:
            has_new = any(_among(other, _of(now, detail.aspect)) for other in _of(told, detail.aspect))
            is_urged = re.search(rf"{PATTERNS.from_now.pattern}{re.escape(detail.text)}", use.text, re.IGNORECASE)
            is_counted = detail.word == "each" and _of(told, "count")  # "two of your old 20 mg pills"
            return has_new and _among(detail, _of(before, detail.aspect, True)) and not (is_urged or is_counted)

        return [detail for detail in told if _among(detail, _of(now, detail.aspect)) or not is_old(detail)]

    def faults(self, use: Use) -> Iterator[tuple[str, str]]:
        """Each kind of finding, with the words that are wrong."""
        details = self._current(use)
        wrong = [
            *self._wrong_doses(details, use.text),
            *self._wrong_timing(details, use.text),
            *self._wrong_route(details),
        ]
        lengths = self.lengths + _sized("duration", [self._whole_course()])
        wrong += [d for d in _of(details, "duration") if not _among(d, lengths)]
        wrong += [d for d in _of(details, "limit") if not self._is_the_limit(d)]
        if not any(step.as_needed or step.condition for step in self.directions.steps) and not _of(
            self.worded, "as_needed"
        ):
            wrong += _of(details, "as_needed")
            occasion = PATTERNS.on_occasion.search(use.wordings[0].text)
            wrong += [Detail("as_needed", occasion["when"])] if occasion and not self.directions.skip_if else []
        for detail in wrong:
            sizes = (d.size for d in self.doses if d.size and detail.size and detail.aspect == "dose")
            is_the_unit = any(
                detail.size and size.low == detail.size.low and size.unit != detail.size.unit for size in sizes
            )
            yield "unit" if is_the_unit else KINDS.get(detail.aspect, detail.aspect), f'"{detail.text}"'
        is_optional = use.has("as_needed") or PATTERNS.optional.search(
            f"{use.claim.lead} {use.claim.text[: use.name.start]} {use.text}"
        )
        is_fixed = use.has("frequency", "time") and (not is_optional or PATTERNS.scheduled.search(use.text))
        if self.directions.as_needed and is_fixed and not use.has("as_needed"):
            yield "frequency", 'a fixed schedule, without "as needed"'
        if not wrong and use.claim.for_patient and not self._follows_the_steps(details):
            yield "dose", "steps that are missing or out of order"
        if (moved := PATTERNS.moved.search(use.wordings[0].text)) and not (
            use.is_denied or self._has_moved(moved, use)
        ):
            yield "dose", f'"{moved["up"] or moved["down"]}"'
        is_open = not (
            _of(self.worded, "duration")
            or self.directions.last_date
            or self.directions.until
            or self.directions.then_stop
        )
        if is_open and (end := PATTERNS.an_end.search(use.text)) and use.claim.for_patient:
            yield "duration", f'an end, "{end[0]}"'
        if self.lengths and not self.directions.as_needed and (end := PATTERNS.until_better.search(use.text)):
            yield "duration", f'"{end[0]}"'
        is_once = len(self.rates) > 0 and all(rate.size and rate.size.top <= 1 for rate in self.rates)
        if (freely := PATTERNS.freely.search(use.text)) and (is_once or "another" not in freely[0]):
            yield "frequency", f'"{freely[0]}"'
        if PATTERNS.open_ended.search(use.text) and (_of(self.worded, "duration") or self.directions.last_date):
            yield "duration", "no end"

    def _has_moved(self, moved: re.Match[str], use: Use) -> bool:
        """Whether the dose went up, or down, as the text says."""
        action, before = self.medicine.action, self.medicine.before
        if len(self.directions.steps) > 1 or self.directions.sliding_scale:
            return True
        if action != "changed":  # a dose may have been changed during the stay
            return use.has("dose", "count") or (action == "new" and use.stance == "started")
        old, new = _a_day(before), _a_day(self.directions)
        return not (old and new) or (new > old) == bool(moved["up"])

    def _whole_course(self) -> Quantity | None:
        days = [d.size.low for d in _of(self.worded, "duration") if d.size]
        return Quantity(sum(days), "day") if len(days) > 1 else None

    def _is_the_limit(self, limit: Detail) -> bool:
        """The chart's maximum, or what its doses come to."""
        own = _of(self.worded, "limit")
        each = [*self.doses, *(self.counts or _sized("count", [Quantity(1)]))]
        totals = [_times(d, r.size.top) for d in each for r in self.rates if r.size]
        by_strength = [_times(d, limit.size.low) for d in self.strengths if limit.size and not limit.size.unit]
        return _among(limit, own + each + ([] if own else totals)) or any(_among(d, own) for d in by_strength)

    def _follows_the_steps(self, details: list[Detail]) -> bool:
        """A taper's doses must all be there in order, and so must its lengths if as many are given."""
        if self.directions.scale:
            added = iter(_sized("dose", (Quantity(row.units, "unit") for row in self.directions.scale)))
            return all(
                _among(dose, added)
                for dose in _of(details, "dose")
                if not _among(dose, self.doses) and dose.size and dose.size.low
            )
        details = [d for d in details if not (d.word == "each" and _among(d, self.strengths))]
        doses, rates = _of(details, "dose"), _of(details, "frequency")
        if len(self.steps) < 2:
            return True
        if any(step.link == "and" for step in self.directions.steps):  # side by side, in any order
            is_fixed = not any(step.as_needed or step.condition for step in self.directions.steps)
            return not (doses and is_fixed) or all(_among(step, doses) for step in self.steps)
        if len(doses) == len(self.steps) and not all(map(Detail.agrees_with, doses, self.steps)):
            return False
        counts = _of(details, "count")
        if not doses and len(counts) == len(self.steps) <= len(self.counts):
            return all(map(Detail.agrees_with, counts, self.counts))
        own_rates = _of(self.worded, "frequency")
        if len(rates) == len(own_rates) and not all(map(Detail.agrees_with, rates, own_rates)):
            return False
        told = iter(_of(details, "dose") if len(_of(details, "count")) < len(self.steps) else self.steps)
        has_doses = not _of(details, "dose") or all(_among(step, told) for step, _ in groupby(self.steps))
        lengths, own = _of(details, "duration"), _of(self.worded, "duration")
        return has_doses and (len(lengths) != len(own) or all(map(Detail.agrees_with, lengths, own)))

    def misremembered(self, use: Use) -> Iterator[Detail]:
        """What the text gives as the way it used to be taken, where the chart has another."""
        before = [d for d in self.worded if d.earlier]
        for detail in use.details:
            own = [d for d in before + self.worded if d.aspect == detail.aspect]
            if (
                detail.earlier
                and detail.aspect in ("dose", "frequency")
                and before
                and not _among(detail, own + self.strengths)
            ):
                yield detail
