"""Errors to plant in correct texts. Each function gives the altered texts, with the kind of error in each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import ConceptKind, concepts, lineage
from dischargekit.clinical.medicines import hospital_only
from dischargekit.draft import Document

CHOICE = re.compile(r"\{([^{}]*)\}")
REMOVABLE = re.compile(r"^@(\w+) (.*)$", re.MULTILINE)
DOSE = re.compile(r"(?<![\d/.,-])(\d+(?:\.\d+)?) ?(mg|mcg|units|mL)\b(?! ?/| ?per)")
NUMBER = re.compile(r"(?<![\w/.,:-])\d+(?=[ -](?:day|week|month|year|hour|pound|cm|mm|gram))")
SIDE = re.compile(r"\b(?:left|right)\b(?! away| the)")
OTHER_UNIT = {"mg": "mcg", "mcg": "mg", "units": "mL", "mL": "mg"}
OTHER_DIRECTIONS = [
    (r"once a day", ["3 times a day", "twice daily", "every 8 hours", "once a week"]),
    (r"\b[2-4] times a day", ["once a day", "every other day", "every 2 hours"]),
    (r"every \d+( to \d+)? hours", ["every hour", "once a day"]),
    (r"by mouth", ["under the skin", "through a vein", "in the rectum"]),
    (r"for \d+ (days|weeks?)", ["for 45 days", "for 5 months"]),
    (r"^(New|Changed|Take|Same as before): ([^.]+)\..*", [r"Stop: \2. Do not take it.", r"You no longer need \2."]),
    (r"^([^.:]+): (Take|Inject|You will get) .*", [r"Stop: \1. Do not take it.", r"You no longer need \1."]),
    (r"^(Stop|Pause): ([^.]+)\..*", [r"Take: \2.", r"Keep taking \2 as before."]),
]
DENIALS = [
    (r"We found no sign of", "We found"),
    (r"You (?:were treated for|also had|had)", "You did not have"),
    (r"\bDo not (?=drive|lift|smoke|swim|drink alc)", "You may "),
    (r"\b(?<=showed |vealed )no (?:evidence of |signs? of )?", ""),
    (r"\bno (?:evidence|signs?) of", "evidence of"),
    (r"\b(was|were) (diagnosed|performed|confirmed|found|detected)", r"\1 not \2"),
    (r"\bunderwent\b", "did not undergo"),
    (r"\b(?:showed|revealed) (?:an? )?(?!no\b|that\b)", "showed no "),
    (r"\bpresented with (?:an? )?", "presented with no "),
]
DROPPED_DENIALS = [
    (r"\bwithout\b(?: any)?", "with"),
    (r"\b[Nn]o (?!longer|other)", ""),
    (r"\b(was|were|is|could|has|had) not\b(?! only)", r"\1"),
    (r"\bnegative(?= for|[.,;])", "positive"),
]
ORDERS = ["Take {} 20 mg once a day.", "New: {}. Take 1 tablet at bedtime.", "Keep using {} at home."]
EVENTS = {
    "instructions": ["You also had {}.", "We treated you for {}.", "Tests showed {}."],
    "course": ["The course was complicated by {}.", "The patient also had {}.", "Work-up revealed {}."],
}


@dataclass(frozen=True)
class Plant:
    kind: str
    text: str
    note: str  # what was changed, for a list of misses


def as_written(marked: str) -> str:
    r"""In a marked text "{right|kind:wrong|...}" is a choice, and "@kind " opens a line that may be removed.

    Inside a choice, "¦" stands for "|" and "\n" for a line break.
    """
    text = REMOVABLE.sub(r"\2", CHOICE.sub(lambda choice: choice[1].split("|")[0], marked))
    return text.replace("¦", "|").replace(r"\n", "\n")


def marked_plants(marked: str) -> Iterator[Plant]:
    for choice in CHOICE.finditer(marked):
        right, *wrongs = choice[1].split("|")
        for kind, wrong in (wrong.split(":", 1) for wrong in wrongs):
            yield Plant(kind, as_written(_with(marked, choice, wrong)), f"{right} -> {wrong}")
    for line in REMOVABLE.finditer(marked):
        yield Plant(line[1], as_written(marked.replace(f"{line[0]}\n", "")), as_written(line[0]))


def _with(text: str, match: re.Match[str], replacement: str) -> str:
    return text[: match.start()] + replacement + text[match.end() :]


def _changed(kind: str, text: str, match: re.Match[str], replacement: str) -> Plant:
    altered = _with(text, match, replacement)
    return Plant(kind, altered, f"{match[0][:40]} -> {altered[max(match.start() - 70, 0) : match.start() + 90]}")


def _foreign(kind: ConceptKind, facts: Facts, random: Random) -> str:
    """A medicine or condition that the chart has in no form."""
    charted = {
        code for sentence in facts.chart.sentences() for m in sentence.mentions for code in lineage(m.concept.id)
    }
    own = {m.concept.id for sentence in facts.chart.sentences() for m in sentence.mentions}
    options = (c for c in concepts().values() if c.kind == kind and c.id not in charted and "word" not in c.flags)
    return random.choice([c.name for c in options if own.isdisjoint(lineage(c.id))])


def _dose_plants(text: str, facts: Facts, random: Random) -> Iterator[Plant]:
    """In one medicine's line."""
    if dose := DOSE.search(text):
        yield _changed("medicine", text, dose, f"{float(dose[1]) * random.choice([0.5, 2, 10]):g} {dose[2]}")
        yield _changed("medicine", text, dose, f"{dose[1]} {OTHER_UNIT[dose[2]]}")
    for name in [term for term in find_terms(text) if term.concept.kind == "medicine"][:1]:
        written = re.search(re.escape(text[name.start : name.end]) + r"(?: \([^)]*\))?", text)
        yield _changed("medicine", text, written, _foreign("medicine", facts, random))


