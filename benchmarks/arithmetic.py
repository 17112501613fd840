"""Pieces from which other ways to compute a convolution or another sum are built."""

from collections.abc import Callable
from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.sound.convolution import Conv
from laxref.dtypes import Array, format_of, narrow

SINGLE_OR_LESS = ("float32", "bfloat16", "float16")


def grouped(c: Conv, dtype: str) -> tuple[Array, Array]:
    """The padded input as (group, batch, channel, ...) and the kernel as (group, filter, channel, ...)."""
    x, count = c.padded_input().astype(dtype), c.groups * c.batch_groups
    by_group = x.reshape(c.batch_groups, -1, c.groups, c.channels, *x.shape[2:]).swapaxes(1, 2)
    return by_group.reshape(count, -1, *by_group.shape[3:]), c.w.astype(dtype).reshape(count, -1, *c.w.shape[1:])


def ungrouped(c: Conv, out: Array) -> Array:
    """The result, from (group, batch, filter, ...)."""
    return narrow(out.swapaxes(0, 1).reshape(c.out_shape), c.result)


def by_matrices(c: Conv, dtype: str, multiply: Callable[[Array, Array], Array]) -> Array:
    """The result, with `multiply` in place of the product of (group, output, term) and (group, term, filter)."""
    x, w = grouped(c, dtype)
    windows = sliding_window_view(x, c.window, range(3, x.ndim))
    steps = (slice(None, None, step) for step in (*c.strides, *c.rhs_dilation))
    rows = np.moveaxis(windows[:, :, :, *steps], 2, 2 + c.spatial).reshape(len(x), -1, c.terms)
    out = multiply(rows, w.reshape(len(w), -1, c.terms).swapaxes(1, 2))
    return ungrouped(c, out.reshape(len(x), -1, prod(c.out_size), out.shape[2]).swapaxes(2, 3))


def each_product(rows: Array, columns: Array) -> Array:
    """As (term, group, output, filter)."""
    return np.multiply(rows.transpose(2, 0, 1)[..., None], columns.swapaxes(0, 1)[:, :, None], order="C")


def in_blocks(rows: Array, columns: Array, block: int) -> list[Array]:
    """The partial sums of consecutive blocks of terms."""
    return [rows[..., at : at + block] @ columns[:, at : at + block] for at in range(0, rows.shape[2], block)]


def running_sum(terms: Array) -> Array:
    """From first to last, rounding at every step."""
    return np.add.accumulate(terms, dtype=terms.dtype)[-1]


def pairwise_sum(terms: Array) -> Array:
    """By halves, rounding at every step."""
    while (half := len(terms) // 2) > 0:
        terms = np.concatenate([terms[:half] + terms[half : 2 * half], terms[2 * half :]])
    return terms[0]


def keep_digits(array: Array, digits: int, rounding: Callable[[Array], Array] = np.rint) -> Array:
    fraction, exponent = np.frexp(array)
    return np.ldexp(rounding(np.ldexp(fraction, digits)), exponent - digits)


def flushed(array: Array) -> Array:
    """With subnormals made zero, in each part of a complex number."""
    number = format_of(array.dtype)
    if number.kind == "complex":
        return flushed(array.ravel().view(array.real.dtype)).view(array.dtype).reshape(array.shape)
    if not number.inexact:
        return array
    wide = array.astype(np.float64)
    return narrow(np.where(abs(wide) < number.smallest_normal, wide * 0, wide), array.dtype)
