"""What was ruled out, and what holds for the patient now."""

from dischargekit.clinical.chart import Chart, Mention
from dischargekit.clinical.entries import FINDINGS
from dischargekit.clinical.facts import Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.record import Source


def find_ruled_out(chart: Chart, diagnoses: list[Problem]) -> list[Mention]:
    """Conditions whose last word is an exclusion, and which were suspected or are grave."""
    had = {a for p in diagnoses for m in p.mentions if m.affirmed and not m.historical for a in lineage(m.concept.id)}
    suspected: set[str] = set()
    excluded: dict[str, Mention] = {}
    skipped = ("past_history", "family_history", "social_history", "exam", "allergies")
    for sentence in (sentence for sentence in chart.sentences() if sentence.section not in skipped):
        is_of_the_past = "h/o" in sentence.passage.text or "history" in sentence.passage.text
        for mention in sentence.mentions:
            concept = mention.concept
            if concept.kind != "condition" or concept.id in had or mention.other_person:
                continue
            if mention.status == "possible":
                suspected.add(concept.id)
            elif mention.status == "negated" and not is_of_the_past:
                is_explicit = "ruled out" in mention.cue or "excluded" in mention.cue
                if (
                    is_explicit
                    or concept.id in suspected
                    or ("serious" in concept.flags and PATTERNS.excluded.search(mention.cue))
                ):
                    excluded[concept.id] = mention
            elif concept.id in excluded and mention.status == "present" and not mention.historical:
                is_found_later = sentence.section in ("course", "addendum")
                if is_found_later and "ruled out" not in excluded[concept.id].cue:
                    del excluded[concept.id]
    return list(excluded.values())


def active_concepts(chart: Chart, problems: list[Problem], ruled_out: list[Mention]) -> dict[str, Source]:
    """Diagnoses, this stay's procedures, and lasting conditions from the history."""
    current = [
        mention
        for problem in problems
        for mention in problem.mentions
        if not mention.historical
        or "chronic" in mention.concept.flags
        or (mention.concept.kind == "procedure" and not problem.main)
    ]
    history = chart.sentences("past_history", "present_illness", "course", "assessment", "admission_diagnoses")
    lasting = [mention for sentence in history for mention in sentence.mentions if "chronic" in mention.concept.flags]
    excluded = {mention.concept.id for mention in ruled_out}
    active: dict[str, Source] = {}
    for mention in current + lasting:
        holds = mention.affirmed and mention.concept.kind in (*FINDINGS, "procedure", "device")
        if holds and mention.concept.id not in excluded and mention.concept.id not in active:
            active = dict.fromkeys(lineage(mention.concept.id), mention.source) | active
    return active
