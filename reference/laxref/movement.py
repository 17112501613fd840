"""Ops that only move elements, where NumPy has no function of the same meaning."""

from collections.abc import Sequence

import numpy as np

from laxref.dtypes import Array, narrow
from laxref.layout import Shape, dilate_and_pad


def broadcast_in_dim(operand: Array, shape: Shape, broadcast_dimensions: Shape) -> Array:
    sizes = dict(zip(broadcast_dimensions, operand.shape))
    return np.broadcast_to(operand.reshape([sizes.get(axis, 1) for axis in range(len(shape))]), shape).copy()


def reshape(operand: Array, new_sizes: Shape, dimensions: Shape | None = None) -> Array:
    return (operand if dimensions is None else operand.transpose(dimensions)).reshape(new_sizes)


def strided_slice(operand: Array, start_indices: Shape, limit_indices: Shape, strides: Shape | None = None) -> Array:
    return np.asarray(operand[tuple(map(slice, start_indices, limit_indices, strides or (1,) * operand.ndim))])


def pad(operand: Array, padding_value: Array, padding_config: Sequence[Shape]) -> Array:
    dilation = [interior + 1 for *_, interior in padding_config]
    return dilate_and_pad(operand, dilation, tuple((low, high) for low, high, _ in padding_config), padding_value)


def iota(dtype: str, shape: Shape, dimension: int) -> Array:
    """`jax.lax.broadcasted_iota`."""
    return broadcast_in_dim(narrow(np.arange(shape[dimension], dtype=np.float64), dtype), shape, (dimension,))


def select_n(which: Array, cases: Sequence[Array]) -> Array:
    chosen = np.broadcast_to(which, cases[0].shape).astype(np.intp)
    return np.take_along_axis(np.stack(cases), chosen[None], 0)[0, ...]


def _window(shape: Shape, start_indices: Array, sizes: Shape, from_the_end: bool) -> tuple[slice, ...]:
    """Moved until it fits."""
    starts = [start + length * (from_the_end and start < 0) for start, length in zip(start_indices.tolist(), shape)]
    moved = [max(min(start, length - size), 0) for start, length, size in zip(starts, shape, sizes)]
    return tuple(slice(start, start + size) for start, size in zip(moved, sizes))


def dynamic_slice(
    operand: Array, start_indices: Array, slice_sizes: Shape, allow_negative_indices: bool = True
) -> Array:
    return operand[_window(operand.shape, start_indices, slice_sizes, allow_negative_indices)]


def dynamic_update_slice(
    operand: Array, update: Array, start_indices: Array, allow_negative_indices: bool = True
) -> Array:
    result = operand.copy()
    result[_window(operand.shape, start_indices, update.shape, allow_negative_indices)] = update
    return result
