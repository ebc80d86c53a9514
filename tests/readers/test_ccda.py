import base64

import pytest

import dischargekit
from dischargekit.errors import InputError
from dischargekit.readers import read

PATIENT = """<recordTarget><patientRole><id root="2.16.840.1.113883.4.1" extension="999-00-1111"/>
<id root="1.2" extension="7731"/><patient><name><family>Adeyemi</family><given>Folake</given></name>
<administrativeGenderCode code="F"/><birthTime value="19580412"/></patient></patientRole></recordTarget>"""


def document(*sections, disposition="01", body=None, patient=PATIENT):
    body = body or f"<structuredBody>{''.join(sections)}</structuredBody>"
    return f"""<?xml version="1.0"?><ClinicalDocument xmlns="urn:hl7-org:v3"><effectiveTime value="20260306"/>{patient}
    <componentOf><encompassingEncounter><id extension="V88"/>
    <effectiveTime><low value="20260302"/><high value="20260306"/></effectiveTime>
    <dischargeDispositionCode code="{disposition}"/></encompassingEncounter></componentOf>
    <component>{body}</component></ClinicalDocument>"""


def section(code, title, text="", *entries):
    coded = "".join(f"<entry>{entry}</entry>" for entry in entries)
    return f"""<component><section><code code="{code}"/><title>{title}</title>
    <text>{text}</text>{coded}</section></component>"""


def table(headers, *rows, caption=""):
    head = "".join(f"<th>{header}</th>" for header in headers.split("|"))
    body = "".join(f'<tr ID="r{n}"><td>{row.replace("|", "</td><td>")}</td></tr>' for n, row in enumerate(rows))
    caption = caption and f"<caption>{caption}</caption>"
    return f"<table>{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def medicine(name, dose='value="1"', hours=24, specified="true", status="active", more="", attributes=""):
    return f"""<substanceAdministration {attributes}><statusCode code="{status}"/>
    <effectiveTime institutionSpecified="{specified}"><period value="{hours}" unit="h"/></effectiveTime>
    <routeCode code="C38288"/><doseQuantity {dose}/>{more}<consumable><manufacturedProduct><manufacturedMaterial>
    <code code="1" displayName="{name}"/></manufacturedMaterial></manufacturedProduct></consumable>
    </substanceAdministration>"""


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "summary.xml").write_text(text, "utf-8")
        return tmp_path / "summary.xml"

    return save


def said(record, section):
    return [entry.text for entry in record.entries if entry.section == section]


def test_patient_stay_and_outcome(saved):
    record = read(saved(document(section("8648-8", "Course", "Treated."), disposition="20")))
    patient = record.patient
    assert (patient.name, patient.id, patient.age, patient.sex) == ("Folake Adeyemi", "7731", 67, "female")
    assert (record.admission_id, record.outcome) == ("V88", "died")


@pytest.mark.parametrize(("disposition", "outcome"), [("21", "facility"), ('20" displayName="Home', "home")])
def test_a_living_patient_is_not_taken_for_dead(saved, disposition, outcome):
    assert read(saved(document(section("8648-8", "Course", "Treated."), disposition=disposition))).outcome == outcome


@pytest.mark.parametrize(("specified", "words"), [("true", "3 times a day"), ("false", "every 8 hours")])
def test_coded_directions(saved, specified, words):
    entry = medicine("Amoxicillin 500 MG Oral Capsule", 'value="2"', 8, specified)
    [text] = said(read(saved(document(section("10183-2", "Meds", "", entry)))), "discharge_medicines")
    assert text.startswith("Amoxicillin 500 MG Oral Capsule, 2 capsules") and text.endswith(words)


