"""What no rule can recast is kept in the clinician's words, addressed to the patient."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.candidates import Candidate
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.standing import SaidBy
from dischargekit.clinical.directives.voice import as_an_order, carried_over, is_narrative
from dischargekit.clinical.directives.wordlists import (
    PATTERNS,
    is_any,
    kind_by_words,
    looks_ahead,
    looks_like_an_order,
    outlasts_the_stay,
)
from dischargekit.clinical.facts import Directive
from dischargekit.draft import english

SUBHEADING = re.compile(r"[\w ]{2,25}: ")
NO_BAN = ("medicine", "condition")  # "no X" is then for the medicine list to weigh, or a finding
LISTS = ("follow_up", "warnings")  # these go on past their first line; "Diet: regular" does not


def gives_a_dose(text: str) -> bool:
    """With a unit, or as a bare number after a medicine's name: "Lovenox 40"."""
    named = (term for term in find_terms(text) if term.concept.kind == "medicine" and "word" not in term.concept.flags)
    return bool(PATTERNS.dose.search(text)) or any(PATTERNS.bare_dose.match(text, term.end) for term in named)


def _is_for_home(text: str) -> bool:
    if re.match(r"an? ", text) and "diet" not in text.split()[-1:] and not is_any(text, "timed"):
        return False  # "a change in her diet texture"
    return looks_like_an_order(text) or text.startswith("home ") or bool(PATTERNS.forbids.match(text))


def _with_a_subject(order: str, candidate: Candidate) -> str:
    """Notes leave out the subject or the verb: "then may shower", "sling at all times"."""
    first = next(iter(find_terms(order)), None)
    if first and first.start == 0 and first.concept.kind == "device" and PATTERNS.how_or_when.match(order, first.end):
        return f"use the {order[0].lower() if order[1].islower() else order[0]}{order[1:]}"
    if first and first.start == 0 and first.concept.kind == "medicine_class" and order.startswith(" for ", first.end):
        return f"stay on {order}"
    is_about_a_thing = re.match(r"(?i)(?:then )?\w+ be \w+ed\b", order) and not PATTERNS.subject.match(
        candidate.passage.text
    )
    is_ours = re.match(r"(?:I|We) ", candidate.passage.text)
    subject = "this" if is_about_a_thing else "we" if is_ours else "the patient"
    return re.sub(r"(?i)^(then )?(will|may|can)\b", lambda m: f"{m[1] or ''}{subject} {m[2].lower()}", order)


def _under_its_label(words: str, candidate: Candidate, voice: Voice, is_addressed: bool) -> str:
    """A fragment keeps the label that says what it is about."""
    is_a_fragment = not is_addressed and not PATTERNS.is_a_sentence.search(words)
    label = candidate.section.replace("_", "-")
    needs_its_heading = label in ("diet", "activity") or (
        label == "follow-up" and is_any(words, "timed") and kind_by_words(words, "follow_up") != "test"
    )
    if (own := SUBHEADING.match(PATTERNS.empty_label.sub("", candidate.passage.text))) and ":" not in words:
        return f"{carried_over(own[0], voice)}: {words}"  # "Drain: call if over 100 mL" needs its subject
    if (device := PATTERNS.device_heading.match(candidate.heading)) and device[1].lower() not in words.lower():
        return f"{device[1].capitalize() if len(device[1]) > 4 else device[1]}: {words}"
    if is_a_fragment and needs_its_heading and candidate.heading and not re.search(f"(?i):|{label[:4]}", words):
        return f"{label}: {words}"
    if is_a_fragment and ":" not in words and PATTERNS.telling_heading.fullmatch(candidate.heading):
        return f"{candidate.heading.capitalize()}: {words}"
    return words


