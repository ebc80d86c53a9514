import pytest

from dischargekit.knowledge import Experience
from dischargekit.knowledge.advice import MOST_ADVICE, MOST_SIGNS
from dischargekit.knowledge.library import Library
from dischargekit.knowledge.topics import topics
from dischargekit.record import Code, Entry
from dischargekit.wording.phrasebook import say


def consult(facts):
    return Library.starter().consult(facts)


def topics_in(experience):
    return {item.entry.partition("/")[0] for item in (*experience.advice, *experience.signs)}


def test_advice_carries_its_entry_its_trigger_and_both_languages(chart):
    experience = consult(chart("Acute on chronic heart failure"))
    first = experience.advice[0]
    assert (first.entry, first.part, first.subject) == ("heart-failure/1", "home", "weighing")
    assert "heart failure" in first.trigger.quote
    assert say(first.wording).startswith("Weigh yourself")
    assert say(first.wording, "es").startswith("Pésese")
    urgent = {sign.symptom: sign.emergency for sign in experience.signs}
    assert (urgent["weight-gain"], urgent["chest-pain"]) == (False, True)


@pytest.mark.parametrize(
    "other",
    [
        "HOSPITAL COURSE:\nPulmonary embolism was ruled out.",
        "HOSPITAL COURSE:\nPossible pulmonary embolism.",
        "FAMILY HISTORY:\nHer mother had a pulmonary embolism.",
        "PAST MEDICAL HISTORY:\nPulmonary embolism in 1998. Appendectomy. Depression. GERD. Type 2 diabetes.",
        "2. Hypertension\n3. Depression\n4. GERD\n5. History of stroke",
    ],
)
def test_what_is_not_this_stays_problem_adds_nothing(chart, other):
    assert topics_in(consult(chart("1. Cellulitis", other))) == {"skin-infection"}


@pytest.mark.parametrize(
    "reason",
    [
        "PAST MEDICAL HISTORY:\nCongestive heart failure",
        "PAST MEDICAL HISTORY:\nOn hemodialysis",
        "DIET:\n1.5 L fluid restriction",
        "DIET:\nNothing by mouth",
    ],
)
def test_a_reason_to_limit_fluids_blocks_drinking(chart, advised, reason):
    assert "Drink fluids" in advised(chart("Urinary tract infection"))
    assert "Drink" not in advised(chart("Urinary tract infection", reason))


@pytest.mark.parametrize(
    ("order", "dropped"),
    [
        ("ACTIVITY:\nNo lifting over 10 pounds for 4 weeks.", "lift"),
        ("ACTIVITY:\nNon-weight-bearing on the left leg.", "walk"),
        ("WOUND CARE:\nMay shower after 48 hours.", "soak"),
    ],
)
def test_the_chart_wins_on_its_own_subjects(chart, advised, order, dropped):
    stay = ("Acute appendicitis", "PROCEDURES:\nLaparoscopic appendectomy")
    assert dropped in advised(chart(*stay))
    assert dropped not in advised(chart(*stay, order))


def test_a_new_high_risk_medicine_counts_and_a_stopped_or_local_one_does_not(chart):
    def topics(medicines):
        lists = ("HOME MEDICATIONS:\n1. Lisinopril 10 mg daily", f"DISCHARGE MEDICATIONS:\n{medicines}")
        return topics_in(consult(chart("Gout flare", *lists)))

    assert topics("1. Lisinopril 10 mg daily\n2. Apixaban 5 mg BID") == {"gout", "anticoagulant"}
    assert topics("1. Lisinopril 10 mg daily\n2. STOP apixaban") == {"gout"}
    assert topics("1. Ciprofloxacin 0.3% 1 drop left eye QID") == {"gout"}


def test_nobody_is_told_to_keep_on_with_a_class_of_which_one_was_stopped(chart, advised):
    lists = "HOME MEDICATIONS:\n1. Warfarin 5 mg daily\n\nDISCHARGE MEDICATIONS:\n1. Clopidogrel 75 mg daily"
    assert "Do not stop" in advised(chart("Gout flare", lists))
    assert "Do not stop" not in advised(chart("Gout flare", f"{lists}\n2. STOP warfarin"))


def test_a_device_counts_only_if_it_goes_home(chart, advised):
    assert "urine bag" not in advised(chart("Gout flare", "HOSPITAL COURSE:\nA Foley catheter was placed."))
    home = chart("Gout flare", "DISCHARGE INSTRUCTIONS:\nKeep the Foley catheter in place.")
    assert "urine-catheter" in topics_in(consult(home))


def test_hospice_gets_no_prevention_and_no_emergency(chart):
    experience = consult(chart("End-stage heart failure", outcome="hospice"))
    assert topics_in(experience) == {"hospice"}
    assert not any(sign.emergency for sign in experience.signs)


def test_a_death_gets_nothing(chart):
    assert consult(chart("Septic shock", outcome="died")) == Experience()