def test_narrative_and_entries_make_one_list(saved):
    narrative = table("Medication|Sig", "Lasix 40 mg|twice daily", "Zyvorexa 5 mg|at bedtime")
    entries = medicine("Furosemide 20 MG Oral Tablet", 'value="2"', 12), medicine("Aspirin 81 MG Oral Tablet")
    draft = dischargekit.draft(saved(document(section("10183-2", "Meds", narrative, *entries))))
    directions = {m.name.split()[0].lower(): m.directions for m in draft.medicines}
    assert directions.keys() == {"furosemide", "zyvorexa", "aspirin"}
    assert "40 mg" in directions["furosemide"] and "2 tablets" not in directions["furosemide"]
    assert {m.evidence[0].path.split(",")[0] for m in draft.medicines} == {'section "Meds"'}
    assert "conflict" not in {finding.kind for finding in draft.findings}


def test_a_narrative_that_its_entry_contradicts_blocks(saved):
    narrative = table("Medication|Sig", "Metoprolol 25 mg tablet|1 tablet twice daily")
    record = read(saved(document(section("10183-2", "Meds", narrative, medicine("Metoprolol 25 MG Oral Tablet")))))
    assert [(finding.kind, finding.severity) for finding in record.findings] == [("conflict", "blocking")]


def test_only_active_medicines_of_the_general_list_are_used(saved):
    narrative = table(
        "Medication|Sig|End Date|Status",
        "Lisinopril 10 mg|daily||Active",
        "Warfarin 5 mg|daily||Discontinued",
        "Cefazolin 2 g|q8h|03/04/2026|Active",
    ) + table("Medication|Sig", "Naproxen 500 mg|BID", caption="Discontinued Medications")
    entries = medicine("Digoxin 0.125 MG Oral Tablet", status="nullified"), medicine("Lisinopril 10 MG Oral Tablet")
    record = read(saved(document(section("10160-0", "Medications", narrative, *entries))))
    assert [text.split()[0] for text in said(record, "medicines")] == ["Lisinopril"]
    left_out = {f.message.split()[0]: f.severity for f in record.findings}
    assert left_out == {"Warfarin": "info", "Cefazolin": "blocking", "Naproxen": "info", "Digoxin": "info"}


def test_captions_and_negation_say_what_to_stop(saved):
    narrative = (
        "<list><caption>START taking these medications</caption>"
        "<item>Apixaban 5 mg<br/>Take 1 tablet twice daily</item></list>"
        "<list><caption>STOP taking these medications</caption><item>Warfarin 5 mg</item></list>"
    )
    entries = medicine("Warfarin 5 MG Oral Tablet"), medicine("Ibuprofen", attributes='negationInd="true"')
    draft = dischargekit.draft(saved(document(section("75311-1", "Meds", narrative, *entries))))
    assert {m.name: m.action for m in draft.medicines} == {"apixaban": "new", "warfarin": "stop", "ibuprofen": "stop"}


def test_one_impossible_coded_dose_discredits_the_same_dose_elsewhere(saved):
    entries = (
        medicine(f"{name} MG Oral Tablet", 'value="1" unit="mg"') for name in ("Metformin 500", "Tacrolimus 0.5")
    )
    record = read(saved(document(section("10183-2", "Meds", "", *entries))))
    assert not any("1 mg" in text for text in said(record, "discharge_medicines"))
    assert [finding.severity for finding in record.findings] == ["blocking", "blocking"]


def test_old_procedures_and_the_problem_list_are_history(saved):
    procedures = table("Procedure|Date", "Appendectomy|1998", "Colonoscopy|March 3rd, 2026")
    problems = table("Problem|Status", "Hypertension (disorder)|Active", "Gout|Resolved", "Lupus|Ruled out")
    record = read(
        saved(document(section("47519-4", "Procedures", procedures), section("11450-4", "Problems", problems)))
    )
    assert said(record, "procedures") == ["Colonoscopy"]
    history = {e.text: e.status for e in record.entries if e.section == "past_history"}
    assert history == {"Appendectomy": "historical", "Hypertension": "active", "Gout": "historical"}


@pytest.mark.parametrize(
    ("negation", "expected"), [('negationInd="true"', ["No known allergies"]), ('nullFlavor="NI"', [])]
)
def test_no_known_allergies_is_not_no_information(saved, negation, expected):
    entry = f'<observation {negation}><value code="419199007"/></observation>'
    record = read(
        saved(document(section("48765-2", "Allergies", "No Information", entry), section("8648-8", "C", "Ok.")))
    )
    assert said(record, "allergies") == expected


