import numpy as np
import pytest
from hypothesis import given, settings

import laxref
from laxcheck.judging.examine import examine
from laxcheck.strategies import examples
from laxref.selection import bin_count
from support import planned, target_of


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(examples("top_k", "ties", style="small"))
def test_equals_pythons_sort(example):
    (operand,), (values, indices), axis = example.operands, example.expected(), example.call["along"]
    for row in np.ndindex(operand.shape[:axis] + operand.shape[axis + 1 :]):
        at = (*row[:axis], slice(None), *row[axis:])
        numbers = operand[at].astype(float).tolist()
        expected = sorted(range(len(numbers)), key=lambda index, n=numbers: (-n[index], index))[: example.call["k"]]
        assert indices[at].tolist() == expected
        assert values[at].astype(float).tolist() == [numbers[index] for index in expected]


def test_floats_follow_the_total_order():
    row = np.array([-0.0, -np.nan, 1, np.inf, 0.0, np.nan, -np.inf], np.float32)
    assert laxref.top_k(row, 7)[1].tolist() == [5, 3, 2, 4, 0, 6, 1]


@pytest.mark.parametrize(
    ("arguments", "bins"),
    [((100, 2, 5, 0.95), 100), ((4096, 2, 1, 0.95), 128), ((4096, 2, 10, 0.95), 256), ((4096, 1, 10, 0.95), 1024)],
)
def test_bin_count(arguments, bins):
    assert bin_count(*arguments) == bins


BINNING = """
    from laxref.selection import bin_count, binned_top_k
    def approx_max_k(x, p):
        length = x.shape[p.reduction_dimension]
        bins = bin_count(length, x.ndim, p.k, p.recall_target, p.reduction_input_size_override)
        bins = min(max(bins // {fewer}, p.k), length)
        return binned_top_k(x, p.k, p.reduction_dimension, bins, aggregate=p.aggregate_to_topk)
"""


def recall_failures(fewer):
    target = target_of(BINNING.format(fewer=fewer))
    cases = [case for case in planned("approx_max_k", "standard") if case.kind == "none" and case.call["rows"] >= 32]
    results = [examine(target, case) for case in cases]
    assert any("recall" in result.tested for result in results)
    return [result.failure.rule.name for result in results if result.failure]


def test_the_binning_algorithm_really_approximates():
    rows = np.random.default_rng(0).normal(size=(64, 4096))
    assert 0.95 < np.mean(laxref.approx_max_k(rows, 20)[0] >= laxref.top_k(rows, 20)[0][:, -1:]) < 1


def test_the_binning_algorithm_passes():
    assert recall_failures(fewer=1) == []


def test_too_few_bins_fail():
    assert set(recall_failures(fewer=16)) == {"recall"}


@pytest.mark.parametrize("distinct", [1, 3, 1000])
def test_a_few_of_many_equal_the_start_of_a_stable_sort(distinct):
    rows = np.random.default_rng(0).integers(distinct, size=(3, 2, 400))
    assert np.array_equal(laxref.top_k(rows, 7)[1], np.argsort(-rows, kind="stable")[..., :7])
