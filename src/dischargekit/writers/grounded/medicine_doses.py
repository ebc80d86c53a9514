"""Puts typed directions into words that come out whole, with the same numbers, in every language."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.dates import order_of
from dischargekit.clinical.directives import slots
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.voice import as_an_order, to_the_patient
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import ONE_DAY, Directions, Frequency, Quantity, ScaleRow, Step
from dischargekit.clinical.plain import plain_text
from dischargekit.draft import Listing, Phrase, Wording, Words, english
from dischargekit.wording.phrasebook import phrases

SYMBOLS = ("mg", "mcg", "mL", "mEq", "mmol")
COUNTED = ("tablet", "capsule", "patch", "packet", "lozenge", "suppository", "drop", "spray", "puff")
FRACTIONS = {0.25: "quarter", 0.5: "half"}
REASONS = re.compile(r"\s*(?:,|/|;|\band/or\b|\bor\b|\band\b)\s*")
GRADED_PAIN = re.compile(r"pain\s*[-,(]\s*(mild|moderate|severe)\)?")
WHICH = re.compile(r"^which (you (?:are to|should|will) \w+)")
NAMED_DAYS = ("today", "tonight", "tomorrow")
A_DATE = re.compile(slots.SHAPES["date"], re.IGNORECASE)
DAY_AND_MONTH = re.compile(r"(\d\d?)[/-](\d\d?)\b")


def dose(key: str, **filled: Wording) -> Phrase:
    return Phrase(f"dose.{key}", filled)


def say(key: str, **filled: Wording) -> Phrase:
    return Phrase(f"medicines.{key}", filled)


def run(*parts: Wording | None) -> Listing:
    return Listing(tuple(part for part in parts if part), "space")


def number(value: float) -> str:
    """0.5 and 5, never .5 or 5.0; 5,000 with its comma."""
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def _numbers(quantity: Quantity) -> Wording:
    if quantity.high:
        return dose("range", low=number(quantity.low), high=number(quantity.high))
    return "/".join(map(number, (quantity.low, *quantity.others)))


def measure(quantity: Quantity) -> Wording:
    unit, low = quantity.unit, quantity.low
    plural = f"{unit}_many" if quantity.top != 1 else unit
    said: Wording
    if unit in SYMBOLS or not unit:
        said = run(_numbers(quantity), unit)
    elif unit == "%":
        said = dose("percent", number=_numbers(quantity))
    elif unit in ("tablet", "pill") and not quantity.high and low in FRACTIONS:
        said = dose(FRACTIONS[low], unit=dose(unit))
    elif unit in ("tablet", "pill") and not quantity.high and low % 1 == 0.5:
        said = dose("and_a_half", number=number(low // 1), unit=dose(unit if low < 2 else plural), units=dose(plural))
    else:
        said = run(_numbers(quantity), dose(plural))
    if (per := quantity.per) is None:
        return said
    return (
        dose("per_one", amount=said, unit=per.unit if per.unit in SYMBOLS else dose(per.unit))
        if per.low == 1 and per.unit
        else dose("per", amount=said, per=measure(per))
    )


def spelled_out(text: str) -> str:
    words = plain_text(to_the_patient(text)).strip(" .,;:|")
    return words.lower() if text.isupper() and len(text.split()) > 2 else words


def carried(text: str) -> Words:
    return english(spelled_out(text))


def plainly(text: str, *kinds: str, place: bool = False) -> Wording | None:
    """The patient's words for it, if the text is one concept of these kinds and no more."""
    terms = find_terms(text)
    if len(terms) != 1 or terms[0].end - terms[0].start != len(text) or terms[0].concept.kind not in kinds:
        return None
    concept = terms[0].concept
    fits = ("place" in concept.flags) == place and "service" not in concept.flags
    return Words(concept.plain) if concept.plain and fits else None


