"""The findings of a chart that may call for advice, each weighted by how much it matters to this stay."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from dischargekit.clinical.chart import Mention
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.knowledge.vocabulary import billing_codes, current_codes, facet_of, with_ancestors
from dischargekit.record import Source

MAIN, MAIN_STEP = 1.0, 0.15  # each later acute diagnosis weighs a step less, down to ACUTE
PROCEDURE, DEVICE, ACUTE, MINOR, LISTED, STABLE = 0.95, 0.9, 0.35, 0.3, 0.2, 0.1
BY_ACTION = {"new": 0.9, "changed": 0.6, "take": 0.6, "continue": 0.25}
SITUATIONS = {"hospice": 1.1, "comfort-care": 1.1, "infant": 0.8}
_LOCAL_ROUTES = ("skin", "eye", "ear", "nose", "vagina")
_UNSTABLE = re.compile(r"(?i)\b(?:acute|exacerbat|decompensat|flare|uncontrolled|poorly|new|crisis|worsening)")
_BECAUSE = re.compile(r"(?i)\b(?:due to|secondary to|2/2|caused by|from) (?:\w+ ){0,2}$")
_TAKEN_OUT = re.compile(
    r"(?i)\b(?:was|were|been) (?:removed|discontinued|pulled|taken out|weaned)|\bweaned off"
    r"|(?<!be )\b(?:removed|pulled) (?:today|yesterday|prior to discharge|before discharge)"
)
_ITS_SITE = re.compile(r"(?i)s? (?:exit )?(?:sites?|holes?)\b")
_THERAPY_VISITS = re.compile(
    r"outpatient (?:rehab\w*|(?:\w+ )?therapy) (?:department|clinic|sessions|visits|discharge)"
)
_A_STAY = re.compile(r"admitted|admission|admitting|hospitali[sz]|inpatient|discharge medications")


class Trigger(Struct, frozen=True):
    codes: tuple[str, ...]  # the concept first, then its ancestors
    weight: float
    source: Source


def ordered_triggers(facts: Facts) -> list[Trigger]:
    """The billing codes, and the medicines and devices for home."""
    return [*coded_triggers(facts), *medicine_triggers(facts), *device_triggers(facts)]


def triggers_of(facts: Facts, ordered: Sequence[Trigger], held: Mapping[str, Source | None]) -> list[Trigger]:
    """One for each concept, at its greatest weight."""
    found = [*_problems(facts), *ordered, *_paused(facts)]
    # Age has no span of its own, so the stay's first finding stands for it.
    first = found[0].source if found else None
    for name, weight in SITUATIONS.items():
        if name in held and (source := held[name] or first):
            found.append(Trigger((name,), weight, source))
    weightiest: dict[str, Trigger] = {}
    for trigger in sorted([*found, *_comorbidities(facts)], key=lambda trigger: -trigger.weight):
        weightiest.setdefault(trigger.codes[0], trigger)
    return list(weightiest.values())


def _trigger(mention: Mention, weight: float) -> Trigger:
    return Trigger(with_ancestors([mention.concept.id]), weight, mention.source)


def _is_standing(concept: Concept) -> bool:
    return "chronic" in concept.flags or "cancer" in lineage(concept.id)


def _secondary(concept: Concept | None) -> float:
    return STABLE if concept is None or _is_standing(concept) else ACUTE


def _problems(facts: Facts) -> Iterator[Trigger]:
    for rank, problem in enumerate(facts.diagnoses):
        # In "bleed on warfarin" or "angina s/p CABG", the medicine and the operation are only background.
        mentions = [m for m in problem.mentions if _holds(m, facts) and facet_of(m.concept.id) == "diagnoses"]
        is_unstable = _UNSTABLE.search(problem.passage.text)
        for position, mention in enumerate(mentions):
            is_first = rank == position == 0
            # "Ascites due to cirrhosis" makes the standing condition a reason for the stay.
            is_the_cause = rank < 2 and _BECAUSE.search(mention.passage.text, 0, mention.start)
            if not problem.main or mention.historical or (mention.resolved and not is_first):
                yield _trigger(mention, _secondary(mention.concept))
            elif is_first or is_the_cause or not _is_standing(mention.concept) or (is_unstable and position == 0):
                yield _trigger(mention, max(MAIN - MAIN_STEP * (rank + min(position, 2)), ACUTE))
            else:  # many lists of diagnoses run on into the patient's standing conditions
                yield _trigger(mention, LISTED)
    for problem in facts.procedures:
        for mention in problem.mentions:
            if _holds(mention, facts) and mention.concept.kind == "procedure":
                yield _trigger(mention, MINOR if "minor" in mention.concept.flags else PROCEDURE)


def _holds(mention: Mention, facts: Facts) -> bool:
    return mention.affirmed and mention.concept.id in facts.active


def _comorbidities(facts: Facts) -> Iterator[Trigger]:
    for code, source in facts.active.items():
        if (concept := concepts().get(code)) and concept.kind == "condition":
            yield Trigger(with_ancestors([code]), STABLE, source)


def coded_triggers(facts: Facts) -> Iterator[Trigger]:
    """The chart's billing codes. The first diagnosis is the principal one."""
    excluded = {mention.concept.id for mention in facts.ruled_out} - facts.active.keys()
    is_first = not any(problem.main and problem.mentions for problem in facts.diagnoses)
    for entry in facts.record.entries:
        for code in current_codes(entry):
            codes = billing_codes(code) if code.system.startswith("icd") else ()
            if not codes or codes[0] in excluded:
                continue
            concept = concepts().get(codes[0])
            if facet_of(codes[0]) == "procedures":
                weight = MINOR if concept and "minor" in concept.flags else PROCEDURE
            elif is_first and entry.section != "secondary_diagnoses":
                weight, is_first = MAIN, False
            else:
                weight = _secondary(concept)
            yield Trigger(codes, weight, entry.source(0, len(entry.text)))


