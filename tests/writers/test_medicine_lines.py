"""The line that an order becomes on the sheet, in English and in Spanish, and its row of the grid."""

import re

import pytest
from hypothesis import given

from dischargekit.wording.phrasebook import Untranslatable, phrases, say
from dischargekit.writers.grounded.medicines import write_medicines
from tests.clinical.medicines.cases import load_cases, printed, reconciled
from tests.clinical.medicines.test_parser import WORD_SOUP

LIST = "DISCHARGE MEDICATIONS:\n"
SHORTHAND = re.compile(r"\b(?:p\.?o|[btq]\.?i\.?d|p\.?r\.?n|q\.?h\.?s|q\.?o?d|q\.? ?\d+h?|iu|f/u|w/)(?![a-z])", re.I)
LINES = {
    "prednisone 40 mg daily x3d, then 20 mg x3d, then 10 mg x3d, then stop": (
        "Prednisone: Take 40 mg once a day for 3 days. Then take 20 mg once a day for 3 days. "
        "Then take 10 mg once a day for 3 days. Then stop."
    ),
    "fentanyl patch 25 mcg/hr q.3.d.": (
        "Fentanyl patch: Put on a patch every 3 days. The strength is 25 mcg per hour."
    ),
    "oxycodone 5 mg 1-2 tabs q4-6h prn pain, max 8/day": (
        "Oxycodone: Take 1 to 2 tablets (5 mg each) every 4 to 6 hours as needed for pain. "
        "Do not take more than 8 tablets in 1 day."
    ),
    "2. 81 mg aspirin daily": "Aspirin: Take 81 mg once a day.",
    "metoprolol 25 mg 1 1/2 tabs b.i.d.": "Metoprolol: Take 1 and a half tablets (25 mg each) 2 times a day.",
    "warfarin 5 mg M/W/F, 2.5 mg other days": (
        "Warfarin: Take 5 mg on Monday, Wednesday and Friday. Take 2.5 mg on all other days."
    ),
    "methotrexate 15 mg qSunday": "Methotrexate: Take 15 mg once a week on Sunday.",
    "Novolin 70/30, 15 units b.i.d.": "Insulin 70/30 (Novolin 70/30): Inject 15 units 2 times a day.",
    "Resume warfarin tonight at 4 mg daily": "Warfarin: Take 4 mg once a day. The first dose is tonight.",
    "lisinopril 10 mg daily in place of the 20 mg she had been taking": (
        "Changed: lisinopril. Take 10 mg once a day. Before, you took 20 mg."
    ),
    "Lisinopril 10 mg, excuse me, make that 20 mg daily": "Lisinopril: Take 20 mg once a day.",
    "Hold psyllium until I see him": "Pause: psyllium. Do not take it until the follow-up visit.",
    "heparin 5,000 units SC TID": "Heparin: Inject 5,000 units under the skin 3 times a day.",
    "digoxin .125 mg": "Digoxin: Take 0.125 mg. Ask your care team when to take it.",
    "amoxicillin 400 mg/5 mL, 7.5 mL BID x 10 days": (
        "Amoxicillin: Take 7.5 mL 2 times a day for 10 days. The strength is 400 mg per 5 mL."
    ),
    "HELD- lisinopril 10 mg PO DAILY  Do not restart until seen by PCP": (
        "Pause: lisinopril. Do not take it until you see your primary care doctor."
    ),
    "3. ___ 20 mg PO DAILY": (
        "A medicine whose name is missing (ask your care team which one): Take 20 mg by mouth once a day."
    ),
    "1. Apixaban 5 mg PO BID \nRX *apixaban [Eliquis] 5 mg 1 tablet(s) by mouth twice a \nday Disp #*30 Refills:*0": (
        "Apixaban (Eliquis): Take 5 mg (1 tablet) by mouth 2 times a day."
    ),
    "omeprazole 40 mg every morning before breakfast": "Omeprazole: Take 40 mg once a day before breakfast.",
    "insulin glargine 10U qhs": "Insulin glargine: Inject 10 units at bedtime.",
    "levothyroxine 50.0 mcg QOD": "Levothyroxine: Take 50 mcg every other day.",
    "HCTZ/triamterene 25/37.5 mg 1 tab daily": (
        "Hydrochlorothiazide-triamterene: Take 1 tablet (25/37.5 mg) once a day."
    ),
    "Tylenol 650 mg PO or PR q6h prn fever": (
        "Acetaminophen (Tylenol): Take 650 mg by mouth or in the rectum every 6 hours as needed for fever."
    ),
    "glyburide 5 mg two q.a.m. and one q.p.m.": (
        "Glyburide: Take 2 pills (5 mg each) every morning. Also take 1 pill (5 mg) every evening."
    ),
    "warfarin 5 mg daily on Friday": "Warfarin: Take 5 mg once a day. The first dose is on Friday.",
    "clonidine patch TTS-2 weekly": "Clonidine patch TTS-2: Put on a patch once a week.",
    "clindamycin 300 mg TID ORAL TAKE 300 MILLIGRAMS THREE TIMES A DAY": (
        "Clindamycin: Take 300 mg by mouth 3 times a day."
    ),
    "HOLD lisinopril until BMP reviewed by HF clinic": (
        "Pause: lisinopril. Do not take it until you have had a blood test of salts and kidney function, "
        "and the heart failure clinic has seen the result."
    ),
    "HOLD lisinopril until your PCP checks your blood pressure and labs": (
        "Pause: lisinopril. Do not take it until your primary care doctor checks your blood pressure and blood tests."
    ),
    "1. Nicotine Patch 21 mg/day TD DAILY\nRX *nicotine 21 mg/24 hour apply 1 patch once a day Disp #*28 Refills:*0": (
        "Nicotine patch: Put on 1 patch once a day. The strength is 21 mg per day."
    ),
    "HOLD lisinopril until BMP reviewed by PCP": (
        "Pause: lisinopril. Do not take it until you have had a blood test of salts and kidney function, "
        "and the primary care doctor has seen the result."
    ),
}


