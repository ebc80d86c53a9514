"""An early suspicion that the chart later excludes is never told without that."""

from collections.abc import Iterable

from dischargekit.clinical.chart import Mention
from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import Clause, families

NO_VERDICT = ("exam", "past_history", "family_history", "social_history", "allergies", "warnings", "instructions")


def exclusions(facts: Facts) -> dict[str, Mention]:
    """By concept, the mention that excludes it."""
    had = families(
        m for problem in facts.diagnoses for m in problem.mentions if m.status != "negated" and not m.historical
    )
    doubted: set[str] = set()
    found: dict[str, Mention] = {}
    sentences = [sentence for sentence in facts.chart.sentences() if sentence.section not in NO_VERDICT]
    for mention in [m for sentence in sentences for m in sentence.mentions if m.concept.kind == "condition"]:
        concept = mention.concept.id
        if mention.status == "possible" and concept not in had:
            doubted.add(concept)
        elif concept in doubted and mention.status == "negated":
            found[concept] = mention
        elif mention.status == "present" and not mention.historical:
            found.pop(concept, None)
    return found | {mention.concept.id: mention for mention in facts.ruled_out}


def mark_doubts(clauses: Iterable[Clause], excluded: dict[str, Mention]) -> None:
    for clause in clauses if excluded else ():
        if not (doubts := {m.concept.id: m for m in clause.mentions if m.concept.id in excluded and not m.historical}):
            continue
        denied = {mention.concept.id for mention in clause.mentions if mention.status == "negated"}
        is_verdict = clause.has("excluded") or "prophylaxis" in clause.words
        clause.overruled = [
            (doubt, excluded[concept])
            for concept, doubt in doubts.items()
            if concept not in denied and not is_verdict and (doubt.status == "possible" or "possible" in clause.words)
        ]
