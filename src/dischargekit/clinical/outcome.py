"""How the stay ended, and the patient's age and sex."""

import re
from functools import cache

from msgspec import structs

from dischargekit.clinical.chart import Chart, Sentence
from dischargekit.clinical.context import context_of
from dischargekit.clinical.directives.spelling import NUMBERS
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.datafiles import Rule, english_pattern, load_yaml
from dischargekit.record import Outcome, Patient, Sex, Source

YEARS = {"y": 1.0, "m": 1 / 12, "w": 1 / 52, "d": 1 / 365}
NARRATIVE = ("course", "plan", "instructions", "follow_up", "condition", "assessment", "addendum", "other", "diagnoses")


class OutcomeRule(Rule, frozen=True):
    """`listed` is enough under a disposition heading; anywhere else the chart has to say `told`."""

    outcome: Outcome
    listed: str
    told: str
    examples: dict[str, bool]
    unless: str = ""


@cache
def outcome_rules() -> list[OutcomeRule]:
    return load_yaml(DATA / "outcomes.yaml", list[OutcomeRule])


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    return english_pattern(rf"\b(?:{pattern})\b".replace("\n", ""))


def says(sentence: Sentence, rule: OutcomeRule) -> Source | None:
    text = sentence.passage.text
    pattern = f"{rule.listed}|{rule.told}" if sentence.section == "disposition" else rule.told
    if rule.unless and _pattern(rf"(?:{rule.unless})\w*").search(text):
        return None
    for match in _pattern(pattern).finditer(text):
        said = context_of(text, match.end() - 1, match.end())
        is_elsewhere = rule.outcome == "died" and (said.other_person or said.historical)
        is_refused = (
            said.status == "negated" and said.cue != "not" if rule.outcome == "died" else said.status == "negated"
        )
        if not (is_elsewhere or is_refused or said.cue in ("if", "consider", "risk of", "risks of", "may need")):
            return sentence.passage.source()
    return None


def find_outcome(chart: Chart) -> tuple[Outcome, Source | None]:
    final = [section for section in chart.sections if section.final]
    # In a mother's chart, the autopsy and the time of death may be the baby's.
    is_a_mothers = any(PATTERNS.lost_a_baby.search(s.passage.text) for s in final if s.kind in ("diagnoses", "course"))
    if not is_a_mothers and (
        heading := next((s.heading for s in final if PATTERNS.death_heading.search(s.heading.text)), None)
    ):
        return "died", heading.source()
    has_course = any(section.kind == "course" for section in final)
    kinds = NARRATIVE if has_course else (*NARRATIVE, "present_illness")
    listed = [s for section in final if section.kind == "disposition" for item in section.items for s in item.sentences]
    told = [s for section in final if section.kind in kinds for item in section.items for s in item.sentences]
    told = [sentence for sentence in told if PATTERNS.may_tell_the_outcome.search(sentence.passage.text)]
    told = [s for s in told if not is_a_mothers or PATTERNS.of_the_mother.search(s.passage.text)]
    grave, ordinary = outcome_rules()[:3], outcome_rules()[3:]
    tries = [(sentence, rule) for rule in grave for sentence in listed + told]
    tries += [(sentence, rule) for sentence in listed + told[::-1] for rule in ordinary]
    if found := next(((rule.outcome, source) for sentence, rule in tries if (source := says(sentence, rule))), None):
        return found
    transfer = next((s.heading for s in final if PATTERNS.transfer_heading.search(s.heading.text)), None)
    return ("facility", transfer.source()) if transfer else ("unknown", None)


def hint_of_death(chart: Chart) -> Source | None:
    """Words that no rule took as the patient's death, and that are not plainly about someone else."""
    told = (
        s
        for s in chart.sections
        if s.final and s.kind in (*NARRATIVE, "disposition", "discharge_medicines", "medicines")
    )
    for sentence in (sentence for section in told for item in section.items for sentence in item.sentences):
        if match := PATTERNS.death.search(sentence.passage.text):
            said = context_of(sentence.passage.text, *match.span())
            if said.status == "present" and not said.other_person and not said.historical:
                return sentence.passage.source()
    return None


def describe_patient(chart: Chart, known: Patient) -> Patient:
    """`known` with the age and sex that the notes give, where it lacks them."""
    unrelated = ("family_history", "social_history", "exam", "results", "imaging")
    text = " ".join(f"{s.heading.text} {s.passage.text[:700]}" for s in chart.sections if s.kind not in unrelated)
    age, sex = known.age, known.sex
    ages = (
        m
        for m in PATTERNS.age.finditer(text)
        if not PATTERNS.someone_elses.search(text[max(m.start() - 90, 0) : m.start()])
    )
    ages = (m for m in ages if not PATTERNS.a_things_age.search(text[max(m.start() - 30, 0) : m.start()]))
    if found := next(ages, None):
        count = found["age"] or found["short"] or found["labelled"]
        years = int(NUMBERS.get(count.lower(), count)) * YEARS[(found["unit"] or found["labelled_unit"] or "y")[0]]
        age = min(years, 90 if years > 120 else years) if age is None else age
        sex = sex or _sex(found["sex"])
    elif age is None and PATTERNS.newborn.search(text) and not PATTERNS.mother.search(text):
        age = 0
    if not sex and (word := PATTERNS.sex.search(text, found.start() if found and "Sex:" not in text else 0)):
        sex = _sex(word[1]) or ("female" if word[2] else "male")
    return structs.replace(known, age=age, sex=sex)


def _sex(letter: str | None) -> Sex | None:
    return None if not letter else "female" if letter.upper() == "F" else "male"