@pytest.mark.parametrize("order", LINES)
def test_line(order):
    assert printed(LIST + order) == [LINES[order]]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("gabapentin 900 mg daily in 3 divided doses", "900 mg daily in 3 divided doses"),
        ("warfarin 5 mg alternating with 2.5 mg QOD #30", "5 mg alternating with 2.5 mg every other day"),
        ("Decrease prednisone by 5 mg every week", "decrease the dose by 5 mg every week"),
    ],
)
def test_directions_that_would_mislead_in_pieces_are_printed_whole_and_flagged(order, words):
    assert printed(LIST + order)[0].endswith(f"Take it as the order says: {words}.")
    assert "unparsed_direction" in {finding.kind for finding in reconciled(LIST + order).findings}


@pytest.mark.parametrize("sentence", ["Do not stop taking Plavix.", "Lasix was held, now resumed."])
@pytest.mark.parametrize("heading", [LIST, "DISCHARGE INSTRUCTIONS:\n", "HOSPITAL COURSE:\n"])
def test_a_stop_that_is_denied_or_over_is_a_take(heading, sentence):
    assert [medicine.action for medicine in reconciled(heading + sentence).medicines] == ["take"]


def test_preoperative_medicines_are_asked_for():
    chart = LIST + "Preoperative meds plus Vicodin."
    assert printed(chart) == [
        "Vicodin (hydrocodone and acetaminophen): Ask your care team how much to take and when.",
        "Also keep taking your other usual home medicines. Ask your care team for the list.",
    ]
    assert {"home_list_missing", "missing_dose"} <= {finding.kind for finding in reconciled(chart).findings}


def test_what_must_stop_comes_first():
    home = "HOME MEDS:\naspirin 81 mg daily\nLasix 40 mg daily\nlisinopril 5 mg daily\nibuprofen prn\n"
    orders = "aspirin 81 mg daily\nCoreg 3.125 mg BID\nfurosemide 80 mg BID\nHOLD: lisinopril\nSTOP: ibuprofen"
    lines = printed(home + LIST + orders)
    assert [line.split(":")[0] for line in lines] == ["Stop", "Pause", "Changed", "New", "Same as before"]
    assert lines[2] == "Changed: furosemide (Lasix). Take 80 mg 2 times a day. Before, you took 40 mg once a day."


def test_a_parent_gives_and_staff_are_named():
    found = reconciled(LIST + "amoxicillin 250 mg TID")
    assert say(write_medicines(found)[1][0].directions, child=True) == "Give 250 mg 3 times a day."
    assert [say(line.wording) for line in write_medicines(found, staff=True)[0]] == [
        "The staff will give you these medicines.",
        "Amoxicillin: You will get 250 mg 3 times a day.",
    ]


@pytest.mark.parametrize(
    ("order", "cells"),
    [
        ("lisinopril 10 mg daily", ["10 mg", "", "", ""]),
        ("metformin 500 mg BID", ["500 mg", "", "500 mg", ""]),
        ("atorvastatin 40 mg qhs", ["", "", "", "40 mg"]),
        ("Lasix 40 mg qAM and 20 mg at noon", ["40 mg", "20 mg", "", ""]),
        ("lispro 6 units with meals", ["6 units", "6 units", "6 units", ""]),
        ("Lasix 40 mg at 8 AM and 2 PM", ["40 mg at 8 AM", "40 mg at 2 PM", "", ""]),
        ("cephalexin 500 mg q6h", None),
        ("methotrexate 15 mg qSunday", None),
        ("digoxin 0.125 mg QOD", None),
        ("warfarin 5 mg M/W/F, 2.5 mg other days", None),
        ("prednisone 40 mg daily x3d, then 20 mg x3d", None),
        ("trazodone 50-100 mg qhs", None),
        ("senna 8.6 mg BID prn", None),
        ("lispro 6 units with meals plus sliding scale", None),
        ("HOLD lisinopril 10 mg daily", None),
    ],
)
def test_only_fixed_daily_doses_are_on_the_grid(order, cells):
    (medicine,) = write_medicines(reconciled(LIST + order))[1]
    assert (medicine.daily and list(map(say, medicine.daily))) == cells


