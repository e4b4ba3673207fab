import numpy as np
import pytest
from scipy import stats

from maskproof.scoring.aggregate import aggregate
from maskproof.scoring.catalogue import CATALOGUE


def metric(key, tops, bottoms, groups=None):
    groups = np.arange(len(tops)) if groups is None else np.array(groups)
    kind = CATALOGUE.family_of(key).kind
    return aggregate(kind, groups, np.array(tops, float), np.array(bottoms, float))


@pytest.mark.parametrize("hits", [0, 3, 20])
def test_yes_or_no_rates_get_wilsons_interval(hits):
    found = metric("reid/top1", [1] * hits + [0] * (20 - hits), [1] * 20)
    assert (found.low, found.high) == pytest.approx(
        stats.binomtest(hits, 20).proportion_ci(method="wilson")
    )


def test_a_ratio_over_nothing_is_null():
    assert metric("leak/direct_recall", [0], [0]).value is None


def test_perfect_recall_is_still_uncertain():
    assert metric("leak/direct_recall", [2, 3], [2, 3]).low < 0.6


def test_documents_of_one_matter_are_not_independent_evidence():
    tops = [1] * 20 + [0] * 20
    alone, grouped = (
        metric("reid/top1", tops, [1] * 40, groups) for groups in (None, np.arange(40) // 10)
    )
    assert grouped.high - grouped.low > 2 * (alone.high - alone.low)


def test_the_change_against_no_swap_gets_a_t_interval_over_matters():
    changes = np.array([-2, 0, -1, -3]) / 16
    found = metric("utility/delta", changes * 16, [16] * 4)
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_1samp(changes, 0).confidence_interval()
    )


def test_a_large_corpus_gets_the_interval_that_theory_gives():
    tops = np.random.default_rng(1).random(10_000)
    found = metric("reid/nld", tops, [1] * len(tops))
    assert found.high - found.low == pytest.approx(2 * 1.96 * tops.std() / 100, rel=0.1)


@pytest.mark.parametrize("key", ["reid/plug/calls", "utility/calls", "reid/plug/unmasked/calls"])
def test_what_a_plug_in_counts_is_a_mean_and_not_a_rate(key):
    found = metric(key, [3, 3, 3], [1, 1, 1])
    assert (found.low, found.value, found.high) == (3, 3, 3)


@pytest.mark.parametrize("change", [-1.0, 0.0])
def test_three_questions_that_agree_do_not_make_a_change_certain(change):
    delta = metric("utility/delta", [change] * 3, [1] * 3)
    assert delta.value == change and delta.high > 0
