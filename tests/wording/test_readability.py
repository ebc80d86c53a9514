import pytest

from dischargekit.wording.readability import reading_grade, syllables

SYLLABLES = {
    1: "take takes walked pain the while breathe called 80",
    2: "table doses needed safely diet going doctor swelling fever",
    3: "hospital infection appointment usual medicine",
    4: "anemia medication emergency",
}


@pytest.mark.parametrize(("count", "words"), SYLLABLES.items())
def test_syllables(count, words):
    assert {word: syllables(word) for word in words.split()} == dict.fromkeys(words.split(), count)


def test_the_grade_follows_the_formula():
    # 2 sentences, 10 words, 15 syllables
    assert reading_grade("You had a lung infection. Take the medicine each morning.") == pytest.approx(4.06)


def test_a_line_ends_a_sentence_unless_it_is_wrapped():
    grade = reading_grade("You had a lung infection. Take the medicine each morning.")
    assert reading_grade("You had a lung infection\n- Take the medicine each morning") == grade
    assert reading_grade("You had a lung\ninfection.\r\n\r\nTake the medicine each morning.") == grade


def test_titles_and_decimals_end_no_sentence():
    assert reading_grade("Ask Dr. Lee about 2.5 mg medication.") == reading_grade("Ask Jo Lee about 2 mg medication.")


@pytest.mark.parametrize("text", ["", "...", "12.", "Go to bed."])
def test_the_grade_is_never_below_zero(text):
    assert reading_grade(text) == 0
