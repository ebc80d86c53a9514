"""Writes a fictional case as a discharge summary in MIMIC's template."""

import re
from dataclasses import dataclass

from dischargekit.corpus.synth.cases import Case, World

_DOSE = re.compile(r" ([\d.]+) ")
_ELDERLY = 80


@dataclass(frozen=True)
class Summary:
    text: str
    instructions: str
    course: str
    orders: list[str]  # the names of the medicines given in hospital


def write_summary(case: Case, world: World, *, bracketed: bool) -> Summary:
    """With `bracketed`, identifiers are hidden as in MIMIC-III, and otherwise as in MIMIC-IV."""

    def hidden(value: object) -> str:
        return f"[**{value}**]" if bracketed else "___"

    problem = case.problem
    home, discharge, changes = _medicines(case, world)
    procedure = next((row["name"] for row in case.procedures if row["charted"] == "yes"), "")
    course = _course(case, world, procedure, changes)
    instructions = _instructions(case, world, changes)
    text = world.wording.note.format(
        name=hidden("Known lastname"),
        admitted=hidden(case.admitted),
        discharged=hidden(case.discharged),
        sex=case.sex,
        service="SURGERY" if procedure else "MEDICINE",
        allergies=world.say("allergies"),
        complaint=problem["complaint"],
        procedure=procedure or "None",
        illness=world.say(
            "illness",
            age=case.age if case.age < 90 else hidden("Age over 90"),
            person="woman" if case.sex == "F" else "man",
            complaint=problem["complaint"],
            days=world.random.randint(2, 6),
        ),
        history="\n".join(row["name"] for row in case.charted) or "See outpatient record.",
        pulse=world.random.randrange(60, 110, 4),
        pressure=f"{world.random.randrange(110, 160, 10)}/{world.random.randrange(60, 100, 10)}",
        exam=world.say("exam"),
        finding=problem["finding"],
        course=course,
        home_medicines=_numbered(home),
        discharge_medicines=_numbered([] if case.died else discharge),
        disposition="Expired" if case.died else "Extended Care" if world.happens("facility") else "Home",
        diagnosis=problem["name"],
        condition="Deceased." if case.died else world.say("condition"),
        instructions=instructions,
        follow_up="None" if case.died else world.say("follow_up", days=world.random.randint(2, 4), **problem),
    )
    given = [*discharge, *(row["medicine"] for row in case.coded if row["medicine"])]
    orders = [*dict.fromkeys(map(_name, given)), world.random.choice(world.wording.routine_orders)]
    return Summary(text, instructions, course, orders)


def _medicines(case: Case, world: World) -> tuple[list[str], list[str], list[tuple[str, str]]]:
    """The home list, the discharge list, and each change between them as (action, name)."""
    home = [row["medicine"] for row in case.charted if row["medicine"]]
    discharge = list(home)
    changes = []
    if new := case.problem["medicine"]:
        discharge.append(new)
        changes.append(("new", _name(new)))
    if home and " PO " in home[0] and world.happens("changed"):
        discharge[0] = _DOSE.sub(lambda dose: f" {2 * float(dose[1]):g} ", home[0], count=1)
        changes.append(("changed", _name(home[0])))
    if world.happens("stopped"):
        home.append(world.random.choice(world.wording.stopped_medicines))
        changes.append(("stopped", _name(home[-1])))
    return home, discharge, changes


def _course(case: Case, world: World, procedure: str, changes: list[tuple[str, str]]) -> str:
    name = case.problem["name"]
    diagnosis = name if name.split()[0].isupper() else name[0].lower() + name[1:]
    sentences = [world.say("course_opening", diagnosis=diagnosis, finding=case.problem["finding"])]
    if procedure:
        sentences.append(world.say("course_procedure", procedure=procedure))
    sentences += [world.say(f"course_{action}", medicine=medicine) for action, medicine in changes]
    return " ".join([*sentences, world.say("course_death" if case.died else "course_closing")])


def _instructions(case: Case, world: World, changes: list[tuple[str, str]]) -> str:
    if case.died:
        return world.say("death")
    for oddity in ("short", "spanish"):
        if world.happens(oddity):
            return world.say(oddity)
    opening = world.say("opening", **case.problem)
    medicines = " ".join(world.say(action, medicine=name.lower()) for action, name in changes) or world.say("unchanged")
    advice = [row["advice"] for row in (case.problem, *case.procedures, *case.comorbidities)]
    if case.age >= _ELDERLY:
        advice.append(world.say("elderly"))
    advice.append(world.say("closing", **case.problem))
    if world.happens("headed"):
        return world.say("headed", opening=opening, medicines=medicines, advice=" ".join(advice))
    return " ".join([opening, medicines, *advice])


def _name(medicine: str) -> str:
    return _DOSE.split(medicine)[0]


def _numbered(medicines: list[str]) -> str:
    return "\n".join(f"{number}. {medicine}" for number, medicine in enumerate(medicines, 1)) or "None"