def numbers(text):
    return sorted(re.findall(r"\d+(?:[.,/]\d+)*", text))


@pytest.mark.parametrize("order", LINES)
def test_spanish_has_the_same_numbers(order):
    (spanish,) = printed(LIST + order, "es")
    assert numbers(spanish) == numbers(LINES[order])
    assert not re.search(r"\b(?:take|day|once|times|the)\b", spanish, re.IGNORECASE)


def test_charts_print_no_shorthand_and_their_spanish_keeps_the_numbers():
    lines = [line.wording for case in load_cases().values() for line in write_medicines(reconciled(case.chart))[0]]
    assert [say(line) for line in lines if SHORTHAND.search(say(line))] == []
    translated = 0
    for line in lines:
        try:
            assert numbers(say(line, "es")) == numbers(say(line))
        except Untranslatable:
            continue  # it holds a clinician's own words
        translated += 1
    assert translated > 0.75 * len(lines)


@pytest.mark.parametrize("file", ["dose", "dose_reasons", "medicines"])
def test_both_languages_have_the_same_phrases(file):
    english, spanish = ({key for key in phrases(language) if key.startswith(f"{file}.")} for language in ("en", "es"))
    assert english == spanish


@given(WORD_SOUP)
def test_any_run_of_known_words_can_be_put_into_words(words):
    assert all(line.strip() for line in printed(f"{LIST}1. lisinopril {' '.join(words)}"))


@pytest.mark.parametrize(
    ("stamp", "english", "spanish"),
    [
        ("04/14/2026", "May 12, 2026", "12 de mayo de 2026"),
        ("28/11/2026", "December 5, 2026", "5 de diciembre de 2026"),
    ],
)
@pytest.mark.parametrize(
    "order",
    [
        "enoxaparin 40 mg SC daily, last dose 05/12/2026",
        "HOLD enoxaparin until 05/12/2026",
        "HOLD enoxaparin, resume on 05/12/2026",
        "apixaban 10 mg BID for 7 days, then 5 mg BID starting 05/12/2026",
    ],
)
def test_a_date_names_its_month_in_the_charts_own_order(order, stamp, english, spanish):
    chart = f"Discharge date: {stamp}\n{LIST}{order}"
    assert english in printed(chart)[0]
    assert spanish in printed(chart, "es")[0]


def test_a_date_that_could_be_read_either_way_is_not_put_into_spanish():
    chart = LIST + "enoxaparin 40 mg SC daily, last dose 05/12/2026"
    assert printed(chart)[0].endswith("The last dose is on 05/12/2026.")
    with pytest.raises(Untranslatable):
        printed(chart, "es")


@pytest.mark.parametrize(
    ("order", "spanish", "english"),
    [
        (
            "HOLD methotrexate until the wound has healed",
            "En pausa: methotrexate. No lo use por ahora.",
            "Methotrexate: Do not take it until the wound has healed.",
        ),
        (
            "HOLD senna for 2 days, resume when stools are firm",
            "En pausa: senna. No lo use durante 2 días.",
            "Senna: Your care team may start it again when stools are firm.",
        ),
        (
            "Avoid NSAIDs until the wound has healed",
            "No tome antiinflamatorios",
            "This holds until the wound has healed.",
        ),
    ],
)
def test_a_pause_is_said_in_spanish_and_its_english_condition_stands_apart(order, spanish, english):
    first, second = write_medicines(reconciled(LIST + order))[0]
    assert say(first.wording, "es").startswith(spanish)
    assert say(second.wording) == english


def test_every_stop_and_pause_of_every_chart_is_said_in_spanish():
    for case in load_cases().values():
        lines, medicines = write_medicines(reconciled(case.chart))
        for medicine in (medicine for medicine in medicines if medicine.action in ("stop", "paused")):
            line = next(line for line in lines if (line.medicine, line.evidence) == (medicine.name, medicine.evidence))
            assert say(line.wording, "es").startswith(("Suspenda: ", "En pausa: "))


def test_spanish_names_a_medicine_both_ways():
    lines = printed(f"ALLERGIES: codeine\n{LIST}aspirin 81 mg 2 tabs daily", "es")
    assert lines[0] == "Aspirina (aspirin): Tome 2 tabletas de 81 mg una vez al día."
    assert lines[1].endswith("codeína (codeine).")


def test_the_water_beside_a_feed_is_not_taken_for_its_dose():
    assert printed(LIST + "Jevity at 55 mL an hour with 200 mL of water q.6h.") == [
        "Tube feeding formula (Jevity): Take it as the order says: at 55 mL an hour with 200 mL of water every 6 hours."
    ]
