from pathlib import Path

import pytest
import yaml

from dischargekit.checks.words import PATTERNS

CASES = [
    (document, kind, sentence)
    for document, kinds in yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8")).items()
    for kind, sentences in kinds.items()
    for sentence in sentences
]


@pytest.mark.parametrize(("document", "kind", "sentence"), CASES)
def test_sentence(checker, document, kind, sentence):
    findings = [finding for finding in checker.check(sentence, document).findings if finding.draft_span]
    if kind == "fine":
        assert [finding.message for finding in findings if finding.severity != "info"] == []
    else:
        assert (kind, "blocking") in [(finding.kind, finding.severity) for finding in findings]


@pytest.mark.parametrize("name", PATTERNS.rules)
def test_pattern_agrees_with_its_examples(name):
    examples = PATTERNS.rules[name].examples
    assert {text: bool(getattr(PATTERNS, name).search(text)) for text in examples} == examples
