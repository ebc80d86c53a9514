"""Coded directions, put into the words that a prescription uses."""

import re
from datetime import date
from functools import cache

from msgspec import Struct

from dischargekit.clinical.medicines import differences, parse_directions
from dischargekit.readers.structure import spelled, structure

UNITS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
HOURS = {"min": 1 / 60, "h": 1, "d": 24, "wk": 168}
DOSE_UNITS = {
    "[iu]": "units",
    "iu": "units",
    "u": "units",
    "[u]": "units",
    "ug": "mcg",
    "[drp]": "drops",
    "[tsp_us]": "teaspoon",
    "[tbs_us]": "tablespoon",
    "tbl": "tablet",
}
COUNTED_FORMS = {
    r"tablet|\btabs?\b": "tablet",
    r"capsule|\bcaps?\b": "capsule",
    "patch": "patch",
    "suppository": "suppository",
    "nasal spray": "spray",
    "actuat|inhaler": "puff",
}
TWO_STRENGTHS = re.compile(r"([^()\d]+) \(([^()\d]+) (\d[^()]* [^()]*)\)(?: (\d.*))?")
SOLID_STRENGTH = re.compile(r"(?i)([\d.]{0,12}\d) ?(mg|mcg)\b(?!/).{0,200}\b(?:tab|cap)")


class Dosage(Struct, frozen=True):
    """One step of the directions. Each part is in words, or empty."""

    dose: str = ""
    route: str = ""
    timing: str = ""
    as_needed: str = ""
    duration: str = ""
    remarks: tuple[str, ...] = ()

    def added_to(self, written: str, name: str = "") -> str:
        """What a person wrote, with the coded parts that it does not give."""
        whole = parse_directions(f"{name}, {written}")
        alone = parse_directions(written)
        is_open = len(whole.steps) == 1 and not whole.sliding_scale
        is_dosed = alone.dosed or (whole.dosed and whole.timed and not alone.timed)
        before = [self.dose * (is_open and not is_dosed), self.route * (not whole.route)]
        after = [
            self.timing * (is_open and not whole.timed),
            self.as_needed * (not whole.as_needed),
            self.duration * (is_open and not (whole.steps[0].duration or whole.until or whole.last_date)),
        ]
        parts = [*before, written, *after] if not is_dosed else [written, *before, *after]
        remarks = [remark for remark in self.remarks if remark.lower().strip(". ") not in f"{name} {written}".lower()]
        words = (", " if written else " ").join(part.rstrip(".") for part in parts if part)
        return ". ".join(text.rstrip(".") for text in (words, *remarks) if text)


def number(value: str) -> float | None:
    return float(value) if re.fullmatch(r"\d{0,9}\.?\d+(?:[eE]-?\d\d?)?", value) and float(value) > 0 else None


def amount(low: str, high: str = "") -> str:
    """ "1.0" is "1", ".5" is "0.5", and two different values are a range."""
    values = dict.fromkeys(f"{value:.6f}".rstrip("0").rstrip(".") for value in map(number, (low, high)) if value)
    return "-".join(values)


def dose_words(quantity: str, unit: str, name: str) -> str:
    """A quantity with no unit counts the product that `name` names."""
    unit = DOSE_UNITS.get(unit.lower(), unit).strip("{}").replace("(s)", "")
    if not quantity.strip("0."):  # vendors write 0 for a dose that they lack
        return ""
    if unit.lower() in ("", "1", "each", "ea"):
        form = next((word for form, word in COUNTED_FORMS.items() if re.search(form, name, re.IGNORECASE)), "")
        if not form:
            return "" if quantity == "1" else f"(dose recorded as {quantity}, with no unit)"
        unit = form
    if unit.lower() in COUNTED_FORMS.values() and quantity != "1":
        unit = {"patch": "patches", "suppository": "suppositories"}.get(unit.lower(), f"{unit.lower()}s")
    return f"{quantity} {unit}"


