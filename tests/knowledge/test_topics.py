"""The starter library is sound as data."""

import re

import pytest

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import concepts
from dischargekit.datafiles import load_yaml
from dischargekit.knowledge.blockers import DATA, OUTCOMES, STOPPED, rules
from dischargekit.knowledge.topics import Topic, shared_lines, topics
from dischargekit.wording.phrasebook import READERS
from dischargekit.wording.readability import reading_grade

LINES = list(dict.fromkeys(line for topic in topics().values() for line in topic.lines))


def test_there_are_many_topics_and_no_name_is_used_twice():
    names = re.findall(r"(?m)^([a-z]\S*):$", "\n".join(path.read_text("utf-8") for path in DATA.glob("topics/*")))
    assert len(names) == len(topics()) >= 160


def test_every_id_exists():
    used = {code for blocker in rules().blockers.values() for code in blocker.by}
    used.update(*(situation.concepts for situation in rules().situations.values()))
    used.update(*((*rule.when, *rule.unless) for rule in (*topics().values(), *LINES)))
    used.update(*((*topic.triggers, *topic.related) for topic in topics().values()))
    known = {*concepts(), *rules().situations, *OUTCOMES.values(), "child", "infant"}
    assert {code.removeprefix(STOPPED) for code in used} - known == set()


def test_signs_are_symptoms_with_a_wording_in_both_languages():
    signs = {sign for topic in topics().values() for sign in (*topic.call, *topic.emergency)}
    worded = {c.id for c in concepts().values() if c.kind == "symptom" and c.plain.keys() >= {"en", "es"}}
    assert signs - worded == set()
    assert [name for name, topic in topics().items() if set(topic.vital) - {*topic.call, *topic.emergency}] == []
    assert [name for name, topic in topics().items() if not topic.call and not topic.emergency] == []


def test_references_resolve_and_no_shared_line_is_unused():
    assert {name for topic in topics().values() for name in topic.replaces} <= topics().keys()
    assert {line.about for line in LINES} - {""} <= rules().subjects.keys()
    assert {line for topic in topics().values() for line in topic.advice if isinstance(line, str)} == set(
        shared_lines()
    )


def test_lines_set_no_number_and_name_no_medicine():
    for line in LINES:
        assert not re.search(r"\d", f"{line.en} {line.es}".replace("988", "").replace("911", "")), line.en
        named = {term.concept.id for term in find_terms(line.en) if term.concept.kind == "medicine"}
        assert named <= {"oxygen"}, line.en


def test_lines_are_short_and_speak_to_the_same_readers_in_both_languages():
    for line in LINES:
        assert bool(READERS.search(line.en)) == bool(READERS.search(line.es)), line.en
        for reader in (r"\1", r"\2"):
            assert not re.search(r"[\[\]|]", READERS.sub(reader, line.en + line.es)), line.en
            sentences = READERS.sub(reader, line.en).split(". ")
            assert max(len(sentence.split()) for sentence in sentences) <= 20, line.en


@pytest.mark.parametrize("reader", [r"\1", r"\2"])
def test_the_advice_reads_at_grade_five(reader):
    assert reading_grade("\n".join(READERS.sub(reader, line.en) for line in LINES)) <= 5


def test_topics_for_babies_speak_to_a_parent():
    lines = [line for topic in topics().values() if topic.readers != "over-one" for line in topic.lines]
    assert [line.en for line in lines if not line.suits_a_parent] == []


def test_a_mistyped_key_is_an_error(tmp_path):
    (tmp_path / "topic.yaml").write_text("{triggers: [gout], advice: [pace], unles: [child]}")
    with pytest.raises(ValueError, match="unles"):
        load_yaml(tmp_path / "topic.yaml", Topic)
