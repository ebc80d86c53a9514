"""What the patient is to do after the stay, wherever in the chart it stands.

A sentence is recast only if rules account for every word of it. Otherwise it is carried over and flagged.
"""

import re
from collections.abc import Iterator

from msgspec import structs

from dischargekit.clinical.chart import Chart, Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.candidates import Candidate, candidates
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.selfcare import FORBIDS, Recast, recast_selfcare
from dischargekit.clinical.directives.visits import recast_pending, recast_visit
from dischargekit.clinical.directives.voice import LEAD_IN, SUBJECT, as_an_order, carried_over, respell, to_the_patient
from dischargekit.clinical.directives.warnings import recast_warning
from dischargekit.clinical.directives.wordlists import SaidBy, is_any, kind_by_words, looks_ahead, looks_like_an_order
from dischargekit.clinical.facts import Directive
from dischargekit.draft import Listing, Phrase, Wording, Words, english
from dischargekit.record import Finding, Severity, Source
from dischargekit.wording.phrasebook import say

VERB = (
    r"(?:follow|see|return|call|notify|contact|keep|maintain|continue|resume|avoid|use|wear|check|monitor|weigh|wrap"
    r"|apply|change|remove|elevate|walk|drink|eat|bring|mail|start|go|get|have a|obtain|no|do not|may|can"
    r"|wash|shower|clean|empty|record|stay|attend|leave|flush|quit|increase|advance|limit|perform)"
)
# Where one order ends and the next begins, from the surest break to the least sure.
BREAKS = [
    re.compile(r";|(?<=[a-z]) - (?=[a-z])|, but (?=by|s?he|the patient|in hospital)"),
    re.compile(
        r"(?i)(?:,? (?:and|but|so)|,) (?=(?:(?:then|also|certainly) )?(?:(?:s?he|they|the patient|you|your \w+|his \w+|her \w+) )?"
        r"(?:will|should|must|(?:is|are) (?:not )?to|needs? to|at that time|ha(?:s|ve) been|(?:is|was) (?:also )?(?:instructed|advised)|instructed|advised|told|if|an appointment|it (?:is|was) (?:also )?recommended|(?-i:Dr)\. \w+ (?:in|on))\b)"
    ),
    re.compile(rf"(?i)(?:,? (?:and|but)|,) (?=(?:(?:then|also|certainly|to) )*{VERB}\b)"),
    re.compile(
        r"(?i),? (?:and|with) (?=[\w -]{0,20}\b(?:diet|activity)\b)"
        r"|,? (?:and|as well as)(?: then| also| again)? (?=with |(?:in|at) \d|Dr\b|[\w -]{3,30} (?:in|within|on) (?:\d|a ))"
    ),
    re.compile(
        r",(?! ?\d{3}\b)(?! (?:then|but|even|if|unless|until|except|which|or|as|with|especially|including|such|[a-z]+(?<!dress)(?<!nurs)ing)\b)(?![^(]*\))"
    ),
]
CONDITION = re.compile(r"(?i)(?:if|when|unless|should|once|after|for any|at that time)\b")
OUR_PLAN = re.compile(r"(?i)(?:we|I|they) will (?!see|follow)")
NAMES_A_VISIT = re.compile(r"(?i)\b(?:follow[- ]?up|f/u|appointments?|be seen|see)\b")
LABEL = re.compile(
    r"(?i)(?:\w+ )?(?:care|site|wound|incision|therapy|cessation|labs|studies|imaging|other|misc|restrictions|precautions): "
)
HOW_OR_WHEN = re.compile(r" (?:at|when|while|for|until|during|with|as needed|\d)")
FOR_THE_NEXT_DOCTOR = re.compile(r"(?i)(?:^|, |please )(?:consider|(?:up)?titrate)\b")
SUBHEADING = re.compile(r"[\w ]{2,25}: ")
EMPTY_LABEL = re.compile(r"(?i)^(?:medications?|medicines|other|misc): ")
DEVICE_HEADING = re.compile(r"(?i)(drain|catheter|foley|stoma|ostomy|picc|splint)")
LOST_NUMBER = re.compile(r"___ ?(?:pound|lb|kg|day|week|hour|month|degree|time)")
DOSE = re.compile(r"(?i)\d ?(?:mg|mcg|units?|mEq)\b(?!/dL| (?:of )?(?:sodium|salt|Na|potassium))")
LONGEST_SENTENCE = 1_000  # characters; anything longer is no single order
SUGAR = re.compile(r"(?i)\b(?:FSBG|BG|sugar|glucose)")
DAY_AND_MONTH = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)/\d\d")


def _date_order(chart: Chart, child: bool) -> Voice:
    pairs = [(int(a), int(b)) for section in chart.sections for a, b in DAY_AND_MONTH.findall(section.passage.text)]
    month_first, day_first = any(a <= 12 < b for a, b in pairs), any(b <= 12 < a for a, b in pairs)
    return Voice(child, None if month_first == day_first else "month_first" if month_first else "day_first")


