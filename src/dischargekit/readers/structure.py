"""The labels of structured documents: section codes, column headers, statuses. The rules are in data/."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache, lru_cache
from pathlib import Path

from dischargekit.clinical.labels import MEDICINE_LISTS
from dischargekit.clinical.sections import find_headings
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.readers.text import DATE, unless_a_filler, written_time
from dischargekit.record import Code, Outcome, SectionKind

TIMESTAMP = re.compile(r"(\d{4})[-/]?(\d\d)?[-/]?(\d\d)?[T ]?(\d\d)?:?(\d\d)?")
ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")


class Pattern(Rule, frozen=True):
    pattern: str
    examples: list[str]
    counterexamples: tuple[str, ...] = ()


class Structure(Rule, frozen=True):
    sections: dict[SectionKind, list[str]]
    headings: dict[SectionKind, str]
    encounter_sections: list[str]
    unread_sections: list[str]
    unread_resources: list[str]
    columns: dict[str, Pattern]
    statuses: dict[str, Pattern]
    patterns: dict[str, Pattern]
    routes: dict[str, list[str]]
    events: dict[str, str]
    outcomes: dict[Outcome, Pattern]


@cache
def structure() -> Structure:
    return load_yaml(Path(__file__).parent / "data" / "structure.yaml", Structure)


@cache
def _compiled(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("\n", ""), re.IGNORECASE)


def pattern(name: str) -> re.Pattern[str]:
    return _compiled(structure().patterns[name].pattern)


def is_placeholder(text: str) -> bool:
    return len(text) < 120 and bool(pattern("placeholder").fullmatch(text.strip(" .")))


@lru_cache(maxsize=1024)
def column_role(header: str) -> str:
    label = " ".join(header.split()).strip(":?* ")
    columns = structure().columns.items() if len(label) < 60 else ()
    return next((role for role, rule in columns if _compiled(rule.pattern).fullmatch(label)), "")


@lru_cache(maxsize=1024)
def status_of(text: str) -> str:
    rules = structure().statuses.items()
    return next((status for status, rule in rules if _compiled(rf"\b(?:{rule.pattern})\b").search(text)), "")


def status_of_list(title: str) -> str:
    """What a section's title says of all its medicines. "Current and past medications" says nothing."""
    statuses = {status_of(part) for part in re.split(r"(?i) and | or |[/,&]", title)}
    return statuses.pop() if len(statuses) == 1 and statuses <= {"stopped", "paused", "ended", "new"} else ""


def outcome_of(labels: Iterable[str]) -> Outcome:
    """Words before numbers, which may be from a site's own list."""
    labels, rules = sorted(labels, key=str.isdigit), structure().outcomes.items()
    fitting = (outcome for label in labels for outcome, rule in rules if _compiled(rule.pattern).search(label))
    return next(fitting, "unknown")


def inner_kind(codes: Iterable[str], title: str, outer: SectionKind) -> SectionKind:
    """A section that says no more than the one around it is of that one's kind."""
    kind = section_kind(codes, title)
    return outer if kind == "other" or (kind == "medicines" and outer in MEDICINE_LISTS) else kind


def section_kind(codes: Iterable[str], title: str) -> SectionKind:
    """By code. Vendors put lists of several kinds under one general code, so there the title decides."""
    by_code = next((kind for code in codes for kind, known in structure().sections.items() if code in known), None)
    by_title = find_headings(f"{title.strip(': ').upper()}:\n")[0].kind
    narrower = {"medicines": MEDICINE_LISTS, "assessment": {"diagnoses"}}
    if by_code in narrower and by_title in narrower[by_code]:
        return by_title
    if not by_code and re.search(r"(?i)\b(?:upcoming|future) (?:encounters|visits)", title):
        return "follow_up"
    if not by_code and re.search(r"(?i)\b(?:medications?|medicines|prescriptions)\b", title) and by_title == "other":
        return "medicines"
    return by_code or by_title


def code_of(system: str, value: str, is_a_procedure: bool = False) -> Code:
    """`system` is a URL or an OID."""
    system = system.lower().removeprefix("urn:oid:").removeprefix("2.16.840.1.113883.6.")
    if re.search(r"icd-?9|^(?:103|104|2)$", system):
        return Code("icd9-procedure" if is_a_procedure else "icd9", value.replace(".", ""))
    if re.search(r"icd-?10|^(?:90|3|4)$", system):
        return Code("icd10-procedure" if is_a_procedure else "icd10", value.replace(".", ""))
    if "snomed" in system or system == "96":
        return Code("snomed", value)
    return Code("rxnorm" if "rxnorm" in system or system == "88" else "other", value)


def timestamp(text: str) -> datetime | None:
    """An HL7 or FHIR time of any precision, as the local time that it states."""
    if not (match := TIMESTAMP.match(text)):
        return None
    year, month, day, hour, minute = (int(part or 0) for part in match.groups())
    try:
        return unless_a_filler(datetime(year, month or 1, day or 1, hour, minute))
    except ValueError:
        return None


def day_of(text: str) -> date | None:
    time = timestamp(text)
    return time.date() if time else None


def written_days(text: str) -> list[date]:
    """The dates that a cell spells out. HL7 documents of the US realm put the month first."""
    times = [written_time(match[0]) for match in DATE.finditer(ORDINAL.sub("", text))]
    times = times or [timestamp(text) if re.fullmatch(r"\d{4}(?:\d{4,10})?", text) else None]
    return [time.date() for time in times if time]


def spelled(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"
