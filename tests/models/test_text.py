import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit.draft import GatedWord
from dischargekit.models.family import Output
from dischargekit.models.prose import mended, rules, statements_of
from dischargekit.models.re3writer.vocabulary import Vocabulary, spell, tokenise
from dischargekit.writers.fitting import Cut, Section, fit_sections

CUES = [rules().courtesy, rules().direction, rules().medicine_list, *rules().parts]


@pytest.mark.parametrize(
    "text",
    [
        "Take 1 1/2 tablets (2.5 mg) at 8:30 p.m. with food.",
        "BP was 120/80, and you had 1,000 mL.\n- Use .5 mg for 5-10 days; don't stop.",
        "See Dr. Lee if it is over 101.5°F or 10%, or -2.",
    ],
)
def test_text_comes_back_from_its_tokens(text):
    assert "".join(spell(tokenise(text))) == text


@given(st.lists(st.from_regex(r"[0-9]{1,3}([.,/:-][0-9]{1,3})?|mg|\(|\)", fullmatch=True)))
def test_no_number_is_altered(words):
    assert re.findall(r"\d\S*\d|\d", "".join(spell(tokenise(" ".join(words)))).replace(")", " ")) == [
        word for word in words if word[0].isdigit()
    ]


def test_wraps_are_joined_and_both_kinds_of_deidentification_are_one_token():
    tokens = tokenise("Dear [**Name 12**],\r\n\r\nYou\nrest ____.")
    assert tokens == ["Dear", "___", ",", "\n", "You", "rest", "___", "."]


def test_vocabulary_restores_case_and_keeps_a_name_for_its_own_patient():
    stays = [(str(n), "REST AND CT", "Rest. You had a CT, so rest.") for n in range(3)]
    vocabulary = Vocabulary.of([*stays, ("9", "Okafor Okafor Okafor rare", "")], min_count=3, min_patients=2)
    numbers = vocabulary.encode(tokenise("rest. rest ct okafor rare"))
    assert "".join(spell(vocabulary.decode(numbers))) == "Rest. Rest CT <unk> <unk>"
    assert vocabulary.decode(numbers, record=numbers)[4] == "Okafor"


def test_sections_fit_by_priority_and_each_cut_is_reported():
    kinds = ["other", "present_illness", "discharge_medicines", "diagnoses"]
    sections = [Section(kind, "", "summary") for kind in kinds]
    kept, cut = fit_sections(sections, [5, 100, 40, 10], 80, "instructions")
    assert (kept, cut) == ([5, 25, 40, 10], (Cut("present_illness", 25, 100),))
    assert fit_sections(sections, [5, 100, 40, 10], 80, "course")[0] == [5, 75, 0, 0]


def test_the_latest_note_is_read_first():
    sections = [Section("other", "", "day 1"), Section("exam", "", "day 1"), Section("exam", "", "day 2")]
    assert fit_sections(sections, [0, 10, 10], 12, "course")[0] == [0, 2, 10]


@pytest.mark.parametrize("cue", CUES, ids=lambda cue: next(iter(cue.examples)))
def test_cue_agrees_with_its_examples(cue):
    assert {sentence: cue.fires(sentence) for sentence in cue.examples} == cue.examples
    assert set(cue.examples.values()) == {True, False}


def test_mends_agree_with_their_examples():
    examples = {before: after for mend in rules().mends for before, after in mend.examples.items()}
    assert {before: mended(before, "") for before in examples} == examples


def sheet(text, chart="", document="instructions", **fields):
    statements, findings = statements_of(Output(text, **fields), document, chart)
    return [(line.part, line.wording.by_language["en"]) for line in statements], findings


def test_prose_is_sorted_and_cleaned():
    lines, findings = sheet(
        "Dear Mr. ___,\nYou were admitted to [**Hospital1 18**] with a cough. Call your doctor if you have:\n"
        "- No urine\nWe changed these medicines:\n1. Start furosemide 40 mg daily.\n"
        "Avoid <unk> for a week. We gave you fluids. Walk daily. Go slowly. Walk daily."
    )
    assert lines == [
        ("why", "You were admitted to the hospital with a cough."),
        ("done", "We gave you fluids."),
        ("home", "Walk daily."),
        ("home", "Go slowly."),
        ("help", "Call your doctor if you have:"),
        ("help", "No urine"),
    ]
    assert '"Avoid … for a week."' in findings[0].message and "medicine directions (1)" in findings[1].message


def test_another_patients_details_reach_neither_the_sheet_nor_a_finding():
    lines, findings = sheet("See Dr. Okafor soon. See Dr. Lee soon. Ring 617-555-0142 on 3/4/2019.", chart="Dr. LEE")
    assert [text for _, text in lines] == ["See your doctor soon.", "See Dr. Lee soon."]
    assert findings[0].message.endswith('"Ring … on …."')


def test_a_course_keeps_its_order_and_loses_only_an_unfinished_sentence():
    lines, findings = sheet("Start furosemide 40 mg. He was", document="course", finished=False)
    assert lines == [("summary", "Start furosemide 40 mg.")]
    assert [finding.kind for finding in findings] == ["model_text_unfinished"]


def test_gates_stay_with_their_words():
    text = "Dear ___,\nSee Dr. ___ soon. See us."
    gates = tuple(GatedWord(word, number / 10, 0.5) for number, word in enumerate(text.split()))
    statements, _ = statements_of(Output(text, gates=gates), "instructions", "")
    found = [(gate.word, gate.experience) for statement in statements for gate in statement.gates]
    assert found == [("See", 0.2), ("your", 0), ("doctor", 0), ("soon.", 0.5), ("See", 0.6), ("us.", 0.7)]
