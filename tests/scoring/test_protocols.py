import math
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest

from dischargekit.errors import InputError
from dischargekit.scoring import meteor_java, protocols, wordnet
from dischargekit.scoring.metric import mean
from dischargekit.scoring.protocols import (
    CHALLENGE_METRICS,
    Options,
    corpus_bleu4,
    mean_similarity,
    overall,
    score_texts,
)

REFERENCE = (
    "You were treated for a lung infection. Take the antibiotic twice a day for 5 days. Call us if the fever returns."
)
OUTPUT = "You had a lung infection. Take the antibiotic twice a day. Call us if you have a fever."
PROTOCOLS = ["discharge-me", "re3writer"]


@pytest.mark.parametrize(
    ("protocol", "expected"),
    [
        ("discharge-me", {"bleu": 0.381399, "rouge1": 0.7, "rouge2": 0.578947, "rougel": 0.7}),
        ("re3writer", {"bleu4": 0.440402, "rouge1": 0.764706, "rouge2": 0.526316, "rougel": 0.764706}),
    ],
)
def test_the_values_that_the_public_scorers_give(protocol, expected):
    scores = score_texts([OUTPUT], [REFERENCE], protocol)
    assert {name: scores.values()[name] for name in expected} == pytest.approx(expected, abs=1e-6)
    assert scores.signature.startswith(f"protocol:{protocol}|dischargekit:")


def test_early_stopping_uses_the_protocols_bleu():
    assert corpus_bleu4([OUTPUT], [REFERENCE]) == pytest.approx(0.440402, abs=1e-6)


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("nothing", ["", " \n", ".", "... !?"])
def test_an_empty_output_scores_zero_and_still_counts(protocol, nothing):
    metrics = protocols.word_overlap([nothing, REFERENCE], [REFERENCE, REFERENCE], protocol).metrics
    assert {metric.per_stay[0] for metric in metrics.values()} == {0}
    assert metrics["rouge1"].value == pytest.approx(0.5)
    assert set(protocols.word_overlap([nothing], [nothing], protocol).values().values()) == {0}


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_long_texts_and_line_breaks_keep_the_rows_aligned(protocol):
    long = " ".join(f"w{number % 3000}" for number in range(20_000))
    scores = score_texts([long, OUTPUT.replace(" ", "\r\n"), "x"], [long, REFERENCE, "y"], protocol)
    alone = score_texts([OUTPUT], [REFERENCE], protocol).values()["rougel"]
    assert list(scores.metrics["rougel"].per_stay) == pytest.approx([1, alone, 0])


@pytest.mark.parametrize(
    ("predictions", "references", "protocol", "cause"),
    [
        (["a"], [], "re3writer", "1 predictions for 0 references"),
        (["a" * 2_000_001], ["a"], "re3writer", "longer than 2,000,000"),
        (["a"], ["a"], "coco", "discharge-me or re3writer"),
    ],
)
def test_wrong_calls(predictions, references, protocol, cause):
    with pytest.raises(InputError, match=cause):
        score_texts(predictions, references, protocol)


def test_medicines_are_compared_by_ingredient():
    values = score_texts(
        ["Take Lasix and Percocet.", "Take warfarin.", "Rest."],
        ["Take furosemide, oxycodone and aspirin.", "Take aspirin.", "Take aspirin."],
        "re3writer",
    ).values()
    assert (values["medicine_precision"], values["medicine_recall"]) == (2 / 4, 2 / 5)
    assert math.isnan(score_texts(["Rest."], ["Walk."], "re3writer").values()["medicine_recall"])


def test_a_meteor_that_cannot_run_is_left_out_with_the_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr("nltk.data.path", [])
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(wordnet, "find_wordnet", wordnet.find_wordnet.__wrapped__)
    (tmp_path / "data.noun").write_text("  14 WordNet 3.1 Copyright")
    scores = score_texts([OUTPUT], [REFERENCE], "re3writer", Options(java=True))
    assert not [name for name in scores.metrics if "meteor" in name]
    assert wordnet.HOW_TO_GET in scores.notes[1]
    assert meteor_java.HOW_TO_GET in scores.notes[0]


def test_the_overall_score_is_official_only_when_whole_and_real():
    real = {name: mean([place / 10]) for place, name in enumerate(CHALLENGE_METRICS)}
    assert overall(real, both_documents=True)["overall"].value == pytest.approx(0.35)
    assert list(overall(real, both_documents=False)) == ["overall_unofficial"]
    del real["medcon"]
    assert overall(real, both_documents=True) == {}
    assert list(overall(real | {"concept_f1": mean([0.7], "medcon")}, both_documents=True)) == ["overall_unofficial"]


def test_the_mean_similarity_leaves_out_the_two_metrics_of_fact():
    metrics = {name: mean([place / 10]) for place, name in enumerate(CHALLENGE_METRICS)}
    assert mean_similarity(metrics)["mean_similarity"].value == pytest.approx(0.25)
    del metrics["bertscore"]
    assert mean_similarity(metrics) == {}


def test_medcon_takes_its_stand_ins_place(monkeypatch, tmp_path):
    with pytest.raises(InputError, match="not a QuickUMLS index"):
        score_texts(["a"], ["a"], "discharge-me", Options(quickumls=tmp_path))

    # UMLS needs a licence, so this matcher only has the shape of QuickUMLS's.
    codes = {"pyrexia": "C1", "fever": "C1", "cough": "C2", "rash": "C3"}
    matcher = SimpleNamespace(match=lambda text, **_: [[{"term": w, "cui": codes[w]}] for w in text.split()])
    module = SimpleNamespace(QuickUMLS=lambda *_, **__: matcher, __spec__=ModuleSpec("quickumls", None))
    monkeypatch.setitem(sys.modules, "quickumls", module)
    (tmp_path / "umls-simstring.db").mkdir()
    corpora = vars(import_module("nltk.corpus"))
    monkeypatch.setitem(corpora, "stopwords", SimpleNamespace(words=lambda: {}["stopwords"]))
    with pytest.raises(InputError, match="downloader stopwords"):
        score_texts(["a"], ["a"], "discharge-me", Options(quickumls=tmp_path))

    monkeypatch.setitem(corpora, "stopwords", SimpleNamespace(words=list))
    values = score_texts(["pyrexia rash"], ["fever cough rash"], "discharge-me", Options(quickumls=tmp_path)).values()
    assert values["medcon"] == pytest.approx(0.8)
    assert "concept_f1" not in values
