"""What the patient is to do after the stay, wherever in the chart it stands.

A sentence is recast only if rules account for every word of it. Otherwise it is carried over and flagged.
"""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Chart, Passage
from dischargekit.clinical.directives.candidates import Candidate, candidates
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.selfcare import FORBIDS, Recast, recast_selfcare
from dischargekit.clinical.directives.visits import recast_pending, recast_visit
from dischargekit.clinical.directives.voice import as_an_order, carried_over, respell, to_the_patient
from dischargekit.clinical.directives.warnings import recast_warning
from dischargekit.clinical.directives.wordlists import SaidBy, is_any, kind_by_words
from dischargekit.clinical.facts import Directive
from dischargekit.draft import english
from dischargekit.record import Finding, Source

VERB = (
    r"(?:follow|see|return|call|notify|contact|keep|maintain|continue|resume|avoid|use|wear|check|monitor|weigh|wrap"
    r"|apply|change|remove|elevate|walk|drink|eat|bring|mail|start|go|get|have a|obtain|no|do not|may|can)"
)
# Where one order ends and the next begins, from the surest break to the least sure.
BREAKS = [
    re.compile(r";"),
    re.compile(
        r"(?i)(?:,? (?:and|but|so)|,) (?=(?:(?:then|also|certainly) )?(?:(?:s?he|they|the patient|you|your \w+|his \w+|her \w+) )?"
        r"(?:will|should|must|is to|are to|(?:is|was) (?:also )?(?:instructed|advised)|instructed|advised|if|an appointment)\b)"
    ),
    re.compile(rf"(?i)(?:,? (?:and|but)|,) (?=(?:(?:then|also|certainly|to) )*{VERB}\b)"),
    re.compile(r"(?i),? (?:and|with) (?=[\w -]{0,20}\b(?:diet|activity)\b)"),
    re.compile(
        r",(?! ?\d{3}\b)(?! (?:then|but|even|if|unless|until|except|which|or|as|with|especially|including|such)\b)(?![^(]*\))"
    ),
]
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
    if found := recast_pending(order, voice, section == "pending"):
        return found
    if found := recast_warning(order, voice, candidate.under):
        return found
    order = to_the_patient(order)
    headed = f"{section} {order}" if section in ("diet", "activity") else ""
    return (
        recast_selfcare(order, voice)
        or (recast_selfcare(headed, voice) if headed else None)
        or recast_visit(order, voice, section == "follow_up")
    )


def _clauses(text: str, candidate: Candidate, voice: Voice, depth: int = 0) -> Iterator[tuple[str, Recast | None]]:
    """The whole if a rule takes it, else its parts; a part that no rule takes comes with None."""
    if is_any(text, "nothing_to_do"):
        return
    is_compound = depth < 2 and any(cut.search(text) for cut in BREAKS[depth:2]) and candidate.section != "pending"
    if not is_compound and (found := _recast(text, candidate, voice)):
        yield text, found
        return
    order, _ = as_an_order(text)
    for level in range(depth, len(BREAKS)):
        # Under "no" or "if", a later part means something else on its own.
        is_governed = re.match(r"(?i)(?:if|when|unless|should|once|after)\b", order) or (
            level > 2 and FORBIDS.match(order)
        )
        parts = [part.strip() for part in BREAKS[level].split(text) if part.strip()]
        if len(parts) > 1 and not (is_governed and level > 0):
            results = [result for part in parts for result in _clauses(part, candidate, voice, level + 1)]
            if level == 0 or all(found for _, found in results) or (level < 3 and any(found for _, found in results)):
                yield from results
                return
    yield text, _recast(text, candidate, voice) if is_compound else None


def _carry_over(text: str, candidate: Candidate, voice: Voice) -> Directive | None:
    order, is_addressed = as_an_order(text)
    is_narrative = not is_addressed and is_any(order, "narrative") and not is_any(order, "future")
    if candidate.said_by is SaidBy.ASIDE or is_narrative:
        return None
    if candidate.said_by is SaidBy.PROSE and not is_addressed and not is_any(order, "future"):
        return None
    words = carried_over(order, voice)
    if not re.search(r"[A-Za-z]{3}", words):
        return None
    kind = kind_by_words(order, candidate.section)
    is_a_fragment = not is_addressed and not re.search(rf"(?i)^{VERB}\b|\b(?:you|your|will|is|are|should)\b", words)
    if (
        is_a_fragment
        and candidate.section in ("diet", "activity", "follow_up")
        and candidate.section not in words.lower()
    ):
        words = f"{candidate.section.replace('_', '-')}: {words}"
    return Directive(kind, english(f"{words[0].upper()}{words[1:].rstrip('.!')}."), candidate.passage, True)


def _unaccounted(text: str, passage: Passage) -> Finding:
    return Finding(
        "unaccounted_text", "warning", f'In the discharge orders but not on the sheet: "{text}"', (passage.source(),)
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
                directives += [Directive(kind, wording, passage) for kind, wording in found if candidate.admits(kind)]
            elif directive := _carry_over(text, candidate, voice):
                directives.append(directive)
                message = f'Carried over in the clinician\'s words; check that the patient can follow it: "{text}"'
                findings.append(Finding("carried_over", "warning", message, (passage.source(),)))
            elif candidate.is_an_order:
                findings.append(_unaccounted(text, passage))
    return directives, findings
