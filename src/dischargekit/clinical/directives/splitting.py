"""Cuts a sentence into as many orders as it holds, and has each recast."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.candidates import Candidate
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.pending import recast_pending
from dischargekit.clinical.directives.rules import take_times
from dischargekit.clinical.directives.selfcare import Recast, recast_selfcare
from dischargekit.clinical.directives.visits import recast_visit
from dischargekit.clinical.directives.voice import as_an_order, is_narrative, to_the_patient
from dischargekit.clinical.directives.warnings import recast_reviewed, recast_warning
from dischargekit.clinical.directives.wordlists import PATTERNS, is_any, looks_ahead, looks_like_an_order
from dischargekit.draft import Listing, Phrase, Wording

# Where one order ends and the next begins, from the surest break to the least sure.
BREAKS = (
    "break_at_a_stop",
    "break_before_a_subject",
    "break_before_a_verb",
    "break_between_visits",
    "break_at_a_comma",
)
DIET_OR_ACTIVITY = re.compile(r"(?i)\b(?:diet|activity)\b")
SURE_BREAKS = 2  # at these a sentence is cut before any rule is tried on the whole


def _recast(text: str, candidate: Candidate, voice: Voice) -> Recast | None:
    section = candidate.section
    is_under_precautions = candidate.heading.lower() == "precautions" and not PATTERNS.action.search(
        candidate.passage.text
    )
    if found := recast_reviewed(f"precautions were reviewed including {text}" if is_under_precautions else text, voice):
        return found
    order, _ = as_an_order(text)
    if PATTERNS.sugar.search(candidate.passage.text):  # "FSBG BID, call if >300"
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
        or recast_visit(
            order, voice, section == "follow_up" or bool(PATTERNS.names_a_visit.search(candidate.passage.text))
        )
        or (_recast(text[label.end() :], candidate, voice) if (label := PATTERNS.label.match(text)) else None)
    )


def _warns(text: str) -> bool:
    parts = PATTERNS.action_first.match(text)
    return bool(parts and PATTERNS.action.search(parts["action"]) and not is_any(parts["signs"], "follow_up"))


def _starts_an_order(text: str) -> bool:
    own = text.partition(";")[0].strip()
    is_a_sign = any(term.concept.kind in ("symptom", "condition") for term in find_terms(own)) or "over" in own
    return not is_a_sign or bool(PATTERNS.action.search(own)) or looks_ahead(own)


def _split(text: str, level: int) -> list[str]:
    """Under "if" or "no", a later part would mean something else on its own, so it stays with it."""
    parts: list[str] = []
    start = 0
    for cut in getattr(PATTERNS, BREAKS[level]).finditer(text):
        order, _ = as_an_order(text[start : cut.start()])
        opening = PATTERNS.lead_in.sub("", text[start:])
        governors = (PATTERNS.condition.match(opening), PATTERNS.our_plan.match(opening), PATTERNS.forbids.match(order))
        is_governed = any(governors[:level])
        is_a_second_sign = text.startswith("if ", cut.end()) and not PATTERNS.action.search(text, cut.end())
        may_be_one_visit = level == 3 or text.startswith(", Dr", cut.start())
        shares_its_time = (
            may_be_one_visit and not PATTERNS.has_a_time.search(order) and not DIET_OR_ACTIVITY.search(text, cut.end())
        )
        # In "the results are pending and will be discussed", what "will" is not the patient.
        has_another_subject = (
            PATTERNS.bare_verb.match(text, cut.end())
            and PATTERNS.thing_as_subject.match(text)
            and not PATTERNS.subject.search(text)
        )
        rest = text[cut.end() :]
        is_the_next_sign = level == 0 and _warns(text[start : cut.start()]) and not _starts_an_order(rest)
        if order and not (
            is_governed
            or is_the_next_sign
            or has_another_subject
            or shares_its_time
            or (is_a_second_sign and PATTERNS.action.search(order))
        ):
            parts.append(text[start : cut.start()])
            start = cut.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _splits(text: str, levels: range) -> Iterator[tuple[int, list[str]]]:
    return ((level, parts) for level in levels if len(parts := _split(text, level)) > 1)


def _first_phrase(wording: Wording) -> Phrase | None:
    if isinstance(wording, Listing):
        return _first_phrase(wording.items[0])
    return wording if isinstance(wording, Phrase) else None


def _is_torn(results: list[tuple[str, Recast | None]], is_at_a_comma: bool) -> bool:
    """Whether a cut has left whom to see or what to test in one part, and when in another."""
    visits = [first for _, found in results for _, wording in found or () if (first := _first_phrase(wording))]
    lacks_when = any(
        visit.key in ("visits.see", "visits.go") and visit.slots["when"] == Listing((), "space") for visit in visits
    )
    tests = [visit.slots["when"] != Listing((), "space") for visit in visits if visit.key.startswith("visits.test")]
    shares_its_time = not all(tests) and any(re.search(r"\d", part) for part, _ in results) and is_at_a_comma
    lacks_who = is_at_a_comma and any(not found and not re.search(r"\d", part) for part, found in results[:1])
    is_bare = any(visit.key == "visits.visit" for visit in visits)
    names_a_doctor = bool(tests) and any("Dr" in part for part, found in results if not found)
    return shares_its_time or ((lacks_when or lacks_who) and is_bare) or (lacks_who and names_a_doctor)


def _loses_its_subject(results: list[tuple[str, Recast | None]]) -> bool:
    """ "X was stopped and he should not go back on it": the second part means nothing without the first."""
    if any(not was_found and re.search(r"\bif (?:it|they)\b", part) for (_, was_found), (part, _) in pairwise(results)):
        return True
    return any(
        not (was_found or found)
        and PATTERNS.points_back.search(part)
        and (is_narrative(earlier) or not looks_like_an_order(earlier))
        for (earlier, was_found), (part, found) in pairwise(results)
    )


def _leaves_a_scrap(results: list[tuple[str, Recast | None]], candidate: Candidate, voice: Voice) -> bool:
    """ "Empty" and "record 2 times a day" mean nothing once they are cut from their drain."""
    has_a_label = candidate.section in ("diet", "activity")
    for part, found in results:
        if not found and part[0].isdigit():
            return True
        if not found and not has_a_label and not is_narrative(part):
            clause = Clause(part, voice)
            take_times(clause)
            if len(clause.leftover()) < 2 and not clause.terms:
                return True
    return False


def clauses(text: str, candidate: Candidate, voice: Voice, depth: int = 0) -> Iterator[tuple[str, Recast | None]]:
    """The whole if a rule takes it, else its parts; a part that no rule takes comes with None."""
    sure = list(_splits(text, range(depth, SURE_BREAKS)))
    is_compound = bool(sure) and candidate.section != "pending"
    if not is_compound:
        if found := _recast(text, candidate, voice):
            yield text, found
            return
        if is_any(to_the_patient(text), "nothing_to_do"):
            return
    for level, parts in chain(sure, _splits(text, range(max(depth, SURE_BREAKS), len(BREAKS)))):
        results = [result for part in parts for result in clauses(part, candidate, voice, level + 1)]
        understood = [bool(found) or is_narrative(part) for part, found in results]
        if level and (
            _is_torn(results, level == len(BREAKS) - 1)
            or _loses_its_subject(results)
            or _leaves_a_scrap(results, candidate, voice)
        ):
            continue
        if level == 0 or all(understood) or sum(understood) >= (1 if level < 3 else len(parts) / 2):
            yield from results
            return
    yield text, _recast(text, candidate, voice) if is_compound else None
