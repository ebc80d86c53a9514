"""The rules of data/grammar.yaml that say when, and for how long."""

from msgspec.structs import replace

from dischargekit.clinical.medicines.directions import DAYS, Frequency, Quantity, Step, same_size
from dischargekit.clinical.medicines.tokens import Token
from dischargekit.clinical.medicines.walk import BREAKS, Walk, numbers_of, often_of, range_of, value_of

PART_OF_DAY = {"breakfast": "morning", "lunch": "noon", "dinner": "evening", "bedtime": "night"}
WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def _frequency(walk: Walk, frequency: Frequency, tokens: list[Token]) -> bool:
    if not frequency.times.low or (frequency.period and not frequency.period.low):
        return False
    frequency, known = replace(frequency, up_to=tokens[0].kind == "up_to"), walk.step.frequency
    if known is None or (known.period is None and frequency.times.low == 1):
        return walk.change(frequency=frequency)
    if walk.kind(walk.at - len(tokens) - 1) == "and" and walk.kind(walk.at) == "needed":  # and every 2 hours as needed
        walk.steps.append(Step("and", walk.step.dose, walk.step.amount, frequency))
        return True
    if walk.step.duration and frequency != known and not walk.bracketed:  # 4 times a day for 1 week, 3 times a day ...
        walk.steps.append(Step("then", frequency=frequency))
        return True
    return Step(frequency=known).per_day == Step(frequency=frequency).per_day


def read_times_a_period(walk: Walk, tokens: list[Token]) -> bool:
    split = max(at for at, token in enumerate(tokens) if token.kind in ("times", "x", "once"))
    counts = [token.number for token in tokens[: split + 1] if token.kind in ("number", "once")]
    last, rest = tokens[-1], tokens[split + 1 :]
    period = often_of(last).period if last.kind == "often" else range_of(rest, last.value)
    return _frequency(walk, Frequency(Quantity(counts[0], "", counts[1] if len(counts) > 1 else None), period), tokens)


def read_interval(walk: Walk, tokens: list[Token]) -> bool:
    if tokens[-1].kind == "often" and tokens[-1].value != "1 1 hour":
        return False
    unit = value_of(tokens, "period")
    if not unit and not set(numbers_of(tokens)) <= {2, 3, 4, 6, 8, 12, 24, 48, 72}:
        return False
    return _frequency(walk, Frequency(Quantity(1), range_of(tokens, unit or "hour")), tokens)


def read_often(walk: Walk, tokens: list[Token]) -> bool:
    first, *second = (often_of(token) for token in tokens if token.kind == "often")
    if second and second[0].period != first.period:
        return False
    times = Quantity(first.times.low, "", second[0].times.low) if second and second != [first] else first.times
    return _frequency(walk, Frequency(times, first.period), tokens)


def read_once(walk: Walk, tokens: list[Token]) -> bool:
    count = next(token.number for token in tokens if token.kind in ("once", "number"))
    if count == 1 and not walk.step.frequency:
        return _frequency(walk, Frequency(Quantity(1), None), tokens)
    if tokens[0].kind == "x" and count <= 5 and not walk.step.duration:
        return walk.change(duration=Quantity(count, "dose"))
    return False


def read_course_days(walk: Walk, tokens: list[Token]) -> bool:
    day = next(token for token in tokens if token.kind == "period")
    is_a_letter = day.end - day.start == 1 and walk.text[day.end] == " "  # "calcium plus D 1 tablet"
    if day.value != "day" or is_a_letter or walk.step.course_days or not walk.step.dosed:
        return False
    return walk.change(course_days=range_of(tokens, "day"))


def read_duration(walk: Walk, tokens: list[Token]) -> bool:
    unit, bare = value_of(tokens, "period", "count"), tokens[0].kind in ("number", "per")
    if (unit not in DAYS and unit != "dose") or (bare and DAYS.get(unit, 1) < 1):
        return False
    is_a_date = walk.written(tokens).lower().startswith("next")  # "next week"
    if not numbers_of(tokens) and (is_a_date or unit == "dose" or not value_of(tokens, "per", "length")):
        return False
    words = {token.value for token in tokens if token.kind in ("length", "up_to")}
    sense = next((word for word in ("up_to", "at_least", "more", "about", "total") if word in words), "")
    known, length = walk.step.duration, range_of(tokens, unit)
    if known and same_size(known, length):
        return True
    if known and "total" in words:  # for 3 more days, to complete a 7-day course
        return walk.set("course", length)
    if known and not ("taper" in walk.fields.get("notes", ()) or walk.step.duration_is == "total"):
        return False
    return (not known or walk.set("course", known)) and walk.change(duration=length, duration_is=sense)