def _recast(text: str, candidate: Candidate, voice: Voice) -> Recast | None:
    section = candidate.section
    order, _ = as_an_order(text)
    if SUGAR.search(candidate.passage.text):  # "FSBG BID, call if >300"
        order = re.sub(r"\b(if|for) (?=(?:over|under) \d)", r"\1 blood sugar ", order)
    # The lines after "Pending: pathology" need not be results.
    is_a_result = section == "pending" and bool(candidate.heading or not looks_like_an_order(order))
    is_a_result &= not is_any(order, "nothing_to_do")
    if found := recast_pending(order, voice, is_a_result, candidate.last_test) or recast_warning(
        order, voice, candidate.under
    ):
        return found
    order = to_the_patient(order)
    return (
        recast_selfcare(order, voice, section if section in ("diet", "activity") else "")
        or recast_visit(order, voice, section == "follow_up" or bool(NAMES_A_VISIT.search(candidate.passage.text)))
        or (_recast(text[label.end() :], candidate, voice) if (label := LABEL.match(text)) else None)
    )


def _split(text: str, level: int) -> list[str]:
    """Under "if" or "no", a later part would mean something else on its own, so it stays with it."""
    parts: list[str] = []
    start = 0
    for cut in BREAKS[level].finditer(text):
        order, _ = as_an_order(text[start : cut.start()])
        opening = LEAD_IN.sub("", text[start:])
        governors = (CONDITION.match(opening), OUR_PLAN.match(opening), FORBIDS.match(order))
        is_governed = any(governors[:level])
        if order and not is_governed:
            parts.append(text[start : cut.start()])
            start = cut.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _clauses(text: str, candidate: Candidate, voice: Voice, depth: int = 0) -> Iterator[tuple[str, Recast | None]]:
    """The whole if a rule takes it, else its parts; a part that no rule takes comes with None."""
    splits = [(level, parts) for level in range(depth, len(BREAKS)) if len(parts := _split(text, level)) > 1]
    is_compound = bool(splits) and splits[0][0] < 2 and candidate.section != "pending"
    if not is_compound:
        if found := _recast(text, candidate, voice):
            yield text, found
            return
        if is_any(to_the_patient(text), "nothing_to_do"):
            return
    for level, parts in splits:
        results = [result for part in parts for result in _clauses(part, candidate, voice, level + 1)]
        understood = [bool(found) or _is_narrative(part) for part, found in results]
        if level == 0 or all(understood) or sum(understood) >= (1 if level < 3 else len(parts) / 2):
            yield from results
            return
    yield text, _recast(text, candidate, voice) if is_compound else None


def _is_narrative(text: str) -> bool:
    order, is_addressed = as_an_order(text)
    return not is_addressed and is_any(order, "narrative") and not is_any(order, "arranged")


def _with_a_subject(order: str, candidate: Candidate) -> str:
    """Notes leave out the subject or the verb: "then may shower", "sling at all times"."""
    first = next(iter(find_terms(order)), None)
    if first and first.start == 0 and first.concept.kind == "device" and HOW_OR_WHEN.match(order, first.end):
        return f"use the {order[0].lower() if order[1].islower() else order[0]}{order[1:]}"
    if first and first.start == 0 and first.concept.kind == "medicine_class" and order.startswith(" for ", first.end):
        return f"stay on {order}"
    is_about_a_thing = re.match(r"(?i)(?:then )?\w+ be \w+ed\b", order) and not SUBJECT.match(candidate.passage.text)
    subject = "this" if is_about_a_thing else "the patient"
    return re.sub(r"(?i)^(then )?(will|may|can)\b", lambda m: f"{m[1] or ''}{subject} {m[2].lower()}", order)