def is_impossible(dose: str, name: str) -> bool:
    """Some vendors code one tablet as "1 mg": no tablet is cut smaller than a quarter."""
    strength, given = SOLID_STRENGTH.search(name), re.fullmatch(r"([\d.]+) (\w+)", dose)
    if not strength or not given or given[2].lower() != strength[2].lower():
        return False
    return (number(given[1]) or 0) < (number(strength[1]) or 0) / 4


def one_strength(name: str) -> tuple[str, str]:
    """Some vendors name a product twice: "Cefpodoxime (VANTIN 200 MG TABLET) 200 MG TABLET".

    Returns the name with its strength once or, if the two differ, with neither, and then both strengths.
    """
    name = re.sub(r"(?i)(?<=insulin)(\D*) ([1235]00)$", r"\1 \2 units/mL", name)  # a concentration, never a dose
    if not (match := TWO_STRENGTHS.fullmatch(name)):
        return name, ""
    generic, brand, inner, outer = match.groups()
    short = generic if brand.lower() == generic.lower() else f"{generic} ({brand})"
    if outer and differences(parse_directions(inner), parse_directions(outer)):
        return short, f"{inner} and {outer}"
    return f"{short} {outer or inner}", ""


def route_words(*labels: str) -> str:
    """From a route's codes and names."""
    keys = (label.lower().removesuffix(" of administration").removesuffix(" route") for label in labels)
    named = (label for label in labels if label and not re.search(r"\d", label))
    return next(filter(None, map(_routes().get, keys)), "") or next(named, "")


@cache
def _routes() -> dict[str, str]:
    return {name.lower(): words for words, names in structure().routes.items() for name in names}


def time_unit(unit: str) -> str:
    """Its key in UNITS, however it is spelled."""
    spelled_out = unit.lower().replace("hr", "h").removesuffix("s")
    return next((code for code, word in UNITS.items() if spelled_out in (code, word)), unit)


def span_words(quantity: str, unit: str) -> str:
    unit = time_unit(unit)
    return f"{quantity} {UNITS.get(unit, unit)}{'s' if quantity != '1' and unit in UNITS else ''}"


def frequency_words(times: str, period: str, unit: str) -> str:
    """`times` in each `period` `unit`s. Either may be a range."""
    if not period or not (unit := time_unit(unit)):
        return ""
    hours = (number(period) or 0) * HOURS.get(unit, 0)
    if hours and hours % 24 == 0 and (unit != "h" or hours > 24):
        period, unit = (amount(str(hours / 168)), "wk") if hours % 168 == 0 else (amount(str(hours / 24)), "d")
    elif hours and (number(period) or 0) % 1:
        period, unit = amount(str(round(hours, 1))), "h"
    if period == "1" and unit in ("d", "wk", "mo", "a"):
        return f"{'once' if times == '1' else f'{times} times'} a {UNITS[unit]}"
    every = f"every {span_words(period, unit)}"
    return every if times == "1" else f"{times} times {every}"


def event_words(code: str) -> str:
    return structure().events.get(code.upper().partition(".")[0], code)


def offset_words(events: str, quantity: str, unit: str) -> str:
    return f"{span_words(quantity, unit)} {events}" if quantity and events.startswith(("before", "after")) else events


def as_needed_words(reason: str) -> str:
    reason = re.sub(r"(?i)^(?:as needed|as required|prn)\b ?(?:for )?", "", reason)
    return f"as needed for {reason.lower()}" if reason else "as needed"


def dates_words(start: date | None, end: date | None, is_a_step: bool = False) -> str:
    if start and end and is_a_step:
        return "-".join(f"{day.month}/{day.day}/{day.year}" for day in (start, end))
    return ", ".join(f"{word} {spelled(day)}" for word, day in (("starting on", start), ("until", end)) if day)


def supply_words(days: str) -> str:
    """Never "for 30 days": the medicine may go on after them."""
    return f"Days on this prescription: {days}"


def maximum_words(dose: str, period: str, unit: str) -> tuple[str, ...]:
    return (f"Maximum {dose} in {span_words(period, unit)}",) if dose and period else ()