def _date(walk: Walk, tokens: list[Token]) -> str:
    dated = [token for token in tokens if token.kind in ("slashed", "iso_date", "day", "month", "number", "year")]
    return walk.written(dated or [token for token in tokens if token.kind == "weekday"])


def read_last_date(walk: Walk, tokens: list[Token]) -> bool:
    if tokens[0].kind == "until":  # whether that day is included is not said
        return walk.set("until", _date(walk, tokens))
    if time := value_of(tokens, "time", "half_day"):
        walk.add("notes", f"last_{time}")
    return walk.set("last_date", _date(walk, tokens))


def read_first_date(walk: Walk, tokens: list[Token]) -> bool:
    if walk.step.link and walk.kind(walk.at - len(tokens) - 1) not in BREAKS:  # it starts this step only
        if not walk.step.dates and value_of(tokens, "slashed", "iso_date", "month"):
            return walk.change(dates=(_date(walk, tokens), ""))
        return not walk.step.condition and walk.change(condition=walk.written(tokens))
    if time := value_of(tokens, "time", "half_day"):
        walk.add("notes", f"first_{time}")
    return walk.set("first_date", _date(walk, tokens))


def read_dates(walk: Walk, tokens: list[Token]) -> bool:
    split = next((at for at, token in enumerate(tokens) if token.kind in ("dash", "to", "last")), 0)
    dates = (_date(walk, tokens[:split]), _date(walk, tokens[split:])) if split else (_date(walk, tokens),)
    plausible = all(number <= 31 for token in tokens if token.kind == "slashed" for number in numbers_of([token])[:2])
    is_a_stamp = walk.step.frequency and walk.kind(walk.at) == "clock"  # "today 0800" is when it was last given
    return plausible and not is_a_stamp and not walk.step.dates and walk.change(dates=dates)


def _times(walk: Walk, *times: str) -> bool:
    said = dict.fromkeys(walk.step.times + times)
    # "Every morning before breakfast" is one dose.
    loose = {PART_OF_DAY.get(time.rpartition("_")[2]) for time in said}
    return walk.change(times=tuple(time for time in said if time not in loose))


def read_clock(walk: Walk, tokens: list[Token]) -> bool:
    hour, half = value_of(tokens, "number", "clock"), value_of(tokens, "half_day")
    if ":" not in hour and not (walk.step.dosed and hour.isdigit() and 1 <= int(hour) <= 12):
        return False
    return _times(walk, hour + {"": "", "morning": " AM", "evening": " PM"}[half])


def read_pattern_of_day(walk: Walk, tokens: list[Token]) -> bool:
    counts = numbers_of(tokens)
    times = (time for time, count in zip(("morning", "noon", "evening"), counts, strict=True) if count)
    return set(counts) <= {0, 1} and _times(walk, *times)


def read_time(walk: Walk, tokens: list[Token]) -> bool:
    if (walk.step.per_day or (0,))[0] > 1 and walk.text.startswith(" dose ", tokens[-1].end):
        return False  # "twice a day, give AM dose after dialysis" is about one of the two
    return _times(walk, *tokens[-1].value.split())


def read_meals(walk: Walk, tokens: list[Token]) -> bool:
    relation = value_of(tokens, "relation") or "with"
    return _times(
        walk, *(f"{relation}_{meal}" for token in tokens if token.kind == "meal" for meal in token.value.split())
    )


def read_weekdays(walk: Walk, tokens: list[Token]) -> bool:
    if any(token.kind == "weekday" for _, words in walk.carried[-1:] for token in words):
        return False  # "hold on Monday, Friday"
    days = [day for token in tokens if token.kind.endswith("weekday") for day in token.value.split()]
    if len(days) == 2 and value_of(tokens, "last", "to", "dash"):
        if value_of(tokens, "dash") and days != ["monday", "friday"]:  # Mon-Thu may be two days or four
            return False
        if "other" in days:
            return False
        first, last = map(WEEK.index, days)
        days = [WEEK[(first + ahead) % 7] for ahead in range((last - first) % 7 + 1)]
    word = walk.written(tokens).lower()
    is_every_week = tokens[0].kind in ("every", "open") or word.startswith("q") or word.endswith("days")
    if len(days) == 1 and days != ["other"] and not walk.step.weekdays and len(walk.steps) == 1:
        if is_every_week and not walk.step.frequency:
            walk.change(frequency=Frequency(Quantity(1), Quantity(1, "week")))
        walk.names_one_day = not is_every_week
    return walk.change(weekdays=tuple(dict.fromkeys((*walk.step.weekdays, *days))))
