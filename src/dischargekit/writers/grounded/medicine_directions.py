"""The sentences that tell the patient how to take, pause or stop one medicine."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Directions, Medication, Quantity, Step, parse_directions
from dischargekit.draft import Listing, Phrase, Wording, Words, english
from dischargekit.writers.grounded.medicine_doses import (
    carried,
    date,
    dose,
    how_much,
    known_reasons,
    measure,
    on_date,
    reason,
    run,
    scale_row,
    shows_strength,
    spelled_out,
    step_words,
)

VERBS = {
    "injection": "inject",
    "vein": "get",
    "inhaled": "use",
    "nebulizer": "use",
    "skin": "apply",
    "patch": "apply",
    "eye": "put",
    "ear": "put",
    "nose": "use",
    "rectum": "use",
    "vagina": "use",
    "tongue": "put",
    "cheek": "put",
    "spit": "use",
}
FORM_VERBS = {
    "puff": "breathe",
    "inhaler": "use",
    "spray": "use",
    "drop": "use",
    "patch": "wear",
    "lozenge": "use",
    "gum": "use",
    "suppository": "use",
    "enema": "use",
    "cream": "apply",
    "ointment": "apply",
    "gel": "apply",
    "lotion": "apply",
}
SILENT_NOTES = ("otc", "scheduled", "add_to_meal", "taper", "as_directed", "last_morning", "last_evening", "last_night")
SEEN_BY = re.compile(
    r"(?:(?:you are |she is |he is )?(?:seen|cleared|reviewed|evaluated) (?:by|in|at)|(?:you see|follow.?up with|f/u with)) (?:your |his |her |the )?(.+)",
    re.IGNORECASE,
)
RUNS_ON = re.compile(
    r"(?:to(?! start| begin| be)|on|in|into|with|while|between|per|via|through|at|before|after|around|over|except|\w+ \w+ before) ",
    re.I,
)
IN_TIME = re.compile(r"in (\w+ ?(?:hour|day|week|month)s?)|on ([\d/-]+|\w+day)|tomorrow", re.IGNORECASE)
PAUSE_SPAN = re.compile(r"(?:for|x|before|prior to|while|whilst)\b", re.IGNORECASE)
SLOTS = {"morning": 0, "breakfast": 0, "noon": 1, "lunch": 1, "evening": 2, "dinner": 2, "night": 3, "bedtime": 3}
USUAL_SLOTS = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


def say(key: str, **slots: Wording) -> Phrase:
    return Phrase(f"medicines.{key}", slots)


def _verb(medicine: Medication, staff: bool) -> str:
    said = medicine.directions
    if staff:
        return "get"
    if medicine.concept and medicine.concept.id == "oxygen":
        return "use"
    form = next((step.amount.unit for step in said.steps if step.amount and step.amount.unit), said.form)
    route = said.route.rpartition("_")[2]
    if form in ("puff", "patch", "spray") or not route:
        usual = medicine.concept.route if medicine.concept and not route else ""
        if usual == "injection" and medicine.concept and "insulin" in lineage(medicine.concept.id):
            return "inject"
        return FORM_VERBS.get(form) or ("use" if usual in VERBS and form not in ("tablet", "capsule") else "take")
    return VERBS.get(route, "take")


def _thing(said: Directions) -> Wording:
    return dose(f"the_{said.form}") if said.form in FORM_VERBS or said.form == "liquid" else dose("this")


def _run_on(said: Directions) -> list[str]:
    """Carried-over words that complete the sentence of a single step: "to the left knee", "while on opioids"."""
    return [text for text in said.unparsed if RUNS_ON.match(text)] if len(said.steps) == 1 else []


def _steps(medicine: Medication, verb: str) -> Iterator[Wording]:
    said = medicine.directions
    for at, step in enumerate(said.steps):
        amount = how_much(step, said)
        after_fixed = step.link == "then" and not said.as_needed and not step.timed and not step.dosed
        rest = list(
            step_words(
                step,
                said,
                route=not at and not (verb == "breathe" and said.route == "inhaled"),
                after_fixed=after_fixed,
            )
        )
        if (
            said.purpose
            and len(said.steps) == 1
            and not step.as_needed
            and not step.duration
            and not said.purpose.startswith("to ")
        ):
            rest.append(dose("for_reason", reason=reason(said.purpose)))
        rest += map(carried, _run_on(said))
        if amount or rest or said.form in FORM_VERBS:
            word = "use" if (verb == "breathe" and not amount) or (verb == "wear" and step.dose) else verb
            action = dose(f"{word}_next" if step.link else word)
            yield dose(f"step_{step.link or 'first'}", verb=action, words=run(amount or _thing(said), *rest))


def until(text: str) -> Wording:
    """What follows "until"."""
    if re.fullmatch(r"[\d/-]+|\w+day", text):
        return dose("until_date", date=date(text))
    if seen := SEEN_BY.fullmatch(text):
        terms = find_terms(seen[1])
        if len(terms) == 1 and terms[0].concept.kind == "specialist" and terms[0].end - terms[0].start == len(seen[1]):
            if not terms[0].concept.flags:
                return dose("until_seen", who=Words(terms[0].concept.plain))
    if re.fullmatch(r"(?i)(?:your |his |her |the )?(?:follow.?up|f/u)(?: visit| appointment)?", text):
        return dose("until_visit")
    return dose("until", condition=carried(text))


def _sentence(text: str) -> Wording:
    if known := known_reasons(text):
        return dose("because", reason=known)
    words = spelled_out(text)
    if words[:1].isdigit():  # alone, a number would read as the dose
        return dose("as_written", words=english(words))
    return english(f"{words[:1].upper()}{words[1:]}.")


def _details(said: Directions, verb: str) -> Iterator[Wording]:
    if said.then_stop and not said.until:
        yield dose("then_stop")
    if said.strength and not shows_strength(said):
        unit = next((step.amount.unit for step in said.steps if step.amount), said.form)
        countable = unit in ("tablet", "capsule") and said.strength.unit and not said.strength.per
        yield (
            dose("each_has", unit=dose(unit), size=measure(said.strength))
            if countable
            else dose("strength", size=measure(said.strength))
        )
    if said.sliding_scale:
        adds = any(step.dosed for step in said.steps)
        yield dose(("scale_add" if adds else "scale") + ("" if said.scale else "_ask"))
        yield from map(scale_row, said.scale)
    if most := said.maximum:
        limit = measure(Quantity(most.low, most.unit))
        action = dose("not_take" if verb in ("take", "get") else "not_use")
        yield (
            dose("most_in", verb=action, limit=limit, period=measure(most.per))
            if most.per
            else dose("most", verb=action, limit=limit)
        )
    if said.course:
        yield dose("course", length=measure(said.course))
    if said.first_date:
        yield dose("first_dose", date=on_date(said.first_date))
    if said.last_date:
        time = next((note for note in said.notes if note.startswith("last_")), "")
        yield dose("last_dose", date=run(on_date(said.last_date), dose(time.removeprefix("last_")) if time else None))
    if said.until:
        yield dose("keep_until", until=until(said.until))
        if said.then_stop:
            yield dose("then_stop")
    if said.skip_if:
        known = known_reasons(said.skip_if)
        yield dose("skip_if", reason=known) if known else dose("skip_for", reason=carried(said.skip_if))
    step = said.steps[0]
    if said.purpose.startswith("to prevent ") and (known := known_reasons(said.purpose.removeprefix("to prevent "))):
        yield dose("prevent", reason=known)
    elif said.purpose.startswith("to "):
        yield dose("aim", aim=carried(said.purpose))
    elif said.purpose and (len(said.steps) > 1 or step.as_needed or step.duration):
        yield dose("purpose", reason=reason(said.purpose))
    yield from (
        dose(f"note_{note}") for note in said.notes if note not in SILENT_NOTES and not note.startswith("last_")
    )
    if "taper" in said.notes and len(said.steps) == 1 and not said.unparsed:
        yield dose("note_taper")
    yield from (_sentence(text) for text in said.unparsed if text not in _run_on(said))


def _gaps(said: Directions) -> Iterator[Wording]:
    for step in said.steps:
        if step.dose and not step.dose.unit:
            yield dose("strength" if step.amount else "no_unit", size=measure(step.dose))
    no_dose, no_timing = said.lacks_dose, said.lacks_timing
    if no_dose and no_timing:
        yield say("ask_how")
    elif no_dose or no_timing:
        yield say("ask_dose" if no_dose else "ask_when")
    elif said.as_needed and not said.timed and not said.maximum:
        yield say("ask_often")


def _when(text: str) -> Wording:
    if not (match := IN_TIME.fullmatch(text)):
        return carried(text)
    if match[1] and (length := parse_directions(f"for {match[1]}").steps[0].duration):
        return dose("in_time", length=measure(length))
    return carried(text) if match[1] else on_date(match[2] or text)


def _paused(said: Directions) -> Iterator[Wording]:
    length = said.steps[0].duration
    spans = [text for text in said.unparsed if PAUSE_SPAN.match(text)]
    if said.until:
        yield say("pause_until", until=until(said.until))
    elif length:
        yield say("pause_for", length=measure(length))
    elif spans:
        yield say("pause_when", when=carried(spans[0]))
    else:
        yield say("pause_now")
    if said.first_date:
        # Whether a condition is met is for a clinician to judge.
        key = "restart_if" if re.match(r"(?i)if|when|once", said.first_date) else "restart"
        yield say(key, when=_when(said.first_date))
    elif "then_restart" in said.notes:
        yield say("then_restart")
    elif not said.until:
        yield say("ask_restart")
    yield from (_sentence(text) for text in said.unparsed if text not in spans)


def directions_wording(medicine: Medication, staff: bool) -> Wording:
    said = medicine.directions
    if medicine.action == "stop":
        return say("do_not_take")
    if medicine.action == "paused":
        return run(*_paused(said))
    if medicine.disputed:
        return say("disputed")
    verb = _verb(medicine, staff)
    if said.verbatim:
        return dose(
            "verbatim", verb=dose("use" if verb in ("breathe", "wear", "put") else verb), words=carried(said.verbatim)
        )
    return run(*_steps(medicine, verb), *_details(said, verb), *_gaps(said))


def earlier_wording(before: Directions) -> Wording | None:
    """ "Before, you took 40 mg once a day." """
    if before.lacks_dose or before.unparsed:
        return None
    steps = [
        run(
            how_much(step, before),
            *step_words(
                Step(frequency=step.frequency, times=step.times, weekdays=step.weekdays, as_needed=step.as_needed),
                before,
                route=False,
            ),
        )
        for step in before.steps
    ]
    return say("before", directions=Listing(tuple(steps))) if before.dosed else None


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
        or "taper" in said.notes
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
        for slot in slots:
            if slot is None or cells[slot]:
                return None
            cells[slot] = amount
    return (cells[0], cells[1], cells[2], cells[3])
