"""Checks any text against the chart: which lines to distrust, and what is missing."""

from dischargekit.checks.checker import Checker
from dischargekit.checks.report import Report, Verdict
from dischargekit.clinical.facts import Facts
from dischargekit.draft import DocumentKind
from dischargekit.knowledge.library import Library

__all__ = ["Checker", "Report", "Verdict", "check"]


def check(text: str, facts: Facts, document: DocumentKind = "instructions") -> Report:
    """With the starter library. `Drafter.check` uses a site's own."""
    return Checker(facts, Library.starter().consult(facts)).check(text, document)
