"""The sentences that tell the patient how to take, pause or stop one medicine."""

import re
from collections.abc import Iterator

from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Directions, Medication, Quantity, Step
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.products import is_a_site
from dischargekit.clinical.medicines.read_doses import VOLUMES
from dischargekit.draft import Listing, Wording, english
from dischargekit.writers.grounded.medicine_doses import (
    as_a_sentence,
    carried,
    dose,
    how_much,
    known_reasons,
    measure,
    on_date,
    reason,
    run,
    say,
    scale_row,
    shows_strength,
    spelled_out,
    step_words,
)
from dischargekit.writers.grounded.medicine_pauses import pause_sentences, until

IS_A_CLAUSE = re.compile(r"\b(?:is|are|has|have|gets?|becomes?)\b")  # "output is watery"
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
SILENT_NOTES = ("otc", "scheduled", "add_to_meal", "taper", "as_directed", "follows")
ENDS = ("first_", "last_")  # of a course; a note that begins so gives the time of day of that dose
SUPPLIES = re.compile(r"\b(?:strips?|lancets?|needles?|syringes?|meter|sensor)\b", re.IGNORECASE)
A_DAYS_TOTAL = re.compile(r"(?<=[a-zL])/(?:day|d)\b")
RUNS_ON = re.compile(
    r"(?!After \d)(?i:to(?! start| begin| be| keep| maintain)|on|in|into|with|while|between|per|via|through"
    r"|at|before|after|beyond|past|around|over|except|not relieved|as long|as tolerated|according|during|alternating)\b"
    r"|(?:[a-z]+|\d+) \w+ (?:before|after) "
)


def _verb(medicine: Medication, staff: bool) -> str:
    said = medicine.directions
    is_applied = VERBS.get(said.route or (medicine.concept.route if medicine.concept else "")) == "apply"
    if staff and not (is_applied and said.form != "patch" and "patch" not in medicine.name):
        return "get"
    if medicine.concept.id == "oxygen" if medicine.concept else SUPPLIES.search(medicine.name):
        return "use"
    form = next((step.amount.unit for step in said.steps if step.amount and step.amount.unit), said.form)
    route = said.route.rpartition("_")[2]
    if form in ("puff", "patch", "spray") or not route:
        usual = medicine.concept.route if medicine.concept and not route else ""
        if not route and medicine.concept and "insulin" in lineage(medicine.concept.id):
            return "inject"
        return FORM_VERBS.get(form) or ("use" if usual in VERBS and form not in ("tablet", "capsule") else "take")
    return VERBS.get(route, "take")


def _plain_verb(verb: str, form: str = "") -> Wording:
    """ "Take" or "use", for the sentences after the dose."""
    return dose(("take" if verb in ("take", "get") else "use") + form)


def _thing(said: Directions) -> Wording:
    return dose(f"the_{said.form}") if said.form in FORM_VERBS or said.form == "liquid" else dose("this")


def _run_on(said: Directions) -> list[str]:
    """Carried-over words that complete the sentence of the last step: "to the left knee", "while on opioids"."""
    return [text for text in said.unparsed if RUNS_ON.match(text)]


def _where(said: Directions, verb: str) -> Iterator[Wording]:
    """The route, unless the verb or the part of the body already says it."""
    sites = [text for text in _run_on(said) if is_a_site(text)]
    is_said = (verb, said.route) in (("breathe", "inhaled"), ("wear", "skin")) or (sites and said.route == "skin")
    is_said = is_said or (said.route == "injection" and any(s.amount and s.amount.unit == "shot" for s in said.steps))
    if said.route and not is_said:
        yield Listing(tuple(dose(f"by_{route}") for route in (said.route, said.other_route) if route), "or")
    yield from map(carried, sites)


def _is_in_the_step(said: Directions) -> bool:
    """Whether the purpose can end the sentence of the dose, and not stand in its own."""
    step = said.steps[0]
    return len(said.steps) == 1 and not (step.as_needed or step.duration or said.purpose.startswith("to "))


def _steps(said: Directions, verb: str) -> Iterator[Wording]:
    for at, step in enumerate(said.steps):
        amount = how_much(step, said)
        after_fixed = step.link == "then" and not said.as_needed and not step.timed and not step.dosed
        rest = [*(() if at else _where(said, verb)), *step_words(step, said, after_fixed)]
        if said.purpose and _is_in_the_step(said):
            rest.append(dose("for_reason", reason=reason(said.purpose)))
        if step is said.steps[-1]:
            rest += (carried(text) for text in _run_on(said) if not is_a_site(text))
        if amount or rest or said.form in FORM_VERBS:
            word = "use" if (verb == "breathe" and not amount) or (verb == "wear" and step.dose) else verb
            link = "" if step.link == "and" and step.weekdays and said.steps[0].weekdays else step.link  # on other days
            action = dose(f"{word}_next" if link else word)
            yield dose(f"step_{link or 'first'}", verb=action, words=run(amount or _thing(said), *rest))


