"""How a medicine is taken, as typed values, and how two sets of directions differ."""

import re
from math import isclose
from typing import Literal

from msgspec import Struct

from dischargekit.clinical.dates import DateOrder

Aspect = Literal["dose", "unit", "frequency", "route", "duration", "as_needed"]
MILLIGRAMS = {"mcg": 0.001, "mg": 1.0, "g": 1000.0}
DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1.0, "week": 7.0, "month": 30.0, "year": 365.0}
ROUNDED = 0.05  # how far a dose by weight is rounded to fit the marks on a syringe
UNMEASURED = ("cream", "ointment", "gel", "lotion", "patch", "suppository", "enema", "lozenge", "gum")
TIMED_NOTES = {"always", "patch_free"}
OCCASION = re.compile(r"\b(?:before|prior to|(?:with|after) (?:each|every))\b", re.IGNORECASE)


class Quantity(Struct, frozen=True):
    """5 mg, 1 to 2 tablets, 5/325 mg (`others` holds 325) or 400 mg/5 mL. `unit` is "" if none was written."""

    low: float
    unit: str = ""
    high: float | None = None
    others: tuple[float, ...] = ()
    per: "Quantity | None" = None

    @property
    def top(self) -> float:
        return self.high or self.low


ONE_DAY = Quantity(1, "day")


class Frequency(Struct, frozen=True):
    """`times` in each `period`: 2 times in 1 day, 1 time in 4 to 6 hours. A single dose has no period."""

    times: Quantity
    period: Quantity | None
    up_to: bool = False


class Step(Struct, frozen=True):
    """One dose with its timing. It follows the step before it ("then") or runs beside it ("and")."""

    link: Literal["", "then", "and"] = ""
    dose: Quantity | None = None  # measured: mg, mL, units
    amount: Quantity | None = None  # counted: tablets, puffs; or the mL that hold `dose`
    frequency: Frequency | None = None
    times: tuple[str, ...] = ()  # "morning", "bedtime", "with_lunch", "8 AM"
    weekdays: tuple[str, ...] = ()  # "monday", or "other" for the days that no other step names
    as_needed: bool = False
    reason: str = ""  # what it is needed for
    condition: str = ""  # "if the weight is up 3 lb", as written
    duration: Quantity | None = None
    duration_is: Literal["", "more", "total", "about", "up_to", "at_least"] = ""
    course_days: Quantity | None = None  # "on days 2 to 5"
    dates: tuple[str, ...] = ()  # one day, or the first and the last (either may be ""), as written

    @property
    def dosed(self) -> bool:
        return bool(self.dose or self.amount)

    @property
    def timed(self) -> bool:
        return bool(self.frequency or self.times or self.weekdays or self.course_days or self.dates)

    @property
    def per_day(self) -> tuple[float, float] | None:
        """The fewest and the most doses in an average day."""
        often, days = self.frequency, len(self.weekdays) / 7 or 1.0
        if often is None:
            count = sum(3 if time.endswith("meals") else 1 for time in self.times) or bool(self.weekdays)
            return (count * days, count * days) if count else None
        if often.period is None:
            return (0.0, 0.0)
        length = DAYS[often.period.unit]
        rate = (days if length <= 1 else max(1.0, len(self.weekdays) / often.times.low)) / length
        return (often.times.low * rate / often.period.top, often.times.top * rate / often.period.low)


class ScaleRow(Struct, frozen=True):
    """Units of insulin for a blood sugar from `low` to `high`. An open end is None."""

    low: float | None
    high: float | None
    units: float
    call: bool = False


