"""Every rule in the data files agrees with its own examples."""

import pytest

from dischargekit.knowledge.blockers import rules, subjects_of
from dischargekit.knowledge.sentences import reuse_rules

REUSE = reuse_rules()
PATTERNS = {name: getattr(REUSE, name) for name in REUSE.__struct_fields__ if name != "refused"} | REUSE.refused


def agree(examples, fires):
    assert set(examples.values()) == {True, False}
    assert {sentence: bool(fires(sentence)) for sentence in examples} == examples


@pytest.mark.parametrize("name", rules().subjects)
def test_subject(name):
    agree(rules().subjects[name].examples, lambda sentence: name in subjects_of(sentence))


@pytest.mark.parametrize("name", rules().situations)
def test_situation(name):
    situation = rules().situations[name]
    agree(situation.examples, situation.stated_in)


@pytest.mark.parametrize("name", rules().blockers)
def test_blocker(name):
    blocker = rules().blockers[name]
    agree(blocker.examples, blocker.applies_to)


@pytest.mark.parametrize("name", PATTERNS)
def test_reuse_pattern(name):
    agree(PATTERNS[name].examples, PATTERNS[name].finds)
