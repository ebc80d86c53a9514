"""What `draft` prints around a document: the other documents, headers, footers and sources. It is blanked, not cut."""

import re
from functools import cache
from itertools import pairwise

from dischargekit.clinical.facts import Facts
from dischargekit.draft import DocumentKind
from dischargekit.wording.phrasebook import languages, phrases

COURSE = "brief hospital course"
MARKS = ("draft", "signed", "care_team", "translation", "questions", "notes")
COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
SOURCE_NOTE = re.compile(r"^ {6}> .*(?:\n {8}.*)*", re.MULTILINE)
SLOT = re.compile(r"\\\{\w+\\\}")


def _blank(match: re.Match[str] | str) -> str:
    return re.sub(r"[^\n]", " ", match if isinstance(match, str) else match[0])


def _worded(*keys: str) -> str:
    """A pattern for these phrases in any language, however they are wrapped."""
    texts = {phrases(language, child)[key] for key in keys for language in languages() for child in (False, True)}
    return "|".join(SLOT.sub(".{1,80}", re.escape(text)).replace(r"\ ", r"\s+") for text in sorted(texts, reverse=True))


@cache
def _furniture() -> re.Pattern[str]:
    marks = _worded("sheet.instructions", *(f"page.{mark}" for mark in MARKS))
    page = rf"(?:{_worded('page.page')}) \d+(?: (?:{_worded('page.of')}) \d+)?"
    return re.compile(rf"(?im)^(?:[ ·]*(?:(?:{marks}|{COURSE}):?(?= *(?:$|·|{page}))|{page}))+|^ *=+$")


@cache
def _care_teams_title() -> re.Pattern[str]:
    """Each document but the patient's own copy says under its title whom it is for."""
    titles = f"{COURSE}|findings|{_worded('sheet.instructions')}"
    return re.compile(rf"(?i)(?=(?-i:[A-Z]))({titles}):?(?=\n(?:.*\n){{0,4}}?(?:{_worded('page.care_team')}))")


def _either(*values: str) -> str:
    return "|".join(re.escape(value).replace(r"\ ", r"\s+") for value in values if value) or "(?!)"


def _from_this_chart(facts: Facts) -> str:
    """Who it is about, and the quotes that `--sources` adds. Another patient's name stays, and is checked."""
    patient, record = facts.patient, facts.record
    labels = _worded("page.patient", "page.born", "page.record", "page.stay")
    who = rf"(?:{labels}):\s+(?:{_either(patient.name, patient.birth_date, patient.id, record.admission_id)})"
    notes = _either(*(note.name for note in record.notes))
    return rf'(?m)^{who}(?:\s+·\s+{who})*|(?:{notes})\s+\d+-\d+:\s+"[^"]*"'


def without_frame(text: str, document: DocumentKind, facts: Facts) -> str:
    text = COLOUR.sub(_blank, text)
    if not _furniture().search(text):
        return text
    titles = list(_care_teams_title().finditer(text))
    starts = [0, *(title.start() for title in titles), len(text)]
    is_wanted = [document == "instructions" or not titles]
    is_wanted += [document == "course" and title[1].lower() == COURSE for title in titles]
    parts = (text[start:end] for start, end in pairwise(starts))
    text = "".join(part if wanted else _blank(part) for part, wanted in zip(parts, is_wanted, strict=True))
    return _furniture().sub(_blank, re.sub(_from_this_chart(facts), _blank, SOURCE_NOTE.sub(_blank, text)))
