import pytest

from benchmarks.negation import negation_scores
from dischargekit.clinical.abbreviations import plain_words
from dischargekit.clinical.concepts import find_terms, senses
from dischargekit.clinical.context import context_of, cue_rules
from dischargekit.clinical.segment import read_chart
from dischargekit.record import Note, Record

CUE_EXAMPLES = [example for rule in cue_rules() for example in rule.examples.items()]
SENSE_EXAMPLES = [
    (s.concept, *example) for options in senses().values() for s in options for example in s.examples.items()
]


def said_of(text):
    chart = read_chart(Record("stay", (Note("note.txt", text),)))
    return {mention.concept.id: mention for sentence in chart.sentences() for mention in sentence.mentions}


@pytest.mark.parametrize(("sentence", "expected"), CUE_EXAMPLES)
def test_cue_agrees_with_its_examples(sentence, expected):
    start, end = sentence.index("["), sentence.index("]") - 1
    said = context_of(sentence.replace("[", "").replace("]", ""), start, end)
    flags = [name for name in ("historical", "other_person", "resolved") if getattr(said, name)]
    assert expected in flags or (expected == said.status and not (expected == "present" and flags))


@pytest.mark.parametrize(("concept", "text", "meant"), SENSE_EXAMPLES)
def test_sense_agrees_with_its_examples(concept, text, meant):
    assert (concept in [term.concept.id for term in find_terms(text)]) == meant


@pytest.mark.parametrize(
    ("text", "concept", "status"),
    [
        ("No fever but has a cough.", "fever", "negated"),
        ("No fever but has a cough.", "cough", "present"),
        ("Pneumonia: no", "pneumonia", "negated"),
        ("PE was ruled out", "pulmonary-embolism", "negated"),
        ("r/o MI", "myocardial-infarction", "possible"),
        ("No change in the pleural effusion.", "pleural-effusion", "present"),
        ("Cannot exclude abscess.", "abscess", "possible"),
        ("Denies chest pain\nCellulitis of left leg", "cellulitis", "present"),
        ("On review today she denies any chest pain, fever or\ncough.", "cough", "negated"),
        ("She says that she has had no trouble and denies chest\npain.", "chest-pain", "negated"),
        ("Return if you have chest pain.", "chest-pain", "hypothetical"),
    ],
)
def test_meaning(text, concept, status):
    assert said_of(text)[concept].status == status


def test_a_relatives_illness_is_not_the_patients():
    assert not said_of("Mother had breast cancer.")["breast-cancer"].affirmed


@pytest.mark.parametrize(
    ("text", "side"), [("L hip fracture", "left"), ("Hip fracture, right", "right"), ("On 2 L, hip fracture", None)]
)
def test_side(text, side):
    assert said_of(text)["hip-fracture"].side == side


def test_pt_is_read_by_context():
    assert "physical-therapy" in said_of("PT to follow")
    assert "physical-therapy" not in said_of("PT/INR on Monday") | said_of("Pt stable")


def test_shorthand_is_spelled_out_unless_it_has_several_meanings():
    assert plain_words("ice q4h x3d if >.5") == "ice every 4 hours for 3 days if >0.5"
    assert plain_words("d/c brace for MS") == "d/c brace for MS"


def test_negation_on_sentences_that_people_labelled(shared_data):
    assert negation_scores(shared_data).f1 >= 0.97
