import pytest

from dischargekit.knowledge.library import Library
from dischargekit.knowledge.sentences import refusal, sentences_of

HEART_FAILURE, GOUT, URINE_INFECTION = "4280", "2749", "5990"
SCALE = "Weigh yourself on the same scale before breakfast."


@pytest.fixture
def site(past):
    return lambda *stays: Library.build([*past(GOUT, "Rest the sore joint."), *(s for group in stays for s in group)])


def test_a_sites_sentence_takes_the_place_of_starter_advice(chart, past, site, advised):
    library = site(past(HEART_FAILURE, f"You were treated for heart failure. {SCALE}"))
    facts = chart("CHF exacerbation")
    first = library.consult(facts).advice[0]
    assert first.entry.startswith("site/")
    assert "CHF" in first.trigger.quote
    assert [line for line in advised(facts, library).splitlines() if "Weigh" in line] == [SCALE]
    assert "treated" not in advised(facts, library)
    assert SCALE not in advised(chart("Pneumonia"), library)
    assert library.consult(facts, "es").advice == Library.starter().consult(facts).advice


@pytest.mark.parametrize(("count", "patient", "learnt"), [(5, None, True), (4, None, False), (9, "one", False)])
def test_it_takes_five_different_patients(past, site, count, patient, learnt):
    library = site(past(HEART_FAILURE, SCALE, count, patient))
    assert (SCALE in [sentence.text for sentence in library.sentences]) == learnt


@pytest.mark.parametrize("count", [1, 8])
def test_a_planted_name_phone_and_dose_reach_no_other_sheet(chart, past, site, advised, count):
    planted = "Call Zebulon Quaife if you have leg swelling. Call 555-0142 for a scale. Take furosemide 37 mg daily."
    library = site(past(HEART_FAILURE, f"{SCALE} {planted}", count), past(HEART_FAILURE, SCALE))
    text = advised(chart("Heart failure", "DISCHARGE MEDICATIONS:\n1. Furosemide 20 mg daily"), library)
    assert SCALE in text
    assert not any(detail in text for detail in ("Quaife", "0142", "37", "furosemide"))


def test_the_trigger_is_the_code_that_explains_the_sentence(past, site):
    both = past(f"{HEART_FAILURE} 4019", SCALE, 8)
    library = site(both, past(HEART_FAILURE, SCALE, 2), past("4019", "Rest.", 8))
    [sentence] = [sentence for sentence in library.sentences if sentence.text == SCALE]
    assert [cause.codes for cause in sentence.causes] == [("heart-failure",)]


def test_a_sentence_that_goes_with_no_code_is_not_learnt(past):
    stays = [*past(HEART_FAILURE, SCALE), *past(GOUT, SCALE), *past(HEART_FAILURE, "", 3), *past(GOUT, "", 3)]
    assert Library.build(stays).sentences == []


def test_a_sites_sentence_passes_the_same_blockers(chart, past, site, advised):
    library = site(past(URINE_INFECTION, "Drink plenty of water."))
    assert "plenty" in advised(chart("UTI"), library)
    assert "plenty" not in advised(chart("UTI", "PAST MEDICAL HISTORY:\nHeart failure"), library)
    assert "plenty" not in advised(chart("UTI", "DIET:\nSip clear liquids"), library)
    assert "plenty" not in advised(chart("UTI", age=6), library)
    assert "plenty" not in advised(chart("UTI", outcome="hospice"), library)


def test_a_sentence_that_names_a_medicine_needs_it_on_the_list(chart, past, site, advised):
    library = site(past(URINE_INFECTION, "Avoid the sun while you are taking ciprofloxacin."))
    assert "sun" in advised(chart("UTI", "DISCHARGE MEDICATIONS:\n1. Cipro 500 mg BID"), library)
    assert "sun" not in advised(chart("UTI", "DISCHARGE MEDICATIONS:\n1. Cephalexin 500 mg QID"), library)


def test_a_sites_warning_is_not_repeated_as_a_sign_nor_after_the_charts(chart, past, site):
    library = site(past(URINE_INFECTION, "Call the clinic if you have a fever."))
    experience = library.consult(chart("UTI"))
    assert [(advice.part, advice.kind) for advice in experience.advice if "site/" in advice.entry] == [
        ("help", "warning")
    ]
    assert "fever" not in [sign.symptom for sign in experience.signs]
    own = library.consult(chart("UTI", "DISCHARGE INSTRUCTIONS:\nReturn if fever over 101."))
    assert not any("site/" in advice.entry for advice in own.advice)


def test_a_sites_warning_may_not_play_down_an_emergency(chart, past, site):
    experience = site(past(HEART_FAILURE, "Call the clinic if you have chest pain.")).consult(chart("Heart failure"))
    assert experience.advice == Library.starter().consult(chart("Heart failure")).advice
    assert any(sign.symptom == "chest-pain" and sign.emergency for sign in experience.signs)


def test_an_illness_is_the_trigger_where_the_site_coded_only_one_kind_of_it(chart, past, site, advised):
    assert SCALE in advised(chart("Heart failure"), site(past("42823", SCALE)))


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Avoid salty foods.", ""),
        ("Do NOT smoke.", ""),
        ("Go to the Emergency Room if you faint.", ""),
        ("Tell Maria about any swelling.", "name"),
        ("Go to Lakeside Clinic for help.", "name"),
        ("Avoid ibuprofen.", "dosing"),
        ("Evite la sal.", "not-advice"),
        ("We removed fluid from your lungs.", "not-advice"),
    ],
)
def test_refusals(sentence, reason):
    assert refusal(sentence) == reason


def test_items_under_a_lead_in_do_not_stand_by_themselves():
    text = (
        "Do not:\n- Lift heavy things\n- Swim\n\nActivity:\n- Walk each day\n1. Rest when you\n   are tired. Eat well."
    )
    assert list(sentences_of(text)) == ["Walk each day", "Rest when you are tired.", "Eat well."]
