"""gather and the scatters: index vectors say where windows of the operand start."""

from collections.abc import Sequence
from math import prod
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from laxref.dtypes import Array, format_of, narrow, widen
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


class ScatterDimensionNumbers(NamedTuple):
    """Those of the gather that reads what this scatter writes, under other names."""

    update_window_dims: Shape
    inserted_window_dims: Shape
    scatter_dims_to_operand_dims: Shape
    operand_batching_dims: Shape = ()
    scatter_indices_batching_dims: Shape = ()


def windows_shape(indices_shape: Shape, window_dims: Shape, sizes: Sequence[int]) -> Shape:
    """The shape of all the windows together: their own sizes at `window_dims`, and the indices' elsewhere."""
    within, others = iter(sizes), iter(indices_shape[:-1])
    return tuple(next(within if axis in window_dims else others) for axis in range(len(indices_shape) - 1 + len(sizes)))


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


def scatter_window(rank: int, updates_shape: Shape, numbers: GatherDimensionNumbers) -> Shape:
    """The size of a window of updates on each axis of the operand."""
    sizes = (updates_shape[axis] for axis in numbers.offset_dims)
    dropped = (*numbers.collapsed_slice_dims, *numbers.operand_batching_dims)
    return tuple([1 if axis in dropped else next(sizes) for axis in range(rank)])


def scatter_add(
    operand: ArrayLike,
    scatter_indices: ArrayLike,
    updates: ArrayLike,
    dimension_numbers: Sequence[Shape],
    *,
    indices_are_sorted: bool = False,
    unique_indices: bool = False,
    mode: str | None = None,
) -> Array:
    """`jax.lax.scatter_add`, summed in a wide type. Where the indices break a promise to be in bounds, it drops."""
    operand, updates = np.asarray(operand), np.asarray(updates)
    with np.errstate(all="ignore"):
        totals = scatter_by(
            np.add, widen(operand), np.asarray(scatter_indices), widen(updates), dimension_numbers, mode
        )
    return narrow(totals, operand.dtype)


def _landing(
    operand: Array, indices: Array, updates: Array, dimension_numbers: Sequence[Shape], mode: str | None
) -> tuple[Array, Array]:
    """The updates that are not dropped, after their flat positions in the operand."""
    numbers = GatherDimensionNumbers(*dimension_numbers)
    window = scatter_window(operand.ndim, updates.shape, numbers)
    positions, fits = window_positions(operand.shape, indices, numbers, window)
    taken = fits | (mode == "clip")
    return positions[taken], updates[taken]


def scatter_by(
    operation: np.ufunc | None,
    operand: Array,
    scatter_indices: Array,
    updates: Array,
    dimension_numbers: Sequence[Shape],
    mode: str | None = None,
) -> Array:
    """Combines each update with the element under it, in their own type. With no operation the last one is kept."""
    result = operand.flatten()
    positions, landed = _landing(operand, scatter_indices, updates, dimension_numbers, mode)
    if operation:
        operation.at(result, positions, landed)
    else:
        places, last = np.unique(positions[::-1], return_index=True)
        result[places] = landed[::-1][last]
    return result.reshape(operand.shape)


def spread_of_updates(
    operand: Array, scatter_indices: Array, updates: Array, dimension_numbers: Sequence[Shape], mode: str | None = None
) -> Array:
    """For each element, how far any update that lands on it is from the last one. The operands are wide."""
    positions, landed = _landing(operand, scatter_indices, updates, dimension_numbers, mode)
    kept = scatter_by(None, operand, scatter_indices, updates, dimension_numbers, mode).ravel()[positions]
    distances = np.nan_to_num(abs(landed.astype(np.complex128) - kept).astype(np.float64), nan=np.inf, posinf=np.inf)
    # Never 0, since two zeros may differ in sign, and two integers by less than a double shows.
    least = np.finfo(np.float64).tiny if landed.dtype.kind in "fc" else 0.5
    spread, is_contested = np.zeros(operand.size), np.bincount(positions, minlength=operand.size) > 1
    np.maximum.at(spread, positions, np.maximum(distances, least))
    return np.where(is_contested, spread, 0).reshape(operand.shape)