def _hides_the_liquid(said: Directions) -> bool:
    """Whether nothing else in the line tells an elixir from the tablet of the same name."""
    sizes = [size for step in said.steps for size in (step.dose, step.amount) if size]
    is_shown = any(size.unit in VOLUMES for size in sizes) or (said.strength and said.strength.per)
    is_named = not sizes and (said.timed or said.as_needed or said.route)  # "Take the liquid at bedtime."
    return said.form == "liquid" and said.route in ("", "mouth") and not (is_shown or is_named)


def _details(said: Directions, verb: str) -> Iterator[Wording]:
    if said.then_stop and not (said.until or said.last_date):
        yield dose("then_stop")
    if said.strength and not shows_strength(said):
        unit = next((step.amount.unit for step in said.steps if step.amount), said.form)
        countable = unit in ("tablet", "capsule") and said.strength.unit and not said.strength.per
        yield (
            dose("each_has", unit=dose(unit), size=measure(said.strength))
            if countable
            else dose(
                "strength_no_unit" if said.strength == Quantity(said.strength.low) else "strength",
                size=measure(said.strength),
            )
        )
    if _hides_the_liquid(said):
        yield dose("liquid_form")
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
    for end, day in zip(ENDS, (said.first_date, said.last_date), strict=True):
        if day:
            time = next((dose(note.removeprefix(end)) for note in said.notes if note.startswith(end)), None)
            yield dose(f"{end}dose", date=run(on_date(day, said), time))
    if said.until:
        yield dose("keep_until", until=until(said))
        if said.then_stop:
            yield dose("then_stop")
    if said.skip_if:
        known = known_reasons(said.skip_if)
        key = "skip_if" if known else "skip_when" if IS_A_CLAUSE.search(said.skip_if) else "skip_for"
        yield dose(key, reason=known or carried(said.skip_if))
    if CUES.for_the_stomach.fullmatch(said.purpose):
        yield dose("protects_stomach")
    elif said.purpose.startswith("to prevent ") and (known := known_reasons(said.purpose.removeprefix("to prevent "))):
        yield dose("prevent", reason=known)
    elif said.purpose.startswith("to "):
        yield dose("aim", aim=carried(said.purpose))
    elif said.purpose and not _is_in_the_step(said):
        yield dose("purpose", reason=reason(said.purpose))
    yield from (
        dose(f"note_{note}", verb=_plain_verb(verb))
        for note in said.notes
        if note not in SILENT_NOTES and not note.startswith(ENDS)
    )
    if said.release in ("dissolving", "chewable"):
        yield dose(f"note_{said.release}")
    if "taper" in said.notes and len(said.steps) == 1 and not said.unparsed:
        yield dose("note_taper")
    yield from (as_a_sentence(text) for text in said.unparsed if text not in _run_on(said))


def _gaps(said: Directions, verb: str) -> Iterator[Wording]:
    for step in said.steps:
        if step.dose and not step.dose.unit:
            yield dose("strength_no_unit" if step.amount else "no_unit", size=measure(step.dose))
    no_dose, no_timing = said.lacks_dose, said.lacks_timing
    action = _plain_verb(verb, "_it")
    if said.only_as_before:
        return
    if no_dose and no_timing:
        yield say("ask_how", verb=action)
    elif no_dose or no_timing:
        yield say("ask_dose" if no_dose else "ask_when", verb=action)
    elif said.lacks_interval:
        yield say("ask_often", verb=action)


def _verbatim(said: Directions, verb: str) -> Wording:
    words = spelled_out(A_DAYS_TOTAL.sub(" each day", said.verbatim))
    order = dose("verbatim", verb=dose("use" if verb in ("breathe", "wear", "put") else verb), words=english(words))
    return run(order, dose("only_as_needed") if said.as_needed and "needed" not in words else None)


def directions_wording(medicine: Medication, staff: bool) -> Wording:
    said = medicine.directions
    if medicine.action == "stop":
        return say("do_not_take")
    if medicine.action == "paused":
        return run(*pause_sentences(said))
    if medicine.disputed:
        return say("disputed")
    verb = _verb(medicine, staff)
    is_a_class = medicine.concept is not None and medicine.concept.kind == "medicine_class"
    if said.verbatim:
        return _verbatim(said, verb)
    return run(*_steps(said, verb), *_details(said, verb), *(() if is_a_class else _gaps(said, verb)))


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
            ),
        )
        for step in before.steps
    ]
    return say("before", directions=Listing(tuple(steps))) if before.dosed else None
