"""A text note: its words, its time, and whose it is."""

import re
import unicodedata
from datetime import datetime

from dateutil import parser as dates

from dischargekit.errors import InputError
from dischargekit.record import Note, Patient

HEADER = 400  # characters at the top of a note that hold its title, time and patient
MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
DATE = re.compile(
    rf"(?=[\dJFMASONDjfmasond])(?i:(?<!\d)(?:\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[/.-]\d\d?[/.-](?:\d{{4}}|\d\d(?!\d))"
    rf"|{MONTH}[ -]\d\d?,?[ -]\d{{4}}|\d\d?[ -]?{MONTH},?[ -]?\d{{4}}|\d\d?-{MONTH}-\d\d(?!\d))"
    r"(?:[ T,]+(?:at )?\d\d?:\d\d(?: ?[AP]M)?)?)"
)
NOT_THE_NOTES_DATE = re.compile(r"(?i)(?:dob|birth|born|comparison|admitted)[^\n\d]{0,24}$")
DISCHARGE_DATE = re.compile(r"(?i)(?:discharge date|date of discharge|discharged)\W{0,6}$")
NAME_PART = r"(?:(?:de|del|la|los|da|dos|di|van|von|der|den|bin|al|el)[ -]|d['’]){0,2}[^\W\d_a-z][\w'’.,-]*"
NAME = re.compile(rf"(?m)^[ \t*]*(?i:patient name|patient|name|pt)\**:[ \t*]*({NAME_PART}(?: {NAME_PART}){{0,4}})")
NOT_A_NAME = re.compile(r"\s+(?:MRN|DOB|Age|Sex|Unit|NHS)\b.*")
RECORD_NUMBER = re.compile(
    r"(?i)\b(?:MRN|medical record (?:number|no\.?)|unit no|hospital (?:number|no\.?))[:# \t]*([A-Z]{0,4}-?\d[\w-]*)"
)
BIRTH_DATE = re.compile(r"(?i)\b(?:DOB|date of birth):?[ \t]*")
IN_ERROR = re.compile(
    r"(?im)^\W*(?:(?:this )?note |status: ?)?(?:was )?"
    r"(?:(?:entered|charted|filed)[ -]in[ -]error|erroneous (?:note|entry)"
    r"|wrong patient|retracted(?! (?!by|on|note)\w))"
)


def decode(name: str, data: bytes) -> str:
    """UTF-8 text with its line ends as "\\n", which is how evidence offsets count it."""
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text: if it is a note, save it as UTF-8") from None
    if "\0" in text:
        raise InputError(f"{name} is binary, not text: it holds NUL bytes. If it is a note, save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", " ")


def read_note(name: str, text: str) -> Note:
    if not text.strip():
        raise InputError(f"{name} is empty")
    return Note(name, text, _time(text[:HEADER]) or _time(name.replace("_", " ")))


def _time(header: str) -> datetime | None:
    found = [match for match in DATE.finditer(header) if not NOT_THE_NOTES_DATE.search(header, 0, match.start())]
    found.sort(key=lambda match: not DISCHARGE_DATE.search(header, 0, match.start()))
    return written_time(found[0][0]) if found else None


def written_time(text: str) -> datetime | None:
    try:
        return unless_a_filler(dates.parse(text))
    except (ValueError, OverflowError):
        return None


def unless_a_filler(time: datetime) -> datetime | None:
    """Systems write the year 1 or 9999, or the first day of 1900, for a date that they lack."""
    return time if 1800 < time.year < 2900 and time != datetime(1900, 1, 1) else None


def is_marked_as_an_error(note: Note) -> bool:
    return bool(IN_ERROR.search(note.text[:HEADER]))


def patient_of(note: Note) -> Patient:
    header = unicodedata.normalize("NFC", note.text[:HEADER]).replace("\xa0", " ")
    name, number, born = NAME.search(header), RECORD_NUMBER.search(header), BIRTH_DATE.search(header)
    birth_date = DATE.match(header, born.end()) if born else None
    return Patient(
        name=NOT_A_NAME.sub("", name[1]).strip(" ,") if name else "",
        id=number[1] if number else "",
        birth_date=birth_date[0] if birth_date else "",
    )
