"""Places fixed daily doses under morning, noon, evening and bedtime."""

import re

from dischargekit.clinical.medicines import Medication, Quantity
from dischargekit.draft import Wording
from dischargekit.writers.grounded.medicine_doses import at_time, how_much, run

SLOTS = {"morning": 0, "breakfast": 0, "noon": 1, "lunch": 1, "evening": 2, "dinner": 2, "night": 3, "bedtime": 3}
USUAL_SLOTS = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


def _slot(time: str) -> int | None:
    if not time[0].isdigit():
        return SLOTS.get(time.rpartition("_")[2])
    hour = int(re.split(r"\D", time)[0])
    hour = hour % 12 + 12 * time.endswith("PM") if time.endswith("M") else hour
    return None if hour < 5 else 0 if hour < 11 else 1 if hour < 15 else 2 if hour < 21 else 3


def daily_doses(medicine: Medication) -> tuple[Wording, Wording, Wording, Wording] | None:
    """The doses under morning, noon, evening and bedtime, if they are fixed and the same every day."""
    said = medicine.directions
    if (
        not medicine.taken
        or medicine.disputed
        or said.unparsed
        or said.sliding_scale
        or said.first_date
        or not {"taper", "also_stopped"}.isdisjoint(said.notes)
    ):
        return None
    cells: list[Wording] = ["", "", "", ""]
    for step in said.steps:
        often, amount = step.frequency, how_much(step, said)
        varies = (
            step.as_needed or step.weekdays or step.condition or step.dates or step.course_days or step.link == "then"
        )
        if varies or amount is None or any(quantity and quantity.high for quantity in (step.dose, step.amount)):
            return None
        if often and (
            often.up_to or often.times.high or often.period not in (Quantity(1, "day"), Quantity(24, "hour"))
        ):
            return None
        times = [
            meal
            for time in step.times
            for meal in (("breakfast", "lunch", "dinner") if time.endswith("meals") else (time,))
        ]
        count = int(often.times.low) if often else len(times)
        with_meals = all(time.endswith("meals") for time in step.times)
        slots = USUAL_SLOTS.get(count, ()) if with_meals else tuple(dict.fromkeys(map(_slot, times)))
        if not slots or len(slots) != count:
            return None
        clocks = {_slot(time): at_time(time) for time in step.times if time[0].isdigit()}  # 2 PM is not noon
        for slot in slots:
            if slot is None or cells[slot]:
                return None
            cells[slot] = run(amount, clocks[slot]) if slot in clocks else amount
    return (cells[0], cells[1], cells[2], cells[3])
