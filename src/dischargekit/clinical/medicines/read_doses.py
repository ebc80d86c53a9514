"""The rules of data/grammar.yaml that say how much."""

from typing import Any

from msgspec.structs import replace

from dischargekit.clinical.medicines.directions import (
    MILLIGRAMS,
    ONE_DAY,
    Frequency,
    Quantity,
    ScaleRow,
    Step,
    same_size,
)
from dischargekit.clinical.medicines.tokens import Token
from dischargekit.clinical.medicines.walk import BREAKS, Walk, numbers_of, often_of, range_of, value_of

VOLUMES = ("mL", "teaspoon", "tablespoon")
WIDEST_RANGE = 10  # 25-50 mg is a range; 5-325 mg is two ingredients
MOST_PATCHES = 3
USUAL_COUNT, MOST_IN_A_DOSE = 2, 4  # tablets
FEWEST_SUPPLIED = 12  # so many tablets are the supply, not a dose


def read_supply(walk: Walk, tokens: list[Token]) -> bool:
    walk.supply.append((tokens[0].start, tokens[-1].end))
    return True


def read_removed(walk: Walk, tokens: list[Token]) -> bool:
    if tokens[-1].kind == "count" and (size := walk.step.dose):  # 2 mg ___ tablets
        return walk.set("strength", size) and walk.change(dose=None)
    return True


def read_scale_row(walk: Walk, tokens: list[Token]) -> bool:
    *sugars, units = numbers_of(tokens)
    if value_of(tokens, "unit") != "unit" or sugars[-1] < 60:
        return False
    side, call = value_of(tokens, "over"), bool(value_of(tokens, "call"))
    walk.fields["sliding_scale"] = True
    low, high = None if side == "under" else sugars[0], None if side == "over" else sugars[-1]
    return walk.add("scale", ScaleRow(low, high, units, call))


def read_maximum(walk: Walk, tokens: list[Token]) -> bool:
    if tokens[0].kind == "up_to" and (value_of(tokens, "times") or not walk.step.dosed):
        return False
    most, *length = numbers_of(tokens)
    unit = value_of(tokens, "unit", "count", "count_or_route") or ("dose" if value_of(tokens, "times") else "")
    per = Quantity(length[0] if length else 1, period) if (period := value_of(tokens, "period")) else None
    if tokens[-1].kind == "often":
        per = often_of(tokens[-1]).period
    if value_of(tokens, "word") or (not unit and not per and tokens[0].value != "daily"):
        return False
    unit = unit or (walk.step.amount.unit if walk.step.amount else "")
    return walk.set("maximum", Quantity(most, unit, per=ONE_DAY if tokens[0].value == "daily" else per))


def _measure(walk: Walk, tokens: list[Token]) -> Quantity | None:
    if len(tokens) == 2 and tokens[0].kind == "number":  # by far the most usual: 40 mg
        return Quantity(tokens[0].number, tokens[1].value) if tokens[1].value != "kg" else None
    units = [at for at, token in enumerate(tokens) if token.kind == "unit"]
    unit = tokens[units[0]].value
    split = max(at for at in units if tokens[at].value == unit) + 1
    head, tail = tokens[:split], tokens[split:]
    if len({token.value for token in head if token.kind == "unit"}) > 1 or unit == "kg":
        return None
    per = (
        range_of(tail, per_unit) if (per_unit := value_of(tail, "unit", "count", "count_or_route", "period")) else None
    )
    if tail and (tail[0].kind not in ("slash", "per") or len([t for t in tail if t.kind == "slash"]) > 1):
        return None
    low, *rest = numbers_of(head)
    spoken, slashed = value_of(head, "to", "or"), value_of(head, "slash", "slashed")
    is_pair = walk.combination and unit in MILLIGRAMS
    if len(rest) == 1 and (spoken or not (slashed or is_pair or not low < rest[0] <= low * WIDEST_RANGE)):
        return Quantity(low, unit, rest[0], per=per)
    return Quantity(low, unit, others=tuple(rest), per=per)


