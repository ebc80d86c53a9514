"""What the patient is to do after the stay, wherever in the chart it stands.

A sentence is recast only if rules account for every word of it. Otherwise it is carried over and flagged.
"""

import re
from collections.abc import Iterator

from msgspec import structs

from dischargekit.clinical.chart import Chart, Passage
from dischargekit.clinical.directives.candidates import Candidate, candidates
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.selfcare import FORBIDS, Recast, recast_selfcare
from dischargekit.clinical.directives.visits import recast_pending, recast_visit
from dischargekit.clinical.directives.voice import LEAD_IN, as_an_order, carried_over, respell, to_the_patient
from dischargekit.clinical.directives.warnings import recast_warning
from dischargekit.clinical.directives.wordlists import SaidBy, is_any, kind_by_words
from dischargekit.clinical.facts import Directive
from dischargekit.draft import Listing, Phrase, english
from dischargekit.record import Finding, Source

VERB = (
    r"(?:follow|see|return|call|notify|contact|keep|maintain|continue|resume|avoid|use|wear|check|monitor|weigh|wrap"
    r"|apply|change|remove|elevate|walk|drink|eat|bring|mail|start|go|get|have a|obtain|no|do not|may|can)"
)
# Where one order ends and the next begins, from the surest break to the least sure.
BREAKS = [
    re.compile(r";|(?<=[a-z]) - (?=[a-z])|, but (?=by|s?he|the patient|in hospital)"),
    re.compile(
        r"(?i)(?:,? (?:and|but|so)|,) (?=(?:(?:then|also|certainly) )?(?:(?:s?he|they|the patient|you|your \w+|his \w+|her \w+) )?"
        r"(?:will|should|must|is to|are to|(?:is|was) (?:also )?(?:instructed|advised)|instructed|advised|told|if|an appointment|it (?:is|was) (?:also )?recommended|(?-i:Dr)\. \w+ (?:in|on))\b)"
    ),
    re.compile(rf"(?i)(?:,? (?:and|but)|,) (?=(?:(?:then|also|certainly|to) )*{VERB}\b)"),
    re.compile(r"(?i),? (?:and|with) (?=[\w -]{0,20}\b(?:diet|activity)\b)"),
    re.compile(
        r",(?! ?\d{3}\b)(?! (?:then|but|even|if|unless|until|except|which|or|as|with|especially|including|such)\b)(?![^(]*\))"
    ),
]
CONDITION = re.compile(r"(?i)(?:if|when|unless|should|once|after|for any)\b")
LABEL = re.compile(r"(?i)(?:\w+ )?(?:care|therapy|cessation|labs|studies|imaging|other|misc|restrictions): ")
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
    if found := recast_pending(order, voice, section == "pending", candidate.last_test):
        return found
    if found := recast_warning(order, voice, candidate.under):
        return found
    order = to_the_patient(order)
    headed = f"{section} {order}" if section in ("diet", "activity") else ""
    return (
        recast_selfcare(order, voice)
        or (recast_selfcare(headed, voice) if headed else None)
        or recast_visit(order, voice, section == "follow_up")
        or (_recast(text[label.end() :], candidate, voice) if (label := LABEL.match(text)) else None)
    )


def _split(text: str, level: int) -> list[str]:
    """Under "if" or "no", a later part would mean something else on its own, so it stays with it."""
    parts: list[str] = []
    start = 0
    for cut in BREAKS[level].finditer(text):
        order, _ = as_an_order(text[start : cut.start()])
        is_governed = (level > 0 and CONDITION.match(LEAD_IN.sub("", text[start:]))) or (
            level > 2 and FORBIDS.match(order)
        )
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


def _carry_over(text: str, candidate: Candidate, voice: Voice) -> Directive | None:
    order, is_addressed = as_an_order(text)
    is_for_the_patient = candidate.section == "instructions" and re.match(r"(?:You|We)\b", text)
    if is_for_the_patient and _is_narrative(text) and not DOSE.search(text):
        return Directive("story", english(f"{carried_over(text, voice)}."), candidate.passage, carried_over=True)
    is_an_aside = candidate.said_by is SaidBy.ASIDE and not (candidate.is_an_order and is_any(text, "timed"))
    if is_an_aside or _is_narrative(text) or len(Clause(order, voice).leftover()) < 1 + is_addressed:
        return None
    # A dose reaches the sheet through the medicine list alone.
    if DOSE.search(order) or LOST_NUMBER.search(order):
        return None
    if candidate.said_by is SaidBy.PROSE and not (is_addressed or is_any(order, "future") or is_any(order, "warning")):
        return None
    if is_addressed and (order.startswith("be ") or re.search(r"\bwill\b", text)):
        order = LEAD_IN.sub("", text)  # what will happen is told, not ordered
    words = carried_over(order, voice)
    is_a_fragment = not is_addressed and not re.search(rf"(?i)^{VERB}\b|\b(?:you|your|will|is|are|should)\b", words)
    label = candidate.section.replace("_", "-")
    if (
        is_a_fragment
        and candidate.is_under_its_heading
        and ":" not in words
        and label in ("diet", "activity", "follow-up")
        and label[:4] not in words.lower()
    ):
        words = f"{label}: {words}"
    wording = english(f"{words[:1].upper()}{words[1:].rstrip('.!')}.")
    return Directive(kind_by_words(order, candidate.section), wording, candidate.passage, carried_over=True)


def _add(directives: list[Directive], directive: Directive) -> None:
    """ "The office will call you" belongs on the line of the visit that it follows."""
    wording = directive.wording
    is_only_booking = isinstance(wording, Listing) and all(
        isinstance(item, Phrase) and item.key.startswith("booking.") for item in wording.items
    )
    if is_only_booking and directives and directives[-1].passage is directive.passage:
        directives[-1] = structs.replace(directives[-1], wording=Listing((directives[-1].wording, wording), "space"))
    else:
        directives.append(directive)


def _unaccounted(text: str, passage: Passage) -> Finding:
    return Finding(
        "unaccounted_text", "warning", f'Ordered in the chart but not on the sheet: "{text}"', (passage.source(),)
    )


def find_directives(chart: Chart, accounted: tuple[Source, ...], child: bool) -> tuple[list[Directive], list[Finding]]:
    """`accounted` is what the medicine facts already cover."""
    voice = _date_order(chart, child)
    directives: list[Directive] = []
    findings: list[Finding] = []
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
            elif directive := _carry_over(text, candidate, voice):
                directives.append(directive)
                message = f'Carried over in the clinician\'s words; check that the patient can follow it: "{text}"'
                findings.append(Finding("carried_over", "warning", message, (passage.source(),)))
            elif candidate.is_an_order or (candidate.said_by is SaidBy.PROSE and DOSE.search(text)):
                findings.append(_unaccounted(text, passage))
    return directives, findings
