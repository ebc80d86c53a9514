"""The rules in clinical/medicines/data agree with their own examples."""

import pytest

from dischargekit.clinical.medicines import parse_directions, parser
from dischargekit.clinical.medicines.tokens import first_kind, word_kinds

RULE_EXAMPLES = [(rule.read, example) for rule in parser.grammar().rules for example in rule.examples]


@pytest.mark.parametrize(("rule", "example"), RULE_EXAMPLES)
def test_grammar_rule_reads_its_example(rule, example, monkeypatch):
    used, apply_rule = [], parser.apply_rule
    monkeypatch.setattr(parser, "apply_rule", lambda *arguments: used.append(apply_rule(*arguments)) or used[-1])
    needs_a_dose = rule in ("course_days", "maximum", "changed") and "mg" not in example
    assert parse_directions(f"5 mg {example}" if needs_a_dose else example).unparsed == ()
    assert rule in used


def test_no_spelling_has_two_kinds():
    spelled = [(kind, s) for kind, values in word_kinds().items() for v in values.values() for s in v.split(", ")]
    # The tokenizer tells these two from "month" and "sustained action" by the words around them.
    assert [spelling for kind, spelling in spelled if first_kind(spelling) != kind] == ["mo", "sa"]
