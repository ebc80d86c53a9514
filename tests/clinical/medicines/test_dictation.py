"""However a dictated sentence strings medicines together, each keeps its own dose, timing and "as needed"."""

import random
import re

import pytest

from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.medicines import write_medicines
from tests.clinical.medicines.cases import reconciled

FIXED = {"Cipro": 500, "Lopressor": 25, "Protonix": 40, "Coumadin": 7.5, "Zoloft": 150, "Lasix": 80, "iron": 325}
AS_NEEDED = {"Ultram": 50, "Phenergan": 12.5, "Motrin": 600, "Ativan": 0.5}
STOPPED = ["Glucophage", "Altace", "Fosamax", "Dyazide"]
DOSES = [
    "{name} {dose} mg",
    "{name} {dose} mg p.o.",
    "{name}, {dose} mg",
    "{dose} mg of {name}",
    "oral {name} {dose} mg",
]
DOSES += ["{name} at {dose} mg", "{name} {dose} milligrams by mouth", "{name} {dose}-mg tablets, one"]
TIMINGS = {
    "once a day": ["daily", "q.d.", "q. day", "once daily", "a day", "every day"],
    "2 times a day": ["b.i.d.", "twice a day", "twice daily", "two times a day"],
    "every 6 hours": ["q.6h.", "q. 6 hours", "every six hours", "q.6 h."],
    "at bedtime": ["h.s.", "q.h.s.", "at bedtime"],
}
NEEDED = [" p.r.n.", " as needed", " p.r.n. pain", " as needed for nausea", " if needed", ", p.r.n.", " only as needed"]
REMARKS = ["", "", "", " for ten days", " x7 days", " with food", " for his symptoms", " until seen in the office"]
REMARKS += [" to complete a 14-day course", ", which is a new medication", " (home dose)", ", #30 with no refills"]
NEEDED += [" p.r.n. for breakthrough pain", " p.r.n. anxiety or insomnia", " on an as-needed basis", " PRN, #20"]
OPENINGS = [
    "BRIEF SUMMARY:  He was admitted with pneumonia and treated with Rocephin.  He will be discharged today on {}",
    "HOSPITAL COURSE:  He improved on Zosyn and was transferred to the nursing home on {}",
    "HOSPITAL COURSE:  He improved.  His discharge medications will include {}",
    "HOSPITAL COURSE:  He improved.  He was instructed to take {}",
    "HOSPITAL COURSE:  He improved.  At discharge he was taking {}",
    "DISCHARGE PLAN:  Home with family.  Prescriptions were written for {}",
    "CONDITION ON DISCHARGE:  Stable.  He should continue his {}",
    "RECOMMENDATIONS:  {}",
    "MEDICATIONS ON TRANSFER:  {}",
    "DISCHARGE MEDICATIONS:  {}",
    "DISCHARGE MEDICATIONS:  He will go home on {}",
    "MEDICATIONS AT DISCHARGE:  Include {}",
    "HOSPITAL COURSE:  He improved.  He was discharged home in good condition on {}",
    "HOSPITAL COURSE:  He improved.  He was given prescriptions for {}",
    "HOSPITAL COURSE:  He did well on IV Zosyn.  Medications at the time of discharge were {}",
    "DISPOSITION:  The patient is discharged to home.  He is to take {}",
    "DISCHARGE INSTRUCTIONS:  Regular diet, no lifting, and continue {}",
    "PLAN:  I am sending him home with {}",
]
LINKS = [", ", ", ", "; ", " and ", ", and ", ", as well as ", ", plus ", ", along with ", ", and also ", ", and on "]
LINKS += [".  He will also take ", ".  In addition, he is to use ", ", and he was given a prescription for "]
LINKS += [", and for ", ", in addition to ", ".  Also ", ".  Continue ", ", and to continue ", ", together with "]
LINKS += [", and was told to take ", ".  We have also added ", ", then "]
CLOSINGS = [
    ", and his {} was stopped.",
    ", {} being discontinued.",
    ".  Stop {} given his kidney function.",
    ".  We are holding the {} that was started last month.",
    ".  Discontinue {}, which was prescribed by his doctor.",
    ".  He should stop the {} he has been taking.",
    ".  Hold {}, restart in one week.",
    ".  {} is not to be resumed.",
    ".  He was told to stop {}, recently increased, due to side effects.",
    ", and was advised not to take {}.",
    ".  No {}.",
    " instead of {}.",
    ", and to hold {} until follow-up.",
    ".  He will not go back on {}.",
    ", and should avoid {}.",
    ", with follow-up in one week and labs as needed.",
    ", and a low-sodium diet.",
    ", and physical therapy three times a week.",
    " and home health daily.",
    ".",
    ", and will follow up with me in two weeks.",
    ", and he is to call as needed.",
    " and was told to return p.r.n.",
    ".  He is to stop his {}.",
    ", and he is to discontinue the {}.",
    ", but not his {}.",
    ".  His {} has been discontinued.",
    "; {} is being held.",
    ", with his {} on hold.",
]


def dictated(chance):
    """The text, and for each medicine its dose, its timing and whether it is as needed; None for one not to take."""
    doses = dict(
        chance.sample(sorted(FIXED.items()), 2) + chance.sample(sorted(AS_NEEDED.items()), chance.randint(0, 2))
    )
    text, wanted = "", {}
    for name in chance.sample(sorted(doses), len(doses)):
        timing = chance.choice(sorted(TIMINGS))
        entry = f"{chance.choice(DOSES).format(name=name, dose=doses[name])} {chance.choice(TIMINGS[timing])}"
        text += chance.choice(LINKS) * bool(text) + entry + chance.choice(NEEDED if name in AS_NEEDED else REMARKS)
        wanted[name] = (doses[name], timing, name in AS_NEEDED)
    closing, stopped = chance.choice(CLOSINGS), chance.choice(STOPPED)
    if "{}" in closing:
        wanted[stopped] = None
    return (chance.choice(OPENINGS).format(text) + closing.format(stopped)).replace("..", "."), wanted


def wrong_in(text, wanted):
    lines = {medicine.name: medicine for medicine in write_medicines(reconciled(text))[1]}
    for name, order in wanted.items():
        line = lines.pop(next((key for key in lines if name.lower() in key.lower()), ""), None)
        words = say(line.directions) if line else ""
        if not line or (order is None) != (line.action in ("stop", "paused")):
            yield name, line and line.action
        elif order:
            dose, timing, as_needed = order
            sizes, timings = set(re.findall(r"([\d.]+) mg", words)), [known for known in TIMINGS if known in words]
            if (sizes, timings, "as needed" in words) != ({str(dose)}, [timing], as_needed):
                yield name, words
    yield from lines


@pytest.mark.parametrize("seed", range(10))
def test_each_medicine_keeps_its_own_directions(seed):
    chance = random.Random(seed)
    for text, wanted in (dictated(chance) for _ in range(60)):
        assert list(wrong_in(text, wanted)) == [], text
