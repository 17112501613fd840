"""dot_general, gather, scatter_add and sort, on calls that were worked out by hand."""

import numpy as np
import pytest

import laxref

TABLE = np.arange(12).reshape(3, 4)
WINDOWS = ((1,), (0,), (0, 1), (), ())


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("clip", [[5, 6], [10, 11], [0, 1]]), ("fill", [[5, 6], [-7, -7], [-7, -7]])],
)
def test_a_window_that_does_not_fit_is_moved_or_filled_whole(mode, expected):
    starts = np.array([[1, 1], [2, 3], [-1, 0]])
    assert laxref.gather(TABLE, starts, WINDOWS, (1, 2), mode=mode, fill_value=-7).tolist() == expected


def test_gather_with_a_batching_axis_and_the_window_in_front():
    starts = np.array([[0], [2], [1]])
    assert laxref.gather(TABLE, starts, ((0,), (), (1,), (0,), (0,)), (1, 2)).tolist() == [[0, 6, 9], [1, 7, 10]]


@pytest.mark.parametrize(("dtype", "fill"), [("int8", -128), ("uint64", 2**64 - 1), ("bool", True)])
def test_the_default_fill(dtype, fill):
    far = np.array([[2**64 - 1]], np.uint64)
    assert laxref.gather(np.zeros(2, dtype), far, ((), (0,), (0,)), (1,), mode="fill").tolist() == [fill]


@pytest.mark.parametrize(("mode", "last_row"), [(None, [0, 0, 0, 0]), ("clip", [0, 0, 5, 6])])
def test_scatter_add_sums_overlapping_windows(mode, last_row):
    starts, updates = np.array([[0, 0], [0, 1], [2, 3]]), np.array([[1, 2], [3, 4], [5, 6]])
    out = laxref.scatter_add(np.zeros((3, 4), int), starts, updates, WINDOWS, mode=mode)
    assert out.tolist() == [[1, 5, 4, 0], [0, 0, 0, 0], last_row]


def test_a_dot_has_the_batch_axes_first():
    lhs, rhs = np.array([[1, 2], [3, 4]]), np.array([[[1, 0], [10, 0]], [[100, 1], [1000, 1]]])
    assert laxref.dot_general(lhs, rhs, (((0,), (0,)), ((1,), (1,)))).tolist() == [[301, 3], [4020, 4]]


def test_sort_puts_nans_last_and_takes_the_zeros_for_equal():
    keys = np.array([-np.nan, 0.0, -0.0, -np.inf, np.nan, 0.0])
    assert laxref.sort((keys, np.arange(6)))[1].tolist() == [3, 1, 2, 5, 0, 4]
    assert laxref.sort(np.array([1 + 0j, 2j, 1j])).tolist() == [1j, 2j, 1]