def medicine_triggers(facts: Facts) -> Iterator[Trigger]:
    """The medicines to take after the stay."""
    for medicine in (*facts.medicines.medicines, *facts.medicines.unnamed):
        if medicine.taken and medicine.concept and medicine.evidence:
            codes = with_ancestors([medicine.concept.id])
            # An antibiotic or a steroid in a cream or a drop has none of its class's risks. An opioid patch has.
            if (medicine.directions.route or medicine.concept.route).endswith(_LOCAL_ROUTES) and "opioid" not in codes:
                codes = codes[:1]
            yield Trigger(codes, BY_ACTION[medicine.action], medicine.evidence[0])


def _paused(facts: Facts) -> Iterator[Trigger]:
    """A paused blood thinner starts again at home, and its dangers with it."""
    for medicine in facts.medicines.medicines:
        if medicine.action == "paused" and medicine.concept and medicine.evidence:
            yield Trigger(with_ancestors([medicine.concept.id]), LISTED, medicine.evidence[0])


def is_outpatient_report(facts: Facts) -> bool:
    """A therapist's report at the end of a course of visits: its diagnoses are old, and there was no stay."""
    text = "\n".join(note.text for note in facts.record.notes).lower()
    return "outpatient" in text and bool(_THERAPY_VISITS.search(text)) and not _A_STAY.search(text)


def device_triggers(facts: Facts) -> Iterator[Trigger]:
    """A device counts only if the orders for home name it: most are taken out before the patient leaves."""
    orders = [directive.passage for directive in facts.directives if directive.kind in ("activity", "care", "diet")]
    places = [(order.origin, order.start, order.start + len(order.text)) for order in orders]
    named = [
        (m, s) for s in (facts.chart.sentences() if orders else ()) for m in s.mentions if m.concept.kind == "device"
    ]
    gone = {code for m, sentence in named if _TAKEN_OUT.search(sentence.passage.text) for code in lineage(m.concept.id)}
    for mention, sentence in named:
        # "Drain site care" is also ordered for the place where a drain used to be.
        is_a_trace = mention.concept.id in gone and _ITS_SITE.match(mention.passage.text, mention.end)
        if mention.affirmed and not is_a_trace and not _TAKEN_OUT.search(sentence.passage.text):
            at = mention.passage.start + mention.start
            if any(origin is mention.passage.origin and start <= at < end for origin, start, end in places):
                yield _trigger(mention, DEVICE)
