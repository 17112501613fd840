"""gather: index vectors say where windows of the operand start."""

from collections.abc import Sequence
from math import prod
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from laxref.dtypes import Array, format_of, narrow
from laxref.layout import Shape

SKIPPING_MODES: Final = ("fill", "drop")
"""Two names for one mode: a window that does not fit is left out whole."""


class GatherDimensionNumbers(NamedTuple):
    offset_dims: Shape
    """The axes of the result that lie within a window."""
    collapsed_slice_dims: Shape
    """The axes of the operand that a window has one element of, and that the result drops."""
    start_index_map: Shape
    """For each entry of an index vector, the axis of the operand that it indexes."""
    operand_batching_dims: Shape = ()
    start_indices_batching_dims: Shape = ()


def window_positions(
    shape: Shape, indices: Array, numbers: GatherDimensionNumbers, window: Sequence[int]
) -> tuple[Array, Array]:
    """For each gathered element, its flat position in the operand, with every window moved until it fits; and
    whether its window fitted where it was."""
    batch = indices.shape[:-1]
    strides = [prod(shape[axis + 1 :]) for axis in range(len(shape))]
    starts = (np.minimum(indices, np.uint64(2**62)) if indices.dtype == np.uint64 else indices).astype(np.int64)
    first, fits = np.zeros(batch, np.int64), np.ones(batch, bool)
    for entry, axis in enumerate(numbers.start_index_map):
        moved = np.clip(starts[..., entry], 0, shape[axis] - window[axis])
        first, fits = first + moved * strides[axis], fits & (moved == starts[..., entry])
    for axis, own in zip(numbers.operand_batching_dims, numbers.start_indices_batching_dims, strict=True):
        first = first + np.indices(batch, sparse=True)[own] * strides[axis]
    kept = [a for a in range(len(shape)) if a not in (*numbers.collapsed_slice_dims, *numbers.operand_batching_dims)]
    for axis in kept:
        first, fits = first[..., None] + np.arange(window[axis]) * strides[axis], fits[..., None]
    within = range(len(batch), len(batch) + len(kept))
    first, fits = (np.moveaxis(each, within, numbers.offset_dims) for each in np.broadcast_arrays(first, fits))
    return first, fits


def default_fill(dtype: str) -> float:
    number = format_of(dtype)
    return np.nan if number.inexact else number.lowest if number.kind == "int" else number.largest


def gather(
    operand: ArrayLike,
    start_indices: ArrayLike,
    dimension_numbers: Sequence[Shape],
    slice_sizes: Sequence[int],
    *,
    unique_indices: bool = False,
    indices_are_sorted: bool = False,
    mode: str | None = None,
    fill_value: float | None = None,
) -> Array:
    """`jax.lax.gather`. Where the indices break a promise to be in bounds, it clips."""
    operand, numbers = np.asarray(operand), GatherDimensionNumbers(*dimension_numbers)
    positions, fits = window_positions(operand.shape, np.asarray(start_indices), numbers, slice_sizes)
    result = np.array(operand.ravel()[positions])
    if mode in SKIPPING_MODES:
        fill = default_fill(operand.dtype.name) if fill_value is None else fill_value
        result = np.where(fits, result, narrow(np.array(fill), operand.dtype))
    return result
