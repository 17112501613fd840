"""Reductions over sliding windows, and the ops that pick one element of each. The operands are wide."""

from functools import reduce
from typing import Final, NamedTuple

import numpy as np

from laxref.arithmetic import identity
from laxref.dtypes import Array, Format, format_of
from laxref.layout import Pairs, Shape, dilate_and_pad, dilated

OPERATIONS: Final[dict[str, np.ufunc]] = {
    "add": np.add,
    "mul": np.multiply,
    "max": np.maximum,
    "min": np.minimum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
}


class Windows(NamedTuple):
    """Each field has an entry for each axis of the operand."""

    sizes: Shape
    strides: Shape
    padding: Pairs
    base_dilation: Shape
    window_dilation: Shape

    def counts(self, shape: Shape) -> Shape:
        """How many fit along each axis."""
        return tuple(
            max((dilated(length, spread) + low + high - dilated(size, step)) // stride + 1, 0)
            for length, size, stride, (low, high), spread, step in zip(shape, *self, strict=True)
        )


def reduce_window(operand: Array, operation: str, windows: Windows, number: Format) -> Array:
    """Padding and holes hold the identity, in the format `number`. It reduces along one axis after another."""
    result = dilate_and_pad(operand, windows.base_dilation, windows.padding, identity(operation, number))
    axes = zip(windows.counts(operand.shape), windows.sizes, windows.strides, windows.window_dilation)
    for axis, (count, size, stride, step) in enumerate(axes):
        parts = (result.take(np.arange(count) * stride + offset * step, axis) for offset in range(size))
        result = reduce(OPERATIONS[operation], parts)
    return result


def selected(operand: Array, select: str, windows: Windows) -> Array:
    """For each window, the flat position of its largest element if `select` is `ge`, and of its least if `le`."""
    order = np.argsort(operand.astype(np.float64), None)
    ranks = np.argsort(order).reshape(operand.shape).astype(np.float64)
    won = reduce_window(ranks, {"ge": "max", "le": "min"}[select], windows, format_of("float64"))
    return np.asarray(order[won.astype(np.intp)])


def select_and_scatter_add(source: Array, operand: Array, select: str, *, windows: Windows) -> Array:
    totals = np.zeros(operand.size, source.dtype)
    np.add.at(totals, selected(operand, select, windows), source)
    return totals.reshape(operand.shape)


def select_and_gather_add(tangents: Array, operand: Array, select: str, *, windows: Windows) -> Array:
    return np.asarray(tangents.ravel()[selected(operand, select, windows)])
