import pytest

from dischargekit.knowledge.library import Library
from dischargekit.knowledge.support import supporting


@pytest.mark.parametrize(
    ("sentence", "entry"),
    [
        ("Please weigh yourself every morning.", "heart-failure/1"),
        ("Avoid salty foods.", "heart-failure/2"),
        ("Call your doctor if you have leg swelling or weight gain.", "heart-failure"),
        ("Call 911 if you have chest pain.", "heart-failure"),
        ("Do not weigh yourself each morning.", None),
        ("Eat salty foods.", None),
        ("Weigh yourself 3 mornings, and write the number down.", None),
        ("Call your doctor if you have chest pain.", None),
        ("Do not call if you have leg swelling.", None),
        ("Call if you have leg swelling or ear pain.", None),
        ("You had leg swelling.", None),
        ("", None),
    ],
)
def test_only_what_says_the_same_is_supported(chart, sentence, entry):
    found = supporting(sentence, Library.starter().consult(chart("Heart failure")))
    assert (found and found.entry) == entry