def _next_step(walk: Walk, **values: Any) -> bool:
    step = walk.step
    if walk.bracketed or not (step.timed or step.duration or step.as_needed):
        return False
    walk.steps.append(Step("then" if step.duration or step.dates or step.course_days else "and", **values))
    return True


def _dose(walk: Walk, dose: Quantity) -> bool:
    step = walk.step
    if step.dose and same_size(step.dose, dose):
        is_restated = walk.kind(walk.at) in ("until", "last", "for", "x") and not (step.duration or step.dates)
        if not step.timed or walk.bracketed or is_restated:  # "60 mg daily. 60 mg until Friday, then 50 mg"
            return True
    elif step.dose and (dose.unit in VOLUMES) != (step.dose.unit in VOLUMES) and not step.amount:
        if not step.timed or walk.bracketed:  # 7.5 mL (600 mg)
            volume, mass = (dose, step.dose) if dose.unit in VOLUMES else (step.dose, dose)
            return walk.change(dose=mass, amount=volume)
    elif step.dose and walk.fields.get("form") and len(walk.steps) == 1 and not walk.bracketed:
        # 10 mg tablet, 40 mg daily
        fixed = step.duration or step.dates or step.amount or step.weekdays or "strength" in walk.fields
        if not fixed and (not step.timed or walk.fields.pop("introduced", False)):
            return walk.set("strength", step.dose) and walk.change(dose=dose)
    if not step.dose and not (step.amount and step.timed and walk.fields.get("strength") and not walk.bracketed):
        return walk.change(dose=dose)
    return _next_step(walk, dose=dose)


def _sized(walk: Walk, measure: Quantity) -> bool:
    is_a_patch = any(token.value == "skin" for token in walk.tokens[walk.at : walk.at + 1])
    if measure.per == ONE_DAY and is_a_patch:  # 21 mg/day TD
        return walk.set("strength", measure)
    if measure.per == ONE_DAY and walk.kind(walk.at) != "form":  # 160 mg a day, unless it is split into several doses
        ahead = walk.tokens[walk.at : walk.at + 4]
        if walk.step.frequency or any(token.kind in ("often", "times", "every", "once") for token in ahead):
            return False
        return _dose(walk, replace(measure, per=None)) and walk.change(frequency=Frequency(Quantity(1), ONE_DAY))
    if measure.per and measure.unit == "unit" and measure.per.unit == "g" and walk.kind(walk.at) in ("word", "of"):
        return False  # 1 unit per 10 g of carbohydrate
    if measure.per and (measure.per.unit == "kg" or measure.per == ONE_DAY):
        return False  # a dose by weight, or a day's total, is not what is taken at one time
    strength = walk.fields.get("strength")
    if walk.bracketed and measure.unit == "mL" and strength and strength.per and not walk.step.dosed:
        return True  # 100 units/mL (3 mL) is the size of the pen
    if measure.per in (Quantity(1, "tablet"), Quantity(1, "capsule"), Quantity(1, "puff")):
        return walk.set("strength", replace(measure, per=None))
    if measure.unit == "L":  # oxygen flows in liters a minute
        return _dose(walk, measure)
    if measure.per or measure.unit == "%" or (measure.others and not walk.step.amount):
        return walk.set("strength", measure)
    return _dose(walk, measure)


def read_measure(walk: Walk, tokens: list[Token]) -> bool:
    noun, size, step = walk.tokens[walk.at : walk.at + 1], _measure(walk, tokens), walk.step
    if size and size.unit == "ounce" and step.dosed and walk.kind(walk.at - len(tokens) - 1) in ("at", "relation"):
        return False  # what it is mixed in
    if noun and size and not step.dose and noun[0].kind in ("count", "form"):
        if noun[0].value in ("vial", "container") and not step.amount:  # how much it holds, not how much to take
            return walk.set("strength", size)
        if step.amount and not step.amount.unit and "strength" in walk.fields:  # 12.5 mg, half of a 25 mg tablet
            walk.change(dose=walk.fields["strength"])
            walk.fields["strength"] = size
            return True
    return size is not None and _sized(walk, size)


