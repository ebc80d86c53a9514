"""Our word-overlap metrics give the public scorers' values, for every pair."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.stem.porter import PorterStemmer
from pycocoevalcap.meteor.meteor import Meteor

from dischargekit.scoring import porter, rouge
from dischargekit.scoring.meteor_java import find_jar
from dischargekit.scoring.protocols import ROUGES, word_overlap
from dischargekit.scoring.ptb import ptb_tokens
from dischargekit.scoring.treebank import lower_words
from tests.scoring import oracles

needs_java = pytest.mark.skipif(find_jar() is None, reason="Java is not installed")
OWN_PREDICTIONS = [
    "Dear Mr. ___, don't take 1 1/2 tabs (5mg) b.i.d. w/ food; you cannot drive. Call (617) 555-0134 at 10:30am...",
    'Seen by Dr. [**Name 12**] -- "ok". The patient’s fever was >101.5F (38.5°C) and/or 5,000 mg/dL, e.g. q4-6h.',
    "Take vitamin D. The big wound is healing. Halt the x-ray ===== no. 5 **bold** 50% $5 #30 1.5-2.0 ?!",
    "Rest at home today",
]
OWN_REFERENCES = [
    "Dear Mr. ___, take 1 1/2 tabs (5 mg) b.i.d. with food. You can't drive. Call (617) 555-0134.",
    "The patient's fever was 38.5°C. She was seen by Dr. [**Name 12**] and is ok.",
    "Stop the x-ray. The large wounds healed. Take vitamin D. Take it daily.",
    "Rest at home today",
]
PHRASES = st.lists(st.sampled_from(["take", "takes", "rest", "a", "day", "big", "large", ".", ". ."]), max_size=25).map(
    lambda words: " ".join(["call", *words])
)


@pytest.fixture(params=["own texts", "case reports"])
def texts(request):
    return (
        (OWN_PREDICTIONS, OWN_REFERENCES) if request.param == "own texts" else request.getfixturevalue("case_reports")
    )


def assert_equal(ours, theirs):
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-9)


def by_pair(metrics):
    return np.column_stack([metric.per_stay for metric in metrics])


def test_discharge_me_bleu_and_rouge(texts):
    metrics = word_overlap(*texts, "discharge-me").metrics
    assert_equal(metrics["bleu"].per_stay, oracles.coco_bleu(*texts)[1][3])
    assert_equal(by_pair(metrics[name] for name in ROUGES), oracles.rouge_score(*texts))


def test_re3writer_rouge(texts):
    metrics = word_overlap(*texts, "re3writer").metrics
    lower = ([text.lower() for text in side] for side in texts)
    assert_equal(by_pair(metrics[name] for name in ROUGES), oracles.rouge_package(*lower))


def test_nltk_meteor(texts, nltk_wordnet):
    metrics = word_overlap(*texts, "discharge-me").metrics
    ours = metrics.get("meteor") or metrics["meteor_no_punkt"]
    assert_equal(ours.per_stay, oracles.nltk_meteor(*texts, nltk_wordnet))


@needs_java
def test_re3writer_tokens_and_bleu(texts):
    tokens = list(map(oracles.stanford_tokens, texts))
    assert [list(map(ptb_tokens, side)) for side in texts] == [list(map(str.split, side)) for side in tokens]
    values = word_overlap(*texts, "re3writer").values()
    assert_equal([values[f"bleu{order}"] for order in (1, 2, 3, 4)], oracles.coco_bleu(*tokens)[0])


@needs_java
def test_meteor_1_5():
    predictions, references = [*OWN_PREDICTIONS, "", "a ||| b"], [*OWN_REFERENCES, "Rest.", "b ||| c"]
    ours = word_overlap(predictions, references, "re3writer", java=True).metrics["meteor_1_5"]
    tokens = (oracles.numbered(oracles.stanford_tokens(side)) for side in (references, predictions))
    corpus, each = Meteor().compute_score(*tokens)
    assert_equal([ours.value, *ours.per_stay], [corpus, *each])


@given(PHRASES, PHRASES, st.sampled_from([2, rouge.ROWS_AT_ONCE]))
def test_repeats_and_ties(nltk_wordnet, prediction, reference, rows_at_once):
    pair = [prediction], [reference]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rouge, "ROWS_AT_ONCE", rows_at_once)
        assert_equal(by_pair(rouge.set_rouge(*pair)), oracles.rouge_package(*pair))
    assert_equal(by_pair(rouge.stemmed_rouge(*pair)), oracles.rouge_score(*pair))
    test_nltk_meteor(pair, nltk_wordnet)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*"  ..,:;()-*?'\"5a\t", "Dr", "Take", "cannot", "n't", "–"]), max_size=14).map("".join)
)
def test_nltk_words(text):
    assert lower_words(text) == [word.lower() for word in oracles.nltk_words(text)]


@settings(max_examples=500)
@given(st.text("aeybltsé1", max_size=5), st.lists(st.sampled_from([*porter._STEP_2, *porter._STEP_3, *porter._STEP_4])))
def test_stems_of_invented_words(start, endings):
    for last in ("", "s", "ies", "ed", "eed", "ied", "ing", "y", "e", "ll"):
        word = start + "".join(endings[:2]) + last
        assert porter.stem(word) == PorterStemmer().stem(word)


def test_stems_of_real_words(texts):
    words = sorted(set(re.findall(r"\S+|\w+", " ".join(texts[0] + texts[1]).lower())) | {"dying", "skies", "news"})
    assert list(map(porter.stem, words)) == list(map(PorterStemmer().stem, words))
