"""One discharge list, laid out in the ways that wards and their systems lay lists out, gives the same orders."""

import random

import pytest

from tests.clinical.medicines.cases import reconciled

GROUPS = {
    "new": ["New", "Start", "New medications", "Start taking these medicines", "Newly prescribed", "Added"],
    "continue": ["Continue", "Unchanged", "Cont", "Medications to continue", "Keep taking", "No change", "Resume"],
    "changed": ["Changed", "Dose changes", "Changed medications", "Modified", "Take these differently"],
    "paused": ["Hold", "On hold", "Withheld", "Paused medications", "Temporarily stop", "Held at discharge"],
    "stop": ["Stop", "Discontinued", "Ceased", "Medicines not to take", "Stopped medications", "Do not take", "D/C"],
}
ENTRIES = {
    "new": ["cefdinir 300 mg twice daily for 5 days", "apixaban 5 mg PO BID"],
    "continue": ["sertraline 50 mg daily", "atorvastatin 40 mg tablet, 1 tablet at bedtime"],
    "changed": ["furosemide 40 mg every morning", "metoprolol succinate 50 mg daily"],
    "paused": ["lisinopril 10 mg daily", "metformin"],
    "stop": ["naproxen", "glyburide 5 mg BID"],
}
HEADINGS = ["Discharge medications:", "MEDICATIONS", "Meds", "Rx:", "Medication list", "## Medicines", "TTO", ""]
BEFORE = ["Dx: pneumonia\n", "Allergies: none known\n", "Disposition: home\n", "Procedures: none\n", "Diet: regular\n"]
AFTER = ["", "Diet: low salt", "Follow-up: PCP in 1 week", "Call for fever over 101.", "Signed, A. Doctor MD"]
LABELS = ["{}:", "{}", "*** {} ***", "--- {} ---", "**{}**", "[{}]", "== {} ==", "{} -", "## {}", "**{}:**"]
CASES = [str, str.upper, str.lower, str.capitalize]


def laid_out(chance):
    label, label_case, entry_case = chance.choice(LABELS), chance.choice(CASES), chance.choice(CASES)
    bullet = chance.choice(["", "- ", "• ", "* ", "{}. ", "{}) ", "  ", "    ", "  - "])
    is_inline = label == "{}:" and chance.random() < 0.4
    blocks = []
    for action in chance.sample(sorted(GROUPS), len(GROUPS)):
        head, entries = label.format(label_case(chance.choice(GROUPS[action]))), map(entry_case, ENTRIES[action])
        if is_inline:
            blocks.append(f"{head} {'; '.join(entries)}")
        else:
            blocks.append("\n".join([head, *(bullet.format(at) + entry for at, entry in enumerate(entries, 1))]))
    gap = chance.choice(["\n", "\n\n"])
    opening = "DISCHARGE ORDERS\n" + "".join(chance.sample(BEFORE, 2)) + gap[1:] + chance.choice(HEADINGS)
    return f"{opening}\n{gap.join(blocks)}{gap}{chance.choice(AFTER)}\n"


def wrong_in(text):
    found = {
        medicine.name.split()[0].lower(): medicine.action for medicine in reconciled({"orders.txt": text}).medicines
    }
    wanted = {entry.split()[0]: action for action, entries in ENTRIES.items() for entry in entries}
    return set(found.items()) ^ set(wanted.items())


@pytest.mark.parametrize("seed", range(10))
def test_every_layout_gives_the_same_orders(seed):
    chance = random.Random(seed)
    for text in (laid_out(chance) for _ in range(40)):
        assert not wrong_in(text), text