def test_a_body_that_is_not_xml(saved):
    content = base64.b64encode(b"DISCHARGE MEDICATIONS:\nAspirin 81 mg daily").decode()
    body = f'<nonXMLBody><text mediaType="text/plain" representation="B64">{content}</text></nonXMLBody>'
    record = read(saved(document(body=body)))
    assert "Aspirin" in record.notes[0].text and record.patient.id == "7731"


def test_an_entity_is_never_expanded(saved, tmp_path):
    (tmp_path / "other.txt").write_text("Aspirin")
    declaration = f'?><!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(InputError, match="entities"):
        read(saved(document(section("10183-2", "Meds", "&e;")).replace("?>", declaration, 1)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (document()[:-30], "malformed XML"),
        (document(section("8648-8", "C", "<content>" * 400 + "</content>" * 400)), "256 levels"),
        ('<?xml version="1.0"?><invoice/>', "not a C-CDA"),
        (document(patient=PATIENT * 2), "2 patients"),
        (document(body='<nonXMLBody><text><reference value="note.pdf"/></text></nonXMLBody>'), "never fetched"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_its_cause(saved, text, cause):
    with pytest.raises(InputError, match=cause):
        read(saved(text))


@pytest.mark.parametrize(
    ("narrative", "entries"),
    [
        ("<list><item>Aspirin 81 mg daily</item><item>Plavix 75 mg daily</item><item>STOP ibuprofen</item></list>", []),
        ("Aspirin 81 mg daily, Plavix 75 mg daily. Stop ibuprofen.", [medicine("Clopidogrel 75 MG Oral Tablet")]),
    ],
    ids=["list", "paragraph"],
)
def test_a_narrative_that_is_no_table(saved, narrative, entries):
    draft = dischargekit.draft(saved(document(section("10183-2", "Meds", narrative, *entries))))
    actions = sorted((m.name.split()[0], m.action) for m in draft.medicines)
    assert actions == [("aspirin", "take"), ("clopidogrel", "take"), ("ibuprofen", "stop")]


STOPPED = {"Warfarin": "01/02/2024", "Furosemide 20 mg": "01/02/2024", "Heparin": "03/02/2026"}


def down(*rows):
    cells = "".join("<tr><th>{}</th><td>{}</td></tr>".format(*row.split("|")) for row in rows)
    return f"<table><tbody>{cells}</tbody></table>"


@pytest.mark.parametrize(
    ("narrative", "medicines"),
    [
        (
            down("Drug|Senna 8.6 mg", "Sig|daily", "Drug|Naproxen 500 mg", "Sig|BID", "Status|Discontinued"),
            ["Senna 8.6 mg, daily"],
        ),
        (
            "<table><tr><th>Drug</th><th>Sig</th></tr><tr><th>Digoxin 0.125 mg</th><th>daily</th></tr></table>",
            ["Digoxin 0.125 mg, daily"],
        ),
        (
            table("Generic Name|Brand Name|Dose|Provider", "furosemide|Lasix|20 mg|Dr Rao", "|Zorvexa|1 mg|Dr Rao"),
            ["furosemide (Lasix) 20 mg", "Zorvexa 1 mg"],
        ),
        (
            table("Medication|Dose|Sig|Qty|Days", "Prednisone|0|.COMPLEX 40 mg daily||", "Eliquis|5 mg|BID|60|30"),
            ["Prednisone 40 mg daily", "Eliquis 5 mg BID. Days on this prescription: 30"],
        ),
        (
            table("Medication|Dose|Frequency", "Clindamycin|300 mg|TID", "Take 300 mg by mouth 3 times a day||"),
            ["Clindamycin Take 300 mg by mouth 3 times a day"],
        ),
        (
            table("Medication|Sig", "Warfarin 5 mg<sup>1</sup>|daily")
            + "<paragraph><sup>1</sup>Not Sundays</paragraph>",
            ["Warfarin 5 mg, daily. Not Sundays"],
        ),
        (
            table("Medication|Sig", "Senna 8.6 mg|daily")
            + table("Medication|Sig", "Heparin 5000 units|TID", caption="Medications Administered During Visit"),
            ["Senna 8.6 mg, daily"],
        ),
        (
            """<list><item>Aspirin 81 mg<list><item>Take 1 tablet daily</item><item>Prescriber: Dr Rao</item></list>
            </item><item>Plavix 75 mg daily; Status: Inactive</item></list>""",
            ["Aspirin 81 mg, Take 1 tablet daily"],
        ),
    ],
    ids=["downwards", "bold row", "two names", "fillers", "said twice", "footnote", "given here", "nested list"],
)
def test_other_layouts_of_a_medicine_list(saved, narrative, medicines):
    assert said(read(saved(document(section("10160-0", "Medications", narrative)))), "medicines") == medicines


@pytest.mark.parametrize(
    "narrative",
    [
        down("Substance|Codeine", "Reaction|Hives"),
        table("Date|Allergy Type|Allergy Description|Adverse Event", "01/01/2020|Drug|Codeine|Hives"),
        table("Class|Offender|Reaction", "Rx|Codeine|Hives"),
    ],
)
def test_other_layouts_of_an_allergy_list(saved, narrative):
    assert said(read(saved(document(section("48765-2", "Allergies", narrative)))), "allergies") == ["Codeine (hives)"]


def test_a_home_medicine_stopped_during_the_stay_blocks_unless_it_was_replaced(saved):
    rows = [f"{name}|{start}|03/05/2026|Discontinued" for name, start in STOPPED.items()]
    narrative = table("Medication|Start Date|End Date|Status", *rows, "Furosemide 40 mg daily|03/05/2026||Active")
    findings = read(saved(document(section("10160-0", "Medications", narrative)))).findings
    assert [f.message.split()[0] for f in findings if f.severity == "blocking"] == ["Warfarin"]


def activity(body, name="Amoxicillin 500 MG Oral Capsule", code=None):
    code = code or f'<code code="1" displayName="{name}"/>'
    product = f"<manufacturedProduct><manufacturedMaterial>{code}</manufacturedMaterial></manufacturedProduct>"
    return f"<substanceAdministration>{body}<consumable>{product}</consumable></substanceAdministration>"


def every(value, unit="h"):
    return f'<effectiveTime institutionSpecified="true"><period value="{value}" unit="{unit}"/></effectiveTime>'


def precondition(value):
    return f"<precondition><criterion>{value}</criterion></precondition>"


def discharge_list(saved, narrative, *entries):
    return read(saved(document(section("8648-8", "C", "Ok."), section("10183-2", "Meds", narrative, *entries))))


NO_REASON = precondition('<value nullFlavor="NI"/>')


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (every(8) + '<effectiveTime><width value="7" unit="d"/></effectiveTime>', "3 times a day for 7 days"),
        (every(".333", "wk"), "3 times a week"),
        (every(1, "Day") + '<effectiveTime><high value="99991231"/></effectiveTime>', "once a day"),
        ('<effectiveTime><comp><high value="20260312"/></comp></effectiveTime>', "until March 12, 2026"),
        (
            '<effectiveTime><event code="ACM"/><offset value="30" unit="min"/></effectiveTime>',
            "30 minutes before breakfast",
        ),
        (every(24) + '<approachSiteCode displayName="Left eye"/>', "once a day. Left eye"),
        (every(6) + NO_REASON, "4 times a day as needed"),
        (precondition("<value><originalText>pain</originalText></value>"), "as needed for pain"),
        ('<doseQuantity nullFlavor="OTH"><translation value="2" displayName="units"/></doseQuantity>', "2 units"),
        ("<text>Take 2 daily for 5 days</text>", "Take 2 daily for 5 days"),
    ],
)
def test_other_ways_to_code_directions(saved, body, words):
    record = discharge_list(saved, "", activity(body))
    assert (said(record, "discharge_medicines"), record.findings) == ([f"Amoxicillin 500 MG Oral Capsule, {words}"], ())


def test_an_empty_precondition_on_every_entry_says_nothing(saved):
    entries = (activity(every(24) + NO_REASON, name) for name in ("Aspirin", "Apixaban"))
    assert said(discharge_list(saved, "", *entries), "discharge_medicines") == [
        "Aspirin once a day",
        "Apixaban once a day",
    ]


def test_the_end_of_a_long_prescription_is_asked_about_and_not_printed(saved):
    rows = (f"{name}|twice daily|06/01/2026" for name in ("Apixaban 5 mg", "Doxycycline 100 mg"))
    record = discharge_list(saved, table("Medication|Sig|End Date", *rows))
    assert ["until" in text for text in said(record, "discharge_medicines")] == [False, True]
    assert [(f.kind, f.message.split()[0]) for f in record.findings] == [("end_date_left_out", "Apixaban")]


def within(inner, attributes="", status="active"):
    return f'<act {attributes}><statusCode code="{status}"/><entryRelationship>{inner}</entryRelationship></act>'


def test_what_an_act_says_holds_for_the_medicines_inside_it(saved):
    record = discharge_list(
        saved,
        "",
        within(within(activity("", "Aspirin"))),
        activity("", "Digoxin").replace("manufacturedMaterial", "manufacturedLabeledDrug"),
        within(activity("", "Warfarin"), 'negationInd="true"'),
        within(activity("", "Naproxen"), status="aborted"),
    )
    statuses = {e.text: e.status for e in record.entries if e.section == "discharge_medicines"}
    assert statuses == {"Aspirin": "active", "Digoxin": "active", "Warfarin": "stopped", "Naproxen": "stopped"}


def test_a_diagnosis_inside_two_acts(saved):
    priority = '<observation><code code="225773000"/><value displayName="High priority"/></observation>'
    entry = within(within(f'<observation><value displayName="Cellulitis"/></observation>{priority}'))
    assert said(read(saved(document(section("11535-2", "Diagnosis", "", entry)))), "diagnoses") == ["Cellulitis"]


def test_the_diagnosis_marked_principal_comes_first(saved):
    narrative = table("Description|Type", "Gout|Secondary", "Sepsis|Principal")
    assert said(read(saved(document(section("11535-2", "Diagnosis", narrative)))), "diagnoses") == ["Sepsis", "Gout"]


@pytest.mark.parametrize(
    ("narrative", "body", "blocks"),
    [("", every(24), True), ("", "", False), ("<paragraph>Zyvorexa 5 mg daily</paragraph>", every(24), False)],
    ids=["alone", "no information", "named in the narrative"],
)
def test_a_medicine_with_no_name(saved, narrative, body, blocks):
    record = discharge_list(saved, narrative, activity(body, code='<code nullFlavor="UNK"/>'))
    assert [finding.severity for finding in record.findings] == ["blocking"] * blocks
    assert said(record, "discharge_medicines") == ["Zyvorexa 5 mg daily"] * bool(narrative)


def test_a_reaction_to_an_unnamed_substance_blocks(saved):
    reaction = (
        '<entryRelationship typeCode="MFST"><observation><value displayName="Hives"/></observation></entryRelationship>'
    )
    allergies = section("48765-2", "Allergies", "", f"<observation>{reaction}</observation>")
    record = read(saved(document(section("8648-8", "C", "Ok."), allergies)))
    assert [(f.kind, f.severity) for f in record.findings] == [("allergy_left_out", "blocking")]


ASPIRIN, WARFARIN = "Aspirin 81 mg|daily", "Warfarin 5 mg|daily"


@pytest.mark.parametrize(
    "narrative",
    [
        down("Medication|Aspirin 81 mg</td><td>Warfarin", "Sig|daily</td><td>daily", "Status|Active</td><td>Stopped"),
        f"<table><tr><td>{table('Drug|Sig', ASPIRIN)}{table('Drug|Sig', WARFARIN, caption='Stop')}</td></tr></table>",
        table("Medication|Sig|Continue at home?", f"{ASPIRIN}|Yes", f"{WARFARIN}|No"),
        table("Medication|Sig|Continue|Stop", f"{ASPIRIN}|X|", f"{WARFARIN}||X"),
        "<list><item>Aspirin 81 mg<footnote>daily</footnote><br/>Ordered: 6-Mar-2026 Lee MD<br/>Ordering provider: Lee"
        '</item><item>Warfarin<br/>Status: Stopped</item><item styleCode="xStrikethrough">Digoxin</item></list>',
    ],
    ids=["a column each", "tables in a table", "yes or no", "ticks", "labels"],
)
def test_layouts_that_say_what_to_stop(saved, narrative):
    draft = dischargekit.draft(saved(document(section("10183-2", "Meds", narrative))))
    assert {m.name: m.directions for m in draft.medicines} == {
        "aspirin": "Take 81 mg once a day.",
        "warfarin": "Do not take it.",
    }


def test_a_scheduling_systems_words_stay_off_the_sheet(saved):
    orders = table("Name|Priority|Order Schedule", "Potassium level|Routine|Expected: 03/13/2026, Expires: 03/06/2027")
    [plan] = said(read(saved(document(section("18776-5", "Plan", orders)))), "plan")
    assert plan.endswith("\n- Potassium level on 03/13/2026")


@pytest.mark.parametrize(
    ("title", "narrative", "entries", "action"),
    [
        ("Discontinued", "<list><item>Warfarin 5 mg daily</item></list>", [], "stop"),
        ("Medications to Stop Taking", "", [medicine("Warfarin")], "stop"),
        ("Ceased", "Warfarin 5 mg daily, digoxin 0.125 mg daily", [], "stop"),
        ("On hold", table("Medication|Sig", WARFARIN), [], "paused"),
        ("Active and Discontinued Medications", table("Medication|Sig", WARFARIN), [], "take"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_subsections_title_holds_for_its_medicines(saved, title, narrative, entries, action):
    whole = section("10183-2", "Meds").replace("</section>", section("", title, narrative, *entries) + "</section>")
    assert {medicine.action for medicine in dischargekit.draft(saved(document(whole))).medicines} == {action}


@pytest.mark.parametrize(
    "narrative",
    [
        "Senna 8.6 mg<br/>2 tablets at bedtime",
        table("Medication|Status", "Senna 8.6 mg|Active").replace(
            "</tbody>", '<tr><td colspan="2">Take two tablets at bedtime</td></tr></tbody>'
        ),
    ],
    ids=["lines", "rows"],
)
def test_directions_on_a_line_of_their_own(saved, narrative):
    draft = dischargekit.draft(saved(document(section("10183-2", "Meds", narrative, activity("", "Senna")))))
    assert [m.directions for m in draft.medicines] == ["Take 2 tablets (8.6 mg each) at bedtime."]


def test_a_first_column_of_kinds_does_not_turn_the_table(saved):
    narrative = table("Type|Substance|Reaction", "Drug allergy|Penicillin|Hives", "Drug|Codeine|Nausea")
    record = read(saved(document(section("48765-2", "Allergies", narrative))))
    assert said(record, "allergies") == ["Penicillin (hives)", "Codeine (nausea)"]


def test_a_plan_that_is_only_coded(saved):
    visit = '<encounter><code displayName="Cardiology visit"/><effectiveTime value="202603201030"/></encounter>'
    [plan] = said(
        read(saved(document(section("18776-5", "Plan", "", visit, "<act><text>No driving.</text></act>")))), "plan"
    )
    assert plan.splitlines()[1:] == ["- Cardiology visit on March 20, 2026", "- No driving."]


def test_rows_of_directions_alone_take_their_names_from_their_entries(saved):
    entries = (
        activity(f'<text><reference value="#r{n}"/></text>', name) for n, name in enumerate(("Senna", "Digoxin"))
    )
    record = discharge_list(saved, table("Medication|Notes", "2 times a day|", "3 times a week|"), *entries)
    assert said(record, "discharge_medicines") == ["Senna 2 times a day", "Digoxin 3 times a week"]
