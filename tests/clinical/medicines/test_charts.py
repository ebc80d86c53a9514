"""Whole charts in many house styles give the medicines that they should."""

import re

import pytest
from msgspec.structs import replace

from tests.clinical.medicines.cases import faults, load_cases

CASES = load_cases()


@pytest.mark.parametrize("title", CASES)
def test_chart_gives_its_medicines(title):
    assert list(faults(CASES[title])) == []


@pytest.mark.parametrize("title", [title for title, case in CASES.items() if isinstance(case.chart, str)])
@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), (r"(?<=\w) (?=\w)(?!.*:)", "  ")], ids=["crlf", "wide"])
def test_line_ends_and_spacing_change_nothing(title, old, new):
    case = CASES[title]
    assert list(faults(replace(case, chart=re.sub(old, new, case.chart)))) == []
