import math

import numpy as np
import pytest
from scipy import stats

from dischargekit.errors import InputError
from dischargekit.scoring.bleu import bleu
from dischargekit.scoring.metric import average, mean, ratio
from dischargekit.scoring.significance import interval, paired_test, seeds_test

VALUES, NOISE = np.random.default_rng(1).normal([[0.4], [0]], [[0.1], [0.02]], (2, 400))


def test_the_interval_of_a_mean_is_about_two_standard_errors_each_way():
    estimate = interval(mean(VALUES))
    expected = stats.norm.interval(0.95, VALUES.mean(), stats.sem(VALUES))
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=0.001)
    assert estimate == interval(mean(VALUES))


@pytest.mark.parametrize("gain", [0, 0.001, 0.003, 0.02])
def test_the_paired_test_agrees_with_a_paired_t_test(gain):
    better = VALUES + NOISE + gain
    test = paired_test(mean(better), mean(VALUES))
    expected = stats.ttest_rel(better, VALUES)
    assert test.p_value == pytest.approx(expected.pvalue, abs=0.04)
    assert (test.difference.low, test.difference.high) == pytest.approx(expected.confidence_interval(), abs=3e-4)


def test_a_system_does_not_differ_from_itself():
    assert paired_test(mean(VALUES), mean(VALUES)).p_value == 1


def test_a_subgroups_corpus_bleu_is_the_bleu_of_its_texts():
    predictions, references = ["abcdef", "abcdx", "abcdefgh"], ["abcdeg", "abcdefg", "bcdefg"]
    assert bleu(predictions, references)[3].of([0, 2]).value == bleu(predictions[::2], references[::2])[3].value


def test_documents_weigh_the_same_when_some_stays_lack_one():
    assert average([mean([1.0]).placed([1], 3), mean([0, 0, 0])]).value == 0.5


def test_nothing_counted_is_not_a_zero():
    nothing = ratio([0, 0], [0, 0])
    assert math.isnan(interval(nothing).low)
    assert math.isnan(paired_test(nothing, nothing).p_value)


def test_the_seeds_test_is_welchs():
    ours, theirs = [0.31, 0.33, 0.30, 0.34, 0.32], [0.29, 0.30, 0.27]
    assert seeds_test(ours, theirs).p_value == pytest.approx(stats.ttest_ind(ours, theirs, equal_var=False).pvalue)
    assert math.isnan(seeds_test([0.3, 0.3], [0.2, 0.2]).p_value)
    with pytest.raises(InputError, match="at least two runs"):
        seeds_test([0.3], theirs)