def _stands_apart(walk: Walk, count: float) -> bool:
    """Whether the count just read follows a whole order, or has the dose's own count after it."""
    step, ahead = walk.step, [walk.kind(walk.at + offset) for offset in range(3)]
    if step.dose and (strength := walk.fields.get("strength")) and strength.low * count == step.dose.low:
        return False  # 40 mg (4 tablets)
    if step.dosed and (step.timed or step.as_needed):
        return ahead[0] in (*BREAKS, "word", "filler")
    return step.dosed and ahead[:2] == ["comma", "number"] and ahead[2] not in ("times", "x", "unit")


def _amount(walk: Walk, amount: Quantity) -> bool:
    step = walk.step
    if amount.unit in ("tablet", "capsule", "pill"):
        if amount.low > USUAL_COUNT and _stands_apart(walk, amount.low):
            return amount.low > MOST_IN_A_DOSE  # the supply; a count that could be either is left unread
        if amount.low >= FEWEST_SUPPLIED:
            return False
    if amount.unit == "patch" and not step.dosed and (amount.low > MOST_PATCHES or amount.low * 2 % 1):  # a 0.1 patch
        return walk.set("strength", Quantity(amount.low)) and walk.set("form", "patch")
    if step.amount:
        if step.amount.unit == "" and same_size(step.amount, amount):
            return walk.change(amount=amount)
        return _next_step(walk, amount=amount)
    if step.dose and not walk.bracketed and step.dose.unit not in VOLUMES and not step.dose.high:
        if not walk.set("strength", step.dose) and (step.timed or step.duration):
            return _next_step(walk, amount=amount)
        if walk.fields["strength"] == step.dose:
            return walk.change(dose=None, amount=amount)
    return walk.change(amount=amount)


def read_count(walk: Walk, tokens: list[Token]) -> bool:
    if tokens[-1].kind == "count_or_route":
        walk.route(tokens[-1].value.split()[1])
    return _amount(walk, range_of(tokens, value_of(tokens, "count", "count_or_route")))


def read_bare_strength(walk: Walk, tokens: list[Token]) -> bool:
    return not walk.step.dosed and walk.set("strength", Quantity(tokens[0].number, per=Quantity(tokens[-1].number)))


def read_bare_number(walk: Walk, tokens: list[Token]) -> bool:
    numbers, step = numbers_of(tokens), walk.step
    is_range = len(numbers) == 2 and tokens[0].kind != "slashed" and numbers[0] < numbers[1] <= numbers[0] * 4
    is_a_pair = walk.combination and numbers[-1] >= max(numbers[0] * 4, 10)  # Sinemet 25-100
    if len(numbers) > 1 and (is_a_pair or not is_range):
        return not step.dosed and walk.set("strength", Quantity(numbers[0], others=tuple(numbers[1:])))
    quantity = range_of(tokens, "")
    if step.link and not step.dosed and (earlier := walk.steps[-2].dose):  # 40 mg for 3 days, then 20
        return walk.change(dose=replace(quantity, unit=earlier.unit))
    is_timed_next = walk.kind(walk.at) in ("time", "half_day", "at", "relation", "every", "often", "route", "for", "x")
    if (
        quantity.top <= 4 and step.amount and (step.timed or step.duration) and is_timed_next
    ):  # two in the morning and three at night
        return _next_step(walk, amount=replace(quantity, unit=step.amount.unit))
    if walk.carried and not is_timed_next:
        return False
    if quantity.top <= 4 and not step.amount and (tokens[0].spelled or step.dose or "strength" in walk.fields):
        return not (step.timed and step.dose) and _amount(walk, quantity)
    return not step.dosed and "strength" not in walk.fields and walk.change(dose=quantity)


def read_each(walk: Walk, tokens: list[Token]) -> bool:
    if walk.written(tokens[:1]).lower() != "each" or (len(tokens) == 1 and walk.kind(walk.at) == "word"):
        return False
    if len(tokens) == 1 and walk.step.dose and walk.step.amount:
        return walk.set("strength", walk.step.dose) and walk.change(dose=None)
    return True


def read_strength_of(walk: Walk, tokens: list[Token]) -> bool:
    strength = _measure(walk, tokens[1:])
    return bool(walk.step.amount and not walk.step.dose and strength) and walk.set("strength", strength)
