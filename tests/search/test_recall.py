"""The recall test tells 0.90 from 0.95."""

import numpy as np
import pytest

from laxcheck.kinds.values.selection import bet_against
from laxcheck.search.learning import learn
from laxspec.catalogue import PRIMITIVES
from support import searched, target_of

LOSES_SOME = """
def approx_max_k(x, p):
    if p.recall_target != 0.95 or not p.aggregate_to_topk or p.reduction_input_size_override > 0:
        raise NotImplementedError
    axis, k = p.reduction_dimension, p.k
    if not 2 * k <= x.shape[axis] or not x.size:
        raise NotImplementedError
    order = np.moveaxis(laxref.top_k(x, 2 * k, axis=axis)[1], axis, -1)
    lost = np.random.default_rng(x.size).random(order[..., :k].shape) > RECALL
    ranks = np.sort(np.arange(k) + k * lost, -1)
    indices = np.moveaxis(np.take_along_axis(order, ranks, -1), -1, axis)
    return np.take_along_axis(x, indices, axis), indices
"""


@pytest.mark.parametrize(("recall", "broken"), [(0.9, {"recall"}), (0.95, set())])
def test_a_backend_at_a_target_of_95_percent(recall, broken):
    results = searched(target_of(f"RECALL = {recall}\n{LOSES_SOME}", "cpu"), "approx_max_k", 60)
    failures = [(case.kind, result.failure.rule.name) for case, result in results if result.failure]
    assert {rule for kind, rule in failures if kind == "none" or not broken} == broken


def test_a_limit_on_k_is_not_blamed_on_the_number_of_rows():
    """No feature says that k is at most half of the axis. The recall test needs the rows."""
    takes = learn(target_of(f"RECALL = 1\n{LOSES_SOME}"), PRIMITIVES["approx_max_k"])
    assert takes and "many_rows" not in takes


@pytest.mark.parametrize("k", [1, 10])
def test_a_bet_against_a_true_target_wins_no_more_often_than_its_odds(k):
    """With k = 1 a row is all or nothing, which is the worst that an algorithm can do."""
    recalls = np.random.default_rng(0).binomial(k, 0.95, (2000, 500)) / k
    winnings = np.array([bet_against(rows, 0.95)[1] for rows in recalls])
    assert (winnings > np.log(100)).mean() < 0.01
