"""Helpers for faults that depend on how an operand lies in memory."""

import numpy as np
from numpy.lib.stride_tricks import as_strided


def has_gaps(array, order=None):
    """Whether its axes nest in memory in `order`, outermost first, or else in any order, with room to spare."""
    order = np.argsort(array.strides)[::-1] if order is None else order
    span = array.itemsize
    for axis in reversed(order):
        if array.shape[axis] > 1:
            if array.strides[axis] < span:
                return False
            span += (array.shape[axis] - 1) * array.strides[axis]
    return array.size > 0 and span > array.nbytes


def read_as_packed(array):
    """What lies at the address of an array that has gaps, taken for a row-major array of the same shape."""
    run = as_strided(array.view(f"V{array.itemsize}"), (array.size,), (array.itemsize,))
    return run.copy().view(array.dtype).reshape(array.shape)