def _known_reason(text: str) -> Wording | None:
    if (key := "dose_reasons." + re.sub(r"\W+", "_", text)) in phrases("en"):
        return Phrase(key)
    if not (terms := find_terms(text)):
        return plainly(text.upper(), "symptom", "condition")
    if known := plainly(text, "symptom", "condition"):
        return known
    if terms[0].concept.kind == "site" and text[terms[0].end :] == " pain" and not terms[0].start:
        return dose("site_pain", site=Words(terms[0].concept.plain))
    return None


def known_reasons(text: str) -> Wording | None:
    text = GRADED_PAIN.sub(r"\1 pain", " ".join(text.lower().split()))
    text = re.sub(r"^(?:his|her|the|any|your) ", "", text)
    if whole := _known_reason(text):
        return whole
    parts = [_known_reason(part) for part in REASONS.split(text)[:8] if part]
    known = tuple(part for part in parts if part)
    return Listing(known, "or") if known and len(known) == len(parts) else None


def reason(text: str) -> Wording:
    return known_reasons(text) or carried(re.sub(r"^(?:his|her) ", "", text))


def date(text: str, said: Directions) -> Wording:
    """With its month by name. Figures that could be read either way are never put into another language."""
    if text.lower().endswith("day") and (key := f"dose.{text.lower()}") in phrases("en"):
        return Phrase(key)
    if not A_DATE.fullmatch(text):
        return english(text)
    own = (DAY_AND_MONTH.match(written) for written in (text, *(day for step in said.steps for day in step.dates)))
    order = said.date_order or order_of((pair[1], pair[2]) for pair in own if pair)
    named = slots.date(text, Voice(date_order=order))
    return named if isinstance(named, Phrase) else english(text)


def on_date(text: str, said: Directions) -> Wording:
    return dose(text.lower()) if text.lower() in NAMED_DAYS else dose("on_date", date=date(text, said))


def _of_one(said: Directions) -> Quantity | None:
    """The strength, if it is what one tablet or puff holds."""
    strength = said.strength
    return strength if strength and not strength.per and strength.unit not in ("", "%") else None


def _counted_in(said: Directions) -> str:
    """What a bare count ("one to two") counts, as far as the chart shows it."""
    if said.form in COUNTED:
        return said.form
    return "pill" if _of_one(said) and not said.form and said.route in ("", "mouth") else ""


def how_much(step: Step, said: Directions) -> Wording | None:
    amount, size = step.amount, step.dose if step.dose and step.dose.unit else None
    if amount is None or amount == Quantity(1, "application"):
        if size and size.others:
            return dose("the_dose", size=measure(size))
        return measure(size) if size else None
    if not amount.unit:
        amount = Quantity(amount.low, _counted_in(said), amount.high)
    strength = _of_one(said)
    if size and said.strength and amount.unit != "mL":  # the dose first: the tablets at home may be of another strength
        return dose("in_all", amount=measure(size), size=measure(amount))
    if size or (strength and amount.top == 1 and amount.low == 1):
        return dose("in_all", amount=measure(amount), size=measure(size or strength or amount))
    return (
        dose("each", amount=measure(amount), size=measure(strength))
        if strength and amount.low >= 1
        else measure(amount)
    )


def shows_strength(said: Directions) -> bool:
    """Whether `how_much` has already said it."""
    if _of_one(said) is None:
        return False
    return (
        all(
            step.amount and step.amount.low >= 1 and (not step.dose or step.amount.top == 1)
            for step in said.steps
            if step.dosed
        )
        and said.dosed
    )


def _frequency(often: Frequency) -> Wording:
    period, once = often.period, often.times.top == 1
    if period is None:
        return dose("one_time")
    if period == Quantity(24, "hour") and once:
        daily = _frequency(Frequency(often.times, ONE_DAY, often.up_to))
        return dose("in_all", amount=daily, size=dose("every", period=measure(period)))
    if period.top == 1 and period.unit in ("day", "week", "month", "year"):
        said = dose("once_a" if once else "times_a", count=_numbers(often.times), period=dose(f"a_{period.unit}"))
    elif once and period == Quantity(2, "day"):
        said = dose("every_other_day")
    else:
        every = dose("every", period=dose(period.unit) if period.top == 1 else measure(period))
        said = every if once else dose("times_every", count=_numbers(often.times), every=every)
    return dose("up_to", often=said) if often.up_to else said


