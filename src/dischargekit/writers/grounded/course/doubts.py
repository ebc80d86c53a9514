"""An early suspicion that the chart later excludes is never told without that."""

from collections.abc import Iterable

from dischargekit.clinical.chart import Mention
from dischargekit.clinical.facts import Facts
from dischargekit.writers.grounded.course.clauses import Clause, families
from dischargekit.writers.grounded.course.rules import kinds


def exclusions(facts: Facts) -> dict[str, Mention]:
    """By concept, the mention that excludes it."""
    diagnosed = (mention for problem in facts.diagnoses for mention in problem.mentions)
    had = families(mention for mention in diagnosed if mention.status != "negated" and not mention.historical)
    doubted: set[str] = set()
    found: dict[str, Mention] = {}
    sentences = [sentence for sentence in facts.chart.sentences() if sentence.section not in kinds()["no_verdict"]]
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
        if not clause.has("excluded") and "prophylaxis" not in clause.words:
            denied = {mention.concept.id for mention in clause.mentions if mention.status == "negated"}
            doubts = (m for m in clause.mentions if m.status == "possible" or "possible" in clause.words)
            named = {m.concept.id: m for m in doubts if m.concept.id in excluded and not m.historical}
            clause.overruled = [(doubt, excluded[concept]) for concept, doubt in named.items() if concept not in denied]
