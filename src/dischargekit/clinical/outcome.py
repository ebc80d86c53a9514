"""How the stay ended, and the patient's age and sex."""

import re
from functools import cache

from msgspec import structs

from dischargekit.clinical.chart import Chart, Sentence
from dischargekit.clinical.context import context_of
from dischargekit.clinical.lexicon import DATA
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.record import Outcome, Patient, Sex, Source

AGE = re.compile(
    r"\b(?P<age>\d{1,3})(?:-and-[\d/]+)?[- ]?(?:(?P<unit>year|yr|month|mo|week|wk|day)s?[- ]old\b|y/?o\b|y\.o\.)"
    r"|\b(?P<short>\d{1,3}) ?(?P<sex>[MF])\b(?<!T \d\dF)(?<!\.\dF)(?<!\.\d F)|\b(?:[Aa]ge|AGE)(?:(?:/[Ss]ex|/SEX)?: *|(?<=, age) )(?P<labelled>\d{1,3})\b(?: ?(?P<labelled_unit>(?:month|week|day))|(?! ?[mdw]))"
)
SOMEONE_ELSES = re.compile(
    r"(?i)(?:born|deliver\w+) (?:[\w/-]+ ){0,8}to an? $|(?:mother|mom|father|wife|husband|son|daughter),? (?:is |was )?(?:an? )?$"
)
A_THINGS_AGE = re.compile(
    r"(?i)(?:stent|graft|valve|device|fracture|clot|infarct|wound|rash|which|it) (?:is|was) (?:\w+ ){0,2}$"
)
NEWBORN = re.compile(
    r"(?i)\b(?:newborn (?:infant|male|female|baby|nursery|discharge)|neonate|baby (?:boy|girl) born|(?:infant|baby) was born|NICU|preemie|day of life|(?:former|ex)[- ]\d\d[- ]week(?:er)?)\b"
)
MOTHER = re.compile(r"(?i)\bpostpartum|\bpost-partum|\bshe (?:\w+ ){0,3}delivered|lochia")
SEX = re.compile(
    r"(?i)\b(?:sex|gender): *([MF])|\b(?<!viable )(?:(female|woman|lady|girl|she|mrs|ms(?=\.)|gravida|G\d\w*)|male|man|gentleman|boy|he|mr(?=\.))\b"
)
YEARS = {"y": 1.0, "m": 1 / 12, "w": 1 / 52, "d": 1 / 365}
NARRATIVE = ("course", "plan", "instructions", "follow_up", "condition", "assessment", "addendum", "other", "diagnoses")


class OutcomeRule(Rule):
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
    return re.compile(rf"\b(?:{pattern})\b".replace("\n", ""), re.IGNORECASE)


def says(sentence: Sentence, rule: OutcomeRule) -> Source | None:
    text = sentence.passage.text
    pattern = f"{rule.listed}|{rule.told}" if sentence.section == "disposition" else rule.told
    if rule.unless and re.search(rule.unless, text, re.IGNORECASE):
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
    if heading := next((s.heading for s in final if "death" in s.heading.text.lower()), None):
        return "died", heading.source()
    has_course = any(section.kind == "course" for section in final)
    kinds = NARRATIVE if has_course else (*NARRATIVE, "present_illness")
    listed = [s for section in final if section.kind == "disposition" for item in section.items for s in item.sentences]
    told = [s for section in final if section.kind in kinds for item in section.items for s in item.sentences]
    told = [sentence for sentence in told if _pattern(CUES).search(sentence.passage.text)]
    grave, ordinary = outcome_rules()[:3], outcome_rules()[3:]
    tries = [(sentence, rule) for rule in grave for sentence in listed + told]
    tries += [(sentence, rule) for sentence in listed + told[::-1] for rule in ordinary]
    return next(
        ((rule.outcome, source) for sentence, rule in tries if (source := says(sentence, rule))), ("unknown", None)
    )


CUES = r"discharg\w*|trans\w*|sent|return\w*|home|hospice|advice|AMA|elope\w*|expired|died|dead|death|deceased|passed|declared|organ|examiner|coroner|pronounced|body|autopsy|mortem|accepted|facility|SNF|bed|placement|admitted|go\w*"


def describe_patient(chart: Chart, known: Patient) -> Patient:
    """`known` with the age and sex that the notes give, where it lacks them."""
    unrelated = ("family_history", "social_history", "exam", "results", "imaging")
    text = " ".join(f"{s.heading.text} {s.passage.text[:700]}" for s in chart.sections if s.kind not in unrelated)
    age, sex = known.age, known.sex
    ages = (m for m in AGE.finditer(text) if not SOMEONE_ELSES.search(text[max(m.start() - 90, 0) : m.start()]))
    ages = (m for m in ages if not A_THINGS_AGE.search(text[max(m.start() - 30, 0) : m.start()]))
    if found := next(ages, None):
        years = (
            int(found["age"] or found["short"] or found["labelled"])
            * YEARS[(found["unit"] or found["labelled_unit"] or "y")[0]]
        )
        age = min(years, 90 if years > 120 else years) if age is None else age
        sex = sex or _sex(found["sex"])
    elif age is None and NEWBORN.search(text) and not MOTHER.search(text):
        age = 0
    if not sex and (word := SEX.search(text, found.start() if found and "Sex:" not in text else 0)):
        sex = _sex(word[1]) or ("female" if word[2] else "male")
    return structs.replace(known, age=age, sex=sex)


def _sex(letter: str | None) -> Sex | None:
    return None if not letter else "female" if letter.upper() == "F" else "male"
