"""A medicine's directions in a clinician's shorthand, with none of the unsafe abbreviations."""

from collections.abc import Iterator
from itertools import pairwise

from dischargekit.clinical.medicines import Directions, Frequency, Quantity, Step
from dischargekit.writers.grounded.course.rules import wording

A_DAY = {1: "daily", 2: "BID", 3: "TID", 4: "QID"}
ONCE_IN = {Quantity(24, "hour"): "daily", Quantity(2, "day"): "every other day", Quantity(1, "week"): "weekly"}
ONE_PATCH = Quantity(1, "patch")
MEALS = ("with_breakfast", "with_lunch", "with_dinner")


def _number(value: float) -> str:
    return f"{value:f}".rstrip("0").rstrip(".")


def _quantity(size: Quantity) -> str:
    number = "/".join(map(_number, (size.low, *size.others))) + (f"-{_number(size.high)}" if size.high else "")
    unit = f"{size.unit}s" if size.unit in wording().counted and size.top > 1 else size.unit
    per = f"/{size.per.unit if size.per.low == 1 else _quantity(size.per)}" if size.per else ""
    return f"{number} {unit}".strip() + per


def _frequency(often: Frequency) -> str:
    times, period = often.times, often.period
    if period is None:
        return "once"
    if period == Quantity(1, "day") and not times.high and times.low in A_DAY:
        return A_DAY[int(times.low)]
    if times == Quantity(1, times.unit):
        every = _quantity(period)
        return ONCE_IN.get(period, f"q{every.split()[0]}h" if period.unit == "hour" else f"every {every}")
    return f"{_quantity(Quantity(times.low, high=times.high))} times in {_quantity(period)}"


def _step(step: Step, said: Directions) -> Iterator[str]:
    yield step.link
    is_counted = (said.strength and said.strength.others) or (step.amount and step.amount.unit in ("puff", "spray"))
    if size := step.dose if is_counted else said.total(step):
        yield _quantity(size)
    else:
        sizes = (not step.link and said.strength, step.amount)
        yield from (_quantity(size) for size in sizes if size and size != ONE_PATCH)
    yield "" if step.link else wording().routes.get(said.route, "")
    if step.frequency:
        yield f"{'up to ' if step.frequency.up_to else ''}{_frequency(step.frequency)}"
    if step.times and (not step.frequency or step.link == "and" or step.times == ("bedtime",)):
        times = "with meals" if step.times == MEALS else "/".join(step.times).replace("_", " ")
        word = "every " if times in ("morning", "evening") else "" if " " in times and times[0].isalpha() else "at "
        yield word + times
    yield "/".join("other days" if day == "other" else day[:3].capitalize() for day in step.weekdays)
    yield "PRN" if step.as_needed else ""
    yield step.condition
    if step.course_days:
        yield f"on day {_quantity(Quantity(step.course_days.low, high=step.course_days.high))}"
    if step.duration:
        yield wording().durations[step.duration_is].format(_quantity(step.duration))
    elif step.dates:
        word = "through" if not step.dates[0] else "on" if step.dates[-1] else "from"
        yield f"{word} {'-'.join(filter(None, step.dates))}"


def sig(said: Directions) -> str:
    doses = [said.total(step) for step in said.steps]
    is_a_taper = len(doses) > 2 and all(a and b and a.low > b.low for a, b in pairwise(doses))
    if is_a_taper and doses[0] and doses[-1] and all(step.link == "then" for step in said.steps[1:]):
        end = said.last_date or "".join(said.steps[-1].dates[-1:])
        return f"taper from {_quantity(doses[0])} to {_quantity(doses[-1])}{f', ending {end}' if end else ''}"
    words = [word for step in said.steps for word in _step(step, said)]
    words += [
        "taper" if "taper" in said.notes else "",
        f"{'plus ' if any(doses) else ''}sliding scale" if said.sliding_scale else "",
        f"from {said.first_date}" if said.first_date else "",
        f"through {said.last_date}" if said.last_date else "",
        f"until {said.until}" if said.until else "",
        f"({_quantity(said.course)} in all)" if said.course else "",
        f"({'; '.join(said.unparsed)})" if said.unparsed else "",
    ]
    return " ".join(filter(None, words))
