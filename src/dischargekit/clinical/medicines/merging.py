"""Makes one set of directions from the several lines that a list gives one medicine."""

from msgspec.structs import asdict, replace

from dischargekit.clinical.medicines.directions import Directions, Quantity, Step, differences, same_size


def fill(first: Directions, second: Directions) -> Directions:
    """`first`, with what it leaves out taken from `second`."""
    fields = {name: value for name, value in asdict(second).items() if not getattr(first, name)}
    fields["unparsed"] = tuple(dict.fromkeys(first.unparsed + second.unparsed))
    fields["notes"] = tuple(dict.fromkeys(first.notes + second.notes))
    fields["verbatim"] = first.verbatim if first.dosed else second.verbatim
    if len(first.steps) == 1:
        mine, theirs = first.steps[0], second.steps[0]
        lacking = {name: value for name, value in asdict(theirs).items() if not getattr(mine, name)}
        if mine.dosed:
            lacking["dose"], lacking["amount"] = mine.dose, mine.amount
            fields["strength"] = first.strength or (None if mine.dose and mine.dose.unit != "mL" else second.strength)
        if mine.duration and theirs.duration and not same_size(mine.duration, theirs.duration):
            lacking.pop("duration_is", None)  # "10 days from surgery" is the whole course, and is not about these
            fields["unparsed"] = tuple(
                w for w in fields["unparsed"] if w in first.unparsed or not w.startswith("from ")
            )
        if mine.timed:
            lacking.pop("frequency", None)
            if mine.per_day != Step(times=theirs.times).per_day and len(theirs.times) == 1:
                lacking.pop("times", None)  # "twice a day" does not gain "this morning"
        fields["steps"] = (replace(mine, **lacking), *second.steps[1:])
    return replace(first, **fields)


def with_prescription(said: Directions, script: Directions) -> tuple[Directions, bool]:
    """Adds the tablet count of the prescription if it comes to the ordered dose, and says whether the two disagree."""
    step, counted = said.steps[0], script.steps[0]
    total = script.total(counted)
    if not said.dosed:
        said = replace(
            said,
            strength=said.strength or script.strength,
            steps=(replace(step, dose=counted.dose, amount=counted.amount), *said.steps[1:]),
        )
    elif len(said.steps) == 1 and step.dose and counted.amount and total and same_size(total, step.dose):
        said = replace(said, strength=script.strength, steps=(replace(step, amount=counted.amount),))
    elif len(said.steps) == 1 and step.amount and not step.dose and not said.strength:
        said = replace(said, strength=script.strength)
    if len(said.steps) > 1 or len(script.steps) > 1 or "as_directed" in script.notes:
        return said, False
    if counted.duration and not step.duration:
        said = replace(said, steps=(replace(said.steps[0], duration=counted.duration),))
    return said, bool({"dose", "unit", "frequency"}.intersection(differences(said, script)))


def _fill_a_week(*steps: Step) -> bool:
    """3 times a week and 4 times a week, where the days of one are not given."""
    return sum(s.frequency.times.low for s in steps if s.frequency and s.frequency.period == Quantity(1, "week")) == 7


def combine(first: Directions, second: Directions, is_next_step: bool = False) -> Directions | None:
    """Two lines for one medicine as one, or None if they contradict each other."""
    last, step = first.steps[-1], second.steps[0]
    apart = (last.times and step.times and not set(last.times) & set(step.times)) or (
        last.weekdays and step.weekdays and not set(last.weekdays) & set(step.weekdays)
    )
    apart = apart or _fill_a_week(last, step)
    if (
        apart
        and first.strength == second.strength
        and replace(last, times=step.times, link="") == step
        and len(second.steps) == 1
    ):
        joined = replace(last, times=last.times + step.times, frequency=None)
        return fill(replace(first, steps=(*first.steps[:-1], joined)), replace(second, steps=(Step(),)))
    comes_after = "follows" in second.notes or any("after" in words.split() for words in second.unparsed)
    in_turn = (
        last.duration
        and (step.duration or second.first_date or comes_after or is_next_step)
        and {"dose", "frequency"}.intersection(differences(replace(first, steps=(last,)), second))
    )
    fixed = second if last.as_needed else first
    beside = apart or (last.as_needed != step.as_needed and first.dosed and second.dosed and fixed.timed)
    if in_turn or beside:
        if first.strength != second.strength:
            first, second = _measured(first), _measured(second)
        steps = (*first.steps, replace(step, link="then" if in_turn else "and"), *second.steps[1:])
        return fill(replace(first, steps=steps, verbatim=""), second)
    if first.course and step.duration and same_size(first.course, step.duration):
        second = replace(second, steps=(replace(step, duration=None),))
    return None if differences(first, second) else fill(first, second)


def _measured(said: Directions) -> Directions:
    """With tablets of two strengths on one line, each dose must say its own size."""
    steps = tuple(replace(step, dose=said.total(step)) for step in said.steps)
    return replace(said, steps=steps, strength=None)