def at_time(time: str) -> Wording:
    return dose("at_clock", time=time) if time[0].isdigit() else dose(time)


def how_often(step: Step, alone: bool) -> Wording | None:
    often, times = step.frequency, step.times
    if any(time[0].isdigit() for time in times):
        times = tuple(time for time in times if time not in ("morning", "evening")) or times
    if step.weekdays and often and often.times.top == 1 and often.period == ONE_DAY:
        often = None
    elif often is None and times and not step.weekdays and not step.as_needed and len(step.dates) != 1:
        if len(times) == 1 and times[0] in ("morning", "evening", "night"):
            return dose(f"every_{times[0]}")
        if times != ("bedtime",) and alone and not any(time.endswith("meals") for time in times):
            often = Frequency(Quantity(len(times)), ONE_DAY)
    days = None
    if step.weekdays:
        days = (
            dose("other_days")
            if "other" in step.weekdays
            else dose("on_days", days=Listing(tuple(map(dose, step.weekdays))))
        )
    when = Listing(tuple(map(at_time, times))) if times else None
    parts = tuple(part for part in (_frequency(often) if often else None, days, when) if part)
    return Listing(parts, "comma" if len(times) > 1 or len(step.weekdays) > 1 else "space") if parts else None


def _how_long(step: Step, said: Directions) -> Iterator[Wording]:
    if step.course_days:
        yield dose("course_days" if step.course_days.high else "course_day", days=_numbers(step.course_days))
    if length := step.duration:
        unit = dose(length.unit if length.top == 1 else f"{length.unit}_many")
        sense = step.duration_is or ("up_to" if step.as_needed and length.unit == "dose" else "plain")
        yield dose(f"for_{sense}", count=_numbers(length), unit=unit)
    if len(step.dates) == 1:
        yield on_date(step.dates[0], said)
    elif step.dates:
        first, last = (day and date(day, said) for day in step.dates)
        yield dose("dates" if all(step.dates) else "starting" if step.dates[0] else "through", first=first, last=last)


def step_words(step: Step, said: Directions, after_fixed: bool = False) -> Iterator[Wording]:
    """All that follows the dose and its route in a step's sentence."""
    if often := how_often(step, alone=all(other.link != "and" for other in said.steps)):
        yield often
    if step.as_needed and step.reason:
        yield dose("only_for" if after_fixed else "needed_for", reason=reason(step.reason))
    elif step.as_needed:
        yield dose("only_for_symptoms" if after_fixed else "needed")
    yield from _how_long(step, said)
    if step.condition:
        yield carried(step.condition)


def scale_row(row: ScaleRow) -> Wording:
    units = measure(Quantity(row.units, "unit"))
    if row.low is not None and row.high is not None:
        sugar: Wording = dose("range", low=number(row.low), high=number(row.high))
    else:
        sugar = dose("under", limit=number(row.high)) if row.high else dose("over", limit=number(row.low or 0))
    return dose("scale_row_call" if row.call else "scale_row", sugar=sugar, units=units)


def as_a_sentence(text: str) -> Wording:
    if known := known_reasons(text):
        return dose("because", reason=known)
    if goal := CUES.stool_goal.fullmatch(text):
        low, high = float(goal["low"]), goal["high"] and float(goal["high"])
        return dose("stool_goal", count=_numbers(Quantity(low, "", high or None)))
    if (advice := CUES.ask_before_stopping.fullmatch(text)) and (who := plainly(advice["who"], "specialist")):
        return dose("ask_before_stopping", who=who)
    text = CUES.adjusted_as_needed.sub(r"\1 over time", text)
    words = spelled_out(as_an_order(text)[0] if CUES.own_sentence.match(text) else text)
    words = WHICH.sub(r"\1 it", words)
    if words.startswith("911"):
        words = f"call {words}"
    if words[:1].isdigit():  # alone, a number would read as the dose
        return dose("as_written", words=english(words))
    return english(f"{words[:1].upper()}{words[1:]}.")
