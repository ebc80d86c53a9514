from datetime import date
from typing import get_args

import pytest

from dischargekit.clinical.sections import find_headings
from dischargekit.readers.dosage import dose_words, frequency_words, one_strength
from dischargekit.readers.layout import row_line
from dischargekit.readers.narrative import Block
from dischargekit.readers.prose import as_prose
from dischargekit.readers.rows import read_row
from dischargekit.readers.structure import (
    column_role,
    is_placeholder,
    outcome_of,
    pattern,
    status_of,
    structure,
    written_days,
)
from dischargekit.record import SectionKind


@pytest.mark.parametrize(
    ("group", "classify"), [("columns", column_role), ("statuses", status_of), ("outcomes", lambda t: outcome_of([t]))]
)
def test_each_rule_claims_its_examples(group, classify):
    for name, rule in getattr(structure(), group).items():
        assert [classify(example) for example in rule.examples] == [name] * len(rule.examples)


@pytest.mark.parametrize("name", structure().patterns)
def test_each_pattern_agrees_with_its_examples(name):
    rule, fits = structure().patterns[name], is_placeholder if name == "placeholder" else pattern(name).search
    assert [text for text in (*rule.examples, *rule.counterexamples) if fits(text)] == rule.examples


@pytest.mark.parametrize("kind", sorted(set(get_args(SectionKind)) - {"amendment"}))
def test_a_narrative_is_read_as_a_section_of_its_own_kind(kind):
    assert find_headings(as_prose(kind, [Block(("Some words.",))]))[0].kind == kind


@pytest.mark.parametrize("cell", ["Mar-06-2026", "06Mar2026", "6-Mar-26", "20260306", "March 6th, 2026", "3/6/26"])
def test_a_date_in_a_cell(cell):
    assert written_days(cell) == [date(2026, 3, 6)]


@pytest.mark.parametrize("cell", ["01/01/0001", "12/31/9999", "1900-01-01", "99991231"])
def test_a_filler_is_no_date(cell):
    assert written_days(cell) == []


@pytest.mark.parametrize(
    ("coded", "words"),
    [
        (("2", "1", "d"), "2 times a day"),
        (("1", "4-6", "h"), "every 4-6 hours"),
        (("1", "0.5", "d"), "every 12 hours"),
        (("1", "168", "h"), "once a week"),
        (("1", "72", "h"), "every 3 days"),
        (("1", "2", "wk"), "every 2 weeks"),
    ],
)
def test_frequencies(coded, words):
    assert frequency_words(*coded) == words


def test_a_count_with_no_unit_is_never_guessed():
    assert dose_words("2", "", "Furosemide 20 MG Oral Tablet") == "2 tablets"
    assert dose_words("1", "", "Ceftriaxone 100 MG/ML") == ""
    assert "no unit" in dose_words("2", "", "Ceftriaxone 100 MG/ML")


def test_a_product_named_twice():
    assert one_strength("Warfarin (COUMADIN 5 MG TABLET) 5 MG TABLET") == ("Warfarin (COUMADIN) 5 MG TABLET", "")
    assert one_strength("Warfarin (WARFARIN 5 MG TAB) 2 MG TAB") == ("Warfarin", "5 MG TAB and 2 MG TAB")
    assert one_strength("lisinopril (lisinopril 10 mg oral tablet)") == ("lisinopril 10 mg oral tablet", "")


def test_dates_and_counts_stay_out_of_a_rows_words():
    headers = ("Medication", "Sig", "Dispensed", "Refills", "Start Date", "Status")
    row = read_row(
        ("apixaban 5 mg tablet\nIndications: AF", "Take 1 tablet BID", "60 tablet", "3", "03/02/2026", "Active"),
        headers,
    )
    assert (row.as_medicine(), row.status) == ("apixaban 5 mg tablet, Take 1 tablet BID, for AF", "active")


@pytest.mark.parametrize(
    ("headers", "cells", "line"),
    [
        (
            "Drug|Home dose|Discharge dose",
            "Lisinopril|20 mg daily|10 mg daily",
            "- Lisinopril 10 mg daily (was 20 mg daily)",
        ),
        ("Drug|Home dose|Discharge dose", "Naproxen|500 mg BID|STOP", "- STOP: Naproxen 500 mg BID"),
        (
            "Medicine|Morning|Bedtime",
            "Metformin 500 mg|1 tab|2 tabs",
            "- Metformin 500 mg, 1 tab in the morning and 2 tabs at bedtime",
        ),
        (
            "Provider|Date|Time|Phone",
            "Dr. Lee|03/20/2026|10:00 AM|555-0111",
            "- Dr. Lee on 03/20/2026 at 10:00 AM, 555-0111",
        ),
        ("", "Patient|Ana Ruiz|MRN|8812", "Patient: Ana Ruiz\nMRN: 8812"),
    ],
)
def test_a_row_becomes_the_line_that_a_note_would_have(headers, cells, line):
    assert row_line(tuple(cells.split("|")), tuple(filter(None, headers.split("|")))) == line
