"""Directions become typed values, and nothing in them is lost or made up."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit.clinical.medicines import Frequency, Quantity, differences, parse_directions
from dischargekit.clinical.medicines.parser import LONGEST
from dischargekit.clinical.medicines.tokens import word_kinds

DAY = Quantity(1, "day")
SIZES = st.sampled_from([0.125, 0.5, 2.5, 5, 12.5, 40, 325, 1000, 5000])
UNITS = st.sampled_from([("mg", "mg"), ("MG", "mg"), ("mcg", "mcg"), ("milligrams", "mg"), ("units", "unit")])
ROUTES = st.sampled_from([("", ""), ("PO", "mouth"), ("p.o.", "mouth"), ("subcu", "skin_injection"), ("IV", "vein")])
OFTEN = st.sampled_from(
    [
        *((text, Frequency(Quantity(1), DAY)) for text in ("daily", "q.d.", "QD", "once a day", "every day")),
        *((text, Frequency(Quantity(2), DAY)) for text in ("BID", "b.i.d.", "twice daily", "2 (two) times a day")),
        *((text, Frequency(Quantity(1), Quantity(6, "hour"))) for text in ("q6h", "q.6 h.", "every six hours", "Q6H")),
        ("q4-6h", Frequency(Quantity(1), Quantity(4, "hour", 6))),
        ("qweek", Frequency(Quantity(1), Quantity(1, "week"))),
    ]
)
SPELLINGS = sorted(s for values in word_kinds().values() for value in values.values() for s in value.split(", "))
WORD_SOUP = st.lists(
    st.sampled_from([*SPELLINGS, *["0", "1", "2", "5", "0.5", "1/2", "5/325", "8:30", "___", ","] * 30])
)


@given(SIZES, UNITS, ROUTES, OFTEN, st.booleans(), st.integers(0, 30), st.sampled_from([" ", ", ", "  "]))
def test_an_order_reads_back_however_it_is_spelled(size, unit, route, often, as_needed, days, gap):
    parts = [f"{size:,g} {unit[0]}", route[0], often[0], "prn" * as_needed, f"x {days} days" * bool(days)]
    said = parse_directions(gap.join(filter(None, parts)))
    (step,) = said.steps
    assert (step.dose, said.route, step.frequency) == (Quantity(size, unit[1]), route[1], often[1])
    assert (step.as_needed, step.duration) == (as_needed, Quantity(days, "day") if days else None)
    assert not said.unparsed


@given(st.lists(st.tuples(st.integers(1, 80), st.integers(1, 14)), min_size=2, max_size=6))
def test_every_step_of_a_taper_is_kept_in_order(steps):
    said = parse_directions(", then ".join(f"{size} mg daily x{days}d" for size, days in steps))
    assert [(step.dose.low, step.duration.low) for step in said.steps] == steps


@given(SIZES, OFTEN, st.from_regex(r"z[aeiou]rb[a-z]{2,5}", fullmatch=True), st.integers(0, 2))
def test_a_strange_word_is_never_dropped(size, often, word, place):
    parts = [f"{size:g} mg", often[0]]
    said = parse_directions(" ".join([*parts[:place], word, *parts[place:]]))
    assert word in " ".join(said.unparsed)


@given(WORD_SOUP)
def test_any_run_of_known_words_is_read_and_equals_itself(words):
    said = parse_directions(" ".join(words))
    assert said.steps
    assert differences(said, said) == []


@given(st.text(max_size=80))
def test_any_text_is_read_and_what_is_carried_is_in_it(text):
    squeezed = re.sub(r"\s", "", text).lower()
    assert all(re.sub(r"\s", "", words).lower() in squeezed for words in parse_directions(text).unparsed)


def test_overlong_text_is_carried_over_whole():
    text = " ".join(["5 mg then"] * LONGEST)
    assert parse_directions(text).unparsed == (text,)


@pytest.mark.parametrize(
    ("one", "other", "found"),
    [
        ("1 g BID", "1000 mg twice a day", []),
        ("20 mg tablet, 2 tablets daily", "40 mg daily", []),
        ("40 mg q12h", "40 mg BID", []),
        ("40 mg", "40 mg PO daily for 2 weeks", []),
        ("for 14 days", "for 2 weeks", []),
        ("40 mg daily", "80 mg daily", ["dose"]),
        ("50 mcg daily", "50 mg daily", ["unit"]),
        ("15 mg weekly", "15 mg daily", ["frequency"]),
        ("5 mg MWF", "5 mg Tue/Thu/Sat", ["frequency"]),
        ("5 mg q6h prn", "5 mg q6h", ["as_needed"]),
        ("500 mg IV", "500 mg PO", ["route"]),
        ("for 7 days", "for 10 days", ["duration"]),
    ],
)
def test_differences(one, other, found):
    assert differences(parse_directions(one), parse_directions(other)) == found
