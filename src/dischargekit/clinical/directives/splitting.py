"""Cuts a sentence into as many orders as it holds, and has each recast."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dischargekit.clinical.directives.candidates import Candidate
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.selfcare import FORBIDS, Recast, recast_selfcare
from dischargekit.clinical.directives.visits import recast_pending, recast_visit
from dischargekit.clinical.directives.voice import (
    LEAD_IN,
    SUBJECT,
    VERB,
    as_an_order,
    is_narrative,
    to_the_patient,
)
from dischargekit.clinical.directives.warnings import ACTION, recast_reviewed, recast_warning
from dischargekit.clinical.directives.wordlists import is_any, looks_like_an_order
from dischargekit.draft import Listing, Phrase

# Where one order ends and the next begins, from the surest break to the least sure.
BREAKS = [
    re.compile(r";|(?<=[a-z]) - (?=[a-z])|, but (?=by|s?he|the patient|in hospital)"),
    re.compile(
        r"(?i)(?:,? (?:and|but|so)|,) (?=(?:(?:then|also|certainly) )?(?:(?:s?he|they|the patient|you|your \w+|his \w+|her \w+) )?"
        r"(?:will|should|must|(?:is|are) (?:not )?to|needs? to|at that time|ha(?:s|ve) been|(?:is|was) (?:also )?(?:instructed|advised)|instructed|advised|told|if|an appointment|it (?:is|was) (?:also )?recommended|(?-i:Dr)\. \w+ (?:in|on))\b)"
    ),
    re.compile(rf"(?i)(?:,? (?:and|but)|,) (?=(?:(?:then|also|certainly|to) )*(?:{VERB}|not to)\b)"),
    re.compile(
        r"(?i),? (?:and|with) (?=[\w -]{0,20}\b(?:diet|activity)\b)"
        r"|,? (?:and|as well as)(?: then| also| again)? (?=with |(?:in|at) \d|Dr\b|[\w -]{3,30} (?:in|within|on) (?:\d|a ))"
    ),
    re.compile(
        r",(?! ?\d{3}\b)(?! (?:then|but|even|if|unless|until|except|which|or|as|with|before|after|while|when|sooner|especially|including|such|[a-z]+(?<!dress)(?<!nurs)ing)\b)(?![^(]*\))"
    ),
]
CONDITION = re.compile(
    rf"(?i)(?:when|should|once|after|for any|at that time)\b|(?:(?!{VERB}\b|to\b|seek|come)[\w,]+ ){{0,5}}(?:if|unless)\b"
)
HAS_A_TIME = re.compile(r"\d|week|month|day|tomorrow")
DIET_OR_ACTIVITY = re.compile(r"(?i)\b(?:diet|activity)\b")
POINTS_BACK = re.compile(r"(?<=\w )(?<!if )(?<!and )(?:it|them|this)\b(?! (?:is|was|week|will))")
BARE_VERB = re.compile(r"(?:will|should|must|is to|are to) ")
THING_AS_SUBJECT = re.compile(r"(?i)(?!they|you|we|I\b|parents|mo[mt])(?:\w+ ){1,4}(?:is|are|was|were|has|have) ")
OUR_PLAN = re.compile(r"(?i)(?:we|I|they) will (?!see|follow)")
NAMES_A_VISIT = re.compile(r"(?i)\b(?:follow[- ]?up|f/u|appointments?|be seen|see|office|clinic)\b")
LABEL = re.compile(
    r"(?i)(?:\w+ )?(?:care|site|wound|incision|therapy|cessation|labs|studies|imaging|other|misc|restrictions|precautions): "
)
SUGAR = re.compile(r"(?i)\b(?:FSBG|BG|sugar|glucose|accu|finger ?stick)")


def _recast(text: str, candidate: Candidate, voice: Voice) -> Recast | None:
    section = candidate.section
    if found := recast_reviewed(text, voice):
        return found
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
        is_a_second_sign = text.startswith("if ", cut.end()) and not ACTION.search(text, cut.end())
        shares_its_time = level == 3 and not HAS_A_TIME.search(order) and not DIET_OR_ACTIVITY.search(text, cut.end())
        # In "the results are pending and will be discussed", what "will" is not the patient.
        has_another_subject = (
            BARE_VERB.match(text, cut.end()) and THING_AS_SUBJECT.match(text) and not SUBJECT.search(text)
        )
        if order and not (
            is_governed or has_another_subject or shares_its_time or (is_a_second_sign and ACTION.search(order))
        ):
            parts.append(text[start : cut.start()])
            start = cut.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _is_torn(results: list[tuple[str, Recast | None]]) -> bool:
    """Whether a cut has left whom to see in one part, and when in another."""
    visits = [
        first
        for _, found in results
        for _, wording in found or ()
        if isinstance(wording, Listing) and isinstance(first := wording.items[0], Phrase)
    ]
    lacks_when = any(visit.key == "visits.see" and visit.slots["when"] == Listing((), "space") for visit in visits)
    return lacks_when and any(visit.key == "visits.visit" for visit in visits)


def _loses_its_subject(results: list[tuple[str, Recast | None]]) -> bool:
    """ "X was stopped and he should not go back on it": the second part means nothing without the first."""
    return any(
        not (was_found or found)
        and POINTS_BACK.search(part)
        and (is_narrative(earlier) or not looks_like_an_order(earlier))
        for (earlier, was_found), (part, found) in pairwise(results)
    )


def clauses(text: str, candidate: Candidate, voice: Voice, depth: int = 0) -> Iterator[tuple[str, Recast | None]]:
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
        results = [result for part in parts for result in clauses(part, candidate, voice, level + 1)]
        understood = [bool(found) or is_narrative(part) for part, found in results]
        if level and (_is_torn(results) or _loses_its_subject(results)):
            continue
        if level == 0 or all(understood) or sum(understood) >= (1 if level < 3 else len(parts) / 2):
            yield from results
            return
    yield text, _recast(text, candidate, voice) if is_compound else None
