import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dischargekit.clinical.heading_words import heading_rules
from dischargekit.clinical.sections import find_headings
from dischargekit.clinical.segment import read_chart
from dischargekit.record import Note, Record

EXAMPLES = [(rule.kind, example) for rule in heading_rules().rules for example in rule.examples]
PIECES = [
    "Diet: ",
    "DISCHARGE MEDS\n",
    "# AKI",
    "\n",
    "\n\n",
    "1. ",
    "- ",
    "no fever. ",
    "Plan:",
    "Dr. A ",
    "İ",
    " ",
    "b.i.d. ",
]
NOTES = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=30).map("".join)


def kinds(text):
    return [heading.kind for heading in find_headings(text) if heading.label]


def chart_of(*texts):
    return read_chart(Record("stay", tuple(Note(f"{index}.txt", text) for index, text in enumerate(texts))))


def items(text):
    return [" ".join(item.passage.text.split()) for section in chart_of(text).sections for item in section.items]


@pytest.mark.parametrize(("kind", "label"), EXAMPLES)
def test_rule_agrees_with_its_examples(kind, label):
    assert kinds(f"{label}:\ntext\n") == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "DISCHARGE MEDS\naspirin",
        "Medications at discharge -\naspirin",
        "## Discharge Rx\naspirin",
        "**Discharge medications:** aspirin",
        "discharge medications: aspirin",
        "She did well.  DISCHARGE MEDICATIONS:  aspirin",
    ],
)
def test_spellings_of_one_heading(text):
    assert kinds(text) == ["discharge_medicines"]


def test_running_text_is_no_heading():
    assert kinds("We reviewed her discharge medications: she agrees.") == []
    assert kinds("The family came in on the last day and we went over the\ndischarge medications: she agrees.") == []


def test_a_redacted_heading_is_known_by_its_place():
    assert kinds("___ on Admission:\n1. a\n\nDischarge ___:\n1. b\n") == ["home_medicines", "discharge_medicines"]


def test_a_site_can_add_a_label():
    assert find_headings("Going-home drugs list X:\na", {"Going-home drugs list X": "diet"})[0].kind == "diet"


def test_a_subheading_gives_way_to_the_next_problem():
    headings = find_headings("Hospital Course:\n# Ileus\nDiet: advanced\n# Anemia\nstable\n")
    assert [(h.kind, h.within) for h in headings] == [("course", "course"), ("diet", "course"), ("course", "course")]


def test_a_wrapped_entry_is_one_item_and_a_lower_case_list_is_many():
    wrapped = "Discharge Medications:\n1. Senna 8.6 mg PO BID \n"
    wrapped += "RX *senna 8.6 mg 1 tablet by mouth Disp \n#*30 Tablet Refills:*0\n"
    assert len(items(wrapped)) == 1
    assert len(items("Discharge meds:\nsenna 8.6 mg twice daily for constipation\nmelatonin 3 mg nightly\n")) == 2


def test_only_the_last_finished_summary_and_its_addenda_are_final():
    chart = chart_of("INTERIM DISCHARGE SUMMARY\nDiet: a", "DISCHARGE SUMMARY\nDiet: b", "ADDENDUM\nDiet: c")
    assert [section.final for section in chart.of("diet")] == [False, True, True]


@given(NOTES)
def test_sections_are_in_order_and_every_span_is_the_notes_own(text):
    headings = find_headings(text)
    assert all(a.end == b.start for a, b in itertools.pairwise(headings))
    for sentence in chart_of(text).sentences():
        assert sentence.passage.source().quote.split() == sentence.passage.text.split()
        assert all(mention.source.quote.split() == mention.text.split() for mention in sentence.mentions)


@pytest.mark.parametrize(
    ("kind", "label"), [(rule.kind, example) for rule in heading_rules().among_orders for example in rule.examples]
)
def test_a_wards_own_label_counts_among_orders_alone(kind, label):
    opening = f"Name: {'x' * 100}\n\n"
    assert find_headings(f"{opening}Diet: regular\n\n{label}:\ntext\n")[-1].kind == kind
    assert find_headings(f"{opening}Social history:\nnone\n{label}: text\n")[-1].kind == "social_history"
