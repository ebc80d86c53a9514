"""Doses above the limits of data/limits.yaml are asked about, and doses within them are not."""

import pytest

from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.medicines.limits import limits
from dischargekit.clinical.medicines.names import ingredients
from tests.clinical.medicines.cases import reconciled


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ("Synthroid 0.5 mg daily", "0.5 mg in a day"),
        ("digoxin 1.25 mg daily", "1.25 mg in a day"),
        ("methotrexate 2.5 mg 8 tabs BID", "40 mg in a day"),
        ("Vicodin 5/500 mg 1-2 tabs q4-6h prn pain", "6,000 mg"),
        ("Tylenol 1 g q6h\nPercocet 5/325 mg q6h prn pain", "5,300 mg"),
        ("levothyroxine 150 mcg daily", None),
        ("methotrexate 25 mg weekly", None),
        ("warfarin 12 mg M/W/F, 12.5 mg other days", None),
        ("Tylenol 1000 mg q6h prn pain", None),
        ("Tylenol 1000 mg q4h prn pain, max 3 g per day", None),
        ("Percocet 5/325 mg 1-2 tabs q4h prn pain", None),
        ("Vicodin 1-2 tabs q4h prn pain", None),
    ],
)
def test_high_dose(orders, words):
    findings = [f for f in reconciled(f"DISCHARGE MEDICATIONS:\n{orders}").findings if f.kind == "high_dose"]
    assert [(f.severity, words in f.message) for f in findings] == [("warning", True)] * bool(words)


def test_each_limit_is_for_one_ingredient_of_the_lexicon():
    assert [key for key in limits().usual_maximum if key not in concepts() or ingredients(key) != {key}] == []


@pytest.mark.parametrize(("dose", "severity"), [("0.5 mg", "warning"), ("88 mg", "blocking")])
def test_milligrams_for_micrograms_block_a_signature(dose, severity):
    findings = reconciled(f"DISCHARGE MEDICATIONS:\nlevothyroxine {dose} daily").findings
    assert [finding.severity for finding in findings if finding.kind == "high_dose"] == [severity]
