"""Exact and approximate top-k."""

import math

import numpy as np
from numpy.typing import ArrayLike

from laxref.dtypes import Array, format_of, widen


def total_order_key(array: Array) -> Array:
    """Integers that sort as IEEE 754's total order does: -NaN, -inf, ..., -0, +0, ..., +inf, +NaN."""
    kind = format_of(array.dtype).kind
    if kind == "complex":
        raise TypeError("complex numbers have no order")
    if kind != "float":
        return widen(array)
    with np.errstate(invalid="ignore"):
        bits = array.astype(np.float64).view(np.int64)
    # Below zero, a larger magnitude must sort lower.
    return np.where(bits < 0, bits ^ np.iinfo(np.int64).max, bits)


def best_first(key: Array, k: int) -> Array:
    """The positions of the k largest keys along the last axis, the lower position first among equals."""
    rank = ~key
    if not 0 < k < key.shape[-1] // 8 or not key.size:
        return np.argsort(rank, axis=-1, kind="stable")[..., :k]
    # A few of many: only those better than the kth, and the first of those that tie with it, need sorting.
    kth = np.partition(rank, k - 1)[..., k - 1 : k]
    better, tied = rank < kth, rank == kth
    chosen = better | (tied & (tied.cumsum(-1) <= k - better.sum(-1, keepdims=True)))
    positions = np.flatnonzero(chosen).reshape(*key.shape[:-1], k) % key.shape[-1]
    return np.take_along_axis(positions, np.argsort(np.take_along_axis(rank, positions, -1), kind="stable"), -1)


def _gather(operand: Array, positions: Array, axis: int) -> tuple[Array, Array]:
    indices = np.moveaxis(positions, -1, axis).astype(np.int32)
    return np.take_along_axis(operand, indices, axis), indices


def top_k(operand: ArrayLike, k: int, *, axis: int = -1, is_stable: bool = True) -> tuple[Array, Array]:
    """`jax.lax.top_k`. The stable order is also one that `is_stable=False` allows."""
    operand = np.asarray(operand)
    key = np.moveaxis(total_order_key(operand), axis, -1)
    if not 0 <= k <= key.shape[-1]:
        raise ValueError(f"k is {k}, but the axis has {key.shape[-1]} elements")
    return _gather(operand, best_first(key, k), axis)


def bin_count(size: int, rank: int, k: int, recall_target: float, size_override: int = -1) -> int:
    """How many candidates the TPU's algorithm keeps of a row.

    Keeping the best of each of M bins has an expected recall of at least ((M-1)/M)**(k-1), or about
    exp((1-k)/M) (arXiv 2206.14286). Bins come in whole tiles and hold a power of two of elements each.
    """
    tile = 1024 if rank == 1 else 128
    recall = float(np.float32(recall_target))
    if size <= tile:
        return size
    if k == 1:
        return tile
    if recall == 1:
        return size
    whole = size_override if size_override >= 0 else size
    needed = min(max(int((1 - k) / math.log(recall)), tile), whole)
    halvings = (whole // needed).bit_length() - 1
    if halvings == 0:
        return size
    halvings = min(halvings, (size // tile - 1).bit_length())
    tiles = -(-size // tile)
    return -(-tiles // (1 << halvings)) * tile


def binned_top_k(
    operand: Array, k: int, axis: int, bins: int, *, largest: bool = True, aggregate: bool = True
) -> tuple[Array, Array]:
    """Deals each row into `bins` bins and keeps the best of each; then, to aggregate, the best k of those."""
    key = np.moveaxis(total_order_key(operand), axis, -1)
    key = key if largest else ~key
    *rows, size = key.shape
    depth = -(-size // bins)
    dealt = np.full((*rows, depth * bins), np.iinfo(key.dtype).min, key.dtype)
    dealt[..., :size] = key
    positions = dealt.reshape(*rows, depth, bins).argmax(axis=-2) * bins + np.arange(bins)
    if aggregate:
        positions = np.take_along_axis(positions, best_first(np.take_along_axis(key, positions, -1), k), -1)
    return _gather(operand, positions, axis)


def _approximate(
    operand: Array,
    k: int,
    axis: int,
    recall_target: float,
    size_override: int,
    aggregate: bool,
    largest: bool,
) -> tuple[Array, Array]:
    size = operand.shape[axis]
    if not 1 <= k <= size:
        raise ValueError(f"k is {k}, but the axis has {size} elements")
    bins = min(size, max(k, bin_count(size, operand.ndim, k, recall_target, size_override)))
    return binned_top_k(operand, k, axis, bins, largest=largest, aggregate=aggregate)


def approx_max_k(
    operand: ArrayLike,
    k: int,
    reduction_dimension: int = -1,
    recall_target: float = 0.95,
    reduction_input_size_override: int = -1,
    aggregate_to_topk: bool = True,
) -> tuple[Array, Array]:
    """`jax.lax.approx_max_k`, as approximate as on a TPU."""
    settings = reduction_dimension, recall_target, reduction_input_size_override, aggregate_to_topk
    return _approximate(np.asarray(operand), k, *settings, largest=True)


def approx_min_k(
    operand: ArrayLike,
    k: int,
    reduction_dimension: int = -1,
    recall_target: float = 0.95,
    reduction_input_size_override: int = -1,
    aggregate_to_topk: bool = True,
) -> tuple[Array, Array]:
    """`jax.lax.approx_min_k`, as approximate as on a TPU."""
    settings = reduction_dimension, recall_target, reduction_input_size_override, aggregate_to_topk
    return _approximate(np.asarray(operand), k, *settings, largest=False)
