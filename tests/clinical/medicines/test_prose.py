"""What a single sentence orders for after the stay, and what it only speaks of."""

import pytest

from tests.clinical.medicines.cases import printed, reconciled

COURSE, INSTRUCTIONS = "HOSPITAL COURSE:\n", "DISCHARGE INSTRUCTIONS:\n"


@pytest.mark.parametrize(
    "text",
    [
        *(
            COURSE + sentence
            for sentence in [
                "He was continued on Lovenox 40 mg daily throughout.",
                "She was discharged on 03/02 with her pain controlled on Percocet.",
                "He was discharged home with a normal potassium and magnesium.",
                "The patient was previously discharged on Coumadin, but never filled it.",
                "Her doctor prescribed Augmentin.  She was then admitted.",
                "He will not be sent home on Coumadin because of falls.",
                "Oncology will start carboplatin and Taxol as an outpatient.",
                "He will receive one more dose of Rocephin before discharge.",
                "She was given a prescription for Chantix, which she declined.",
                "She was not given a prescription for Percocet.",
                "No prescription for Vicodin was given.",
                "He was started on lisinopril 10 mg daily.  This was later discontinued.",
                "He was started on Protonix 40 mg daily for GI prophylaxis.",
                "He was started on thiamine 100 mg daily while he was here.",
                "Her Lasix was increased to 80 mg b.i.d. for two days.",
                "Use of acetazolamide and enalapril was discontinued.",
                "Her medication included Lexapro 10 mg daily; omeprazole 40 mg daily.",
                "Mother is on Zoloft 50 mg daily.",
                "The Celebrex he had been using for his knees is discontinued.",
            ]
        ),
        *(
            INSTRUCTIONS + sentence
            for sentence in [
                "Check potassium and magnesium weekly.",
                "Call if pain is not relieved by Vicodin.",
                "He may need Lasix if swelling returns.",
                "Dr. Ames will decide about restarting Coumadin.",
                "There is no reason for him to continue the Zantac.",
                "Her methotrexate, which Dr. Ames gives her for psoriasis, is held until the wound has healed.",
            ]
        ),
    ],
)
def test_nothing_is_to_be_taken(text):
    assert [medicine.name for medicine in reconciled(text).medicines if medicine.taken] == []


@pytest.mark.parametrize(
    "text",
    [
        INSTRUCTIONS + "Do not take Tylenol with the Percocet.",
        INSTRUCTIONS + "She knows not to take the Cipro with milk or antacids.",
        INSTRUCTIONS + "Stop Lovenox when the INR is above 2.",
        INSTRUCTIONS + "Do not take more than 4 g of Tylenol a day.",
        INSTRUCTIONS + "Take prednisone 20 mg daily for 3 days and then discontinue.",
        COURSE + "The Dilantin will be tapered off over two weeks.",
        COURSE + "Clonazepam was added apart from her sertraline.",
        COURSE + "Anticoagulants were discontinued and low dose of aspirin was prescribed.",
    ],
)
def test_nothing_is_to_be_stopped(text):
    found = reconciled(text)
    assert [medicine.name for medicine in found.medicines if not medicine.taken] == []
    assert [medicine.name for medicine in found.avoid if medicine.name != "anticoagulant"] == []


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (
            COURSE + "He was switched to Ceftin 500 mg b.i.d.  He will go home on this for one week.",
            "Cefuroxime (Ceftin): Take 500 mg 2 times a day for 1 week.",
        ),
        (
            COURSE + "His Lantus dose at discharge was 30 units nightly.",
            "Insulin glargine (Lantus): Inject 30 units every night.",
        ),
        (
            COURSE + "Labetalol was begun at 100 mg b.i.d. and had to be increased to 200 mg b.i.d.\n"
            "DISCHARGE MEDICATIONS:\nLabetalol at the above dose.",
            "Labetalol: Take 200 mg 2 times a day.",
        ),
        (
            INSTRUCTIONS + "If chest pain occurs, take nitroglycerin 0.4 mg SL every 5 minutes.",
            "Nitroglycerin: Put 0.4 mg under the tongue every 5 minutes as needed if chest pain occurs.",
        ),
        (
            INSTRUCTIONS + "Continue home medications except Coumadin, which is to be restarted on Monday.",
            "Pause: warfarin (Coumadin). Do not take it for now. Start it again on Monday.",
        ),
        (
            INSTRUCTIONS + "Hold losartan - PCP will advise on restart after labs.",
            "Pause: losartan. Do not take it for now. Your care team may start it again after blood tests.",
        ),
    ],
)
def test_line(text, line):
    assert printed(text)[0] == line
