"""The course's data files agree with their own examples, and its wording is safe."""

import pytest

from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.medicines import parse_directions
from dischargekit.writers.grounded.course.prose import dated, in_the_past, tidy
from dischargekit.writers.grounded.course.rules import cues, tags_of, topics, wording, words_of
from dischargekit.writers.grounded.course.sig import sig


@pytest.mark.parametrize("cue", cues(), ids=lambda cue: cue.tag)
def test_cue_agrees_with_its_examples(cue):
    assert set(cue.examples.values()) == {True, False}
    assert {text: cue.tag in tags_of(words_of(text)) for text in cue.examples} == cue.examples


@pytest.mark.parametrize("rewrite", wording().rewrites, ids=lambda rewrite: rewrite.needs[0])
def test_rewrite_agrees_with_its_examples(rewrite):
    assert {text: tidy(text) for text in rewrite.examples} == rewrite.examples


def test_topics_name_only_what_exists():
    for topic in topics().topics:
        assert topic.problems | topic.related <= concepts().keys()
        assert set(topic.trends) <= topics().trends.keys()


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("heparin 5000 IU SQ QD", "heparin 5000 international units subcut daily"),
        ("Feosol 325 mg q.o.d. and Paxil q.h.s.", "Feosol 325 mg every other day and Paxil at bedtime"),
        ("c/f PE w/tachy x3d", "concern for PE with tachycardia for 3 days"),
        ("pt saw PT; 2h GTT; heparin gtt", "patient saw PT; 2h GTT; heparin infusion"),
        ("net 500-1000 out", "net 500-1000 out"),
    ],
)
def test_shorthand_is_spelled_out(written, printed):
    assert tidy(written) == printed


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ("hold lisinopril, stop ibuprofen", "held lisinopril, stopped ibuprofen"),
        ("increase in creatinine", "increase in creatinine"),
        ("lower midline wound packed", "lower midline wound packed"),
        ("do not resume HCTZ", "do not resume HCTZ"),
    ],
)
def test_only_orders_go_into_the_past(order, told):
    assert in_the_past(order) == told


def test_today_becomes_the_day_of_the_note():
    assert dated("drain removed today", "3/12") == "drain removed on 3/12"
    assert dated("off O2 since yesterday AM", "3/12") == "off O2 by 3/12"


@pytest.mark.parametrize(
    ("directions", "short"),
    [
        (".125 mg PO QD", "0.125 mg daily"),
        ("5 mg 1-2 tabs q4-6h prn pain", "5-10 mg q4-6h PRN"),
        ("40 mg daily x3d, then 20 mg x3d, then 10 mg x3d, then stop", "taper from 40 mg to 10 mg"),
        ("5 mg M/W/F, 2.5 mg other days", "5 mg Mon/Wed/Fri and 2.5 mg other days"),
        ("10 mg BID through 9/21, then 5 mg BID", "10 mg BID through 9/21 then 5 mg BID"),
        ("2 g IV q24h through 2/15", "2 g IV daily through 2/15"),
    ],
)
def test_directions_are_short_and_safe(directions, short):
    assert sig(parse_directions(directions)) == short
