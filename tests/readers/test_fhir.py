import base64
import contextlib
import gzip
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dischargekit
from dischargekit.errors import InputError
from dischargekit.readers import read
from dischargekit.readers.bulk import read_bulk


def resource(kind, id, stay="new", patient="p", **fields):
    links = {"subject": {"reference": f"Patient/{patient}"}, "encounter": {"reference": f"Encounter/{stay}"}}
    return {"resourceType": kind, "id": id} | links | fields


def coded(code):
    return {"coding": [{"code": code}]}


def encounter(id, start, end, kind="IMP", patient="p", **fields):
    fields |= {"class": {"code": kind}, "period": {"start": start, "end": end}}
    return {"resourceType": "Encounter", "id": id, "subject": {"reference": f"Patient/{patient}"}} | fields


def order(name, *dosages, category="discharge", status="active", **fields):
    fields |= {"medicationCodeableConcept": {"text": name}, "dosageInstruction": list(dosages or [{"text": "daily"}])}
    return resource("MedicationRequest", name.split()[0], status=status, category=[coded(category)], **fields)


def dosage(dose, unit="mg", frequency=1, more=None, **repeat):
    timing = {"repeat": {"frequency": frequency, "period": 1, "periodUnit": "d"} | repeat}
    return {"doseAndRate": [{"doseQuantity": {"value": dose, "unit": unit}}], "timing": timing} | (more or {})


def note(id, text, **fields):
    attachment = {
        "contentType": "text/plain; charset=iso-8859-1",
        "data": base64.b64encode(text.encode("latin-1")).decode(),
    }
    return resource("DocumentReference", id, content=[{"attachment": attachment}], **fields)


PATIENT = {
    "resourceType": "Patient",
    "id": "p",
    "name": [{"given": ["Imre"], "family": "Takacs"}],
    "birthDate": "1949-08-02",
}
STAY = encounter("new", "2026-03-02", "2026-03-06")
PNEUMONIA = resource("Condition", "c", code={"text": "Pneumonia"})