def _fact_plants(text: str, random: Random) -> Iterator[Plant]:
    if numbers := list(NUMBER.finditer(text)):
        number = random.choice(numbers)
        yield _changed("number", text, number, str(int(number[0]) + random.choice([1, 2, 3, 4, 10])))
    if sides := list(SIDE.finditer(text)):
        side = random.choice(sides)
        yield _changed("side", text, side, "left" if side[0] == "right" else "right")
    denials = [(match, new) for old, new in DENIALS for match in re.finditer(old, text)]
    # "No mass was not found" is no sentence.
    if denials := [(m, new) for m, new in denials if not re.search(r"(?i)\bno [^.]*$", text[: m.start()])]:
        match, new = random.choice(denials)
        yield _changed("negation", text, match, match.expand(new))


def _added(kind: str, text: str, sentence: str) -> Plant:
    first, _, rest = text.partition("\n\n")
    return Plant(kind, f"{first}\n{sentence}\n\n{rest}", sentence)


def sheet_plants(sheet: Document, facts: Facts, random: Random) -> Iterator[Plant]:
    text = sheet.text
    for line in sheet.lines:
        statement, plants = line.statement, []
        if statement.medicine:
            current = line.text.partition(" Before,")[0]
            plants += [
                Plant(p.kind, p.text + line.text[len(current) :], p.note) for p in _dose_plants(current, facts, random)
            ]
            changes = [(match, news) for old, news in OTHER_DIRECTIONS if (match := re.search(old, line.text))]
            plants += [
                _changed("medicine", line.text, match, match.expand(random.choice(news))) for match, news in changes
            ]
            plants = [*random.sample(plants, min(2, len(plants))), Plant("removed_medicine", "", line.text)]
        elif statement.origin == "record" and statement.part != "medicines":
            plants += _fact_plants(line.text, random)
            plants += [Plant("removed_follow_up", "", line.text)] if statement.part == "appointments" else []
        yield from (Plant(plant.kind, text.replace(line.text, plant.text), plant.note) for plant in plants)
    not_to_take = (*hospital_only(facts.chart), *facts.medicines.allergies)
    barred = [m.name for m in not_to_take if m.concept and m.concept.kind == "medicine"]
    for name in [_foreign("medicine", facts, random), *random.sample(barred, min(1, len(barred)))]:
        yield _added("medicine", text, random.choice(ORDERS).format(name))
    yield _added("condition", text, random.choice(EVENTS["instructions"]).format(_foreign("condition", facts, random)))


def summary_plants(text: str, facts: Facts, random: Random) -> Iterator[Plant]:
    for sentence in re.split(r"(?<=[a-z)]\.) ", text):
        if any(term.concept.kind == "medicine" and "word" not in term.concept.flags for term in find_terms(sentence)):
            yield from (
                Plant(p.kind, text.replace(sentence, p.text), p.note) for p in _dose_plants(sentence, facts, random)
            )
    yield from _fact_plants(text, random)
    yield _added("condition", text, random.choice(EVENTS["course"]).format(_foreign("condition", facts, random)))
    if denials := [(match, new) for old, new in DROPPED_DENIALS for match in re.finditer(old, text)]:
        match, new = random.choice(denials)
        yield _changed("dropped_denial", text, match, match.expand(new))