def test_a_child_gets_a_parents_advice(chart, advised):
    assert "drive" in advised(chart("Seizure"))
    text = advised(chart("Seizure", "DISCHARGE MEDICATIONS:\n1. Clonazepam 0.25 mg BID", age=9))
    assert "your child" in text
    assert "drive" not in text
    assert "alcohol" not in text


def test_a_baby_gets_only_what_is_written_for_babies(chart, advised):
    baby = chart("Dehydration", age=0.2)
    assert topics_in(consult(baby)) == {"baby", "baby-vomiting"}
    assert "fluids" not in advised(baby)


def test_a_mother_gets_nothing_that_is_written_for_her_newborn(chart):
    mother = chart("Term pregnancy, healthy newborn infant", "PROCEDURES:\nCesarean section", age=30)
    assert topics_in(consult(mother)) == {"after-birth", "cesarean"}


def test_billing_codes_trigger_advice_unless_refuted(chart):
    def coded(status):
        entry = Entry("diagnoses", "Problem", "bundle.json", "Condition/1", status, (Code("icd10", "I50.9"),))
        return consult(chart("Unlisted disorder", entries=(entry,)))

    assert coded("active").advice[0].trigger.path == "Condition/1"
    assert topics_in(coded("active")) == {"heart-failure"}
    assert coded("refuted") == Experience()


def test_a_complex_stay_is_capped_and_repeats_nothing(chart):
    medicines = (
        "DISCHARGE MEDICATIONS:\n1. Warfarin 5 mg daily\n2. Oxycodone 5 mg q6h\n3. Insulin glargine 10 units daily"
    )
    experience = consult(chart("1. NSTEMI\n2. Pneumonia\n3. Acute heart failure\n4. GI bleed\n5. AKI", medicines))
    assert len({say(advice.wording) for advice in experience.advice}) == MOST_ADVICE
    signs = [sign.symptom for sign in experience.signs]
    vital = {symptom for topic in topics().values() for symptom in topic.vital}
    assert len(set(signs)) == len(signs)
    assert len(set(signs) - vital) <= MOST_SIGNS
    assert {"chest-pain", "uncontrolled-bleeding", "hematemesis", "slow-breathing"} <= set(signs)
    assert "heart-attack" in topics_in(experience)


def test_the_graph_lifts_a_finding_that_goes_with_the_main_one(chart):
    def topics(main):
        return topics_in(consult(chart(main, "SECONDARY DIAGNOSES:\nAcute kidney injury")))

    assert "kidney-injury" in topics("Dehydration")
    assert "kidney-injury" not in topics("Migraine")


def test_no_sign_is_listed_both_as_an_emergency_and_as_a_reason_to_call(chart):
    signs = {sign.symptom: sign.emergency for sign in consult(chart("1. Pneumonia\n2. Febrile neutropenia")).signs}
    assert signs["fever-or-chills"]
    assert "fever" not in signs


def test_an_order_in_shorthand_covers_its_subject(chart, advised):
    assert "Weigh" not in advised(chart("Heart failure", "DISCHARGE INSTRUCTIONS:\ndaily wts qAM"))


def test_a_standing_condition_counts_where_it_is_the_cause(chart, advised):
    assert "alcohol" in advised(chart("1. Hepatic encephalopathy\n2. Ascites due to cirrhosis"))


def test_an_outpatient_therapy_report_gets_no_advice_for_its_old_diagnosis(chart):
    visits = "HISTORY:\nShe was referred to the Outpatient Rehabilitation Department for speech therapy."
    assert consult(chart("Aphasia due to stroke", visits)) == Experience()
    assert "stroke" in topics_in(consult(chart("Aphasia due to stroke", f"{visits} She was admitted on Monday.")))


def test_the_site_of_a_drain_that_is_out_is_no_drain(chart):
    care = "DISCHARGE INSTRUCTIONS:\nContinue drain site care."
    assert "drain" in topics_in(consult(chart("Gout flare", care)))
    assert "drain" not in topics_in(
        consult(chart("Gout flare", "HOSPITAL COURSE:\nHe had his drains removed today.", care))
    )


def test_nobody_is_warned_of_a_sign_that_they_cannot_have(chart):
    def signs(*sections):
        return {sign.symptom for sign in consult(chart("Pyelonephritis", *sections)).signs}

    assert signs() - signs("PAST SURGICAL HISTORY:\nIleal conduit.") == {"dysuria"}


def test_a_referral_settles_its_subject(chart, advised):
    assert "cardiac rehab" in advised(chart("NSTEMI"))
    assert "cardiac rehab" not in advised(chart("NSTEMI", "FOLLOW-UP:\nCardiac rehab in 2 weeks."))


def test_a_passing_high_potassium_sets_no_standing_rule(chart, advised):
    assert "salt substitutes" not in advised(chart("Hyperkalemia"))
    assert "salt substitutes" in advised(chart("Hyperkalemia", "PAST MEDICAL HISTORY:\nChronic kidney disease"))