def bundle(*resources):
    return {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": r} for r in resources]}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("fhir") / "stay.json"

    def save(*resources):
        file.write_text(json.dumps(bundle(PATIENT, STAY, PNEUMONIA, *resources)))
        return file

    return save


def said(record, section):
    return [entry.text for entry in record.entries if entry.section == section]


def test_only_live_discharge_orders_reach_the_sheet(saved):
    draft = dischargekit.draft(
        saved(
            order("Amoxicillin 500 mg"),
            order("Heparin 5000 units", category="inpatient"),
            order("Digoxin 0.125 mg", status="entered-in-error"),
            order("Oxycodone 5 mg", status="cancelled"),
            order("Ibuprofen 400 mg", doNotPerform=True),
            order("Lisinopril 10 mg", status="on-hold"),
            resource("Condition", "pe", code={"text": "Pulmonary embolism"}, verificationStatus=coded("refuted")),
            resource("AllergyIntolerance", "a", code={"text": "Penicillin"}, verificationStatus=coded("refuted")),
        )
    )
    assert {m.name: m.action for m in draft.medicines} == {
        "amoxicillin": "take",
        "ibuprofen": "stop",
        "lisinopril": "paused",
    }
    assert not any(word in draft.instructions.text.lower() for word in ("embolism", "clot", "penicillin", "heparin"))
    assert {m.evidence[0].path for m in draft.medicines} >= {"MedicationRequest/Amoxicillin"}


def test_every_step_of_a_taper_is_kept_in_order(saved):
    steps = [
        dosage(mg, more={"sequence": n}, boundsDuration={"value": 3, "code": "d"})
        for n, mg in ((2, 20), (1, 40), (3, 10))
    ]
    assert said(read(saved(order("Prednisone", *steps))), "discharge_medicines") == [
        "Prednisone 40 mg once a day for 3 days, then 20 mg once a day for 3 days, then 10 mg once a day for 3 days"
    ]


@pytest.mark.parametrize(
    ("dosages", "expected"),
    [
        (
            [dosage(5, dayOfWeek=["mon", "fri"]), dosage(2.5, dayOfWeek=["tue"])],
            ["5 mg", "Monday", "2.5 mg", "Tuesday"],
        ),
        ([dosage(2, "tablet", more={"text": "twice daily"})], ["2 tablets", "2 times a day"]),
        (
            [dosage(5, period=4, periodMax=6, periodUnit="h", more={"asNeededCodeableConcept": {"text": "Pain"}})],
            ["4 to 6 hours", "as needed for pain"],
        ),
        (
            [{"doseAndRate": [{"doseQuantity": {"value": 5, "unit": "mg"}}], "timing": {"code": coded("BID")}}],
            ["5 mg", "2 times a day"],
        ),
        (
            [
                dosage(
                    5,
                    when=["HS"],
                    more={
                        "maxDosePerPeriod": {
                            "numerator": {"value": 15, "unit": "mg"},
                            "denominator": {"value": 24, "unit": "h"},
                        }
                    },
                )
            ],
            ["bedtime", "15 mg"],
        ),
    ],
)
def test_coded_directions_reach_the_sheet(saved, dosages, expected):
    [medicine] = dischargekit.draft(saved(order("Warfarin", *dosages))).medicines
    assert [words for words in expected if words in medicine.directions] == expected


@pytest.mark.parametrize("reference", ["#m", "Medication/m", "https://ehr.invalid/fhir/Medication/m/_history/2"])
def test_a_medication_reference_is_resolved(saved, reference):
    product = {"resourceType": "Medication", "id": "m", "code": {"text": "Apixaban 5 mg"}}
    request = order("x", contained=[product]) | {
        "medicationCodeableConcept": None,
        "medicationReference": {"reference": reference},
    }
    assert said(read(saved(request, product)), "discharge_medicines") == ["Apixaban 5 mg, daily"]


def test_home_medicines_come_from_statements_and_reported_orders(saved):
    statement = order("Metformin 500 mg", category="community") | {"resourceType": "MedicationStatement"}
    untaken = statement | {"id": "u", "status": "not-taken", "medicationCodeableConcept": {"text": "Glipizide"}}
    record = read(saved(statement, untaken, order("Aspirin 81 mg", category="community", reportedBoolean=True)))
    assert [text.split()[0] for text in said(record, "home_medicines")] == ["Metformin", "Aspirin"]


def test_the_latest_inpatient_stay_is_drafted_unless_one_is_named(saved):
    file = saved(
        encounter("old", "2024-01-02", "2024-01-09", hospitalization={"dischargeDisposition": coded("snf")}),
        encounter("clinic", "2026-04-01", "2026-04-01", "AMB"),
        resource("Procedure", "hip", "old", code={"text": "Hip replacement"}, status="completed"),
    )
    latest, named = read(file), read(file, encounter="old")
    assert (latest.admission_id, said(latest, "procedures"), latest.findings[0].kind) == ("new", [], "stay_chosen")
    assert (named.outcome, said(named, "procedures"), said(named, "diagnoses")) == ("facility", ["Hip replacement"], [])
    with pytest.raises(InputError, match="no stay with the id"):
        read(file, encounter="other")


def test_notes_are_decoded_and_those_that_cannot_be_read_block(saved):
    linked = resource("DocumentReference", "l", content=[{"attachment": {"url": "https://ehr.invalid/Binary/9"}}])
    record = read(saved(note("a", "Fiebre: 38 °C"), note("b", "Old", status="superseded"), linked))
    assert [n.text for n in record.notes] == ["Fiebre: 38 °C"]
    assert [(f.kind, f.severity) for f in record.findings] == [("note_left_out", "info"), ("note_unread", "blocking")]


def test_a_documents_narrative_overrules_its_entry(saved):
    rows = "<tr><td>Medication</td><td>Last change</td></tr><tr><td>Albuterol inhaler</td><td>stopped</td></tr>"
    section = {
        "code": coded("10183-2"),
        "text": {"div": f"<div><table>{rows}</table></div>"},
        "entry": [{"reference": "MedicationRequest/Albuterol"}],
    }
    record = read(saved(resource("Composition", "d", section=[section]), order("Albuterol inhaler")))
    assert [(e.text, e.status) for e in record.entries if "medicines" in e.section] == [
        ("Albuterol inhaler", "stopped")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(bundle(PATIENT, STAY, resource("Condition", "c", patient="q"))), "2 patients"),
        ('{"resourceType": "Bundle", ', "malformed JSON"),
        ('{"name": 1}', "not FHIR"),
        ('{"a":' * 100_000, "nests too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_its_cause(tmp_path, text, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / "a.json")


def test_a_folder_joins_formats_but_not_patients(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(bundle(PATIENT, STAY)))
    (tmp_path / "b.json").write_text(json.dumps(order("Aspirin 81 mg")))
    (tmp_path / "c.txt").write_text("Patient: TAKACS, Imre\nDOB: 08/02/49\nDoing well.")
    record = read(tmp_path)
    assert ([e.file for e in record.entries], len(record.notes), record.patient.name) == (["b.json"], 1, "Imre Takacs")
    for header, cause in (("Patient: Imre Takacs\nDOB: 01/05/1980", "birth dates"), ("Patient: Lena Brandt", "names")):
        (tmp_path / "c.txt").write_text(f"{header}\nDoing well.")
        with pytest.raises(InputError, match=cause):
            read(tmp_path)


def paths(node, path=()):
    yield path
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in children:
        yield from paths(child, (*path, key))


@given(
    data=st.data(),
    value=st.sampled_from([None, 0, -1.5, 1e300, True, "", "x", "9999-99", [], {}, [[]], [None], {"a": 1}]),
)
def test_a_field_of_the_wrong_shape_never_crashes(saved, data, value):
    resources = json.loads(
        json.dumps([order("Aspirin", dosage(81), dosage(40, when=["HS"])), note("n", "Well."), STAY, PATIENT])
    )
    *parents, last = data.draw(st.sampled_from(list(paths(resources))[1:]))
    node = resources
    for key in parents:
        node = node[key]
    node[last] = value
    with contextlib.suppress(InputError):
        assert read(saved(*resources)).admission_id


def test_bulk_yields_each_inpatient_stay_with_its_own_entries(tmp_path):
    request = order("x", stay="q1", patient="q") | {
        "medicationCodeableConcept": {},
        "medicationReference": {"reference": "Medication/m"},
    }
    files = {
        "Patient.ndjson": [PATIENT, PATIENT | {"id": "q"}],
        "Encounter.ndjson": [
            STAY,
            encounter("q1", "2026-01-01", "2026-01-04", patient="q"),
            encounter("v", "2026", "2026", "AMB"),
        ],
        "Rest.ndjson.gz": [request, PNEUMONIA, {"resourceType": "Medication", "id": "m", "code": {"text": "Apixaban"}}],
    }
    for name, resources in files.items():
        data = "\r\n\n".join(map(json.dumps, resources)).encode()
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    stays = {record.admission_id: [entry.text for entry in record.entries] for record in read_bulk(tmp_path)}
    assert stays == {"new": ["Pneumonia"], "q1": ["Apixaban daily"]}
    (tmp_path / "Patient.ndjson").write_text(json.dumps(PATIENT) + "\n{")
    with pytest.raises(InputError, match=r"Patient\.ndjson line 2 is malformed"):
        next(read_bulk(tmp_path))


def test_appointments_and_later_orders_are_kept_but_ward_orders_are_not(saved):
    actors = [{"actor": {"reference": "Patient/p", "display": "Imre"}}, {"actor": {"display": "Dr. Osei"}}]
    record = read(
        saved(
            {
                "resourceType": "Appointment",
                "status": "booked",
                "start": "2026-03-20T09:30:00-05:00",
                "participant": actors,
            },
            resource("ServiceRequest", "a", status="active", code={"text": "BMP"}, occurrenceDateTime="2026-03-13"),
            resource("ServiceRequest", "b", status="active", code={"text": "Vital signs every 4 hours"}),
            resource("DiagnosticReport", "d", status="preliminary", code={"text": "Blood culture"}),
        )
    )
    assert said(record, "follow_up") == [
        "BMP on March 13, 2026",
        "Appointment with Dr. Osei on March 20, 2026 at 9:30 AM",
    ]
    assert (said(record, "plan"), said(record, "pending")) == ([], ["Blood culture"])


def test_a_value_that_cannot_be_read_is_not_dropped_in_silence(saved):
    ending = {"text": "daily", "timing": {"repeat": {"boundsPeriod": {"end": "03/04/2026"}}}}
    record = read(saved(order("Warfarin 5 mg tablet", dosage("1/2", "tablet")), order("Aspirin 81 mg", ending)))
    assert "1/2 tablet" in said(record, "discharge_medicines")[0]
    assert [(f.kind, f.severity) for f in record.findings] == [("date_unread", "blocking")]


def test_a_taper_by_dates_keeps_each_steps_days(saved):
    periods = {40: ("2026-03-06", "2026-03-08"), 20: ("2026-03-09", "2026-03-11")}
    steps = [dosage(mg, boundsPeriod={"start": start, "end": end}) for mg, (start, end) in periods.items()]
    [medicine] = dischargekit.draft(saved(order("Prednisone", *steps))).medicines
    assert re.search(r"40 mg.*6.*8.*20 mg.*9.*11", medicine.directions)


def test_the_pharmacys_words_are_left_out_of_a_sig(saved):
    sig = "Take 1 tablet every 6 hours as needed for up to 3 days."
    dated = {
        "text": f"{sig}, Starting Fri 3/6/2026, Until Mon 3/9/2026 at 2359, Normal",
        "patientInstruction": sig,
        "timing": {"repeat": {"boundsPeriod": {"start": "2026-03-06", "end": "2026-03-09"}}},
    }
    printed = {"text": "Take 1 tablet nightly, Disp-30 tablet, R-0, Print"}
    assert said(read(saved(order("Oxycodone 5 mg", dated), order("Senna 8.6 mg", printed))), "discharge_medicines") == [
        f"Oxycodone 5 mg, {sig.rstrip('.')}",
        "Senna 8.6 mg, Take 1 tablet nightly",
    ]


def test_a_category_given_only_in_words(saved):
    record = read(saved(order("Heparin 5000 units") | {"category": [{"text": "Inpatient"}]}))
    assert said(record, "hospital_medicines") == ["Heparin 5000 units, daily"]


def test_do_not_perform_means_stop_without_a_status(saved):
    [medicine] = dischargekit.draft(saved(order("Ibuprofen 400 mg", status=None, doNotPerform=True))).medicines
    assert medicine.action == "stop"


def test_an_allergy_that_is_only_a_code_blocks(saved):
    [finding] = read(saved(resource("AllergyIntolerance", "a", code=coded("7980")))).findings
    assert finding.severity == "blocking" and "code 7980" in finding.message


@pytest.mark.parametrize(("days", "remark"), [(7, ". Days on this prescription: 7"), (90, "")])
def test_a_short_supply_is_the_only_sign_of_an_end(saved, days, remark):
    supply = {"expectedSupplyDuration": {"value": days, "unit": "days"}}
    record = read(saved(order("Doxycycline 100 mg", dispenseRequest=supply)))
    assert said(record, "discharge_medicines") == [f"Doxycycline 100 mg, daily{remark}"]


def asked(record):
    return [(finding.kind, finding.severity) for finding in record.findings]


@pytest.mark.parametrize(
    "link",
    [
        lambda id: {"reference": f"Encounter?identifier=http://site/visits%7CV-{id}"},
        lambda id: {"identifier": {"value": f"V-{id}"}},
        lambda id: {"reference": f"urn:uuid:{id}"},
    ],
    ids=["search", "identifier", "uuid"],
)
def test_other_ways_to_name_the_stay(saved, link):
    old = encounter("old", "2025-01-01", "2025-01-05")
    stays = [stay | {"identifier": [{"value": f"V-{stay['id']}"}]} for stay in (old, STAY)]
    record = read(saved(*stays, order("Warfarin", encounter=link("old")), order("Aspirin", encounter=link("new"))))
    assert (said(record, "discharge_medicines"), said(record, "home_medicines")) == (
        ["Aspirin daily"],
        ["Warfarin daily"],
    )


def test_a_vendors_own_codes_are_read_by_their_words(saved):
    admission = STAY | {"class": {"code": "4", "display": "Admission"}}
    request = order("Aspirin") | {"category": [{"coding": [{"code": "3", "display": "Discharge"}]}]}
    record = read(saved(admission, encounter("visit", "2026-03-20", "2026-03-20", "AMB"), request))
    assert (record.admission_id, said(record, "discharge_medicines")) == ("new", ["Aspirin daily"])


@pytest.mark.parametrize(
    "fields",
    [
        {"status": "draft"},
        {"status": "completed"},
        {"modifierExtension": [{"url": "http://site/withheld", "valueBoolean": True}]},
        {"medicationCodeableConcept": coded("197361")},
        {"medicationCodeableConcept": {"text": "Unknown"}},
    ],
    ids=str,
)
def test_a_discharge_order_that_cannot_be_printed_blocks(saved, fields):
    record = read(saved(order("Aspirin") | fields))
    assert (said(record, "discharge_medicines"), asked(record)) == ([], [("medicine_left_out", "blocking")])


@pytest.mark.parametrize(
    ("held", "finding"),
    [
        (order("Prednisone", dosage(40, frequency=2, more={"text": "10 mg daily"})), ("conflict", "blocking")),
        (resource("MedicationDispense", "d"), ("resources_unread", "warning")),
        (resource("Condition", "d", code=coded("I50.23")), ("diagnosis_left_out", "warning")),
        ({"resourceType": "OperationOutcome", "issue": [{"severity": "error"}]}, ("incomplete_export", "blocking")),
        (encounter("new", "2026-03-02", "9999-12-31"), ("date_unread", "blocking")),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_what_is_not_used_is_reported(saved, held, finding):
    assert asked(read(saved(held, {"resourceType": "List", "date": "2026-03-05"}))) == [finding]


@pytest.mark.parametrize(
    ("instruction", "words"),
    [
        (dosage(5, duration=7, durationUnit="d"), "5 mg once a day for 7 days"),
        (dosage(5, duration=30, durationUnit="min"), "5 mg once a day"),
        ({"timing": {"repeat": {"period": 8, "periodUnit": "h"}, "code": {"text": "q8h PRN"}}}, "q8h PRN"),
        ({"text": "nightly", "timing": {"repeat": {"count": 1, "timeOfDay": ["21:00:00"]}}}, "nightly"),
        (
            {"doseQuantity": {"value": 2, "unit": "tablet"}, "timing": {"event": ["2026-03-08"]}},
            "2 tablets on March 8, 2026",
        ),
    ],
)
def test_other_ways_to_code_directions(saved, instruction, words):
    assert said(read(saved(order("Warfarin", instruction))), "discharge_medicines") == [f"Warfarin {words}"]


def test_a_list_of_contained_and_missing_resources(saved):
    product = {"resourceType": "Medication", "id": "m", "code": {"text": "Aspirin"}}
    taken = {"resourceType": "MedicationStatement", "id": "s", "medicationReference": {"reference": "#m"}}
    items = [{"reference": "#s"}, {"reference": "MedicationRequest/1", "display": "Digoxin"}, {"reference": "x/2"}]
    entries = [{"item": item} for item in items]
    record = read(saved(resource("List", "l", code=coded("10183-2"), contained=[product, taken], entry=entries)))
    assert said(record, "discharge_medicines") == ["Aspirin", "Digoxin"]
    assert asked(record) == [("medicine_left_out", "blocking")]


def test_attachments_of_one_type_are_the_pages_of_one_note(saved):
    pages = [note("d", text)["content"][0] for text in ("First page.", "Second page.")]
    [whole] = read(saved(resource("DocumentReference", "d", content=pages))).notes
    assert whole.text == "First page.\nSecond page."


def test_text_in_a_report_or_a_care_plans_narrative(saved):
    report = resource("DiagnosticReport", "r", presentedForm=[note("", "Clear lungs.")["content"][0]["attachment"]])
    plan = resource("CarePlan", "p", status="active", text={"status": "additional", "div": "<div>Walk daily.</div>"})
    record = read(saved(report, plan))
    assert ([note.text for note in record.notes], said(record, "instructions")) == (["Clear lungs."], ["Walk daily."])


def test_sections_that_have_entries_and_no_narrative(saved):
    def section(code, title, reference):
        return {"code": coded(code), "title": title, "entry": [{"reference": reference}]}

    medicines = {"code": coded("10183-2"), "section": [section("", "Ceased medicines", "MedicationRequest/Warfarin")]}
    summary = resource("Composition", "k", section=[medicines, section("18776-5", "Plan", "ServiceRequest/s")])
    request = resource("ServiceRequest", "s", status="active", code={"text": "Chest x-ray in 6 weeks"})
    draft = dischargekit.draft(saved(summary, request, order("Warfarin", category="community")))
    assert [medicine.action for medicine in draft.medicines] == ["stop"]
    assert "in 6 weeks" in draft.instructions.text