class Directions(Struct, frozen=True):
    steps: tuple[Step, ...] = (Step(),)  # never empty
    strength: Quantity | None = None  # of one tablet or puff, or of a liquid
    form: str = ""
    release: str = ""  # "extended", "immediate", "delayed", "dissolving", "chewable"
    route: str = ""
    other_route: str = ""  # "by mouth or in the rectum"
    maximum: Quantity | None = None
    course: Quantity | None = None  # the whole course, where a step gives only a part of it
    first_date: str = ""
    last_date: str = ""
    until: str = ""  # "seen by PCP"
    date_order: DateOrder | None = None  # how the chart writes the dates above, where that is known
    then_stop: bool = False
    sliding_scale: bool = False
    scale: tuple[ScaleRow, ...] = ()
    purpose: str = ""  # "pain", "to prevent clots"
    skip_if: str = ""  # "sedation", from "hold for sedation"
    notes: tuple[str, ...] = ()  # keys of the `note` words in data/words.yaml
    changed: bool = False  # the text itself says that the dose was changed
    before: "Directions | None" = None  # and from what
    unparsed: tuple[str, ...] = ()  # word for word
    verbatim: str = ""  # the whole text, where what is unparsed would mislead if it were printed apart

    @property
    def as_needed(self) -> bool:
        return self.steps[0].as_needed

    @property
    def dosed(self) -> bool:
        return any(step.dosed for step in self.steps) or bool(self.scale)

    @property
    def timed(self) -> bool:
        return any(step.timed for step in self.steps)

    @property
    def has_dates(self) -> bool:
        return bool(self.first_date or self.last_date or self.until or any(step.dates for step in self.steps))

    @property
    def only_as_before(self) -> bool:
        """ "As at home" is all that the order says, and the patient's own bottle has the rest."""
        return "as_before" in self.notes and not (self.dosed or self.timed or self.as_needed)

    @property
    def lacks_dose(self) -> bool:
        if any(step.dose and not step.dose.unit and not step.amount for step in self.steps):
            return True
        is_applied = self.form in UNMEASURED or self.route.endswith("skin")
        return not (self.dosed or self.sliding_scale or is_applied or (self.route == "nebulizer" and self.strength))

    @property
    def lacks_timing(self) -> bool:
        is_tied = any(OCCASION.search(words) for words in self.unparsed) or self.steps[0].condition
        is_worded = self.verbatim or not TIMED_NOTES.isdisjoint(self.notes)
        return not (self.timed or self.as_needed or self.sliding_scale or is_tied or is_worded)

    @property
    def lacks_interval(self) -> bool:
        return self.as_needed and not self.timed and not self.maximum

    @property
    def adds_up(self) -> bool:
        """Whether each count, times the strength, comes to the dose written beside it."""
        is_a_liquid = bool(self.strength and self.strength.per)
        pairs = ((self.total(Step(amount=step.amount)), step.dose) for step in self.steps if step.amount)
        return all(
            same_size(counted, dose) or (is_a_liquid and isclose(counted.low, dose.low, rel_tol=ROUNDED))
            for counted, dose in pairs
            if counted and dose and counted.unit == dose.unit
        )

    @property
    def has_two_doses(self) -> bool:
        """ "20 mg daily, 40 mg daily": nothing tells the two apart, so one of them is likely the old dose."""
        if len(self.steps) != 2 or self.steps[1].link != "and" or self.verbatim:
            return False
        plain = (s.dosed and not (s.times or s.weekdays or s.dates or s.as_needed or s.condition) for s in self.steps)
        return all(plain) and all(not step.per_day or step.per_day[0] >= 1 for step in self.steps)

    def total(self, step: Step) -> Quantity | None:
        """The measured size of one dose, worked out from the strength where only a count is given."""
        strength, count = self.strength, step.amount or step.dose
        if step.dose and not (step.dose.unit == "mL" and strength and strength.per):
            return step.dose
        if not strength or not count or strength.unit == "%":
            return step.dose
        if strength.per and strength.per.unit != count.unit:
            return step.dose
        each = strength.low / (strength.per.low if strength.per else 1)
        return Quantity(each * count.low, strength.unit, count.high and each * count.high)


def same_size(one: Quantity, other: Quantity) -> bool:
    """1 g is 1,000 mg and 2 weeks are 14 days. A missing unit matches any."""
    table = next((table for table in (MILLIGRAMS, DAYS) if one.unit in table and other.unit in table), None)
    if table is None and one.unit and other.unit and one.unit != other.unit:
        return False
    if one.others and other.others and one.others != other.others:
        return False
    factor = table[one.unit] / table[other.unit] if table else 1.0
    return isclose(one.low * factor, other.low) and isclose(one.top * factor, other.top)


def _dose_difference(one: Directions, mine: Step, other: Directions, theirs: Step) -> Aspect | None:
    first, second = one.total(mine), other.total(theirs)
    if first and second and first.unit != second.unit and "mL" in (first.unit, second.unit):
        first, second = (next((q for q in (s.dose, s.amount) if q and q.unit == "mL"), None) for s in (mine, theirs))
    if not (first and second) and mine.amount and theirs.amount:
        # A tablet and a capsule, or a puff and an inhalation, are the same count.
        first, second = (Quantity(amount.low, "", amount.high) for amount in (mine.amount, theirs.amount))
    if not (first and second):
        first, second = first or one.strength, second or other.strength
    if not (first and second) or same_size(first, second):
        return None
    return "unit" if first.low == second.low and first.unit != second.unit else "dose"


def _timing_differs(mine: Step, theirs: Step) -> bool:
    if mine.weekdays and theirs.weekdays and set(mine.weekdays) != set(theirs.weekdays):
        return True
    return bool(mine.per_day and theirs.per_day and not all(map(isclose, mine.per_day, theirs.per_day)))


def _length_differs(mine: Step, theirs: Step) -> bool:
    """A whole course of 10 days agrees with the 5 that are left of it."""
    if not (mine.duration and theirs.duration) or same_size(mine.duration, theirs.duration):
        return False
    whole, rest = (mine, theirs) if mine.duration_is == "total" else (theirs, mine)
    days = [step.duration.top * DAYS.get(step.duration.unit, 0) for step in (rest, whole) if step.duration]
    return not (whole.duration_is == "total" and rest.duration_is != "total" and 0 < days[0] < days[1])


def differences(one: Directions, other: Directions) -> list[Aspect]:
    """What both state and state differently. What only one of them states is no difference."""
    if one is other:
        return []
    found: list[Aspect | None] = []
    for mine, theirs in zip(one.steps, other.steps, strict=False):
        found.append(_dose_difference(one, mine, other, theirs))
        if _timing_differs(mine, theirs):
            found.append("frequency")
        if _length_differs(mine, theirs):
            found.append("duration")
        if mine.as_needed != theirs.as_needed and all(step.timed or step.as_needed for step in (mine, theirs)):
            found.append("as_needed")
    doses = [sum(step.dosed for step in directions.steps) for directions in (one, other)]
    if all(doses) and doses[0] != doses[1] and one.timed and other.timed:
        found.append("dose")
    if one.route and other.route and not (one.route.endswith(other.route) or other.route.endswith(one.route)):
        found.append("route")
    return [aspect for aspect in dict.fromkeys(found) if aspect]
