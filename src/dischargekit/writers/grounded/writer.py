"""The default writer: Retrieve, Reason and Refine with no training."""

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statements
from dischargekit.knowledge import Experience
from dischargekit.writers.grounded.course import write_course
from dischargekit.writers.grounded.gaps import gaps
from dischargekit.writers.grounded.medicines import medicine_statements
from dischargekit.writers.grounded.sheet import prose, under_headings


class GroundedWriter:
    name = "grounded"

    def write(self, facts: Facts, experience: Experience) -> Statements:
        course, findings = write_course(facts), (*facts.findings, *dict.fromkeys(gaps(facts)))
        if facts.outcome == "died":
            return Statements(None, course, findings=findings)
        medicine_lines, medicines = medicine_statements(facts)
        sheet = under_headings((*medicine_lines, *prose(facts, experience)), facts)
        return Statements(sheet, course, medicines, findings)
