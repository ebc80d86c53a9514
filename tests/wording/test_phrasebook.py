import re

import pytest

from dischargekit.draft import Listing, Phrase, english
from dischargekit.errors import InputError
from dischargekit.wording.phrasebook import Untranslatable, joined, joins, languages, phrases, say


@pytest.mark.parametrize("language", languages())
def test_a_translation_keeps_every_slot_and_number(language):
    for key, text in phrases(language).items():
        ours, theirs = (
            sorted(re.findall(r"{\w+}|\d+", words.replace("s}", "}"))) for words in (text, phrases("en")[key])
        )
        assert ours == theirs or key == "sheet.with_name", key


def test_a_parent_reads_of_their_child():
    line = Phrase("sheet.treated", {"what": english("croup")})
    assert (say(line), say(line, child=True)) == ("You were treated for croup.", "Your child was treated for croup.")


def test_a_line_is_never_half_translated():
    with pytest.raises(Untranslatable):
        say(Phrase("sheet.treated", {"what": english("croup")}), "es")


def test_chart_text_is_not_read_as_a_template():
    assert say(Listing((english("[a|b] {c}"), "2"), "or")) == "[a|b] {c} or 2"


def test_an_unknown_language_is_named():
    with pytest.raises(InputError, match="choose from en, es"):
        phrases("../en")


@pytest.mark.parametrize(
    ("language", "line", "right"),
    [
        (language, *example)
        for language, rules in joins().items()
        for rule in rules
        for example in rule.examples.items()
    ],
)
def test_a_finished_line_is_grammatical(language, line, right):
    assert joined(line, language) == right