def _carry_over(text: str, candidate: Candidate, voice: Voice) -> Directive | None:
    text = EMPTY_LABEL.sub("", text)
    order, is_addressed = as_an_order(text)
    is_for_the_patient = candidate.section == "instructions" and re.match(
        r"(?:You|We)\b(?! (?:may|will|should|can|must))", text
    )
    if is_for_the_patient and _is_narrative(text) and not DOSE.search(text):
        return Directive("story", english(f"{carried_over(text, voice)}."), candidate.passage, carried_over=True)
    is_an_aside = candidate.said_by is SaidBy.ASIDE and not (candidate.is_an_order and is_any(text, "timed"))
    if is_an_aside or _is_narrative(text) or len(Clause(order, voice).leftover()) < 1 + is_addressed:
        return None
    # A dose reaches the sheet through the medicine list alone.
    if DOSE.search(order) or LOST_NUMBER.search(order) or FOR_THE_NEXT_DOCTOR.search(order):
        return None
    if candidate.said_by is SaidBy.PROSE and not (is_addressed or looks_ahead(order)):
        return None
    if is_addressed and (order.startswith("be ") or re.search(r"\bwill\b", text)):
        order = LEAD_IN.sub("", text)  # what will happen is told, not ordered
    elif is_addressed:
        order = re.sub(r"\b(and|or) (also )?to (?=[a-z]+ )(?!the |a |your |his |her )", r"\1 \2", order)
    words = carried_over(_with_a_subject(order, candidate), voice)
    is_a_fragment = not is_addressed and not re.search(rf"(?i)^{VERB}\b|\b(?:you|your|will|is|are|should)\b", words)
    label = candidate.section.replace("_", "-")
    needs_its_heading = label in ("diet", "activity") or (label == "follow-up" and is_any(order, "timed"))
    if (own := SUBHEADING.match(EMPTY_LABEL.sub("", candidate.passage.text))) and ":" not in words:
        words = f"{carried_over(own[0], voice)}: {words}"  # "Drain: call if over 100 mL" needs its subject
    elif (device := DEVICE_HEADING.match(candidate.heading)) and device[1].lower() not in words.lower():
        words = f"{device[1].capitalize() if len(device[1]) > 4 else device[1]}: {words}"
    elif is_a_fragment and needs_its_heading and candidate.heading and not re.search(f"(?i):|{label[:4]}", words):
        words = f"{label}: {words}"
    wording = english(f"{words[:1].upper()}{words[1:].rstrip('.!')}.")
    return Directive(kind_by_words(order, candidate.section), wording, candidate.passage, carried_over=True)


def _is_next(earlier: Passage, later: Passage) -> bool:
    return earlier.origin is later.origin and 0 <= later.start - earlier.start <= len(earlier.text) + 3


def _add(directives: list[Directive], directive: Directive) -> None:
    """ "The office will call you" belongs on the line of the visit that it follows."""
    wording = directive.wording
    is_only_booking = isinstance(wording, Listing) and all(
        isinstance(item, Phrase) and item.key.startswith("booking.") for item in wording.items
    )
    previous = directives[-1] if directives else None
    if not previous or previous.kind not in ("follow_up", "test") or not _is_next(previous.passage, directive.passage):
        directives.append(directive)
    elif is_only_booking or say(wording).startswith("At that"):
        directives[-1] = structs.replace(
            previous,
            wording=Listing((previous.wording, wording), "space"),
            passage=previous.passage.through(directive.passage),
        )
    else:
        directives.append(directive)


def _unaccounted(text: str, passage: Passage) -> Finding:
    return Finding(
        "unaccounted_text", "warning", f'Ordered in the chart but not on the sheet: "{text}"', (passage.source(),)
    )


def _carried_over(text: str, passage: Passage, severity: Severity) -> Finding:
    message = f'Carried over in the clinician\'s words; check that the patient can follow it: "{text}"'
    return Finding("carried_over", severity, message, (passage.source(),))


def _holds_charted_words(wording: Wording) -> bool:
    match wording:
        case Words(by_language):
            return len(by_language) == 1
        case Phrase(_, slots):
            return any(map(_holds_charted_words, slots.values()))
        case Listing(items):
            return any(map(_holds_charted_words, items))
    return False


def _forgotten(recommended: list[Passage], directives: list[Directive]) -> Iterator[Finding]:
    """A test or visit that an earlier note asks for and that no line of the sheet names."""
    ordered = {term.concept.id for d in directives if recommended for term in find_terms(d.passage.text)}
    for passage in {passage.text: passage for passage in recommended}.values():
        asked = {
            t.concept.id for t in find_terms(passage.text) if t.concept.kind in ("test", "procedure", "specialist")
        }
        if asked - ordered:
            message = f'An earlier note asks for this, and the sheet does not have it: "{passage.text}"'
            yield Finding("unaccounted_text", "warning", message, (passage.source(),))


def find_directives(chart: Chart, accounted: tuple[Source, ...], child: bool) -> tuple[list[Directive], list[Finding]]:
    """`accounted` is what the medicine facts already cover."""
    voice = _date_order(chart, child)
    directives: list[Directive] = []
    findings: list[Finding] = []
    recommended: list[Passage] = []
    for candidate in candidates(chart, accounted):
        passage = candidate.passage
        if len(passage.text) > LONGEST_SENTENCE:
            findings.append(_unaccounted(f"{passage.text[:80]}…", passage))
            continue
        for text, found in _clauses(respell(passage.text), candidate, voice):
            if found:
                for kind, wording in found:
                    if candidate.admits(kind):
                        _add(directives, Directive(kind, wording, passage))
                        if _holds_charted_words(wording):
                            findings.append(_carried_over(text, passage, "info"))
            elif directive := _carry_over(text, candidate, voice):
                _add(directives, directive)
                findings.append(_carried_over(text, passage, "warning"))
            elif candidate.is_a_recommendation:
                recommended.append(passage)
            elif candidate.is_an_order or (candidate.said_by is SaidBy.PROSE and DOSE.search(text)):
                findings.append(_unaccounted(text, passage))
    return directives, list(dict.fromkeys((*findings, *_forgotten(recommended, directives))))
