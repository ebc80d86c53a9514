"""Whole charts in many house styles give the medicines that they should."""

import pytest

from tests.clinical.medicines.cases import faults, load_cases

CASES = load_cases()


@pytest.mark.parametrize("title", CASES)
def test_chart_gives_its_medicines(title):
    assert list(faults(CASES[title])) == []


@pytest.mark.parametrize("title", [title for title, case in CASES.items() if isinstance(case.chart, str)])
def test_windows_line_ends_change_nothing(title):
    case = CASES[title]
    assert list(faults(type(case)(case.chart.replace("\n", "\r\n"), case.expect, case.asks, case.sheet))) == []
