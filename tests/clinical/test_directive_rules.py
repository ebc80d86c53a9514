import re

import pytest

from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import rules, take_all
from dischargekit.clinical.directives.spelling import spellings
from dischargekit.wording.phrasebook import phrases

FILES = ("times", "acts", "activity", "diet", "care", "signs", "events", "degrees", "booking")
PHRASE_RULES = [(file, rule) for file in FILES for rule in rules(file)]


@pytest.mark.parametrize(("file", "rule"), PHRASE_RULES, ids=[f"{file}.{rule.id}" for file, rule in PHRASE_RULES])
def test_rule_takes_its_example_and_has_words(file, rule):
    taken = {phrase.key: phrase for _, phrase in take_all(Clause(rule.example, Voice()), file)}
    key = f"{file}.{rule.id}"
    assert set(re.findall(r"{(\w+)}", phrases("en")[key])) - {"sign"} <= set(taken[key].slots)


@pytest.mark.parametrize("rule", spellings(), ids=lambda rule: rule.example[0])
def test_spelling_agrees_with_its_example(rule):
    assert any(cue in rule.example[0].lower() for cue in rule.cues)
    assert rule.apply(rule.example[0]) == rule.example[1]
