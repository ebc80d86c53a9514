"""Whole charts in many house styles give the medicines that they should."""

import re

import pytest
from msgspec.structs import replace

from dischargekit.clinical.medicines import hospital_only, reconciliation
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.gathering import gather
from dischargekit.clinical.segment import read_chart
from tests.clinical.medicines.cases import faults, load_cases, reconciled, record_of

CASES = load_cases()


@pytest.mark.parametrize("title", CASES)
def test_chart_gives_its_medicines(title):
    assert list(faults(CASES[title])) == []


@pytest.mark.parametrize("title", [title for title, case in CASES.items() if isinstance(case.chart, str)])
@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), (r"(?<=\w) (?=\w)(?!.*:)", "  ")], ids=["crlf", "wide"])
def test_line_ends_and_spacing_change_nothing(title, old, new):
    case = CASES[title]
    assert list(faults(replace(case, chart=re.sub(old, new, case.chart)))) == []


def test_what_is_passed_over_for_speed_changes_nothing(monkeypatch):
    quick = [reconciled(case.chart) for case in CASES.values()]
    monkeypatch.setattr(reconciliation, "gather", lambda chart: gather(chart, in_full=True))
    monkeypatch.setattr(CUES, "only_directions", re.compile("(?!)"))
    assert [reconciled(case.chart) for case in CASES.values()] == quick


def test_a_medicine_that_only_an_earlier_note_gives_is_known_as_given_in_the_hospital():
    notes = {"01-progress-note.txt": "Plan: Got ceftriaxone 1 g.", "02-discharge.txt": "DISCHARGE MEDICATIONS: none"}
    assert [medicine.name for medicine in hospital_only(read_chart(record_of(notes)))] == ["ceftriaxone"]
