"""One to five sentences each, as clinicians dictate and as ordering systems print them. They are model-written."""

from pathlib import Path

import pytest

from dischargekit.datafiles import load_yaml
from tests.clinical.medicines.cases import Case, faults, printed, reconciled

FILES = sorted((Path(__file__).parent / "sayings").glob("*.yaml"))
SAYINGS = {f"{path.stem}-{at}": case for path in FILES for at, case in enumerate(load_yaml(path, list[Case]))}


@pytest.mark.parametrize("name", SAYINGS)
def test_saying_gives_its_medicines(name):
    assert list(faults(SAYINGS[name])) == [], SAYINGS[name].chart


@pytest.mark.parametrize("line", ["NKDA", "Chews tobacco, no EtOH.", "Vitals", "GPC clusters", "Social: lives alone"])
def test_other_text_after_a_home_list_is_no_missing_medicine(line):
    home = f"Home meds:\nlosartan 50 mg daily\nZorblax\n{line}\n"
    found = reconciled({"01-admission.txt": home, "02-discharge.txt": "Discharge medications:\nlosartan 50 mg daily"})
    assert [medicine.name for medicine in found.unexplained] == ["Zorblax"]


@pytest.mark.parametrize("order", ["Avoid unnecessary antibiotics.", "No more antibiotics needed.", "No rifampin."])
def test_a_choice_not_to_treat_is_no_ban(order):
    lines = printed(f"DISCHARGE MEDICATIONS:\nfidaxomicin 200 mg BID\n{order}")
    assert lines == ["Fidaxomicin: Take 200 mg 2 times a day."]


def test_a_ban_on_a_class_names_a_member_that_is_on_the_list():
    chart = "DISCHARGE MEDICATIONS: Celebrex 200 mg daily.\n\nDISCHARGE INSTRUCTIONS: Avoid NSAIDs."
    assert printed(chart)[0].endswith("This list also has celecoxib (Celebrex). Ask your care team about that.")
    assert "Esta lista también tiene celecoxib (Celebrex)." in printed(chart, "es")[0]


def test_a_dose_that_was_only_begun_in_the_stay_is_asked_and_not_printed():
    found = reconciled("HOSPITAL COURSE: He was started on Norvasc 5 mg daily. He went home on day 3.")
    assert not found.medicines
    assert [(f.kind, f.severity) for f in found.findings if f.medicine] == [("unconfirmed_medicine", "blocking")]
