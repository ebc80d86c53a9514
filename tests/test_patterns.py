"""Every named pattern in the package agrees with its examples."""

import pytest

from dischargekit.clinical import patterns as clinical
from dischargekit.clinical.directives import wordlists
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.writers.grounded import naming, signs
from dischargekit.writers.grounded.course import rules as course

FILES = {
    "clinical": clinical.PATTERNS,
    "course": course.PATTERNS,
    "directives": wordlists.PATTERNS,
    "medicines": CUES,
    "sentences": wordlists.SENTENCES,
    "signs": signs.ALIKE,
    "sheet": naming.PATTERNS,
}


@pytest.mark.parametrize(("file", "name"), [(file, name) for file in FILES for name in FILES[file].rules])
def test_pattern_agrees_with_its_examples(file, name):
    examples, pattern = FILES[file].rules[name].examples, getattr(FILES[file], name)
    assert set(examples.values()) == {True, False}
    assert {text: any(match[0] for match in pattern.finditer(text)) for text in examples} == examples
