"""The default writer: Retrieve, Reason and Refine with no training."""

from msgspec.structs import replace

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statements
from dischargekit.knowledge import Experience
from dischargekit.writers.grounded.course import write_course
from dischargekit.writers.grounded.gaps import gaps
from dischargekit.writers.grounded.medicines import medicine_statements
from dischargekit.writers.grounded.sheet import prose, under_headings


def write_sheet(facts: Facts, experience: Experience) -> Statements:
    if facts.outcome == "died":
        return Statements(None, ())
    medicine_lines, medicines = medicine_statements(facts)
    return Statements(under_headings((*medicine_lines, *prose(facts, experience)), facts), (), medicines)


def with_course_and_findings(sheet: Statements, facts: Facts) -> Statements:
    return replace(sheet, course=write_course(facts), findings=(*facts.findings, *dict.fromkeys(gaps(facts))))


class GroundedWriter:
    name = "grounded"

    def write(self, facts: Facts, experience: Experience) -> Statements:
        return with_course_and_findings(write_sheet(facts, experience), facts)
