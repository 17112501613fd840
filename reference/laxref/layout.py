"""Shapes and rearrangements that many ops share."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from laxref.dtypes import Array

T = TypeVar("T")
Shape = tuple[int, ...]
Pairs = tuple[tuple[int, int], ...]


def dilated(size: int, dilation: int) -> int:
    return (size - 1) * dilation + 1 if size else 0


def in_role_order(shape: Sequence[T], spec: Sequence[int]) -> tuple[T, ...]:
    return tuple(shape[axis] for axis in spec)


def in_layout(sizes: Sequence[T], spec: Sequence[int]) -> tuple[T, ...]:
    """Undoes `in_role_order`."""
    return tuple(size for _, size in sorted(zip(spec, sizes, strict=True)))


def dilate_and_pad(array: Array, dilation: Sequence[int], padding: Pairs, fill: Any = 0) -> Array:
    """Spreads each axis out, then pads it. Negative padding crops what was spread."""
    shape, source, target = [], [], []
    for size, step, (low, high) in zip(array.shape, dilation, padding, strict=True):
        length = dilated(size, step) + low + high
        # Element i lands at low + i * step; keep those that land inside.
        first = max(0, -(low // step))
        count = max(0, min(size, -((low - length) // step)) - first)
        start = low + first * step
        shape.append(length)
        source.append(slice(first, first + count))
        target.append(slice(start, start + count * step, step))
    padded = np.full(shape, fill, array.dtype)
    padded[tuple(target)] = array[tuple(source)]
    return padded


def resized(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])
