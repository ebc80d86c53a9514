import csv
import gzip
import re
from collections import Counter, defaultdict
from graphlib import TopologicalSorter

import pytest

from dischargekit.clinical.abbreviations import plain_words
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import DATA, FILES, concepts, lineage
from dischargekit.clinical.terms import tokenise
from dischargekit.datafiles import load_tsv

LEXICON = DATA / "lexicon"
LEAST_ROWS = {
    "medicine_classes": 100,
    "medicines": 950,
    "specialists": 120,
    "tests": 220,
    "procedures": 450,
    "devices": 80,
    "sites": 150,
    "abbreviations": 450,
}


def documented(row_name: str) -> set[str]:
    """The words in backticks in the last cell of one row of the README's tables."""
    lines = (LEXICON / "README.md").read_text(encoding="utf-8").splitlines()
    row = next(line for line in lines if line.startswith(f"| `{row_name}` |"))
    return set(re.findall(r"`(\w+)`", row.split("|")[-2]))


def found(text: str) -> list[str]:
    return [term.concept.id for term in find_terms(text)]


@pytest.mark.parametrize("name", [*FILES, "abbreviations"])
def test_every_row_has_every_column_and_no_stray_space(name):
    rows = [line.split("\t") for line in (LEXICON / f"{name}.tsv").read_text(encoding="utf-8").splitlines()]
    assert [row[0] for row in rows if len(row) != len(rows[0])] == []
    assert [cell for row in rows for cell in row if cell != cell.strip()] == []


@pytest.mark.parametrize(("name", "least"), LEAST_ROWS.items())
def test_size(name, least):
    assert len(load_tsv(LEXICON / f"{name}.tsv")) >= least


def test_ids_are_unique_and_well_formed():
    ids = Counter(row["id"] for name in FILES for row in load_tsv(LEXICON / f"{name}.tsv"))
    assert [id_ for id_, count in ids.items() if count > 1 or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id_)] == []


def test_links_exist_and_have_no_cycle():
    links = {concept.id: concept.is_a + concept.ingredients for concept in concepts().values()}
    assert set(TopologicalSorter(links).static_order()) == set(links)


def test_a_medicine_is_in_classes_and_made_of_medicines():
    medicines = [concept for concept in concepts().values() if concept.kind == "medicine"]
    assert {concepts()[id_].kind for medicine in medicines for id_ in medicine.is_a} == {"medicine_class"}
    assert {concepts()[id_].kind for medicine in medicines for id_ in medicine.ingredients} == {"medicine"}


@pytest.mark.parametrize(("name", "kind"), FILES.items())
def test_flags_are_documented(name, kind):
    assert {flag for c in concepts().values() if c.kind == kind for flag in c.flags} <= documented(f"{name}.tsv")


def test_routes_are_documented():
    assert {concept.route for concept in concepts().values() if concept.route} <= documented("route")


def test_no_term_names_two_concepts():
    owners = defaultdict(set)
    for concept in concepts().values():
        for term in (concept.name, *concept.terms, *concept.brands):
            if not term.endswith("?"):
                owners[tuple(tokenise(term).words)].add(concept.id)
    assert {term: ids for term, ids in owners.items() if len(ids) > 1} == {}


def test_every_wording_is_in_both_languages():
    worded = [concept for concept in concepts().values() if concept.plain or concept.kind != "medicine"]
    assert [concept.id for concept in worded if not {"en", "es"} <= concept.plain.keys()] == []


def test_an_abbreviation_is_listed_once_and_has_a_plain_form_only_if_it_has_one_meaning():
    rows = load_tsv(LEXICON / "abbreviations.tsv")
    assert [short for short, count in Counter(row["short"] for row in rows).items() if count > 1] == []
    assert [row["short"] for row in rows if (";" in row["long"]) == bool(row["plain_en"])] == []


@pytest.mark.parametrize(
    ("text", "concept_id"),
    [
        ("Toprol-XL", "metoprolol-succinate"),
        ("Lopressor", "metoprolol-tartrate"),
        ("losartan potassium", "losartan"),
        ("Tylenol No. 3", "acetaminophen-codeine"),
        ("Tylenol #3", "acetaminophen-codeine"),
        ("hydrocodone/APAP", "hydrocodone-acetaminophen"),
        ("Humulin 70/30", "insulin-70-30"),
        ("CT of the chest", "chest-ct"),
        ("lap chole", "laparoscopic-cholecystectomy"),
        ("Coumadin clinic", "anticoagulation-clinic"),
    ],
)
def test_chart_wording_names_one_concept(text, concept_id):
    assert found(text) == [concept_id]


def test_lineage_reaches_through_combinations_but_a_cream_is_no_systemic_steroid():
    assert {"acetaminophen", "opioid"} <= lineage(found("Percocet")[0])
    assert "penicillin-class" in lineage(found("Augmentin")[0])
    assert "corticosteroid" not in lineage(found("hydrocortisone cream")[0])


def test_covers_a_hospitals_oral_inhaled_and_subcutaneous_prescriptions(shared_data):
    routes = {"PO", "PO/NG", "ORAL", "NG", "SL", "IH", "NEB", "SC", "SUBCUT"}
    with gzip.open(shared_data / "mimic-iv-demo/hosp/prescriptions.csv.gz", "rt", encoding="utf-8") as file:
        drugs = Counter(row["drug"] for row in csv.DictReader(file) if row["route"] in routes)
    known = sum(n for drug, n in drugs.items() if any(term.concept.kind == "medicine" for term in find_terms(drug)))
    assert known / drugs.total() >= 0.99


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("cerebral contusion", "a bruise of the brain"),
        ("solitary left kidney with obstruction", "a blockage of the only kidney"),
        ("reactive airways disease", "wheezing from sensitive airways"),
        ("digitalis toxicity", "too much of the heart medicine digoxin in the body"),
        ("old coronary infarct", "a scar from a past heart attack"),
        ("rhinovirus infection", "a cold"),
        ("BRCA-2 mutation", "a gene change that raises the risk of cancer"),
    ],
)
def test_a_diagnosis_has_one_true_plain_wording(text, plain):
    assert [term.concept.plain["en"] for term in find_terms(text)] == [plain]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("repeat plt, bx and cx", "repeat platelets, biopsy and culture"),
        ("hold for SBP <100", "hold for top blood pressure number under 100"),
        ("SBP ppx", "prevention of a belly fluid infection"),
        ("no SBP", "no SBP"),
        ("Coreg CR", "Coreg CR"),
    ],
)
def test_shorthand_is_spelled_out_only_where_its_meaning_is_sure(text, plain):
    assert plain_words(text) == plain


@pytest.mark.parametrize("name", ["neumonía", "fibrilación auricular", "cirrosis", "cetoacidosis diabética", "EPOC"])
def test_spanish_keeps_the_name_of_a_common_diagnosis(name):
    assert any(concept.plain.get("es", "").endswith(f"({name})") for concept in concepts().values())
