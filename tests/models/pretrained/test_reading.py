import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from transformers import AutoTokenizer

from dischargekit.errors import InputError
from dischargekit.knowledge.vocabulary import Profile
from dischargekit.models.cases import Case
from dischargekit.models.pretrained.controls import UsualLength, language_of
from dischargekit.models.pretrained.passages import read
from dischargekit.models.pretrained.settings import Settings
from dischargekit.models.pretrained.tokens import Tokens
from dischargekit.writers.fitting import Cut, Section

HISTORY = Section("present_illness", "Has cough.\n", "note")
ALLERGIES = Section("allergies", "None\n", "note")
OLD_FILM, FILM = Section("imaging", "Edema.", "note"), Section("imaging", "Opacity.", "note")
REPORT = Section("other", "Portable.", "radiology")


@pytest.fixture(scope="module")
def t5(mirror):
    return Tokens.of(AutoTokenizer.from_pretrained(mirror / "google-t5/t5-base"))


def reading(tokens, chart, request="", **settings):
    found = read(Case("1", "1", tuple(chart), Profile()), "course", request, Settings(**settings), tokens)
    return found._replace(passages=list(map(tokens.decode, found.passages)))


@pytest.mark.parametrize("text", ["K < 3.5, ≥ 5 µg", "WBC 12 × 10⁹/L", "1½ tabs", "¿Señor?\nSí", "~2 {x} ☃"])
def test_t5_loses_no_character(t5, text):
    assert t5.decode(t5.encode(text)) == text


@given(st.text(st.characters(categories=["L", "N", "P", "Sm"]), max_size=30))
def test_any_word_comes_back(t5, word):
    assert t5.decode(t5.encode(word)) == unicodedata.normalize("NFC", word)


@pytest.mark.parametrize("name", ["google-t5/t5-base", "FacebookAI/roberta-base", "openai-community/gpt2"])
def test_a_special_token_in_a_chart_is_text(mirror, tmp_path, name):
    Tokens.of(AutoTokenizer.from_pretrained(mirror / name)).save(tmp_path / "tokens")
    tokens = Tokens.load(tmp_path / "tokens")
    assert not set(tokens.encode("a </s> <pad> <|endoftext|> b")) & set(tokens.special())


def test_sections_are_joined_as_paragraphs_or_read_apart(t5):
    chart, wanted = [REPORT, ALLERGIES, HISTORY], ("present_illness", "radiology")
    assert reading(t5, chart, sections=wanted).passages == ["Has cough.\nPortable.</s>"]
    fused = reading(t5, chart, sections=wanted, join="fusion")
    assert fused.passages == ["Has cough.</s>", "Portable.</s>"]
    assert fused.cut == (Cut("allergies", 0, 1),)


def test_radiology_in_a_new_chart_is_its_last_imaging_section(t5):
    assert reading(t5, [OLD_FILM, FILM, HISTORY], sections=("radiology",)).passages == ["Opacity.</s>"]


def test_a_decoders_input_ends_with_three_line_breaks(mirror):
    gpt2 = Tokens.of(AutoTokenizer.from_pretrained(mirror / "openai-community/gpt2"))
    (passage,) = read(Case("1", "1", (HISTORY,), Profile()), "course", "", Settings("decoder"), gpt2).passages
    assert gpt2.tokenizer.decode(passage) == "Has cough.\n\n\n"


@given(st.integers(1, 200), st.integers(16, 60))
def test_a_long_section_is_read_whole_in_parts_that_end_with_a_sentence(t5, sentences, length):
    long = replace(HISTORY, text=" ".join(["Has swollen legs."] * sentences))
    found = reading(t5, [long], join="fusion", source_length=4096, passage_length=length)
    parts = [passage.removesuffix("</s>") for passage in found.passages]
    assert " ".join(parts) == long.text and not found.cut
    assert all(part.endswith(".") and len(t5.encode(part)) < length for part in parts)


@pytest.mark.parametrize("join", ["text", "fusion"])
def test_what_does_not_fit_goes_by_priority_and_is_reported(t5, join):
    found = reading(t5, [replace(ALLERGIES, text="None " * 100), HISTORY], join=join, source_length=16)
    assert "Has cough." in found.passages[-1]
    assert [cut.section for cut in found.cut] == ["allergies"] and found.cut[0].kept < 16


def test_each_passage_has_the_controls_and_its_place(t5):
    found = reading(t5, [ALLERGIES, HISTORY], "course, English, length 20", join="fusion", prefix="summarize:")
    assert found.passages[1] == "summarize: course, English, length 20, part 2 of 2: Has cough.</s>"


def test_a_prefix_that_leaves_no_room(t5):
    with pytest.raises(InputError, match="no room"):
        reading(t5, [HISTORY], prefix="cough " * 20, source_length=16)


def test_language_of_a_target():
    assert language_of("Tome su medicina con la comida y llame si tiene fiebre.") == "es"
    assert language_of("Call Dr. de la Cruz if you have a fever.") == language_of("Rest.") == "en"


def test_the_usual_length_follows_the_charts_length_within_what_was_seen():
    usual = UsualLength.fit([1000, 4000, 16000], [50, 100, 200])
    assert [usual.of(chart) for chart in (10, 4000, 10**6)] == [50, 100, 200]
    assert UsualLength.fit([500], [40]).of(9000) == 40
