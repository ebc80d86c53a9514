"""The Brief Hospital Course."""

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement, english


def write_course(facts: Facts) -> tuple[Statement, ...]:
    return tuple(
        Statement("problems", english(problem.passage.text), "record", (problem.passage.source(),))
        for problem in facts.diagnoses
    )