def _can_stand_alone(text: str, order: str, is_addressed: bool, candidate: Candidate, voice: Voice) -> bool:
    # A dose reaches the sheet through the medicine list alone.
    if gives_a_dose(order) or PATTERNS.lost_number.search(order) or PATTERNS.for_the_next_doctor.search(order):
        return False
    clause = Clause(order, voice)
    if PATTERNS.about_someone_else.search(text) or len(clause.leftover()) < 1 + is_addressed:
        return False
    if PATTERNS.bare_alarm.fullmatch(order):
        return False
    if not voice.child and any(map(PATTERNS.of_two_people.match, (candidate.passage.text, text.removeprefix("and ")))):
        return False
    # A medicine's name alone reads as "take it", whatever the heading above it said. A problem's is only a title.
    if clause.take_terms("medicine", "condition") and not clause.leftover(frozenset({"ir", "er", "xl"})):
        return False
    opens_a_clause = PATTERNS.stands_alone.match(PATTERNS.lead_in.sub("", text)) or is_any(text, "follow_up")
    return not candidate.is_a_remainder or bool(opens_a_clause and not PATTERNS.cut_short.search(text))


def _is_an_order(text: str, candidate: Candidate) -> bool:
    """The less its place in the chart says so, the more its words must."""
    order, is_addressed = as_an_order(text)
    if is_narrative(text) or is_any(text, "reports_a_result"):
        return False
    could_be = is_addressed or looks_ahead(order) or is_any(order, "could_be_an_order") or is_any(order, "of_later")
    could_be |= candidate.is_an_order and bool(PATTERNS.forbids.match(order))
    match candidate.said_by:
        case SaidBy.ORDERS:
            return True
        case SaidBy.PROSE:
            return could_be or bool(PATTERNS.opens_with_a_verb.match(order))
        case SaidBy.CLOSING:
            return could_be
        case SaidBy.REPORTED:
            return could_be or _is_for_home(order)
        case SaidBy.ADVICE:  # an earlier note's word on a medicine is for the medicine list to weigh
            first = next((term.concept.kind for term in find_terms(order)), "")
            has_a_subject = first not in ("", "medicine") or PATTERNS.forbids.match(order) or is_addressed
            is_a_ban = PATTERNS.forbids.match(order) and not is_any(candidate.passage.text, "warning")  # "no stool"
            is_for_home = outlasts_the_stay(text) or bool(
                is_a_ban and first not in NO_BAN and is_any(text, "could_be_an_order")
            )
            return is_for_home and bool(
                is_any(text, "warning") or has_a_subject or PATTERNS.stands_as_advice.search(order)
            )
        case SaidBy.ASIDE:  # "call the clinic if" is for home
            is_a_warning = is_any(text, "warning") and (PATTERNS.office.search(text) or "day or night" in text)
            return bool(is_a_warning) or (candidate.is_an_order and is_any(text, "timed"))


def carry_over(text: str, candidate: Candidate, voice: Voice) -> Directive | None:
    text = PATTERNS.empty_label.sub("", text)
    order, is_addressed = as_an_order(text)
    is_for_the_patient = candidate.section == "instructions" and re.match(
        r"(?:You|We)\b(?! (?:may|will|should|can|must))", text
    )
    if is_for_the_patient and is_narrative(text) and not gives_a_dose(text):
        return Directive("story", english(f"{carried_over(text, voice)}."), candidate.passage, carried_over=True)
    if not _can_stand_alone(text, order, is_addressed, candidate, voice) or not _is_an_order(text, candidate):
        return None
    if is_addressed and (order.startswith("be ") or re.search(r"\bwill\b", text)):
        order = PATTERNS.lead_in.sub("", text)  # what will happen is told, not ordered
    elif is_addressed:
        order = re.sub(
            r"\band (?:(?:should|must|is to) not|not to|not(?= (?:eat|drink|drive|lift|smoke)\b))\b",
            "and do not",
            order,
        )
        order = re.sub(r"\b(and|or) (also )?to (?=[a-z]+ )(?!the |a |your |his |her )", r"\1 \2", order)
    words = carried_over(_with_a_subject(order, candidate), voice)
    words = _under_its_label(words, candidate, voice, is_addressed)
    wording = english(f"{words[:1].upper()}{words[1:].rstrip('.!')}.")
    return Directive(
        kind_by_words(order, candidate.section if candidate.heading or candidate.section in LISTS else "other"),
        wording,
        candidate.passage,
        carried_over=True,
    )
