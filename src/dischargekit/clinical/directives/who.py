"""Whom a clause tells the patient to see or to call."""

import re

from dischargekit.clinical.concepts import Term
from dischargekit.clinical.directives import slots
from dischargekit.clinical.directives.clause import Clause
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.draft import Listing, Phrase, Wording, english

DOCTOR = re.compile(rf"{slots.DOCTOR}(?:'s)?")
UNNAMED = re.compile(r"\bDr\. ___(?:'s)?")


def _are_two(text: str, doctor: tuple[int, int], specialists: list[Term]) -> bool:
    """ "Dr. Ames and cardiology" are two; "your cardiologist, Dr. Ames" is one."""
    start, end = (specialists[0].start, specialists[0].end) if specialists else (0, len(text))
    return bool(re.search(r"\b(?:and|as well as|or)\b", text[min(doctor[0], start) : max(doctor[1], end)]))


def take_who(clause: Clause) -> tuple[Wording | None, bool]:
    """Whom the clause names, and whether that is a place."""
    named = clause.take(DOCTOR)
    doctors = [match[0].removesuffix("'s") for match in named]
    has_lost_its_name = bool(clause.take(UNNAMED))
    terms = list({term.concept.id: term for term in clause.take_terms("specialist")}.values())
    places = [term for term in terms if {"place", "service"} & set(term.concept.flags)]
    joiner = "or" if re.search(r"\bor\b", clause.text) else "and"
    clinics = (
        []
        if terms
        else [
            english(f"the {match[1] if len(match[1]) < 4 else match[1].lower()} clinic")
            for match in clause.take(PATTERNS.named_clinic)
        ]
    )
    if clinics and not doctors:
        return clinics[0], True
    has_an_office = bool(clause.take(PATTERNS.office))
    if places and len(terms) == 2 and "(" in clause.text:  # "Diabetes clinic (endocrine)" is one place
        terms = places[:1]
    carers: list[Wording] = [*map(slots.carer, terms), *clinics]
    if re.search(r"\b(?:me|myself) (?:as well as|and)\b", clause.text):
        carers.insert(0, Phrase("visits.hospital_doctor"))
    names = Listing(tuple(doctors), "or" if joiner == "or" else "and")
    if doctors and len(carers) == 1 and not _are_two(clause.text, named[0].span(), terms):
        return Phrase(
            "visits.at_place" if places or clinics else "visits.named", {"who": carers[0], "name": names}
        ), False
    if doctors or carers:
        return Listing((*doctors, *carers), names.joiner), bool(places) and not doctors and len(places) == len(carers)
    return (Phrase("visits.doctor") if has_an_office or has_lost_its_name else None), False
