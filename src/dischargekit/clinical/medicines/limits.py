"""Asks about doses above the limits in data/limits.yaml."""

from collections.abc import Iterator, Sequence
from functools import cache

from dischargekit.clinical.medicines.directions import MILLIGRAMS, Directions, Step
from dischargekit.clinical.medicines.names import Name
from dischargekit.clinical.medicines.questions import Named, about, question
from dischargekit.clinical.medicines.tokens import DATA
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import Finding

IN_A_TABLET = (300, 750)  # mg: the number of a combination's strength that is its acetaminophen


class Limits(Rule, frozen=True):
    far_above: float
    beyond_belief: float
    acetaminophen: float
    usual_maximum: dict[str, float]


@cache
def limits() -> Limits:
    return load_yaml(DATA / "limits.yaml", Limits)


def _milligrams(name: Name, said: Directions, step: Step) -> float:
    """The most in one dose; of a combination, its acetaminophen. 0 if the chart does not show it."""
    if not name.is_mixture:
        total = said.total(step)
        return total.top * MILLIGRAMS.get(total.unit, 0) if total and not total.per else 0
    if not (size := said.strength or step.dose) or size.per or (step.amount and step.amount.unit == "mL"):
        return 0
    each = next((mg for mg in (size.low, *size.others) if IN_A_TABLET[0] <= mg <= IN_A_TABLET[1]), 0)
    return each * (step.amount.top if step.amount else 1)


def _most_in_a_day(name: Name, said: Directions) -> float:
    days: list[float] = []
    for step in said.steps:
        beside = days.pop() if step.link == "and" and not step.weekdays else 0
        days.append(beside + _milligrams(name, said, step) * max(1, step.per_day[1] if step.per_day else 1))
    return max(days)


def about_limits(taken: Sequence[Named]) -> Iterator[Finding]:
    for name, medicine in taken:
        usual = limits().usual_maximum.get(name.key)
        if usual and (most := _most_in_a_day(name, medicine.directions)) > usual * limits().far_above:
            key = "wrong_unit" if most > usual * limits().beyond_belief else "high_dose"
            yield about(medicine, key, f"{most:,g} mg in a day, and its usual maximum is {usual:,g} mg")
    holders = [(name, medicine) for name, medicine in taken if "acetaminophen" in name.ingredients]
    most = sum(_most_in_a_day(name, medicine.directions) for name, medicine in holders)
    if most > limits().acetaminophen and not any(medicine.directions.maximum for _, medicine in holders):
        evidence = tuple(source for _, medicine in holders for source in medicine.evidence)
        names = " with ".join(medicine.name for _, medicine in holders[:5])
        yield question("acetaminophen", names, evidence, f"{most:,.0f} mg")
